//! A run as JSON Lines: how it began, all that reached it from outside, and a hash of the world every second.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fed, Journal, LARGEST_SAVE, Options, Run, Save, Stored};
use crate::diagnostic::Message;
use crate::input::{Bindings, InputEvent, NetworkEvent, WidgetEvent};
use crate::program::Program;
use crate::world::{Data, SaveSlot};

const VERSION: u64 = 1;
/// Room for the largest save, with every character escaped.
const LONGEST_LINE: u64 = 3 * LARGEST_SAVE as u64;
/// No second has more ticks, and every second has a hash.
const LONGEST_GAP: u64 = 1000;

/// What a run starts from, besides its scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Beginning {
    pub seed: u64,
    pub size: (u32, u32),
    /// The text of the player's bindings file.
    pub bindings: String,
    /// The slots that have a save.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<String>,
    /// The text of the stored variables' file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stored: Option<String>,
    /// The text of the save that it began with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loaded: Option<String>,
}

impl Beginning {
    /// The bindings are those of its text, which the caller has checked.
    pub fn start(&self, program: Arc<Program>, bindings: Bindings, journal: Option<Journal>) -> Run {
        // These were read once already. If a recording of them is damaged, its first hash says so.
        let (stored, save) = (self.stored.as_deref().map(Stored::read), self.loaded.as_deref().map(Save::read));
        let options = Options {
            seed: self.seed,
            bindings,
            journal,
            data: Data::of_folder(self.saves.iter().filter_map(|name| SaveSlot::new(name).ok())),
            stored: stored.and_then(Result::ok).unwrap_or_default(),
        };
        let mut run = match save {
            Some(Ok(save)) => Run::start_from(program, options, save),
            _ => Run::start(program, options),
        };
        run.fit_view(self.size);
        run
    }
}

/// The first line. Any version starts with its number.
#[derive(Serialize, Deserialize)]
struct Heading<T> {
    vrflow_recording: u64,
    #[serde(flatten)]
    rest: T,
}

#[derive(Serialize, Deserialize)]
struct Line {
    /// How many ticks had passed. A restart doesn't set it back.
    tick: u64,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Input(InputEvent),
    Widget(WidgetEvent),
    Network(NetworkEvent),
    Restart {},
    Save {
        slot: String,
        text: String,
    },
    Hash(String),
    /// The last hash.
    End(String),
}

fn hash(run: &Run) -> String {
    format!("{:016x}", run.digest())
}

pub struct Recorder<W> {
    out: W,
    tick: u64,
    hashed: u64,
}

impl<W: Write> Recorder<W> {
    /// The run has just been started from that beginning.
    pub fn new(out: W, beginning: &Beginning, run: &Run) -> io::Result<Self> {
        let mut recorder = Self { out, tick: 0, hashed: 0 };
        recorder.write(&Heading { vrflow_recording: VERSION, rest: beginning })?;
        recorder.note(Entry::Hash(hash(run)))?;
        Ok(recorder)
    }

    pub fn input(&mut self, event: InputEvent) -> io::Result<()> {
        // One that the run would drop may hold a number that JSON can't.
        event.tidy().map_or(Ok(()), |event| self.note(Entry::Input(event)))
    }

    pub fn widget(&mut self, event: WidgetEvent) -> io::Result<()> {
        self.note(Entry::Widget(event))
    }

    pub fn network(&mut self, event: NetworkEvent) -> io::Result<()> {
        self.note(Entry::Network(event))
    }

    /// A reload can't be recorded, so the caller ends the recording first.
    pub fn fed(&mut self, fed: &Fed) -> io::Result<()> {
        match fed {
            Fed::Input(event) => self.input(*event),
            Fed::Widget(event) => self.widget(event.clone()),
            Fed::Network(event) => self.network(event.clone()),
            Fed::Restart => self.restart(),
            Fed::Save(slot, text) => self.note(Entry::Save { slot: slot.name().into(), text: text.to_string() }),
            Fed::Reload(_) | Fed::Value(..) | Fed::Raised(_) => Ok(()),
        }
    }

    pub fn restart(&mut self) -> io::Result<()> {
        self.note(Entry::Restart {})
    }

    /// Call this after each tick.
    pub fn ticked(&mut self, run: &Run) -> io::Result<()> {
        self.tick += 1;
        if ((self.tick - self.hashed) as f64) < run.tick_rate() {
            return Ok(());
        }
        self.hashed = self.tick;
        self.note(Entry::Hash(hash(run)))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn end(&mut self, run: &Run) -> io::Result<()> {
        self.note(Entry::End(hash(run)))?;
        self.flush()
    }

    fn note(&mut self, entry: Entry) -> io::Result<()> {
        self.write(&Line { tick: self.tick, entry })
    }

    fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, line)?;
        self.out.write_all(b"\n")
    }
}

/// Reads a line at a time, so a recording can be of any length.
pub struct Replay<R> {
    lines: R,
    /// How many have been read.
    count: usize,
    /// The one that is read, but not yet due.
    next: Option<Line>,
    /// The last tick whose hash was right.
    agreed: u64,
}

/// Why a replay is over.
#[derive(Debug, PartialEq)]
pub enum Ending {
    Complete,
    CutShort(Message),
    Diverged(Message),
    Damaged(Message),
}

impl<R: BufRead> Replay<R> {
    /// A refusal lacks its `path`.
    pub fn open(lines: R) -> Result<(Self, Beginning), Message> {
        let mut replay = Self { lines, count: 0, next: None, agreed: 0 };
        let first = replay.read().map_err(|error| Message::new("bad-recording_unreadable").arg("cause", &error))?;
        let foreign = |_| Message::new("bad-recording");
        let Heading::<serde_json::Value> { vrflow_recording: version, rest } =
            serde_json::from_slice(&first).map_err(foreign)?;
        if version > VERSION {
            return Err(Message::new("bad-recording_newer")
                .arg("version", version.to_string())
                .arg("known", VERSION.to_string()));
        }
        Ok((replay, serde_json::from_value(rest).map_err(foreign)?))
    }

    /// Does to the run what was done after this many ticks, and compares the worlds. Call it for 0, 1, 2 and so on.
    pub fn follow(&mut self, run: &mut Run, tick: u64) -> Result<(), Ending> {
        loop {
            let line = self.next.take().map_or_else(|| self.next_line(tick), Ok)?;
            match line.entry {
                _ if line.tick > tick => {
                    self.next = Some(line);
                    return Ok(());
                }
                Entry::Input(event) => run.feed(event),
                Entry::Widget(event) => run.feed_widget(event),
                Entry::Network(event) => run.feed_network(event),
                Entry::Restart {} => run.restart(),
                Entry::Save { slot, text } => match SaveSlot::new(&slot) {
                    Ok(slot) => run.feed_save(slot, text.into()),
                    Err(_) => return Err(self.diverged(tick)),
                },
                Entry::Hash(recorded) | Entry::End(recorded) if recorded != hash(run) => {
                    return Err(self.diverged(tick));
                }
                Entry::Hash(_) => self.agreed = tick,
                Entry::End(_) => return Err(Ending::Complete),
            }
        }
    }

    pub fn diverged(&self, tick: u64) -> Ending {
        let message = if tick == 0 { Message::new("diverged_start") } else { Message::new("diverged") };
        Ending::Diverged(message.arg("tick", tick.to_string()).arg("agreed", self.agreed.to_string()))
    }

    fn next_line(&mut self, tick: u64) -> Result<Line, Ending> {
        let bytes = self.read();
        let at = |message: Message| message.arg("tick", tick.to_string()).arg("line", self.count.to_string());
        let bytes = bytes.map_err(|_| Ending::Damaged(at(Message::new("bad-recording_line"))))?;
        match serde_json::from_slice::<Line>(&bytes) {
            Ok(line) if (tick..=tick + LONGEST_GAP).contains(&line.tick) => Ok(line),
            Err(_) if !bytes.ends_with(b"\n") => Err(Ending::CutShort(at(Message::new("bad-recording_short")))),
            _ => Err(Ending::Damaged(at(Message::new("bad-recording_line")))),
        }
    }

    fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.count += 1;
        self.lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        Ok(bytes)
    }
}
