//! Gives something another name, in every scene that holds it.
//!
//! No rule here says which names clash. The scenes are checked again with the new name, and each name in them must
//! still stand for what it did.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::drafts::{Drafts, Texts};
use super::find::mentions_of;
use super::workspace::locate;
use super::{Location, Workspace};
use crate::check::index::{Index, Mention, Reach, Symbol, index};
use crate::diagnostic::{Diagnostic, Message};
use crate::source::{SourceFile, Span};
use crate::syntax::pieces::{Piece, as_name, pieces};

/// The name at a place, if it can be changed.
pub fn prepare_rename(workspace: &mut Workspace, path: &Path, offset: usize) -> Result<Range<usize>, Message> {
    let document = workspace.document(path).ok_or(Message::new("editor_rename_nothing"))?;
    chosen(&document.index, path, offset).map(|(range, _)| range)
}

/// The places, in order, that get the new name.
pub fn rename(workspace: &mut Workspace, path: &Path, offset: usize, new: &str) -> Result<Vec<Location>, Message> {
    let name = as_name(new).ok_or_else(|| Message::new("editor_rename_spelling").arg("name", new))?;
    // An edit at a place that has moved would ruin a file, so nothing that was read before is relied on.
    workspace.forget_uses();
    let mut scenes = Vec::new();
    add_scenes(workspace, path, &mut scenes);
    let own = scenes.iter().find(|(_, scene)| scene.file(path).is_some());
    let (_, declared) = chosen(&own.ok_or(Message::new("editor_rename_nothing"))?.1, path, offset)?;

    add_scenes(workspace, &declared.path, &mut scenes);
    let mut places = BTreeSet::new();
    for (_, scene) in &scenes {
        places.extend(mentions_of(scene, &declared).filter_map(|span| locate(scene, span)));
    }
    let places = Vec::from_iter(places);
    let mut texts = Texts::new();
    let mut old = String::new();
    for in_file in places.chunk_by(|a, b| a.path == b.path) {
        let path = &in_file[0].path;
        // Another scene may use this file, and mean something of its own by the name.
        add_scenes(workspace, path, &mut scenes);
        let source = scenes.iter().find_map(|(_, scene)| Some(scene.sources.file(scene.file(path)?)));
        let text = source.map_or("", |source| &source.text);
        old = text[in_file[0].range()].to_owned();
        texts.insert(path.clone(), SourceFile::new(path.clone(), replaced(text, in_file, new)));
    }

    let files = Drafts { texts: &texts, beneath: &workspace.files() };
    for (main, before) in &scenes {
        let refusal =
            unread(before, &old).or_else(|| difference(before, &index(&files, main, &workspace.plugins, Reach::Names)));
        refusal.map_or(Ok(()), |refusal| Err(refusal.arg("old", old.as_str()).arg("name", &name)))?;
    }
    Ok(places)
}

/// Reads the scenes that hold a file, each with its main file, unless they have been read.
fn add_scenes(workspace: &mut Workspace, path: &Path, scenes: &mut Vec<(PathBuf, Index)>) {
    for main in workspace.scenes_of(path) {
        if scenes.iter().all(|(_, known)| known.file(&main).is_none()) {
            let scene = index(&workspace.files(), &main, &workspace.plugins, Reach::Names);
            scenes.push((main, scene));
        }
    }
}

/// The name at a place, and where it is declared.
fn chosen(index: &Index, path: &Path, offset: usize) -> Result<(Range<usize>, Location), Message> {
    let mention = index.file(path).and_then(|file| index.mentions_at(file, offset).first());
    let mention =
        mention.filter(|it| !matches!(it.symbol, Symbol::File(_))).ok_or(Message::new("editor_rename_nothing"))?;
    let name = index.sources.text(mention.span);
    // `it` has a place, but its name isn't written there.
    let is_written = |span: &Span| as_name(index.sources.text(*span)) == as_name(name);
    let declared = index.declaration(mention.symbol).filter(is_written);
    let declared = declared.ok_or_else(|| Message::new("editor_rename_built_in").arg("name", name))?;
    let declared = locate(index, declared).ok_or_else(|| Message::new("editor_rename_standard").arg("name", name))?;
    Ok((mention.span.range(), declared))
}

fn replaced(text: &str, places: &[Location], new: &str) -> String {
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for place in places {
        changed.extend([&text[copied..place.start], new]);
        copied = place.end;
    }
    changed + &text[copied..]
}

/// Refuses if a mistake hides what the old name means somewhere.
fn unread(scene: &Index, old: &str) -> Option<Message> {
    scene.diagnostics.iter().find(|diagnostic| diagnostic.is_error())?;
    let hidden = scene.files().filter(|&file| scene.path(file).is_some()).find_map(|file| {
        let text = &scene.sources.file(file).text;
        let (_, range) = pieces(text).into_iter().find(|(piece, range)| {
            let is_old = *piece == Piece::Name && as_name(&text[range.clone()]) == as_name(old);
            is_old && scene.mentions_at(file, range.start + 1).is_empty()
        })?;
        Some(Span::new(file, range.start, range.end))
    })?;
    Some(Message::new("editor_rename_broken").arg("place", scene.sources.place(hidden)))
}

/// Refuses if the new name brings a mistake, or makes any name mean something else.
fn difference(before: &Index, after: &Index) -> Option<Message> {
    let line = |scene: &Index, error: &Diagnostic| (error.code(), error.span.map(|span| scene.sources.place(span)));
    let known: BTreeSet<_> = before.diagnostics.iter().map(|error| line(before, error)).collect();
    if let Some(error) = after.diagnostics.iter().find(|error| !known.contains(&line(after, error))) {
        let place = error.span.map(|span| after.sources.place(span)).unwrap_or_default();
        return Some(Message::new("editor_rename_clash").arg("place", place).arg("title", error.message.clone()));
    }
    // Places have moved, so a declaration is known by how many names stand before it.
    let meaning = |scene: &Index, mention: &Mention| {
        let declared = scene.declaration(mention.symbol).ok_or(mention.symbol);
        declared.map(|declared| scene.mentions.partition_point(|other| other.span < declared))
    };
    let mut pairs = before.mentions.iter().zip(&after.mentions);
    let changed = pairs.find(|(old, new)| meaning(before, old) != meaning(after, new)).map(|(old, _)| old);
    let changed = changed.or(before.mentions.last().filter(|_| before.mentions.len() != after.mentions.len()))?;
    Some(Message::new("editor_rename_meaning").arg("place", before.sources.place(changed.span)))
}
