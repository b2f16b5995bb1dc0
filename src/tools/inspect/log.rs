//! What has happened lately: events, transitions, prints and faults, each with its cause and its place in the text.

use std::collections::VecDeque;
use std::sync::Arc;

use ecow::EcoString;

use super::tree::is_inner;
use crate::diagnostic::{Diagnostic, Message};
use crate::program::code::{Act, Op};
use crate::program::{EventId, FunctionId, ObjectId, PartId, Program, RouteId};
use crate::sim::{Note, Noted, Run, Sender};
use crate::source::Span;
use crate::tools::diagram;

const MOST_ENTRIES: usize = 2000;
const MOST_OWN: usize = 500;

/// Oldest first.
#[derive(Default)]
pub struct Log {
    pub all: VecDeque<Entry>,
    /// Those of the watched object, which outlast a crowd's.
    pub own: VecDeque<Entry>,
    watched: ObjectId,
    /// The moments that it has heard of, with none missing in between.
    heard: std::ops::Range<u64>,
}

#[derive(Clone)]
pub struct Entry {
    /// The first that shows it.
    pub moment: u64,
    /// The scene's `time`.
    pub seconds: f64,
    /// That which its ids belong to.
    pub program: Arc<Program>,
    what: What,
}

#[derive(Clone)]
pub(super) enum What {
    /// With the name of an event's sender.
    Note(Note, EcoString),
    Print(EcoString),
    Fault(Arc<Diagnostic>),
    Reload,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Transition,
    Event,
    /// An event that ran no handler.
    Unheard,
    Print,
    Fault,
    /// A reload or a restart.
    Upheaval,
}

/// An entry in words.
#[derive(Debug, Default, PartialEq)]
pub struct Line {
    pub object: String,
    pub text: String,
    pub cause: String,
    pub span: Option<Span>,
}

impl Log {
    pub(super) fn add(&mut self, moment: u64, mut others: Vec<What>, run: &mut Run) {
        if moment != self.heard.end {
            self.clear();
            self.heard.start = moment;
        }
        self.heard.end = moment + 1;
        let (notes, program) = (run.notes(), &run.world.program);
        let notes = notes.into_iter().filter(|note| !is_noise(program, note)).map(|note| {
            let sender = if let Noted::Event { sender: Some(sender), .. } = note.what { Some(sender) } else { None };
            // It may have gone in the same tick.
            let name = sender.map(|Sender { object, handler }| match run.world.exists(object) {
                true => run.world.name(object).into(),
                false => program.parts[program.functions[handler].part].name.clone(),
            });
            What::Note(note, name.unwrap_or_default())
        });
        let later = others.split_off(others.partition_point(|what| what.sort() == Sort::Upheaval));
        for what in others.into_iter().chain(notes).chain(later) {
            let entry = Entry { moment, seconds: run.time(), program: program.clone(), what };
            if entry.concerns(self.watched) {
                self.own.push_back(entry.clone());
            }
            self.all.push_back(entry);
        }
        self.own.drain(..self.own.len().saturating_sub(MOST_OWN));
        if let Some(lost) = self.all.drain(..self.all.len().saturating_sub(MOST_ENTRIES)).next_back() {
            self.heard.start = lost.moment;
        }
    }

    pub(super) fn covers(&self, moment: u64) -> bool {
        self.heard.contains(&moment)
    }

    /// Whether a moment is the next to hear of.
    pub(super) fn wants(&self, moment: u64) -> bool {
        self.heard.is_empty() || moment == self.heard.end
    }

    pub(super) fn watch(&mut self, object: ObjectId) {
        if std::mem::replace(&mut self.watched, object) != object {
            self.own = self.all.iter().filter(|entry| entry.concerns(object)).cloned().collect();
        }
    }

    pub(super) fn forget_after(&mut self, moment: u64) {
        self.all.retain(|entry| entry.moment <= moment);
        self.own.retain(|entry| entry.moment <= moment);
        self.heard = self.heard.start.min(moment + 1)..self.heard.end.min(moment + 1);
    }

    pub(super) fn clear(&mut self) {
        *self = Self { watched: self.watched, ..Self::default() };
    }

    /// The last transition of each machine of one of the watched object's parts, the latest first.
    pub fn latest_transitions(&self, moment: u64, program: &Arc<Program>, part: PartId) -> Vec<&Entry> {
        let (mut machines, mut latest) = (Vec::new(), Vec::new());
        for (entry, route) in self.transitions(moment).filter(|(entry, _)| Arc::ptr_eq(&entry.program, program)) {
            let route = &program.layout.routes[route];
            let machine = route.back.unwrap_or_else(|| program.bodies[route.path[0]].machine);
            if program.bodies[route.from].part == part && !machines.contains(&machine) {
                machines.push(machine);
                latest.push(entry);
            }
        }
        latest
    }

    /// The watched object's transitions up to a moment, the latest first, back to the last reload or restart.
    pub fn transitions(&self, moment: u64) -> impl Iterator<Item = (&Entry, RouteId)> {
        let past = self.own.iter().rev().skip_while(move |entry| entry.moment > moment);
        past.take_while(|entry| entry.sort() != Sort::Upheaval).filter_map(|entry| match entry.what {
            What::Note(Note { what: Noted::Transition { route, .. }, .. }, _) => Some((entry, route)),
            _ => None,
        })
    }
}

/// Pointers and states give off these all the time. That nothing took a click or a contact is worth knowing.
fn is_noise(program: &Program, note: &Note) -> bool {
    let event = match note.what {
        Noted::Transition { to, .. } => return is_inner(program, to),
        Noted::Event { sender: Some(Sender { handler, .. }), event, .. } => {
            return program.events[event].name.starts_with('_')
                && program.sources.is_standard(program.functions[handler].span);
        }
        Noted::Event { event, taker: None, .. } => event,
        Noted::Event { .. } => return false,
    };
    let is_constant = program.events[event].bubbles || event == EventId::FINISHED || event == EventId::CONTACT_END;
    is_constant && ![EventId::CLICK, EventId::GRAB].contains(&event) && !program.layout.events[event].is_awaited
}

impl What {
    pub(super) fn sort(&self) -> Sort {
        match self {
            Self::Note(Note { what: Noted::Transition { .. }, .. }, _) => Sort::Transition,
            Self::Note(..) => Sort::Event,
            Self::Print(_) => Sort::Print,
            Self::Fault(_) => Sort::Fault,
            Self::Reload | Self::Restart => Sort::Upheaval,
        }
    }
}

impl Entry {
    pub fn sort(&self) -> Sort {
        match self.what {
            What::Note(Note { what: Noted::Event { event, taker: None, .. }, .. }, _)
                if !self.program.layout.events[event].is_awaited =>
            {
                Sort::Unheard
            }
            _ => self.what.sort(),
        }
    }

    /// `none`, unless it happened to one object.
    pub fn object(&self) -> ObjectId {
        if let What::Note(note, _) = &self.what { note.object } else { ObjectId::NONE }
    }

    fn concerns(&self, object: ObjectId) -> bool {
        match &self.what {
            What::Note(Note { what: Noted::Event { sender: Some(sender), .. }, .. }, _) if sender.object == object => {
                true
            }
            What::Note(note, _) => note.object == object || note.object == ObjectId::NONE,
            what => what.sort() == Sort::Upheaval,
        }
    }

    pub fn line(&self) -> Line {
        let (program, words) = (&*self.program, |id| Message::new(id).text());
        let (note, sender_name) = match &self.what {
            What::Note(note, name) => (note, name),
            What::Print(text) => {
                return Line { text: text.as_str().replace('\n', " "), cause: "print".into(), ..Line::default() };
            }
            What::Fault(fault) => return Line { text: fault.title(), span: fault.span, ..Line::default() },
            What::Reload => return Line { text: words("inspector_reloaded"), ..Line::default() },
            What::Restart => return Line { text: words("inspector_restarted"), ..Line::default() },
        };
        let object = if note.object == ObjectId::NONE { words("inspector_everyone") } else { note.name.to_string() };
        match note.what {
            Noted::Transition { from, to, route } => {
                let from = from.map(|from| program.state_path(from)).unwrap_or_default();
                let (text, route) = (format!("{from} → {}", program.state_path(to)), &program.layout.routes[route]);
                let written = program.chart.moves.iter().find(|it| it.span == route.span);
                let cause = written.map(|it| diagram::cause(program, it)).unwrap_or_default();
                Line { object, text, cause, span: Some(route.span) }
            }
            Noted::Event { event, ref values, sender, taker } => {
                let name = &program.events[event].name;
                let text = if values.is_empty() { name.to_string() } else { format!("{name}({values})") };
                let Some(Sender { handler, .. }) = sender else {
                    let span = taker.map(|taker| program.functions[taker].span);
                    return Line { object, text, cause: words(origin(program, event)), span };
                };
                let span = sending(program, handler, event);
                let heading = diagram::excerpt(program.sources.text(program.functions[handler].span));
                let cause = Message::new("inspector_sent_by").arg("object", sender_name).arg("handler", heading);
                Line { object, text, cause: cause.text(), span: Some(span) }
            }
        }
    }
}

/// Where an event comes from that no block has sent.
fn origin(program: &Program, event: EventId) -> &'static str {
    match event {
        EventId::FINISHED => "inspector_from_state",
        EventId::CONTACT | EventId::CONTACT_END => "inspector_from_physics",
        EventId::RELOADED => "inspector_from_save",
        _ if program.events[event].is_network || program.events[event].name.starts_with("peer_") => {
            "inspector_from_peer"
        }
        _ => "inspector_from_player",
    }
}

/// A handler's `send` of an event, or its heading if it has several, or sends through an action.
fn sending(program: &Program, handler: FunctionId, event: EventId) -> Span {
    let function = &program.functions[handler];
    let sends = |op: &Op| match op {
        Op::Send { event: own, .. } => *own == event,
        Op::Act(act) => matches!(**act, Act::Broadcast { event: own, .. } if own == event),
        _ => false,
    };
    let mut places = function.ops.iter().zip(&function.spans).filter(|(op, _)| sends(op)).map(|(_, span)| *span);
    places.next().filter(|first| places.all(|other| other == *first)).unwrap_or(function.span)
}
