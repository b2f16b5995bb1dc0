//! The lexer's other mode: inside quotes, where `{…}` leaves a gap for a value that may hold quotes of its own.

use ecow::EcoString;
use logos::Logos;

use super::MAX_DEPTH;
use super::lexer::Lexer;
use super::token::{Kind, Token};
use crate::diagnostic::Diagnostic;

#[derive(Logos, Clone, Copy, PartialEq)]
enum Piece {
    #[regex(r#"[^"＂\\{\r\n]+|\\[nt"\\{}]"#)]
    Letters,
    #[token("\\")]
    Backslash,
    #[token("{")]
    Gap,
    #[token("\"")]
    Quote,
    #[token("＂")]
    WideQuote,
}

/// Why a text couldn't be read.
enum Trouble {
    /// The line ended, inside the gap that starts here if there is one.
    Unclosed(Option<u32>),
    Backslash(u32),
    TooDeep,
}

/// Reads the text that a quote begins. A text with a mistake in it becomes one broken value.
pub(super) fn read(lexer: &mut Lexer, quote: Token) {
    let before = (lexer.tokens.len(), lexer.errors.len(), lexer.comments.len());
    let Err(trouble) = pieces(lexer, quote, 0) else { return };
    lexer.tokens.truncate(before.0);
    lexer.errors.truncate(before.1);
    lexer.comments.truncate(before.2);

    let file = lexer.file;
    let line = file.rest_of_line(quote.end);
    let closed = closing_quote(line).map(|at| quote.end + at as u32 + 1);
    let (error, end) = match (trouble, closed) {
        (Trouble::TooDeep, _) => {
            let error = Diagnostic::error("too-deep_brackets", file.of(quote)).arg("most", MAX_DEPTH);
            (error, quote.end + (line.rfind('"').map_or(line.len(), |at| at + 1)) as u32)
        }
        (Trouble::Backslash(at), Some(end)) => (Diagnostic::error("bad-text_backslash", file.span(at, at + 1)), end),
        (Trouble::Unclosed(Some(at)), Some(end)) => (Diagnostic::error("unclosed_gap", file.span(at, at + 1)), end),
        _ => unclosed(lexer, quote, line),
    };
    lexer.errors.push(error);
    lexer.tokens.push(Kind::Broken.at(quote.start, end));
    lexer.at = end;
}

fn pieces(lexer: &mut Lexer, quote: Token, depth: usize) -> Result<(), Trouble> {
    if depth > MAX_DEPTH {
        return Err(Trouble::TooDeep);
    }
    let first = lexer.tokens.len();
    lexer.tokens.push(Token { kind: Kind::TextStart, ..quote });
    let mut letters_start = lexer.at;
    loop {
        let mut patterns = Piece::lexer(lexer.rest());
        let Some(Ok(piece)) = patterns.next() else { return Err(Trouble::Unclosed(None)) };
        let start = lexer.at;
        lexer.at += patterns.span().end as u32;
        match piece {
            Piece::Letters => continue,
            Piece::WideQuote if lexer.file.spelling(quote) == "\"" => continue,
            Piece::Backslash => return Err(Trouble::Backslash(start)),
            Piece::Quote | Piece::WideQuote if lexer.tokens.len() == first + 1 => {
                lexer.tokens[first] = Kind::Text.at(quote.start, lexer.at);
                return Ok(());
            }
            _ if letters_start < start => lexer.tokens.push(Kind::Letters.at(letters_start, start)),
            _ => {}
        }
        if piece != Piece::Gap {
            lexer.tokens.push(Kind::TextEnd.at(start, lexer.at));
            return Ok(());
        }
        lexer.tokens.push(Kind::GapStart.at(start, lexer.at));
        gap(lexer, depth).map_err(|trouble| match trouble {
            Trouble::Unclosed(_) => Trouble::Unclosed(Some(start)),
            other => other,
        })?;
        letters_start = lexer.at;
    }
}

fn gap(lexer: &mut Lexer, depth: usize) -> Result<(), Trouble> {
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::CloseBrace => {
                lexer.tokens.push(Token { kind: Kind::GapEnd, ..token });
                return Ok(());
            }
            Kind::LineBreak | Kind::OpenBrace | Kind::BlockComment | Kind::Semicolon => break,
            Kind::Quote => pieces(lexer, token, depth + 1)?,
            _ => lexer.accept(token),
        }
    }
    Err(Trouble::Unclosed(None))
}

/// How a scene writes this text, so that it stays as it is.
pub fn quoted(text: &str) -> String {
    let written = |letter| match letter {
        '"' | '\\' | '{' | '}' => format!("\\{letter}"),
        '\n' | '\r' => "\\n".into(),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(written).collect::<String>())
}

/// The first quote that has no backslash before it.
fn closing_quote(line: &str) -> Option<usize> {
    let mut is_escaped = false;
    line.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// The error for a text with no closing quote on its line, and where the text probably ends.
fn unclosed(lexer: &Lexer, quote: Token, line: &str) -> (Diagnostic, u32) {
    let file = lexer.file;
    if let Some((at, curly)) = line.rmatch_indices(['”', '“', '＂']).next() {
        let span = file.span(quote.end + at as u32, quote.end + (at + curly.len()) as u32);
        return (Diagnostic::error("bad-character_quotes", span).fix(span, "\""), span.end);
    }
    let meant = probable_text(line);
    let end = quote.end + meant.len() as u32;
    let line_end = quote.end + line.len() as u32;
    let next_start = (file.text.len() - file.text[line_end as usize..].trim_start().len()) as u32;
    let next_line = file.rest_of_line(next_start);
    if meant == line.trim_end()
        && next_line.matches('"').count() == 1
        && let Some(at) = closing_quote(next_line)
        && next_line[at + 1..].trim_start().chars().next().is_none_or(|next| matches!(next, ')' | ',' | ']' | '}'))
    {
        return (Diagnostic::error("unclosed_lines", file.span(quote.start, end)), next_start + at as u32 + 1);
    }
    let error = Diagnostic::error("unclosed_text", file.span(quote.start, end));
    let is_plain = !meant.is_empty() && !meant.contains([',', '\\']);
    (if is_plain { error.fix(file.span(end, end), "\"") } else { error }, end)
}

/// Stops at the first bracket or comment that seems to belong to the code around the text.
fn probable_text(line: &str) -> &str {
    let mut depth = 0;
    let closer = line.find(|character| {
        depth += i32::from(matches!(character, '(' | '[' | '{' | '（'));
        depth -= i32::from(matches!(character, ')' | ']' | '}' | '）'));
        depth < 0
    });
    let text = &line[..closer.unwrap_or(line.len())];
    let text = text.split(" //").next().unwrap_or(text);
    let text = if depth > 0 { text.rsplit_once('{').map_or(text, |(before, _)| before) } else { text };
    text.trim_end()
}

/// Reads a text in single or curly quotes as if they were straight ones.
pub(super) fn other_quotes(lexer: &mut Lexer, opener: Token) {
    let file = lexer.file;
    let closers: &[char] = match file.spelling(opener) {
        "'" | "＇" | "‘" | "’" => &['\'', '＇', '’', '‘'],
        "`" => &['`'],
        _ => &['”', '“', '」', '』', '»', '"'],
    };
    let line = file.rest_of_line(opener.end);
    // In 'it's', the middle one is an apostrophe.
    let is_apostrophe = |at: usize| line[at..].chars().nth(1).is_some_and(char::is_alphabetic);
    let closer = line.match_indices(closers).find(|(at, _)| !is_apostrophe(*at));
    let inside = closer.map_or_else(|| probable_text(line), |(at, _)| &line[..at]);
    lexer.at = opener.end + (inside.len() + closer.map_or(0, |(_, closer)| closer.len())) as u32;

    let span = file.span(opener.start, lexer.at);
    let error = match file.spelling(opener).is_ascii() {
        true => Diagnostic::error("other-language_quotes", span),
        false => Diagnostic::error("bad-character_quotes", span),
    };
    let is_sure = closer.is_some() && !inside.contains(['"', '\\']);
    lexer.errors.push(if is_sure { error.fix(span, format!("\"{inside}\"")) } else { error });
    lexer.tokens.push(if is_sure { Kind::Text } else { Kind::Broken }.at(span.start, span.end));
}

/// What stands between a text's quotes, whichever they are.
pub(super) fn unquoted(text: &str) -> &str {
    let mut characters = text.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

pub(super) fn unescape(letters: &str) -> EcoString {
    let mut text = EcoString::new();
    let mut rest = letters;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let mut characters = escaped.chars();
        text.push_str(plain);
        text.push(match characters.next() {
            Some('n') => '\n',
            Some('t') => '\t',
            other => other.unwrap_or('\\'),
        });
        rest = characters.as_str();
    }
    text.push_str(rest);
    text
}
