//! Moving the camera.

use super::{Builtin, Outcome, Work, action, done};
use crate::program::Value;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action(
            "close_up(target: object, over: number = 1s)",
            "Moves the camera until the target fills the view. Leaving the state brings it back at once.",
            |call| {
                let flight = call.world.close_up((call.runner, call.body), call.object(0)?, call.number(1));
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
