//! Tells objects that they have begun or ceased to touch.

use super::Run;
use crate::program::{EventId, ObjectId, word};
use crate::world::ContactChange;

impl Run {
    /// Queues each change of contact for both objects.
    #[inline]
    pub(super) fn report_contacts(&mut self) {
        if !self.world.has_contact_changes() {
            return;
        }
        for ContactChange { objects: [a, b], has_begun } in self.world.take_contact_changes() {
            let event = if has_begun { EventId::CONTACT } else { EventId::CONTACT_END };
            for (target, other) in [(a, b), (b, a)] {
                if self.world.exists(target) && self.queue.has_room_for(1) {
                    self.queue.push(event, target, self.depth, std::iter::once(word::from_object(other)));
                }
            }
        }
    }

    /// Ends the contacts of an object that goes, while the others can still ask what it was.
    #[inline]
    pub(super) fn part_from_others(&mut self, object: ObjectId) {
        self.world.end_contacts(object);
        self.report_contacts();
    }
}
