//! Keeps dynamic bodies that go further in a step than they are thick from passing through things.
//!
//! Rapier can sweep a body and stop it at what it hits, which finds the true angle. It can also have the body look ahead
//! for the contact, which holds at any speed but may turn it aside from a near miss. Each is used only when a hit is due.

use rapier3d::parry::query::{self, ShapeCastOptions};
use rapier3d::prelude::*;

use super::Space;
use super::engine::Tag;

/// Metres a second. A faster body that has been stopped at a thin wall sinks through before the contact takes hold.
const FASTEST_SWEPT: f32 = 20.0;

#[derive(Default)]
struct Guards {
    /// Rapier sweeps against what is fixed by itself. These are swept against what moves too.
    swept: Vec<RigidBodyHandle>,
    looking_ahead: Vec<RigidBodyHandle>,
}

impl Space {
    pub(super) fn guard_fast_bodies(&mut self, seconds: f32) {
        let mut guards = Guards::default();
        for slot in self.awake.iter().chain(self.stirred.iter().filter(|&slot| !self.awake.contains(slot))) {
            let Some(body) = self.bodies.get(&slot) else { continue };
            let Some(free) = &body.free else { continue };
            let rigid = &self.engine.rapier.bodies[free.handle];
            let is_fast = rigid.linvel().length() * seconds > body.girth;
            if rigid.is_ccd_enabled() || rigid.soft_ccd_prediction() > 0.0 {
                let rigid = &mut self.engine.edit().bodies[free.handle];
                rigid.enable_ccd(false);
                rigid.set_soft_ccd_prediction(0.0);
            }
            if is_fast {
                self.foresee_hits(free.handle, seconds, &mut guards);
            }
        }
        guards.swept.into_iter().for_each(|handle| self.engine.edit().bodies[handle].enable_ccd(true));
        for handle in guards.looking_ahead {
            let rigid = &mut self.engine.edit().bodies[handle];
            rigid.set_soft_ccd_prediction(2.0 * rigid.linvel().length() * seconds);
            let pose = *rigid.position();
            self.engine.place(handle, pose);
        }
    }

    /// Of two that fly at each other, the faster is sure to find the other.
    fn foresee_hits(&self, handle: RigidBodyHandle, seconds: f32, guards: &mut Guards) {
        let PhysicsWorld { bodies, colliders, .. } = &self.engine.rapier;
        let way = bodies[handle].linvel() * seconds;
        // Nothing can be found before rapier's first step.
        if self.ticks == 1 && way.length() > FASTEST_SWEPT * seconds {
            return guards.looking_ahead.push(handle);
        }
        let girth = |collider: &Collider| self.parts[&Tag::of(collider).part].girth;
        for own in bodies[handle].colliders().iter().map(|&own| &colliders[own]) {
            let now = own.compute_aabb();
            for (_, other) in self.engine.near(now.merged(&now.translated(way)).loosened(way.length())) {
                let is_spared = other.is_sensor() || Tag::of(own).spares(Tag::of(other));
                let Some(parent) = other.parent().filter(|&it| it != handle && !is_spared) else { continue };
                let its_way = bodies[parent].linvel() * seconds;
                let closing = way - its_way;
                if closing.length() <= girth(own) || !will_hit(own, closing, other, girth(own) / 2.0) {
                    continue;
                }
                let is_oncoming = its_way.dot(way) < -girth(other) * way.length();
                if is_oncoming || closing.length() > FASTEST_SWEPT * seconds {
                    guards.looking_ahead.push(handle);
                    guards.looking_ahead.extend((is_oncoming && bodies[parent].is_dynamic()).then_some(parent));
                } else if !bodies[parent].is_fixed() {
                    guards.swept.push(handle);
                }
            }
        }
    }
}

/// Whether a way leads into another collider by more than `least`, rather than along it.
fn will_hit(own: &Collider, way: Vector, other: &Collider, least: f32) -> bool {
    let (now, options) = (own.compute_aabb(), ShapeCastOptions::with_max_time_of_impact(1.0));
    now.merged(&now.translated(way)).intersects(&other.compute_aabb())
        && query::cast_shapes(own.position(), way, own.shape(), other.position(), Vector::ZERO, other.shape(), options)
            .is_ok_and(|hit| hit.is_some_and(|hit| way.dot(own.position().rotation * hit.normal1) > least))
}
