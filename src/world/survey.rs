//! Each object's place in the world and what reaches down to it, kept up to date for those that have changed.

use glam::DAffine3;

use super::{Bits, Reader, World};
use crate::program::{FieldId, ObjectId};

#[derive(Clone, Default)]
pub(super) struct Survey {
    /// By slot.
    pub spots: Vec<Spot>,
    // The slots whose spots have changed since each of these last looked.
    pub for_picking: Bits,
    pub for_levels: Bits,
    pub for_stage: Bits,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub transform: DAffine3,
    pub glow: [f32; 4],
    /// False in an empty slot.
    pub is_visible: bool,
    pub is_pickable: bool,
    pub is_highlighted: bool,
    /// The nearest `whole` object that it is, or lies within.
    pub whole: ObjectId,
}

const OUTERMOST: Spot = Spot {
    transform: DAffine3::IDENTITY,
    glow: [0.0; 4],
    is_visible: true,
    is_pickable: true,
    is_highlighted: false,
    whole: ObjectId::NONE,
};
const EMPTY: Spot = Spot { is_visible: false, is_pickable: false, ..OUTERMOST };

impl World {
    pub(super) fn update_survey(&mut self) {
        let mut stale = self.take_changed(Reader::Survey);
        if stale.is_empty() {
            return;
        }
        let Survey { spots, for_picking, for_levels, for_stage } = &mut self.survey;
        spots.resize(self.tenants.len(), EMPTY);
        [for_picking, for_levels, for_stage].into_iter().for_each(|slots| slots.include(&stale));
        let (mut from, mut chain) = (0, Vec::new());
        while let Some(slot) = stale.next(from) {
            from = slot + 1;
            self.survey.spots[slot] = EMPTY;
            chain.extend(self.upward(self.occupant(slot)).take_while(|outer| stale.contains(outer.slot())));
            while let Some(object) = chain.pop() {
                stale.remove(object.slot());
                self.survey.spots[object.slot()] = self.spot(object);
            }
        }
    }

    /// Its parent's must be up to date.
    fn spot(&self, object: ObjectId) -> Spot {
        let parent = self.object(object).parent;
        let outer = match parent {
            _ if object == ObjectId::SCENE => return OUTERMOST,
            _ if self.exists(parent) => &self.survey.spots[parent.slot()],
            _ => &EMPTY,
        };
        let (local, glow) = (self.local_transform(object), self.color(object, FieldId::GLOW));
        let transform = if parent == ObjectId::SCENE { local } else { outer.transform * local };
        Spot {
            transform,
            glow: if glow[..3] == [0.0; 3] { outer.glow } else { glow },
            is_visible: outer.is_visible && self.flag(object, FieldId::VISIBLE) && transform.is_finite(),
            is_pickable: outer.is_pickable && self.flag(object, FieldId::PICKABLE),
            is_highlighted: outer.is_highlighted || self.flag(object, FieldId::HIGHLIGHTED),
            whole: if self.flag(object, FieldId::WHOLE) { object } else { outer.whole },
        }
    }
}
