//! `vrflow test`.

use super::harness::Folder;

const DOOR: &str = r#"object door {
  state shut { on click -> open }
  state open { after 5s -> stuck }
  state stuck
}
test "a click Opens it" { click(door); print("clicked"); expect door is open }
test "<it> & \"all\" start stuck" { expect door is stuck }
"#;

#[test]
fn each_test_is_listed_and_a_failure_is_drawn() {
    let listed = "scene.vrflow\n  ok    a click Opens it\n        clicked\n  FAIL  <it> & \"all\" start stuck\n\
                  1 passed, 1 failed\n";
    Folder::with(DOOR).run("test scene.vrflow").status(1).prints(listed).says("scene.vrflow:7:").says("shut");
}

#[test]
fn a_filter_chooses_by_title() {
    let folder = Folder::with(DOOR);
    assert!(folder.run("test . --filter opens").status(0).out.ends_with("\n1 passed, 0 failed\n"));
    folder.run("test . --filter window").status(0).prints("0 passed, 0 failed\n").says("No test has `window`");
}

#[test]
fn a_broken_scene_fails_and_the_others_still_run() {
    let folder = Folder::with("test \"fine\" { expect 1 < 2 }");
    folder.write("broken.vrflow", "enter { print(oops) }");
    assert!(folder.run("test .").status(1).says("oops").out.ends_with("  ok    fine\n1 passed, 1 failed\n"));
}

#[test]
fn coverage_names_what_was_not_reached() {
    let out = Folder::with(DOOR).run("test . --filter opens --coverage").status(0).out;
    let covered = "  states reached: 2 of 3\n    not reached: door.stuck  (scene.vrflow:4)\n  \
                   handlers reached: 1 of 2\n    not reached: after 5s  (scene.vrflow:3)\n1 passed, 0 failed\n";
    assert!(out.ends_with(covered), "{out}");
}

#[test]
fn junit_keeps_text_as_text() {
    let folder = Folder::with(DOOR.replace("clicked", "]]>\x01\u{ffff}"));
    folder.run("test . --junit results.xml").status(1);
    let xml = std::fs::read_to_string(folder.path("results.xml")).unwrap();
    let report = quick_junit::Report::deserialize_from_str(&xml).unwrap();
    assert_eq!((report.tests, report.failures), (2, 1));
    let cases = &report.test_suites[0].test_cases;
    assert_eq!(cases[0].system_out.as_ref().unwrap().as_str(), "]]>␁\u{fffd}");
    assert_eq!(cases[1].name.as_str(), "<it> & \"all\" start stuck");
    assert!(xml.contains("scene.vrflow:7:"));
    folder.run("test . --junit gone/results.xml").status(2).says("error[cannot-save]");
}
