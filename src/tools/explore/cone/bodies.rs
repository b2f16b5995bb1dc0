//! What the simulation does for a body by itself: which handlers it runs when, and which values it sets.

use super::Growth;
use super::effects::written;
use super::flow::add_callees;
use super::possible::{functions_of, lists_of, source_of};
use crate::program::code::{Act, At, Input, Op};
use crate::program::schema::EVENTS;
use crate::program::{
    Body, BodyId, Edge, EventId, FieldId, FunctionId, Id, On, PartId, Program, Setting, Slot, Source, Trigger,
};
use crate::world::Bits;

impl Growth<'_> {
    pub(super) fn follow_bodies(&mut self) {
        let (program, possible) = (self.program, self.possible);
        for id in possible.bodies.iter().map(BodyId::from_index) {
            let body = &program.bodies[id];
            body.ons.iter().for_each(|on| self.follow_handler(id, on));
            let blocks = [&body.exits, &body.ticks, &body.ui].into_iter().flatten().chain(&body.enter);
            let mut runs: Vec<_> = blocks.map(|&block| (block, None)).collect();
            runs.extend(body.whens.iter().map(|when| (when.run, Some(when.condition))));
            runs.extend(body.timers.iter().map(|timer| (timer.run, Some(timer.length))));
            for (block, condition) in runs {
                if self.cone.acting.contains(block.index()) {
                    self.matters(id, condition);
                }
            }
            if self.is_wide {
                body.always.iter().for_each(|always| self.matters(id, [always.condition]));
                if body.is_state() && !program.sources.is_standard(body.span) {
                    self.body(id);
                }
            }
            // A state's actions take their controls from those around it.
            if !body.actions.is_empty() && !self.cone.actions.is_empty() && body.parent.is_some() {
                self.body(id);
            }
            self.follow_values(id, body);
        }
        for class in possible.made.iter().filter(|&class| self.cone.classes.contains(class)).collect::<Vec<_>>() {
            program.classes[Id::from_index(class)].settings.iter().for_each(|&setting| self.follow_setting(setting));
        }
    }

    fn matters(&mut self, body: BodyId, asked: impl IntoIterator<Item = FunctionId>) {
        self.body(body);
        asked.into_iter().for_each(|function| self.asked.insert(function.index()));
    }

    fn follow_values(&mut self, id: BodyId, body: &Body) {
        for value in &body.values {
            let of_scene = |field: FieldId| self.program.fields[field].body == self.program.parts[PartId::SCENE].root;
            let is_elsewhere = value.target.is_some() || matches!(value.setting.slot, Slot::Field(it) if of_scene(it));
            if self.counts(value.setting.slot, || if is_elsewhere { PartId::OBJECT } else { body.part }) {
                self.matters(id, value.target.into_iter().chain([value.setting.value]));
            }
        }
        if self.possible.entered.contains(id.index()) {
            body.variables.iter().for_each(|&variable| self.follow_setting(variable));
        }
        for declared in &body.objects {
            if declared.classes().into_iter().any(|class| self.cone.classes.contains(class.index())) {
                self.matters(id, lists_of(declared));
            }
        }
    }

    fn follow_setting(&mut self, setting: Setting) {
        if self.counts(setting.slot, || PartId::OBJECT) {
            self.asked.insert(setting.value.index());
        }
    }

    fn follow_handler(&mut self, body: BodyId, on: &On) {
        if !self.cone.acting.contains(on.run.index()) {
            return;
        }
        let (program, part) = (self.program, self.program.bodies[body].part);
        // Any other handler of the part may take the event first.
        for (id, other) in program.bodies.iter().filter(|(_, other)| other.part == part) {
            for rival in other.ons.iter().filter(|rival| is_rival(rival.trigger, on.trigger)) {
                if id == body || on.trigger != Trigger::Event(EventId::FINISHED) {
                    self.matters(id, rival.guard.into_iter().chain(source_of(rival.trigger)));
                }
            }
        }
        match on.trigger {
            Trigger::Event(EventId::FINISHED) => {
                for (inner, state) in program.bodies.iter().filter(|&(inner, _)| program.encloses(body, inner)) {
                    self.body(inner);
                    state.enter.into_iter().for_each(|enter| self.cone.timed.insert(enter.index()));
                }
            }
            Trigger::Event(event) | Trigger::Listener(event, Source::Object(_)) => self.hear(event, part),
            Trigger::Listener(event, Source::Part(source)) => self.hear(event, source),
            Trigger::Action(_, action, edge) => {
                self.input(Input::Action(At::Own, action));
                self.cone.has_holding |= edge == Edge::Released;
            }
            Trigger::Control(control, edge) => {
                self.input(Input::Control(control));
                self.cone.has_holding |= edge == Edge::Released;
            }
        }
    }

    fn hear(&mut self, event: EventId, source: PartId) {
        self.events.insert(event.index());
        // Anything can be dropped.
        self.part(if event == EventId::DROP { PartId::OBJECT } else { source });
        if matches!(event, EventId::CONTACT | EventId::CONTACT_END) {
            self.has_physics = true;
            self.space(PartId::OBJECT);
        }
    }

    pub(super) fn await_event(&mut self, function: FunctionId, event: EventId, source: PartId) {
        self.hear(event, source);
        if reach(self.program, event) != Reach::Whole {
            self.cone.freehand.insert(function.index());
        }
    }

    /// Finds where the moves may fall short of what a player can do.
    pub(super) fn find_doubts(&mut self, goals: &[FunctionId]) {
        let program = self.program;
        if goals.iter().any(|goal| self.cone.freehand.contains(goal.index())) {
            self.cone.unsure.insert(program.parts[PartId::SCENE].root.index());
        }
        for id in self.possible.bodies.iter().map(BodyId::from_index) {
            for on in
                program.bodies[id].ons.iter().filter(|on| self.cone.acting.contains(on.run.index())).collect::<Vec<_>>()
            {
                let (Trigger::Event(event) | Trigger::Listener(event, _)) = on.trigger else { continue };
                let reads_point = |function: FunctionId| {
                    event == EventId::CLICK && self.flows[function].parameters.next(0).is_some_and(|first| first < 3)
                };
                // The library's menus answer to the headset and the window, but also to a key.
                let is_aside = program.sources.is_standard(program.functions[on.run].span)
                    && matches!(event, EventId::HEADSET_OFF | EventId::FOCUS_LOST);
                match reach(program, event) {
                    Reach::None if !is_aside => self.cone.unsure.insert(id.index()),
                    Reach::Sampled if on.guard.is_some_and(|guard| !self.flows[guard].parameters.is_empty()) => {
                        self.cone.unsure.insert(id.index());
                    }
                    _ if on.guard.is_some_and(reads_point) => self.cone.unsure.insert(id.index()),
                    reach if reach == Reach::Sampled || reads_point(on.run) => {
                        self.cone.freehand.insert(on.run.index());
                    }
                    _ => {}
                }
            }
            let is_unsure =
                |it: &FunctionId| self.cone.freehand.contains(it.index()) && !program.functions[*it].is_handler;
            if functions_of(program, id).iter().any(is_unsure) {
                self.cone.unsure.insert(id.index());
            }
        }
    }

    pub(super) fn find_drift(&mut self) {
        let (program, mut ticking) = (self.program, Bits::default());
        program.layout.ticks.iter().for_each(|&(_, block)| add_callees(program, block, &mut ticking));
        self.cone.drifting.insert(FieldId::TIME.index());
        for (id, function) in program.functions.iter() {
            for op in &function.ops {
                let is_animated = matches!(op, Op::Act(act) if matches!(**act, Act::Animate { .. }));
                if let Some((Slot::Field(field), _)) = written(program, op)
                    && (is_animated || ticking.contains(id.index()))
                {
                    self.cone.drifting.insert(field.index());
                }
            }
        }
    }
}

fn is_rival(a: Trigger, b: Trigger) -> bool {
    match (a, b) {
        (Trigger::Listener(a, _), Trigger::Listener(b, _)) => a == b,
        (Trigger::Action(_, a, _), Trigger::Action(_, b, _)) => a == b,
        _ => a == b,
    }
}

/// How well the moves cover the ways in which an event can come.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Whole,
    /// They bring it about, but a player may linger or move in other ways.
    Sampled,
    None,
}

fn reach(program: &Program, event: EventId) -> Reach {
    use EventId as E;
    let from_outside = EVENTS.len() + program.plugins.events.len();
    match event {
        // A hand can carry a body into another.
        E::CONTACT | E::CONTACT_END if program.reads_rig || program.has_rigs => Reach::None,
        E::FINISHED | E::RELOADED | E::CLICK | E::DROP | E::CONTACT | E::CONTACT_END => Reach::Whole,
        E::POINTER_DOWN | E::POINTER_UP | E::HOVER | E::DRAG_START | E::DRAG | E::DRAG_END => Reach::Sampled,
        E::GRAB | E::LET_GO | E::ACTIVATE => Reach::Sampled,
        _ if event.index() < from_outside || program.events[event].is_network => Reach::None,
        _ => Reach::Whole,
    }
}
