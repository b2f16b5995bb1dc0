//! A save, or a file of stored variables: read, taken up and played.

use super::play::{play, save, say};
use super::scene;
use crate::sim::{Options, Run, Save, Stored};

pub fn take(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let loaded = Save::read(text).map(|save| Run::start_from(scene(), Options::default(), save));
    let recalled = Stored::read(text).map(|stored| Run::start(scene(), Options { stored, ..Options::default() }));
    for outcome in [loaded, recalled] {
        match outcome {
            Ok(mut run) => {
                play(&mut run, 8);
                run.stored().write().err().iter().for_each(say);
                say(&run.reload(scene()));
                play(&mut run, 1);
            }
            Err(reason) => say(&reason),
        }
    }
}

/// Sound files of the scene, from moments at which different things are under way.
pub fn samples() -> Vec<String> {
    let (mut run, mut samples) = (Run::start(scene(), Options::default()), Vec::new());
    for event in super::recordings::events() {
        run.feed_again(event);
        play(&mut run, 3);
        samples.push(save(&mut run).expect("the scene can be saved").to_string());
    }
    samples.extend(run.stored().write());
    samples
}
