//! What an editor can tell from a file's words alone.

use std::ops::Range;

use ecow::EcoString;

use super::token::Kind;
use super::{File, lexer, nodes, text};
use crate::source::FileId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Name,
    /// A word of the language. One that isn't reserved may still be a name here.
    Word,
    Number,
    Color([u8; 4]),
    Text,
    Comment,
}

/// All but the symbols, in order.
pub fn pieces(text: &str) -> Vec<(Piece, Range<usize>)> {
    let file = File { id: FileId::default(), text };
    let lexed = lexer::lex(file, &mut Vec::new());
    let written = lexed.tokens.iter().filter_map(|&token| {
        let piece = match token.kind {
            Kind::Name => Piece::Name,
            kind if kind.is_word() => Piece::Word,
            Kind::Number => Piece::Number,
            Kind::Color => Piece::Color(nodes::color(file.spelling(token))),
            Kind::Text | Kind::TextStart | Kind::TextEnd | Kind::Letters => Piece::Text,
            _ => return None,
        };
        Some((piece, file.of(token).range()))
    });
    let mut pieces: Vec<_> = written.chain(lexed.comments.iter().map(|span| (Piece::Comment, span.range()))).collect();
    pieces.sort_by_key(|(_, range)| range.start);
    pieces
}

/// The files that a file's `use`s name, as they are written.
pub fn used_files(text: &str) -> Vec<EcoString> {
    let file = File { id: FileId::default(), text };
    let tokens = lexer::lex(file, &mut Vec::new()).tokens;
    let uses = tokens.array_windows().filter(|[word, name]| word.kind == Kind::Use && name.kind == Kind::Text);
    uses.map(|[_, name]| text::unescape(text::unquoted(file.spelling(*name)))).collect()
}

/// The form in which a name is compared, if this is one name and no more.
pub fn as_name(spelling: &str) -> Option<EcoString> {
    let tokens = lexer::lex(File { id: FileId::default(), text: spelling }, &mut Vec::new()).tokens;
    let is_name =
        matches!(tokens[..], [only] if only.kind.is_name() && (only.end - only.start) as usize == spelling.len());
    is_name.then(|| nodes::normal_name(spelling))
}
