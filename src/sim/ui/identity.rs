//! What a widget is known by, from tick to tick and in recordings.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::input::WidgetId;
use crate::program::{FunctionId, ObjectId, Program, Value};
use crate::sim::Run;
use crate::sim::digest::Hash;

impl Run {
    /// Names the widgets that one run of a UI block has just made: by their object, their source text, and the items
    /// of the `for`s around them. So a widget keeps its id when its text changes or its neighbours come and go.
    pub(super) fn identify(&mut self, program: &Program, block: FunctionId, object: ObjectId, made: Range<usize>) {
        let mut twins: FxHashMap<u64, u64> = FxHashMap::default();
        for widget in &mut self.widgets[made] {
            widget.object = object;
            if widget.depth > 0 && widget.block.is_none() {
                continue;
            }
            let mut hash = Hash::new();
            hash.object(&self.world, object);
            hash.text(&program.functions[block].key);
            if widget.block.is_some() {
                hash.text(program.sources.text(widget.span));
                for mark in widget.loop_items().iter().flat_map(marks) {
                    hash.value(&self.world, mark);
                }
                let earlier = twins.entry(hash.sum).or_default();
                hash.count(*earlier);
                *earlier += 1;
            }
            // Any reader of JSON can hold 53 bits.
            widget.id = WidgetId(hash.sum >> 11);
        }
    }
}

/// A record stays the same item while its scores and flags change: its texts and objects tell it, or else its first
/// field.
fn marks(item: &Value) -> Vec<&Value> {
    let Value::Record(_, fields) = item else { return vec![item] };
    let names: Vec<_> = fields.iter().filter(|field| matches!(field, Value::Text(_) | Value::Object(_))).collect();
    if names.is_empty() { fields.iter().take(1).flat_map(marks).collect() } else { names }
}
