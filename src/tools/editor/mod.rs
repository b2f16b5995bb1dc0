//! What an editor asks about a scene. Places are bytes in a file's text, and answers are plain data.

mod atlas;
mod complete;
mod describe;
mod drafts;
mod find;
mod formatting;
mod outline;
mod paint;
mod problems;
mod rename;
mod signature;
#[cfg(test)]
mod tests;
mod workspace;

use std::ops::Range;
use std::path::PathBuf;

pub use complete::{Completion, Insert, complete};
pub use describe::hover;
pub use drafts::{Drafts, Texts};
pub use find::{Definition, definition, highlights, references};
pub use formatting::formatting;
pub use outline::{Heading, outline};
pub use paint::{Painted, colors, paint, spell_color};
pub use problems::{Problem, fixes, problems};
pub use rename::{prepare_rename, rename};
pub use signature::signatures;
pub use workspace::Workspace;

/// A stretch of a file on the disk or in the editor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub path: PathBuf,
    pub start: usize,
    pub end: usize,
}

impl Location {
    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }
}

/// What sort of thing something is, for the choice of its icon or its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Variable,
    Constant,
    Parameter,
    Property,
    Object,
    Kind,
    Behavior,
    Type,
    Enum,
    Choice,
    Record,
    Function,
    Action,
    Event,
    State,
    Machine,
    Input,
    Module,
    Color,
    Word,
    File,
    Folder,
    Handler,
    Test,
    Number,
    Text,
    Comment,
}
