//! The limit on lists and records inside each other. Without it, even dropping a value could overflow the stack.

use rustc_hash::FxHashMap;
use triomphe::Arc;

use crate::diagnostic::Message;
use crate::program::{Program, Value};

/// Whether it is a record whose type doesn't keep it shallow.
#[inline]
pub(super) fn may_nest(program: &Program, value: &Value) -> bool {
    matches!(value, Value::Record(id, _) if program.records[*id].may_nest)
}

/// Checks a value that is to lie so many levels down, and says how many items that counts as.
pub(super) fn fits_at(program: &Program, value: &Value, level: usize) -> Result<usize, Box<Message>> {
    let mut gauge = Gauge { program, known: FxHashMap::default(), items: 0 };
    if level + gauge.depth(value) > Value::MAX_DEPTH {
        return Err(Box::new(Message::new("limit_nesting").arg("most", Value::MAX_DEPTH)));
    }
    Ok(gauge.items)
}

struct Gauge<'a> {
    program: &'a Program,
    /// By address, for what several values share.
    known: FxHashMap<usize, usize>,
    items: usize,
}

impl Gauge<'_> {
    fn depth(&mut self, value: &Value) -> usize {
        let leads_on = |item: &Value| matches!(item, Value::List(_)) || may_nest(self.program, item);
        let items = match value {
            Value::List(items) if items.first().is_some_and(leads_on) => items,
            Value::Record(_, fields) if leads_on(value) => fields,
            Value::List(_) | Value::Record(..) => return 1,
            _ => return 0,
        };
        // The cost mustn't depend on whether a copy of the run shares the value, so all are remembered.
        let address = Arc::as_ptr(items).addr();
        if let Some(&depth) = self.known.get(&address) {
            return depth;
        }
        self.items += 16 + items.len();
        let depth = 1 + items.iter().map(|item| self.depth(item)).max().unwrap_or(0);
        self.known.insert(address, depth);
        depth
    }
}
