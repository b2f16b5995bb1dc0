//! Which objects are bodies, of what sort, and what they weigh.

use glam::Vec3;
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::free::Free;
use super::{Cause, MOST_BODIES, Space, engine};
use crate::program::{FieldId, ObjectId};
use crate::world::World;

/// Kilograms. A `mass` outside these counts as the nearest.
const MASSES: (f64, f64) = (1e-4, 1e9);

/// In the order of the language's `Body`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    Ghost,
    Trigger,
    Solid,
    Dynamic,
    Character,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Trigger,
    Solid,
    /// A dynamic body or a character between `attach` and `detach`. It goes with its parent as a solid would.
    Held,
    Dynamic,
    Character,
}

impl Role {
    /// Whether physics moves it.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Dynamic | Self::Character)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Body {
    pub object: ObjectId,
    pub role: Role,
    /// The slots of the objects that give it a shape.
    #[serde(with = "super::saving::as_list")]
    pub parts: SmallVec<[usize; 2]>,
    pub mass: f32,
    /// Half the thickness of its thinnest part.
    pub girth: f32,
    pub free: Option<Box<Free>>,
    /// Where a held one was a tick ago.
    pub last_pose: Pose,
}

impl World {
    pub fn body_kind(&self, object: ObjectId) -> BodyKind {
        use BodyKind::*;
        [Ghost, Trigger, Solid, Dynamic, Character][self.number(object, FieldId::BODY) as usize]
    }

    /// `mass`, within the limits.
    pub fn mass(&self, object: ObjectId) -> f64 {
        self.number(object, FieldId::MASS).clamp(MASSES.0, MASSES.1)
    }

    /// Nothing for a ghost, for `none`, or for the scene, which has no place.
    pub(super) fn role(&self, object: ObjectId) -> Option<Role> {
        if object == ObjectId::NONE || object == ObjectId::SCENE {
            return None;
        }
        let is_attached = || {
            let placed = self.object(object);
            placed.former_parent != ObjectId::NONE && placed.parent != ObjectId::SCENE
        };
        Some(match self.body_kind(object) {
            BodyKind::Ghost => return None,
            BodyKind::Trigger => Role::Trigger,
            BodyKind::Solid => Role::Solid,
            _ if is_attached() => Role::Held,
            BodyKind::Dynamic => Role::Dynamic,
            BodyKind::Character => Role::Character,
        })
    }
}

impl Space {
    pub(super) fn follow_body(&mut self, world: &mut World, slot: usize, cause: Cause) {
        let object = world.occupant(slot);
        let role = world.role(object);
        if self.bodies.get(&slot).is_some_and(|body| body.object != object || Some(body.role) != role) {
            self.remove_body(world, slot, role);
        }
        let Some(role) = role else { return };
        let mass = world.mass(object) as f32;
        let has_room = self.bodies.len() <= MOST_BODIES;
        match self.bodies.get_mut(&slot) {
            None if has_room => self.add_body(world, object, role),
            Some(body) if role.is_free() => {
                if std::mem::replace(&mut body.mass, mass) != mass {
                    self.unweighed.insert(slot);
                }
                self.follow_free(world, slot, cause);
            }
            _ => {}
        }
    }

    fn add_body(&mut self, world: &World, object: ObjectId, role: Role) {
        let (slot, pose) = (object.slot(), engine::pose_of(world, object));
        let free = role.is_free().then(|| Box::new(Free::new(self.engine.edit(), world, object, role)));
        let mass = world.mass(object) as f32;
        self.bodies
            .insert(slot, Body { object, role, parts: SmallVec::new(), mass, girth: 0.0, free, last_pose: pose });
        let lists = [
            (&mut self.governed, role.is_free() || role == Role::Held),
            (&mut self.characters, role == Role::Character),
            (&mut self.held, role == Role::Held),
            (&mut self.unweighed, true),
        ];
        lists.into_iter().filter(|(_, is_member)| *is_member).for_each(|(list, _)| list.insert(slot));
    }

    /// `next` is the role of whoever has the slot now.
    fn remove_body(&mut self, world: &mut World, slot: usize, next: Option<Role>) {
        let parts = std::mem::take(&mut self.body_mut(slot).parts);
        parts.into_iter().for_each(|part| self.remove_part(part));
        let Some(Body { object, free, .. }) = self.bodies.remove(&slot) else { return };
        if let Some(free) = free {
            self.engine.edit().remove_body(free.handle);
        }
        // What physics gave it would otherwise carry it on for ever.
        let is_set_loose = self.governed.contains(slot) && matches!(next, None | Some(Role::Trigger | Role::Solid));
        if is_set_loose && world.exists(object) && !world.moving.contains(slot) {
            [FieldId::VELOCITY, FieldId::SPIN].into_iter().for_each(|rate| world.put(object, rate, glam::DVec3::ZERO));
        }
        if next.is_none() || !world.exists(object) {
            world.end_contacts(object);
        }
        world.physics.found.grounded.remove(&object);
        for list in [&mut self.governed, &mut self.characters, &mut self.held, &mut self.frozen, &mut self.awake] {
            list.remove(slot);
        }
    }

    /// Spreads a body's mass evenly through its parts.
    pub(super) fn weigh(&mut self, slot: usize) {
        let Some(body) = self.bodies.get_mut(&slot) else { return };
        self.stirred.insert(slot);
        body.girth = body.parts.iter().map(|part| self.parts[part].girth).fold(f32::MAX, f32::min);
        let Some(free) = &mut body.free else { return };
        free.gait.is_resting = false;
        if body.role == Role::Dynamic {
            let rapier = self.engine.edit();
            let unit = body.parts.iter().map(|part| {
                let collider = &rapier.colliders[self.parts[part].collider];
                collider
                    .shape()
                    .mass_properties(1.0)
                    .transform_by(collider.position_wrt_parent().unwrap_or(&Pose::IDENTITY))
            });
            let mut spread = unit.reduce(|a, b| a + b).unwrap_or_default();
            spread.set_mass(body.mass, true);
            let inertia = spread.inv_principal_inertia;
            let is_sound = inertia.is_finite()
                && inertia.min_element() > 0.0
                && spread.local_com.is_finite()
                && spread.principal_inertia_local_frame.is_finite();
            if !is_sound {
                spread = MassProperties::new(Vec3::ZERO, body.mass, Vec3::splat(body.mass));
            }
            // Rapier limits the spin, since corners could swing through a wall. A marble must roll faster than that.
            let is_round = |part| {
                use ShapeType::*;
                let shape = rapier.colliders[self.parts[part].collider].shape();
                matches!(shape.shape_type(), Ball | Cylinder | Cone | Capsule)
            };
            let is_round = body.parts.iter().all(is_round);
            rapier.bodies[free.handle].set_allow_fast_rotation(is_round);
            rapier.bodies[free.handle].set_additional_mass_properties(spread, true);
        }
    }

    pub(super) fn body_mut(&mut self, slot: usize) -> &mut Body {
        self.bodies.get_mut(&slot).expect("the slot has a body")
    }
}
