//! Going back, and going on from there.

use glam::DVec2;

use super::*;
use crate::input::{Deed, NetworkEvent, WidgetEvent};
use crate::world::widget::Widget;

/// Chance, physics, timers, waits, spawning, pointing, a widget and the network.
const BUSY: &str = r#"
network event cheer(points: number)
input { jump = key.space; walk = wasd }
var score = 0
var peers = 0
ui { button("More") { score += 100; print("more") } }
on cheer(points) { score += points; beep(440, 0.1); broadcast cheer_heard }
event cheer_heard
on peer_joined { peers += 1 }
on peer_left { peers -= 1 }
object floor { shape: box(20, 1, 20); position: (0, -1, 0); body: solid; on click { score += 1 } }
kind Ball {
  shape: sphere(0.3)
  body: dynamic
  on contact { score += 1 }
  after 3s { destroy self }
}
object player {
  every tick { position.x += walk.x * dt }
  state still { on jump.pressed -> throwing }
  state throwing {
    enter { forever { spawn Ball(position: (random(-1, 1), 2, random(-1, 1))); wait 0.1s } }
    on jump.released -> still
    on cheer_heard { print("heard") }
  }
}
"#;

/// What is done before the tick after a moment.
fn deeds(run: &mut Run, moment: u64) -> Vec<Fed> {
    let key = |name, is_down| Fed::Input(InputEvent::button(Control::parse(name).unwrap(), is_down));
    let mouse = Fed::Input(InputEvent::vec2(Control::MOUSE_POSITION, DVec2::splat(0.5)));
    let Widget::Control(button) = &run.interface()[0].widgets[0] else { panic!("no button") };
    let cheer = serde_json::json!({ "event": "cheer", "args": { "points": moment } });
    match moment {
        150 => vec![Fed::Reload(program(&BUSY.replace("wait 0.1s", "wait 0.2s")))],
        250 => vec![Fed::Restart],
        _ if moment.is_multiple_of(23) => {
            vec![key("key.space", moment.is_multiple_of(46)), key("key.d", moment.is_multiple_of(69))]
        }
        _ if moment.is_multiple_of(31) => vec![mouse, key("mouse.left", true), key("mouse.left", false)],
        _ if moment.is_multiple_of(37) => vec![Fed::Widget(WidgetEvent { id: button.id, deed: Deed::Press })],
        _ if moment.is_multiple_of(41) => vec![Fed::Network(NetworkEvent::Message(cheer))],
        _ => Vec::new(),
    }
}

/// The digest of each moment after this one, up to the last.
fn play_up_to(played: &mut Played, last: u64) -> Vec<u64> {
    let first = played.history.now();
    let tick = |moment| {
        deeds(&mut played.run, moment).into_iter().for_each(|fed| played.run.feed_again(fed));
        played.ticks(1).run.digest()
    };
    (first..last).map(tick).collect()
}

#[test]
fn every_moment_comes_back_as_it_was_and_in_silence() {
    let mut played = Played::new(BUSY);
    let digests = [vec![played.run.digest()], play_up_to(&mut played, 320)].concat();
    assert!(digests.windows(2).all(|pair| pair[0] != pair[1]) && played.printed.contains(&"more".to_owned()));
    played.watch("player");
    for moment in (0..=320).rev().chain((0..=320).map(|step| step * 97 % 321)).chain(0..=320) {
        assert_eq!(played.go_to(moment).run.digest(), digests[moment as usize], "at {moment}");
        assert_eq!(played.history.is_in_past(), moment < 320);
        assert!(moment == 320 || (played.run.world.effects.is_empty() && played.run.world.sounds.cues.is_empty()));
    }
}

#[test]
fn going_on_with_the_same_input_repeats_the_run() {
    let mut played = Played::new(BUSY);
    let digests = play_up_to(&mut played, 320);
    for moment in [300, 251, 250, 151, 150, 120, 61, 60, 1, 0] {
        played.go_to(moment);
        played.history.branch(&mut played.run).unwrap();
        assert_eq!(played.history.last(), moment);
        assert_eq!(play_up_to(&mut played, 320), digests[moment as usize..], "from {moment}");
    }
}

#[test]
fn going_on_forgets_the_future() {
    let mut played =
        Played::new("var n = 0\non key.a.pressed { n += 1 }\non key.b.pressed { n += 10 }\nwhen n > 0 { print(n) }");
    played.ticks(70).key("key.a", true).key("key.a", false).ticks(70).go_to(70).go_on();
    let digest = played.ticks(5).key("key.b", true).ticks(60).run.digest();
    assert_eq!(played.printed, ["1", "10"]);
    assert_eq!(played.ticks(10).go_to(135).run.digest(), digest);
}

#[test]
fn keys_pads_and_peers_are_as_they_really_are_after_going_on() {
    let mut played = Played::new(
        r#"input { a = key.a; b = key.b; c = key.c; south = pad.south }
        var peers = 0
        on peer_joined(id) { peers += id }
        on peer_left(id) { peers -= id }
        on key.p.pressed { print("{a.down} {b.down} {c.down} {south.down} {pad1.connected.down} {peers}") }"#,
    );
    played.run.feed_network(NetworkEvent::Joined(1));
    played.key("key.a", true).key("pad1.south", true).ticks(10).key("key.a", false).key("key.b", true);
    played.run.feed(InputEvent::PadDisconnected(1));
    [NetworkEvent::Left(1), NetworkEvent::Joined(20)].into_iter().for_each(|event| played.run.feed_network(event));
    played.ticks(10).go_to(5);
    played.history.hold_back(&mut played.run, InputEvent::button(Control::parse("key.c").unwrap(), true));
    played.go_on().ticks(2).key("key.p", true).ticks(1);
    assert_eq!(played.printed, ["false true true false false 20"]);
}

#[test]
fn a_minute_is_kept_and_no_more() {
    let mut played = Played::new("object { spin: (0, 10, 0) }");
    let digest = played.ticks(1000).run.digest();
    let weight = played.ticks(3600).history.weight();
    assert_eq!((played.history.first(), played.go_to(0).run.digest()), (1000, digest));
    assert!(played.go_to(4600).ticks(3600).history.weight() == weight && weight < 4 << 20, "{weight}");
}

#[test]
fn a_large_scene_is_kept_only_while_it_is_watched_and_within_bounds() {
    let mut played = Played::new("kind Dot { }\nenter { repeat 30000 { spawn Dot } }\nobject top { spin: (0, 10, 0) }");
    assert_eq!((played.ticks(100).history.weight(), played.history.first()), (0, 100));
    let digest = played.watch("top").ticks(1).run.digest();
    assert!((100 << 20..=512 << 20).contains(&played.ticks(3000).history.weight()));
    assert_eq!(played.go_to(0).run.digest(), digest);
    played.go_to(u64::MAX);
    played.history.watch(&mut played.run, None);
    assert!(played.ticks(400).history.weight() <= 64 << 20);
    assert_eq!(played.ticks(4000).history.weight(), 0);
}

#[test]
fn a_copy_takes_about_what_it_is_said_to_weigh() {
    let crowd = |body: &str| {
        format!("kind Dot {{ {body} }}\nenter {{ for i in 1..2000 {{ spawn Dot(position: (2 * i, 0, 0)) }} }}")
    };
    let bodies = ["", "shape: box(1, 1, 1); body: dynamic", "var n = 0; every 1s { n += 1 }; enter { wait 9s }"];
    for scene in bodies.map(crowd).into_iter().chain([String::new()]) {
        let mut played = Played::new(&scene);
        let run = &played.ticks(3).run;
        let (real, said) =
            (allocation_counter::measure(|| drop(run.clone())).bytes_total as usize, run.weight(usize::MAX));
        assert!((real * 9 / 10..real * 2).contains(&said), "{real} bytes, but {said} for {scene}");
    }
    let list = start("var all: [number] = []\nenter { repeat 100000 { all.add(1) } }");
    assert!(list.weight(usize::MAX) > 100_000 * size_of::<crate::program::Value>());
}
