//! Events and transitions as data, each with the block that caused it, while someone asks for them.

use std::collections::VecDeque;

use ecow::EcoString;

use super::queue::Queued;
use super::{Journal, Run};
use crate::program::{BodyId, EventId, FunctionId, ObjectId, Program, RouteId, Trigger};

/// Of one tick. As many again are kept of the watched object, so that a crowd can't drown it out.
const MOST_NOTES: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// `none` for a broadcast.
    pub object: ObjectId,
    pub name: EcoString,
    pub what: Noted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Noted {
    Transition {
        from: Option<BodyId>,
        to: BodyId,
        route: RouteId,
    },
    Event {
        event: EventId,
        /// As text, since they may be large, or gone by the time that they are read.
        values: EcoString,
        /// Missing for one that came from outside the scene's text.
        sender: Option<Sender>,
        /// The first handler that it ran.
        taker: Option<FunctionId>,
    },
}

/// A handler, and the object that it ran for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sender {
    pub handler: FunctionId,
    pub object: ObjectId,
}

/// The queue doesn't carry senders, which would slow every run. What joined it while a block ran is that block's.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    notes: Vec<Note>,
    watched: ObjectId,
    /// How many have been kept of that object beyond the limit.
    extra: usize,
    running: Option<Sender>,
    /// The block of the batch whose lanes are being committed.
    pub batch: FunctionId,
    /// Those of the first events in the queue.
    senders: VecDeque<Option<Sender>>,
    /// That of the event which has just left the queue.
    sender: Option<Sender>,
    /// The note of the event that is being delivered, until a handler takes it.
    untaken: Option<usize>,
}

impl Notes {
    fn has_room(&mut self, object: ObjectId) -> bool {
        let is_full = self.notes.len() >= MOST_NOTES;
        self.extra += usize::from(is_full && object == self.watched);
        !is_full || (object == self.watched && self.extra <= MOST_NOTES)
    }

    fn account_for(&mut self, queued: usize) {
        self.senders.resize(queued, self.running);
    }

    /// Those for a run that takes this one's place.
    pub fn afresh(&self) -> Self {
        Self { watched: self.watched, ..Self::default() }
    }
}

impl Run {
    /// Takes notes from now on, and most faithfully of this object. With nothing, it runs at full speed again.
    pub fn take_notes_of(&mut self, watched: Option<ObjectId>) {
        if let Some(watched) = watched {
            self.journal.get_or_insert_default().notes.get_or_insert_default().watched = watched;
        } else {
            self.journal.take_if(|journal| !journal.is_traced);
            self.journal.iter_mut().for_each(|journal| journal.notes = None);
        }
    }

    /// Those since this was last called.
    pub fn notes(&mut self) -> Vec<Note> {
        let Some(notes) = notes_of(&mut self.journal) else { return Vec::new() };
        (notes.extra, notes.untaken) = (0, None);
        std::mem::take(&mut notes.notes)
    }

    /// A block begins, or goes on after a wait.
    #[cold]
    pub(super) fn note_block(&mut self, program: &Program, handler: FunctionId, object: ObjectId) {
        let Some(journal) = &mut self.journal else { return };
        journal.ran(handler);
        let Some(notes) = &mut journal.notes else { return };
        notes.account_for(self.queue.waiting().len());
        notes.running = Some(Sender { handler, object });
        let Some(Noted::Event { event, taker, .. }) = notes.untaken.map(|index| &mut notes.notes[index].what) else {
            return;
        };
        let is_for_it = |trigger| matches!(trigger, Trigger::Event(own) | Trigger::Listener(own, _) if own == *event);
        if program.bodies[program.functions[handler].body]
            .ons
            .iter()
            .any(|on| on.run == handler && is_for_it(on.trigger))
        {
            (*taker, notes.untaken) = (Some(handler), None);
        }
    }

    /// One object's share of a batch is committed.
    #[cold]
    pub(super) fn note_lane(&mut self, program: &Program, object: ObjectId) {
        if let Some(handler) = notes_of(&mut self.journal).map(|notes| notes.batch) {
            self.note_block(program, handler, object);
        }
    }

    /// An event has left the queue.
    #[cold]
    pub(super) fn note_queued(&mut self, program: &Program, queued: Queued) {
        let is_sent = queued.event != EventId::FINISHED;
        if let Some(notes) = notes_of(&mut self.journal) {
            notes.account_for(self.queue.waiting().len() + 1);
            notes.sender = notes.senders.pop_front().flatten().filter(|_| is_sent);
        }
        if is_sent && queued.target != ObjectId::NONE {
            self.note_event(program, queued.event, queued.target);
        }
    }

    pub(super) fn keep_event(&mut self, program: &Program, event: EventId, object: ObjectId) {
        let Some(notes) = notes_of(&mut self.journal) else { return };
        let sender = notes.sender.take();
        notes.untaken = notes.has_room(object).then_some(notes.notes.len());
        if notes.untaken.is_some() {
            let values: Vec<_> = self.queue.values(program, event).iter().map(|it| self.world.brief(it)).collect();
            let what = Noted::Event { event, values: values.join(", ").into(), sender, taker: None };
            notes.notes.push(Note { object, name: self.world.name(object).into(), what });
        }
    }

    pub(super) fn keep_transition(&mut self, object: ObjectId, what: Noted) {
        if let Some(notes) = notes_of(&mut self.journal)
            && notes.has_room(object)
        {
            notes.notes.push(Note { object, name: self.world.name(object).into(), what });
        }
    }
}

pub(super) fn notes_of(journal: &mut Option<Box<Journal>>) -> Option<&mut Notes> {
    journal.as_mut()?.notes.as_mut()
}
