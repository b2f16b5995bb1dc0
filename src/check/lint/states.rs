//! States that are never entered, never finish, or lose what they hold.

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow;
use super::survey::Survey;
use crate::check::context::{Checker, Origin};
use crate::diagnostic::Diagnostic;
use crate::program::{
    Body, BodyId, BodyKind, Declared, EventId, MachineId, PartKind, Program, Slot, Table, Transition, Trigger,
};
use crate::source::Span;
use crate::syntax::tree::Storage;

pub fn unreachable(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let Program { bodies, machines, parts, .. } = &checker.program;
    let mut leads_to: Table<BodyId, Vec<BodyId>> = bodies
        .map(|body| body.machines.iter().map(|&machine| machines[machine].states[0]).chain(body.parent).collect());
    let mut named = FxHashSet::default();
    for &(from, transition, _) in &survey.moves {
        if let Transition::To(to) | Transition::Recall(to) = transition {
            leads_to[from].push(to);
            named.extend(way_down(&checker.program, from, to).filter(|&state| state != from));
        }
    }
    let mut reached = FxHashSet::default();
    // Says whether the start is news.
    let mut reach = |start: BodyId| {
        let (is_new, mut pending) = (!reached.contains(&start), vec![start]);
        while let Some(body) = pending.pop() {
            if reached.insert(body) {
                pending.extend(&leads_to[body]);
            }
        }
        is_new
    };
    for (id, body) in bodies.iter() {
        // A kind that is built on this one may lead to any of its states.
        let is_open = parts[body.part].kind == PartKind::Kind && survey.is_offered(body.span);
        if body.kind == BodyKind::Root || is_open {
            reach(id);
        }
    }

    // What is only cut off by a state that has been reported is taken as reached.
    let (unnamed, named): (Vec<_>, Vec<_>) = bodies.ids().partition(|state| !named.contains(state));
    let mut warnings = Vec::new();
    for (states, is_named) in [(unnamed, false), (named, true)] {
        for Body { name, span, machine, .. } in states.into_iter().filter(|&id| reach(id)).map(|id| &bodies[id]) {
            let warning = match is_named {
                false => Diagnostic::warning("unreachable-state", *span),
                true => Diagnostic::warning("unreachable-state_island", *span),
            };
            warnings.push(warning.arg("name", name).arg("first", &bodies[machines[*machine].states[0]].name));
        }
    }
    warnings
}

pub fn never_finished(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let Program { bodies, machines, .. } = &checker.program;
    #[derive(Clone, Copy)]
    enum Obstacle {
        Enter(Span),
        NoFinal(BodyId),
    }
    let mut obstacles: Table<BodyId, Option<Obstacle>> = bodies.map(|_| None);
    // A body comes after the one around it, so the inner ones are settled first.
    for (id, body) in bodies.iter().rev() {
        let enter = body.enter.map(|enter| &checker.functions[enter]);
        let endless = enter.filter(|enter| !flow::can_end(&checker.program, enter));
        obstacles[id] = endless.map(|enter| Obstacle::Enter(enter.span)).or_else(|| {
            body.machines.iter().find_map(|&machine| {
                let states = &machines[machine].states;
                let mut last_ones = states.iter().filter(|&&state| bodies[state].kind != BodyKind::State);
                let Some(&first) = last_ones.next() else { return Some(Obstacle::NoFinal(states[states.len() - 1])) };
                obstacles[first].filter(|_| last_ones.all(|&state| obstacles[state].is_some()))
            })
        });
    }
    let warn = |(id, body): (BodyId, &Body)| {
        let on = body.ons.iter().find(|on| on.trigger == Trigger::Event(EventId::FINISHED))?;
        let span = checker.functions[on.run].span;
        let warning = match obstacles[id]? {
            Obstacle::Enter(enter) => Diagnostic::warning("never-finished_enter", span).related(enter, "enter"),
            Obstacle::NoFinal(last) => Diagnostic::warning("never-finished", span).arg("last", &bodies[last].name),
        };
        Some(warning.arg("name", &body.name))
    };
    bodies.iter().filter_map(warn).collect()
}

pub fn afresh(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let Program { bodies, machines, .. } = &checker.program;
    let mut holdings = bodies.map(|body| holding(checker, body));
    for (id, body) in bodies.iter().rev() {
        if let Some(parent) = body.parent.filter(|&parent| holdings[parent].is_none()) {
            holdings[parent] = holdings[id];
        }
    }
    // Two are enough to find one besides any given state.
    let holders: Table<MachineId, Vec<BodyId>> = machines
        .map(|machine| machine.states.iter().copied().filter(|&state| holdings[state].is_some()).take(2).collect());

    // For a state, one that may come right before it and that holds something.
    let mut before: FxHashMap<BodyId, BodyId> = FxHashMap::default();
    let state_around = |from, machine| checker.program.outward(from).find(|&body| bodies[body].machine == machine);
    for &(from, transition, _) in &survey.moves {
        let (Transition::To(to) | Transition::Recall(to)) = transition else { continue };
        let entered = way_down(&checker.program, from, to).last().unwrap_or(to);
        let (machine, fits) =
            (bodies[entered].machine, |&state: &BodyId| state != entered && holdings[state].is_some());
        let left = match state_around(from, machine) {
            Some(state) => Some(state).filter(fits),
            None => holders[machine].iter().copied().find(fits),
        };
        before.extend(left.map(|left| (entered, left)));
    }

    let warn = |&(from, transition, span): &(BodyId, Transition, Span)| {
        let state = match transition {
            Transition::To(_) => return None,
            Transition::Recall(state) => state,
            Transition::Back(machine) => match state_around(from, machine) {
                Some(state) => *before.get(&state)?,
                None => *holders[machine].first()?,
            },
        };
        let (name, declared) = holdings[state]?;
        let warning = Diagnostic::warning("starts-afresh", span).related(declared, "declared");
        Some(warning.arg("name", name).arg("state", &bodies[state].name))
    };
    survey.moves.iter().filter_map(warn).collect()
}

/// The first `var` or object that a state declares itself.
fn holding<'a>(checker: &'a Checker, body: &Body) -> Option<(&'a EcoString, Span)> {
    let variable = body.variables.iter().find_map(|setting| {
        let Slot::Field(field) = setting.slot else { return None };
        let Origin::Variable(variable, _) = checker.fields[field].origin else { return None };
        (variable.storage == Storage::Var).then_some((&variable.name.text, variable.name.span))
    });
    let mut declared = body.objects.first();
    while let Some(Declared::Each { inside, .. }) = declared {
        declared = inside.first();
    }
    variable.or(match declared {
        Some(&Declared::Object { class, .. }) => {
            Some((&checker.program.classes[class].name, checker.program.classes[class].span))
        }
        _ => None,
    })
}

/// The states that a `->` enters on its way to its target, innermost first.
fn way_down(program: &Program, from: BodyId, to: BodyId) -> impl Iterator<Item = BodyId> {
    let around: FxHashSet<BodyId> = program.outward(from).collect();
    let is_entered = move |&body: &BodyId| body == to || !around.contains(&body);
    program.outward(to).take_while(is_entered).filter(|&body| program.bodies[body].is_state())
}
