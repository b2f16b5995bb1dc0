//! What tests in several layers share.
#![allow(clippy::disallowed_methods, reason = "tests read their surroundings")]

use std::io::Write;
use std::path::PathBuf;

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
