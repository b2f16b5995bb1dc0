//! `vrflow explore`. These scenes run out of places, so no test waits for the clock.

use super::harness::Folder;

const DOOR: &str = "var has_key = false
object door { shape: box(1, 2, 1); state shut { on click if has_key -> open }; state open }
ui { button(\"Take\") { has_key = true } }
goal door is open
";

#[test]
fn a_sound_scene_has_no_findings_and_lists_what_was_not_reached() {
    let folder = Folder::with(format!("{DOOR}on focus_lost {{ has_key = false }}"));
    let out = folder.run("explore scene.vrflow --seconds 600 --out found.vrflow").status(0).out;
    assert!(
        out.contains("stays in reach") && out.contains("reached: on focus_lost") && out.ends_with("0 findings\n"),
        "{out}"
    );
    assert!(!folder.path("found.vrflow").exists());
}

#[test]
fn a_fault_is_written_as_a_test_that_fails_in_the_same_way() {
    let folder = Folder::with(format!("{DOOR}always door is shut"));
    std::fs::create_dir(folder.path("tests")).unwrap();
    let ended = folder.run("explore scene.vrflow --seconds 600 --out tests/found.vrflow").status(1);
    assert!(ended.out.contains("    click_button(\"Take\")\n    click(door)\n"), "{}", ended.out);
    ended.says("broken-always");
    folder.run("test tests/found.vrflow").status(1).says("broken-always").says("scene.vrflow:5");
}

#[test]
fn a_dead_end_is_a_finding_in_either_language() {
    let folder = Folder::with(format!("{DOOR}on key.x.pressed {{ destroy door }}"));
    let out = folder.run("explore scene.vrflow --seconds 600").status(1).says("dead-end").out;
    assert!(out.contains("A dead end") && out.contains("    tap(key.x)\n"), "{out}");
    assert!(folder.run("explore scene.vrflow --seconds 600 --lang zh").status(1).out.contains("死路"));
}

#[test]
fn a_goal_is_undecided_when_the_time_runs_out() {
    let folder = Folder::with("var n = 0\nui { button(\"More\") { n += 2 } }\ngoal n == 1");
    let out = folder.run("explore scene.vrflow --seconds 0.2").status(0).out;
    assert!(out.contains("undecided") && out.contains("The time ran out"), "{out}");
}

#[test]
fn wrong_calls_are_refused_and_lose_nothing() {
    let folder = Folder::with(DOOR);
    folder.run("explore scene.vrflow --out ./scene.vrflow").status(2).says("won't write over");
    assert_eq!(std::fs::read_to_string(folder.path("scene.vrflow")).unwrap(), DOOR);
    folder.run("explore scene.vrflow --out nowhere/found.vrflow").status(2).says("couldn't be saved");
    folder.run("explore scene.vrflow --seconds 0").status(2).says("above zero");
    folder.run("explore missing.vrflow").status(2);
    Folder::with("goal nowhere").run("explore scene.vrflow").status(1).says("unknown-name");
}
