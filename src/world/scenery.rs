//! What a world holds besides its objects' values, in a form that outlasts an edit and can be saved.

use ecow::EcoString;
use serde::{Deserialize, Serialize};

use super::closeup::CloseUps;
use super::physics::Found;
use super::playback::SavedClips;
use super::{Music, World};
use crate::geometry::{Aabb, Level, Orbit};
use crate::program::ObjectId;

#[derive(Serialize, Deserialize)]
pub struct Scenery {
    orbit: Orbit,
    framed: Aabb,
    close_ups: CloseUps,
    fade: f64,
    music: Option<Music>,
    clips: SavedClips,
    contacts: Found,
    /// Only if the scene reads `detail`.
    levels: Vec<(ObjectId, Level)>,
}

impl Scenery {
    /// Those of the program's keys that it holds.
    pub fn keys(&mut self) -> impl Iterator<Item = &mut EcoString> {
        self.close_ups.keys()
    }
}

impl World {
    pub fn scenery(&self) -> Scenery {
        Scenery {
            orbit: self.view.orbit,
            framed: self.view.framed,
            close_ups: self.view.close_ups.clone(),
            fade: self.view.fade,
            music: self.sounds.music.clone(),
            clips: self.saved_clips(),
            contacts: self.contacts(),
            levels: if self.program.reads_detail { self.chosen_levels() } else { Vec::new() },
        }
    }

    /// The objects must have moved in.
    pub fn restore_scenery(&mut self, scenery: &Scenery) {
        (self.view.orbit, self.view.framed, self.view.fade) = (scenery.orbit, scenery.framed, scenery.fade);
        self.view.close_ups = scenery.close_ups.clone();
        self.sounds.music = scenery.music.clone();
        self.restore_clips(&scenery.clips);
        self.restore_contacts(scenery.contacts.clone());
        if !scenery.levels.is_empty() {
            self.restore_levels(&scenery.levels);
        }
    }
}
