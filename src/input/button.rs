//! The four states of a button.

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
