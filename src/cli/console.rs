//! Standard output and standard error, kept in order, and with no panic when a reader goes away.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use crate::diagnostic::draw::{Look, draw, harmless};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::source::Sources;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 110;

pub struct Console {
    /// Not locked, or a plugin's thread that prints would wait for ever.
    results: BufWriter<AutoStream<Stdout>>,
    is_terminal: bool,
    /// Why standard output takes nothing more.
    failure: Option<io::Error>,
    pub results_look: Look,
    pub remarks_look: Look,
}

impl Console {
    pub fn new() -> Self {
        let width = terminal_size::terminal_size_of(io::stderr()).map(|(width, _)| usize::from(width.0).min(WIDEST));
        Self {
            results: BufWriter::with_capacity(64 << 10, AutoStream::always(io::stdout())),
            is_terminal: io::stdout().is_terminal(),
            failure: None,
            results_look: Look { has_color: AutoStream::choice(&io::stdout()) != ColorChoice::Never, width: None },
            remarks_look: Look { has_color: AutoStream::choice(&io::stderr()) != ColorChoice::Never, width },
        }
    }

    /// A line on standard output. Unless that is a terminal, it may wait there until the next `flush`.
    pub fn result(&mut self, line: &str) {
        let written = self.results.write_all(line.as_bytes()).and_then(|()| self.results.write_all(b"\n"));
        self.note_failure(written);
        if self.is_terminal {
            self.flush();
        }
    }

    /// What a scene prints. A file or a pipe gets it exactly.
    pub fn print(&mut self, text: &str) {
        if !self.is_terminal {
            return self.result(text);
        }
        for line in text.split('\n') {
            self.result(&line.split('\t').map(harmless).collect::<Vec<_>>().join("\t"));
        }
    }

    /// A line on standard error.
    pub fn remark(&mut self, message: &Message) {
        self.remarks(&(harmless(&message.text()) + "\n"));
    }

    /// Whole lines on standard error.
    pub fn remarks(&mut self, lines: &str) {
        self.flush();
        AutoStream::always(io::stderr().lock()).write_all(lines.as_bytes()).ok();
    }

    pub fn diagnostic(&mut self, diagnostic: &Diagnostic, sources: &Sources) {
        self.remarks(&(draw(diagnostic, sources, self.remarks_look) + "\n"));
    }

    /// An error that has no place in a scene.
    pub fn error(&mut self, message: Message) {
        self.placeless(Severity::Error, message);
    }

    pub fn warning(&mut self, message: Message) {
        self.placeless(Severity::Warning, message);
    }

    fn placeless(&mut self, severity: Severity, message: Message) {
        self.remarks(&draw(&Diagnostic::new(severity, message, None), &Sources::default(), self.remarks_look));
    }

    pub fn flush(&mut self) {
        let flushed = self.results.flush();
        self.note_failure(flushed);
    }

    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    /// Fails if results were lost, unless that was because their reader had seen enough.
    pub fn finish(&mut self) -> Result<(), Message> {
        self.flush();
        match &self.failure {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Message::new("cannot-save_output").arg("cause", error))
            }
            _ => Ok(()),
        }
    }

    fn note_failure(&mut self, written: io::Result<()>) {
        if let Err(error) = written {
            self.failure.get_or_insert(error);
        }
    }
}
