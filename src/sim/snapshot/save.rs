//! A save: a snapshot as JSON, with the physics solver's state beside it.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::saved::{Hex, Snapshot};
use super::soundness::is_sound;
use super::summary;
use crate::diagnostic::Message;
use crate::program::Program;
use crate::sim::digest::Hash;
use crate::sim::versioned::Format;
use crate::sim::{Options, Run};
use crate::world::{DataEffect, Effect, SOLVER_VERSION};

const FORMAT: Format = Format { name: "vrflow save", version: 1 };
/// In bytes.
pub const LARGEST_SAVE: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
pub struct Save {
    scene: Snapshot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solver: Option<Solver>,
}

#[derive(Serialize, Deserialize)]
struct Solver {
    /// Tells whether the state is whole, and goes with this build, this program and these values.
    seal: Hex,
    /// In base 64.
    state: String,
}

impl Save {
    /// A refusal lacks its `path`.
    pub fn read(text: &str) -> Result<Self, Message> {
        let save: Self = FORMAT.read(text)?;
        if is_sound(&save.scene) { Ok(save) } else { Err(Message::new("data_contradicts")) }
    }
}

impl Run {
    /// The text of a save. The run must be between ticks.
    pub(in crate::sim) fn save(&self) -> Result<Arc<str>, Message> {
        if self.weight(2 * LARGEST_SAVE) > 2 * LARGEST_SAVE {
            return Err(Message::new("limit_save"));
        }
        // Taking a snapshot works out starting values again, which must leave no trace in a run that goes on.
        let mut copy = self.clone();
        let state = copy.world.take_solver().map(|bytes| BASE64_STANDARD.encode(bytes));
        let scene = copy.snapshot();
        let solver = state.map(|state| Solver { seal: seal(&self.world.program, &scene, &state), state });
        let text = FORMAT.write(&Save { scene, solver });
        // What can't be read again must never take a good save's place.
        if text.len() > LARGEST_SAVE || Save::read(&text).is_err() {
            return Err(Message::new("limit_save"));
        }
        Ok(text.into())
    }

    /// A run that begins with a save, and so runs no `enter`.
    pub fn start_from(program: Arc<Program>, options: Options, save: Save) -> Self {
        let mut run = Self::empty(program, options);
        run.load(save);
        run
    }

    pub(in crate::sim) fn load(&mut self, Save { mut scene, solver }: Save) {
        let program = self.world.program.clone();
        let solver = solver.filter(|solver| solver.seal == seal(&program, &scene, &solver.state));
        let faults = std::mem::take(&mut self.faults);
        self.world.sounds = Default::default();
        let reset = self.take_up(program.clone(), &mut scene);
        self.faults.include(faults);
        self.take_grips(&scene.grips);
        if let Some(bytes) = solver.and_then(|solver| BASE64_STANDARD.decode(solver.state).ok()) {
            self.world.restore_solver(&bytes);
        }
        if !reset.is_empty() {
            let names = summary(&reset);
            self.world.effects.push(Effect::Data(DataEffect::Reset(Message::new("data_reset").arg("names", names))));
        }
        self.react(&program);
    }
}

fn seal(program: &Program, scene: &Snapshot, state: &str) -> Hex {
    let mut hash = Hash::new();
    SOLVER_VERSION.into_iter().for_each(|part| hash.text(part));
    program.sources.files().iter().flat_map(|file| file.text.lines()).for_each(|line| hash.text(line));
    let corners = program.assets.models().map(|model| crc32fast::hash(bytemuck::cast_slice(&model.hull)));
    hash.count(corners.map(u64::from).sum());
    let objects = serde_json::to_vec(&(&scene.slots, &scene.objects)).unwrap_or_default();
    [&objects, state.as_bytes()].into_iter().for_each(|bytes| hash.count(crc32fast::hash(bytes).into()));
    Hex(hash.sum)
}
