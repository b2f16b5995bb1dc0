//! Physics.

use super::{Builtin, Call, Outcome, action, done, function, property};
use crate::diagnostic::Message;
use crate::program::{FieldId, PartId, Value};
use crate::world::BodyKind;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action(
            "object.impulse(push: vec3)",
            "Gives a dynamic body or a character a sudden push: its `velocity` changes by `push / mass`.",
            impulse,
        ),
        property("object.grounded: bool", "Whether a character or a dynamic body stands on something.", |call| {
            done(Value::Bool(call.world.is_grounded(call.this)))
        }),
        function("touching(a: object, b: object | Kind): bool", "Whether two bodies are in contact.", touching),
    ]
}

fn impulse(call: &mut Call) -> Result<Outcome, Message> {
    let (world, object) = (&mut *call.world, call.this);
    if !matches!(world.body_kind(object), BodyKind::Dynamic | BodyKind::Character) {
        let body = world.shown(&world.get(object, FieldId::BODY).unwrap_or_default());
        return Err(Message::new("bad-argument_impulse").arg("name", world.name(object)).arg("body", &*body));
    }
    let velocity = world.vec3(object, FieldId::VELOCITY) + call.arguments[0].as_vec3() / world.mass(object);
    world.set(object, FieldId::VELOCITY, Value::Vec3(velocity.clamp(glam::DVec3::MIN, glam::DVec3::MAX)));
    done(Value::Nothing)
}

fn touching(call: &mut Call) -> Result<Outcome, Message> {
    let (world, object) = (&*call.world, call.arguments[0].as_object());
    let is_touching = match call.arguments[1] {
        Value::Object(other) => world.touches(object, other),
        ref kind => {
            let part = PartId(kind.as_number() as u32);
            world.touching(object).inspect(|_| call.items += 1).any(|other| world.row(other, part).is_some())
        }
    };
    done(Value::Bool(is_touching))
}
