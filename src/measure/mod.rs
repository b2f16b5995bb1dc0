//! The benchmarks that need the crate's insides. `benches/world.rs` runs them, and no other build has them.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "a benchmark reads clocks and files")]

mod bounds;
mod field;
mod library;
mod picking;
mod soak;
mod tremble;

use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::check::check;
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;

/// Each prints a table. It gets the folder of models, if `VRFLOW_MODELS` names one.
type Benchmark = fn(Option<&Path>);

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("bounds", bounds::run),
    ("picking", picking::run),
    ("tremble", tremble::run),
    ("field", field::field),
    ("crowd", field::crowd),
    ("library", library::run),
    ("soak", soak::run),
];

/// Words on the command line choose among the benchmarks.
pub fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let models = std::env::var_os("VRFLOW_MODELS").map(PathBuf::from);
    for (_, run) in BENCHMARKS.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name)) {
        println!();
        run(models.as_deref());
    }
}

/// The seconds of the quickest of some runs.
fn quickest<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

fn start(scene: &str) -> Run {
    let checked = check(&MemoryFiles::default().with("main.vrflow", scene), Path::new("main.vrflow"));
    Run::start(checked.program.expect("a scene with no errors").into(), Options::default())
}
