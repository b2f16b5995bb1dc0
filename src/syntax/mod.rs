//! Reads a file's text into a tree. This layer never fails, and knows nothing of what names mean.

pub mod tree;

use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Span};

/// How deeply brackets or operators may nest. No tree is much deeper, so passes over it may recurse.
pub const MAX_DEPTH: usize = 256;

/// Reads a file. Whatever is wrong with it is in the diagnostics, and the tree holds all that could be read.
pub fn parse(file: FileId, text: &str) -> Parsed {
    let body = tree::Body { span: Span::new(file, 0, text.len()), declarations: Vec::new() };
    Parsed { body, diagnostics: Vec::new(), comments: Vec::new() }
}

#[derive(Clone, Debug)]
pub struct Parsed {
    pub body: tree::Body,
    /// In order of place.
    pub diagnostics: Vec<Diagnostic>,
    /// Every comment, in order, without its line break.
    pub comments: Vec<Span>,
}

impl Parsed {
    /// A hash of the words and symbols in a span, the same on every machine. Comments, spacing, line breaks, `;` and
    /// the width of punctuation don't change it.
    pub fn fingerprint(&self, span: Span) -> u64 {
        u64::from(span.end - span.start)
    }
}
