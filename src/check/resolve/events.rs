//! Events and button edges, as `on`, `wait for`, `send` and `broadcast` name them.

use super::frame::Nature;
use super::names::Meaning;
use super::notes::word;
use super::search::{Found, value_in};
use super::settings::guarded;
use crate::check::context::{Callee, Checker, Item};
use crate::check::index::{Symbol, Vocabulary};
use crate::check::standard;
use crate::check::suggest::offer;
use crate::check::typed::{Expr, ExprKind, LocalId, Operator, Signal, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::input::Control;
use crate::program::{Edge, EventId, Source, Type};
use crate::source::Span;
use crate::syntax::MAX_DEPTH;
use crate::syntax::tree::{self, Argument, EventPattern, Name};

impl Checker<'_> {
    pub fn find_event(&self, name: &str) -> Option<EventId> {
        self.declared_event(name).map(|found| found.item).or_else(|| self.program.plugins.built_in_event(name))
    }

    fn declared_event(&self, name: &str) -> Option<Found<EventId>> {
        self.search(|scope| scope.events.get(name).copied())
    }

    /// What follows `on` or `wait for`.
    pub fn heard(&mut self, pattern: &EventPattern) -> Option<Signal> {
        let signal = self.heard_path(&pattern.path)?;
        if let Signal::Event(EventId::FINISHED, source) = &signal
            && !matches!(source, Source::Object(own) if is_own(own))
        {
            self.report(Diagnostic::error("misused-finished", pattern.path.span));
            return None;
        }
        Some(signal)
    }

    fn heard_path(&mut self, path: &tree::Path) -> Option<Signal> {
        let (name, way) = path.names.split_last()?;
        let own = Source::Object(Expr { kind: ExprKind::This, ..self.this(path.span) });
        self.offer_heard(None, &path.names[0]);
        let Some(last) = way.last() else { return Some(Signal::Event(self.event(name)?, own)) };
        let before = way[0].span.to(last.span);
        let meaning = self.path(way);
        self.offer_heard(Some(&meaning), name);
        let source = match meaning {
            Meaning::Value(input) if input.ty == Type::Input => return self.edge(input, name),
            Meaning::Module(_) | Meaning::BuiltIns => return Some(Signal::Event(self.event_at(path)?, own)),
            Meaning::Device(device) => {
                if let Meaning::Value(Expr { ty: Type::Input, .. }) | Meaning::Device(_) =
                    self.control(device, before, name)
                {
                    self.report(self.without_edge(path.span));
                }
                return None;
            }
            Meaning::Part(part) => Source::Part(part),
            Meaning::Value(Expr { kind: ExprKind::This, .. }) => own,
            Meaning::Value(_) if way.len() == 1 && last.text == "self" => own,
            meaning => {
                let object = self.settle(meaning, before);
                if !matches!(object.ty, Type::Object(_)) {
                    if !object.is_error() {
                        let error =
                            Diagnostic::error("wrong-type_listener", before).arg("found", self.describe(&object.ty));
                        self.report(error);
                    }
                    return None;
                }
                Source::Object(guarded(object))
            }
        };
        Some(Signal::Event(self.event(name)?, source))
    }

    fn edge(&mut self, input: Expr, name: &Name) -> Option<Signal> {
        self.note(name, || word(Vocabulary::Reading, ["pressed", "released"], &name.text));
        let error = match name.text.as_str() {
            _ if !self.can_be_button(&input) => self.not_a_button(&input),
            "pressed" => return Some(Signal::Edge(input, Edge::Pressed)),
            "released" => return Some(Signal::Edge(input, Edge::Released)),
            text => {
                let near = self.nearest(text, || ["pressed", "released"]);
                offer(Diagnostic::error("unknown-event_edge", name.span), name, near).arg("of", self.text(input.span))
            }
        };
        self.report(error);
        None
    }

    fn without_edge(&self, span: Span) -> Diagnostic {
        let text = self.text(span);
        Diagnostic::error("unknown-event_button", span).arg("name", text).fix(span, format!("{text}.pressed"))
    }

    fn event(&mut self, name: &Name) -> Option<EventId> {
        let text = name.text.as_str();
        self.note(name, || self.find_event(text).map(Symbol::Event));
        if let Some(found) = self.declared_event(text) {
            return self.sole(found, name).map(|found| found.item);
        }
        if let Some(event) = self.program.plugins.built_in_event(text) {
            return Some(event);
        }
        if self.is_excused_in_file(name) {
            return None;
        }
        let near = self.nearest(text, || {
            let declared = self.scopes_in_reach().flat_map(|scope| scope.events.keys().copied());
            declared.chain(self.program.plugins.built_in_events().map(|(_, name)| name))
        });
        let error = match self.search(|scope| value_in(scope, text)).map(|found| found.item) {
            Some(Item::Action(_)) => self.without_edge(name.span),
            Some(Item::Field(_)) if near.is_none() => {
                Diagnostic::error("unknown-event_value", name.span).arg("name", text)
            }
            _ if matches!(text, "enter" | "start" | "exit" | "tick" | "update") => {
                Diagnostic::error("unknown-event_moment", name.span).arg("name", text)
            }
            _ if matches!(text, "pressed" | "released") => {
                Diagnostic::error("unknown-event_which", name.span).arg("name", text)
            }
            _ if near.is_none()
                && let Some(error) = standard::unused("unknown-event_unused", &["event"], name) =>
            {
                error
            }
            _ if near.is_none() && Control::find("key", text).is_some() => {
                Diagnostic::error("unknown-event_key", name.span).arg("name", text)
            }
            _ => offer(Diagnostic::error("unknown-event", name.span), name, near),
        };
        self.report(error);
        None
    }

    /// An event's name, perhaps after that of a file or after `builtin`.
    fn event_at(&mut self, path: &tree::Path) -> Option<EventId> {
        let (name, way) = path.names.split_last()?;
        let found = match way {
            [] => return self.event(name),
            [first] if first.text == "builtin" => self.program.plugins.built_in_event(&name.text),
            [first] if let Some(module) = self.module(&first.text) => module?.events.get(name.text.as_str()).copied(),
            [first, .., last] | [first @ last] => {
                if !self.is_excused_in_file(first) {
                    let error = Diagnostic::error("unknown-event_dotted", path.span).arg("name", &name.text);
                    self.report(error.arg("of", self.text(first.span.to(last.span))));
                }
                return None;
            }
        };
        self.note_path(path, || found.map(Symbol::Event));
        if found.is_none() && !self.lost.contains(&name.text) {
            self.report(offer(Diagnostic::error("unknown-event", name.span), name, None));
        }
        found
    }

    /// Declares the names for an event's values, and gives the test of their types. With `all`, the values that have
    /// no name get a local too.
    pub fn capture(
        &mut self,
        signal: Option<&Signal>,
        pattern: &EventPattern,
        all: bool,
    ) -> (Vec<LocalId>, Option<Expr>) {
        let types: Vec<Type> = match signal {
            Some(Signal::Event(event, _)) => {
                self.program.events[*event].parameters.iter().map(|member| member.ty.clone()).collect()
            }
            _ => Vec::new(),
        };
        if let (Some(_), Some(extra)) = (signal, pattern.captures.get(types.len())) {
            let error = Diagnostic::error("wrong-arguments_captures", extra.name.span).arg("count", types.len());
            self.report(error.arg("name", self.text(pattern.path.span)));
        }
        let (mut locals, mut filter) = (Vec::new(), None);
        for (index, capture) in pattern.captures.iter().enumerate() {
            let carried = types.get(index).cloned().unwrap_or(Type::Error);
            let wanted = match &capture.ty {
                Some(written) => self.written_type(written),
                None => self.untyped_capture(&capture.name, &carried),
            };
            let local = self.add_local(&capture.name, wanted.clone(), Nature::Given);
            locals.push(local);
            let span = capture.ty.as_ref().map_or(capture.name.span, |written| written.span);
            match (&carried, &wanted) {
                _ if self.fits(&carried, &wanted) => {}
                (Type::Object(_), &Type::Object(part)) if index < MAX_DEPTH => {
                    let value = Expr::new(span, carried, ExprKind::Local(local));
                    filter = both(filter, Some(Expr::new(span, Type::Bool, ExprKind::HasPart(Box::new(value), part))));
                }
                _ => {
                    let error = Diagnostic::error("wrong-type_capture", span).arg("name", &capture.name.text);
                    self.report(error.arg("found", self.describe(&carried)).arg("wanted", self.describe(&wanted)));
                }
            }
        }
        for ty in types.into_iter().skip(locals.len()).filter(|_| all) {
            self.frame.add_hidden(pattern.span, ty);
        }
        (locals, filter)
    }

    /// `on contact(Coin)` would hear every object, and call it `Coin`.
    fn untyped_capture(&mut self, name: &Name, carried: &Type) -> Type {
        let is_part = |found: Found<Item>| matches!(found.item, Item::Part(_));
        if matches!(carried, Type::Object(_)) && self.search(|scope| value_in(scope, &name.text)).is_some_and(is_part) {
            return self.fail(Diagnostic::error("wrong-arguments_kind", name.span).arg("name", &name.text)).ty;
        }
        carried.clone()
    }

    pub fn wait_for(&mut self, pattern: &EventPattern) -> Option<StatementKind> {
        let mut signal = self.heard(pattern);
        if matches!(signal, Some(Signal::Event(EventId::FINISHED, _))) {
            self.report(Diagnostic::error("misused-finished", pattern.path.span));
            signal = None;
        }
        let (captures, filter) = self.capture(signal.as_ref(), pattern, false);
        Some(StatementKind::WaitFor { signal: signal?, captures, filter })
    }

    /// The event of a `send` or a `broadcast`, and its values.
    pub fn message(&mut self, path: &tree::Path, arguments: &[Argument]) -> Option<(EventId, Vec<Expr>)> {
        self.offer_sent(path);
        let event = self.event_at(path);
        if event == Some(EventId::FINISHED) {
            self.report(Diagnostic::error("misused-finished", path.span));
        }
        let Some(event) = event else {
            self.skim_arguments(arguments);
            return None;
        };
        self.sent.insert(event);
        Some((event, self.members(Callee::Event(event), path.names.last()?, arguments)?))
    }
}

/// Whether the source of a signal is the object itself, so that it is no listener.
pub fn is_own(source: &Expr) -> bool {
    matches!(source.kind, ExprKind::This)
}

/// Joins the tests that there are with `and`.
pub fn both(first: Option<Expr>, second: Option<Expr>) -> Option<Expr> {
    first.into_iter().chain(second).reduce(|first, second| Expr::test(Operator::And, first, second))
}
