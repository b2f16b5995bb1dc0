//! `vrflow run`.

use std::sync::Arc;

use super::arguments;
use super::console::Console;
use super::{Outcome, Status, report, scenes};
use crate::sim::{Journal, Options, Run};
use crate::world::Effect;

pub fn run(arguments: &arguments::Run, console: &mut Console) -> Outcome {
    let checked = scenes::load(&arguments.file);
    report::show(&checked, console);
    let mut status = scenes::status(&checked);
    let Some(program) = checked.program else { return Ok(status) };
    let options = Options { seed: arguments.seed, journal: arguments.trace.then(Journal::traced) };
    let mut run = Run::start(Arc::new(program), options);
    loop {
        let mut has_quit = false;
        for effect in run.take_effects() {
            match effect {
                Effect::Print(text) => console.print(&text),
                Effect::Quit => has_quit = true,
                Effect::Trace(message) => console.remark(&message),
                Effect::Fault(fault) => {
                    console.diagnostic(&fault, &checked.sources);
                    status = Status::Failed;
                }
            }
        }
        if has_quit || console.is_closed() || Some(run.ticks) == arguments.ticks {
            return Ok(status);
        }
        run.tick();
    }
}
