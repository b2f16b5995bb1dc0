//! The operators that stand between two values.

use super::types::{is_number, list_of};
use crate::check::context::Checker;
use crate::check::typed::{Expr, ExprKind, Operator};
use crate::diagnostic::Diagnostic;
use crate::program::Type;
use crate::source::Span;
use crate::syntax::tree::{self, BinaryOperator as Written};

pub fn typed_operator(written: Written) -> Operator {
    match written {
        Written::Or => Operator::Or,
        Written::And => Operator::And,
        Written::Equal => Operator::Equal,
        Written::NotEqual => Operator::NotEqual,
        Written::Less => Operator::Less,
        Written::LessOrEqual => Operator::LessOrEqual,
        Written::Greater => Operator::Greater,
        Written::GreaterOrEqual => Operator::GreaterOrEqual,
        Written::In | Written::NotIn => Operator::In,
        Written::Through => Operator::Through,
        Written::UpTo => Operator::UpTo,
        Written::Add => Operator::Add,
        Written::Subtract => Operator::Subtract,
        Written::Multiply => Operator::Multiply,
        Written::Divide => Operator::Divide,
        Written::Remainder => Operator::Remainder,
    }
}

impl Checker<'_> {
    pub fn binary(
        &mut self,
        written: Written,
        left: &tree::Expr,
        right: &tree::Expr,
        hint: Option<&Type>,
        span: Span,
    ) -> Expr {
        let operator = typed_operator(written);
        let (left, right) = self.operands(operator, left, right, hint);
        let ty = self.operation(written, &left, &right);
        let value = Expr::new(span, ty, ExprKind::Binary(operator, Box::new(left), Box::new(right)));
        match written {
            Written::NotIn => Expr::new(span, Type::Bool, ExprKind::Not(Box::new(value))),
            _ => value,
        }
    }

    fn operands(
        &mut self,
        operator: Operator,
        left: &tree::Expr,
        right: &tree::Expr,
        hint: Option<&Type>,
    ) -> (Expr, Expr) {
        match operator {
            Operator::And | Operator::Or => {
                let left = self.value_of(left, &Type::Bool);
                let right =
                    self.assuming(&left, operator == Operator::And, |checker| checker.value_of(right, &Type::Bool));
                (left, right)
            }
            Operator::Through | Operator::UpTo => {
                (self.value_of(left, &Type::Number), self.value_of(right, &Type::Number))
            }
            Operator::Equal | Operator::NotEqual | Operator::In | Operator::Add => {
                let is_list = |ty: &&Type| matches!(ty, Type::List(_) | Type::Error);
                let outer = hint.filter(is_list).filter(|_| operator == Operator::Add);
                let across = |ty: &Type, is_right: bool| match (operator, ty) {
                    (Operator::In, Type::List(item)) if is_right => Some(Type::clone(item)),
                    (Operator::In, Type::Error) => Some(Type::Error),
                    (Operator::In, _) => (!is_right).then(|| list_of(ty.clone())),
                    (Operator::Add, _) => outer.or(Some(ty).filter(is_list)).cloned(),
                    _ => Some(ty.clone()),
                };
                if self.reliance(left) > self.reliance(right) {
                    let right = self.value(right, outer);
                    (self.value(left, across(&right.ty, true).as_ref()), right)
                } else {
                    let left = self.value(left, outer);
                    let right = self.value(right, across(&left.ty, false).as_ref());
                    (left, right)
                }
            }
            _ => (self.value(left, None), self.value(right, None)),
        }
    }

    /// The type that an operator gives. Reports operands that don't suit it.
    pub fn operation(&mut self, written: Written, left: &Expr, right: &Expr) -> Type {
        use Operator::*;
        use Type::{Bool, Error, List, Number, Text, Vec2, Vec3};
        let operator = typed_operator(written);
        let is_test =
            matches!(operator, Or | And | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | In);
        let (a, b) = (&left.ty, &right.ty);
        let ty = match (operator, a, b) {
            (Through | UpTo, ..) => Some(Type::list(Number)),
            (_, Error, _) | (_, _, Error) => Some(if is_test { Bool } else { Error }),
            (Or | And, ..) | (In, Text, Text) => Some(Bool),
            (Equal | NotEqual, ..) => self.join(a, b).map(|_| Bool),
            (Less | LessOrEqual | Greater | GreaterOrEqual, Number | Text, _) if a == b => Some(Bool),
            (In, _, List(item)) => self.join(a, item).map(|_| Bool),
            (Add, Text | List(_), _) | (Add | Subtract, Number | Vec2 | Vec3, _) => self.join(a, b),
            (Multiply | Divide, Number | Vec2 | Vec3, Number) | (Remainder, Number, Number) => Some(a.clone()),
            (Multiply, Number, Vec2 | Vec3) => Some(b.clone()),
            _ => None,
        };
        ty.unwrap_or_else(|| {
            let error = self.unsuited(operator, left, right).arg("symbol", written.symbol());
            self.report(error.arg("left", self.describe(a)).arg("right", self.describe(b)));
            if is_test { Bool } else { Error }
        })
    }

    fn unsuited(&self, operator: Operator, left: &Expr, right: &Expr) -> Diagnostic {
        let span = left.span.to(right.span);
        let is_vector = |ty: &Type| matches!(ty, Type::Vec2 | Type::Vec3);
        match (operator, &left.ty, &right.ty) {
            (Operator::Add, Type::List(_), other) if !matches!(other, Type::List(_)) => {
                Diagnostic::error("wrong-operator_item", span)
            }
            (Operator::Add, Type::Number, Type::Text) if is_number(self.text(right.span).trim_matches('"')) => {
                self.mismatch(right, &Type::Number)
            }
            (Operator::Add, Type::Text, _) | (Operator::Add, _, Type::Text) => {
                let (other, is_after) = if left.ty == Type::Text { (right, true) } else { (left, false) };
                let shown = self.text(other.span);
                let words = self
                    .text(left.span)
                    .strip_suffix('"')
                    .filter(|_| is_after && matches!(left.kind, ExprKind::Constant(_)));
                let (place, mended) = match words {
                    Some(words) => (span, format!("{words}{{{shown}}}\"")),
                    None => (other.span, format!("\"{{{shown}}}\"")),
                };
                Diagnostic::error("wrong-operator_join", span).arg("mended", mended.as_str()).fix(place, mended)
            }
            (
                Operator::Equal | Operator::NotEqual,
                Type::Enum(_) | Type::Color | Type::Number | Type::Bool,
                Type::Text,
            ) => self.mismatch(right, &left.ty),
            (Operator::Equal | Operator::NotEqual, ..) => Diagnostic::error("wrong-operator_compare", span),
            (Operator::In, ..) => Diagnostic::error("wrong-operator_in", span),
            (_, a, b) if is_vector(a) || is_vector(b) => Diagnostic::error("wrong-operator_vector", span),
            _ => Diagnostic::error("wrong-operator", span),
        }
    }
}
