//! Reads the two controllers, and shakes them.
//!
//! A session takes its actions only once, so they are the fixed `xr` controls, and a scene's own are bound to those.

use glam::DVec2;
use openxr as xr;

use super::hand::{Follower, INPUTS, Reading};
use super::profiles::{PROFILES, Profile};
use super::session::Room;
use crate::diagnostic::Message;
use crate::input::{Control, Device, Hand, InputEvent, Rumble, Signal};

const HAND_PATHS: [&str; 2] = ["/user/hand/left", "/user/hand/right"];

pub struct Controllers {
    hands: Vec<Controller>,
    actions: Actions,
    set: xr::ActionSet,
    session: xr::Session<xr::Vulkan>,
}

struct Controller {
    path: xr::Path,
    aim: xr::Space,
    follower: Follower,
}

/// Each is for both hands.
struct Actions {
    /// In the order of [`INPUTS`].
    inputs: Vec<Input>,
    aim: xr::Action<xr::Posef>,
    rumble: xr::Action<xr::Haptic>,
}

enum Input {
    Button(xr::Action<bool>),
    Number(xr::Action<f32>),
    Vec2(xr::Action<xr::Vector2f>),
}

impl Controllers {
    pub fn new(session: &xr::Session<xr::Vulkan>, mut warn: impl FnMut(Message)) -> xr::Result<Self> {
        let runtime = session.instance();
        let paths = [runtime.string_to_path(HAND_PATHS[0])?, runtime.string_to_path(HAND_PATHS[1])?];
        let set = runtime.create_action_set("vrflow", "VRFlow", 0)?;
        let actions = Actions::new(&set, &paths)?;
        for profile in &PROFILES {
            // The other makes still work.
            if let Err(error) = actions.suggest(runtime, profile) {
                warn(
                    Message::new("headset-failed_controller").arg("name", profile.path).arg("cause", error.to_string()),
                );
            }
        }
        session.attach_action_sets(&[&set])?;
        let hands = Hand::BOTH.into_iter().zip(paths).map(|(hand, path)| {
            let aim = actions.aim.create_space(session, path, xr::Posef::IDENTITY)?;
            Ok(Controller { path, aim, follower: Follower::new(hand) })
        });
        Ok(Self { hands: hands.collect::<xr::Result<_>>()?, actions, set, session: session.clone() })
    }

    /// Gives where the hands will be at a time, and what has changed on them.
    pub fn read(&mut self, room: &Room, time: xr::Time, feed: &mut impl FnMut(InputEvent)) -> xr::Result<()> {
        self.session.sync_actions(&[xr::ActiveActionSet::new(&self.set)])?;
        for Controller { path, aim, follower } in &mut self.hands {
            if !self.actions.aim.is_active(&self.session, *path)? {
                follower.lose(feed);
                continue;
            }
            let pose = room.locate(aim, time)?;
            let mut values = [DVec2::ZERO; INPUTS.len()];
            for (value, input) in values.iter_mut().zip(&self.actions.inputs) {
                *value = input.read(&self.session, *path)?;
            }
            follower.follow(Reading { pose, values, seconds: time.as_nanos() as f64 / 1e9 }, feed);
        }
        Ok(())
    }

    pub fn lose(&mut self, feed: &mut impl FnMut(InputEvent)) {
        self.hands.iter_mut().for_each(|hand| hand.follower.lose(feed));
    }

    pub fn shake(&self, &Rumble { hands, strength, seconds, .. }: &Rumble) -> xr::Result<()> {
        let length = xr::Duration::from_nanos((seconds * 1e9) as i64);
        let shake = xr::HapticVibration::new().amplitude(strength as f32).duration(length);
        self.hands.iter().zip(hands).filter(|&(_, is_shaken)| is_shaken).try_for_each(|(hand, _)| {
            match strength > 0.0 && seconds > 0.0 {
                true => self.actions.rumble.apply_feedback(&self.session, hand.path, &shake),
                false => self.actions.rumble.stop_feedback(&self.session, hand.path),
            }
        })
    }
}

impl Actions {
    /// The headset's own settings show them under the names that scenes use.
    fn new(set: &xr::ActionSet, hands: &[xr::Path]) -> xr::Result<Self> {
        let inputs = INPUTS.into_iter().map(|name| match Control::named(Device::LeftHand, name).signal() {
            Signal::Button => set.create_action(name, name, hands).map(Input::Button),
            Signal::Number => set.create_action(name, name, hands).map(Input::Number),
            Signal::Vec2 => set.create_action(name, name, hands).map(Input::Vec2),
        });
        Ok(Self {
            inputs: inputs.collect::<xr::Result<_>>()?,
            aim: set.create_action("hand", "hand", hands)?,
            rumble: set.create_action("rumble", "rumble", hands)?,
        })
    }

    fn suggest(&self, runtime: &xr::Instance, profile: &Profile) -> xr::Result<()> {
        let mut bindings = Vec::new();
        for (side, hand) in HAND_PATHS.into_iter().enumerate() {
            let input = |part: &str| runtime.string_to_path(&format!("{hand}/input/{part}"));
            bindings.push(xr::Binding::new(&self.aim, input("aim/pose")?));
            bindings.push(xr::Binding::new(&self.rumble, runtime.string_to_path(&format!("{hand}/output/haptic"))?));
            for (name, action) in INPUTS.iter().zip(&self.inputs) {
                if let Some(part) =
                    profile.inputs.iter().find(|(own, _)| own == name).and_then(|(_, parts)| parts[side])
                {
                    bindings.push(action.bind(input(part)?));
                }
            }
        }
        let path = runtime.string_to_path(&format!("/interaction_profiles/{}", profile.path))?;
        runtime.suggest_interaction_profile_bindings(path, &bindings)
    }
}

impl Input {
    fn bind(&self, path: xr::Path) -> xr::Binding<'_> {
        match self {
            Self::Button(action) => xr::Binding::new(action, path),
            Self::Number(action) => xr::Binding::new(action, path),
            Self::Vec2(action) => xr::Binding::new(action, path),
        }
    }

    /// Zero for one that the controller doesn't have.
    fn read(&self, session: &xr::Session<xr::Vulkan>, hand: xr::Path) -> xr::Result<DVec2> {
        Ok(match self {
            Self::Button(action) => DVec2::X * f64::from(action.state(session, hand)?.current_state),
            Self::Number(action) => DVec2::X * f64::from(action.state(session, hand)?.current_state),
            Self::Vec2(action) => {
                let xr::Vector2f { x, y } = action.state(session, hand)?.current_state;
                DVec2::new(x.into(), y.into())
            }
        })
    }
}
