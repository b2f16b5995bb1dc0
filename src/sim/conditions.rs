//! The conditions that are checked on each tick: `when`, `wait until` and `always`.

use std::ops::Bound;

use super::Run;
use super::activity::Stay;
use super::fault::MAX_CHAIN;
use crate::diagnostic::Message;
use crate::program::{FunctionId, Program};
use crate::source::Span;

impl Run {
    /// Checks the `when`s and `wait until`s, outer bodies first, in rounds until none fires.
    pub(super) fn check_conditions(&mut self, program: &Program) {
        for round in 1.. {
            let mut last_fired = None;
            let (mut checked, moment) = (Bound::Unbounded, self.moment);
            for &tracked in &program.layout.whens {
                if self.activity.members[tracked as usize].is_empty() {
                    continue;
                }
                let body = program.layout.tracked[tracked as usize];
                let before = (program.layout.bodies[body].order, 0, 0);
                self.check_waits(program, (checked, Bound::Excluded(before)), moment, &mut last_fired);
                checked = Bound::Included(before);
                for index in 0..program.bodies[body].whens.len() {
                    self.check_when(program, tracked, index, &mut last_fired);
                }
            }
            self.check_waits(program, (checked, Bound::Unbounded), moment, &mut last_fired);
            let Some((span, stay)) = last_fired else { return };
            if round == MAX_CHAIN {
                return self.fault(span, stay.object, Message::new("never-settles_conditions"));
            }
        }
    }

    fn check_when(&mut self, program: &Program, tracked: u32, index: usize, last_fired: &mut Option<(Span, Stay)>) {
        let body = program.layout.tracked[tracked as usize];
        let (when, memory) = (program.bodies[body].whens[index], program.layout.bodies[body].whens.plus(index));
        let mut from = 0;
        while let Some(row) = self.activity.members[tracked as usize].next(from) {
            from = row + 1;
            let stay = self.stay(program, body, row);
            if self.stands_still(program, stay.object, Some(body)) {
                continue;
            }
            let holds = self.holds(program, when.condition, stay, row);
            let held = std::mem::replace(&mut self.world.columns[memory].values[row], holds.into()) != 0.0;
            if holds && !held {
                *last_fired = Some((program.functions[when.condition].span, stay));
                self.run_handler(program, when.run, stay, row);
                if self.lasts(program, stay, row) {
                    self.world.columns[memory].values[row] = self.holds(program, when.condition, stay, row).into();
                }
                self.empty_queue(program);
            }
        }
    }

    /// Lets each `wait until` in a range look at its condition again, if it began by that moment.
    fn check_waits(
        &mut self,
        program: &Program,
        range: (Bound<Key>, Bound<Key>),
        moment: u64,
        last_fired: &mut Option<(Span, Stay)>,
    ) {
        if self.waits.until.is_empty() {
            return;
        }
        let waits: Vec<_> =
            self.waits.until.range(range).filter(|(_, id)| id.moment <= moment).map(|(key, id)| (*key, *id)).collect();
        for (key, id) in waits {
            if self.is_waiting(program, id) && self.waits_still(program, id) {
                continue;
            }
            self.waits.until.remove(&key);
            let Some((frame, stay)) = self.waits.get(id).and_then(|it| Some((*it.frames.last()?, it.block.stay)))
            else {
                continue;
            };
            self.clock.has_fired = false;
            self.wake(program, id);
            if self.clock.has_fired {
                *last_fired = Some((program.functions[frame.function].spans[frame.address as usize], stay));
            }
            self.empty_queue(program);
        }
    }

    pub(super) fn check_always(&mut self, program: &Program) {
        for &tracked in &program.layout.always {
            let (body, mut from) = (program.layout.tracked[tracked as usize], 0);
            while let Some(row) = self.activity.members[tracked as usize].next(from) {
                from = row + 1;
                let stay = self.stay(program, body, row);
                for always in &program.bodies[body].always {
                    if !self.holds(program, always.condition, stay, row) {
                        self.fault(
                            program.functions[always.condition].span,
                            stay.object,
                            Message::new("broken-always"),
                        );
                    }
                }
            }
        }
    }

    /// A fault counts as false.
    #[inline]
    fn holds(&mut self, program: &Program, condition: FunctionId, stay: Stay, row: usize) -> bool {
        self.word(program, condition, stay.object, row).is_some_and(|truth| truth != 0.0)
    }
}

type Key = (u32, u64, u64);
