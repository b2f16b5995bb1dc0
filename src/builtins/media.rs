//! The camera, models' clips, and sound.

use super::{Builtin, Role, later};

pub(super) fn all() -> Vec<Builtin> {
    let action = |signature, docs| later(Role::Action, signature, docs);
    vec![
        action("close_up(target: object, over: number = 1s)", "Moves the camera until the target fills the view.")
            .takes_time(),
        action("pull_back(over: number = 1s)", "Returns the camera after a `close_up`.").takes_time(),
        action("object.play(clip: text, speed: number = 1, blend: number = 0.2s)", "Plays a model's clip once.")
            .takes_time(),
        action("object.loop_clip(clip: text, speed: number = 1, blend: number = 0.2s)", "Plays a clip over and over."),
        action("object.sound(file: file, volume: number = 1, pitch: number = 1)", "Plays a sound at the object.")
            .for_scene_too(),
        action("narrate(file: file)", "Plays a voice, and waits until it ends.").takes_time(),
        action("music(file: file, volume: number = 1)", "Plays music over and over."),
        action("beep(hertz: number = 440, length: number = 0.2s)", "Plays a tone."),
    ]
}
