//! Shapes.

use glam::{DVec2, DVec3};
use triomphe::Arc;

use super::{Builtin, Call, Outcome, done, function};
use crate::diagnostic::Message;
use crate::geometry::{Level, MOST_POINTS, OutlineError, Shape};
use crate::program::Value;

/// What checking one point of an outline counts as, in items.
const A_POINT: usize = 64;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        function("box(width: number, height: number, depth: number): shape", "A box.", |call| {
            give(Shape::Box { size: DVec3::new(call.number(0), call.number(1), call.number(2)) })
        }),
        function(
            "rounded_box(width: number, height: number, depth: number, radius: number): shape",
            "A box whose edges are rounded with that radius, or as much as there is room for.",
            |call| {
                let size = DVec3::new(call.number(0), call.number(1), call.number(2));
                give(Shape::Rounded { size, radius: call.number(3) })
            },
        ),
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
        function(
            "lathe(outline: [vec2]): shape",
            "An outline, turned about the Y axis. Each point is a radius and a height.",
            |call| give(Shape::lathe(&outline(call)).map_err(|error| refusal(error, "lathe"))?),
        ),
        function(
            "extrude(outline: [vec2], depth: number): shape",
            "An outline in X and Y, given depth along Z: half in front, and half behind.",
            |call| give(Shape::extrusion(&outline(call), call.number(1)).map_err(|error| refusal(error, "extrude"))?),
        ),
        function(
            "lod(high: shape, medium: shape, low: shape): shape",
            "Levels of detail made by hand: `high` from 300 pixels wide, `medium` from 80. `none` draws nothing.",
            |call| give(Shape::Levels(Level::ALL.map(|level| shape_at(&call.arguments[level as usize], level)))),
        ),
    ]
}

/// A `lod` inside another stands for its own shape of that level, so they never nest.
fn shape_at(value: &Value, level: Level) -> Option<Arc<Shape>> {
    let Value::Shape(Some(shape)) = value else { return None };
    match &**shape {
        Shape::Levels(shapes) => shapes[level as usize].clone(),
        _ => Some(shape.clone()),
    }
}

fn outline(call: &mut Call) -> Vec<DVec2> {
    let point = |value: &Value| if let Value::Vec2(point) = value { Some(*point) } else { None };
    let points: Vec<_> = call.arguments[0].items().iter().take(MOST_POINTS + 1).filter_map(point).collect();
    call.items += A_POINT * points.len();
    points
}

fn refusal(error: OutlineError, name: &str) -> Message {
    let point = |point: DVec2| format!("({}, {})", point.x as f32, point.y as f32);
    match error {
        OutlineError::TooMany => Message::new("limit_outline").arg("name", name).arg("most", MOST_POINTS),
        OutlineError::TooLarge => Message::new("limit_outline_size").arg("name", name),
        OutlineError::NoWall => Message::new("bad-argument_lathe_short"),
        OutlineError::AcrossAxis(at) => Message::new("bad-argument_lathe_across").arg("point", point(at)),
        OutlineError::NoArea => Message::new("bad-argument_extrude_short"),
        OutlineError::Crossing(at) => Message::new("bad-argument_extrude_crossing").arg("point", point(at)),
    }
}

fn give(shape: Shape) -> Result<Outcome, Message> {
    done(Value::Shape(Some(Arc::new(shape))))
}
