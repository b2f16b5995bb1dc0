//! A scene as it plays: its ticks, and what it prints and reports.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bindings::{self, BindingsFile};
use super::console::Console;
use super::data::DataFolder;
use super::stats::Stats;
use super::tape::Tape;
use super::{Outcome, Status, arguments, peers};
use crate::diagnostic::Message;
use crate::diagnostic::draw::{Look, draw};
use crate::input::{Bindings, Rumble};
use crate::platform::network::Network;
use crate::program::Program;
use crate::sim::{Beginning, Fed, Journal, Run};
use crate::tools::inspect::{History, Sort};
use crate::world::{DataEffect, Effect, Stage};

/// How long a warning about the data folder stays over the picture.
const NOTICE_LASTS: Duration = Duration::from_secs(10);

pub struct Play<'a> {
    pub run: Run,
    pub arguments: &'a arguments::Run,
    pub console: &'a mut Console,
    /// Those since the last reload, drawn to go over the picture.
    pub faults: String,
    /// Those that a window has yet to pass on.
    pub rumbles: Vec<Rumble>,
    pub stats: Option<Stats>,
    /// Nothing, if nothing will be drawn or counted.
    pub stage: Option<Stage>,
    pub tape: Option<Tape<'a>>,
    pub network: Option<Network>,
    /// Only a window keeps one.
    pub history: Option<History>,
    /// A replay has neither of these, and so changes nothing of the player's.
    bindings: Option<BindingsFile>,
    data: Option<DataFolder>,
    /// The last warning about the data folder, since a player may have no terminal.
    notice: Option<(String, Instant)>,
    has_faulted: bool,
    has_quit: bool,
    /// A restart doesn't set this back.
    pub ticks: u64,
}

impl<'a> Play<'a> {
    /// What start-up printed or reported waits for [`Self::catch_up`].
    pub fn new(program: Program, arguments: &'a arguments::Run, console: &'a mut Console) -> Result<Self, Message> {
        let (run, tape, bindings, data) = if let Some(path) = &arguments.replay {
            let (tape, beginning) = Tape::replay(path)?;
            let chosen = bindings::check(path, beginning.bindings.clone(), &program, console).unwrap_or_default();
            (start(program, arguments, &beginning, chosen), Some(tape), None, None)
        } else {
            let (file, chosen) = BindingsFile::read(arguments, &program, console);
            let (seed, size, bindings) = (arguments.seed, arguments.size, chosen.to_string());
            let mut beginning = Beginning { seed, size, bindings, ..Beginning::default() };
            let data = DataFolder::open(arguments.data_folder(), arguments.load.as_deref(), &mut beginning)?;
            let run = start(program, arguments, &beginning, chosen);
            let tape = arguments.record.as_ref().map(|path| Tape::record(path, &beginning, &run)).transpose()?;
            (run, tape, Some(file), Some(data))
        };
        let is_seen = !arguments.headless || arguments.screenshot.is_some() || arguments.stats.is_some();
        let mut play = Self {
            stage: is_seen.then(Stage::default),
            run,
            arguments,
            console,
            faults: String::new(),
            rumbles: Vec::new(),
            stats: arguments.stats.as_ref().map(|_| Stats::default()),
            tape,
            network: None,
            history: None,
            bindings,
            data,
            notice: None,
            has_faulted: false,
            has_quit: false,
            ticks: 0,
        };
        play.follow_world();
        Ok(play)
    }

    /// Does what is due before the next tick: what the scene has asked for, and what a replay holds.
    pub fn catch_up(&mut self) {
        self.settle();
        if let Some(tape) = &mut self.tape {
            tape.follow(&mut self.run, self.ticks, self.has_quit, self.console);
            self.settle();
        }
    }

    pub fn is_over(&self) -> bool {
        let is_replayed =
            |tape: &Tape| !tape.is_replaying() && (tape.status != Status::Success || self.arguments.ticks.is_none());
        self.has_quit
            || Some(self.ticks) == self.arguments.ticks
            || self.console.is_closed()
            || (self.arguments.replay.is_some() && self.tape.as_ref().is_some_and(is_replayed))
    }

    #[inline]
    pub fn tick(&mut self) {
        if self.network.is_some() {
            self.hear_peers();
        }
        self.ticks += 1;
        self.run.tick();
        if !self.run.world.effects.is_empty() || self.tape.is_some() || self.stage.is_some() {
            self.follow_tick();
        }
    }

    fn follow_tick(&mut self) {
        self.history.iter_mut().for_each(|history| history.ticked(&mut self.run));
        if let Some(stats) = self.stats.as_mut().filter(|_| !self.run.has_input_waiting()) {
            stats.taken();
        }
        if let Some(tape) = &mut self.tape {
            tape.write(self.console, |recorder| recorder.ticked(&self.run));
        }
        self.catch_up();
        self.follow_world();
    }

    /// Gives the run something, and the recording too.
    pub fn feed(&mut self, fed: Fed) {
        self.tape.iter_mut().for_each(|tape| tape.write(self.console, |recorder| recorder.fed(&fed)));
        self.run.feed_again(fed);
    }

    /// If the inspector has gone back, makes that moment the present, and gives the program that the run had last.
    pub fn branch(&mut self) -> Option<Arc<Program>> {
        let history = self.history.as_mut()?;
        let abandoned = history.branch(&mut self.run)?;
        if self.tape.as_mut().is_some_and(|tape| tape.end(&abandoned, self.console)) {
            self.console.remark(&Message::new("recording_rewound").arg("tick", self.ticks.to_string()));
        }
        if history.marks.iter().all(|mark| mark.sort != Sort::Fault) {
            self.faults.clear();
        }
        Some(abandoned.world.program)
    }

    /// None go over the past, in which they may not have happened yet.
    pub fn faults_shown(&self) -> &str {
        match &self.notice {
            _ if self.is_in_past() => "",
            Some((notice, since)) if since.elapsed() < NOTICE_LASTS => notice,
            _ => &self.faults,
        }
    }

    fn is_in_past(&self) -> bool {
        self.history.as_ref().is_some_and(History::is_in_past)
    }

    /// Call this after whatever has changed the world.
    pub fn follow_world(&mut self) {
        match &mut self.stage {
            Some(stage) if self.arguments.headless => stage.wait_on(&mut self.run.world),
            Some(stage) => stage.follow(&mut self.run.world),
            None => {}
        }
    }

    /// The stage as the run has left it, for a picture of the size that was asked for.
    pub fn last_stage(&mut self) -> &mut Stage {
        let (world, (width, height)) = (&mut self.run.world, self.arguments.size);
        // A window may have been resized since.
        world.view.size = (f64::from(width), f64::from(height)).into();
        world.choose_levels();
        let stage = self.stage.get_or_insert_default();
        stage.follow(world);
        stage
    }

    /// Carries out what the scene has asked for.
    pub fn settle(&mut self) {
        let program = self.run.world.program.clone();
        let mut fetched = None;
        for effect in self.run.take_effects() {
            match effect {
                Effect::Print(text) => self.console.print(&text),
                Effect::Quit => self.has_quit = true,
                Effect::Rumble(rumble) => self.rumbles.extend((!self.arguments.headless).then_some(rumble)),
                Effect::Bindings(text) => self.bindings.iter_mut().for_each(|file| file.write(&text, self.console)),
                Effect::Broadcast(text) => self.network.as_ref().map_or((), |network| network.send(text)),
                Effect::Trace(message) | Effect::Data(DataEffect::Reset(message)) => self.console.remark(&message),
                Effect::Data(effect) => fetched = self.data.as_mut().and_then(|it| it.carry_out(effect)).or(fetched),
                Effect::Transition { .. } => {}
                Effect::Fault(fault) => {
                    self.console.diagnostic(&fault, &program.sources);
                    self.faults += &(draw(&fault, &program.sources, Look::default()) + "\n");
                    self.has_faulted = true;
                }
            }
        }
        if let Some((slot, text)) = fetched {
            self.feed(Fed::Save(slot, text));
            return self.settle();
        }
        if !self.is_in_past() {
            self.data.iter_mut().for_each(|data| data.flush(&self.run));
        }
        self.show_warnings();
    }

    fn show_warnings(&mut self) {
        for warning in self.data.iter_mut().flat_map(|data| data.warnings.drain(..)) {
            self.notice = Some((warning.text(), Instant::now()));
            self.console.warning(warning);
        }
    }

    /// Writes out what is waiting in buffers, so that little is lost if the program is stopped.
    pub fn flush(&mut self) {
        self.tape.iter_mut().for_each(|tape| tape.write(self.console, |recorder| recorder.flush()));
        self.console.flush();
    }

    /// A replay has only one text of the scene, so a recording can't go past this.
    pub fn reload(&mut self, program: Program) {
        self.branch();
        if self.tape.as_mut().is_some_and(|tape| tape.end(&self.run, self.console)) {
            self.console.remark(&Message::new("recording_reloaded").arg("tick", self.ticks.to_string()));
        }
        self.faults.clear();
        let reset = self.run.reload(Arc::new(program));
        self.network.iter().for_each(|network| network.set_judge(peers::judge(&self.run.world.program)));
        self.console.remark(&reset);
        self.settle();
        self.follow_world();
    }

    /// Finishes the files that were asked for.
    pub fn end(&mut self) -> Outcome {
        self.history.iter_mut().for_each(|history| history.return_to_present(&mut self.run));
        self.run.finish_writing();
        self.settle();
        let lost_rows = self.data.as_mut().map(|data| data.close(&self.run)).unwrap_or_default();
        self.show_warnings();
        lost_rows.lines().for_each(|row| self.console.remarks(row));
        self.go_offline();
        let taped = self.tape.as_mut().map(|tape| {
            tape.end(&self.run, self.console);
            tape.status
        });
        #[cfg(feature = "graphics")]
        if self.stats.as_ref().is_some_and(|stats| stats.counts.is_none() || self.arguments.screenshot.is_some()) {
            let size = self.arguments.size;
            let counts = crate::render::count(self.last_stage(), size);
            self.stats.iter_mut().for_each(|stats| stats.counts = Some(counts));
        }
        if let (Some(stats), Some(path)) = (&mut self.stats, &self.arguments.stats) {
            // The scene itself isn't counted.
            stats.write(path, self.ticks, self.run.world.population() - 1)?;
        }
        let status = if self.has_faulted && self.arguments.headless { Status::Failed } else { Status::Success };
        Ok(status.max(taped.unwrap_or(status)))
    }
}

fn start(program: Program, arguments: &arguments::Run, beginning: &Beginning, bindings: Bindings) -> Run {
    beginning.start(Arc::new(program), bindings, arguments.trace.then(Journal::traced))
}
