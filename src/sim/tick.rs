//! One tick, step by step.

use serde::{Deserialize, Serialize};

use super::batch::{Job, Purpose};
use super::timers::FLICKS_A_SECOND;
use super::{Run, pause};
use crate::diagnostic::{Diagnostic, Severity};
use crate::program::{FieldId, ObjectId, Program, Value};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Clock {
    /// The time that timers go by, in flicks. Unlike `time`, it goes on while the scene is paused, for the machine
    /// that paused it.
    pub now: i64,
    /// `time`, in flicks.
    pub played: i64,
    /// The part of a flick that the last tick left over.
    pub fraction: f64,
    /// Set when a `wait until` finds that its condition holds.
    #[serde(skip)]
    pub has_fired: bool,
    /// Whether the framing camera has new objects to take in.
    pub needs_framing: bool,
}

impl Run {
    pub fn tick(&mut self) {
        let program = &*self.world.program.clone();
        self.ticks += 1;
        self.queue.sent = 0;
        self.world.age_close_ups(1.0 / self.tick_rate());
        while let Some(part) = self.lives.sparse.pop() {
            self.compact(program, part);
        }

        let dt = self.measure_tick();
        self.take_input(program, dt);

        let dt = self.measure_tick();
        if dt > 0.0 {
            self.advance_time(program, dt);
            self.run_tick_blocks(program);
            self.empty_queue(program);

            self.hold_cancelled_clips(program);
            self.world.prepare_bodies(dt);
            let overrides = &self.overrides;
            self.world.drift(dt, |world, object| pause::stands_still(world, overrides, program, object, None));
            self.world.advance_clips(dt, |world, object| pause::stands_still(world, overrides, program, object, None));
            self.advance_tasks(program, dt);
            let overrides = &self.overrides;
            let stands_still = |world: &_, object| pause::stands_still(world, overrides, program, object, None);
            if let Err((object, message)) = self.world.move_bodies(dt, stands_still) {
                let span = (object != ObjectId::SCENE).then(|| program.classes[self.world.object(object).class].span);
                self.report(object, Diagnostic::new(Severity::Fault, message, span));
            }
            self.report_contacts();
            self.world.choose_levels();
            self.empty_queue(program);

            self.fire_timers(program);
        } else {
            self.world.choose_levels();
        }

        self.check_conditions(program);

        self.check_always(program);
        self.save_and_jump(program);
        self.continue_test(program);
        if std::mem::take(&mut self.clock.needs_framing) {
            self.world.frame_all();
        }
    }

    /// Lets the scene react to what has just been done to it, with no time passing.
    pub(super) fn react(&mut self, program: &Program) {
        self.empty_queue(program);
        self.check_conditions(program);
    }

    /// Sets `dt`, and gives it.
    pub(super) fn measure_tick(&mut self) -> f64 {
        let dt = self.world.time_scale() / self.tick_rate();
        self.world.set(ObjectId::SCENE, FieldId::DT, Value::Number(dt));
        dt
    }

    fn advance_time(&mut self, program: &Program, dt: f64) {
        if std::mem::take(&mut self.world.pauses_changed) || self.timers.is_cluttered() {
            self.sort_timers(program);
        }
        let exact = dt * FLICKS_A_SECOND + self.clock.fraction;
        let flicks = exact.round();
        self.clock.fraction = exact - flicks;
        self.clock.now = self.clock.now.saturating_add(flicks as i64).min(i64::MAX / 2);
        if !self.world.paused.contains(ObjectId::SCENE.slot()) {
            self.clock.played = (self.clock.played + flicks as i64).min(self.clock.now);
            self.world.set(ObjectId::SCENE, FieldId::TIME, Value::Number(self.clock.played as f64 / FLICKS_A_SECOND));
        }
    }

    fn run_tick_blocks(&mut self, program: &Program) {
        let activity = &mut self.activity;
        for &(tracked, _) in &program.layout.ticks {
            activity.ticking[tracked as usize].copy_from(&activity.members[tracked as usize]);
        }
        for &(tracked, function) in &program.layout.ticks {
            let body = program.layout.tracked[tracked as usize];
            self.for_members(program, Job { function, tracked, purpose: Purpose::Tick }, &mut |run, row| {
                let stay = run.stay(program, body, row);
                if !run.stands_still(program, stay.object, Some(body)) {
                    run.run_handler(program, function, stay, row);
                }
            });
        }
    }
}
