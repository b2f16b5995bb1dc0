//! The program in a window, worked with an emulated pad, keys and a mouse; and replays of that.

use std::process::Command;

use super::harness::{Folder, Running, finish};
use super::pad;
use super::window::Screen;

const SCENE: &str = r#"input {
  jump = key.space or pad.south
  fire: button = pad.right_trigger
  walk = pad.left_stick
}
var luck = 0
object: Camera { position: (0, 0, 4) }
object crate {
  shape: box(1, 1, 1)
  every tick { rotation.z += walk.x }
  on click(point) { print("click {point}") }
}
on pad_connected(number) { print("pad {number}") }
on jump.pressed { luck += random(); rumble(); print("jump {time} {luck} {prompt(jump)}") }
on fire.pressed { print("fire {walk.x:2} {walk.y:2} {pad.dpad}") }
on fire.released { print("cease {pad.dpad} {pad.left_bumper.down}") }
on key.r.pressed { print("asking"); rebind(jump); print("bound") }
on key.q.pressed { print("turned {crate.rotation.z}"); quit() }
after 0.1s { print("ready") }
"#;

fn command(screen: &Screen, folder: &Folder, options: &str) -> Command {
    let mut command = folder.command(&format!("run scene.vrflow --size 160x120 {options}"));
    command.env("DISPLAY", &screen.display).env_remove("SDL_GAMECONTROLLERCONFIG");
    command
}

/// Gives the program, once its window has the focus, and the window's id.
fn open(screen: &Screen, mut command: Command) -> (Running, String) {
    let mut running = Running::start(&mut command);
    running.wait_for("ready");
    let window = screen.xdotool("search --name ^scene.vrflow$").trim().to_owned();
    screen.xdotool(&format!("windowfocus --sync {window}"));
    (running, window)
}

#[test]
fn a_run_with_a_pad_keys_and_a_mouse_replays_headless_to_the_same_world() {
    let Some(screen) = Screen::open().filter(|_| pad::is_possible()) else { return };
    let folder = Folder::with(SCENE);
    let moves =
        [("a", 1), ("a", 0), ("lx", 11400), ("ly", 15200), ("hx", -1), ("rt", 255), ("hx", 1), ("lb", 1), ("rt", 0)];
    let inner = command(&screen, &folder, "--seed 5 --record run.jsonl --stats stats.json");
    let (mut running, window) = open(&screen, pad::plugged_into(&inner, &folder, &moves));
    running.wait_for("pad 1");
    assert!(running.wait_for("jump").ends_with(" south"));
    assert_eq!(running.wait_for("fire"), "fire 0.30 -0.40 (-1, 0)");
    assert_eq!(running.wait_for("cease"), "cease (1, 0) true");

    screen.xdotool(&format!("mousemove --window {window} 83 57 click 1 key space"));
    running.wait_for("click");
    assert!(running.wait_for("jump").ends_with(" space"));
    screen.xdotool("key r key j key j");
    assert!(running.wait_for("jump").ends_with(" j"));
    screen.xdotool("key ctrl+F5");
    running.wait_for("pad 1");
    screen.xdotool("key j key q");
    assert_eq!(running.status(), Some(0));

    let bindings = folder.path("scene.data/bindings.vrflow");
    assert_eq!(std::fs::read_to_string(&bindings).unwrap(), "input {\n  jump = key.j or pad.south\n}\n");
    let stats: serde_json::Value = serde_json::from_slice(&std::fs::read(folder.path("stats.json")).unwrap()).unwrap();
    assert!(stats["input_latency_ms"]["events"].as_u64() >= Some(moves.len() as u64), "{stats}");

    // The replay neither reads the player's file nor writes it.
    folder.write("scene.data/bindings.vrflow", "input { jump = key.z }");
    let replayed = folder.run("run scene.vrflow --headless --replay run.jsonl").status(0).says("matched");
    let is_printed = |line: &&String| SCENE.contains(&format!("print(\"{}", line.split(' ').next().unwrap()));
    let printed = running.heard.iter().filter(|line| line.starts_with(char::is_lowercase)).filter(is_printed);
    assert_eq!(replayed.out.lines().collect::<Vec<_>>(), printed.collect::<Vec<_>>());
    assert_eq!(std::fs::read_to_string(&bindings).unwrap(), "input { jump = key.z }");
    finish(&mut command(&screen, &folder, "--replay run.jsonl")).status(0).prints(&replayed.out);
}

#[test]
fn mappings_come_from_the_data_folder_and_above_those_from_the_environment() {
    let Some(screen) = Screen::open().filter(|_| pad::is_possible()) else { return };
    let report = |name| format!("on pad.{name}.pressed {{ print(\"{name}\"); quit() }}\n");
    let folder = Folder::with(["south", "east", "north"].map(report).concat());
    folder.write("elsewhere/gamecontrollerdb.txt", format!("# A comment\n{},Pad,b:b0,a:b1,\n", pad::GUID));
    let mut inner = command(&screen, &folder, "--data-dir elsewhere");
    let first_button = |inner: &Command, name| {
        let mut running = Running::start(&mut pad::plugged_into(inner, &folder, &[("a", 1)]));
        running.wait_for(name);
        assert_eq!(running.status(), Some(0));
    };
    first_button(&inner, "east");
    first_button(inner.env("SDL_GAMECONTROLLERCONFIG", format!("{},Pad,y:b0,a:b1,", pad::GUID)), "north");
}

#[test]
fn a_rebind_keeps_a_broken_file_and_an_edit_ends_the_recording() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(SCENE);
    folder.write("mine.vrflow", "input { jmup = key.k }");
    let (mut running, _) = open(&screen, command(&screen, &folder, "--bindings mine.vrflow --record run.jsonl"));
    screen.xdotool("key r key j");
    running.wait_for("bound");
    folder.save("scene.vrflow", &SCENE.replace("jump {", "hop {"));
    running.wait_for("The recording ends here");
    screen.xdotool("key j key q");
    running.wait_for("hop ");
    assert_eq!(running.status(), Some(0));
    assert_eq!(std::fs::read_to_string(folder.path("mine.vrflow.old1")).unwrap(), "input { jmup = key.k }");
    assert!(std::fs::read_to_string(folder.path("mine.vrflow")).unwrap().contains("jump = key.j or pad.south"));
    folder.write("scene.vrflow", SCENE);
    folder.run("run scene.vrflow --headless --replay run.jsonl").status(0).prints("ready\nasking\nbound\n");
}

#[test]
fn a_locked_cursor_stays_in_the_window_and_its_motion_counts_once() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(
        r#"var moved = (0, 0)
        every tick { moved += mouse.motion }
        on key.l.pressed { cursor = locked; wait 0.5s; moved = (0, 0); print("locked") }
        on key.f.pressed { cursor = free; wait 0.5s; print("moved {moved}") }
        after 0.1s { print("ready") }"#,
    );
    let (mut running, window) = open(&screen, command(&screen, &folder, ""));
    let x = || screen.xdotool("getmouselocation").split([':', ' ']).nth(1).unwrap().parse::<u32>().unwrap();
    screen.xdotool(&format!("mousemove --window {window} 80 60 key l"));
    running.wait_for("locked");
    screen.xdotool("mousemove_relative 150 0 mousemove_relative 150 0 mousemove_relative 0 10");
    assert!(x() <= 160);
    screen.xdotool("key f");
    assert_eq!(running.wait_for("moved"), "moved (300, -10)");
    screen.xdotool("mousemove_relative 150 0");
    assert!(x() > 160);
}

#[test]
fn a_key_that_is_held_is_released_when_the_focus_goes() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(format!("{SCENE}on jump.released {{ print(\"landed\") }}"));
    let (mut running, _) = open(&screen, command(&screen, &folder, ""));
    screen.xdotool("keydown space");
    running.wait_for("jump");
    let elsewhere = Folder::with("title: \"other\"\nafter 0.1s { print(\"ready\") }");
    let mut other = Running::start(&mut command(&screen, &elsewhere, ""));
    other.wait_for("ready");
    screen.xdotool("search --name ^other$ windowfocus --sync");
    running.wait_for("landed");
}

#[test]
fn a_scene_runs_where_pads_cannot_be_read() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(SCENE);
    // Without udev, gilrs needs this folder, which a machine with no devices lacks.
    let has_devices = std::path::Path::new("/dev/input").exists();
    let ended = finish(command(&screen, &folder, "--ticks 9").env("GILRS_DISABLE_UDEV", "1")).status(0);
    assert!(ended.out.contains("ready") && (has_devices || ended.err.contains("warning[no-pads]")), "{ended:?}");
}
