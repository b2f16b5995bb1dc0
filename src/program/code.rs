//! The instructions of the register machine.

#[derive(Clone, Debug, Default)]
pub struct Function;

/// A change to a list in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListEdit {
    Add,
    Insert,
    Remove,
    RemoveAt,
    Clear,
}

/// What is read of an input action or a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Number,
    Vec2,
    /// A `ButtonState`.
    State,
    Down,
    Pressed,
    Released,
}
