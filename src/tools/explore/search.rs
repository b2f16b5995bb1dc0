//! The search, a round at a time. What a round does is settled before it begins, and its results are taken in in that
//! order, so that the same seed and number of threads give the same search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, Mutex};

use super::cone::{Cone, Possible};
use super::map::Map;
use super::novelty::{News, Novelty};
use super::outlook::rules_out;
use super::place::{Fact, Lens, hash};
use super::player::{Halt, Move, Player, Stop};
use super::proof::{Lore, Proof, Verdict};
use super::scenery::Scenery;
use super::trial::{Arrival, Key, Results, Round, Trial};
use crate::diagnostic::Diagnostic;
use crate::program::{EventId, Program};
use crate::sim::Journal;

/// A search with nothing left to try ends after so many wanderings in a row that find nothing new.
const IDLE_WANDERINGS: u64 = 200;
/// The moves of a proof's first attempt, and how many times as many each further one gets.
const FIRST_ATTEMPT: u64 = 64;
const NEXT_ATTEMPT: u64 = 16;
/// After so many first attempts in a row that settle nothing, fewer are made in a round.
const FUTILE: u64 = 64;
/// For each tick of a long wait, so many go to other moves. The first comes after a head start of those.
const TICKS_A_WAITED: i64 = 3;
const HEAD_START: i64 = 5000;
const MOST_PROOFS: usize = 4;
const MOST_FAULTS: usize = 20;

/// The cheapest first, and of those the newest, with its batch, its seconds, or its goal and attempt.
type Queue<T> = BinaryHeap<(Reverse<u64>, usize, T)>;

pub struct Search {
    pub(super) program: Arc<Program>,
    pub(super) map: Map,
    pub(super) lore: Lore,
    pub(super) faults: Vec<(Vec<Move>, Diagnostic)>,
    /// For each goal, a place from which it is out of reach.
    pub(super) dead_ends: Vec<Option<(usize, Shown)>>,
    pub(super) journal: Journal,
    pub(super) moves: u64,
    lens: Lens,
    first: Vec<Fact>,
    novelty: Novelty,
    batches: Queue<usize>,
    long_waits: Queue<u32>,
    /// In ticks. Long waits have their turn while it is above zero.
    wait_credit: i64,
    doubts: Queue<(usize, u32)>,
    futile_attempts: u64,
    attempts: Vec<Attempt>,
    seed: u64,
    threads: usize,
    rounds: u64,
    idle_wanderings: u64,
}

/// How a dead end is known to be one.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    ByOutlook,
    /// With so many moves.
    ByProof(u64),
}

struct Attempt {
    place: usize,
    goal: usize,
    number: u32,
    proof: Option<Box<Proof>>,
}

enum Job {
    Batch(usize, usize),
    LongWait(usize, u32),
    Wander(usize, u64),
    Prove(Attempt),
}

enum Done {
    Tried(usize, Option<usize>, Box<Results>),
    Waited(usize, Box<Results>),
    Proved(Attempt, u64, Option<Verdict>),
    RuledOut(Attempt),
}

impl Search {
    pub fn new(mut program: Program, seed: u64, threads: usize) -> Self {
        // A test that names a hand gives a scene with no rig one of its own.
        let is_heard = |event: EventId| {
            let layout = &program.layout.events[event];
            layout.is_awaited || !layout.handlers.is_empty() || !layout.listeners.is_empty()
        };
        program.reads_rig |= [EventId::GRAB, EventId::GAZE].into_iter().any(is_heard);
        let program = Arc::new(program);
        let mut player = Player::new(&program);
        let mut faults = Vec::new();
        if let Err(Halt::Fault(fault)) = player.notice() {
            faults.push((Vec::new(), *fault));
        }
        let mut lens = Lens::new(&program, Cone::new(&player.run, &Possible::from(&player.run), None), false);
        lens.scenery = Scenery::watch(&player, &lens);
        let (first, journal, mut map) = (lens.facts(&player), player.journal().clone(), Map::default());
        let (key, reached) = (Key::of(&player, &first), player.reached.clone());
        let new = Some((Some(Box::new(player)), News::new(&[], &[], &[])));
        map.add(0, Arrival { moves: Vec::new(), key, reached, has_jumped: false, new, toll: 1.0 }, 1.0);
        let mut search = Self {
            dead_ends: vec![None; program.goals.len()],
            // No test gets past a fault in start-up.
            idle_wanderings: if faults.is_empty() { 0 } else { IDLE_WANDERINGS },
            program,
            map,
            lore: Lore::default(),
            faults,
            journal,
            moves: 0,
            lens,
            first,
            novelty: Novelty::default(),
            batches: Queue::new(),
            long_waits: Queue::new(),
            wait_credit: -HEAD_START,
            doubts: Queue::new(),
            futile_attempts: 0,
            attempts: Vec::new(),
            seed,
            threads: threads.max(1),
            rounds: 0,
        };
        if search.faults.is_empty() {
            search.enqueue(0);
        }
        search
    }

    /// Says whether there is anything left to try.
    pub fn round(&mut self, stop: Stop) -> bool {
        let jobs = self.plan();
        let (count, mut done) = (jobs.len(), Vec::new());
        let jobs = Mutex::new(jobs.into_iter().enumerate());
        let next = || jobs.lock().expect("no thread panics").next();
        let work = || {
            std::iter::from_fn(next).filter_map(|(turn, job)| Some((turn, self.run(job, stop)?))).collect::<Vec<_>>()
        };
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.threads.min(count)).filter_map(spawn).collect();
            done = work();
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        });
        done.sort_by_key(|(turn, _)| *turn);
        for (_, done) in done {
            match done {
                Done::Tried(place, batch, results) => {
                    self.wait_credit += results.ticks as i64;
                    match batch {
                        Some(batch) => self.queue_after(place, batch, &results),
                        None => self.idle_wanderings += 1,
                    }
                    self.take_in(place, *results);
                }
                Done::Waited(place, results) => {
                    self.wait_credit = self.wait_credit.min(0) - TICKS_A_WAITED * results.ticks as i64;
                    self.take_in(place, *results);
                }
                Done::Proved(attempt, moves, verdict) => self.weigh(attempt, moves, verdict),
                Done::RuledOut(Attempt { place, goal, .. }) => self.close(place, goal, Shown::ByOutlook),
            }
        }
        self.rounds += 1;
        count > 0
    }

    fn plan(&mut self) -> Vec<Job> {
        let (width, mut jobs) = (4 * self.threads, Vec::new());
        // A proof's first attempt is brief. The later ones get a small share, while there is anything else to do.
        let most_long = if self.batches.is_empty() { MOST_PROOFS } else { MOST_PROOFS.min(self.threads.div_ceil(2)) };
        for (goal, dead_end) in self.dead_ends.iter_mut().enumerate() {
            dead_end.take_if(|(place, _)| self.map.places[*place].is_safe[goal]);
        }
        let mut attempts = std::mem::take(&mut self.attempts);
        attempts.retain(|attempt| self.is_in_doubt(attempt.place, attempt.goal));
        let mut long = attempts.len();
        let most = if self.futile_attempts > FUTILE && !self.batches.is_empty() { long + self.threads } else { width };
        while attempts.len() < most
            && let Some(&(_, place, (goal, number))) =
                self.doubts.peek().filter(|doubt| doubt.2.1 == 0 || long < most_long)
        {
            self.doubts.pop();
            if self.is_in_doubt(place, goal) {
                long += usize::from(number > 0);
                attempts.push(Attempt { place, goal, number, proof: None });
            }
        }
        jobs.extend(attempts.into_iter().map(Job::Prove));
        let is_idle = self.batches.is_empty();
        if self.wait_credit > 0 || is_idle {
            // All threads wait at once, since a round lasts as long as its longest job.
            let waits = std::iter::from_fn(|| self.long_waits.pop()).take(self.threads);
            jobs.splice(..0, waits.map(|(_, place, seconds)| Job::LongWait(place, seconds)));
        }
        if !(is_idle && self.idle_wanderings >= IDLE_WANDERINGS) {
            for turn in 0..if is_idle { width } else { (width + self.rounds as usize % 8) / 8 } {
                let seed = hash((self.seed, self.rounds, turn));
                // Of a few places picked by chance, the most promising.
                let picks = (0..3).map(|pick| hash((seed, pick)) as usize % self.map.places.len());
                let place = picks.min_by(|&a, &b| self.map.places[a].cost.total_cmp(&self.map.places[b].cost));
                jobs.push(Job::Wander(place.unwrap_or(0), seed));
            }
        }
        jobs.extend(
            std::iter::from_fn(|| self.batches.pop()).take(width).map(|(_, place, batch)| Job::Batch(place, batch)),
        );
        jobs
    }

    /// One dead end is enough for a goal, unless the start itself may be one.
    fn is_in_doubt(&self, place: usize, goal: usize) -> bool {
        !self.map.places[place].is_safe[goal] && self.dead_ends[goal].is_none_or(|(found, _)| place == 0 && found != 0)
    }

    fn run(&self, job: Job, stop: Stop) -> Option<Done> {
        let round = Round { lens: &self.lens, first: &self.first, is_known: &|key| self.map.knows(key), stop };
        let trial = |place| Some(Trial::new(self.map.player(place, stop).filter(|_| !stop())?, round));
        Some(match job {
            Job::Batch(place, batch) => Done::Tried(place, Some(batch), Box::new(trial(place)?.batch(batch))),
            Job::LongWait(place, seconds) => Done::Waited(place, Box::new(trial(place)?.long_wait(seconds.into()))),
            Job::Wander(place, seed) => Done::Tried(place, None, Box::new(trial(place)?.wander(seed))),
            Job::Prove(mut attempt) => {
                let begin = || {
                    Some(Box::new(Proof::new(
                        self.map.player(attempt.place, stop)?,
                        attempt.goal,
                        attempt.number > 0,
                        &self.lore,
                    )))
                };
                let mut proof = attempt.proof.take().or_else(begin)?;
                let (before, slice) =
                    (proof.moves, if attempt.number == 0 { FIRST_ATTEMPT } else { 8 * FIRST_ATTEMPT });
                let verdict = proof.advance(before + slice, &self.lore, stop);
                let is_first_doubt = attempt.number == 0 && verdict.is_none_or(|it| it == Verdict::Unknowable);
                if is_first_doubt && rules_out(&proof.origin, self.program.goals[attempt.goal]) {
                    return Some(Done::RuledOut(attempt));
                }
                let moves = proof.moves - before;
                Done::Proved(Attempt { proof: Some(proof), ..attempt }, moves, verdict)
            }
        })
    }

    fn take_in(&mut self, from: usize, results: Results) {
        let is_revealing = results.journal.functions.iter().any(|handler| !self.journal.functions.contains(handler));
        self.count(&results.journal, results.moves);
        for (moves, fault) in results.faults {
            if self.faults.len() < MOST_FAULTS && !self.faults.iter().any(|(_, known)| known.span == fault.span) {
                self.faults.push(([self.map.path(from), moves].concat(), fault));
            }
        }
        for arrival in results.arrivals {
            let reached = arrival.reached.iter().enumerate().filter(|(_, is_reached)| **is_reached);
            reached.for_each(|(goal, _)| self.map.make_safe(from, goal));
            let (key, has_jumped) = (arrival.key, arrival.has_jumped);
            if let Some((_, news)) = arrival.new.as_ref().filter(|_| !self.map.knows(key)) {
                let cost = self.novelty.cost(news) * arrival.toll * if is_revealing { 0.5 } else { 1.0 };
                let place = self.map.add(from, arrival, cost);
                self.enqueue(place);
                self.idle_wanderings = 0;
            }
            if let Some(to) = self.map.find(key).filter(|_| !has_jumped) {
                self.map.connect(from, to);
            }
        }
    }

    fn queue_after(&mut self, place: usize, batch: usize, results: &Results) {
        let cost = &mut self.map.places[place].cost;
        self.long_waits
            .extend(results.long_wait.map(|seconds| (Reverse(cost.to_bits()), place, seconds.ceil() as u32)));
        *cost *= 1.0 + 2.0 / (batch + 1) as f64;
        self.batches.extend(results.has_more_batches.then_some((Reverse(cost.to_bits()), place, batch + 1)));
    }

    fn weigh(&mut self, attempt: Attempt, moves: u64, verdict: Option<Verdict>) {
        let (Attempt { place, goal, number, .. }, Some(proof)) = (&attempt, &attempt.proof) else { return };
        let (place, goal, number) = (*place, *goal, *number);
        self.count(&proof.journal, moves);
        let is_futile = verdict.is_none_or(|verdict| verdict == Verdict::Unknowable);
        self.futile_attempts = if is_futile { self.futile_attempts + u64::from(number == 0) } else { 0 };
        self.lore
            .verdicts
            .extend(verdict.into_iter().flat_map(|it| proof.decided(it).into_iter().map(move |place| (place, it))));
        match verdict {
            Some(Verdict::Reachable) => self.map.make_safe(place, goal),
            Some(Verdict::Unreachable) => self.close(place, goal, Shown::ByProof(proof.moves)),
            // The next attempt is a hopeful one, which may not meet the doubt.
            Some(Verdict::Unknowable) if number == 0 => self.doubt(place, goal, 1),
            Some(_) => {}
            None if proof.moves < FIRST_ATTEMPT.saturating_mul(NEXT_ATTEMPT.saturating_pow(number)) => {
                self.attempts.push(attempt)
            }
            None => self.doubt(place, goal, number + 1),
        }
    }

    fn close(&mut self, place: usize, goal: usize, shown: Shown) {
        if self.is_in_doubt(place, goal) {
            self.dead_ends[goal] = Some((place, shown));
        }
    }

    fn count(&mut self, journal: &Journal, moves: u64) {
        self.journal.bodies.include(&journal.bodies);
        self.journal.functions.include(&journal.functions);
        self.moves += moves;
    }

    fn enqueue(&mut self, place: usize) {
        self.batches.push((Reverse(self.map.places[place].cost.to_bits()), place, 0));
        if !self.map.places[place].has_jumped {
            (0..self.dead_ends.len()).for_each(|goal| self.doubt(place, goal, 0));
        }
    }

    fn doubt(&mut self, place: usize, goal: usize, attempt: u32) {
        let cost = self.map.places[place].cost * (NEXT_ATTEMPT as f64).powi(attempt as i32);
        self.doubts.push((Reverse(cost.to_bits()), place, (goal, attempt)));
    }
}
