//! Finds what has been made of something before, for as long as anyone still holds it.

use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

/// By the address of the source, which the weak reference to it keeps from being used again.
pub struct Shared<S, T>(FxHashMap<usize, (Weak<S>, Weak<T>)>);

impl<S, T> Default for Shared<S, T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<S, T> Shared<S, T> {
    pub fn get(&mut self, source: &Arc<S>, make: impl FnOnce() -> T) -> Arc<T> {
        let address = Arc::as_ptr(source).addr();
        let (_, known) = self.0.entry(address).or_insert_with(|| (Arc::downgrade(source), Weak::new()));
        let made = known.upgrade().unwrap_or_else(|| Arc::new(make()));
        *known = Arc::downgrade(&made);
        made
    }

    /// Forgets what no one holds.
    pub fn sweep(&mut self) {
        self.0.retain(|_, (_, made)| made.strong_count() > 0);
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.0.len()
    }
}
