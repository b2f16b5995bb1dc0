//! Plays what a scene wants to be heard, with kira. It follows the run, and never holds it up.

mod device;
mod signal;
#[cfg(test)]
mod tests;
mod voice;

use std::time::Duration;

pub use device::Device;
use kira::backend::Backend;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings};
use signal::{Limiter, Tone};
use voice::{BRIEF, Mix, Start, Voice, decibels, over};

use crate::diagnostic::Message;
use crate::program::{FieldId, ObjectId};
use crate::sim::{Narration, Run};
use crate::world::{Cue, Played, World};

/// How many of `sound`'s play at once, and how many beeps.
const MOST_VOICES: usize = 32;
const CROSS_FADE: Duration = Duration::from_secs(1);
/// How loud music is under a voice, and how long it takes to change its volume.
const DUCKED: f64 = 0.3;
const SWELL: Duration = Duration::from_millis(300);
/// The speakers run a little behind the scene. A voice that is this many seconds from its end may finish its word.
const LAST_WORD: f64 = 0.3;

pub struct Speakers<B: Backend = Device> {
    manager: AudioManager<B>,
    /// The scene's.
    volume: f64,
    music: Option<(Voice, f64)>,
    narration: Option<(Voice, Narration)>,
    /// Oldest first.
    sounds: Vec<(Voice, Played)>,
    /// Those that the scene is done with, until they have died away.
    fading: Vec<Voice>,
    beeps: Option<TrackHandle>,
}

impl Speakers {
    /// Says, once at most, that nothing can be heard.
    pub fn trouble(&mut self) -> Option<Message> {
        self.manager.backend_mut().trouble()
    }
}

impl<B: Backend<Settings = ()>> Speakers<B> {
    pub fn open() -> Result<Self, B::Error> {
        let main_track_builder =
            MainTrackBuilder::new().sound_capacity(4 * MOST_VOICES).with_built_effect(Box::new(Limiter::new()));
        let manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        Ok(Self { manager, volume: 1.0, music: None, narration: None, sounds: vec![], fading: vec![], beeps: None })
    }

    /// Brings what is heard in line with the run.
    pub fn follow(&mut self, run: &mut Run) {
        if !std::mem::replace(&mut run.world.sounds.is_followed, true) {
            self.hush();
        }
        self.set_volume(run.world.number(ObjectId::SCENE, FieldId::VOLUME).max(0.0));
        self.fading.retain(|voice| !voice.has_ended());
        self.follow_narration(&run.world, run.narration());
        self.follow_music(&run.world);
        self.follow_sounds(&run.world);
        for cue in std::mem::take(&mut run.world.sounds.cues) {
            match cue {
                Cue::Sound(played) => self.start_sound(&run.world, played),
                Cue::Beep { hertz, seconds } => self.beep(hertz, seconds),
            }
        }
    }

    /// Stops all that plays. Music and a voice come back with the next `follow`.
    pub fn hush(&mut self) {
        let voices = self.sounds.drain(..).map(|(voice, _)| voice).chain(self.fading.drain(..));
        let voices = voices.chain(self.music.take().map(|it| it.0)).chain(self.narration.take().map(|it| it.0));
        voices.for_each(|mut voice| voice.stop(BRIEF));
        self.beeps = None;
    }

    fn set_volume(&mut self, volume: f64) {
        if std::mem::replace(&mut self.volume, volume) != volume {
            self.beeps.iter_mut().for_each(|track| track.set_volume(decibels(volume), over(BRIEF)));
            self.fading.drain(..).for_each(|mut voice| voice.stop(BRIEF));
            if let Some((voice, own)) = &mut self.music {
                voice.set(Mix::plain(*own * volume), BRIEF);
            }
        }
    }

    fn follow_narration(&mut self, world: &World, wanted: Option<Narration>) {
        let wanted = wanted.and_then(|it| Some((world.program.assets.sound(&it.file).ok()?, it)));
        let is_wanted = |(voice, old): &(Voice, Narration)| {
            wanted.as_ref().is_some_and(|(sound, new)| new.id == old.id && voice.plays(sound))
        };
        if let Some((mut voice, old)) = self.narration.take_if(|speaking| !is_wanted(speaking)) {
            if old.pace > 0.0 && voice.seconds_left() < LAST_WORD {
                self.fading.push(voice);
            } else {
                voice.stop(BRIEF);
            }
        }
        let Some((sound, new)) = wanted else { return };
        let mix = Mix { rate: new.pace, ..Mix::plain(self.volume) };
        if let Some((voice, old)) = &mut self.narration {
            voice.set(mix, BRIEF);
            *old = new;
        } else {
            // The ticks of one frame mustn't cost it its first letter.
            let start = if new.elapsed < LAST_WORD { Start::Once } else { Start::From(new.elapsed) };
            self.narration = Voice::start(self.manager.main_track(), sound, mix, start).map(|voice| (voice, new));
        }
    }

    fn follow_music(&mut self, world: &World) {
        let music = world.sounds.music.as_ref();
        let wanted = music.and_then(|music| Some((world.program.assets.sound(&music.file).ok()?, music.volume)));
        let replaced = self.music.take_if(|(voice, _)| !wanted.is_some_and(|(sound, _)| voice.plays(sound)));
        let fade = if replaced.is_some() { CROSS_FADE } else { BRIEF };
        if let Some((mut voice, _)) = replaced {
            self.fading.drain(..).for_each(|mut voice| voice.stop(BRIEF));
            voice.stop(CROSS_FADE);
            self.fading.push(voice);
        }
        let Some((sound, volume)) = wanted else { return };
        let is_ducked = self.narration.as_ref().is_some_and(|(_, narration)| narration.pace > 0.0);
        let own = if is_ducked { volume * DUCKED } else { volume };
        let mix = Mix::plain(own * self.volume);
        if let Some((voice, old)) = &mut self.music {
            voice.set(mix, SWELL);
            *old = own;
        } else {
            let voice = Voice::start(self.manager.main_track(), sound, mix, Start::Looping { fade });
            self.music = voice.map(|voice| (voice, own));
        }
    }

    fn follow_sounds(&mut self, world: &World) {
        self.sounds.retain(|(voice, _)| !voice.has_ended());
        for (voice, played) in &mut self.sounds {
            voice.set(place(world, played, self.volume), BRIEF);
        }
    }

    fn start_sound(&mut self, world: &World, mut played: Played) {
        let Ok(sound) = world.program.assets.sound(&played.file) else { return };
        let mix = place(world, &mut played, self.volume);
        let Some(voice) = Voice::start(self.manager.main_track(), sound, mix, Start::Once) else { return };
        self.sounds.push((voice, played));
        if self.sounds.len() > MOST_VOICES {
            // The oldest of the commonest is least missed.
            let alike = |at: &usize| self.sounds.iter().filter(|(_, it)| it.file == self.sounds[*at].1.file).count();
            let spare = (0..self.sounds.len()).rev().max_by_key(alike).unwrap_or(0);
            self.sounds.remove(spare).0.stop(BRIEF);
        }
    }

    fn beep(&mut self, hertz: f64, seconds: f64) {
        if self.beeps.is_none() {
            let track = TrackBuilder::new().sound_capacity(MOST_VOICES).volume(decibels(self.volume));
            self.beeps = self.manager.add_sub_track(track).ok();
        }
        // One more than the track holds is left out.
        self.beeps.as_mut().and_then(|track| track.play(Tone::new(hertz, seconds)).ok());
    }
}

/// Moves a sound along with its object, and gives how it is heard from there.
fn place(world: &World, played: &mut Played, volume: f64) -> Mix {
    if played.place.is_some() && world.exists(played.object) {
        played.place = Some(world.world_position(played.object));
    }
    let (gain, pan) = world.ears().hear(played);
    let pace = if played.can_pause { world.pace(played.object) } else { 1.0 };
    Mix { gain: gain * volume, pan, rate: played.pitch * pace }
}
