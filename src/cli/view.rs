//! Shows a playing scene: in a window, in a headset, or as a picture.

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use glam::DAffine3;

use super::inspect::Inspecting;
use super::live::Live;
use super::play::Play;
use crate::diagnostic::Message;
use crate::geometry::Viewpoint;
use crate::input::{InputEvent, Rumble};
use crate::platform::{self, Disk, Pads, Speakers, headset, window};
use crate::render::{Counts, Interface, Passed, Show, Sight, Typist};
use crate::sim::{Cursor, Fed};
use crate::source::{ReadError, read_text};

pub fn window(live: &mut Live) -> Result<(), Message> {
    let (size, is_in_headset) = (live.play.arguments.size, live.play.arguments.xr);
    let pads = if live.play.arguments.replay.is_none() { open_pads(&mut live.play) } else { None };
    let simulates = !is_in_headset && live.play.arguments.replay.is_none();
    let interface = if simulates { Interface::simulating() } else { Interface::default() };
    let inspecting = if is_in_headset { Inspecting::default() } else { Inspecting::new(&mut live.play) };
    let (rumbles, opened) = (Vec::new(), Instant::now());
    let mut player = Window { live, pads, speakers: None, interface, inspecting, rumbles, opened };
    if is_in_headset { headset::wear(size, &mut player) } else { window::open(size, &mut player) }
}

fn open_pads(play: &mut Play) -> Option<Pads> {
    let path = play.arguments.data_folder().join("gamecontrollerdb.txt");
    let mappings = match read_text(&Disk, &path) {
        // Only a pad's name could be in some other encoding.
        Ok(text) | Err(ReadError::NotUnicode(text)) => Some(text),
        Err(ReadError::Io(error)) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
        Err(_) => {
            play.console.warning(Message::new("unreadable-file_mappings").arg("path", path.display().to_string()));
            None
        }
    };
    Pads::open(mappings.as_deref()).map_err(|message| play.console.warning(message)).ok()
}

pub fn screenshot(play: &mut Play, path: &Path) -> Result<(), Message> {
    let size = play.arguments.size;
    let (viewpoint, mut interface) = (play.last_stage().viewpoint, Interface::default());
    interface.update(&mut play.run, Sight { size, density: 1.0, viewpoint, blend: 1.0, time: 0.0 });
    // A window has said so already.
    interface.take_warning().filter(|_| play.arguments.headless).into_iter().for_each(|it| play.console.warning(it));
    play.settle();
    platform::screenshot(
        Show { stage: play.last_stage(), interface: &mut interface, errors: "", inspector: None },
        size,
        path,
    )
}

struct Window<'a, 'b> {
    live: &'a mut Live<'b>,
    pads: Option<Pads>,
    /// Opened once the scene has any sound.
    speakers: Option<Speakers>,
    interface: Interface,
    inspecting: Inspecting,
    /// Those of the last `advance`.
    rumbles: Vec<Rumble>,
    opened: Instant,
}

impl Window<'_, '_> {
    /// Devices have no say in a replay.
    fn is_replay(&self) -> bool {
        self.live.play.arguments.replay.is_some()
    }

    fn play_sound(&mut self) {
        let Play { run, console, .. } = &mut self.live.play;
        if self.speakers.is_none() && run.world.program.has_sound {
            self.speakers = Speakers::open().ok();
        }
        if self.inspecting.holds() {
            run.world.sounds.cues.clear();
            self.speakers.iter_mut().for_each(Speakers::hush);
        } else if let Some(speakers) = &mut self.speakers {
            speakers.follow(run);
            speakers.trouble().iter().for_each(|trouble| console.remark(trouble));
        }
    }

    fn feed(&mut self, event: InputEvent, happened: Instant) {
        self.inspecting.take(event, &mut self.live.play);
        self.feed_passed(happened);
    }

    /// Gives the interface what the inspector has let through.
    fn feed_passed(&mut self, happened: Instant) {
        let is_replay = self.is_replay();
        for event in self.inspecting.take_passed().into_iter().filter(|_| !is_replay) {
            let play = &mut self.live.play;
            match event {
                InputEvent::Covered(true) => self.interface.lose_mouse(),
                _ if self.inspecting.holds() => {}
                InputEvent::Set { .. } | InputEvent::Finger { .. } | InputEvent::FingerLifted { .. } => {
                    play.stats.iter_mut().for_each(|stats| stats.happened(happened));
                    self.inspecting.happened(happened);
                }
                _ => {}
            }
            self.interface.take(event, &mut play.run);
            self.pass_on();
        }
    }

    /// From a headset's head, or else from the scene's own viewpoint.
    fn show(&mut self, size: (u32, u32), density: f32, head: Option<Viewpoint>) -> Show<'_> {
        let (blend, time) = (self.live.blend(), self.opened.elapsed().as_secs_f64());
        let size = self.inspecting.lay_out(self.live, size, density, time);
        self.interface.occasion = self.inspecting.occasion(&self.live.play);
        let Live { play, overlay, .. } = &mut *self.live;
        let stage = play.stage.get_or_insert_default();
        let viewpoint = head.unwrap_or_else(|| stage.viewpoint_at(blend));
        self.interface.update(&mut play.run, Sight { size, density, viewpoint, blend, time });
        self.interface.take_warning().into_iter().for_each(|warning| play.console.warning(warning));
        Show { stage, interface: &mut self.interface, errors: overlay, inspector: self.inspecting.open() }
    }

    /// Gives the run, and the recording, what the interface has let through or made.
    fn pass_on(&mut self) {
        let passed = self.interface.take_passed();
        if self.is_replay() {
            return;
        }
        let play = &mut self.live.play;
        for passed in passed {
            match (passed, play.history.as_mut().filter(|_| self.inspecting.holds())) {
                (Passed::Input(event), Some(history)) => history.hold_back(&mut play.run, event),
                (Passed::Input(event), None) => play.feed(Fed::Input(event)),
                (Passed::Widget(_), Some(_)) => {}
                (Passed::Widget(event), None) => play.feed(Fed::Widget(event)),
            }
        }
    }
}

impl window::Player for Window<'_, '_> {
    fn input(&mut self, event: InputEvent) {
        self.feed(event, Instant::now());
    }

    fn advance(&mut self, elapsed: Duration) -> ControlFlow<()> {
        self.pass_on();
        while let Some((event, happened)) = self.pads.as_mut().and_then(Pads::next) {
            self.feed(event, happened);
        }
        let flow = self.inspecting.advance(self.live, elapsed);
        self.feed_passed(Instant::now());
        self.play_sound();
        self.rumbles = std::mem::take(&mut self.live.play.rumbles);
        for &rumble in &self.rumbles {
            self.pads.iter_mut().for_each(|pads| pads.rumble(rumble));
        }
        flow
    }

    fn shown(&mut self, counts: Counts) {
        self.inspecting.shown(counts);
        self.live.play.stats.iter_mut().for_each(|stats| stats.shown(Instant::now(), counts));
    }

    fn cursor(&self) -> Cursor {
        if self.is_replay() || self.inspecting.is_open() { Cursor::Free } else { self.live.play.run.cursor() }
    }

    fn frame(&mut self, size: (u32, u32), density: f32) -> Show<'_> {
        self.show(size, density, None)
    }

    fn interface(&mut self) -> &mut Interface {
        &mut self.interface
    }

    fn typist(&mut self) -> &mut dyn Typist {
        match self.inspecting.open().filter(|inspector| inspector.wants_keys()) {
            Some(inspector) => inspector,
            None => &mut self.interface,
        }
    }

    fn title(&self) -> String {
        let Play { run, arguments, .. } = &self.live.play;
        match run.title() {
            "" => arguments.file.file_name().unwrap_or_default().display().to_string(),
            title => title.to_owned(),
        }
    }

    fn restart(&mut self) {
        if self.is_replay() {
            return;
        }
        let play = &mut self.live.play;
        self.inspecting.settle_here(play);
        play.console.remark(&Message::new("live_restarted"));
        play.faults.clear();
        play.feed(Fed::Restart);
        self.interface.restart();
        play.follow_world();
    }

    fn dropped(&mut self, files: Vec<PathBuf>) {
        self.inspecting.place_files(files, self.live);
    }
}

impl headset::Wearer for Window<'_, '_> {
    fn rig(&mut self) -> DAffine3 {
        self.interface.rig(&self.live.play.run, self.live.blend())
    }

    fn frame_from(&mut self, head: Viewpoint, size: (u32, u32)) -> Show<'_> {
        self.show(size, 1.0, Some(head))
    }

    fn rumbles(&self) -> &[Rumble] {
        &self.rumbles
    }

    fn warn(&mut self, message: Message) {
        self.live.play.console.warning(message);
    }

    fn remark(&mut self, message: Message) {
        self.live.play.console.remark(&message);
    }
}
