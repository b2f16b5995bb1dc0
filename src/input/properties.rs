//! No edge is lost or doubled, for any order of events and any number of them between two ticks.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::tests::{Scene, bind, control};
use super::*;

const SOURCES: [&str; 8] = [
    "key.a",
    "key.b",
    "key.left_ctrl",
    "key.right_ctrl",
    "mouse.left",
    "pad1.south",
    "pad2.south",
    "pad1.left_trigger",
];

/// Controls as a reader names them, each with the indices of its sources.
const VIEWS: [(&str, &[usize]); 6] = [
    ("key.a", &[0]),
    ("key.ctrl", &[2, 3]),
    ("mouse.left", &[4]),
    ("pad.south", &[5, 6]),
    ("pad2.south", &[6]),
    ("pad.left_trigger", &[7]),
];

fn event() -> impl Strategy<Value = InputEvent> {
    let noise = ["mouse.motion", "mouse.position", "pad1.left_stick"];
    prop_oneof![
        12 => (select(&SOURCES), select(&[0.0, 0.2, 0.42, 0.6, 1.0]))
            .prop_map(|(path, value)| InputEvent::number(control(path), value)),
        4 => (select(noise.to_vec()), -1.0..1.0).prop_map(|(path, value)| InputEvent::number(control(path), value)),
        1 => select(&[InputEvent::FocusLost, InputEvent::PadDisconnected(1), InputEvent::PadDisconnected(2)]),
    ]
}

const LET_GO: [InputEvent; 3] = [InputEvent::FocusLost, InputEvent::PadDisconnected(1), InputEvent::PadDisconnected(2)];

/// The edges of "any of these sources is down", worked out with no ticks and no queue.
fn expected(events: &[InputEvent], sources: &[usize]) -> Vec<Edge> {
    let mut down = [false; SOURCES.len()];
    let mut edges = Vec::new();
    for &event in events {
        let before = sources.iter().any(|&index| down[index]);
        for (down, path) in down.iter_mut().zip(SOURCES) {
            *down = match event {
                // Behind the trigger's dead zone, 0.42 lies between the two thresholds.
                InputEvent::Set { control: set, value: [value, _] } if set == control(path) => {
                    value > 0.5 || (*down && value > 0.4 && path.ends_with("trigger"))
                }
                InputEvent::FocusLost => *down && path.starts_with("pad"),
                InputEvent::PadDisconnected(pad) => *down && control(path).device() != Device::Pad(pad),
                _ => *down,
            };
        }
        edges.extend(Edge::between(before, sources.iter().any(|&index| down[index])));
    }
    edges
}

/// Runs a tick, and checks that each action and control had at most one edge, the one that its state shows.
fn tick(scene: &mut Scene, events: &[InputEvent]) {
    let shown = |state| match state {
        ButtonState::Pressed => vec![Edge::Pressed],
        ButtonState::Released => vec![Edge::Released],
        ButtonState::Up | ButtonState::Held => vec![],
    };
    let (direct, counts) = (scene.edges.len(), scene.actions.iter().map(|slot| slot.edges.len()).collect::<Vec<_>>());
    scene.tick(events.iter().copied());
    for (slot, count) in scene.actions.iter().zip(counts) {
        assert_eq!(slot.edges[count..], shown(slot.state.button()));
    }
    for (path, _) in VIEWS {
        assert_eq!(edges_of(&scene.edges[direct..], path), shown(scene.devices.button(control(path), DeviceSet::ALL)));
    }
}

fn edges_of(edges: &[(Control, Edge)], path: &str) -> Vec<Edge> {
    let control = control(path);
    edges.iter().filter(|edge| edge.0 == control).map(|edge| edge.1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_edge_arrives_once(frames in prop::collection::vec(prop::collection::vec(event(), 0..12), 0..16)) {
        let mut scene = Scene::default();
        VIEWS.iter().for_each(|(path, _)| scene.add(Signal::Button, bind(path)));
        scene.add(Signal::Button, bind("key.a or key.b or pad.south or pad.left_trigger"));
        frames.iter().for_each(|events| tick(&mut scene, events));
        tick(&mut scene, &LET_GO);
        let events = [frames.concat(), LET_GO.to_vec()].concat();
        events.iter().for_each(|_| tick(&mut scene, &[]));

        for ((path, sources), slot) in VIEWS.iter().zip(&scene.actions) {
            prop_assert_eq!(edges_of(&scene.edges, path), expected(&events, sources));
            prop_assert_eq!(&slot.edges, &expected(&events, sources));
        }
        prop_assert_eq!(&scene.actions[VIEWS.len()].edges, &expected(&events, &[0, 1, 5, 6, 7]));
    }

    #[test]
    fn nothing_stays_down_whatever_happens_to_the_actions(
        frames in prop::collection::vec((prop::collection::vec(event(), 0..8), 0..5_usize, 0..10), 0..24),
    ) {
        let mut scene = Scene::new([
            bind("key.a or pad.south"),
            bind("key.ctrl and key.a or pad.left_trigger and pad.south and key.b"),
            bind("key.b").modified(Modifier::Hold(0.03)),
            bind("mouse.left or key.a").modified(Modifier::DoubleTap),
        ]);
        scene.add(Signal::Button, bind("pad.left_stick").component(Component::X).or(bind("key.ctrl")));
        for (events, index, upset) in &frames {
            let slot = &mut scene.actions[*index];
            match upset {
                0 => slot.state.rebind(),
                1 => slot.state.tap(),
                2 => slot.taken = bind("key.a or key.left_ctrl or pad.south").controls(),
                3 => slot.devices = DeviceSet::KEYBOARD,
                4 => (slot.taken, slot.devices) = Default::default(),
                _ => {}
            }
            tick(&mut scene, events);
        }
        tick(&mut scene, &LET_GO);
        (0..frames.len() * 10 + 3).for_each(|_| tick(&mut scene, &[]));

        for slot in &scene.actions {
            prop_assert!(slot.edges.chunks(2).all(|pair| pair == [Edge::Pressed, Edge::Released]));
        }
    }
}
