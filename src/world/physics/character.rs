//! Characters: falling, walking, riding and pushing. To rapier they are fixed bodies that are put somewhere new.

use glam::{DVec3, Quat, Vec3};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use super::engine::{self, Tag};
use super::walk::{Obstacle, Walker};
use super::{Space, UP};
use crate::geometry::angle;
use crate::program::{FieldId, ObjectId};
use crate::world::{Bits, World};

/// A character pushes with this many newtons for each kilogram, and at least as hard as one of this mass.
const STRENGTH: (f32, f32) = (5.0, 80.0);
/// A floor that jumps further than this many metres leaves its rider behind.
const SMALL_JUMP: f32 = 0.5;

/// What a character carries over from step to step.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Gait {
    is_grounded: bool,
    /// What it stands on, and where that was.
    ground: Option<(ColliderHandle, Pose)>,
    /// The level velocity of the floor that it last stood on, which it keeps in the air.
    momentum: Vec3,
    /// Whether it stands with nothing stirring around it.
    pub is_resting: bool,
}

impl Gait {
    pub fn new(is_grounded: bool) -> Self {
        Self { is_grounded, ..Self::default() }
    }

    pub fn stands_on(&self, floor: ColliderHandle) -> bool {
        self.ground.is_some_and(|(ground, _)| ground == floor)
    }

    /// Follows a write to its place. A small one along the ground is a step.
    pub fn displace(&mut self, by: Vec3) {
        self.is_resting = false;
        if by.y > 1e-4 || by.length() > SMALL_JUMP {
            *self = Self::default();
        }
    }
}

impl Space {
    pub(super) fn move_characters(&mut self, world: &mut World, seconds: f32, moved: &mut Bits) {
        let mut from = 0;
        while let Some(slot) = self.characters.next(from) {
            from = slot + 1;
            if !self.frozen.contains(slot) && self.move_character(world, slot, seconds) {
                moved.insert(slot);
                self.stirred.insert(slot);
            }
        }
    }

    /// Has a character look at its surroundings again.
    pub(super) fn rouse(&mut self, object: ObjectId) {
        if self.characters.contains(object.slot())
            && let Some(free) = &mut self.body_mut(object.slot()).free
        {
            free.gait.is_resting = false;
        }
    }

    /// Whether it has moved.
    fn move_character(&mut self, world: &mut World, slot: usize, seconds: f32) -> bool {
        let body = &self.bodies[&slot];
        let (object, Some(free)) = (body.object, &body.free) else { return false };
        let (rapier, handle, mut gait) = (&self.engine.rapier, free.handle, free.gait.clone());
        let (start, gravity) = (*rapier.bodies[handle].position(), rapier.gravity.y);
        let mut velocity = world.vec3(object, FieldId::VELOCITY);
        let spin = world.vec3(object, FieldId::SPIN).y;
        let is_floor_still = gait
            .ground
            .is_some_and(|(floor, pose)| rapier.colliders.get(floor).is_some_and(|it| *it.position() == pose));
        if gait.is_resting && is_floor_still && velocity == DVec3::ZERO && spin == 0.0 && gravity <= 0.0 {
            return false;
        }

        let (ride, ride_turn) = self.ride(&gait, start.translation);
        if gait.is_grounded {
            gait.momentum = engine::speed((ride / seconds).with_y(0.0).as_dvec3());
        }
        let turn = (ride_turn + spin * f64::from(seconds)) % 360.0;
        let rotation = if turn == 0.0 { start.rotation } else { (yaw(turn) * start.rotation).normalize() };
        let wish = engine::speed(velocity);
        let stays_down = gait.is_grounded && wish.y <= 0.0 && gravity <= 0.0;
        let rise = if stays_down { 0.0 } else { (wish.y + gravity * seconds / 2.0) * seconds };
        let carried = if gait.is_grounded { ride } else { gait.momentum * seconds };
        let way = carried + (wish * seconds).with_y(rise);

        let mut walker = Walker::new(&self.engine, handle, rotation, body.girth);
        let near = self.engine.near(walker.reach(start.translation, way));
        let is_in_the_way =
            |it: &Collider| !it.is_sensor() && Tag::of(it).body != slot && Tag::of(it).carrier != Some(slot);
        for (handle, collider) in near.into_iter().filter(|(_, it)| is_in_the_way(it)) {
            let is_loose = collider.parent().is_some_and(|parent| rapier.bodies[parent].is_dynamic());
            walker.add(Obstacle { handle, collider, is_loose, overlap: 0.0 }, start.translation);
        }
        let end = walker.walk(start.translation, way, stays_down);

        gait.is_grounded = (end.ground.is_some() || end.is_wedged) && rise <= 0.0;
        gait.ground = end.ground.filter(|_| gait.is_grounded).map(|floor| (floor, *rapier.colliders[floor].position()));
        velocity.y = if gait.is_grounded || (end.has_hit_ceiling && rise > 0.0) {
            0.0
        } else {
            f64::from(wish.y + gravity * seconds)
        };
        let pose = Pose::from_parts(engine::point(end.position.as_dvec3()), rotation);
        gait.is_resting = pose == start;
        self.push(&end.pushed, wish, STRENGTH.0 * body.mass.max(STRENGTH.1) * seconds);

        world.put(object, FieldId::VELOCITY, velocity);
        world.set_grounded(object, gait.is_grounded);
        world.put(object, FieldId::ROTATION, world.vec3(object, FieldId::ROTATION) + DVec3::Y * turn);
        if pose != start {
            self.engine.place(handle, pose);
        }
        let Some(free) = &mut self.body_mut(slot).free else { return false };
        (free.gait, free.travel) = (gait, pose.translation - start.translation);
        if pose != start {
            free.publish(world, object, pose, false);
        }
        pose != start
    }

    /// How far the floor has taken a point since the last step, and by how many degrees it has turned it.
    fn ride(&self, gait: &Gait, point: Vec3) -> (Vec3, f64) {
        let floor = gait.ground.and_then(|(floor, before)| Some((self.engine.rapier.colliders.get(floor)?, before)));
        let Some((floor, before)) = floor.filter(|(floor, before)| floor.position() != before) else {
            return (Vec3::ZERO, 0.0);
        };
        let now = floor.position();
        let turn = now.rotation * before.rotation.inverse();
        let arm = point - before.translation;
        let way = now.translation - before.translation + (turn * arm - arm);
        if self.parts[&Tag::of(floor).part].jumped_in == self.ticks && way.length() > SMALL_JUMP {
            return (Vec3::ZERO, 0.0);
        }
        let ahead = (turn * Vec3::Z).as_dvec3();
        (way, if ahead.x.abs() < 1e-6 && ahead.z > 0.0 { 0.0 } else { angle::atan2(ahead.x, ahead.z) })
    }

    /// Brings each dynamic body that was walked into up to the walker's pace, as far as one impulse of a size can.
    fn push(&mut self, pushed: &[(RigidBodyHandle, Vec3)], pace: Vec3, most: f32) {
        for &(handle, way) in pushed {
            let (body, way) = (&self.engine.rapier.bodies[handle], way.reject_from_normalized(UP).normalize_or_zero());
            let impulse = ((pace - body.linvel()).dot(way) * body.mass()).min(most);
            if impulse > 0.0 && pace.dot(way) > 0.0 {
                self.engine.edit().bodies[handle].apply_impulse(way * impulse, true);
            }
        }
    }
}

fn yaw(degrees: f64) -> Quat {
    Quat::from_xyzw(0.0, angle::sin(degrees / 2.0) as f32, 0.0, angle::cos(degrees / 2.0) as f32)
}
