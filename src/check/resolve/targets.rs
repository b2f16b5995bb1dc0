//! What can be changed, and the statements that change it: assignments and `animate`.

use super::frame::Nature;
use super::operators::typed_operator;
use super::search::value_in;
use crate::builtins::{LIBRARY, Role};
use crate::check::context::{Checker, Origin};
use crate::check::suggest::offer;
use crate::check::typed::{Expr, ExprKind, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::schema::PROPERTIES;
use crate::program::{EnumId, FieldId, Id, PartId, Slot, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, BinaryOperator, Name, Storage};

impl Checker<'_> {
    pub fn assign(
        &mut self,
        target: &tree::Expr,
        operator: Option<BinaryOperator>,
        value: &tree::Expr,
    ) -> StatementKind {
        let target = self.target(target);
        let Some(operator) = operator else {
            return StatementKind::Assign { value: self.value_for(&target, value), target, operator: None };
        };
        let is_sum = matches!(operator, BinaryOperator::Add | BinaryOperator::Subtract);
        let hint = Some(&target.ty).filter(|ty| matches!(ty, Type::List(_) | Type::Error));
        let mut value = self.value(value, hint);
        if is_sum && matches!(target.kind, ExprKind::Field(_, FieldId::SCALE)) {
            value = splat(value);
        }
        let result = self.operation(operator, &target, &value);
        if !self.fits(&result, &target.ty) {
            self.report(self.mismatch(&Expr { ty: result, ..Expr::error(value.span) }, &target.ty));
        }
        StatementKind::Assign { target, operator: Some(typed_operator(operator)), value }
    }

    pub fn animate(
        &mut self,
        target: &tree::Expr,
        value: &tree::Expr,
        duration: &tree::Expr,
        easing: Option<&tree::Expr>,
    ) -> StatementKind {
        let mut target = self.target(target);
        let whole = if let ExprKind::Component(whole, _) = &target.kind { whole } else { &target };
        if !matches!(whole.kind, ExprKind::Field(..) | ExprKind::Builtin { .. } | ExprKind::Error) {
            target = self.fail(Diagnostic::error("cannot-animate_place", target.span));
        } else if !matches!(target.ty, Type::Number | Type::Vec2 | Type::Vec3 | Type::Color | Type::Error) {
            target =
                self.fail(Diagnostic::error("cannot-animate", target.span).arg("found", self.describe(&target.ty)));
        }
        let value = match target.kind {
            ExprKind::Builtin { .. } => self.value_of(value, &target.ty),
            _ => self.value_for(&target, value),
        };
        let duration = self.value_of(duration, &Type::Number);
        let easings = Type::Enum(EnumId::EASING);
        let easing = match easing {
            Some(easing) => self.value_of(easing, &easings),
            None => Expr::constant(duration.span, easings, Value::Enum(EnumId::EASING, 0)),
        };
        StatementKind::Animate { target, value, duration, easing }
    }

    fn target(&mut self, written: &tree::Expr) -> Expr {
        if let tree::ExprKind::Name(name) = &written.kind
            && self.cursor.is_none()
            && self.is_undeclared(name)
        {
            let near = self.near_value(name);
            if near.is_none() {
                self.lost.insert(name.text.clone());
            }
            return self.fail(offer(Diagnostic::error("unknown-name_assigned", name.span), name, near));
        }
        let target = self.value(written, None);
        self.assignable(target)
    }

    /// Whether no variable or property has this name, and nothing more telling can be said.
    fn is_undeclared(&self, name: &Name) -> bool {
        let text = name.text.as_str();
        let is_property =
            [self.own_part(), PartId::SCENE, PartId::OBJECT].iter().any(|&part| self.property(part, text).is_some());
        self.frame.find(text).is_none()
            && self.search(|scope| value_in(scope, text)).is_none()
            && !is_property
            && text != "state"
            && self.frame.ended(text).is_none()
            && !self.is_excused(name)
            && !self.fields_named.contains_key(text)
    }

    /// Reports a value that can't be changed.
    pub fn assignable(&mut self, target: Expr) -> Expr {
        let mut whole = &target;
        while let ExprKind::Index(inner, _) | ExprKind::Member(inner, _) | ExprKind::Component(inner, _) = &whole.kind {
            whole = inner;
        }
        let span = whole.span;
        let error = match &whole.kind {
            _ if whole.is_error() => return Expr::error(target.span),
            &ExprKind::Local(id) => {
                let local = self.frame.local(id);
                match self.frame.note(id).nature {
                    Nature::Var => None,
                    Nature::Let => Some(self.constant_changed(span, local.span)),
                    Nature::Given => Some(Diagnostic::error("read-only_given", span).arg("name", &local.name)),
                }
            }
            ExprKind::Field(_, field) => self.unwritable(Slot::Field(*field), span),
            ExprKind::Builtin { builtin, .. } if LIBRARY[*builtin].role == Role::Value => {
                self.unwritable(Slot::Computed(*builtin), span)
            }
            ExprKind::Read(..) => Some(Diagnostic::error("read-only_input", span)),
            _ => Some(Diagnostic::error("read-only_value", span)),
        };
        match error {
            Some(error) => self.fail(error),
            None => target,
        }
    }

    pub fn unwritable(&self, slot: Slot, span: Span) -> Option<Diagnostic> {
        let built_in = |name| Diagnostic::error("read-only_property", span).arg("name", name);
        let field = match slot {
            Slot::Computed(id) => return LIBRARY[id].accepts.is_none().then(|| built_in(LIBRARY[id].signature.name)),
            Slot::Field(field) => field,
        };
        let name = self.program.fields[field].name.as_str();
        match self.fields[field].origin {
            Origin::Property => PROPERTIES[field.index()].read_only.then(|| built_in(name)),
            Origin::Variable(variable, _) => {
                (variable.storage == Storage::Let).then(|| self.constant_changed(span, variable.name.span))
            }
            Origin::Child => Some(Diagnostic::error("read-only_object", span).arg("name", name)),
            Origin::Item(_) => Some(Diagnostic::error("read-only_given", span).arg("name", name)),
        }
    }

    fn constant_changed(&self, span: Span, declared: Span) -> Diagnostic {
        let error =
            Diagnostic::error("read-only_let", span).arg("name", self.text(declared)).related(declared, "declared");
        match self.text(Span { start: 0, end: declared.start, ..declared }).trim_end().strip_suffix("let") {
            Some(before) => error.fix(Span::new(declared.file, before.len(), before.len() + "let".len()), "var"),
            None => error,
        }
    }

    fn value_for(&mut self, target: &Expr, written: &tree::Expr) -> Expr {
        match target.kind {
            ExprKind::Field(_, field) => self.value_for_slot(Slot::Field(field), written),
            ExprKind::Builtin { builtin, .. } => self.value_for_slot(Slot::Computed(builtin), written),
            _ => self.value_of(written, &target.ty),
        }
    }

    pub fn value_for_slot(&mut self, slot: Slot, written: &tree::Expr) -> Expr {
        match slot {
            Slot::Field(FieldId::SCALE) => {
                let value = splat(self.value(written, Some(&Type::Vec3)));
                self.conform(value, &Type::Vec3)
            }
            Slot::Field(field) => {
                let ty = self.field_type(field, written.span);
                let value = self.value_of(written, &ty);
                if field == FieldId::TEXTURE { self.texture_name(value) } else { value }
            }
            Slot::Computed(builtin) => match &LIBRARY[builtin].accepts {
                Some(pattern) => self.value_like(written, pattern),
                None => self.value_of(written, &Type::Error),
            },
        }
    }
}

/// Lets one number stand for all three of `scale`.
fn splat(value: Expr) -> Expr {
    match value.ty {
        Type::Number => Expr::new(value.span, Type::Vec3, ExprKind::Splat(Box::new(value))),
        _ => value,
    }
}
