//! Finds what each name means and gives each value its type, which turns written blocks into typed ones.

mod arguments;
mod bindings;
mod bodies;
mod calls;
mod events;
mod fields;
mod frame;
mod habits;
mod headings;
mod library;
mod members;
mod names;
mod notes;
mod offered_paths;
mod offers;
mod operators;
mod search;
mod settings;
mod statements;
mod states;
mod targets;
mod travel;
mod types;
mod unknown;
mod values;
mod widgets;

pub use bindings::{binding_parameters, refusal};
pub use frame::{Frame, Nature};
pub use types::built_in_type;

use super::context::Checker;

/// First all that other code can refer to without looking inside it, then the code.
pub fn resolve(checker: &mut Checker) {
    checker.resolve_written_types();
    checker.resolve_headings();
    checker.check_network_events();
    checker.resolve_bindings();
    checker.resolve_defaults();
    checker.resolve_fields();
    checker.resolve_routines();
    checker.resolve_bodies();
}
