//! What a scene asks of the outside, as data.

use std::sync::Arc;

use ecow::EcoString;

use super::{Row, SaveSlot};
use crate::diagnostic::{Diagnostic, Message};
use crate::input::Rumble;
use crate::program::{BodyId, ClassId, ObjectId};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Print(EcoString),
    Quit,
    Rumble(Rumble),
    /// A message for every peer.
    Broadcast(String),
    /// The new text of the player's bindings file.
    Bindings(EcoString),
    Data(DataEffect),
    /// Comes once for each place in the source.
    Fault(Box<Diagnostic>),
    /// An event or a transition, if the run is traced.
    Trace(Message),
    /// If the run is observed. The class outlasts the object.
    Transition {
        object: ObjectId,
        class: ClassId,
        from: Option<BodyId>,
        to: BodyId,
    },
}

/// What concerns the data folder. A run that has none needs no answer to any of these.
#[derive(Clone, Debug, PartialEq)]
pub enum DataEffect {
    Save(SaveSlot, Arc<str>),
    /// A `load` waits for the text of this save, which the run is to be fed before its next tick.
    Fetch(SaveSlot),
    /// A load had to reset these things, since the scene has been edited.
    Reset(Message),
    /// A load was given up, for this reason. It lacks the `path`.
    Refused(SaveSlot, Message),
    /// A row for the log of this name.
    Log(EcoString, Row),
    /// Some stored variable has another value now.
    Stored,
    /// The value that was stored for the variable of this name isn't of its type.
    Misfit(EcoString),
}
