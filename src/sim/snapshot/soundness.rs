//! Whether a snapshot that was read from a file holds together. Restoring takes all of this for granted.

use rustc_hash::FxHashMap;

use super::saved::{Pending, SavedObject, SavedWait, Snapshot};
use crate::program::ObjectId;
use crate::sim::fault::MAX_WAITING;

/// Beyond any count that a run reaches, with room to add.
const MOST: u64 = 1 << 60;

pub(super) fn is_sound(snapshot: &Snapshot) -> bool {
    let Snapshot { clock, objects, blocks, moment, .. } = snapshot;
    let is_past = |then: u64| (1..=*moment).contains(&then);
    let is_timely = |it: &Pending| {
        is_past(it.moment) && [it.left, it.length].iter().all(|flicks| flicks.unsigned_abs() <= 2 * MOST)
    };
    let are_bodies_sound = objects.iter().flat_map(|object| &object.bodies).all(|body| {
        let mut timers = body.timers.iter().filter_map(|timer| Some((timer.repeats, timer.pending?)));
        // An `every` that is far behind would never catch up.
        is_past(body.entered) && timers.all(|(repeats, it)| is_timely(&it) && (!repeats || it.length > 0.max(-it.left)))
    });
    let are_blocks_sound = blocks.iter().all(|block| {
        let is_wait_sound = if let SavedWait::Timer(pending) = &block.wait { is_timely(pending) } else { true };
        is_past(block.moment) && !block.frames.is_empty() && is_wait_sound
    });
    (*moment < MOST && snapshot.made < MOST)
        && ((0..=i64::MAX / 2).contains(&clock.now) && (0..=clock.now).contains(&clock.played))
        && clock.fraction.abs() <= 1.0
        && snapshot.slots.hold(objects.iter().map(|object| object.id))
        && objects.last().is_some_and(|last| last.serial < snapshot.made)
        && is_tree(objects)
        && are_bodies_sound
        && are_blocks_sound
        && (blocks.len() <= MAX_WAITING && blocks.is_sorted_by(|a, b| a.moment < b.moment))
}

/// The scene is first, a keeper is older than what it keeps, and each object's parents lead to the scene.
fn is_tree(objects: &[SavedObject]) -> bool {
    let Some((scene, rest)) = objects.split_first() else { return false };
    let serials: FxHashMap<ObjectId, u64> = objects.iter().map(|object| (object.id, object.serial)).collect();
    let mut children: FxHashMap<ObjectId, Vec<ObjectId>> = FxHashMap::default();
    rest.iter().for_each(|object| children.entry(object.parent).or_default().push(object.id));
    let mut pending = vec![scene.id];
    while let Some(parent) = pending.pop() {
        pending.extend(children.remove(&parent).unwrap_or_default());
    }
    let has_keeper = |object: &SavedObject| serials.get(&object.keeper).is_some_and(|&serial| serial < object.serial);
    (scene.id, scene.keeper, scene.parent) == (ObjectId::SCENE, ObjectId::NONE, ObjectId::NONE)
        && children.is_empty()
        && objects.is_sorted_by(|a, b| a.serial < b.serial)
        && rest.iter().all(has_keeper)
}
