//! Signatures, read from the text that the manual shows.

use crate::program::schema::{ENUMS, KINDS, RECORDS};
use crate::program::{EnumId, PartId, RecordId, Type, Value};

#[derive(Debug)]
pub struct Signature {
    /// Such as `object.move_to(place: place, speed: number = 1)`, or `pi: number`.
    pub text: &'static str,
    pub receiver: Receiver,
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    /// `Is(Type::Nothing)` for an action.
    pub result: Pattern,
}

/// What may stand before the dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Nothing,
    /// An object with this part, `self` if none is written. Never the scene, unless the built-in is `for_scene_too`.
    Object(PartId),
    /// A list of `T` that can be assigned.
    List,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub pattern: Pattern,
    /// `Value::Nothing` where it is marked `?`, as simply optional.
    pub default: Option<Value>,
}

/// What a built-in takes or gives.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Is(Type),
    /// One type of this family, the same throughout a call. No signature has two families.
    Any(Family),
    List(Box<Pattern>),
    /// The argument keeps its own type. `place` is `vec3 | object`.
    OneOf(Vec<Pattern>),
    /// The name of a kind or behavior; in a result, an object of it.
    Kind,
    /// An input action or a control that can be a button.
    Button,
    /// An input action or a control whose type, a number or a `vec2`, is that of the call's `T`.
    Axis,
    /// Any input action.
    Action,
    /// A text that names a file, which must exist.
    File,
    /// Something that can be assigned, as a slider's variable.
    Variable(Type),
    /// `…`: any number of named arguments, passed as a name and then its value.
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// `T`: anything.
    All,
    /// `amount`: a number, `vec2` or `vec3`.
    Amount,
    /// `vector`: a `vec2` or `vec3`.
    Vector,
    /// `blendable`: an amount or a colour.
    Blendable,
    /// `sortable`: a number or a text.
    Sortable,
}

impl Family {
    pub fn holds(self, ty: &Type) -> bool {
        match self {
            Self::All => !matches!(ty, Type::Nothing | Type::Input),
            Self::Amount => matches!(ty, Type::Number | Type::Vec2 | Type::Vec3),
            Self::Vector => matches!(ty, Type::Vec2 | Type::Vec3),
            Self::Blendable => matches!(ty, Type::Number | Type::Vec2 | Type::Vec3 | Type::Color),
            Self::Sortable => matches!(ty, Type::Number | Type::Text),
        }
    }
}

impl Signature {
    /// Panics on a mistake, since signatures are written in the source and every test reads them all.
    pub(super) fn parse(text: &'static str) -> Self {
        let (path, rest) = text.split_at(text.find(['(', ':']).expect("a signature has brackets or a type"));
        let (receiver, name) = match path.split_once('.') {
            None => (Receiver::Nothing, path),
            Some(("list", name)) => (Receiver::List, name),
            Some((kind, name)) => (Receiver::Object(part(kind).expect("a built-in kind")), name),
        };
        let (parameters, result) = rest.strip_prefix('(').and_then(|rest| rest.rsplit_once(')')).unwrap_or(("", rest));
        let parameters = parameters.split_terminator(", ").map(parameter).collect();
        let result = result.strip_prefix(": ").map_or(Pattern::Is(Type::Nothing), pattern);
        Self { text, receiver, name, parameters, result }
    }
}

fn parameter(text: &'static str) -> Parameter {
    let Some((name, rest)) = text.split_once(": ") else {
        return Parameter { name: text, pattern: Pattern::Columns, default: None };
    };
    if let Some(ty) = rest.strip_suffix('?') {
        return Parameter { name, pattern: pattern(ty), default: Some(Value::Nothing) };
    }
    let (ty, default) = rest.split_once(" = ").map_or((rest, None), |(ty, default)| (ty, Some(default)));
    let pattern = pattern(ty);
    Parameter { name, default: default.map(|default| literal(default, &pattern)), pattern }
}

pub(super) fn pattern(text: &str) -> Pattern {
    if text.contains(" | ") {
        return Pattern::OneOf(text.split(" | ").map(pattern).collect());
    }
    if let Some(item) = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) {
        return match pattern(item) {
            Pattern::Is(ty) => Pattern::Is(Type::list(ty)),
            item => Pattern::List(Box::new(item)),
        };
    }
    match text {
        "T" => Pattern::Any(Family::All),
        "amount" => Pattern::Any(Family::Amount),
        "vector" => Pattern::Any(Family::Vector),
        "blendable" => Pattern::Any(Family::Blendable),
        "sortable" => Pattern::Any(Family::Sortable),
        "place" => pattern("vec3 | object"),
        "Kind" => Pattern::Kind,
        "button" => Pattern::Button,
        "axis" => Pattern::Axis,
        "action" => Pattern::Action,
        "file" => Pattern::File,
        _ => text.strip_prefix("var ").map_or_else(|| Pattern::Is(named(text)), |ty| Pattern::Variable(named(ty))),
    }
}

fn named(name: &str) -> Type {
    match name {
        "number" => Type::Number,
        "bool" => Type::Bool,
        "text" => Type::Text,
        "vec2" => Type::Vec2,
        "vec3" => Type::Vec3,
        "color" => Type::Color,
        "shape" => Type::Shape,
        _ => {
            let choices = ENUMS.iter().position(|entry| entry.name == name).map(|at| Type::Enum(EnumId(at as u32)));
            let record =
                RECORDS.iter().position(|entry| entry.name == name).map(|at| Type::Record(RecordId(at as u32)));
            choices.or(record).or(part(name).map(Type::Object)).expect("a built-in type")
        }
    }
}

fn part(name: &str) -> Option<PartId> {
    KINDS.iter().position(|kind| kind.name == name).map(|at| PartId(at as u32))
}

fn literal(text: &str, pattern: &Pattern) -> Value {
    match pattern {
        Pattern::Is(Type::Bool) => Value::Bool(text == "true"),
        Pattern::Is(Type::Text) => Value::Text(text.trim_matches('"').into()),
        Pattern::Is(Type::Enum(id)) => {
            let index = ENUMS[id.0 as usize].values.iter().position(|value| *value == text);
            Value::Enum(*id, index.expect("one of the enum's values") as u32)
        }
        _ => Value::Number(text.trim_end_matches('s').parse().expect("a number")),
    }
}
