//! Events that are sent and never heard, or declared and never sent.

use rustc_hash::FxHashSet;

use super::survey::{Hearer, Sending, Survey};
use crate::check::context::Checker;
use crate::diagnostic::Diagnostic;
use crate::program::{EventId, PartId, PartKind, Table};
use crate::source::Span;

/// The objects on which one event is heard.
#[derive(Default)]
struct Audience<'a> {
    first: Option<&'a Hearer>,
    parts: FxHashSet<PartId>,
    /// What those parts are built on.
    bases: FxHashSet<PartId>,
    has_behavior: bool,
}

pub fn unheard(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let program = &checker.program;
    let mut audiences: Table<EventId, Audience> = program.events.map(|_| Audience::default());
    for hearer in &survey.hearers {
        let (audience, part) = (&mut audiences[hearer.event], &program.parts[hearer.of]);
        audience.first.get_or_insert(hearer);
        if audience.parts.insert(hearer.of) {
            audience.bases.extend(&part.includes);
            audience.has_behavior |= part.kind == PartKind::Behavior;
        }
    }
    let warn = |sending: &Sending| {
        let (event, audience, span) = (&program.events[sending.event], &audiences[sending.event], sending.span);
        let warning = match (audience.first, sending.to) {
            (None, None) if event.is_network => return None,
            (None, _) => Diagnostic::warning("unheard-event", span),
            (Some(hearer), Some(to)) if !may_hear(checker, audience, to, event.bubbles) => {
                misdirected(checker, sending, audience).arg("to", &program.parts[to].name).related(hearer.span, "heard")
            }
            (Some(_), _) => return None,
        };
        Some(warning.arg("name", &event.name))
    };
    survey.sends.iter().filter(|sending| !survey.is_offered(sending.span)).filter_map(warn).collect()
}

/// Whether an object that is only known to have this part may be in the audience.
fn may_hear(checker: &Checker, audience: &Audience, to: PartId, bubbles: bool) -> bool {
    let part = &checker.program.parts[to];
    let has_objects = audience.parts.iter().take(2).any(|&part| part != PartId::SCENE);
    let is_in = [to, PartId::OBJECT].iter().chain(&part.includes).any(|part| audience.parts.contains(part));
    let may_be_more = match part.kind {
        PartKind::Base => true,
        PartKind::Scene => false,
        PartKind::Behavior => has_objects,
        PartKind::Kind if audience.has_behavior || audience.bases.contains(&to) => true,
        PartKind::Kind | PartKind::Object => bubbles && has_objects,
    };
    is_in || may_be_more
}

fn misdirected(checker: &Checker, sending: &Sending, audience: &Audience) -> Diagnostic {
    let span = sending.span;
    if !sending.is_to_self || checker.text(span).ends_with(" self") {
        return Diagnostic::warning("unheard-event_target", span);
    }
    if audience.parts.len() == 1 && audience.parts.contains(&PartId::SCENE) {
        return Diagnostic::warning("unheard-event_scene", span).fix(Span { start: span.end, ..span }, " to scene");
    }
    Diagnostic::warning("unheard-event_own", span)
}

pub fn never_sent(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let mut heard: Table<EventId, Option<Span>> = checker.events.map(|_| None);
    for hearer in survey.hearers.iter().filter(|hearer| !survey.is_offered(hearer.span)) {
        heard[hearer.event].get_or_insert(hearer.span);
    }
    let warn = |id: EventId| {
        let (event, declared) = (&checker.program.events[id], checker.events[id]?);
        let warning = match heard[id] {
            _ if event.is_network || checker.sent.contains(&id) => return None,
            heard if survey.is_offered(declared) => Diagnostic::warning("unsent-event", heard?),
            Some(heard) => Diagnostic::warning("unsent-event", declared).related(heard, "heard"),
            None => Diagnostic::warning("unsent-event", declared),
        };
        Some(warning.arg("name", &event.name))
    };
    checker.events.ids().filter_map(warn).collect()
}
