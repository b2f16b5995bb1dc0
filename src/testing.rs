//! What tests in several layers share.
#![allow(clippy::disallowed_methods, reason = "tests read their surroundings")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::check;
use crate::program::Program;
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;

/// Says that the calling test is skipped, or fails it where nothing may be.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("VRFLOW_NO_SKIP").is_none(), "{reason}, and VRFLOW_NO_SKIP is set");
    say_skipped(reason);
}

/// The folder of public test models. A user's clone has none, so its tests may always be skipped.
pub fn models() -> Option<PathBuf> {
    let folder = std::env::var_os("VRFLOW_MODELS").map(PathBuf::from);
    if folder.is_none() {
        say_skipped("VRFLOW_MODELS names no folder of models");
    }
    folder
}

fn say_skipped(reason: &str) {
    // `eprintln!` would be captured, and so never shown.
    let line = format!("skipped {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A mono WAV file of 8,000 frames a second, each given by its time in seconds.
pub fn wav(seconds: f64, signal: impl Fn(f64) -> f64) -> Vec<u8> {
    let frames = (seconds * 8000.0).round() as u32;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let samples = (0..frames).flat_map(|at| ((signal(f64::from(at) / 8000.0) * 32767.0) as i16).to_le_bytes());
    let format = words(&[16, 0x1_0001, 8000, 16_000, 0x10_0002]);
    let header = [b"RIFF", &*words(&[36 + 2 * frames]), b"WAVEfmt ", &format, b"data", &words(&[2 * frames])].concat();
    header.into_iter().chain(samples).collect()
}

/// A scene of one file, which must have no errors.
pub fn program(text: &str) -> Arc<Program> {
    let checked = check(&MemoryFiles::default().with("main.vrflow", text), Path::new("main.vrflow"));
    let errors =
        checked.diagnostics.iter().map(|error| (error.title(), error.span.map(|span| checked.sources.text(span))));
    Arc::new(checked.program.clone().unwrap_or_else(|| panic!("{:?}\n{text}", errors.collect::<Vec<_>>())))
}

pub fn start(text: &str) -> Run {
    Run::start(program(text), Options::default())
}
