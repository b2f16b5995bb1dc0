//! Values as a person would write them.

use super::layout::Splice;
use crate::program::{EnumId, Program, Type, Value};
use crate::syntax::quoted;
use crate::syntax::tree::{Expr, ExprKind, TextPart};
use crate::tools::editor::spell_color;
use crate::world::number_text;

/// A value as it will be once it has been written and read again. Nothing, if it can't be written.
pub fn tidy(value: &Value) -> Option<Value> {
    let rounded = |number: f64, steps: f64| Some((number * steps).round() / steps + 0.0).filter(|it| it.is_finite());
    let millimetres = |number| rounded(number, 1e3);
    Some(match *value {
        Value::Number(number) => Value::Number(rounded(number, 1e6)?),
        Value::Vec2(it) => Value::Vec2((millimetres(it.x)?, millimetres(it.y)?).into()),
        Value::Vec3(it) => Value::Vec3((millimetres(it.x)?, millimetres(it.y)?, millimetres(it.z)?).into()),
        Value::Color(channels) => Value::color(bytes(channels)),
        Value::Text(ref text) => Value::Text(text.replace("\r\n", "\n").replace("\r", "\n")),
        Value::Bool(_) | Value::Enum(..) => value.clone(),
        _ => return None,
    })
}

/// Whether [`tidy`] takes values of this type.
pub fn can_write(ty: &Type) -> bool {
    matches!(ty, Type::Number | Type::Vec2 | Type::Vec3 | Type::Color | Type::Text | Type::Bool | Type::Enum(_))
}

/// Takes a tidy value.
pub fn spell(program: &Program, value: &Value) -> String {
    match *value {
        Value::Number(number) => number_text(number).into(),
        Value::Color(channels) => match spell_any_color(channels) {
            // After `var`, a variable of any type would hide the name.
            name if program.fields.values().any(|field| field.name == name) => spell_color(bytes(channels)),
            name => name,
        },
        Value::Text(ref text) => quoted(text),
        Value::Bool(truth) => truth.to_string(),
        Value::Enum(id, index) => match &program.enums[id].values[index as usize] {
            name if is_hidden(program, name, &Type::Enum(id)) => format!("{}.{name}", program.enums[id].name),
            name => name.into(),
        },
        _ => format!("({})", components(value).into_iter().map(number_text).collect::<Vec<_>>().join(", ")),
    }
}

/// One number where it stands for all three.
pub fn spell_scale(program: &Program, scale: &Value) -> String {
    spell(program, &uniform(scale).map_or(scale.clone(), Value::Number))
}

/// Whether the text is the value itself, and not a way to work it out.
pub fn is_plain(program: &Program, written: &Expr, ty: &Type) -> bool {
    let is_choice = |id: EnumId, name: &str| program.enums[id].values.iter().any(|it| it == name);
    match (&written.kind, ty) {
        (ExprKind::Bool(_) | ExprKind::Color(_), _) => true,
        (ExprKind::Vector(parts), _) => parts.iter().all(|part| number(part).is_some()),
        (ExprKind::Text(parts), _) => parts.iter().all(|part| matches!(part, TextPart::Literal(_))),
        (ExprKind::Name(name), _) if is_hidden(program, &name.text, ty) => false,
        (ExprKind::Name(name), Type::Color) => Value::named_color(&name.text).is_some(),
        (ExprKind::Name(name), &Type::Enum(id)) => is_choice(id, &name.text),
        (ExprKind::Member { of, .. }, &Type::Enum(id)) => {
            matches!(&of.kind, ExprKind::Name(name) if name.text == program.enums[id].name)
        }
        _ => number(written).is_some(),
    }
}

/// Changes a plain value into a tidy one. What stays the same stays as it is written, and a time keeps its unit.
pub fn rewrite(program: &Program, written: &Expr, value: &Value) -> Vec<Splice> {
    let whole = |text| vec![Splice::new(written.span.range(), text)];
    match (&written.kind, value) {
        (ExprKind::Vector(parts), _) => {
            let is_changed =
                |(part, new): &(&Expr, f64)| number(part).is_none_or(|old| (old - new).abs() > 0.000_500_1);
            let changed = parts.iter().zip(components(value)).filter(is_changed);
            changed.map(|(part, new)| Splice::new(part.span.range(), in_unit_of(program, part, new))).collect()
        }
        (ExprKind::Member { name, .. }, &Value::Enum(id, index)) => {
            vec![Splice::new(name.span.range(), program.enums[id].values[index as usize].as_str())]
        }
        (&ExprKind::Color(old), _) if Value::color(old) == *value => Vec::new(),
        (ExprKind::Name(old), _) if Value::named_color(&old.text).as_ref() == Some(value) => Vec::new(),
        _ => match uniform(value) {
            Some(new) if number(written) == Some(new) => Vec::new(),
            Some(new) => whole(in_unit_of(program, written, new)),
            None => whole(spell(program, value)),
        },
    }
}

fn in_unit_of(program: &Program, written: &Expr, new: f64) -> String {
    let old = program.sources.text(written.span);
    match &old[old.trim_end_matches(char::is_alphabetic).len()..] {
        "" => number_text(new).into(),
        "ms" => format!("{}ms", number_text(new * 1000.0)),
        "min" if new % 30.0 == 0.0 => format!("{}min", number_text(new / 60.0)),
        _ => format!("{}s", number_text(new)),
    }
}

fn number(written: &Expr) -> Option<f64> {
    match &written.kind {
        &ExprKind::Number(number) => Some(number),
        ExprKind::Negate(inner) => number(inner).map(|number| -number),
        _ => None,
    }
}

fn components(value: &Value) -> Vec<f64> {
    match *value {
        Value::Number(number) => vec![number],
        Value::Vec2(vector) => vector.to_array().into(),
        Value::Vec3(vector) => vector.to_array().into(),
        _ => Vec::new(),
    }
}

fn uniform(value: &Value) -> Option<f64> {
    let components = components(value);
    components.first().copied().filter(|first| components.iter().all(|other| other == first))
}

fn bytes(channels: [f64; 4]) -> [u8; 4] {
    channels.map(|channel| (channel * 255.0).round() as u8)
}

/// By its name if it has one, and of two by the better known: `cyan`, `magenta` and `gray`.
pub fn spell_any_color(channels: [f64; 4]) -> String {
    let (color, names) = (Some(Value::color(bytes(channels))), Value::color_names());
    let known = names.filter(|name| !matches!(*name, "aqua" | "fuchsia") && !name.ends_with("grey"));
    known
        .filter(|name| Value::named_color(name) == color)
        .min()
        .map_or_else(|| spell_color(bytes(channels)), Into::into)
}

/// Whether a variable somewhere may be meant by this name, where a value of this type is expected.
fn is_hidden(program: &Program, name: &str, ty: &Type) -> bool {
    let is_own = |body| !program.sources.is_standard(program.bodies[body].span);
    program.fields.values().any(|field| field.name == name && field.ty == *ty && is_own(field.body))
}
