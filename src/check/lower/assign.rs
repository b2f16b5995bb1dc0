//! Lowers assignments, and edits of lists.

use super::emit::Emitter;
use crate::check::typed::{Expr, ExprKind, Operator};
use crate::program::code::{Act, BoxOp, BoxReg, Change, ListEdit, Op, Root, Step};
use crate::program::{PartId, Type, Unary};

impl Emitter<'_> {
    pub fn assign(&mut self, target: &Expr, operator: Option<Operator>, value: &Expr) {
        match operator {
            // In place, or each `list = list + [x]` would copy the list.
            None if target.ty.flat().is_none()
                && let ExprKind::Binary(Operator::Add, first, more) = &value.kind
                && is_same_variable(target, first) =>
            {
                self.change(target, Some(ListEdit::Append), &[more]);
            }
            None => self.replace(target, value),
            Some(_) if target.ty.flat().is_none() => self.change(target, Some(ListEdit::Append), &[value]),
            Some(operator @ (Operator::Add | Operator::Subtract))
                if target.ty == Type::Number
                    && let (Expr { kind: ExprKind::Field(object, field), .. }, offset) = without_component(target) =>
            {
                let (at, mut by) = (self.at(object, self.field_part(*field)), self.words(value)[0]);
                if operator == Operator::Subtract {
                    by = self.maths().unary(Unary::Negate, by);
                }
                let (by, column) = (self.reg(by), self.program.layout.column(*field).plus(offset.unwrap_or(0).into()));
                self.emit(Op::Increase { by, at, column });
            }
            Some(operator) => {
                let target = self.pinned_target(target);
                let updated = ExprKind::Binary(operator, Box::new(target.clone()), Box::new(value.clone()));
                self.replace(&target, &Expr::new(self.span, target.ty.clone(), updated));
            }
        }
    }

    pub fn edit(&mut self, list: &Expr, edit: ListEdit, arguments: &[Expr]) {
        match (&list.kind, edit, arguments) {
            (ExprKind::Local(local), ListEdit::Add, [item]) => self.push(self.homes[local.0 as usize], item),
            _ => self.change(list, Some(edit), &arguments.iter().collect::<Vec<_>>()),
        }
    }

    /// Adds an item to the list in a box.
    pub fn push(&mut self, list: BoxReg, item: &Expr) {
        self.scoped(|this| match item.ty.flat() {
            Some(flat) => {
                let from = this.in_reg(item);
                this.emit(Op::Push { list, from, flat });
            }
            None => {
                let (root, edit, arguments) = (Root::Local(list), Some(ListEdit::Add), this.in_new_box(item));
                this.boxes(BoxOp::Change(Change { root, path: Vec::new(), edit, arguments }));
            }
        });
    }

    fn replace(&mut self, target: &Expr, value: &Expr) {
        let (whole, offset) = without_component(target);
        match (&whole.kind, target.ty.flat()) {
            (ExprKind::Local(local), Some(_)) => {
                self.value_into(value, self.homes[local.0 as usize] + u16::from(offset.unwrap_or(0)));
            }
            (ExprKind::Local(local), None) => {
                let from = self.in_new_box(value);
                self.boxes(BoxOp::Take { to: self.homes[local.0 as usize], from });
            }
            (ExprKind::Field(object, field), Some(flat)) => {
                let (at, from) = (self.at(object, self.field_part(*field)), self.in_reg(value));
                let column = self.program.layout.column(*field).plus(offset.unwrap_or(0).into());
                self.emit(Op::Store { from, width: flat.width() as u8, at, column });
            }
            (ExprKind::Field(object, field), None) => {
                let ((at, column), from) = (self.box_field(object, *field), self.in_new_box(value));
                self.boxes(BoxOp::Store { from, at, column });
            }
            (ExprKind::Builtin { builtin, on, .. }, _) => {
                let on = self.pinned(on);
                let from = match offset {
                    None => self.in_new_box(value),
                    Some(offset) => {
                        let read =
                            ExprKind::Builtin { builtin: *builtin, on: Box::new(on.clone()), arguments: Vec::new() };
                        let home = self.in_reg(&Expr::new(whole.span, Type::Vec3, read));
                        self.value_into(value, home + u16::from(offset));
                        let changed = self.alias(&Type::Vec3, home);
                        self.in_new_box(&changed)
                    }
                };
                let at = self.at(&on, PartId::OBJECT);
                self.act(Act::SetProperty { builtin: *builtin, at, from });
            }
            (ExprKind::Index(list, index), Some(flat))
                if offset.is_none()
                    && let ExprKind::Local(list) = list.kind =>
            {
                let (index, from) = (self.in_reg(index), self.in_reg(value));
                self.emit(Op::SetItem { list: self.homes[list.0 as usize], index, from, flat });
            }
            _ => self.change(target, None, &[value]),
        }
    }

    fn change(&mut self, target: &Expr, edit: Option<ListEdit>, arguments: &[&Expr]) {
        let mut path = Vec::new();
        let root = self.path_to(target, &mut path);
        let arguments = self.in_new_boxes(arguments.iter().copied());
        self.boxes(BoxOp::Change(Change { root, path, edit, arguments }));
    }

    fn path_to(&mut self, target: &Expr, path: &mut Vec<Step>) -> Root {
        let outer = match &target.kind {
            ExprKind::Local(local) => return Root::Local(self.homes[local.0 as usize]),
            ExprKind::Field(object, field) => {
                let (at, column) = self.box_field(object, *field);
                return Root::Field(at, column);
            }
            ExprKind::Index(outer, _) | ExprKind::Member(outer, _) | ExprKind::Component(outer, _) => outer,
            other => unreachable!("{other:?} can't be assigned"),
        };
        let root = self.path_to(outer, path);
        path.push(match &target.kind {
            ExprKind::Index(_, index) => Step::Item(self.in_reg(index)),
            ExprKind::Member(_, index) => Step::Member(*index as u32),
            _ => Step::Component(without_component(target).1.unwrap_or(0)),
        });
        root
    }

    /// The same target, with its object and its indices worked out once and for all.
    fn pinned_target(&mut self, target: &Expr) -> Expr {
        let kind = match &target.kind {
            ExprKind::Field(object, field) => ExprKind::Field(Box::new(self.pinned(object)), *field),
            ExprKind::Builtin { builtin, on, .. } => {
                ExprKind::Builtin { builtin: *builtin, on: Box::new(self.pinned(on)), arguments: Vec::new() }
            }
            ExprKind::Index(list, at) => ExprKind::Index(Box::new(self.pinned_target(list)), Box::new(self.pinned(at))),
            ExprKind::Member(record, index) => ExprKind::Member(Box::new(self.pinned_target(record)), *index),
            ExprKind::Component(vector, index) => ExprKind::Component(Box::new(self.pinned_target(vector)), *index),
            other => other.clone(),
        };
        Expr::new(target.span, target.ty.clone(), kind)
    }
}

fn is_same_variable(a: &Expr, b: &Expr) -> bool {
    match (&a.kind, &b.kind) {
        (ExprKind::This, ExprKind::This) | (ExprKind::Scene, ExprKind::Scene) => true,
        (ExprKind::Local(a), ExprKind::Local(b)) => a == b,
        (ExprKind::Owner(a), ExprKind::Owner(b)) => is_same_variable(a, b),
        (ExprKind::Field(a, field), ExprKind::Field(b, other)) => field == other && is_same_variable(a, b),
        (ExprKind::Member(a, index), ExprKind::Member(b, other)) => index == other && is_same_variable(a, b),
        _ => false,
    }
}

/// `position.x` as `position` and 0.
pub(super) fn without_component(target: &Expr) -> (&Expr, Option<u8>) {
    match &target.kind {
        ExprKind::Component(whole, index) => (whole, Some(*index as u8)),
        _ => (target, None),
    }
}
