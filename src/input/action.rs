//! The running state of one action of one object.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::analogue::greater;
use super::button::Latch;
use super::evaluate::{self, Memory};
use super::{Action, Binding, ButtonState, Change, Control, DeviceSet, Devices, Edge, Signal};

/// A new one ignores whatever is already down, so start from the default each time that its body is entered.
///
/// It is saved without what it knows of the devices: once loaded, it releases what they held and keeps what code did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActionState {
    button: Latch,
    /// What the bindings give; a button's 0 or 1 is in `x`.
    #[serde(skip)]
    bound: DVec2,
    #[serde(skip)]
    memory: Option<Box<Memory>>,
    code: Option<Box<Code>>,
}

/// An action, and the controls that it can see just now.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    pub action: &'a Action,
    /// Its object's `devices`.
    pub devices: DeviceSet,
    /// The [`Action::controls`] of the active states inside the body that declares it.
    pub taken: &'a [Control],
}

/// What `press`, `release` and `push` have asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Code {
    button: Latch,
    value: [f64; 2],
    next_value: [f64; 2],
}

impl ActionState {
    pub fn button(&self) -> ButtonState {
        self.button.state()
    }

    /// The value of a `vec2` action, or that of a number in `x`.
    pub fn value(&self) -> DVec2 {
        self.code.as_ref().map_or(self.bound, |code| greater(self.bound, code.value.into()))
    }

    /// Ages the button, and shows what code asked for, or a change that had to wait for this tick.
    pub fn begin_tick(&mut self, reader: Reader, devices: &Devices) -> Option<Edge> {
        self.button.begin_tick();
        if let Some(code) = &mut self.code {
            code.value = code.next_value;
            code.button.begin_tick();
            code.button.advance();
        }
        // Last tick's motion must be gone before any handler runs. A button waits for the tick's last pass, so that
        // a wheel which keeps turning holds it down.
        if reader.action.signal != Signal::Button && self.bound != DVec2::ZERO {
            return self.update(reader, devices, None);
        }
        self.advance(reader)
    }

    /// Lets this action's complete chords win their controls from shorter ones. It does nothing for an action without
    /// [`Action::has_chord`], so those may be left out.
    pub fn claim(&self, reader: Reader, devices: &mut Devices, change: Option<&Change>) {
        if reader.devices == DeviceSet::NONE || !reader.action.has_chord() {
            return;
        }
        let mut memory = self.memory.as_deref().cloned().unwrap_or_default();
        for (index, length) in evaluate::read(reader, devices, change, &mut memory).claims {
            devices.live[index].claim = devices.live[index].claim.max(length);
        }
    }

    /// Follows a change, or with `None` the passing of time and whatever controls the action has gained or lost.
    pub fn update(&mut self, reader: Reader, devices: &Devices, change: Option<&Change>) -> Option<Edge> {
        let idle = self.memory.is_none() && self.bound == DVec2::ZERO;
        let unmoved = match change {
            Some(change) => !change.writes.iter().any(|write| reader.names(write.source)),
            None => idle && !devices.live.iter().any(|live| reader.names(live.source)),
        };
        if !unmoved {
            let mut fresh = Memory::default();
            let memory = self.memory.as_deref_mut().unwrap_or(&mut fresh);
            self.bound = evaluate::read(reader, devices, change, memory).value;
            if memory.is_empty() {
                self.memory = None;
            } else if self.memory.is_none() {
                self.memory = Some(Box::new(fresh));
            }
        }
        self.advance(reader)
    }

    /// Call this when the action's bindings have changed. What they held is released by the next update, and what is
    /// down now is ignored until it is released.
    pub fn rebind(&mut self) {
        self.memory = None;
        self.bound = DVec2::ZERO;
        self.button.request(self.is_pressed_by_code());
    }

    /// Takes what the devices hold from the state that this one replaces, so that a player who keeps walking through a
    /// `load` needn't press again. A button that was saved while up gets no press of this.
    pub fn resume(&mut self, live: Self, signal: Signal) {
        if signal != Signal::Button || self.button.state().is_down() {
            (self.bound, self.memory) = (live.bound, live.memory);
        }
    }

    pub fn press(&mut self) {
        self.code.get_or_insert_default().button.request(true);
    }

    pub fn release(&mut self) {
        self.code.get_or_insert_default().button.request(false);
    }

    #[cfg(test)]
    pub fn tap(&mut self) {
        self.press();
        self.release();
    }

    /// A number goes in `x`.
    pub fn push(&mut self, value: DVec2) {
        self.code.get_or_insert_default().next_value = value.into();
    }

    fn advance(&mut self, reader: Reader) -> Option<Edge> {
        self.button
            .request(reader.action.signal == Signal::Button && (self.bound.x > 0.0 || self.is_pressed_by_code()));
        self.button.advance()
    }

    fn is_pressed_by_code(&self) -> bool {
        self.code.as_ref().is_some_and(|code| code.button.state().is_down())
    }
}

impl Reader<'_> {
    /// Whether a binding names this source, on one of the reader's devices.
    pub(super) fn names(self, source: Control) -> bool {
        let reads = |binding: &Binding| matches!(binding, Binding::Control(own) if own.reads(source, self.devices));
        self.devices.contains(source.device()) && self.action.bindings.iter().any(|binding| binding.any(&reads))
    }

    /// Whether the source is on one of the reader's devices, and not taken away.
    pub(super) fn has(self, source: Control) -> bool {
        self.devices.contains(source.device()) && !self.taken.iter().any(|taken| taken.reads(source, self.devices))
    }
}
