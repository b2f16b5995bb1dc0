//! Whether a run's lists and records can be written out by name, which copies what they share.

use super::named::is_kept_whole;
use crate::program::Value;
use crate::sim::Run;
use crate::world::Allowance;

/// About how many bytes these take by name.
const AN_ITEM: usize = 64;
const A_RECORD: usize = 800;

impl Run {
    pub(super) fn fits_a_snapshot(&self) -> bool {
        let mut room = Allowance::MOST_BYTES;
        self.world.box_columns.values().flatten().chain(self.waits.boxes()).all(|value| fits(value, &mut room))
    }
}

fn fits(value: &Value, room: &mut usize) -> bool {
    let bytes = match value {
        Value::List(items) if !is_kept_whole(items) => items.len() * AN_ITEM,
        Value::Record(_, fields) => A_RECORD + fields.len() * AN_ITEM,
        _ => return true,
    };
    let Some(rest) = room.checked_sub(bytes) else { return false };
    *room = rest;
    value.items().iter().all(|item| fits(item, room))
}
