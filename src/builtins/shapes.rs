//! Shapes.

use glam::{DVec2, DVec3};
use triomphe::Arc;

use super::{Builtin, Outcome, Role, done, function, later};
use crate::diagnostic::Message;
use crate::geometry::Shape;
use crate::program::Value;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        function("box(width: number, height: number, depth: number): shape", "A box.", |call| {
            give(Shape::Box { size: DVec3::new(call.number(0), call.number(1), call.number(2)) })
        }),
        function("sphere(radius: number): shape", "A ball.", |call| give(Shape::Sphere { radius: call.number(0) })),
        function("cylinder(radius: number, height: number): shape", "An upright cylinder.", |call| {
            give(Shape::Cylinder { radius: call.number(0), height: call.number(1) })
        }),
        function("cone(radius: number, height: number): shape", "A cone with its tip up.", |call| {
            give(Shape::Cone { radius: call.number(0), height: call.number(1) })
        }),
        function("capsule(radius: number, height: number): shape", "A pill. The height includes its caps.", |call| {
            give(Shape::Capsule { radius: call.number(0), height: call.number(1) })
        }),
        function(
            "torus(radius: number, thickness: number): shape",
            "A ring that lies flat. The radius reaches the middle of the tube.",
            |call| give(Shape::Torus { radius: call.number(0), thickness: call.number(1) }),
        ),
        function("plane(width: number, depth: number): shape", "A flat, level sheet.", |call| {
            give(Shape::Plane { size: DVec2::new(call.number(0), call.number(1)) })
        }),
        later(Role::Function, "lathe(outline: [vec2]): shape", "An outline, turned about the Y axis."),
        later(Role::Function, "extrude(outline: [vec2], depth: number): shape", "An outline, given depth."),
        later(
            Role::Function,
            "model(file: file, turn: number = 0, size: number?): shape",
            "A glTF or OBJ model. `size` scales its longest side.",
        ),
        later(Role::Function, "lod(high: shape, medium: shape, low: shape): shape", "Three levels of detail."),
    ]
}

fn give(shape: Shape) -> Result<Outcome, Message> {
    done(Value::Shape(Some(Arc::new(shape))))
}
