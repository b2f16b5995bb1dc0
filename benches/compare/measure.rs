//! What a whole process costs.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

/// Other work on the machine only ever adds time, so the least of these many runs counts.
const RUNS: usize = 7;

#[derive(Clone, Debug)]
pub struct Cost {
    /// In user and system mode together.
    pub seconds: f64,
    pub peak_bytes: u64,
    pub printed: String,
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vrflow"));
    command.env("VRFLOW_LANG", "en");
    command
}

pub fn vrflow(scene: &Path, ticks: u32) -> Command {
    let mut command = program();
    command.arg("run").arg(scene).args(["--headless", "--ticks", &ticks.to_string()]);
    command
}

/// What each program takes for so many ticks beyond what it takes for none.
pub fn cost_of_ticks(programs: &[&dyn Fn(u32) -> Command], ticks: u32) -> Vec<Cost> {
    let costs = least_costs(|| programs.iter().flat_map(|program| [program(0), program(ticks)]).collect());
    costs.chunks(2).map(|pair| Cost { seconds: pair[1].seconds - pair[0].seconds, ..pair[1].clone() }).collect()
}

/// The commands take turns, so that a busy spell doesn't fall on one alone.
pub fn least_costs(commands: impl Fn() -> Vec<Command>) -> Vec<Cost> {
    least_of(RUNS, commands)
}

pub fn least_of(runs: usize, commands: impl Fn() -> Vec<Command>) -> Vec<Cost> {
    let rounds = (0..runs).map(|_| commands().into_iter().map(cost).collect::<Vec<_>>());
    let least = |(a, b): (Cost, Cost)| if a.seconds <= b.seconds { a } else { b };
    rounds.reduce(|a, b| a.into_iter().zip(b).map(least).collect()).unwrap_or_default()
}

fn cost(mut command: Command) -> Cost {
    let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child =
        started.unwrap_or_else(|error| panic!("can't start {command:?}: {error}. `./dev bench` installs the peers."));
    let mut printed = String::new();
    child.stdout.take().expect("its output").read_to_string(&mut printed).expect("text");
    let used = child.wait4().expect("its end");
    assert!(used.status.success(), "{command:?} failed");
    Cost { seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(), peak_bytes: used.rusage.maxrss, printed }
}
