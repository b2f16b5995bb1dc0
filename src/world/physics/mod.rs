//! Bodies. Rapier moves the dynamic ones; characters and contacts are worked out here, on its shapes.
//!
//! The world's columns stay the truth. Physics reads what was written there, and puts back what it has moved.

mod bodies;
mod character;
mod contacts;
mod crowding;
mod engine;
mod fast;
mod forms;
mod free;
mod hulls;
mod parts;
mod saving;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::BTreeSet;

pub use bodies::BodyKind;
pub use contacts::ContactChange;
use glam::Vec3;
use rustc_hash::FxHashMap;
pub use saving::SOLVER_VERSION;
use serde::{Deserialize, Serialize};

use super::{Bits, Reader, World};
use crate::diagnostic::{Message, contain};
use crate::program::{FieldId, ObjectId};

/// A tick is cut into steps of at most this many seconds.
const LONGEST_STEP: f64 = 0.02;
/// A tick that needs more steps lets less time pass for bodies.
const MOST_STEPS: f64 = 250.0;
/// Less time than this moves nothing that single precision can tell.
const SHORTEST_STEP: f64 = 1e-7;
/// The most bodies, and the most shapes that they have together. Any more stay ghosts.
const MOST_BODIES: usize = 500_000;

/// Why the bodies can't go on as they should, and one that it is about, or else the scene.
type Trouble = (ObjectId, Message);

#[derive(Clone, Default)]
pub struct Physics {
    /// Whether any object has had a body.
    pub is_needed: bool,
    found: Found,
    space: Option<Box<Space>>,
}

impl Physics {
    pub fn body_count(&self) -> usize {
        self.space.as_ref().map_or(0, |space| space.bodies.len())
    }
}

/// What a scene can ask of physics. It outlasts a reload, and is saved by name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Found {
    /// Each pair that touches, both ways round.
    pairs: BTreeSet<(ObjectId, ObjectId)>,
    grounded: BTreeSet<ObjectId>,
    /// What is still to be reported.
    news: Vec<ContactChange>,
}

/// The bodies as rapier has them. The maps are by slot, and nothing goes by their order.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Space {
    engine: engine::Engine,
    #[serde(skip)]
    forms: forms::Forms,
    bodies: FxHashMap<usize, bodies::Body>,
    parts: FxHashMap<usize, parts::Part>,
    /// The bodies whose `velocity` is physics' to apply: the dynamic ones and the characters.
    governed: Bits,
    characters: Bits,
    held: Bits,
    /// The bodies that a pause holds.
    frozen: Bits,
    /// The dynamic bodies that were awake in the last step.
    awake: Bits,
    /// The parts that code is moving.
    gliding: Bits,
    /// The bodies whose contacts may have changed.
    stirred: Bits,
    /// The bodies that have gained, lost or changed a part or a mass.
    unweighed: Bits,
    /// How many ticks it has seen.
    ticks: u64,
    /// The length of this tick.
    dt: f32,
}

/// What has moved the objects that are being followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// Assignments, which may be jumps.
    Writes,
    /// Animations, `velocity` and `spin`.
    Motion,
    /// Physics has moved their ancestors.
    Physics,
}

impl World {
    /// Takes in what code has written since the last tick. It comes before anything else moves in this one.
    #[inline]
    pub fn prepare_bodies(&mut self, dt: f64) {
        if self.physics.is_needed {
            let is_new = self.physics.space.is_none();
            let mut space = self.physics.space.take().unwrap_or_default();
            (space.ticks, space.dt) = (space.ticks + 1, dt as f32);
            space.follow(self, Cause::Writes);
            if is_new {
                let known =
                    self.physics.found.pairs.iter().map(|pair| pair.0).chain(self.physics.found.grounded.clone());
                let gone: Vec<ObjectId> = known.filter(|&object| space.body(object).is_none()).collect();
                gone.into_iter().for_each(|object| self.end_contacts(object));
            }
            self.physics.space = Some(space);
        }
    }

    /// Lets a tick pass for the bodies.
    ///
    /// Parry gives up on some flat or huge shapes, for want of digits. The bodies are then built afresh from the objects'
    /// values, and this fails if that hasn't helped.
    #[inline]
    pub fn move_bodies(&mut self, dt: f64, stands_still: impl Fn(&World, ObjectId) -> bool) -> Result<(), Trouble> {
        let Some(mut space) = self.physics.space.take() else { return Ok(()) };
        let is_new = space.ticks == 1;
        if let Some(outcome) = contain(|| space.advance(self, dt, &stands_still)) {
            self.physics.space = Some(space);
            return outcome;
        }
        self.reread(Reader::Physics);
        if is_new { Err((ObjectId::SCENE, Message::new("limit_physics"))) } else { Ok(()) }
    }

    /// Whether a character or a dynamic body stands on something.
    pub fn is_grounded(&self, object: ObjectId) -> bool {
        self.physics.found.grounded.contains(&object)
    }
}

impl Space {
    fn advance(
        &mut self,
        world: &mut World,
        dt: f64,
        stands_still: &dyn Fn(&World, ObjectId) -> bool,
    ) -> Result<(), Trouble> {
        self.follow(world, Cause::Motion);
        // Leaving rapier alone makes the scene go on exactly as if there had been no pause.
        let is_paused = world.paused.contains(ObjectId::SCENE.slot())
            && self.bodies.values().all(|body| stands_still(world, body.object));
        if is_paused || dt < SHORTEST_STEP {
            return Ok(());
        }
        self.follow_pauses(world, stands_still);
        self.engine.set_gravity(engine::speed(world.vec3(ObjectId::SCENE, FieldId::GRAVITY)));
        let steps = (dt / LONGEST_STEP - 1e-9).ceil().max(1.0);
        let seconds = (dt / steps) as f32;
        for left in (1..=steps.min(MOST_STEPS) as u32).rev() {
            if let Some(object) = self.find_heap() {
                return Err((object, Message::new("limit_heap").arg("most", crowding::MOST_PAIRS)));
            }
            self.step(world, seconds, 1.0 / left as f32);
        }
        self.measure_held(world, dt);
        if self.bodies.len().max(self.parts.len()) > MOST_BODIES {
            return Err((ObjectId::SCENE, Message::new("limit_bodies").arg("most", MOST_BODIES)));
        }
        Ok(())
    }

    /// `share` is how much of the rest of their way the parts that code moves go in this step.
    fn step(&mut self, world: &mut World, seconds: f32, share: f32) {
        self.glide_solids(share);
        self.guard_fast_bodies(seconds);
        self.engine.step(seconds);
        let mut moved = self.publish_dynamic(world);
        self.move_characters(world, seconds, &mut moved);
        self.follow_passengers(world, &moved);
        self.glide_triggers(share);
        self.find_contacts(world);
    }

    /// Brings the bodies and their parts in line with the objects that have changed.
    fn follow(&mut self, world: &mut World, cause: Cause) {
        let changed = world.take_changed(Reader::Physics);
        // A crowd of ghosts is passed over quickly.
        let kinds = &world.columns[world.program.layout.column(FieldId::BODY)].values;
        let may_matter = |slot: &usize| {
            kinds[*slot] != 0.0
                || world.nested.contains(*slot)
                || self.bodies.contains_key(slot)
                || self.parts.contains_key(slot)
        };
        let changed: Vec<usize> = changed.iter().filter(may_matter).collect();
        changed.iter().for_each(|&slot| self.follow_body(world, slot, cause));
        changed.iter().for_each(|&slot| self.follow_part(world, slot, cause));
        std::mem::take(&mut self.unweighed).iter().for_each(|slot| self.weigh(slot));
        self.take_velocities(world);
    }

    /// Takes along what lies inside the bodies that physics has moved, other than their own parts.
    fn follow_passengers(&mut self, world: &mut World, moved: &Bits) {
        let changed = world.take_changed(Reader::Physics);
        for slot in changed.iter().filter(|&slot| !moved.contains(slot)) {
            self.follow_body(world, slot, Cause::Physics);
            if self.parts.get(&slot).is_some_and(|part| !part.role.is_free()) {
                self.follow_part(world, slot, Cause::Physics);
            }
        }
    }

    fn body(&self, object: ObjectId) -> Option<&bodies::Body> {
        self.bodies.get(&object.slot()).filter(|body| body.object == object)
    }
}

/// Tells a jump from a run of small writes, as from `every tick { position.x += dt }`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Stride {
    /// When it last moved, and how far.
    tick: Option<u64>,
    length: f32,
}

impl Stride {
    /// Notes a move, and says whether it is a jump. `usual` is the longest write that can be part of a steady motion.
    fn is_jump(&mut self, cause: Cause, tick: u64, length: f32, usual: f32) -> bool {
        if cause != Cause::Writes {
            return false;
        }
        let last = std::mem::replace(self, Self { tick: Some(tick), length });
        let is_in_a_run = last.tick.is_some_and(|last| tick - last <= 2);
        !(is_in_a_run && length <= usual.min(3.0 * last.length + usual / 10.0))
    }
}

const UP: Vec3 = Vec3::Y;
