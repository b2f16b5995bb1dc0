//! The parameters of what is being called.

use std::ops::Range;
use std::path::Path;

use super::Workspace;
use super::describe::{declaration, docs, one_line, parameters};
use super::workspace::Document;
use crate::builtins::LIBRARY;
use crate::check::binding_parameters;
use crate::check::index::{Index, Symbol, Vocabulary};
use crate::program::{Heading, Member, Type};
use crate::syntax::cursor::{Call, cursor};

pub struct Signature {
    /// Such as `flash(tint: color = red)`.
    pub label: String,
    pub parameters: Vec<Parameter>,
    pub docs: String,
    /// The parameter that the argument at the cursor is for.
    pub active: Option<usize>,
}

pub struct Parameter {
    pub name: String,
    /// In the label.
    pub range: Range<usize>,
    pub docs: String,
}

/// Those of the call around a place, the likeliest first.
pub fn signatures(workspace: &mut Workspace, path: &Path, offset: usize) -> Option<Vec<Signature>> {
    let cursor = cursor(&workspace.text(path)?.text, offset)?;
    let call = cursor.call?;
    let document = workspace.probe(path, cursor.mended, cursor.word.start)?;
    let signature = |symbol| {
        let signature = written(&document.index, symbol)?;
        let place = |label: &str| signature.parameters.iter().position(|parameter| parameter.name == label);
        let active = match &call.labels[call.argument] {
            Some(label) => place(label),
            None if call.labels[..call.argument].iter().all(Option::is_none) => Some(call.argument),
            None => signature.parameters.iter().position(|parameter| !is_given(&call, &signature, parameter)),
        };
        let active = active.filter(|&active| active < signature.parameters.len());
        Some(Signature { active, docs: docs(&document.index, symbol), ..signature })
    };
    let mut signatures: Vec<Signature> = callees(&document, &call).into_iter().filter_map(signature).collect();
    signatures.sort_by_key(|signature| signature.active.is_none());
    Some(signatures).filter(|signatures| !signatures.is_empty())
}

/// What a call's name stands for, and then the other built-ins of that name.
pub fn callees(document: &Document, call: &Call) -> Vec<Symbol> {
    let mentions = document.index.mentions_at(document.file, call.name);
    let Some(mention) = mentions.first().filter(|mention| mention.span.start as usize == call.name) else {
        return Vec::new();
    };
    let mut callees = vec![mention.symbol];
    if let Symbol::Builtin(id) = mention.symbol {
        let key = |id| (LIBRARY[id].signature.name, LIBRARY[id].role);
        callees.extend(LIBRARY.ids().filter(|&other| other != id && key(other) == key(id)).map(Symbol::Builtin));
    }
    callees
}

/// Whether another argument than the one at the cursor is for this parameter.
pub fn is_given(call: &Call, signature: &Signature, parameter: &Parameter) -> bool {
    let others = call.labels.iter().enumerate().filter(|&(place, _)| place != call.argument);
    let mut names =
        others.filter_map(|(place, label)| label.as_deref().or(Some(&signature.parameters.get(place)?.name)));
    names.any(|name| name == parameter.name)
}

/// For what has parameters. It has no description yet.
pub fn written(index: &Index, symbol: Symbol) -> Option<Signature> {
    let program = &index.program;
    let undocumented = |text: &str| (text.to_owned(), String::new());
    let members = |members: &[Member]| -> Vec<(String, String)> {
        match declaration(index, symbol) {
            Some(declared) => {
                parameters(declared).iter().map(|it| (one_line(index, it.span), it.docs.to_string())).collect()
            }
            None => {
                members.iter().map(|it| undocumented(&format!("{}: {}", it.name, program.type_name(&it.ty)))).collect()
            }
        }
    };
    let gives = |result: &Type| match result {
        Type::Nothing => String::new(),
        _ => format!(": {}", program.type_name(result)),
    };
    let added = |heading: &Heading| heading.written.iter().map(|text| undocumented(text)).collect();
    let (name, given, result) = match symbol {
        Symbol::Plugin(id) => {
            let heading = program.plugins.heading(id);
            (heading.name.as_str(), added(heading), gives(&heading.result))
        }
        Symbol::Event(id) if let Some(event) = program.plugins.event(id) => {
            (event.name.as_str(), added(event), String::new())
        }
        Symbol::Record(id) => (program.records[id].name.as_str(), members(&program.records[id].members), String::new()),
        Symbol::Event(id) => (program.events[id].name.as_str(), members(&program.events[id].parameters), String::new()),
        Symbol::Routine(id) => (index.sources.text(index.declaration(symbol)?), members(&[]), gives(index.result(id))),
        Symbol::Builtin(id) => {
            let signature = &LIBRARY[id].signature;
            let (inside, result) = signature.text.split_once('(')?.1.rsplit_once(')')?;
            (signature.name, inside.split_terminator(", ").map(undocumented).collect(), result.to_owned())
        }
        Symbol::Word(Vocabulary::Binding, word) => {
            (word, binding_parameters(word)?.iter().copied().map(undocumented).collect(), String::new())
        }
        _ => return None,
    };
    let has_brackets = !given.is_empty() || !matches!(symbol, Symbol::Event(_));
    let mut label = format!("{name}{}", if has_brackets { "(" } else { "" });
    let mut parameters = Vec::new();
    for (text, docs) in given {
        label += if parameters.is_empty() { "" } else { ", " };
        let name = text.split([':', '：']).next().unwrap_or_default().trim().to_owned();
        parameters.push(Parameter { name, range: label.len()..label.len() + text.len(), docs });
        label += &text;
    }
    label += if has_brackets { ")" } else { "" };
    Some(Signature { label: label + &result, parameters, docs: String::new(), active: None })
}
