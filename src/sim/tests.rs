//! Input in a running scene: edges under any upset, pointers, and recordings.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Beginning, Cursor, Ending, Options, Recorder, Replay, Run};
use crate::input::{Control, DeviceSet, InputEvent, Rumble};
use crate::program::Program;
use crate::testing::{program, start};
use crate::world::Effect;

fn set(path: &str, value: f64) -> InputEvent {
    InputEvent::number(Control::parse(path).unwrap(), value)
}

fn printed(run: &mut Run) -> Vec<String> {
    let line = |effect| match effect {
        Effect::Print(line) => Some(line.to_string()),
        Effect::Fault(fault) => panic!("{}", fault.title()),
        _ => None,
    };
    run.take_effects().filter_map(line).collect()
}

/// Ticks until the events, and any change that had to wait, have shown.
fn play(run: &mut Run, events: impl IntoIterator<Item = InputEvent>) -> Vec<String> {
    events.into_iter().for_each(|event| run.feed(event));
    while run.has_input_waiting() {
        run.tick();
    }
    (0..8).for_each(|_| run.tick());
    printed(run)
}

/// P pauses the players, and R rebinds their action. Each edge is printed as a name, then `+` or `-`.
const GAME: &str = r#"
    kind Player {
      input { fire = key.a or pad.south or pad.right_trigger }
      on fire.pressed { print("{name}+"); position.x += random(0, 1) }
      on fire.released { print("{name}-") }
      on pad.south.pressed { print("{name}.south+") }
      on pad.south.released { print("{name}.south-") }
    }
    object one: Player { devices: [keyboard, pad1] }
    object two: Player { devices: [pad2] }
    machine pausing {
      state running { on key.p.pressed -> stopped }
      state stopped { one.paused: true; two.paused: true; on key.p.pressed -> running; on focus_gained -> running }
    }
    machine settings {
      state shut { on key.r.pressed -> asking }
      state asking { enter { rebind(one.fire) }; on finished -> shut; on focus_gained -> shut }
    }
"#;

/// The game, and an edit of it that moves every id and changes the bindings.
static GAMES: LazyLock<[Arc<Program>; 2]> = LazyLock::new(|| {
    let edited = format!("kind Extra {{ input {{ idle = key.z }}; state a }}\n{}", GAME.replace("key.a", "key.b"));
    [program(GAME), program(&edited)]
});

/// Each name that is printed, with the sources that hold it down in the unedited game.
const HEARERS: [(&str, &[&str]); 4] = [
    ("one", &["key.a", "pad1.south", "pad1.right_trigger"]),
    ("two", &["pad2.south", "pad2.right_trigger"]),
    ("one.south", &["pad1.south"]),
    ("two.south", &["pad2.south"]),
];
const LET_GO: [InputEvent; 3] = [InputEvent::FocusLost, InputEvent::PadDisconnected(1), InputEvent::PadDisconnected(2)];

fn event(more: &[&'static str]) -> impl Strategy<Value = InputEvent> + use<> {
    let paths = [HEARERS[0].1, HEARERS[1].1, &["key.b", "mouse.motion"], more].concat();
    prop_oneof![
        12 => (select(paths), select(&[0.0, 1.0])).prop_map(|(path, value)| set(path, value)),
        1 => select(&LET_GO),
    ]
}

/// Frames, each with its events and how many ticks follow them. None is a frame rate above the tick rate.
fn frames(event: impl Strategy<Value = InputEvent>) -> impl Strategy<Value = Vec<(Vec<InputEvent>, u8)>> {
    prop::collection::vec((prop::collection::vec(event, 0..8), 0..4_u8), 0..48)
}

fn edges_of(lines: &[String], name: &str) -> String {
    lines.iter().filter_map(|line| line.strip_prefix(name)).filter(|rest| rest.len() == 1).collect()
}

/// The edges of "any of these is down", worked out with no ticks and no queue.
fn expected(events: &[InputEvent], sources: &[&str]) -> String {
    let (mut down, mut edges) = (Vec::<String>::new(), String::new());
    for event in events {
        let was_down = !down.is_empty();
        match *event {
            InputEvent::Set { control, value } if sources.contains(&&*control.to_string()) => {
                down.retain(|path| *path != control.to_string());
                down.extend((value[0] > 0.0).then(|| control.to_string()));
            }
            InputEvent::FocusLost => down.retain(|path| path.starts_with("pad")),
            InputEvent::PadDisconnected(pad) => down.retain(|path| !path.starts_with(&format!("pad{pad}"))),
            _ => {}
        }
        edges.extend((was_down == down.is_empty()).then_some(if was_down { '-' } else { '+' }));
    }
    edges
}

fn replay(program: &Arc<Program>, recording: &[u8]) -> (Run, u64, Ending) {
    let (mut replay, beginning) = Replay::open(recording).unwrap();
    let mut run = Run::start(program.clone(), Options { seed: beginning.seed, ..Options::default() });
    for tick in 0.. {
        if let Err(ending) = replay.follow(&mut run, tick) {
            return (run, tick, ending);
        }
        run.tick();
    }
    unreachable!()
}

/// Gives the recording of a run with seed 7, which is restarted before one of its frames.
fn record(program: &Arc<Program>, frames: &[(Vec<InputEvent>, u8)], restart: usize) -> (Run, Vec<u8>) {
    let (mut run, mut recording) = (Run::start(program.clone(), Options { seed: 7, ..Options::default() }), Vec::new());
    let beginning = Beginning { seed: 7, size: (1280, 720), ..Beginning::default() };
    let mut recorder = Recorder::new(&mut recording, &beginning, &run).unwrap();
    for (index, (events, ticks)) in frames.iter().enumerate() {
        if index == restart {
            recorder.restart().unwrap();
            run.restart();
        }
        for &event in events {
            recorder.input(event).unwrap();
            run.feed(event);
        }
        for _ in 0..*ticks {
            run.tick();
            recorder.ticked(&run).unwrap();
        }
    }
    recorder.end(&run).unwrap();
    (run, recording)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn handlers_get_every_edge_once_at_any_frame_rate(frames in frames(event(&[]))) {
        let (mut run, _) = record(&GAMES[0], &frames, usize::MAX);
        let mut lines = play(&mut run, LET_GO);
        let events: Vec<_> = frames.into_iter().flat_map(|frame| frame.0).chain(LET_GO).collect();
        events.iter().for_each(|_| lines.extend(play(&mut run, [])));
        for (name, sources) in HEARERS {
            prop_assert_eq!(edges_of(&lines, name), expected(&events, sources), "{}", name);
        }
    }

    #[test]
    fn every_press_gets_its_release_across_pauses_rebinds_and_reloads(
        frames in frames(event(&["key.p", "key.p", "key.r"])),
        reloads in prop::collection::vec(0..8_usize, 48),
    ) {
        let mut run = Run::start(GAMES[0].clone(), Options::default());
        for ((events, ticks), reload) in frames.iter().zip(reloads) {
            events.iter().for_each(|&event| run.feed(event));
            (0..*ticks).for_each(|_| run.tick());
            GAMES.get(reload).into_iter().for_each(|game| drop(run.reload(game.clone())));
        }
        let mut lines = play(&mut run, LET_GO.into_iter().chain([InputEvent::FocusGained]));
        frames.iter().for_each(|_| lines.extend(play(&mut run, [])));
        for (name, _) in HEARERS {
            let edges = edges_of(&lines, name);
            prop_assert_eq!(&edges, &"+-".repeat(edges.len() / 2), "{}", name);
        }
    }

    #[test]
    fn any_run_replays_to_the_same_world(frames in frames(event(&["key.p", "key.r"])), restart in 0..64_usize) {
        let (mut recorded, recording) = record(&GAMES[0], &frames, restart);
        let (mut replayed, _, ending) = replay(&GAMES[0], &recording);
        prop_assert_eq!(ending, Ending::Complete);
        prop_assert_eq!(printed(&mut replayed), printed(&mut recorded));
    }

    #[test]
    fn a_recording_keeps_every_bit_of_a_number(x in 0.0..1.0, y in 0.0..1.0) {
        static SCENE: LazyLock<Arc<Program>> = LazyLock::new(|| program("var at = (0, 0)\nevery tick { at = mouse.position }"));
        let moved = InputEvent::Set { control: Control::MOUSE_POSITION, value: [x, y] };
        let (_, recording) = record(&SCENE, &[(vec![moved, set("mouse.wheel", f64::NAN)], 1)], usize::MAX);
        prop_assert_eq!(replay(&SCENE, &recording).2, Ending::Complete);
    }
}

#[test]
fn a_recording_that_is_cut_anywhere_replays_as_far_as_it_goes() {
    let (_, recording) = record(&GAMES[0], &[(vec![set("key.a", 1.0)], 70), (vec![set("key.a", 0.0)], 70)], 1);
    let heading = recording.iter().position(|&byte| byte == b'\n').unwrap();
    assert!((0..heading).all(|end| Replay::open(&recording[..end]).is_err()));
    let mut reached = Vec::new();
    for end in heading..recording.len() - 1 {
        let (_, tick, ending) = replay(&GAMES[0], &recording[..end]);
        assert!(matches!(ending, Ending::CutShort(_)), "{end}: {ending:?}");
        reached.push(tick);
    }
    reached.dedup();
    assert_eq!(reached, [0, 60, 70, 120]);
}

#[test]
fn the_hash_sees_values_and_states_but_not_how_they_are_laid_out() {
    let digest = |text: &str| start(text).digest();
    let plain = digest("var a = 1; var b = [2]; object c { state d; state e }");
    assert_eq!(
        plain,
        digest("kind Idle { var z = 1 }\nvar b = [2]; var a = 1; object c { state d; state f; opacity: 1 }")
    );
    for other in [
        "var a = 1.000000001; var b = [2]; object c { state d; state e }",
        "var a = 1; var b = [2, 0]; object c { state d; state e }",
        "var a = 1; var b = [2]; object c { state e; state d }",
        "var a = 1; var b = [2]; object c { state d; state e; color: red }",
        "var a = 1; var b = [2]; object c { state d; state e }; object { }",
    ] {
        assert_ne!(plain, digest(other), "{other}");
    }
}

#[test]
fn a_reload_keeps_an_owed_release_and_a_rebind_that_is_half_done() {
    let scene = r#"
        input { walk = wasd }
        object bow { enter { wait for key.space.released; print("shot") } }
        on key.p.pressed { bow.paused = not bow.paused }
        on key.r.pressed { rebind(walk); print(prompt(walk)) }
    "#;
    let tap = |key: &str| [1.0, 0.0].map(|value| set(&format!("key.{key}"), value));
    let mut run = start(scene);
    play(&mut run, [set("key.space", 1.0)].into_iter().chain(tap("p")).chain([set("key.space", 0.0)]));
    assert_eq!(play(&mut run, ["r", "i", "k"].map(tap).concat()), [""; 0]);
    run.reload(program(&format!("input {{ other = key.o }}\nenter {{ wait 9s }}\n{scene}")));
    assert_eq!(play(&mut run, ["j", "l", "p"].map(tap).concat()), ["i / k / j / l", "shot"]);
}

#[test]
fn a_restart_keeps_the_pads_and_the_new_bindings() {
    let mut run = start(
        r#"input { jump = key.space }
        enter { print(prompt(jump)); rebind(jump) }
        on pad_connected(number) { print(number) }"#,
    );
    assert_eq!(play(&mut run, [set("key.j", 1.0), InputEvent::PadConnected(2)]), ["space", "2"]);
    run.feed(InputEvent::PadConnected(3));
    run.restart();
    assert_eq!(play(&mut run, []), ["j", "2", "3"]);
}

#[test]
fn rumble_asks_for_its_objects_pads() {
    let mut run = start("object a { devices: [pad2]; enter { rumble(0.1); rumble(7, 2min) } }\nenter { rumble() }");
    let rumble =
        |pads, seconds| Effect::Rumble(Rumble { pads, hands: [pads == DeviceSet::ALL; 2], strength: 1.0, seconds });
    let effects: Vec<_> = run.take_effects().collect();
    assert_eq!(effects, [rumble(DeviceSet::from_indices([3]), 60.0), rumble(DeviceSet::ALL, 0.2)]);
}

const TILES: &str = r#"
    kind Tile {
      shape: box(2, 2, 0.1)
      on pointer_down { print("{name} down") }
      on pointer_up { print("{name} up") }
      on click { print("{name} click") }
    }
    object west: Tile { position: (-2, 0, 0) }
    object middle: Tile
    object east: Tile { position: (2, 0, 0) }
"#;
const EYE: &str = "object: Camera { position: (0, 0, 4) }";

fn finger(id: u64, x: f64) -> InputEvent {
    InputEvent::Finger { id, position: [x, 0.5] }
}

#[test]
fn each_finger_clicks_on_its_own() {
    let (mut run, lifted) = (start(&format!("{TILES}{EYE}")), |id| InputEvent::FingerLifted { id });
    assert_eq!(play(&mut run, [finger(5, 0.25), finger(6, 0.75)]), ["west down", "east down"]);
    assert_eq!(play(&mut run, [finger(6, 0.5), lifted(6), lifted(5)]), ["east up", "west up", "west click"]);
    assert_eq!(play(&mut run, [finger(5, 0.5), InputEvent::FocusLost, lifted(5)]), ["middle down", "middle up"]);
}

#[test]
fn a_pinch_brings_the_framing_camera_closer_and_clicks_nothing() {
    let mut run = start(TILES);
    let before = run.world.viewpoint().position.length();
    let lifted = [1, 2].map(|id| InputEvent::FingerLifted { id });
    let lines = play(&mut run, [finger(1, 0.5), finger(2, 0.6), finger(2, 0.7)].into_iter().chain(lifted));
    assert!(lines.contains(&"middle up".into()) && !lines.iter().any(|line| line.contains("click")), "{lines:?}");
    assert!((run.world.viewpoint().position.length() / before - 0.5).abs() < 0.01);
}

#[test]
fn a_locked_mouse_points_at_the_middle() {
    let mut run = start(&format!("{TILES}{EYE}\ncursor: locked"));
    assert_eq!(run.cursor(), Cursor::Locked);
    assert_eq!(play(&mut run, [set("mouse.position", 0.1), set("mouse.left", 1.0)]), ["middle down"]);
}

#[test]
fn fingers_drag_side_by_side_and_hover_while_they_are_down() {
    let scene = r#"
        kind Card {
          shape: box(2, 2, 0.1)
          on hover { print("{name} hover") }
          on hover_end { print("{name} left") }
          on drag(point) { print("{name} {point.x:1}") }
          on drag_end { print("{name} end") }
        }
        object west: Card { position: (-2, 0, 0) }
        object east: Card { position: (2, 0, 0) }
    "#;
    let mut run = start(&format!("{scene}{EYE}"));
    assert_eq!(play(&mut run, [finger(1, 0.25), finger(2, 0.75), finger(3, 0.75)]), ["west hover", "east hover"]);
    assert_eq!(play(&mut run, [finger(1, 0.2), finger(2, 0.8)]), ["west -2.4", "east 2.4"]);
    assert_eq!(play(&mut run, [InputEvent::FingerLifted { id: 2 }]), ["east end"]);
    assert_eq!(play(&mut run, [InputEvent::FocusLost]), ["west end", "west left", "east left"]);
}

#[test]
fn a_mouse_over_a_widget_hovers_over_nothing() {
    let scene = r#"object { shape: box(9, 9, 1); on hover { print("on") }; on hover_end { print("off") } }"#;
    let mut run = start(&format!("{scene}\n{EYE}"));
    assert_eq!(play(&mut run, [InputEvent::vec2(Control::MOUSE_POSITION, (0.5, 0.5).into())]), ["on"]);
    assert_eq!(play(&mut run, [InputEvent::Covered(true)]), ["off"]);
    assert_eq!(play(&mut run, [InputEvent::Covered(false)]), ["on"]);
}

#[test]
fn a_grabbable_shakes_its_own_hand_and_drops_from_one_that_is_lost() {
    use crate::input::{Control, Hand, Tracked};
    let mut run = start(
        "use std.vr\nobject: Rig\n\
         object { with Grabbable; shape: sphere(0.1); body: dynamic; on dropped { print(velocity); print(tracked_hands) } }",
    );
    let pose =
        InputEvent::Pose { part: Tracked::LeftHand, position: [0.0; 3], rotation: [0.0; 3], velocity: Some([9.0; 3]) };
    run.feed(pose);
    run.feed(InputEvent::button(Control::named(Hand::Left.device(), "grip"), true));
    run.tick();
    let effects: Vec<_> = run.take_effects().collect();
    assert!(matches!(effects[..], [Effect::Rumble(Rumble { hands: [true, false], .. })]), "{effects:?}");
    assert_eq!(play(&mut run, [InputEvent::HandLost(Hand::Left)]), ["(0, 0, 0)", "[]"]);
}

#[test]
fn parts_of_std_go_on_through_a_reload_and_take_up_its_edits() {
    let scene = |[height, x]: [f64; 2]| {
        program(&format!(
            "use std.cameras\nuse std.interaction\nuse std.motion\n\
             object {{ shape: box(50, 1, 50); position: (0, -0.5, 0); body: solid }}\n\
             object coin {{ position: (0, {height}, 0); with Bob(height: 1, period: 4s) }}\n\
             object guard {{ with Patrol(points: [(1, 0, 0), (1, 0, 9)]) }}\n\
             object sheep {{ position: ({x}, 0, 0); with Wander(radius: 0.1) }}\n\
             object view: OrbitCamera {{ position: ({x}, 0, 5); target: guard }}\n\
             object hero: ThirdPersonWalker {{ height: {height}; enter {{ push(move, (1, 0)) }} }}\n\
             object switch: Switch {{ target: coin; after 0.5s {{ is_on = true }} }}\n\
             fn off_target(): number {{ return angle_between(view.forward, guard.position - view.position) }}\n\
             after 4s {{\n\
               print(round(coin.position.y)); print(round(guard.position)); print(round(sheep.position.x))\n\
               print(off_target() < 2); print(round(hero.position)); print(round(hero.bounds.size.y))\n\
               print(switch is on and coin.visible)\n\
             }}"
        ))
    };
    let mut run = Run::start(scene([1.0, 0.0]), Options::default());
    (0..60).for_each(|_| run.tick());
    run.reload(scene([3.0, 9.0]));
    (0..180).for_each(|_| run.tick());
    assert_eq!(printed(&mut run), ["3", "(1, 0, 3)", "9", "true", "(16, 0, 0)", "3", "true"]);
}
