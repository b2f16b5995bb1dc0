//! One file as it plays, whether it is held whole or streamed.

use std::convert::Infallible;
use std::time::Duration;

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::sound::{PlaybackState, Region};
use kira::track::MainTrackHandle;
use kira::{Decibels, Easing, Panning, Tween};

use crate::program::{Samples, Sound, Stream};

/// The shortest change that doesn't click.
pub const BRIEF: Duration = Duration::from_millis(15);
/// Bounds the work of resampling.
const FASTEST: f64 = 16.0;
const LOUDEST: f64 = 100.0;

pub struct Voice {
    handle: Handle,
    mix: Mix,
    fingerprint: u64,
    seconds: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mix {
    pub gain: f64,
    /// From -1 at the left to 1 at the right.
    pub pan: f64,
    /// 0 pauses it.
    pub rate: f64,
}

impl Mix {
    pub fn plain(gain: f64) -> Self {
        Self { gain, pan: 0.0, rate: 1.0 }
    }
}

#[derive(Clone, Copy)]
pub enum Start {
    Once,
    /// From this many seconds in.
    From(f64),
    Looping {
        fade: Duration,
    },
}

enum Handle {
    Whole(StaticSoundHandle),
    Streamed(StreamingSoundHandle<Infallible>),
}

/// kira's two kinds of handle have the same methods, but no trait.
macro_rules! either {
    ($handle:expr, $name:ident => $body:expr) => {
        match $handle {
            Handle::Whole($name) => $body,
            Handle::Streamed($name) => $body,
        }
    };
}

impl Voice {
    /// Nothing if the track is full.
    pub fn start(track: &mut MainTrackHandle, sound: &Sound, mix: Mix, start: Start) -> Option<Self> {
        // A stream that the track refused would leave its thread behind.
        if track.num_sounds() >= track.sound_capacity() {
            return None;
        }
        let (from, region, fade) = match start {
            Start::Once => (0.0, None, None),
            Start::From(seconds) => (seconds.min(sound.seconds()), None, Some(over(BRIEF))),
            // Fades are in decibels. These curves keep the sum of one in and one out about level.
            Start::Looping { fade } => (0.0, Some(Region::from(..)), Some(Tween { easing: FADE_IN, ..over(fade) })),
        };
        macro_rules! play {
            ($data:expr) => {{
                let data = $data.start_position(from).loop_region(region).fade_in_tween(fade);
                let data = data.volume(decibels(mix.gain)).panning(Panning(mix.pan as f32));
                track.play(data.playback_rate(mix.rate.min(FASTEST))).ok()?
            }};
        }
        let mut handle = match &sound.samples {
            Samples::Decoded(frames) => Handle::Whole(play!(StaticSoundData {
                sample_rate: sound.rate,
                frames: frames.clone(),
                settings: Default::default(),
                slice: None,
            })),
            Samples::Packed(file) => {
                Handle::Streamed(play!(StreamingSoundData::from_decoder(Stream::new(sound, file.clone()))))
            }
        };
        if mix.rate == 0.0 {
            either!(&mut handle, it => it.pause(over(Duration::ZERO)));
        }
        Some(Self { handle, mix, fingerprint: sound.fingerprint, seconds: sound.seconds() })
    }

    /// `swell` is how long a change of gain takes.
    pub fn set(&mut self, mix: Mix, swell: Duration) {
        let old = std::mem::replace(&mut self.mix, mix);
        either!(&mut self.handle, it => {
            if mix.gain != old.gain {
                it.set_volume(decibels(mix.gain), over(swell));
            }
            if mix.pan != old.pan {
                it.set_panning(Panning(mix.pan as f32), over(BRIEF));
            }
            if mix.rate != old.rate && mix.rate > 0.0 {
                it.set_playback_rate(mix.rate.min(FASTEST), over(Duration::ZERO));
            }
            // Asked anew until it holds, since kira takes a pause and a resume that come together in a fixed order.
            match (it.state(), mix.rate > 0.0) {
                (PlaybackState::Playing | PlaybackState::Resuming, false) => it.pause(over(BRIEF)),
                (PlaybackState::Paused | PlaybackState::Pausing, true) => it.resume(over(BRIEF)),
                _ => {}
            }
        });
    }

    pub fn stop(&mut self, fade: Duration) {
        either!(&mut self.handle, it => it.stop(Tween { easing: FADE_OUT, ..over(fade) }));
    }

    pub fn plays(&self, sound: &Sound) -> bool {
        self.fingerprint == sound.fingerprint
    }

    pub fn seconds_left(&self) -> f64 {
        self.seconds - either!(&self.handle, it => it.position())
    }

    pub fn has_ended(&self) -> bool {
        either!(&self.handle, it => it.state()) == PlaybackState::Stopped
    }
}

const FADE_IN: Easing = Easing::OutPowi(4);
const FADE_OUT: Easing = Easing::InPowi(4);

pub fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

pub fn decibels(gain: f64) -> Decibels {
    Decibels((20.0 * gain.min(LOUDEST).log10() as f32).max(Decibels::SILENCE.0))
}
