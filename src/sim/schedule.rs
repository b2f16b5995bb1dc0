//! What timers do: `after`, `every`, `wait`, and the tasks that blocks wait for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Run;
use super::activity::Stay;
use super::fault::{MAX_EVENTS, MAX_STEPS};
use super::timers::{SLACK, Timer, to_flicks};
use super::waits::WaitId;
use crate::diagnostic::Message;
use crate::program::{ObjectId, Program};

impl Run {
    /// Starts a body's timers, on entry.
    #[inline]
    pub(super) fn set_timers(&mut self, program: &Program, stay: Stay, row: usize) {
        for index in program.layout.bodies[stay.body].timers.clone() {
            if let Some(length) = self.timer_length(program, index, stay.object, row) {
                let moment = self.next_moment();
                self.set_timer(program, Timer { due: length, moment, length, object: stay.object, index });
            }
        }
    }

    #[inline(always)]
    pub(super) fn timer_length(&mut self, program: &Program, index: u32, object: ObjectId, row: usize) -> Option<i64> {
        let (_, timer) = program.layout.timers[index as usize];
        let seconds = self.word(program, timer.length, object, row)?;
        let length = to_flicks(seconds);
        if length == 0 && timer.repeats {
            let message = if seconds > 0.0 { Message::new("zero-period_tiny") } else { Message::new("zero-period") };
            self.fault(program.functions[timer.length].span, object, message);
            return None;
        }
        Some(length)
    }

    pub(super) fn wake_after(&mut self, program: &Program, id: WaitId, length: i64) {
        self.set_timer(
            program,
            Timer { due: length, moment: id.moment, length, object: ObjectId::NONE, index: id.index },
        );
    }

    /// Takes a timer with the time that it has left in place of `due`.
    #[inline(always)]
    pub(super) fn set_timer(&mut self, program: &Program, timer: Timer) {
        if self.is_held(program, timer) {
            self.timers.held.push(timer);
        } else {
            self.timers.insert(Timer { due: self.clock.now + timer.due, ..timer });
        }
    }

    #[inline(always)]
    fn is_held(&self, program: &Program, timer: Timer) -> bool {
        !self.world.paused.is_empty()
            && match timer.object {
                ObjectId::NONE => self.waits_still(program, timer.wait()),
                object => self.stands_still(program, object, Some(timer.stay(program).body)),
            }
    }

    pub(super) fn is_pending(&self, program: &Program, timer: Timer) -> bool {
        match timer.object {
            ObjectId::NONE => self.is_waiting(program, timer.wait()),
            _ => self.row_during(program, timer.stay(program)).is_some(),
        }
    }

    /// Drops the timers whose state was left, and stops or restarts those whose pause has changed.
    pub(super) fn sort_timers(&mut self, program: &Program) {
        let pending: Vec<Timer> =
            self.timers.all(self.clock.now).filter(|&timer| self.is_pending(program, timer)).collect();
        self.timers.clear(pending.len());
        pending.into_iter().for_each(|timer| self.set_timer(program, timer));
    }

    /// Moves animations and the like on. A block whose task has ended goes on among this tick's timers.
    pub(super) fn advance_tasks(&mut self, program: &Program, dt: f64) {
        let mut tasks = std::mem::take(&mut self.waits.tasks);
        tasks.retain_mut(|(id, task)| {
            if self.is_waiting(program, *id) {
                if self.waits_still(program, *id) {
                    return true;
                }
                let left_over =
                    if task.is_interrupted(&self.world) { Some(dt) } else { task.advance(&mut self.world, dt) };
                let Some(left_over) = left_over else { return true };
                self.wake_after(program, *id, -to_flicks(left_over));
            }
            task.release(&mut self.world);
            false
        });
        self.waits.tasks = tasks;
    }

    /// Clips advance before their tasks do, and would else go on for a tick after their block was cancelled.
    pub(super) fn hold_cancelled_clips(&mut self, program: &Program) {
        for (id, task) in &self.waits.tasks {
            if task.plays_clip() && !self.is_waiting(program, *id) {
                task.release(&mut self.world);
            }
        }
    }

    /// Runs what is due, earliest first.
    pub(super) fn fire_timers(&mut self, program: &Program) {
        self.timers.take_due(self.clock.now);
        // An `every` that is shorter than a tick comes round again among the others.
        let mut again: BinaryHeap<Reverse<Timer>> = BinaryHeap::new();
        let (mut next, mut steps) = (0, MAX_STEPS);
        loop {
            let timer = match (self.timers.due.get(next), again.peek()) {
                (Some(&timer), repeat) if repeat.is_none_or(|repeat| timer < repeat.0) => {
                    next += 1;
                    timer
                }
                _ => match again.pop() {
                    Some(Reverse(timer)) => timer,
                    None => return,
                },
            };
            if let Some(timer) = self.fire(program, timer, &mut steps) {
                if timer.due <= self.clock.now + SLACK { again.push(Reverse(timer)) } else { self.timers.insert(timer) }
            }
            self.empty_queue(program);
        }
    }

    /// Gives an `every`'s next turn. Those that come round again within the tick share the `steps` of one block.
    #[inline(always)]
    fn fire(&mut self, program: &Program, timer: Timer, steps: &mut i64) -> Option<Timer> {
        if self.is_held(program, timer) {
            self.timers.held.push(Timer { due: timer.due - self.clock.now, ..timer });
            return None;
        }
        if timer.object == ObjectId::NONE {
            self.wake(program, timer.wait());
            return None;
        }
        let (stay, handler) = (timer.stay(program), program.layout.timers[timer.index as usize].1);
        let row = self.row_during(program, stay)?;
        self.stack.steps = MAX_STEPS;
        self.run_handler(program, handler.run, stay, row);
        if !handler.repeats {
            return None;
        }
        self.queue.sent += 1;
        if timer.due + timer.length <= self.clock.now + SLACK {
            *steps -= MAX_STEPS - self.stack.steps;
            if self.queue.sent > MAX_EVENTS || *steps < 0 {
                let message =
                    if *steps < 0 { Message::new("zero-period_heavy") } else { Message::new("zero-period_tiny") };
                self.fault(program.functions[handler.length].span, stay.object, message);
                return None;
            }
        }
        Some(Timer { due: timer.due + timer.length, ..timer })
    }
}

impl Timer {
    pub fn wait(self) -> WaitId {
        WaitId { moment: self.moment, index: self.index }
    }

    #[inline(always)]
    pub fn stay(self, program: &Program) -> Stay {
        Stay { object: self.object, body: program.layout.timers[self.index as usize].0, moment: self.moment }
    }
}
