//! The one queue that all events go through.

use std::collections::VecDeque;

use super::activity::Stay;
use super::fault::{MAX_CHAIN, MAX_EVENTS};
use crate::diagnostic::Message;
use crate::program::{BodyId, EventId, Flat, ObjectId, Program, Value};

/// How many words an event carries in itself, which is all that most have.
pub(super) const CARRIED: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub event: EventId,
    /// How many events and transitions led to it, in this tick.
    pub depth: u32,
    /// `none` for a broadcast.
    pub target: ObjectId,
    pub words: [f64; CARRIED],
}

/// The rest of the events' values lie in queues of their own, so that sending allocates nothing.
#[derive(Clone, Default)]
pub(super) struct Queue {
    events: VecDeque<Queued>,
    words: VecDeque<f64>,
    boxes: VecDeque<Value>,
    /// How many were sent in this tick.
    pub sent: u32,
    pub current: Current,
}

/// The values of the event that is being delivered.
#[derive(Clone, Default)]
pub(super) struct Current {
    words: [f64; CARRIED],
    /// Whether the two lists count.
    has_more: bool,
    more_words: Vec<f64>,
    boxes: Vec<Value>,
}

/// Some boxes, and the first of them that is meant.
type Boxes<'a> = (&'a mut [Value], usize);

impl Queue {
    /// Takes the event's values from the start of `words`, which may go on past them, and from the boxes.
    #[inline(always)]
    pub fn send(
        &mut self,
        program: &Program,
        event: EventId,
        target: ObjectId,
        depth: u32,
        words: &[f64],
        boxes: Boxes,
    ) -> Result<(), Box<Message>> {
        if depth > MAX_CHAIN || !self.has_room_for(1) {
            return Err(refusal(program, event, depth));
        }
        // Reading a word that the event doesn't have, together with one just written, would stall the processor.
        let carried = [words[0], if program.layout.events[event].words > 1 { words[1] } else { 0.0 }];
        self.sent += 1;
        self.events.push_back(Queued { event, depth, target, words: carried });
        if has_more(program, event) {
            self.push_more(program, event, words, boxes);
        }
        Ok(())
    }

    #[inline(never)]
    fn push_more(&mut self, program: &Program, event: EventId, words: &[f64], (boxes, first): Boxes) {
        let layout = &program.layout.events[event];
        self.words.extend(words[..layout.words.into()].iter().skip(CARRIED));
        self.boxes.extend(boxes[first..][..layout.boxes.into()].iter_mut().map(std::mem::take));
    }

    #[inline(always)]
    pub fn has_room_for(&self, count: usize) -> bool {
        self.sent as usize + count <= MAX_EVENTS as usize
    }

    /// Queues an event that is within the limits, and whose values are all words.
    #[inline(always)]
    pub fn push(&mut self, event: EventId, target: ObjectId, depth: u32, mut words: impl Iterator<Item = f64>) {
        self.sent += 1;
        self.events.push_back(Queued {
            event,
            depth,
            target,
            words: std::array::from_fn(|_| words.next().unwrap_or(0.0)),
        });
        words.for_each(|word| self.words.push_back(word));
    }

    /// Queues `finished` for one stay in a body.
    #[inline]
    pub fn finish(&mut self, stay: Stay, depth: u32) {
        let words = [stay.body.0.into(), stay.moment].map(f64::from_bits);
        self.events.push_back(Queued { event: EventId::FINISHED, depth, target: stay.object, words });
    }

    /// Takes the next event, and makes its values the current ones.
    #[inline(always)]
    pub fn pop(&mut self, program: &Program) -> Option<Queued> {
        let queued = self.events.pop_front()?;
        (self.current.words, self.current.has_more) = (queued.words, has_more(program, queued.event));
        if self.current.has_more {
            self.pop_more(program, queued.event);
        }
        Some(queued)
    }

    #[inline(never)]
    fn pop_more(&mut self, program: &Program, event: EventId) {
        let (layout, current) = (&program.layout.events[event], &mut self.current);
        current.more_words.splice(.., self.words.drain(..usize::from(layout.words).saturating_sub(CARRIED)));
        current.boxes.splice(.., self.boxes.drain(..usize::from(layout.boxes)));
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    #[inline(always)]
    pub fn waiting(&self) -> &VecDeque<Queued> {
        &self.events
    }

    /// The texts, lists and records that the waiting events carry.
    pub fn boxes(&self) -> impl Iterator<Item = &Value> {
        self.boxes.iter()
    }

    /// Drops the first events, which carry all their values in themselves.
    pub fn discard(&mut self, count: usize) {
        self.events.drain(..count);
    }

    /// Makes these the values of the event that is being delivered.
    pub fn set_values(&mut self, values: &[Value]) {
        let current = &mut self.current;
        current.more_words.clear();
        current.boxes.clear();
        for value in values {
            let mut words = [0.0; Flat::WIDEST];
            match value.write_words(&mut words) {
                0 => current.boxes.push(value.clone()),
                width => current.more_words.extend_from_slice(&words[..width]),
            }
        }
        let carried = current.more_words.drain(..current.more_words.len().min(CARRIED));
        current.words.iter_mut().zip(carried).for_each(|(word, value)| *word = value);
        current.has_more = true;
    }

    /// The values of the event that is being delivered.
    pub fn values(&self, program: &Program, event: EventId) -> Vec<Value> {
        let words = [&self.current.words[..], &self.current.more_words].concat();
        unpack(program, event, &words, &self.current.boxes)
    }
}

/// An event's values, from the first of these words and boxes.
pub(super) fn unpack(program: &Program, event: EventId, mut words: &[f64], boxes: &[Value]) -> Vec<Value> {
    let mut boxes = boxes.iter();
    let values = program.events[event].parameters.iter().map(|parameter| match parameter.ty.flat() {
        Some(flat) => Value::from_words(flat, words.split_off(..flat.width()).unwrap_or_default()),
        None => boxes.next().cloned().unwrap_or_default(),
    });
    values.collect()
}

impl Queued {
    /// Whether it is an ordinary event that carries all its values in itself.
    pub fn is_whole(self, program: &Program) -> bool {
        self.event != EventId::FINISHED && !has_more(program, self.event)
    }

    /// That of a `finished`.
    pub fn stay(self) -> Stay {
        Stay { object: self.target, body: BodyId(self.words[0].to_bits() as u32), moment: self.words[1].to_bits() }
    }
}

impl Current {
    /// Fills the first registers of a new frame. It may write words that the event doesn't have.
    #[inline(always)]
    pub fn copy_to(&self, words: &mut [f64], (boxes, first): Boxes) {
        words[..CARRIED].copy_from_slice(&self.words);
        if self.has_more {
            words[CARRIED..][..self.more_words.len()].copy_from_slice(&self.more_words);
            boxes[first..][..self.boxes.len()].clone_from_slice(&self.boxes);
        }
    }
}

#[inline(always)]
fn has_more(program: &Program, event: EventId) -> bool {
    let layout = &program.layout.events[event];
    usize::from(layout.words) > CARRIED || layout.boxes > 0
}

#[cold]
fn refusal(program: &Program, event: EventId, depth: u32) -> Box<Message> {
    let message =
        if depth > MAX_CHAIN { Message::new("never-settles_events") } else { Message::new("never-settles_flood") };
    Box::new(message.arg("name", &program.events[event].name))
}
