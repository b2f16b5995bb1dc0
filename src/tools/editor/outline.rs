//! A file's declarations, as a tree of headings.

use std::ops::Range;
use std::path::Path;

use super::describe::{inside, one_line};
use super::{Sort, Workspace};
use crate::check::index::Index;
use crate::source::Span;
use crate::syntax::tree::{Body, Declaration, DeclarationKind as Written, Name, Storage};

pub struct Heading {
    /// Never empty.
    pub name: String,
    pub detail: String,
    pub sort: Sort,
    pub whole: Range<usize>,
    /// Inside `whole`.
    pub name_range: Range<usize>,
    pub inner: Vec<Heading>,
}

/// Settings are left out, since they would bury the rest.
pub fn outline(workspace: &mut Workspace, path: &Path) -> Option<Vec<Heading>> {
    let document = workspace.document(path)?;
    Some(headings(&document.index, document.index.tree(document.file)))
}

fn headings(index: &Index, body: &Body) -> Vec<Heading> {
    body.declarations.iter().filter_map(|declaration| heading(index, declaration)).collect()
}

fn heading(index: &Index, declaration: &Declaration) -> Option<Heading> {
    let whole = declaration.span;
    let up_to = |end: u32| Span { end: end.max(whole.start), ..whole };
    let (name, sort, detail) = match &declaration.kind {
        Written::Variable(variable) if variable.storage == Storage::Let => (variable.name.span, Sort::Constant, None),
        Written::Variable(variable) => (variable.name.span, Sort::Variable, None),
        Written::Object { name: Some(name), kind, .. } => (name.span, Sort::Object, kind.as_ref().map(|it| it.span)),
        Written::Object { body, .. } | Written::For { body, .. } => (up_to(body.span.start), Sort::Object, None),
        Written::State { name, .. } => (name.span, Sort::State, Some(up_to(name.span.start))),
        Written::Machine { name, .. } => (name.span, Sort::Machine, Some(up_to(name.span.start))),
        Written::Kind { name, base, .. } => (name.span, Sort::Kind, base.as_ref().map(|it| it.span)),
        Written::Behavior { name, requires, .. } => (name.span, Sort::Behavior, requires.as_ref().map(|it| it.span)),
        Written::Input(_) => (up_to(whole.start + "input".len() as u32), Sort::Module, None),
        Written::Ui { keyword, .. } => (*keyword, Sort::Module, None),
        Written::Handler(handler) => (handler.heading, Sort::Handler, None),
        Written::Function(function) if function.is_action => (function.name.span, Sort::Action, None),
        Written::Function(function) => (function.name.span, Sort::Function, None),
        Written::Event { name, .. } => (name.span, Sort::Event, None),
        Written::Enum { name, .. } => (name.span, Sort::Enum, None),
        Written::Record { name, .. } => (name.span, Sort::Record, None),
        Written::Test { title, .. } => (up_to(title.span.end), Sort::Test, None),
        Written::Goal(_) | Written::Always(_) => (whole, Sort::Test, None),
        Written::Setting { .. } | Written::With { .. } | Written::Use { .. } | Written::Error(_) => return None,
    };
    let leaf = |name: &Name, whole: Span, sort| titled(index, name.span, whole, sort);
    let inner = match &declaration.kind {
        Written::Input(input) => input.actions.iter().filter_map(|it| leaf(&it.name, it.span, Sort::Input)).collect(),
        Written::Enum { values, .. } => values.iter().filter_map(|it| leaf(it, it.span, Sort::Choice)).collect(),
        Written::Record { fields, .. } => {
            fields.iter().filter_map(|it| leaf(&it.name, it.span, Sort::Property)).collect()
        }
        other => inside(other).map(|body| headings(index, body)).unwrap_or_default(),
    };
    let detail = detail.map(|span| one_line(index, span)).unwrap_or_default();
    Some(Heading { detail, inner, ..titled(index, name, whole, sort)? })
}

/// Gives nothing for a name that wasn't written, but was put in to mend the line.
fn titled(index: &Index, name: Span, whole: Span, sort: Sort) -> Option<Heading> {
    let whole = whole.range();
    index.sources.file(name.file).text.get(name.range()).filter(|text| !text.trim().is_empty())?;
    let name_range = name.range();
    let whole = whole.start.min(name_range.start)..whole.end.max(name_range.end);
    Some(Heading { name: one_line(index, name), detail: String::new(), sort, whole, name_range, inner: Vec::new() })
}
