//! Makes the plan for a block, or for all of a part's handlers of one event.

use super::plan::{Input, Outputs, Plan, Step, Store, Value};
use super::trace::{Tracer, Way};
use super::{Job, Purpose};
use crate::program::code::{At, Op};
use crate::program::{Binary, ColumnId, Cue, EventId, FieldId, PartId, Program, RouteId, Unary};

/// Nothing if every lane would drop out.
pub(super) fn job(program: &Program, job: Job) -> Option<Plan> {
    let mut tracer = Tracer::new(program, program.functions[job.function].part);
    let (mask, this) = (tracer.out.add(Step::Active), tracer.out.input(Input::This));
    let mut end = tracer.function(job.function, this, Way { mask, ..Way::default() }, 0)?;
    if job.purpose != Purpose::Tick {
        let holds = *end.regs.get(&0)?;
        let attention = match job.purpose {
            Purpose::When(memory) => {
                let held = tracer.out.input(Input::Own(memory));
                end.stores.insert(memory, Store { place: Input::Own(memory), value: holds, mask: end.mask });
                tracer.out.binary(Binary::Less, held, holds, end.mask)
            }
            _ => tracer.out.unary(Unary::Not, holds, end.mask),
        };
        let (mask, _) = tracer.out.split(end.mask, attention);
        tracer.out.add(Step::Drop { mask });
    }
    Some(finish(program, tracer, end))
}

/// Each lane goes the way of the handler that takes its event. They must all be of one machine.
pub(super) fn event(program: &Program, part: PartId, event: EventId) -> Option<Plan> {
    let (_, machines) = program.layout.parts[part].handlers.iter().find(|(cue, _)| *cue == Cue::Event(event))?;
    let [takers] = &machines[..] else { return None };
    let mut tracer = Tracer::new(program, part);
    let (mask, this) = (tracer.out.add(Step::Active), tracer.out.input(Input::This));
    let values =
        (0..program.layout.events[event].words).map(|word| (word, tracer.out.input(Input::Carried(word.into()))));
    let mut untaken = Way { mask, regs: values.collect(), ..Way::default() };
    let mut ends = Vec::new();
    for &(state, on) in &takers.handlers {
        let mut takes = tracer.in_own_state(state, untaken.mask);
        if let Some(guard) = on.guard {
            let (mask, _) = tracer.out.split(untaken.mask, takes);
            let (holds, no) = (
                *tracer.function(guard, this, Way { mask, ..untaken.clone() }, 0)?.regs.get(&0)?,
                tracer.out.number(0.0),
            );
            takes = tracer.out.select(takes, holds, no);
        }
        let (mask, rest) = tracer.out.split(untaken.mask, takes);
        ends.extend(tracer.function(on.run, this, Way { mask, ..untaken.clone() }, 0));
        untaken.mask = rest;
    }
    if ends.is_empty() {
        return None;
    }
    let end = ends.into_iter().rfold(untaken, |later, end| tracer.merge(later, end));
    Some(finish(program, tracer, end))
}

/// Makes the lanes drop out whose effects can't wait for the commit, or that would have to see an earlier lane's.
fn finish(program: &Program, tracer: Tracer, end: Way) -> Plan {
    let Tracer { mut out, outputs, foreign, .. } = tracer;
    for &(object, _, mask) in foreign.iter().filter(|(_, column, _)| end.stores.contains_key(column)) {
        out.add(Step::DropIfEarlier { object, mask });
    }
    let foreign: Vec<ColumnId> = foreign.iter().map(|&(_, column, _)| column).collect();
    let is_private =
        |&(route, _): &(RouteId, Value)| !out.reads_states_of_others() && is_private(program, route, &foreign);
    let (moves, seen_moves): (Vec<_>, Vec<_>) = outputs.moves.into_iter().partition(is_private);
    let (sums, seen_sums): (Vec<_>, Vec<_>) = outputs.sums.into_iter().partition(|sum| !foreign.contains(&sum.column));
    for mask in seen_moves.iter().map(|&(_, mask)| mask).chain(seen_sums.iter().map(|sum| sum.mask)) {
        out.add(Step::Drop { mask });
    }
    Plan::new(out.steps, Outputs { stores: end.stores.into_values().collect(), sends: outputs.sends, sums, moves })
}

/// Whether a `->` runs no code that looks at another object, or that changes what the block reads of others. Then it
/// can be carried out after all the lanes' stores, and spoils nothing for the lanes after it.
fn is_private(program: &Program, route: RouteId, foreign: &[ColumnId]) -> bool {
    let route = &program.layout.routes[route];
    let [target] = route.path[..] else { return false };
    let body = &program.bodies[target];
    let is_sibling = program.bodies[route.from].machine == body.machine;
    let left = if is_sibling { &[route.from][..] } else { &program.machines[body.machine].states };
    let is_near = |at| !matches!(at, At::Object(_));
    let may_write = |at, column: ColumnId| {
        is_near(at) && program.layout.columns[column].field != Some(FieldId::PAUSED) && !foreign.contains(&column)
    };
    let is_private = |op: &Op| match *op {
        Op::Load { at, .. } | Op::LoadItem { at, .. } | Op::InState { at, .. } => is_near(at),
        Op::Store { at, column, width, .. } => {
            at != At::Scene && (0..width.into()).all(|word| may_write(at, column.plus(word)))
        }
        Op::Increase { at, column, .. } => at != At::Scene && may_write(at, column),
        Op::Call { .. } | Op::Go(_) | Op::Send { .. } | Op::Boxed(_) | Op::Act(_) => false,
        _ => true,
    };
    let mut code = body.enter.into_iter().chain(body.timers.iter().map(|timer| timer.length));
    left.iter().all(|&state| program.layout.bodies[state].is_bare && program.bodies[state].actions.is_empty())
        && !program.layout.bodies[target].holds_things
        && body.machines.is_empty()
        && body.actions.is_empty()
        && code.all(|function| program.functions[function].ops.iter().all(is_private))
}
