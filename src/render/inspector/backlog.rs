//! The events that wait for a frame.
//!
//! egui sees only where the pointer is at the end of a frame. So that a quick drag on a slow machine still begins and
//! ends where it did, each click, press or release gets a frame of its own.

use egui::Event;

#[derive(Default)]
pub struct Backlog(Vec<Event>);

impl Backlog {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    /// Those of the next frame.
    pub fn take(&mut self) -> Vec<Event> {
        let count = match &self.0[..] {
            [Event::PointerButton { pressed: true, .. }, Event::PointerButton { pressed: false, .. }, ..] => 2,
            [Event::PointerButton { .. }, ..] => 1,
            events => events.iter().take_while(|event| !matches!(event, Event::PointerButton { .. })).count(),
        };
        self.0.drain(..count).collect()
    }
}
