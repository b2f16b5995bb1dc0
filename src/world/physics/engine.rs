//! Rapier's world, made cloneable, and the limits on the numbers that go into it.

use glam::{DQuat, DVec3, Vec3};
use rapier3d::parry::query::DefaultQueryDispatcher;
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use crate::program::ObjectId;
use crate::world::World;

/// Metres a second.
const FASTEST: f64 = 1000.0;
/// Metres from the origin. Volumes of this size still fit single precision.
const FARTHEST: f64 = 1e9;

#[derive(Serialize, Deserialize)]
pub(super) struct Engine {
    pub rapier: PhysicsWorld,
    /// Whether anything was changed since the last step.
    is_disturbed: bool,
}

impl Default for Engine {
    fn default() -> Self {
        let mut rapier = PhysicsWorld::new();
        rapier.integration_parameters.normalized_max_linear_velocity = FASTEST as f32;
        // Contacts are reported from rapier's, which are out of date by up to this much.
        rapier.integration_parameters.normalized_contact_recycle_distance = 0.01;
        Self { rapier, is_disturbed: false }
    }
}

impl Clone for Engine {
    fn clone(&self) -> Self {
        let old = &self.rapier;
        // The rest is scratch space, or of kinds that aren't used.
        let rapier = PhysicsWorld {
            gravity: old.gravity,
            integration_parameters: old.integration_parameters,
            islands: old.islands.clone(),
            broad_phase: old.broad_phase.clone(),
            narrow_phase: old.narrow_phase.clone(),
            bodies: old.bodies.clone(),
            colliders: old.colliders.clone(),
            impulse_joints: old.impulse_joints.clone(),
            multibody_joints: old.multibody_joints.clone(),
            ..PhysicsWorld::new()
        };
        Self { rapier, is_disturbed: self.is_disturbed }
    }
}

impl Engine {
    pub fn step(&mut self, seconds: f32) {
        if self.has_work() {
            self.is_disturbed = false;
            self.rapier.integration_parameters.dt = seconds;
            self.rapier.step_with_events(&SparePassengers, &());
        }
    }

    pub fn has_work(&self) -> bool {
        self.is_disturbed || self.rapier.islands.num_active_bodies() > 0
    }

    /// The world, to change it.
    pub fn edit(&mut self) -> &mut PhysicsWorld {
        self.is_disturbed = true;
        &mut self.rapier
    }

    pub fn set_gravity(&mut self, gravity: Vec3) {
        if std::mem::replace(&mut self.rapier.gravity, gravity) != gravity {
            self.edit().wake_up_all(true);
        }
    }

    /// Moves a body between steps, so that [`Engine::near`] finds it there at once.
    pub fn place(&mut self, handle: RigidBodyHandle, pose: Pose) {
        let PhysicsWorld { bodies, colliders, broad_phase, integration_parameters, .. } = self.edit();
        bodies[handle].set_position(pose, true);
        for &handle in bodies[handle].colliders() {
            let collider = &mut colliders[handle];
            collider.set_position(pose * collider.position_wrt_parent().copied().unwrap_or(Pose::IDENTITY));
            let aabb = collider.compute_broad_phase_aabb(integration_parameters, bodies);
            broad_phase.set_aabb(integration_parameters, handle, aabb);
        }
    }

    /// The colliders that may reach into a box.
    pub fn near(&self, aabb: Aabb) -> Vec<(ColliderHandle, &Collider)> {
        let PhysicsWorld { bodies, colliders, broad_phase, .. } = &self.rapier;
        let queries = broad_phase.as_query_pipeline(&DefaultQueryDispatcher, bodies, colliders, QueryFilter::new());
        queries.intersect_aabb_conservative(aabb).map(|(handle, _)| (handle, &colliders[handle])).collect()
    }
}

/// What a collider is in the scene, by slot.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tag {
    pub part: usize,
    pub body: usize,
    /// The dynamic body or character that takes a solid part along, and so must not be pushed by it.
    pub carrier: Option<usize>,
}

impl Tag {
    pub fn of(collider: &Collider) -> Self {
        let field = |index: u32| (collider.user_data >> (32 * index)) as u32 as usize;
        Self { part: field(0), body: field(1), carrier: field(2).checked_sub(1) }
    }

    pub fn bits(self) -> u128 {
        self.part as u128 | (self.body as u128) << 32 | (self.carrier.map_or(0, |slot| slot + 1) as u128) << 64
    }

    pub fn spares(self, other: Self) -> bool {
        self.carrier == Some(other.body) || other.carrier == Some(self.body)
    }
}

struct SparePassengers;

impl PhysicsHooks for SparePassengers {
    fn filter_contact_pair(&self, context: &PairFilterContext) -> Option<SolverFlags> {
        let [a, b] = [context.collider1, context.collider2].map(|handle| Tag::of(&context.colliders[handle]));
        (!a.spares(b)).then(SolverFlags::default)
    }
}

pub(super) fn pose_of(world: &World, object: ObjectId) -> Pose {
    Pose::from_parts(point(world.world_position(object)), DQuat::from_mat3(&world.turn(object)).as_quat().normalize())
}

pub(super) fn point(point: DVec3) -> Vec3 {
    point.map(|it| if it.is_nan() { 0.0 } else { it.clamp(-FARTHEST, FARTHEST) }).as_vec3()
}

pub(super) fn speed(velocity: DVec3) -> Vec3 {
    let largest = velocity.abs().max_element();
    (if largest > FASTEST { velocity / largest * FASTEST } else { velocity }).as_vec3()
}

/// About how far a point one metre from the middle goes from one pose to the other.
pub(super) fn distance(a: Pose, b: Pose) -> f32 {
    let turn = (a.rotation - b.rotation).length().min((a.rotation + b.rotation).length());
    a.translation.distance(b.translation) + 2.0 * turn
}
