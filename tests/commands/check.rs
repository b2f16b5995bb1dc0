//! `vrflow check` and `vrflow explain`, and how diagnostics are drawn.

use serde_json::{Value, json};

use super::harness::{Folder, finish};

const MISSPELT: &str = "var score = 0\nenter { print(\"门\" + \"{scroe}\"); print(score) }\n";

#[test]
fn a_good_scene_passes() {
    Folder::with("enter { print(1) }").run("check scene.vrflow").status(0).prints("").says("No problems found.");
}

#[test]
fn an_error_shows_its_line_its_help_and_its_fix() {
    let ended = Folder::with(MISSPELT).run("check scene.vrflow").status(1).prints("");
    let drawn = r#"error[unknown-name]: I don't know the name `scroe`
   ╭─[scene.vrflow:2:23]
 2 │ enter { print("门" + "{scroe}"); print(score) }
   ·                        ──┬──
   ·                          ╰── nothing is called this
   ╰────
  help: Did you mean `score`?
   fix: enter { print("门" + "{score}"); print(score) }

Found 1 error. To learn more: vrflow explain unknown-name
"#;
    assert_eq!(ended.err, drawn);
}

#[test]
fn a_syntax_error_stops_every_command() {
    let folder = Folder::with("enter { print(\"ran\") }\nvar x = = 1\n");
    for command in ["check", "test", "run", "run --headless", "run --headless --ticks 1"] {
        let ended = folder.run(&format!("{command} scene.vrflow")).status(1).says("scene.vrflow:2:");
        assert!(!ended.out.contains("ran"));
    }
}

#[test]
fn the_short_format_is_one_line_each() {
    let line = "scene.vrflow:2:23: error[unknown-name]: I don't know the name `scroe`; nothing is called this; \
                Did you mean `score`?\n";
    assert_eq!(Folder::with(MISSPELT).run("check scene.vrflow --format short").status(1).prints(line).err, "");
}

#[test]
fn the_json_format_has_places_and_fixes_that_apply() {
    let folder = Folder::with(MISSPELT);
    let document: Value = serde_json::from_str(&folder.run("check . --format json").status(1).out).unwrap();
    let (start, end) = (json!({"line": 2, "column": 23, "offset": 38}), json!({"line": 2, "column": 28, "offset": 43}));
    let diagnostic = json!({
        "severity": "error", "code": "unknown-name", "title": "I don't know the name `scroe`",
        "file": "scene.vrflow", "start": start, "end": end,
        "label": "nothing is called this", "help": "Did you mean `score`?", "notes": [], "related": [],
        "fix": [{"file": "scene.vrflow", "start": start, "end": end, "replacement": "score"}],
    });
    assert_eq!(document, json!({"version": 1, "files": 1, "errors": 1, "warnings": 0, "diagnostics": [diagnostic]}));
    folder.write("scene.vrflow", [&MISSPELT[..38], "score", &MISSPELT[43..]].concat());
    assert!(folder.run("check . --format json").status(0).out.contains(r#""diagnostics": []"#));
}

#[test]
fn folders_are_searched_and_a_shared_mistake_shows_once() {
    let folder = Folder::with("use \"parts/shared.vrflow\"");
    folder.write("deep/er/other.vrflow", "use \"../../parts/shared.vrflow\"");
    folder.write("parts/shared.vrflow", "enter { print(nonsense) }");
    folder.write("notes.txt", "not a scene");
    folder.write(".hidden/draft.vrflow", "not a scene");
    assert_eq!(folder.run("check . scene.vrflow --format short").status(1).out.lines().count(), 1);
    folder.write("parts/shared.vrflow", "");
    folder.run("check . scene.vrflow").status(0).says("in 3 files");
}

#[test]
fn both_places_of_a_clash_are_drawn_near_or_far() {
    for (gap, second) in [(" ; ", " 1 │"), ("\n", " 2 │"), (&"\n".repeat(8), " 9 │")] {
        let ended = Folder::with(format!("var a = 1{gap}var a = 2")).run("check scene.vrflow").status(1);
        assert_eq!(ended.says(" 1 │").says(second).err.matches('┬').count(), 2);
    }
}

#[test]
fn marks_stand_right_after_tabs_and_lone_returns() {
    let ended = Folder::with("enter {\r\tprint(\toops)\r}").run("check scene.vrflow").status(1);
    ended.says("scene.vrflow:2:9]\n 2 │     print(    oops)\n   ·               ──┬─\n");
}

#[test]
fn a_very_long_line_is_cropped() {
    let filler = "门".repeat(200_000);
    let ended =
        Folder::with(format!("enter {{ print(\"{filler}\" + oops + \"{filler}\") }}")).run("check scene.vrflow");
    let ended = ended.status(1).says("scene.vrflow:1:200020]").says("…门").says("门\" + oops + \"门").says("门…");
    assert!(ended.err.len() < 2000);
}

#[test]
fn control_characters_are_shown_as_signs() {
    let folder = Folder::with("use \"a\x1b[2J.vrflow\" // \x07\u{202e}\u{9b}\n");
    for ended in [folder.run("check scene.vrflow"), folder.run("check scene.vrflow --format short")] {
        let all = ended.out + &ended.err;
        assert!(all.contains("a␛[2J") && !all.contains(['\x1b', '\x07', '\u{202e}', '\u{9b}']), "{all}");
    }
}

#[test]
fn colour_can_be_forced_and_refused() {
    let folder = Folder::with(MISSPELT);
    let mut command = folder.command("check scene.vrflow");
    finish(command.env("CLICOLOR_FORCE", "1")).says("\x1b[");
    assert!(!finish(command.env("NO_COLOR", "1")).err.contains('\x1b'));
}

#[test]
fn codes_are_explained_listed_and_guessed() {
    let folder = Folder::with("");
    assert!(folder.run("explain").status(0).out.lines().any(|code| code == "unknown-name"));
    let page = folder.run("explain unknown-name").status(0).out;
    assert!(page.starts_with("# unknown-name\n"));
    folder.run("explain error[unknown-name]:").status(0).prints(&page);
    folder.run("explain unknwon-name").status(2).prints("").says("Did you mean `unknown-name`");
    folder.run("explain zzzzzz").status(2).says("lists them all");
}

#[test]
fn warnings_fail_only_when_denied() {
    let folder = Folder::with("var idle = 0\nenter { print(1) }");
    folder.run("check scene.vrflow").status(0).says("warning[").says("Found 1 warning.");
    folder.run("check scene.vrflow --deny-warnings").status(1);
    assert!(folder.run("check scene.vrflow --format short").status(0).out.starts_with("scene.vrflow:1:5: warning["));
    folder.run("run scene.vrflow --headless --ticks 1").status(0).says("warning[");
}
