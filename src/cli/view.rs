//! Shows a playing scene: in a window, or as a picture.

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use super::live::Live;
use super::play::Play;
use crate::diagnostic::Message;
use crate::input::InputEvent;
use crate::platform::{self, Disk, Pads, window};
use crate::render::Counts;
use crate::sim::Cursor;
use crate::source::{ReadError, read_text};
use crate::world::Stage;

pub fn window(live: &mut Live) -> Result<(), Message> {
    let size = live.play.arguments.size;
    let pads = if live.play.arguments.replay.is_none() { open_pads(&mut live.play) } else { None };
    window::open(size, &mut Window { live, pads, has_mentioned_ui: false })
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
    platform::screenshot(play.last_stage(), size, path)?;
    if play.arguments.headless {
        mention_ui(play);
    }
    Ok(())
}

/// Gives whether there was any.
fn mention_ui(play: &mut Play) -> bool {
    let has_ui = !play.run.world.program.layout.ui.is_empty();
    if has_ui {
        play.console.remark(&Message::new("live_ui"));
    }
    has_ui
}

struct Window<'a, 'b> {
    live: &'a mut Live<'b>,
    pads: Option<Pads>,
    has_mentioned_ui: bool,
}

impl Window<'_, '_> {
    /// Devices have no say in a replay.
    fn is_replay(&self) -> bool {
        self.live.play.arguments.replay.is_some()
    }

    fn feed(&mut self, event: InputEvent, happened: Instant) {
        if self.is_replay() {
            return;
        }
        let Play { run, tape, stats, console, .. } = &mut self.live.play;
        tape.iter_mut().for_each(|tape| tape.write(console, |recorder| recorder.input(event)));
        if let InputEvent::Set { .. } | InputEvent::Finger { .. } | InputEvent::FingerLifted { .. } = event {
            stats.iter_mut().for_each(|stats| stats.happened(happened));
        }
        run.feed(event);
    }
}

impl window::Player for Window<'_, '_> {
    fn input(&mut self, event: InputEvent) {
        self.feed(event, Instant::now());
    }

    fn advance(&mut self, elapsed: Duration) -> ControlFlow<()> {
        self.has_mentioned_ui = self.has_mentioned_ui || mention_ui(&mut self.live.play);
        while let Some((event, happened)) = self.pads.as_mut().and_then(Pads::next) {
            self.feed(event, happened);
        }
        let flow = self.live.pass(elapsed);
        for rumble in self.live.play.rumbles.drain(..) {
            self.pads.iter_mut().for_each(|pads| pads.rumble(rumble));
        }
        flow
    }

    fn shown(&mut self, counts: Counts) {
        self.live.play.stats.iter_mut().for_each(|stats| stats.shown(Instant::now(), counts));
    }

    fn cursor(&self) -> Cursor {
        if self.is_replay() { Cursor::Free } else { self.live.play.run.cursor() }
    }

    fn frame(&mut self) -> (&mut Stage, f64, Option<&str>) {
        let blend = self.live.blend();
        let Live { play, overlay, .. } = &mut *self.live;
        (play.stage.get_or_insert_default(), blend, Some(overlay.as_str()).filter(|text| !text.is_empty()))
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
        play.console.remark(&Message::new("live_restarted"));
        play.faults.clear();
        play.tape.iter_mut().for_each(|tape| tape.write(play.console, |recorder| recorder.restart()));
        play.run.restart();
        play.follow_world();
    }
}
