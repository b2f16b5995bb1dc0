//! Moving the camera.

use super::{Builtin, Outcome, Work, action, done};
use crate::program::Value;
use crate::world::Framing;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action(
            "close_up(target: object, over: number = 1s, side: vec3?, fill: number = 0.8)",
            "Moves the camera until the target fills that much of the view. `side` is the way from the target to the \
             camera. Leaving the state brings it back at once.",
            |call| {
                let side = Some(&call.arguments[2]).filter(|side| **side != Value::Nothing).map(Value::as_vec3);
                let side = side.filter(|side| side.length_squared() > 0.0);
                let framing = Framing { target: call.object(0)?, side, fill: call.number(3).clamp(0.05, 10.0) };
                let flight = call.world.close_up((call.runner, call.body), framing, call.number(1));
                Ok(Outcome::Wait(Work::Fly(flight.into())))
            },
        )
        .takes_time(),
        action("pull_back(over: number = 1s)", "Returns the camera after a `close_up`.", |call| {
            match call.world.pull_back((call.runner, call.body), call.number(0)) {
                Some(flight) if call.world.exists(flight.camera()) => Ok(Outcome::Wait(Work::Fly(flight.into()))),
                _ => done(Value::Nothing),
            }
        })
        .takes_time(),
    ]
}
