//! `--xr`. The tests that are ignored run on Monado, by `./dev test-headset`.

mod monado;

use glam::Vec2;
use image::RgbImage;

use super::harness::{Folder, Running, finish};
use monado::*;

/// The rig is moved and turned, so that a pose taken for a place in the world would show. Ahead of it is -X.
const SCENE: &str = r#"sky: #8899aa
var presses = 0
object room: Rig { position: (10, 0, 0); rotation: (0, 90, 0) }
object floor { shape: plane(30, 30); color: #777777 }
object near_ball { shape: sphere(0.05); position: (9.4, 1.6, 0); color: #ff0000; on click { print("clicked the ball") } }
object far_ball { shape: sphere(0.4); position: (2, 3.2, 0); color: #00ff00 }
object cup {
  shape: cylinder(0.04, 0.1)
  position: (9.5, 1.3, -0.3)
  state resting { on grab(hand) { attach(hand); rumble(1, 0.1s); -> held } }
  state held {
    enter { print("grabbed") }
    when world_position.y > 1.69 { print("lifted to {world_position:2}") }
    on activate { print("old: presses={presses}") }
    on let_go { detach(); print("let go"); -> resting }
  }
}
object sign {
  position: (8.8, 1.3, 0.5)
  rotation: (0, 90, 0)
  panel { button("Press me") { presses += 1; print("pressed {presses}") } }
}
when distance(right_hand.world_position, cup.world_position) < 0.01 { print("reached") }
when distance(left_hand.world_position, cup.world_position) < 0.01 { print("left reached") }
when distance(left_hand.position, (-0.5, 1.3, -0.4)) < 0.01 { print("aimed") }
when distance(right_hand.position, (0.3, 0.8, 0.2)) < 0.01 { print("at ease") }
on headset_on { print("headset on") }
on headset_off { print("headset off") }
on focus_lost { print("focus lost") }
on focus_gained { print("focus gained") }
on xr.right.a.pressed { print("read") }
on key.q.pressed { quit() }
"#;
const CUP: [f32; 3] = [0.3, 1.3, -0.5];
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

#[test]
fn no_headset_says_what_to_do() {
    let folder = Folder::with(SCENE);
    let mut command = folder.command("run scene.vrflow --xr");
    let ended = finish(command.env("XR_RUNTIME_JSON", folder.path("none.json")));
    ended.status(2).prints("").says("error[no-headset]").says("leave out `--xr`");
    folder.run("run scene.vrflow --xr --headless").status(2).says("--headless");
}

#[test]
#[ignore = "needs Monado"]
fn each_eye_sees_the_scene_from_its_own_place() {
    let room = Room::with(SCENE);
    let mut monado = room.start_monado();
    let mut running = room.play("");
    running.wait_for("headset on");
    // In tangents from straight ahead: the near ball and the far one, for the left eye and the right.
    let balls = |picture: &RgbImage| {
        let seen = |eye, channel| seen_by(picture, eye, channel);
        Some([[seen(0, RED)?, seen(1, RED)?], [seen(0, GREEN)?, seen(1, GREEN)?]])
    };
    let is_near = |seen: Vec2, x: f32, y: f32| seen.distance(Vec2::new(x, y)) < 0.008;
    let are_seen_from = |x: f32, [near, far]: [[Vec2; 2]; 2]| {
        [x - EYE_GAP / 2.0, x + EYE_GAP / 2.0]
            .into_iter()
            .enumerate()
            .all(|(eye, x)| is_near(near[eye], -x / 0.6, 0.0) && is_near(far[eye], -x / 8.0, 1.6 / 8.0))
    };
    room.headset.wait_for("both-eyes", |picture| balls(picture).filter(|&seen| are_seen_from(0.0, seen)));
    monado.pose(HEAD, [0.1, 1.6, 0.0], 0.0);
    room.headset.wait_for("leaning", |picture| balls(picture).filter(|&seen| are_seen_from(0.1, seen)));

    let ball = room.desk.wait_for("mirror", |picture| middle(picture, 0..480, RED).filter(|ball| ball.x < 230.0));
    let window = room.desk.xdotool("search --name ^scene.vrflow$");
    room.desk.xdotool(&format!("windowfocus --sync {}", window.trim()));
    room.desk.xdotool(&format!("mousemove {:.0} {:.0} click 1", ball.x, ball.y));
    running.wait_for("clicked the ball");
    room.desk.xdotool("key q");
    assert_eq!(running.status(), Some(0));
    // Monado checks each profile's paths, and a refusal would be a warning.
    assert!(!running.heard.iter().any(|line| line.starts_with("warning")), "{:#?}", running.heard);
}

#[test]
#[ignore = "needs Monado"]
fn hands_grab_and_press_through_a_save_and_it_all_replays() {
    let room = Room::with(SCENE);
    let mut monado = room.start_monado();
    let mut running = room.play("--record tape");
    running.wait_for("at ease");
    monado.pose(RIGHT, CUP, 0.0);
    running.wait_for("reached");
    monado.set(RIGHT + SQUEEZE, &[1.0]);
    running.wait_for("grabbed");
    monado.pose(RIGHT, [0.2, 1.7, -0.5], 0.0);
    assert_eq!(running.wait_for("lifted"), "lifted to (9.50, 1.70, -0.20)");

    room.headset.wait_for("panel", |picture| has_panel(picture).then_some(()));
    monado.pose(LEFT, [-0.5, 1.3, -0.4], 0.0);
    running.wait_for("aimed");
    monado.set(LEFT + TRIGGER, &[1.0]);
    // A press that a widget takes reaches nothing else, so another control tells when it has been read.
    monado.switch(RIGHT + A, true);
    running.wait_for("read");
    monado.set(LEFT + TRIGGER, &[0.0]);
    running.wait_for("pressed 1");
    // The controller that holds the cup has a blue band.
    room.headset.wait_for("hands", |picture| middle(picture, 340..410, BLUE));

    room.folder.save("scene.vrflow", &SCENE.replace("old:", "new:").replace("#ff0000", "#999999"));
    running.wait_for("Reloaded.");
    room.headset
        .wait_for("edited", |picture| seen_by(picture, 0, GREEN).filter(|_| seen_by(picture, 0, RED).is_none()));
    monado.set(RIGHT + TRIGGER, &[1.0]);
    assert_eq!(running.wait_for("new:"), "new: presses=1");

    // An error's red edge shows to both eyes, as something that is ahead of them.
    room.folder.save("scene.vrflow", &SCENE.replace("presses += 1", "presses += oops"));
    running.wait_for("the last good version goes on");
    let edges = |picture: &RgbImage| seen_by(picture, 0, RED).zip(seen_by(picture, 1, RED));
    room.headset.wait_for("error", |picture| edges(picture).filter(|(left, right)| left.x > right.x + 0.02));

    monado.switch(RIGHT + AWAKE, false);
    running.wait_for("let go");

    room.folder.save("scene.vrflow", SCENE);
    let replayed = room.folder.run("run scene.vrflow --headless --replay tape").status(0).out;
    assert!(replayed.ends_with("grabbed\nlifted to (9.50, 1.70, -0.20)\naimed\nread\npressed 1\n"), "{replayed}");
}

#[test]
#[ignore = "needs Monado"]
fn every_control_arrives_and_recentring_puts_the_player_on_the_rig() {
    let conditions =
        ["a.down", "b.down", "stick_click.down", "menu.down", "stick.y > 0.9"].map(|it| format!("xr.left.{it}"));
    let others = [
        "left_hand.velocity.x < -1.9",
        "distance(head.position, (1, 1.2, 2)) < 0.01",
        "distance(head.position, (0, 1.2, 0)) < 0.01 and abs(head.rotation.y) < 0.1",
    ];
    let conditions: Vec<&str> = conditions.iter().map(String::as_str).chain(others).collect();
    let handlers: String = conditions.iter().map(|it| format!("when {it} {{ print(\"{it}\") }}\n")).collect();
    let room = Room::with(&(SCENE.to_owned() + &handlers));
    let mut monado = room.start_monado();
    let mut running = room.play("");
    running.wait_for("at ease");
    let deeds: [&dyn Fn(&mut Monado); 8] = [
        &|monado| monado.switch(LEFT + A, true),
        &|monado| monado.switch(LEFT + B, true),
        &|monado| monado.switch(LEFT + STICK_CLICK, true),
        &|monado| monado.set(LEFT + TRACKPAD_FORCE, &[1.0]),
        &|monado| monado.set(LEFT + STICK, &[0.0, 1.0]),
        &|monado| monado.set(LEFT + VELOCITY, &[0.0, 0.0, -2.0]),
        &|monado| monado.pose(HEAD, [1.0, 1.2, 2.0], 40.0),
        &|_| _ = finish(&mut room.command("monado-ctl -c")).status(0),
    ];
    for (deed, condition) in deeds.into_iter().zip(conditions) {
        assert!(!running.heard.iter().any(|line| line == condition), "`{condition}` came too early");
        deed(&mut monado);
        running.wait_for(condition);
    }
}

#[test]
#[ignore = "needs Monado"]
fn a_lost_headset_lets_go_and_is_found_again() {
    let room = Room::with(SCENE);
    finish(&mut room.command("./vrflow run scene.vrflow --xr")).status(2).says("no VR software answers");
    let mut monado = room.start_monado();
    let mut running = room.play("");
    running.wait_for("headset on");
    monado.pose(RIGHT, CUP, 0.0);
    running.wait_for("reached");
    monado.set(RIGHT + SQUEEZE, &[1.0]);
    running.wait_for("grabbed");

    // Another program takes the headset for a while.
    let other = room.play("");
    for words in ["let go", "focus lost", "headset off"] {
        running.wait_for(words);
    }
    drop(other);
    running.wait_for("headset on");
    running.wait_for("focus gained");
    monado.set(RIGHT + SQUEEZE, &[0.0]);
    monado.pose(LEFT, CUP, 0.0);
    running.wait_for("left reached");
    monado.set(LEFT + SQUEEZE, &[1.0]);
    running.wait_for("grabbed");

    drop(monado);
    for words in ["warning[headset-lost]", "let go", "focus lost", "headset off"] {
        running.wait_for(words);
    }
    let _monado = room.start_monado();
    running.wait_for("headset on");
    running.wait_for("focus gained");
    room.headset.wait_for("found-again", |picture| seen_by(picture, 1, RED).filter(|_| has_panel(picture)));
}

#[test]
#[ignore = "needs Monado"]
fn a_scene_without_a_rig_or_a_screen_plays_from_its_camera() {
    let ball = "object { shape: sphere(0.1); position: (5, 5, 4); color: #ff0000 }";
    let rest = "ui(anchor: top) { label(\"Floating\", color: #00ff00, size: 60) }\non xr.left.a.pressed { fade = 1 }";
    let room = Room::with(&format!("sky: gray\nobject: Camera {{ position: (5, 5, 5) }}\n{ball}\n{rest}"));
    let mut monado = room.start_monado();
    let mut running = Running::start(room.command("./vrflow run scene.vrflow --xr").env_remove("DISPLAY"));
    running.wait_for("warning[no-mirror]");
    let is_ahead = |seen: &Vec2| seen.distance(Vec2::X * EYE_GAP / 2.0) < 0.01;
    room.headset.wait_for("no-rig", |picture| seen_by(picture, 0, RED).filter(is_ahead));
    let labels = |picture: &RgbImage| seen_by(picture, 0, GREEN).zip(seen_by(picture, 1, GREEN));
    room.headset.wait_for("floating", |picture| labels(picture).filter(|(left, right)| left.x > right.x + 0.02));
    monado.switch(LEFT + A, true);
    let has_faded = |picture: &RgbImage| (0..2).all(|eye| seen_by(picture, eye, RED).is_none());
    room.headset
        .wait_for("faded", |picture| (has_faded(picture) && picture.get_pixel(20, 20).0 == [0; 3]).then_some(()));
}

/// Whether the left eye sees white letters on a dark card, where the sign is.
fn has_panel(picture: &RgbImage) -> bool {
    let levels = || (325..350).flat_map(|y| (100..175).map(move |x| picture.get_pixel(x, y)[RED]));
    levels().any(|level| level > 190) && levels().filter(|&level| level < 90).count() > 900
}

/// Where an eye sees one of the three primary colours: right of straight ahead and above it, one metre away.
fn seen_by(picture: &RgbImage, eye: u32, channel: usize) -> Option<Vec2> {
    let size = Vec2::new(picture.width() as f32 / 2.0, picture.height() as f32);
    let at = middle(picture, eye * size.x as u32..(eye + 1) * size.x as u32, channel)?;
    let from_middle = at - size * Vec2::new(eye as f32 + 0.5, 0.5);
    Some(from_middle * Vec2::new(2.0, -2.0 * SHAPE) / size * (FOV / 2.0).to_radians().tan())
}

/// Of the pixels in some columns that have much more of one channel than of the others.
fn middle(picture: &RgbImage, columns: std::ops::Range<u32>, channel: usize) -> Option<Vec2> {
    let stands_out =
        |color: [u8; 3]| (0..3).all(|other| other == channel || color[channel].saturating_sub(color[other]) > 50);
    let found = picture.enumerate_pixels().filter(|(x, _, color)| columns.contains(x) && stands_out(color.0));
    let places: Vec<_> = found.map(|(x, y, _)| Vec2::new(x as f32, y as f32) + 0.5).collect();
    (!places.is_empty()).then(|| places.iter().sum::<Vec2>() / places.len() as f32)
}
