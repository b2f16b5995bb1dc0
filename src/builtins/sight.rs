//! Rays, bounds and levels of detail.

use glam::DVec3;
use triomphe::Arc;

use super::{Builtin, Call, done, function, property};
use crate::geometry::Ray;
use crate::program::{EnumId, ObjectId, RecordId, Value};
use crate::world::{Aim, Hit};

/// How far a pointer that meets nothing is followed.
const FAR: f64 = 1000.0;
/// What one ray or one shape's bounds count as, in items.
const COST: usize = 512;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        function(
            "raycast(from: place, direction: vec3, range: number = 1000): Hit",
            "The first visible, pickable surface along a ray, other than the caller's own.",
            |call| {
                let ray = Ray { origin: call.place(0)?, direction: call.arguments[1].as_vec3().normalize_or_zero() };
                let caller = call.this;
                let hit = call
                    .world
                    .raycast_among(ray, call.number(2), |world, it| it != caller && world.whole_of(it) != caller);
                done(report(call, hit, ray, call.number(2)))
            },
        ),
        property("pointer: Pointer", "The mouse, finger or hand that was used last.", |call| {
            let aim = call.world.view.pointer;
            let (ray, hit) = (call.world.ray(aim), call.world.pointed_at(aim));
            let hit = report(call, hit, ray, FAR);
            let hand = Value::Object(if let Aim::From(hand) = aim { hand } else { ObjectId::NONE });
            let dragged = Value::Object(call.world.view.dragged);
            done(record(RecordId::POINTER, [Value::Vec3(ray.origin), Value::Vec3(ray.direction), hit, hand, dragged]))
        }),
        property("object.bounds: Bounds", "The room that it takes up with its visible descendants.", |call| {
            let (world, object) = (&call.world, call.this);
            call.items += COST * world.descendants(object).count();
            let (center, size) = (world.middle(object), world.bounds(object).size());
            done(record(
                RecordId::BOUNDS,
                [Value::Vec3(center), Value::Vec3(size), Value::Number(world.radius(object))],
            ))
        })
        .for_scene_too(),
        property("object.detail: Detail", "The level of detail that it is drawn with.", |call| {
            done(Value::Enum(EnumId::DETAIL, call.world.detail(call.this) as u32))
        }),
    ]
}

/// A miss ends at the ray's range.
fn report(call: &mut Call, hit: Option<Hit>, ray: Ray, range: f64) -> Value {
    call.items += COST;
    let miss = Hit { object: ObjectId::NONE, point: ray.at(range), normal: DVec3::ZERO, distance: range };
    let Hit { object, point, normal, distance } = hit.unwrap_or(miss);
    let object = call.world.whole_of(object);
    record(RecordId::HIT, [Value::Object(object), Value::Vec3(point), Value::Vec3(normal), Value::Number(distance)])
}

fn record<const N: usize>(id: RecordId, fields: [Value; N]) -> Value {
    Value::Record(id, Arc::new(fields.into()))
}
