//! The player's room, head and hands.

use glam::DVec3;

use super::{Builtin, Call, Outcome, Request, action, done, property};
use crate::diagnostic::Message;
use crate::geometry::angle;
use crate::input::{Hand, InputEvent, Tracked};
use crate::program::{FieldId, Value};

pub(super) fn all() -> Vec<Builtin> {
    vec![
        property("rig: Rig", "The first `Rig`. In a scene with none, one stands where the camera is.", |call| {
            done(Value::Object(call.world.rig().unwrap_or_default()))
        }),
        property("head: object", "The player's head: `rig.head`.", |call| tracked(call, Tracked::Head)),
        property("left_hand: object", "The player's left hand.", |call| tracked(call, Tracked::LeftHand)),
        property("right_hand: object", "The player's right hand.", |call| tracked(call, Tracked::RightHand)),
        property("tracked_hands: [object]", "The hands that are in use. Empty with only a mouse.", |call| {
            let hands = Hand::BOTH.into_iter().filter(|&hand| call.world.view.has_hand[hand as usize]);
            done(Value::list(hands.filter_map(|hand| call.world.tracked(hand.tracked())).map(Value::Object).collect()))
        }),
    ]
}

pub(super) fn for_tests() -> Builtin {
    action(
        "pose(part: object, place: place, facing: place?, roll: number?)",
        "Puts the head or a hand somewhere. `roll` tilts it anticlockwise about its `forward`, in degrees from upright.",
        pose,
    )
}

fn tracked(call: &mut Call, part: Tracked) -> Result<Outcome, Message> {
    done(Value::Object(call.world.tracked(part).unwrap_or_default()))
}

fn pose(call: &mut Call) -> Result<Outcome, Message> {
    let (object, point, world) = (call.object(0)?, call.place(1)?, &call.world);
    let part = Tracked::ALL.into_iter().find(|&part| world.tracked(part) == Some(object));
    let Some((part, rig)) = part.zip(world.rig()) else {
        return Err(Message::new("test-input_not_tracked").arg("name", world.name(object)));
    };
    let ahead = if call.arguments[2] == Value::Nothing { DVec3::ZERO } else { call.place(2)? - point };
    let mut rotation = match ahead {
        DVec3::ZERO => world.vec3(object, FieldId::ROTATION),
        _ => world.rotation_under(rig, angle::facing(ahead)),
    };
    if let Value::Number(roll) = call.arguments[3] {
        rotation.z = roll;
    }
    let position = world.transform(rig).inverse().transform_point3(point);
    let event = InputEvent::Pose { part, position: position.into(), rotation: rotation.into(), velocity: None };
    Ok(Outcome::Request(Request::Feed(event)))
}
