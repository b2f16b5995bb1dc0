//! Puts braces around the lines that are indented under a heading which has none.

use super::habits::{lowered, our_word};
use crate::diagnostic::{Diagnostic, Edit};
use crate::syntax::token::Kind::{self, *};
use crate::syntax::token::Token;
use crate::syntax::{File, MAX_ERRORS};

pub(super) fn mend(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> Vec<Token> {
    let rows: Vec<_> = tokens.split_inclusive(|token| token.kind == LineBreak).collect();
    let mut mended: Vec<Token> = Vec::with_capacity(tokens.len());
    // The first token of each heading whose block is still open, and its error.
    let mut open: Vec<(Token, Diagnostic)> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let indent = file.indent(row[0].start);
        let (mut row, line_break) = (words(row), &row[words(row).len()..]);
        while let Some((head, mut error)) = open.pop_if(|(head, _)| file.indent(head.start) >= indent) {
            let is_level = file.indent(head.start) == indent;
            if is_level && is_end(file, row) {
                let span = file.span(row[0].start, row[row.len() - 1].end);
                mended.push(CloseBrace.at(span.start, span.end));
                error = error.fix(span, "}");
                row = &[];
            } else if !is_level || row.first().is_none_or(|token| token.kind != CloseBrace) {
                error.fix.push(close(file, &mut mended, head));
            }
            errors.push(error);
        }

        let previous = mended.iter().rev().map(|token| token.kind).find(|kind| *kind != LineBreak);
        let has_room = errors.len() + open.len() <= MAX_ERRORS;
        mended.extend(row);
        if has_room && lacks_brace(file, previous, row, &rows[index + 1..]) {
            open.push((row[0], open_block(file, &mut mended, row)));
        }
        mended.extend(line_break);
    }
    while let Some((head, mut error)) = open.pop() {
        error.fix.push(close(file, &mut mended, head));
        errors.push(error);
    }
    mended
}

/// Adds the `}` for a block whose heading starts with `head`, and gives the edit that would add it to the file.
pub(super) fn close(file: File, mended: &mut Vec<Token>, head: Token) -> Edit {
    let line_break = mended.pop_if(|token| token.kind == LineBreak);
    let end = mended.last().map_or(head.end, |token| token.end);
    mended.push(CloseBrace.at(end, end));
    mended.extend(line_break);

    if !file.has_break(head.start, end) {
        return Edit { span: file.span(end, end), replacement: " }".into() };
    }
    let line_end = end + file.rest_of_line(end).len() as u32;
    let ending = if file.slice(head.start, end).contains("\r\n") { "\r\n" } else { "\n" };
    Edit { span: file.span(line_end, line_end), replacement: format!("{ending}{}}}", file.margin(head.start)).into() }
}

fn open_block(file: File, mended: &mut Vec<Token>, row: &[Token]) -> Diagnostic {
    let last = row[row.len() - 1];
    if !has_marker(file, row) {
        mended.push(OpenBrace.at(last.end, last.end));
        let error = Diagnostic::error("missing-braces", file.span(row[0].start, last.end));
        return error.fix(file.span(last.end, last.end), " {");
    }
    mended.pop();
    mended.push(Token { kind: OpenBrace, ..last });
    let error = Diagnostic::error("missing-braces_marker", file.of(last)).arg("found", file.spelling(last));
    error.fix(file.span(row[row.len() - 2].end, last.end), " {")
}

fn lacks_brace(file: File, previous: Option<Kind>, row: &[Token], later: &[&[Token]]) -> bool {
    let heading = if row.first().is_some_and(|token| token.kind == CloseBrace) { &row[1..] } else { row };
    let (Some(first), Some(last), Some(next)) = (heading.first(), heading.last(), later.first()) else { return false };
    let indent = file.indent(row[0].start);
    let count = |test: fn(Kind) -> bool| heading.iter().filter(|token| test(token.kind)).count();
    let is_marked = has_marker(file, heading);
    if file.indent(next[0].start) <= indent
        || next[0].kind.follows_on()
        || previous.is_some_and(Kind::wants_more)
        || (last.kind.wants_more() && last.kind != Else && !is_marked)
        || count(|kind| matches!(kind, OpenBrace | Semicolon)) > 0
        || count(Kind::is_opener) != count(Kind::is_closer)
    {
        return false;
    }

    let word = file.spelling(*first);
    let head = lowered(word).or_else(|| Kind::of(our_word(word)?)).unwrap_or(first.kind);
    let is_plain = count(|kind| kind == Arrow) == 0 && heading.get(1).is_none_or(|token| !token.kind.is_assignment());
    let is_closed = || {
        let after = later.iter().find(|row| file.indent(row[0].start) <= indent);
        after.is_some_and(|row| {
            file.indent(row[0].start) == indent && (row[0].kind == CloseBrace || is_end(file, words(row)))
        })
    };
    match head {
        Else => previous == Some(CloseBrace) || heading.len() < row.len(),
        // These two can be complete without braces.
        State | Final => is_marked || is_closed(),
        Object if count(|kind| kind == Colon) > usize::from(is_marked) => is_marked || is_closed(),
        Fn | Action => true,
        Object | Machine | Sort | Behavior | Input | Ui | Panel | Enter | Exit | On | When | After | Every | Enum
        | Record | Test | For | If | While | Repeat | Forever | Together | Race => is_plain,
        _ => is_marked && (matches!(word, "row" | "column") || heading[heading.len() - 2].kind == CloseRound),
    }
}

/// Whether a heading ends with what opens a block in another language.
fn has_marker(file: File, row: &[Token]) -> bool {
    matches!(row, [.., before, last] if matches!(last.kind, Colon | Then)
        || (matches!(file.spelling(*last), "do" | "begin") && !before.kind.wants_more()))
}

/// `end`, `end if`, `endif`
fn is_end(file: File, row: &[Token]) -> bool {
    match row {
        [word] => matches!(file.spelling(*word), "end" | "End" | "endif" | "endfor" | "endwhile"),
        [word, what] => file.spelling(*word).eq_ignore_ascii_case("end") && what.kind.is_word(),
        _ => false,
    }
}

/// A row without its line break.
fn words(row: &[Token]) -> &[Token] {
    &row[..row.len() - usize::from(row.last().is_some_and(|token| token.kind == LineBreak))]
}
