//! Calling plugins, and taking in the events that come from Rust.

use std::cell::Cell;
use std::mem::take;

use super::{Fed, Run};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::{ObjectId, PluginCall, PluginId, Program, Raised, Value};

/// Of one tick. Events that each lead to more would otherwise fill the memory.
const MOST_RAISED: usize = 1_000_000;

thread_local! {
    // Not a field, since a restart or a reload in the past replaces the run.
    static IS_PAST: Cell<bool> = const { Cell::new(false) };
}

impl Run {
    /// Queues an event for the next tick.
    pub fn raise(&mut self, raised: Raised) {
        self.controls.raised.push(raised);
    }

    /// Plays again what has been played, without doing the plugins' actions twice. `play` must feed the run the events
    /// that they raised the first time.
    pub fn play_again(&mut self, play: impl FnOnce(&mut Self)) {
        self.controls.raised.clear();
        let before = IS_PAST.replace(true);
        play(self);
        IS_PAST.set(before);
    }

    /// Takes `count` arguments, and leaves the result in the first one's box.
    pub(super) fn call_plugin(
        &mut self,
        program: &Program,
        plugin: PluginId,
        (first, count): (usize, usize),
    ) -> Result<(), Message> {
        let (heading, code) = &program.plugins.routines[plugin];
        if heading.is_action() && self.controls.raised.len() >= MOST_RAISED {
            return Err(Message::new("limit_raised"));
        }
        let (caller, boxes) = (self.stack.frame().this, &mut self.stack.registers().1[first..]);
        let arguments = &mut boxes[..count];
        let outcome = match heading.is_action() && IS_PAST.get() {
            true => Ok(Value::Nothing),
            false => code.0(PluginCall { scene: &self.world, caller, arguments, raised: &mut self.controls.raised }),
        };
        arguments.fill(Value::Nothing);
        boxes[0] = outcome?;
        Ok(())
    }

    /// Part of step 1. What is raised meanwhile waits for the next tick, so this always ends.
    #[inline]
    pub(super) fn hear_plugins(&mut self, program: &Program) {
        for code in program.plugins.listeners.iter().filter(|_| !IS_PAST.get()) {
            let raised = &mut self.controls.raised;
            if let Err(message) =
                code.0(PluginCall { scene: &self.world, caller: ObjectId::SCENE, arguments: &[], raised })
            {
                self.report(ObjectId::SCENE, Diagnostic::new(Severity::Fault, message, None));
            }
        }
        if !self.controls.raised.is_empty() {
            self.deliver_raised(program);
        }
    }

    #[cold]
    fn deliver_raised(&mut self, program: &Program) {
        for raised in take(&mut self.controls.raised) {
            self.keep_fed(|| Fed::Raised(raised.clone()));
            if let Some(target) = raised.target {
                self.announce(program, raised.event, target, &raised.values);
            } else {
                self.queue.set_values(&raised.values);
                self.broadcast(program, raised.event);
                self.empty_queue(program);
            }
        }
    }
}
