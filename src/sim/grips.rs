//! What pointers and hands have hold of, across a save. The devices aren't saved, so most of it is let go on loading.

use serde::{Deserialize, Serialize};

use super::Run;
use super::pointer::Source;
use crate::input::{Control, DeviceSet, Hand};
use crate::program::{EventId, ObjectId};

const ENDS: [(Closing, EventId); 5] = [
    (Closing::HoverEnd, EventId::HOVER_END),
    (Closing::DragEnd, EventId::DRAG_END),
    (Closing::PointerUp, EventId::POINTER_UP),
    (Closing::LetGo, EventId::LET_GO),
    (Closing::GazeEnd, EventId::GAZE_END),
];

#[derive(Serialize, Deserialize)]
pub(super) struct Grips {
    hovered: Vec<(Source, ObjectId)>,
    /// By hand.
    held: [ObjectId; 2],
    gazed: ObjectId,
    /// What ends the presses, and what a pause has held back. Each has its object, and the hand if there is one.
    ends: Vec<(Closing, ObjectId, Option<ObjectId>)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Closing {
    HoverEnd,
    DragEnd,
    PointerUp,
    LetGo,
    GazeEnd,
}

impl Run {
    pub(super) fn grips(&self) -> Grips {
        let presses = self.pointers.all.iter().filter_map(|pointer| pointer.press).flat_map(|press| press.ends());
        let ends = self.pointers.owed.iter().copied().chain(presses.map(|(event, object)| (event, object, None)));
        let named = |(event, object, hand)| Some((ENDS.iter().find(|(_, own)| *own == event)?.0, object, hand));
        Grips {
            hovered: self.pointers.all.iter().map(|pointer| (pointer.source, pointer.hovered)).collect(),
            held: self.hands.held,
            gazed: self.hands.gazed,
            ends: ends.filter_map(named).collect(),
        }
    }

    /// Gives up what is held of the scene that has just been replaced, for what was held of the loaded one. A hand that
    /// is gripping keeps what it had, and a pointer that is there goes on hovering. The rest ends on the next tick.
    pub(super) fn take_grips(&mut self, grips: &Grips) {
        let pointers = &mut self.pointers;
        for pointer in &mut pointers.all {
            let saved = grips.hovered.iter().find(|(source, _)| *source == pointer.source);
            (pointer.hovered, pointer.press) = (saved.map_or(ObjectId::NONE, |(_, object)| *object), None);
        }
        let mut left: Vec<ObjectId> = grips.hovered.iter().map(|(_, object)| *object).collect();
        left.retain(|&object| !pointers.is_hovered(object));
        left.sort_unstable();
        left.dedup();
        let ends = grips.ends.iter().map(|&(end, object, hand)| {
            (ENDS[end as usize].1, object, (end == Closing::LetGo).then(|| hand.unwrap_or_default()))
        });
        pointers.owed = ends.chain(left.into_iter().map(|object| (EventId::HOVER_END, object, None))).collect();
        (self.hands.held, self.hands.gazed) = (grips.held, grips.gazed);
        for hand in Hand::BOTH {
            if !self.controls.devices.button(Control::named(hand.device(), "grip"), DeviceSet::ALL).is_down() {
                let held = std::mem::take(&mut self.hands.held[hand as usize]);
                let holder = self.world.tracked(hand.tracked()).unwrap_or_default();
                self.pointers.owed.push((EventId::LET_GO, held, Some(holder)));
            }
        }
        self.pointers.owed.retain(|&(_, object, _)| self.world.exists(object));
    }
}
