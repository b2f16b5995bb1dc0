//! Where a name is declared, and where else it stands.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::workspace::locate;
use super::{Location, Workspace};
use crate::check::index::{Index, Mention, Reach, Symbol, index};
use crate::source::Span;

pub enum Definition {
    Written(Location),
    /// In `std`, which has no files.
    Standard {
        module: String,
        text: String,
        range: Range<usize>,
    },
}

/// There are several if `is` names a state that several kinds have.
pub fn definition(workspace: &mut Workspace, path: &Path, offset: usize) -> Option<Vec<Definition>> {
    let document = workspace.document(path)?;
    let declared = |mention: &Mention| {
        let span = document.index.declaration(mention.symbol)?;
        let file = document.index.sources.file(span.file);
        Some(locate(&document.index, span).map(Definition::Written).unwrap_or_else(|| Definition::Standard {
            module: file.path.display().to_string(),
            text: file.text.clone(),
            range: span.range(),
        }))
    };
    Some(document.index.mentions_at(document.file, offset).iter().filter_map(declared).collect())
}

/// In every scene that holds the declaration; for a built-in, in this one.
pub fn references(
    workspace: &mut Workspace,
    path: &Path,
    offset: usize,
    with_declaration: bool,
) -> Option<Vec<Location>> {
    let document = workspace.document(path)?;
    let own = &*document.index;
    let symbol = own.mentions_at(document.file, offset).first()?.symbol;
    let mut found: Vec<Location> = namesakes(own, symbol).filter_map(|span| locate(own, span)).collect();
    if let Some(declared) = own.declaration(symbol).and_then(|span| locate(own, span)) {
        let is_known = |main: &PathBuf| own.file(main).is_some();
        for main in workspace.scenes_of(&declared.path).into_iter().filter(|main| !is_known(main)) {
            let other = index(&workspace.files(), &main, &workspace.plugins, Reach::Names);
            found.extend(mentions_of(&other, &declared).filter_map(|span| locate(&other, span)));
        }
        found.retain(|location| with_declaration || *location != declared);
    }
    found.sort();
    found.dedup();
    Some(found)
}

/// The references in the file itself.
pub fn highlights(workspace: &mut Workspace, path: &Path, offset: usize) -> Option<Vec<Range<usize>>> {
    let document = workspace.document(path)?;
    let symbol = document.index.mentions_at(document.file, offset).first()?.symbol;
    Some(namesakes(&document.index, symbol).filter(|span| span.file == document.file).map(Span::range).collect())
}

/// A parameter is one symbol in its routine and another in a call, so what is declared goes by its place.
fn namesakes(index: &Index, symbol: Symbol) -> impl Iterator<Item = Span> {
    let declared = index.declaration(symbol);
    let is_same = move |other: Symbol| other == symbol || declared.is_some() && index.declaration(other) == declared;
    index.mentions.iter().filter(move |mention| is_same(mention.symbol)).map(|mention| mention.span)
}

/// Where a scene names what is declared at a place.
pub fn mentions_of<'a>(index: &'a Index, declared: &Location) -> impl Iterator<Item = Span> + use<'a> {
    let declared = index.file(&declared.path).map(|file| Span::new(file, declared.start, declared.end));
    let is_of = move |mention: &&Mention| declared.is_some() && index.declaration(mention.symbol) == declared;
    index.mentions.iter().filter(is_of).map(|mention| mention.span)
}
