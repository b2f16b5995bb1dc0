//! A network event as JSON. Others write programs against this form, so it may grow but never change.

use std::fmt::Write;

use glam::{DVec2, DVec3};
use serde_json::{Map, Value as Json};
use unicode_normalization::UnicodeNormalization;

use super::{EventId, LARGEST_WHOLE, Member, Program, Type, Value};
use crate::diagnostic::Message;

/// In bytes.
pub const LONGEST_MESSAGE: usize = 64 << 10;
/// Lists and records inside each other. With what a message and a recording put around them, readers of JSON cope.
const DEEPEST: usize = 100;

/// What is wrong, and the way to that value from the one being read, as in `.options[2]`.
type Misfit = (Message, String);

impl Program {
    /// The network event that a message names, and its values.
    pub fn read_message(&self, message: &Json) -> Result<(EventId, Vec<Value>), Message> {
        let no_values = Map::new();
        let (name, given) = match (message.get("event"), message.get("args"), message.as_object().map(Map::len)) {
            (Some(Json::String(name)), None, Some(1)) => (composed(name), &no_values),
            (Some(Json::String(name)), Some(Json::Object(given)), Some(2)) => (composed(name), given),
            _ => return Err(Message::new("refused_form")),
        };
        let Some((id, event)) = self.events.iter().find(|(_, event)| event.is_network && event.name == name) else {
            return Err(Message::new("refused_event").arg("name", name.as_str()));
        };
        match self.read_members(&event.parameters, given, 0) {
            Ok(values) => Ok((id, values)),
            Err((problem, way)) => Err(problem.arg("name", &event.name).arg("value", &way[1..])),
        }
    }

    /// Fails, without going through all of a huge value, if the message would be past a limit.
    pub fn write_message(&self, event: EventId, values: &[Value]) -> Result<String, Message> {
        let event = &self.events[event];
        let mut text = format!("{{\"event\":{},\"args\":", Json::from(event.name.as_str()));
        match self.write_members(&mut text, &event.parameters, values, 0) {
            Some(()) if text.len() < LONGEST_MESSAGE => Ok(text + "}"),
            _ => Err(Message::new("limit_message")
                .arg("name", &event.name)
                .arg("most", LONGEST_MESSAGE >> 10)
                .arg("deepest", DEEPEST)),
        }
    }

    fn read_members(&self, members: &[Member], given: &Map<String, Json>, depth: usize) -> Result<Vec<Value>, Misfit> {
        let mut values: Vec<_> = members.iter().map(|member| member.default.clone()).collect();
        for (name, json) in given {
            let name = composed(name);
            let Some(place) = members.iter().position(|member| member.name == name) else {
                return Err((Message::new("refused_extra"), format!(".{name}")));
            };
            let value = self.read_value(&members[place].ty, json, depth);
            values[place] = Some(value.map_err(|(problem, way)| (problem, format!(".{name}{way}")))?);
        }
        let missing = |member: &Member| (Message::new("refused_missing"), format!(".{}", member.name));
        values.into_iter().zip(members).map(|(value, member)| value.ok_or_else(|| missing(member))).collect()
    }

    fn read_value(&self, ty: &Type, json: &Json, depth: usize) -> Result<Value, Misfit> {
        let value = match (ty, json) {
            (Type::Number, _) => json.as_f64().map(Value::Number),
            (Type::Bool, _) => json.as_bool().map(Value::Bool),
            (Type::Text, Json::String(text)) => Some(Value::Text(text.into())),
            (Type::Vec2, _) => numbers(json).map(|parts| Value::Vec2(DVec2::from_array(parts))),
            (Type::Vec3, _) => numbers(json).map(|parts| Value::Vec3(DVec3::from_array(parts))),
            (Type::Color, Json::String(text)) => color(text),
            (Type::Enum(id), Json::String(name)) => {
                let name = composed(name);
                self.enums[*id].values.iter().position(|known| *known == name).map(|at| Value::Enum(*id, at as u32))
            }
            (Type::List(_) | Type::Record(_), _) if depth == DEEPEST => {
                return Err((Message::new("refused_deep").arg("deepest", DEEPEST), String::new()));
            }
            (Type::List(item), Json::Array(items)) => {
                let read = |(index, json)| {
                    let value = self.read_value(item, json, depth + 1);
                    value.map_err(|(problem, way)| (problem, format!("[{index}]{way}")))
                };
                Some(Value::list(items.iter().enumerate().map(read).collect::<Result<_, _>>()?))
            }
            (Type::Record(id), Json::Object(given)) => {
                Some(Value::Record(*id, self.read_members(&self.records[*id].members, given, depth + 1)?.into()))
            }
            _ => None,
        };
        value.ok_or_else(|| (Message::new("refused_type").arg("wanted", self.form(ty)), String::new()))
    }

    /// How a type is written in JSON, in words.
    fn form(&self, ty: &Type) -> Message {
        match ty {
            Type::Number => Message::new("form_number"),
            Type::Bool => Message::new("form_bool"),
            Type::Vec2 => Message::new("form_vec2"),
            Type::Vec3 => Message::new("form_vec3"),
            Type::Color => Message::new("form_color"),
            Type::Enum(id) => Message::new("form_enum").arg("values", self.enums[*id].values.join("\", \"")),
            Type::List(_) => Message::new("form_list"),
            Type::Record(id) => Message::new("form_record").arg("name", &self.records[*id].name),
            _ => Message::new("form_text"),
        }
    }

    fn write_members(&self, text: &mut String, members: &[Member], values: &[Value], depth: usize) -> Option<()> {
        write_all(text, ['{', '}'], members.iter().zip(values), |text, (member, value)| {
            write!(text, "{}:", Json::from(member.name.as_str())).ok()?;
            self.write_value(text, value, depth)
        })
    }

    fn write_value(&self, text: &mut String, value: &Value, depth: usize) -> Option<()> {
        match value {
            Value::Number(number) => write_number(text, *number),
            Value::Bool(truth) => write!(text, "{truth}").ok(),
            Value::Text(own) if own.len() < LONGEST_MESSAGE => write!(text, "{}", Json::from(own.as_str())).ok(),
            Value::Vec2(vector) => write_all(text, ['[', ']'], vector.to_array(), write_number),
            Value::Vec3(vector) => write_all(text, ['[', ']'], vector.to_array(), write_number),
            Value::Color(color) => {
                let bytes = color.map(|channel| (channel * 255.0).round() as u8);
                let digits = format!("{:08x}", u32::from_be_bytes(bytes));
                write!(text, "\"#{}\"", digits.strip_suffix("ff").unwrap_or(&digits)).ok()
            }
            Value::Enum(id, at) => write!(text, "{}", Json::from(self.enums[*id].values[*at as usize].as_str())).ok(),
            Value::List(items) if depth < DEEPEST => {
                write_all(text, ['[', ']'], items.iter(), |text, item| self.write_value(text, item, depth + 1))
            }
            Value::Record(id, fields) if depth < DEEPEST => {
                self.write_members(text, &self.records[*id].members, fields, depth + 1)
            }
            _ => None,
        }
    }
}

/// Names are compared as in a scene's text.
fn composed(name: &str) -> String {
    name.nfc().collect()
}

fn numbers<const N: usize>(json: &Json) -> Option<[f64; N]> {
    json.as_array()?.iter().map(Json::as_f64).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn color(text: &str) -> Option<Value> {
    match text.strip_prefix('#') {
        Some(digits) if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            csscolorparser::parse(text).ok().map(|color| Value::color(color.to_rgba8()))
        }
        _ => Value::named_color(text),
    }
}

fn write_all<T>(
    text: &mut String,
    [open, close]: [char; 2],
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T) -> Option<()>,
) -> Option<()> {
    text.push(open);
    for (index, item) in items.into_iter().enumerate() {
        text.extend((index > 0).then_some(','));
        write(text, item).filter(|()| text.len() < LONGEST_MESSAGE)?;
    }
    text.push(close);
    Some(())
}

/// A whole number has no `.0`, which would make it a fraction to many readers.
fn write_number(text: &mut String, number: f64) -> Option<()> {
    let is_whole = number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE;
    write!(text, "{}", if is_whole { Json::from(number as i64) } else { Json::from(number) }).ok()
}
