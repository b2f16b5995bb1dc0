//! Repairs for slips of the hand, and for what is written differently in everyday life.

use super::habits::is_common_property;
use super::line::{Line, Place};
use super::repair::{Propose, Repair};
use crate::diagnostic::Message;
use crate::syntax::token::Kind::{self, *};
use crate::syntax::token::narrow;

pub(super) const ALL: &[Propose] = &[
    full_stop,
    wide_digits,
    decimals,
    unit,
    percent,
    parted_symbol,
    missing_quotes,
    vector,
    misspelt_word,
    missing_colon,
    missing_type,
    missing_brackets,
    missing_equals,
    semicolon_for_comma,
    missing_comma,
    stray_comma,
    condition_after_on,
    missing_break,
    stray_character,
];

/// Units, the suffix to write for each, and what to multiply the number by.
#[rustfmt::skip]
const UNITS: &[(&[&str], &str, f64)] = &[
    (&["s", "sec", "secs", "second", "seconds", "秒"], "s", 1.0),
    (&["ms", "msec", "millisecond", "milliseconds", "毫秒"], "ms", 1.0),
    (&["min", "mins", "minute", "minutes", "分钟"], "min", 1.0),
    (&["h", "hr", "hour", "hours", "小时"], "min", 60.0),
    (&["m", "meter", "meters", "metre", "metres", "米", "deg", "degree", "degrees", "°", "º", "度"], "", 1.0),
    (&["cm", "厘米"], "", 0.01),
    (&["mm"], "", 0.001),
    (&["km"], "", 1000.0),
    (&["px", "kg", "f"], "", 1.0),
];

#[rustfmt::skip]
const DECLARATION_WORDS: &[&str] = &[
    "object", "state", "machine", "input", "enter", "exit", "when", "after", "every", "action", "always", "kind",
    "behavior", "event", "enum", "record", "test", "var", "let", "with", "use", "final", "panel",
];

#[rustfmt::skip]
const STATEMENT_WORDS: &[&str] = &[
    "wait", "animate", "send", "broadcast", "destroy", "spawn", "repeat", "while", "return", "expect", "var", "let",
    "for",
];

fn full_stop(line: &Line) -> Option<Repair> {
    let (at, last) = (line.stuck.at, line.len() - 1);
    if matches!(line.kind(last), Dot | FullStop) && at >= last && (line.kind(last) == FullStop || line.back(2) != Name)
    {
        return Some(Repair::swap(Message::new("unexpected_full-stop").arg("found", line.spelling(last)), last, ""));
    }
    (line.found() == FullStop).then_some(())?;
    let repair = Repair::swap(Message::new("bad-character_lookalike").arg("found", "。").arg("ours", "."), at, ".");
    let is_decimal = line.back(1) == Number && line.kind(at + 1) == Number;
    Some(if is_decimal { repair.read_as(&[Plus]) } else { repair })
}

fn wide_digits(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let is_part = |index: &usize| line.spelling(*index).chars().all(|digit| matches!(narrow(digit), '0'..='9' | '.'));
    (line.found() == Unknown && is_part(&at)).then_some(())?;
    let mut end = (at..line.len()).take_while(is_part).last()? + 1;
    end += usize::from(line.is_tight(end) && matches!(line.spelling(end), "s" | "ms" | "min"));
    let ours: String = line.text(at..end).chars().map(narrow).collect();
    let message = Message::new("bad-character_lookalike").arg("found", line.text(at..end)).arg("ours", ours.as_str());
    Some(Repair::replace(message, at..end, ours).read_as(&[Broken]))
}

fn decimals(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (line.kind(at + 1) == Number && line.is_tight(at + 1)).then_some(())?;
    let (message, tokens, meant) = match line.found() {
        Dot => (Message::new("bad-number_point"), at..at + 2, format!("0.{}", line.spelling(at + 1))),
        // In `position: 0,1,0` they are the commas of a vector.
        Comma if line.back(1) == Number && line.is_tight(at) && line.kind(at + 2) != Comma => {
            let meant = format!("{}.{}", line.spelling(at - 1), line.spelling(at + 1));
            Kind::of(meant.trim_end_matches(char::is_alphabetic))?;
            (Message::new("bad-number_comma"), at - 1..at + 2, meant)
        }
        _ => return None,
    };
    // `1,000` may be a thousand.
    let is_sure = line.found() == Dot || line.spelling(at - 1) == "0" || line.spelling(at + 1).len() != 3;
    Some(Repair::replace(message.arg("meant", meant.as_str()), tokens, meant).read_as(&[Broken]).offered(is_sure))
}

fn unit(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (line.back(1) == Number && matches!(line.found(), Name | Unknown)).then_some(())?;
    let (number, word) = (line.spelling(at - 1).parse::<f64>().ok()?, line.spelling(at).to_lowercase());
    let is_time = matches!(line.back(2), Wait | After | Every | Over | Within);
    let word = if word == "m" && is_time { "min" } else { &word };
    let Some((_, suffix, factor)) = UNITS.iter().find(|(words, ..)| words.contains(&word)) else {
        let message = Message::new("bad-number_suffix").arg("found", line.spelling(at));
        let repair = Repair::replace(message, at - 1..at + 1, "").read_as(&[Broken]).offered(false);
        return (line.found() == Name && (line.is_tight(at) || is_time)).then_some(repair);
    };
    let meant = format!("{}{suffix}", rounded(number * factor));
    let message = if suffix.is_empty() { Message::new("bad-number_unit") } else { Message::new("bad-number_time") };
    Some(Repair::replace(message.arg("meant", meant.as_str()), at - 1..at + 1, meant).read_as(&[Broken]))
}

fn percent(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (line.back(1) == Percent && line.back(2) == Number && line.is_tight(at - 1)).then_some(())?;
    let meant = rounded(line.spelling(at - 2).parse::<f64>().ok()? / 100.0).to_string();
    let message = Message::new("bad-number_percent").arg("meant", meant.as_str());
    Some(Repair::replace(message, at - 2..at, meant).read_as(&[Broken]))
}

/// Hides the error that a change of unit leaves in the last digits.
fn rounded(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

/// `- >`, `= =`, `> =`
fn parted_symbol(line: &Line) -> Option<Repair> {
    [line.stuck.at, line.stuck.at.wrapping_sub(1)].into_iter().find_map(|at| {
        // A bracket that was closed for the writer has no spelling.
        let halves = [line.spelling(at), line.spelling(at.wrapping_add(1))];
        let joined = Some(halves).filter(|halves| !halves.contains(&""))?.concat();
        let kind = Kind::of(&joined).filter(|kind| kind.wants_more() && at < line.len() - 1)?;
        let message = Message::new("unexpected_space").arg("ours", joined.as_str());
        Some(Repair::replace(message, at..at + 2, joined).read_as(&[kind]))
    })
}

fn missing_quotes(line: &Line) -> Option<Repair> {
    let tokens = match line.head() {
        Test => 1..line.find(|kind| kind == Braces)?,
        Use if line.found() == Slash => 1..line.len(),
        Name if line.spelling(0) == "title" && line.kind(1) == Colon => 2..line.len(),
        _ => return None,
    };
    let words = line.text(tokens.clone());
    (!words.is_empty() && !words.contains(['"', '{', '\\', '\n', '\r'])).then_some(())?;
    let message = Message::new("missing-symbol_quotes");
    Some(match line.head() {
        // The file's name can't be read without its quotes, so the whole line counts as lost.
        Use => Repair::replace(message, 0..tokens.end, format!("use \"{words}\"")).pointing_at(tokens).read_as(&[Lost]),
        _ => Repair::replace(message, tokens, format!("\"{words}\"")).read_as(&[Text]),
    })
}

/// `0, 1, 0`, `{0, 1, 0}` or `<0, 1, 0>` for `(0, 1, 0)`
fn vector(line: &Line) -> Option<Repair> {
    let (first, last) = (line.find(|kind| kind == Colon || kind.is_assignment())? + 1, line.len() - 1);
    let commas = line.tokens[first..].iter().filter(|token| token.kind == Comma).count();
    (line.place != Place::Inputs && commas > 0 && line.kind(last) != Comma).then_some(())?;
    let has = |wanted| line.tokens[first..].iter().any(|token| token.kind == wanted);
    let is_vector = commas <= 2 && has(Number) && !has(Text);
    let (message, open, close) = match is_vector {
        true => (Message::new("missing-symbol_vector"), "(", ")"),
        false => (Message::new("missing-symbol_list"), "[", "]"),
    };
    let repair = match (line.kind(first), line.kind(last)) {
        (OpenBrace, CloseBrace) | (Less, Greater) => Repair::swap(message, first, open).and(last..last + 1, close),
        _ if line.found() == Comma => Repair::wrap(message, first..last + 1, &format!(" {open}"), close),
        _ => return None,
    };
    Some(repair.pointing_at(first..last + 1).guess())
}

fn missing_colon(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let is_capital = |index| line.spelling(index).starts_with(char::is_uppercase);
    let is_setting = line.place == Place::Body && at == line.path_length() && line.head() == Name;
    let is_literal = matches!(line.found(), Number | Text | Color | True | False);
    let is_kind = matches!(line.head(), Object | Sort) && at == 2 && is_capital(at);
    let is_type = line.back(1).is_name() && matches!(line.spelling(at), "number" | "text" | "bool" | "vec2" | "vec3");
    let is_meant = (is_setting && (is_common_property(line) || is_literal)) || is_kind || is_type;
    let message = Message::new("missing-symbol_colon").arg("name", line.spelling(at.checked_sub(1)?));
    (is_meant && at < line.len()).then(|| Repair::insert(message, at, if line.is_tight(at) { ": " } else { ":" }))
}

fn missing_type(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let is_parameter = matches!(line.head(), Fn | Action | Event | Record) && line.back(1).is_name();
    (is_parameter
        && line.stuck.wants(":")
        && matches!(line.found(), Comma | CloseRound | CloseBrace | Semicolon | Assign))
    .then(|| Message::new("incomplete_type").arg("name", line.spelling(at - 1)))
    .map(|message| Repair::insert(message, at, "").read_as(&[Colon, Broken]).offered(false))
}

fn missing_brackets(line: &Line) -> Option<Repair> {
    let (at, name) = (line.stuck.at, line.spelling(1));
    match (line.head(), line.found()) {
        (Fn | Action, Braces | Colon) if at == 2 => {
            Some(Repair::insert(Message::new("missing-symbol_call").arg("name", name), at, "()"))
        }
        (Object | Sort | Behavior | Machine, Semicolon) if at == 2 && line.kind(1).is_name() => {
            let message = Message::new("missing-braces_empty").arg("heading", line.text(0..2));
            Some(Repair::insert(message, at, " { }").guess())
        }
        _ => None,
    }
}

fn missing_equals(line: &Line) -> Option<Repair> {
    let is_declaring = matches!(line.head(), Var | Let | Stored) || line.place == Place::Inputs;
    let is_value = matches!(line.found(), Number | Text | Color | True | False | OpenRound | OpenSquare | Name);
    (is_declaring && is_value && line.stuck.wants("="))
        .then(|| Repair::insert(Message::new("missing-symbol_equals"), line.stuck.at, " =").guess())
}

/// `(0; 1; 0)`, as it is written where decimals have a comma.
fn semicolon_for_comma(line: &Line) -> Option<Repair> {
    let is_listing = matches!(line.kind(line.open_bracket()?), OpenRound | OpenSquare) && line.head() != For;
    (is_listing && line.found() == Semicolon && line.stuck.wants(",") && !line.kind(line.stuck.at + 1).is_closer())
        .then(|| Repair::swap(Message::new("missing-symbol_semicolon"), line.stuck.at, ","))
}

fn missing_comma(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let is_next_item = match (line.back(1), line.found()) {
        (Number, Number) | (Text, Text) => true,
        (_, found) => line.head() == Enum || (found.is_word() && line.kind(at + 1) == Colon),
    };
    let is_new_line = at > 0 && at < line.len() && line.file.has_break(line.tokens[at - 1].end, line.tokens[at].start);
    (line.stuck.wants(",") && (is_next_item || is_new_line))
        .then(|| Repair::insert(Message::new("missing-symbol_comma"), at, ","))
}

fn stray_comma(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (line.found() == Comma && line.open_bracket().is_none()).then_some(())?;
    let is_last = line.tokens.get(at + 1).is_none_or(|next| line.file.has_break(line.tokens[at].end, next.start));
    if line.place == Place::Inputs && !is_last && line.kind(at + 2) != Assign {
        return Some(Repair::swap(Message::new("other-language_bindings"), at, " or"));
    }
    let is_whole = at + 1 == line.len() || is_last || line.kind(at + 2) == Colon || line.kind(at + 2).is_assignment();
    let repair =
        Repair::swap(Message::new("unexpected_comma"), at, if is_last { "" } else { ";" }).read_as(&[Semicolon]);
    Some(if is_whole { repair } else { repair.guess() })
}

fn condition_after_on(line: &Line) -> Option<Repair> {
    let is_condition = line.found().is_comparison() || line.found() == Is;
    match (line.head(), line.kind(1)) {
        (On, _) if is_condition => Some(Repair::swap(Message::new("misplaced_condition"), 0, "when").guess()),
        (Wait, For) if is_condition => Some(Repair::swap(Message::new("misplaced_wait-until"), 1, "until").guess()),
        (Wait, For) if line.found() == Number => {
            Some(Repair::swap(Message::new("unexpected_filler").arg("found", "for"), 1, ""))
        }
        _ => None,
    }
}

fn misspelt_word(line: &Line) -> Option<Repair> {
    let found = line.spelling(0);
    (line.head() == Name && line.stuck.at == 1 && found.len() >= 3 && found.len() <= 12).then_some(())?;
    let words = if line.place == Place::Body { DECLARATION_WORDS } else { STATEMENT_WORDS };
    let ours = words.iter().find(|word| strsim::osa_distance(word, &found.to_lowercase()) == 1)?;
    let message = Message::new("misspelt-word").arg("found", found).arg("ours", *ours);
    Some(Repair::swap(message, 0, *ours).guess())
}

fn missing_break(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let is_parted = at > 0 && at < line.len() && line.stuck.wants(";") && line.open_bracket().is_none();
    let repair =
        is_parted.then(|| Repair::insert(Message::new("missing-symbol_break"), at, ";").pointing_at(at..at + 1))?;
    Some(if line.kind(at + 1) == Colon || line.back(1) == Braces { repair } else { repair.guess() })
}

fn stray_character(line: &Line) -> Option<Repair> {
    let found = line.spelling(line.stuck.at);
    (line.found() == Unknown).then(|| Repair::swap(unknown_character(found), line.stuck.at, "").offered(false))
}

/// Gives its number too, since it may be invisible.
pub(super) fn unknown_character(found: &str) -> Message {
    let character = found.chars().next().unwrap_or_default();
    let shown = if character.is_control() { character.escape_default().to_string() } else { character.to_string() };
    Message::new("bad-character").arg("character", shown).arg("number", format!("U+{:04X}", u32::from(character)))
}
