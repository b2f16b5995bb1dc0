//! Repairs for what is written differently in other languages.

use super::line::{Line, Place};
use super::repair::{Propose, Repair};
use crate::diagnostic::Message;
use crate::syntax::token::Kind::{self, *};

pub(super) const ALL: &[Propose] = &[
    capital_letters,
    new_vector,
    foreign_word,
    foreign_symbol,
    greater_or_equal,
    counting,
    power,
    named_argument,
    comparing,
    assigning,
    changing,
    formula,
    format_text,
    animating_in,
    button_with_arrow,
    setting_with_equals,
    equals_with_colon,
    is_with_value,
    chained_comparison,
    bracketed_for,
    filler_word,
    block_without_braces,
    call_without_brackets,
];

/// Words that begin a line elsewhere, and ours for the same.
#[rustfmt::skip]
const FOREIGN_WORDS: &[(&[&str], &str)] = &[
    (&["function", "def", "func", "fun", "void", "sub", "procedure"], "fn"),
    (&["const", "constant", "val"], "let"),
    (&["local", "global", "variable", "dim", "int", "float", "double", "string", "bool", "number", "text"], "var"),
    (&["class", "prefab"], "kind"),
    (&["behaviour"], "behavior"),
    (&["struct"], "record"),
    (&["import", "include", "require", "using"], "use"),
    (&["foreach"], "for"),
    (&["goto"], "->"),
    (&["sleep", "delay", "pause", "await"], "wait"),
    (&["assert"], "expect"),
    (&["emit", "trigger"], "send"),
    (&["new", "create"], "spawn"),
    (&["delete", "remove"], "destroy"),
];

/// Only to tell `color = red`, which surely lacks a `:`, from `score = 0`, which may lack a `var`.
const COMMON_PROPERTIES: &[&str] = &[
    "title", "sky", "shape", "color", "position", "rotation", "scale", "glow", "opacity", "visible", "body", "spin",
    "velocity", "texture", "metal", "rough",
];

pub(super) fn is_common_property(line: &Line) -> bool {
    COMMON_PROPERTIES.contains(&line.spelling(line.path_length().wrapping_sub(1)))
}

/// The word of the language that a name would be in small letters.
pub(super) fn lowered(spelling: &str) -> Option<Kind> {
    Kind::of(&spelling.to_lowercase()).filter(|kind| kind.is_word() && *kind != Name)
}

/// Our word for one that begins a line elsewhere.
pub(super) fn our_word(spelling: &str) -> Option<&'static str> {
    let word = spelling.to_lowercase();
    FOREIGN_WORDS.iter().find(|(words, _)| words.contains(&word.as_str())).map(|(_, ours)| *ours)
}

/// The first word, and the two at which the line gets stuck.
fn suspects(line: &Line) -> [usize; 3] {
    [0, line.stuck.at.saturating_sub(1), line.stuck.at]
}

fn capital_letters(line: &Line) -> Option<Repair> {
    suspects(line).into_iter().filter(|at| line.kind(*at) == Name).find_map(|at| {
        let found = line.spelling(at);
        lowered(found).filter(|_| found != found.to_lowercase() && (at > 0 || line.stuck.at <= 1))?;
        let message = Message::new("misspelt-word_capitals").arg("found", found).arg("ours", found.to_lowercase());
        Some(Repair::swap(message, at, found.to_lowercase()))
    })
}

/// `new Vector3(0, 1, 0)`
fn new_vector(line: &Line) -> Option<Repair> {
    let at = line.stuck.at.checked_sub(1)?;
    (line.spelling(at) == "new" && matches!(line.spelling(at + 1), "Vector2" | "Vector3"))
        .then(|| Repair::replace(Message::new("other-language_vector"), at..at + 2, " "))
}

fn foreign_word(line: &Line) -> Option<Repair> {
    if line.spelling(0) == "go" && line.kind(1) == To {
        let message = Message::new("other-language_word").arg("found", "go to").arg("ours", "->");
        return Some(Repair::replace(message, 0..2, "->"));
    }
    let at = line.stuck.at.checked_sub(1).filter(|at| line.kind(*at).is_name())?;
    let mut ours = our_word(line.spelling(at))?;
    let message = if ours == "fn" {
        // Steps that give back no value are an action.
        let after_return = |rest: &str| rest.trim_start_matches(' ').starts_with(|next: char| !"\r\n;}".contains(next));
        if !line.text(0..line.len()).split("return").skip(1).any(after_return) {
            ours = "action";
        }
        Message::new("other-language_function")
    } else {
        Message::new("other-language_word")
    };
    Some(Repair::swap(message.arg("found", line.spelling(at)).arg("ours", ours), at, ours))
}

fn foreign_symbol(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let ours = match line.found() {
        Bang if line.back(1) == Is || line.kind(at + 1) == In || line.stuck.wants("number") => "not",
        FatArrow if line.stuck.wants("->") => "->",
        Arrow | FatArrow if matches!(line.head(), Fn | Action) && line.stuck.wants(":") => ":",
        _ if matches!(line.spelling(at), "extends" | "inherits") && line.stuck.wants(":") => ":",
        Colon if line.is_tight(at + 1) && line.kind(at + 2) == OpenRound && line.place == Place::Block => ".",
        _ if line.spelling(at) == "mod" => "%",
        _ if line.spelling(at) == "of" && line.head() == For => "in",
        To if line.head() == For => "..",
        _ => return None,
    };
    // `after x => 3` is more likely a comparison.
    if line.found() == FatArrow && ours == "->" && line.kind(at + 1) == Number {
        return None;
    }
    let message = Message::new("other-language_symbol").arg("found", line.spelling(at)).arg("ours", ours);
    Some(Repair::swap(message, at, ours))
}

fn greater_or_equal(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let (length, ours) = match (line.found(), line.kind(at + 1)) {
        (FatArrow, _) => (1, ">="),
        (Assign, Less) => (2, "<="),
        (Assign, Bang) if line.is_tight(at + 1) => (2, "!="),
        _ => return None,
    };
    let message = Message::new("other-language_symbol").arg("found", line.text(at..at + length)).arg("ours", ours);
    Some(Repair::replace(message, at..at + length, ours))
}

fn counting(line: &Line) -> Option<Repair> {
    let (at, end) = (line.stuck.at, line.len());
    let ours = match line.found() {
        Increment => " += 1",
        Decrement => " -= 1",
        _ => return None,
    };
    let target = line.text(if at == 0 { 1..end } else { 0..at });
    let message = Message::new("other-language_counting").arg("found", line.spelling(at));
    let message = message.arg("ours", format!("{target}{ours}"));
    Some(match at {
        0 => {
            Repair::replace(message, 0..end, format!("{target}{ours}")).read_as(&[Lost]).offered(line.is_value(1..end))
        }
        _ => Repair::swap(message, at, ours).read_as(&[AddAssign, Broken]).guess(),
    })
}

fn power(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (line.found() == Power && at > 0).then_some(())?;
    let message = Message::new("other-language_power").arg("found", line.spelling(at));
    let is_plain = |kind| matches!(kind, Name | Number);
    let is_simple = is_plain(line.back(1))
        && line.back(2) != Dot
        && is_plain(line.kind(at + 1))
        && !matches!(line.kind(at + 2), Dot | OpenRound | OpenSquare | Power);
    if !is_simple {
        return Some(Repair::swap(message, at, "*").offered(false));
    }
    let call = format!("pow({}, {})", line.spelling(at - 1), line.spelling(at + 1));
    Some(Repair::replace(message, at - 1..at + 2, call).read_as(&[Broken]))
}

fn named_argument(line: &Line) -> Option<Repair> {
    let is_call = line.kind(line.open_bracket()?.checked_sub(1)?).is_name();
    let is_label = line.back(1).is_name() && matches!(line.back(2), OpenRound | Comma);
    (is_call && is_label && line.found() == Assign && !matches!(line.head(), Fn | Action | Event | Record))
        .then(|| Repair::swap(Message::new("other-language_argument"), line.stuck.at, ":"))
}

fn comparing(line: &Line) -> Option<Repair> {
    let asks = |kind| matches!(kind, If | While | When | Until | Expect | Always | Goal | Return);
    let is_condition = line.tokens[..line.stuck.at].iter().any(|token| asks(token.kind));
    (line.found() == Assign && is_condition && line.stuck.wants("=="))
        .then(|| Repair::swap(Message::new("other-language_comparing"), line.stuck.at, "=="))
}

fn assigning(line: &Line) -> Option<Repair> {
    let (at, message) = (line.stuck.at, Message::new("other-language_assigning"));
    match (line.back(1), line.found()) {
        (_, Equal | Is) if line.stuck.wants("=") => Some(Repair::swap(message, at, "=")),
        (Colon, Assign) if line.head() != Name => Some(Repair::replace(message, at - 1..at + 1, " =")),
        _ if at == 1 && line.spelling(0).eq_ignore_ascii_case("set") => {
            let sign = line.find(|kind| matches!(kind, To | Assign)).filter(|sign| *sign > 1)?;
            let repair = Repair::replace(message, 0..2, line.spelling(1)).read_as(&[Broken]);
            Some(repair.and(sign..sign + 1, "=").pointing_at(0..1))
        }
        _ => None,
    }
}

/// `change score by 1`
fn changing(line: &Line) -> Option<Repair> {
    (line.stuck.at == 1 && line.spelling(0) == "change").then_some(())?;
    let by = (2..line.len()).find(|at| line.spelling(*at) == "by")?;
    let message = Message::new("other-language_change").arg("name", line.text(1..by));
    let repair = Repair::replace(message, 0..2, line.spelling(1)).read_as(&[Broken]);
    Some(repair.and(by..by + 1, "+=").pointing_at(0..by + 1))
}

/// `var total = =sum(marks)`
fn formula(line: &Line) -> Option<Repair> {
    let starts_value = line.stuck.wants("number") && line.is_tight(line.stuck.at + 1);
    (line.found() == Assign && matches!(line.back(1), Assign | Colon) && starts_value)
        .then(|| Repair::swap(Message::new("other-language_formula"), line.stuck.at, " "))
}

/// `f"Hello {name}"`
fn format_text(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    (matches!(line.found(), Text | TextStart) && line.is_tight(at) && line.spelling(at - 1) == "f").then(|| {
        Repair::swap(Message::new("other-language_format"), at - 1, if line.is_tight(at - 1) { "" } else { " " })
    })
}

/// `animate scale to 2 in 1s`
fn animating_in(line: &Line) -> Option<Repair> {
    let at = line.find(|kind| matches!(kind, In | For)).filter(|_| line.head() == Animate)?;
    let message = Message::new("other-language_over").arg("found", line.spelling(at));
    Some(Repair::swap(message, at, "over").guess())
}

/// `button("Go") -> playing`
fn button_with_arrow(line: &Line) -> Option<Repair> {
    let (at, end) = (line.stuck.at, line.len());
    (line.spelling(0) == "button" && line.found() == Arrow).then(|| {
        let repair = Repair::replace(Message::new("missing-braces_line"), at..at, " {");
        repair.and(end..end, " }").pointing_at(at..end).guess()
    })
}

fn setting_with_equals(line: &Line) -> Option<Repair> {
    let at = line.path_length();
    (line.place == Place::Body && line.kind(at) == Assign && is_common_property(line))
        .then(|| Repair::swap(Message::new("misplaced_property").arg("name", line.text(0..at)), at, ":"))
}

fn equals_with_colon(line: &Line) -> Option<Repair> {
    let at = line.find(|kind| kind == Colon).filter(|_| line.find(Kind::is_assignment).is_none())?;
    let message = match (line.place, line.head()) {
        // With only a word after it, the `:` may well begin a type.
        (_, Var | Let | Stored) if line.stuck.at < line.len() => Message::new("other-language_assigning"),
        (Place::Inputs, _) => Message::new("other-language_binding"),
        (Place::Block, Name | This) if at == line.path_length() => {
            Message::new("misplaced_setting").arg("name", line.text(0..at))
        }
        _ => return None,
    };
    Some(Repair::swap(message, at, " =").guess())
}

fn is_with_value(line: &Line) -> Option<Repair> {
    let (length, ours) = match (line.back(2), line.back(1)) {
        (_, Is) => (1, "=="),
        (Is, Not) => (2, "!="),
        _ => return None,
    };
    let tokens = line.stuck.at - length..line.stuck.at;
    let ours = if line.found().is_comparison() && length == 1 { "" } else { ours };
    let shown = if ours.is_empty() { line.spelling(line.stuck.at) } else { ours };
    Some(Repair::replace(Message::new("other-language_is").arg("ours", shown), tokens, ours))
}

fn chained_comparison(line: &Line) -> Option<Repair> {
    let at = line.stuck.at;
    let first = line.tokens[..at].iter().rposition(|token| token.kind.is_comparison())?;
    (line.found().is_comparison() && line.is_value(first + 1..at)).then_some(())?;
    let code = format!("and {} {}", line.text(first + 1..at), line.spelling(at));
    let message = Message::new("other-language_chain").arg("ours", code.as_str());
    Some(Repair::swap(message, at, code).read_as(&[And, Broken, line.found()]))
}

fn bracketed_for(line: &Line) -> Option<Repair> {
    let close = line.find(|kind| kind == Braces)?.checked_sub(1)?;
    (line.head() == For && line.kind(1) == OpenRound && line.kind(close) == CloseRound)
        .then(|| Repair::swap(Message::new("other-language_for"), 1, " ").and(close..close + 1, "").guess())
}

/// What other languages put before a block or after it.
fn filler_word(line: &Line) -> Option<Repair> {
    let at = match (line.back(1), line.found()) {
        (Colon | Arrow | Then | Assign, Braces | Arrow) => line.stuck.at - 1,
        _ if line.spelling(0) == "end" && line.len() == 1 => 0,
        (_, Colon | Arrow | FatArrow | Then | Do | Assign)
            if matches!(line.kind(line.stuck.at + 1), Braces | Arrow) =>
        {
            line.stuck.at
        }
        (_, Colon) if line.head() == State && line.stuck.at + 1 == line.len() => line.stuck.at,
        _ if line.head() == Repeat && line.spelling(line.stuck.at) == "times" => line.stuck.at,
        _ => return None,
    };
    Some(Repair::swap(Message::new("unexpected_filler").arg("found", line.spelling(at)), at, ""))
}

/// `on click: print("hi")`, `if done then return end`, `if done return`, `enter -> open`
fn block_without_braces(line: &Line) -> Option<Repair> {
    (line.head() != Name && line.find(|kind| kind == Braces).is_none()).then_some(())?;
    let last = line.len() - usize::from(line.spelling(line.len() - 1) == "end");
    let arrow = line.find(|kind| kind == Arrow).filter(|arrow| *arrow < line.stuck.at && line.place == Place::Body);
    let (opener, message) = match (arrow, line.found()) {
        (Some(arrow), found) if found == OpenRound || found.is_assignment() || line.stuck.at == arrow + 1 => {
            (arrow..arrow + 1, Message::new("missing-braces_arrow"))
        }
        _ if !line.stuck.wants("{") => return None,
        (_, Colon | Then | Do) => (line.stuck.at..line.stuck.at + 1, Message::new("missing-braces_line")),
        _ => (line.stuck.at..line.stuck.at, Message::new("missing-braces_line")),
    };
    let inside = opener.end..last;
    (!inside.is_empty())
        .then(|| Repair::replace(message, opener, " {").and(last..line.len(), " }").pointing_at(inside).guess())
}

fn call_without_brackets(line: &Line) -> Option<Repair> {
    let (at, end) = (line.path_length(), line.find(|kind| kind == Braces).unwrap_or(line.len()));
    const ACTIONS: [&str; 10] =
        ["print", "click", "close_up", "look_at", "move_to", "turn_to", "attach", "point_at", "tap", "release"];
    let is_call = matches!(line.found(), Text | TextStart) || ACTIONS.contains(&line.spelling(0));
    let message = Message::new("missing-symbol_call").arg("name", line.text(0..at));
    (line.place == Place::Block && at == line.stuck.at && at < end && is_call)
        .then(|| Repair::wrap(message, at..end, "(", ")").guess())
}
