//! Plants each mistake of `planted.txt` in its example, and measures how soon `vrflow explore` finds it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use wait4::Wait4;

use crate::measure::program;

const SECONDS: &str = "30";

pub fn explore() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let folder = tempfile::tempdir().expect("a folder for the scenes");
    std::fs::create_dir(folder.path().join("models")).expect("a folder for the models");
    std::fs::copy(examples.join("models/gem.obj"), folder.path().join("models/gem.obj")).expect("the showroom's model");
    let scene = folder.path().join("scene.vrflow");
    println!("\n| Mistake | Example | Found | Seconds | CPU seconds |\n|---|---|---|--:|--:|");
    let lock = include_str!("../../src/tools/explore/cases.txt").split("\n=== ").nth(1).expect("the first case");
    std::fs::write(&scene, lock.split_once('\n').expect("a heading").1).expect("room for the scene");
    println!("| A ten-digit lock on six buttons | | {} |", first_finding(&scene));
    for mistake in include_str!("planted.txt").split("\n\n").skip(1) {
        let [title, example, right, wrong, _] = mistake.trim_end().lines().collect::<Vec<_>>()[..] else {
            panic!("five lines are needed: {mistake}")
        };
        let text = std::fs::read_to_string(examples.join(example)).expect("the example");
        std::fs::write(&scene, text.replace(&right[2..], wrong[1..].trim_start())).expect("room for the scene");
        println!("| {title} | `{}` | {} |", example.trim_end_matches(".vrflow"), first_finding(&scene));
    }
}

/// The last three cells of a row. The times are those from the program's start until it tells of a finding.
fn first_finding(scene: &Path) -> String {
    let (start, mut command) = (Instant::now(), program());
    command.arg("explore").arg(scene).args(["--seconds", SECONDS]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the program");
    let mut lines = BufReader::new(child.stderr.take().expect("its progress")).lines().map_while(Result::ok);
    let is_found = lines.any(|line| line.starts_with("Exploring") && !line.ends_with("findings: 0"));
    let seconds = start.elapsed().as_secs_f64();
    child.kill().ok();
    let used = child.wait4().expect("its end").rusage;
    let found = if is_found { "yes" } else { "**no**" };
    format!("{found} | {seconds:.2} | {:.2}", (used.utime + used.stime).as_secs_f64())
}
