//! Shows the diagnostics of one or more scenes, each once, and closes with their count.

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::console::Console;
use super::scenes::identity;
use crate::check::Checked;
use crate::diagnostic::{Diagnostic, Message};

/// More than this many of one scene are counted, but not drawn.
const MOST_DRAWN: usize = 100;

#[derive(Default)]
pub struct Report {
    pub errors: usize,
    pub warnings: usize,
    /// The code of the first error, or else of the first warning.
    code: Option<&'static str>,
    seen: FxHashSet<(PathBuf, u32, u32, &'static str)>,
}

impl Report {
    /// Counts and gives the diagnostics that no earlier scene had.
    pub fn add<'a>(&mut self, checked: &'a Checked) -> Vec<&'a Diagnostic> {
        let mut identities = FxHashMap::default();
        let mut is_new = |diagnostic: &&Diagnostic| {
            diagnostic.span.is_none_or(|span| {
                let path =
                    identities.entry(span.file).or_insert_with(|| identity(&checked.sources.file(span.file).path));
                self.seen.insert((path.clone(), span.start, span.end, diagnostic.code()))
            })
        };
        let new: Vec<_> = checked.diagnostics.iter().filter(&mut is_new).collect();
        for diagnostic in &new {
            if diagnostic.span.is_some() && (self.code.is_none() || diagnostic.is_error() && self.errors == 0) {
                self.code = Some(diagnostic.code());
            }
            *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        }
        new
    }

    pub fn draw(&mut self, checked: &Checked, console: &mut Console) {
        let mut new = self.add(checked);
        if new.len() > MOST_DRAWN {
            new.sort_by_key(|diagnostic| !diagnostic.is_error());
        }
        for diagnostic in new.iter().take(MOST_DRAWN) {
            console.diagnostic(diagnostic, &checked.sources);
        }
        if new.len() > MOST_DRAWN {
            console.remark(&Message::new("found_more").arg("count", new.len() - MOST_DRAWN));
        }
    }

    /// Says nothing if nothing was found in a scene's text.
    pub fn close(&self, console: &mut Console) {
        let Some(code) = self.code else { return };
        let counts = match (self.errors, self.warnings) {
            (_, 0) => Message::new("found_errors"),
            (0, _) => Message::new("found_warnings"),
            _ => Message::new("found_both"),
        };
        let counts = counts.arg("errors", self.errors).arg("warnings", self.warnings);
        console.remark(&Message::new("found").arg("counts", counts).arg("code", code));
    }
}

/// All that there is to say about one scene.
pub fn show(checked: &Checked, console: &mut Console) {
    let mut report = Report::default();
    report.draw(checked, console);
    report.close(console);
}
