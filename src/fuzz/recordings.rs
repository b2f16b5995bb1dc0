//! A recording: opened, begun and replayed.

use std::path::Path;

use super::play::{look, play, save, say, show};
use super::{messages, scene};
use crate::check::check_bindings;
use crate::diagnostic::Message;
use crate::input::{Deed, NetworkEvent, WidgetEvent};
use crate::sim::{Beginning, Ending, Fed, Options, Recorder, Replay, Run};
use crate::source::MemoryFiles;
use crate::world::widget::{ControlKind, Widget};
use crate::world::{SaveSlot, Stage};

/// A line may ask for a thousand, which would tell no more.
const MOST_TICKS: u64 = 40;

const INPUT: &str = r#"[
    {"set": {"control": "mouse.position", "value": [0.5, 0.5]}}, {"set": {"control": "mouse.left", "value": [1, 0]}},
    {"set": {"control": "mouse.motion", "value": [3, 4]}}, {"set": {"control": "key.space", "value": [1, 0]}},
    {"set": {"control": "key.s", "value": [1, 0]}}, {"set": {"control": "pad2.left_stick", "value": [1, 0]}},
    {"finger": {"id": 1, "position": [0.5, 0.5]}}, {"finger": {"id": 2, "position": [0, 1]}}, {"finger_lifted": {"id": 1}},
    "headset_on", {"eyes": {"fov": 90, "height": 900}}, {"pose": {"part": "head", "position": [0, 1.5, 0], "rotation": [0, 0, 0]}},
    {"pose": {"part": "left_hand", "position": [0, 0.6, -2], "rotation": [0, 0, 0], "velocity": [0, 1, 0]}},
    {"set": {"control": "xr.left.grip", "value": [1, 0]}}, {"hand_covered": ["left", true]}, {"hand_lost": "left"},
    {"set": {"control": "key.r", "value": [1, 0]}}, {"set": {"control": "key.l", "value": [1, 0]}}, {"covered": true},
    {"pad_disconnected": 2}, {"resized": {"width": 9, "height": 4}}, "focus_lost", "focus_gained", "headset_off"
]"#;

pub fn take(bytes: &[u8]) {
    let named = |message: Message| say(&message.arg("path", "fuzz.jsonl"));
    let (mut replay, beginning) = match Replay::open(bytes) {
        Ok(opened) => opened,
        Err(refusal) => return named(refusal),
    };
    let (mut run, mut stage) = (begin(&beginning), Stage::default());
    for tick in 0..MOST_TICKS {
        match replay.follow(&mut run, tick) {
            Ok(()) => run.tick(),
            Err(Ending::Complete) => break,
            Err(Ending::CutShort(why) | Ending::Diverged(why) | Ending::Damaged(why)) => {
                named(why);
                break;
            }
        }
        look(&mut run, &mut stage);
    }
    say(&run.reload(scene()));
    play(&mut run, 1);
}

fn begin(beginning: &Beginning) -> Run {
    let (files, path) = (MemoryFiles::default(), Path::new("bindings.vrflow"));
    let bindings = check_bindings(&files, path, beginning.bindings.clone(), &scene());
    let bindings = bindings.map_err(|(errors, sources)| errors.iter().for_each(|error| show(error, &sources)));
    beginning.start(scene(), bindings.unwrap_or_default(), None)
}

/// One of each sort of thing that a device, a widget or a peer does.
pub(super) fn events() -> Vec<Fed> {
    let groups = Run::start(scene(), Options::default()).interface();
    let worked = groups.into_iter().flat_map(|group| group.widgets).filter_map(|widget| {
        let Widget::Control(control) = widget else { return None };
        let deed = match control.kind {
            ControlKind::Button { .. } => Deed::Press,
            ControlKind::Slider { .. } => Deed::Slide(1.5),
            ControlKind::Toggle { .. } => Deed::Switch(true),
            ControlKind::Field { .. } => Deed::Write("门".into()),
        };
        Some(Fed::Widget(WidgetEvent { id: control.id, deed }))
    });
    let told = messages::samples().into_iter().flat_map(|text| text.parse()).map(NetworkEvent::Message);
    let network = [NetworkEvent::Joined(1)].into_iter().chain(told).chain([NetworkEvent::Left(1)]);
    let input: Vec<_> = serde_json::from_str(INPUT).expect("these are events");
    input.into_iter().map(Fed::Input).chain(worked).chain(network.map(Fed::Network)).collect()
}

/// Recordings of the scene. Each comes again without its hashes, at which a changed one would stop.
pub fn samples() -> Vec<String> {
    let mut earlier = Run::start(scene(), Options::default());
    play(&mut earlier, 30);
    let saved = save(&mut earlier).expect("the scene can be saved");
    let jumps = vec![Fed::Restart, Fed::Save(SaveSlot::new("a").expect("a good name"), saved.clone())];
    let plain = Beginning { seed: 1, size: (160, 120), ..Beginning::default() };
    let bindings = "input { jump = key.ctrl and key.j or pad.left_trigger.dead_zone(0.1, 0.9) }".into();
    let chosen =
        Beginning { bindings, saves: vec!["a".into()], stored: earlier.stored().write().ok(), ..plain.clone() };
    let loaded = Beginning { loaded: Some(saved.to_string()), ..plain.clone() };
    // Short ones are played many times as often.
    let short: Vec<_> = events().chunks(5).map(|some| (plain.clone(), some.to_vec())).collect();
    let recorded = short.into_iter().chain([(chosen, events()), (loaded, jumps)]).map(|(beginning, events)| {
        String::from_utf8(record(&beginning, events).expect("memory can be written to")).expect("JSON is UTF-8")
    });
    let unhashed = |text: &String| text.split_inclusive('\n').filter(|line| !line.contains(",\"hash\":")).collect();
    recorded.flat_map(|text| [unhashed(&text), text]).collect()
}

fn record(beginning: &Beginning, events: Vec<Fed>) -> std::io::Result<Vec<u8>> {
    let (mut run, mut bytes) = (begin(beginning), Vec::new());
    let mut recorder = Recorder::new(&mut bytes, beginning, &run)?;
    for event in events {
        recorder.fed(&event)?;
        run.feed_again(event);
        run.tick();
        recorder.ticked(&run)?;
    }
    recorder.end(&run)?;
    Ok(bytes)
}
