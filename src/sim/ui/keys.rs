//! Whether the scene has its own use for a key or a pad's button, so that the interface must leave it alone.

use crate::input::{Control, DeviceSet};
use crate::program::code::{Act, Input, Op};
use crate::program::{ActionId, BodyId, FunctionId, Program, Trigger};
use crate::sim::Run;
use crate::sim::activity::Stay;

impl Run {
    /// Whether an active, unpaused body reads this control or has a handler for it, by an action or directly, or a
    /// `rebind` waits for one.
    pub fn uses(&self, source: Control) -> bool {
        let program = &*self.world.program;
        let is_bound = |id: ActionId| {
            let controls = self.controls.chosen.action(program, id).controls();
            let mut owners = self.controls.actions.iter().filter(|((_, own), _)| *own == id);
            owners.any(|(_, &(owner, _))| {
                let devices = self.devices_of(owner);
                devices.contains(source.device()) && controls.iter().any(|control| control.reads(source, devices))
            })
        };
        let is_source = |control: Control| control.reads(source, DeviceSet::ALL);
        let handles = |trigger| match trigger {
            Trigger::Action(_, id, _) => is_bound(id),
            Trigger::Control(control, _) => is_source(control),
            _ => false,
        };
        let handlers = program.bodies.iter().filter(|(_, body)| body.ons.iter().any(|on| handles(on.trigger)));
        let readers = readers(program, |input| match input {
            Input::Action(_, id) => is_bound(id),
            Input::Control(control) => is_source(control),
        });
        let mut rebinds = self.controls.rebinds.iter().map(|rebind| rebind.wait);
        handlers.map(|(id, _)| id).chain(readers).any(|body| self.is_going(program, body))
            || rebinds.any(|wait| self.is_waiting(program, wait) && !self.waits_still(program, wait))
    }

    /// Whether a body is active for some object, and not paused there.
    fn is_going(&self, program: &Program, body: BodyId) -> bool {
        self.world.all(program.bodies[body].part).any(|object| {
            let stay = Stay { object, body, moment: self.moment };
            self.row_during(program, stay).is_some() && !self.stands_still(program, object, Some(body))
        })
    }
}

/// The bodies whose blocks read a wanted input. What a `fn` or an `action` reads counts for those that call it.
fn readers(program: &Program, is_wanted: impl Fn(Input) -> bool) -> Vec<BodyId> {
    let (mut callers, mut pending) = (program.functions.map(|_| Vec::<FunctionId>::new()), Vec::new());
    for (id, function) in program.functions.iter() {
        for op in &function.ops {
            match op {
                Op::Call { function: callee, .. } => callers[*callee].push(id),
                Op::Act(act) => {
                    if let Act::Read { input, .. } | Act::WaitForEdge { input, .. } = **act {
                        pending.extend(is_wanted(input).then_some(id));
                    }
                }
                _ => {}
            }
        }
    }
    let (mut seen, mut bodies) = (program.functions.map(|_| false), Vec::new());
    program.tests.iter().for_each(|test| seen[test.run] = true);
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut seen[id], true) {
            bodies.extend(callers[id].is_empty().then_some(program.functions[id].body));
            pending.extend(&callers[id]);
        }
    }
    bodies
}
