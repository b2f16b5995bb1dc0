//! Simplifies one mesh with meshoptimizer, and measures how far the result strays.
//!
//! meshoptimizer's own figure is a mean, which misses a pole that has thinned to nothing. So the distance between the
//! two surfaces is measured, and where it is too great, the vertices are locked and the mesh is simplified again.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use meshopt::{SimplifyOptions, SimplifyVertex};

use super::triangles::{Triangle, Triangles};
use super::{Ball, Mesh, Pose, Surface, Vertex};

const ATTEMPTS: usize = 8;
/// Small parts are dropped only while they make up less than this of a piece: a tree must keep its leaves.
const MOST_DROPPED: f32 = 0.1;

/// Some triangles between a mesh's vertices, and how far they stray from its own.
#[derive(Clone)]
pub(super) struct Draft {
    pub indices: Vec<u32>,
    pub error: f32,
}

/// A mesh at rest, in a space where its model's diameter is 1.
pub(super) struct Source {
    pub indices: Vec<u32>,
    /// How far those stray from the mesh itself.
    pub error: f32,
    points: Vec<Vec3>,
    /// A row for each vertex, of what should stay as it is besides its place.
    attributes: Vec<f32>,
    weights: Vec<f32>,
    seams: Vec<SimplifyVertex>,
    /// For each vertex, the first that is at the same place.
    twins: Vec<u32>,
    surface: Triangles,
}

impl Source {
    pub fn new(mesh: &Mesh, surface: &Surface, rest: &Pose, poses: &[&Pose], ball: Ball) -> Self {
        let placed = |pose: &Pose| -> Vec<Vec3> {
            let unit = |point: Vec3| ((point.as_dvec3() - ball.center) / (2.0 * ball.radius)).as_vec3();
            mesh.positions(pose).map(unit).collect()
        };
        let points = placed(rest);
        let is_still = mesh.influences.is_empty() && mesh.morphs.is_empty();
        let posed: Vec<_> = poses.iter().filter(|_| !is_still).map(|pose| placed(pose)).collect();

        let textures =
            [&surface.color_texture, &surface.emission_texture, &surface.metal_rough_texture, &surface.normal_texture];
        let is_textured = textures.iter().any(|texture| texture.is_some());
        let uv = |vertex: &Vertex| if is_textured { vertex.uv } else { Vec2::ZERO };
        let mut attributes = Vec::new();
        for (index, vertex) in mesh.vertices.iter().enumerate() {
            attributes.extend(vertex.normal.to_array().into_iter().chain(uv(vertex).to_array()));
            attributes.extend(vertex.color.map(|byte| f32::from(byte) / 255.0));
            attributes.extend(posed.iter().flat_map(|posed| (posed[index] - points[index]).to_array()));
        }
        let weights = [vec![0.1; 3], vec![0.2; 2], vec![0.5; 4], vec![2.0; 3 * posed.len()]].concat();

        // A crease may be smoothed over, but colours mustn't run, nor parts that move apart be joined.
        let twins = meshopt::generate_position_remap_decoder::<[f32; 3]>(bytemuck::cast_slice(&points));
        let mut seams = vec![SimplifyVertex::None; points.len()];
        for (index, &twin) in twins.iter().enumerate() {
            let (this, other) = (&mesh.vertices[index], &mesh.vertices[twin as usize]);
            let moves_apart = posed.iter().any(|posed| !posed[index].abs_diff_eq(posed[twin as usize], 1e-4));
            if !uv(this).abs_diff_eq(uv(other), 1e-3) || this.color != other.color || moves_apart {
                seams[index] = SimplifyVertex::Protect;
            }
        }
        let surface = Triangles::new(Triangle::all(&points, &mesh.indices, true).collect());
        Self { indices: mesh.indices.clone(), error: 0.0, points, attributes, weights, seams, twins, surface }
    }

    pub fn thin(&mut self, share: f32, limit: f32) {
        let count = ((self.indices.len() / 3) as f32 * share) as usize;
        Draft { indices: self.indices, error: self.error } = self.simplified(&self.indices, count, limit);
        self.surface = Triangles::new(Triangle::all(&self.points, &self.indices, true).collect());
    }

    /// A share of its triangles, or more if they would stray past `limit`. Small parts go only if that takes it.
    pub fn draft(&self, share: f32, limit: f32) -> Draft {
        let count = ((self.indices.len() / 3) as f32 * share) as usize;
        let whole = self.simplified(&self.indices, count, limit);
        if whole.indices.len() / 3 > count + count / 4
            && let Some(kept) = self.pruned(limit)
        {
            let Draft { indices, error } = self.simplified(&kept.indices, count, limit);
            return Draft { indices, error: error.max(kept.error) };
        }
        whole
    }

    fn simplified(&self, kept: &[u32], count: usize, limit: f32) -> Draft {
        let (mut flags, mut own_limit) = (self.seams.clone(), limit);
        for attempt in (0..ATTEMPTS).filter(|_| !kept.is_empty()) {
            let mut estimate = 0.0;
            let indices = meshopt::simplify_with_attributes_and_locks_decoder::<[f32; 3]>(
                kept,
                bytemuck::cast_slice(&self.points),
                &self.attributes,
                &self.weights,
                size_of_val(&self.weights[..]),
                &flags,
                3 * count.max(4).min(kept.len() / 3),
                own_limit,
                SimplifyOptions::Permissive | SimplifyOptions::ErrorAbsolute | SimplifyOptions::ErrorClamped,
                Some(&mut estimate),
            );
            let (error, culprits) = self.strays(kept, &indices, limit);
            if error <= limit {
                return Draft { indices, error: error.max(estimate) };
            }
            let mut is_locked = vec![false; flags.len()];
            culprits.into_iter().for_each(|vertex| is_locked[self.twins[vertex as usize] as usize] = true);
            // A thin part can collapse even between locked vertices, but not a triangle whose corners all are.
            let mut is_due = is_locked.clone();
            for corners in kept.as_chunks::<3>().0.iter().filter(|_| attempt > 0) {
                let corners = corners.map(|corner| self.twins[corner as usize] as usize);
                if corners.iter().any(|&corner| is_due[corner]) {
                    corners.into_iter().for_each(|corner| (is_due[corner], is_locked[corner]) = (false, true));
                }
            }
            for (flag, _) in flags.iter_mut().zip(&self.twins).filter(|(_, twin)| is_locked[**twin as usize]) {
                *flag |= SimplifyVertex::Lock;
            }
            own_limit *= if attempt < ATTEMPTS / 2 { 0.9 } else { 0.5 };
        }
        Draft { indices: kept.to_vec(), error: 0.0 }
    }

    /// Without the loose parts that are less than `limit` across, if there are any.
    fn pruned(&self, limit: f32) -> Option<Draft> {
        let points = bytemuck::cast_slice::<_, [f32; 3]>(&self.points);
        let extent = meshopt::simplify_scale_decoder(points);
        let kept = meshopt::simplify_prune_decoder(&self.indices, points, limit / 2.0 / extent.max(1e-9));
        let area = |indices| Triangle::all(&self.points, indices, true).map(|it| it.area()).sum::<f32>();
        let is_small = extent <= limit || area(&kept) >= area(&self.indices) * (1.0 - MOST_DROPPED);
        (kept.len() < self.indices.len() && is_small).then(|| Draft { indices: kept, error: limit.min(2.0 * extent) })
    }

    /// The greatest distance between two surfaces, and the vertices to keep where it is over `limit`.
    fn strays(&self, fine: &[u32], coarse: &[u32], limit: f32) -> (f32, Vec<u32>) {
        if coarse.is_empty() {
            return (f32::INFINITY, fine[..3].to_vec());
        }
        // Only the worst in each neighbourhood is kept, since that brings the rest nearer too.
        let (mut greatest, mut worst) = (0.0_f32, BTreeMap::new());
        let mut measure = |point: Vec3, to: &Triangles, culprit: &dyn Fn() -> u32| {
            let distance = to.nearest(point, greatest.min(limit)).1;
            greatest = greatest.max(distance);
            if distance > limit {
                let cell = worst.entry((point / (4.0 * limit)).floor().as_ivec3().to_array()).or_insert((0.0, 0));
                if distance > cell.0 {
                    *cell = (distance, culprit());
                }
            }
        };
        let simple = Triangles::new(Triangle::all(&self.points, coarse, true).collect());
        let mut is_seen = vec![false; self.points.len()];
        for &vertex in fine {
            if !std::mem::replace(&mut is_seen[self.twins[vertex as usize] as usize], true) {
                measure(self.points[vertex as usize], &simple, &|| vertex);
            }
        }
        // The other way round finds a triangle that bridges a gap.
        for Triangle { corners: [a, b, c], .. } in Triangle::all(&self.points, coarse, true) {
            for point in [(a + b + c) / 3.0, a.midpoint(b), b.midpoint(c), c.midpoint(a)] {
                measure(point, &self.surface, &|| {
                    let nearest = self.surface.nearest(point, 0.0).0;
                    let away = |vertex: &u32| self.points[*vertex as usize].distance_squared(point).to_bits();
                    self.indices[3 * nearest..][..3].iter().copied().min_by_key(away).unwrap_or(0)
                });
            }
        }
        (greatest, worst.into_values().map(|(_, vertex)| vertex).collect())
    }
}
