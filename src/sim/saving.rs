//! Step 6 of a tick: `save`, `load` and `restart` take effect.

use std::sync::Arc;

use super::{Fed, Run, Save};
use crate::diagnostic::{Diagnostic, Severity};
use crate::program::{ObjectId, Program};
use crate::world::{DataEffect, Effect, Jump, SaveSlot};

impl Run {
    /// The saves come first, so all are of the scene that asked for them.
    #[inline]
    pub(super) fn save_and_jump(&mut self, program: &Program) {
        self.write_data(program);
        match self.world.data.jump.take() {
            None => {}
            Some(Jump::Restart) => self.beneath_test(|run| run.start_again(run.world.program.clone())),
            Some(Jump::Load(slot)) => match self.world.data.text(&slot) {
                Some(text) => self.load_text(slot, text),
                None => self.world.effects.push(Effect::Data(DataEffect::Fetch(slot))),
            },
        }
    }

    /// For a run that ends, which may be before the tick in which its last saves would have been made.
    pub fn finish_writing(&mut self) {
        self.write_data(&self.world.program.clone());
    }

    /// Answers a [`DataEffect::Fetch`].
    pub fn feed_save(&mut self, slot: SaveSlot, text: Arc<str>) {
        self.as_one(Fed::Save(slot.clone(), text.clone()), |run| run.load_text(slot, text));
    }

    #[inline]
    fn write_data(&mut self, program: &Program) {
        self.notice_stored(program);
        if !self.world.data.to_save.is_empty() {
            self.write_saves();
        }
    }

    fn write_saves(&mut self) {
        let slots = std::mem::take(&mut self.world.data.to_save);
        let text = match self.save() {
            Ok(text) => text,
            Err(message) => return self.report(ObjectId::SCENE, Diagnostic::new(Severity::Fault, message, None)),
        };
        for slot in slots {
            self.world.data.keep(slot.clone(), text.clone());
            self.world.effects.push(Effect::Data(DataEffect::Save(slot, text.clone())));
        }
    }

    fn load_text(&mut self, slot: SaveSlot, text: Arc<str>) {
        match Save::read(&text) {
            Ok(save) => {
                self.world.data.keep(slot, text);
                self.beneath_test(|run| run.load(save));
            }
            Err(reason) => self.world.effects.push(Effect::Data(DataEffect::Refused(slot, reason))),
        }
    }

    /// Puts another scene in this one's place, which the running test and the inspector outlive.
    fn beneath_test(&mut self, replace: impl FnOnce(&mut Self)) {
        let (test, fed) = (self.lift_test(), self.fed.take());
        replace(self);
        self.fed = fed;
        self.journal.iter_mut().for_each(|journal| journal.has_jumped = true);
        test.into_iter().for_each(|test| self.resume_test(test));
    }
}
