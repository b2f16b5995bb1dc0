//! Sound.

use super::{Builtin, Role, later};

pub(super) fn all() -> Vec<Builtin> {
    let action = |signature, docs| later(Role::Action, signature, docs);
    vec![
        action("object.sound(file: file, volume: number = 1, pitch: number = 1)", "Plays a sound at the object.")
            .for_scene_too(),
        action("narrate(file: file)", "Plays a voice, and waits until it ends.").takes_time(),
        action("music(file: file, volume: number = 1)", "Plays music over and over."),
        action("beep(hertz: number = 440, length: number = 0.2s)", "Plays a tone."),
    ]
}
