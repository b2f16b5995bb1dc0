//! What may be typed at a place.

use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::atlas::{is_passed_over, is_source};
use super::describe::{code, docs, opening_comment, sort, word_docs};
use super::signature::{callees, is_given, written};
use super::workspace::Document;
use super::{Sort, Workspace};
use crate::builtins::{Content, LIBRARY, Pattern, Role};
use crate::check::index::{Index, Offer, Symbol, Vocabulary};
use crate::check::{beside, standard_modules};
use crate::program::{AssetKind, Type};
use crate::source::Files;
use crate::syntax::cursor::{Call, Cursor, Spot, cursor};
use crate::tools::descriptions::comment;

pub struct Completions {
    /// What has been typed of the name, which a completion replaces.
    pub typed: Range<usize>,
    /// The likeliest first.
    pub items: Vec<Completion>,
}

pub struct Completion {
    pub name: String,
    pub sort: Sort,
    pub insert: Insert,
    pub code: String,
    pub docs: String,
    rank: Rank,
}

/// What comes after the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Insert {
    Nothing,
    /// `: `
    Colon,
    /// `()`
    Brackets,
    /// `()`, with the cursor between them.
    Arguments,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// An event after `on`, a state after `is`, a value of the expected enum.
    Expected,
    Fitting,
    Local,
    Declared,
    BuiltIn,
    Word,
    Unlikely,
}

/// `is_asked` is false if the editor only wonders whether a space or a symbol that was typed calls for a list.
pub fn complete(workspace: &mut Workspace, path: &Path, offset: usize, is_asked: bool) -> Option<Completions> {
    let source = workspace.text(path)?;
    let text = &source.text;
    let cursor = cursor(text, offset)?;
    let (start, mut items) = match &cursor.spot {
        Spot::Text { start, first_word } => {
            let typed = text.get(*start..offset).filter(|typed| !typed.contains('"'))?;
            let callee =
                cursor.call.as_ref().map(|call| text[call.name..].split(['(', '（', ' ']).next().unwrap_or_default());
            let wanted = match (first_word.as_str(), callee.and_then(AssetKind::taken_by)) {
                ("use", _) => None,
                ("texture", None) => Some(AssetKind::Image),
                (_, kind) => Some(kind?),
            };
            let folder = &typed[..typed.rfind('/').map_or(0, |slash| slash + 1)];
            (start + folder.len(), files(&workspace.files(), path, folder, wanted))
        }
        _ if !is_asked && !cursor.is_invited => return None,
        Spot::Module { start } => {
            (cursor.word.start, modules(&workspace.files(), path, &text[*start..cursor.word.start]))
        }
        Spot::Name => {
            let next = text[cursor.word.end..].trim_start_matches([' ', '\t']).chars().next();
            (cursor.word.start, names(workspace, path, cursor, next)?)
        }
        Spot::Other => return None,
    };
    items.sort_by(|a, b| (a.rank, &a.name).cmp(&(b.rank, &b.name)));
    Some(Completions { typed: start..offset, items })
}

fn names(workspace: &mut Workspace, path: &Path, cursor: Cursor, next: Option<char>) -> Option<Vec<Completion>> {
    let document = workspace.probe(path, cursor.mended, cursor.word.start)?;
    let (index, answer) = (&*document.index, document.index.answer.as_ref());
    let call = cursor.call.as_ref().filter(|call| call.is_at_start);
    // A new name is being made up, as in the brackets after `on hit`.
    if !index.mentions_at(document.file, cursor.word.start + 1).is_empty() {
        return None;
    }
    let mut items = call.map(|call| labels(&document, call)).unwrap_or_default();

    // Once one argument has a name, all after it need one; and all of a `spawn`'s do.
    let is_after_label = call.is_some_and(|call| call.labels[..call.argument].iter().any(Option::is_some));
    let offers = answer.iter().flat_map(|answer| &answer.offers).filter(|offer| offer.is_label || !is_after_label);
    let is_new = |offer: &&Offer| {
        !offer.is_label || call.is_none_or(|call| !call.labels.iter().flatten().any(|label| *label == offer.name))
    };
    let expected = answer.and_then(|answer| answer.expected.as_ref());
    items.extend(offers.filter(is_new).map(|offer| offered(index, offer, expected)));
    let needs_label = is_after_label || call.is_some() && items.iter().all(|item| item.insert == Insert::Colon);
    if !needs_label {
        items.extend(cursor.words.iter().map(|word| {
            let docs = word_docs(Vocabulary::Language, word).unwrap_or_default();
            let is_expected =
                expected == Some(&Type::Bool) && matches!(word.as_str(), "true" | "false") || word == "tick";
            Completion { docs, ..plain(word, Sort::Word, if is_expected { Rank::Expected } else { Rank::Word }) }
        }));
    }

    let mut seen = FxHashSet::default();
    items.retain(|item| {
        let is_called = matches!(item.insert, Insert::Brackets | Insert::Arguments);
        seen.insert((
            item.name.clone(),
            is_called,
            item.insert == Insert::Colon,
            matches!(item.sort, Sort::Event | Sort::Word),
        ))
    });
    if matches!(next, Some('(' | '（' | ':' | '：')) {
        items.iter_mut().for_each(|item| item.insert = Insert::Nothing);
    }
    Some(items)
}

fn offered(index: &Index, offer: &Offer, expected: Option<&Type>) -> Completion {
    let symbol = offer.symbol;
    let insert = match symbol {
        _ if offer.is_label => Insert::Colon,
        Symbol::Event(_) => Insert::Nothing,
        Symbol::Record(_) if !matches!(expected, Some(Type::Record(_))) => Insert::Nothing,
        Symbol::Builtin(id) if LIBRARY[id].role == Role::Widget(Content::Widgets) => Insert::Nothing,
        _ => match written(index, symbol) {
            Some(signature) if signature.parameters.is_empty() => Insert::Brackets,
            Some(_) => Insert::Arguments,
            None => Insert::Nothing,
        },
    };
    let is_declared = index.declaration(symbol).is_some();
    let rank = match symbol {
        Symbol::Choice(..) | Symbol::Color(_) if expected.is_none() => Rank::Unlikely,
        Symbol::Enum(_) | Symbol::Record(_) if !is_declared => Rank::Unlikely,
        Symbol::Choice(..) | Symbol::Color(_) | Symbol::State(_) | Symbol::Control(_) => Rank::Expected,
        Symbol::Event(_) if is_declared => Rank::Expected,
        Symbol::Event(_) => Rank::Fitting,
        Symbol::Word(Vocabulary::Language, _) => Rank::Word,
        _ if expected.is_some_and(|expected| fits(index, symbol, expected)) => Rank::Fitting,
        Symbol::Local(_) => Rank::Local,
        _ if is_declared => Rank::Declared,
        _ => Rank::BuiltIn,
    };
    let code = if rank == Rank::Word { String::new() } else { code(index, symbol) };
    Completion { insert, code, docs: docs(index, symbol), ..plain(&offer.name, sort(index, symbol), rank) }
}

/// Whether a symbol gives what is expected. So many built-ins give numbers that they don't stand out for it.
fn fits(index: &Index, symbol: Symbol, expected: &Type) -> bool {
    let ty = match symbol {
        Symbol::Variable(field) | Symbol::Constant(field) | Symbol::Child(field) => &index.program.fields[field].ty,
        Symbol::Local(span) if let Some((ty, _)) = index.locals.get(&span) => ty,
        Symbol::Routine(id) => index.result(id),
        Symbol::Plugin(id) => &index.program.plugins.heading(id).result,
        Symbol::Record(id) => &Type::Record(id),
        Symbol::Builtin(id) if let Pattern::Is(ty @ (Type::Shape | Type::Color)) = &LIBRARY[id].signature.result => ty,
        _ => return false,
    };
    ty == expected || matches!((ty, expected), (Type::Object(_), Type::Object(_)))
}

/// The names of the parameters that have no argument yet.
fn labels(document: &Document, call: &Call) -> Vec<Completion> {
    let mut items = Vec::new();
    for signature in callees(document, call).into_iter().filter_map(|it| written(&document.index, it)) {
        let open = signature.parameters.iter().filter(|it| it.name != "…" && !is_given(call, &signature, it));
        items.extend(open.map(|parameter| Completion {
            insert: Insert::Colon,
            code: signature.label[parameter.range.clone()].to_owned(),
            docs: parameter.docs.clone(),
            ..plain(&parameter.name, Sort::Parameter, if call.argument == 0 { Rank::Declared } else { Rank::Fitting })
        }));
    }
    items
}

/// After `use`, where `before` is what has been typed up to the last dot.
fn modules(disk: &dyn Files, naming: &Path, before: &str) -> Vec<Completion> {
    let module = |(name, text): (String, &str)| {
        Some(Completion {
            docs: comment(opening_comment(text)),
            ..plain(name.strip_prefix(before)?, Sort::Module, Rank::BuiltIn)
        })
    };
    let mut items: Vec<Completion> = standard_modules().into_iter().filter_map(module).collect();
    if before.is_empty() {
        let near = files(disk, naming, "", None).into_iter().flat_map(|item| match item.sort {
            Sort::Folder => {
                files(disk, naming, &item.name, None).into_iter().map(|it| item.name.clone() + &it.name).collect()
            }
            _ => vec![item.name],
        });
        items.extend(
            near.filter(|name| is_source(name)).map(|name| plain(&format!("\"{name}\""), Sort::File, Rank::Declared)),
        );
    }
    items
}

/// The folders in a folder, and its files of that kind, or else its source files.
fn files(files: &dyn Files, naming: &Path, folder: &str, kind: Option<AssetKind>) -> Vec<Completion> {
    let folder = beside(naming, folder);
    let item = |name: String| match kind {
        _ if is_passed_over(&name) => None,
        None if is_source(&name) => {
            (files.identify(&folder.join(&name)).ok()? != naming).then(|| plain(&name, Sort::File, Rank::Expected))
        }
        Some(_) if AssetKind::of(&name) == kind => Some(plain(&name, Sort::File, Rank::Expected)),
        _ => (!files.list(&folder.join(&name)).is_empty()).then(|| plain(&(name + "/"), Sort::Folder, Rank::Fitting)),
    };
    files.list(&folder).into_iter().filter_map(item).collect()
}

fn plain(name: &str, sort: Sort, rank: Rank) -> Completion {
    Completion { name: name.to_owned(), sort, insert: Insert::Nothing, code: String::new(), docs: String::new(), rank }
}
