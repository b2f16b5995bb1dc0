//! How promising a place is: the less often its facts have been seen, alone and in pairs, the less it costs.

use rustc_hash::FxHashMap;

use super::place::Fact;
use crate::program::scramble;

/// Pairs are made of no more than so many facts of each sort.
const MOST_PAIRED: usize = 12;

/// What is worth judging of a place, dull facts last.
pub struct News {
    /// What isn't as it was a move ago.
    changed: Vec<Fact>,
    /// What isn't as it was at the start.
    gained: Vec<Fact>,
}

impl News {
    pub fn new(facts: &[Fact], before: &[Fact], first: &[Fact]) -> Self {
        let not_among = |others: &[Fact]| {
            let mut new: Vec<_> = facts.iter().copied().filter(|fact| others.binary_search(fact).is_err()).collect();
            new.sort_by_key(|fact| fact.dullness);
            new.truncate(16 * MOST_PAIRED);
            new
        };
        Self { changed: not_among(before), gained: not_among(first) }
    }
}

#[derive(Default)]
pub struct Novelty {
    /// How many values each subject has had.
    subjects: FxHashMap<u64, u32>,
    /// How many places have had each fact, and its weight.
    facts: FxHashMap<u64, (f64, f64)>,
    pairs: FxHashMap<u64, u32>,
}

impl Novelty {
    /// Counts a new place, and gives its cost: 1 at the least.
    pub fn cost(&mut self, news: &News) -> f64 {
        const COSTLIEST: f64 = 1e6;
        let mut cost = COSTLIEST;
        for fact in &news.gained {
            let (count, weight) = self.entry(fact);
            *count += 1.0;
            cost = cost.min(*count * *weight);
        }
        for changed in news.changed.iter().take(MOST_PAIRED) {
            let own_weight = self.entry(changed).1;
            for context in news.gained.iter().take(MOST_PAIRED).filter(|context| *context != changed) {
                let (count, weight) = *self.entry(context);
                let together = self.pairs.entry(scramble(changed.hash) ^ context.hash).or_default();
                *together += 1;
                cost = cost.min(f64::from(*together) * own_weight * weight * count.sqrt());
            }
        }
        cost
    }

    /// Each further value of a subject weighs more, or a counter would be news for ever.
    fn entry(&mut self, fact: &Fact) -> &mut (f64, f64) {
        self.facts.entry(fact.hash).or_insert_with(|| {
            let values = self.subjects.entry(fact.subject).or_default();
            *values += 1;
            (0.0, f64::from(fact.dullness) * f64::from(*values).sqrt())
        })
    }
}
