//! Large scenes, written on the spot. Each measurement prints its rows of the table.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::editing::editing;
use crate::measure::{cost_of_ticks, least_costs, program, vrflow};
use crate::network::network;
use crate::verdict;

type Measurement = fn(&Path);

pub const ALL: [(&str, Measurement); 6] = [
    ("idle", idle),
    ("million", million),
    ("check", check),
    ("reload", reload),
    ("lsp", editing),
    ("network", network),
];

pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name).with_extension("vrflow");
    fs::write(&path, text).expect("room for a scene");
    path
}

fn idle(folder: &Path) {
    // Enough for the ticks to outweigh the noise in the start-up.
    const TICKS: u32 = 2_000_000;
    let scenes = [10, 100_000].map(|count| {
        let text = format!(
            "event wake\nkind Sleeper {{\n  state asleep {{ after 1000min -> awake; on wake -> awake }}\n\
             state awake {{ every tick {{ position.x += dt }} }}\n}}\nfor i in 1..{count} {{ object: Sleeper }}"
        );
        write(folder, &format!("idle{count}"), &text)
    });
    let costs = cost_of_ticks(&[&|ticks| vrflow(&scenes[0], ticks), &|ticks| vrflow(&scenes[1], ticks)], TICKS);
    let [few, many] = [0, 1].map(|index| costs[index].seconds * 1e9 / f64::from(TICKS));
    println!(
        "| A tick with 100,000 waiting objects | {many:.0} ns, against {few:.0} ns with 10 | the same: {} |",
        verdict(many < 1.25 * few)
    );
}

fn million(folder: &Path) {
    const TICKS: u32 = 600;
    let text = include_str!("../workloads/agents.vrflow");
    let scenes = [10_000, 1_000_000]
        .map(|count| write(folder, &format!("agents{count}"), &text.replace("0..<10000", &format!("0..<{count}"))));
    let costs = cost_of_ticks(&[&|ticks| vrflow(&scenes[0], ticks), &|ticks| vrflow(&scenes[1], ticks)], TICKS);
    let (ratio, mebibytes) = (costs[1].seconds / costs[0].seconds / 100.0, costs[1].peak_bytes >> 20);
    println!("| Memory for 1,000,000 agents | {mebibytes} MiB at its peak | 1,024: {} |", verdict(mebibytes <= 1024));
    println!("| Their time each, against 10,000 | {ratio:.2} × | 3: {} |", verdict(ratio <= 3.0));
}

/// Ten lines for each.
pub fn kinds(count: usize) -> String {
    let kind = |i| {
        format!(
            "kind Door{i} {{\n  var opened = 0\n  shape: box(1, 2, 0.1)\n  state closed {{ on click -> open }}\n  state open {{\n\
             enter {{ opened += 1; animate rotation.y to 90 over 0.5s }}\n    after 2s {{ if opened < {i} {{ -> closed }} }}\n  }}\n}}\n\
             object door{i}: Door{i} {{ position: ({i}, 0, 0) }}\n"
        )
    };
    (0..count).map(kind).collect()
}

fn check(folder: &Path) {
    let scenes = [2000, 20_000].map(|count| write(folder, &format!("kinds{count}"), &kinds(count)));
    let command = |scene: &PathBuf| {
        let mut command = program();
        command.arg("check").arg(scene);
        command
    };
    let costs = least_costs(|| scenes.iter().map(command).collect());
    let (few, many) = (costs[0].seconds * 1e3, costs[1].seconds * 1e3);
    println!(
        "| Checking 20,000 kinds, against 2,000 | {:.1} × ({many:.0} ms and {few:.0} ms) | 13: {} |",
        many / few,
        verdict(many <= 13.0 * few)
    );
}

/// By the clock on the wall, from before the file is written until the scene prints from a tick of the new text.
fn reload(folder: &Path) {
    const SAVES: usize = 15;
    let doors = kinds(500);
    let save = |version: usize| {
        let ticking =
            format!("var seen = -1\nevery tick {{ if seen != {version} {{ seen = {version}; print(seen) }} }}\n");
        write(folder, "edited", &(ticking + &doors))
    };
    let started =
        program().arg("run").arg(save(0)).arg("--headless").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = started.expect("a running scene");
    let mut lines = BufReader::new(child.stdout.take().expect("its output")).lines().map_while(Result::ok);
    assert_eq!(lines.next().as_deref(), Some("0"));
    let time = |version: usize| {
        // Lets the saves fall at different moments of a tick.
        std::thread::sleep(Duration::from_millis(200 + version as u64));
        let start = Instant::now();
        save(version);
        assert_eq!(lines.next(), Some(version.to_string()));
        start.elapsed().as_millis()
    };
    let mut times: Vec<u128> = (1..=SAVES).map(time).collect();
    child.kill().and_then(|()| child.wait()).expect("its end");
    times.sort_unstable();
    let (median, worst) = (times[SAVES / 2], times[SAVES - 1]);
    println!(
        "| From saving 5,000 lines to the first new tick | {median} ms in the median of {SAVES}, {worst} ms at worst | 100: {} |",
        verdict(worst < 100)
    );
}
