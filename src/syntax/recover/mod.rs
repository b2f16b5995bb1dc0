//! Explains a file that the grammar refuses, and mends it so that the rest can be checked.
//!
//! First the shape of the file is put right: `words`, `indent`, `brackets`. Then each line is tried against the grammar
//! by itself. For one that doesn't fit, `habits` and `slips` propose repairs, and the grammar judges them; failing
//! that, `explain` says what was expected. A correct file never comes here, so none of this guessing can harm one.

mod brackets;
mod explain;
mod habits;
mod indent;
mod line;
mod repair;
mod slips;
mod words;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use self::brackets::mend as pair_brackets;
use self::line::Line;
pub(super) use self::line::Place;
use super::token::{Kind, Token};
use super::{File, MAX_ERRORS, breaks, within_depth};
use crate::diagnostic::Diagnostic;

/// Each repair that is tried reads the whole line again, so none is tried on a longer one than this.
const MAX_REPAIRED_TOKENS: usize = 2000;

/// Gives tokens that the grammar accepts, or nothing if the file is past mending.
pub(super) fn mend(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> Option<Vec<Token>> {
    let (tokens, taken) = words::mend(file, tokens, errors);
    let tokens = indent::mend(file, &tokens, errors);
    let tokens = brackets::mend(file, tokens, errors)?;
    within_depth(file, &tokens, errors)?;
    let tokens = breaks::filter(&tokens);

    let partners = brackets::partners(&tokens);
    let (insides, fitting) = Default::default();
    let mut mender = Mender { file, tokens: &tokens, partners, insides, fitting, taken, mended: Vec::new(), errors };
    mender.lines(0..tokens.len(), Place::Body);
    (mender.errors.len() <= MAX_ERRORS).then_some(mender.mended)
}

struct Mender<'a> {
    file: File<'a>,
    /// With all brackets paired.
    tokens: &'a [Token],
    partners: Vec<Option<usize>>,
    /// Which tokens each `Braces` stands for, by its start.
    insides: FxHashMap<u32, Range<usize>>,
    /// The forms of line that the grammar has accepted. Most lines share theirs with an earlier one.
    fitting: FxHashSet<(Place, Vec<Kind>)>,
    /// The reserved words that were declared as names. That is reported once, and not again at each use.
    taken: Vec<Kind>,
    mended: Vec<Token>,
    errors: &'a mut Vec<Diagnostic>,
}

impl Mender<'_> {
    fn lines(&mut self, range: Range<usize>, place: Place) {
        let tokens = self.fold(range);
        for line in line::split(&tokens) {
            for mended in self.line(line, place) {
                self.unfold(&mended, place);
                self.mended.push(Kind::Semicolon.at(mended[mended.len() - 1].end, mended[mended.len() - 1].end));
            }
        }
    }

    /// Makes one token of each pair of braces that holds lines, so that a mistake inside doesn't spoil its heading.
    fn fold(&mut self, range: Range<usize>) -> Vec<Token> {
        let mut folded: Vec<Token> = Vec::new();
        let (mut index, mut line_start) = (range.start, 0);
        while index < range.end {
            let token = self.tokens[index];
            let end = self.partners[index].filter(|_| token.kind == Kind::OpenBrace).unwrap_or(index);
            if end > index && line::holds_lines(&folded[line_start..]) {
                self.insides.insert(token.start, index + 1..end);
                folded.push(Kind::Braces.at(token.start, self.tokens[end].end));
            } else {
                folded.extend(&self.tokens[index..=end]);
            }
            if token.kind == Kind::Semicolon {
                line_start = folded.len();
            }
            index = end + 1;
        }
        folded
    }

    fn unfold(&mut self, line: &[Token], place: Place) {
        for token in line {
            if token.kind != Kind::Braces {
                self.mended.push(*token);
                continue;
            }
            let inside = self.insides[&token.start].clone();
            self.mended.push(self.tokens[inside.start - 1]);
            self.lines(inside.clone(), place.inside(line[0].kind));
            self.mended.push(self.tokens[inside.end]);
        }
    }

    /// The braces of an enum or record are part of its line, also if only a repair shows that it is one.
    fn with_open_list(&self, line: &[Token]) -> Vec<Token> {
        let mut tokens = Vec::new();
        for token in line {
            match self.insides.get(&token.start) {
                Some(inside) if token.kind == Kind::Braces && matches!(line[0].kind, Kind::Enum | Kind::Record) => {
                    tokens.extend(&self.tokens[inside.start - 1..=inside.end]);
                }
                _ => tokens.push(*token),
            }
        }
        tokens
    }

    /// The lines, each one readable, that a written line turns into.
    fn line(&mut self, written: &[Token], place: Place) -> Vec<Vec<Token>> {
        let (mut readable, mut pending) = (Vec::new(), vec![written.to_vec()]);
        let earlier_errors = self.errors.len();
        let mut repairs_left = MAX_ERRORS;
        while let Some(tokens) = pending.pop().filter(|_| self.errors.len() <= MAX_ERRORS) {
            let form = (place, tokens.iter().map(|token| token.kind).collect());
            let Some(stuck) = (!self.fitting.contains(&form)).then(|| place.fits(self.file, &tokens).err()).flatten()
            else {
                self.fitting.insert(form);
                readable.push(tokens);
                continue;
            };
            let line = Line { file: self.file, tokens: &tokens, place, stuck };
            let may_repair = repairs_left > 0 && tokens.len() <= MAX_REPAIRED_TOKENS;
            if let Some(repaired) = may_repair.then(|| self.repair(&line, earlier_errors)).flatten() {
                repairs_left -= 1;
                pending.extend(line::split(&repaired).into_iter().rev().map(|line| self.with_open_list(line)));
            } else {
                readable.push(self.give_up(&line));
            }
        }
        readable
    }

    fn repair(&mut self, line: &Line, earlier_errors: usize) -> Option<Vec<Token>> {
        if let Some(tokens) = line.with_names(&self.taken).or_else(|| line.with_last_break()) {
            return Some(tokens);
        }
        if line.fits_only_elsewhere() {
            return None;
        }
        let mut proposed = habits::ALL.iter().chain(slips::ALL).filter_map(|propose| propose(line));
        let (error, tokens) = proposed.find_map(|repair| repair.attempt(line))?;
        // The same slip all along a line, as in `(0 1 0)`, is one mistake.
        match self.errors[earlier_errors..].last_mut() {
            Some(last) if last.message == error.message && last.fix.is_empty() == error.fix.is_empty() => {
                last.fix.extend(error.fix);
            }
            _ => self.errors.push(error),
        }
        Some(tokens)
    }

    /// Reports a line, and keeps what it can of it.
    fn give_up(&mut self, line: &Line) -> Vec<Token> {
        if !line.was_patched() {
            self.errors.push(explain::error(line));
        }
        line.salvage().unwrap_or_else(|| {
            // Its blocks are lost with it, but may have mistakes of their own.
            if let Some(place) = line.evident_place() {
                let kept = self.mended.len();
                self.unfold(line.tokens, place);
                self.mended.truncate(kept);
            }
            let span = line.span(0..line.len());
            vec![Kind::Lost.at(span.start, span.end)]
        })
    }
}
