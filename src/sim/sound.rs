//! The voice that should be speaking. It is read from the block that waits for it, so the two can't fall out of step.

use ecow::EcoString;

use super::Run;
use crate::builtins::Work;

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    /// Differs for each call of `narrate` in a run.
    pub id: u64,
    pub file: EcoString,
    pub elapsed: f64,
    /// Seconds of the file for each of the player's: none while its block is paused.
    pub pace: f64,
}

impl Run {
    pub fn narration(&self) -> Option<Narration> {
        let (program, id) = (&*self.world.program, self.world.sounds.narrator?);
        let (wait, task) = self.waits.tasks.iter().rev().find(|(_, task)| task.id == id)?;
        let Work::Narrate { file, elapsed } = &task.work else { return None };
        self.is_waiting(program, *wait).then(|| {
            let pace = if self.waits_still(program, *wait) { 0.0 } else { self.world.time_scale() };
            Narration { id, file: file.clone(), elapsed: *elapsed, pace }
        })
    }
}
