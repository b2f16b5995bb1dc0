//! What the grammar's rules call to make the nodes of the tree.

use ecow::EcoString;
use unicode_normalization::UnicodeNormalization;

use super::lexer::Lexed;
use super::token::{Kind, Token, narrow};
use super::tree::*;
use super::{File, MAX_DEPTH, text};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A 64-bit number has no more digits than this to show.
const MAX_DECIMALS: u8 = 17;

pub struct Builder<'a> {
    file: File<'a>,
    lexed: &'a Lexed,
    /// Where each finished expression that isn't yet part of another starts, and how deep it is.
    depths: Vec<(u32, usize)>,
    pub errors: Vec<Diagnostic>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(file: File<'a>, lexed: &'a Lexed) -> Self {
        Self { file, lexed, depths: Vec::new(), errors: Vec::new() }
    }

    /// An expression with others inside it. One that is too deep is dropped at once, so no deep tree ever exists.
    pub fn nested(&mut self, span: Span, kind: ExprKind) -> Expr {
        let mut depth = 1;
        while let Some((_, inner)) = self.depths.pop_if(|(start, _)| *start >= span.start) {
            depth = depth.max(inner + 1);
        }
        self.depths.push((span.start, depth));
        let is_reported = |error: &Diagnostic| error.code() == "too-deep";
        if depth == MAX_DEPTH + 1 && !self.errors.last().is_some_and(is_reported) {
            let first = self.file.text[span.range()].chars().next().map_or(0, char::len_utf8);
            let place = self.span(span.start, span.start + first as u32);
            self.errors.push(Diagnostic::error("too-deep_operators", place).arg("most", MAX_DEPTH));
        }
        Expr { span, kind: if depth > MAX_DEPTH { ExprKind::Error } else { kind } }
    }

    pub fn binary(&mut self, left: Expr, operator: BinaryOperator, right: Expr) -> Expr {
        self.nested(left.span.to(right.span), ExprKind::Binary { operator, left: left.into(), right: right.into() })
    }

    pub fn vector(&mut self, span: Span, first: Expr, mut components: Vec<Expr>) -> Expr {
        components.insert(0, first);
        match self.decimal_commas(&components) {
            Some(error) => {
                self.errors.push(error);
                Expr { span, kind: ExprKind::Error }
            }
            None => self.nested(span, ExprKind::Vector(components)),
        }
    }

    /// `(0, 1,5, 0)` has too many components, and its spaces show which comma was meant as a point.
    fn decimal_commas(&self, components: &[Expr]) -> Option<Diagnostic> {
        if components.len() <= 3 {
            return None;
        }
        let is_whole = |value: &Expr| self.file.text[value.span.range()].trim_start_matches('-').parse::<u64>().is_ok();
        let tight = |pair: &&[Expr]| pair[0].span.end + 1 == pair[1].span.start && pair.iter().all(is_whole);
        let pairs: Vec<_> = components.windows(2).filter(tight).collect();
        if !matches!(components.len() - pairs.len(), 2 | 3) {
            return None;
        }
        let place = pairs[0][0].span.to(pairs[0][1].span);
        let meant = self.file.text[place.range()].replace(',', ".");
        let error = Diagnostic::error("bad-number_comma", place).arg("meant", meant);
        Some(pairs.iter().fold(error, |error, pair| error.fix(self.span(pair[0].span.end, pair[1].span.start), ".")))
    }

    pub fn literal(&mut self, token: Token) -> Expr {
        let spelling = self.file.spelling(token);
        let kind = match token.kind {
            Kind::Number => match number(spelling) {
                Some(number) => ExprKind::Number(number),
                None => {
                    self.errors.push(Diagnostic::error("bad-number_large", self.of(token)));
                    ExprKind::Error
                }
            },
            Kind::Color => ExprKind::Color(color(spelling)),
            Kind::Text => match text::unquoted(spelling) {
                "" => ExprKind::Text(Vec::new()),
                letters => ExprKind::Text(vec![TextPart::Literal(text::unescape(letters))]),
            },
            Kind::True => ExprKind::Bool(true),
            Kind::False => ExprKind::Bool(false),
            Kind::Nothing => ExprKind::None,
            Kind::This => ExprKind::This,
            _ => ExprKind::Error,
        };
        Expr { span: self.of(token), kind }
    }

    pub fn letters(&self, token: Token) -> TextPart {
        TextPart::Literal(text::unescape(self.file.spelling(token)))
    }

    pub fn gap(&mut self, value: Expr, decimals: Option<Token>) -> TextPart {
        let decimals = decimals.and_then(|token| {
            let count = self.file.spelling(token).parse().ok().filter(|count| *count <= MAX_DECIMALS);
            if count.is_none() {
                self.errors.push(Diagnostic::error("bad-text_decimals", self.of(token)));
            }
            count
        });
        TextPart::Value { value, decimals }
    }

    pub fn quoted(&self, token: Token) -> Quoted {
        Quoted { span: self.of(token), text: text::unescape(text::unquoted(self.file.spelling(token))) }
    }

    pub fn name(&self, token: Token) -> Name {
        Name { span: self.of(token), text: normal_name(self.file.spelling(token)) }
    }

    pub fn names_in(&self, lost: Token) -> Vec<Name> {
        let tokens = &self.lexed.tokens[self.lexed.tokens.partition_point(|token| token.start < lost.start)..];
        let inside = tokens.iter().take_while(|token| token.start < lost.end);
        inside.filter(|token| token.kind.is_name()).map(|token| self.name(*token)).collect()
    }

    pub fn own_path(&self, this: Token, mut path: Path) -> Path {
        path.names.insert(0, self.name(this));
        path.span.start = this.start;
        path
    }

    pub fn target(&self, path: Path) -> Target {
        match &path.names[..] {
            [name] if name.text == "back" => Target::Back,
            _ => Target::State(path),
        }
    }

    pub fn every(&self, period: Expr) -> Trigger {
        match &period.kind {
            ExprKind::Name(name) if name.text == "tick" && name.span == period.span => Trigger::Tick,
            _ => Trigger::Every(period),
        }
    }

    pub fn input(&self, lines: Vec<Result<InputAction, Vec<Name>>>) -> Input {
        let mut input = Input { actions: Vec::new(), lost: Vec::new() };
        for line in lines {
            match line {
                Ok(action) => input.actions.push(action),
                Err(names) => input.lost.extend(names),
            }
        }
        input
    }

    /// Warns of lines that are indented under a state or object with no braces, and so only seem to be inside it.
    pub fn declarations(&mut self, declarations: Vec<Declaration>) -> Vec<Declaration> {
        for [first, next] in declarations.array_windows() {
            let (DeclarationKind::State { body, .. } | DeclarationKind::Object { body, .. }) = &first.kind else {
                continue;
            };
            let starts_line =
                |start| self.file.slice(0, start).trim_end_matches(self.file.margin(start)).ends_with(['\r', '\n']);
            if body.span.range().is_empty()
                && (first.span.start == 0 || starts_line(first.span.start))
                && starts_line(next.span.start)
                && self.file.indent(next.span.start) > self.file.indent(first.span.start) + 1
            {
                self.errors.push(Diagnostic::warning("misleading-indent", first.span).related(next.span, "outside"));
            }
        }
        declarations
    }

    pub fn no_body(&self, heading: Span) -> Body {
        Body { span: self.span(heading.end, heading.end), declarations: Vec::new() }
    }

    /// The `///` lines among the comments that stand right before a place.
    pub fn docs(&self, mut start: u32) -> EcoString {
        let comments = &self.lexed.comments;
        let mut lines = Vec::new();
        for comment in comments[..comments.partition_point(|comment| comment.end <= start)].iter().rev() {
            if !self.file.slice(comment.end, start).trim_end().is_empty() {
                break;
            }
            start = comment.start;
            let spelling = &self.file.text[comment.range()];
            let words = spelling.trim_start_matches(['/', '／']);
            if spelling[..spelling.len() - words.len()].chars().count() == 3 {
                lines.push(words.strip_prefix(' ').unwrap_or(words));
            }
        }
        lines.reverse();
        lines.join("\n").into()
    }

    pub fn span(&self, start: u32, end: u32) -> Span {
        self.file.span(start, end)
    }

    pub fn of(&self, token: Token) -> Span {
        self.file.of(token)
    }

    pub fn between(&self, first: Token, last: Token) -> Span {
        self.span(first.start, last.end)
    }
}

/// In NFC. A name that was mended from several words has `_` between them.
pub(super) fn normal_name(spelling: &str) -> EcoString {
    if spelling.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return spelling.into();
    }
    let words: Vec<_> = spelling.split([' ', '\t', '-']).filter(|word| !word.is_empty()).collect();
    words.join("_").nfc().map(|letter| if letter == '＿' { '_' } else { letter }).collect()
}

fn number(spelling: &str) -> Option<f64> {
    let digits = spelling.trim_end_matches(char::is_alphabetic);
    let value: f64 = digits.parse().or_else(|_| digits.chars().map(narrow).collect::<String>().parse()).ok()?;
    let value = match &spelling[digits.len()..] {
        "ms" => value / 1000.0,
        "min" => value * 60.0,
        _ => value,
    };
    value.is_finite().then_some(value)
}

pub(super) fn color(spelling: &str) -> [u8; 4] {
    let digits: Vec<_> = spelling.chars().filter_map(|digit| digit.to_digit(16)).collect();
    let mut channels = [u8::MAX; 4];
    for (channel, digits) in channels.iter_mut().zip(digits.chunks(if digits.len() == 3 { 1 } else { 2 })) {
        *channel = (digits[0] * 16 + digits[digits.len() - 1]) as u8;
    }
    channels
}
