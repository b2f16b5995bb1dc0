//! What a save holds of physics: the contacts by name, and the solver's own state as bytes.

use serde::{Deserialize, Serialize};

use super::forms::finest;
use super::{Found, Space};
use crate::world::{Bits, Reader, World};

pub const SOLVER_VERSION: [&str; 3] = [env!("CARGO_PKG_VERSION"), env!("VRFLOW_PHYSICS"), rapier3d::VERSION];

/// Its form follows the code and rapier, so only the same version may read it.
#[derive(Serialize, Deserialize)]
struct Solver {
    space: Box<Space>,
    /// The parts whose objects still have the shapes that their colliders were made from.
    unchanged: Bits,
    /// What code has written that physics has yet to take in.
    unread: Bits,
    moving: Bits,
}

impl World {
    pub(in crate::world) fn contacts(&self) -> Found {
        self.physics.found.clone()
    }

    /// Takes on what touched and stood. The rest is built from the objects' values, unless the solver is restored too.
    pub(in crate::world) fn restore_contacts(&mut self, found: Found) {
        self.physics.is_needed |= !(found.pairs.is_empty() && found.grounded.is_empty());
        self.physics.found = found;
    }

    /// Takes the solver out of a world that isn't to go on. Gives nothing if there has been no body.
    pub fn take_solver(&mut self) -> Option<Vec<u8>> {
        let space = self.physics.space.take()?;
        let is_unchanged = |&slot: &usize| {
            let object = self.occupant(slot);
            self.exists(object) && finest(self, object) == Some(&space.parts[&slot].recipe.shape)
        };
        let unchanged = space.parts.keys().copied().filter(is_unchanged).collect();
        let (unread, moving) = (self.take_changed(Reader::Physics), self.moving.clone());
        postcard::to_stdvec(&Solver { space, unchanged, unread, moving }).ok()
    }

    /// The bytes must come from this [`SOLVER_VERSION`], and the objects must be just as they were.
    pub fn restore_solver(&mut self, bytes: &[u8]) {
        let Ok(Solver { mut space, unchanged, unread, moving }) = postcard::from_bytes(bytes) else { return };
        for (&slot, part) in space.parts.iter_mut().filter(|(slot, _)| unchanged.contains(**slot)) {
            finest(self, self.occupant(slot)).into_iter().for_each(|shape| part.recipe.shape = shape.clone());
        }
        self.set_unread(Reader::Physics, unread);
        (self.moving, self.physics.is_needed, self.physics.space) = (moving, true, Some(space));
    }
}

pub(super) mod as_list {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use smallvec::SmallVec;

    pub fn serialize<S: Serializer>(slots: &[usize], serializer: S) -> Result<S::Ok, S::Error> {
        slots.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SmallVec<[usize; 2]>, D::Error> {
        Vec::deserialize(deserializer).map(SmallVec::from_vec)
    }
}
