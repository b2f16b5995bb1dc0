//! The objects of a running scene and their values.

mod stage;

pub use stage::{Item, Light, Material, Stage};
