//! The clips that models are playing. Only names and times are kept, and a pose is worked out when it is asked for.

use std::sync::{Arc, OnceLock};

use ecow::EcoString;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::World;
use crate::geometry::{Form, Image, Layer, Model, Pose, Shape};
use crate::program::{FieldId, ObjectId};

/// Times that differ by less are the same.
const SLACK: f64 = 1e-6;

/// Of clips that keep taking over before the last has faded in, the oldest are forgotten.
const MOST_LAYERS: usize = 16;

#[derive(Clone, Default)]
pub struct Playbacks {
    /// By slot. One stays after its object has gone, until the slot's next tenant plays something.
    all: FxHashMap<usize, Playback>,
    /// Those whose pose may still change.
    moving: Vec<ObjectId>,
    started: u64,
}

/// What an object is asked to play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playing {
    /// Without one, it is the rest pose.
    pub clip: Option<EcoString>,
    pub speed: f64,
    /// The seconds that it takes to fade in.
    pub blend: f64,
    pub loops: bool,
}

#[derive(Clone, Default)]
struct Playback {
    object: ObjectId,
    /// Each fades in over those before it. Never empty.
    layers: Vec<Started>,
    is_moving: bool,
    /// The pose, once it has been asked for, and the model that it is of.
    posed: OnceLock<(Arc<Model>, Arc<Pose>)>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Started {
    #[serde(flatten)]
    playing: Playing,
    serial: u64,
    /// Where it is in its clip.
    seconds: f64,
    /// How far it has faded in, from 0 to 1.
    fade: f64,
    /// Once it has ended, how much of that tick was left.
    left_over: Option<f64>,
}

/// The clips that are playing, as a save holds them.
#[derive(Serialize, Deserialize)]
pub struct SavedClips {
    started: u64,
    playing: Vec<(ObjectId, Vec<Started>)>,
}

impl World {
    pub(super) fn saved_clips(&self) -> SavedClips {
        let playbacks = self.playbacks.all.values().filter(|playback| self.exists(playback.object));
        let mut playing: Vec<_> = playbacks.map(|playback| (playback.object, playback.layers.clone())).collect();
        playing.sort_by_key(|(object, _)| *object);
        SavedClips { started: self.playbacks.started, playing }
    }

    pub(super) fn restore_clips(&mut self, saved: &SavedClips) {
        self.playbacks.started = saved.started.min(u64::MAX / 2);
        for (object, layers) in saved.playing.iter().filter(|(_, layers)| !layers.is_empty()).cloned() {
            let is_moving = layers.iter().any(Started::is_moving);
            self.playbacks.moving.extend(is_moving.then_some(object));
            self.playbacks.all.insert(object.slot(), Playback { object, layers, is_moving, ..Playback::default() });
        }
    }

    /// How a clip has moved an object's model. Nothing if it is at rest.
    pub fn pose(&self, object: ObjectId) -> Option<Arc<Pose>> {
        self.playback(object)?;
        self.pose_of(object, &self.forms(object).next()?.model)
    }

    /// The same, for the model of one of its levels.
    pub fn pose_of(&self, object: ObjectId, model: &Arc<Model>) -> Option<Arc<Pose>> {
        let (playback, skeleton) = (self.playback(object)?, &model.skeleton);
        let clip = |started: &Started| skeleton.clip(started.playing.clip.as_ref()?);
        playback.layers.iter().find_map(clip)?;
        let work_out = || {
            let layers = playback.layers.iter();
            Arc::new(skeleton.pose(layers.map(|it| Layer { clip: clip(it), seconds: it.seconds, weight: it.fade })))
        };
        let (posed, pose) = playback.posed.get_or_init(|| (model.clone(), work_out()));
        Some(if Arc::ptr_eq(posed, model) { pose.clone() } else { work_out() })
    }

    /// The picture that an object's `texture` names.
    pub fn texture(&self, object: ObjectId) -> Option<Arc<Image>> {
        let name = Some(self.boxed(object, FieldId::TEXTURE).as_text()).filter(|name| !name.is_empty())?;
        self.program.assets.image(name).ok()
    }

    /// The models of an object's shape, the finest first.
    pub fn forms(&self, object: ObjectId) -> impl Iterator<Item = &Form> {
        fn finest(shape: &Shape) -> Option<&Form> {
            match shape {
                Shape::Model(form) => Some(form),
                Shape::Levels(levels) => finest(levels.iter().flatten().next()?),
                _ => None,
            }
        }
        let shapes = match self.shape(object).map(|shape| &**shape) {
            Some(Shape::Levels(levels)) => levels.each_ref().map(|level| level.as_deref()),
            shape => [shape, None, None],
        };
        shapes.into_iter().flatten().filter_map(finest)
    }

    pub fn clip_length(&self, object: ObjectId, name: &str) -> Option<f64> {
        self.forms(object).find_map(|form| Some(form.model.skeleton.clip(name)?.seconds))
    }

    /// Fades to a clip from the present pose. Gives the number that tells this playing of it from all others.
    pub fn start_clip(&mut self, object: ObjectId, playing: Playing) -> u64 {
        let backwards = playing.clip.as_ref().filter(|_| playing.speed < 0.0);
        let seconds = backwards.and_then(|clip| self.clip_length(object, clip)).unwrap_or(0.0);
        let Playbacks { all, moving, started } = &mut self.playbacks;
        let playback = all.entry(object.slot()).or_default();
        if playback.object != object {
            *playback = Playback { object, ..Playback::default() };
        }
        if !std::mem::replace(&mut playback.is_moving, true) {
            moving.push(object);
        }
        if let Some(last) = playback.layers.last_mut()
            && (last.playing.loops && playing.loops && last.playing.clip == playing.clip)
        {
            last.playing.speed = playing.speed;
            return last.serial;
        }
        *started += 1;
        let (serial, fade) = (*started, if playing.blend > 0.0 { 0.0 } else { 1.0 });
        playback.layers.pop_if(|last| last.fade == 0.0);
        playback.layers.push(Started { playing, serial, seconds, fade, left_over: None });
        playback.tidy();
        self.touch(object.slot());
        serial
    }

    /// Nothing while that playing goes on. After it, how many seconds of its last tick were left over.
    pub fn clip_left_over(&self, object: ObjectId, serial: u64) -> Option<f64> {
        let last = self.playback(object).and_then(|playback| playback.layers.last());
        last.filter(|last| last.serial == serial).map_or(Some(0.0), |last| last.left_over)
    }

    /// Stops a playing where it is, unless another has taken over.
    pub fn hold_clip(&mut self, object: ObjectId, serial: u64) {
        let last = self.playbacks.all.get_mut(&object.slot()).and_then(|playback| playback.layers.last_mut());
        if let Some(last) = last.filter(|last| last.serial == serial) {
            last.left_over.get_or_insert(0.0);
        }
    }

    #[inline]
    pub fn advance_clips(&mut self, dt: f64, stands_still: impl Fn(&World, ObjectId) -> bool) {
        if self.playbacks.moving.is_empty() {
            return;
        }
        let Playbacks { mut all, mut moving, started } = std::mem::take(&mut self.playbacks);
        moving.retain(|&object| {
            let Some(playback) = all.get_mut(&object.slot()).filter(|it| it.object == object) else { return false };
            if !self.exists(object) {
                return false;
            }
            if !stands_still(self, object) {
                for started in &mut playback.layers {
                    started.advance(dt, started.playing.clip.as_ref().and_then(|clip| self.clip_length(object, clip)));
                }
                playback.tidy();
                playback.is_moving = playback.layers.iter().any(Started::is_moving);
                self.touch(object.slot());
            }
            playback.is_moving
        });
        self.playbacks = Playbacks { all, moving, started };
    }

    fn playback(&self, object: ObjectId) -> Option<&Playback> {
        self.playbacks.all.get(&object.slot()).filter(|playback| playback.object == object)
    }
}

impl Playback {
    /// Drops what no longer shows, after a change.
    fn tidy(&mut self) {
        let hidden = self.layers.iter().rposition(|started| started.fade == 1.0).unwrap_or(0);
        self.layers.drain(..hidden);
        if self.layers.len() > MOST_LAYERS {
            self.layers.remove(0);
            self.layers[0].fade = 1.0;
        }
        self.posed.take();
    }
}

impl Started {
    /// A clip has no length once the object has changed to a model that lacks it.
    fn advance(&mut self, dt: f64, length: Option<f64>) {
        let Playing { speed, blend, loops, .. } = self.playing;
        if self.fade < 1.0 {
            self.fade = Some(self.fade + dt / blend).filter(|&fade| fade < 1.0 - SLACK).unwrap_or(1.0);
        }
        let length = length.unwrap_or(0.0);
        if loops {
            let seconds = (self.seconds + speed * dt).rem_euclid(length);
            self.seconds = if seconds.is_finite() { seconds } else { 0.0 };
        } else if self.left_over.is_none() {
            let end = if speed < 0.0 { 0.0 } else { length };
            let needed = (end - self.seconds.min(length)) / speed;
            self.left_over = (needed <= dt + SLACK).then_some(dt - needed);
            self.seconds = if self.left_over.is_some() { end } else { self.seconds.min(length) + speed * dt };
        }
    }

    fn is_moving(&self) -> bool {
        self.fade < 1.0 || self.left_over.is_none() && self.playing.speed != 0.0
    }
}
