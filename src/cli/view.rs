//! Shows a playing scene: in a window, or as a picture.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::live::Live;
use super::play::{self, Play};
use crate::diagnostic::Message;
use crate::input::{Control, InputEvent};
use crate::platform::{self, window};
use crate::world::Stage;

pub fn window(live: &mut Live) -> Result<(), Message> {
    let size = live.play.arguments.size;
    window::open(size, &mut Window { live, size, pointer: None, has_mentioned_ui: false })
}

pub fn screenshot(play: &mut Play, path: &Path) -> Result<(), Message> {
    let size = play.arguments.size;
    // A window may have been resized since.
    play.run.world.view.size = (f64::from(size.0), f64::from(size.1)).into();
    platform::screenshot(&play.run.world.stage(), size, path)?;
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
    size: (u32, u32),
    /// Where the mouse last went. A restarted scene would not hear of it until it moved again.
    pointer: Option<InputEvent>,
    has_mentioned_ui: bool,
}

impl window::Player for Window<'_, '_> {
    fn input(&mut self, event: InputEvent) {
        match event {
            InputEvent::Resized { width, height } => self.size = (width, height),
            InputEvent::Set { control: Control::MOUSE_POSITION, .. } => self.pointer = Some(event),
            _ => {}
        }
        self.live.play.run.feed(event);
    }

    fn advance(&mut self, elapsed: Duration) -> ControlFlow<()> {
        self.has_mentioned_ui = self.has_mentioned_ui || mention_ui(&mut self.live.play);
        self.live.pass(elapsed)
    }

    fn stage(&self) -> Stage {
        self.live.play.run.world.stage()
    }

    fn title(&self) -> String {
        let Play { run, arguments, .. } = &self.live.play;
        match run.title() {
            "" => arguments.file.file_name().unwrap_or_default().display().to_string(),
            title => title.to_owned(),
        }
    }

    fn overlay(&self) -> Option<&str> {
        Some(self.live.overlay.as_str()).filter(|text| !text.is_empty())
    }

    fn restart(&mut self) {
        let play = &mut self.live.play;
        play.console.remark(&Message::new("live_restarted"));
        play.faults.clear();
        play.run = play::start(play.run.world.program.clone(), play.arguments, self.size);
        if let Some(pointer) = self.pointer {
            play.run.feed(pointer);
        }
    }
}
