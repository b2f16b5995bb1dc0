//! What goes on while the player does nothing: lamps that blink, clouds that drift, crowds that mill about.

use rustc_hash::{FxHashMap, FxHashSet};

use super::place::{DULL, Fact, Lens, place_of};
use super::player::{Player, Step};
use crate::program::{FieldId, ObjectId, PartId};

/// It is watched for so many quarters of a second, or for fewer in a scene that weighs much.
const GLANCES: usize = 40;
const MOST_BYTES: usize = 64 << 20;
/// A few things that go round may be a puzzle. More than these are a crowd.
const MOST_HEEDED: usize = 8;

#[derive(Default)]
pub struct Scenery {
    /// The serials of the objects that move.
    pub moving: FxHashSet<u64>,
    /// The subjects that come back to a value which they had before.
    cycling: FxHashSet<u64>,
}

impl Scenery {
    pub fn watch(player: &Player, lens: &Lens) -> Self {
        let (mut later, mut scenery) = (player.clone(), Self::default());
        let mut histories = FxHashMap::<u64, Vec<u64>>::default();
        let (before, glance) = (&player.run.world, Step::Wait(player.ticks_in(0.25).min(30)));
        for _ in 0..(MOST_BYTES / player.run.weight(MOST_BYTES)).clamp(1, GLANCES) {
            for facts in lens.facts(&later).chunk_by(|a, b| a.subject == b.subject) {
                let (history, now) = (histories.entry(facts[0].subject).or_default(), place_of(facts));
                if history.last() != Some(&now) {
                    scenery.cycling.extend(history.contains(&now).then_some(facts[0].subject));
                    history.push(now);
                }
            }
            if later.step(&glance, &|| false).is_err() {
                break;
            }
        }
        // A character that drops to the floor is still the player's to move.
        let steered: FxHashSet<_> = player.run.actions().map(|acting| acting.object).collect();
        let is_steered = |object| before.upward(object).any(|it| it != ObjectId::SCENE && steered.contains(&it));
        let after = &later.run.world;
        let has_moved = |&object: &ObjectId| {
            let differs = |field| before.vec3(object, field).distance(after.vec3(object, field)) > 0.0;
            let has_body = before.number(object, FieldId::BODY) != 0.0;
            let has_dropped = || {
                let shift = after.vec3(object, FieldId::POSITION) - before.vec3(object, FieldId::POSITION);
                has_body && shift.with_y(0.0).length() < 0.01 && !differs(FieldId::ROTATION)
            };
            after.exists(object)
                && (differs(FieldId::POSITION) || differs(FieldId::ROTATION))
                && !has_dropped()
                && !is_steered(object)
        };
        scenery.moving =
            before.all(PartId::OBJECT).filter(has_moved).map(|object| before.object(object).serial).collect();
        scenery
    }

    pub fn tone_down(&self, facts: &mut Vec<Fact>) {
        if self.cycling.len() > MOST_HEEDED {
            facts.retain(|fact| !self.cycling.contains(&fact.subject));
        } else if !self.cycling.is_empty() {
            facts.iter_mut().filter(|fact| self.cycling.contains(&fact.subject)).for_each(|fact| fact.dullness = DULL);
        }
    }
}
