//! One thread's share of a round: trying moves from one place, and telling where they led.

use super::moves::{Moves, moves};
use super::novelty::News;
use super::place::{Fact, Lens, hash, place_of};
use super::player::{Halt, Move, Player, Step, Stop};
use crate::diagnostic::Diagnostic;
use crate::program::next_random;
use crate::sim::Journal;

/// So many moves are tried at a time.
const BATCH: usize = 24;
/// A trial hands back copies of runs up to so many bytes. Its other places are played up to again.
const MOST_BYTES: usize = 16 << 20;
// In seconds: how often a waiting player looks, how long they let things settle, and a short and the longest wait.
const GLANCE: f64 = 0.25;
const SETTLING: f64 = 4.0;
const A_WHILE: f64 = 8.0;
const PATIENCE: f64 = 600.0;
/// How long they wait at the least for a number that drifts, as a clock's does.
const DRIFTING: f64 = 70.0;

/// What is the same for all trials of a round.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub lens: &'a Lens,
    /// The facts of the start.
    pub first: &'a [Fact],
    pub is_known: &'a (dyn Fn(Key) -> bool + Sync),
    pub stop: Stop<'a>,
}

/// A rough place, and what its way there has achieved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub place: u64,
    /// Zero until a goal is reached, or a `load` or a `restart` comes.
    pub past: u64,
}

impl Key {
    pub fn of(player: &Player, facts: &[Fact]) -> Self {
        let is_plain = !player.has_jumped() && !player.reached.contains(&true);
        Self { place: place_of(facts), past: if is_plain { 0 } else { hash((player.has_jumped(), &player.reached)) } }
    }
}

pub struct Arrival {
    pub moves: Vec<Move>,
    pub key: Key,
    pub reached: Vec<bool>,
    pub has_jumped: bool,
    /// Unless the place is known, or the scene has ended there.
    pub new: Option<(Option<Box<Player>>, News)>,
    /// What its cost is multiplied by.
    pub toll: f64,
}

#[derive(Default)]
pub struct Results {
    pub arrivals: Vec<Arrival>,
    pub faults: Vec<(Vec<Move>, Diagnostic)>,
    pub journal: Journal,
    pub moves: u64,
    pub ticks: u64,
    pub has_more_batches: bool,
    /// The seconds of a long wait that may lead somewhere. Only a place's first batch tells of it.
    pub long_wait: Option<f64>,
}

enum Batch<'a> {
    Moves(&'a [Move]),
    /// In seconds.
    Wait(f64),
}

pub struct Trial<'a> {
    round: Round<'a>,
    start: Player,
    facts: Vec<Fact>,
    /// Those after doing nothing for as long as a click takes.
    idle: Vec<Fact>,
    results: Results,
    bytes: usize,
}

impl<'a> Trial<'a> {
    pub fn new(start: Player, round: Round<'a>) -> Self {
        Self { facts: round.lens.facts(&start), idle: Vec::new(), round, start, results: Results::default(), bytes: 0 }
    }

    /// The usual moves come first, then a wait, and then the rare moves.
    pub fn batch(mut self, number: usize) -> Results {
        let Some(Moves { mut usual, rare, .. }) = self.moves_of(&mut self.start.clone(), &[]) else {
            return self.results;
        };
        usual.push(vec![Step::Wait(1)]);
        let mut later = self.start.clone();
        later.step(&Step::Wait(2), self.round.stop).ok();
        self.idle = self.round.lens.facts(&later);
        let (patience, mut batches) = (self.patience(&later), Vec::from_iter(usual.chunks(BATCH).map(Batch::Moves)));
        batches.extend((patience > 0.0).then_some(Batch::Wait(patience.min(A_WHILE))));
        batches.extend(rare.chunks(BATCH).map(Batch::Moves));
        match batches.get(number) {
            Some(Batch::Moves(batch)) => batch.iter().for_each(|steps| self.try_move(steps)),
            Some(&Batch::Wait(seconds)) => self.wait_for(seconds),
            None => {}
        }
        let long_wait = (number == 0 && patience > A_WHILE).then_some(patience);
        Results { has_more_batches: number + 1 < batches.len(), long_wait, ..self.results }
    }

    pub fn long_wait(mut self, seconds: f64) -> Results {
        self.wait_for(seconds);
        self.results
    }

    /// For how many seconds something may come of doing nothing.
    fn patience(&self, later: &Player) -> f64 {
        let lens = self.round.lens;
        let timers = self.start.run.pending(|handler| lens.cone.runs(handler)).into_iter();
        // Timers that repeat may take many turns to fall together.
        let timers =
            timers.filter_map(|it| Some(it.seconds_left? + if it.addresses.is_empty() { DRIFTING } else { 1.0 }));
        let clocks = lens.drifting(&self.start.run.world).into_iter().zip(lens.drifting(&later.run.world));
        let clocks = clocks.filter(|(now, then)| now != then).map(|(now, _)| DRIFTING.max(1.1 * now.abs()));
        timers.chain(clocks).fold(if lens.cone.has_space { A_WHILE } else { 0.0 }, f64::max).min(PATIENCE)
    }

    /// Makes moves by chance, heedless of where it has been. That finds what a rough place hides, such as luck.
    pub fn wander(mut self, mut seed: u64) -> Results {
        let mut roll = |sides: usize| (next_random(&mut seed) * sides as f64) as usize;
        let (mut player, mut path) = (self.start.clone(), Vec::<Move>::new());
        let (length, is_stubborn) = if roll(6) == 0 { (120, true) } else { (24, false) };
        let mut last: Option<Move> = None;
        for _ in 0..length {
            let Some(Moves { usual, rare, .. }) = self.moves_of(&mut player, &path) else { return self.results };
            let list = if !rare.is_empty() && (usual.is_empty() || roll(6) == 0) { &rare } else { &usual };
            let again = last.take().filter(|last| (is_stubborn || roll(3) == 0) && usual.contains(last));
            last = again.or_else(|| list.get(roll(list.len())).cloned());
            let pause = if is_stubborn { 0.0 } else { [0.0, 0.0, 0.1, 0.5, 1.5][roll(5)] };
            let wait = (pause > 0.0 || last.is_none()).then(|| vec![Step::Wait(player.ticks_in(pause))]);
            for steps in last.clone().into_iter().chain(wait) {
                path.push(steps);
                if !self.play(&mut player, &path) {
                    return self.results;
                }
            }
            let facts = self.round.lens.facts(&player);
            if self.results.arrivals.len() < 8 && !(self.round.is_known)(Key::of(&player, &facts)) {
                self.arrive(&player, &facts, path.clone(), 3.0);
            }
        }
        self.arrive(&player, &self.round.lens.facts(&player), path, 3.0);
        self.results
    }

    /// A move leads to two places: that of a player who goes straight on, and that of one who lets things settle.
    fn try_move(&mut self, steps: &Move) {
        let (mut player, path) = (self.start.clone(), vec![steps.clone()]);
        if !self.play(&mut player, &path) {
            return;
        }
        let (mut facts, glance) = (self.round.lens.facts(&player), player.ticks_in(GLANCE));
        let is_wait = matches!(steps[..], [Step::Wait(_)]);
        let hasty = self.results.arrivals.len();
        let is_vain = facts == self.facts || facts == self.idle;
        if !is_wait && is_vain && player.reached == self.start.reached && player.has_jumped() == self.start.has_jumped()
        {
            return;
        }
        let was_known = !self.arrive(&player, &facts, path.clone(), 1.0);
        if was_known && !is_wait {
            return;
        }
        let (mut waited, mut calm, at_once) = (0, 0, place_of(&facts));
        while calm < 2 && waited < player.ticks_in(SETTLING) {
            waited += glance;
            if !self.wait_on(&mut player, &path, glance, waited) {
                return;
            }
            let now = self.round.lens.facts(&player);
            calm = if std::mem::replace(&mut facts, now) == facts { calm + 1 } else { 0 };
        }
        if place_of(&facts) != at_once || player.reached != self.results.arrivals[hasty].reached {
            self.results.arrivals[hasty].toll = 4.0;
            self.arrive(&player, &facts, vec![steps.clone(), vec![Step::Wait(waited)]], 1.0);
        }
    }

    /// Tells of the first few new places on the way, and of the last.
    fn wait_for(&mut self, seconds: f64) {
        let (lens, mut player) = (self.round.lens, self.start.clone());
        let (mut waited, mut last, mut last_change) = (0, place_of(&self.facts), 0);
        while waited < player.ticks_in(seconds) {
            let glance = player.ticks_in(GLANCE).max(waited / 32);
            waited += glance;
            if !self.wait_on(&mut player, &[], glance, waited) {
                return;
            }
            let facts = lens.facts(&player);
            if std::mem::replace(&mut last, place_of(&facts)) != last {
                last_change = waited;
                let is_early = self.results.arrivals.iter().filter(|arrival| arrival.new.is_some()).count() < 12;
                if is_early && !self.results.arrivals.iter().any(|arrival| arrival.key.place == last) {
                    self.arrive(&player, &facts, vec![vec![Step::Wait(waited)]], 1.0);
                }
            }
        }
        if last_change > 0 || player.reached != self.start.reached {
            self.arrive(&player, &lens.facts(&player), vec![vec![Step::Wait(waited)]], 1.0);
        }
    }

    fn moves_of(&mut self, player: &mut Player, path: &[Move]) -> Option<Moves> {
        let moves = moves(player, self.round.lens);
        let outcome = player.take_effects();
        self.note(player, outcome, || [path, &[vec![Step::Look]]].concat()).then_some(moves)
    }

    /// Makes the last move of a path, and says whether the player can go on.
    fn play(&mut self, player: &mut Player, path: &[Move]) -> bool {
        self.results.moves += 1;
        let before = player.run.ticks;
        let outcome = player.play(&path[path.len() - 1], self.round.stop);
        self.results.ticks += player.run.ticks - before;
        self.note(player, outcome, || path.to_vec())
    }

    /// Waits some more ticks after a path, which makes so many in all.
    fn wait_on(&mut self, player: &mut Player, path: &[Move], ticks: u64, in_all: u64) -> bool {
        self.results.ticks += ticks;
        let outcome = player.step(&Step::Wait(ticks), self.round.stop);
        self.note(player, outcome, || [path, &[vec![Step::Wait(in_all)]]].concat())
    }

    fn note(&mut self, player: &Player, outcome: Result<(), Halt>, path: impl Fn() -> Vec<Move>) -> bool {
        self.results.journal.bodies.include(&player.journal().bodies);
        self.results.journal.functions.include(&player.journal().functions);
        let Err(halt) = outcome else { return true };
        if let Halt::Fault(fault) = halt {
            self.results.faults.push((path(), *fault));
        }
        // A goal counts even if the scene ends with it.
        if player.reached != self.start.reached {
            let (key, reached) = (Key { place: 0, past: 0 }, player.reached.clone());
            self.results.arrivals.push(Arrival {
                moves: path(),
                key,
                reached,
                has_jumped: false,
                new: None,
                toll: 1.0,
            });
        }
        false
    }

    /// Says whether the place is new.
    fn arrive(&mut self, player: &Player, facts: &[Fact], moves: Vec<Move>, toll: f64) -> bool {
        let key = Key::of(player, facts);
        let is_new = !(self.round.is_known)(key) && !self.results.arrivals.iter().any(|arrival| arrival.key == key);
        self.bytes += if is_new { player.run.weight(MOST_BYTES) } else { 0 };
        let copy = (is_new && self.bytes <= MOST_BYTES).then(|| Box::new(player.clone()));
        let new = is_new.then(|| (copy, News::new(facts, &self.facts, self.round.first)));
        let (reached, has_jumped) = (player.reached.clone(), player.has_jumped());
        self.results.arrivals.push(Arrival { moves, key, reached, has_jumped, new, toll });
        is_new
    }
}
