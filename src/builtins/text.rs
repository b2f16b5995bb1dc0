//! Text, which is counted in Unicode characters.

use ecow::EcoString;
use unicode_normalization::UnicodeNormalization;

use super::lists::sliced;
use super::{Builtin, Call, Outcome, done, function};
use crate::diagnostic::Message;
use crate::program::Value;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        function("count(text: text): number", "How many characters it has.", |call| {
            done(Value::Number(call.text(0).chars().count() as f64))
        }),
        function("index_of(text: text, part: text): number", "Where the part first starts, or -1.", |call| {
            let (text, part) = (call.text(0), call.text(1));
            done(Value::Number(text.find(part.as_str()).map_or(-1.0, |at| text[..at].chars().count() as f64)))
        }),
        function(
            "slice(text: text, from: number, to: number?): text",
            "The characters from one index up to the other, which is left out.",
            |call| {
                let text = call.text(0);
                let range = sliced(call, text.chars().count());
                give(text.chars().skip(range.start).take(range.len()).collect::<EcoString>())
            },
        ),
        function("reversed(text: text): text", "The characters from last to first.", |call| {
            give(call.text(0).chars().rev().collect::<EcoString>())
        }),
        function(
            "join(list: [T], separator: text?): text",
            "The items as one text, with `\", \"` between them unless you say otherwise.",
            join,
        ),
        function(
            "split(text: text, separator: text = \" \"): [text]",
            "The pieces between the separators. With `\"\"`, the characters.",
            split,
        ),
        function("upper(text: text): text", "In capital letters.", |call| recase(call, str::to_uppercase)),
        function("lower(text: text): text", "In small letters.", |call| recase(call, str::to_lowercase)),
        function("trim(text: text): text", "Without the spaces at its ends.", |call| give(call.text(0).trim())),
        function(
            "pad_left(value: T, width: number, fill: text = \" \"): text",
            "Fills up to a width: `pad_left(7, 3, \"0\")` is `\"007\"`.",
            |call| {
                let text = call.world.shown(&call.arguments[0]);
                let missing = (call.number(1) as usize).saturating_sub(text.chars().count()).min(Value::MAX_TEXT + 1);
                call.items += missing + call.arguments[0].cost_to_show(text.len());
                give(call.text(2).chars().cycle().take(missing).chain(text.chars()).collect::<EcoString>())
            },
        ),
        function(
            "to_number(text: text, otherwise: number = 0): number",
            "The number that the text spells, or `otherwise` if it spells none.",
            |call| {
                // Full-width digits become plain ones.
                let plain: String = call.text(0).trim().nfkc().collect();
                done(Value::Number(plain.parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or(call.number(1))))
            },
        ),
    ]
}

fn give(text: impl Into<EcoString>) -> Result<Outcome, Message> {
    done(Value::Text(text.into()))
}

fn recase(call: &mut Call, change: fn(&str) -> String) -> Result<Outcome, Message> {
    let text = call.text(0);
    call.work_on(text.len());
    give(change(&text))
}

fn join(call: &mut Call) -> Result<Outcome, Message> {
    let separator = if let Value::Text(separator) = &call.arguments[1] { separator } else { ", " };
    let mut text = EcoString::new();
    for (index, item) in call.arguments[0].items().iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        call.world.show(&mut text, item, None);
        if text.len() > Value::MAX_TEXT {
            break;
        }
    }
    call.items += call.arguments[0].cost_to_show(text.len());
    give(text)
}

fn split(call: &mut Call) -> Result<Outcome, Message> {
    let (text, separator) = (call.text(0), call.text(1));
    let pieces = text.split(separator.as_str()).filter(|piece| !(separator.is_empty() && piece.is_empty()));
    done(Value::list(pieces.take(Value::MAX_ITEMS + 1).map(|piece| Value::Text(piece.into())).collect()))
}
