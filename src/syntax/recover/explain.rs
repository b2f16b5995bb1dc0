//! Says what is wrong with a line that no repair helps.

use super::line::{Line, Place};
use super::slips::unknown_character;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::syntax::token::Kind::{self, *};

pub(super) fn error(line: &Line) -> Diagnostic {
    let at = line.stuck.at.min(line.len() - 1);
    let (message, at) = particular(line).or_else(|| misplaced(line)).unwrap_or_else(|| (general(line), at));
    let mut place = line.tokens[at];
    if place.kind == Braces {
        place.end = place.start + line.spelling(at).chars().next().map_or(0, char::len_utf8) as u32;
    }
    let message = message.arg("found", line.file.spelling(place)).arg("advice", advice(line));
    Diagnostic::new(Severity::Error, message, Some(line.file.of(place)))
}

/// Well-known mistakes that have no one repair. Gives the token to point at, too.
fn particular(line: &Line) -> Option<(Message, usize)> {
    let (at, found, last) = (line.stuck.at, line.found(), line.len() - 1);
    let bracket = line.open_bracket().map(|bracket| line.kind(bracket));
    let is_text = |kind| matches!(kind, Text | TextStart | TextEnd);
    let wants_name = line.stuck.wants("name") && !line.stuck.wants("number") && at > 0;
    let starts_value = |kind: Kind| kind.is_name() || is_text(kind) || kind == Number;
    Some(match line.head() {
        _ if found == Unknown => (unknown_character(line.spelling(at)), at),
        _ if found == Question => (Message::new("other-language_question"), at),
        _ if found == Else && !line.stuck.wants("then") => (Message::new("unexpected_else"), at),
        _ if bracket == Some(GapStart) && line.back(1) == Colon => (Message::new("bad-text_decimals"), at),
        _ if found == GapEnd && line.back(1) == GapStart => (Message::new("bad-text_empty"), at),
        For if line.kind(1) == OpenRound || found == Assign => (Message::new("other-language_for"), at),
        Name if matches!(line.spelling(0), "switch" | "match" | "case") => (Message::new("other-language_switch"), 0),
        Repeat if found == Until => (Message::new("other-language_until"), at),
        Animate if line.spelling(at) == "from" => (Message::new("other-language_from"), at),
        When if (at..last).any(|at| matches!(line.spelling(at), "clicked" | "pressed" | "receive")) => {
            (Message::new("other-language_when"), 0)
        }
        Name if last == 0 && matches!(line.spelling(0), "hide" | "show") => (Message::new("other-language_hide"), 0),
        _ if wants_name && found == Number && line.back(1) != Dot => (Message::new("bad-name_digit"), at),
        _ if wants_name && is_text(found) => (Message::new("bad-name_quotes"), at),
        _ if wants_name && (found.is_reserved() || found == Label) => (Message::new("bad-name_reserved"), at),
        _ if found == Assign && at == 1 && line.head().is_reserved() => (Message::new("bad-name_reserved"), 0),
        Var | Let | Stored if at > last && line.stuck.wants("=") => {
            (Message::new("incomplete_variable").arg("heading", line.text(0..at)), last)
        }
        On | When | After if at > last && line.stuck.wants("->") && line.place == Place::Body => {
            (Message::new("incomplete_handler").arg("heading", line.text(0..at)), last)
        }
        _ if line.is_misplaced() => return None,
        _ if line.place == Place::Block && line.path_length() == line.len() => {
            (Message::new("incomplete_name").arg("name", line.text(0..line.len())), 0)
        }
        _ if line.place == Place::Block && line.is_value(0..line.len()) => (Message::new("incomplete_unused"), 0),
        Name if at == 1 && found.is_word() => (Message::new("unexpected_first-word"), 0),
        _ if at > 1 && line.stuck.wants("+") && starts_value(found) && !line.stuck.wants("{") => {
            match (is_text(line.back(1)) || is_text(found), line.back(1).is_name() && found.is_name()) {
                _ if line.head() == Animate => return None,
                (true, _) => (Message::new("unexpected_joining"), at),
                (_, true) => (Message::new("unexpected_words").arg("before", line.spelling(at - 1)), at),
                _ => return None,
            }
        }
        _ => return None,
    })
}

fn misplaced(line: &Line) -> Option<(Message, usize)> {
    line.is_misplaced().then_some(())?;
    let name = line.text(0..line.path_length());
    let message = match (line.place, line.head(), line.kind(line.path_length())) {
        (Place::Body, If | While, _) => Message::new("misplaced_if"),
        (Place::Body, Wait, _) => Message::new("misplaced_wait"),
        (Place::Body, Arrow, _) => Message::new("misplaced_transition"),
        (Place::Body, Expect, _) => Message::new("misplaced_expect"),
        (Place::Body, Spawn, _) => Message::new("misplaced_spawn"),
        (Place::Body, Start | Forever, _) => Message::new("misplaced_start"),
        (Place::Body, _, Assign) => Message::new("misplaced_assignment").arg("name", name),
        (Place::Body, Name, _) if is_widget(name) => Message::new("misplaced_no-ui"),
        (Place::Body, Name, Braces) => Message::new("incomplete_heading"),
        (Place::Body, ..) => Message::new("misplaced_step"),
        (_, Object, _) => Message::new("misplaced_object"),
        (_, State | Final | Machine, _) => Message::new("misplaced_state"),
        (_, On | When | After | Every | Enter | Exit, _) => Message::new("misplaced_handler"),
        (_, Name | This, _) => Message::new("misplaced_setting").arg("name", name),
        _ => Message::new("misplaced_among-steps"),
    };
    Some((message, 0))
}

fn is_widget(name: &str) -> bool {
    matches!(name, "label" | "button" | "bar" | "image" | "slider" | "toggle" | "field" | "row" | "column")
}

fn general(line: &Line) -> Message {
    let wants = |terminal| line.stuck.wants(terminal);
    let word = ["over", "then", "else", "to", "in", "="].into_iter().find(|word| match *word {
        _ if wants("name") => false,
        "else" | "to" => wants(word) && !wants(";"),
        "in" => wants(word) && !wants("=="),
        _ => wants(word),
    });
    let wanted = match word {
        _ if line.stuck.at == 0 => return Message::new("unexpected_start"),
        Some(word) => Message::new("wanted_word").arg("word", word),
        None if wants("number") => Message::new("wanted_value"),
        None if wants("object") && wants("[") => Message::new("wanted_type"),
        None if wants("text") && !wants("name") => Message::new("wanted_text"),
        None if wants("name") => Message::new("wanted_name"),
        None if wants(";") => Message::new("wanted_end"),
        None if wants("->") => Message::new("wanted_response"),
        None if wants("{") => Message::new("wanted_word").arg("word", "{"),
        None if wants(",") => Message::new("wanted_comma"),
        None => {
            let symbol = [":", ")", "]", "(", "state", "var", "event", "."].into_iter().find(|symbol| wants(symbol));
            Message::new("wanted_word").arg("word", symbol.unwrap_or("}"))
        }
    };
    match line.stuck.at < line.len() {
        true => Message::new("unexpected_instead").arg("wanted", wanted),
        false => Message::new("incomplete").arg("wanted", wanted),
    }
}

/// A correct line of the same sort.
fn advice(line: &Line) -> Message {
    let is_call = line.kind(line.path_length()) == OpenRound;
    let word = match (line.place, line.head()) {
        (Place::Inputs, _) => "binding",
        (Place::Body, Name | This) if line.stuck.at > 1 => "setting",
        (Place::Body, _) if line.head() == Name || line.stuck.at == 0 => "declaration",
        (_, Arrow) => "transition",
        (_, Name | This) if is_call => "call",
        (_, Name | This) if line.find(Kind::is_assignment).is_some() => "assignment",
        _ => line.spelling(0),
    };
    Message::new("example").arg("word", word)
}
