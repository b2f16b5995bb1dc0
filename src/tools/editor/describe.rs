//! What is said about a symbol: its sort, a line of code that stands for it, and its description.

use std::ops::Range;
use std::path::Path;

use super::signature::written;
use super::{Sort, Workspace};
use crate::builtins::{LIBRARY, Role};
use crate::check::index::{Index, Symbol, Vocabulary};
use crate::check::{Callee, Nature};
use crate::diagnostic::Message;
use crate::input::Signal;
use crate::program::schema::{EVENTS, KINDS, PROPERTIES, RECORDS};
use crate::program::{Id, PartKind, Type};
use crate::source::{FileId, Span};
use crate::syntax::pieces::{Piece, pieces};
use crate::syntax::tree::{self, Declaration, DeclarationKind as Written};
use crate::tools::descriptions::{Subject, comment};

pub struct Hover {
    pub range: Range<usize>,
    pub code: String,
    /// Markdown.
    pub docs: String,
}

pub fn hover(workspace: &mut Workspace, path: &Path, offset: usize) -> Option<Hover> {
    let document = workspace.document(path)?;
    let index = &*document.index;
    let (range, symbol) = match index.mentions_at(document.file, offset).first() {
        Some(mention) => (mention.span.range(), mention.symbol),
        None => return word_at(index, document.file, offset),
    };
    Some(Hover { range, code: code(index, symbol), docs: docs(index, symbol) })
}

/// A word of the language.
fn word_at(index: &Index, file: FileId, offset: usize) -> Option<Hover> {
    let source = index.sources.file(file);
    let line = source.line_range(source.line(offset as u32));
    let mut words = pieces(&source.text[line.clone()]).into_iter();
    let (_, word) = words.find(|(piece, word)| {
        matches!(piece, Piece::Word | Piece::Name) && (word.start..=word.end).contains(&(offset - line.start))
    })?;
    let range = line.start + word.start..line.start + word.end;
    let code = source.text[range.clone()].to_owned();
    Some(Hover { range, docs: word_docs(Vocabulary::Language, &code)?, code })
}

pub fn sort(index: &Index, symbol: Symbol) -> Sort {
    match symbol {
        Symbol::Property(_) | Symbol::Member(Callee::Record(_), _) => Sort::Property,
        Symbol::Variable(_) => Sort::Variable,
        Symbol::Constant(_) => Sort::Constant,
        Symbol::Child(_) => Sort::Object,
        Symbol::Local(span) => match index.locals.get(&span) {
            Some((_, Nature::Var)) => Sort::Variable,
            Some((_, Nature::Let)) => Sort::Constant,
            _ => Sort::Parameter,
        },
        Symbol::Member(..) | Symbol::Argument(..) | Symbol::Word(Vocabulary::Parameter, _) => Sort::Parameter,
        Symbol::Action(_) | Symbol::Control(_) => Sort::Input,
        Symbol::Part(part) => match index.program.parts[part].kind {
            PartKind::Kind => Sort::Kind,
            PartKind::Behavior => Sort::Behavior,
            _ => Sort::Object,
        },
        Symbol::Enum(_) => Sort::Enum,
        Symbol::Choice(..) => Sort::Choice,
        Symbol::Record(_) => Sort::Record,
        Symbol::Routine(id) if *index.result(id) == Type::Nothing => Sort::Action,
        Symbol::Routine(_) => Sort::Function,
        Symbol::Plugin(id) if index.program.plugins.heading(id).is_action() => Sort::Action,
        Symbol::Plugin(_) => Sort::Function,
        Symbol::Event(_) => Sort::Event,
        Symbol::State(body) if index.program.bodies[body].is_state() => Sort::State,
        Symbol::State(_) => Sort::Machine,
        Symbol::Alias(_) | Symbol::File(_) | Symbol::Word(Vocabulary::Device, _) => Sort::Module,
        Symbol::Builtin(id) => match LIBRARY[id].role {
            Role::Value => Sort::Property,
            Role::Function | Role::Widget(_) => Sort::Function,
            Role::Action | Role::Edit(_) => Sort::Action,
        },
        Symbol::Color(_) => Sort::Color,
        Symbol::Word(Vocabulary::Language, _) => Sort::Word,
        Symbol::Word(Vocabulary::Type, _) => Sort::Type,
        Symbol::Word(Vocabulary::Binding, "wasd" | "arrows") => Sort::Input,
        Symbol::Word(Vocabulary::Binding, _) => Sort::Function,
        Symbol::Word(Vocabulary::Reading | Vocabulary::Component, _) => Sort::Property,
    }
}

/// One line that shows what a symbol is, much as it would be declared.
pub fn code(index: &Index, symbol: Symbol) -> String {
    let program = &index.program;
    let typed = |name: &str, ty: &Type| format!("{name}: {}", program.type_name(ty));
    let declaration = declaration(index, symbol);
    let heading = |end: u32| declaration.map(|it| one_line(index, Span { end: end.max(it.span.start), ..it.span }));
    match (symbol, declaration.map(|declaration| &declaration.kind)) {
        (Symbol::Variable(field) | Symbol::Constant(field), Some(Written::Variable(variable))) => {
            let (field, words) = (&program.fields[field], heading(variable.name.span.start).unwrap_or_default());
            format!("{words} {} = {}", typed(&field.name, &field.ty), one_line(index, variable.value.span))
        }
        (Symbol::Property(field) | Symbol::Variable(field) | Symbol::Constant(field), _) => {
            typed(&program.fields[field].name, &program.fields[field].ty)
        }
        (Symbol::Local(span), _) => {
            let (ty, nature) = index.locals.get(&span).cloned().unwrap_or((Type::Error, Nature::Given));
            let is_written = index.mentions_at(span.file, span.start as usize).iter().any(|it| it.symbol == symbol);
            let name = if is_written { index.sources.text(span) } else { "it" };
            match nature {
                Nature::Var => format!("var {}", typed(name, &ty)),
                Nature::Let => format!("let {}", typed(name, &ty)),
                Nature::Given => typed(name, &ty),
            }
        }
        (Symbol::Action(id), _) => {
            let action = &program.actions[id];
            let binding = input_line(index, symbol).map(|line| one_line(index, line.binding.span)).unwrap_or_default();
            format!("{}: {} = {binding}", action.name, signal_name(action.action.signal))
        }
        (Symbol::Enum(id), _) => {
            format!("enum {} {{ {} }}", program.enums[id].name, shortened(program.enums[id].values.join(", ")))
        }
        (Symbol::Choice(id, value), _) => {
            format!("{}.{}", program.enums[id].name, program.enums[id].values[value as usize])
        }
        (Symbol::Record(_) | Symbol::Routine(_) | Symbol::Plugin(_) | Symbol::Event(_), _) => {
            let word = match symbol {
                Symbol::Record(_) => "record",
                Symbol::Event(id) if program.events[id].is_network => "network event",
                Symbol::Event(_) => "event",
                _ if sort(index, symbol) == Sort::Action => "action",
                _ => "fn",
            };
            format!("{word} {}", written(index, symbol).map(|signature| signature.label).unwrap_or_default())
        }
        (Symbol::Member(callee, place), _) => parameter(index, callee.into(), place),
        (Symbol::Argument(id, place), _) => parameter(index, Symbol::Builtin(id), place),
        (Symbol::Builtin(id), _) => LIBRARY[id].signature.text.to_owned(),
        (Symbol::Control(control), _) => format!("{control}: {}", signal_name(control.signal())),
        (Symbol::Color(color), _) => super::spell_color(color),
        (Symbol::Word(Vocabulary::Component, word), _) => typed(word, &Type::Number),
        (Symbol::Word(_, word), _) => written(index, symbol).map_or(word.to_owned(), |signature| signature.label),
        (Symbol::File(file), _) => index.sources.file(file).path.display().to_string(),
        (Symbol::Part(part), None) if program.parts[part].kind == PartKind::Kind => {
            format!("kind {}", program.parts[part].name)
        }
        (Symbol::Part(part), None) => program.parts[part].name.to_string(),
        (_, kind) => {
            let end = kind.and_then(inside).map(|body| body.span.start).or(declaration.map(|it| it.span.end));
            heading(end.unwrap_or_default()).unwrap_or_default()
        }
    }
}

fn parameter(index: &Index, callee: Symbol, place: usize) -> String {
    let label = |signature: super::signature::Signature| {
        Some(signature.label[signature.parameters.get(place)?.range.clone()].to_owned())
    };
    written(index, callee).and_then(label).unwrap_or_default()
}

fn signal_name(signal: Signal) -> &'static str {
    match signal {
        Signal::Button => "button",
        Signal::Number => "number",
        Signal::Vec2 => "vec2",
    }
}

/// The `///` lines above a declaration, or a built-in's description.
pub fn docs(index: &Index, symbol: Symbol) -> String {
    let declared = match (symbol, declaration(index, symbol)) {
        (Symbol::File(file), _) => Some(opening_comment(&index.sources.file(file).text)),
        (Symbol::Plugin(id), _) => return index.program.plugins.heading(id).docs.clone(),
        (Symbol::Event(id), _) if let Some(event) = index.program.plugins.event(id) => return event.docs.clone(),
        (Symbol::Action(_), _) => input_line(index, symbol).map(|line| line.docs.to_string()),
        (Symbol::Member(..) | Symbol::Local(_), Some(declaration)) => {
            let mut own = parameters(declaration).iter().filter(|it| Some(it.name.span) == index.declaration(symbol));
            own.next().map(|parameter| parameter.docs.to_string())
        }
        (_, declaration) => declaration.map(|declaration| declaration.docs.to_string()),
    };
    declared.map(comment).or_else(|| built_in_docs(symbol)).unwrap_or_default()
}

/// Every built-in's description comes through here.
fn built_in_docs(symbol: Symbol) -> Option<String> {
    let (subject, remark) = match symbol {
        Symbol::Property(field) => {
            let property = &PROPERTIES[field.index()];
            (Subject::Property(property), property.read_only.then_some("editor_read_only"))
        }
        Symbol::Builtin(id) if LIBRARY[id].takes_time => (Subject::Builtin(&LIBRARY[id]), Some("editor_takes_time")),
        Symbol::Builtin(id) => {
            let is_read_only = LIBRARY[id].role == Role::Value && LIBRARY[id].accepts.is_none();
            (Subject::Builtin(&LIBRARY[id]), is_read_only.then_some("editor_read_only"))
        }
        Symbol::Part(part) => (Subject::Kind(KINDS.get(part.index())?), None),
        Symbol::Event(event) => (Subject::Event(EVENTS.get(event.index())?), None),
        Symbol::Record(record) => (Subject::Record(RECORDS.get(record.index())?), None),
        Symbol::Control(control) => return word_docs(Vocabulary::Device, control.device().name()),
        Symbol::Word(vocabulary, word) => return word_docs(vocabulary, word),
        _ => return None,
    };
    let remark = remark.map(|remark| format!("\n\n{}", Message::new(remark).text()));
    Some(subject.description() + &remark.unwrap_or_default())
}

pub fn word_docs(vocabulary: Vocabulary, word: &str) -> Option<String> {
    match vocabulary {
        Vocabulary::Language => Message::new("editor_word").attribute(word),
        Vocabulary::Type => Message::new("editor_type").attribute(word),
        Vocabulary::Binding => Message::new("editor_binding").attribute(word),
        Vocabulary::Reading => Message::new("editor_reading").attribute(word),
        Vocabulary::Device => {
            Message::new("editor_device").attribute(word.split(['.', '1', '2', '3', '4', '5', '6', '7', '8']).next()?)
        }
        Vocabulary::Parameter | Vocabulary::Component => None,
    }
}

/// The comment that a file begins with, which says what it is for.
pub fn opening_comment(text: &str) -> String {
    let lines = text.lines().map_while(|line| line.strip_prefix("//"));
    lines.map(|line| line.trim_start_matches('/').trim()).collect::<Vec<_>>().join("\n")
}

/// The innermost declaration that holds a symbol's name.
pub fn declaration(index: &Index, symbol: Symbol) -> Option<&Declaration> {
    let name = index.declaration(symbol)?;
    let holding = |body: &'_ tree::Body| body.declarations.partition_point(|it| it.span.end <= name.start);
    let (mut found, mut body) = (None, Some(index.tree(name.file)));
    while let Some(inner) = body.and_then(|body| body.declarations.get(holding(body)))
        && inner.span.start <= name.start
    {
        (found, body) = (Some(inner), inside(&inner.kind));
    }
    found
}

pub fn inside(declaration: &Written) -> Option<&tree::Body> {
    match declaration {
        Written::Object { body, .. } | Written::For { body, .. } | Written::State { body, .. } => Some(body),
        Written::Machine { body, .. } | Written::Kind { body, .. } | Written::Behavior { body, .. } => Some(body),
        _ => None,
    }
}

pub fn parameters(declaration: &Declaration) -> &[tree::Parameter] {
    match &declaration.kind {
        Written::Function(function) => &function.parameters,
        Written::Event { parameters, .. } | Written::Record { fields: parameters, .. } => parameters,
        _ => &[],
    }
}

fn input_line(index: &Index, symbol: Symbol) -> Option<&tree::InputAction> {
    let Written::Input(input) = &declaration(index, symbol)?.kind else { return None };
    input.actions.iter().find(|line| Some(line.name.span) == index.declaration(symbol))
}

/// The first line of what is written, and not too much of that.
pub fn one_line(index: &Index, span: Span) -> String {
    let text = index.sources.text(span).trim();
    let first = text.split(['\r', '\n']).next().unwrap_or_default();
    shortened(if first.len() < text.len() { format!("{} …", first.trim_end()) } else { first.to_owned() })
}

fn shortened(mut text: String) -> String {
    const MOST_CHARACTERS: usize = 100;
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    text
}
