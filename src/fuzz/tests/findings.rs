//! The fuzzers' own first inputs, and those that once made them stop.

use serde_json::{Value as Json, json};

use crate::fuzz::play::{save, settle};
use crate::fuzz::{messages, recordings, saves, scene, source};
use crate::sim::{Options, Run, Save, Stored};
use crate::testing::{program, start};

#[test]
fn the_samples_are_sound_and_so_reach_past_the_readers() {
    source::take(include_str!("../scene.vrflow").replace(": ", ":").as_bytes());
    for sample in saves::samples() {
        assert!(Save::read(&sample).is_ok() || Stored::read(&sample).is_ok(), "{sample}");
        saves::take(sample.as_bytes());
    }
    for sample in messages::samples() {
        assert!(scene().read_message(&sample.parse().unwrap()).is_ok(), "{sample}");
        messages::take(sample.as_bytes());
    }
    recordings::samples().iter().for_each(|sample| recordings::take(sample.as_bytes()));
}

/// What a scene prints in the second after a save of its first tenth of one has been changed and loaded.
fn after_damage(scene: &str, damage: impl Fn(&mut Json)) -> Vec<String> {
    let mut run = start(scene);
    (0..6).for_each(|_| run.tick());
    let mut whole: Json = save(&mut run).unwrap().parse().unwrap();
    damage(&mut whole["scene"]);
    let mut run = Run::start_from(program(scene), Options::default(), Save::read(&whole.to_string()).unwrap());
    (0..60).for_each(|_| run.tick());
    settle(&mut run)
}

#[test]
fn a_saved_branch_under_a_block_that_did_not_fork_it_starts_afresh() {
    let scene = r#"
        enter { let names = ["a"]; together { wait 9s; do { wait 9s; print(names) } } }
        after dt { wait 0.5s; print("on") }"#;
    let adopt = |save: &mut Json| save["blocks"][3]["parent"] = save["blocks"][0]["moment"].clone();
    assert_eq!(after_damage(scene, adopt), ["on"]);
}

#[test]
fn a_saved_history_keeps_to_its_own_machine() {
    let scene = r#"
        machine pages { state first { enter { print("first") }; after dt { if time < 0.1 { -> second } } }
          state second { after 0.5s -> back } }
        machine other { state idle; state outer { state inner { enter { print("inner") } } } }"#;
    let mix = |save: &mut Json| {
        let scene = &mut save["objects"][0];
        let mut keys = scene["bodies"].as_array().unwrap().iter().filter_map(|body| body["key"].as_str());
        let foreign = keys.find(|key| key.ends_with("idle")).unwrap().replace("idle", "outer/state:inner");
        scene["histories"][0].as_array_mut().unwrap().push(json!(foreign));
    };
    assert_eq!(after_damage(scene, mix), ["first"]);
}

#[test]
fn a_reload_leaves_the_middle_of_a_bob_that_something_else_moves_too() {
    let height_after = |edited: Option<&str>| {
        let scene = "use std.motion\nobject moth { with Bob; position: (0, 1, 0); velocity: (0, 1, 0) }\n\
                     after 2s { print(moth.position.y) }";
        let mut run = start(scene);
        (0..30).for_each(|_| run.tick());
        edited.into_iter().for_each(|place| drop(run.reload(program(&scene.replace("position: (0, 1, 0)", place)))));
        (0..90).for_each(|_| run.tick());
        settle(&mut run)
    };
    assert_eq!(height_after(None), ["3"]);
    assert_eq!(height_after(Some("position: (0, 1, 0)")), ["3"]);
    assert_eq!(height_after(Some("position: (0, 5, 0)")), ["6.5"]);
}

#[test]
fn rays_find_one_or_two_shapes_among_many_objects_without_any() {
    for count in 1..=3 {
        let scene = format!(
            "for _ in 1..99 {{ object {{ }} }}\nfor x in 1..{count} {{ object {{ shape: box(1, 1, 1); position: (x, 0, 0) }} }}\n\
             enter {{ repeat 2 {{ let hit = raycast((1, 9, 0), (0, -1, 0)); print(hit.distance); hit.object.position.y = 1 }} }}"
        );
        assert_eq!(settle(&mut start(&scene)), ["8.5", "7.5"]);
    }
}
