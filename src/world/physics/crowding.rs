//! Notices a heap of bodies in one place before rapier does, since each pair of them would take time and memory.

use rapier3d::prelude::*;

use super::Space;
use super::engine::Tag;
use crate::program::ObjectId;
use crate::world::Bits;

/// Too many is both: each shape that moves reaches into so many others, and that makes so many pairs.
const MOST_EACH: usize = 100;
pub(super) const MOST_PAIRS: usize = 250_000;
/// How many shapes are asked.
const SAMPLE: usize = 32;
/// How many of those are left out, the most crowded first: one floor lies under everything.
const OUTLIERS: usize = 2;

impl Space {
    /// One of the bodies in the heap, if there is one. It costs little beside the step that follows.
    pub(super) fn find_heap(&self) -> Option<ObjectId> {
        if self.parts.len() * self.parts.len() / 2 <= MOST_PAIRS {
            return None;
        }
        let bodies = self.awake.iter().chain(self.stirred.iter()).filter_map(|slot| self.bodies.get(&slot));
        let mut moving: Bits = bodies.flat_map(|body| body.parts.iter().copied()).collect();
        moving.include(&self.gliding);
        if moving.len() * self.parts.len() <= MOST_PAIRS {
            return None;
        }
        // Rapier's tree doesn't have these at their new places yet.
        let boxes: Vec<(usize, Aabb)> =
            moving.iter().filter_map(|slot| Some((slot, self.parts.get(&slot)?.next_box(&self.engine)))).collect();
        let ends_of_pairs = |(slot, own): &(usize, Aabb)| {
            let others = boxes.iter().filter(|(_, other)| own.intersects(other)).count().saturating_sub(1);
            let near = self.engine.near(*own).into_iter();
            let still = near.filter(|(_, collider)| !moving.contains(Tag::of(collider).part)).count();
            // A pair of moving shapes is met from both ends.
            (others + 2 * still, *slot)
        };
        let mut counts: Vec<_> = boxes.iter().step_by((boxes.len() / SAMPLE).max(1)).map(ends_of_pairs).collect();
        counts.sort_unstable();
        counts.truncate(counts.len().saturating_sub(OUTLIERS));
        let &(_, worst) = counts.last()?;
        let each = counts.iter().map(|(count, _)| count).sum::<usize>() / counts.len();
        let body = Tag::of(&self.engine.rapier.colliders[self.parts[&worst].collider]).body;
        (each > MOST_EACH && each * boxes.len() / 2 > MOST_PAIRS).then(|| self.bodies[&body].object)
    }
}
