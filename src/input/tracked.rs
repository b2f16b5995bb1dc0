//! What a headset tracks.

use serde::{Deserialize, Serialize};

use super::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tracked {
    Head,
    LeftHand,
    RightHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Left,
    Right,
}

/// What each eye of a headset sees. Levels of detail go by it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Eyes {
    /// Vertical, in degrees.
    pub fov: f64,
    /// In pixels.
    pub height: u32,
}

impl Tracked {
    pub const ALL: [Self; 3] = [Self::Head, Self::LeftHand, Self::RightHand];
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn tracked(self) -> Tracked {
        if self == Self::Left { Tracked::LeftHand } else { Tracked::RightHand }
    }

    pub fn device(self) -> Device {
        if self == Self::Left { Device::LeftHand } else { Device::RightHand }
    }
}
