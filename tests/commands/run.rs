//! `vrflow run`, without reloading or a window.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::harness::Folder;

const COUNTER: &str = "var n = 0\nenter { print(\"start\") }\nevery tick { n += 1; print(n) }\n";

#[test]
fn ticks_are_counted_and_none_is_start_up_alone() {
    let folder = Folder::with(COUNTER);
    folder.run("run scene.vrflow --headless --ticks 0").status(0).prints("start\n");
    assert_eq!(folder.run("run scene.vrflow --headless --ticks 3").status(0).prints("start\n1\n2\n3\n").err, "");
}

#[test]
fn quit_ends_a_run_at_any_pace() {
    let folder = Folder::with(format!("{COUNTER}when n == 2 {{ quit() }}"));
    folder.run("run scene.vrflow --headless --ticks 100").status(0).prints("start\n1\n2\n");
    folder.run("run scene.vrflow --headless").status(0).prints("start\n1\n2\n");
}

#[test]
fn the_seed_decides_chance() {
    let folder = Folder::with("enter { print(random(0, 1)) }");
    let drawn = |option: &str| folder.run(&format!("run scene.vrflow --headless --ticks 0 {option}")).status(0).out;
    assert_eq!(drawn(""), drawn("--seed 0"));
    assert_eq!(drawn("--seed 7"), drawn("--seed 7"));
    assert_ne!(drawn("--seed 7"), drawn("--seed 8"));
}

#[test]
fn a_fault_is_shown_once_and_fails_the_run_which_goes_on() {
    let folder = Folder::with("var zero = 0\nevery tick { print(1 / zero) }\nafter 0.5s { print(\"on\") }");
    let ended = folder.run("run scene.vrflow --headless --ticks 60").status(1).prints("on\n");
    assert_eq!(ended.err.matches("scene.vrflow:2:").count(), 1, "{}", ended.err);
}

#[test]
fn the_trace_goes_to_standard_error() {
    let folder = Folder::with("event go\nstate a { after 0.5s { send go }; on go -> b }\nstate b");
    folder.run("run scene.vrflow --headless --ticks 60 --trace").status(0).prints("").says("gets go").says("a -> b");
}

#[test]
fn wrong_calls_say_what_is_wanted() {
    let folder = Folder::with("");
    folder.run("").status(2).says("Usage");
    folder.run("run").status(2).says("<FILE>");
    folder.run("run scene.vrflow --headles").status(2).says("--headless");
    folder.run("run scene.vrflow --ticks -1").status(2).says("a whole number");
    for size in ["800", "0x5", "99999x1", "axb"] {
        folder.run(&format!("run scene.vrflow --size {size}")).status(2).says("such as 1280x720");
    }
    for command in ["", "run", "check", "test", "explain"] {
        assert!(folder.run(&format!("{command} --help")).status(0).out.contains("Usage"));
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let folder = Folder::with(COUNTER);
    for arguments in ["run scene.vrflow --headless", "run scene.vrflow --headless --ticks 1000000000000"] {
        let mut child = folder.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "start");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let (folder, full) = (Folder::with(COUNTER), std::fs::File::create("/dev/full").unwrap());
    let ended = super::harness::finish(folder.command("run scene.vrflow --headless --ticks 1").stdout(full));
    ended.status(2).says("error[cannot-save]");
}

#[test]
#[cfg(feature = "graphics")]
fn a_screenshot_shows_the_last_tick() {
    if !super::harness::has_gpu() {
        return;
    }
    let folder = Folder::with("sky: red\nafter 0.5s { sky = blue }");
    let shoot = |ticks: u32| {
        let arguments = format!("run scene.vrflow --headless --ticks {ticks} --size 64x48 --screenshot shot.png");
        folder.run(&arguments).status(0);
        let picture = image::open(folder.path("shot.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (64, 48));
        picture.get_pixel(32, 4).0
    };
    assert!(matches!((shoot(0), shoot(30)), ([150..=255, _, ..100], [..100, _, 150..=255])));
    folder.run("run scene.vrflow --headless --ticks 0 --screenshot gone/shot.png").status(2).says("error[cannot-save]");
}

#[test]
#[cfg(not(feature = "graphics"))]
fn a_build_without_graphics_says_so() {
    Folder::with("").run("run scene.vrflow").status(2).says("without graphics");
}
