//! How many more lists and texts a run may make before what it holds is counted again.

use crate::program::Value;

/// Bytes. Near the limit, counting would otherwise take all the time.
const LEAST: usize = 64 << 20;

#[derive(Clone)]
pub struct Allowance {
    /// In items, each as large as a [`Value`].
    left: i64,
    /// In bytes. It gives way a little at each fault, so that only a block which adds still more gets the next.
    ceiling: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { left: (LEAST / size_of::<Value>()) as i64, ceiling: Self::MOST_BYTES }
    }
}

impl Allowance {
    pub const MOST_BYTES: usize = 2 << 30;

    #[inline(always)]
    pub fn spend(&mut self, items: usize) {
        self.left -= items as i64;
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.left < 0
    }

    /// Takes the bytes that are held now, and says whether they are within the limit.
    pub fn renew(&mut self, held: usize) -> bool {
        let fits = held <= self.ceiling;
        self.ceiling = if fits { self.ceiling } else { held + LEAST / 2 };
        // Half, since a list that grows takes room for up to twice its items.
        self.left = (((self.ceiling - held) / 2).max(LEAST) / size_of::<Value>()) as i64;
        fits
    }
}
