//! Buttons, and the values worth trying in sliders, toggles and fields.

use super::Moves;
use crate::program::{Id, PartId, Value};
use crate::tools::explore::place::Lens;
use crate::tools::explore::player::{Player, Step};
use crate::world::number_text;

/// Of a widget's values, so many are usual moves.
const MOST_USUAL: usize = 12;
const MOST_VALUES: usize = 96;

pub fn add(player: &mut Player, lens: &Lens, moves: &mut Moves) {
    let mut offered = player.run.offered();
    offered.retain(|widget| lens.cone.widgets.contains(&widget.span));
    let is_open = offered.iter().any(|widget| matches!(widget.value, Value::Number(_) | Value::Text(_)));
    moves.has_gaps |= is_open;
    let mut known = if is_open { known(player, lens) } else { Vec::new() };
    // What has been put into a widget is no hint, and would breed ever more values.
    known.retain(|value| offered.iter().all(|widget| widget.value != *value));
    known.splice(
        ..0,
        lens.cone.numbers.iter().copied().map(Value::Number).chain(lens.cone.texts.iter().cloned().map(Value::Text)),
    );
    for widget in offered {
        let (text, index) = (Value::Text(widget.text), widget.index.map(|index| Value::Number(index as f64)));
        let candidates = match widget.value {
            Value::Bool(is_on) => vec![Value::Bool(!is_on)],
            Value::Number(_) => numbers(&known, widget.range.unwrap_or_default()),
            Value::Text(_) => texts(&known),
            _ => {
                moves.usual.push(vec![Step::Act("click_button", [text].into_iter().chain(index).collect())]);
                continue;
            }
        };

        let mut values = Vec::new();
        for value in candidates {
            if values.len() < MOST_VALUES && value != widget.value && !values.contains(&value) {
                values.push(value);
            }
        }
        for (turn, value) in values.into_iter().enumerate() {
            let step = Step::Act("set_widget", [text.clone(), value].into_iter().chain(index.clone()).collect());
            if turn < MOST_USUAL { &mut moves.usual } else { &mut moves.rare }.push(vec![step]);
        }
    }
}

/// The ends, what the scene compares with, what lies between those, and then even steps.
fn numbers(known: &[Value], (from, to): (f64, f64)) -> Vec<Value> {
    let is_inside = |number: &f64| (from.min(to)..=from.max(to)).contains(number);
    let known = known.iter().filter_map(|it| if let Value::Number(it) = it { Some(*it) } else { None });
    let mut marks: Vec<f64> = [from, to].into_iter().chain(known.filter(is_inside)).collect();
    let mut sorted = marks.clone();
    sorted.sort_by(f64::total_cmp);
    let short = |number: f64| (number * 1e6).round() / 1e6;
    marks.extend(sorted.windows(2).map(|pair| short(pair[0].midpoint(pair[1]))));
    marks.extend((1..20).map(|step| short(from + (to - from) * f64::from(step) / 20.0)));
    marks.into_iter().filter(is_inside).map(Value::Number).collect()
}

fn texts(known: &[Value]) -> Vec<Value> {
    let mut texts = vec![Value::Text("abc".into()), Value::Text("".into())];
    texts
        .extend(known.iter().filter(|it| matches!(it, Value::Text(text) if !text.contains(char::is_control))).cloned());
    let numbers = known.iter().filter_map(|it| if let Value::Number(it) = it { Some(*it) } else { None });
    texts.extend(numbers.chain([0.0, 1.0, -1.0, 1000.0]).map(|number| Value::Text(number_text(number))));
    texts
}

/// What the cone's variables hold: an answer is often kept in one.
fn known(player: &Player, lens: &Lens) -> Vec<Value> {
    let (world, cone) = (&player.run.world, &lens.cone);
    let mut known = Vec::new();
    for (id, field) in world.program.fields.iter().filter(|(id, _)| cone.fields.contains(id.index())) {
        let body = &world.program.bodies[field.body];
        if body.part != PartId::OBJECT && body.part != PartId::SCENE && !world.program.sources.is_standard(body.span) {
            known.extend(world.all(body.part).take(MOST_USUAL).filter_map(|object| world.get(object, id)));
        }
    }
    let mut next = 0;
    while let Some(value) = known.get(next).filter(|_| known.len() < 4 * MOST_VALUES).cloned() {
        known.extend(value.items().iter().take(MOST_VALUES).cloned());
        next += 1;
    }
    known
}
