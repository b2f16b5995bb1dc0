//! The four states of a button, and the edges between them.

use serde::{Deserialize, Serialize};

/// Follows from whether a button is down on this tick, and whether it was on the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ButtonState {
    #[default]
    Up,
    Pressed,
    Held,
    Released,
}

impl ButtonState {
    /// In the order of the variants, so `state as usize` is an index.
    pub const NAMES: [&str; 4] = ["up", "pressed", "held", "released"];

    pub fn new(was_down: bool, down: bool) -> Self {
        match (was_down, down) {
            (false, false) => Self::Up,
            (false, true) => Self::Pressed,
            (true, true) => Self::Held,
            (true, false) => Self::Released,
        }
    }

    pub fn is_down(self) -> bool {
        matches!(self, Self::Pressed | Self::Held)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    Pressed,
    Released,
}

impl Edge {
    pub(super) fn between(was_down: bool, down: bool) -> Option<Self> {
        (was_down != down).then_some(if down { Self::Pressed } else { Self::Released })
    }
}

/// A button that is told of changes at any rate, and shows them one a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Latch {
    was_down: bool,
    down: bool,
    /// Changes alternate, so a count is the whole queue.
    waiting: u64,
}

impl Latch {
    pub fn state(self) -> ButtonState {
        ButtonState::new(self.was_down, self.down)
    }

    /// Queues a change, unless the button will end up that way already.
    pub fn request(&mut self, down: bool) {
        let last = self.down ^ (self.waiting % 2 == 1);
        self.waiting = self.waiting.saturating_add(u64::from(last != down));
    }

    pub fn begin_tick(&mut self) {
        self.was_down = self.down;
    }

    /// Shows the next change, if this tick has had none yet.
    pub fn advance(&mut self) -> Option<Edge> {
        if self.waiting == 0 || self.was_down != self.down {
            return None;
        }
        self.waiting -= 1;
        self.down = !self.down;
        Edge::between(self.was_down, self.down)
    }
}
