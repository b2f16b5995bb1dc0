//! Mends the words that other passes would trip over: `elif`, and names that can't be names.

use ecow::EcoString;

use crate::diagnostic::{Diagnostic, Edit};
use crate::syntax::token::Kind::{self, *};
use crate::syntax::token::Token;
use crate::syntax::{File, MAX_ERRORS, nodes};

/// More words than this after `state` or `var` are a sentence rather than a name.
const MAX_NAME_TOKENS: usize = 7;

/// Also gives the reserved words that are declared as names.
pub(super) fn mend(file: File, tokens: &[Token], errors: &mut Vec<Diagnostic>) -> (Vec<Token>, Vec<Kind>) {
    let mut taken = Vec::new();
    // Each name of several words, with its error, which gathers a fix for every place that uses it.
    let mut parted: Vec<(&[Token], Diagnostic)> = Vec::new();
    for index in 0..tokens.len() {
        match declared_name(file, tokens, index) {
            [word] if word.kind.is_reserved() && !taken.contains(&word.kind) => {
                taken.push(word.kind);
                errors.push(Diagnostic::error("bad-name_reserved", file.of(*word)).arg("found", file.spelling(*word)));
            }
            name @ [first, .., last]
                if parted.len() <= MAX_ERRORS && !parted.iter().any(|(known, _)| starts_with(file, name, known)) =>
            {
                let error = Diagnostic::error("bad-name_parted", file.span(first.start, last.end));
                parted.push((name, error.arg("ours", joined(file, name))));
            }
            _ => {}
        }
    }

    let mut mended: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        if let Some((name, error)) = parted.iter_mut().find(|(name, _)| starts_with(file, rest, name)) {
            let whole = Name.at(token.start, rest[name.len() - 1].end);
            error.fix.push(Edit { span: file.of(whole), replacement: joined(file, name) });
            mended.push(whole);
            rest = &rest[name.len()..];
            continue;
        }
        if is_else_if(file, mended.last(), *token, after.first()) {
            let error = Diagnostic::error("other-language_word", file.of(*token)).arg("found", file.spelling(*token));
            errors.push(error.arg("ours", "else if").fix(file.of(*token), "else if"));
            mended.extend([Else.at(token.start, token.end - 2), If.at(token.end - 2, token.end)]);
        } else if let Some((word, end)) = joined_word(file, mended.last(), *token, after.first()) {
            let error = Diagnostic::error("missing-symbol_space", file.of(*token));
            errors.push(error.arg("word", file.slice(token.start, end)).fix(file.span(end, end), " "));
            mended.extend([word.at(token.start, end), Name.at(end, token.end)]);
        } else {
            mended.push(*token);
        }
        rest = after;
    }
    errors.extend(parted.into_iter().map(|(_, error)| error));
    (mended, taken)
}

/// What stands where a name should, if a declaration starts at `index`.
fn declared_name<'t>(file: File, tokens: &'t [Token], index: usize) -> &'t [Token] {
    let starts_line =
        index == 0 || matches!(tokens[index - 1].kind, LineBreak | Semicolon | OpenBrace | Final | Stored);
    let ends: &[Kind] = match tokens[index].kind {
        _ if !starts_line => return &[],
        Var | Let => &[Assign, Colon],
        Object | Sort | Behavior | Machine | Enum | Record => &[OpenBrace, Colon],
        State => &[OpenBrace, Colon, LineBreak, Semicolon, CloseBrace],
        Event => &[OpenRound, LineBreak, Semicolon],
        Fn | Action => &[OpenRound],
        For => &[In],
        _ => return &[],
    };
    let rest = &tokens[index + 1..];
    let is_end = |length: &usize| rest.get(*length).is_none_or(|token| ends.contains(&token.kind));
    let Some(name) = (1..=MAX_NAME_TOKENS).find(is_end).and_then(|length| rest.get(..length)) else { return &[] };

    let is_part = |pair: &[Token]| {
        let is_tight = pair[0].end == pair[1].start;
        let is_spaced = file.slice(pair[0].end, pair[1].start).bytes().all(|byte| byte == b' ');
        let word = file.spelling(pair[1]);
        let is_grammar = matches!(word, "extends" | "inherits" | "number" | "text" | "bool" | "state" | "do" | "as");
        let is_kind = word.starts_with(char::is_uppercase) && matches!(tokens[index].kind, Object | Sort);
        match (pair[0].kind, pair[1].kind) {
            (Minus, next) => is_tight && (next.is_word() || next == Number),
            (_, Minus) => is_tight,
            (_, Number) => is_spaced && word.bytes().all(|byte| byte.is_ascii_digit()) && tokens[index].kind != Var,
            (_, next) => is_spaced && next.is_name() && !is_grammar && !is_kind,
        }
    };
    let is_name = name[0].kind.is_word() && name[name.len() - 1].kind != Minus && name.windows(2).all(is_part);
    if is_name { name } else { &[] }
}

fn starts_with(file: File, tokens: &[Token], name: &[Token]) -> bool {
    let is_same = |(a, b): (&Token, &Token)| file.spelling(*a) == file.spelling(*b);
    tokens.len() >= name.len() && tokens.iter().zip(name).all(is_same)
}

fn joined(file: File, name: &[Token]) -> EcoString {
    nodes::normal_name(file.slice(name[0].start, name[name.len() - 1].end))
}

/// The word that starts `object球 {`, and where it ends. Chinese is written without spaces, so one is easily left out.
fn joined_word(file: File, before: Option<&Token>, token: Token, after: Option<&Token>) -> Option<(Kind, u32)> {
    let spelling = file.spelling(token);
    let length = spelling.find(|letter: char| !letter.is_ascii()).filter(|_| token.kind == Name)?;
    let word = Kind::of(&spelling[..length]).filter(|_| spelling[length..].starts_with(|first| first >= '\u{3040}'))?;
    let starts_line = before.is_none_or(|token| matches!(token.kind, LineBreak | Semicolon | OpenBrace));
    let is_declaration = matches!((word, after?.kind), (Object | State | Sort, OpenBrace) | (Var | Let, Assign));
    (starts_line && is_declaration).then_some((word, token.start + length as u32))
}

fn is_else_if(file: File, before: Option<&Token>, word: Token, after: Option<&Token>) -> bool {
    matches!(file.spelling(word), "elif" | "elseif" | "elsif" | "elseIf" | "ElseIf")
        && before.is_some_and(|token| matches!(token.kind, CloseBrace | LineBreak))
        && after.is_some_and(|token| !token.kind.is_assignment() && !matches!(token.kind, Colon | Dot))
}
