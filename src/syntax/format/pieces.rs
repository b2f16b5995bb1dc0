//! A correct file as a row of words, symbols, whole texts and comments, each with the lines that come before it.

use crate::syntax::token::Kind;
use crate::syntax::{File, lexer};

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub kind: Kind,
    pub spelling: &'a str,
    /// 0 on the line of the piece before, 1 on the next, and 2 after an empty line.
    pub breaks: usize,
    /// Whether it is more of the declaration, statement or item before it.
    pub goes_on: bool,
    /// A bracket after this calls or indexes it, and a minus subtracts from it.
    pub ends_value: bool,
    /// A minus that has nothing to its left.
    pub is_sign: bool,
}

pub fn read(file: File<'_>) -> Vec<Piece<'_>> {
    let mut pieces = without_idle_semicolons(cut(file));
    place_braces(&mut pieces);
    find_roles(&mut pieces);
    pieces
}

fn cut(file: File<'_>) -> Vec<Piece<'_>> {
    let lexed = lexer::lex(file, &mut Vec::new());
    let mut tokens: Vec<_> = lexed.comments.iter().map(|span| Kind::Comment.at(span.start, span.end)).collect();
    let mut open_texts = Vec::new();
    for &token in &lexed.tokens {
        let whole = match token.kind {
            Kind::LineBreak => None,
            Kind::TextStart => {
                open_texts.push(token.start);
                None
            }
            Kind::TextEnd => open_texts.pop().map(|start| Kind::Text.at(start, token.end)),
            _ => Some(token),
        };
        tokens.extend(whole.filter(|_| open_texts.is_empty()));
    }
    tokens.sort_by_key(|token| token.start);

    let ends = std::iter::once(0).chain(tokens.iter().map(|token| token.end));
    let pieces = tokens.iter().zip(ends).map(|(&token, end)| {
        let gap = file.slice(end, token.start);
        let breaks = (gap.matches(['\r', '\n']).count() - gap.matches("\r\n").count()).min(2);
        let (kind, spelling) = (token.kind, file.spelling(token));
        Piece { kind, spelling, breaks, goes_on: false, ends_value: false, is_sign: false }
    });
    pieces.collect()
}

/// Only a `;` between two things on one line does anything.
fn without_idle_semicolons(pieces: Vec<Piece>) -> Vec<Piece> {
    let (mut kept, mut breaks, mut semicolon) = (Vec::<Piece>::new(), 0, None);
    for piece in pieces {
        breaks = breaks.max(piece.breaks);
        if piece.kind == Kind::Semicolon {
            semicolon = Some(piece);
            continue;
        }
        let is_between = breaks == 0
            && kept.last().is_some_and(|last| last.kind != Kind::OpenBrace)
            && !matches!(piece.kind, Kind::CloseBrace | Kind::Comment);
        kept.extend(semicolon.take().filter(|_| is_between));
        kept.push(Piece { breaks: std::mem::take(&mut breaks), ..piece });
    }
    kept
}

/// Braces are on one line with all that they hold, or else `{` ends a line and `}` begins one.
fn place_braces(pieces: &mut [Piece]) {
    let (mut open, mut last_break) = (Vec::new(), 0);
    for index in 1..pieces.len() {
        let (before, kind) = (pieces[index - 1].kind, pieces[index].kind);
        let most = match (before, kind) {
            (Kind::Comment, _) if kind.is_closer() => 1,
            (Kind::Comment, _) => 2,
            (_, Kind::OpenBrace) | (Kind::CloseBrace, Kind::Else) | (Kind::OpenBrace, Kind::CloseBrace) => 0,
            _ if before.is_opener() || kind.is_closer() => 1,
            _ => 2,
        };
        // One-line branches read best one above the other.
        let is_stacked = kind == Kind::Else && pieces[index - 1].breaks == 0;
        pieces[index].breaks = pieces[index].breaks.min(if is_stacked { 1 } else { most });
        if pieces[index].breaks > 0 {
            last_break = index;
        }
        if kind == Kind::OpenBrace {
            open.push(index);
        } else if kind == Kind::CloseBrace
            && let Some(opener) = open.pop().filter(|&opener| opener < last_break)
        {
            pieces[index].breaks = 1;
            if pieces[opener + 1].kind != Kind::Comment {
                pieces[opener + 1].breaks = 1;
            }
        }
    }
}

fn find_roles(pieces: &mut [Piece]) {
    use Kind::*;
    let code: Vec<_> = (0..pieces.len()).filter(|&index| pieces[index].kind != Comment).collect();
    let (mut open, mut before) = (Vec::new(), None::<Piece>);
    for (place, &index) in code.iter().enumerate() {
        let next = code.get(place + 1).map(|&next| pieces[next]).filter(|next| next.breaks == 0).map(|next| next.kind);
        let piece = &mut pieces[index];
        let is_bracketed = open.last().is_some_and(|&opener| opener != OpenBrace);
        let left = before.filter(|left| match (left.kind, piece.kind) {
            (OpenBrace | OpenRound | OpenSquare | Semicolon | Comma, _) | (CloseBrace, Else) | (_, OpenBrace) => false,
            (_, CloseBrace | CloseRound | CloseSquare) => false,
            (left, kind) => piece.breaks == 0 || is_bracketed || left.leads_on() || kind.follows_on(),
        });
        let follows_value = left.is_some_and(|left| left.ends_value);
        piece.goes_on = left.is_some();
        piece.is_sign = piece.kind == Minus && !follows_value;
        piece.ends_value = match piece.kind {
            Name | Number | Color | Text | True | False | Nothing | This | CloseRound | CloseSquare => true,
            // The rest of the words can be names too. These are the places where they aren't.
            To | Over | Using | Within => !follows_value,
            Goal if left.is_none() && open.is_empty() => false,
            Event if left.is_some_and(|left| left.kind == Network) && next.is_some_and(Kind::is_name) => false,
            kind => kind.is_name() && (left.is_some() || is_bracketed || !next.is_some_and(Kind::is_name)),
        };
        if piece.kind.is_opener() {
            open.push(piece.kind);
        } else if piece.kind.is_closer() {
            open.pop();
        }
        before = Some(*piece);
    }
}
