//! Faults: the limits, what to say, and saying it once for each place.

use rustc_hash::FxHashSet;

use super::Run;
use super::journal::clock_text;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::code::Function;
use crate::program::{Binary, FunctionId, ObjectId, Unary, Value};
use crate::source::Span;
use crate::world::{Effect, number_text};

/// The steps of one block between waits.
pub(super) const MAX_STEPS: i64 = 100_000_000;
const _: () = assert!(Value::MAX_SCANNED / 16 > MAX_STEPS as usize);
pub(super) const MAX_CALLS: usize = 256;
/// A chain of events and transitions in one tick, and the rounds of `when`s.
pub(super) const MAX_CHAIN: u32 = 1000;
pub(super) const MAX_EVENTS: u32 = 10_000_000;
pub(super) const MAX_WAITING: usize = 4_000_000;

#[derive(Clone, Default)]
pub(super) struct Faults {
    pub reported: FxHashSet<Span>,
    /// The blocks that ran away, and so stay off.
    pub runaways: FxHashSet<FunctionId>,
    /// The UI blocks that ran away while being drawn.
    pub undrawn: FxHashSet<FunctionId>,
}

impl Faults {
    /// Takes on those of a run of the same program.
    pub fn include(&mut self, earlier: Self) {
        self.reported.extend(earlier.reported);
        self.runaways.extend(earlier.runaways);
        self.undrawn.extend(earlier.undrawn);
    }
}

impl Run {
    #[cold]
    pub(super) fn fault(&mut self, span: Span, object: ObjectId, message: Message) {
        self.report(object, Diagnostic::new(Severity::Fault, message, Some(span)));
    }

    pub(super) fn report(&mut self, object: ObjectId, mut fault: Diagnostic) {
        let sources = &self.world.program.sources;
        if let Some(inner) = fault.span.filter(|&span| sources.is_standard(span)) {
            fault.span = self.users_place(object).or(fault.span);
            fault = fault.note(Message::new("happened_standard").arg("place", sources.describe(inner)));
        }
        if self.faults.reported.insert(fault.span.unwrap_or_default()) {
            let when = match object {
                ObjectId::SCENE => Message::new("happened_scene"),
                _ => Message::new("happened_object").arg("object", self.world.name(object)),
            };
            let mut fault = fault.note(when.arg("time", clock_text(self.time())));
            fault.notes.extend(self.journal.iter().flat_map(|journal| journal.last_transitions(&self.world.program)));
            self.world.effects.push(Effect::Fault(Box::new(fault)));
        }
    }

    /// What led into `std`: the user's call, or else the declaration of the object or of one around it.
    fn users_place(&self, object: ObjectId) -> Option<Span> {
        let program = &self.world.program;
        let frames = self.stack.frames.iter().rev();
        let calls =
            frames.filter_map(|it| program.functions[it.function].spans.get(it.address.checked_sub(1)? as usize));
        let objects = self.world.upward(object).map(|outer| &program.classes[self.world.object(outer).class].span);
        calls.chain(objects).copied().find(|&span| span != Span::default() && !program.sources.is_standard(span))
    }

    #[inline(always)]
    pub(super) fn is_off(&self, function: FunctionId) -> bool {
        !self.faults.runaways.is_empty() && self.faults.runaways.contains(&function)
    }
}

#[cold]
pub(super) fn none() -> Box<Message> {
    Box::new(Message::new("none_read"))
}

#[cold]
pub(super) fn runaway() -> Box<Message> {
    Box::new(Message::new("runaway"))
}

#[cold]
pub(super) fn recursion(callee: &Function) -> Box<Message> {
    Box::new(Message::new("recursion").arg("name", &callee.name).arg("limit", MAX_CALLS))
}

#[cold]
pub(super) fn binary(operation: Binary, a: f64, b: f64) -> Box<Message> {
    Box::new(match operation {
        Binary::Divide | Binary::Remainder if b == 0.0 => Message::new("not-a-number_division"),
        Binary::Power if a <= 0.0 => {
            Message::new("not-a-number_power").arg("base", number_text(a)).arg("power", number_text(b))
        }
        _ => Message::new("not-a-number_huge"),
    })
}

#[cold]
pub(super) fn unary(operation: Unary, a: f64) -> Box<Message> {
    let message = match operation {
        Unary::Sqrt => Message::new("not-a-number_root"),
        Unary::Tan => Message::new("not-a-number_tangent"),
        _ => Message::new("not-a-number_arc"),
    };
    Box::new(message.arg("value", number_text(a)))
}
