//! Which bodies can still become active from a place, going by the text alone.

use super::flow::add_callees;
use crate::program::code::{Act, Op};
use crate::program::{BodyId, ClassId, Declared, FunctionId, Id, PartId, Program, Source, Trigger};
use crate::sim::Run;
use crate::world::Bits;

#[derive(Clone, Default)]
pub struct Possible {
    pub bodies: Bits,
    /// Those of them that can be entered, rather than only being active already.
    pub entered: Bits,
    /// The classes of which more can be made.
    pub made: Bits,
    pub functions: Bits,
    /// The bodies and the handlers that are known to come into play, if the others are hoped not to.
    pub tried: Option<(Bits, Bits)>,
}

enum Next {
    Active(BodyId),
    Enter(BodyId),
    Make(ClassId),
    Call(FunctionId),
}

impl Possible {
    pub fn from(run: &Run) -> Self {
        let (program, mut possible) = (&*run.world.program, Self::default());
        let mut next: Vec<Next> = active(run).iter().map(|body| Next::Active(BodyId::from_index(body))).collect();
        let add = |bits: &mut Bits, index| {
            let is_new = !bits.contains(index);
            bits.insert(index);
            is_new
        };
        while let Some(step) = next.pop() {
            match step {
                Next::Active(body) if add(&mut possible.bodies, body.index()) => {
                    next.extend(functions_of(program, body).into_iter().map(Next::Call));
                }
                Next::Enter(id) if add(&mut possible.entered, id.index()) => {
                    let body = &program.bodies[id];
                    next.push(Next::Active(id));
                    next.extend(body.machines.iter().map(|&machine| Next::Enter(program.machines[machine].states[0])));
                    next.extend(body.objects.iter().flat_map(Declared::classes).map(Next::Make));
                }
                Next::Make(id) if add(&mut possible.made, id.index()) => {
                    let class = &program.classes[id];
                    next.extend(class.parts.iter().map(|&part| Next::Enter(program.parts[part].root)));
                    next.extend(class.settings.iter().map(|setting| Next::Call(setting.value)));
                }
                Next::Call(function) if add(&mut possible.functions, function.index()) => {
                    program.functions[function].ops.iter().for_each(|op| follow(program, op, &mut next));
                }
                _ => {}
            }
        }
        possible
    }

    /// Equal for two places just when all that is possible is.
    pub fn key(&self) -> Vec<Vec<usize>> {
        let tried = self.tried.iter().flat_map(|(bodies, handlers)| [bodies, handlers]);
        [&self.bodies, &self.entered].into_iter().chain(tried).map(|bits| bits.iter().collect()).collect()
    }

    /// The functions of which it counts what they read. Of the others, it only counts what would set them off.
    pub fn in_play(&self, program: &Program) -> Bits {
        let Some((bodies, handlers)) = &self.tried else { return self.functions.clone() };
        let own = bodies.iter().flat_map(|body| functions_of(program, Id::from_index(body)));
        let settings = self.made.iter().flat_map(|class| &program.classes[Id::from_index(class)].settings);
        let roots = own.filter(|&it| !program.functions[it].is_handler).chain(settings.map(|setting| setting.value));
        let mut functions = Bits::default();
        roots.chain(handlers.iter().map(Id::from_index)).for_each(|root| add_callees(program, root, &mut functions));
        functions
    }
}

/// The bodies that are active for some object.
pub fn active(run: &Run) -> Bits {
    let bodies = run.world.program.bodies.iter().filter(|(_, body)| body.part != PartId::OBJECT);
    bodies.filter(|&(id, _)| run.objects_in(id).next().is_some()).map(|(id, _)| id.index()).collect()
}

fn follow(program: &Program, op: &Op, next: &mut Vec<Next>) {
    match op {
        Op::Call { function, .. } => next.push(Next::Call(*function)),
        Op::Go(route) => next.extend(program.layout.routes[*route].states(program).map(Next::Enter)),
        Op::Act(act) => next.extend(if let Act::Spawn { class, .. } = **act { Some(Next::Make(class)) } else { None }),
        _ => {}
    }
}

/// All that the simulation runs for a body.
pub fn functions_of(program: &Program, body: BodyId) -> Vec<FunctionId> {
    let body = &program.bodies[body];
    let mut all: Vec<_> =
        [&body.exits, &body.ticks, &body.ui].into_iter().flatten().copied().chain(body.enter).collect();
    all.extend(body.variables.iter().map(|variable| variable.value));
    all.extend(body.values.iter().flat_map(|value| value.target.into_iter().chain([value.setting.value])));
    all.extend(body.ons.iter().flat_map(|on| on.guard.into_iter().chain(source_of(on.trigger)).chain([on.run])));
    all.extend(body.whens.iter().flat_map(|when| [when.condition, when.run]));
    all.extend(body.timers.iter().flat_map(|timer| [timer.length, timer.run]));
    all.extend(body.always.iter().map(|always| always.condition));
    all.extend(body.objects.iter().flat_map(lists_of));
    all
}

/// What gives the object that a handler listens to.
pub fn source_of(trigger: Trigger) -> Option<FunctionId> {
    match trigger {
        Trigger::Listener(_, Source::Object(function)) | Trigger::Action(function, ..) => Some(function),
        _ => None,
    }
}

/// What gives the list of each `for` in a declaration.
pub fn lists_of(declared: &Declared) -> Vec<FunctionId> {
    match declared {
        Declared::Object { .. } => Vec::new(),
        Declared::Each { list, inside } => inside.iter().flat_map(lists_of).chain([*list]).collect(),
    }
}
