//! The text of a network message: judged, passed on and heard.

use serde_json::Value as Json;

use super::play::{play, say};
use super::scene;
use crate::diagnostic::Message;
use crate::input::NetworkEvent;
use crate::sim::{Options, Run};

pub fn take(bytes: &[u8]) {
    let Ok(message) = serde_json::from_slice::<Json>(bytes) else { return };
    let passed = match judge(&message) {
        Ok(passed) => passed,
        Err(refusal) => return say(&refusal),
    };
    let again = judge(&passed.parse().expect("what is passed on is JSON"));
    assert_eq!(again, Ok(passed), "the next peer reads something else");

    let mut run = Run::start(scene(), Options::default());
    run.feed_network(NetworkEvent::Message(message));
    play(&mut run, 2);
}

fn judge(message: &Json) -> Result<String, Message> {
    let scene = scene();
    scene.read_message(message).and_then(|(event, values)| scene.write_message(event, &values))
}

/// One for each of the scene's network events.
pub fn samples() -> Vec<String> {
    let told = r##"{"event": "told", "args": {"n": 0.5, "b": true, "t": "a\"\n门", "flat": [1, -2], "at": [0, 1.5, 3],
        "c": "#ff8800", "note": {"words": "a", "mood": "生气", "below": [{"words": "b"}]}, "l": [[1, 2], []]}}"##;
    vec![r#"{"event": "ready"}"#.into(), told.into()]
}
