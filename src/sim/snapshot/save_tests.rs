//! Saves: that a loaded run goes on as the unbroken one does, after an edit too, and that no file makes it panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value as Json;

use super::Save;
use crate::input::{Control, InputEvent};
use crate::sim::{Options, Run, Stored};
use crate::testing::{program, start};
use crate::world::{DataEffect, Effect};

const BUSY: &str = include_str!("../../../tests/saves/busy.vrflow");

fn play(run: &mut Run, ticks: usize) -> Vec<String> {
    (0..ticks).for_each(|_| run.tick());
    let line = |effect| match effect {
        Effect::Print(line) => Some(line.to_string()),
        Effect::Fault(fault) => Some(fault.title()),
        Effect::Data(DataEffect::Reset(words)) => Some(words.text()),
        Effect::Data(DataEffect::Misfit(name)) => Some(format!("misfit {name}")),
        _ => None,
    };
    run.take_effects().filter_map(line).collect()
}

fn loaded(scene: &str, save: &str) -> Run {
    Run::start_from(program(scene), Options::default(), Save::read(save).map_err(|it| it.text()).unwrap())
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Each number, text, truth and list of a document, by its pointer.
fn places(json: &Json, at: String, found: &mut Vec<String>) {
    match json {
        Json::Object(members) => members.iter().for_each(|(name, it)| places(it, format!("{at}/{name}"), found)),
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, it)| places(it, format!("{at}/{index}"), found))
        }
        _ => {}
    }
    found.push(at);
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn a_run_that_is_saved_at_any_tick_goes_on_exactly(seed: u64, ticks in 0..600_usize) {
        let begin = || Run::start(program(BUSY), Options { seed, ..Options::default() });
        let (mut unbroken, mut saved) = (begin(), begin());
        prop_assert_eq!(play(&mut unbroken, ticks), play(&mut saved, ticks));
        let mut loaded = loaded(BUSY, &saved.save().unwrap());
        for tick in 0..240 {
            let expected = (play(&mut unbroken, 1), unbroken.digest());
            prop_assert_eq!(&(play(&mut saved, 1), saved.digest()), &expected, "{} after saving", tick);
            prop_assert_eq!(&(play(&mut loaded, 1), loaded.digest()), &expected, "{} after loading", tick);
        }
    }
}

#[test]
fn a_save_with_any_part_changed_is_refused_or_plays() {
    let (scene, mut run) = (program(BUSY), start(BUSY));
    play(&mut run, 135);
    let whole: Json = serde_json::from_str(&run.save().unwrap()).unwrap();
    let mut all = Vec::new();
    places(&whole, String::new(), &mut all);
    // An `every` of a nanosecond is as lawful in a save as in a scene, and spawns a million crates.
    all.retain(|place| !place.ends_with("/pending/length"));
    let strays =
        r#"[0, 1, -1, 3, 1e300, 9223372036854775807, "0.0", "0.1", "3.1", "900.7", [], null, {"object": "5.1"}]"#;
    let strays: Vec<Json> = serde_json::from_str(strays).unwrap();
    let others = (prop::sample::select(all.clone())).prop_map({
        let whole = whole.clone();
        move |place| whole.pointer(&place).unwrap().clone()
    });
    let changes = (prop::sample::select(all), prop_oneof![3 => prop::sample::select(strays), 1 => others]);
    let played = std::cell::Cell::new(0);
    proptest!(config(2500), |((place, stray) in changes)| {
        let mut changed = whole.clone();
        *changed.pointer_mut(&place).unwrap() = stray;
        if let Ok(save) = Save::read(&changed.to_string()) {
            play(&mut Run::start_from(scene.clone(), Options::default(), save), 20);
            played.set(played.get() + 1);
        }
    });
    assert!(played.get() > 300, "{played:?}");
}

#[test]
fn a_save_from_before_an_edit_loads_by_the_rules_of_reloading() {
    let before = r#"
        enum Mood { calm, cross }
        kind Tree { var age = 0; after 0.5s { age = position.x } }
        var kept = 0; var edited = 0; var mood = Mood.calm
        object: Tree { position: (1, 0, 0) }
        object ball { shape: sphere(1); body: dynamic; position: (0, 50, 0) }
        object lamp { state off { after 0.5s -> gone }; state gone }
        enter { kept = 1; edited = 1; mood = cross; wait 1.5s; print("{kept} {edited} {mood} {ball.velocity.y:1}") }
        after 1.75s { for tree in all(Tree) { print("{tree.position.x}: {tree.age}") } }"#;
    let after = (before.replace("edited = 0", "edited = 7").replace("{ calm, cross }", "{ glad, cross, calm }"))
        .replace("object: Tree {", "object: Tree { position: (9, 0, 0); age: -1; visible: false }\nobject: Tree {")
        .replace("{ after 0.5s -> gone }; state gone", "{ enter { print(\"off\") } }");
    let mut run = start(before);
    play(&mut run, 60);
    let reset = "The scene has been edited since that save. Reset `lamp.gone`, `edited`.";
    let expected = ["off", reset, "1 7 cross -14.7", "1: 1", "9: 9"];
    assert_eq!(play(&mut loaded(&after, &run.save().unwrap()), 60), expected);
}

#[test]
fn a_value_that_was_changed_in_the_file_counts_for_more_than_the_solver() {
    let scene =
        "object ball { shape: sphere(1); body: dynamic; position: (12.5, 0, 0) }\nevery 1s { print(ball.position.x) }";
    let mut run = start(scene);
    play(&mut run, 30);
    assert_eq!(play(&mut loaded(scene, &run.save().unwrap().replace("[12.5,", "[3.0,")), 30), ["3"]);
}

#[test]
fn what_a_device_held_at_a_save_is_let_go_in_a_run_without_it() {
    let scene = r#"
        input { fire = key.f }
        on fire.released { print("released") }
        object cup {
          shape: sphere(1)
          on hover { print("hover") }; on hover_end { print("hover_end") }; on pointer_up { print("pointer_up") }
        }"#;
    let mut run = start(scene);
    run.feed(InputEvent::vec2(Control::MOUSE_POSITION, glam::DVec2::splat(0.5)));
    ["key.f", "mouse.left"].into_iter().for_each(|it| run.feed(InputEvent::button(Control::parse(it).unwrap(), true)));
    assert_eq!(play(&mut run, 5), ["hover"]);
    assert_eq!(play(&mut loaded(scene, &run.save().unwrap()), 5), ["released", "pointer_up", "hover_end"]);
}

#[test]
fn what_could_not_be_read_again_is_not_saved() {
    let scene = |depth| {
        format!(
            "record Doll {{ inside: [Doll] = [] }}\nvar doll = Doll()\n\
             enter {{ repeat {depth} {{ doll = Doll([doll]) }}; save(\"a\"); wait dt; wait dt; print(has_save(\"a\")) }}"
        )
    };
    assert_eq!(play(&mut start(&scene(24)), 3), ["true"]);
    let lines = play(&mut start(&scene(50)), 3);
    assert!(lines[0].starts_with("The scene can't be saved") && lines[1] == "false", "{lines:?}");
}

#[test]
fn stored_variables_outlast_edits_and_only_what_play_changed_is_kept() {
    let again = |stored: &Stored, scene: &str| {
        let stored = Stored::read(&stored.write().unwrap()).unwrap();
        let mut run = Run::start(program(scene), Options { stored, ..Options::default() });
        (play(&mut run, 1), run.stored())
    };
    let (_, stored) =
        again(&Stored::default(), "stored var a = 1; stored var b = 1; stored var c = 1\nenter { a = 2; c = 3 }");
    let (lines, stored) = again(&stored, "stored var b = 5; stored var c = \"x\"\nenter { print(\"{b} {c}\"); b = 6 }");
    assert_eq!(lines, ["misfit c", "5 x"]);
    let scene = "var twice = a * 2\nstored var a = 0; stored var b = 0; stored var c = 0\nstate s { b: 9 }\nenter { print([twice, b, c]) }";
    let (lines, stored) = again(&stored, scene);
    assert_eq!(lines, ["[4, 6, 3]"]);
    assert!(stored.write().unwrap().ends_with("\"variables\":{\"a\":2.0,\"b\":6.0,\"c\":3.0}}\n"));

    let mut run = start("stored var best = 0\nenter { best = 4 }");
    run.reload(program("stored var best = 1\non reloaded { print(best) }"));
    assert_eq!(play(&mut run, 0), ["4"]);
    run.reload(program("var best = 1"));
    run.reload(program("stored var best = 1\non reloaded { print(best) }"));
    assert_eq!(play(&mut run, 0), ["4"]);
}
