//! Runs a scene's `test` blocks.

use std::sync::Arc;

use ecow::EcoString;

use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::{Program, Test};
use crate::sim::{Journal, Options, Run};
use crate::world::Effect;

/// How long a test may run, in seconds of ticks.
const MAX_SECONDS: f64 = 30.0 * 60.0;

pub struct Outcome {
    /// The failed `expect` or the first fault, if the test didn't pass.
    pub failure: Option<Diagnostic>,
    pub printed: Vec<EcoString>,
    /// The states and handlers that it reached.
    pub reached: Journal,
}

/// Runs one test on a fresh scene, as fast as it can.
pub fn run(program: &Arc<Program>, test: &Test) -> Outcome {
    let mut options = Options { journal: Some(Journal::default()), ..Options::default() };
    options.data.logged = Some(Vec::new());
    let mut run = Run::start(program.clone(), options);
    run.start_test(test.run);
    let (mut failure, mut printed, mut seconds) = (None, Vec::new(), 0.0);
    loop {
        for effect in run.take_effects() {
            match effect {
                Effect::Fault(fault) => drop(failure.get_or_insert(*fault)),
                Effect::Print(line) => printed.push(line),
                Effect::Quit
                | Effect::Transition { .. }
                | Effect::Broadcast(_)
                | Effect::Trace(_)
                | Effect::Rumble(_)
                | Effect::Bindings(_)
                | Effect::Data(_) => {}
            }
        }
        if run.is_testing() && seconds > MAX_SECONDS + 1e-3 {
            let place = Some(run.test_place().unwrap_or(test.span));
            failure.get_or_insert(Diagnostic::new(Severity::Fault, Message::new("expect_too_long"), place));
        }
        if failure.is_some() || !run.is_testing() {
            return Outcome { failure, printed, reached: run.journal.map(|journal| *journal).unwrap_or_default() };
        }
        seconds += 1.0 / run.tick_rate();
        run.tick();
    }
}
