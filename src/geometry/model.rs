//! What is drawn: meshes with their surfaces, in three levels of detail.

use glam::{DVec3, Vec3};

use super::hull::Hull;
use super::{Bounds, Mesh, Pose, Skeleton, Surface};

#[derive(Debug)]
pub struct Model {
    pub pieces: Vec<Piece>,
    /// How far each level strays from the high one.
    pub errors: [f64; 3],
    /// They hold every pose.
    pub bounds: Bounds,
    /// The corners of the convex hull of every pose. Those of a flat model lie in a plane, and may be two or fewer.
    pub hull: Vec<Vec3>,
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
        let posed = |pose: &Pose| -> Vec<DVec3> {
            parts.iter().flat_map(|(mesh, _)| mesh.positions(pose)).map(|point| point.as_dvec3()).collect()
        };
        let mut points = posed(&skeleton.rest);
        let vertices = points.len();
        points.extend(skeleton.samples().iter().flat_map(|pose| hull_of(&posed(pose))));
        let bounds = Bounds::around(&points, vertices);
        let hull = hull_of(&points).into_iter().map(|corner| corner.as_vec3()).collect();
        let piece = |(mesh, surface): (Mesh, Surface)| Piece { levels: [mesh.clone(), mesh.clone(), mesh], surface };
        Self { pieces: parts.into_iter().map(piece).collect(), errors: [0.0; 3], bounds, hull, skeleton }
    }
}

fn hull_of(points: &[DVec3]) -> Vec<DVec3> {
    Hull::of(points, usize::MAX).corners.into_iter().map(|corner| points[corner]).collect()
}
