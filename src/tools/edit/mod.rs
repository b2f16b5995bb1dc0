//! What the mouse does to a scene, as the smallest changes of its text.
//!
//! The inspector asks the [`Manuscript`] what may be done, hands out an [`Edit`], and is given its [`Outcome`] once the
//! file is written and the scene has reloaded. Objects keep their ids through that, and states their keys.

mod layout;
mod manuscript;
mod names;
mod objects;
mod offers;
mod revision;
mod script;
mod spell;
mod states;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ecow::EcoString;
use glam::DVec3;
use layout::{Splice, spliced};
pub use manuscript::Manuscript;
pub use offers::Offer;
pub use revision::{Rewrite, Steps};
use script::Script;
pub use spell::{can_write, spell_any_color};

use crate::diagnostic::Message;
use crate::program::{ObjectId, Value};
use crate::source::{FileId, file_name};
use crate::world::World;

/// Properties or variables, each by its name or its key. A vector's numbers are rounded to three decimals.
pub type Settings = Vec<(EcoString, Value)>;

/// One finished change, which one `Undo` takes back.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Declares a new object at the top of the scene.
    Place {
        model: Model,
        position: DVec3,
        /// More for a kind to have, after that.
        values: Settings,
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
    /// The object that the edit has made, or that an undo is about.
    pub select: Option<ObjectId>,
}

/// The new texts that an edit calls for, before they are checked.
struct Draft {
    /// Each file's text before and after.
    texts: BTreeMap<PathBuf, [String; 2]>,
    message: Message,
    /// The keys of the classes whose objects are to be selected once it is undone, and once it is done.
    subjects: [Option<EcoString>; 2],
    /// What the latter object must then have, by the fields' keys.
    values: Settings,
}

impl Draft {
    fn new(script: &Script, mut splices: Vec<(FileId, Splice)>, message: Message) -> Self {
        let mut draft = Self { texts: BTreeMap::new(), message, subjects: [None, None], values: Vec::new() };
        splices.sort_by_key(|(file, _)| *file);
        for in_file in splices.chunk_by(|a, b| a.0 == b.0) {
            let file = script.program.sources.file(in_file[0].0);
            draft.add(&file.path, &file.text, in_file.iter().map(|(_, splice)| splice.clone()).collect());
        }
        draft
    }

    fn in_file(script: &Script, file: FileId, splices: Vec<Splice>, message: Message) -> Self {
        Self::new(script, splices.into_iter().map(|splice| (file, splice)).collect(), message)
    }

    fn add(&mut self, path: &Path, text: &str, splices: Vec<Splice>) {
        self.texts.insert(path.to_owned(), [text.to_owned(), spliced(text, 0..text.len(), splices)]);
    }

    fn about(self, world: &World, object: ObjectId) -> Self {
        let key = &world.program.classes[world.object(object).class].key;
        Self { subjects: [Some(key.clone()), Some(key.clone())], ..self }
    }
}

/// The refusal for a file that isn't as it was read.
pub fn changed(path: &Path) -> Message {
    Message::new("edit_changed").arg("file", file_name(path))
}

pub fn read_only(path: &Path) -> Message {
    Message::new("edit_read_only").arg("file", file_name(path))
}
