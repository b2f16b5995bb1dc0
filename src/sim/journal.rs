//! What a run keeps about itself, when asked to: a trace, its last transitions, and what it has reached.

use std::collections::VecDeque;

use super::Run;
use super::machine::Go;
use super::notes::{Noted, Notes};
use crate::diagnostic::Message;
use crate::program::{BodyId, EventId, FunctionId, Id, ObjectId, Program};
use crate::source::Span;
use crate::world::{Bits, Effect};

/// How many transitions a fault shows.
const RECENT: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// Whether each event and transition becomes an effect.
    pub is_traced: bool,
    /// Whether each transition becomes an effect, as data.
    is_observed: bool,
    /// The bodies that were entered.
    pub bodies: Bits,
    /// The handlers that ran.
    pub functions: Bits,
    /// Whether a `load` or a `restart` has taken effect.
    pub has_jumped: bool,
    recent: VecDeque<Transition>,
    pub(super) notes: Option<Notes>,
}

#[derive(Clone, Debug)]
struct Transition {
    seconds: f64,
    name: ecow::EcoString,
    from: Option<BodyId>,
    to: BodyId,
    span: Span,
}

impl Journal {
    pub fn traced() -> Self {
        Self { is_traced: true, ..Self::default() }
    }

    pub fn observed() -> Self {
        Self { is_observed: true, ..Self::default() }
    }

    /// That for a run which takes this one's place.
    pub(super) fn afresh(&self) -> Self {
        let (bodies, functions) = (self.bodies.clone(), self.functions.clone());
        let notes = self.notes.as_ref().map(Notes::afresh);
        Self {
            is_traced: self.is_traced,
            is_observed: self.is_observed,
            bodies,
            functions,
            has_jumped: self.has_jumped,
            recent: VecDeque::new(),
            notes,
        }
    }

    pub(super) fn entered(&mut self, body: BodyId) {
        self.bodies.insert(body.index());
    }

    pub(super) fn ran(&mut self, function: FunctionId) {
        self.functions.insert(function.index());
    }

    pub(super) fn last_transitions(&self, program: &Program) -> Vec<Message> {
        let heading = (!self.recent.is_empty() && !self.is_traced).then(|| Message::new("happened_transitions"));
        let lines = self.recent.iter().filter(|_| !self.is_traced).map(|transition| transition.describe(program));
        heading.into_iter().chain(lines).collect()
    }
}

impl Transition {
    fn describe(&self, program: &Program) -> Message {
        Message::new("trace_transition")
            .arg("time", clock_text(self.seconds))
            .arg("object", &self.name)
            .arg("from", self.from.map(|from| program.state_path(from)).unwrap_or_default())
            .arg("to", program.state_path(self.to))
            .arg("place", program.sources.describe(self.span))
    }
}

pub(super) fn clock_text(seconds: f64) -> String {
    format!("{seconds:.2}")
}

impl Run {
    #[cold]
    pub(super) fn note_transition(&mut self, program: &Program, go: Go, from: Option<BodyId>, to: BodyId) {
        self.keep_transition(go.stay.object, Noted::Transition { from, to, route: go.route });
        let (object, class) = (go.stay.object, self.world.object(go.stay.object).class);
        let name = program.classes[class].name.clone();
        let transition =
            Transition { seconds: self.time(), name, from, to, span: program.layout.routes[go.route].span };
        let Some(journal) = &mut self.journal else { return };
        if journal.is_traced {
            self.world.effects.push(Effect::Trace(transition.describe(program)));
        }
        if journal.is_observed {
            self.world.effects.push(Effect::Transition { object, class, from, to });
        }
        if journal.recent.len() == RECENT {
            journal.recent.pop_front();
        }
        journal.recent.push_back(transition);
    }

    /// The target is `none` for a broadcast.
    #[cold]
    pub(super) fn note_event(&mut self, program: &Program, event: EventId, target: ObjectId) {
        self.keep_event(program, event, target);
        if !self.journal.as_ref().is_some_and(|journal| journal.is_traced) {
            return;
        }
        let mut text = program.events[event].name.to_string();
        let values: Vec<_> = self.queue.values(program, event).iter().map(|value| self.world.shown(value)).collect();
        if !values.is_empty() {
            text = format!("{text}({})", values.join(", "));
        }
        let message = match target {
            ObjectId::NONE => Message::new("trace_broadcast"),
            _ => Message::new("trace_event").arg("object", self.world.name(target)),
        };
        self.world.effects.push(Effect::Trace(message.arg("time", clock_text(self.time())).arg("event", text)));
    }
}
