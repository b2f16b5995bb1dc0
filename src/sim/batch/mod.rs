//! Runs one block for many objects at once, with the same result as one after the other.
//!
//! A block's instructions are traced into a [`Plan`]: straight-line arithmetic on *lanes*, one for each object, with
//! branches as masks. A chunk of lanes is worked out ahead without changing anything, and then committed in order. A
//! lane that comes to something else (a write to another object, a `print`, a fault) *drops out*: it is run by the
//! interpreter in its turn. That may change anything, so the lanes after it are committed only if all that they read
//! is still as it was.

mod boxed;
mod chunk;
mod events;
mod fetch;
mod kernel;
mod plan;
mod prepare;
mod steps;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::Arc;

use chunk::Chunk;
use kernel::{LANES, Lanes};
use plan::Plan;
use rustc_hash::FxHashMap;

use super::Run;
use crate::program::{ColumnId, EventId, FunctionId, PartId, Program};
use crate::world::Bits;

/// With fewer objects, the interpreter is quicker.
const FEWEST: usize = 12;
/// How many objects the interpreter takes before a block whose lanes mostly drop out is tried again.
const REST: usize = 16 * LANES;

/// One function, for each object in which a tracked body is active.
#[derive(Clone, Copy)]
pub(super) struct Job {
    pub function: FunctionId,
    pub tracked: u32,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Tick,
    /// The column holds whether the condition held last time. A lane drops out to fire.
    When(ColumnId),
    /// A lane drops out to report its fault.
    Always,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Block(FunctionId),
    Event(PartId, EventId),
}

/// Only what makes a run quicker, and nothing that changes it.
#[derive(Default)]
pub(super) struct Batches {
    /// Missing for a block that can't be batched.
    plans: FxHashMap<Subject, Option<Arc<Plan>>>,
    /// How many more objects, or events, go to the interpreter before a batch is tried again.
    resting: FxHashMap<FunctionId, usize>,
    events_resting: usize,
    events_backoff: usize,
    registers: Vec<Lanes>,
    chunk: Option<Box<Chunk>>,
    #[cfg(test)]
    mode: tests::Mode,
}

impl Clone for Batches {
    /// The lanes hold nothing between two batches, and may weigh more than all the rest of a run.
    fn clone(&self) -> Self {
        Self { plans: self.plans.clone(), resting: self.resting.clone(), registers: Vec::new(), chunk: None, ..*self }
    }
}

impl Run {
    /// Does a job for each of its objects in order. `one` does it for a single row, the slow and sure way.
    #[inline(always)]
    pub(super) fn for_members(&mut self, program: &Program, job: Job, one: &mut impl FnMut(&mut Run, usize)) {
        let count = self.members(job).len();
        if count == 0 {
            return;
        }
        let is_worth_it = count >= FEWEST;
        #[cfg(test)]
        let is_worth_it = self.batches.mode.overrule(is_worth_it);
        match is_worth_it.then(|| self.plan_for(program, job)).flatten() {
            Some(plan) => self.in_batches(program, job, &plan, one),
            None => drop(self.one_by_one(job, 0, usize::MAX, one)),
        }
    }

    #[inline(always)]
    fn members(&self, job: Job) -> &Bits {
        let sets = if job.purpose == Purpose::Tick { &self.activity.ticking } else { &self.activity.members };
        &sets[job.tracked as usize]
    }

    fn plan_for(&mut self, program: &Program, job: Job) -> Option<Arc<Plan>> {
        self.batches
            .plans
            .entry(Subject::Block(job.function))
            .or_insert_with(|| prepare::job(program, job).map(Arc::new))
            .clone()
    }

    /// Does at most `count` rows from this one on. Gives the row to go on from, and how much of the count is left.
    #[inline(always)]
    fn one_by_one(
        &mut self,
        job: Job,
        mut from: usize,
        mut count: usize,
        one: &mut impl FnMut(&mut Run, usize),
    ) -> (usize, usize) {
        while count > 0
            && let Some(row) = self.members(job).next(from)
        {
            one(self, row);
            (from, count) = (row + 1, count - 1);
        }
        (from, count)
    }

    fn in_batches(&mut self, program: &Program, job: Job, plan: &Plan, one: &mut impl FnMut(&mut Run, usize)) {
        let (mut registers, mut chunk) =
            (std::mem::take(&mut self.batches.registers), self.batches.chunk.take().unwrap_or_default());
        registers.resize(registers.len().max(plan.registers + 1), Lanes::ZERO);
        let (spare, lanes) = registers.split_last_mut().expect("there is one to spare");
        let mut resting = self.batches.resting.get(&job.function).copied().unwrap_or(0);
        let (mut from, mut is_prepared) = (0, false);
        loop {
            if resting > 0 || self.is_off(job.function) {
                (from, resting) = self.one_by_one(job, from, resting.max(1), one);
                is_prepared = false;
            }
            if resting > 0 || !chunk.fill(self, program, job, from) {
                break;
            }
            if self.is_off(job.function) {
                continue;
            }
            if !is_prepared {
                kernel::run(self, program, &plan.shared, &mut chunk, lanes, 1);
            }
            kernel::run(self, program, &plan.steps, &mut chunk, lanes, LANES);
            let is_futile = 4 * chunk.dropped.count_ones() > chunk.active.count_ones();
            #[cfg(test)]
            let is_futile = !self.batches.mode.overrule(!is_futile);
            if is_futile {
                resting = REST;
                continue;
            }
            from = self.commit_in_order(program, job, plan, &chunk, (lanes, spare), one);
            is_prepared = fetch::still_holds(self, program, &plan.shared_inputs, &chunk, lanes, spare, 0..1);
        }
        self.batches.resting.insert(job.function, resting);
        (self.batches.registers, self.batches.chunk) = (registers, Some(chunk));
    }

    /// Commits the lanes between those that dropped out, and runs those. Gives the row to go on from.
    fn commit_in_order(
        &mut self,
        program: &Program,
        job: Job,
        plan: &Plan,
        chunk: &Chunk,
        (registers, spare): (&[Lanes], &mut Lanes),
        one: &mut impl FnMut(&mut Run, usize),
    ) -> usize {
        super::notes::notes_of(&mut self.journal).into_iter().for_each(|notes| notes.batch = job.function);
        let (mut dropped, mut lane, mut from) = (chunk.dropped, 0, chunk.from);
        loop {
            let end = (dropped.trailing_zeros() as usize).min(chunk.count);
            let end_row = if dropped == 0 { chunk.end } else { chunk.row(end) + 1 };
            let is_sound = lane == 0
                || (chunk.has_same_members(self.members(job), from..end_row)
                    && (lane == end
                        || (!self.world.pauses_changed
                            && !self.is_off(job.function)
                            && fetch::still_holds(self, program, &plan.shared_inputs, chunk, registers, spare, 0..1)
                            && fetch::still_holds(self, program, &plan.inputs, chunk, registers, spare, lane..end))));
            if !is_sound {
                return from;
            }
            if !chunk.commit(self, program, plan, registers, lane..end) {
                // A limit is near, and the interpreter finds the lane that passes it.
                return self.one_by_one(job, from, LANES, one).0;
            }
            if let Some(journal) = &mut self.journal {
                journal.ran(job.function);
            }
            if dropped == 0 {
                return chunk.end;
            }
            one(self, chunk.row(end));
            (dropped, lane, from) = (dropped & (dropped - 1), end + 1, end_row);
        }
    }
}
