//! Gives every field its columns, and puts the bodies in the order that their handlers run.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Functions;
use crate::check::typed::{Block, Signal, StatementKind};
use crate::program::schema::PROPERTIES;
use crate::program::*;

pub(super) fn arrange(program: &Program, functions: &Functions) -> Layout {
    let mut layout = Layout {
        fields: program.fields.map(|_| Column::Boxed(BoxColumnId::default())),
        parts: program.parts.map(|_| PartLayout::default()),
        machines: program.machines.map(|_| MachineLayout::default()),
        bodies: program.bodies.map(|_| BodyLayout::default()),
        events: program.events.map(event),
        ..Layout::default()
    };
    let mut remembering = FxHashSet::default();
    for function in functions.values() {
        survey(&function.block, &mut layout, &mut remembering);
    }
    for (id, field) in program.fields.iter() {
        layout.parts[program.bodies[field.body].part].fields.push(id);
    }
    let bodies = program.parts.map(|part| descendants(program, part.root));
    for (order, body) in (0..).zip(running_order(program, &bodies)) {
        schedule(program, &mut layout, body, order);
    }
    for (part, bodies) in bodies.iter() {
        let first = (layout.columns.next_id().0, layout.box_columns.next_id().0);
        place_fields(program, &mut layout, part);
        place_machines(program, &mut layout, part, bodies, &remembering);
        layout.parts[part].columns = first.0..layout.columns.next_id().0;
        layout.parts[part].box_columns = first.1..layout.box_columns.next_id().0;
        index_handlers(program, &mut layout, part);
    }
    layout
}

fn event(event: &Event) -> EventLayout {
    let flats = || event.parameters.iter().filter_map(|parameter| parameter.ty.flat());
    let (words, boxes) = (flats().map(Flat::width).sum::<usize>(), event.parameters.len() - flats().count());
    EventLayout { words: words as u16, boxes: boxes as u16, ..EventLayout::default() }
}

/// Finds the events that are waited for, and the machines that `-> back` is used on.
fn survey(block: &Block, layout: &mut Layout, remembering: &mut FxHashSet<MachineId>) {
    for statement in block {
        match statement.kind {
            StatementKind::Go(Transition::Back(machine)) => drop(remembering.insert(machine)),
            StatementKind::WaitFor { signal: Signal::Event(event, _), .. } => layout.events[event].is_awaited = true,
            _ => statement.contents().1.into_iter().for_each(|block| survey(block, layout, remembering)),
        }
    }
}

/// A body and all inside it, outer ones first.
fn descendants(program: &Program, root: BodyId) -> Vec<BodyId> {
    let (mut found, mut stack) = (Vec::new(), vec![root]);
    while let Some(body) = stack.pop() {
        found.push(body);
        stack.extend(program.bodies[body].machines.iter().flat_map(|&machine| &program.machines[machine].states).rev());
    }
    found
}

/// The files' own bodies, then the rest as written, with each kind moved ahead of the first that builds on it.
fn running_order(program: &Program, bodies: &Table<PartId, Vec<BodyId>>) -> Vec<BodyId> {
    let files = program.classes[ClassId::SCENE].parts.iter().map(|&part| program.parts[part].root);
    let ranks: FxHashMap<_, _> = files.clone().map(|root| program.bodies[root].span.file).zip(0..).collect();
    let mut written: Vec<BodyId> = program.bodies.ids().collect();
    written.sort_by_cached_key(|&body| {
        let span = program.bodies[body].span;
        (ranks.get(&span.file), span.start)
    });
    let (mut order, mut is_placed) = (Vec::new(), program.bodies.map(|_| false));
    for body in files.chain(written) {
        let Body { part, parent, .. } = program.bodies[body];
        let is_new_kind =
            |base: &&PartId| program.parts[**base].kind == PartKind::Kind && !is_placed[program.parts[**base].root];
        let mut bases: Vec<_> =
            program.parts[part].includes.iter().filter(|_| parent.is_none()).filter(is_new_kind).collect();
        bases.sort_by_key(|&&base| program.parts[base].includes.len());
        for &body in bases.into_iter().flat_map(|&base| &bodies[base]).chain([&body]) {
            if !std::mem::replace(&mut is_placed[body], true) {
                order.push(body);
            }
        }
    }
    order
}

fn schedule(program: &Program, layout: &mut Layout, id: BodyId, order: u32) {
    let body = &program.bodies[id];
    let index = layout.tracked.len() as u32;
    layout.ticks.extend(body.ticks.iter().map(|&function| (index, function)));
    let mut is_tracked = !body.ticks.is_empty();
    let lists = [
        (&mut layout.whens, body.whens.len()),
        (&mut layout.always, body.always.len()),
        (&mut layout.ui, body.ui.len()),
        (&mut layout.actions, body.actions.len()),
    ];
    for (list, _) in lists.into_iter().filter(|(_, count)| *count > 0) {
        list.push(index);
        is_tracked = true;
    }
    if is_tracked {
        layout.tracked.push(id);
        layout.parts[body.part].tracked.push(index);
    }
    let first_timer = layout.timers.len() as u32;
    layout.timers.extend(body.timers.iter().map(|&timer| (id, timer)));
    let holds_things = !(body.variables.is_empty() && body.objects.is_empty() && body.values.is_empty());
    let may_be_home = program.parts[body.part].kind == PartKind::Scene || program.has_close_ups;
    layout.bodies[id] = BodyLayout {
        order,
        tracked: is_tracked.then_some(index),
        timers: first_timer..layout.timers.len() as u32,
        holds_things,
        is_bare: !(holds_things || may_be_home) && body.machines.is_empty() && body.exits.is_empty(),
        ..BodyLayout::default()
    };
}

fn place_fields(program: &Program, layout: &mut Layout, part: PartId) {
    for id in layout.parts[part].fields.clone() {
        let (field, default) = (Some(id), PROPERTIES.get(id.index()).map(|property| &property.default));
        layout.fields[id] = match program.fields[id].ty.flat() {
            Some(flat) => {
                let (first, mut words) = (layout.columns.next_id(), [0.0; Flat::WIDEST]);
                default.map(|default| default.write_words(&mut words));
                for &blank in &words[..flat.width()] {
                    layout.columns.push(ColumnLayout { part, field, blank });
                }
                Column::Words(first, flat)
            }
            None => {
                let blank = default.cloned().unwrap_or_else(|| program.blank(&program.fields[id].ty));
                Column::Boxed(layout.box_columns.push(ColumnLayout { part, field, blank }))
            }
        };
    }
    if part == PartId::OBJECT {
        layout.random = add_columns(layout, part, 1);
    }
}

fn place_machines(
    program: &Program,
    layout: &mut Layout,
    part: PartId,
    bodies: &[BodyId],
    remembering: &FxHashSet<MachineId>,
) {
    // The base part is never entered, and a column there costs every object.
    if part == PartId::OBJECT {
        return;
    }
    for &id in bodies {
        let body = &program.bodies[id];
        let counts_for_parent = matches!(body.kind, BodyKind::FinalState | BodyKind::Machine);
        layout.bodies[id].finishes = body.ons.iter().any(|on| on.trigger == Trigger::Event(EventId::FINISHED))
            || (counts_for_parent && body.parent.is_some_and(|parent| layout.bodies[parent].finishes));
        layout.bodies[id].whens = add_columns(layout, part, body.whens.len());
        layout.bodies[id].values = add_columns(layout, part, body.values.len());
    }
    for &id in bodies {
        let machine = program.bodies[id].machine;
        let states = &program.machines[machine].states;
        if states[0] == id {
            layout.parts[part].machines.push(machine);
            let finishes = states.iter().any(|&state| layout.bodies[state].finishes);
            let no_history = || ColumnLayout { part, field: None, blank: Value::list(Vec::new()) };
            layout.machines[machine] = MachineLayout {
                state: add_columns(layout, part, 1),
                entered: add_columns(layout, part, 1),
                progress: finishes.then(|| add_columns(layout, part, 1)),
                history: remembering.contains(&machine).then(|| layout.box_columns.push(no_history())),
            };
        }
        layout.bodies[id].machine = layout.machines[machine];
    }
}

fn add_columns(layout: &mut Layout, part: PartId, count: usize) -> ColumnId {
    let first = layout.columns.next_id();
    for _ in 0..count {
        layout.columns.push(ColumnLayout { part, field: None, blank: 0.0 });
    }
    first
}

/// Sorts a part's `on`s by what they answer to, so that an event finds its handler without a search.
fn index_handlers(program: &Program, layout: &mut Layout, part: PartId) {
    let mut handlers = BTreeMap::new();
    index_machine(program, layout, program.bodies[program.parts[part].root].machine, &mut 0, &mut handlers);
    for cue in handlers.keys() {
        match *cue {
            Cue::Event(event) => layout.events[event].handlers.push(part),
            Cue::Heard(event) => layout.events[event].listeners.push(part),
            Cue::Edge => layout.edge_handlers.push(part),
        }
    }
    layout.parts[part].handlers = handlers.into_iter().collect();
}

fn index_machine(
    program: &Program,
    layout: &Layout,
    id: MachineId,
    ranks: &mut u32,
    all: &mut BTreeMap<Cue, Vec<Takers>>,
) {
    *ranks += 1;
    let (rank, states) = (*ranks, &program.machines[id].states);
    for &inner in states.iter().flat_map(|&state| &program.bodies[state].machines) {
        index_machine(program, layout, inner, ranks, all);
    }
    let mut handlers: Vec<_> =
        states.iter().flat_map(|&state| program.bodies[state].ons.iter().map(move |&on| (state, on))).collect();
    handlers.sort_by_key(|(state, _)| *state);
    for (state, on) in handlers {
        let cue = match on.trigger {
            Trigger::Event(event) => Cue::Event(event),
            Trigger::Listener(event, _) => Cue::Heard(event),
            Trigger::Action(..) | Trigger::Control(..) => Cue::Edge,
        };
        let machines = all.entry(cue).or_default();
        match machines.last_mut().filter(|takers| takers.rank == rank) {
            Some(takers) => takers.handlers.push((state, on)),
            None => machines.push(Takers { machine: layout.machines[id], rank, handlers: vec![(state, on)] }),
        }
    }
}
