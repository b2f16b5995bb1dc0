//! The one stream that devices, tests and recordings all feed.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Control, DeviceSet, Eyes, Hand, Tracked};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputEvent {
    /// A control gets a raw value, before any dead zone. Buttons (0 or 1) and numbers use only the first part.
    ///
    /// Positions run from 0 to 1 from the top left of the view. For `motion`, `wheel` and `pinch` the value is a
    /// step, which adds to the others of its tick. `pad` stands for `pad1`, and `key.shift` for the left one.
    Set {
        control: Control,
        value: [f64; 2],
    },
    /// A finger lands or moves, at 0 to 1 from the top left. The `touch` controls follow from the fingers.
    Finger {
        id: u64,
        position: [f64; 2],
    },
    FingerLifted {
        id: u64,
    },
    /// Whether the mouse is over a widget that takes presses, and so points at nothing in the scene.
    Covered(bool),
    /// Pads are numbered from 1. Using a pad connects it, too.
    PadConnected(u8),
    PadDisconnected(u8),
    /// In the rig's own space, with degrees as in `rotation`. Without a velocity, that is worked out from the poses.
    Pose {
        part: Tracked,
        position: [f64; 3],
        rotation: [f64; 3],
        #[serde(default, skip_serializing_if = "Option::is_none")]
        velocity: Option<[f64; 3]>,
    },
    /// From now on the view is through a headset.
    Eyes(Eyes),
    /// As `Covered`, for a hand's ray.
    HandCovered(Hand, bool),
    /// A controller has fallen asleep or out of sight. Its next pose brings it back.
    HandLost(Hand),
    HeadsetOn,
    HeadsetOff,
    FocusLost,
    FocusGained,
    /// The view's new size in pixels.
    Resized {
        width: u32,
        height: u32,
    },
    /// Keeps the turn of a [`WidgetEvent`], which is queued and recorded by itself.
    #[serde(skip)]
    Widget,
    /// The same for a [`NetworkEvent`].
    #[serde(skip)]
    Network,
}

/// Peers are known by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NetworkEvent {
    Joined(u64),
    Left(u64),
    /// As it came, so that it means what the scene declares when its turn comes.
    Message(serde_json::Value),
}

/// What the player has done to a widget. The platform finds that out, since it takes layout and fonts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WidgetEvent {
    pub id: WidgetId,
    pub deed: Deed,
}

/// The same from tick to tick, and in every run of the same scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WidgetId(pub u64);

/// One each for a button, a slider, a toggle and a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Press,
    Slide(f64),
    Switch(bool),
    Write(String),
}

/// What goes the other way: a shake of some pads and controllers, which ends any that they are in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub pads: DeviceSet,
    /// By [`Hand`].
    pub hands: [bool; 2],
    /// From 0 to 1.
    pub strength: f64,
    pub seconds: f64,
}

impl InputEvent {
    /// The event as the devices take it, unless they would drop it.
    pub fn tidy(self) -> Option<Self> {
        super::change::tidy(self)
    }

    pub fn button(control: Control, down: bool) -> Self {
        Self::number(control, f64::from(down))
    }

    pub fn number(control: Control, value: f64) -> Self {
        Self::Set { control, value: [value, 0.0] }
    }

    pub fn vec2(control: Control, value: DVec2) -> Self {
        Self::Set { control, value: value.to_array() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_recorded_by_name() {
        let event = InputEvent::button(Control::MOUSE_LEFT, true);
        let json = r#"{"set":{"control":"mouse.left","value":[1.0,0.0]}}"#;
        assert_eq!(serde_json::to_string(&event).unwrap(), json);
        assert_eq!(serde_json::from_str::<InputEvent>(json).unwrap(), event);
        assert!(serde_json::from_str::<InputEvent>(&json.replace("left", "lift")).is_err());
    }
}
