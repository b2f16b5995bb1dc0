//! The types of values.

use ecow::EcoString;
use triomphe::Arc;

use super::{EnumId, PartId, Program, RecordId, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Number,
    Bool,
    Text,
    Vec2,
    Vec3,
    Color,
    /// A shape, or `none`.
    Shape,
    List(Arc<Type>),
    Enum(EnumId),
    Record(RecordId),
    /// A reference to an object that has this part, or `none`. With `PartId::OBJECT`, to any object.
    Object(PartId),
    /// An input action or a control, which only built-ins such as `press` take.
    Input,
    /// What an action gives.
    Nothing,
    /// Follows from a mistake that has been reported. A program that runs holds none.
    Error,
}

/// The types that lie in words, in registers and in columns. Values of the other types are boxed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flat {
    Number,
    Bool,
    Vec2,
    Vec3,
    Color,
    Enum(EnumId),
    Object,
}

#[derive(Clone, Debug)]
pub struct Enum {
    pub name: EcoString,
    pub values: Vec<EcoString>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: EcoString,
    pub key: EcoString,
    pub members: Vec<Member>,
    /// Whether its values can be very deep, as when it has a list of its own type.
    pub may_nest: bool,
}

/// A field of a record, or a value that an event carries.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: EcoString,
    pub ty: Type,
    /// Its default, if that is written out in full. Reloaded records and peers' messages get it where they lack one.
    pub default: Option<Value>,
}

impl Type {
    pub const OBJECT: Self = Self::Object(PartId::OBJECT);

    pub fn list(item: Type) -> Self {
        Self::List(Arc::new(item))
    }

    pub fn flat(&self) -> Option<Flat> {
        Some(match self {
            Self::Number => Flat::Number,
            Self::Bool => Flat::Bool,
            Self::Vec2 => Flat::Vec2,
            Self::Vec3 => Flat::Vec3,
            Self::Color => Flat::Color,
            Self::Enum(id) => Flat::Enum(*id),
            Self::Object(_) => Flat::Object,
            _ => return None,
        })
    }
}

impl Flat {
    /// The most words that one value takes.
    pub const WIDEST: usize = 4;

    /// How many words a value takes.
    pub fn width(self) -> usize {
        match self {
            Self::Vec2 => 2,
            Self::Vec3 => 3,
            Self::Color => 4,
            _ => 1,
        }
    }
}

impl Program {
    /// Zero, empty or `none`: what a field holds until it is set, or if computing its value faults.
    pub fn blank(&self, ty: &Type) -> Value {
        match ty {
            Type::Text => Value::Text(EcoString::new()),
            Type::Shape => Value::Shape(None),
            Type::List(_) => Value::list(Vec::new()),
            Type::Record(id) => {
                let fields = self.records[*id].members.iter().map(|member| self.blank(&member.ty));
                Value::Record(*id, Arc::new(fields.collect()))
            }
            _ => ty.flat().map_or(Value::Nothing, |flat| Value::from_words(flat, &[0.0; Flat::WIDEST])),
        }
    }

    /// A type as it is written.
    pub fn type_name(&self, ty: &Type) -> String {
        match ty {
            Type::Number => "number".into(),
            Type::Bool => "bool".into(),
            Type::Text => "text".into(),
            Type::Vec2 => "vec2".into(),
            Type::Vec3 => "vec3".into(),
            Type::Color => "color".into(),
            Type::Shape => "shape".into(),
            Type::List(item) => format!("[{}]", self.type_name(item)),
            Type::Enum(id) => self.enums[*id].name.to_string(),
            Type::Record(id) => self.records[*id].name.to_string(),
            Type::Object(id) => self.parts[*id].name.to_string(),
            Type::Input => "input".into(),
            Type::Nothing | Type::Error => "?".into(),
        }
    }
}
