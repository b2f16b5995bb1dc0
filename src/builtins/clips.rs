//! Playing models' clips.

use super::{Builtin, Role, later};

pub(super) fn all() -> Vec<Builtin> {
    let action = |signature, docs| later(Role::Action, signature, docs);
    vec![
        action("object.play(clip: text, speed: number = 1, blend: number = 0.2s)", "Plays a model's clip once.")
            .takes_time(),
        action("object.loop_clip(clip: text, speed: number = 1, blend: number = 0.2s)", "Plays a clip over and over."),
    ]
}
