//! Finds what a call calls.

use super::habits;
use super::names::Meaning;
use super::search::{built_ins, is_called, scene, value_in};
use super::types::built_in_type;
use crate::builtins::{LIBRARY, Receiver, Role};
use crate::check::context::{Callee, Checker, Fallback, Item, Scope};
use crate::check::index::Symbol;
use crate::check::standard;
use crate::check::suggest::{listed, offer};
use crate::check::typed::{self, Expr, ExprKind, Statement, StatementKind};
use crate::diagnostic::{Diagnostic, Message};
use crate::program::{BuiltinId, FunctionId, PartId, PluginId, RecordId, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, Name};

/// What stands before the brackets, and the object or list that it works on.
enum Called {
    Routine(FunctionId, Expr),
    Record(RecordId),
    BuiltIn(Vec<BuiltinId>, Expr),
    Edit(Vec<BuiltinId>, Expr),
    Plugin(PluginId),
}

fn callee_in(scope: &Scope, name: &str) -> Option<Callee> {
    match (scope.routines.get(name), scope.values.get(name)) {
        (Some(&function), _) => Some(Callee::Routine(function)),
        (None, Some(&Item::Record(id))) => Some(Callee::Record(id)),
        _ => None,
    }
}

fn declared(callee: Callee, on: Expr) -> Option<Called> {
    match callee {
        Callee::Routine(function) => Some(Called::Routine(function, on)),
        Callee::Record(id) => Some(Called::Record(id)),
        Callee::Event(_) | Callee::Plugin(_) => None,
    }
}

impl Checker<'_> {
    pub fn call_value(&mut self, callee: &tree::Expr, arguments: &[Argument], hint: Option<&Type>, span: Span) -> Expr {
        match self.call(callee, arguments, hint, span) {
            StatementKind::Run(value) => value,
            _ => self.fail(Diagnostic::error("not-a-value_action", span).arg("name", self.text(span))),
        }
    }

    /// Gives a `Run` or an `Edit`.
    pub fn call(
        &mut self,
        callee: &tree::Expr,
        arguments: &[Argument],
        hint: Option<&Type>,
        span: Span,
    ) -> StatementKind {
        let found = match &callee.kind {
            tree::ExprKind::Name(name) => {
                self.offer_values(name, hint);
                self.plain_callee(name, span).map(|called| (called, name))
            }
            tree::ExprKind::Member { of, name } => {
                let meaning = self.meaning(of, None);
                self.offer_members(&meaning, name);
                self.dotted_callee(meaning, of.span, name, arguments.is_empty().then_some(span))
                    .map(|called| (called, name))
            }
            _ => {
                if !self.value(callee, None).is_error() {
                    self.report(Diagnostic::error("not-callable", callee.span).arg("name", self.text(callee.span)));
                }
                None
            }
        };
        let Some((called, name)) = found else {
            self.skim_arguments(arguments);
            return StatementKind::Run(Expr::error(span));
        };
        self.note(name, || match called {
            Called::Routine(function, _) => Some(Symbol::Routine(function)),
            Called::Record(id) => Some(Symbol::Record(id)),
            Called::Plugin(id) => Some(Symbol::Plugin(id)),
            Called::BuiltIn(..) | Called::Edit(..) => None,
        });
        let value = match called {
            Called::Routine(function, on) => self.call_routine(function, on, name, arguments, span),
            Called::Record(id) => (self.members(Callee::Record(id), name, arguments))
                .map(|fields| Expr::new(span, Type::Record(id), ExprKind::Record(id, fields))),
            Called::Plugin(id) => self.members(Callee::Plugin(id), name, arguments).map(|arguments| {
                Expr::new(span, self.program.plugins.heading(id).result.clone(), ExprKind::Plugin(id, arguments))
            }),
            Called::BuiltIn(candidates, on) => self.bind(candidates, name, arguments, None, hint).map(|bound| {
                Expr::new(
                    span,
                    bound.result,
                    ExprKind::Builtin { builtin: bound.builtin, on: Box::new(on), arguments: bound.arguments },
                )
            }),
            Called::Edit(candidates, list) => {
                let item = if let Type::List(item) = &list.ty { Type::clone(item) } else { Type::Error };
                let list = self.assignable(list);
                let bound = self.bind(candidates, name, arguments, Some(item), None);
                match bound.map(|bound| (LIBRARY[bound.builtin].role, bound.arguments)) {
                    Some((Role::Edit(edit), arguments)) => return StatementKind::Edit { list, edit, arguments },
                    _ => None,
                }
            }
        };
        StatementKind::Run(value.unwrap_or(Expr::error(span)))
    }

    fn plain_callee(&mut self, name: &Name, call: Span) -> Option<Called> {
        if let Some(found) = self.search(|scope| callee_in(scope, &name.text)) {
            let found = self.sole(found, name)?;
            return declared(found.item, self.way_to(&found, name.span));
        }
        self.built_in_callee(name).or_else(|| {
            if !self.is_excused(name) {
                self.report(self.unknown_callee(name, call).arg("name", &name.text));
            }
            None
        })
    }

    fn built_in_callee(&self, name: &Name) -> Option<Called> {
        let suits =
            |&id: &BuiltinId| LIBRARY[id].signature.receiver == Receiver::Nothing || self.receives(self.own_part(), id);
        let candidates: Vec<BuiltinId> = built_ins(&name.text, is_called).filter(suits).collect();
        match built_in_type(&name.text) {
            _ if !candidates.is_empty() => Some(Called::BuiltIn(candidates, self.this(name.span))),
            Some(Type::Record(id)) => Some(Called::Record(id)),
            _ => self.program.plugins.routine(&name.text).map(Called::Plugin),
        }
    }

    fn unknown_callee(&self, name: &Name, call: Span) -> Diagnostic {
        let (text, span) = (name.text.as_str(), name.span);
        let value = self.search(|scope| value_in(scope, text)).map(|found| found.item);
        if matches!(value, Some(Item::Part(_))) || matches!(built_in_type(text), Some(Type::Object(_))) {
            return Diagnostic::error("not-callable_kind", span).fix(span, format!("spawn {text}"));
        }
        if built_ins(text, is_called).next().is_some() {
            return Diagnostic::error("no-place_action", span);
        }
        if built_ins(text, |role| matches!(role, Role::Widget(_))).next().is_some() {
            return Diagnostic::error("misplaced_widget", span);
        }
        if built_ins(text, |role| matches!(role, Role::Edit(_))).next().is_some() {
            return Diagnostic::error("unknown-function_edit", span);
        }
        if self.find_event(text).is_some() {
            return Diagnostic::error("not-callable_event", span).fix(span, format!("send {text}"));
        }
        if !self.states_of(self.whole(self.own_part()), text).is_empty() {
            return Diagnostic::error("not-callable_state", span);
        }
        if let Some(error) = habits::call(name) {
            return error;
        }
        let near = self.nearest(text, || {
            let called =
                LIBRARY.values().filter(|builtin| is_called(builtin.role)).map(|builtin| builtin.signature.name);
            let declared = self.scopes_in_reach().flat_map(|scope| {
                let names = scope.routines.keys().chain(scope.values.keys()).copied();
                names.filter(|name| callee_in(scope, name).is_some())
            });
            let added = self.program.plugins.headings().map(|(_, heading)| heading.name.as_str());
            declared.chain(called.map(|name| name as &str)).chain(added)
        });
        let is_value =
            value.is_some() || self.frame.find(text).is_some() || self.property(self.own_part(), text).is_some();
        if is_value && near.is_none() {
            return Diagnostic::error("not-callable", call);
        }
        let owner =
            self.routines.iter().take(self.patience.get().min(2000)).find(|(_, routine)| routine.name.text == text);
        match owner.and_then(|&(id, _)| self.way_in_words(self.part_of(self.functions[id].body)).zip(Some(id))) {
            Some((way, id)) if self.program.bodies[self.functions[id].body].parent.is_none() => {
                let error = Diagnostic::error("unknown-name_elsewhere", span).arg("owner", way.as_str());
                error.fix(span, format!("{way}.{text}")).related(self.functions[id].span, "declared")
            }
            _ => standard::unused("unknown-function_unused", &["record", "action", "fn"], name)
                .unwrap_or_else(|| offer(Diagnostic::error("unknown-function", span), name, near)),
        }
    }

    /// `bare` is the whole call, if it has no arguments.
    fn dotted_callee(&mut self, of: Meaning, before: Span, name: &Name, bare: Option<Span>) -> Option<Called> {
        let unknown = Diagnostic::error("unknown-function_member", name.span).arg("of", self.text(before));
        let error = match of {
            Meaning::Module(file) => {
                let scope = self.aliased(file);
                if let Some(callee) = callee_in(scope, &name.text) {
                    return declared(callee, scene(before));
                }
                offer(unknown, name, self.nearest(&name.text, || scope.routines.keys().copied()))
            }
            Meaning::BuiltIns => match self.built_in_callee(name) {
                Some(called) => return Some(called),
                None => offer(unknown, name, None),
            },
            Meaning::Part(part) if self.has(self.own_part(), part) => {
                return self.object_callee(Expr { ty: Type::Object(part), ..self.this(before) }, name, unknown);
            }
            _ => {
                let of = self.settle(of, before);
                let is_edit = |role| matches!(role, Role::Edit(_));
                match of.ty {
                    Type::Error => return None,
                    Type::Object(_) => return self.object_callee(of, name, unknown),
                    Type::List(_) if built_ins(&name.text, is_edit).next().is_some() => {
                        return Some(Called::Edit(built_ins(&name.text, is_edit).collect(), of));
                    }
                    _ => self.function_as_member(&of, name, bare).unwrap_or_else(|| match of.ty {
                        Type::List(_) => {
                            let edits = LIBRARY.values().filter(|builtin| is_edit(builtin.role));
                            let near = self.nearest(&name.text, || edits.map(|builtin| builtin.signature.name));
                            offer(Diagnostic::error("unknown-function_list", name.span), name, near)
                        }
                        _ => offer(unknown, name, None),
                    }),
                }
            }
        };
        if !self.lost.contains(&name.text) {
            self.report(error);
        }
        None
    }

    fn object_callee(&mut self, of: Expr, name: &Name, unknown: Diagnostic) -> Option<Called> {
        let (views, text) = (self.views(&of), name.text.as_str());
        for &part in &views {
            if let Some(found) = self.search_members(part, |scope| scope.routines.get(text).copied()) {
                return Some(Called::Routine(self.sole(found, name)?.item, Expr { ty: Type::Object(part), ..of }));
            }
        }
        let suits = |id: BuiltinId| views.iter().any(|&part| self.receives(part, id));
        let candidates: Vec<BuiltinId> = built_ins(text, is_called).filter(|&id| suits(id)).collect();
        if !candidates.is_empty() {
            return Some(Called::BuiltIn(candidates, of));
        }
        if views.iter().any(|&part| self.is_excused_in(part, name)) {
            return None;
        }
        let error = if built_ins(text, is_called).any(|id| self.receives(PartId::OBJECT, id)) {
            Diagnostic::error("no-place_action", name.span).arg("name", text)
        } else if text == "click" && self.frame.role == typed::Role::Test {
            Diagnostic::error("not-callable_click", name.span).arg("of", self.text(of.span))
        } else if self.find_event(text).is_some() || !self.states_of(views[0], text).is_empty() {
            Diagnostic::error("not-callable_message", name.span).arg("name", text).arg("of", self.text(of.span))
        } else if let Some(error) = habits::call(name).filter(|error| error.fix.is_empty()) {
            error
        } else {
            let near = self.nearest(text, || {
                let built_in = LIBRARY.iter().filter(|&(id, builtin)| is_called(builtin.role) && suits(id));
                let own = self.scopes_of(self.root(views[0])).flat_map(|scope| scope.routines.keys().copied());
                own.chain(built_in.map(|(_, builtin)| builtin.signature.name))
            });
            let scopes = self.scopes_of(self.root(views[0]));
            let mut own: Vec<&str> = scopes.flat_map(|scope| scope.routines.keys().copied()).collect();
            own.sort_unstable();
            let has_these = || Message::new("has_routines").arg("names", listed(own.iter().copied()));
            let is_lost = near.is_none() && !own.is_empty();
            offer(if is_lost { unknown.note(has_these()) } else { unknown }, name, near)
        };
        self.report(error);
        None
    }

    fn call_routine(
        &mut self,
        id: FunctionId,
        on: Expr,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Expr> {
        let (callee, result) = (Callee::Routine(id), self.functions[id].result.clone());
        let given = self.given_arguments(callee, name, arguments)?;
        let mut left_out = given.iter().zip(&self.parameters[&callee]).filter(|(given, _)| given.is_none());
        let needs_object = left_out.any(|(_, parameter)| matches!(parameter.default, Some(Fallback::Computed(_))));
        let (function, arguments) = if needs_object && !is_plain(&on) {
            (self.add_forwarder(id, &given, span), given.into_iter().flatten().collect())
        } else {
            (id, self.with_defaults(callee, given, &on, span))
        };
        Some(Expr::new(span, result, ExprKind::Call { function, on: Box::new(on), arguments }))
    }

    /// A function that takes the given arguments alone and adds the defaults, so that the object before the dot is
    /// worked out once.
    fn add_forwarder(&mut self, id: FunctionId, given: &[Option<Expr>], span: Span) -> FunctionId {
        let typed::Function { name, role, body, result, .. } = &self.functions[id];
        let (name, role, body, result) = (name.clone(), *role, *body, result.clone());
        let forwarder = self.reserve(body, role, &format!("{name}(…)"), span, span);
        (self.functions[forwarder].name, self.functions[forwarder].result) = (name, result.clone());
        self.define(forwarder, |checker| {
            let pass_on = |given: &Option<Expr>| {
                let ty = given.as_ref()?.ty.clone();
                Some(Expr::new(span, ty.clone(), ExprKind::Local(checker.frame.add_hidden(span, ty))))
            };
            let given = given.iter().map(pass_on).collect();
            checker.frame.end_parameters();
            let on = checker.this(span);
            let arguments = checker.with_defaults(Callee::Routine(id), given, &on, span);
            let call = Expr::new(span, result, ExprKind::Call { function: id, on: Box::new(on), arguments });
            let kind =
                if role == typed::Role::Fn { StatementKind::Return(Some(call)) } else { StatementKind::Run(call) };
            vec![Statement { span, kind }]
        });
        forwarder
    }
}

/// Whether working a value out twice is the same as doing so once.
fn is_plain(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Owner(inner) | ExprKind::Field(inner, _) => is_plain(inner),
        other => matches!(other, ExprKind::This | ExprKind::Scene | ExprKind::Local(_)),
    }
}
