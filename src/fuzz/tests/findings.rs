//! The fuzzers' own first inputs, and those that once made them stop.

use crate::fuzz::{messages, recordings, saves, scene, source};
use crate::sim::{Save, Stored};

#[test]
fn the_samples_are_sound_and_so_reach_past_the_readers() {
    source::take(include_str!("../scene.vrflow").replace(": ", ":").as_bytes());
    for sample in saves::samples() {
        assert!(Save::read(&sample).is_ok() || Stored::read(&sample).is_ok(), "{sample}");
        saves::take(sample.as_bytes());
    }
    for sample in messages::samples() {
        assert!(scene().read_message(&sample.parse().unwrap()).is_ok(), "{sample}");
        messages::take(sample.as_bytes());
    }
    recordings::samples().iter().for_each(|sample| recordings::take(sample.as_bytes()));
}
