//! Which objects touch. Only the bodies that have stirred are looked at, so those that sleep keep their contacts.

use std::collections::BTreeSet;

use glam::Vec3;
use rapier3d::parry::query::{self, ShapeCastOptions};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use super::bodies::{Body, Role};
use super::engine::Tag;
use super::{Found, Space, UP};
use crate::program::ObjectId;
use crate::world::{Bits, World};

/// Metres. A contact begins within the first gap, and lasts until the second, so that it doesn't flicker.
const GAPS: (f32, f32) = (0.001, 0.01);
/// How far up a contact must push for a dynamic body to stand on it.
const BEARING: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ContactChange {
    /// The older first.
    pub objects: [ObjectId; 2],
    pub has_begun: bool,
}

impl World {
    /// The objects that one is in contact with.
    pub fn touching(&self, object: ObjectId) -> impl Iterator<Item = ObjectId> + '_ {
        let pairs = self.physics.found.pairs.range((object, ObjectId::NONE)..);
        pairs.take_while(move |pair| pair.0 == object).map(|pair| pair.1)
    }

    pub fn touches(&self, a: ObjectId, b: ObjectId) -> bool {
        self.physics.found.pairs.contains(&(a, b))
    }

    #[inline]
    pub fn has_contact_changes(&self) -> bool {
        !self.physics.found.news.is_empty()
    }

    /// In the order in which they came about.
    pub fn take_contact_changes(&mut self) -> Vec<ContactChange> {
        std::mem::take(&mut self.physics.found.news)
    }

    /// For an object that goes, or is a body no longer.
    #[inline]
    pub fn end_contacts(&mut self, object: ObjectId) {
        if self.physics.is_needed {
            let ended = self.touching(object).map(|other| (false, [object, other])).collect();
            self.physics.found.grounded.remove(&object);
            self.change_contacts(ended);
        }
    }

    /// Ends come before beginnings, and among each the older objects first.
    fn change_contacts(&mut self, mut changes: Vec<(bool, [ObjectId; 2])>) {
        let age = |object| (self.exists(object).then(|| self.object(object).serial), object);
        changes.iter_mut().for_each(|(_, objects)| objects.sort_by_key(|&object| age(object)));
        changes.sort_by_cached_key(|&(has_begun, objects)| (has_begun, objects.map(age)));
        let Found { pairs, news, .. } = &mut self.physics.found;
        for (has_begun, [a, b]) in changes {
            let mut change = |pair| if has_begun { pairs.insert(pair) } else { pairs.remove(&pair) };
            if change((a, b)) & change((b, a)) {
                news.push(ContactChange { objects: [a, b], has_begun });
            }
        }
    }
}

/// What one body is found to touch.
#[derive(Default)]
struct Touched {
    others: Vec<ObjectId>,
    /// Whether it only passed through one of them.
    is_fleeting: bool,
    is_borne: bool,
}

impl Space {
    pub(super) fn find_contacts(&mut self, world: &mut World) {
        let stirred = std::mem::take(&mut self.stirred);
        let (mut seen, mut lost) = (Vec::new(), Vec::new());
        for slot in stirred.iter() {
            let Some(body) = self.bodies.get(&slot) else { continue };
            let (object, mut touched) = (body.object, Touched::default());
            for &part in &body.parts {
                self.ask_rapier(world, body, part, &mut touched);
                self.look_around(world, body, part, &stirred, &mut touched);
            }
            touched.others.sort_unstable();
            touched.others.dedup();
            lost.extend(
                world.touching(object).filter(|it| touched.others.binary_search(it).is_err()).map(|it| [object, it]),
            );
            seen.extend(touched.others.iter().map(|&other| [object, other]));
            if touched.is_fleeting {
                self.stirred.insert(slot);
            }
            if body.role == Role::Dynamic && !self.frozen.contains(slot) {
                world.set_grounded(object, touched.is_borne);
            }
        }
        if !self.characters.is_empty() {
            seen.iter().chain(&lost).for_each(|&[_, other]| self.rouse(other));
        }
        if !lost.is_empty() {
            // One of a pair may see what the other doesn't, as when it has flown through it.
            let unsure: BTreeSet<[ObjectId; 2]> = lost.iter().copied().collect();
            let kept: BTreeSet<_> = seen.iter().map(|&[a, b]| [b, a]).filter(|pair| unsure.contains(pair)).collect();
            lost.retain(|pair| !kept.contains(pair));
        }
        let begun = seen.into_iter().filter(|&[a, b]| !world.touches(a, b)).map(|pair| (true, pair));
        let changes = begun.chain(lost.into_iter().map(|pair| (false, pair))).collect();
        world.change_contacts(changes);
    }

    /// Rapier knows what a dynamic body has hit, also if it has bounced off again.
    fn ask_rapier(&self, world: &World, body: &Body, part: usize, touched: &mut Touched) {
        let (rapier, own) = (&self.engine.rapier, self.parts[&part].collider);
        for pair in rapier.narrow_phase.contact_pairs_with(own).filter(|pair| pair.has_any_active_contact()) {
            let (other, side) = if pair.collider1 == own { (pair.collider2, -1.0) } else { (pair.collider1, 1.0) };
            let Some(other) = rapier.colliders.get(other).map(|it| self.bodies[&Tag::of(it).body].object) else {
                continue;
            };
            let was_touching = world.touches(body.object, other);
            for manifold in pair.solver_manifolds() {
                let is_pressed = |contact: &SolverContact| {
                    let point = manifold.points.get(contact.contact_indices()[0] as usize);
                    was_touching || contact.dist <= GAPS.0 || point.is_some_and(|point| point.data.impulse > 0.0)
                };
                if manifold.data.solver_contacts.iter().any(is_pressed) {
                    touched.others.push(other);
                    touched.is_borne |= side * manifold.data.normal.dot(UP) > BEARING;
                }
            }
        }
    }

    /// Finds the contacts in which nothing is pushed by rapier.
    fn look_around(&self, world: &World, body: &Body, part: usize, stirred: &Bits, touched: &mut Touched) {
        let own = &self.engine.rapier.colliders[self.parts[&part].collider];
        let (tag, now) = (Tag::of(own), own.compute_aabb());
        let travel = |tag: Tag| match &self.bodies[&tag.body].free {
            _ if !stirred.contains(tag.body) => Vec3::ZERO,
            Some(free) => free.travel,
            None => self.parts[&tag.part].travel,
        };
        let is_simulated = |body: &Body| body.role == Role::Dynamic && !self.frozen.contains(body.object.slot());
        let swept = now.merged(&now.translated(-travel(tag)));
        for (handle, collider) in self.engine.near(swept.loosened(GAPS.1)) {
            let other_tag = Tag::of(collider);
            let other = &self.bodies[&other_tag.body];
            let either = |role| body.role == role || other.role == role;
            let is_rapiers = (is_simulated(body) || is_simulated(other))
                && !(either(Role::Trigger) || either(Role::Character) || tag.spares(other_tag));
            if is_rapiers || other_tag.body == tag.body || (body.role, other.role) == (Role::Solid, Role::Solid) {
                continue;
            }
            let was_touching = world.touches(body.object, other.object);
            let way = travel(tag) - travel(other_tag);
            let is_fast = way.length() > self.parts[&part].girth + self.parts[&other_tag.part].girth;
            // Measured afresh, the gap to a wide floor is too rough to go by.
            let stands_on = |body: &Body, floor| body.free.as_ref().is_some_and(|free| free.gait.stands_on(floor));
            let is_footing = stands_on(body, handle) || stands_on(other, self.parts[&part].collider);
            if is_footing || are_within(own, collider, if was_touching { GAPS.1 } else { GAPS.0 }) {
                touched.others.push(other.object);
            } else if is_fast && !was_touching && either(Role::Trigger) && has_passed(own, way, collider) {
                touched.others.push(other.object);
                touched.is_fleeting = true;
            }
        }
    }
}

impl World {
    pub(super) fn set_grounded(&mut self, object: ObjectId, is_grounded: bool) {
        let grounded = &mut self.physics.found.grounded;
        if is_grounded {
            grounded.insert(object)
        } else {
            grounded.remove(&object)
        };
    }
}

fn are_within(a: &Collider, b: &Collider, gap: f32) -> bool {
    let encloses = |outer: &Collider, inner: &Collider| {
        let point =
            inner.shape().as_trimesh().map_or(inner.compute_aabb().center(), |it| inner.position() * it.vertices()[0]);
        outer.is_sensor()
            && outer.shape().as_trimesh().is_some()
            && outer.shape().contains_point(outer.position(), point)
    };
    a.compute_aabb().loosened(gap).intersects(&b.compute_aabb())
        && (query::contact(a.position(), a.shape(), b.position(), b.shape(), gap)
            .is_ok_and(|it| it.is_some_and(|it| it.dist <= gap))
            || encloses(a, b)
            || encloses(b, a))
}

/// Whether a collider met another on the way that it has come.
fn has_passed(moved: &Collider, way: Vec3, other: &Collider) -> bool {
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let hit =
        query::cast_shapes(moved.position(), -way, moved.shape(), other.position(), Vec3::ZERO, other.shape(), options);
    hit.is_ok_and(|hit| hit.is_some())
}
