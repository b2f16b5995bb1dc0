//! Moving the camera.

use super::{Builtin, Role, later};

pub(super) fn all() -> Vec<Builtin> {
    let action = |signature, docs| later(Role::Action, signature, docs);
    vec![
        action("close_up(target: object, over: number = 1s)", "Moves the camera until the target fills the view.")
            .takes_time(),
        action("pull_back(over: number = 1s)", "Returns the camera after a `close_up`.").takes_time(),
    ]
}
