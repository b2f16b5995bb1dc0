//! Delivers a wave of one event, each to another object of one kind, as a batch.
//!
//! Only the lanes before the first that drops out are committed. That one's event stays at the head of the queue.

use std::sync::Arc;

use super::kernel::{self, LANES, Lanes};
use super::{FEWEST, REST, Subject, prepare};
use crate::program::{PartId, Program};
use crate::sim::Run;
use crate::sim::fault::MAX_CHAIN;
use crate::sim::queue::Queued;

impl Run {
    /// Delivers some of the events at the head of the queue, if that is worth a try.
    #[inline(always)]
    pub(in crate::sim) fn deliver_wave(&mut self, program: &Program) -> bool {
        let is_worth_it = self.queue.waiting().len() >= FEWEST && self.batches.events_resting == 0;
        #[cfg(test)]
        let is_worth_it = self.batches.mode.overrule(is_worth_it);
        self.batches.events_resting = self.batches.events_resting.saturating_sub(1);
        if !is_worth_it {
            return false;
        }
        let count = self.try_wave(program).unwrap_or(0);
        // Each try that comes to little doubles the rest before the next.
        let batches = &mut self.batches;
        batches.events_backoff = if count >= FEWEST { 0 } else { (2 * batches.events_backoff + 1).min(REST) };
        batches.events_resting = batches.events_backoff / 2;
        count > 0
    }

    #[inline(never)]
    fn try_wave(&mut self, program: &Program) -> Option<usize> {
        let head = *self.queue.waiting().front()?;
        let layout = &program.layout.events[head.event];
        let is_plain = layout.listeners.is_empty() && !layout.is_awaited && !program.events[head.event].bubbles;
        let is_observed = self.journal.is_some() || !self.faults.runaways.is_empty();
        if !is_plain || is_observed || !head.is_whole(program) || head.depth >= MAX_CHAIN {
            return None;
        }
        let (part, _) = self.only_taker(program, head)?;
        let plans = self.batches.plans.entry(Subject::Event(part, head.event));
        let plan = plans.or_insert_with(|| prepare::event(program, part, head.event).map(Arc::new)).clone()?;

        let (mut registers, mut chunk) =
            (std::mem::take(&mut self.batches.registers), self.batches.chunk.take().unwrap_or_default());
        registers.resize(registers.len().max(plan.registers), Lanes::ZERO);
        let wave =
            self.queue.waiting().iter().take(LANES).take_while(|it| (it.event, it.depth) == (head.event, head.depth));
        chunk.fill_with_events(
            part,
            wave.map_while(|&it| Some((it, self.only_taker(program, it).filter(|taker| taker.0 == part)?.1))),
        );
        kernel::run(self, program, &plan.shared, &mut chunk, &mut registers, 1);
        kernel::run(self, program, &plan.steps, &mut chunk, &mut registers, LANES);
        self.depth = head.depth;
        let count = chunk.count.min(chunk.dropped.trailing_zeros() as usize);
        let is_done = chunk.commit(self, program, &plan, &registers, 0..count);
        (self.batches.registers, self.batches.chunk) = (registers, Some(chunk));
        is_done.then(|| self.queue.discard(count))?;
        Some(count)
    }

    /// The part that has handlers for an event and the target's row in it, if just one of the target's parts has.
    #[inline(always)]
    fn only_taker(&self, program: &Program, queued: Queued) -> Option<(PartId, u32)> {
        let handlers = &program.layout.events[queued.event].handlers;
        let mut takers = self.world.tenant(queued.target)?.parts.iter().filter(|(part, _)| match handlers[..] {
            [only] => only == *part,
            _ => handlers.binary_search(part).is_ok(),
        });
        takers.next().copied().filter(|_| takers.next().is_none())
    }
}
