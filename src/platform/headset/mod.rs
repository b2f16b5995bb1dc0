//! Plays a scene in a headset, through whichever OpenXR runtime the machine has.
//!
//! The headset sets the pace, on the calling thread. The window that mirrors it has a thread and a device of its own.

mod controllers;
mod hand;
mod mirror;
mod optics;
mod presence;
mod profiles;
mod screens;
mod session;
mod system;
mod viewer;
mod vulkan;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use glam::DAffine3;
use openxr as xr;

use super::window::Player;
use crate::diagnostic::Message;
use crate::geometry::Viewpoint;
use crate::input::Rumble;
use crate::render::Show;
use mirror::Mirror;
use presence::Presence;
use session::Session;

/// Between steps, while no headset sets the pace.
const REST: Duration = Duration::from_millis(8);
/// Before the first look for a headset that was lost, and between the later ones. Each that fails makes its software
/// print a complaint.
const RETRY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];

/// What a headset needs beyond what a window does.
pub trait Wearer: Player {
    /// From the rig's own space to the world's, for the frame that is to be drawn.
    fn rig(&mut self) -> DAffine3;

    /// What a frame shows to a head in the world, whose view has this many pixels.
    fn frame_from(&mut self, head: Viewpoint, size: (u32, u32)) -> Show<'_>;

    /// What the scene asked for in the last `advance`.
    fn rumbles(&self) -> &[Rumble];

    fn warn(&mut self, message: Message);

    fn remark(&mut self, message: Message);
}

/// Returns when the player ends the scene, or the user does, in the headset or by closing the mirror.
pub fn wear(mirror_size: (u32, u32), player: &mut dyn Wearer) -> Result<(), Message> {
    let mut session = Session::open(player)?;
    let no_mirror = |cause| Message::new("no-mirror").arg("cause", cause);
    let mirror = Mirror::open(mirror_size, player).map_err(|cause| player.warn(no_mirror(cause))).ok();
    let mut play = Play { player, mirror, presence: Presence::default(), last_step: Instant::now(), last_frame: None };
    loop {
        match play.follow(&mut session) {
            Ok(()) => return Ok(()),
            Err(Trouble::Failed(message)) => return Err(message),
            Err(Trouble::Lost) => drop(session),
        }
        play.presence.lose(&mut |event| play.player.input(event));
        play.player.warn(Message::new("headset-lost"));
        let Some(found) = play.wait_for_headset() else { return Ok(()) };
        play.player.interface().change_painter();
        session = found;
    }
}

/// What outlives a lost headset.
struct Play<'a> {
    player: &'a mut dyn Wearer,
    mirror: Option<Mirror>,
    presence: Presence,
    last_step: Instant,
    /// When the last step's frame is to be seen, if it had one.
    last_frame: Option<xr::Time>,
}

enum Trouble {
    /// The headset was unplugged, or its software has stopped. It may come back.
    Lost,
    Failed(Message),
}

impl Play<'_> {
    fn follow(&mut self, session: &mut Session) -> Result<(), Trouble> {
        while session.hear(&mut self.presence, &mut |event| self.player.input(event))?.is_continue() {
            let frame = session.begin_frame()?;
            let time = frame.map(|frame| frame.predicted_display_time);
            let optics = session.track(time, &self.presence, self.player)?;
            if self.step(time).is_break() {
                // The scene has ended well, whatever becomes of this.
                _ = session.leave(time);
                break;
            }
            session.shake(self.player.rumbles())?;
            if let Some(frame) = frame {
                let optics = optics.filter(|_| frame.should_render);
                session.end_frame(frame.predicted_display_time, optics, self.player, self.mirror.as_mut())?;
            }
        }
        Ok(())
    }

    /// The scene goes on meanwhile. Nothing, if it ends first.
    fn wait_for_headset(&mut self) -> Option<Session> {
        let mut wait = RETRY[0];
        loop {
            let since = Instant::now();
            while since.elapsed() < wait {
                self.step(None).continue_value()?;
            }
            if let Ok(session) = Session::open(self.player) {
                return Some(session);
            }
            wait = (wait + Duration::from_secs(1)).min(RETRY[1]);
        }
    }

    /// Time passes as the frames will be seen, so that motion is even however unevenly they are made.
    fn step(&mut self, frame: Option<xr::Time>) -> ControlFlow<()> {
        if frame.is_none() {
            std::thread::sleep(REST);
        }
        let waited = std::mem::replace(&mut self.last_step, Instant::now()).elapsed();
        let frames = std::mem::replace(&mut self.last_frame, frame).zip(frame);
        let between = |(last, next): (xr::Time, xr::Time)| Duration::from_nanos((next - last).as_nanos().max(0) as u64);
        if let Some(mirror) = &mut self.mirror {
            mirror.pass_on(self.player)?;
        }
        self.player.advance(frames.map_or(waited, between))
    }
}

impl From<xr::sys::Result> for Trouble {
    fn from(error: xr::sys::Result) -> Self {
        use xr::sys::Result as Code;
        match error {
            Code::ERROR_SESSION_LOST | Code::ERROR_INSTANCE_LOST | Code::ERROR_RUNTIME_FAILURE => Self::Lost,
            _ => Self::Failed(failed(error)),
        }
    }
}

impl From<Message> for Trouble {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

fn failed(cause: impl ToString) -> Message {
    Message::new("headset-failed").arg("cause", cause.to_string())
}
