//! Entering and leaving bodies, and the transitions between states.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::activity::{Stay, last_state};
use super::block::Block;
use super::fault::MAX_CHAIN;
use super::{Run, with_room};
use crate::diagnostic::Message;
use crate::program::{BodyId, BodyKind, MachineId, MachineLayout, ObjectId, Program, RouteId, Value};

/// How many states a machine remembers for `-> back`.
const HISTORY: usize = 16;

// The values of a machine's `progress` column, after 0 for an `enter` that hasn't ended.
pub(super) const ENTER_ENDED: f64 = 1.0;
pub(super) const FINISH_QUEUED: f64 = 2.0;
pub(super) const FINISHED: f64 = 3.0;

/// A `->` that a block has come to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Go {
    pub stay: Stay,
    pub route: RouteId,
    pub depth: u32,
}

#[derive(Clone, Default)]
pub(super) struct Moves {
    /// Whether something is being entered or left, which a `->` must wait for.
    is_busy: bool,
    deferred: VecDeque<Go>,
}

/// Which sub-states to enter.
#[derive(Clone, Copy, Default)]
pub(super) struct Way<'a> {
    /// The states further down to the target.
    pub path: &'a [BodyId],
    /// Whether the machines inside the target go back to where they last were.
    pub recalls: bool,
}

impl Run {
    /// Carries out a `->`, as soon as nothing is being entered. `row` is that of the body that it is written in.
    #[inline(always)]
    pub(super) fn go(&mut self, program: &Program, go: Go, row: usize) {
        let route = &program.layout.routes[go.route];
        if !route.is_swap || self.moves.is_busy || self.journal.is_some() || go.depth >= MAX_CHAIN {
            return self.go_the_long_way(program, go, row);
        }
        if self.lasts(program, go.stay, row) {
            self.deactivate(program, go.stay.object, go.stay.body, row);
            let stay = Stay { object: go.stay.object, body: route.path[0], moment: self.next_moment() };
            self.activate(program, stay, row);
            if !program.layout.bodies[stay.body].timers.is_empty() {
                self.set_timers(program, stay, row);
            }
        }
    }

    #[inline(never)]
    fn go_the_long_way(&mut self, program: &Program, go: Go, row: usize) {
        if self.moves.is_busy {
            return self.moves.deferred.push_back(go);
        }
        self.moving(program, |run| run.transition(program, go, row));
    }

    /// Enters or leaves something, and then carries out the `->`s that were reached meanwhile.
    #[inline(always)]
    pub(super) fn moving(&mut self, program: &Program, change: impl FnOnce(&mut Self)) {
        let (was_busy, depth) = (std::mem::replace(&mut self.moves.is_busy, true), self.depth);
        change(self);
        if !was_busy && !self.moves.deferred.is_empty() {
            self.carry_out_deferred(program);
        }
        (self.moves.is_busy, self.depth) = (was_busy, depth);
    }

    #[inline(never)]
    fn carry_out_deferred(&mut self, program: &Program) {
        while let Some(go) = self.moves.deferred.pop_front() {
            if let Some(row) = self.row_during(program, go.stay) {
                self.transition(program, go, row);
            }
        }
    }

    fn transition(&mut self, program: &Program, go: Go, mut row: usize) {
        if !self.lasts(program, go.stay, row) {
            return;
        }
        let (object, route) = (go.stay.object, &program.layout.routes[go.route]);
        self.depth = go.depth + 1;
        if self.depth > MAX_CHAIN {
            return self.fault(route.span, object, Message::new("never-settles_transitions"));
        }
        let (target, way) = match route.back {
            None => (route.path[0], Way { path: &route.path[1..], recalls: route.recalls }),
            Some(machine) => {
                let Some(state) = self.pop_history(program, machine, object) else { return };
                (state, Way { path: &[], recalls: true })
            }
        };
        let (body, machine) = (&program.bodies[target], &program.layout.bodies[target].machine);
        if body.part != program.bodies[go.stay.body].part {
            let Some(other) = self.world.row(object, body.part) else { return };
            row = other;
        }
        let from = self.state(machine, row);
        if self.journal.is_some() {
            self.note_transition(program, go, from, *way.path.last().unwrap_or(&target));
        }
        if let Some(from) = from.filter(|&from| machine.history.is_some() && from != target && route.back.is_none()) {
            self.push_history(machine, row, from);
        }
        self.switch(program, object, from, target, row, way);
    }

    /// Leaves a machine's state, and enters another or the same again.
    #[inline(always)]
    pub(super) fn switch(
        &mut self,
        program: &Program,
        object: ObjectId,
        from: Option<BodyId>,
        to: BodyId,
        row: usize,
        way: Way,
    ) {
        from.into_iter().for_each(|from| self.leave(program, object, from, row));
        // An `exit` may have destroyed the object.
        if program.bodies[to]
            .parent
            .is_some_and(|body| self.lasts(program, Stay { body, moment: self.moment, object }, row))
        {
            self.enter(program, object, to, row, way);
        }
    }

    pub(super) fn enter(&mut self, program: &Program, object: ObjectId, id: BodyId, row: usize, way: Way) {
        let (body, layout) = (&program.bodies[id], &program.layout.bodies[id]);
        let stay = Stay { object, body: id, moment: self.next_moment() };
        self.activate(program, stay, row);
        if let Some(journal) = &mut self.journal {
            journal.entered(id);
        }
        if layout.holds_things && !self.set_up(program, stay, row) {
            return;
        }
        let mut choice = None;
        if let Some(enter) = body.enter {
            let go = self.run_block(program, enter, Block { is_main: true, ..Block::new(stay) }, row, |_, _| {});
            if !self.lasts(program, stay, row) {
                return;
            }
            if let Some(go) = go {
                if self.would_leave(program, go) {
                    return self.moves.deferred.push_back(go);
                }
                choice = self.choose_start(program, go);
            }
        } else if layout.finishes {
            self.end_enter(program, stay);
        }
        if !layout.timers.is_empty() {
            self.set_timers(program, stay, row);
        }
        if !body.machines.is_empty() {
            self.enter_machines(program, stay, row, way, choice);
        }
    }

    /// What a body declares: its variables, its objects and its state values. False if the stay ended meanwhile.
    #[inline(never)]
    fn set_up(&mut self, program: &Program, stay: Stay, row: usize) -> bool {
        let body = &program.bodies[stay.body];
        // A root's came with its object.
        if body.kind != BodyKind::Root {
            self.furnish(program, stay);
        }
        (0..body.values.len()).for_each(|index| _ = self.write_state_value(program, stay, row, index));
        if !body.objects.is_empty() {
            self.enter_kept(program, stay);
        }
        self.lasts(program, stay, row)
    }

    /// For a `->` that `enter` came to before any wait, and that leaves its state active: the route, if that leads to
    /// one of its own sub-states.
    #[inline(never)]
    fn choose_start(&mut self, program: &Program, go: Go) -> Option<RouteId> {
        self.end_enter(program, go.stay);
        if program.encloses(go.stay.body, *program.layout.routes[go.route].path.first()?) {
            return Some(go.route);
        }
        self.moves.deferred.push_back(go);
        None
    }

    #[inline(never)]
    fn enter_machines(&mut self, program: &Program, stay: Stay, row: usize, way: Way, choice: Option<RouteId>) {
        let route = choice.map(|route| &program.layout.routes[route]);
        let target = route.and_then(|route| route.path.last());
        let mut chosen: SmallVec<[BodyId; 4]> =
            target.iter().flat_map(|&&target| program.outward(target)).take_while(|&body| body != stay.body).collect();
        chosen.reverse();
        let chosen = Way { path: &chosen, recalls: route.is_some_and(|route| route.recalls) };
        for &machine in &program.bodies[stay.body].machines {
            if !self.lasts(program, stay, row) {
                return;
            }
            let layout = &program.layout.machines[machine];
            let leads_here =
                |way: &Way| way.path.first().is_some_and(|&state| program.bodies[state].machine == machine);
            let (last, recalls) = (last_state(&self.world, layout, row), way.recalls && way.path.is_empty());
            let (state, way) = match [chosen, way].into_iter().find(leads_here) {
                Some(way) => (way.path[0], Way { path: &way.path[1..], ..way }),
                None if recalls && last != BodyId::default() => (last, way),
                None => (program.machines[machine].states[0], Way::default()),
            };
            if let Some(history) = layout.history.filter(|_| !recalls) {
                self.world.box_columns[history][row] = program.layout.box_columns[history].blank.clone();
            }
            self.enter(program, stay.object, state, row, way);
        }
    }

    #[inline(always)]
    pub(super) fn leave(&mut self, program: &Program, object: ObjectId, id: BodyId, row: usize) {
        if !program.layout.bodies[id].is_bare {
            self.take_down(program, object, id, row);
        }
        self.deactivate(program, object, id, row);
    }

    #[inline(never)]
    fn take_down(&mut self, program: &Program, object: ObjectId, id: BodyId, row: usize) {
        let body = &program.bodies[id];
        self.begin_leaving(&program.layout.bodies[id].machine, row);
        for &machine in body.machines.iter().rev() {
            if let Some(state) = self.state(&program.layout.machines[machine], row) {
                self.leave(program, object, state, row);
            }
        }
        let stay = Stay { object, body: id, moment: self.moment };
        self.world.leave_close_ups(object, id);
        for &exit in &body.exits {
            self.run_block(program, exit, Block::new(stay), row, |_, _| {});
        }
        (0..body.values.len()).rev().for_each(|index| self.withdraw_state_value(program, stay, row, index));
        if !self.world.object(object).kept.is_empty() {
            with_room(|| self.dismiss_kept(program, object, id));
        }
    }

    /// Whether a `->` leaves the body that it is written in.
    pub(super) fn would_leave(&self, program: &Program, go: Go) -> bool {
        let (from, route) = (go.stay.body, &program.layout.routes[go.route]);
        match route.back {
            None => {
                program.outward(from).any(|body| program.bodies[body].machine == program.bodies[route.path[0]].machine)
            }
            Some(machine) => {
                let history = program.layout.machines[machine].history;
                let row = self.world.row(go.stay.object, program.bodies[from].part);
                let remembers =
                    history.zip(row).is_some_and(|(it, row)| !self.world.box_columns[it][row].items().is_empty());
                remembers && program.outward(from).any(|body| program.bodies[body].machine == machine)
            }
        }
    }

    fn push_history(&mut self, machine: &MachineLayout, row: usize, state: BodyId) {
        if let Some(Value::List(states)) = machine.history.map(|history| &mut self.world.box_columns[history][row]) {
            let states = triomphe::Arc::make_mut(states);
            if states.len() == HISTORY {
                states.remove(0);
            }
            states.push(Value::Number(state.0.into()));
        }
    }

    fn pop_history(&mut self, program: &Program, machine: MachineId, object: ObjectId) -> Option<BodyId> {
        let row = self.world.row(object, program.bodies[program.machines[machine].states[0]].part)?;
        let Value::List(states) = &mut self.world.box_columns[program.layout.machines[machine].history?][row] else {
            return None;
        };
        triomphe::Arc::make_mut(states).pop().map(|state| BodyId(state.as_number() as u32))
    }

    /// Notes that a body's `enter` has run to its end.
    #[inline]
    pub(super) fn end_enter(&mut self, program: &Program, stay: Stay) {
        let layout = &program.layout.bodies[stay.body];
        if let Some(progress) = layout.machine.progress.filter(|_| layout.finishes)
            && let Some(row) = self.row_during(program, stay)
            && self.world.columns[progress].values[row] < ENTER_ENDED
        {
            self.world.columns[progress].values[row] = ENTER_ENDED;
            self.finish_if_done(program, stay, row);
        }
    }

    /// Queues `finished` if a body's `enter` has ended and each of its machines has finished.
    pub(super) fn finish_if_done(&mut self, program: &Program, stay: Stay, row: usize) {
        let layout = &program.layout.bodies[stay.body];
        let progress = |machine: &MachineLayout| machine.progress.map(|column| self.world.columns[column].values[row]);
        let has_finished = |&machine: &MachineId| {
            let machine = &program.layout.machines[machine];
            let is_final = |state: BodyId| program.bodies[state].kind != BodyKind::State;
            self.state(machine, row).is_some_and(is_final) && progress(machine) == Some(FINISHED)
        };
        if let Some(column) = layout.machine.progress.filter(|_| layout.finishes)
            && progress(&layout.machine) == Some(ENTER_ENDED)
            && program.bodies[stay.body].machines.iter().all(has_finished)
        {
            self.world.columns[column].values[row] = FINISH_QUEUED;
            self.queue.finish(stay, self.depth);
        }
    }
}
