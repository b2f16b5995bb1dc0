//! The events that wait for a frame.
//!
//! egui sees only where the pointer is at the end of a frame. So that a quick drag on a slow machine still begins and
//! ends where it did, each click, press or release is laid out by itself. So is each key that may make an edit or end
//! a field, since the next must find what that has selected.

use egui::{Event, Key, Vec2};

/// Its places run from 0 to 1, since the window's size in points isn't known before the first frame.
#[derive(Default)]
pub struct Backlog(Vec<Event>);

impl Backlog {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those to lay out next, in a window of this many points.
    pub fn take(&mut self, size: Vec2) -> Vec<Event> {
        let count = match &self.0[..] {
            [Event::PointerButton { pressed: true, .. }, Event::PointerButton { pressed: false, .. }, ..] => 2,
            [first, ..] if stands_alone(first) => 1,
            events => events.iter().take_while(|event| !stands_alone(event)).count(),
        };
        let mut events: Vec<_> = self.0.drain(..count).collect();
        for event in &mut events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                *pos = (pos.to_vec2() * size).to_pos2();
            }
        }
        events
    }
}

fn stands_alone(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Delete | Key::Tab | Key::Enter)
        }
        _ => matches!(event, Event::PointerButton { .. }),
    }
}
