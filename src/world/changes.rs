//! Which objects have changed, so that those that stand still cost nothing. Nothing is noted until someone asks.

use super::{Bits, World};
use crate::program::{FieldId, ObjectId, PartId};

/// What makes an object's place, look and body.
pub(super) const TRACKED: [FieldId; 17] = [
    FieldId::POSITION,
    FieldId::ROTATION,
    FieldId::SCALE,
    FieldId::VISIBLE,
    FieldId::PICKABLE,
    FieldId::COLOR,
    FieldId::METAL,
    FieldId::ROUGH,
    FieldId::GLOW,
    FieldId::HIGHLIGHTED,
    FieldId::OPACITY,
    FieldId::HIDE_BELOW,
    FieldId::WHOLE,
    FieldId::COLLIDER,
    FieldId::MASS,
    FieldId::BOUNCE,
    FieldId::FRICTION,
];

#[derive(Clone, Copy)]
pub enum Reader {
    Survey,
    Physics,
}

#[derive(Clone, Default)]
pub(super) struct Changes {
    pub is_tracking: bool,
    /// The slots that changed themselves since anyone last asked.
    fresh: Bits,
    /// By reader. Missing until it first asks.
    unread: [Option<Bits>; 2],
}

impl World {
    /// Notes that an object has come or gone, or that its place, look or body may have changed.
    #[inline]
    pub fn touch(&mut self, slot: usize) {
        if self.changes.is_tracking {
            self.changes.fresh.insert(slot);
        }
    }

    /// The slots that were touched since this reader last asked, with their descendants. At first, that is all.
    pub fn take_changed(&mut self, reader: Reader) -> Bits {
        self.spread_changes();
        self.changes.unread[reader as usize].replace(Bits::default()).unwrap_or_else(|| {
            self.changes.is_tracking = true;
            for (id, column) in self.program.layout.columns.iter() {
                self.columns[id].is_watched |= column.field.is_some_and(|field| TRACKED.contains(&field));
            }
            (0..self.tenants.len()).collect()
        })
    }

    /// Gives a reader these slots next, in place of what has changed so far.
    pub(super) fn set_unread(&mut self, reader: Reader, slots: Bits) {
        self.take_changed(reader);
        self.changes.unread[reader as usize] = Some(slots);
    }

    /// Makes all slots new to a reader again.
    pub fn reread(&mut self, reader: Reader) {
        self.changes.unread[reader as usize] = None;
    }

    /// Who lives in a slot, or `none`.
    #[inline]
    pub fn occupant(&self, slot: usize) -> ObjectId {
        self.rows[PartId::OBJECT].objects[slot]
    }

    fn spread_changes(&mut self) {
        if self.changes.fresh.is_empty() {
            return;
        }
        let mut changed = std::mem::take(&mut self.changes.fresh);
        changed.remove(ObjectId::SCENE.slot());
        let has_children = |&slot: &usize| !self.objects[slot].children.0.is_empty();
        let mut parents: Vec<usize> = changed.iter().filter(has_children).collect();
        while let Some(parent) = parents.pop() {
            for &child in self.objects[parent].children.0.iter().filter(|&&child| self.exists(child)) {
                if !changed.contains(child.slot()) {
                    changed.insert(child.slot());
                    parents.push(child.slot());
                }
            }
        }
        self.changes.unread.iter_mut().flatten().for_each(|unread| unread.include(&changed));
    }
}
