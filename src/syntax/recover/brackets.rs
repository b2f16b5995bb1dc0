//! Pairs up brackets, going by indentation to find the one that lacks a partner.

use super::indent;
use crate::diagnostic::Diagnostic;
use crate::syntax::token::Kind::{self, *};
use crate::syntax::token::Token;
use crate::syntax::{File, MAX_ERRORS};

/// Gives nothing if there are too many mistakes.
pub(in crate::syntax) fn mend(file: File, mut tokens: Vec<Token>, errors: &mut Vec<Diagnostic>) -> Option<Vec<Token>> {
    mismatches(file, &mut tokens, errors);
    let tokens = braces(file, &tokens, errors)?;
    others(file, &tokens, errors)
}

/// For each `{`, the `}` that plain counting pairs it with.
pub(super) fn partners(tokens: &[Token]) -> Vec<Option<usize>> {
    let (mut partners, mut open) = (vec![None; tokens.len()], Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == OpenBrace {
            open.push(index);
        } else if let Some(opener) = open.pop_if(|_| token.kind == CloseBrace) {
            partners[opener] = Some(index);
        }
    }
    partners
}

/// `(1, 2]`: the wrong closer, as shown by nothing else being open for it, or by the numbers of each sort.
fn mismatches(file: File, tokens: &mut [Token], errors: &mut Vec<Diagnostic>) {
    let mut surpluses = [OpenBrace, OpenRound, OpenSquare].map(|opener| surplus(tokens, opener));
    let sort = |kind| [CloseBrace, CloseRound, CloseSquare].iter().position(|closer| *closer == kind);
    let mut open: Vec<Token> = Vec::new();
    for token in tokens {
        if token.kind.is_opener() {
            open.push(*token);
        } else if token.kind == LineBreak {
            // Braces that span lines are left for `braces` to judge.
            while open.pop_if(|opener| opener.kind == OpenBrace).is_some() {}
        } else if let Some(opener) = open.pop_if(|_| token.kind.is_closer()) {
            let is_alone = open.last().is_none_or(|outer| closer(outer.kind).0 != token.kind);
            let (closer, spelling) = closer(opener.kind);
            if let (Some(meant), Some(found)) = (sort(closer), sort(token.kind))
                && meant != found
                && ((surpluses[meant] > 0 && surpluses[found] < 0) || (meant > 0 && found > 0 && is_alone))
            {
                (surpluses[meant], surpluses[found]) = (surpluses[meant] - 1, surpluses[found] + 1);
                let error = Diagnostic::error("unmatched_mismatch", file.of(*token)).related(file.of(opener), "opener");
                let error = error.arg("found", file.spelling(*token)).arg("opener", file.spelling(opener));
                errors.push(error.arg("closer", spelling).fix(file.of(*token), spelling));
                token.kind = closer;
            }
        }
    }
}

fn braces(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> Option<Vec<Token>> {
    let (partners, heads) = (partners(tokens), heads(tokens));
    let indents: Vec<_> =
        heads.chunk_by(|a, b| a == b).flat_map(|row| vec![file.indent(tokens[row[0]].start); row.len()]).collect();
    let mut surplus = surplus(tokens, OpenBrace);
    let (mut mended, mut open) = (Vec::with_capacity(tokens.len()), Vec::<usize>::new());
    let close = |mended: &mut Vec<Token>, opener: usize| {
        let mut error = unclosed(file, tokens[opener]);
        error.fix.push(indent::close(file, mended, tokens[heads[opener]]));
        error
    };
    for (index, &token) in tokens.iter().enumerate() {
        // A block has ended without its `}` where a line stands as far left as its heading.
        let has_ended = |opener: &mut usize| {
            let is_suspect = partners[*opener].is_none_or(|partner| indents[partner] != indents[*opener]);
            let is_flat = tokens[*opener + 1].kind == LineBreak && indents.get(*opener + 2) == Some(&indents[*opener]);
            let is_outside = indents[index] < indents[*opener] + usize::from(token.kind != CloseBrace);
            is_suspect && !is_flat && is_outside
        };
        while let Some(opener) = open.pop_if(|opener| surplus > 0 && heads[index] == index && has_ended(opener)) {
            surplus -= 1;
            errors.push(close(&mut mended, opener));
        }
        // A `}` is one too many if the next line still seems to be inside the block that it would close.
        let is_early = |opener: &usize| {
            let next = (index + 1..tokens.len()).take(8).find(|next| heads[*next] == *next);
            let is_inside =
                |next: usize| indents[next] + usize::from(tokens[next].kind == CloseBrace) > indents[*opener];
            let is_level = heads[index] == index && indents[index] == indents[*opener];
            surplus < 0 && !is_level && heads[*opener] != heads[index] && next.is_some_and(is_inside)
        };
        if token.kind == CloseBrace && open.last().is_none_or(is_early) {
            surplus += 1;
            errors.push(stray(file, token));
        } else {
            open.pop_if(|_| token.kind == CloseBrace);
            open.extend((token.kind == OpenBrace).then_some(index));
            mended.push(token);
        }
        (errors.len() <= MAX_ERRORS).then_some(())?;
    }
    errors.extend(open.into_iter().rev().take(MAX_ERRORS + 1).map(|opener| close(&mut mended, opener)));
    (errors.len() <= MAX_ERRORS).then_some(mended)
}

/// Round and square brackets, which pair up inside the braces or the gap that holds them.
fn others(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> Option<Vec<Token>> {
    let mut is_paired = vec![false; tokens.len()];
    let (mut open, mut strays) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        if token.kind.is_opener() {
            open.push(index);
        } else if token.kind.is_closer() {
            let is_partner = |opener: usize| closer(tokens[opener].kind).0 == token.kind;
            let is_wall = |opener: usize| matches!(tokens[opener].kind, OpenBrace | GapStart);
            let nearest = open.iter().rposition(|opener| is_partner(*opener) || is_wall(*opener));
            match nearest.filter(|depth| is_partner(open[*depth])) {
                Some(depth) => {
                    (is_paired[open[depth]], is_paired[index]) = (true, true);
                    open.truncate(depth);
                }
                None if strays > MAX_ERRORS => break,
                None => strays += 1,
            }
        }
    }
    if strays > MAX_ERRORS {
        let strays = tokens.iter().zip(is_paired).filter(|(token, is_paired)| token.kind.is_closer() && !is_paired);
        errors.extend(strays.take(MAX_ERRORS + 1).map(|(token, _)| stray(file, *token)));
        return None;
    }

    let heads = heads(tokens);
    let mut mended: Vec<Token> = Vec::with_capacity(tokens.len());
    open.clear();
    for index in 0..=tokens.len() {
        let ends = |opener: usize, last: Token| match tokens.get(index..=index + 1).unwrap_or(&tokens[index..]) {
            [token, next] if token.kind == LineBreak => {
                !last.kind.wants_more() && file.indent(next.start) <= file.indent(tokens[heads[opener]].start)
            }
            [token, ..] if token.kind.is_closer() => is_paired[index],
            [token, ..] => matches!(token.kind, OpenBrace | Semicolon | Arrow | LineBreak),
            [] => true,
        };
        while let Some(&last) = mended.iter().rfind(|token| token.kind != LineBreak)
            && let Some(opener) = open.pop_if(|opener| !is_paired[*opener] && ends(*opener, last))
        {
            let (closer, spelling) = closer(tokens[opener].kind);
            let line_break = mended.pop_if(|token| token.kind == LineBreak);
            mended.push(closer.at(last.end, last.end));
            mended.extend(line_break);
            // Where a bracket only groups a sum, its other end could be anywhere.
            let before = opener.checked_sub(1).map(|before| tokens[before].kind);
            let is_sure =
                closer == CloseSquare || before == Some(Name) || before == Some(Colon) && last.kind != OpenRound;
            let error = unclosed(file, tokens[opener]);
            // A broken text may have swallowed the closer.
            if last.kind != Broken {
                errors.push(if is_sure { error.fix(file.span(last.end, last.end), spelling) } else { error });
            }
        }
        let Some(&token) = tokens.get(index) else { break };
        if token.kind.is_closer() && !is_paired[index] {
            errors.push(stray(file, token));
            continue;
        }
        open.pop_if(|_| token.kind.is_closer());
        open.extend(token.kind.is_opener().then_some(index));
        mended.push(token);
        (errors.len() <= MAX_ERRORS).then_some(())?;
    }
    Some(mended)
}

/// For each token, the first of its line. A line that only carries on the one before counts as part of that one.
fn heads(tokens: &[Token]) -> Vec<usize> {
    let mut head = 0;
    let heads = tokens.iter().enumerate().map(|(index, token)| {
        if let [.., last, line_break] = &tokens[..index]
            && line_break.kind == LineBreak
            && (token.kind.is_closer() || !last.kind.wants_more())
            && !matches!(token.kind, Dot | And | Or | Then)
        {
            head = index;
        }
        head
    });
    heads.collect()
}

/// How many more are opened than closed.
fn surplus(tokens: &[Token], opener: Kind) -> isize {
    tokens.iter().map(|token| isize::from(token.kind == opener) - isize::from(token.kind == closer(opener).0)).sum()
}

fn closer(opener: Kind) -> (Kind, &'static str) {
    match opener {
        OpenRound => (CloseRound, ")"),
        OpenSquare => (CloseSquare, "]"),
        GapStart => (GapEnd, "}"),
        _ => (CloseBrace, "}"),
    }
}

fn unclosed(file: File, opener: Token) -> Diagnostic {
    Diagnostic::error("unclosed", file.of(opener))
        .arg("found", file.spelling(opener))
        .arg("closer", closer(opener.kind).1)
}

fn stray(file: File, token: Token) -> Diagnostic {
    let opener = match token.kind {
        CloseRound => "(",
        CloseSquare => "[",
        _ => "{",
    };
    Diagnostic::error("unmatched", file.of(token)).arg("found", file.spelling(token)).arg("opener", opener)
}
