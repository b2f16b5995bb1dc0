//! Matches arguments to parameters, and fills in the defaults.

use super::search::scene;
use crate::check::context::{Callee, Checker, Fallback};
use crate::check::suggest::{listed, offer};
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::tree::{Argument, Name};

/// Why arguments don't match parameters. Each holds an argument's index, but `Missing` a parameter's.
#[derive(Clone, Copy)]
pub enum Mismatch {
    Order(usize),
    Extra(usize),
    Unknown(usize),
    Twice(usize),
    Missing(usize),
}

/// A parameter's name, and whether it may be left out.
pub type Opening<'n> = (&'n str, bool);

/// The parameter that each argument is for.
pub fn arrange(parameters: &[Opening], arguments: &[Argument]) -> Result<Vec<usize>, Mismatch> {
    let mut is_given = vec![false; parameters.len()];
    let mut places = Vec::with_capacity(arguments.len());
    for (index, argument) in arguments.iter().enumerate() {
        let place = match &argument.name {
            Some(name) if parameters.get(index).is_some_and(|(known, _)| name.text == *known) => index,
            Some(name) => {
                parameters.iter().position(|(known, _)| name.text == *known).ok_or(Mismatch::Unknown(index))?
            }
            None if index > 0 && arguments[index - 1].name.is_some() => return Err(Mismatch::Order(index)),
            None if index >= parameters.len() => return Err(Mismatch::Extra(index)),
            None => index,
        };
        if std::mem::replace(&mut is_given[place], true) {
            return Err(Mismatch::Twice(index));
        }
        places.push(place);
    }
    match parameters.iter().zip(is_given).position(|(&(_, is_optional), is_given)| !is_given && !is_optional) {
        Some(place) => Err(Mismatch::Missing(place)),
        None => Ok(places),
    }
}

impl Checker<'_> {
    /// A value for each parameter of something that the user declared, or nothing where its default is meant.
    pub fn given_arguments(
        &mut self,
        callee: Callee,
        name: &Name,
        arguments: &[Argument],
    ) -> Option<Vec<Option<Expr>>> {
        self.note_arguments(callee, arguments);
        let parameters = self.parameters[&callee].clone();
        self.offer_arguments(arguments, parameters.iter().map(|known| (known.name.as_str(), Some(&known.ty))));
        let openings: Vec<Opening> =
            parameters.iter().map(|known| (known.name.as_str(), known.default.is_some())).collect();
        match arrange(&openings, arguments) {
            Ok(places) => {
                let mut given = vec![None; parameters.len()];
                for (argument, place) in arguments.iter().zip(places) {
                    given[place] = Some(self.value_of(&argument.value, &parameters[place].ty));
                }
                Some(given)
            }
            Err(mismatch) => {
                let shown =
                    parameters.iter().map(|known| format!("{}: {}", known.name, self.program.type_name(&known.ty)));
                let usage = format!("{}({})", name.text, shown.collect::<Vec<_>>().join(", "));
                self.refuse_arguments(mismatch, name, &usage, &openings, arguments);
                None
            }
        }
    }

    /// The values of a record or an event, or the arguments of a plugin.
    pub fn members(&mut self, callee: Callee, name: &Name, arguments: &[Argument]) -> Option<Vec<Expr>> {
        let given = self.given_arguments(callee, name, arguments)?;
        Some(self.with_defaults(callee, given, &scene(name.span), name.span))
    }

    pub fn with_defaults(&self, callee: Callee, given: Vec<Option<Expr>>, on: &Expr, span: Span) -> Vec<Expr> {
        let filled = given.into_iter().zip(&self.parameters[&callee]).map(|(given, parameter)| {
            given.unwrap_or_else(|| match parameter.default.clone() {
                Some(Fallback::Constant(value)) => Expr::constant(span, parameter.ty.clone(), value),
                Some(Fallback::Computed(function)) => {
                    let call = ExprKind::Call { function, on: Box::new(on.clone()), arguments: Vec::new() };
                    Expr::new(span, parameter.ty.clone(), call)
                }
                None => Expr::error(span),
            })
        });
        filled.collect()
    }

    pub fn refuse_arguments(
        &mut self,
        mismatch: Mismatch,
        callee: &Name,
        usage: &str,
        parameters: &[Opening],
        arguments: &[Argument],
    ) {
        self.report(self.arguments_error(mismatch, callee, usage, parameters, arguments));
        self.skim_arguments(arguments);
    }

    pub fn arguments_error(
        &self,
        mismatch: Mismatch,
        callee: &Name,
        usage: &str,
        parameters: &[Opening],
        arguments: &[Argument],
    ) -> Diagnostic {
        let named = |index: usize| arguments[index].name.as_ref().unwrap_or(callee);
        let error = match mismatch {
            Mismatch::Order(index) => Diagnostic::error("wrong-arguments_order", arguments[index].value.span),
            Mismatch::Extra(index) => {
                let values: Vec<_> = arguments.iter().map(|argument| &argument.value).collect();
                if let Some(error) = self.decimal_comma(&values).filter(|_| values.len() == parameters.len() + 1) {
                    return error;
                }
                if usage.ends_with(", …)") {
                    let value = self.text(arguments[index].value.span);
                    return Diagnostic::error("wrong-arguments_column", arguments[index].value.span)
                        .arg("value", value);
                }
                let span = arguments[index].value.span.to(arguments[arguments.len() - 1].value.span);
                let takes_vector = usage.contains(": vec") || usage.contains(": place");
                Diagnostic::error("wrong-arguments_extra", span)
                    .arg("count", parameters.len())
                    .arg("vector", usize::from(takes_vector))
            }
            Mismatch::Unknown(index) => {
                let near = self.nearest(&named(index).text, || parameters.iter().map(|&(name, _)| name));
                offer(Diagnostic::error("wrong-arguments_unknown", named(index).span), named(index), near)
            }
            Mismatch::Twice(index) => {
                Diagnostic::error("wrong-arguments_twice", named(index).span).arg("name", &named(index).text)
            }
            Mismatch::Missing(place) => {
                let is_named =
                    |name| arguments.iter().any(|given| given.name.as_ref().is_some_and(|given| given.text == name));
                let missing =
                    parameters[place..].iter().filter(|&&(name, is_optional)| !is_optional && !is_named(name));
                Diagnostic::error("wrong-arguments_missing", callee.span)
                    .arg("names", listed(missing.map(|&(name, _)| name)))
            }
        };
        error.arg("callee", &callee.text).arg("usage", usage)
    }

    pub fn skim_arguments(&mut self, arguments: &[Argument]) {
        arguments.iter().for_each(|argument| self.skim(&argument.value));
    }
}
