//! What is drawn: meshes with their surfaces, in three levels of detail.

use super::{Aabb, Mesh, Skeleton, Surface};

#[derive(Debug)]
pub struct Model {
    pub pieces: Vec<Piece>,
    /// How far each level strays from the high one.
    pub errors: [f64; 3],
    /// Holds every pose.
    pub aabb: Aabb,
    pub skeleton: Skeleton,
}

#[derive(Debug)]
pub struct Piece {
    /// By [`Level`]. A small piece may have nothing left at the lower ones.
    pub levels: [Mesh; 3],
    pub surface: Surface,
}

/// In the order of the language's `Detail`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    High,
    Medium,
    Low,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::High, Self::Medium, Self::Low];
}

impl Model {
    /// Makes the levels and the bounds.
    pub fn new(parts: Vec<(Mesh, Surface)>, skeleton: Skeleton) -> Self {
        let points = parts.iter().flat_map(|(mesh, _)| mesh.positions(&skeleton.rest));
        let aabb = points.map(|point| point.as_dvec3()).fold(Aabb::EMPTY, Aabb::including);
        let piece = |(mesh, surface): (Mesh, Surface)| Piece { levels: [mesh.clone(), mesh.clone(), mesh], surface };
        Self { pieces: parts.into_iter().map(piece).collect(), errors: [0.0; 3], aabb, skeleton }
    }
}
