//! Reads a file's text into a tree. This layer never fails, and knows nothing of what names mean.
//!
//! A correct file goes through `lexer`, `breaks` and `grammar` once. If the grammar refuses it, `recover` reports and
//! mends its mistakes, and the grammar reads the result.

mod breaks;
pub mod cursor;
mod fingerprint;
mod format;
mod grammar;
mod lexer;
mod nodes;
pub mod pieces;
mod recover;
#[cfg(test)]
mod tests;
mod text;
mod token;
pub mod tree;

use self::fingerprint::Fingerprints;
pub use self::format::format;
#[cfg(any(test, fuzzing))]
pub use self::format::meaning::meaning;
use self::lexer::Lexed;
use self::nodes::Builder;
pub use self::text::quoted;
use self::token::{Kind, Token};
use self::tree::{Body, Declaration, DeclarationKind};
use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Span};

/// How deeply brackets or operators may nest. No tree is much deeper, so passes over it may recurse.
pub const MAX_DEPTH: usize = 256;

/// Past this many mistakes the file is probably not VRFlow at all, and reading stops.
const MAX_ERRORS: usize = 100;

/// Reads a file. Whatever is wrong with it is in the diagnostics, and the tree holds all that could be read.
pub fn parse(file: FileId, text: &str) -> Parsed {
    let file = File { id: file, text };
    let span = file.span(0, text.len() as u32);
    let mut diagnostics = Vec::new();
    let lexed = lexer::lex(file, &mut diagnostics);
    let declarations = read(file, &lexed, &mut diagnostics).unwrap_or_else(|| {
        let names = Builder::new(file, &lexed).names_in(Kind::Lost.at(span.start, span.end));
        vec![Declaration { span, docs: "".into(), kind: DeclarationKind::Error(names) }]
    });

    diagnostics.sort_by_key(|diagnostic| diagnostic.span.map(|span| span.start));
    if let Some(place) = diagnostics.get(MAX_ERRORS).and_then(|diagnostic| diagnostic.span) {
        diagnostics.truncate(MAX_ERRORS);
        diagnostics.push(Diagnostic::error("too-many-mistakes", place).arg("most", MAX_ERRORS));
    }
    let fingerprints = Fingerprints::new(file, &lexed.tokens);
    Parsed { body: Body { span, declarations }, diagnostics, fingerprints }
}

#[derive(Clone, Debug)]
pub struct Parsed {
    pub body: Body,
    /// In order of place.
    pub diagnostics: Vec<Diagnostic>,
    fingerprints: Fingerprints,
}

impl Parsed {
    /// A hash of the words and symbols in a span, the same on every machine. Comments, spacing, line breaks, `;` and
    /// the width of punctuation don't change it.
    pub fn fingerprint(&self, span: Span) -> u64 {
        self.fingerprints.of(span)
    }
}

/// Gives nothing if the file as a whole is refused.
fn read(file: File, lexed: &Lexed, errors: &mut Vec<Diagnostic>) -> Option<Vec<Declaration>> {
    if !lexed.is_complete {
        return None;
    }
    within_depth(file, &lexed.tokens, errors)?;
    if let Ok(declarations) = grammar::read(file, lexed, &breaks::filter(&lexed.tokens), errors) {
        return Some(declarations);
    }
    let mended = recover::mend(file, &lexed.tokens, errors)?;
    let declarations = grammar::read(file, lexed, &mended, errors);
    debug_assert!(declarations.is_ok() && !errors.is_empty(), "mending failed on {:?}", file.text);
    if let Err(token) = declarations {
        errors.push(Diagnostic::error("unexpected", file.of(token)).arg("found", file.spelling(token)));
    }
    declarations.ok()
}

/// If brackets nest too deeply, makes that the only error.
fn within_depth(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> Option<()> {
    let mut depth = 0_usize;
    for token in tokens {
        depth = (depth + usize::from(token.kind.is_opener())).saturating_sub(token.kind.is_closer().into());
        if depth > MAX_DEPTH {
            *errors = vec![Diagnostic::error("too-deep_brackets", file.of(*token)).arg("most", MAX_DEPTH)];
            return None;
        }
    }
    Some(())
}

/// The file being read.
#[derive(Clone, Copy)]
struct File<'a> {
    id: FileId,
    text: &'a str,
}

impl<'a> File<'a> {
    fn span(self, start: u32, end: u32) -> Span {
        Span { file: self.id, start, end }
    }

    fn of(self, token: Token) -> Span {
        self.span(token.start, token.end)
    }

    fn slice(self, start: u32, end: u32) -> &'a str {
        &self.text[start as usize..end as usize]
    }

    fn spelling(self, token: Token) -> &'a str {
        self.slice(token.start, token.end)
    }

    /// From a place to the end of its line.
    fn rest_of_line(self, start: u32) -> &'a str {
        let rest = &self.text[start as usize..];
        &rest[..rest.find(['\r', '\n']).unwrap_or(rest.len())]
    }

    /// The spaces before a place, back to the start of its line or to whatever else is there.
    fn margin(self, start: u32) -> &'a str {
        let before = self.slice(0, start);
        &before[before.trim_end_matches(|space: char| space.is_whitespace() && !matches!(space, '\r' | '\n')).len()..]
    }

    /// The width of the margin before the first thing on a line.
    fn indent(self, start: u32) -> usize {
        self.margin(start).chars().map(|space| if space == '\t' { 4 } else { 1 + usize::from(space == '　') }).sum()
    }

    fn has_break(self, start: u32, end: u32) -> bool {
        self.slice(start, end).contains(['\r', '\n'])
    }

    /// A replacement for a span, with the spaces that keep it apart from the words on either side.
    fn spaced(self, span: Span, replacement: &str) -> String {
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let (before, after) = (&self.text[..span.start as usize], &self.text[span.end as usize..]);
        let space = |needed| if needed { " " } else { "" };
        let left = space(before.ends_with(is_word) && replacement.starts_with(is_word));
        let right = space(after.starts_with(is_word) && replacement.ends_with(is_word));
        format!("{left}{replacement}{right}")
    }
}
