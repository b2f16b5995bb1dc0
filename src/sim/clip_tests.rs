//! Models, textures and clips in a running scene.

use std::path::Path;
use std::sync::Arc;

use glam::Vec3;

use super::{Options, Run};
use crate::check::check;
use crate::geometry::import::fixtures::{Gltf, png};
use crate::program::{ObjectId, PartId, Program};
use crate::source::MemoryFiles;
use crate::world::{Effect, Reader};

/// `fox.glb` has clips of a second each: `East` goes a metre along X, and `North` along Y.
fn program(scene: &str, side: f32) -> Arc<Program> {
    let fox = Gltf::triangle(side).slide("East", 1.0, [1.0, 0.0, 0.0]).slide("North", 1.0, [0.0, 1.0, 0.0]);
    let files = MemoryFiles::default().with("main.vrflow", scene).with("fox.glb", fox.glb());
    let files = files.with("rock.glb", Gltf::triangle(side).glb()).with("step1.png", png([1; 4]));
    let checked = check(&files, Path::new("main.vrflow"));
    Arc::new(checked.program.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)))
}

fn fox_scene(body: &str) -> Arc<Program> {
    program(&format!("object fox {{ shape: model(\"fox.glb\")\n{body} }}"), 1.0)
}

fn start(body: &str) -> Run {
    Run::start(fox_scene(body), Options::default())
}

fn named(run: &Run, name: &str) -> ObjectId {
    run.world.all(PartId::OBJECT).find(|&object| run.world.name(object) == name).unwrap()
}

/// What is printed, and the id of each fault.
fn play(run: &mut Run, ticks: usize) -> Vec<String> {
    (0..ticks).for_each(|_| run.tick());
    let line = |effect| match effect {
        Effect::Print(line) => Some(line.to_string()),
        Effect::Fault(fault) => Some(fault.message.id.to_owned()),
        _ => None,
    };
    run.take_effects().filter_map(line).collect()
}

#[track_caller]
fn assert_after(run: &mut Run, ticks: usize, [x, y]: [f32; 2]) {
    (0..ticks).for_each(|_| run.tick());
    let found = run.world.pose(named(run, "fox")).map_or(Vec3::ZERO, |pose| pose.joints[0].translation.into());
    assert!(found.abs_diff_eq(Vec3::new(x, y, 0.0), 1e-4), "{found}");
}

#[test]
fn play_waits_and_then_holds_the_last_pose_at_no_cost() {
    let mut run = start(r#"enter { play("East", speed: 2, blend: 0); print(time) }"#);
    let fox = named(&run, "fox");
    run.world.take_changed(Reader::Survey);
    assert_after(&mut run, 15, [0.5, 0.0]);
    assert!(run.world.take_changed(Reader::Survey).contains(fox.slot()));
    assert_eq!(play(&mut run, 15), ["0.5"]);
    let held = run.world.pose(fox).unwrap();
    run.world.take_changed(Reader::Survey);
    assert_after(&mut run, 30, [1.0, 0.0]);
    assert!(run.world.take_changed(Reader::Survey).is_empty() && Arc::ptr_eq(&held, &run.world.pose(fox).unwrap()));
}

#[test]
fn a_negative_speed_plays_backwards() {
    let mut run = start(r#"enter { play("East", speed: -1, blend: 0); loop_clip("North", speed: -1, blend: 0) }"#);
    assert_after(&mut run, 15, [0.75, 0.0]);
    assert_after(&mut run, 45 + 75, [0.0, 0.75]);
}

#[test]
fn looping_again_only_changes_the_speed() {
    let mut run = start(r#"every tick { loop_clip("East", speed: if time < 1.51 then 1 else 0.5) }"#);
    assert_after(&mut run, 90, [0.5, 0.0]);
    assert_after(&mut run, 30, [0.75, 0.0]);
}

#[test]
fn another_clip_takes_over_from_the_present_pose() {
    let mut run = start(
        r#"enter { play("East", blend: 0); print("over") }
        after 0.25s { loop_clip("North", blend: 1s) }
        after 0.75s { stop_clip(blend: 0.5s) }"#,
    );
    assert_after(&mut run, 15, [0.25, 0.0]);
    assert_eq!(play(&mut run, 1), ["over"]);
    assert_after(&mut run, 29, [0.75 * 0.5, 0.5 * 0.5]);
    assert_after(&mut run, 15, [1.0 * 0.25 * 0.5, 0.75 * 0.75 * 0.5]);
    play(&mut run, 15);
    assert!(run.world.pose(named(&run, "fox")).is_none());
}

#[test]
fn a_clip_stands_still_while_paused_and_stops_with_its_caller() {
    let scene = r#"object fox { shape: model("fox.glb"); enter { play("East", blend: 0) } }
        enter { wait 0.25s; fox.paused = true; wait 1s; fox.paused = false }"#;
    let mut run = Run::start(program(scene, 1.0), Options::default());
    assert_after(&mut run, 75, [0.25, 0.0]);
    assert_after(&mut run, 15, [0.5, 0.0]);

    let mut run = start(r#"state a { enter { play("East", blend: 0) }; after 0.5s -> b }; state b { }"#);
    assert_after(&mut run, 90, [0.5, 0.0]);
}

#[test]
fn a_clip_goes_on_through_a_reload() {
    let body = r#"enter { play("East", blend: 0); print(time) }"#;
    let mut run = start(body);
    play(&mut run, 15);
    run.reload(fox_scene(&format!("color: red\n{body}")));
    assert_after(&mut run, 15, [0.5, 0.0]);
    assert_eq!(play(&mut run, 30), ["1"]);
}

#[test]
fn a_model_without_the_clip_ends_it_and_has_no_pose() {
    let mut run = start(r#"enter { play("East"); print("over") }; after 0.1s { shape = model("rock.glb") }"#);
    assert_eq!(play(&mut run, 8), ["over"]);
    assert!(run.world.pose(named(&run, "fox")).is_none());
}

#[test]
fn a_saved_model_shows_wherever_its_shape_was_kept() {
    let scene = r#"var spare = [model("rock.glb")]
        object plain { shape: model("rock.glb", turn: 90) }
        object sized { shape: model("rock.glb", size: 1) }
        object levels { shape: lod(model("rock.glb"), none, none) }
        object late { }
        on reloaded { late.shape = spare[0]; for it in [plain, sized, levels, late] { print(it.bounds.size) } }"#;
    let mut run = Run::start(program(scene, 1.0), Options::default());
    assert_eq!(run.reload(program(scene, 3.0)).id, "reloaded");
    assert_eq!(play(&mut run, 0), ["(0, 3, 3)", "(1, 1, 0)", "(3, 3, 0)", "(3, 3, 0)"]);
}

#[test]
fn a_name_that_is_wrong_only_as_the_scene_runs_is_a_fault() {
    let faults = |block: &str| play(&mut start(&format!("var n = 2\nenter {{ {block} }}")), 1);
    assert_eq!(faults(r#"texture = "step{n}.png""#), ["missing-file_unread"]);
    assert_eq!(faults(r#"texture = "step{n}""#), ["missing-file_kind"]);
    assert_eq!(faults(r#"shape = model("fox{n}.glb")"#), ["missing-file_unread"]);
    assert_eq!(faults(r#"play("East{n}")"#), ["unknown-name_clip"]);
    assert_eq!(faults(r#"shape = none; play("East")"#), ["unknown-name_clip_shape"]);
    assert_eq!(faults(r#"play("East", speed: 0)"#), ["bad-argument_clip_speed"]);
}

#[test]
fn a_texture_is_found_by_name_until_the_scene_no_longer_names_it() {
    let mut run = start(r#"var n = 1; after 0.1s { texture = "step{n}.png" }"#);
    assert!(play(&mut run, 9).is_empty());
    assert_eq!(run.world.texture(named(&run, "fox")).unwrap().as_raw(), &[1; 4]);
    assert!(run.reload(fox_scene("")).text().contains("fox.texture"));
}

#[test]
fn a_body_has_the_shape_of_its_model_at_rest_whatever_its_clips_do() {
    for (body, collider) in [("character", "fitted"), ("solid", "fitted"), ("solid", "hull"), ("solid", "aligned")] {
        let mut run = Run::start(
            program(
                &format!(
                    "gravity: (0, 0, 0)
                    object fox {{ shape: model(\"fox.glb\"); body: {body}; collider: {collider} }}
                    kind Probe {{ shape: sphere(0.1); body: trigger; on contact {{ print(name) }} }}
                    object within: Probe {{ position: (0.2, 0.2, 0) }}
                    object beyond: Probe {{ position: (1.5, 0.2, 0) }}"
                ),
                1.0,
            ),
            Options::default(),
        );
        assert_eq!(play(&mut run, 3), ["within"], "{body} {collider}");
    }
}

#[test]
fn a_save_holds_models_and_the_clips_that_they_play() {
    let body = r#"enter { loop_clip("North"); wait 0.25s; play("East", blend: 0.5s); print("over") }"#;
    let mut run = start(body);
    play(&mut run, 30);
    let save = super::Save::read(&run.save().unwrap()).unwrap();
    let mut loaded = Run::start_from(fox_scene(body), Options::default(), save);
    let pose = |run: &Run| run.world.pose(named(run, "fox")).unwrap().joints[0].translation;
    let mut printed = Vec::new();
    for _ in 0..60 {
        printed.extend(play(&mut loaded, 1));
        run.tick();
        assert_eq!(pose(&run), pose(&loaded));
    }
    assert_eq!(printed, ["over"]);
}
