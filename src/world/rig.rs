//! The rig: the floor of the player's room, with the head and the hands as its children.

use glam::DVec3;
use rapier3d::parry::query::PointQuery;
use rapier3d::parry::shape::Triangle;

use super::World;
use crate::geometry::{Level, Ray, Topology, angle};
use crate::input::Tracked;
use crate::program::{ClassId, FieldId, ObjectId, PartId, Value};

/// Where the head and the hands are until they are tracked.
pub const AT_REST: [DVec3; 3] = [DVec3::new(0.0, 1.6, 0.0), DVec3::new(-0.2, 1.2, -0.35), DVec3::new(0.2, 1.2, -0.35)];

impl World {
    /// The first `Rig`, or else the one that stands in for it where the camera is.
    pub fn rig(&self) -> Option<ObjectId> {
        self.own_rig().or_else(|| self.all(PartId::RIG).next())
    }

    /// The first `Rig` that the scene has made itself.
    pub fn own_rig(&self) -> Option<ObjectId> {
        self.all(PartId::RIG).find(|&rig| self.object(rig).class != ClassId::STAND_IN)
    }

    pub fn tracked(&self, part: Tracked) -> Option<ObjectId> {
        let object = self.get(self.rig()?, FieldId::TRACKED[part as usize])?.as_object();
        self.is_alive(object).then_some(object)
    }

    /// Along an object's `forward`.
    pub fn ray_from(&self, object: ObjectId) -> Ray {
        Ray { origin: self.world_position(object), direction: DVec3::ZERO - self.turn(object).z_axis }
    }

    /// Moves a stand-in so that a player of the usual height has the camera's view, but level.
    pub fn place_stand_in(&mut self) {
        let Some(rig) = self.rig().filter(|&rig| self.object(rig).class == ClassId::STAND_IN) else { return };
        let eye = self.camera_viewpoint();
        let yaw = angle::facing(eye.rotation * DVec3::NEG_Z).y;
        for (field, value) in [(FieldId::POSITION, eye.position - AT_REST[0]), (FieldId::ROTATION, DVec3::Y * yaw)] {
            if value.is_finite() && value != self.vec3(rig, field) {
                self.set(rig, field, Value::Vec3(value));
            }
        }
    }

    /// Whether an object is a hand's own, or something that it carries.
    pub fn is_within(&self, object: ObjectId, outer: ObjectId) -> bool {
        self.upward(object).any(|above| above == outer)
    }

    /// The visible, pickable objects within some metres of a hand or around it, the nearest first. What it carries is
    /// left out.
    pub fn within_reach(
        &mut self,
        hand: ObjectId,
        reach: f64,
        counts: impl Fn(&World, ObjectId) -> bool,
    ) -> Vec<ObjectId> {
        let point = self.world_position(hand);
        let boxed = self.near(point, reach).into_iter().filter(|&it| !self.is_within(it, hand) && counts(self, it));
        let measured = boxed.filter_map(|object| Some((self.gap(object, point)?, object)));
        let mut near: Vec<_> = measured.filter(|&(gap, _)| gap <= reach).collect();
        // Of those that it is inside, the one whose surface is nearest is likely the smallest.
        let order = |&(gap, object): &(f64, ObjectId)| (gap > 0.0, gap.abs().to_bits(), self.object(object).serial);
        near.sort_by_key(order);
        near.into_iter().map(|(_, object)| object).collect()
    }

    /// From a point to an object's surface. Negative from inside.
    fn gap(&self, object: ObjectId, point: DVec3) -> Option<f64> {
        let shape = self.shape(object)?;
        let (form, _) = Level::ALL.into_iter().find_map(|level| shape.form(level))?;
        let (transform, pose) = (self.transform(object) * form.placement, self.pose(object));
        let mirror = transform.matrix3.determinant().signum() as f32;
        let meshes = form.model.pieces.iter().map(|piece| &piece.levels[0]);
        let gaps = meshes.filter(|mesh| mesh.topology == Topology::Triangles).flat_map(|mesh| {
            let corners = mesh.positions(pose.as_deref().unwrap_or(&form.model.skeleton.rest));
            let corners: Vec<_> =
                corners.map(|it| (transform.transform_point3(it.as_dvec3()) - point).as_vec3()).collect();
            mesh.indices.chunks_exact(3).filter_map(move |indices| {
                let [a, b, c] = [0, 1, 2].map(|corner| corners[indices[corner] as usize]);
                let outward = (b - a).cross(c - a).try_normalize()? * mirror;
                let nearest = Triangle::new(a, b, c).project_local_point(glam::Vec3::ZERO, true).point;
                let is_behind = nearest.dot(outward) > 0.99 * nearest.length();
                Some(f64::from(if is_behind { -nearest.length() } else { nearest.length() }))
            })
        });
        // The two sides of a sheet are equally near, and it has no inside.
        gaps.filter(|gap| gap.is_finite()).min_by(|a, b| (a.abs() - a * 1e-4).total_cmp(&(b.abs() - b * 1e-4)))
    }
}
