//! How controls relate to *sources*, the controls that hold a value of their own.
//!
//! The rest are views of them: `pad.south` of each pad's, `key.shift` of both sides, `dpad` of its four buttons, and
//! `xr.left.grip` of `grip_amount`.

use std::ops::Range;

use glam::DVec2;

use super::{Control, Device, DeviceSet, Signal};

const EITHER_SIDE: [u8; 4] =
    [row(Device::Key, "shift"), row(Device::Key, "ctrl"), row(Device::Key, "alt"), row(Device::Key, "meta")];
const DPAD: u8 = row(Device::AnyPad, "dpad");
const DPAD_DIRECTIONS: [DVec2; 4] = [DVec2::Y, DVec2::NEG_Y, DVec2::NEG_X, DVec2::X];
const CONNECTED: u8 = row(Device::AnyPad, "connected");
const TRIGGER: u8 = row(Device::LeftHand, "trigger");
const GRIP: u8 = row(Device::LeftHand, "grip");
const TRIGGER_AMOUNT: u8 = row(Device::LeftHand, "trigger_amount");
const GRIP_AMOUNT: u8 = row(Device::LeftHand, "grip_amount");

impl Control {
    /// Whether this control shows that source, to a reader for whom `pad` means the pads in `pads`.
    pub fn reads(self, source: Self, pads: DeviceSet) -> bool {
        let device = match (self.device, source.device) {
            (Device::AnyPad, Device::Pad(_)) => pads.contains(source.device),
            (own, other) => own == other,
        };
        device && self.rows().contains(&source.row)
    }

    /// Whether a raw value has it down as a button.
    #[cfg(feature = "graphics")]
    pub fn is_down_at(self, raw: DVec2, was_down: bool) -> bool {
        super::analogue::is_down(super::analogue::default_dead_zone(self, raw).length(), was_down)
    }

    /// The sources on its own device.
    pub(super) fn sources(self) -> impl Iterator<Item = Self> {
        self.rows().map(move |row| Self { row, ..self })
    }

    /// The control that shows this source together with others, or as a button.
    pub(super) fn alias(self) -> Option<Self> {
        let rows: &[u8] = match self.device {
            Device::Pad(_) => return Some(Self { device: Device::AnyPad, ..self }),
            Device::Key => &EITHER_SIDE,
            Device::LeftHand | Device::RightHand => &[TRIGGER, GRIP],
            _ => &[],
        };
        rows.iter().map(|&row| Self { row, ..self }).find(|alias| alias.rows().contains(&self.row))
    }

    /// For a `dpad` and one of its buttons: where that points.
    pub(super) fn dpad_direction(self, source: Self) -> Option<DVec2> {
        self.is_dpad().then(|| DPAD_DIRECTIONS[usize::from(source.row - DPAD - 1)])
    }

    pub(super) fn is_dpad(self) -> bool {
        matches!(self.device, Device::AnyPad | Device::Pad(_)) && self.row == DPAD
    }

    pub(super) fn connected(pad: u8) -> Self {
        Self { device: Device::Pad(pad), row: CONNECTED }
    }

    /// Whether its values add up within a tick, and are gone on the next.
    pub fn is_step(self) -> bool {
        self.is_pointing() && !self.is_position()
    }

    pub fn is_position(self) -> bool {
        matches!(self, Self::MOUSE_POSITION | Self::TOUCH_POSITION)
    }

    /// A position or a step, which is never down.
    pub(super) fn is_pointing(self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch) && self.signal() != Signal::Button
    }

    fn rows(self) -> Range<u8> {
        let (first, count) = match (self.device, self.row) {
            (Device::Key, row) if EITHER_SIDE.contains(&row) => (row + 1, 2),
            (Device::AnyPad | Device::Pad(_), DPAD) => (DPAD + 1, 4),
            (Device::LeftHand | Device::RightHand, TRIGGER) => (TRIGGER_AMOUNT, 1),
            (Device::LeftHand | Device::RightHand, GRIP) => (GRIP_AMOUNT, 1),
            (_, row) => (row, 1),
        };
        first..first + count
    }
}

const fn row(device: Device, name: &str) -> u8 {
    Control::named(device, name).row
}
