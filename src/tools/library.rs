//! What `std` offers, read from its text.

use super::descriptions::comment;
use super::models::category;
use crate::check::{is_helper, standard_modules};
use crate::diagnostic::Language;
use crate::source::{FileId, Span};
use crate::syntax::parse;
use crate::syntax::tree::{Body, Declaration, DeclarationKind as Written, Parameter, Path, Storage, UseSource};

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Module,
    Kind,
    Behavior,
    Record,
    Enum,
    Variable,
    Child,
    Action,
    Function,
    State,
    Event,
}

#[derive(Clone)]
pub struct Entry {
    pub sort: Sort,
    pub name: String,
    /// Its name with what follows that, such as `speed = 30` or `open(seconds: number)`.
    pub heading: String,
    /// A line that puts it to use.
    pub usage: String,
    /// In English.
    docs: String,
    pub members: Vec<Entry>,
    /// The other modules whose names a module passes on.
    pub brings: Vec<String>,
}

impl Entry {
    pub fn description(&self) -> String {
        let lines = comment(self.docs.clone());
        // Chinese has no spaces between its sentences.
        let join = |text: String, line: &str| {
            let gap = if text.ends_with(|last: char| last.is_ascii()) { " " } else { "" };
            text + gap + line.trim()
        };
        lines.lines().fold(String::new(), join)
    }

    pub fn first_sentence(&self) -> String {
        let mut text = self.description();
        let ends = [text.find(". ").map(|at| at + 1), text.find('。').map(|at| at + '。'.len_utf8())];
        text.truncate(ends.into_iter().flatten().min().unwrap_or(text.len()));
        text
    }

    /// A module is also called by its name without `std.`, or by one word of that.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
            || format!("{}.", self.name).contains(&format!(".{}.", name.to_lowercase()))
    }

    /// Whether each of the words starts a word of its name or its description, in either language.
    pub fn mentions(&self, words: &str) -> bool {
        let [english, chinese] = [Language::English, Language::Chinese].map(|it| it.during(|| self.description()));
        let text = format!("{} {english} {chinese}", self.name);
        // So that `tree` finds `OakTree`, and not `street`.
        let starts_word = |(at, _)| {
            !text[..at].ends_with(|it: char| it.is_ascii_alphabetic()) || !text[at..].starts_with(char::is_lowercase)
        };
        let small = text.to_ascii_lowercase();
        words.to_ascii_lowercase().split_whitespace().all(|word| small.match_indices(word).any(starts_word))
    }
}

/// Each module, with what it offers as its members.
pub fn modules() -> Vec<Entry> {
    let parsed = |(name, text)| Module { name, text, body: parse(FileId::default(), text).body };
    let all: Vec<Module> = standard_modules().into_iter().map(parsed).collect();
    let describe = |module: &Module| {
        let opening: Vec<_> = module.text.lines().map_while(|line| line.strip_prefix("//")).collect();
        let offered = module.body.declarations.iter().filter_map(|declaration| {
            let mut entry = module.entry(declaration)?;
            if let Written::Kind { .. } | Written::Behavior { .. } = declaration.kind {
                entry.members = members(&entry.name, module, &all);
            }
            Some(entry)
        });
        let mut members: Vec<_> = offered.filter(|entry| entry.sort != Sort::State).collect();
        members.sort_by_key(|entry| entry.sort);
        let brings = module.body.declarations.iter().filter_map(|declaration| match &declaration.kind {
            Written::Use { source: UseSource::Module(path), alias: None } => Some(module.at(path.span).to_owned()),
            _ => None,
        });
        let (docs, brings) = (opening.join("\n"), brings.collect());
        let (name, usage) = (module.name.clone(), format!("use {}", module.name));
        Entry { sort: Sort::Module, heading: name.clone(), name, usage, docs, members, brings }
    };
    all.iter().map(describe).collect()
}

/// Those of a kind or behavior, with all that it gets from its base and its own behaviors.
fn members(part: &str, home: &Module, all: &[Module]) -> Vec<Entry> {
    let mut members: Vec<Entry> = Vec::new();
    // The starting values that were set further out, and so count.
    let mut settings: Vec<(&str, &str)> = Vec::new();
    let (mut parts, mut next) = (vec![(part, home)], 0);
    while let Some(&(name, near)) = parts.get(next) {
        next += 1;
        let found = std::iter::once(near).chain(all).find_map(|module| Some((module, module.part(name)?)));
        let Some((module, (base, body))) = found else { continue };
        let mut inner = Vec::from_iter(base);
        for declaration in &body.declarations {
            match &declaration.kind {
                Written::Setting { target, value } => settings.push((module.at(target.span), module.at(value.span))),
                Written::With { behavior, arguments } => {
                    inner.push(behavior);
                    let named = arguments.iter().filter_map(|it| Some((it.name.as_ref()?.span, it.value.span)));
                    settings.extend(named.map(|(name, value)| (module.at(name), module.at(value))));
                }
                Written::Machine { name, body } if !is_helper(&name.text) => {
                    members.extend(body.declarations.iter().filter_map(|it| module.entry(it)));
                }
                _ => members.extend(module.entry(declaration)),
            }
        }
        let homes = all
            .iter()
            .filter(|other| other.name == module.name || module.text.contains(&format!("use {}\n", other.name)));
        let events = homes.flat_map(|home| home.body.declarations.iter().filter_map(|it| home.entry(it)));
        let is_own =
            |event: &Entry| sends(module.at(body.span), &event.name) || event.docs.contains(&format!("`{name}`"));
        members.extend(events.filter(|entry| entry.sort == Sort::Event && is_own(entry)));
        for path in inner.into_iter().filter_map(|path| path.names.last()) {
            if !parts.iter().any(|(known, _)| *known == path.text) {
                parts.push((&path.text, module));
            }
        }
    }
    let mut shown: Vec<Entry> = Vec::new();
    for mut member in members {
        let setting = settings.iter().find(|(name, _)| member.sort == Sort::Variable && *name == member.name);
        if let Some(((_, value), (declared, _))) = setting.zip(member.heading.split_once(" = ")) {
            member.heading = format!("{declared} = {value}");
        }
        // A scene can't name the palette, so show the colour.
        if let Some((declared, helper)) = member.heading.split_once(" = ").filter(|(_, value)| is_helper(value)) {
            let value = all.iter().find_map(|module| module.text.split_once(&format!("\nlet {helper} = ")));
            let value = value.and_then(|(_, rest)| rest.lines().next());
            member.heading = value.map_or(declared.into(), |value| format!("{declared} = {value}"));
        }
        if !shown.iter().any(|other| (other.sort, &other.name) == (member.sort, &member.name)) {
            shown.push(member);
        }
    }
    shown.sort_by_key(|member| member.sort);
    shown
}

/// Whether this code sends the event to its own object.
pub fn sends(code: &str, event: &str) -> bool {
    let sent = code.split("send ").skip(1).filter_map(|rest| rest.split([';', '}', '\n']).next());
    sent.filter(|sent| !sent.contains(" to ")).any(|sent| sent.split(['(', ' ']).next() == Some(event))
}

struct Module {
    name: String,
    text: &'static str,
    body: Body,
}

impl Module {
    fn at(&self, span: Span) -> &'static str {
        &self.text[span.range()]
    }

    /// A kind's base and body, or a behavior's body.
    fn part(&self, wanted: &str) -> Option<(Option<&Path>, &Body)> {
        self.body.declarations.iter().find_map(|declaration| match &declaration.kind {
            Written::Kind { name, base, body } if name.text == wanted => Some((base.as_ref(), body)),
            Written::Behavior { name, body, .. } if name.text == wanted => Some((None, body)),
            _ => None,
        })
    }

    /// Nothing for a helper, or for what has no name.
    fn entry(&self, declaration: &Declaration) -> Option<Entry> {
        let bracketed = |parameters: &[Parameter], write: &dyn Fn(&Parameter) -> String| {
            format!("({})", parameters.iter().map(write).collect::<Vec<_>>().join(", "))
        };
        let whole = |parameters| bracketed(parameters, &|it| self.at(it.span).to_owned());
        let needed = |parameters: &[Parameter]| {
            let needed: Vec<_> = parameters.iter().filter(|it| it.default.is_none()).cloned().collect();
            bracketed(&needed, &|it| format!("{}: …", it.name.text))
        };
        let mut members = Vec::new();
        // In a usage, `@` stands for the name.
        let (sort, name, rest, usage) = match &declaration.kind {
            Written::Kind { name, .. } => (Sort::Kind, name, String::new(), "object: @ { }".into()),
            Written::Behavior { name, requires, .. } => {
                let kind = requires.as_ref().map_or(String::new(), |kind| format!(": {}", self.at(kind.span)));
                (Sort::Behavior, name, String::new(), format!("object{kind} {{ with @ }}"))
            }
            Written::Record { name, fields } => {
                members.extend(fields.iter().map(|field| self.field(field)));
                (Sort::Record, name, String::new(), format!("@{}", needed(fields)))
            }
            Written::Enum { name, values } => {
                let values: Vec<_> = values.iter().map(|value| value.text.as_str()).collect();
                (Sort::Enum, name, format!(" {{ {} }}", values.join(", ")), format!("@.{}", values.first()?))
            }
            Written::Event { name, parameters, .. } if parameters.is_empty() => {
                (Sort::Event, name, String::new(), "on @ { }".into())
            }
            Written::Event { name, parameters, .. } => {
                let names = bracketed(parameters, &|it| it.name.text.to_string());
                (Sort::Event, name, whole(parameters), format!("on @{names} {{ }}"))
            }
            Written::Function(function) => {
                let sort = if function.is_action { Sort::Action } else { Sort::Function };
                let result = function.returns.as_ref().map_or(String::new(), |ty| format!(": {}", self.at(ty.span)));
                (
                    sort,
                    &function.name,
                    whole(&function.parameters) + &result,
                    format!("@{}", needed(&function.parameters)),
                )
            }
            // A model names its deeper parts so.
            Written::Variable(variable) if variable.storage == Storage::Let && category(&self.name).is_some() => {
                (Sort::Child, &variable.name, String::new(), "@".into())
            }
            Written::Variable(variable) => {
                let rest = &self.text[variable.name.span.end as usize..declaration.span.end as usize];
                let is_short = !rest.contains('\n') && variable.storage != Storage::Let;
                (Sort::Variable, &variable.name, if is_short { rest.into() } else { String::new() }, "@".into())
            }
            Written::Object { name: Some(name), .. } => (Sort::Child, name, String::new(), "@".into()),
            Written::State { name, .. } => (Sort::State, name, String::new(), "@".into()),
            _ => return None,
        };
        let (name, docs) = (name.text.to_string(), declaration.docs.to_string());
        let (heading, usage) = (format!("{name}{rest}"), usage.replace('@', &name));
        (!is_helper(&name)).then_some(Entry { sort, name, heading, usage, docs, members, brings: Vec::new() })
    }

    fn field(&self, field: &Parameter) -> Entry {
        let (name, heading) = (field.name.text.to_string(), self.at(field.span).to_owned());
        Entry {
            sort: Sort::Variable,
            usage: name.clone(),
            name,
            heading,
            docs: field.docs.to_string(),
            members: Vec::new(),
            brings: Vec::new(),
        }
    }
}
