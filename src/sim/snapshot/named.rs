//! Values that mean the same in another program, and their JSON.

use std::collections::BTreeMap;

use ecow::EcoString;
use glam::{DVec2, DVec3};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use triomphe::Arc;

use super::shapes::{Described, renewed};
use crate::program::{ObjectId, Program, Type, Value};
use crate::world::World;

#[derive(Clone, Debug)]
pub(in crate::sim) enum Named {
    /// One that holds no enum or record.
    Plain(Value),
    /// The enum's name, and the value's.
    Enum(EcoString, EcoString),
    List(Vec<Named>),
    Record(EcoString, BTreeMap<EcoString, Named>),
    /// A shape from a file, which is made once there is a program with its models.
    Shape(Box<Described>),
}

impl Named {
    pub fn new(program: &Program, value: &Value) -> Self {
        match value {
            Value::Enum(id, index) => {
                let choices = &program.enums[*id];
                Self::Enum(choices.name.clone(), choices.values[*index as usize].clone())
            }
            Value::List(items) if !is_kept_whole(items) => {
                Self::List(items.iter().map(|item| Self::new(program, item)).collect())
            }
            Value::Record(id, fields) => {
                let record = &program.records[*id];
                let names = record.members.iter().map(|member| member.name.clone());
                Self::Record(
                    record.name.clone(),
                    names.zip(fields.iter().map(|field| Self::new(program, field))).collect(),
                )
            }
            _ => Self::Plain(value.clone()),
        }
    }

    /// The same value in a world whose objects have all moved in, unless it doesn't fit the type there.
    pub fn adopt(&self, world: &World, ty: &Type) -> Option<Value> {
        let program = &world.program;
        Some(match (self, ty) {
            (Self::Plain(Value::Object(object)), Type::Object(_)) if !world.exists(*object) => {
                Value::Object(ObjectId::NONE)
            }
            (Self::Plain(Value::Object(object)), Type::Object(part)) => {
                world.row(*object, *part).map(|_| Value::Object(*object))?
            }
            (Self::Plain(value @ Value::Number(_)), Type::Number)
            | (Self::Plain(value @ Value::Bool(_)), Type::Bool)
            | (Self::Plain(value @ Value::Text(_)), Type::Text)
            | (Self::Plain(value @ Value::Vec2(_)), Type::Vec2)
            | (Self::Plain(value @ Value::Vec3(_)), Type::Vec3)
            | (Self::Plain(value @ Value::Color(_)), Type::Color) => value.clone(),
            (Self::Plain(Value::Shape(shape)), Type::Shape) => {
                Value::Shape(shape.as_ref().map(|shape| renewed(shape, &program.assets)))
            }
            (Self::Shape(described), Type::Shape) => Value::Shape(Some(described.make(&program.assets)?)),
            (Self::Enum(of, name), Type::Enum(id)) if program.enums[*id].name == *of => {
                Value::Enum(*id, program.enums[*id].values.iter().position(|value| value == name)? as u32)
            }
            (Self::Plain(list @ Value::List(items)), Type::List(item)) => {
                Self::Plain(items.first()?.clone()).adopt(world, item).map(|_| list.clone())?
            }
            (Self::List(items), Type::List(item)) => {
                Value::list(items.iter().map(|each| each.adopt(world, item)).collect::<Option<_>>()?)
            }
            (Self::Record(name, fields), Type::Record(id)) if program.records[*id].name == *name => {
                let members = program.records[*id].members.iter().map(|member| {
                    let kept = fields.get(&member.name).and_then(|it| it.adopt(world, &member.ty));
                    kept.or_else(|| member.default.clone()).unwrap_or_else(|| program.blank(&member.ty))
                });
                Value::Record(*id, Arc::new(members.collect()))
            }
            _ => return None,
        })
    }

    /// The value of a computed property or of a task: a point, an object or the like.
    pub fn plain(&self) -> Option<Value> {
        if let Self::Plain(value) = self { Some(value.clone()) } else { None }
    }
}

/// Such a list means the same in any program, so a reload leaves it shared by all that have it.
pub(super) fn is_kept_whole(items: &[Value]) -> bool {
    use Value::*;
    matches!(items.first(), Some(Number(_) | Bool(_) | Text(_) | Vec2(_) | Vec3(_) | Color(_)))
}

/// What JSON has no form of its own for, as in `{"vec3": [1, 2, 3]}`. No shape is `null`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tagged<Fields, Shape> {
    Vec2(DVec2),
    Vec3(DVec3),
    Color([f64; 4]),
    Object(ObjectId),
    Enum(EcoString, EcoString),
    Record(EcoString, Fields),
    Shape(Shape),
}

impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let described;
        let tagged = match self {
            Self::Plain(Value::Number(number)) => return number.serialize(serializer),
            Self::Plain(Value::Bool(truth)) => return truth.serialize(serializer),
            Self::Plain(Value::Text(text)) => return text.serialize(serializer),
            Self::List(items) => return items.serialize(serializer),
            Self::Plain(Value::List(items)) => return serializer.collect_seq(items.iter().cloned().map(Self::Plain)),
            Self::Plain(Value::Vec2(vector)) => Tagged::Vec2(*vector),
            Self::Plain(Value::Vec3(vector)) => Tagged::Vec3(*vector),
            Self::Plain(Value::Color(color)) => Tagged::Color(*color),
            Self::Plain(Value::Object(object)) => Tagged::Object(*object),
            Self::Enum(of, name) => Tagged::Enum(of.clone(), name.clone()),
            Self::Record(name, fields) => Tagged::Record(name.clone(), fields),
            Self::Shape(described) => Tagged::Shape(&**described),
            Self::Plain(Value::Shape(Some(shape))) => {
                described = Described::new(shape);
                Tagged::Shape(&described)
            }
            Self::Plain(_) => return serializer.serialize_unit(),
        };
        tagged.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Named;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Named, E> {
        Ok(Named::Plain(Value::Shape(None)))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Named, E> {
        Ok(Named::Plain(Value::Bool(truth)))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Named, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Named, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E>(self, number: f64) -> Result<Named, E> {
        Ok(Named::Plain(Value::Number(number)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Named, E> {
        Ok(Named::Plain(Value::Text(text.into())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Named, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Named::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Named, A::Error> {
        Ok(match Tagged::deserialize(MapAccessDeserializer::new(map))? {
            Tagged::Vec2(vector) => Named::Plain(Value::Vec2(vector)),
            Tagged::Vec3(vector) => Named::Plain(Value::Vec3(vector)),
            Tagged::Color(color) => Named::Plain(Value::Color(color)),
            Tagged::Object(object) => Named::Plain(Value::Object(object)),
            Tagged::Enum(of, name) => Named::Enum(of, name),
            Tagged::Record(name, fields) => Named::Record(name, fields),
            Tagged::Shape(described) => Named::Shape(described),
        })
    }
}
