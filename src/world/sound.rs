//! What a scene wants to be heard, as data for speakers to follow. Nothing here depends on whether any do.

use ecow::EcoString;
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::World;
use crate::geometry::Viewpoint;
use crate::program::{FieldId, ObjectId};

/// How many cues are kept until the speakers look, and how many of those may be of one sound.
const MOST_CUES: usize = 32;
const MOST_ALIKE: usize = 4;
/// Within this many metres, a sound is at its loudest.
const NEAR: f64 = 1.0;
/// This much further away, it is half as loud.
const HALVING: f64 = 8.0;
/// Even a sound straight to one side reaches the other ear.
const WIDEST_PAN: f64 = 0.9;

#[derive(Clone, Debug, Default)]
pub struct Sounds {
    pub music: Option<Music>,
    /// The task of the latest `narrate`, until that is over.
    pub narrator: Option<u64>,
    /// What has been started since the speakers last looked, oldest first.
    pub cues: Vec<Cue>,
    /// Set by the speakers, which so tell a restarted scene from the one that they followed.
    pub is_followed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub file: EcoString,
    pub volume: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(Played),
    Beep { hertz: f64, seconds: f64 },
}

/// One call of `sound`.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub file: EcoString,
    pub volume: f64,
    pub pitch: f64,
    pub object: ObjectId,
    /// Where the object last was, since a sound outlasts it. The scene's own sounds have no place.
    pub place: Option<DVec3>,
    /// False for one that was started during a pause, as by a menu.
    pub can_pause: bool,
}

/// Where the scene is heard from.
pub struct Ears {
    viewpoint: Viewpoint,
    halving: f64,
}

impl Ears {
    /// How loud a sound is, and from -1 to 1 how far to the right.
    pub fn hear(&self, played: &Played) -> (f64, f64) {
        let Some(place) = played.place else { return (played.volume, 0.0) };
        let offset = self.viewpoint.rotation.inverse() * (place - self.viewpoint.position);
        let distance = offset.length().max(NEAR);
        let heard = (played.volume / (1.0 + (distance - NEAR) / self.halving), WIDEST_PAN * offset.x / distance);
        if heard.0.is_finite() && heard.1.is_finite() { heard } else { (0.0, 0.0) }
    }
}

impl World {
    pub fn ears(&self) -> Ears {
        // The framing camera stands back in proportion to the scene, and must still hear all of it.
        let framed = Some(self.view.framed.size().length()).filter(|size| size.is_finite() && self.is_framing());
        Ears { viewpoint: self.viewpoint(), halving: HALVING.max(framed.unwrap_or(0.0)) }
    }

    /// Keeps a cue. Of many that are alike it keeps the loudest, so that a crowd drowns out nothing else.
    pub fn cue(&mut self, cue: Cue) {
        let is_alike = |other: &Cue| match (other, &cue) {
            (Cue::Sound(other), Cue::Sound(new)) => other.file == new.file,
            _ => *other == cue,
        };
        let cues = &self.sounds.cues;
        if cues.iter().filter(|other| is_alike(other)).count() == MOST_ALIKE {
            let ears = self.ears();
            let loudness = |cue: &Cue| if let Cue::Sound(played) = cue { ears.hear(played).0 } else { 0.0 };
            let alike = cues.iter().enumerate().filter(|(_, other)| is_alike(other));
            let faintest = alike.map(|(at, other)| (at, loudness(other))).min_by(|a, b| a.1.total_cmp(&b.1));
            let Some((at, _)) = faintest.filter(|&(_, faintest)| faintest < loudness(&cue)) else { return };
            self.sounds.cues.remove(at);
        } else if cues.len() == MOST_CUES {
            self.sounds.cues.remove(0);
        }
        self.sounds.cues.push(cue);
    }

    /// How many seconds pass for an object in one of the player's: none while it is paused.
    pub fn pace(&self, object: ObjectId) -> f64 {
        let object = if self.exists(object) { object } else { ObjectId::SCENE };
        let is_paused = !self.paused.is_empty() && self.upward(object).any(|outer| self.paused.contains(outer.slot()));
        if is_paused { 0.0 } else { self.time_scale() }
    }

    pub fn time_scale(&self) -> f64 {
        self.number(ObjectId::SCENE, FieldId::TIME_SCALE).clamp(0.0, 1000.0)
    }
}
