//! Values that mean the same in another program.

use ecow::EcoString;
use triomphe::Arc;

use super::Key;
use crate::geometry::Shape;
use crate::geometry::import::Request;
use crate::program::{Assets, ObjectId, Program, Type, Value};
use crate::world::World;

pub(super) enum Named {
    /// One that holds no enum or record.
    Plain(Value),
    Enum(Key, EcoString),
    List(Vec<Named>),
    Record(Key, Vec<(EcoString, Named)>),
}

impl Named {
    pub fn new(program: &Program, value: &Value) -> Self {
        match value {
            Value::Enum(id, index) => {
                let choices = &program.enums[*id];
                Self::Enum(choices.key.clone(), choices.values[*index as usize].clone())
            }
            Value::List(items) => Self::List(items.iter().map(|item| Self::new(program, item)).collect()),
            Value::Record(id, fields) => {
                let record = &program.records[*id];
                let names = record.members.iter().map(|member| member.name.clone());
                Self::Record(
                    record.key.clone(),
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
            (Self::Enum(key, name), Type::Enum(id)) if program.enums[*id].key == *key => {
                Value::Enum(*id, program.enums[*id].values.iter().position(|value| value == name)? as u32)
            }
            (Self::List(items), Type::List(item)) => {
                Value::list(items.iter().map(|each| each.adopt(world, item)).collect::<Option<_>>()?)
            }
            (Self::Record(key, fields), Type::Record(id)) if program.records[*id].key == *key => {
                let members = program.records[*id].members.iter().map(|member| {
                    let kept = fields
                        .iter()
                        .find(|(name, _)| *name == member.name)
                        .and_then(|(_, it)| it.adopt(world, &member.ty));
                    kept.or_else(|| member.default.clone()).unwrap_or_else(|| program.blank(&member.ty))
                });
                Value::Record(*id, Arc::new(members.collect()))
            }
            _ => return None,
        })
    }

    /// The value of a computed property, which is a point or an object.
    pub fn plain(&self) -> Option<Value> {
        if let Self::Plain(value) = self { Some(value.clone()) } else { None }
    }
}

/// A shape with its models as their files are now. One that the scene no longer names stays as it was.
fn renewed(shape: &Arc<Shape>, assets: &Assets) -> Arc<Shape> {
    let new = match &**shape {
        Shape::Model(form) => form.request.as_deref().and_then(|request| {
            let model = assets.model(&request.name).ok().filter(|model| !std::sync::Arc::ptr_eq(model, &form.model))?;
            Some(Shape::Model(Request::clone(request).form(model)))
        }),
        Shape::Levels(levels) => {
            Some(Shape::Levels(levels.each_ref().map(|level| level.as_ref().map(|level| renewed(level, assets)))))
        }
        _ => None,
    };
    new.map_or_else(|| shape.clone(), Arc::new)
}
