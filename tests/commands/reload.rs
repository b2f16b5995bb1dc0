//! Saving a scene while it runs headless, in real time.

use super::harness::{Folder, Running};

/// It counts to 3 once, so a later `n=3` shows that the count outlived a save.
fn scene(version: &str, more: &str) -> String {
    format!(
        "var n = 0\nstate counting {{ every tick {{ n += 1 }}; when n == 3 -> done }}\n\
         state done {{ enter {{ print(\"ready\") }} }}\non reloaded {{ print(\"{version} n={{n}}\") }}\n{more}\n"
    )
}

fn start() -> (Folder, Running) {
    let folder = Folder::with(scene("first", ""));
    let mut running = Running::start(&mut folder.command("run scene.vrflow --headless"));
    running.wait_for("ready");
    (folder, running)
}

#[test]
fn every_way_of_saving_keeps_the_place() {
    let (folder, mut running) = start();
    folder.write("scene.vrflow", scene("written", ""));
    running.wait_for("written n=3");
    running.wait_for("Reloaded.");
    folder.save("scene.vrflow", &scene("renamed", ""));
    running.wait_for("renamed n=3");
    std::fs::remove_file(folder.path("scene.vrflow")).unwrap();
    folder.write("scene.vrflow", scene("replaced", "after 0.01s { quit() }"));
    running.wait_for("replaced n=3");
    assert_eq!(running.status(), Some(0));
    assert_eq!(running.heard.iter().filter(|line| *line == "ready").count(), 1);
}

#[test]
fn a_broken_save_or_a_missing_file_leaves_the_last_good_version_running() {
    let (folder, mut running) = start();
    folder.save("scene.vrflow", &scene("broken", "enter { print(oops) }"));
    running.wait_for("error[unknown-name]");
    running.wait_for("the last good version goes on");
    std::fs::remove_file(folder.path("scene.vrflow")).unwrap();
    running.wait_for("error[missing-file]");
    folder.save("scene.vrflow", &scene("mended", ""));
    running.wait_for("mended n=3");
    assert!(!running.heard.iter().any(|line| line.starts_with("broken")));
}

#[test]
fn a_newly_used_file_is_watched_even_before_it_exists() {
    let (folder, mut running) = start();
    folder.save("scene.vrflow", &scene("{word()}", "use \"parts/words.vrflow\""));
    running.wait_for("error[missing-file]");
    for word in ["made", "edited"] {
        folder.write("parts/words.vrflow", format!("fn word(): text {{ return \"{word}\" }}"));
        running.wait_for(&format!("{word} n=3"));
    }
}

#[test]
fn what_was_reset_is_named() {
    let (folder, mut running) = start();
    folder.save("scene.vrflow", &scene("second", "").replace("var n = 0", "var n = 50"));
    running.wait_for("second n=50");
    assert!(running.wait_for("Reloaded.").contains("`n`"));
}

#[test]
fn warnings_show_again_only_when_they_change() {
    let (folder, mut running) = start();
    for (version, more) in [("one", "var idle = 0"), ("two", "\n\nvar idle = 0"), ("three", "var lazy = 0")] {
        folder.save("scene.vrflow", &scene(version, more));
        running.wait_for(&format!("{version} n=3"));
        running.wait_for("Reloaded.");
    }
    assert_eq!(running.heard.iter().filter(|line| line.starts_with("warning[")).count(), 2);
}
