//! Whether a goal can be reached from a place: every move is tried at every place, until nothing new comes of any.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use super::cone::{Cone, Possible, active};
use super::moves::moves;
use super::place::{Lens, hash};
use super::player::{Halt, Player, Step, Stop};
use crate::program::{BodyId, Id};
use crate::sim::Journal;

/// A proof that would hold more than this many bytes of runs is given up.
const MOST_BYTES: usize = 128 << 20;
const MOST_LENSES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Reachable,
    /// No move leads anywhere new, and no move is missing.
    Unreachable,
    /// The moves can't tell, however long they are tried.
    Unknowable,
}

/// What all proofs share.
#[derive(Default)]
pub struct Lore {
    /// A goal's cone is narrower from where fewer states can still be entered.
    lenses: Mutex<FxHashMap<u64, Arc<Lens>>>,
    pub verdicts: FxHashMap<u64, Verdict>,
}

impl Lore {
    fn lens(&self, player: &Player, possible: &Possible, goal: usize) -> (u64, Arc<Lens>) {
        let (run, program) = (&player.run, &player.run.world.program);
        let key = hash((goal, possible.key(), run.world.physics.is_needed));
        let lenses = || self.lenses.lock().expect("no thread panics");
        let known = lenses().get(&key).cloned();
        let lens = known
            .unwrap_or_else(|| Arc::new(Lens::new(program, Cone::new(run, possible, Some(program.goals[goal])), true)));
        let mut lenses = lenses();
        if lenses.len() < MOST_LENSES {
            lenses.insert(key, lens.clone());
        }
        (key, lens)
    }
}

pub struct Proof {
    goal: usize,
    pub origin: Player,
    possible: Possible,
    lens: Arc<Lens>,
    /// Sets its places apart from those seen through other lenses.
    key: u64,
    start: u64,
    /// Each with the place that it was first reached from.
    seen: FxHashMap<u64, u64>,
    open: VecDeque<(u64, Player)>,
    /// The place from which the goal was reached.
    last: u64,
    pub moves: u64,
    /// The bodies that have been active, and the handlers that have run or been waiting, since its origin.
    pub journal: Journal,
}

impl Proof {
    /// A *hopeful* one leaves out what is only read by handlers that haven't run yet, and begins again with a wider
    /// lens whenever one of those does. That is as sure, and slower to begin, but ends far more often.
    pub fn new(mut origin: Player, goal: usize, is_hopeful: bool, lore: &Lore) -> Self {
        let mut journal = Journal::default();
        journal.bodies = active(&origin.run);
        let waiting = origin.run.pending(|_| true).into_iter().filter(|pending| !pending.addresses.is_empty());
        journal.functions = waiting.map(|block| block.handler.index()).collect();
        (origin.run.journal, origin.is_relentless) = (Some(Box::default()), true);
        let mut possible = Possible::from(&origin.run);
        possible.tried = is_hopeful.then(|| (journal.bodies.clone(), journal.functions.clone()));
        let (key, lens) = lore.lens(&origin, &possible, goal);
        let (seen, open) = Default::default();
        let mut proof = Self { goal, origin, possible, lens, key, start: 0, seen, open, last: 0, moves: 0, journal };
        proof.begin();
        proof
    }

    fn begin(&mut self) {
        self.start = self.lens.place(&self.origin) ^ self.key;
        self.last = self.start;
        self.seen = FxHashMap::from_iter([(self.start, self.start)]);
        self.open = VecDeque::from([(self.start, self.origin.clone())]);
    }

    /// Goes on until it has a verdict, or has made so many moves in all.
    pub fn advance(&mut self, most_moves: u64, lore: &Lore, stop: Stop) -> Option<Verdict> {
        while self.moves < most_moves {
            if let Some(&verdict) = lore.verdicts.get(&self.start) {
                return Some(verdict);
            }
            let Some((place, player)) = self.open.pop_front() else { return Some(Verdict::Unreachable) };
            let verdict = self.expand(place, &player, lore, stop);
            let cone = &self.lens.cone;
            if verdict == Some(Verdict::Reachable) {
                return verdict;
            } else if stop() {
                self.open.push_front((place, player));
                return None;
            } else if self.has_outgrown_lens() {
                self.possible.tried = Some((self.journal.bodies.clone(), self.journal.functions.clone()));
                (self.key, self.lens) = lore.lens(&self.origin, &self.possible, self.goal);
                self.begin();
            } else if verdict.is_some()
                || cone.freehand.iter().any(|handler| self.journal.functions.contains(handler))
                || cone.unsure.iter().any(|body| self.journal.bodies.contains(body))
            {
                return Some(Verdict::Unknowable);
            }
        }
        None
    }

    /// Tries each move at one place. Waiting is a move of one tick, so that no moment is missed.
    fn expand(&mut self, place: u64, player: &Player, lore: &Lore, stop: Stop) -> Option<Verdict> {
        let offered = moves(&mut player.clone(), &self.lens);
        let (mut has_gaps, most_open) = (offered.has_gaps, MOST_BYTES / player.run.weight(MOST_BYTES));
        self.last = place;
        for steps in [vec![Step::Wait(1)]].into_iter().chain(offered.usual).chain(offered.rare) {
            let mut next = player.clone();
            let halt = next.play(&steps, stop).err();
            self.moves += 1;
            self.journal.bodies.include(&next.journal().bodies);
            self.journal.functions.include(&next.journal().functions);
            match halt {
                _ if next.reached[self.goal] => return Some(Verdict::Reachable),
                Some(Halt::Stopped) => return None,
                Some(Halt::Quit) => continue,
                _ if next.has_jumped() => continue,
                // What was in view as a drag began may be so no more.
                Some(_) => has_gaps = true,
                None => {}
            }
            let new = self.lens.place(&next) ^ self.key;
            if lore.verdicts.get(&new) == Some(&Verdict::Reachable) {
                return Some(Verdict::Reachable);
            }
            if let Entry::Vacant(entry) = self.seen.entry(new) {
                entry.insert(place);
                self.open.push_back((new, next));
            }
            if self.open.len() > most_open {
                return Some(Verdict::Unknowable);
            }
        }
        has_gaps.then_some(Verdict::Unknowable)
    }

    /// Whether something of weight has run, or been entered, that a hopeful lens took no account of.
    fn has_outgrown_lens(&self) -> bool {
        let Some((bodies, handlers)) = &self.possible.tried else { return false };
        let (cone, program) = (&self.lens.cone, &self.origin.run.world.program);
        let counts = |body| cone.machines.contains(program.bodies[BodyId::from_index(body)].machine.index());
        self.journal.bodies.iter().any(|body| !bodies.contains(body) && counts(body))
            || self.journal.functions.iter().any(|it| !handlers.contains(it) && cone.runs(Id::from_index(it)))
    }

    /// The places that its verdict holds for.
    pub fn decided(&self, verdict: Verdict) -> FxHashSet<u64> {
        let before = |place: &u64| Some(self.seen[place]).filter(|before| before != place);
        match verdict {
            Verdict::Reachable if self.has_outgrown_lens() => FxHashSet::default(),
            Verdict::Reachable => std::iter::successors(Some(self.last), before).collect(),
            Verdict::Unreachable => self.seen.keys().copied().collect(),
            Verdict::Unknowable => FxHashSet::from_iter([self.start]),
        }
    }
}
