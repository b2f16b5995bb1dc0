//! Time and memory at a usual size and at ten times it. Neither may grow much faster than the work.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::measure::{least_of, program};
use crate::scale::{kinds, write};
use crate::verdict;

/// Ten times the work may take this many times as much, since less of it fits in the processor's caches.
const MOST: f64 = 15.0;
const RUNS: usize = 3;

const CHECK: &str = "check scene.vrflow";
const START: &str = "run scene.vrflow --headless --ticks 0";
const PLAY: &str = "run scene.vrflow --headless --ticks 60";

/// Gives the text of the scene for a size, and may write more files in its folder.
type Scene = fn(usize, &Path) -> String;

/// What is counted, how many are usual, the command, and the scene.
const CASES: [(&str, usize, &str, Scene); 17] = [
    ("Source: kinds, checked", 1000, CHECK, |count, _| kinds(count)),
    ("Source: kinds, formatted", 1000, "fmt scene.vrflow", |count, _| kinds(count)),
    ("Source: states of one machine", 2000, START, |count, _| {
        lines(count, |i| format!("state s{i} {{ on click -> s{} }}", (i + 1) % count))
    }),
    ("Source: steps of one block", 5000, START, |count, _| {
        format!("var sum = 0\nenter {{\n{}}}", lines(count, |i| format!("if sum < {i} {{ sum += {i} }}")))
    }),
    ("Objects: moving, with shapes", 10_000, PLAY, |count, _| {
        format!("for i in 1..{count} {{ object {{ shape: box(1, 1, 1); position: (i, 0, 0); velocity: (0, 1, 0) }} }}")
    }),
    ("Objects: spawned and destroyed", 10_000, PLAY, |count, _| {
        format!("kind Spark {{ after 0.1s {{ destroy self }} }}\nevery 0.2s {{ repeat {count} {{ spawn Spark() }} }}")
    }),
    ("Objects: attached to one", 10_000, START, |count, _| {
        format!(
            "kind Crate {{ }}\nobject cart {{ }}\nfor i in 1..{count} {{ object: Crate }}\n\
             enter {{ for crate in all(Crate) {{ crate.attach(cart) }} }}"
        )
    }),
    ("Objects: states that set one variable", 10_000, PLAY, |count, _| {
        format!(
            "var alarm = 0\nkind Guard {{ state calm {{ after 0.1s -> alert }}\n\
             state alert {{ scene.alarm: 1; after 0.1s -> calm }} }}\nfor i in 1..{count} {{ object: Guard }}"
        )
    }),
    ("Objects: bodies that land on one floor", 500, PLAY, |count, _| {
        format!(
            "object {{ shape: box(400, 1, 400); body: solid }}\nfor i in 1..{count} {{\n\
             object {{ shape: sphere(0.3); body: dynamic; position: (i % 100, 2, floor(i / 100)) }} }}"
        )
    }),
    ("Events: sent in each tick", 10_000, PLAY, |count, _| {
        format!(
            "event poke\nkind Relay {{ every tick {{ send poke }}\nstate a {{ on poke -> b }}\nstate b {{ on poke -> a }} }}\n\
             for i in 1..{count} {{ object: Relay }}"
        )
    }),
    ("Events: blocks that wait for a broadcast", 2000, PLAY, |count, _| {
        format!(
            "event bell\nevery tick {{ broadcast bell }}\nkind Pupil {{ enter {{ forever {{ wait for bell }} }} }}\n\
             for i in 1..{count} {{ object: Pupil }}"
        )
    }),
    ("Models: triangles of one", 20_000, START, |count, folder| {
        fs::write(folder.join("hill.obj"), hill(count, 0)).expect("room for a model");
        "object { shape: model(\"hill.obj\") }".into()
    }),
    ("Models: files", 50, START, |count, folder| {
        lines(count, |i| {
            fs::write(folder.join(format!("hill{i}.obj")), hill(500, i)).expect("room for a model");
            format!("object {{ shape: model(\"hill{i}.obj\") }}")
        })
    }),
    ("Models: people from the library", 100, PLAY, |count, _| {
        format!("use std.models.people\nfor i in 1..{count} {{ object: Nurse {{ position: (i, 0, 0) }} }}")
    }),
    ("Saves: objects, saved and loaded", 5000, PLAY, |count, _| {
        format!(
            "kind Guard {{ var hp = 3; state awake {{ enter {{ wait 10min }} }} }}\n\
             for i in 1..{count} {{ object: Guard {{ position: (i, 0, 0) }} }}\n{SAVE_AND_LOAD}"
        )
    }),
    ("Saves: named objects", 1000, PLAY, |count, _| kinds(count) + SAVE_AND_LOAD),
    ("Saves: records in a list", 20_000, PLAY, |count, _| {
        format!(
            "record Answer {{ by: text; points: number }}\nvar answers: [Answer] = []\n\
             enter {{ for i in 1..{count} {{ answers.add(Answer(by: \"Pupil {{i}}\", points: i)) }} }}\n{SAVE_AND_LOAD}"
        )
    }),
];

/// The load takes the scene back by half a second, so the run ends before a second one.
const SAVE_AND_LOAD: &str = "after 0.1s { save(\"slot\") }\nafter 0.6s { load(\"slot\") }\n";

pub fn growth(folder: &Path) {
    println!(
        "\n| What grows | Usual size | Time, ms | At ten times | × | Memory, MiB | At ten times | × | Under {MOST} × |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|---|");
    for (index, (name, usual, arguments, scene)) in CASES.into_iter().enumerate() {
        let scenes = [1, usual, 10 * usual].map(|count| {
            let folder = folder.join(format!("{index}-{count}"));
            fs::create_dir(&folder).expect("room for a scene");
            (scene(count, &folder), folder)
        });
        let command = |(text, folder): &(String, std::path::PathBuf)| {
            // Afresh for each run, since `fmt` changes it.
            write(folder, "scene", text);
            let mut command = program();
            command.current_dir(folder).args(arguments.split(' '));
            command
        };
        let costs = least_of(RUNS, || scenes.iter().map(command).collect());
        // What a scene of size 1 takes would hide the growth.
        let [time, more_time] = [1, 2].map(|at| (costs[at].seconds - costs[0].seconds) * 1e3);
        let [bytes, more_bytes] = [1, 2].map(|at| costs[at].peak_bytes as f64 / f64::from(1 << 20));
        let (slower, larger) = (more_time / time, more_bytes / bytes);
        println!(
            "| {name} | {usual} | {time:.0} | {more_time:.0} | {slower:.1} | {bytes:.0} | {more_bytes:.0} | {larger:.1} | {} |",
            verdict(slower < MOST && larger < MOST)
        );
    }
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// A bumpy square of about so many triangles, as OBJ. No two seeds give the same.
fn hill(triangles: usize, seed: usize) -> String {
    let (side, mut text) = ((triangles / 2).isqrt().max(1), String::new());
    let cells = |side: usize| (0..side * side).map(move |index| (index % side, index / side));
    for (x, z) in cells(side + 1) {
        let height = (x as f64 * 0.21 + seed as f64).sin() * (z as f64 * 0.13).cos() * 3.0;
        writeln!(text, "v {x} {height:.4} {z}").expect("a text takes anything");
    }
    for (x, z) in cells(side) {
        let (near, far) = (1 + x + z * (side + 1), 1 + x + (z + 1) * (side + 1));
        writeln!(text, "f {near} {far} {} {}", far + 1, near + 1).expect("a text takes anything");
    }
    text
}
