//! The function that is being checked: its locals, and what is known about them at this point.

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::context::Checker;
use crate::check::typed::{Block, Expr, ExprKind, Local, LocalId, Operator, Role, Statement, StatementKind};
use crate::program::{BodyId, FunctionId, PartId, Type};
use crate::source::Span;
use crate::syntax::tree::Name;

#[derive(Clone)]
pub struct Frame {
    pub body: BodyId,
    /// A button's block counts as a handler.
    pub role: Role,
    /// What `return` must give.
    pub result: Type,
    pub within: Within,
    /// The names in statements that couldn't be read.
    pub lost: FxHashSet<EcoString>,
    parameters: usize,
    locals: Vec<Local>,
    notes: Vec<LocalNote>,
    visible: FxHashMap<EcoString, LocalId>,
    /// Each visible local in order, with the one that it hides.
    declared: Vec<(LocalId, Option<LocalId>)>,
    /// The first local of the innermost block.
    block_start: usize,
    /// The local of each of the facts that hold here, in order.
    narrowed: Vec<LocalId>,
}

#[derive(Clone)]
pub struct LocalNote {
    pub nature: Nature,
    /// What `is` has shown it to have.
    pub parts: Vec<PartId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    Var,
    Let,
    /// A parameter, an event's value or the variable of a `for`.
    Given,
}

/// What stands between this point and the function's own block.
#[derive(Clone, Copy, Default)]
pub struct Within {
    /// A loop that `break` can reach.
    pub is_loop: bool,
    /// A branch of `together` or `race`.
    pub is_branch: bool,
    /// A loop outside the branch or the `start`.
    pub is_far_loop: bool,
}

/// A point to go back to at the end of a block.
pub struct Mark {
    declared: usize,
    narrowed: usize,
    block_start: usize,
}

impl Frame {
    pub fn new(body: BodyId, role: Role) -> Self {
        Self {
            body,
            role,
            result: Type::Nothing,
            within: Within::default(),
            lost: FxHashSet::default(),
            parameters: 0,
            locals: Vec::new(),
            notes: Vec::new(),
            visible: FxHashMap::default(),
            declared: Vec::new(),
            block_start: 0,
            narrowed: Vec::new(),
        }
    }

    pub fn find(&self, name: &str) -> Option<LocalId> {
        self.visible.get(name).copied()
    }

    /// Where a local of this name was declared lately, in a block that has ended.
    pub fn ended(&self, name: &str) -> Option<Span> {
        self.locals.iter().rev().take(100).find(|local| local.name == name).map(|local| local.span)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.visible.keys().map(EcoString::as_str)
    }

    pub fn local(&self, id: LocalId) -> &Local {
        &self.locals[id.0 as usize]
    }

    pub fn note(&self, id: LocalId) -> &LocalNote {
        &self.notes[id.0 as usize]
    }

    /// All the locals so far are parameters.
    pub fn end_parameters(&mut self) {
        self.parameters = self.locals.len();
    }

    /// A local that no name reaches.
    pub fn add_hidden(&mut self, span: Span, ty: Type) -> LocalId {
        self.locals.push(Local { name: EcoString::new(), span, ty });
        self.notes.push(LocalNote { nature: Nature::Given, parts: Vec::new() });
        LocalId(self.locals.len() as u32 - 1)
    }

    pub fn open(&mut self) -> Mark {
        let block_start = std::mem::replace(&mut self.block_start, self.locals.len());
        Mark { declared: self.declared.len(), narrowed: self.narrowed.len(), block_start }
    }

    pub fn close(&mut self, mark: Mark) {
        for (id, hidden) in self.declared.drain(mark.declared..).rev() {
            let name = &self.locals[id.0 as usize].name;
            match hidden {
                Some(hidden) => self.visible.insert(name.clone(), hidden),
                None => self.visible.remove(name),
            };
        }
        for id in self.narrowed.drain(mark.narrowed..) {
            self.notes[id.0 as usize].parts.pop();
        }
        self.block_start = mark.block_start;
    }

    /// Takes in what follows from a condition having this outcome, until the block closes.
    pub fn assume(&mut self, condition: &Expr, outcome: bool) {
        match &condition.kind {
            ExprKind::Not(inner) => self.assume(inner, !outcome),
            ExprKind::Binary(operator, left, right)
                if *operator == if outcome { Operator::And } else { Operator::Or } =>
            {
                self.assume(left, outcome);
                self.assume(right, outcome);
            }
            ExprKind::HasPart(subject, part) if outcome => {
                let ExprKind::Local(id) = subject.kind else { return };
                let note = &mut self.notes[id.0 as usize];
                if note.nature != Nature::Var && !note.parts.contains(part) {
                    note.parts.push(*part);
                    self.narrowed.push(id);
                }
            }
            _ => {}
        }
    }
}

impl Checker<'_> {
    /// Looks names up from this body from now on.
    pub fn stand_in(&mut self, body: BodyId) {
        self.frame = Frame::new(body, Role::Value);
    }

    pub fn own_part(&self) -> PartId {
        self.part_of(self.frame.body)
    }

    /// Checks the block of a reserved function. The function at hand, if any, goes on afterwards.
    pub fn define(&mut self, id: FunctionId, check: impl FnOnce(&mut Self) -> Block) {
        let mut frame = Frame::new(self.functions[id].body, self.functions[id].role);
        frame.result = self.functions[id].result.clone();
        let outer = std::mem::replace(&mut self.frame, frame);
        let block = check(self);
        let frame = std::mem::replace(&mut self.frame, outer);
        let function = &mut self.functions[id];
        (function.block, function.locals, function.parameters) = (block, frame.locals, frame.parameters);
    }

    /// The same, for a function that gives one value. All its locals are parameters.
    pub fn define_value(&mut self, id: FunctionId, check: impl FnOnce(&mut Self) -> Expr) -> Type {
        self.define(id, |checker| {
            let value = check(checker);
            checker.frame.end_parameters();
            checker.functions[id].result = value.ty.clone();
            vec![Statement { span: value.span, kind: StatementKind::Return(Some(value)) }]
        });
        self.functions[id].result.clone()
    }

    /// Adds a function to the body at hand that gives the value written at `span`.
    pub fn add_value(
        &mut self,
        role: Role,
        label: &str,
        span: Span,
        check: impl FnOnce(&mut Self) -> Expr,
    ) -> FunctionId {
        let id = self.reserve(self.frame.body, role, label, span, span);
        self.define_value(id, check);
        id
    }

    pub fn add_local(&mut self, name: &Name, ty: Type, nature: Nature) -> LocalId {
        self.note_local(name, &ty, nature);
        let frame = &mut self.frame;
        let id = frame.add_hidden(name.span, ty);
        frame.locals[id.0 as usize].name = name.text.clone();
        frame.notes[id.0 as usize].nature = nature;
        let hidden = frame.visible.insert(name.text.clone(), id);
        frame.declared.push((id, hidden));
        if let Some(first) = hidden.filter(|first| first.0 as usize >= frame.block_start && name.text != "_") {
            self.report_twice(name, Some(self.frame.local(first).span));
        }
        id
    }

    /// Checks something in a block of its own, so that what it declares or finds out ends with it.
    pub fn enclosed<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.frame.open();
        let checked = check(self);
        self.frame.close(mark);
        checked
    }

    /// Checks something that only runs when a condition has this outcome.
    pub fn assuming<T>(&mut self, condition: &Expr, outcome: bool, check: impl FnOnce(&mut Self) -> T) -> T {
        self.enclosed(|checker| {
            checker.frame.assume(condition, outcome);
            check(checker)
        })
    }
}
