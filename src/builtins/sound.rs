//! Sound. These only note what should be heard, so a scene keeps the same time with speakers and without.

use ecow::EcoString;

use super::{Builtin, Call, Outcome, Work, action, done};
use crate::diagnostic::Message;
use crate::program::{ObjectId, Value};
use crate::world::{Cue, Music, Played};

/// What starting a sound counts as, in items, so that a loop of them which runs away is soon stopped.
const HEAVY: usize = 1024;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action(
            "object.sound(file: file, volume: number = 1, pitch: number = 1)",
            "Plays a sound at the object, or from the scene itself at no place. A `pitch` of 2 is an octave up.",
            sound,
        )
        .for_scene_too(),
        action("narrate(file: file)", "Plays a voice in place of any other, and waits until it ends.", |call| {
            Ok(Outcome::Wait(Work::Narrate { file: file(call)?, elapsed: 0.0 }))
        })
        .takes_time(),
        action(
            "music(file: file, volume: number = 1)",
            "Plays music over and over, in place of any other. `music(\"\")` stops it.",
            |call| {
                let file = if call.arguments[0].as_text().is_empty() { None } else { Some(file(call)?) };
                call.world.sounds.music = file.map(|file| Music { file, volume: call.number(1).max(0.0) });
                done(Value::Nothing)
            },
        ),
        action("beep(hertz: number = 440, length: number = 0.2s)", "Plays a tone.", |call| {
            let (hertz, seconds) = (above_zero(call, 0, "hertz")?, call.number(1));
            call.items += HEAVY;
            if seconds > 0.0 {
                call.world.cue(Cue::Beep { hertz, seconds });
            }
            done(Value::Nothing)
        }),
    ]
}

fn sound(call: &mut Call) -> Result<Outcome, Message> {
    let played = Played {
        file: file(call)?,
        volume: call.number(1).max(0.0),
        pitch: above_zero(call, 2, "pitch")?,
        object: call.this,
        place: (call.this != ObjectId::SCENE).then(|| call.world.world_position(call.this)),
        can_pause: call.world.pace(call.this) > 0.0,
    };
    call.items += HEAVY;
    call.world.cue(Cue::Sound(played));
    done(Value::Nothing)
}

/// The first argument, if it names one of the scene's sounds.
fn file(call: &mut Call) -> Result<EcoString, Message> {
    let name = call.text(0);
    call.world.program.assets.sound(&name)?;
    Ok(name)
}

fn above_zero(call: &Call, index: usize, name: &str) -> Result<f64, Message> {
    let value = &call.arguments[index];
    let refusal = || Message::new("bad-argument_sound").arg("name", name).arg("value", call.world.shown(value));
    Some(value.as_number()).filter(|&number| number > 0.0).ok_or_else(refusal)
}
