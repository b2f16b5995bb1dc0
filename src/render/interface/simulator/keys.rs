//! Which keys do what in the simulator. Each is its only while the scene has no use for it.

use glam::DVec2;

use crate::input::Control;
use crate::sim::Run;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Grip,
    Reach,
    Trigger,
    Swap,
    Walk,
    Look,
    Turn,
    Rise,
    Twist,
    Tilt,
    Stick,
    Buttons,
    Hint,
}

/// Each job with its message, and its sets of keys, the best first. Two keys are for on and back, and four for up,
/// left, down and right.
#[rustfmt::skip]
pub const JOBS: [(Job, &str, &[&str]); 13] = [
    (Job::Grip, "simulator_grip", &["key.space", "key.g", "mouse.middle"]),
    (Job::Reach, "simulator_reach", &["mouse.wheel", "key.equal key.minus"]),
    (Job::Trigger, "simulator_trigger", &["key.t", "key.y"]),
    (Job::Swap, "simulator_swap", &["key.h", "key.backquote"]),
    (Job::Walk, "simulator_walk", &["key.w key.a key.s key.d", "key.numpad8 key.numpad4 key.numpad2 key.numpad6"]),
    (Job::Look, "simulator_look", &["mouse.right"]),
    (Job::Turn, "simulator_turn", &["key.up key.left key.down key.right"]),
    (Job::Rise, "simulator_rise", &["key.e key.q", "key.page_up key.page_down"]),
    (Job::Twist, "simulator_twist", &["key.z key.x", "key.comma key.period"]),
    (Job::Tilt, "simulator_tilt", &["key.r key.f", "key.home key.end"]),
    (Job::Stick, "simulator_stick", &["key.i key.j key.k key.l"]),
    (Job::Buttons, "simulator_buttons", &["key.digit1 key.digit2 key.digit3 key.digit4", "key.f5 key.f6 key.f7 key.f8"]),
    (Job::Hint, "simulator_more", &["key.f1", "key.slash"]),
];

/// A key that is down, and the simulator's.
#[derive(Clone, Copy)]
pub struct Held {
    pub control: Control,
    pub job: Job,
    /// In its set.
    pub place: usize,
    pub way: DVec2,
}

impl Held {
    pub fn of(control: Control) -> Option<Self> {
        let mut sets = JOBS.iter().flat_map(|&(job, _, sets)| sets.iter().map(move |set| (job, keys(set))));
        sets.find_map(|(job, keys)| {
            let place = keys.iter().position(|&key| key == control)?;
            let way = [DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y, DVec2::X][place * 4 / keys.len()];
            Some(Self { control, job, place, way })
        })
    }
}

impl Job {
    /// Whether it holds down one of a controller's controls.
    pub fn is_the_hands(self) -> bool {
        matches!(self, Self::Grip | Self::Trigger | Self::Stick | Self::Buttons)
    }
}

/// The first set that the scene leaves alone, or else what it leaves of the first.
pub fn free_keys(sets: &[&str], run: &Run) -> Vec<Control> {
    let whole = sets.iter().map(|set| keys(set)).find(|keys| !keys.iter().any(|&key| run.uses(key)));
    whole.unwrap_or_else(|| keys(sets[0]).into_iter().filter(|&key| !run.uses(key)).collect())
}

fn keys(set: &str) -> Vec<Control> {
    set.split(' ').map(|name| Control::parse(name).expect("a control's name")).collect()
}
