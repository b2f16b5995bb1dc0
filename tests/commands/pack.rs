//! `vrflow pack`, and the packed folder once its sources are gone.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use walkdir::WalkDir;

use super::harness::{Folder, finish};

const TONE: &[u8] = include_bytes!("../cases/sounds/tone.ogg");

fn triangle(side: u32) -> String {
    format!("mtllib looks/a.mtl\nv 0 0 0\nv {side} 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n")
}

fn picture() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(1, 1).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Moves the packed folder `out` to a new place, as `class`, and removes all else.
fn hand_on(sources: Folder) -> Folder {
    let elsewhere = Folder::with("enter { print(\"another\") }");
    fs::rename(sources.path("out"), elsewhere.path("class")).unwrap();
    elsewhere
}

fn packed(folder: &Folder, program: &str, options: &str) -> Command {
    folder.command_of(&folder.path(&format!("{program}{EXE_SUFFIX}")), options)
}

/// Each file in and below a folder, with its length.
fn contents(folder: &Folder, name: &str) -> BTreeMap<PathBuf, u64> {
    let files = WalkDir::new(folder.path(name)).into_iter().flatten().filter(|entry| !entry.file_type().is_dir());
    files.map(|it| (it.path().strip_prefix(folder.path(name)).unwrap().into(), it.metadata().unwrap().len())).collect()
}

#[test]
fn every_file_comes_along_wherever_it_lay_and_nothing_else() {
    let folder = Folder::with("");
    let far = folder.path("far").display().to_string().replace('\\', "/");
    let scene = format!(
        r#"use "lab/bench.vrflow"
        use "../common/parts.vrflow"
        use "{far}/../common/parts.vrflow"
        object near {{ shape: model("a.obj") }}
        object full {{ shape: model("{far}/mesh.gltf"); texture: "gone/../门.png" }}
        enter {{
          for n in 1..2 {{ narrate("../voices/step{{n}}.ogg"); near.texture = "{far}/page{{n}}.png" }}
          for name in ["slides"] {{ near.texture = "{{name}}/cover.png" }}
          print([near.bounds.size.x, bench.bounds.size.x, shared.bounds.size.x, full.bounds.size.x, time])
        }}"#
    );
    folder.write("work/lab.vrflow", scene);
    // This folder has the name that the program gets.
    folder.write("work/lab/bench.vrflow", "object bench { shape: model(\"a.obj\") }");
    folder.write("common/parts.vrflow", "object shared { shape: model(\"a.obj\") }");
    for (side, place) in [(1, "work"), (2, "work/lab"), (3, "common")] {
        folder.write(&format!("{place}/a.obj"), triangle(side));
        folder.write(&format!("{place}/looks/a.mtl"), format!("newmtl m\nmap_Kd {far}/wood.png\n"));
    }
    let gltf = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [4, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "my%20mesh.bin", "byteLength": 36}]}"#;
    folder.write("far/mesh.gltf", gltf);
    folder.write("far/my mesh.bin", [0_f32, 0., 0., 4., 0., 0., 0., 1., 0.].map(f32::to_le_bytes).concat());
    for name in
        ["far/wood", "far/page1", "far/page2", "work/门", "work/slides/cover", "work/lab.data/cover", "far/private"]
    {
        folder.write(&format!("{name}.png"), picture());
    }
    for name in ["voices/step1.ogg", "voices/step2.ogg", "voices/private.ogg", "work/gone/private.txt"] {
        folder.write(name, TONE);
    }
    let expected = "[1, 2, 3, 4, 1]\n";
    folder.run("run work/lab.vrflow --headless --ticks 70").status(0).prints(expected);
    finish(folder.command("pack --out out").arg(folder.path("work/lab.vrflow"))).status(0);

    let folder = hand_on(folder);
    let names = format!("{:?}", contents(&folder, "class"));
    assert!(!names.contains("private") && names.matches("cover").count() == 1, "{names}");
    for call in ["--headless --ticks 70", "run class/lab.vrflow --headless --ticks 70"] {
        assert_eq!(finish(&mut packed(&folder, "class/lab", call)).status(0).prints(expected).err, "");
    }
    let mut inside = packed(&folder, "class/lab", "run lab.vrflow --headless --ticks 70");
    finish(inside.current_dir(folder.path("class"))).status(0).prints(expected);

    finish(&mut packed(&folder, "class/lab", "pack class/lab.vrflow --out out")).status(0);
    finish(&mut packed(&hand_on(folder), "class/lab", "--headless --ticks 70")).status(0).prints(expected);
}

#[test]
fn the_packed_program_takes_options_and_commands() {
    let folder = Folder::with("enter { print(\"mine\") }");
    folder.run("pack scene.vrflow --out out").status(0);
    let folder = hand_on(folder);
    let run = |program, options| finish(&mut packed(&folder, program, options));
    run("class/scene", "run scene.vrflow --headless --ticks 0").status(0).prints("another\n");
    run("class/scene", "--lang zh --tiks 1").status(2).says("你是想写 `--ticks` 吗？");
    assert!(run("class/scene", "--help").status(0).out.contains("--xr"));
    assert!(run("class/scene", "--version").status(0).out.starts_with("vrflow "));
    run("class/scene-vr", "--headless --ticks 0").status(0).prints("mine\n");

    // Here a headset's software would be found, if there were any.
    let mut for_headset = packed(&folder, "class/scene-vr", "");
    finish(for_headset.env("XR_RUNTIME_JSON", folder.path("none.json"))).status(2).says("error[no-headset]");

    folder.write("class/vrflow-pack.json", "{\"version\": 2}");
    run("class/scene", "--headless --ticks 0").status(2).says("newer VRFlow");
    folder.write("class/vrflow-pack.json", "{\"vers");
    run("class/scene", "--headless --ticks 0").status(2).says("is damaged");
}

#[test]
fn packing_again_replaces_its_own_files_and_keeps_all_others() {
    let folder = Folder::with("enter { sound(\"sounds/a.ogg\"); sound(\"b.ogg\") }");
    ["sounds/a.ogg", "b.ogg"].iter().for_each(|name| folder.write(name, TONE));
    folder.write("out/notes.txt", "mine");
    folder.run("pack scene.vrflow --out out").status(0);
    folder.write("out/scene.data/results.csv", "mine");
    folder.write("out/b.ogg", "mine");

    folder.write("scene.vrflow", "enter { print(2) }");
    folder.run("pack scene.vrflow --out out").status(0);
    finish(&mut packed(&folder, "out/scene", "--headless --ticks 0")).status(0).prints("2\n");
    for name in ["notes.txt", "scene.data/results.csv", "b.ogg"] {
        assert_eq!(fs::read_to_string(folder.path("out").join(name)).unwrap(), "mine");
    }
    assert!(!folder.path("out/sounds").exists());
    assert_eq!(contents(&folder, "out").len(), 7);

    folder.write("out/scene.vrflow", "// edited in the packed folder");
    let before = contents(&folder, "out");
    folder.run("pack scene.vrflow --out out").status(2).says("scene.vrflow` is in the way");
    assert_eq!(contents(&folder, "out"), before);
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = Folder::with("enter { sound(\"sounds/a.ogg\") }");
    folder.write("sounds/a.ogg", TONE);
    folder.write("broken.vrflow", "object { shape: model(\"lost.glb\") }");
    folder.write("taken/sounds", "mine");
    let before = contents(&folder, "");
    folder.run("pack broken.vrflow --out out").status(1).says("lost.glb").says("Nothing was packed");
    folder.run("pack absent.vrflow --out out").status(2).says("no file `absent.vrflow`");
    folder.run("pack sounds --out out").status(2).says("is a folder");
    folder.run("pack scene.vrflow").status(2).says("needs `--out`");
    folder.run("pack scene.vrflow --out .").status(2).says("is in the way");
    folder.run("pack scene.vrflow --out taken").status(2).says("sounds` is in the way");
    folder.run("pack scene.vrflow --out broken.vrflow").status(2).says("couldn't be packed");
    assert!(contents(&folder, "") == before && !folder.path("out").exists());
}

#[test]
#[cfg(unix)]
fn what_a_link_in_the_packed_folder_leads_to_is_left_alone() {
    let folder = Folder::with("enter { sound(\"sounds/a.ogg\") }");
    folder.write("sounds/a.ogg", TONE);
    folder.run("pack scene.vrflow --out out").status(0);
    fs::remove_dir_all(folder.path("out/sounds")).unwrap();
    std::os::unix::fs::symlink("../sounds", folder.path("out/sounds")).unwrap();
    folder.run("pack scene.vrflow --out out").status(2).says("is in the way");
    folder.write("scene.vrflow", "");
    folder.run("pack scene.vrflow --out out").status(0);
    assert!(folder.path("sounds/a.ogg").is_file());
}

#[cfg(all(feature = "graphics", target_os = "linux"))]
mod on_screen {
    use super::super::harness::{Running, has_gpu};
    use super::super::window::Screen;
    use super::*;

    #[test]
    fn a_double_click_plays_the_scene_or_says_in_a_window_why_not() {
        let Some(screen) = Screen::open() else { return };
        let folder = Folder::with("after 0.1s { print(\"played\"); quit() }");
        folder.run("pack scene.vrflow --out out").status(0);
        let folder = hand_on(folder);
        finish(packed(&folder, "class/scene", "").env("DISPLAY", &screen.display)).status(0).prints("played\n");

        fs::remove_file(folder.path("class/scene.vrflow")).unwrap();
        let mut running = Running::start(packed(&folder, "class/scene", "").env("DISPLAY", &screen.display));
        running.wait_for("There is no file");
        let window = screen.xdotool("search --sync --onlyvisible --name ^The.scene.can't.play$");
        screen.xdotool(&format!("windowfocus --sync {}", window.trim()));
        std::thread::scope(|scope| {
            let ending = scope.spawn(move || running.status());
            // Until the first frame is drawn, there is no button to press.
            while !ending.is_finished() {
                screen.xdotool("key Tab Return sleep 0.3");
            }
            assert_eq!(ending.join().unwrap(), Some(2));
        });
    }

    #[test]
    fn chinese_shows_on_a_machine_with_no_fonts() {
        if !has_gpu() {
            return;
        }
        let folder = Folder::with("ui { label(\"你好\") }");
        folder.write("english.vrflow", "// 注释不会显示。");
        folder.run("pack english.vrflow --out english").status(0);
        assert!(!folder.path("english/fonts").exists());

        folder.write("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
        let bare = |mut command: Command| finish(command.env("FONTCONFIG_FILE", folder.path("fonts.conf"))).status(0);
        let draw = "--headless --ticks 1 --size 64x64 --screenshot shot.png";
        bare(folder.command("pack scene.vrflow --out out")).says("warning[no-font]");
        bare(packed(&folder, "out/scene", draw)).says("warning[no-font]");
        if folder.run("pack scene.vrflow --out out").status(0).err.contains("no-font") {
            return super::super::harness::skip("no Chinese font is installed");
        }
        assert_eq!(bare(packed(&folder, "out/scene", draw)).err, "");
    }
}
