//! Shapes and the sums on them. Knows nothing of objects or scenes.

mod shape;
mod viewpoint;

pub use shape::Shape;
pub use viewpoint::Viewpoint;
