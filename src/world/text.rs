//! How values look in text.

use ecow::EcoString;

use super::World;
use crate::geometry::Shape;
use crate::program::{InputRef, Value};

impl World {
    pub fn shown(&self, value: &Value) -> EcoString {
        let mut text = EcoString::new();
        self.show(&mut text, value, None);
        text
    }

    /// The start of a value, in one line. It takes no longer however large the value is.
    pub fn brief(&self, value: &Value) -> EcoString {
        let mut text = EcoString::new();
        self.show_briefly(&mut text, value);
        text
    }

    fn show_briefly(&self, text: &mut EcoString, value: &Value) {
        const ROOM: usize = 200;
        let coarse = |number: f64| if number.abs() < 1e12 { (number * 1000.0).round() / 1000.0 } else { number };
        let (items, members, close) = match value {
            Value::Text(whole) => {
                let start = &whole[..whole.floor_char_boundary(ROOM)];
                let rest = if start.len() < whole.len() { "…" } else { "" };
                return text.push_str(&format!("\"{}{rest}\"", start.replace('\n', "\\n")));
            }
            Value::Number(number) => return show_number(text, coarse(*number), None),
            Value::Vec2(vector) => return show_numbers(text, &vector.to_array().map(coarse), None),
            Value::Vec3(vector) => return show_numbers(text, &vector.to_array().map(coarse), None),
            Value::List(items) => {
                text.push('[');
                (items, &[][..], ']')
            }
            Value::Record(id, fields) => {
                text.push_str(&format!("{}(", self.program.records[*id].name));
                (fields, &self.program.records[*id].members[..], ')')
            }
            _ => return self.show(text, value, None),
        };
        for (index, item) in items.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { ", " });
            if text.len() > ROOM {
                text.push('…');
                break;
            }
            members.get(index).into_iter().for_each(|member| text.push_str(&format!("{}: ", member.name)));
            self.show_briefly(text, item);
        }
        text.push(close);
    }

    /// Adds a value to a text. It stops soon after the text passes its limit, which the caller checks.
    pub fn show(&self, text: &mut EcoString, value: &Value, decimals: Option<u8>) {
        let program = &self.program;
        match value {
            Value::Nothing | Value::Shape(None) => text.push_str("none"),
            Value::Number(number) => show_number(text, *number, decimals),
            Value::Bool(truth) => text.push_str(if *truth { "true" } else { "false" }),
            Value::Vec2(vector) => show_numbers(text, &vector.to_array(), decimals),
            Value::Vec3(vector) => show_numbers(text, &vector.to_array(), decimals),
            Value::Color(color) => {
                let bytes = color.map(|channel| (channel * 255.0).round() as u8);
                text.push('#');
                bytes[..if bytes[3] == 255 { 3 } else { 4 }]
                    .iter()
                    .for_each(|byte| text.push_str(&format!("{byte:02x}")));
            }
            Value::Enum(id, index) => text.push_str(&program.enums[*id].values[*index as usize]),
            Value::Object(object) => text.push_str(self.name(*object)),
            Value::Input(InputRef::Control(control)) => text.push_str(&control.to_string()),
            Value::Input(InputRef::Action(_, action)) => text.push_str(&program.actions[*action].name),
            Value::Text(more) => text.push_str(more),
            Value::List(items) => {
                text.push('[');
                self.show_items(text, items.iter().map(|item| (None, item)), decimals);
                text.push(']');
            }
            Value::Record(id, fields) => {
                let record = &program.records[*id];
                text.push_str(&record.name);
                text.push('(');
                let names = record.members.iter().map(|member| Some(member.name.as_str()));
                self.show_items(text, names.zip(fields.iter()), decimals);
                text.push(')');
            }
            Value::Shape(Some(shape)) => show_shape(text, shape),
        }
    }

    fn show_items<'a>(
        &self,
        text: &mut EcoString,
        items: impl Iterator<Item = (Option<&'a str>, &'a Value)>,
        decimals: Option<u8>,
    ) {
        for (index, (name, item)) in items.enumerate() {
            if text.len() > Value::MAX_TEXT {
                return;
            }
            text.push_str(if index == 0 { "" } else { ", " });
            name.into_iter().flat_map(|name| [name, ": "]).for_each(|piece| text.push_str(piece));
            self.show(text, item, decimals);
        }
    }
}

pub fn number_text(number: f64) -> EcoString {
    let mut text = EcoString::new();
    show_number(&mut text, number, None);
    text
}

fn show_shape(text: &mut EcoString, shape: &Shape) {
    let (name, sizes): (_, &[f64]) = match *shape {
        Shape::Model(_) => return text.push_str("model(…)"),
        Shape::Levels(_) => return text.push_str("lod(…)"),
        Shape::Box { size } => ("box", &size.to_array()),
        Shape::Rounded { size, radius } => ("rounded_box", &size.extend(radius).to_array()),
        Shape::Sphere { radius } => ("sphere", &[radius]),
        Shape::Cylinder { radius, height } => ("cylinder", &[radius, height]),
        Shape::Cone { radius, height } => ("cone", &[radius, height]),
        Shape::Capsule { radius, height } => ("capsule", &[radius, height]),
        Shape::Torus { radius, thickness } => ("torus", &[radius, thickness]),
        Shape::Plane { size } => ("plane", &size.to_array()),
    };
    text.push_str(name);
    show_numbers(text, sizes, None);
}

fn show_numbers(text: &mut EcoString, numbers: &[f64], decimals: Option<u8>) {
    for (index, &number) in numbers.iter().enumerate() {
        text.push_str(if index == 0 { "(" } else { ", " });
        show_number(text, number, decimals);
    }
    text.push(')');
}

fn show_number(text: &mut EcoString, number: f64, decimals: Option<u8>) {
    let places = decimals.unwrap_or(6);
    // Formatting alone would take halves to the even side, and `round` takes them away from zero.
    let unit = 10f64.powi(places.into());
    let rounded = if (number * unit).abs() < 1e15 { (number * unit).round() / unit } else { number };
    // Adding zero makes -0 plain 0.
    let digits = format!("{:.*}", places.into(), rounded + 0.0);
    text.push_str(if decimals.is_some() { &digits } else { digits.trim_end_matches('0').trim_end_matches('.') });
}
