//! Lays a correct file out in the one style.
//!
//! The writer chooses where lines end. Everything else is chosen here: margins, spaces, empty lines, the lines of
//! braces, and the width of punctuation. No fingerprint changes, so formatting resets nothing in a running scene.

#[cfg(any(test, fuzzing))]
pub mod meaning;
mod pieces;
#[cfg(test)]
mod tests;

use self::pieces::Piece;
use super::token::{Kind, narrow};
use super::{File, parse};
use crate::source::FileId;

const MARGIN: &str = "  ";

/// Nothing if the text has a syntax error. Lines end as its first line does.
pub fn format(text: &str) -> Option<String> {
    if !parse(FileId::default(), text).diagnostics.is_empty() {
        return None;
    }
    let ending = match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let pieces = pieces::read(File { id: FileId::default(), text });
    let mut out = String::with_capacity(text.len());
    for (index, (piece, depth)) in pieces.iter().zip(depths(&pieces)).enumerate() {
        match index.checked_sub(1).map(|before| &pieces[before]) {
            Some(_) if piece.breaks > 0 => out.extend([ending.repeat(piece.breaks), MARGIN.repeat(depth)]),
            Some(before) if is_spaced(before, piece) => out.push(' '),
            _ => {}
        }
        match piece.kind {
            Kind::Text | Kind::Comment => out.push_str(piece.spelling),
            kind if kind.is_word() => out.push_str(piece.spelling),
            _ => out.extend(piece.spelling.chars().map(narrow)),
        }
    }
    Some(if out.is_empty() { out } else { out + ending })
}

/// An open bracket.
#[derive(Clone, Copy)]
struct Level {
    /// The depth of the line that closes it.
    outer: usize,
    /// The depth of what it holds.
    inner: usize,
    /// Whether the later lines of one item go deeper than its first.
    hangs: bool,
}

/// How deep each piece's line is.
fn depths(pieces: &[Piece]) -> Vec<usize> {
    let (mut level, mut outer_levels) = (Level { outer: 0, inner: 0, hangs: true }, Vec::new());
    let (mut depths, mut depth, mut comments) = (Vec::with_capacity(pieces.len()), 0, Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        let inside = level.inner + usize::from(level.hangs && piece.goes_on);
        if piece.kind == Kind::Comment {
            comments.push(index);
        } else {
            // A comment lines up with what it stands above.
            comments.drain(..).for_each(|comment| depths[comment] = inside);
            if piece.breaks > 0 {
                depth = if piece.kind.is_closer() { level.outer } else { inside };
            }
        }
        depths.push(if piece.kind == Kind::Comment { 0 } else { depth });
        if piece.kind.is_opener() {
            let is_brace = piece.kind == Kind::OpenBrace;
            let outer = if is_brace { level.inner } else { depth };
            let ends_line = pieces.get(index + 1).is_some_and(|next| next.breaks > 0 || next.kind == Kind::Comment);
            outer_levels.push(level);
            level = Level { outer, inner: outer + 1, hangs: is_brace || ends_line };
        } else if piece.kind.is_closer() {
            level = outer_levels.pop().unwrap_or(level);
        }
    }
    depths
}

fn is_spaced(left: &Piece, right: &Piece) -> bool {
    use Kind::*;
    match (left.kind, right.kind) {
        (_, Comment) => true,
        (OpenRound | OpenSquare | Dot | Through | UpTo, _) => false,
        (_, CloseRound | CloseSquare | Comma | Semicolon | Colon | Dot | Through | UpTo) => false,
        (Minus, next) if left.is_sign => next == Minus,
        (_, OpenRound | OpenSquare) => !left.ends_value,
        _ => true,
    }
}
