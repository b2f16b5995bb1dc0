//! One walk over all the code, which gathers what the warnings ask about.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::builtins::{self, LIBRARY, Pattern};
use crate::check::context::Checker;
use crate::check::typed::{Block, Expr, ExprKind, Function, Role, Signal, Statement, StatementKind};
use crate::check::walk::each_expr;
use crate::program::{
    ActionId, BodyId, ClassId, EventId, FieldId, FunctionId, PartId, Setting, Slot, Source, Transition, Trigger, Type,
};
use crate::source::{FileId, Span};

/// A `PartId` here is all that is known about an object: it has that part, and perhaps others.
#[derive(Default)]
pub struct Survey {
    /// The main file does nothing by itself, so it is there for other files to use.
    is_library: bool,
    /// Each `->`, with the body that it is written in.
    pub moves: Vec<(BodyId, Transition, Span)>,
    /// Those outside tests.
    pub sends: Vec<Sending>,
    pub hearers: Vec<Hearer>,
    pub mentioned: FxHashSet<Mention>,
    pub spawned: FxHashSet<ClassId>,
    /// What is set on an object other than by its declaration.
    pub written: FxHashSet<(PartId, Slot)>,
    /// For each variable that changes outside tests, a place that changes it.
    pub changes: FxHashMap<FieldId, Span>,
    /// Each variable with the bodies whose own code changes it, and then stays.
    pub changed_within: FxHashSet<(FieldId, BodyId)>,
    /// The objects that a test clicks, or that another object is made a child of.
    pub pointed_at: FxHashSet<PartId>,
    /// The functions that may let time pass.
    waiting: FxHashSet<FunctionId>,
}

pub struct Sending {
    pub event: EventId,
    /// Missing for a broadcast.
    pub to: Option<PartId>,
    pub is_to_self: bool,
    pub span: Span,
}

/// An `on` or a `wait for`.
pub struct Hearer {
    pub event: EventId,
    /// The object whose event it hears.
    pub of: PartId,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mention {
    Field(FieldId),
    Routine(FunctionId),
    Action(ActionId),
}

pub fn survey(checker: &Checker) -> Survey {
    let main = &checker.program.bodies[checker.file_root(FileId(0))];
    let parts = [main.objects.len(), main.machines.len(), main.ui.len(), main.ons.len(), main.whens.len()];
    let is_library = parts == [0; 5] && main.timers.is_empty() && main.ticks.is_empty() && main.enter.is_none();
    let mut survey = Survey { is_library, ..Survey::default() };
    for (id, function) in checker.functions.iter() {
        survey.note_statements(checker, function);
        each_expr(&function.block, &mut |expr| survey.note_expr(checker, id, expr));
    }
    checker.program.bodies.ids().for_each(|body| survey.note_body(checker, body));
    for &Setting { slot, value } in checker.parts.values().flat_map(|makeup| &makeup.settings) {
        survey.note_value(checker, slot, lone_value(checker, value));
    }
    survey.note_waiting(checker);
    survey
}

impl Survey {
    /// Whether what is written here may be meant for a scene that we don't see.
    pub fn is_offered(&self, span: Span) -> bool {
        self.is_library || span.file != FileId(0)
    }

    /// Whether time may pass before the next statement.
    pub fn may_wait(&self, statement: &Statement) -> bool {
        use StatementKind::*;
        match &statement.kind {
            Wait(_) | WaitUntil(_) | WaitFor { .. } | Animate { .. } | Expect { .. } => true,
            Run(Expr { kind: ExprKind::Call { function, .. }, .. }) => self.waiting.contains(function),
            Run(Expr { kind: ExprKind::Builtin { builtin, arguments, .. }, .. }) => {
                // Working an input lets a tick pass when a test does it.
                let works_input = arguments.iter().any(|argument| argument.ty == Type::Input);
                LIBRARY[*builtin].takes_time || LIBRARY[*builtin].tests_only || works_input
            }
            Start(_) => false,
            _ => statement.contents().1.into_iter().flatten().any(|inner| self.may_wait(inner)),
        }
    }

    fn note_statements(&mut self, checker: &Checker, function: &Function) {
        let (moves, is_test) = (self.moves.len(), function.role == Role::Test);
        let mut targets = Vec::new();
        each_statement(&function.block, &mut |Statement { span, kind }| match kind {
            StatementKind::Go(transition) => self.moves.push((function.body, *transition, *span)),
            StatementKind::Send { event, to, .. } if !is_test => {
                let is_to_self = matches!(to.kind, ExprKind::This);
                self.sends.push(Sending { event: *event, to: Some(known(checker, to)), is_to_self, span: *span });
            }
            StatementKind::Broadcast { event, .. } if !is_test => {
                self.sends.push(Sending { event: *event, to: None, is_to_self: false, span: *span });
            }
            StatementKind::WaitFor { signal: Signal::Event(event, source), .. } => {
                let of = match source {
                    Source::Object(object) => known(checker, object),
                    Source::Part(part) => *part,
                };
                self.hearers.push(Hearer { event: *event, of, span: *span });
            }
            StatementKind::Assign { target, value, .. } => targets.push((target, Some(value))),
            StatementKind::Edit { list: target, .. } | StatementKind::Animate { target, .. } => {
                targets.push((target, None))
            }
            StatementKind::Widget { widget, arguments, .. } => {
                let given = LIBRARY[*widget].signature.parameters.iter().zip(arguments);
                let tied = given.filter(|(parameter, _)| matches!(parameter.pattern, Pattern::Variable(_)));
                targets.extend(tied.map(|(_, target)| (target, None)));
            }
            _ => {}
        });

        let stays = self.moves.len() == moves && function.role != Role::Exit;
        for (target, value) in targets {
            let Some((object, slot)) = slot_of(target) else { continue };
            self.written.insert((known(checker, object), slot));
            self.note_value(checker, slot, value);
            if let (Slot::Field(field), false) = (slot, is_test) {
                self.changes.entry(field).or_insert(target.span);
                let around = surroundings(checker, function.body).filter(|_| stays);
                self.changed_within.extend(around.map(|body| (field, body)));
            }
        }
    }

    fn note_expr(&mut self, checker: &Checker, within: FunctionId, expr: &Expr) {
        match &expr.kind {
            ExprKind::Field(_, field) => drop(self.mentioned.insert(Mention::Field(*field))),
            ExprKind::Action(_, action) => drop(self.mentioned.insert(Mention::Action(*action))),
            ExprKind::Call { function, .. } if *function != within => {
                self.mentioned.insert(Mention::Routine(*function));
            }
            ExprKind::Spawn(class, settings) => {
                self.spawned.insert(*class);
                for (slot, value) in settings {
                    self.written.insert((known(checker, expr), *slot));
                    self.note_value(checker, *slot, Some(value));
                }
            }
            ExprKind::Builtin { builtin, arguments, .. } => {
                let builtin = &LIBRARY[*builtin];
                if builtin.role == builtins::Role::Action && matches!(builtin.signature.name, "attach" | "click") {
                    self.pointed_at.extend(arguments.first().map(|object| known(checker, object)));
                }
            }
            _ => {}
        }
    }

    fn note_body(&mut self, checker: &Checker, id: BodyId) {
        let body = &checker.program.bodies[id];
        let given_by = |way| lone_value(checker, way).map_or(PartId::OBJECT, |object| known(checker, object));
        for on in &body.ons {
            let (event, of) = match on.trigger {
                Trigger::Event(event) => (event, checker.whole(body.part)),
                Trigger::Listener(event, Source::Part(part)) => (event, part),
                Trigger::Listener(event, Source::Object(way)) => (event, given_by(way)),
                Trigger::Action(_, action, _) => {
                    self.mentioned.insert(Mention::Action(action));
                    continue;
                }
                Trigger::Control(..) => continue,
            };
            self.hearers.push(Hearer { event, of, span: checker.functions[on.run].span });
        }
        for state_value in &body.values {
            let Setting { slot, value } = state_value.setting;
            self.written.insert((state_value.target.map_or(checker.whole(body.part), given_by), slot));
            self.note_value(checker, slot, lone_value(checker, value));
            if let Slot::Field(field) = slot {
                self.changes.entry(field).or_insert(checker.functions[value].span);
            }
        }
    }

    /// Notes that something is set, in whatever way.
    fn note_value(&mut self, checker: &Checker, slot: Slot, value: Option<&Expr>) {
        match slot {
            Slot::Field(field) => drop(self.mentioned.insert(Mention::Field(field))),
            Slot::Computed(builtin) if LIBRARY[builtin].signature.name == "parent" => {
                self.pointed_at.extend(value.map(|parent| known(checker, parent)));
            }
            Slot::Computed(_) => {}
        }
    }

    fn note_waiting(&mut self, checker: &Checker) {
        let mut callers: FxHashMap<FunctionId, Vec<FunctionId>> = FxHashMap::default();
        let mut pending = Vec::new();
        for (id, action) in checker.functions.iter().filter(|(_, function)| function.role == Role::Action) {
            each_expr(&action.block, &mut |expr| {
                if let ExprKind::Call { function, .. } = expr.kind {
                    callers.entry(function).or_default().push(id);
                }
            });
            if action.block.iter().any(|statement| self.may_wait(statement)) {
                pending.push(id);
            }
        }
        while let Some(id) = pending.pop() {
            self.waiting.insert(id);
            pending.extend(callers.remove(&id).into_iter().flatten());
        }
    }
}

/// Visits every statement in a block, at any depth.
pub fn each_statement<'a>(block: &'a Block, visit: &mut impl FnMut(&'a Statement)) {
    for statement in block {
        visit(statement);
        statement.contents().1.into_iter().for_each(|inner| each_statement(inner, visit));
    }
}

/// What a starting value, a state value or the way to an object gives.
pub fn lone_value<'a>(checker: &'a Checker, function: FunctionId) -> Option<&'a Expr> {
    match &checker.functions[function].block.last()?.kind {
        StatementKind::Return(value) => value.as_ref(),
        _ => None,
    }
}

/// A body, then each one that it is written in, through the objects around it.
pub fn surroundings(checker: &Checker, body: BodyId) -> impl Iterator<Item = BodyId> {
    std::iter::successors(Some(body), |&body| {
        checker.program.bodies[body].parent.or(checker.parts[checker.part_of(body)].outer)
    })
}

fn known(checker: &Checker, object: &Expr) -> PartId {
    if let Type::Object(part) = object.ty { checker.whole(part) } else { PartId::OBJECT }
}

/// The object and the slot that a target lies in, unless it is a local.
fn slot_of(target: &Expr) -> Option<(&Expr, Slot)> {
    match &target.kind {
        ExprKind::Index(inner, _) | ExprKind::Member(inner, _) | ExprKind::Component(inner, _) => slot_of(inner),
        ExprKind::Field(object, field) => Some((object, Slot::Field(*field))),
        ExprKind::Builtin { builtin, on, .. } => Some((on, Slot::Computed(*builtin))),
        _ => None,
    }
}
