//! Handlers, and what sets them off.

use super::{ActionId, BodyId, EventId, FunctionId, MachineId, PartId};
use crate::input::{Control, Edge};

/// `guard` and `run` take all the event's values, named or not, and then `it` if this is a listener.
#[derive(Clone, Copy, Debug)]
pub struct On {
    pub trigger: Trigger,
    /// Includes the type filters, as in `on contact(other: Bullet)`.
    pub guard: Option<FunctionId>,
    pub run: FunctionId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// The object's own event.
    Event(EventId),
    Listener(EventId, Source<FunctionId>),
    /// The function gives the object that has the action.
    Action(FunctionId, ActionId, Edge),
    Control(Control, Edge),
}

/// Whose event a listener or a `wait for` hears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source<O> {
    Object(O),
    /// Any object of this kind or behavior.
    Part(PartId),
}

#[derive(Clone, Copy, Debug)]
pub struct When {
    pub condition: FunctionId,
    pub run: FunctionId,
}

#[derive(Clone, Copy, Debug)]
pub struct Timer {
    /// `every` rather than `after`.
    pub repeats: bool,
    /// Gives seconds.
    pub length: FunctionId,
    pub run: FunctionId,
}

#[derive(Clone, Copy, Debug)]
pub struct Always {
    pub condition: FunctionId,
}

/// What follows `->`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transition {
    To(BodyId),
    Recall(BodyId),
    /// The machine of the innermost state around the `->`, or, outside any state, that of the body's own states.
    Back(MachineId),
}
