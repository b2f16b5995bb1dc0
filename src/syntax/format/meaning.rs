//! What formatting must leave as it is, for tests and fuzzers to compare.

use crate::source::FileId;
use crate::syntax::token::{Kind, narrow};
use crate::syntax::{File, breaks, lexer};

/// What the grammar reads, and the comments.
pub fn meaning(text: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let file = File { id: FileId::default(), text };
    let lexed = lexer::lex(file, &mut Vec::new());
    let tokens = breaks::filter(&lexed.tokens);
    let ends = |index: usize| tokens.get(index + 1).is_none_or(|next| next.kind == Kind::CloseBrace);
    let words = tokens.iter().enumerate().filter_map(|(index, &token)| match token.kind {
        Kind::Semicolon => (!ends(index)).then(|| (token.kind, String::new())),
        kind if kind.is_word() || matches!(kind, Kind::Text | Kind::Letters) => {
            Some((kind, file.spelling(token).into()))
        }
        kind => Some((kind, file.spelling(token).chars().map(narrow).collect())),
    });
    let comments = lexed.comments.iter().map(|span| text[span.range()].to_owned());
    (words.collect::<Vec<_>>(), comments.collect::<Vec<_>>())
}
