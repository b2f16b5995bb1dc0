//! Runs the scenes under `tests/` and `examples/`: each of their tests must pass, or fault on the line that is marked.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::test;
use crate::check::check;
use crate::diagnostic::Diagnostic;
use crate::platform::Disk;
use crate::program::Program;
use crate::sim::{Options, Run};
use crate::source::{MemoryFiles, Sources};
use crate::world::{DataEffect, Effect, Jump, SaveSlot};

fn scenes(folders: &[&str]) -> Vec<(PathBuf, Arc<Program>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "vrflow"));
    paths.sort();
    let load = |path: PathBuf| {
        let checked = check(&Disk, &path);
        let errors: Vec<_> = checked.diagnostics.iter().map(|error| describe(&checked.sources, error)).collect();
        (path, Arc::new(checked.program.unwrap_or_else(|| panic!("{}", errors.join("\n")))))
    };
    paths.into_iter().map(load).collect()
}

fn describe(sources: &Sources, diagnostic: &Diagnostic) -> String {
    let place = diagnostic.span.map(|span| sources.describe(span)).unwrap_or_default();
    let words = [Some(diagnostic.title()), diagnostic.label(), diagnostic.help()].into_iter().flatten();
    let words: Vec<_> = words.chain(diagnostic.notes.iter().map(|note| note.text())).collect();
    format!("{place}: {}", words.join("; "))
}

#[test]
fn scenes_pass_their_tests() {
    let mut failures = Vec::new();
    for (path, program) in scenes(&["tests/conformance/pass", "tests/cases/pass"]) {
        assert!(!program.tests.is_empty(), "{path:?} has no tests");
        for case in &program.tests {
            let failure = test::run(&program, case).failure;
            failures.extend(failure.map(|it| format!("{}: {}", case.title, describe(&program.sources, &it))));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// A load lets go of what the devices hold, so the tests that use any are left out, as are those that jump themselves.
#[test]
fn tests_pass_all_the_same_if_their_scene_is_saved_and_loaded_again_and_again() {
    const LEFT_OUT: [&str; 7] = ["key.", "mouse.", "pad", "xr.", "touch.", "save", "restart"];
    let (mut failures, mut loads) = (Vec::new(), 0);
    for (path, program) in scenes(&["tests/conformance/pass", "tests/cases/pass", "tests/stdlib"]) {
        let text = std::fs::read_to_string(&path).unwrap();
        for case in &program.tests {
            let own = text[case.span.start as usize..].split("\n}").next().unwrap();
            if LEFT_OUT.iter().any(|word| own.contains(word)) || path.ends_with("crowds.vrflow") {
                continue;
            }
            let mut run = Run::start(program.clone(), Options::default());
            run.start_test(case.run);
            while run.is_testing() && run.ticks < 600 {
                if (run.ticks < 8 || run.ticks.is_multiple_of(23)) && !run.is_pressing() {
                    let slot = SaveSlot::new("again").unwrap();
                    run.world.data.ask_to_save(slot.clone()).unwrap();
                    (run.world.data.jump, loads) = (Some(Jump::Load(slot)), loads + 1);
                }
                run.tick();
            }
            let trouble = |effect| match effect {
                Effect::Fault(fault) => Some(describe(&program.sources, &fault)),
                Effect::Data(DataEffect::Reset(words) | DataEffect::Refused(_, words)) => Some(words.text()),
                _ => None,
            };
            failures.extend(run.take_effects().find_map(trouble).map(|it| format!("{path:?}: {}: {it}", case.title)));
        }
    }
    assert!(failures.is_empty() && loads > 1000, "{loads} loads\n{}", failures.join("\n"));
}

/// The tests of a file fault in turn on the lines marked `//~ fault`, with the words after the colon.
#[test]
fn faults_come_on_their_lines() {
    let mut wrong = Vec::new();
    for (path, program) in scenes(&["tests/conformance/faults", "tests/cases/faults"]) {
        let text = std::fs::read_to_string(&path).unwrap();
        let marked = (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, text.split_once("//~ fault")?.1)));
        let marked: Vec<(usize, &str)> = marked.collect();
        assert_eq!(marked.len(), program.tests.len(), "{path:?}");
        for (case, (line, words)) in program.tests.iter().zip(marked) {
            let found = test::run(&program, case).failure.map(|fault| describe(&program.sources, &fault));
            let (place, words) = (format!("{}:{line}:", path.display()), words.trim_start_matches(": "));
            if !found.as_ref().is_some_and(|found| found.starts_with(&place) && found.contains(words)) {
                wrong.push(format!("{place} expected a fault with \"{words}\", but found {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// What a scene prints in its first ticks, and the lines of its faults. For the rules that its own tests can't see.
fn transcript(text: &str, seed: u64, ticks: usize) -> Vec<String> {
    let checked = check(&MemoryFiles::default().with("scene.vrflow", text), Path::new("scene.vrflow"));
    let mut run = Run::start(Arc::new(checked.program.unwrap()), Options { seed, ..Options::default() });
    (0..ticks).for_each(|_| run.tick());
    let line = |effect| match effect {
        Effect::Print(line) => line.to_string(),
        Effect::Fault(fault) => format!("fault at {}", checked.sources.describe(fault.span.unwrap())),
        other => panic!("{other:?}"),
    };
    run.take_effects().map(line).collect()
}

#[test]
fn a_fault_stops_its_block_alone_and_is_reported_once() {
    let text = r#"var zero = 0
        enter { together { do { wait dt; print(1 / zero) }; do { wait 2 * dt; print("branch") } }; print("rest") }
        every tick { print("before"); print(1 / zero); print("after") }
        when 1 / zero > 0 { print("when") }
        after 2 * dt { print("timer") }"#;
    let fault = |line| format!("fault at scene.vrflow:{line}");
    assert_eq!(transcript(text, 0, 3), [&fault(4), "before", &fault(3), &fault(2), "before", "timer", "before"]);
}

#[test]
fn chance_follows_the_seed_and_not_other_objects() {
    let scene = |other: &str| {
        format!("object a {{ every tick {{ {other} }} }}\nobject b {{ every tick {{ print(random(0, 1)) }} }}")
    };
    let alone = transcript(&scene(""), 7, 5);
    assert_eq!(alone, transcript(&scene("position.x = random(0, 1)"), 7, 5));
    assert_ne!(alone, transcript(&scene(""), 8, 5));
}
