//! Diagnostics for other programs to read. `docs/commands.md` describes both formats, which must stay as they are.

use std::path::Path;

use serde::Serialize;

use crate::diagnostic::draw::harmless;
use crate::diagnostic::{Diagnostic, Message};
use crate::source::{Sources, Span};

/// `file:line:column: error[code]: title; label; help`. What has no place stands at the start of the scene.
pub fn short(diagnostic: &Diagnostic, sources: &Sources, scene: &Path) -> String {
    let (path, line, column) = diagnostic.span.map_or((scene, 1, 1), |span| {
        let file = sources.file(span.file);
        let position = file.position(span.start);
        (&file.path, position.line, position.column)
    });
    let words: Vec<_> =
        [Some(diagnostic.title()), diagnostic.label(), diagnostic.help()].into_iter().flatten().collect();
    let (severity, code, words) = (severity(diagnostic), diagnostic.code(), words.join("; ").replace('\n', " "));
    harmless(&format!("{}:{line}:{column}: {severity}[{code}]: {words}", path.display()))
}

/// The whole of `--format json`.
#[derive(Serialize)]
pub struct Document {
    pub version: u32,
    pub files: usize,
    pub errors: usize,
    pub warnings: usize,
    pub diagnostics: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Entry {
    severity: &'static str,
    code: &'static str,
    title: String,
    #[serde(flatten)]
    place: Place,
    label: Option<String>,
    help: Option<String>,
    notes: Vec<String>,
    related: Vec<Related>,
    fix: Vec<Replacement>,
}

#[derive(Serialize)]
struct Related {
    #[serde(flatten)]
    place: Place,
    label: Option<String>,
}

#[derive(Serialize)]
struct Replacement {
    #[serde(flatten)]
    place: Place,
    replacement: String,
}

#[derive(Serialize)]
struct Place {
    file: String,
    start: Option<Point>,
    end: Option<Point>,
}

#[derive(Serialize)]
struct Point {
    line: usize,
    column: usize,
    offset: u32,
}

pub fn entry(diagnostic: &Diagnostic, sources: &Sources, scene: &Path) -> Entry {
    let nowhere = || Place { file: scene.display().to_string(), start: None, end: None };
    let related = diagnostic.related.iter().map(|&(span, attribute)| Related {
        place: place(sources, span),
        label: diagnostic.message.attribute(attribute),
    });
    let fix = diagnostic.fix.iter();
    let fix =
        fix.map(|edit| Replacement { place: place(sources, edit.span), replacement: edit.replacement.to_string() });
    Entry {
        severity: severity(diagnostic),
        code: diagnostic.code(),
        title: diagnostic.title(),
        place: diagnostic.span.map_or_else(nowhere, |span| place(sources, span)),
        label: diagnostic.label(),
        help: diagnostic.help(),
        notes: diagnostic.notes.iter().map(Message::text).collect(),
        related: related.collect(),
        fix: fix.collect(),
    }
}

fn place(sources: &Sources, span: Span) -> Place {
    let file = sources.file(span.file);
    let point = |offset| {
        let position = file.position(offset);
        Some(Point { line: position.line, column: position.column, offset })
    };
    Place { file: file.path.display().to_string(), start: point(span.start), end: point(span.end) }
}

fn severity(diagnostic: &Diagnostic) -> &'static str {
    if diagnostic.is_error() { "error" } else { "warning" }
}
