//! `vrflow library`.

use std::path::Path;

use anstyle::Style;

use super::console::Console;
use super::{Outcome, Status, help};
use crate::diagnostic::Message;
use crate::diagnostic::draw::{Look, wrapped};
#[cfg(feature = "graphics")]
use crate::platform::save_sheet;
use crate::tools::library::{Entry, Sort, modules};
use crate::tools::models::{Model, search};

pub fn library(words: &[String], console: &mut Console) -> Outcome {
    let (modules, words) = (modules(), words.join(" "));
    let (words, look) = (words.trim(), Look { width: console.remarks_look.width, ..console.results_look });
    let mut pages = Vec::new();
    for module in &modules {
        let named = module.members.iter().filter(|entry| entry.is_called(words));
        pages.extend(named.map(|entry| page(entry, module, look)));
    }
    let has_page = !pages.is_empty();
    let is_exact = has_page || modules.iter().any(|module| module.is_called(words));
    let fits = |entry: &Entry| match is_exact {
        true => !entry.is_called(words) && entry.name.to_lowercase().contains(&words.to_lowercase()),
        false => entry.mentions(words) || entry.members.iter().any(|it| it.sort != Sort::Event && it.mentions(words)),
    };
    for module in &modules {
        let is_whole = words.is_empty() || module.is_called(words);
        let found: Vec<_> = module.members.iter().filter(|entry| is_whole || fits(entry)).collect();
        if is_whole || !found.is_empty() || !is_exact && module.mentions(words) {
            let brought = module.brings.iter().filter(|_| is_whole);
            let brought =
                brought.map(|name| format!("\n  {}", Message::new("library_brings").arg("module", &**name).text()));
            pages.push(listing(module, &found, look) + &brought.collect::<String>());
        }
    }
    let closing = if pages.is_empty() {
        let names = modules.iter().flat_map(|module| &module.members).map(|entry| entry.name.as_str());
        let distance = |name: &&str| strsim::osa_distance(&name.to_lowercase(), &words.to_lowercase());
        let near = names.filter(|name| distance(name) <= name.len() / 3).min_by_key(distance);
        let message = Message::new("library_nothing").arg("words", words).arg("close", usize::from(near.is_some()));
        Some(message.arg("near", near.unwrap_or_default()))
    } else {
        console.result(&pages.join("\n\n"));
        (!has_page).then(|| Message::new("library_more"))
    };
    if let Some(closing) = closing {
        console.remarks(if pages.is_empty() { "" } else { "\n" });
        console.remark(&closing);
    }
    Ok(Status::Success)
}

/// `--json` and `--sheet`, which show the models alone.
pub fn models(words: &[String], as_json: bool, sheet: Option<&Path>, console: &mut Console) -> Outcome {
    let words = words.join(" ");
    let found = search(words.trim());
    if as_json {
        let row = |model: &&Model| {
            let Model { name, module, category, .. } = model;
            serde_json::json!({"name": name, "module": module, "category": category, "description": model.description()})
        };
        console.result(&format!("{:#}", serde_json::Value::from_iter(found.iter().map(row))));
    }
    match sheet {
        Some(_) if found.is_empty() => return Err(Message::new("wrong-call_no-model").arg("words", words)),
        Some(path) => save_sheet(&found, path)?,
        None => {}
    }
    Ok(Status::Success)
}

#[cfg(not(feature = "graphics"))]
fn save_sheet(_: &[&Model], _: &Path) -> Result<(), Message> {
    Err(Message::new("no-gpu_build"))
}

/// A line for each of these entries of a module.
fn listing(module: &Entry, entries: &[&Entry], look: Look) -> String {
    let heading = format!("{}  {}", look.paint(Style::new().bold().underline(), &module.name), module.first_sentence());
    let name = |entry: &Entry| format!("{:8} {}", word(entry.sort), entry.name);
    let rows: Vec<_> = entries.iter().map(|entry| (name(entry), entry.first_sentence())).collect();
    wrapped(&heading, look.width, "", "  ") + &help::table(&rows, look)
}

/// All about one entry.
fn page(entry: &Entry, module: &Entry, look: Look) -> String {
    let heading = |text: &str| look.paint(Style::new().bold().underline(), text);
    let mut text = heading(&format!("{} {}", word(entry.sort), entry.heading));
    text += &format!("\n{}", wrapped(&entry.description(), look.width, "", ""));
    text += &format!("\n\n    {}\n    {}", module.usage, entry.usage);
    for group in entry.members.chunk_by(|a, b| a.sort == b.sort) {
        let title = Message::new("library_members").arg("sort", word(group[0].sort)).arg("of", word(entry.sort));
        let row = |member: &Entry| (member.heading.clone(), member.description());
        text += &format!("\n\n{}{}", heading(&title.text()), help::table(&Vec::from_iter(group.iter().map(row)), look));
    }
    text
}

/// As it is declared.
fn word(sort: Sort) -> &'static str {
    match sort {
        Sort::Module => "use",
        Sort::Kind => "kind",
        Sort::Behavior => "behavior",
        Sort::Record => "record",
        Sort::Enum => "enum",
        Sort::Variable => "var",
        Sort::Child => "object",
        Sort::Action => "action",
        Sort::Function => "fn",
        Sort::State => "state",
        Sort::Event => "event",
    }
}
