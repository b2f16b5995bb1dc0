//! Warns of what is allowed, but can't be what was meant.
//!
//! A false alarm costs more than a miss, so each warning keeps quiet unless the text alone proves it. What tests do
//! counts, and what a file may only be offering to other files is never called unused.

mod bindings;
mod events;
mod flow;
mod handlers;
mod objects;
mod states;
mod survey;
#[cfg(test)]
mod tests;
mod undone;
mod unused;

use super::context::Checker;
use crate::diagnostic::Diagnostic;

/// Needs a scene without errors.
pub fn lint(checker: &Checker) -> Vec<Diagnostic> {
    let survey = survey::survey(checker);
    let lints = [
        states::unreachable,
        states::never_finished,
        states::afresh,
        handlers::overridden,
        events::unheard,
        events::never_sent,
        unused::declarations,
        unused::locals,
        bindings::shared,
        objects::untouchable,
        objects::named_as_kinds,
        objects::second_children,
        objects::computed_once,
        flow::dead_ends,
        undone::undone,
    ];
    let mut warnings: Vec<_> = lints.iter().flat_map(|lint| lint(checker, &survey)).collect();
    warnings.retain(|warning| warning.span.is_some_and(|span| !checker.units[span.file.0 as usize].is_standard));
    warnings
}
