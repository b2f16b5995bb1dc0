//! The conditions that are checked on each tick: `when`, `wait until` and `always`.

use std::ops::Bound;

use super::Run;
use super::activity::Stay;
use super::batch::{Job, Purpose};
use super::fault::MAX_CHAIN;
use crate::diagnostic::Message;
use crate::program::{Always, FunctionId, Program};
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
        let job = Job { function: when.condition, tracked, purpose: Purpose::When(memory) };
        self.for_members(program, job, &mut |run, row| {
            let stay = run.stay(program, body, row);
            if run.stands_still(program, stay.object, Some(body)) {
                return;
            }
            let holds = run.holds(program, when.condition, stay, row);
            let held = std::mem::replace(&mut run.world.columns[memory].values[row], holds.into()) != 0.0;
            if holds && !held {
                *last_fired = Some((program.functions[when.condition].span, stay));
                run.run_handler(program, when.run, stay, row);
                if run.lasts(program, stay, row) {
                    run.world.columns[memory].values[row] = run.holds(program, when.condition, stay, row).into();
                }
                run.empty_queue(program);
            }
        });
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
            let body = program.layout.tracked[tracked as usize];
            for &Always { condition } in &program.bodies[body].always {
                self.for_members(
                    program,
                    Job { function: condition, tracked, purpose: Purpose::Always },
                    &mut |run, row| {
                        let stay = run.stay(program, body, row);
                        if !run.holds(program, condition, stay, row) {
                            run.fault(program.functions[condition].span, stay.object, Message::new("broken-always"));
                        }
                    },
                );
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
