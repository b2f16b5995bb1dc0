//! Every control of every device, and its name.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use Signal::{Button, Number, Vec2};

/// One key, button, trigger, stick or wheel. It is written, shown and recorded as `key.space`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Control {
    pub(super) device: Device,
    /// The row in the device's table.
    pub(super) row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Device {
    Key,
    Mouse,
    Touch,
    /// Whichever pads the reader's [`DeviceSet`](super::DeviceSet) names.
    AnyPad,
    /// Numbered from 1 to [`PAD_COUNT`].
    Pad(u8),
    LeftHand,
    RightHand,
}

/// The type of value that a control, a binding or an action gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    Button,
    Number,
    Vec2,
}

pub const PAD_COUNT: u8 = 8;

pub const DEVICE_NAMES: [&str; 14] = [
    "key", "mouse", "touch", "pad", "pad1", "pad2", "pad3", "pad4", "pad5", "pad6", "pad7", "pad8", "xr.left",
    "xr.right",
];

/// The names of a device's controls, or nothing if there is no such device.
pub fn control_names(device: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    Device::find(device).map_or(&[][..], Device::table).iter().map(|&(name, _)| name)
}

impl Control {
    pub const MOUSE_LEFT: Self = Self::named(Device::Mouse, "left");
    pub const MOUSE_RIGHT: Self = Self::named(Device::Mouse, "right");
    pub const MOUSE_MIDDLE: Self = Self::named(Device::Mouse, "middle");
    pub const MOUSE_POSITION: Self = Self::named(Device::Mouse, "position");
    pub const MOUSE_MOTION: Self = Self::named(Device::Mouse, "motion");
    pub const MOUSE_WHEEL: Self = Self::named(Device::Mouse, "wheel");
    pub const TOUCH_DOWN: Self = Self::named(Device::Touch, "down");
    pub const TOUCH_POSITION: Self = Self::named(Device::Touch, "position");
    pub const TOUCH_MOTION: Self = Self::named(Device::Touch, "motion");
    pub const TOUCH_PINCH: Self = Self::named(Device::Touch, "pinch");

    /// Looks up a control by one of [`DEVICE_NAMES`] and one of its [`control_names`].
    pub fn find(device: &str, name: &str) -> Option<Self> {
        Self::on(Device::find(device)?, name)
    }

    /// Looks up a control as it is displayed: `xr.left.grip`.
    pub fn parse(path: &str) -> Option<Self> {
        let (device, name) = path.rsplit_once('.')?;
        Self::find(device, name)
    }

    /// Looks up a control of a device.
    pub const fn on(device: Device, name: &str) -> Option<Self> {
        let table = device.table();
        let mut row = 0;
        while row < table.len() {
            if same(table[row].0, name) {
                return Some(Self { device, row: row as u8 });
            }
            row += 1;
        }
        None
    }

    /// For constants, where a wrong name stops the build.
    pub const fn named(device: Device, name: &str) -> Self {
        Self::on(device, name).expect("the device has no such control")
    }

    pub fn device(self) -> Device {
        self.device
    }

    /// The name without the device: `space`.
    pub fn name(self) -> &'static str {
        self.device.table()[usize::from(self.row)].0
    }

    pub fn signal(self) -> Signal {
        self.device.table()[usize::from(self.row)].1
    }
}

impl Device {
    pub fn find(name: &str) -> Option<Self> {
        Some(match DEVICE_NAMES.iter().position(|&known| known == name)? {
            0 => Self::Key,
            1 => Self::Mouse,
            2 => Self::Touch,
            3 => Self::AnyPad,
            12 => Self::LeftHand,
            13 => Self::RightHand,
            index => Self::Pad(index as u8 - 3),
        })
    }

    pub fn name(self) -> &'static str {
        DEVICE_NAMES[match self {
            Self::Key => 0,
            Self::Mouse => 1,
            Self::Touch => 2,
            Self::AnyPad => 3,
            Self::Pad(number) => 3 + usize::from(number),
            Self::LeftHand => 12,
            Self::RightHand => 13,
        }]
    }

    const fn table(self) -> &'static [(&'static str, Signal)] {
        match self {
            Self::Key => &KEYS,
            Self::Mouse => MOUSE,
            Self::Touch => TOUCH,
            Self::AnyPad | Self::Pad(1..=PAD_COUNT) => PAD,
            Self::Pad(_) => &[],
            Self::LeftHand | Self::RightHand => HAND,
        }
    }
}

/// Keys are named for their place on a US keyboard. Here and below, a control that stands for several (`shift`,
/// `dpad`) comes right before them.
#[rustfmt::skip]
const KEY_NAMES: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "digit0", "digit1", "digit2", "digit3", "digit4", "digit5", "digit6", "digit7", "digit8", "digit9",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "space", "enter", "escape", "tab", "backspace", "up", "down", "left", "right",
    "shift", "left_shift", "right_shift", "ctrl", "left_ctrl", "right_ctrl",
    "alt", "left_alt", "right_alt", "meta", "left_meta", "right_meta",
    "insert", "delete", "home", "end", "page_up", "page_down",
    "minus", "equal", "left_bracket", "right_bracket", "backslash", "semicolon", "quote", "backquote",
    "comma", "period", "slash",
    "caps_lock", "num_lock", "scroll_lock", "print_screen", "pause", "menu",
    "numpad0", "numpad1", "numpad2", "numpad3", "numpad4", "numpad5", "numpad6", "numpad7", "numpad8", "numpad9",
    "numpad_add", "numpad_subtract", "numpad_multiply", "numpad_divide", "numpad_decimal", "numpad_enter",
];

static KEYS: [(&str, Signal); KEY_NAMES.len()] = {
    let mut table = [("", Button); KEY_NAMES.len()];
    let mut row = 0;
    while row < table.len() {
        table[row].0 = KEY_NAMES[row];
        row += 1;
    }
    table
};

const MOUSE: &[(&str, Signal)] = &[
    ("left", Button),
    ("right", Button),
    ("middle", Button),
    ("back", Button),
    ("forward", Button),
    ("position", Vec2),
    ("motion", Vec2),
    ("wheel", Vec2),
];

const TOUCH: &[(&str, Signal)] = &[("down", Button), ("position", Vec2), ("motion", Vec2), ("pinch", Number)];

const PAD: &[(&str, Signal)] = &[
    ("south", Button),
    ("east", Button),
    ("west", Button),
    ("north", Button),
    ("left_bumper", Button),
    ("right_bumper", Button),
    ("left_trigger", Number),
    ("right_trigger", Number),
    ("left_stick", Vec2),
    ("right_stick", Vec2),
    ("left_stick_click", Button),
    ("right_stick_click", Button),
    ("dpad", Vec2),
    ("dpad_up", Button),
    ("dpad_down", Button),
    ("dpad_left", Button),
    ("dpad_right", Button),
    ("start", Button),
    ("select", Button),
    ("connected", Button),
];

const HAND: &[(&str, Signal)] = &[
    ("trigger", Button),
    ("grip", Button),
    ("stick_click", Button),
    ("a", Button),
    ("b", Button),
    ("menu", Button),
    ("trigger_amount", Number),
    ("grip_amount", Number),
    ("stick", Vec2),
];

/// `==` on text, which constants can't use.
const fn same(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.device.name(), self.name())
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Control {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = String::deserialize(deserializer)?;
        Self::parse(&path).ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&path), &"a control"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_is_found_by_the_name_that_it_shows() {
        for device in DEVICE_NAMES {
            assert!(control_names(device).count() > 0);
            for name in control_names(device) {
                let path = format!("{device}.{name}");
                assert_eq!(Control::parse(&path).unwrap().to_string(), path);
            }
        }
    }

    #[test]
    fn unknown_names_find_nothing() {
        for path in ["key.spac", "key.spaces", "pad9.south", "xr.grip", "key", ""] {
            assert_eq!(Control::parse(path), None);
        }
        assert_eq!(Control::on(Device::Pad(9), "south"), None);
    }
}
