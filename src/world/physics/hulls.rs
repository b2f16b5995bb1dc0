//! Shapes made of points and triangles, however flat, thin or few those are.

use glam::{IVec3, Mat3, Quat, Vec3};
use rapier3d::parry::shape::{TriMesh, TriMeshFlags};
use rapier3d::parry::transformation::try_convex_hull;
use rapier3d::parry::transformation::vhacd::{VHACD, VHACDParameters};
use rapier3d::prelude::{Pose, SharedShape};

use super::forms::Placed;
use crate::geometry::{Model, Topology};

/// Half the thickness, in metres, that the thinnest shape is given.
pub(super) const THINNEST: f32 = 2e-4;
/// A hull with more corners than this keeps only those that stand out, since each contact goes through them all.
const MOST_CORNERS: usize = 256;
/// A hull that is thinner than this share of its length is flat to single precision.
const FLAT: f32 = 1e-3;

/// A model at rest.
pub(super) struct Triangles {
    pub points: Vec<Vec3>,
    indices: Vec<[u32; 3]>,
}

impl Triangles {
    pub fn of(model: &Model) -> Self {
        let (mut points, mut indices) = (Vec::new(), Vec::new());
        for mesh in model.pieces.iter().map(|piece| &piece.levels[0]) {
            let first = points.len() as u32;
            points.extend(mesh.positions(&model.skeleton.rest).map(|it| if it.is_finite() { it } else { Vec3::ZERO }));
            if mesh.topology == Topology::Triangles {
                indices.extend(mesh.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|it| first + it)));
            }
        }
        Self { points, indices }
    }

    /// Nothing if no triangle has any area.
    pub fn surface(mut self, is_mirrored: bool, encloses: bool) -> Option<Placed> {
        self.indices.retain(|corners| {
            let [a, b, c] = corners.map(|index| self.points[index as usize]);
            (b - a).cross(c - a).try_normalize().is_some()
        });
        if is_mirrored {
            self.indices.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        let joined = TriMeshFlags::MERGE_DUPLICATE_VERTICES;
        let flags = if encloses { joined | TriMeshFlags::ORIENTED } else { TriMeshFlags::FIX_INTERNAL_EDGES_TWO_SIDED };
        let mesh = TriMesh::with_flags(self.points, self.indices, flags).ok()?;
        Some((Pose::IDENTITY, SharedShape::new(mesh)))
    }

    /// The corners of convex pieces that together follow its hollows.
    pub fn pieces(&self) -> Vec<Vec<Vec3>> {
        let span = Span::of(&self.points);
        if self.indices.is_empty() || span.is_flat() {
            return vec![corners(&self.points)];
        }
        let size = span.half.max_element();
        let points: Vec<Vec3> = self.points.iter().map(|&point| (point - span.center) / size).collect();
        let parameters = VHACDParameters { resolution: 48, max_convex_hulls: 32, ..VHACDParameters::default() };
        let parts = VHACD::decompose(&parameters, &points, &self.indices, true);
        let pieces = parts.compute_primitive_intersections(&points, &self.indices);
        let restored = |piece: Vec<Vec3>| corners(&piece).into_iter().map(|point| point * size + span.center).collect();
        pieces.into_iter().filter(|piece| !piece.is_empty()).map(restored).collect()
    }
}

/// Few points with about the same hull.
pub(super) fn corners(points: &[Vec3]) -> Vec<Vec3> {
    let span = Span::of(points);
    let hull = (points.len() > MOST_CORNERS && !span.is_flat()).then(|| try_convex_hull(points).ok()).flatten();
    let points = hull.as_ref().map_or(points, |(corners, _)| corners);
    if points.len() <= MOST_CORNERS {
        return points.to_vec();
    }
    let (min, max) = points.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &it| (min.min(it), max.max(it)));
    let size = (max - min).max(Vec3::splat(FLAT * span.half.max_element()));
    let lattice = (0..7 * 7 * 7).map(|at| IVec3::new(at % 7, at / 7 % 7, at / 49) - 3);
    let ways = lattice.filter(|way| way.abs().max_element() == 3).map(|way| way.as_vec3() / size);
    let mut corners = Vec::new();
    for corner in ways.map(|way| farthest(points, |point| point.dot(way))) {
        if !corners.contains(&corner) {
            corners.push(corner);
        }
    }
    corners
}

/// The convex hull. One that is flat gets some thickness, and one with no width either is a box.
pub(super) fn around(points: &[Vec3]) -> Placed {
    let span = Span::of(points);
    let least = (FLAT * span.half.max_element()).max(THINNEST);
    let half = span.half.max(Vec3::splat(least));
    let inside = points.iter().map(|&point| span.axes.transpose() * (point - span.center));
    let points: Vec<Vec3> = if span.half.z < least {
        inside.flat_map(|point| [point.with_z(least), point.with_z(-least)]).collect()
    } else {
        inside.collect()
    };
    let hull = (span.half.y > least).then(|| SharedShape::convex_hull(&points)).flatten();
    let pose = Pose::from_parts(span.center, Quat::from_mat3(&span.axes).normalize());
    (pose, hull.unwrap_or_else(|| SharedShape::cuboid(half.x, half.y, half.z)))
}

pub(super) fn join(mut pieces: Vec<Placed>) -> Placed {
    if pieces.len() > 1 {
        return (Pose::IDENTITY, SharedShape::compound(pieces));
    }
    pieces.pop().unwrap_or_else(|| around(&[]))
}

/// A box around points, with its X along their length and its Z across their thinnest way, roughly.
struct Span {
    center: Vec3,
    axes: Mat3,
    half: Vec3,
}

impl Span {
    fn of(points: &[Vec3]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let start = farthest(points, |point| point.distance_squared(first));
        let x = (farthest(points, |point| point.distance_squared(start)) - start).normalize_or(Vec3::X);
        let aside = |point: Vec3| (point - start).reject_from_normalized(x);
        let z = x.cross(aside(farthest(points, |point| aside(point).length_squared())).normalize_or_zero());
        let z = if z.length_squared() > 0.5 { z.normalize() } else { x.any_orthonormal_vector() };
        let axes = Mat3::from_cols(x, z.cross(x), z);
        let inside = points.iter().map(|&point| axes.transpose() * (point - start));
        let (min, max) = inside.fold((Vec3::ZERO, Vec3::ZERO), |(min, max), it| (min.min(it), max.max(it)));
        Self { center: start + axes * (min + max) / 2.0, axes, half: (max - min) / 2.0 }
    }

    fn is_flat(&self) -> bool {
        !(self.half.is_finite() && self.half.min_element() > FLAT * self.half.max_element())
    }
}

fn farthest(points: &[Vec3], measure: impl Fn(Vec3) -> f32) -> Vec3 {
    let measured = points.iter().map(|&point| (measure(point), point));
    measured.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec3::ZERO, |(_, point)| point)
}
