//! A proposed change to a line, and the test of whether it helps.

use std::ops::Range;

use logos::Logos;

use super::line::Line;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::syntax::token::{Kind, Token};

pub(super) type Propose = fn(&Line) -> Option<Repair>;

pub(super) struct Repair {
    message: Message,
    /// The tokens that the error points at.
    place: Range<usize>,
    /// Tokens and the code to put in their place, in order.
    edits: Vec<(Range<usize>, String)>,
    stand_in: Option<Vec<Kind>>,
    is_guess: bool,
    is_offered: bool,
}

impl Repair {
    pub fn replace(message: Message, tokens: Range<usize>, code: impl Into<String>) -> Self {
        let (place, edits) = (tokens.clone(), vec![(tokens, code.into())]);
        Self { message, place, edits, stand_in: None, is_guess: false, is_offered: true }
    }

    pub fn swap(message: Message, token: usize, code: impl Into<String>) -> Self {
        Self::replace(message, token..token + 1, code)
    }

    /// Puts code in before a token.
    pub fn insert(message: Message, token: usize, code: &str) -> Self {
        Self::replace(message, token..token, code).pointing_at(token.saturating_sub(1)..token.max(1))
    }

    /// Puts code on either side of some tokens.
    pub fn wrap(message: Message, tokens: Range<usize>, before: &str, after: &str) -> Self {
        Self::insert(message, tokens.start, before).and(tokens.end..tokens.end, after).pointing_at(tokens)
    }

    pub fn and(mut self, tokens: Range<usize>, code: &str) -> Self {
        self.edits.push((tokens, code.into()));
        self
    }

    pub fn pointing_at(self, place: Range<usize>) -> Self {
        Self { place, ..self }
    }

    /// What the grammar gets for the first edit. Needed where its code has names or values, which aren't in the file.
    pub fn read_as(self, kinds: &[Kind]) -> Self {
        Self { stand_in: Some(kinds.to_vec()), ..self }
    }

    /// To be believed only if it makes the whole line right.
    pub fn guess(self) -> Self {
        Self { is_guess: true, ..self }
    }

    /// Whether it is surely what was meant, and so can be offered as a fix.
    pub fn offered(self, is_offered: bool) -> Self {
        Self { is_offered, ..self }
    }

    /// The error and the mended line, if the grammar gets further with it.
    pub fn attempt(self, line: &Line) -> Option<(Diagnostic, Vec<Token>)> {
        let (mut tokens, mut copied) = (Vec::new(), 0);
        for (index, (range, code)) in self.edits.iter().enumerate() {
            line.tokens.get(range.clone())?;
            tokens.extend(line.tokens.get(copied..range.start)?);
            let mut span = line.span(range.clone());
            let stand_in = self.stand_in.clone().filter(|_| index == 0);
            for kind in stand_in.unwrap_or_else(|| Kind::lexer(code).flatten().collect()) {
                tokens.push(kind.at(span.start, span.end));
                span.start = span.end;
            }
            copied = range.end;
        }
        // A changed symbol must also suit what follows it.
        let edited = tokens.len() + usize::from(self.stand_in.is_none());
        tokens.extend(&line.tokens[copied..]);

        let helps = match line.place.fits(line.file, &tokens) {
            Ok(()) => true,
            Err(stuck) => !self.is_guess && stuck.at >= edited && tokens.len() - stuck.at < line.len() - line.stuck.at,
        };
        helps.then(|| (self.error(line), tokens))
    }

    fn error(self, line: &Line) -> Diagnostic {
        let file = line.file;
        let place = line.span(self.place.start..self.place.end.min(line.len()));
        let error = Diagnostic::new(Severity::Error, self.message, Some(place));
        let edits = self.edits.into_iter().filter(|_| self.is_offered);
        edits.fold(error, |error, (range, code)| {
            let mut span = line.span(range.clone());
            if range.is_empty() && code.ends_with(['(', '"']) && range.start < line.len() {
                // An opening bracket takes the place of the space before what it encloses.
                span.end = line.tokens[range.start].start;
            } else if code.is_empty() || code.starts_with([' ', ':']) {
                span.start -= file.margin(span.start).len() as u32;
            }
            error.fix(span, file.spaced(span, &code))
        })
    }
}
