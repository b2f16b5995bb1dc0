//! Which files a scene gets, and what it is told about the others.

use std::path::Path;
use std::sync::Arc;

use crate::check::{Cache, Checked, check, check_with};
use crate::geometry::import::fixtures::{Gltf, png};
use crate::source::MemoryFiles;

fn files(scene: &str) -> MemoryFiles {
    let fox = Gltf::triangle(1.0).slide("Armature|Run", 1.0, [1.0; 3]).slide("Walk", 1.0, [1.0; 3]);
    MemoryFiles::default()
        .with("main.vrflow", scene)
        .with("fox.glb", fox.glb())
        .with("rock.glb", Gltf::triangle(2.0).glb())
        .with("cut.glb", &fox.glb()[..99])
        .with("step1.png", png([1; 4]))
        .with("step2.png", png([2; 4]))
        .with("other.png", png([3; 4]))
        .with("toys/top.png", png([4; 4]))
}

fn checked(files: &MemoryFiles) -> Checked {
    check(files, Path::new("main.vrflow"))
}

/// The line and the id of each error, with what its fix would write.
fn errors(scene: &str) -> Vec<String> {
    let Checked { sources, diagnostics, .. } = checked(&files(scene));
    let errors = diagnostics.iter().filter(|it| it.is_error()).map(|error| {
        assert!(error.label().is_some() && error.help().is_some());
        let (span, fix) = (error.span.unwrap(), error.fix.iter().map(|edit| format!(" {}", edit.replacement)));
        format!("{} {}{}", sources.file(span.file).line(span.start), error.message.id, String::from_iter(fix))
    });
    errors.collect()
}

fn pictures(scene: &str) -> Vec<&'static str> {
    let checked = checked(&files(scene));
    let assets = checked.program.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)).assets;
    ["step1.png", "step2.png", "other.png", "toys/top.png"].into_iter().filter(|it| assets.image(it).is_ok()).collect()
}

#[test]
fn a_name_may_come_by_any_way_and_only_what_may_be_named_is_read() {
    let both = ["step1.png", "step2.png"];
    assert_eq!(pictures(r#"object { texture: "other.png" }; enter { print("step1.png") }"#), ["other.png"]);
    assert_eq!(pictures(r#"object { texture: pick(["step1.png", "step2.png"]) }"#), both);
    assert_eq!(pictures(r#"var n = 1; object { texture: "step{n}.png" }"#), both);
    assert_eq!(pictures(r#"var n = "1"; object { texture: "step" + n + ".png" }"#), both);
    assert_eq!(pictures(r#"let toys = "toys/"; object { texture: toys + "top.png" }"#), ["toys/top.png"]);
    let by_parameter = r#"object a { action show(file: text) { texture = file } }
        enter { a.show("toys/top.png"); print("saved as report.png") }"#;
    assert_eq!(pictures(by_parameter), ["toys/top.png"]);
    assert_eq!(pictures(r#"object a { }; state s { a.texture: "other.png" }"#), ["other.png"]);
    assert_eq!(pictures(r#"kind K { }; enter { spawn K(texture: "other.png") }"#), ["other.png"]);
}

#[test]
fn a_missing_or_damaged_file_is_an_error_where_it_is_named() {
    assert_eq!(errors("\nobject { shape: model(\"cut.glb\") }"), ["2 unreadable-file_model"]);
    assert_eq!(errors("var f = \"cut.glb\"\nobject { shape: model(f) }"), ["1 unreadable-file_model"]);
    assert_eq!(errors("let all = [\"wolf.glb\"]\nfor f in all { object { shape: model(f) } }"), ["1 missing-file"]);
    assert_eq!(errors(r#"object { shape: model("other.png") }"#), ["1 unreadable-file_picture_model"]);
    assert_eq!(errors(r#"object { texture: "fox.glb" }"#), ["1 unreadable-file_not_picture"]);
    for near in ["Fox.glb", "fox", "fox.fbx", "fxo.glb"] {
        assert_eq!(errors(&format!("object {{ shape: model(\"{near}\") }}")), ["1 missing-file_near \"fox.glb\""]);
    }
    for typed in [r"toys\\top.png", r"toys\top.png"] {
        assert_eq!(
            errors(&format!("object {{ texture: \"{typed}\" }}")),
            ["1 missing-file_backslash \"toys/top.png\""]
        );
    }
}

#[test]
fn a_missing_voice_for_the_library_is_an_error_before_the_scene_runs() {
    let scene = r#"use std.teaching
        object: Tour { stops: [Stop(none, "a"), Stop(none, "b", voice: "lost.ogg")] }
        object { with Dialogue; enter { say("a"); say("b", voice: "gone.ogg"); own("mine.ogg") } }
        action own(voice: text) { print(voice) }"#;
    assert_eq!(errors(scene), ["2 missing-file", "3 missing-file"]);
}

#[test]
fn a_path_starts_at_the_file_that_names_it() {
    let toys = r#"object toy { texture: "other.png" }; object top { texture: "top.png" }"#;
    let files = files(r#"use "toys/all.vrflow"; object { texture: "other.png" }"#);
    let files = files.with("toys/all.vrflow", toys).with("toys/other.png", png([5; 4]));
    let assets = checked(&files).program.unwrap().assets;
    assert_eq!(["other.png", "toys/other.png", "top.png"].map(|it| assets.image(it).unwrap().as_raw()[0]), [3, 5, 4]);
}

#[test]
fn a_missing_clip_is_an_error_only_where_the_model_is_known() {
    let fox = |more: &str| errors(&format!("object fox {{ shape: model(\"fox.glb\") }}\n{more}"));
    assert_eq!(fox(r#"enter { fox.play("walk") }"#), ["2 unknown-name_clip \"Walk\""]);
    assert_eq!(fox(r#"enter { fox.loop_clip("Run") }"#), ["2 unknown-name_clip \"Armature|Run\""]);
    assert_eq!(fox(r#"object b { shape: model("rock.glb"); enter { play("Walk") } }"#), ["2 unknown-name_clip_none"]);
    assert_eq!(fox(r#"object b { enter { shape = box(1, 1, 1); fox.play("Fly") } }"#), ["2 unknown-name_clip"]);
    assert_eq!(fox(r#"object b { shape: box(1, 1, 1); enter { play("Walk") } }"#), ["2 unknown-name_clip_shape"]);
    assert_eq!(fox(r#"object b { object c { } }; enter { b.play("Walk") }"#), ["2 unknown-name_clip_shape"]);
    assert!(fox(r#"object b { enter { shape = fox.shape; play("Walk") } }"#).is_empty());
    assert!(fox(r#"enter { fox.play("Walk") }"#).is_empty());
    assert!(fox(r#"enter { fox.shape = model("rock.glb"); fox.play("Fly") }"#).is_empty());
    let kinds = r#"kind K { shape: model("rock.glb"); enter { play("Walk") } }; object: K { shape: model("fox.glb") }"#;
    assert!(errors(kinds).is_empty());
}

#[test]
fn a_model_is_read_again_only_when_one_of_its_files_changes() {
    let scene = r#"object { shape: model("a.gltf") }"#;
    let files = files(scene).with("a.gltf", Gltf::triangle(1.0).text(Some("a.bin")));
    let (files, mut cache) = (files.with("a.bin", Gltf::triangle(1.0).bytes), Cache::default());
    let mut model = |files: MemoryFiles| {
        let checked = check_with(&files, Path::new("main.vrflow"), &Default::default(), &mut cache, &|_, _, _| {});
        checked.program.map(|program| (program.assets.model("a.gltf").unwrap(), checked.watched))
    };
    let (first, watched) = model(files.clone()).unwrap();
    assert_eq!(watched, ["a.bin", "a.gltf", "main.vrflow"].map(Path::new));
    assert!(model(files.clone().with("main.vrflow", "object {")).is_none());
    assert!(Arc::ptr_eq(&first, &model(files.clone().with("main.vrflow", format!("\n{scene}"))).unwrap().0));
    assert_eq!(model(files.with("a.bin", Gltf::triangle(3.0).bytes)).unwrap().0.bounds.aabb.size().x, 3.0);
}

#[test]
fn a_picture_that_an_obj_lacks_is_a_warning_and_is_watched() {
    let files = files(r#"object { shape: model("a.obj") }"#)
        .with("a.obj", "mtllib a.mtl gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3")
        .with("a.mtl", "newmtl m\nmap_Kd wood.png");
    let checked = checked(&files);
    assert_eq!(Vec::from_iter(checked.diagnostics.iter().map(|it| it.message.id)), ["missing-file_side"]);
    assert!(checked.program.is_some());
    assert!(["wood.png", "gone.mtl", "a.mtl"].iter().all(|path| checked.watched.contains(&path.into())));
}
