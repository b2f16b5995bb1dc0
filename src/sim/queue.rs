//! The one queue that all events go through.

use std::collections::VecDeque;

use super::activity::Stay;
use super::fault::{MAX_CHAIN, MAX_EVENTS};
use crate::diagnostic::Message;
use crate::program::{BodyId, EventId, ObjectId, Program, Value};

#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub event: EventId,
    /// How many events and transitions led to it, in this tick.
    pub depth: u32,
    /// `none` for a broadcast.
    pub target: ObjectId,
}

/// The events' values lie in queues of their own, so that sending allocates nothing.
#[derive(Clone, Default)]
pub(super) struct Queue {
    events: VecDeque<Queued>,
    words: VecDeque<f64>,
    boxes: VecDeque<Value>,
    /// How many were sent in this tick.
    pub sent: u32,
    /// The values of the event that is being delivered.
    pub current_words: Vec<f64>,
    pub current_boxes: Vec<Value>,
}

impl Queue {
    /// Takes the event's values from the start of `words` and `boxes`.
    #[inline(always)]
    pub fn send(
        &mut self,
        program: &Program,
        event: EventId,
        target: ObjectId,
        depth: u32,
        words: &[f64],
        boxes: &mut [Value],
    ) -> Result<(), Box<Message>> {
        if depth > MAX_CHAIN || !self.has_room_for(1) {
            return Err(refusal(program, event, depth));
        }
        let layout = &program.layout.events[event];
        self.push(event, target, depth, words[..layout.words.into()].iter().copied());
        if layout.boxes > 0 {
            self.boxes.extend(boxes[..layout.boxes.into()].iter_mut().map(std::mem::take));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn has_room_for(&self, count: usize) -> bool {
        self.sent as usize + count <= MAX_EVENTS as usize
    }

    /// Queues an event that is within the limits, and whose values are all words.
    #[inline(always)]
    pub fn push(&mut self, event: EventId, target: ObjectId, depth: u32, words: impl Iterator<Item = f64>) {
        self.sent += 1;
        self.events.push_back(Queued { event, depth, target });
        words.for_each(|word| self.words.push_back(word));
    }

    /// Queues `finished` for one stay in a body.
    #[inline]
    pub fn finish(&mut self, stay: Stay, depth: u32) {
        self.events.push_back(Queued { event: EventId::FINISHED, depth, target: stay.object });
        self.words.push_back(f64::from_bits(stay.body.0.into()));
        self.words.push_back(f64::from_bits(stay.moment));
    }

    /// Takes the next event. Its values must be taken next, by `take_values` or `take_stay`.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Queued> {
        self.events.pop_front()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    #[inline(always)]
    pub fn take_values(&mut self, program: &Program, event: EventId) {
        let layout = &program.layout.events[event];
        self.current_words.clear();
        (0..layout.words).for_each(|_| self.current_words.push(self.words.pop_front().unwrap_or_default()));
        if layout.boxes > 0 || !self.current_boxes.is_empty() {
            self.current_boxes.clear();
            self.current_boxes.extend(self.boxes.drain(..usize::from(layout.boxes)));
        }
    }

    #[inline(always)]
    pub fn take_stay(&mut self, object: ObjectId) -> Stay {
        let mut next = || self.words.pop_front().unwrap_or_default().to_bits();
        Stay { object, body: BodyId(next() as u32), moment: next() }
    }

    /// Makes these the values of the event that is being delivered.
    pub fn set_values(&mut self, values: &[Value]) {
        self.current_words.clear();
        self.current_boxes.clear();
        for value in values {
            let mut words = [0.0; crate::program::Flat::WIDEST];
            match value.write_words(&mut words) {
                0 => self.current_boxes.push(value.clone()),
                width => self.current_words.extend_from_slice(&words[..width]),
            }
        }
    }

    /// The values of the event that is being delivered.
    pub fn values(&self, program: &Program, event: EventId) -> Vec<Value> {
        let (mut words, mut boxes) = (&self.current_words[..], self.current_boxes.iter());
        let values = program.events[event].parameters.iter().map(|parameter| match parameter.ty.flat() {
            Some(flat) => Value::from_words(flat, words.split_off(..flat.width()).unwrap_or_default()),
            None => boxes.next().cloned().unwrap_or_default(),
        });
        values.collect()
    }
}

#[cold]
fn refusal(program: &Program, event: EventId, depth: u32) -> Box<Message> {
    let message =
        if depth > MAX_CHAIN { Message::new("never-settles_events") } else { Message::new("never-settles_flood") };
    Box::new(message.arg("name", &program.events[event].name))
}
