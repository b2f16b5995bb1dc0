//! A run written out by name, and taken up again by a program that may have been edited meanwhile: a reload, or a save.
//!
//! Nothing in a snapshot is an index into a program. Objects keep their ids, so references need no mending.

mod align;
mod blocks;
mod bulk;
mod input;
mod named;
mod objects;
mod restore;
mod save;
#[cfg(test)]
mod save_tests;
mod saved;
mod shapes;
mod soundness;
mod states;
mod take;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use named::Named;
pub use save::{LARGEST_SAVE, Save};
use saved::*;

use super::{Fed, Run};
use crate::diagnostic::{Argument, Message};
use crate::program::{EventId, ObjectId, Program};
use crate::world::Sounds;

impl Run {
    /// Goes on with an edited program, from where the run is. Says what had to be reset.
    pub fn reload(&mut self, program: Arc<Program>) -> Message {
        self.as_one(Fed::Reload(program.clone()), |run| {
            if !run.fits_a_snapshot() {
                run.start_again(program);
                return Message::new("reloaded_afresh");
            }
            run.notice_stored(&run.world.program.clone());
            let mut snapshot = run.snapshot();
            let reset = run.take_up(program.clone(), &mut snapshot);
            run.announce_reload(&program);
            match reset.is_empty() {
                true => Message::new("reloaded"),
                false => Message::new("reloaded_reset").arg("names", summary(&reset)),
            }
        })
    }

    /// All that a reload of the same text does.
    pub fn announce_reload(&mut self, program: &Program) {
        self.empty_queue(program);
        self.announce(program, EventId::RELOADED, ObjectId::SCENE, &[]);
        self.react(program);
    }

    /// Becomes the run of a snapshot, in a program that may be another than it was taken in. Names what was reset.
    fn take_up(&mut self, program: Arc<Program>, snapshot: &mut Snapshot) -> Vec<String> {
        align::align(snapshot, &program);
        let old = std::mem::replace(self, Self::empty(program.clone(), self.options()));
        // These belong to the player rather than to the scene.
        (self.world.view, self.world.effects, self.pointers) = (old.world.view, old.world.effects, old.pointers);
        (self.ticks, self.hands) = (old.ticks, old.hands);
        self.world.sounds = Sounds { narrator: None, ..old.world.sounds };
        let restored = self.restore_all(&program, snapshot);
        self.inherit_controls(&program, old.controls, &old.world.program);
        self.world.keep_close_ups(|world, object, key| {
            let body = restored.bodies.get(key).map(|&body| (body, world.row(object, program.bodies[body].part)));
            matches!(body, Some((body, Some(row))) if super::activity::is_in(world, &program, row, body))
        });
        if program.needs_stand_in() {
            self.need_rig(&program);
        }
        self.catch_up(&program, restored)
    }
}

fn summary(names: &[String]) -> Message {
    const SHOWN: usize = 6;
    let listed = Argument::list(names.iter().take(SHOWN).map(|name| format!("`{name}`")));
    match names.len() {
        ..=SHOWN => Message::new("listed").arg("items", listed),
        count => Message::new("listed_some").arg("items", listed).arg("more", count - SHOWN),
    }
}

/// Finds each thing's counterpart among the others: by the strictest likeness that leaves one, and among equals in order.
fn pair<'a, N, O>(
    new: &[N],
    old: &'a [O],
    likenesses: &[fn(&N, &O) -> bool],
) -> impl Iterator<Item = Option<&'a O>> + use<'a, N, O> {
    let mut free: Vec<&O> = old.iter().collect();
    let mut paired = vec![None; new.len()];
    for is_like in likenesses {
        for (new, partner) in new.iter().zip(&mut paired).filter(|(_, partner)| partner.is_none()) {
            *partner = free.iter().position(|old| is_like(new, old)).map(|index| free.remove(index));
        }
    }
    paired.into_iter()
}
