//! The inspector in a real window, worked with its keys.

use super::harness::{Folder, Running};
use super::window::Screen;

const SCENE: &str = r#"input { walk = key.w }
var n = 0
var jumps = 0
on key.space.pressed { jumps += 1; print("jump {jumps} on {n + 1}") }
on key.p.pressed { print("old: n={n} jumps={jumps} walking={walk.down}") }
on key.f9.pressed { print("the scene got F9") }
every tick { n += 1; print("tick {n}.") }
on walk.pressed { print("walking") }
"#;

fn open(screen: &Screen, folder: &Folder, arguments: &str) -> Running {
    let mut command = folder.command(&format!("run scene.vrflow --size 320x240 {arguments}"));
    let mut running = Running::start(command.env("DISPLAY", &screen.display));
    running.wait_for("tick 5.");
    let window = screen.xdotool("search --name ^scene.vrflow$").trim().to_owned();
    screen.xdotool(&format!("windowfocus --sync {window}"));
    running
}

/// The number that follows some words in a line.
fn after(line: &str, words: &str) -> u64 {
    let rest = line.split_once(words).unwrap().1;
    rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn it_pauses_steps_goes_back_and_goes_on_with_the_latest_text() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(SCENE);
    let mut running = open(&screen, &folder, "--record run.jsonl");
    screen.xdotool("keydown w");
    running.wait_for("walking");

    // A key that is held during a pause counts in the next step, which so says where the scene stands.
    screen.xdotool("key F12 F9 keyup w keydown p key F11 keyup p");
    let stood = after(&running.wait_for("old:"), "n=");
    screen.xdotool("keydown space key F11 keyup space key F11 F11 keydown p key F11 keyup p");
    assert_eq!(running.wait_for("jump"), format!("jump 1 on {}", stood + 2));
    assert_eq!(running.wait_for("old:"), format!("old: n={} jumps=1 walking=false", stood + 4));

    // Back to before the jump, when W was down, and one tick less than that again.
    screen.xdotool("key F10 F10 F10 F10 F10 F10 F11 keydown p key F9");
    assert_eq!(running.wait_for("old:"), format!("old: n={stood} jumps=0 walking=false"));
    running.wait_for("The recording ends here");
    running.wait_for(&format!("tick {}.", stood + 20));
    let times = |tick: u64| running.heard.iter().filter(|line| **line == format!("tick {tick}.")).count();
    assert_eq!([1, stood, stood + 1, stood + 5, stood + 6].map(times), [1, 1, 2, 2, 1], "seeking prints nothing");
    folder.run("run scene.vrflow --headless --replay run.jsonl").status(0).says("The replay matched");

    screen.xdotool("keyup p key F9");
    folder.save("scene.vrflow", &SCENE.replace("old:", "new:"));
    running.wait_for("Reloaded.");
    screen.xdotool("key F10 F10 F12");
    running.wait_for("Reloaded.");
    screen.xdotool("key p");
    running.wait_for("new:");
    assert!(!running.heard.iter().any(|line| line.contains("F9")), "the inspector's keys reach nothing else");
    screen.xdotool("key F9");
    running.wait_for("the scene got F9");
}

#[test]
fn a_replay_goes_on_with_its_recording_after_going_back() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(SCENE);
    folder.run("run scene.vrflow --headless --ticks 300 --size 320x240 --record run.jsonl").status(0);
    let mut running = open(&screen, &folder, "--replay run.jsonl");
    screen.xdotool("key F12 F10 F10 F10 F10 F11 space F9");
    running.wait_for("The replay matched");
    assert_eq!(running.status(), Some(0));
    let ticks: Vec<u64> =
        running.heard.iter().filter(|it| it.starts_with("tick")).map(|it| after(it, "tick ")).collect();
    assert_eq!(ticks, Vec::from_iter(1..=300));
}
