//! The two things that kira lacks: a plain tone, and a limiter that lets no peak through.

use std::convert::Infallible;
use std::f64::consts::{FRAC_PI_2, TAU};

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

const TONE_GAIN: f64 = 0.3;
/// The seconds in which a tone rises, and falls.
const RAMP: f64 = 0.008;
/// The seconds in which the limiter recovers most of the way.
const RELEASE: f64 = 0.15;

pub struct Tone {
    hertz: f64,
    seconds: f64,
    elapsed: f64,
}

impl Tone {
    pub fn new(hertz: f64, seconds: f64) -> Self {
        Self { hertz, seconds, elapsed: 0.0 }
    }
}

impl Sound for Tone {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        // What is too high for the device would fold back as a lower tone.
        let hertz = if self.hertz * dt < 0.5 { self.hertz } else { 0.0 };
        for frame in out {
            let edge = (self.elapsed.min(self.seconds - self.elapsed) / RAMP).clamp(0.0, 1.0);
            let gain = TONE_GAIN * (edge * FRAC_PI_2).sin().powi(2);
            *frame = Frame::from_mono((gain * (TAU * hertz * self.elapsed).sin()) as f32);
            self.elapsed += dt;
        }
    }

    fn finished(&self) -> bool {
        self.elapsed >= self.seconds
    }
}

impl SoundData for Tone {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

/// Turns everything down while the sum is too loud, which keeps its shape where clipping wouldn't.
pub struct Limiter {
    /// The recent peak, and at least 1.
    peak: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { peak: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let decay = (-dt / RELEASE).exp() as f32;
        for frame in frames {
            self.peak = (self.peak * decay).max(frame.left.abs()).max(frame.right.abs()).max(1.0);
            *frame /= self.peak;
        }
    }
}
