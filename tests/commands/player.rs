//! What `run` reads and writes besides the scene: bindings, recordings and figures.

use super::harness::Folder;

const SCENE: &str = include_str!("../recordings/first.vrflow");
const RECORDING: &str = include_str!("../recordings/first.jsonl");
const REPLAY: &str = "run scene.vrflow --headless --replay run.jsonl";

fn with_recording(scene: &str, recording: &str) -> Folder {
    let folder = Folder::with(scene);
    folder.write("run.jsonl", recording);
    folder
}

#[test]
fn a_recording_of_the_first_version_still_replays() {
    with_recording(SCENE, RECORDING)
        .run(REPLAY)
        .status(0)
        .prints("jump 1\nclick\njump 2\n(0.14094, 0.4, 0) [1.943235, 1.767273]\n")
        .says("matched");
}

#[test]
fn a_divergence_names_its_tick() {
    let edited = |addition: &str| with_recording(&format!("{SCENE}{addition}"), RECORDING).run(REPLAY).status(1);
    edited("after 1.5s { pawn.scale.x = 2 }").says("error[diverged]: On tick 120 ").says("on tick 60.");
    edited("after 0.5s { quit() }").says("On tick 30 ");
    edited("object extra { }").says("On tick 0,");
}

#[test]
fn a_recording_that_is_cut_short_replays_as_far_as_it_goes() {
    let cut = RECORDING.find("{\"tick\":120,\"hash").unwrap();
    let cut = cut + RECORDING[cut..].find('\n').unwrap() + 5;
    with_recording(SCENE, &RECORDING[..cut]).run(REPLAY).status(0).says("cut short").says("tick 120");
}

#[test]
fn a_recording_that_is_newer_damaged_or_none_at_all_is_refused() {
    let refused = |recording: &str| with_recording(SCENE, recording).run(REPLAY).status(2).says("error[bad-recording]");
    refused("{\"vrflow_recording\":2,\"anything\":[]}\n").says("version 2").prints("");
    refused(SCENE).says("isn't a VRFlow recording");
    refused("").says("isn't a VRFlow recording");
    refused(&RECORDING.replacen("\"hash\"", "\"hush\"", 1)).says("Line 2 ");
    refused(&RECORDING.replacen("\"tick\":0", "\"tick\":18446744073709551615", 1)).says("Line 2 ");
    Folder::with(SCENE).run(REPLAY).status(2).says("can't read the recording");
}

#[test]
fn a_headless_run_records_its_seed_and_bindings() {
    let folder = Folder::with("input { jump = key.space }\nevery 1s { print(\"{random()} {prompt(jump)}\") }");
    folder.write("scene.data/bindings.vrflow", "input { jump = key.j }");
    let out = folder
        .run("run scene.vrflow --headless --ticks 130 --seed 18446744073709551615 --record run.jsonl")
        .status(0)
        .out;
    assert!(out.ends_with(" j\n"));
    std::fs::remove_dir_all(folder.path("scene.data")).unwrap();
    folder.run(REPLAY).status(0).prints(&out).says("tick 130");
    assert_eq!(folder.run(&format!("{REPLAY} --ticks 60")).status(0).out.lines().count(), 1);
    assert_eq!(folder.run(&format!("{REPLAY} --ticks 180")).status(0).out.lines().count(), 3);
    folder.run("run scene.vrflow --headless --ticks 1 --record nowhere/run.jsonl").status(2).says("error[cannot-save]");
    folder.run("run scene.vrflow --headless --ticks 1 --record scene.vrflow").status(2).says("won't write over it");
}

#[test]
fn bindings_come_from_a_file_unless_it_has_a_mistake() {
    let folder = Folder::with(
        "input { jump = key.space }\nenter { print(prompt(jump)) }\ntest \"own\" { expect prompt(jump) == \"space\" }",
    );
    let run = |options: &str| folder.run(&format!("run scene.vrflow --headless --ticks 0 {options}")).status(0);
    assert_eq!(run("").prints("space\n").err, "");
    assert!(!folder.path("scene.data").exists());
    folder.write("scene.data/bindings.vrflow", "input { jump = key.a }");
    folder.write("other.data/bindings.vrflow", "input { jump = key.b }");
    run("").prints("a\n");
    run("--data-dir other.data").prints("b\n");
    run("--bindings other.data/bindings.vrflow").prints("b\n");
    run("--bindings missing.vrflow").prints("space\n").says("missing.vrflow");
    folder.run("check --deny-warnings .").status(0);
    folder.run("test .").status(0);

    folder.write("scene.data/bindings.vrflow", "input {\n  jump = key.entre\n}");
    run("").prints("space\n").says("bindings.vrflow:2:").says("`enter`").says("its own bindings");
    folder.write("scene.data/bindings.vrflow", b"\xFF\xFF");
    run("").prints("space\n").says("UTF-8");
}

#[test]
fn stats_count_ticks_and_objects() {
    let folder = Folder::with(SCENE);
    folder.run("run scene.vrflow --headless --ticks 7 --stats stats.json").status(0);
    let stats: serde_json::Value = serde_json::from_slice(&std::fs::read(folder.path("stats.json")).unwrap()).unwrap();
    let expected =
        serde_json::json!({"ticks": 7, "objects": 2, "frames": 0, "frame_ms": null, "input_latency_ms": null});
    assert!(expected.as_object().unwrap().iter().all(|(name, value)| stats.get(name) == Some(value)), "{stats}");
    folder.run("run scene.vrflow --headless --ticks 7 --stats nowhere/stats.json").status(2).says("error[cannot-save]");
}
