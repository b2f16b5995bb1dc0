//! Finding objects, and acting on the scene as a whole.

use super::{Builtin, Call, Outcome, action, done, function, property};
use crate::diagnostic::Message;
use crate::program::{ObjectId, PartId, Value};
use crate::world::Effect;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        property("object.name: text", "Its declared name, or else its kind's.", |call| {
            done(Value::Text(call.world.name(call.this).into()))
        })
        .for_scene_too(),
        property(
            "object.children: [object]",
            "The objects whose `parent` it is. Those that it declares come in the order written.",
            |call| {
                call.work_on(2 * call.world.object(call.this).children.0.len());
                done(Value::list(call.world.children_as_written(call.this).into_iter().map(Value::Object).collect()))
            },
        )
        .for_scene_too(),
        function("all(kind: Kind): [Kind]", "Every object of a kind or behavior, oldest first.", |call| {
            let part = kind(call);
            done(Value::list(call.world.all(part).map(Value::Object).collect()))
        }),
        function(
            "object.nearest(kind: Kind): Kind",
            "The nearest other object of a kind or behavior, or `none`.",
            nearest,
        )
        .for_scene_too(),
        action("print(value: T)", "Writes a line in the terminal.", |call| {
            let text = call.world.shown(&call.arguments[0]);
            // A line costs far more than its letters, and this keeps a runaway loop from printing millions.
            call.items += call.arguments[0].cost_to_show(text.len()) + 1600;
            call.world.effects.push(Effect::Print(text));
            done(Value::Nothing)
        }),
        action("quit()", "Ends the program after this tick.", |call| {
            if !call.world.effects.last().is_some_and(|last| *last == Effect::Quit) {
                call.world.effects.push(Effect::Quit);
            }
            done(Value::Nothing)
        }),
    ]
}

fn kind(call: &mut Call) -> PartId {
    let part = PartId(call.number(0) as u32);
    call.work_on(call.world.rows[part].objects.len());
    part
}

fn nearest(call: &mut Call) -> Result<Outcome, Message> {
    let (part, here) = (kind(call), call.world.world_position(call.this));
    let others = call.world.all(part).filter(|&other| other != call.this);
    let measured = others.map(|other| (call.world.world_position(other).distance_squared(here), other));
    done(Value::Object(measured.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(ObjectId::NONE, |(_, other)| other)))
}
