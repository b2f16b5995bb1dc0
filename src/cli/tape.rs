//! `--record` and `--replay`: the file that a run is written to, or played from.

use std::fs::File;
use std::io::{self, BufReader, BufWriter};
use std::path::Path;

use super::Status;
use super::console::Console;
use crate::diagnostic::Message;
use crate::sim::{Beginning, Ending, Recorder, Replay, Run};

pub struct Tape<'a> {
    path: &'a Path,
    recorder: Option<Recorder<BufWriter<File>>>,
    replay: Option<Replay<BufReader<File>>>,
    /// Anything but success ends a replay.
    pub status: Status,
}

impl<'a> Tape<'a> {
    pub fn record(path: &'a Path, beginning: &Beginning, run: &Run) -> Result<Self, Message> {
        let recorder = File::create(path).and_then(|file| Recorder::new(BufWriter::new(file), beginning, run));
        let recorder = recorder.and_then(|mut it| it.flush().map(|()| it)).map_err(|error| unwritten(path, &error))?;
        Ok(Self { path, recorder: Some(recorder), replay: None, status: Status::Success })
    }

    pub fn replay(path: &'a Path) -> Result<(Self, Beginning), Message> {
        let unreadable = |error: io::Error| Message::new("bad-recording_unreadable").arg("cause", &error);
        let opened = File::open(path).map_err(unreadable).and_then(|file| Replay::open(BufReader::new(file)));
        let (replay, beginning) = opened.map_err(|message| message.arg("path", path.display().to_string()))?;
        Ok((Self { path, recorder: None, replay: Some(replay), status: Status::Success }, beginning))
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Adds to the recording, if one is being made. One that can't be written is given up, and the scene goes on.
    pub fn write(
        &mut self,
        console: &mut Console,
        write: impl FnOnce(&mut Recorder<BufWriter<File>>) -> io::Result<()>,
    ) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            console.error(unwritten(self.path, &error));
            (self.recorder, self.status) = (None, Status::Refused);
        }
    }

    /// Says whether a recording was being made.
    pub fn end(&mut self, run: &Run, console: &mut Console) -> bool {
        self.write(console, |recorder| recorder.end(run));
        self.recorder.take().is_some()
    }

    /// Lets the replay, if there is one, catch up with this many ticks.
    pub fn follow(&mut self, run: &mut Run, tick: u64, has_quit: bool, console: &mut Console) {
        let Some(replay) = &mut self.replay else { return };
        let ending = match replay.follow(run, tick) {
            Ok(()) if has_quit => replay.diverged(tick),
            Ok(()) => return,
            Err(ending) => ending,
        };
        self.replay = None;
        let named = |message: Message| message.arg("path", self.path.display().to_string());
        match ending {
            Ending::Complete => console.remark(&Message::new("replayed").arg("tick", tick.to_string())),
            Ending::CutShort(message) => console.warning(named(message)),
            Ending::Diverged(message) => {
                console.error(named(message));
                self.status = Status::Failed;
            }
            Ending::Damaged(message) => {
                console.error(named(message));
                self.status = Status::Refused;
            }
        }
    }
}

fn unwritten(path: &Path, error: &io::Error) -> Message {
    Message::new("cannot-save_recording").arg("path", path.display().to_string()).arg("cause", error)
}
