//! A set of rows or slots, one bit each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bits {
    words: Vec<u64>,
    count: usize,
}

impl Bits {
    #[inline]
    pub fn insert(&mut self, index: usize) {
        if index / 64 >= self.words.len() {
            self.words.resize(index / 64 + 1, 0);
        }
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        self.count += usize::from(*word & bit == 0);
        *word |= bit;
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        if let Some(word) = self.words.get_mut(index / 64) {
            let bit = 1 << (index % 64);
            self.count -= usize::from(*word & bit != 0);
            *word &= !bit;
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn len(&self) -> usize {
        self.count
    }

    /// The 64 bits from `64 * index` on.
    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// The first member at or after an index. A loop on this sees the changes made as it goes.
    #[inline]
    pub fn next(&self, from: usize) -> Option<usize> {
        let rest = self.word(from / 64) >> (from % 64);
        if rest != 0 {
            return Some(from + rest.trailing_zeros() as usize);
        }
        if self.is_empty() {
            return None;
        }
        let later = from / 64 + 1;
        let index = later + self.words.get(later..)?.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.words[index].trailing_zeros() as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.next(0), |&index| self.next(index + 1))
    }

    /// Adds the members of another set.
    pub fn include(&mut self, other: &Bits) {
        if other.is_empty() {
            return;
        }
        self.words.resize(self.words.len().max(other.words.len()), 0);
        for (word, &added) in self.words.iter_mut().zip(&other.words).filter(|(_, added)| **added != 0) {
            self.count += (added & !*word).count_ones() as usize;
            *word |= added;
        }
    }

    /// Becomes a copy of another set, in the memory that it has.
    pub fn copy_from(&mut self, other: &Bits) {
        if !(self.is_empty() && other.is_empty()) {
            self.words.clone_from(&other.words);
            self.count = other.count;
        }
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut bits = Self::default();
        indices.into_iter().for_each(|index| bits.insert(index));
        bits
    }
}
