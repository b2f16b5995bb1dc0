//! Delivering events: who is offered one, and which handler takes it.

use super::Run;
use super::activity::{Stay, state_since};
use super::block::Block;
use super::machine::FINISHED;
use super::stack::Frame;
use super::waits::{Signal, Wait, WaitId};
use crate::input::Change;
use crate::program::{ActionId, BodyId, Edge, EventId, ObjectId, On, PartId, Program, Source, Trigger, Value, word};

/// What a part is offered.
#[derive(Clone, Copy)]
pub(super) enum Offer<'a> {
    /// Its own object's event.
    Event(EventId),
    /// That object's event, for listeners.
    Heard(EventId, ObjectId),
    Action(ObjectId, ActionId, Edge),
    /// The edges that a device's change gave its controls.
    Controls(&'a Change),
}

#[derive(Clone, Copy)]
pub(super) struct Delivery<'a> {
    pub offer: Offer<'a>,
    /// What began after this doesn't get it.
    pub moment: u64,
    /// Whether it comes from the player, and so doesn't reach what is paused.
    pub is_input: bool,
}

impl Run {
    /// Delivers events until there are none, and then lets go of the destroyed objects.
    #[inline(always)]
    pub(super) fn empty_queue(&mut self, program: &Program) {
        if !self.queue.is_empty() || !self.lives.is_quiet() {
            self.deliver_all(program);
        }
    }

    fn deliver_all(&mut self, program: &Program) {
        loop {
            // Starting values and timers' lengths can spawn too, outside any block.
            if !self.lives.unsettled.is_empty() {
                self.settle(program, 0);
            }
            let Some(queued) = self.queue.pop() else { break };
            self.depth = queued.depth;
            if queued.event == EventId::FINISHED {
                let stay = self.queue.take_stay(queued.target);
                self.deliver_finished(program, stay);
                continue;
            }
            self.queue.take_values(program, queued.event);
            if queued.target == ObjectId::NONE {
                self.broadcast(program, queued.event);
            } else {
                self.deliver(program, queued.event, queued.target, false);
            }
        }
        self.depth = 0;
        if !self.lives.is_quiet() {
            self.reap();
        }
    }

    /// Delivers one of the runtime's own events, and all that comes of it. The queue must be empty.
    pub(super) fn announce(&mut self, program: &Program, event: EventId, target: ObjectId, values: &[Value]) {
        if !self.world.exists(target) {
            return;
        }
        self.queue.set_values(values);
        self.deliver(program, event, target, program.events[event].bubbles);
        self.empty_queue(program);
    }

    #[inline(always)]
    fn deliver(&mut self, program: &Program, event: EventId, mut target: ObjectId, is_input: bool) {
        let delivery = Delivery { offer: Offer::Event(event), moment: self.moment, is_input };
        if self.journal.is_some() {
            self.note_event(program, event, target);
        }
        while !self.deliver_to(program, &delivery, event, target) && program.events[event].bubbles {
            match self.world.upward(target).nth(1) {
                Some(parent) if parent != ObjectId::SCENE => target = parent,
                _ => break,
            }
        }
    }

    /// Says whether a handler took the event, or a listener or a `wait for` heard it.
    #[inline(always)]
    fn deliver_to(&mut self, program: &Program, delivery: &Delivery, event: EventId, target: ObjectId) -> bool {
        let (mut is_taken, mut index) = (false, 0);
        while let Some(&(part, row)) = self.world.tenant(target).and_then(|tenant| tenant.parts.get(index)) {
            index += 1;
            if program.layout.parts[part].has_handlers {
                is_taken |= self.offer_to_part(program, delivery, target, part, row as usize);
            }
        }
        let layout = &program.layout.events[event];
        if layout.is_awaited || !layout.listeners.is_empty() {
            is_taken |= self.tell_others(program, delivery, event, target);
        }
        is_taken
    }

    #[inline(never)]
    fn tell_others(&mut self, program: &Program, delivery: &Delivery, event: EventId, target: ObjectId) -> bool {
        let Some(tenant) = self.world.tenant(target) else { return false };
        if delivery.is_input && self.stands_still(program, target, None) {
            return false;
        }
        let layout = &program.layout.events[event];
        let kinds = tenant.parts.iter().map(|&(part, _)| Signal::Any(event, part));
        let signals: Vec<_> = kinds.chain([Signal::Event(event, target)]).filter(|_| layout.is_awaited).collect();
        let heard = Delivery { offer: Offer::Heard(event, target), ..*delivery };
        self.offer_to_all(program, &heard, &layout.listeners) | self.wake_for(program, delivery, &signals)
    }

    fn broadcast(&mut self, program: &Program, event: EventId) {
        let layout = &program.layout.events[event];
        let delivery = Delivery { offer: Offer::Event(event), moment: self.moment, is_input: false };
        if self.journal.is_some() {
            self.note_event(program, event, ObjectId::NONE);
        }
        if layout.listeners.is_empty() && !layout.is_awaited {
            self.offer_to_all(program, &delivery, &layout.handlers);
            return;
        }
        let mut everyone: Vec<ObjectId> = self.world.all(PartId::OBJECT).collect();
        everyone.sort_by_key(|&object| self.world.object(object).serial);
        for object in everyone {
            self.deliver_to(program, &delivery, event, object);
        }
    }

    fn deliver_finished(&mut self, program: &Program, stay: Stay) {
        let Some(row) = self.row_during(program, stay) else { return };
        let body = &program.bodies[stay.body];
        if self.journal.is_some() {
            self.note_event(program, EventId::FINISHED, stay.object);
        }
        self.queue.take_values(program, EventId::FINISHED);
        let delivery = Delivery { offer: Offer::Event(EventId::FINISHED), moment: self.moment, is_input: false };
        self.offer_to_handlers(program, &delivery, stay, row);
        if let Some(progress) = program.layout.bodies[stay.body].machine.progress
            && self.lasts(program, stay, row)
        {
            self.world.columns[progress].values[row] = FINISHED;
            if let Some(parent) = body.parent {
                self.finish_if_done(program, Stay { body: parent, ..stay }, row);
            }
        }
    }

    /// Offers something to each object that has one of these parts, in order of creation.
    pub(super) fn offer_to_all(&mut self, program: &Program, delivery: &Delivery, parts: &[PartId]) -> bool {
        let mut audience = Vec::new();
        for &part in parts {
            for object in self.world.all(part) {
                let place = self.world.tenants[object.slot()].parts.iter().position(|(own, _)| *own == part);
                audience.push((self.world.object(object).serial, place, object, part));
            }
        }
        audience.sort_unstable();
        let mut is_taken = false;
        for (_, _, object, part) in audience {
            if let Some(row) = self.world.row(object, part) {
                is_taken |= self.offer_to_part(program, delivery, object, part, row);
            }
        }
        is_taken
    }

    #[inline(always)]
    fn offer_to_part(
        &mut self,
        program: &Program,
        delivery: &Delivery,
        object: ObjectId,
        part: PartId,
        row: usize,
    ) -> bool {
        let root = program.parts[part].root;
        state_since(&self.world, &program.layout.bodies[root].machine, row, delivery.moment).is_some()
            && self.offer(program, delivery, object, root, row)
    }

    /// Offers something to an active body's machines, and then, if nothing there took it, to the body itself.
    fn offer(&mut self, program: &Program, delivery: &Delivery, object: ObjectId, body: BodyId, row: usize) -> bool {
        let mut is_taken = false;
        for &machine in &program.bodies[body].machines {
            if let Some(state) = state_since(&self.world, &program.layout.machines[machine], row, delivery.moment) {
                is_taken |= if program.bodies[state].machines.is_empty() {
                    self.offer_to_handlers(
                        program,
                        delivery,
                        Stay { object, body: state, moment: delivery.moment },
                        row,
                    )
                } else {
                    self.offer(program, delivery, object, state, row)
                };
            }
        }
        is_taken || self.offer_to_handlers(program, delivery, Stay { object, body, moment: delivery.moment }, row)
    }

    #[inline(always)]
    pub(super) fn offer_to_handlers(&mut self, program: &Program, delivery: &Delivery, stay: Stay, row: usize) -> bool {
        for on in &program.bodies[stay.body].ons {
            let matches = match (on.trigger, delivery.offer) {
                (Trigger::Event(wanted), Offer::Event(event)) => {
                    wanted == event && !(delivery.is_input && self.stands_still(program, stay.object, Some(stay.body)))
                }
                (Trigger::Event(_), _) | (_, Offer::Event(_)) => false,
                _ => self.matches(program, delivery, on, stay),
            };
            if matches && self.try_handler(program, delivery, on, stay, row) {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn matches(&mut self, program: &Program, delivery: &Delivery, on: &On, stay: Stay) -> bool {
        let mut is = |function, object| {
            self.value(program, function, stay.object, &[]).is_some_and(|it| it.as_object() == object)
        };
        match (on.trigger, delivery.offer) {
            (Trigger::Listener(wanted, source), Offer::Heard(event, object)) if wanted == event => {
                let is_source = match source {
                    Source::Object(function) => is(function, object),
                    Source::Part(part) => self.world.row(object, part).is_some(),
                };
                is_source && !(delivery.is_input && self.stands_still(program, stay.object, Some(stay.body)))
            }
            (Trigger::Action(owner, wanted, wanted_edge), Offer::Action(object, action, edge)) if wanted == action => {
                is(owner, object)
                    && self.gets_edge(program, stay, Signal::Action(object, action, edge))
                    && edge == wanted_edge
            }
            (Trigger::Control(control, wanted), Offer::Controls(change)) => {
                let edge = self.controls.devices.edge(change, control, self.devices_of(stay.object));
                edge.is_some_and(|edge| self.gets_edge(program, stay, Signal::Control(control, edge)) && edge == wanted)
            }
            _ => false,
        }
    }

    /// Runs a handler if its guard holds.
    pub(super) fn try_handler(
        &mut self,
        program: &Program,
        delivery: &Delivery,
        on: &On,
        stay: Stay,
        row: usize,
    ) -> bool {
        let pass = |run: &mut Self, frame: Frame| {
            let (words, queue) = (&mut run.stack.words[frame.words as usize..], &run.queue);
            queue.current_words.iter().zip(words.iter_mut()).for_each(|(value, word)| *word = *value);
            if let Offer::Heard(_, it) = delivery.offer {
                words[queue.current_words.len()] = word::from_object(it);
            }
            if !queue.current_boxes.is_empty() {
                run.stack.boxes[frame.boxes as usize..][..queue.current_boxes.len()]
                    .clone_from_slice(&queue.current_boxes);
            }
        };
        if let Some(guard) = on.guard {
            let frame = self.call(program, guard, stay.object, row, pass);
            if frame.is_none_or(|frame| self.stack.words[frame.words as usize] == 0.0) {
                return false;
            }
        }
        if let Some(go) = self.run_block(program, on.run, Block::new(stay), row, pass) {
            self.go(program, go, row);
        }
        true
    }

    /// Lets the blocks that wait for any of these go on, in the order that they began to wait.
    pub(super) fn wake_for(&mut self, program: &Program, delivery: &Delivery, signals: &[Signal]) -> bool {
        let mut woken: Vec<WaitId> = Vec::new();
        for signal in signals {
            let Some(ids) = self.waits.signals.remove(signal) else { continue };
            let (now, later): (Vec<_>, Vec<_>) = ids
                .into_iter()
                .filter(|&id| self.is_waiting(program, id))
                .partition(|&id| id.moment <= delivery.moment && !(delivery.is_input && self.waits_still(program, id)));
            woken.extend(now);
            if !later.is_empty() {
                self.waits.signals.insert(*signal, later);
            }
        }
        woken.sort_unstable();
        for &id in &woken {
            if let Some(waiting) = self.waits.get_mut(id)
                && let (Wait::Signal(_, Some(values)), Some(frame), Offer::Event(event)) =
                    (waiting.wait, waiting.frames.last(), delivery.offer)
            {
                waiting.boxes[frame.boxes as usize + usize::from(values)] =
                    Value::list(self.queue.values(program, event));
            }
            self.wake(program, id);
        }
        !woken.is_empty()
    }
}
