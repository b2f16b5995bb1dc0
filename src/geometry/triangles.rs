//! Triangles in a tree of boxes: which a ray meets, and how near a point they come.

use std::cell::Cell;

use glam::{DVec3, Vec3};
use rapier3d::parry::bounding_volume::Aabb as Leaf;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};

use super::{Aabb, Ray, RayHit};

#[derive(Clone, Copy, Debug)]
pub(super) struct Triangle {
    pub corners: [Vec3; 3],
    pub is_double_sided: bool,
}

#[derive(Debug)]
pub(super) struct Triangles {
    all: Vec<Triangle>,
    tree: Bvh,
}

impl Triangles {
    pub fn new(all: Vec<Triangle>) -> Self {
        let leaf = |Triangle { corners: [a, b, c], .. }: &Triangle| {
            let (min, max) = (a.min(*b).min(*c), a.max(*b).max(*c));
            // The tree is built by volume, which a level triangle's box would lack.
            let margin = (max - min).max_element() * 1e-3;
            Leaf::new(min - margin, max + margin)
        };
        Self { tree: Bvh::from_iter(BvhBuildStrategy::Binned, all.iter().map(leaf).enumerate()), all }
    }

    pub fn raycast(&self, ray: Ray) -> Option<RayHit> {
        let (best, slowness) = (Cell::new(None::<RayHit>), ray.direction.recip());
        let is_nearer = |distance: f64| best.get().is_none_or(|best| distance < best.distance);
        let entry = |node: &BvhNode, _| {
            let entry = Aabb { min: node.mins().as_dvec3(), max: node.maxs().as_dvec3() }.entry(ray.origin, slowness);
            entry.filter(|&entry| is_nearer(entry)).map_or(f32::MAX, |entry| entry as f32)
        };
        self.tree.find_best(f32::MAX, entry, |triangle, _| {
            best.set(self.all[triangle as usize].raycast(ray).filter(|hit| is_nearer(hit.distance)).or(best.get()));
            None::<f32>
        });
        best.get()
    }

    /// Which is nearest to a point, and how far from it. The search ends at any that is within `enough`.
    pub fn nearest(&self, point: Vec3, enough: f32) -> (usize, f32) {
        let to_box = |node: &BvhNode, best: f32| {
            let square = point.max(node.mins()).min(node.maxs()).distance_squared(point);
            if best <= enough * enough { f32::MAX } else { square }
        };
        let to_triangle = |triangle, _| Some(self.all[triangle as usize].distance_squared(point));
        let found = self.tree.find_best(f32::MAX, to_box, to_triangle);
        found.map_or((0, f32::INFINITY), |(triangle, square)| (triangle as usize, square.sqrt()))
    }
}

impl Triangle {
    pub fn all<'a>(points: &'a [Vec3], indices: &'a [u32], is_double_sided: bool) -> impl Iterator<Item = Self> + 'a {
        let triangle = move |at: &[u32; 3]| Self { corners: at.map(|it| points[it as usize]), is_double_sided };
        indices.as_chunks().0.iter().map(triangle)
    }

    pub fn area(&self) -> f32 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a).length() / 2.0
    }

    pub fn raycast(&self, ray: Ray) -> Option<RayHit> {
        // So that no ray slips between two triangles.
        const OVERLAP: f64 = 1e-9;
        let [a, b, c] = self.corners.map(|corner| corner.as_dvec3());
        let (first, second, from) = (b - a, c - a, ray.origin - a);
        let front: DVec3 = first.cross(second);
        let facing = -front.dot(ray.direction);
        if facing == 0.0 || facing < 0.0 && !self.is_double_sided {
            return None;
        }
        let across = from.cross(ray.direction) / facing;
        let (u, v, distance) = (second.dot(across), -first.dot(across), from.dot(front) / facing);
        let is_hit = u >= -OVERLAP && v >= -OVERLAP && u + v <= 1.0 + OVERLAP && distance >= 0.0;
        is_hit.then(|| RayHit { distance, normal: front.normalize() * facing.signum() })
    }

    fn distance_squared(&self, point: Vec3) -> f32 {
        let [a, b, c] = self.corners;
        let (front, edges) = ((b - a).cross(c - a), [(a, b), (b, c), (c, a)]);
        if edges.iter().all(|&(from, to)| (to - from).cross(point - from).dot(front) > 0.0)
            && let Some(normal) = front.try_normalize()
        {
            return (point - a).dot(normal) * (point - a).dot(normal);
        }
        let to_edge = |(from, to): (Vec3, Vec3)| {
            let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
            from.lerp(to, along.clamp(0.0, 1.0)).distance_squared(point)
        };
        edges.map(to_edge).into_iter().fold(f32::MAX, f32::min)
    }
}
