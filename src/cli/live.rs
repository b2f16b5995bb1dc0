//! Plays a scene in real time, and reloads it when it is saved.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::follow::{Following, News};
use super::play::Play;
use super::report;
use crate::check::Checked;
use crate::diagnostic::draw::{Look, draw};
use crate::diagnostic::{Diagnostic, Message};
use crate::program::Program;

/// After a stall, or on a machine that can't keep up, the scene gives up time beyond this rather than racing after it.
const MOST_LAG: Duration = Duration::from_millis(250);
/// How many errors go over the picture. The terminal has them all.
const MOST_SHOWN: usize = 10;

pub struct Live<'a> {
    pub play: Play<'a>,
    /// The errors of the last save if it was broken, and else the faults since then.
    pub overlay: String,
    /// Whether the inspector keeps ticks from running. Saves are still taken in.
    pub is_held: bool,
    pub following: Following,
    /// Whether the last save had errors.
    pub is_broken: bool,
    /// The text that was last taken in, which a moment of the past may not have.
    pub latest: Arc<Program>,
    /// Without their places, which any edit above them moves.
    warnings: Vec<Message>,
    /// Time that has passed, and that no tick has covered yet.
    lag: Duration,
}

impl<'a> Live<'a> {
    /// The warnings have been shown.
    pub fn new(play: Play<'a>, warnings: &[Diagnostic], following: Following) -> Self {
        let (overlay, warnings, latest) = (String::new(), words(warnings), play.run.world.program.clone());
        Self { play, overlay, is_held: false, following, is_broken: false, latest, warnings, lag: Duration::ZERO }
    }

    pub fn run_headless(&mut self) {
        let mut last = Instant::now();
        loop {
            let elapsed = last.elapsed();
            last += elapsed;
            if self.pass(elapsed).is_break() {
                return;
            }
            let rest = self.tick_length().saturating_sub(self.lag + last.elapsed());
            match self.following.news.recv_timeout(rest) {
                Ok(news) => self.take(news),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(rest),
            }
        }
    }

    /// Takes in saves, and runs the ticks that are due.
    pub fn pass(&mut self, elapsed: Duration) -> ControlFlow<()> {
        let start = Instant::now();
        self.play.catch_up();
        self.take_news();
        // A held scene shows its last tick whole.
        self.lag =
            if self.is_held { self.tick_length() } else { (self.lag + elapsed).min(MOST_LAG.max(self.tick_length())) };
        while let Some(rest) =
            self.lag.checked_sub(self.tick_length()).filter(|_| !self.is_held && !self.play.is_over())
        {
            self.lag = rest;
            self.play.tick();
            // Slow ticks mustn't keep input and saves waiting.
            if start.elapsed() > MOST_LAG / 8 {
                break;
            }
        }
        if !self.is_broken {
            self.play.faults_shown().clone_into(&mut self.overlay);
        }
        self.play.flush();
        if self.play.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The part of a tick that has passed since the last one.
    pub fn blend(&self) -> f64 {
        self.lag.div_duration_f64(self.tick_length()).min(1.0)
    }

    fn tick_length(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.play.run.tick_rate())
    }

    pub fn take_news(&mut self) {
        while let Ok(news) = self.following.news.try_recv() {
            self.take(news);
        }
    }

    pub fn take(&mut self, news: News) {
        let mut checked = match news {
            Ok(checked) => checked,
            Err(message) => return self.play.console.warning(message),
        };
        let Some(program) = checked.program.take() else { return self.refuse(checked) };
        let warnings = words(&checked.diagnostics);
        if warnings != self.warnings {
            report::show(&checked, self.play.console);
        }
        (self.warnings, self.is_broken) = (warnings, false);
        self.play.reload(program);
        self.latest = self.play.run.world.program.clone();
    }

    fn refuse(&mut self, mut checked: Checked) {
        checked.diagnostics.retain(Diagnostic::is_error);
        let kept = Message::new("live_broken");
        report::show(&checked, self.play.console);
        self.play.console.remark(&kept);
        let errors = checked.diagnostics.iter().take(MOST_SHOWN);
        let errors: Vec<_> = errors.map(|error| draw(error, &checked.sources, Look::default())).collect();
        (self.overlay, self.is_broken) = (format!("{}\n\n{}", kept.text(), errors.join("\n")), true);
    }
}

fn words(diagnostics: &[Diagnostic]) -> Vec<Message> {
    diagnostics.iter().map(|diagnostic| diagnostic.message.clone()).collect()
}
