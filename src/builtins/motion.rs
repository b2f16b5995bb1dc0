//! Where objects are, and moving them.

use glam::{DMat3, DQuat, DVec3};

use super::{Builtin, Call, Maths, Outcome, Setter, Words, Work, action, done, function, property};
use crate::diagnostic::Message;
use crate::geometry::angle;
use crate::program::code::Operand;
use crate::program::{FieldId, ObjectId, Unary, Value};
use crate::world::World;

pub(super) fn all() -> Vec<Builtin> {
    let setter = |stores, write| Setter { stores: Some(stores), write };
    vec![
        property("object.world_position: vec3", "Where it is in the world.", |call| {
            give(call.world.world_position(call.this))
        })
        .unnested(FieldId::POSITION, |_, a| a[0].clone())
        .settable(
            "vec3",
            setter(FieldId::POSITION, |world, object, point| {
                world.set_world_position(object, point.as_vec3());
                Ok(())
            }),
        ),
        property("object.world_rotation: vec3", "How it is turned in the world.", |call| {
            give(call.world.world_rotation(call.this))
        })
        .settable(
            "vec3",
            setter(FieldId::ROTATION, |world, object, rotation| {
                world.set_world_rotation(object, rotation.as_vec3());
                Ok(())
            }),
        ),
        property(
            "object.facing: vec3",
            "The point one metre ahead. Set it to a place to turn to that place.",
            |call| give(call.world.world_position(call.this) - call.world.turn(call.this).z_axis),
        )
        .settable("place", setter(FieldId::ROTATION, face)),
        property("object.forward: vec3", "The way that it faces: its own -Z.", |call| {
            give(DVec3::ZERO - call.world.turn(call.this).z_axis)
        })
        .unnested(FieldId::ROTATION, forward),
        property("object.right: vec3", "Its own +X, in the world.", |call| give(call.world.turn(call.this).x_axis)),
        property("object.up: vec3", "Its own +Y, in the world.", |call| give(call.world.turn(call.this).y_axis)),
        property("object.parent: object", "What it moves with. Setting it keeps `position` as it is.", |call| {
            done(Value::Object(call.world.object(call.this).parent))
        })
        .settable("object", Setter { stores: None, write: set_parent }),
        function(
            "is_within(part: object, whole: object): bool",
            "Whether the first is the second, or its child, or that one's child, and so on. False for `none`.",
            |call| {
                let [part, whole] = [0, 1].map(|index| call.arguments[index].as_object());
                call.items += call.world.upward(part).count();
                done(Value::Bool(call.world.is_within(part, whole)))
            },
        ),
        function(
            "object.to_world(point: vec3): vec3",
            "Turns a point in its own space into one in the world.",
            |call| give(call.world.transform(call.this).transform_point3(call.arguments[0].as_vec3())),
        ),
        function(
            "object.to_local(point: vec3): vec3",
            "Turns a point in the world into one in its own space.",
            |call| give(call.world.transform(call.this).inverse().transform_point3(call.arguments[0].as_vec3())),
        ),
        action(
            "object.move_to(place: place, speed: number = 1)",
            "Moves straight to a point, or after an object, in metres a second.",
            |call| {
                call.place(0)?;
                Ok(Outcome::Wait(Work::Move { place: call.arguments[0].clone(), speed: call.positive(1, "speed")? }))
            },
        )
        .takes_time(),
        action("object.look_at(place: place)", "Turns its `forward` to a place at once.", |call| {
            face(call.world, call.this, &call.arguments[0])?;
            done(Value::Nothing)
        }),
        action(
            "object.turn_to(place: place, speed: number = 180)",
            "Turns its `forward` to a place, in degrees a second.",
            |call| {
                call.place(0)?;
                Ok(Outcome::Wait(Work::Turn { place: call.arguments[0].clone(), speed: call.positive(1, "speed")? }))
            },
        )
        .takes_time(),
        action(
            "object.turn_around(place: place, degrees: number, axis: vec3?)",
            "Swings at once around a place, anticlockwise as seen from where the axis points: from above, if there is none.",
            turn_around,
        ),
        action("object.attach(to: object)", "Moves with another object from now on, from where it is.", |call| {
            let (to, parent) = (call.object(0)?, call.world.object(call.this).parent);
            reparent(call.world, call.this, to)?;
            // Passed from hand to hand, it still goes back to where it first was.
            let former = call.world.object(call.this).former_parent;
            if !call.world.exists(former) {
                call.world.object_mut(call.this).former_parent = parent;
            }
            done(Value::Nothing)
        }),
        action(
            "object.detach()",
            "Goes back to the parent that it had before `attach`, staying where it is.",
            |call| {
                let former = std::mem::take(&mut call.world.object_mut(call.this).former_parent);
                if call.world.exists(former) {
                    reparent(call.world, call.this, former)?;
                }
                done(Value::Nothing)
            },
        ),
    ]
}

fn give(vector: DVec3) -> Result<Outcome, Message> {
    done(Value::Vec3(vector))
}

fn forward(m: &mut dyn Maths, a: &[Words]) -> Words {
    let (sin, cos) = (m.each(Unary::Sin, &a[0][..2]), m.each(Unary::Cos, &a[0][..2]));
    let back = m.multiply(&[sin[1], sin[0], cos[1]], &[cos[0], Operand::Const(-1.0), cos[0]]);
    m.subtract(&[Operand::Const(0.0)], &back)
}

fn face(world: &mut World, object: ObjectId, place: &Value) -> Result<(), Message> {
    let direction = world.place(place).ok_or_else(|| Message::new("none_place"))? - world.world_position(object);
    if direction != DVec3::ZERO && direction.length_squared().is_finite() {
        world.set_world_rotation(object, angle::facing(direction));
    }
    Ok(())
}

fn turn_around(call: &mut Call) -> Result<Outcome, Message> {
    let (center, half, object) = (call.place(0)?, call.number(1) / 2.0, call.this);
    let axis = if let Value::Vec3(axis) = call.arguments[2] { axis } else { DVec3::Y };
    if let Some(axis) = axis.try_normalize().filter(|_| half != 0.0) {
        let turn = DMat3::from_quat(DQuat::from_vec4((axis * angle::sin(half)).extend(angle::cos(half))));
        let world = &mut *call.world;
        world.set_world_position(object, center + turn * (world.world_position(object) - center));
        world.set_world_rotation(object, angle::degrees(turn * world.turn(object)));
    }
    done(Value::Nothing)
}

fn set_parent(world: &mut World, object: ObjectId, parent: &Value) -> Result<(), Message> {
    let parent = Some(parent.as_object()).filter(|&parent| world.exists(parent)).unwrap_or(ObjectId::SCENE);
    world.set_parent(object, parent).then_some(()).ok_or_else(|| own_ancestor(world, object))
}

fn reparent(world: &mut World, object: ObjectId, parent: ObjectId) -> Result<(), Message> {
    world.reparent(object, parent).then_some(()).ok_or_else(|| own_ancestor(world, object))
}

fn own_ancestor(world: &World, object: ObjectId) -> Message {
    Message::new("bad-argument_ancestor").arg("name", world.name(object))
}
