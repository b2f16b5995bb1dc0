//! Shapes and the sums on them. Knows nothing of objects or scenes.

pub mod angle;
mod ball;
mod bounds;
mod clip;
mod draft;
mod extent;
mod fit;
mod form;
mod hull;
mod image;
pub mod import;
mod mesh;
mod model;
mod obb;
mod orbit;
mod outline;
mod ray;
mod rounded;
mod shape;
mod simplify;
mod skeleton;
mod surface;
mod tessellate;
#[cfg(test)]
mod tests;
mod triangles;
mod viewpoint;

pub use ball::Ball;
pub use bounds::{Aabb, Bounds};
pub use form::{Form, Origin};
pub use image::Image;
pub use mesh::{Influence, Mesh, Morph, Pose, Topology, Vertex};
pub use model::{Level, Model, Piece};
pub use obb::Obb;
pub use orbit::Orbit;
pub use outline::{MOST_POINTS, OutlineError};
pub use ray::{Ray, RayHit};
pub use shape::Shape;
pub use skeleton::{Layer, Skeleton};
pub use surface::{Alpha, Surface, Texture, Wrap};
pub use viewpoint::Viewpoint;
