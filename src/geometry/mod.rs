//! Shapes and the sums on them. Knows nothing of objects or scenes.

pub mod angle;
mod bounds;
mod mesh;
mod orbit;
mod ray;
mod shape;
mod viewpoint;

pub use bounds::Aabb;
pub use orbit::Orbit;
pub use ray::Ray;
pub use shape::Shape;
pub use viewpoint::Viewpoint;
