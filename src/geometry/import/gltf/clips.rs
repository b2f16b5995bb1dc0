//! glTF's animations, as clips.

use std::ops::Range;

use ecow::{EcoString, eco_format};
use gltf::json::animation::{Animation, Channel, Interpolation, Property};
use gltf::json::validation::Checked;
use rustc_hash::FxHashMap;

use super::data::Data;
use super::valid;
use crate::diagnostic::Message;
use crate::geometry::clip::{Clip, Curve, Target, Track};
use crate::geometry::import::damaged;

/// What clips can move of a node: its bone, and its places among a pose's morphs.
pub type Handles = Option<(usize, Range<usize>)>;

/// `nodes` is in the file's order. A clip with no name is `clip1`, `clip2` and so on.
pub fn read(data: &Data, nodes: &[Handles]) -> Result<Vec<Clip>, Message> {
    let (mut clips, mut uses) = (Vec::new(), FxHashMap::<EcoString, usize>::default());
    for (animation, number) in data.root.animations.iter().zip(1..) {
        let tracks = animation.channels.iter().filter_map(|channel| track(data, animation, channel, nodes).transpose());
        let tracks: Vec<Track> = tracks.collect::<Result<_, _>>()?;
        let seconds = tracks.iter().filter_map(|track| track.times.last().copied()).fold(0.0, f32::max);
        let own = animation.name.as_deref().filter(|name| !name.is_empty());
        let mut name = own.map_or_else(|| eco_format!("clip{number}"), EcoString::from);
        while let Some(count) = uses.get_mut(&name) {
            *count += 1;
            name = eco_format!("{name} {count}");
        }
        uses.insert(name.clone(), 1);
        // To the microsecond, so that a clip of 0.1 s doesn't last a tick too long.
        clips.push(Clip { name, seconds: (f64::from(seconds) * 1e6).round() / 1e6, tracks });
    }
    Ok(clips)
}

/// About how many bytes they will take, by what the file claims.
pub fn weight(data: &Data) -> Result<f64, Message> {
    let animations = data.root.animations.iter();
    let samplers =
        animations.flat_map(|clip| clip.channels.iter().filter_map(|it| clip.samplers.get(it.sampler.value())));
    samplers.map(|it| Ok(4.0 * data.count(it.input)? as f64 + 16.0 * data.count(it.output)? as f64)).sum()
}

/// Nothing for a channel that moves nothing in the scene.
fn track(data: &Data, animation: &Animation, channel: &Channel, nodes: &[Handles]) -> Result<Option<Track>, Message> {
    let sampler = animation.samplers.get(channel.sampler.value()).ok_or_else(|| damaged("damage_reference"))?;
    let Some(Some((bone, morphs))) = nodes.get(channel.target.node.value()).cloned() else { return Ok(None) };
    let target = match channel.target.path {
        Checked::Valid(Property::Translation) => Target::Translation(bone),
        Checked::Valid(Property::Rotation) => Target::Rotation(bone),
        Checked::Valid(Property::Scale) => Target::Scale(bone),
        Checked::Valid(Property::MorphTargetWeights) if !morphs.is_empty() => Target::Morphs(morphs),
        _ => return Ok(None),
    };
    let (curve, sets) = match valid(sampler.interpolation)? {
        Interpolation::Step => (Curve::Step, 1),
        Interpolation::Linear => (Curve::Linear, 1),
        Interpolation::CubicSpline => (Curve::Cubic, 3),
    };
    let times = data.numbers(sampler.input, data.count(sampler.input)?, 1)?;
    let values = match &target {
        Target::Morphs(places) => data.numbers(sampler.output, times.len() * sets * places.len(), 1)?,
        _ => data.numbers(sampler.output, times.len() * sets, target.width())?,
    };
    if !times.is_sorted() || !times.iter().chain(&values).all(|number| number.is_finite()) {
        return Err(damaged("damage_numbers"));
    }
    Ok((!times.is_empty()).then_some(Track { target, curve, times, values }))
}
