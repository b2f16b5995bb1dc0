//! A model's clips: values at moments, and the curves between them.

use std::ops::Range;

use ecow::EcoString;
use glam::{Quat, Vec3, Vec4};

use super::skeleton::Stance;

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: EcoString,
    /// Its length.
    pub seconds: f64,
    pub tracks: Vec<Track>,
}

#[derive(Clone, Debug)]
pub struct Track {
    pub target: Target,
    pub curve: Curve,
    /// In order, and never empty.
    pub times: Vec<f32>,
    /// The target's numbers at each time. A cubic curve has three sets: the slope in, the value, and the slope out.
    pub values: Vec<f32>,
}

/// Something of a bone, or some of a pose's `morphs`.
#[derive(Clone, Debug)]
pub enum Target {
    Translation(usize),
    Rotation(usize),
    Scale(usize),
    Morphs(Range<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    Step,
    Linear,
    Cubic,
}

/// A moment, as a part of the way from one of a track's keys to the next.
#[derive(Clone, Copy)]
struct Between {
    keys: [usize; 2],
    fraction: f32,
}

impl Clip {
    pub(super) fn apply(&self, seconds: f32, stance: &mut Stance) {
        for track in &self.tracks {
            let at = track.find(seconds);
            let vector = || Vec3::from_array(std::array::from_fn(|index| track.number(at, index)));
            match track.target {
                Target::Translation(bone) => stance.bones[bone].translation = vector(),
                Target::Rotation(bone) => stance.bones[bone].rotation = track.rotation(at),
                Target::Scale(bone) => stance.bones[bone].scale = vector(),
                Target::Morphs(ref places) => {
                    let weights = stance.morphs[places.clone()].iter_mut().enumerate();
                    weights.for_each(|(index, weight)| *weight = track.number(at, index));
                }
            }
        }
    }

    /// The moments that show how far it reaches: its keys, unless they are more than `most`, and even steps between.
    pub(super) fn moments(&self, most: usize) -> Vec<f64> {
        let tidy = |moments: &mut Vec<f64>| {
            moments.sort_by(f64::total_cmp);
            moments.dedup_by(|later, earlier| *later - *earlier < 1e-4);
        };
        let mut moments = self.tracks.iter().flat_map(|track| &track.times).map(|&time| f64::from(time)).collect();
        tidy(&mut moments);
        if moments.len() > most {
            moments.clear();
        }
        let steps = ((self.seconds * 30.0).round() as usize).max(24).min(most);
        moments.extend((0..=steps).map(|step| self.seconds * step as f64 / steps as f64));
        tidy(&mut moments);
        moments
    }
}

impl Target {
    /// How many numbers it has.
    pub fn width(&self) -> usize {
        match self {
            Self::Translation(_) | Self::Scale(_) => 3,
            Self::Rotation(_) => 4,
            Self::Morphs(places) => places.len(),
        }
    }
}

impl Track {
    fn find(&self, seconds: f32) -> Between {
        let next = self.times.partition_point(|&time| time <= seconds);
        let key = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.curve == Curve::Step {
            return Between { keys: [key; 2], fraction: 0.0 };
        }
        Between { keys: [key, next], fraction: (seconds - self.times[key]) / (self.times[next] - self.times[key]) }
    }

    fn number(&self, Between { keys: [from, to], fraction: t }: Between, index: usize) -> f32 {
        let width = self.target.width();
        let value = |set: usize| self.values[set * width + index];
        if self.curve != Curve::Cubic {
            return value(from) + (value(to) - value(from)) * t;
        }
        let (start, end, span) = (value(3 * from + 1), value(3 * to + 1), self.times[to] - self.times[from]);
        let slopes = value(3 * from + 2) * (1.0 - t) - value(3 * to) * t;
        start + (end - start) * t * t * (3.0 - 2.0 * t) + slopes * span * t * (1.0 - t)
    }

    fn rotation(&self, at: Between) -> Quat {
        if self.curve != Curve::Linear {
            return rotation(std::array::from_fn(|index| self.number(at, index)));
        }
        let [from, to] = at.keys.map(|key| rotation(std::array::from_fn(|index| self.values[4 * key + index])));
        slerp(from, to, at.fraction)
    }
}

/// The rotation that any four numbers stand for.
pub(super) fn rotation(numbers: [f32; 4]) -> Quat {
    Vec4::from_array(numbers).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// Turns the short way, at an even pace. Rays meet posed models, so it must give the same on every machine.
pub(super) fn slerp(from: Quat, to: Quat, fraction: f32) -> Quat {
    let cosine = from.dot(to);
    let shares = [1.0 - fraction, fraction];
    let [a, b] = match cosine.abs() {
        0.9999.. => shares,
        cosine => shares.map(|share| libm::sinf(share * libm::acosf(cosine))),
    };
    rotation((from * a + to * b.copysign(cosine)).to_array())
}
