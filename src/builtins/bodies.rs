//! Physics.

use super::{Builtin, Role, later};

pub(super) fn all() -> Vec<Builtin> {
    vec![
        later(Role::Action, "object.impulse(push: vec3)", "Gives a dynamic body a sudden push."),
        later(Role::Value, "object.grounded: bool", "Whether a character stands on something."),
        later(Role::Function, "touching(a: object, b: object | Kind): bool", "Whether two bodies are in contact."),
    ]
}
