//! What the state diagrams are drawn from.

use super::{BodyId, FunctionId, PartId, Transition};
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// In order of place.
    pub moves: Vec<Move>,
    /// The parts that have states and aren't from `std`, in order of place.
    pub parts: Vec<PartId>,
}

/// One `->`.
#[derive(Clone, Debug)]
pub struct Move {
    pub body: BodyId,
    /// The handler or the UI block that it is written in.
    pub handler: FunctionId,
    /// What lies between the two, outermost first.
    pub steps: Vec<Step>,
    pub transition: Transition,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    If(Span),
    Else,
    /// With the button's text.
    Button(Span),
}
