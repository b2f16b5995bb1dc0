//! The places that have been reached, how each was, and from which of them each goal is known to be in reach.

use rustc_hash::FxHashMap;

use super::player::{Move, Player, Stop};
use super::trial::{Arrival, Key};

/// Beyond so many bytes of runs, the less promising places are played up to again when they are needed.
const MOST_BYTES: usize = 200 << 20;

pub struct Place {
    /// The start is its own.
    pub parent: usize,
    /// From its parent.
    pub moves: Vec<Move>,
    pub cost: f64,
    /// After a `load` or a `restart`, goals no longer count.
    pub has_jumped: bool,
    /// For each goal, whether it has been reached on the way here, or some way on from here leads to it.
    pub is_safe: Vec<bool>,
    /// The places with a way to this one.
    sources: Vec<usize>,
    player: Option<(usize, Box<Player>)>,
}

#[derive(Default)]
pub struct Map {
    pub places: Vec<Place>,
    indices: FxHashMap<Key, usize>,
    /// The places that hold a run, and the bytes of those.
    kept: Vec<usize>,
    bytes: usize,
}

impl Map {
    pub fn find(&self, key: Key) -> Option<usize> {
        self.indices.get(&key).copied()
    }

    /// What can go wrong at a place can do so however it was reached, so one with no past stands for all.
    pub fn knows(&self, key: Key) -> bool {
        self.indices.contains_key(&key) || self.indices.contains_key(&Key { past: 0, ..key })
    }

    pub fn add(&mut self, parent: usize, arrival: Arrival, cost: f64) -> usize {
        let Arrival { moves, key, reached: is_safe, has_jumped, new, .. } = arrival;
        let player = new.and_then(|(player, _)| player).map(|player| (player.run.weight(MOST_BYTES), player));
        let (index, bytes) = (self.places.len(), player.as_ref().map_or(0, |(bytes, _)| *bytes));
        self.kept.extend(player.is_some().then_some(index));
        self.places.push(Place { parent, moves, cost, has_jumped, is_safe, sources: Vec::new(), player });
        self.indices.insert(key, index);
        self.bytes += bytes;
        if self.bytes > MOST_BYTES {
            self.forget_runs();
        }
        index
    }

    pub fn connect(&mut self, from: usize, to: usize) {
        if from != to && self.places[to].is_safe.contains(&false) && self.places[to].sources.last() != Some(&from) {
            self.places[to].sources.push(from);
        }
        for goal in 0..self.places[to].is_safe.len() {
            if self.places[to].is_safe[goal] {
                self.make_safe(from, goal);
            }
        }
    }

    pub fn make_safe(&mut self, place: usize, goal: usize) {
        let mut next = vec![place];
        while let Some(place) = next.pop() {
            if !std::mem::replace(&mut self.places[place].is_safe[goal], true) {
                next.extend(&self.places[place].sources);
            }
        }
    }

    /// A place, its parent, and so on back to the start.
    pub fn ancestry(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(place), |&place| (place != 0).then(|| self.places[place].parent))
    }

    /// From the start.
    pub fn path(&self, place: usize) -> Vec<Move> {
        let places: Vec<_> = self.ancestry(place).collect();
        places.into_iter().rev().flat_map(|place| self.places[place].moves.iter().cloned()).collect()
    }

    /// Nothing if the time runs out on the way there.
    pub fn player(&self, place: usize, stop: Stop) -> Option<Player> {
        let between: Vec<_> = self.ancestry(place).take_while(|&place| self.places[place].player.is_none()).collect();
        let kept = between.last().map_or(place, |&last| self.places[last].parent);
        let mut player = (*self.places[kept].player.as_ref()?.1).clone();
        let mut moves = between.into_iter().rev().flat_map(|place| &self.places[place].moves);
        moves.try_for_each(|steps| player.play(steps, stop)).ok().map(|()| player)
    }

    fn forget_runs(&mut self) {
        let cost = |place: usize| if place == 0 { 0.0 } else { self.places[place].cost };
        self.kept.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)).then(b.cmp(&a)));
        for place in self.kept.split_off(self.kept.len().div_ceil(2)) {
            self.bytes -= self.places[place].player.take().map_or(0, |(bytes, _)| bytes);
        }
    }
}
