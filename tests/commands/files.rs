//! Files as people really save them, and paths that lead nowhere.

use super::harness::{Folder, finish};

const SCENE: &str = "// Größe\nvar größe = 2\nstate a {\n  enter { print(\"门 {größe}\") }\n}\n";
const COMMANDS: [&str; 5] = ["check", "test", "run", "run --headless", "run --headless --ticks 1"];

#[test]
fn every_way_of_saving_runs_the_same() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{SCENE}").encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; 10] = [
        SCENE.into(),
        SCENE.replace('\n', "\r\n").into(),
        SCENE.replace('\n', "\r").into(),
        format!("\u{feff}{SCENE}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        SCENE.trim_end().into(),
        SCENE.replace("  ", "\t").replace(" = ", "\t=\t").into(),
        SCENE.replace("  ", "\u{a0}").replace("var ", "var\u{a0}").into(),
        SCENE.replace("var größe", "var gro\u{308}ße").into(),
    ];
    for bytes in variants {
        assert_eq!(Folder::with(bytes).run("run scene.vrflow --headless --ticks 1").status(0).prints("门 2\n").err, "");
    }
}

#[test]
fn spaces_and_chinese_may_stand_in_the_path() {
    let (folder, path) = (Folder::with(""), "我的 场景/first try.vrflow");
    folder.write(path, SCENE);
    finish(folder.command("run --headless --ticks 1").arg(path)).status(0).prints("门 2\n");
    finish(folder.command("check").arg("我的 场景")).status(0);
}

#[test]
fn old_encodings_are_told_to_save_as_utf8() {
    let (gb18030, latin1) = (b"\ntitle: \"\xC3\xC5\xC1\xE5\"\n".as_slice(), b"\ntitle: \"Gr\xF6\xDFe\"\n".as_slice());
    for bytes in [gb18030, latin1] {
        for command in COMMANDS {
            Folder::with(bytes).run(&format!("{command} scene.vrflow")).status(1).says("UTF-8").says("scene.vrflow:2:");
        }
    }
}

#[test]
fn a_missing_file_is_a_wrong_call_unless_a_scene_names_it() {
    let folder = Folder::with("use \"gone.vrflow\"");
    for command in COMMANDS {
        folder.run(&format!("{command} gone.vrflow")).status(2).says("no file `gone.vrflow`").says("help:");
        folder.run(&format!("{command} scene.vrflow")).status(1).says("error[missing-file]");
    }
}

#[test]
fn a_folder_is_not_a_scene() {
    let folder = Folder::with("");
    folder.write("empty/notes.txt", "");
    folder.run("run empty").status(2).says("is a folder");
    folder.run("check empty").status(2).says("no scenes in the folder");
    folder.run("test empty").status(2).says("no scenes in the folder");
}

#[test]
fn no_output_is_written_over_a_scene() {
    let folder = Folder::with("// Mine");
    for call in ["test . --junit", "library --sheet", "run scene.vrflow --headless --ticks 0 --screenshot"] {
        folder.run(&format!("{call} scene.vrflow")).status(2).says("scene.vrflow");
    }
    assert_eq!(std::fs::read_to_string(folder.path("scene.vrflow")).unwrap(), "// Mine");
}
