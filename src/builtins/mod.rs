//! The built-in functions, actions, computed properties and widgets. One declaration gives each its signature, its
//! description and its code, and the checker, the simulation and the manual all read that.

mod signature;

use std::sync::LazyLock;

pub use signature::{Family, Parameter, Pattern, Receiver, Signature};

use crate::program::code::ListEdit;
use crate::program::{BuiltinId, Table};

/// Several may share a name and a role: the first whose parameters fit is meant.
pub static LIBRARY: LazyLock<Table<BuiltinId, Builtin>> = LazyLock::new(Table::default);

pub struct Builtin {
    pub signature: Signature,
    pub docs: &'static str,
    /// The heading that it stands under in the manual.
    pub topic: &'static str,
    pub role: Role,
    /// What may be assigned to a property that isn't read only.
    pub accepts: Option<Pattern>,
    pub takes_time: bool,
    pub uses_chance: bool,
    /// For tests, and for the actions that only tests call.
    pub tests_only: bool,
    /// Whether the scene can be its receiver, though the scene has no place or shape.
    pub for_scene_too: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Gives a value and changes nothing.
    Function,
    /// Changes the scene, and stands only as a statement.
    Action,
    /// A name with no brackets: a computed property if it has a receiver, else a value such as `pi`.
    Value,
    Edit(ListEdit),
    Widget(Content),
}

/// What a widget's block holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// It has no block.
    Nothing,
    Widgets,
    /// What a press does.
    Handler,
}

impl Builtin {
    /// False for what checks but can't run yet.
    pub fn runs(&self) -> bool {
        true
    }
}
