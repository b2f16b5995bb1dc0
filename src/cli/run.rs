//! `vrflow run`.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::console::Console;
use super::follow::{Following, News, follow};
use super::live::Live;
use super::play::Play;
#[cfg(feature = "graphics")]
use super::view;
use super::{Outcome, arguments, peers, report, scenes};
use crate::check::Checked;
use crate::diagnostic::Message;
use crate::program::Plugins;

pub fn run(arguments: &arguments::Run, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let file = &arguments.file;
    if file.is_dir() {
        return Err(Message::new("unreadable-file_is_folder").arg("path", file.display().to_string()));
    }
    let side = peers::side(arguments)?;
    let is_in_real_time = !arguments.headless || (arguments.ticks.is_none() && arguments.replay.is_none());
    // A replay takes no notice of saves.
    let following =
        is_in_real_time.then(|| if arguments.replay.is_some() { Following::nothing() } else { follow(file, plugins) });
    let mut checked =
        following.as_ref().and_then(|it| first(&it.news, console)).unwrap_or_else(|| scenes::load(file, plugins));
    report::show(&checked, console);
    let Some(program) = checked.program.take() else { return Ok(scenes::status(&checked)) };

    let mut play = Play::new(program, arguments, console)?;
    side.map_or(Ok(()), |side| play.go_online(side))?;
    if let Some(following) = following {
        let mut live = Live::new(play, &checked.diagnostics, following);
        match arguments.headless {
            true => live.run_headless(),
            false => view::window(&mut live)?,
        }
        play = live.play;
    } else {
        play.catch_up();
        while !play.is_over() {
            play.tick();
        }
    }
    let status = play.end()?;
    if let Some(path) = &arguments.screenshot {
        view::screenshot(&mut play, path)?;
    }
    Ok(status)
}

/// Nothing, if the files can't be watched at all.
fn first(news: &Receiver<News>, console: &mut Console) -> Option<Checked> {
    news.iter().find_map(|news| news.map_err(|message| console.warning(message)).ok())
}

/// What a build without graphics has in place of a window and pictures.
#[cfg(not(feature = "graphics"))]
mod view {
    use super::{Live, Message, Play};

    pub fn window(live: &mut Live) -> Result<(), Message> {
        Err(if live.play.arguments.xr { Message::new("no-headset_build") } else { Message::new("no-gpu_build") })
    }

    pub fn screenshot(_: &mut Play, _: &std::path::Path) -> Result<(), Message> {
        Err(Message::new("no-gpu_build"))
    }
}
