//! Makes typed values, and visits what lies inside typed blocks.

use smallvec::{SmallVec, smallvec};

use super::typed::{Block, Expr, ExprKind, Operator, Signal, Statement, StatementKind};
use crate::program::{Source, Type, Value};
use crate::source::Span;

/// Visits every value in a block, at any depth.
pub fn each_expr<'a>(block: &'a Block, visit: &mut impl FnMut(&'a Expr)) {
    for statement in block {
        let (exprs, blocks) = statement.contents();
        exprs.into_iter().for_each(|expr| expr.each(visit));
        blocks.into_iter().for_each(|block| each_expr(block, visit));
    }
}

impl Statement {
    /// The values and the blocks directly inside.
    pub fn contents(&self) -> (SmallVec<[&Expr; 4]>, SmallVec<[&Block; 4]>) {
        use StatementKind::*;
        match &self.kind {
            Declare(_, expr) | Run(expr) | Wait(expr) | WaitUntil(expr) | Destroy(expr) => {
                (smallvec![expr], smallvec![])
            }
            Assign { target, value, .. } => (smallvec![target, value], smallvec![]),
            Edit { list: first, arguments, .. } | Send { to: first, arguments, .. } => {
                (std::iter::once(first).chain(arguments).collect(), smallvec![])
            }
            If { branches, otherwise } => {
                let (conditions, mut blocks): (_, SmallVec<_>) =
                    branches.iter().map(|(test, block)| (test, block)).unzip();
                blocks.push(otherwise);
                (conditions, blocks)
            }
            For { list: expr, block, .. } | While(expr, block) | Repeat(expr, block) => {
                (smallvec![expr], smallvec![block])
            }
            Forever(block) | Together(block) | Race(block) | Do(block) | Start(block) => {
                (smallvec![], smallvec![block])
            }
            Break | Continue | Go(_) => (smallvec![], smallvec![]),
            Return(value) => (value.iter().collect(), smallvec![]),
            WaitFor { signal, filter, .. } => {
                let source = match signal {
                    Signal::Event(_, Source::Object(expr)) | Signal::Edge(expr, _) => Some(expr),
                    Signal::Event(_, Source::Part(_)) => None,
                };
                (source.into_iter().chain(filter).collect(), smallvec![])
            }
            Animate { target, value, duration, easing } => (smallvec![target, value, duration, easing], smallvec![]),
            Broadcast { arguments, .. } => (arguments.iter().collect(), smallvec![]),
            Expect { condition, within } => (std::iter::once(condition).chain(within).collect(), smallvec![]),
            Widget { arguments, block, .. } => (arguments.iter().collect(), smallvec![block]),
        }
    }
}

impl Expr {
    /// Visits this value, then each one inside it.
    pub fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        use ExprKind::*;
        visit(self);
        match &self.kind {
            Constant(_) | Local(_) | This | Scene | Control(_) | Error => {}
            Owner(inner) | Field(inner, _) | Member(inner, _) | Component(inner, _) | Splat(inner) => inner.each(visit),
            Negate(inner) | Not(inner) | InState(inner, _) | HasPart(inner, _) => inner.each(visit),
            Action(inner, _) | Read(inner, _) => inner.each(visit),
            Index(left, right) | Binary(_, left, right) => [left, right].iter().for_each(|inner| inner.each(visit)),
            If(test, then, otherwise) => [test, then, otherwise].iter().for_each(|inner| inner.each(visit)),
            Vector(items) | List(items) | Record(_, items) | Plugin(_, items) => {
                items.iter().for_each(|item| item.each(visit))
            }
            Text(parts) => parts.iter().for_each(|(part, _)| part.each(visit)),
            Call { on, arguments, .. } | Builtin { on, arguments, .. } => {
                on.each(visit);
                arguments.iter().for_each(|argument| argument.each(visit));
            }
            Spawn(_, settings) => settings.iter().for_each(|(_, value)| value.each(visit)),
        }
    }

    pub fn new(span: Span, ty: Type, kind: ExprKind) -> Self {
        Self { span, ty, kind }
    }

    /// Stands for a value whose mistake has been reported.
    pub fn error(span: Span) -> Self {
        Self::new(span, Type::Error, ExprKind::Error)
    }

    pub fn constant(span: Span, ty: Type, value: Value) -> Self {
        Self::new(span, ty, ExprKind::Constant(value))
    }

    /// Joins two values with an operator that gives a bool.
    pub fn test(operator: Operator, left: Expr, right: Expr) -> Self {
        Self::new(right.span, Type::Bool, ExprKind::Binary(operator, Box::new(left), Box::new(right)))
    }

    pub fn is_error(&self) -> bool {
        self.ty == Type::Error
    }
}
