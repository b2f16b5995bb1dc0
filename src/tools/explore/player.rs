//! A run that is played step by step. Each step is one statement of a test, and has just the effect that it has there.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::input::Control;
use crate::program::{InputRef, ObjectId, Program, Value};
use crate::sim::{Journal, Options, Run};
use crate::world::{DataEffect, Effect, SaveSlot};

/// A little less than a test may take.
const MOST_SECONDS: f64 = 29.0 * 60.0;

/// Says when the time is up. It is asked between ticks, from any thread.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// One of a test's actions, with its arguments.
    Act(&'static str, Vec<Value>),
    /// So many ticks.
    Wait(u64),
    /// Runs the UI blocks, as drawing them would.
    Look,
}

/// Steps that only make sense together, such as those of a drag.
pub type Move = Vec<Step>;

/// Why a step didn't come to its end.
pub enum Halt {
    /// A test would fail at it, as when it clicks what is hidden.
    Impossible,
    Fault(Box<Diagnostic>),
    Quit,
    TooLong,
    Stopped,
}

#[derive(Clone)]
pub struct Player {
    pub run: Run,
    /// The controls that are down or pushed, each with its value and the tick since which it has been.
    pub held: Vec<(Control, Value, u64)>,
    /// Whether each goal has held at some time, before any `load` or `restart`.
    pub reached: Vec<bool>,
    pub saves: BTreeSet<SaveSlot>,
    /// Whether it goes on past faults, as a scene does, and for longer than a test may.
    pub is_relentless: bool,
    seconds: f64,
}

impl Player {
    /// The scene as a test finds it. What start-up did is still to be [noticed](Self::notice).
    pub fn new(program: &Arc<Program>) -> Self {
        let mut options = Options { journal: Some(Journal::default()), ..Options::default() };
        options.data.logged = Some(Vec::new());
        let (run, reached) = (Run::start(program.clone(), options), vec![false; program.goals.len()]);
        Self { run, held: Vec::new(), reached, saves: BTreeSet::new(), is_relentless: false, seconds: 0.0 }
    }

    pub fn play(&mut self, steps: &[Step], stop: Stop) -> Result<(), Halt> {
        steps.iter().try_for_each(|step| self.step(step, stop))
    }

    pub fn step(&mut self, step: &Step, stop: Stop) -> Result<(), Halt> {
        let ticks = match step {
            Step::Wait(ticks) => *ticks,
            Step::Look => {
                self.run.offered();
                return self.notice();
            }
            Step::Act(name, arguments) => {
                let ticks = self.run.begin_action(name, arguments).ok_or(Halt::Impossible)?;
                self.note_held(name, arguments);
                ticks
            }
        };
        for _ in 0..ticks {
            if stop() {
                return Err(Halt::Stopped);
            }
            self.seconds += 1.0 / self.run.tick_rate();
            if self.seconds > MOST_SECONDS && !self.is_relentless {
                return Err(Halt::TooLong);
            }
            self.run.tick();
            self.notice()?;
        }
        self.run.end_action();
        self.take_effects()
    }

    /// Takes in what the scene has asked for, and which goals hold.
    pub fn notice(&mut self) -> Result<(), Halt> {
        for goal in 0..self.reached.len() {
            if !self.reached[goal] && !self.journal().has_jumped {
                let condition = self.run.world.program.goals[goal];
                self.reached[goal] = self.run.peek(condition, ObjectId::SCENE).is_some_and(|it| it.as_bool());
            }
        }
        self.take_effects()
    }

    pub fn take_effects(&mut self) -> Result<(), Halt> {
        let mut halt = None;
        for effect in self.run.take_effects() {
            match effect {
                Effect::Fault(fault) if !self.is_relentless && !matches!(halt, Some(Halt::Fault(_))) => {
                    halt = Some(Halt::Fault(fault));
                }
                Effect::Quit => drop(halt.get_or_insert(Halt::Quit)),
                Effect::Data(DataEffect::Save(slot, _)) => drop(self.saves.insert(slot)),
                _ => {}
            }
        }
        halt.map_or(Ok(()), Err)
    }

    /// Whether a `load` or a `restart` has come, or is about to.
    pub fn has_jumped(&self) -> bool {
        self.journal().has_jumped || self.run.world.data.jump.is_some()
    }

    pub fn journal(&self) -> &Journal {
        self.run.journal.as_ref().expect("it starts with one")
    }

    pub fn is_holding(&self, control: Control) -> bool {
        self.held.iter().any(|(held, ..)| *held == control)
    }

    pub fn ticks_in(&self, seconds: f64) -> u64 {
        (seconds * self.run.tick_rate()).ceil().max(1.0) as u64
    }

    fn note_held(&mut self, name: &str, arguments: &[Value]) {
        let Some(&Value::Input(InputRef::Control(control))) = arguments.first() else { return };
        self.held.retain(|(held, ..)| *held != control);
        let value = arguments.get(1).cloned().unwrap_or(Value::Number(1.0));
        let is_zero = value.as_number() == 0.0 && value.as_vec2() == glam::DVec2::ZERO;
        let is_lasting = ![Control::MOUSE_MOTION, Control::MOUSE_WHEEL].contains(&control);
        if matches!(name, "press" | "push") && is_lasting && !is_zero {
            self.held.push((control, value, self.run.ticks));
        }
    }
}

impl Step {
    pub fn on(name: &'static str, control: Control) -> Self {
        Self::Act(name, vec![Value::Input(InputRef::Control(control))])
    }
}
