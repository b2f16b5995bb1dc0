//! Reads models from their files.

use ecow::EcoString;

/// What a scene asks of a model's file.
#[derive(Clone, Debug)]
pub struct Request {
    pub name: EcoString,
    /// Degrees about Y.
    pub turn: f64,
    /// What its longest side is scaled to.
    pub size: Option<f64>,
}
