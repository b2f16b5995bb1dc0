//! The lines of `input` blocks. Their words are the devices', whatever else has those names.

use super::arguments::arrange;
use super::names::{Meaning, device};
use super::search::value_in;
use crate::check::context::{Checker, Item, Origin};
use crate::check::suggest::offer;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::{Diagnostic, Message};
use crate::input::{Action, Binding, BindingError, Component, Control, DEVICE_NAMES, Modifier, Signal};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, BinaryOperator, ExprKind as Written, Name, Storage, TypeKind};

/// The names of a modifier's numbers, and how to make it from them.
type Recipe = (&'static [&'static str], fn(&[f64]) -> Modifier);

pub const MODIFIERS: [(&str, Recipe); 8] = [
    ("dead_zone", (&["inner", "outer"], |numbers| Modifier::DeadZone { inner: numbers[0], outer: numbers[1] })),
    ("scale", (&["factor"], |numbers| Modifier::Scale(numbers[0]))),
    ("per_second", (&[], |_| Modifier::PerSecond)),
    ("invert", (&[], |_| Modifier::Invert)),
    ("invert_y", (&[], |_| Modifier::InvertY)),
    ("curve", (&["power"], |numbers| Modifier::Curve(numbers[0]))),
    ("hold", (&["time"], |numbers| Modifier::Hold(numbers[0]))),
    ("double_tap", (&[], |_| Modifier::DoubleTap)),
];

pub const BINDING_WORDS: [&str; 4] = ["wasd", "arrows", "axis", "directions"];

/// Those of `axis`, `directions` or a modifier.
pub fn binding_parameters(name: &str) -> Option<&'static [&'static str]> {
    match name {
        "axis" => Some(&["negative", "positive"]),
        "directions" => Some(&["up", "down", "left", "right"]),
        _ => MODIFIERS.iter().find(|(known, _)| *known == name).map(|&(_, (parameters, _))| parameters),
    }
}

impl Checker<'_> {
    pub fn resolve_bindings(&mut self) {
        for id in self.actions.ids() {
            let written = self.actions[id].written;
            self.stand_in(self.program.actions[id].body);
            self.note_binding(&written.binding, false);
            let binding = self.binding(&written.binding);
            let signal = match &written.ty {
                Some(ty) => self.declared_signal(ty),
                None => binding.as_ref().map(Binding::signal),
            };
            let Some(signal) = signal else { continue };
            let action = Action { signal, bindings: binding.map(Binding::alternatives).unwrap_or_default() };
            if let Err((_, error)) = action.validate() {
                self.report(refusal(error, written.binding.span));
            }
            self.program.actions[id].action = action;
            self.actions[id].is_known = true;
        }
    }

    fn declared_signal(&mut self, ty: &tree::Type) -> Option<Signal> {
        self.note_signal(ty);
        match (&ty.kind, self.text(ty.span)) {
            (TypeKind::Error, _) => {}
            (_, "button") => return Some(Signal::Button),
            (_, "number") => return Some(Signal::Number),
            (_, "vec2") => return Some(Signal::Vec2),
            _ => self.report(Diagnostic::error("wrong-binding_type", ty.span)),
        }
        None
    }

    fn binding(&mut self, written: &tree::Expr) -> Option<Binding> {
        let binding = match &written.kind {
            Written::Name(name) if name.text == "wasd" => Binding::wasd(),
            Written::Name(name) if name.text == "arrows" => Binding::arrows(),
            Written::Name(name) => return self.stray_word(name),
            Written::Binary { operator: operator @ (BinaryOperator::Or | BinaryOperator::And), left, right } => {
                let (left, right) = (self.binding(left), self.binding(right));
                if *operator == BinaryOperator::Or { left?.or(right?) } else { left?.and(right?) }
            }
            Written::Member { of, name } => self.binding_member(of, name)?,
            Written::Call { callee, arguments } => match &callee.kind {
                Written::Name(name) => self.composite(name, arguments)?,
                Written::Member { of, name } => {
                    let inner = self.binding(of);
                    let modifier = self.modifier(name, arguments);
                    inner?.modified(modifier?)
                }
                _ => return self.refuse_binding(Diagnostic::error("wrong-binding", written.span)),
            },
            Written::Error => return None,
            _ => return self.refuse_binding(Diagnostic::error("wrong-binding", written.span)),
        };
        match binding.validate() {
            Ok(()) => Some(binding),
            Err(error) => self.refuse_binding(refusal(error, written.span)),
        }
    }

    fn refuse_binding<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.report(error);
        None
    }

    fn stray_word(&mut self, name: &Name) -> Option<Binding> {
        let (text, span) = (name.text.as_str(), name.span);
        let error = match Control::find("key", &text.to_lowercase()) {
            Some(key) => {
                Diagnostic::error("wrong-binding_key", span).arg("key", key.to_string()).fix(span, key.to_string())
            }
            None if device(text).is_some() => Diagnostic::error("not-a-value_group", span).arg("name", text),
            None => {
                let near = self.nearest(text, || DEVICE_NAMES.into_iter().chain(["xr", "wasd", "arrows"]));
                offer(Diagnostic::error("wrong-binding_word", span), name, near)
            }
        };
        self.refuse_binding(error)
    }

    fn binding_member(&mut self, of: &tree::Expr, name: &Name) -> Option<Binding> {
        if let Some(device) = named_device(of) {
            return match self.control(device, of.span, name) {
                Meaning::Value(Expr { kind: ExprKind::Control(control), .. }) => Some(Binding::Control(control)),
                meaning => {
                    self.settle(meaning, of.span.to(name.span));
                    None
                }
            };
        }
        let inner = self.binding(of)?;
        let error = match name.text.as_str() {
            "x" => return Some(inner.component(Component::X)),
            "y" => return Some(inner.component(Component::Y)),
            "pressed" | "released" | "down" => {
                Diagnostic::error("wrong-binding_edge", name.span).fix(Span { start: of.span.end, ..name.span }, "")
            }
            text if MODIFIERS.iter().any(|(known, _)| *known == text) => {
                Diagnostic::error("not-a-value_function", name.span)
            }
            _ => offer(Diagnostic::error("wrong-binding_modifier", name.span), name, None),
        };
        self.refuse_binding(error.arg("name", &name.text))
    }

    /// `axis(…)` or `directions(…)`
    fn composite(&mut self, name: &Name, arguments: &[Argument]) -> Option<Binding> {
        let parameters = match name.text.as_str() {
            text @ ("axis" | "directions") => binding_parameters(text)?,
            text => {
                let near = self.nearest(text, || ["axis", "directions"]);
                return self.refuse_binding(offer(Diagnostic::error("wrong-binding_word", name.span), name, near));
            }
        };
        let parts: Vec<_> =
            self.in_order(name, parameters, arguments)?.into_iter().map(|part| self.binding(part)).collect();
        let parts: Box<[Binding]> = parts.into_iter().collect::<Option<_>>()?;
        match parts.len() {
            2 => parts.try_into().ok().map(Binding::Axis),
            _ => parts.try_into().ok().map(Binding::Directions),
        }
    }

    fn modifier(&mut self, name: &Name, arguments: &[Argument]) -> Option<Modifier> {
        let Some((_, (parameters, make))) = MODIFIERS.iter().find(|(known, _)| name.text == *known) else {
            let near = self.nearest(&name.text, || MODIFIERS.map(|(name, _)| name));
            return self.refuse_binding(offer(Diagnostic::error("wrong-binding_modifier", name.span), name, near));
        };
        let mut numbers = Vec::new();
        for written in self.in_order(name, parameters, arguments)? {
            match self.fixed_number(written, true) {
                Some(number) => numbers.push(number),
                None if matches!(written.kind, Written::Error) => return None,
                None => return self.refuse_binding(Diagnostic::error("wrong-binding_fixed", written.span)),
            }
        }
        Some(make(&numbers))
    }

    fn in_order<'t>(
        &mut self,
        name: &Name,
        parameters: &[&str],
        arguments: &'t [Argument],
    ) -> Option<Vec<&'t tree::Expr>> {
        let openings: Vec<_> = parameters.iter().map(|&name| (name, false)).collect();
        match arrange(&openings, arguments) {
            Ok(places) => {
                let mut placed: Vec<_> = places.into_iter().zip(arguments).collect();
                placed.sort_by_key(|&(place, _)| place);
                Some(placed.into_iter().map(|(_, argument)| &argument.value).collect())
            }
            Err(mismatch) => {
                let usage = format!("{}({})", name.text, parameters.join(", "));
                self.refuse_binding(self.arguments_error(mismatch, name, &usage, &openings, arguments))
            }
        }
    }

    /// A number that is written out, or a `let` that holds one.
    fn fixed_number(&self, written: &tree::Expr, may_name: bool) -> Option<f64> {
        match &written.kind {
            Written::Number(number) => Some(*number),
            Written::Negate(inner) => Some(-self.fixed_number(inner, may_name)?),
            Written::Binary { operator, left, right } => {
                let (left, right) = (self.fixed_number(left, may_name)?, self.fixed_number(right, may_name)?);
                match operator {
                    BinaryOperator::Add => Some(left + right),
                    BinaryOperator::Subtract => Some(left - right),
                    BinaryOperator::Multiply => Some(left * right),
                    BinaryOperator::Divide => Some(left / right),
                    _ => None,
                }
            }
            Written::Name(name) if may_name => {
                let Item::Field(field) = self.search(|scope| value_in(scope, &name.text))?.item else { return None };
                match self.fields[field].origin {
                    Origin::Variable(variable, _) if variable.storage == Storage::Let => {
                        self.fixed_number(&variable.value, false)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

/// The device that `key`, `builtin.key` or `xr.left` names.
pub fn named_device(written: &tree::Expr) -> Option<&'static str> {
    match &written.kind {
        Written::Name(name) => device(&name.text),
        Written::Member { of, name } => match &of.kind {
            Written::Name(first) if first.text == "builtin" => device(&name.text),
            _ => device(&format!("{}.{}", named_device(of)?, name.text)),
        },
        _ => None,
    }
}

pub fn refusal(error: BindingError, span: Span) -> Diagnostic {
    let describe = |signal| match signal {
        Signal::Button => Message::new("type_button"),
        Signal::Number => Message::new("type_number"),
        Signal::Vec2 => Message::new("type_vec2"),
    };
    match error {
        BindingError::Mismatch { expected, found } => Diagnostic::error("wrong-binding_mixed", span)
            .arg("wanted", describe(expected))
            .arg("found", describe(found)),
        BindingError::NeedsVec2 { found } => {
            Diagnostic::error("wrong-binding_flat", span).arg("found", describe(found))
        }
        BindingError::NeedsAnalogue => Diagnostic::error("wrong-binding_digital", span),
        BindingError::NeedsButton => Diagnostic::error("wrong-binding_stick", span),
        BindingError::Repeated(control) => {
            Diagnostic::error("wrong-binding_repeated", span).arg("name", control.to_string())
        }
        BindingError::DeadZoneRange => Diagnostic::error("wrong-binding_dead-zone", span),
        BindingError::NotPositive | BindingError::NotFinite => Diagnostic::error("wrong-binding_number", span),
    }
}
