//! Lowers conditions, as jumps or as 0 and 1.

use super::emit::{Emitter, Label};
use crate::builtins::Maths;
use crate::check::typed::{Expr, ExprKind, Operator};
use crate::program::code::{Act, BoxOp, BoxTest, Op, Operand};
use crate::program::{Binary, Flat, Type, Unary};

impl Emitter<'_> {
    /// Jumps if the condition is `when`, and else goes on.
    pub fn jump_if(&mut self, condition: &Expr, when: bool, target: Label) {
        match &condition.kind {
            ExprKind::Not(inner) => self.jump_if(inner, !when, target),
            ExprKind::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                // The value with which the left side settles the matter.
                let settles = *operator == Operator::Or;
                let after = self.label();
                self.jump_if(left, settles, if settles == when { target } else { after });
                if self.is_noting && !settles && !when {
                    self.act(Act::ForgetNotes);
                }
                self.jump_if(right, when, target);
                self.place(after);
            }
            _ => self.scoped(|this| {
                let outer = std::mem::replace(&mut this.span, condition.span);
                if std::mem::take(&mut this.is_noting) {
                    let noted = this.noted(condition);
                    this.test_and_jump(&noted, when, target);
                    this.is_noting = true;
                } else {
                    this.test_and_jump(condition, when, target);
                }
                this.span = outer;
            }),
        }
    }

    pub fn either(&mut self, condition: &Expr, yes: impl FnOnce(&mut Self), no: impl FnOnce(&mut Self)) {
        let (otherwise, end) = (self.label(), self.label());
        self.jump_if(condition, false, otherwise);
        yes(self);
        self.emit(Op::Jump { target: end });
        self.place(otherwise);
        no(self);
        self.place(end);
    }

    fn test_and_jump(&mut self, condition: &Expr, when: bool, target: Label) {
        if let ExprKind::Binary(operator, left, right) = &condition.kind
            && let Some((is_less, swaps, negates)) = comparison(*operator)
            && matches!(left.ty, Type::Number | Type::Bool | Type::Enum(_))
        {
            let (left, right, when) = (self.words(left)[0], self.words(right)[0], when != negates);
            let (a, b) = if swaps { (right, left) } else { (left, right) };
            let op = match (a, b) {
                (Operand::Reg(a), Operand::Const(b)) if is_less => Op::JumpIfLessConst { a, b, when, target },
                (Operand::Const(b), Operand::Reg(a)) if is_less => Op::JumpIfGreaterConst { a, b, when, target },
                (Operand::Reg(a), Operand::Const(b)) | (Operand::Const(b), Operand::Reg(a)) => {
                    Op::JumpIfEqualConst { a, b, when, target }
                }
                _ if is_less => Op::JumpIfLess { a: self.reg(a), b: self.reg(b), when, target },
                _ => Op::JumpIfEqual { a: self.reg(a), b: self.reg(b), when, target },
            };
            return self.emit(op);
        }
        let test = self.in_reg(condition);
        self.emit(Op::JumpIf { test, when, target });
    }

    /// The value of `whole`, whose operator gives a bool.
    pub fn truth(&mut self, whole: &Expr, operator: Operator, left: &Expr, right: &Expr) -> Operand {
        let Some((is_less, swaps, negates)) = comparison(operator) else {
            if operator == Operator::In {
                return self.test_boxes(BoxTest::In, left, right, false);
            }
            let to = self.new_words(1);
            let set = |value| move |this: &mut Self| this.emit(Op::Const { to, value });
            self.either(whole, set(1.0), set(0.0));
            return Operand::Reg(to);
        };
        let truth = match left.ty.flat() {
            None => self.test_boxes(if is_less { BoxTest::Less } else { BoxTest::Equal }, left, right, swaps),
            Some(Flat::Object) => {
                let (a, b) = (self.in_reg(left), self.in_reg(right));
                self.word(|to| Op::Same { to, a, b })
            }
            Some(_) => {
                let (left, right) = (self.words(left), self.words(right));
                let (a, b) = if swaps { (right, left) } else { (left, right) };
                if is_less && negates {
                    return self.binary(Binary::LessOrEqual, b[0], a[0]);
                }
                let each = self.maths().pairwise(if is_less { Binary::Less } else { Binary::Equal }, &a, &b);
                self.maths().fold(Binary::Min, &each)
            }
        };
        if negates { self.unary(Unary::Not, truth) } else { truth }
    }

    fn test_boxes(&mut self, test: BoxTest, left: &Expr, right: &Expr, swaps: bool) -> Operand {
        let to = self.new_words(1);
        self.borrowing(left, |this, left| {
            this.borrowing(right, |this, right| {
                let (a, b) = if swaps { (right, left) } else { (left, right) };
                this.boxes(BoxOp::Test { test, to, a, b });
            });
        });
        Operand::Reg(to)
    }

    /// Works out and notes the values that a condition is made of, and gives the same condition on those.
    fn noted(&mut self, condition: &Expr) -> Expr {
        let mut condition = condition.clone();
        let states = matches!(condition.kind, ExprKind::InState(..));
        let operands: Vec<&mut Expr> = match &mut condition.kind {
            ExprKind::Binary(_, left, right) => vec![left, right],
            ExprKind::InState(object, _) | ExprKind::HasPart(object, _) => vec![object],
            ExprKind::Call { arguments, .. } | ExprKind::Builtin { arguments, .. } | ExprKind::Plugin(_, arguments) => {
                arguments.iter_mut().collect()
            }
            _ => Vec::new(),
        };
        for operand in operands.into_iter().filter(|operand| !matches!(operand.kind, ExprKind::Constant(_))) {
            *operand = self.pinned(operand);
            let from = self.in_new_box(operand);
            let outer = std::mem::replace(&mut self.span, operand.span);
            self.act(Act::Note { from, states });
            self.span = outer;
        }
        condition
    }
}

/// A comparison as `<` or else `==`, with its sides swapped or not, and negated or not.
fn comparison(operator: Operator) -> Option<(bool, bool, bool)> {
    Some(match operator {
        Operator::Equal => (false, false, false),
        Operator::NotEqual => (false, false, true),
        Operator::Less => (true, false, false),
        Operator::Greater => (true, true, false),
        Operator::LessOrEqual => (true, true, true),
        Operator::GreaterOrEqual => (true, false, true),
        _ => return None,
    })
}
