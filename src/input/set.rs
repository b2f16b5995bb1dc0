//! Sets of devices, as an object's `devices` property names them.

use std::ops::BitOr;

use super::Device;

/// Bit `i` stands for `NAMES[i]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeviceSet(u16);

impl DeviceSet {
    pub const NAMES: [&str; 11] =
        ["keyboard", "any_pad", "pad1", "pad2", "pad3", "pad4", "pad5", "pad6", "pad7", "pad8", "headset"];

    pub const NONE: Self = Self(0);
    /// With the mouse and touch.
    pub const KEYBOARD: Self = Self(1);
    pub const ANY_PAD: Self = Self(1 << 1);
    pub const HEADSET: Self = Self(1 << 10);
    /// `[keyboard, any_pad, headset]`, the default.
    pub const ALL: Self = Self(Self::KEYBOARD.0 | Self::ANY_PAD.0 | Self::HEADSET.0);

    /// The set of the devices at these indices of [`Self::NAMES`].
    pub fn from_indices(indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().filter(|&index| index < Self::NAMES.len()).fold(0, |bits, index| bits | 1 << index))
    }

    pub fn contains(self, device: Device) -> bool {
        let bits = match device {
            Device::Key | Device::Mouse | Device::Touch => Self::KEYBOARD,
            Device::AnyPad => Self(0b11_1111_1110),
            Device::Pad(number) => Self::ANY_PAD | Self::from_indices([1 + usize::from(number)]),
            Device::LeftHand | Device::RightHand => Self::HEADSET,
        };
        self.0 & bits.0 != 0
    }
}

impl Default for DeviceSet {
    fn default() -> Self {
        Self::ALL
    }
}

impl BitOr for DeviceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
