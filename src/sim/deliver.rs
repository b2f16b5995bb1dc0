//! Delivering events: who is offered one, and which handler takes it.

use super::Run;
use super::activity::{Stay, state_since};
use super::block::Block;
use super::machine::FINISHED;
use super::stack::Frame;
use super::waits::{Signal, Wait, WaitId};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::input::Change;
use crate::program::{
    ActionId, Cue, Edge, EventId, FunctionId, ObjectId, On, PartId, Program, Source, Trigger, Value, word,
};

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
            if self.deliver_wave(program) {
                continue;
            }
            let Some(queued) = self.queue.pop(program) else { break };
            self.depth = queued.depth;
            if self.journal.is_some() {
                self.note_queued(program, queued);
            }
            if queued.event == EventId::FINISHED {
                self.deliver_finished(program, queued.stay());
            } else if queued.target == ObjectId::NONE {
                self.broadcast(program, queued.event);
            } else {
                self.deliver(program, queued.event, queued.target, false, ObjectId::SCENE);
            }
        }
        self.depth = 0;
        if !self.lives.is_quiet() {
            self.reap();
        }
    }

    /// Delivers one of the runtime's own events, and all that comes of it. The queue must be empty. Says who took it.
    pub(super) fn announce(
        &mut self,
        program: &Program,
        event: EventId,
        target: ObjectId,
        values: &[Value],
    ) -> Option<ObjectId> {
        self.announce_below(program, event, target, values, ObjectId::SCENE)
    }

    /// As [`Self::announce`], but it goes up to neither `top` nor anything beyond.
    pub(super) fn announce_below(
        &mut self,
        program: &Program,
        event: EventId,
        target: ObjectId,
        values: &[Value],
        top: ObjectId,
    ) -> Option<ObjectId> {
        if !self.world.exists(target) || target == top && top != ObjectId::SCENE {
            return None;
        }
        self.queue.set_values(values);
        if self.journal.is_some() {
            self.note_event(program, event, target);
        }
        let taker = self.deliver(program, event, target, program.events[event].bubbles, top);
        self.empty_queue(program);
        taker
    }

    #[inline(always)]
    fn deliver(
        &mut self,
        program: &Program,
        event: EventId,
        mut target: ObjectId,
        is_input: bool,
        top: ObjectId,
    ) -> Option<ObjectId> {
        let delivery = Delivery { offer: Offer::Event(event), moment: self.moment, is_input };
        while !self.deliver_to(program, &delivery, event, target) {
            if !program.events[event].bubbles {
                return None;
            }
            target = self.world.upward(target).nth(1).filter(|&parent| parent != ObjectId::SCENE && parent != top)?;
        }
        Some(target)
    }

    /// Says whether a handler took the event, or a listener or a `wait for` heard it.
    #[inline(always)]
    fn deliver_to(&mut self, program: &Program, delivery: &Delivery, event: EventId, target: ObjectId) -> bool {
        let mut is_taken = false;
        // An object keeps its parts and its rows at least until the queue is empty.
        for index in 0..self.world.tenant(target).map_or(0, |tenant| tenant.parts.len()) {
            let (part, row) = self.world.tenants[target.slot()].parts[index];
            is_taken |= self.offer(program, delivery, target, part, row as usize);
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

    #[inline(never)]
    pub(super) fn broadcast(&mut self, program: &Program, event: EventId) {
        let layout = &program.layout.events[event];
        let delivery = Delivery { offer: Offer::Event(event), moment: self.moment, is_input: false };
        if self.journal.is_some() {
            self.note_event(program, event, ObjectId::NONE);
        }
        let is_plain = layout.listeners.is_empty() && !layout.is_awaited;
        let rows = |&part: &PartId| self.world.rows[part].objects.len();
        let hearers = if is_plain { layout.handlers.iter().map(rows).sum() } else { self.world.population() };
        // It counts once for each that gets it, and has been counted once already.
        let more = hearers.saturating_sub(1);
        if more > 0 && !self.queue.has_room_for(more) {
            let message = Message::new("never-settles_broadcasts").arg("name", &program.events[event].name);
            return self.report(ObjectId::SCENE, Diagnostic::new(Severity::Fault, message, None));
        }
        self.queue.sent += more as u32;
        if is_plain {
            self.offer_to_all(program, &delivery, &layout.handlers);
            return;
        }
        let mut everyone: Vec<ObjectId> = self.world.all(PartId::OBJECT).collect();
        everyone.sort_by_key(|&object| self.world.object(object).serial);
        for object in everyone {
            self.deliver_to(program, &delivery, event, object);
        }
    }

    #[inline(never)]
    fn deliver_finished(&mut self, program: &Program, stay: Stay) {
        let Some(row) = self.row_during(program, stay) else { return };
        let body = &program.bodies[stay.body];
        if self.journal.is_some() {
            self.note_event(program, EventId::FINISHED, stay.object);
        }
        let delivery = Delivery { offer: Offer::Event(EventId::FINISHED), moment: self.moment, is_input: false };
        let mut handlers = body.ons.iter().filter(|on| on.trigger == Trigger::Event(EventId::FINISHED));
        handlers.any(|on| self.try_handler(program, &delivery, on, stay, row));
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
                is_taken |= self.offer(program, delivery, object, part, row);
            }
        }
        is_taken
    }

    /// Offers something to the active state of each of a part's machines, unless a machine inside it took it.
    #[inline(always)]
    fn offer(&mut self, program: &Program, delivery: &Delivery, object: ObjectId, part: PartId, row: usize) -> bool {
        let cue = match delivery.offer {
            Offer::Event(event) => Cue::Event(event),
            Offer::Heard(event, _) => Cue::Heard(event),
            Offer::Action(..) | Offer::Controls(_) => Cue::Edge,
        };
        let Some((_, machines)) = with_key(&program.layout.parts[part].handlers, cue).next() else { return false };
        let mut highest_taker = 0;
        for takers in machines {
            let state = state_since(&self.world, &takers.machine, row, delivery.moment);
            let Some(body) = state.filter(|_| highest_taker < takers.rank) else { continue };
            for (_, on) in with_key(&takers.handlers, body) {
                let stay = Stay { object, body, moment: delivery.moment };
                let matches =
                    (matches!(cue, Cue::Event(_)) && !delivery.is_input) || self.matches(program, delivery, on, stay);
                if matches && self.try_handler(program, delivery, on, stay, row) {
                    highest_taker = takers.rank;
                    break;
                }
            }
        }
        highest_taker > 0
    }

    #[inline(never)]
    fn matches(&mut self, program: &Program, delivery: &Delivery, on: &On, stay: Stay) -> bool {
        let mut is = |function, object| {
            self.value(program, function, stay.object, &[]).is_some_and(|it| it.as_object() == object)
        };
        match (on.trigger, delivery.offer) {
            (Trigger::Event(_), _) => !self.stands_still(program, stay.object, Some(stay.body)),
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

    #[inline(never)]
    fn passes(
        &mut self,
        program: &Program,
        delivery: &Delivery,
        guard: FunctionId,
        object: ObjectId,
        row: usize,
    ) -> bool {
        let frame = self.call(program, guard, object, row, |run, frame| run.pass_event(delivery, frame));
        frame.is_some_and(|frame| self.stack.words[frame.words as usize] != 0.0)
    }

    #[inline(always)]
    fn pass_event(&mut self, delivery: &Delivery, frame: Frame) {
        let words = &mut self.stack.words[frame.words as usize..];
        self.queue.current.copy_to(words, (&mut self.stack.boxes, frame.boxes as usize));
        if let Offer::Heard(event, it) = delivery.offer {
            words[usize::from(self.world.program.layout.events[event].words)] = word::from_object(it);
        }
    }

    /// Runs a handler if its guard holds.
    #[inline(always)]
    pub(super) fn try_handler(
        &mut self,
        program: &Program,
        delivery: &Delivery,
        on: &On,
        stay: Stay,
        row: usize,
    ) -> bool {
        if on.guard.is_some_and(|guard| !self.passes(program, delivery, guard, stay.object, row)) {
            return false;
        }
        if let Some(go) =
            self.run_block(program, on.run, Block::new(stay), row, |run, frame| run.pass_event(delivery, frame))
        {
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

/// The entries of a sorted list that have a key.
#[inline(always)]
fn with_key<K: Ord + Copy, V>(entries: &[(K, V)], key: K) -> impl Iterator<Item = &(K, V)> {
    let near = if entries.len() <= 8 { entries } else { narrowed(entries, key) };
    near.iter().filter(move |entry| entry.0 == key)
}

#[inline(never)]
fn narrowed<K: Ord + Copy, V>(entries: &[(K, V)], key: K) -> &[(K, V)] {
    &entries[entries.partition_point(|entry| entry.0 < key)..entries.partition_point(|entry| entry.0 <= key)]
}
