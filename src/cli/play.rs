//! A scene as it plays: its ticks, and what it prints and reports.

use std::sync::Arc;

use super::arguments;
use super::console::Console;
use crate::diagnostic::draw::{Look, draw};
use crate::input::InputEvent;
use crate::program::Program;
use crate::sim::{Journal, Options, Run};
use crate::world::Effect;

pub struct Play<'a> {
    pub run: Run,
    pub arguments: &'a arguments::Run,
    pub console: &'a mut Console,
    /// Those since the last reload, drawn to go over the picture.
    pub faults: String,
    pub has_faulted: bool,
    has_quit: bool,
    /// A restart doesn't set this back.
    ticks: u64,
}

impl<'a> Play<'a> {
    /// What start-up printed or reported waits for the first [`Self::settle`].
    pub fn new(program: Program, arguments: &'a arguments::Run, console: &'a mut Console) -> Self {
        let run = start(Arc::new(program), arguments, arguments.size);
        Self { run, arguments, console, faults: String::new(), has_faulted: false, has_quit: false, ticks: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || Some(self.ticks) == self.arguments.ticks || self.console.is_closed()
    }

    #[inline]
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.run.tick();
        if !self.run.world.effects.is_empty() {
            self.settle();
        }
    }

    /// Carries out what the scene has asked for.
    pub fn settle(&mut self) {
        let program = self.run.world.program.clone();
        for effect in self.run.take_effects() {
            match effect {
                Effect::Print(text) => self.console.print(&text),
                Effect::Quit => self.has_quit = true,
                Effect::Trace(message) => self.console.remark(&message),
                Effect::Fault(fault) => {
                    self.console.diagnostic(&fault, &program.sources);
                    self.faults += &(draw(&fault, &program.sources, Look::default()) + "\n");
                    self.has_faulted = true;
                }
            }
        }
    }
}

pub fn start(program: Arc<Program>, arguments: &arguments::Run, (width, height): (u32, u32)) -> Run {
    let mut run = Run::start(program, Options { seed: arguments.seed, journal: arguments.trace.then(Journal::traced) });
    // The event alone would come too late for a picture of start-up.
    run.world.view.size = (f64::from(width), f64::from(height)).into();
    run.feed(InputEvent::Resized { width, height });
    run
}
