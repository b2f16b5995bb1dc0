//! What is declared and never named again.

use rustc_hash::FxHashSet;

use super::survey::{Mention, Survey, each_statement};
use crate::check::context::{Checker, Origin};
use crate::check::typed::{ExprKind, StatementKind};
use crate::check::walk::each_expr;
use crate::diagnostic::Diagnostic;
use crate::program::BodyKind;
use crate::syntax::tree::Storage;

pub fn declarations(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    // A binding keeps only the value of a `let` that it names, so those are looked for in its text.
    let bindings = checker.actions.values().map(|action| checker.text(action.written.binding.span));
    let in_bindings: FxHashSet<&str> =
        bindings.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect();
    let variables = checker.fields.iter().filter_map(|(field, note)| {
        let Origin::Variable(variable, _) = note.origin else { return None };
        if variable.storage == Storage::Let && in_bindings.contains(variable.name.text.as_str()) {
            return None;
        }
        Some((Mention::Field(field), &variable.name.text, Diagnostic::warning("unused_variable", note.span)))
    });
    let routines = checker.routines.iter().map(|&(id, written)| {
        let warning = match written.is_action {
            true => Diagnostic::warning("unused_action", written.name.span),
            false => Diagnostic::warning("unused_function", written.name.span),
        };
        (Mention::Routine(id), &written.name.text, warning)
    });
    // A state's input action may be there only to take its controls away from the others.
    let inputs = checker.program.actions.iter();
    let inputs = inputs.filter(|(_, action)| checker.program.bodies[action.body].kind == BodyKind::Root);
    let inputs = inputs
        .map(|(id, action)| (Mention::Action(id), &action.name, Diagnostic::warning("unused_input", action.span)));

    let unused = variables.chain(routines).chain(inputs).filter(|(mention, name, warning)| {
        let is_offered = warning.span.is_some_and(|span| survey.is_offered(span));
        !survey.mentioned.contains(mention) && !is_spare(name) && !is_offered
    });
    unused.map(|(_, name, warning)| warning.arg("name", name)).collect()
}

pub fn locals(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for function in checker.functions.values().filter(|function| function.locals.len() > function.parameters) {
        let mut used = FxHashSet::default();
        each_expr(&function.block, &mut |expr| {
            if let ExprKind::Local(local) = expr.kind {
                used.insert(local);
            }
        });
        each_statement(&function.block, &mut |statement| {
            let StatementKind::Declare(id, _) = statement.kind else { return };
            let local = &function.locals[id.0 as usize];
            if !used.contains(&id) && !is_spare(&local.name) {
                warnings.push(Diagnostic::warning("unused_local", local.span).arg("name", &local.name));
            }
        });
    }
    warnings
}

/// Whether the name says that it is kept on purpose.
fn is_spare(name: &str) -> bool {
    name.starts_with('_')
}
