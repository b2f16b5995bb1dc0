//! What is drawn: meshes with their surfaces, in three levels of detail.

use std::sync::{Arc, OnceLock};

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::hull::Hull;
use super::triangles::{Triangle, Triangles};
use super::{Bounds, Mesh, Obb, Pose, Ray, RayHit, Skeleton, Surface, simplify};

#[derive(Debug)]
pub struct Model {
    pub pieces: Vec<Piece>,
    /// How far each level strays from the high one, in the model's own space.
    pub errors: [f64; 3],
    /// They hold every pose.
    pub bounds: Bounds,
    /// The corners of the convex hull of every pose. Those of a flat model lie in a plane, and may be two or fewer.
    pub hull: Vec<Vec3>,
    pub skeleton: Skeleton,
    /// Those of the high level at rest, once a ray has come near.
    triangles: OnceLock<Triangles>,
    at_rest: OnceLock<Arc<Model>>,
}

#[derive(Debug)]
pub struct Piece {
    /// By [`Level`]. A small piece may have nothing left at the lower ones.
    pub levels: [Mesh; 3],
    pub surface: Surface,
}

/// In the order of the language's `Detail`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
        let poses = skeleton.samples();
        points.extend(poses.iter().flat_map(|pose| hull_of(&posed(pose))));
        let bounds = Bounds::around(&points, vertices);
        let hull = hull_of(&points).into_iter().map(|corner| corner.as_vec3()).collect();
        let (pieces, errors) = simplify::levels(parts, &skeleton.rest, &poses, bounds.sphere);
        Self { pieces, errors, bounds, hull, skeleton, triangles: OnceLock::new(), at_rest: OnceLock::new() }
    }

    /// Of a shape that makes its own levels, and whose best box is the aligned one.
    pub(super) fn upright(piece: Piece, errors: [f64; 3]) -> Self {
        let points: Vec<_> = piece.levels[0].vertices.iter().map(|vertex| vertex.position.as_dvec3()).collect();
        let corners = hull_of(&points);
        let (bounds, hull) = (Bounds::upright(&corners), corners.iter().map(|corner| corner.as_vec3()).collect());
        Self {
            pieces: vec![piece],
            errors,
            bounds,
            hull,
            skeleton: Skeleton::default(),
            triangles: OnceLock::new(),
            at_rest: OnceLock::new(),
        }
    }

    /// A model with nothing but the bounds and the hull that this one has while no clip plays.
    pub fn at_rest(&self) -> &Arc<Model> {
        self.at_rest.get_or_init(|| {
            let points = self.pieces.iter().flat_map(|piece| piece.levels[0].positions(&self.skeleton.rest));
            let points: Vec<_> = points.map(|point| point.as_dvec3()).collect();
            Arc::new(Self {
                bounds: Bounds::around(&points, points.len()),
                hull: hull_of(&points).iter().map(|corner| corner.as_vec3()).collect(),
                pieces: Vec::new(),
                errors: [0.0; 3],
                skeleton: Skeleton::default(),
                triangles: OnceLock::new(),
                at_rest: OnceLock::new(),
            })
        })
    }

    pub fn triangle_count(&self, level: Level) -> usize {
        self.pieces.iter().map(|piece| piece.levels[level as usize].triangle_count()).sum()
    }

    /// Where a ray in the model's own space first meets a side that is drawn.
    pub(super) fn raycast(&self, ray: Ray, pose: Option<&Pose>) -> Option<RayHit> {
        // A blend of two clips may reach a little past all of the poses that the bounds were made from.
        let margin = self.bounds.sphere.radius * if pose.is_some() { 0.1 } else { 1e-6 };
        if !(Obb { half: self.bounds.fitted.half + margin, ..self.bounds.fitted }).is_met_by(ray) {
            return None;
        }
        let Some(pose) = pose else { return self.raycast_triangles(ray) };
        let hits = self.triangles_in(pose).into_iter().filter_map(|triangle| triangle.raycast(ray));
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// At rest, and with no look at the bounds first.
    pub fn raycast_triangles(&self, ray: Ray) -> Option<RayHit> {
        self.triangles.get_or_init(|| Triangles::new(self.triangles_in(&self.skeleton.rest))).raycast(ray)
    }

    fn triangles_in(&self, pose: &Pose) -> Vec<Triangle> {
        let mut triangles = Vec::with_capacity(self.triangle_count(Level::High));
        for Piece { levels: [mesh, ..], surface } in self.pieces.iter().filter(|it| it.levels[0].triangle_count() > 0) {
            let points: Vec<_> = mesh.positions(pose).collect();
            triangles.extend(Triangle::all(&points, &mesh.indices, surface.is_double_sided));
        }
        triangles
    }
}

fn hull_of(points: &[DVec3]) -> Vec<DVec3> {
    Hull::of(points, usize::MAX).corners.into_iter().map(|corner| points[corner]).collect()
}
