//! The shapes of bodies: each object that gives one its shape is a part, with one collider.
//!
//! The parts of a body that physics moves share its rigid body. Each other part has one of its own, so that a blade
//! which turns inside a solid mill pushes and carries as a whole solid does.

use glam::{DAffine3, DMat3, Vec3};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use super::bodies::Role;
use super::engine::{self, Tag};
use super::forms::Recipe;
use super::{Cause, MOST_BODIES, Space, Stride};
use crate::program::schema::PROPERTIES;
use crate::program::{FieldId, Id, ObjectId};
use crate::world::World;

/// In metres a second, the fastest that a run of writes moves a solid and a trigger. Anything faster is a jump.
const FASTEST_WRITTEN: (f32, f32) = (30.0, 300.0);
/// A solid that goes further than this many metres in a step looks ahead for what it will hit.
const LONG_STRIDE: f32 = 0.05;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Part {
    pub collider: ColliderHandle,
    /// That of its body.
    pub role: Role,
    tag: Tag,
    pub recipe: Recipe,
    /// Where the collider lies in the object.
    offset: Pose,
    /// Its own rigid body, if code moves it.
    mount: Option<RigidBodyHandle>,
    /// Where the object is to be at the end of the tick. In a body that physics moves, that is relative to the body.
    target: Pose,
    /// `bounce` and `friction`.
    surface: [f32; 2],
    stride: Stride,
    /// The tick of its last jump.
    pub jumped_in: u64,
    /// How far code moved it in the last step.
    pub travel: Vec3,
    /// Half its thickness.
    pub girth: f32,
}

impl Part {
    /// The box around it, once rapier has taken in what code has done to it.
    pub fn next_box(&self, engine: &engine::Engine) -> Aabb {
        let collider = &engine.rapier.colliders[self.collider];
        let pose = match collider.parent().filter(|_| self.mount.is_none()) {
            Some(body) => *engine.rapier.bodies[body].position() * self.target,
            None => self.target,
        };
        collider.shape().compute_aabb(&(pose * self.offset))
    }
}

impl Space {
    pub(super) fn follow_part(&mut self, world: &World, slot: usize, cause: Cause) {
        let object = world.occupant(slot);
        let owner = world.upward(object).find_map(|outer| Some((outer, world.role(outer)?)));
        let wanted = owner.and_then(|(owner, role)| Some((owner, role, Recipe::new(world, object, role)?)));
        let Some((owner, role, recipe)) = wanted else { return self.remove_part(slot) };
        let is_free = |outer: &ObjectId| world.role(*outer).is_some_and(Role::is_free);
        let carrier = world.upward(owner).find(is_free).filter(|_| matches!(role, Role::Solid | Role::Held));
        let tag = Tag { part: slot, body: owner.slot(), carrier: carrier.map(ObjectId::slot) };
        let target = if role.is_free() { pose_in(world, object, owner) } else { engine::pose_of(world, object) };
        let surface = [FieldId::BOUNCE, FieldId::FRICTION].map(|property| {
            let from = if world.number(object, property) as f32 == usual(property) { owner } else { object };
            world.number(from, property) as f32
        });

        if self.parts.get(&slot).is_some_and(|part| part.tag != tag || part.role != role) {
            self.remove_part(slot);
        }
        let Some(part) = self.parts.get_mut(&slot) else { return self.add_part(tag, role, recipe, target, surface) };
        if std::mem::replace(&mut part.surface, surface) != surface {
            let collider = &mut self.engine.edit().colliders[part.collider];
            coat(collider, surface);
            // Rapier keeps a contact's old values until one of its colliders has changed in more than that.
            collider.set_shape(collider.shared_shape().clone());
        }
        let is_reshaped = !part.recipe.is_like(&recipe);
        if is_reshaped {
            let (offset, shape) = self.forms.make(&recipe);
            (part.recipe, part.offset, part.girth) = (recipe, offset, girth(&shape));
            // The contacts of the old collider would keep their points, so a new one takes its place.
            let rapier = self.engine.edit();
            let mut collider = rapier.colliders[part.collider].clone();
            let parent = collider.parent();
            collider.set_shape(shape);
            rapier.remove_collider(part.collider);
            part.collider = rapier.insert_collider(collider, parent);
        }
        let length = engine::distance(part.target, target);
        let has_moved = if role.is_free() { length > 1e-6 } else { part.target != target };
        if has_moved {
            part.target = target;
        }
        if is_reshaped || (has_moved && role.is_free()) {
            let inside = if role.is_free() { target * part.offset } else { part.offset };
            self.engine.edit().colliders[part.collider].set_position_wrt_parent(inside);
            self.unweighed.insert(tag.body);
        }
        let Some(mount) = part.mount.filter(|_| has_moved) else { return };
        let fastest = if role == Role::Trigger { FASTEST_WRITTEN.1 } else { FASTEST_WRITTEN.0 };
        if part.stride.is_jump(cause, self.ticks, length, fastest * self.dt) {
            part.jumped_in = self.ticks;
            self.engine.edit().bodies[mount].set_position(target, true);
            self.stirred.insert(tag.body);
        } else {
            self.gliding.insert(slot);
        }
    }

    fn add_part(&mut self, tag: Tag, role: Role, recipe: Recipe, target: Pose, surface: [f32; 2]) {
        if self.parts.len() > MOST_BODIES || !self.bodies.contains_key(&tag.body) {
            return;
        }
        let (offset, shape) = self.forms.make(&recipe);
        let girth = girth(&shape);
        let mut collider = ColliderBuilder::new(shape).density(0.0).user_data(tag.bits());
        if role == Role::Trigger {
            // Rapier only keeps it in its tree.
            collider = collider.sensor(true).collision_groups(InteractionGroups::none());
        } else if tag.carrier.is_some() {
            collider = collider.active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS);
        }
        let body = self.body_mut(tag.body);
        body.parts.push(tag.part);
        let shared = body.free.as_ref().map(|free| free.handle);
        let mut collider = collider.position(if shared.is_some() { target * offset } else { offset }).build();
        coat(&mut collider, surface);
        let rapier = self.engine.edit();
        let mount = shared.is_none().then(|| rapier.insert_body(RigidBodyBuilder::fixed().pose(target)));
        let collider = rapier.insert_collider(collider, shared.or(mount));
        let (stride, travel) = (Stride::default(), Vec3::ZERO);
        let part =
            Part { collider, role, tag, recipe, offset, mount, target, surface, stride, jumped_in: 0, travel, girth };
        self.parts.insert(tag.part, part);
        self.unweighed.insert(tag.body);
    }

    pub(super) fn remove_part(&mut self, slot: usize) {
        let Some(part) = self.parts.remove(&slot) else { return };
        let rapier = self.engine.edit();
        rapier.remove_collider(part.collider);
        part.mount.map(|mount| rapier.remove_body(mount));
        self.gliding.remove(slot);
        self.unweighed.insert(part.tag.body);
        let siblings = &mut self.body_mut(part.tag.body).parts;
        siblings.iter().rposition(|&sibling| sibling == slot).map(|index| siblings.swap_remove(index));
    }

    /// Has rapier take the solids that code moves a share of their way. One that has stopped is fixed again.
    pub(super) fn glide_solids(&mut self, share: f32) {
        self.glide(share, false, |engine, mount, next| {
            let body = &mut engine.edit().bodies[mount];
            let Some(next) = next else { return body.set_body_type(RigidBodyType::Fixed, true) };
            let stride = engine::distance(*body.position(), next);
            body.set_body_type(RigidBodyType::KinematicPositionBased, true);
            body.set_next_kinematic_position(next);
            body.set_soft_ccd_prediction(if stride > LONG_STRIDE { 2.0 * stride } else { 0.0 });
        });
    }

    pub(super) fn glide_triggers(&mut self, share: f32) {
        self.glide(share, true, |engine, mount, next| next.into_iter().for_each(|next| engine.place(mount, next)));
    }

    fn glide(&mut self, share: f32, triggers: bool, go: impl Fn(&mut engine::Engine, RigidBodyHandle, Option<Pose>)) {
        let mut from = 0;
        while let Some(slot) = self.gliding.next(from) {
            from = slot + 1;
            let part = self.parts.get_mut(&slot).filter(|part| (part.role == Role::Trigger) == triggers);
            let Some((mount, part)) = part.and_then(|part| Some((part.mount?, part))) else { continue };
            let now = *self.engine.rapier.bodies[mount].position();
            let next = if share < 1.0 { now.lerp(&part.target, share) } else { part.target };
            part.travel = next.translation - now.translation;
            go(&mut self.engine, mount, (now != part.target).then_some(next));
            if now == part.target { self.gliding.remove(slot) } else { self.stirred.insert(part.tag.body) }
        }
    }
}

/// Where an object is in an ancestor's turned frame, in metres.
fn pose_in(world: &World, object: ObjectId, owner: ObjectId) -> Pose {
    if object == owner {
        return Pose::IDENTITY;
    }
    let back = world.turn(owner).transpose();
    let inside = world.upward(object).take_while(|&outer| outer != owner);
    let inside = inside.fold(DAffine3::IDENTITY, |inner, outer| world.local_transform(outer) * inner);
    let (point, turn): (_, DMat3) =
        (back * world.transform(owner).matrix3 * inside.translation, back * world.turn(object));
    Pose::from_parts(engine::point(point), glam::DQuat::from_mat3(&turn).as_quat().normalize())
}

/// Of two surfaces, one with the usual value gives way to the other, and zero wins over all.
fn coat(collider: &mut Collider, [bounce, friction]: [f32; 2]) {
    let rule = |value: f32, property| match value.total_cmp(&usual(property)) {
        _ if value <= 0.0 => CoefficientCombineRule::GeometricMean,
        std::cmp::Ordering::Less => CoefficientCombineRule::Min,
        std::cmp::Ordering::Equal => CoefficientCombineRule::Average,
        std::cmp::Ordering::Greater => CoefficientCombineRule::Max,
    };
    collider.set_restitution(bounce.clamp(0.0, 1.0));
    collider.set_restitution_combine_rule(rule(bounce, FieldId::BOUNCE));
    collider.set_friction(friction.clamp(0.0, 100.0));
    collider.set_friction_combine_rule(rule(friction, FieldId::FRICTION));
}

fn usual(property: FieldId) -> f32 {
    PROPERTIES[property.index()].default.as_number() as f32
}

fn girth(shape: &SharedShape) -> f32 {
    let whole = shape.compute_local_aabb().half_extents().min_element();
    if shape.as_trimesh().is_some() { whole } else { shape.ccd_thickness().min(whole) }
}
