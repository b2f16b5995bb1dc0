//! Diagnostics in words, and their fixes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::workspace::locate;
use super::{Location, Workspace};
use crate::check::index::Index;
use crate::diagnostic::{Diagnostic, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub range: Range<usize>,
    pub is_error: bool,
    pub code: &'static str,
    /// The title, and under it the label, the help and the notes.
    pub words: String,
    pub related: Vec<(Location, String)>,
}

pub struct Fix {
    pub title: String,
    pub problem: Problem,
    pub edits: Vec<(Location, String)>,
}

/// Those of each open file, and of the other files of their scenes.
pub fn problems(workspace: &mut Workspace) -> BTreeMap<PathBuf, Vec<Problem>> {
    let (mut found, mut scenes) = (BTreeMap::new(), Vec::new());
    let in_file = |index: &Index, file| {
        let own = index.diagnostics.iter().filter(|it| it.span.unwrap_or_default().file == file);
        own.map(|diagnostic| problem(index, diagnostic)).collect::<Vec<_>>()
    };
    for path in workspace.open_files() {
        // A file that can't be read has only the error that says why.
        let (index, file) = workspace
            .document(&path)
            .map_or_else(|| (workspace.scene(&path), <_>::default()), |it| (it.index, it.file));
        found.insert(path, in_file(&index, file));
        scenes.push(index);
    }
    workspace.keep_only(&scenes);
    for index in &scenes {
        for (file, path) in index.files().filter_map(|file| Some((file, index.path(file)?))) {
            found.entry(path.to_owned()).or_insert_with(|| in_file(index, file));
        }
    }
    found
}

/// For the problems on the lines that a stretch touches.
pub fn fixes(workspace: &mut Workspace, path: &Path, range: Range<usize>) -> Option<Vec<Fix>> {
    let document = workspace.document(path)?;
    let (index, source) = (&*document.index, document.index.sources.file(document.file));
    let (first, last) = (source.line(range.start as u32), source.line(range.end as u32));
    let fix = |diagnostic: &Diagnostic| {
        diagnostic
            .span
            .filter(|it| it.file == document.file && source.line(it.start) <= last && source.line(it.end) >= first)?;
        let edits = diagnostic.fix.iter().map(|edit| Some((locate(index, edit.span)?, edit.replacement.to_string())));
        let edits = edits.collect::<Option<Vec<_>>>().filter(|edits| !edits.is_empty())?;
        Some(Fix { title: title(index, diagnostic).text(), problem: problem(index, diagnostic), edits })
    };
    Some(index.diagnostics.iter().filter_map(fix).collect())
}

fn problem(index: &Index, diagnostic: &Diagnostic) -> Problem {
    let lines = [Some(diagnostic.title()), diagnostic.label(), diagnostic.help()].into_iter().flatten();
    let related = |&(span, attribute)| Some((locate(index, span)?, diagnostic.message.attribute(attribute)?));
    Problem {
        range: diagnostic.span.unwrap_or_default().range(),
        is_error: diagnostic.is_error(),
        code: diagnostic.code(),
        words: lines.chain(diagnostic.notes.iter().map(Message::text)).collect::<Vec<_>>().join("\n"),
        related: diagnostic.related.iter().filter_map(related).collect(),
    }
}

fn title(index: &Index, diagnostic: &Diagnostic) -> Message {
    const LONGEST: usize = 40;
    let is_short = |text: &str| text.chars().count() <= LONGEST && !text.contains(['\r', '\n']);
    let change = match &diagnostic.fix[..] {
        [edit] => Some((index.sources.text(edit.span).trim(), edit.replacement.trim())),
        _ => None,
    };
    match change.filter(|(old, new)| is_short(old) && is_short(new)) {
        Some(("", "")) | None => Message::new("editor_fix").arg("title", diagnostic.title()),
        Some(("", new)) => Message::new("editor_fix_add").arg("new", new),
        Some((old, "")) => Message::new("editor_fix_remove").arg("old", old),
        Some((old, new)) => Message::new("editor_fix_change").arg("old", old).arg("new", new),
    }
}
