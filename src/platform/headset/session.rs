//! One connection to a headset: what it says, where it is, and its frames.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use openxr as xr;

use super::controllers::Controllers;
use super::mirror::{Mirror, Reader};
use super::optics::{Optics, Pose, View};
use super::presence::Presence;
use super::screens::Screens;
use super::system::{self, STEREO};
use super::{REST, Trouble, Wearer, failed, vulkan};
use crate::diagnostic::Message;
use crate::input::{InputEvent, Rumble, Tracked};
use crate::render::{Gpu, Painter, Target};
use crate::world::AT_REST;

/// The longest that a headset may take to let a scene go.
const FAREWELL: Duration = Duration::from_secs(1);

pub struct Session {
    /// First, so that the GPU has finished before anything else is dropped.
    screens: Screens,
    painter: Painter,
    reader: Reader,
    controllers: Controllers,
    room: Room,
    /// Worked out from the first frame.
    view: Option<View>,
    blending: xr::EnvironmentBlendMode,
    is_running: bool,
    stream: xr::FrameStream<xr::Vulkan>,
    waiter: xr::FrameWaiter,
    session: xr::Session<xr::Vulkan>,
    gpu: Gpu,
}

/// The rig's own space: on the floor, under the place where the player started or last recentred, and facing as they did.
pub struct Room {
    /// At the height of the head. The runtime moves it when the player recentres.
    origin: xr::Space,
    /// Missing if the headset knows of no floor.
    floor: Option<xr::Space>,
    head: xr::Space,
    /// Of the origin above the floor.
    height: f64,
}

impl Session {
    pub fn open(player: &mut dyn Wearer) -> Result<Self, Message> {
        let (runtime, system) = system::find()?;
        let (gpu, (session, waiter, stream)) = vulkan::open(&runtime, system)?;
        let screens = Screens::new(&gpu, &session, system)?;
        let format = screens.canvas.texture().format();
        let modes = runtime.enumerate_environment_blend_modes(system, STEREO).map_err(failed)?;
        let opaque = xr::EnvironmentBlendMode::OPAQUE;
        let opened = Self {
            screens,
            painter: Painter::new(&gpu, format),
            reader: Reader::new(&gpu, format),
            controllers: Controllers::new(&session, |message| player.warn(message)).map_err(failed)?,
            room: Room::new(&session).map_err(failed)?,
            view: None,
            blending: modes.first().copied().filter(|_| !modes.contains(&opaque)).unwrap_or(opaque),
            is_running: false,
            stream,
            waiter,
            session,
            gpu,
        };
        let name = runtime.system_properties(system).map_err(failed)?.system_name;
        player.remark(Message::new("headset_found").arg("name", name));
        Ok(opened)
    }

    /// Follows the session through its states. `Break` once the user has ended the scene from inside the headset.
    pub fn hear(
        &mut self,
        presence: &mut Presence,
        feed: &mut impl FnMut(InputEvent),
    ) -> Result<ControlFlow<()>, Trouble> {
        let mut buffer = xr::EventDataBuffer::new();
        while let Some(event) = self.session.instance().poll_event(&mut buffer)? {
            match event {
                xr::Event::InstanceLossPending(_) => return Err(Trouble::Lost),
                xr::Event::UserPresenceChangedEXT(change) => presence.is_worn = change.is_user_present(),
                xr::Event::SessionStateChanged(change) => {
                    presence.state = change.state();
                    match presence.state {
                        xr::SessionState::READY => self.is_running = self.session.begin(STEREO).map(|_| true)?,
                        xr::SessionState::STOPPING => self.is_running = self.session.end().map(|_| false)?,
                        xr::SessionState::LOSS_PENDING => return Err(Trouble::Lost),
                        xr::SessionState::EXITING => return Ok(ControlFlow::Break(())),
                        _ => {}
                    }
                }
                _ => {}
            }
            presence.tell(&mut |event| {
                if let InputEvent::HeadsetOff | InputEvent::FocusLost = event {
                    self.controllers.lose(feed);
                }
                feed(event);
            });
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Lets the headset go back to its own surroundings, rather than find the scene gone. `frame` is one that has begun.
    pub fn leave(&mut self, frame: Option<xr::Time>) -> Result<(), Trouble> {
        frame.map(|time| self.stream.end(time, self.blending, &[])).transpose()?;
        self.session.request_exit()?;
        let start = Instant::now();
        while self.hear(&mut Presence::default(), &mut drop)?.is_continue() && start.elapsed() < FAREWELL {
            match self.begin_frame()? {
                Some(frame) => self.stream.end(frame.predicted_display_time, self.blending, &[])?,
                None => std::thread::sleep(REST),
            }
        }
        Ok(())
    }

    /// Waits until the headset wants a frame. Nothing while it is idle.
    pub fn begin_frame(&mut self) -> xr::Result<Option<xr::FrameState>> {
        if !self.is_running {
            return Ok(None);
        }
        let frame = self.waiter.wait()?;
        self.stream.begin().map(|()| Some(frame))
    }

    /// Tells the player where the head and the hands will be when a frame is seen. Nothing if the head is lost.
    pub fn track(
        &mut self,
        time: Option<xr::Time>,
        presence: &Presence,
        player: &mut dyn Wearer,
    ) -> xr::Result<Option<Optics>> {
        let Some(time) = time else { return Ok(None) };
        self.room.find_floor(time)?;
        let (head, (flags, views)) =
            (self.room.locate(&self.room.head, time)?, self.session.locate_views(STEREO, time, &self.room.origin)?);
        let is_located = flags.contains(xr::ViewStateFlags::POSITION_VALID | xr::ViewStateFlags::ORIENTATION_VALID);
        let both = head.zip(views.try_into().ok()).filter(|_| is_located);
        let optics = both.map(|(head, views)| Optics::new(head, views, self.room.height));
        if let Some(optics) = &optics {
            self.view.get_or_insert_with(|| {
                let view = optics.view(self.screens.size);
                view.events().into_iter().for_each(|event| player.input(event));
                view
            });
            player.input(optics.head.event(Tracked::Head));
        }
        if presence.has_focus() {
            self.controllers.read(&self.room, time, &mut |event| player.input(event))?;
        }
        Ok(optics)
    }

    pub fn shake(&self, rumbles: &[Rumble]) -> xr::Result<()> {
        rumbles.iter().filter(|_| self.is_running).try_for_each(|rumble| self.controllers.shake(rumble))
    }

    /// Without optics, the headset shows nothing of the scene.
    pub fn end_frame(
        &mut self,
        time: xr::Time,
        optics: Option<Optics>,
        player: &mut dyn Wearer,
        mirror: Option<&mut Mirror>,
    ) -> Result<(), Trouble> {
        let Some((optics, view)) = optics.zip(self.view) else { return Ok(self.stream.end(time, self.blending, &[])?) };
        let (head, eyes) = optics.in_world(player.rig(), view);
        let target = Target { view: &self.screens.canvas, size: self.screens.size, scale: 1.0, eyes: Some(eyes) };
        let counts = self.painter.draw(&self.gpu, player.frame_from(head, view.size), target);

        self.screens.send(&self.gpu)?;
        let views = [0, 1].map(|eye| {
            let xr::View { pose, fov } = optics.views[eye];
            xr::CompositionLayerProjectionView::new().pose(pose).fov(fov).sub_image(self.screens.sent(eye))
        });
        let layer = xr::CompositionLayerProjection::new().space(&self.room.origin).views(&views);
        self.stream.end(time, self.blending, &[&layer])?;
        player.shown(counts);
        if let Some(mirror) = mirror {
            mirror.show(&self.gpu, &mut self.reader, &self.screens.canvas, optics, view);
        }
        Ok(self.gpu.check()?)
    }
}

impl Room {
    fn new(session: &xr::Session<xr::Vulkan>) -> xr::Result<Self> {
        use xr::ReferenceSpaceType as Kind;
        let space = |kind| session.create_reference_space(kind, xr::Posef::IDENTITY);
        let has_floor = session.enumerate_reference_spaces()?.contains(&Kind::STAGE);
        let floor = has_floor.then(|| space(Kind::STAGE)).transpose()?;
        Ok(Self { origin: space(Kind::LOCAL)?, floor, head: space(Kind::VIEW)?, height: AT_REST[0].y })
    }

    /// Done for each frame, so that it is right from the very frame on which the player recentres.
    fn find_floor(&mut self, time: xr::Time) -> xr::Result<()> {
        let found = self.floor.as_ref().map(|floor| self.origin.locate(floor, time)).transpose()?;
        if let Some(found) = found.filter(|it| it.location_flags.contains(xr::SpaceLocationFlags::POSITION_VALID)) {
            self.height = found.pose.position.y.into();
        }
        Ok(())
    }

    /// Nothing while the headset can't tell.
    pub fn locate(&self, space: &xr::Space, time: xr::Time) -> xr::Result<Option<Pose>> {
        let (location, speed) = space.relate(&self.origin, time)?;
        let valid = xr::SpaceLocationFlags::POSITION_VALID | xr::SpaceLocationFlags::ORIENTATION_VALID;
        let has_velocity = speed.velocity_flags.contains(xr::SpaceVelocityFlags::LINEAR_VALID);
        let pose = || Pose::new(location.pose, has_velocity.then_some(speed.linear_velocity), self.height);
        Ok(location.location_flags.contains(valid).then(pose))
    }
}
