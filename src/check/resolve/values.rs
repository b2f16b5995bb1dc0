//! Gives each written value its type.

use super::names::Meaning;
use super::search::value_in;
use super::types::list_of;
use crate::check::context::Checker;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::Diagnostic;
use crate::program::{ObjectId, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, ExprKind as Written, TextPart};

impl Checker<'_> {
    /// The hint is the type that is hoped for, which tells what `none`, `[]` or `up` is. It isn't enforced.
    pub fn value(&mut self, written: &tree::Expr, hint: Option<&Type>) -> Expr {
        let meaning = self.meaning(written, hint);
        self.settle(meaning, written.span)
    }

    pub fn value_of(&mut self, written: &tree::Expr, wanted: &Type) -> Expr {
        let value = self.value(written, Some(wanted));
        self.conform(value, wanted)
    }

    /// Looks for mistakes in a value whose use is a mistake already.
    pub fn skim(&mut self, written: &tree::Expr) {
        self.meaning(written, Some(&Type::Error));
    }

    /// How much a value relies on its neighbours for its type. Those that rely least are checked first.
    pub fn reliance(&self, written: &tree::Expr) -> u8 {
        match &written.kind {
            Written::None => 3,
            Written::List(items) => items.first().map_or(3, |first| self.reliance(first)),
            Written::Name(name) => {
                let text = name.text.as_str();
                let is_constant = self.choices_named.contains_key(text) || Value::named_color(text).is_some();
                match self.frame.find(text).is_some() || self.search(|scope| value_in(scope, text)).is_some() {
                    true => u8::from(is_constant),
                    false if is_constant || self.property(self.own_part(), text).is_none() => 2,
                    false => 0,
                }
            }
            _ => 0,
        }
    }

    /// Anything but a name or a member.
    pub fn compound(&mut self, written: &tree::Expr, hint: Option<&Type>) -> Expr {
        let span = written.span;
        match &written.kind {
            Written::Number(number) => Expr::constant(span, Type::Number, Value::Number(*number)),
            Written::Bool(truth) => Expr::constant(span, Type::Bool, Value::Bool(*truth)),
            Written::Color(bytes) => Expr::constant(span, Type::Color, Value::color(*bytes)),
            Written::Text(parts) => {
                let text = self.text_value(parts, span);
                self.unambiguous(text)
            }
            Written::None => self.none(hint, span),
            Written::This => self.this(span),
            Written::Vector(components) => self.vector(components, span),
            Written::List(items) => self.list(items, hint, span),
            Written::Index { of, index } => self.index(of, index, span),
            Written::Call { callee, arguments } => self.call_value(callee, arguments, hint, span),
            Written::Spawn { kind, arguments } => self.spawn(kind, arguments, span),
            Written::Negate(inner) => self.negate(inner, span),
            Written::Not(inner) => {
                Expr::new(span, Type::Bool, ExprKind::Not(Box::new(self.value_of(inner, &Type::Bool))))
            }
            Written::Binary { operator, left, right } => self.binary(*operator, left, right, hint, span),
            Written::Is { subject, negated, path } => self.is(subject, *negated, path, span),
            Written::If { condition, then, otherwise } => self.choice(condition, [then, otherwise], hint, span),
            Written::Name(_) | Written::Member { .. } | Written::Error => Expr::error(span),
        }
    }

    fn text_value(&mut self, parts: &[TextPart], span: Span) -> Expr {
        let literal = |text: &str| Expr::constant(span, Type::Text, Value::Text(text.into()));
        match parts {
            [] => return literal(""),
            [TextPart::Literal(text)] => return literal(text),
            _ => {}
        }
        let parts = parts.iter().map(|part| match part {
            TextPart::Literal(text) => (literal(text), None),
            TextPart::Value { value, decimals } => {
                let value = self.value(value, None);
                let mut inner = &value.ty;
                while let Type::List(item) = inner {
                    inner = item;
                }
                if decimals.is_some() && !matches!(inner, Type::Number | Type::Vec2 | Type::Vec3 | Type::Error) {
                    self.report(
                        Diagnostic::error("wrong-type_decimals", value.span).arg("found", self.describe(&value.ty)),
                    );
                }
                (value, *decimals)
            }
        });
        Expr::new(span, Type::Text, ExprKind::Text(parts.collect()))
    }

    fn none(&mut self, hint: Option<&Type>, span: Span) -> Expr {
        match hint {
            Some(ty @ Type::Object(_)) => Expr::constant(span, ty.clone(), Value::Object(ObjectId::NONE)),
            Some(Type::Shape) => Expr::constant(span, Type::Shape, Value::Shape(None)),
            Some(Type::Error) => Expr::error(span),
            Some(other) => self.fail(Diagnostic::error("wrong-type_none", span).arg("wanted", self.describe(other))),
            None => self.fail(Diagnostic::error("unclear-type_none", span)),
        }
    }

    fn vector(&mut self, components: &[tree::Expr], span: Span) -> Expr {
        let ty = match components.len() {
            2 => Type::Vec2,
            3 => Type::Vec3,
            count => {
                components.iter().for_each(|component| self.skim(component));
                let comma = self.decimal_comma(&Vec::from_iter(components)).filter(|_| count == 4);
                return self
                    .fail(comma.unwrap_or(Diagnostic::error("wrong-type_long-vector", span).arg("count", count)));
            }
        };
        let components = components.iter().map(|component| self.value_of(component, &Type::Number));
        Expr::new(span, ty, ExprKind::Vector(components.collect()))
    }

    fn list(&mut self, written: &[tree::Expr], hint: Option<&Type>, span: Span) -> Expr {
        let hoped = match hint {
            Some(Type::List(item)) => Some(&**item),
            Some(Type::Error) => hint,
            _ => None,
        };
        if written.is_empty() {
            return match (hoped, hint) {
                (Some(item), _) => Expr::new(span, list_of(item.clone()), ExprKind::List(Vec::new())),
                (None, Some(wanted)) => {
                    self.fail(Diagnostic::error("wrong-type_empty-list", span).arg("wanted", self.describe(wanted)))
                }
                (None, None) => self.fail(Diagnostic::error("unclear-type_list", span)),
            };
        }
        let (items, item) =
            self.alike(&written.iter().collect::<Vec<_>>(), hoped, |checker, _, item, hint| checker.value(item, hint));
        Expr::new(span, self.checked_list(item, span), ExprKind::List(items))
    }

    fn choice(&mut self, condition: &tree::Expr, ways: [&tree::Expr; 2], hint: Option<&Type>, span: Span) -> Expr {
        let condition = self.value_of(condition, &Type::Bool);
        let (values, ty) = self.alike(&ways, hint, |checker, index, way, hint| {
            checker.assuming(&condition, index == 0, |checker| checker.value(way, hint))
        });
        let Ok([then, otherwise]) = <[Expr; 2]>::try_from(values) else { return Expr::error(span) };
        Expr::new(span, ty, ExprKind::If(Box::new(condition), Box::new(then), Box::new(otherwise)))
    }

    /// Checks values that must all be of one type, and gives that type too.
    fn alike(
        &mut self,
        written: &[&tree::Expr],
        hoped: Option<&Type>,
        check: impl Fn(&mut Self, usize, &tree::Expr, Option<&Type>) -> Expr,
    ) -> (Vec<Expr>, Type) {
        let mut order: Vec<usize> = (0..written.len()).collect();
        order.sort_by_cached_key(|&index| self.reliance(written[index]));
        let mut values: Vec<Expr> = written.iter().map(|item| Expr::error(item.span)).collect();
        let mut shared: Option<Type> = None;
        for &index in &order {
            let value = check(self, index, written[index], hoped.or(shared.as_ref()));
            let joined = shared.as_ref().map_or(Some(value.ty.clone()), |shared| self.join(shared, &value.ty));
            shared = Some(joined.unwrap_or_else(|| {
                let first = &values[order[0]];
                let error = Diagnostic::error("wrong-type_mixed", value.span).arg("found", self.describe(&value.ty));
                self.fail(error.arg("wanted", self.describe(&first.ty)).related(first.span, "other")).ty
            }));
            values[index] = value;
        }
        let ty = match hoped {
            Some(hoped) if values.iter().all(|value| !value.is_error() && self.fits(&value.ty, hoped)) => hoped.clone(),
            _ => shared.unwrap_or(Type::Error),
        };
        (values, ty)
    }

    fn index(&mut self, of: &tree::Expr, index: &tree::Expr, span: Span) -> Expr {
        let (of, index) = (self.value(of, None), self.value_of(index, &Type::Number));
        let ty = match &of.ty {
            Type::List(item) => Type::clone(item),
            Type::Error => Type::Error,
            other => {
                return self.fail(Diagnostic::error("wrong-type_index", of.span).arg("found", self.describe(other)));
            }
        };
        Expr::new(span, ty, ExprKind::Index(Box::new(of), Box::new(index)))
    }

    fn negate(&mut self, inner: &tree::Expr, span: Span) -> Expr {
        let inner = self.value(inner, None);
        match (&inner.ty, &inner.kind) {
            (_, ExprKind::Constant(Value::Number(number))) => {
                Expr::constant(span, Type::Number, Value::Number(-number))
            }
            (Type::Number | Type::Vec2 | Type::Vec3 | Type::Error, _) => {
                Expr::new(span, inner.ty.clone(), ExprKind::Negate(Box::new(inner)))
            }
            (other, _) => {
                self.fail(Diagnostic::error("wrong-operator_negate", span).arg("found", self.describe(other)))
            }
        }
    }

    /// What a `for` goes through, and the type of its items.
    pub fn list_value(&mut self, written: &tree::Expr) -> (Expr, Type) {
        let meaning = self.meaning(written, None);
        let (span, text) = (written.span, self.text(written.span));
        let error = match meaning {
            Meaning::Part(_) => Diagnostic::error("wrong-type_for-kind", span).fix(span, format!("all({text})")),
            _ => {
                let list = self.settle(meaning, span);
                match list.ty.clone() {
                    Type::List(item) => return (list, Type::clone(&item)),
                    Type::Error => return (list, Type::Error),
                    other => Diagnostic::error("wrong-type_for", span).arg("found", self.describe(&other)),
                }
            }
        };
        (self.fail(error.arg("text", text)), Type::Error)
    }
}
