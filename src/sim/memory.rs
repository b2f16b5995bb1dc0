//! The limit on all lists and texts together.
//!
//! Making or dropping one keeps no account. Instructions only use up an allowance, by the most that they can have made,
//! and when that is gone, what the run still holds is counted.

use rustc_hash::FxHashSet;
use triomphe::Arc;

use super::Run;
use crate::diagnostic::Message;
use crate::program::Value;
use crate::world::{Allowance, Effect};

/// A shorter text is counted for each value that has it, which is quicker than remembering it.
const SHORTEST_SHARED: usize = 128;

impl Run {
    /// Grants the next allowance. Past the limit, the running block counts as a runaway, and so stays off.
    #[cold]
    pub(super) fn count_memory(&mut self) -> Result<(), Message> {
        let mut census = Census::default();
        let columns = self.world.box_columns.values().flatten();
        columns.chain(&self.stack.boxes).chain(self.waits.boxes()).chain(self.queue.boxes()).for_each(|value| {
            census.add(value);
        });
        self.widgets.iter().flat_map(|widget| &widget.arguments).for_each(|value| census.add(value));
        for effect in &self.world.effects {
            if let Effect::Print(text) = effect {
                census.bytes += text.len();
            }
        }
        if self.world.allowance.renew(census.bytes) {
            return Ok(());
        }
        self.stack.steps = -1;
        Err(Message::new("limit_memory").arg("most", Allowance::MOST_BYTES >> 30))
    }
}

#[derive(Default)]
struct Census {
    bytes: usize,
    /// The addresses of what may be met again. Nothing goes by their order.
    seen: FxHashSet<usize>,
}

impl Census {
    fn add(&mut self, value: &Value) {
        match value {
            Value::Text(text) if text.len() < SHORTEST_SHARED || self.seen.insert(text.as_ptr().addr()) => {
                self.bytes += text.len();
            }
            Value::List(items) | Value::Record(_, items)
                if items.is_unique() || self.seen.insert(Arc::as_ptr(items).addr()) =>
            {
                self.bytes += (items.capacity() + 1) * size_of::<Value>();
                // A list's items are all of one type.
                if matches!(value, Value::Record(..)) || items.first().is_some_and(Value::holds_more) {
                    super::with_room(|| items.iter().for_each(|item| self.add(item)));
                }
            }
            _ => {}
        }
    }
}
