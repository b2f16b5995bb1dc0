//! Decides which line breaks end a declaration or statement.

use super::token::{Kind, Token};

/// Turns the line breaks that count into `;` and drops the others, leaving no empty lines.
pub(super) fn filter(tokens: &[Token]) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut open = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let previous = kept.last().map_or(Kind::Semicolon, |token| token.kind);
        let next = tokens.get(index + 1).map(|token| token.kind);
        let is_bracketed = matches!(open.last(), Some(Kind::OpenRound | Kind::OpenSquare));
        let kind = match token.kind {
            Kind::LineBreak if is_bracketed || previous.leads_on() || next.is_some_and(Kind::follows_on) => continue,
            Kind::LineBreak => Kind::Semicolon,
            Kind::Semicolon if !is_bracketed && matches!(previous, Kind::Semicolon | Kind::OpenBrace) => continue,
            // Only here is it known that the word stands in brackets, where any word may name an argument.
            kind if kind.is_reserved() && is_bracketed && next == Some(Kind::Colon) => Kind::Label,
            kind => kind,
        };
        if kind.is_opener() {
            open.push(kind);
        } else if kind.is_closer() {
            open.pop();
        }
        kept.push(Token { kind, ..token });
    }
    kept
}
