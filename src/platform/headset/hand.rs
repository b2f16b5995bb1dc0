//! Turns what is read of a controller on each frame into events.

use glam::DVec2;

use super::optics::Pose;
use crate::input::{Control, Hand, InputEvent, Signal};

/// The controls that are read. The buttons `trigger` and `grip` follow from the first two.
pub const INPUTS: [&str; 7] = ["trigger_amount", "grip_amount", "stick", "stick_click", "a", "b", "menu"];
/// Below this, a trigger or a grip is well on its way up.
const LET_GO: f64 = 0.3;
/// For how many seconds a hand that is out of sight, as behind the back, keeps its place and what it holds.
const GRACE: f64 = 1.0;

pub struct Reading {
    /// Missing while it is out of sight.
    pub pose: Option<Pose>,
    /// In the order of [`INPUTS`].
    pub values: [DVec2; INPUTS.len()],
    pub seconds: f64,
}

pub struct Follower {
    hand: Hand,
    /// When it last had a pose. Missing while it is lost.
    seen: Option<f64>,
    /// In the order of [`INPUTS`].
    controls: [Followed; INPUTS.len()],
}

#[derive(Clone, Copy, Default)]
struct Followed {
    /// What the scene was last told.
    value: DVec2,
    /// A button that was down when the hand appeared was pressed for something else, such as the headset's own menu.
    is_muted: bool,
}

impl Follower {
    pub fn new(hand: Hand) -> Self {
        Self { hand, seen: None, controls: Default::default() }
    }

    /// The pose comes first, so that a press happens where the hand is.
    pub fn follow(&mut self, Reading { pose, values, seconds }: Reading, feed: &mut impl FnMut(InputEvent)) {
        let is_new = self.seen.is_none();
        match pose {
            Some(pose) => {
                self.seen = Some(seconds);
                feed(pose.event(self.hand.tracked()));
            }
            None if self.seen.is_some_and(|seen| seconds - seen < GRACE) => {}
            None => return self.lose(feed),
        }
        for ((name, value), last) in INPUTS.into_iter().zip(values).zip(&mut self.controls) {
            let control = Control::named(self.hand.device(), name);
            last.is_muted = (is_new || last.is_muted) && control.signal() != Signal::Vec2 && value.x >= LET_GO;
            if !last.is_muted && std::mem::replace(&mut last.value, value) != value {
                feed(InputEvent::vec2(control, value));
            }
        }
    }

    /// The scene then lets go of its buttons, and of what it held.
    pub fn lose(&mut self, feed: &mut impl FnMut(InputEvent)) {
        if std::mem::replace(self, Self::new(self.hand)).seen.is_some() {
            feed(InputEvent::HandLost(self.hand));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::control_names;
    use crate::platform::headset::profiles::PROFILES;

    /// What becomes of the grip and of the hand, when each tenth of a second it is seen or not, and squeezed.
    fn told(readings: &[(bool, f64)]) -> String {
        let (mut follower, mut words) = (Follower::new(Hand::Left), Vec::new());
        for (index, &(is_seen, squeeze)) in readings.iter().enumerate() {
            let mut values = [DVec2::ZERO; INPUTS.len()];
            values[1].x = squeeze;
            let reading = Reading { pose: is_seen.then(Pose::default), values, seconds: index as f64 / 10.0 };
            follower.follow(reading, &mut |event| match event {
                InputEvent::Set { control, value } if control.name() == "grip_amount" => {
                    words.push(format!("{index}:{}", value[0]));
                }
                InputEvent::HandLost(_) => words.push(format!("{index}:lost")),
                _ => {}
            });
        }
        words.join(" ")
    }

    #[test]
    fn only_changes_are_told() {
        assert_eq!(told(&[0.0, 0.0, 0.5, 0.5, 1.0, 0.0].map(|squeeze| (true, squeeze))), "2:0.5 4:1 5:0");
    }

    #[test]
    fn a_hand_holds_on_through_a_moment_out_of_sight_but_not_for_long() {
        let hidden_for =
            |count| told(&[vec![(true, 0.0), (true, 1.0)], vec![(false, 1.0); count], vec![(true, 1.0)]].concat());
        assert_eq!(hidden_for(5), "1:1");
        assert_eq!(hidden_for(30), "1:1 11:lost");
    }

    #[test]
    fn a_button_that_is_down_when_the_hand_appears_waits_for_its_next_press() {
        assert_eq!(told(&[(false, 1.0), (true, 1.0), (true, 0.9), (true, 0.0), (true, 1.0)]), "4:1");
    }

    #[test]
    fn every_control_is_read_and_the_profiles_name_only_those() {
        let (mut own, mut all) =
            ([&INPUTS[..], &["trigger", "grip"]].concat(), control_names("xr.left").collect::<Vec<_>>());
        own.sort_unstable();
        all.sort_unstable();
        assert_eq!(own, all);
        assert!(PROFILES.iter().flat_map(|profile| profile.inputs).all(|(name, _)| INPUTS.contains(name)));
    }
}
