//! What to write in place of the names and forms that other tools, and everyday life, have.

use crate::check::context::Checker;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};

/// For a function or an action that doesn't exist.
pub fn call(name: &Name) -> Option<Diagnostic> {
    let span = name.span;
    let error = match name.text.to_lowercase().as_str() {
        "vec2" | "vec3" | "vector2" | "vector3" => Diagnostic::error("not-callable_vector", span).fix(span, ""),
        "hide" | "show" | "setactive" => Diagnostic::error("unknown-function_visible", span),
        "move" | "translate" | "rotate" | "turn" => Diagnostic::error("unknown-function_motion", span),
        "str" | "text" | "string" | "to_text" | "to_string" => Diagnostic::error("unknown-function_text", span),
        "if" | "iif" => Diagnostic::error("unknown-function_if", span),
        "range" => Diagnostic::error("unknown-function_range", span),
        "average" | "mean" => Diagnostic::error("unknown-function_average", span),
        "destroy" | "instantiate" | "clone" => Diagnostic::error("unknown-function_lifetime", span),
        _ => return None,
    };
    Some(error.arg("name", &name.text))
}

/// For a property that doesn't exist.
pub fn setting(name: &Name) -> Option<Diagnostic> {
    Some(match name.text.as_str() {
        "model" | "mesh" => Diagnostic::error("unknown-setting_model", name.span),
        "text" | "label" | "caption" => Diagnostic::error("unknown-setting_words", name.span),
        "x" | "y" | "z" => Diagnostic::error("unknown-setting_direction", name.span),
        "width" | "height" | "depth" | "radius" => Diagnostic::error("unknown-setting_size", name.span),
        _ => return None,
    })
}

impl Checker<'_> {
    /// For what other tools group their names under, as in `Time.deltaTime`.
    pub fn foreign_group(&mut self, name: &Name) -> Option<Diagnostic> {
        let group = match name.text.as_str() {
            "Input" | "KeyCode" => "input",
            "transform" => "transform",
            "Time" => "time",
            "Color" => "color",
            "Debug" | "console" => "print",
            "Math" | "Mathf" | "math" => "maths",
            _ => return None,
        };
        self.sources.file(name.span.file).text[name.span.end as usize..].starts_with('.').then_some(())?;
        if group == "input" {
            // The two come together, as one mistake.
            self.lost.insert("KeyCode".into());
        }
        Some(Diagnostic::error("unknown-name_group", name.span).arg("name", &name.text).arg("group", group))
    }

    /// `when clicked`
    pub fn event_as_condition(&self, condition: &Expr, heading: Span) -> Option<Diagnostic> {
        let ExprKind::Name(name) = &condition.kind else { return None };
        let event = match name.text.as_str() {
            "click" | "clicked" => "click",
            "hover" | "hovered" => "hover",
            "contact" | "touched" => "contact",
            _ => return None,
        };
        let is_declared = self.fields_named.contains_key(name.text.as_str()) || self.is_excused(name);
        let error = Diagnostic::error("not-a-value_when", heading).arg("event", event);
        (!is_declared && !self.states_named.contains_key(name.text.as_str()))
            .then(|| error.fix(heading, format!("on {event}")))
    }

    /// `0,5` among values that are one too many.
    pub fn decimal_comma(&self, values: &[&Expr]) -> Option<Diagnostic> {
        let is_whole = |value: &Expr| self.text(value.span).bytes().all(|byte| byte.is_ascii_digit());
        let is_tight = |pair: &&[&Expr]| pair[0].span.end + 1 == pair[1].span.start;
        let mut tight = values.windows(2).filter(is_tight);
        let (&[whole, decimals], None) = (tight.next()?, tight.next()) else { return None };
        let is_likely = values.len() > 2 || self.text(whole.span) == "0" || self.text(decimals.span).ends_with('5');
        (is_whole(whole) && is_whole(decimals) && is_likely).then_some(())?;
        let (span, meant) =
            (whole.span.to(decimals.span), format!("{}.{}", self.text(whole.span), self.text(decimals.span)));
        Some(Diagnostic::error("bad-number_comma", span).arg("meant", meant.as_str()).fix(span, meant))
    }
}
