//! Keeps the values of dynamic bodies and characters in step with rapier's, both ways.

use glam::{DMat3, DQuat, DVec3, Vec3};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use super::bodies::Role;
use super::character::Gait;
use super::{Cause, Space, Stride, engine};
use crate::geometry::angle;
use crate::program::{FieldId, ObjectId};
use crate::world::{Bits, World};

/// A body that stays slower than about twice this, in metres a second, falls asleep.
const DROWSY: f32 = 0.01;
/// A parent that code moves faster than this, in metres a second, jumps.
const FASTEST_PARENT: f32 = 30.0;
/// A body that has turned by less than this many radians keeps its `rotation`.
const UNTURNED: f32 = 1e-5;

/// A body that physics moves.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Free {
    pub handle: RigidBodyHandle,
    /// Where the object's values last said that it is.
    pose: Pose,
    /// Its own `position` and `rotation` then, by which a write is told from a move of its parent.
    own: [DVec3; 2],
    stride: Stride,
    /// How far it went in the last step.
    pub travel: Vec3,
    pub gait: Gait,
}

impl Free {
    pub fn new(rapier: &mut PhysicsWorld, world: &World, object: ObjectId, role: Role) -> Self {
        let pose = engine::pose_of(world, object);
        let builder = if role == Role::Dynamic { RigidBodyBuilder::dynamic() } else { RigidBodyBuilder::fixed() };
        let mut body = builder.pose(pose).build();
        body.activation_mut().normalized_linear_threshold = DROWSY;
        body.user_data = object.slot() as u128;
        give_velocities(&mut body, world, object);
        let gait = Gait::new(world.is_grounded(object));
        let (handle, own) = (rapier.insert_body(body), own(world, object));
        Self { handle, pose, own, stride: Stride::default(), travel: Vec3::ZERO, gait }
    }

    /// Gives the object a pose. That is no write, so it ends no animation.
    pub fn publish(&mut self, world: &mut World, object: ObjectId, pose: Pose, turns: bool) {
        let parent = world.object(object).parent;
        let position = if parent == ObjectId::SCENE {
            updated(world.vec3(object, FieldId::POSITION), self.pose.translation, pose.translation)
        } else {
            world.transform(parent).inverse().transform_point3(pose.translation.as_dvec3())
        };
        world.put(object, FieldId::POSITION, position);
        self.pose.translation = pose.translation;
        let turned = engine::distance(self.pose, pose) > UNTURNED;
        if turns && (turned || parent != ObjectId::SCENE) {
            let turn = world.turn(parent).transpose() * DMat3::from_quat(pose.rotation.as_dquat().normalize());
            let before = world.vec3(object, FieldId::ROTATION);
            if !angle::matrix(before).abs_diff_eq(turn, UNTURNED.into()) {
                world.put(object, FieldId::ROTATION, nearest_degrees(turn, before));
            }
            self.pose.rotation = pose.rotation;
        }
        if parent != ObjectId::SCENE {
            self.pose = engine::pose_of(world, object);
        }
        self.own = own(world, object);
        world.touch(object.slot());
    }
}

impl Space {
    /// A body goes where it is put, and along with a parent that jumps. A parent that moves steadily leaves it behind,
    /// since the friction of a wagon's floor would otherwise move it a second time.
    pub(super) fn follow_free(&mut self, world: &mut World, slot: usize, cause: Cause) {
        let Some(body) = self.bodies.get_mut(&slot) else { return };
        let (object, role, Some(free)) = (body.object, body.role, &mut body.free) else { return };
        let (pose, own) = (engine::pose_of(world, object), own(world, object));
        let is_written = own != free.own;
        if !is_written && world.object(object).parent == ObjectId::SCENE && pose.translation == free.pose.translation {
            return;
        }
        let length = engine::distance(pose, free.pose);
        if !is_written && length < UNTURNED {
            return;
        }
        if !is_written && !free.stride.is_jump(cause, self.ticks, length, FASTEST_PARENT * self.dt) {
            let pose = *self.engine.rapier.bodies[free.handle].position();
            return free.publish(world, object, pose, role == Role::Dynamic);
        }
        if is_written && cause == Cause::Motion {
            // An animation holds it against gravity, so no speed builds up that way.
            let is_animated = pose.translation.cmpne(free.pose.translation);
            let velocity = DVec3::select(is_animated, DVec3::ZERO, world.vec3(object, FieldId::VELOCITY));
            world.put(object, FieldId::VELOCITY, velocity);
            world.moving.insert(slot);
        }
        free.gait.displace(pose.translation - free.pose.translation);
        (free.pose, free.own) = (pose, own);
        self.engine.edit().bodies[free.handle].set_position(pose, true);
        self.stirred.insert(slot);
    }

    /// Takes over each `velocity` and `spin` that code has given a body, so that they aren't applied as a ghost's are.
    pub(super) fn take_velocities(&mut self, world: &mut World) {
        if world.moving.is_empty() || self.governed.is_empty() {
            return;
        }
        for word in 0..world.tenants.len().div_ceil(64) {
            let written = world.moving.word(word) & self.governed.word(word);
            for slot in (0..u64::BITS - written.leading_zeros()).filter(|bit| written >> bit & 1 != 0) {
                let slot = word * 64 + slot as usize;
                world.moving.remove(slot);
                let body = &self.bodies[&slot];
                if let Some(free) = body.free.as_ref().filter(|_| body.role == Role::Dynamic) {
                    give_velocities(&mut self.engine.edit().bodies[free.handle], world, body.object);
                }
            }
        }
    }

    /// A paused dynamic body is fixed where it is, and its velocities wait in the object.
    pub(super) fn follow_pauses(&mut self, world: &World, stands_still: &dyn Fn(&World, ObjectId) -> bool) {
        if world.paused.is_empty() && self.frozen.is_empty() {
            return;
        }
        for slot in self.governed.iter() {
            let body = &self.bodies[&slot];
            let is_still = stands_still(world, body.object);
            if is_still == self.frozen.contains(slot) {
                continue;
            }
            if is_still {
                self.frozen.insert(slot)
            } else {
                self.frozen.remove(slot)
            }
            if let Some(free) = body.free.as_ref().filter(|_| body.role == Role::Dynamic) {
                let rigid = &mut self.engine.edit().bodies[free.handle];
                rigid.set_body_type(if is_still { RigidBodyType::Fixed } else { RigidBodyType::Dynamic }, true);
                give_velocities(rigid, world, body.object);
            }
        }
    }

    /// Gives the objects what rapier has made of them, and says which have moved.
    pub(super) fn publish_dynamic(&mut self, world: &mut World) -> Bits {
        let rapier = &self.engine.rapier;
        let active = rapier.islands.active_bodies().map(|handle| &rapier.bodies[handle]);
        let awake: Bits = active.filter(|body| body.is_dynamic()).map(|body| body.user_data as usize).collect();
        // One that has just fallen asleep has lost the last of its speed.
        let mut moved = std::mem::replace(&mut self.awake, awake);
        moved.include(&self.awake);
        self.frozen.iter().for_each(|slot| moved.remove(slot));
        self.stirred.include(&moved);
        for slot in parents_first(world, &moved) {
            let Some(body) = self.bodies.get_mut(&slot) else { continue };
            let (object, Some(free)) = (body.object, &mut body.free) else { continue };
            let rigid = &self.engine.rapier.bodies[free.handle];
            free.travel = rigid.translation() - free.pose.translation;
            free.publish(world, object, *rigid.position(), true);
            let (velocity, spin) = (world.vec3(object, FieldId::VELOCITY), world.vec3(object, FieldId::SPIN));
            world.put(object, FieldId::VELOCITY, updated(velocity, velocity.as_vec3(), rigid.linvel()));
            let spin_now = rigid.angvel().as_dvec3().map(f64::to_degrees);
            world.put(
                object,
                FieldId::SPIN,
                if spin.abs_diff_eq(spin_now, 1e-3) && rigid.is_moving() { spin } else { spin_now },
            );
            // What floats slowly has nothing to come to rest on.
            if rigid.is_moving()
                && rigid.activation().time_since_can_sleep > 0.0
                && world.touching(object).next().is_none()
            {
                self.engine.edit().wake_up(free.handle, true);
            }
        }
        moved
    }

    /// A held body has the velocities of its motion, so that it flies on when it is let go.
    pub(super) fn measure_held(&mut self, world: &mut World, dt: f64) {
        for slot in self.held.iter() {
            let Some(body) = self.bodies.get_mut(&slot) else { continue };
            let pose = engine::pose_of(world, body.object);
            let last = std::mem::replace(&mut body.last_pose, pose);
            if self.frozen.contains(slot) {
                continue;
            }
            let has_jumped = body.parts.iter().any(|part| self.parts[part].jumped_in == self.ticks);
            let rate = if has_jumped || pose == last { 0.0 } else { 1.0 / dt };
            let turn: DQuat = (pose.rotation * last.rotation.inverse()).as_dquat().normalize();
            let spin = (if turn.w < 0.0 { -turn } else { turn }).to_scaled_axis().map(f64::to_degrees);
            world.put(body.object, FieldId::VELOCITY, (pose.translation - last.translation).as_dvec3() * rate);
            world.put(body.object, FieldId::SPIN, spin * rate);
        }
    }
}

impl World {
    /// Sets a property with no write. A value that isn't finite is left out.
    pub(super) fn put(&mut self, object: ObjectId, property: FieldId, value: DVec3) {
        if value.is_finite() {
            let column = self.program.layout.column(property);
            (0..3).for_each(|axis| self.columns[column.plus(axis)].values[object.slot()] = value[axis]);
        }
    }
}

/// A child's `position` is worked out from its parent's new place.
fn parents_first(world: &World, slots: &Bits) -> Vec<usize> {
    let mut slots: Vec<usize> = slots.iter().collect();
    if slots.iter().any(|&slot| world.nested.contains(slot)) {
        slots.sort_by_cached_key(|&slot| world.upward(world.occupant(slot)).count());
    }
    slots
}

fn give_velocities(body: &mut RigidBody, world: &World, object: ObjectId) {
    body.set_linvel(engine::speed(world.vec3(object, FieldId::VELOCITY)), true);
    body.set_angvel(engine::speed(world.vec3(object, FieldId::SPIN).map(f64::to_radians)), true);
}

fn own(world: &World, object: ObjectId) -> [DVec3; 2] {
    [FieldId::POSITION, FieldId::ROTATION].map(|property| world.vec3(object, property))
}

/// Keeps the exact numbers of the axes that haven't changed.
fn updated(exact: DVec3, before: Vec3, now: Vec3) -> DVec3 {
    DVec3::select(before.cmpeq(now), exact, now.as_dvec3())
}

/// Of all the numbers that give a turn, those nearest to the ones before.
fn nearest_degrees(turn: DMat3, before: DVec3) -> DVec3 {
    let plain = angle::degrees(turn);
    let flipped = DVec3::new(180.0 - plain.x, plain.y + 180.0, plain.z + 180.0);
    let whole_turns =
        |degrees: DVec3| ((before - degrees) / 360.0).round().map(|it| if it.abs() < 1e9 { it } else { 0.0 });
    let [plain, flipped] = [plain, flipped].map(|degrees| degrees + 360.0 * whole_turns(degrees));
    if flipped.distance_squared(before) < plain.distance_squared(before) { flipped } else { plain }
}
