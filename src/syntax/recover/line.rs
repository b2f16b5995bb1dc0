//! One declaration or statement that the grammar refuses, and the questions that are asked about it.

use std::ops::Range;

use crate::source::Span;
use crate::syntax::File;
use crate::syntax::grammar::{self, Stuck};
use crate::syntax::token::Kind::{self, *};
use crate::syntax::token::Token;

pub(super) struct Line<'a> {
    pub file: File<'a>,
    /// Never empty.
    pub tokens: &'a [Token],
    pub place: Place,
    pub stuck: Stuck,
}

/// What a line stands in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::syntax) enum Place {
    Body,
    Block,
    Inputs,
}

impl Place {
    pub fn fits(self, file: File, tokens: &[Token]) -> Result<(), Stuck> {
        let goal = match self {
            Self::Body => ReadDeclarations,
            Self::Block => ReadStatements,
            Self::Inputs => ReadInputs,
        };
        grammar::fits(file, goal, tokens)
    }

    /// The place inside the braces of a line that starts with `head`.
    pub fn inside(self, head: Kind) -> Self {
        match (self, head) {
            (Self::Body, Object | State | Final | Machine | Sort | Behavior | For) => Self::Body,
            (Self::Body, Input) => Self::Inputs,
            _ => Self::Block,
        }
    }

    fn other(self) -> Self {
        if self == Self::Body { Self::Block } else { Self::Body }
    }
}

impl<'a> Line<'a> {
    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// `;` beyond the end.
    pub fn kind(&self, index: usize) -> Kind {
        self.tokens.get(index).map_or(Semicolon, |token| token.kind)
    }

    pub fn head(&self) -> Kind {
        self.kind(0)
    }

    /// The token that doesn't fit.
    pub fn found(&self) -> Kind {
        self.kind(self.stuck.at)
    }

    /// The token so many places before the one that doesn't fit.
    pub fn back(&self, places: usize) -> Kind {
        self.kind(self.stuck.at.wrapping_sub(places))
    }

    pub fn spelling(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| self.file.spelling(*token))
    }

    /// For an empty range, the point right after the token before it.
    pub fn span(&self, range: Range<usize>) -> Span {
        let end = range.end.checked_sub(1).map_or(self.tokens[0].start, |last| self.tokens[last].end);
        self.file.span(if range.is_empty() { end } else { self.tokens[range.start].start }, end)
    }

    pub fn text(&self, range: Range<usize>) -> &'a str {
        &self.file.text[self.span(range).range()]
    }

    /// Whether a token touches the one before it.
    pub fn is_tight(&self, index: usize) -> bool {
        (1..self.len()).contains(&index) && self.tokens[index - 1].end == self.tokens[index].start
    }

    /// The first such token outside all brackets.
    pub fn find(&self, wanted: fn(Kind) -> bool) -> Option<usize> {
        outermost(self.tokens).find(|index| wanted(self.kind(*index)))
    }

    /// The innermost bracket that is open where the line gets stuck.
    pub fn open_bracket(&self) -> Option<usize> {
        let mut depth = 0;
        self.tokens[..self.stuck.at].iter().rposition(|token| {
            depth += i32::from(token.kind.is_opener()) - i32::from(token.kind.is_closer());
            depth > 0
        })
    }

    /// How many tokens at the start are names joined by dots.
    pub fn path_length(&self) -> usize {
        if !self.head().is_name() && self.head() != This {
            return 0;
        }
        1 + 2 * self.tokens[1..].chunks_exact(2).take_while(|pair| pair[0].kind == Dot && pair[1].kind == Name).count()
    }

    pub fn is_value(&self, range: Range<usize>) -> bool {
        grammar::fits(self.file, ReadValue, &self.tokens[range]).is_ok()
    }

    /// Whether something in it is a guess already, so that another error would only follow from the first.
    pub fn was_patched(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == Broken || token.start == token.end)
    }

    /// A statement among declarations or the reverse, of a sort that no small repair would make right.
    pub fn fits_only_elsewhere(&self) -> bool {
        let after_path = self.kind(self.path_length());
        let may_be_repaired = matches!(after_path, Assign | Colon | Braces | OpenRound) || self.place == Place::Inputs;
        !(self.path_length() > 0 && may_be_repaired) && self.place.other().fits(self.file, self.tokens).is_ok()
    }

    /// Whether it makes clearly more sense as a statement than as the declaration that it should be, or the reverse.
    pub fn is_misplaced(&self) -> bool {
        let further = |other: Stuck| self.stuck.at <= 1 && other.at > self.stuck.at + usize::from(self.head() == Name);
        let is_handler = self.place == Place::Body && self.head() == On && self.kind(1) == OpenRound;
        self.place != Place::Inputs
            && !is_handler
            && self.place.other().fits(self.file, self.tokens).err().is_none_or(further)
    }

    /// The place by whose rules its braces can be read, if its first word leaves no doubt.
    pub fn evident_place(&self) -> Option<Place> {
        match self.place {
            Place::Block if self.is_misplaced() => Some(Place::Body),
            _ => (self.head() != Name && self.stuck.at > 0 && !self.is_misplaced()).then_some(self.place),
        }
    }

    /// The line with the reserved word that stops it read as a name, if the file declares one so.
    pub fn with_names(&self, taken: &[Kind]) -> Option<Vec<Token>> {
        (self.stuck.at.saturating_sub(2)..=self.stuck.at).rev().find_map(|index| {
            taken.contains(&self.kind(index)).then_some(())?;
            let mut tokens = self.tokens.to_vec();
            tokens[index].kind = Name;
            self.place.fits(self.file, &tokens).err().is_none_or(|stuck| stuck.at > self.stuck.at).then_some(tokens)
        })
    }

    /// An unfinished line swallows the next. This parts them again, if the second makes more sense alone.
    pub fn with_last_break(&self) -> Option<Vec<Token>> {
        let follows_break = |index: &usize| {
            let before = self.tokens[index - 1];
            before.kind.wants_more() && self.file.has_break(before.end, self.tokens[*index].start)
        };
        let mut breaks = outermost(self.tokens).skip(1).filter(follows_break).peekable();
        let before = std::iter::from_fn(|| breaks.next_if(|index| *index <= self.stuck.at)).last();
        // A line that ends in `>` may hold a vector in pointed brackets.
        let at = before.or_else(|| breaks.next().filter(|index| self.kind(index - 1) == Greater))?;
        let alone = self.place.fits(self.file, &self.tokens[at..]);
        let is_better = alone.err().is_none_or(|stuck| stuck.at > 0 && at + stuck.at > self.stuck.at);
        let end = self.tokens[at - 1].end;
        let parted = [&self.tokens[..at], &[Semicolon.at(end, end)], &self.tokens[at..]];
        is_better.then(|| parted.concat())
    }

    /// The line with its faulty part left out or marked as broken, if that loses nothing that others rely on.
    pub fn salvage(&self) -> Option<Vec<Token>> {
        let block = self.find(|kind| matches!(kind, Braces | Arrow));
        let after = |wanted: fn(Kind) -> bool| self.find(wanted).map(|at| at + 1).filter(|at| *at <= self.stuck.at);
        let (kept, stand_in, rest): (_, &[Kind], _) = match self.head() {
            Var | Let | Stored => match after(Kind::is_assignment) {
                Some(at) => (at, &[Broken], self.len()),
                None => (2 + usize::from(self.head() == Stored), &[Assign, Broken], self.len()),
            },
            If | While | Repeat | When | After | Every => (1, &[Broken], block?),
            For => (after(|kind| kind == In)?, &[Broken], block?),
            State | Machine => (2, &[], block?),
            Return => (1, &[Broken], self.len()),
            _ if block.is_some() => return None,
            _ => (after(|kind| kind.is_assignment() || kind == Colon)?, &[Broken], self.len()),
        };
        let span = (kept <= rest).then(|| self.span(kept..rest))?;
        let stand_in: Vec<_> = stand_in.iter().map(|kind| kind.at(span.start, span.end)).collect();
        let tokens = [&self.tokens[..kept], &stand_in, &self.tokens[rest..]].concat();
        self.place.fits(self.file, &tokens).is_ok().then_some(tokens)
    }
}

/// Cuts at each `;` outside brackets.
pub(super) fn split(tokens: &[Token]) -> Vec<&[Token]> {
    let ends = outermost(tokens).filter(|index| tokens[*index].kind == Semicolon).chain([tokens.len()]);
    let mut start = 0;
    let lines = ends.map(|end| &tokens[std::mem::replace(&mut start, end + 1)..end]);
    lines.filter(|line| !line.is_empty()).collect()
}

/// Whether braces after this much of a line hold lines, rather than a list or a value written with the wrong brackets.
pub(super) fn holds_lines(heading: &[Token]) -> bool {
    let (Some(first), Some(last)) = (heading.first(), heading.last()) else { return true };
    let is_list = matches!(first.kind, Enum | Record);
    let is_setting = last.kind == Colon && first.kind == Name && heading.len() == 2;
    !is_list && !is_setting && !matches!(last.kind, Assign | Comma | OpenRound | OpenSquare)
}

/// The places of the tokens that are inside no brackets.
fn outermost(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..tokens.len()).filter(move |index| {
        let before = depth;
        depth += i32::from(tokens[*index].kind.is_opener()) - i32::from(tokens[*index].kind.is_closer());
        before == 0
    })
}
