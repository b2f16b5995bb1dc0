//! Makes a model's coarser levels with meshoptimizer, and measures how far they stray.
//!
//! meshoptimizer's own figure is a mean, which misses a pole that has thinned to nothing. So the distance between the
//! two surfaces is measured, and where it is too great, the vertices are locked and the mesh is simplified again.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use meshopt::{SimplifyOptions, SimplifyVertex};

use super::triangles::{Triangle, Triangles};
use super::{Ball, Mesh, Piece, Pose, Surface, Vertex};

/// Simplifying stops at whichever limit it meets first.
struct Target {
    /// As a share of the model's diameter. So the level serves until the model is at least 1 / `error` pixels wide.
    error: f32,
    /// As a share of the model's triangles.
    share: f32,
    /// Even a share is too many of a very fine model.
    enough: f32,
}

const MEDIUM: Target = Target { error: 0.01, share: 0.2, enough: 8000.0 };
const LOW: Target = Target { error: 0.04, share: 0.04, enough: 600.0 };

const ATTEMPTS: usize = 8;
/// How many poses the simplified mesh must follow.
const POSES: usize = 5;
/// Small parts are dropped only while they make up less than this of a piece: a tree must keep its leaves.
const MOST_DROPPED: f32 = 0.1;
/// A level that keeps more than this of the one before is hardly worth having, and may stray twice as far.
const MOST_KEPT: f32 = 0.6;

/// Some triangles between a mesh's vertices, and how far they stray from its own.
#[derive(Clone)]
struct Draft {
    indices: Vec<u32>,
    error: f32,
}

/// The pieces, and each level's error.
pub(super) fn levels(parts: Vec<(Mesh, Surface)>, rest: &Pose, poses: &[Pose], ball: Ball) -> (Vec<Piece>, [f64; 3]) {
    let is_solid = |mesh: &Mesh| mesh.triangle_count() > 0 && ball.radius > 0.0;
    let weld = |(mesh, surface): (Mesh, Surface)| (if is_solid(&mesh) { mesh.welded() } else { mesh }, surface);
    let parts: Vec<_> = parts.into_iter().map(weld).collect();
    let stride = (poses.len() / POSES).max(1);
    let poses: Vec<_> = poses.iter().skip(stride / 2).step_by(stride).take(POSES).collect();
    let solids = parts.iter().filter(|(mesh, _)| is_solid(mesh));
    let sources: Vec<_> = solids.map(|(mesh, surface)| Source::new(mesh, surface, rest, &poses, ball)).collect();

    let high: Vec<_> = sources.iter().map(|source| Draft { indices: source.indices.to_vec(), error: 0.0 }).collect();
    let medium = coarser(&sources, &high, MEDIUM);
    let low = coarser(&sources, &medium, LOW);
    let error = |drafts: &[Draft]| f64::from(drafts.iter().map(|it| it.error).fold(0.0, f32::max)) * 2.0 * ball.radius;
    let (errors, mut drafts) = ([0.0, error(&medium), error(&low)], medium.iter().zip(&low));
    let piece = |(mesh, surface): (Mesh, Surface)| {
        let [medium, low] = match is_solid(&mesh).then(|| drafts.next()).flatten() {
            Some((medium, low)) => [medium, low].map(|draft| mesh.with_indices(&draft.indices)),
            None => [mesh.clone(), mesh.clone()],
        };
        Piece { levels: [mesh, medium, low], surface }
    };
    (parts.into_iter().map(piece).collect(), errors)
}

/// The level after `finer`, with a draft for each source.
fn coarser(sources: &[Source], finer: &[Draft], target: Target) -> Vec<Draft> {
    let count = |drafts: &[Draft]| drafts.iter().map(|draft| draft.indices.len() / 3).sum::<usize>() as f32;
    let whole = sources.iter().map(|source| source.indices.len() / 3).sum::<usize>() as f32;
    let share = target.share.min(target.enough / whole);
    let within = |limit: f32| -> Vec<Draft> {
        let draft = |(source, finer): (&Source, &Draft)| {
            let Draft { indices, error } = source.draft(share, limit);
            if indices.len() < finer.indices.len() { Draft { indices, error: error.max(finer.error) } } else { finer.clone() }
        };
        sources.iter().zip(finer).map(draft).collect()
    };
    let drafts = within(target.error);
    if count(&drafts) > count(finer) * MOST_KEPT { within(2.0 * target.error) } else { drafts }
}

/// A mesh at rest, in a space where its model's diameter is 1.
struct Source<'a> {
    indices: &'a [u32],
    points: Vec<Vec3>,
    /// A row for each vertex, of what should stay as it is besides its place.
    attributes: Vec<f32>,
    weights: Vec<f32>,
    seams: Vec<SimplifyVertex>,
    /// For each vertex, the first that is at the same place.
    twins: Vec<u32>,
    surface: Triangles,
}

impl<'a> Source<'a> {
    fn new(mesh: &'a Mesh, surface: &Surface, rest: &Pose, poses: &[&Pose], ball: Ball) -> Self {
        let placed = |pose: &Pose| -> Vec<Vec3> {
            let unit = |point: Vec3| ((point.as_dvec3() - ball.center) / (2.0 * ball.radius)).as_vec3();
            mesh.positions(pose).map(unit).collect()
        };
        let points = placed(rest);
        let is_still = mesh.influences.is_empty() && mesh.morphs.is_empty();
        let posed: Vec<_> = poses.iter().filter(|_| !is_still).map(|pose| placed(pose)).collect();

        let textures = [&surface.color_texture, &surface.emission_texture, &surface.metal_rough_texture, &surface.normal_texture];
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
        Self { indices: &mesh.indices, points, attributes, weights, seams, twins, surface }
    }

    /// A share of its triangles, or more if they would stray past `limit`. Small parts go only if that takes it.
    fn draft(&self, share: f32, limit: f32) -> Draft {
        let count = ((self.indices.len() / 3) as f32 * share) as usize;
        let whole = self.simplified(self.indices, count, limit);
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
        let kept = meshopt::simplify_prune_decoder(self.indices, points, limit / 2.0 / extent.max(1e-9));
        let area = |indices| Triangle::all(&self.points, indices, true).map(|it| it.area()).sum::<f32>();
        let is_small = extent <= limit || area(&kept) >= area(self.indices) * (1.0 - MOST_DROPPED);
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
