//! The declarations of each body that declare no name: settings, handlers, UI, tests and goals.

use super::events::{both, is_own};
use super::frame::Nature;
use super::search::value_in;
use super::settings::{Written, guarded};
use crate::check::context::Checker;
use crate::check::typed::{Expr, ExprKind, Role, Signal, Statement, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::{Always, BodyId, BodyKind, FunctionId, On, Source, Test, Timer, Trigger, Type, When, scramble};
use crate::syntax::tree::{self, DeclarationKind, EventPattern, Handler, Name};

impl Checker<'_> {
    pub fn resolve_bodies(&mut self) {
        for body in self.program.bodies.ids() {
            self.stand_in(body);
            let (mut written, mut enters) = (Written::default(), Vec::new());
            if self.program.bodies[body].kind == BodyKind::Root {
                self.behavior_settings(&mut written);
            }
            for declaration in self.scopes[body].declarations {
                match &declaration.kind {
                    _ if self.is_far_from_cursor(declaration.span) => {}
                    DeclarationKind::Setting { target, value } => self.setting(target, value, &mut written),
                    DeclarationKind::Handler(handler) if matches!(handler.trigger, tree::Trigger::Enter) => {
                        enters.push(handler)
                    }
                    DeclarationKind::Handler(handler) => self.handler(body, handler),
                    DeclarationKind::Ui { surface, keyword, arguments, block } => {
                        self.surface(*surface, *keyword, arguments, block)
                    }
                    DeclarationKind::Always(condition) => {
                        let condition = self.add_condition("always", condition);
                        self.program.bodies[body].always.push(Always { condition });
                    }
                    DeclarationKind::Goal(written) => {
                        let condition = self.add_condition("goal", written);
                        self.program.goals.push(condition);
                    }
                    DeclarationKind::Test { title, block } if title.span.file.0 == 0 => {
                        let run =
                            self.reserve(body, Role::Test, &format!("test \"{}\"", title.text), title.span, block.span);
                        self.define(run, |checker| checker.block(block));
                        self.program.tests.push(Test { title: title.text.clone(), span: title.span, run });
                    }
                    _ => {}
                }
            }
            self.program.bodies[body].enter = self.enter(&enters);
        }
    }

    fn enter(&mut self, handlers: &[&Handler]) -> Option<FunctionId> {
        let (first, others) = handlers.split_first()?;
        let id = self.reserve_handler(first, Role::Handler, Some("enter"));
        let blocks = others.iter().map(|handler| self.fingerprint(handler.block.span));
        self.functions[id].fingerprint = blocks.fold(self.functions[id].fingerprint, |all, one| scramble(all) ^ one);
        self.define(id, |checker| {
            if others.is_empty() {
                return checker.block(&first.block);
            }
            let branch = |handler: &&Handler| Statement {
                span: handler.heading,
                kind: StatementKind::Do(checker.block(&handler.block)),
            };
            vec![Statement {
                span: first.heading,
                kind: StatementKind::Together(handlers.iter().map(branch).collect()),
            }]
        });
        Some(id)
    }

    fn handler(&mut self, body: BodyId, handler: &Handler) {
        match &handler.trigger {
            tree::Trigger::Enter => {}
            tree::Trigger::Exit => {
                let run = self.add_handler(handler, Role::Exit, Some("exit"));
                self.program.bodies[body].exits.push(run);
            }
            tree::Trigger::Tick => {
                let run = self.add_handler(handler, Role::Tick, Some("every tick"));
                self.program.bodies[body].ticks.push(run);
            }
            tree::Trigger::When(condition) => {
                let label = format!("{}?", self.heading(handler));
                let condition = match self.event_as_condition(condition, handler.heading) {
                    Some(error) => {
                        self.add_value(Role::Condition, &label, condition.span, |checker| checker.fail(error))
                    }
                    None => self.add_condition(&label, condition),
                };
                let run = self.add_handler(handler, Role::Handler, None);
                self.program.bodies[body].whens.push(When { condition, run });
            }
            tree::Trigger::After(length) | tree::Trigger::Every(length) => {
                let repeats = matches!(handler.trigger, tree::Trigger::Every(_));
                let word = if repeats { "every" } else { "after" };
                let length = self.add_value(Role::Value, &format!("{word} length"), length.span, |checker| {
                    checker.period(length, repeats)
                });
                let run = self.add_handler(handler, Role::Handler, Some(word));
                self.program.bodies[body].timers.push(Timer { repeats, length, run });
            }
            tree::Trigger::On { event, guard } => {
                let on = self.on(handler, event, guard.as_ref());
                self.program.bodies[body].ons.extend(on);
            }
        }
    }

    fn period(&mut self, length: &tree::Expr, repeats: bool) -> Expr {
        if let tree::ExprKind::Name(Name { text, span }) = &length.kind
            && self.search(|scope| value_in(scope, text)).is_none()
            && repeats
        {
            match text.as_str() {
                "frame" | "update" | "ticks" | "Tick" => {
                    return self.fail(Diagnostic::error("unknown-name_frame", *span).fix(*span, "tick"));
                }
                "second" | "minute" => {
                    let meant = if text == "second" { "1s" } else { "1min" };
                    return self
                        .fail(Diagnostic::error("unknown-name_period", *span).arg("meant", meant).fix(*span, meant));
                }
                _ => {}
            }
        }
        self.value_of(length, &Type::Number)
    }

    fn on(&mut self, handler: &Handler, pattern: &EventPattern, guard: Option<&tree::Expr>) -> Option<On> {
        let signal = self.heard(pattern);
        let it = match &signal {
            Some(Signal::Event(_, Source::Object(object))) if !is_own(object) => Some(object.ty.clone()),
            Some(Signal::Event(_, Source::Part(part))) => Some(Type::Object(*part)),
            Some(_) => None,
            None => Some(Type::Error),
        };
        let parameters = |checker: &mut Self| {
            let (_, filter) = checker.capture(signal.as_ref(), pattern, true);
            if let Some(ty) = it.clone() {
                let name = Name { span: pattern.path.span, text: "it".into() };
                match checker.frame.find("it") {
                    None => checker.add_local(&name, ty, Nature::Given),
                    Some(_) => checker.frame.add_hidden(name.span, ty),
                };
            }
            checker.frame.end_parameters();
            filter
        };

        let mut test = None;
        let run = self.reserve_handler(handler, Role::Handler, None);
        self.define(run, |checker| {
            let filter = parameters(checker);
            test = both(filter, guard.map(|guard| checker.value_of(guard, &Type::Bool)));
            test.iter().for_each(|test| checker.frame.assume(test, true));
            checker.block(&handler.block)
        });
        // The guard was checked among the block's parameters, and takes the same ones.
        let heading = self.heading(handler);
        let guard = test.map(|test| {
            let id = self.add_value(Role::Condition, &format!("{heading}?"), test.span, |_| test);
            let count = self.functions[run].parameters;
            (self.functions[id].locals, self.functions[id].parameters) =
                (self.functions[run].locals[..count].to_vec(), count);
            id
        });

        let mut way =
            |object: Expr| self.add_value(Role::Value, &format!("{heading} of"), pattern.path.span, |_| object);
        let trigger = match signal? {
            Signal::Event(event, Source::Object(object)) if is_own(&object) => Trigger::Event(event),
            Signal::Event(event, Source::Object(object)) => Trigger::Listener(event, Source::Object(way(object))),
            Signal::Event(event, Source::Part(part)) => Trigger::Listener(event, Source::Part(part)),
            Signal::Edge(input, edge) => match input.kind {
                ExprKind::Action(object, action) => Trigger::Action(way(guarded(*object)), action, edge),
                ExprKind::Control(control) => Trigger::Control(control, edge),
                _ => return None,
            },
        };
        Some(On { trigger, guard, run })
    }

    fn add_condition(&mut self, label: &str, condition: &tree::Expr) -> FunctionId {
        self.add_value(Role::Condition, label, condition.span, |checker| checker.value_of(condition, &Type::Bool))
    }

    fn add_handler(&mut self, handler: &Handler, role: Role, label: Option<&str>) -> FunctionId {
        let id = self.reserve_handler(handler, role, label);
        self.define(id, |checker| checker.block(&handler.block));
        id
    }

    /// Without a label, it is known by its heading.
    fn reserve_handler(&mut self, handler: &Handler, role: Role, label: Option<&str>) -> FunctionId {
        let heading = self.heading(handler);
        let id = self.reserve(self.frame.body, role, label.unwrap_or(&heading), handler.heading, handler.block.span);
        self.functions[id].name = heading.into();
        id
    }

    fn heading(&self, handler: &Handler) -> String {
        self.text(handler.heading).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
