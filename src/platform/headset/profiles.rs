//! Which part of each make of controller is which of the `xr` controls.
//!
//! A runtime refuses a whole profile for one path that the OpenXR specification doesn't list for it. It gives any other
//! controller the profile that is most like it.

pub struct Profile {
    /// Below `/interaction_profiles/`.
    pub path: &'static str,
    /// A control of `xr.left` and `xr.right`, with its path below the left and the right hand's `input/`.
    pub inputs: &'static [(&'static str, [Option<&'static str>; 2])],
}

/// Each of them also has the pose `aim` and the output `haptic`.
pub const PROFILES: [Profile; 5] = [
    Profile {
        path: "khr/simple_controller",
        // With two buttons, more scenes need a grip than a menu.
        inputs: &[("trigger_amount", both("select/click")), ("grip_amount", both("menu/click"))],
    },
    Profile {
        path: "oculus/touch_controller",
        inputs: &[
            ("trigger_amount", both("trigger/value")),
            ("grip_amount", both("squeeze/value")),
            ("stick", both("thumbstick")),
            ("stick_click", both("thumbstick/click")),
            ("a", [Some("x/click"), Some("a/click")]),
            ("b", [Some("y/click"), Some("b/click")]),
            ("menu", [Some("menu/click"), None]),
        ],
    },
    Profile {
        path: "valve/index_controller",
        inputs: &[
            ("trigger_amount", both("trigger/value")),
            ("grip_amount", both("squeeze/value")),
            ("stick", both("thumbstick")),
            ("stick_click", both("thumbstick/click")),
            ("a", both("a/click")),
            ("b", both("b/click")),
            ("menu", both("trackpad/force")),
        ],
    },
    Profile {
        path: "htc/vive_controller",
        inputs: &[
            ("trigger_amount", both("trigger/value")),
            ("grip_amount", both("squeeze/click")),
            ("stick", both("trackpad")),
            ("stick_click", both("trackpad/click")),
            ("menu", both("menu/click")),
        ],
    },
    Profile {
        path: "microsoft/motion_controller",
        inputs: &[
            ("trigger_amount", both("trigger/value")),
            ("grip_amount", both("squeeze/click")),
            ("stick", both("thumbstick")),
            ("stick_click", both("thumbstick/click")),
            ("a", both("trackpad/click")),
            ("menu", both("menu/click")),
        ],
    },
];

const fn both(path: &'static str) -> [Option<&'static str>; 2] {
    [Some(path); 2]
}
