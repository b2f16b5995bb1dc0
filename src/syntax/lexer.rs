//! Cuts a file into words and symbols, and reports the mistakes that show without any grammar.

use logos::Logos;
use unicode_ident::{is_xid_continue, is_xid_start};

use super::token::{Kind, Token, narrow};
use super::{File, MAX_ERRORS, text};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub(super) fn lex(file: File, errors: &mut Vec<Diagnostic>) -> Lexed {
    // UTF-16 without a byte order mark decodes as UTF-8 that is full of zeros.
    if let Some(at) = file.text.find('\0') {
        errors.push(Diagnostic::error("bad-character_zero", file.span(at as u32, at as u32 + 1)));
        return Lexed::default();
    }
    let mut lexer = Lexer { file, at: 0, tokens: Vec::new(), comments: Vec::new(), errors };
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::Quote => text::read(&mut lexer, token),
            _ => lexer.accept(token),
        }
        if lexer.errors.len() > MAX_ERRORS {
            return Lexed { tokens: lexer.tokens, comments: lexer.comments, is_complete: false };
        }
    }
    Lexed { tokens: lexer.tokens, comments: lexer.comments, is_complete: true }
}

#[derive(Default)]
pub(super) struct Lexed {
    /// With one line break for each run of them.
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    pub is_complete: bool,
}

pub(super) struct Lexer<'a> {
    pub file: File<'a>,
    pub at: u32,
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    pub errors: &'a mut Vec<Diagnostic>,
}

impl<'a> Lexer<'a> {
    /// The next word or symbol outside a text.
    pub fn next(&mut self) -> Option<Token> {
        loop {
            let mut patterns = Kind::lexer(self.rest());
            let matched = patterns.next()?;
            let start = self.at + patterns.span().start as u32;
            let end = self.at + patterns.span().end as u32;
            let first = self.file.text[start as usize..].chars().next()?;
            self.at = if matched.is_ok() { end } else { start + first.len_utf8() as u32 };
            let mut kind = match matched {
                Ok(kind) => kind,
                Err(()) if is_space(first) => continue,
                Err(()) if is_xid_start(first) || first == '＿' => Kind::Name,
                Err(()) => Kind::Unknown,
            };
            if kind.is_word() && self.skip(is_xid_continue) {
                kind = Kind::Name;
            } else if kind == Kind::Unknown {
                self.skip(|next| next == first || matches!(next, '０'..='９' | '\u{FE0F}'));
            } else if kind == Kind::Number {
                let unit = self.rest().split(|next| !is_xid_continue(next)).next().unwrap_or_default();
                self.at += if matches!(unit, "s" | "ms" | "min") { unit.len() as u32 } else { 0 };
            }
            return Some(kind.at(start, self.at));
        }
    }

    /// Adds a token, or whatever it turns out to begin.
    pub fn accept(&mut self, token: Token) {
        let previous = self.tokens.last().map(|token| token.kind);
        match token.kind {
            Kind::LineBreak if matches!(previous, None | Some(Kind::LineBreak)) => {}
            Kind::Comment => self.comment(token),
            Kind::BlockComment => self.block_comment(token),
            Kind::OtherQuote => text::other_quotes(self, token),
            Kind::Color => self.color(token),
            Kind::Minus if self.rest().starts_with('-') => self.two_minuses(token),
            // What a Chinese keyboard gives for `//`.
            Kind::Lookalike if self.file.spelling(token) == "、、" => self.other_comment(token),
            Kind::Lookalike => self.lookalike(token),
            kind if kind.is_word() && self.previous() == Some(Kind::Dot) && self.stays_with_dot(token) => {
                self.tokens.push(Token { kind: Kind::Name, ..token });
            }
            _ => self.tokens.push(token),
        }
    }

    pub fn rest(&self) -> &'a str {
        &self.file.text[self.at as usize..]
    }

    fn skip(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let length = self.rest().len() - self.rest().trim_start_matches(wanted).len();
        self.at += length as u32;
        length > 0
    }

    /// The last token that isn't a line break.
    fn previous(&self) -> Option<Kind> {
        self.tokens.iter().rev().map(|token| token.kind).find(|kind| *kind != Kind::LineBreak)
    }

    fn is_at_line_start(&self) -> bool {
        self.tokens.last().is_none_or(|token| token.kind == Kind::LineBreak)
    }

    /// After a line that ends like a sentence, `var x` starts a new line: no member is followed by a plain name.
    fn stays_with_dot(&self, word: Token) -> bool {
        let next = Kind::lexer(self.rest()).next();
        word.kind == Kind::Name || !self.is_at_line_start() || next != Some(Ok(Kind::Name))
    }

    fn comment(&mut self, opener: Token) {
        let comment = self.file.rest_of_line(opener.start);
        self.at = opener.start + comment.len() as u32;
        self.comments.push(self.file.span(opener.start, opener.start + comment.trim_end().len() as u32));
    }

    fn other_comment(&mut self, opener: Token) {
        let span = self.file.of(opener);
        let error = Diagnostic::error("other-language_comment", span).arg("found", self.file.spelling(opener));
        self.errors.push(error.fix(span, "//"));
        self.comment(opener);
    }

    fn block_comment(&mut self, opener: Token) {
        let mut error = Diagnostic::error("other-language_block-comment", self.file.of(opener));
        let Some((inside, after)) = self.rest().split_once("*/") else {
            self.errors.push(error);
            return self.comment(opener);
        };
        self.at += inside.len() as u32 + 2;
        let span = self.file.span(opener.start, self.at);
        if after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| matches!(next, '\r' | '\n')) {
            let lines: Vec<_> = inside.trim().split_inclusive('\n').map(|line| line.trim_start_matches(' ')).collect();
            error = error.fix(span, format!("// {}", lines.join("// ")));
        }
        self.errors.push(error);
        self.comments.push(span);
    }

    /// A `#` begins a colour where a value can stand, and is someone's comment elsewhere.
    fn color(&mut self, token: Token) {
        let spelling = self.file.spelling(token);
        let digits = spelling.trim_start_matches(['#', '＃']);
        let is_valid = matches!(digits.len(), 3 | 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let wants_value =
            self.previous().is_some_and(|kind| kind.wants_more() || matches!(kind, Kind::To | Kind::GapStart));
        if is_valid && (wants_value || self.tokens.last().is_some_and(|token| token.kind.is_word())) {
            self.tokens.push(token);
        } else if wants_value && !digits.is_empty() {
            self.errors.push(Diagnostic::error("bad-color", self.file.of(token)).arg("found", spelling));
            self.tokens.push(Token { kind: Kind::Broken, ..token });
        } else {
            self.at = token.end - digits.len() as u32;
            self.skip(|next| next == '#');
            self.other_comment(Token { end: self.at, ..token });
        }
    }

    fn two_minuses(&mut self, first: Token) {
        let both = Kind::Decrement.at(first.start, first.end + 1);
        let next = Kind::lexer(&self.rest()[1..]).next();
        if self.is_at_line_start() && !self.previous().is_some_and(Kind::wants_more) && self.rest().starts_with("- ") {
            self.other_comment(both);
        } else if matches!(next, None | Some(Ok(Kind::LineBreak | Kind::Semicolon | Kind::CloseBrace | Kind::Comment)))
        {
            self.at = both.end;
            self.tokens.push(both);
        } else {
            self.tokens.push(first);
        }
    }

    fn lookalike(&mut self, token: Token) {
        let (span, found) = (self.file.of(token), self.file.spelling(token));
        // A spreadsheet joins texts with `&`.
        let follows_text = matches!(self.previous(), Some(Kind::Text | Kind::TextEnd));
        let is_joining = found == "&" && (follows_text || self.rest().trim_start_matches(' ').starts_with('"'));
        let ours = if is_joining { "+" } else { our_spelling(found) };
        let error = match found.chars().all(|character| narrow(character).is_ascii()) {
            true => Diagnostic::error("other-language_symbol", span),
            false => Diagnostic::error("bad-character_lookalike", span),
        };
        self.errors.push(error.arg("found", found).arg("ours", ours).fix(span, self.file.spaced(span, ours)));
        self.tokens.push(Token { kind: Kind::of(ours).unwrap_or(Kind::Unknown), ..token });
    }
}

fn our_spelling(lookalike: &str) -> &'static str {
    match lookalike {
        "===" => "==",
        "!==" | "<>" | "~=" | "≠" => "!=",
        "≤" | "《=" => "<=",
        "≥" | "》=" => ">=",
        "×" => "*",
        "÷" => "/",
        "–" | "—" | "−" => "-",
        "..." | "…" => "..",
        "、" => ",",
        "《" => "<",
        "》" => ">",
        "【" => "[",
        "】" => "]",
        _ if lookalike.starts_with(['&', '＆']) => "and",
        _ if lookalike.starts_with(['|', '｜']) => "or",
        _ => "->",
    }
}

/// Also the spaces with no width, which come along with pasted text.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
