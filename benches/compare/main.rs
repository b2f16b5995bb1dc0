//! Runs each workload in VRFlow and in its peers, and prints the tables of `docs/performance.md`.
//!
//! Words on the command line choose among the workloads and the measurements at scale.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "a benchmark reads clocks and files")]

mod editing;
mod exploring;
mod growth;
mod measure;
mod native;
mod network;
mod scale;

use std::process::Command;

use measure::{Cost, cost_of_ticks, vrflow};

#[derive(Clone, Copy)]
enum Peer {
    LuaJit,
    Lua,
}

/// Each with how many things it does in a tick, and the peer that it must be so many times as fast as.
const WORKLOADS: [(&str, f64, Peer, f64); 7] = [
    ("agents", 10_000.0, Peer::LuaJit, 2.0),
    ("flock", 10_000.0, Peer::LuaJit, 1.0),
    ("boilers", 10_000.0, Peer::LuaJit, 1.0),
    ("hunters", 10_000.0, Peer::LuaJit, 1.0),
    ("blinkers", 10_000.0, Peer::Lua, 2.0),
    ("relays", 10_000.0, Peer::Lua, 2.0),
    ("scalar", 1000.0, Peer::Lua, 1.0),
];
const TICKS: u32 = 600;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, ticks] = &words[..]
        && flag == "--native-agents"
    {
        return native::agents(ticks.parse().expect("a number of ticks"));
    }
    let words: Vec<&String> = words.iter().filter(|word| !word.starts_with('-')).collect();
    // It takes minutes, and has a table of its own.
    if words.iter().any(|word| *word == "explore") {
        return exploring::explore();
    }
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| *word == name);

    println!(
        "CPU time for {TICKS} ticks less start-up: ns an object and tick, ns an event for relays, µs a tick for scalar.\n"
    );
    println!("| Workload | VRFlow | LuaJIT | Lua 5.4 | × LuaJIT | × Lua 5.4 | Target |\n|---|--:|--:|--:|--:|--:|---|");
    let mut against_native = None;
    for (name, units, peer, target) in WORKLOADS.into_iter().filter(|workload| is_wanted(workload.0)) {
        let path = |ending| format!("{}/benches/workloads/{name}.{ending}", env!("CARGO_MANIFEST_DIR"));
        let lua = |program: &'static str| move |ticks: u32| with_arguments(program, [path("lua"), ticks.to_string()]);
        let native = |ticks: u32| {
            with_arguments(
                std::env::current_exe().expect("its own path"),
                ["--native-agents".into(), ticks.to_string()],
            )
        };
        let (own, luajit, lua) = (|ticks| vrflow(path("vrflow").as_ref(), ticks), lua("luajit"), lua("lua5.4"));
        let mut programs: Vec<&dyn Fn(u32) -> Command> = vec![&own, &luajit, &lua];
        programs.extend((name == "agents").then_some(&native as &dyn Fn(u32) -> Command));

        let costs = cost_of_ticks(&programs, TICKS);
        let printed = &costs[0].printed;
        assert!(!printed.is_empty() && costs.iter().all(|cost| cost.printed == *printed), "{name} differs: {costs:?}");
        let times: Vec<f64> =
            costs.iter().map(|Cost { seconds, .. }| seconds * 1e9 / f64::from(TICKS) / units).collect();
        let (peer, speed) = match peer {
            Peer::LuaJit => ("LuaJIT", times[1] / times[0]),
            Peer::Lua => ("Lua 5.4", times[2] / times[0]),
        };
        println!(
            "| `{name}` | {:.1} | {:.1} | {:.1} | {:.2} | {:.2} | {target} × {peer}: {} |",
            times[0],
            times[1],
            times[2],
            times[1] / times[0],
            times[2] / times[0],
            verdict(speed >= target),
        );
        against_native = against_native.or(times.get(3).map(|native| (*native, times[0] / native)));
    }
    if let Some((time, ratio)) = against_native {
        println!(
            "\nNative Rust takes {time:.1} ns for `agents`, and VRFlow {ratio:.2} times that. The aim is 2: {}.",
            verdict(ratio <= 2.0)
        );
    }

    println!("\n| At scale | Measured | Target |\n|---|---|---|");
    for (_, measure) in scale::ALL.into_iter().filter(|(name, _)| is_wanted(name)) {
        measure(tempfile::tempdir().expect("a folder for the scenes").path());
    }
    if is_wanted("growth") {
        growth::growth(tempfile::tempdir().expect("a folder for the scenes").path());
    }
}

fn with_arguments(program: impl AsRef<std::ffi::OsStr>, arguments: [String; 2]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}
