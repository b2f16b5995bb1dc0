//! The data folder: saves, stored variables and logs, from one process to the next.

use std::fs;

use super::harness::{Folder, Running, finish};

const BUSY: &str = include_str!("../saves/busy.vrflow");
const COUNTER: &str = r#"
    stored var runs = 0
    var ticks = 0
    enter { runs += 1; print("run {runs}") }
    every tick { ticks += 1; if ticks == 3 { save("a") } }
    after 5 * dt { print("ticks {ticks} {runs}") }"#;
const RUN: &str = "run scene.vrflow --headless --ticks";

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn a_new_process_goes_on_from_any_tick_as_the_unbroken_run_does() {
    let mut chance = 1_u64;
    for seed in 0..6 {
        chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let tick = 1 + (chance >> 33) % 500;
        let saver = format!("stored var stops = false\nafter {tick} * dt {{ save(\"here\"); if stops {{ quit() }} }}");
        let folder = Folder::with(format!("{BUSY}\n{saver}\nafter 15s {{ quit() }}"));
        let whole = folder.run(&format!("{RUN} 2000 --seed {seed}")).status(0).out;
        let stops = r#"{"format": "vrflow stored variables", "version": 1, "variables": {"stops": true}}"#;
        folder.write("scene.data/stored.json", stops);
        let before = folder.run(&format!("{RUN} 2000 --seed {seed}")).status(0).out;
        let after = folder.run(&format!("{RUN} 2000 --load here")).status(0).out;
        assert!(after.contains("crate"));
        assert_eq!(before + &after, whole, "seed {seed}, tick {tick}");
    }
}

#[test]
fn the_files_of_the_first_versions_still_open() {
    let folder = Folder::with(format!("{BUSY}\nenter {{ print(times_saved) }}"));
    let samples = [
        ("saves/slot 1.json", include_str!("../saves/first/saves/slot 1.json")),
        ("stored.json", include_str!("../saves/first/stored.json")),
        ("notes.csv", include_str!("../saves/first/notes.csv")),
    ];
    samples.iter().for_each(|(name, text)| folder.write(&format!("scene.data/{name}"), text));
    folder.run(&format!("{RUN} 0")).status(0).prints("1\n");

    let probe = r#"every tick {
        print("{time:2} {count(notes)} {notes[0].words} {count(all(Crate))} {vase.position.x:1} {guide is showing}")
        log("notes.csv", notes: -1)
    }"#;
    folder.write("scene.vrflow", format!("{BUSY}\n{probe}"));
    let loaded = finish(folder.command(&format!("{RUN} 120 --load")).arg("Slot 1")).status(0);
    assert_eq!((loaded.out.lines().next(), &*loaded.err), (Some("2.63 1 at 1.6 10 1.0 true"), ""));
    assert!(loaded.out.contains("Crate] [Note(words: at 1.6, mood: cross"), "{}", loaded.out);
    assert!(read(&folder, "scene.data/notes.csv").starts_with(&format!("{}-1,\r\n", samples[2].1)));
}

#[test]
fn stored_variables_outlive_the_program_and_loading_runs_no_enter() {
    let folder = Folder::with(COUNTER);
    folder.run(&format!("{RUN} 0")).status(0).prints("run 1\n");
    folder.run(&format!("{RUN} 4")).status(0).prints("run 2\n");
    folder.run(&format!("{RUN} 0")).status(0).prints("run 3\n");
    folder.run(&format!("{RUN} 2 --load A")).status(0).prints("ticks 5 3\n");
    folder.run(&format!("{RUN} 0 --data-dir elsewhere")).status(0).prints("run 1\n");
    folder.run(&format!("{RUN} 2 --load b")).status(2).prints("").says("The saves there are `a`");
    folder.run(&format!("{RUN} 2 --load ../a")).status(2).prints("");
}

#[test]
fn a_save_is_made_though_the_scene_quits_at_once_and_tests_touch_no_file() {
    let folder =
        Folder::with(r#"stored var n = 0; enter { n += 1; save("a"); log("l", n: n); quit() }; test "t" { wait 1s }"#);
    folder.run("test scene.vrflow").status(0);
    assert!(!folder.path("scene.data").exists());
    folder.run("run scene.vrflow --headless").status(0);
    assert!(["saves/a.json", "stored.json", "l.csv"].iter().all(|it| folder.path("scene.data").join(it).is_file()));
}

#[test]
fn a_bad_file_is_reported_and_kept_and_the_scene_goes_on() {
    let folder = Folder::with(COUNTER);
    folder.run(&format!("{RUN} 4")).status(0);
    for (name, bad_words) in [("saves/a.json", "can't be loaded"), ("stored.json", "can't be used")] {
        let (path, mut copies) = (format!("scene.data/{name}"), 0);
        let good = read(&folder, &path);
        let bad = [
            (good.as_bytes()[..good.len() / 2].to_vec(), "cut off"),
            (Vec::new(), "cut off"),
            (good.replacen("\"version\":1", "\"version\":2", 1).into_bytes(), "has version 2"),
            (good.replacen(":{", ":[", 1).into_bytes(), "damaged, in line 1"),
            (b"{\"version\": 1}".to_vec(), "another kind of file"),
            (vec![0xff; 40], "damaged"),
        ];
        for (bytes, words) in bad {
            folder.write(&path, &bytes);
            let load = if name == "stored.json" { "" } else { "--load a" };
            let ended = folder.run(&format!("{RUN} 5 {load}")).status(0).says(bad_words).says(words);
            assert!(ended.out.starts_with("run ") && ended.out.contains("ticks 5"), "{}", ended.out);
            copies += 1;
            assert_eq!(fs::read(folder.path(&format!("{path}.old{copies}"))).unwrap(), bytes);
        }
    }
}

#[test]
fn a_load_in_play_reads_the_folder_and_a_recording_holds_what_it_read() {
    let folder = Folder::with(COUNTER);
    folder.run(&format!("{RUN} 4")).status(0);
    let good = read(&folder, "scene.data/saves/a.json");
    // As an editor on Windows would save it.
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&good).unwrap()).unwrap();
    folder.write("scene.data/saves/Old.json", format!("\u{feff}{}", pretty.replace('\n', "\r\n")));
    folder.write("scene.data/saves/torn.json", &good[..100]);
    let loader = r#"every tick { if ticks == 1 { load("torn") }; if ticks == 2 and has_save("old") { load("old") } }"#;
    folder.write("scene.vrflow", format!("{COUNTER}\n{loader}"));
    let printed = "run 2\nticks 5 2\n";
    folder.run(&format!("{RUN} 4 --record a.jsonl")).status(0).prints(printed).says("torn.json` can't be loaded");
    folder.run(&format!("{RUN} 4 --load a --record b.jsonl")).status(0).prints("ticks 5 2\n");

    fs::remove_dir_all(folder.path("scene.data")).unwrap();
    folder.run("run scene.vrflow --headless --replay a.jsonl").status(0).prints(printed).says("matched");
    folder.run("run scene.vrflow --headless --replay b.jsonl").status(0).prints("ticks 5 2\n").says("matched");
    assert!(!folder.path("scene.data").exists());
}

#[test]
fn a_kill_at_any_moment_leaves_good_files() {
    let scene = r#"
        stored var n = 0
        var ballast = 0..20000
        every tick { n += 1; save("a"); log("l.csv", n: n, text: "a,b") }
        every 3 * dt { print("written {count(ballast)}") }"#;
    let folder = Folder::with(scene);
    for round in 0..8 {
        let mut running = Running::start(&mut folder.command("run scene.vrflow --headless"));
        running.wait_for("written");
        std::thread::sleep(std::time::Duration::from_millis(7 * round));
        drop(running);
        assert_eq!(folder.run(&format!("{RUN} 0 --load a")).status(0).err, "");
        assert!(read(&folder, "scene.data/l.csv").lines().skip(1).all(|row| row.ends_with(",\"a,b\"")));
    }
}

/// A limit on the size of files stands in for the disk: a write stops half way in the same manner.
#[cfg(unix)]
#[test]
fn a_full_disk_harms_no_file_and_loses_no_row() {
    let scene = |letters| {
        format!(
            r#"stored var words = ""
            var own = ""
            enter {{ own = pad_left("", {letters}, "x"); words = own; save("a"); log("l.csv", words: own) }}
            after 3 * dt {{ print("on") }}"#
        )
    };
    let folder = Folder::with(scene(3));
    folder.run(&format!("{RUN} 4")).status(0);
    let files = || ["saves/a.json", "stored.json", "l.csv"].map(|name| read(&folder, &format!("scene.data/{name}")));
    let before = files();
    folder.write("scene.vrflow", scene(20_000));
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {RUN} 4"), env!("CARGO_BIN_EXE_vrflow")]);
    let ended = finish(limited.current_dir(folder.path("")).env("VRFLOW_LANG", "en")).status(0).prints("on\n");
    ended.says("a.json` couldn't be written").says("stored.json` couldn't be written").says(&"x".repeat(20_000));
    assert_eq!(files(), before);
    assert_eq!(fs::read_dir(folder.path("scene.data")).unwrap().count(), 3);
}

#[test]
fn a_log_grows_from_run_to_run_and_its_name_cannot_lead_out() {
    let folder = Folder::with(r#"enter { log("成绩.csv", 姓名: "李明", score: -2, note: "=1+1") }"#);
    folder.run(&format!("{RUN} 0")).status(0);
    folder.write("scene.vrflow", r#"enter { log("成绩.csv", passed: true, 姓名: "@a"); log("../out.csv", a: 1) }"#);
    folder.run(&format!("{RUN} 0")).status(1).says("leads to another folder");
    let expected = "\u{feff}姓名,score,note,passed\r\n李明,-2,'=1+1,\r\n'@a,,,true\r\n";
    assert_eq!(read(&folder, "scene.data/成绩.csv"), expected);
    assert!(!folder.path("out.csv").exists());
}
