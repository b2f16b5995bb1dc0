//! What a scene asks of the outside, as data.

use ecow::EcoString;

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
