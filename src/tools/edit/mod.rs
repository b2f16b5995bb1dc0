//! What the mouse does to a scene, as the smallest changes of its text.
//!
//! The inspector asks the [`Manuscript`] what may be done, hands out an [`Edit`], and is given its [`Outcome`] once the
//! file is written and the scene has reloaded. Objects keep their ids through that, and states their keys.

mod manuscript;

use std::path::PathBuf;

use ecow::EcoString;
use glam::DVec3;
pub use manuscript::Manuscript;

use crate::diagnostic::Message;
use crate::program::{ObjectId, Value};

/// Properties or variables by name. Numbers are rounded to three decimals as they are written.
pub type Settings = Vec<(EcoString, Value)>;

/// One finished change, which one `Undo` takes back.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Declares a new object at the top of the scene.
    Place {
        model: Model,
        position: DVec3,
    },
    /// Writes starting values into an object's own body, and the running object takes them.
    Set {
        object: ObjectId,
        values: Settings,
    },
    /// Declares a copy below the object, with these values in place of the original's.
    Duplicate {
        object: ObjectId,
        values: Settings,
    },
    Delete {
        object: ObjectId,
    },
    /// Adds a state to the object's own body, or inside the state with this key.
    AddState {
        object: ObjectId,
        inside: Option<EcoString>,
        name: EcoString,
    },
    /// Takes the state's key.
    RenameState {
        state: EcoString,
        name: EcoString,
    },
    /// Takes the states' keys, and a handler's heading, such as `on click` or `after 2s`.
    AddTransition {
        from: EcoString,
        to: EcoString,
        heading: String,
    },
    /// Adds a step, such as `beep(440, 0.2s)`, to the end of the `enter` of the state with this key.
    AddAction {
        state: EcoString,
        step: String,
    },
    AddBehavior {
        object: ObjectId,
        behavior: Offered,
    },
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Model {
    Kind(Offered),
    /// A glTF or OBJ file, by its whole path.
    File(PathBuf),
}

/// A kind or a behavior.
#[derive(Clone, Debug, PartialEq)]
pub struct Offered {
    /// What `use` brings it in, such as `std.models.traffic`. Missing for the scene's own.
    pub module: Option<EcoString>,
    pub name: EcoString,
}

/// What came of an edit.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// What was done, or why not, in a sentence or two.
    pub message: Message,
    /// Whether the text was left alone.
    pub is_refused: bool,
    /// The object that the edit has made.
    pub select: Option<ObjectId>,
}
