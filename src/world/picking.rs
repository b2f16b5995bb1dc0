//! What a ray meets: through a tree of boxes, and then each shape that the ray comes near.

use std::cell::Cell;

use glam::{DAffine3, DVec3};
use rapier3d::parry::bounding_volume::Aabb as Leaf;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};

use super::World;
use crate::geometry::Ray;
use crate::program::ObjectId;

/// Further out than this, the tree's `f32` sums would overflow.
const FARTHEST: f64 = 1e11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub object: ObjectId,
    pub point: DVec3,
    pub normal: DVec3,
    pub distance: f64,
}

/// The boxes of the visible, pickable shapes, by slot.
#[derive(Clone, Default)]
pub(super) struct Tree {
    boxes: Bvh,
    /// How many boxes have changed since it was built. Each change leaves it a little looser.
    wear: usize,
}

impl Tree {
    fn of(leaves: Vec<(usize, Leaf)>) -> Self {
        let mut boxes = Bvh::new();
        // Given fewer than three at once, parry takes their slots to be 0 and 1, and panics.
        match leaves.len() {
            ..3 => leaves.into_iter().for_each(|(slot, leaf)| boxes.insert(leaf, slot as u32)),
            _ => boxes = Bvh::from_iter(BvhBuildStrategy::Binned, leaves),
        }
        Self { boxes, wear: 0 }
    }
}

impl World {
    /// The nearest visible, pickable surface along a ray whose direction has length 1. Of two as near, the later made.
    pub fn raycast(&mut self, ray: Ray, range: f64, skipped: ObjectId) -> Option<Hit> {
        self.raycast_among(ray, range, |_, object| object != skipped)
    }

    pub fn raycast_among(&mut self, ray: Ray, range: f64, counts: impl Fn(&World, ObjectId) -> bool) -> Option<Hit> {
        self.update_tree();
        let (best, reach) = (Cell::new(None::<Hit>), Cell::new(range));
        let inverse = ray.direction.recip();
        // The tree only narrows the search. So the result doesn't depend on its form, which depends on when it was used.
        let entry = |node: &BvhNode, _| {
            let [low, high] = [node.mins(), node.maxs()].map(|corner| (corner.as_dvec3() - ray.origin) * inverse);
            let (enters, leaves) = (low.min(high).max_element().max(0.0), low.max(high).min_element());
            if enters > leaves.min(reach.get()) { f32::MAX } else { enters as f32 }
        };
        self.tree.boxes.find_best(f32::MAX, entry, |slot, _| {
            let object = Some(self.occupant(slot as usize)).filter(|&it| self.is_alive(it) && counts(self, it))?;
            let hit = self.hit(object, ray).filter(|hit| hit.distance <= reach.get())?;
            let serial = |hit: Hit| self.object(hit.object).serial;
            if best.get().is_none_or(|best| hit.distance < best.distance || serial(hit) > serial(best)) {
                best.set(Some(hit));
                reach.set(hit.distance);
            }
            None::<f32>
        });
        best.get()
    }

    /// The visible, pickable objects whose boxes come within some metres of a point.
    pub(super) fn near(&mut self, point: DVec3, reach: f64) -> Vec<ObjectId> {
        self.update_tree();
        let around = Leaf::new((point - reach).as_vec3(), (point + reach).as_vec3());
        let objects = self.tree.boxes.intersect_aabb(&around).map(|slot| self.occupant(slot as usize));
        objects.filter(|&object| self.is_alive(object)).collect()
    }

    fn hit(&self, object: ObjectId, ray: Ray) -> Option<Hit> {
        let inverse = Some(self.survey.spots[object.slot()].transform.inverse()).filter(DAffine3::is_finite)?;
        let (origin, direction) = (inverse.transform_point3(ray.origin), inverse.transform_vector3(ray.direction));
        let hit = self.shape(object)?.raycast_posed(Ray { origin, direction }, self.pose(object).as_deref())?;
        let normal = (inverse.matrix3.transpose() * hit.normal).normalize_or_zero();
        Some(Hit { object, point: ray.at(hit.distance), normal, distance: hit.distance })
    }

    fn update_tree(&mut self) {
        self.update_survey();
        let stale = std::mem::take(&mut self.survey.for_picking);
        self.tree.wear += stale.len();
        if stale.len() > 64 && self.tree.wear > self.tenants.len() / 2 || self.tree.wear > 1024 + self.tenants.len() {
            let leaves = (0..self.tenants.len()).filter_map(|slot| Some((slot, self.leaf(slot)?)));
            self.tree = Tree::of(leaves.collect());
            return;
        }
        for slot in stale.iter() {
            match self.leaf(slot) {
                Some(leaf) => self.tree.boxes.insert(leaf, slot as u32),
                None => self.tree.boxes.remove(slot as u32),
            }
        }
    }

    fn leaf(&self, slot: usize) -> Option<Leaf> {
        let spot = self.survey.spots.get(slot).filter(|spot| spot.is_visible && spot.is_pickable)?;
        let bounds = self.shape(self.occupant(slot))?.bounds().transformed(spot.transform);
        // Enough to cover the rounding to `f32`.
        let margin = bounds.min.abs().max(bounds.max.abs()) * 1e-6 + 1e-9;
        let corner = |corner: DVec3| corner.clamp(DVec3::splat(-FARTHEST), DVec3::splat(FARTHEST)).as_vec3();
        margin.is_finite().then(|| Leaf::new(corner(bounds.min - margin), corner(bounds.max + margin)))
    }
}
