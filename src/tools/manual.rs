//! Writes the reference manual from the declarations of the built-ins.

use std::sync::Arc;

use super::descriptions::Subject;
use crate::builtins::{Builtin, LIBRARY, Receiver, Role};
use crate::diagnostic::Message;
use crate::input::{Control, Signal, control_names};
use crate::program::schema::{Bundle, ENUMS, EVENTS, KINDS, PROPERTIES, RECORDS};
use crate::program::{Heading, PartId, Plugins, Program, Type, Value};
use crate::world::World;

/// Every built-in name, as Markdown. Without plugins, it is kept as `docs/reference.md`.
pub fn reference(plugins: &Arc<Plugins>) -> String {
    // A world knows how a scene would write each type and value.
    let world = World::new(Arc::new(Program::builtin(plugins)), 0);
    let section = |id, rest: String| {
        let heading = Message::new(id);
        let text = heading.attribute("text").map(|text| text + if rest.is_empty() { "\n" } else { "\n\n" });
        (heading.text(), text.unwrap_or_default() + &rest)
    };
    let mut sections = vec![
        section("reference_reading", String::new()),
        section("reference_properties", properties(&world)),
        section("reference_events", bundles(&world.program, "columns_events", &EVENTS, Subject::Event)),
    ];
    sections.extend(library());
    sections.extend([
        section("reference_devices", devices()),
        section("reference_bindings", String::new()),
        section("reference_enums", enums()),
        section("reference_records", bundles(&world.program, "columns_records", &RECORDS, Subject::Record)),
    ]);
    sections.extend(added(&world.program).map(|table| section("reference_plugins", table)));
    let link = |title: &str| format!("[{title}](#{})", title.to_lowercase().replace([',', '、'], "").replace(' ', "-"));
    let contents: Vec<_> = sections.iter().map(|(title, _)| link(title)).collect();
    let sections: String = sections.iter().map(|(title, text)| format!("\n## {title}\n\n{text}")).collect();
    let (title, opening) = (words("reference_title"), words("reference_opening"));
    format!("{NOTICE}\n# {title}\n\n{opening}\n\n{}\n{sections}", contents.join(" ·\n"))
}

const NOTICE: &str = "<!-- Written by src/tools/manual.rs. To renew it: UPDATE_DOCS=1 cargo test manual -->";

fn properties(world: &World) -> String {
    let mut kinds = Vec::new();
    for (kind, part) in KINDS.iter().zip((0..).map(PartId)) {
        let base = kind.base.map(|base| Message::new("reference_base").arg("name", KINDS[base.0 as usize].name).text());
        let about = sentences([Some(Subject::Kind(kind).description()), base]);
        let mut text = format!("### {}\n\n{about}\n", kind.name);
        let stored = PROPERTIES.iter().filter(|property| property.owner == part).map(|property| {
            let start = match &property.default {
                _ if property.read_only => words("reference_read_only"),
                Value::Text(text) => code(&format!("\"{text}\"")),
                value => code(&world.shown(value)),
            };
            [
                code(&format!("{}: {}", property.name, world.program.type_name(&property.ty))),
                start,
                Subject::Property(property).description(),
            ]
        });
        let computed = LIBRARY.values().filter(|builtin| owner(builtin) == Some(part)).map(|builtin| {
            let (path, start) =
                (builtin.signature.text, builtin.setter.is_none().then(|| words("reference_read_only")));
            [code(path.split_once('.').map_or(path, |(_, rest)| rest)), start.unwrap_or_default(), describe(builtin)]
        });
        let rows: Vec<_> = stored.chain(computed).collect();
        if !rows.is_empty() {
            text += &format!("\n{}", table("columns_properties", rows));
        }
        kinds.push(text);
    }
    kinds.join("\n")
}

/// Whose property a built-in is, if it is one.
fn owner(builtin: &Builtin) -> Option<PartId> {
    match builtin.signature.receiver {
        Receiver::Object(part) if builtin.role == Role::Value => Some(part),
        _ => None,
    }
}

fn bundles<'a>(
    program: &Program,
    columns: &'static str,
    bundles: &'a [Bundle],
    subject: fn(&'a Bundle) -> Subject<'a>,
) -> String {
    let row = |bundle: &'a Bundle| {
        let members: Vec<_> =
            bundle.members.iter().map(|(name, ty)| format!("{name}: {}", program.type_name(ty))).collect();
        let members = if members.is_empty() { String::new() } else { format!("({})", members.join(", ")) };
        let docs = [Some(subject(bundle).description()), bundle.bubbles.then(|| words("reference_goes_up"))];
        [code(&format!("{}{members}", bundle.name)), sentences(docs)]
    };
    table(columns, bundles.iter().map(row))
}

fn library() -> Vec<(String, String)> {
    let builtins: Vec<_> = LIBRARY.values().filter(|builtin| owner(builtin).is_none()).collect();
    let row = |builtin: &&Builtin| [code(builtin.signature.text), describe(builtin)];
    let topics = builtins.chunk_by(|a, b| a.topic == b.topic);
    topics
        .map(|topic| (Subject::Topic(topic[0].topic).description(), table("columns_library", topic.iter().map(row))))
        .collect()
}

fn describe(builtin: &Builtin) -> String {
    sentences([
        Some(Subject::Builtin(builtin).description()),
        builtin.takes_time.then(|| words("reference_takes_time")),
    ])
}

/// What plugins have added, if anything.
fn added(program: &Program) -> Option<String> {
    let row = |word: &str, heading: &Heading| {
        let result = match &heading.result {
            Type::Nothing => String::new(),
            result => format!(": {}", program.type_name(result)),
        };
        let is_bare = word == "event" && heading.written.is_empty();
        let parameters = if is_bare { String::new() } else { format!("({})", heading.written.join(", ")) };
        [code(&format!("{word} {}{parameters}{result}", heading.name)), heading.docs.clone()]
            .map(|cell| cell.replace('\n', " "))
    };
    let routines = program.plugins.headings().map(|(_, it)| row(if it.is_action() { "action" } else { "fn" }, it));
    let rows: Vec<_> = routines.chain(program.plugins.events.iter().map(|event| row("event", event))).collect();
    (!rows.is_empty()).then(|| table("columns_library", rows))
}

fn devices() -> String {
    let alone = |device| (device, code(device));
    let devices = [
        alone("key"),
        alone("mouse"),
        alone("touch"),
        ("pad", words("reference_pads")),
        ("xr.left", list(["xr.left", "xr.right"].into_iter())),
    ];
    let row = |(device, title): (&str, String)| {
        let giving = |signal| {
            let fits = |name: &&str| Control::find(device, name).is_some_and(|control| control.signal() == signal);
            list(control_names(device).filter(fits))
        };
        [title, giving(Signal::Button), giving(Signal::Number), giving(Signal::Vec2)]
    };
    table("columns_devices", devices.map(row))
}

fn enums() -> String {
    table("columns_enums", ENUMS.iter().map(|choices| [code(choices.name), list(choices.values.iter().copied())]))
}

fn table<const N: usize>(columns: &'static str, rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let rows: String = rows.into_iter().map(line).collect();
    format!("| {} |\n{}|\n{rows}", words(columns), "|---".repeat(N))
}

fn sentences<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(&words("between_sentences"))
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(code).collect::<Vec<_>>().join(&words("between_items"))
}

fn words(id: &'static str) -> String {
    Message::new(id).text()
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "the manual is files")]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::check::check;
    use crate::diagnostic::Diagnostic;
    use crate::geometry::import::fixtures::Gltf;
    use crate::program::AssetKind;
    use crate::source::MemoryFiles;
    use crate::tools::test;

    fn root() -> &'static Path {
        Path::new(env!("CARGO_MANIFEST_DIR"))
    }

    #[test]
    fn the_reference_is_up_to_date() {
        let path = root().join("docs/reference.md");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, reference(&Arc::default())).unwrap();
        }
        let kept = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            kept == reference(&Arc::default()),
            "docs/reference.md is stale: run `UPDATE_DOCS=1 cargo test manual`"
        );
    }

    #[test]
    fn the_bindings_shown_can_be_bound() {
        let table = Message::new("reference_bindings").attribute("text").unwrap();
        let cells = table.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
        for binding in cells.flat_map(|(cell, _)| cell.split("`, `")) {
            let files = MemoryFiles::default().with("scene.vrflow", format!("input {{ shown = {binding} }}"));
            assert!(check(&files, Path::new("scene.vrflow")).program.is_some(), "{binding}");
        }
    }

    /// A snippet may have warnings only if its fence says `vrflow warns`. One that opens with `// NAME.vrflow` can be
    /// used by those after it.
    #[test]
    fn the_snippets_check_and_pass_their_tests() {
        let folders = [root().into(), root().join("docs")].map(|folder| std::fs::read_dir(folder).unwrap());
        let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        let (mut problems, mut count) = (Vec::new(), 0);
        for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
            let (text, mut files) = (std::fs::read_to_string(&page).unwrap(), MemoryFiles::default());
            for (start, fence) in text.match_indices("```vrflow") {
                let (marks, rest) = text[start + fence.len()..].split_once('\n').unwrap();
                let (snippet, _) = rest.split_once("```").unwrap();
                let name = snippet.lines().next().and_then(|line| line.strip_prefix("// "));
                let name = name.filter(|name| name.ends_with(".vrflow")).unwrap_or("snippet.vrflow");
                files = files.with(name, snippet);
                for sound in snippet.split('"').filter(|text| AssetKind::of(text) == Some(AssetKind::Sound)) {
                    files = files.with(sound, crate::testing::wav(1.0, |_| 0.0));
                }
                for model in snippet.split('"').filter(|text| text.ends_with(".glb")) {
                    let clips = ["Survey", "Walk", "Run"].into_iter();
                    let gltf = clips.fold(Gltf::triangle(1.0), |gltf, clip| gltf.slide(clip, 1.0, [0.0; 3]));
                    files = files.with(model, gltf.glb());
                }
                let checked = check(&files, Path::new(name));
                let mut found = checked.diagnostics;
                found.retain(|diagnostic| diagnostic.is_error() || marks.trim() != "warns");
                if let Some(program) = checked.program.map(Arc::new) {
                    found.extend(program.tests.iter().filter_map(|case| test::run(&program, case).failure));
                }
                let describe = |diagnostic: &Diagnostic| {
                    let within = diagnostic.span.map_or(0, |span| checked.sources.file(span.file).line(span.start));
                    format!("{}:{}: {}", page.display(), text[..start].lines().count() + 1 + within, diagnostic.title())
                };
                problems.extend(found.iter().map(describe));
                count += 1;
            }
        }
        assert!(count > 0 && problems.is_empty(), "\n{}", problems.join("\n"));
    }
}
