//! `vrflow new`.

use std::fs;

use super::harness::{Folder, finish};

#[test]
fn every_template_is_tidy_and_tested_in_full_in_both_languages() {
    let folder = Folder::with("");
    for template in ["desktop", "vr", "lesson"] {
        for language in ["en", "zh"] {
            let name = format!("{template}-{language}");
            let out = folder.run(&format!("new {name} --template {template} --lang {language}")).status(0).out;
            let advised = out.lines().find_map(|line| line.trim().strip_prefix("vrflow run")).unwrap();
            folder.run(&format!("run {advised} --headless --ticks 2")).status(0);
            folder.run(&format!("check --deny-warnings {name}")).status(0);
            folder.run(&format!("fmt --check {name}")).status(0);
            let out = folder.run(&format!("test --coverage {name}")).status(0).out;
            assert!(out.ends_with("1 passed, 0 failed\n") && !out.contains("not reached"), "{out}");

            let scene = fs::read_to_string(folder.path(advised.trim())).unwrap();
            let mut comments = scene.lines().filter(|line| line.contains("//"));
            assert!(comments.all(|line| line.is_ascii() == (language == "en")), "{scene}");
        }
    }
}

#[test]
fn nothing_that_is_there_is_overwritten() {
    let folder = Folder::with("mine");
    folder.write("notes/todo.txt", "mine");
    folder.run("new notes").status(2).says("`notes` is there already");
    folder.run("new notes/todo.txt").status(2).says("is there already");
    folder.run("new .").status(2).says("is there already");
    assert_eq!(fs::read_dir(folder.path("notes")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path("notes/todo.txt")).unwrap(), "mine");

    fs::create_dir(folder.path("empty")).unwrap();
    finish(folder.command("new .").current_dir(folder.path("empty"))).status(0);
    folder.run("new term/lab.vrflow").status(0);
    assert!(folder.path("empty/empty.vrflow").is_file() && folder.path("term/lab/lab.vrflow").is_file());
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let folder = Folder::with("");
    // The folder's name is short enough, but the scene's isn't.
    folder.run(&format!("new term/{}", "a".repeat(252))).status(2).says("couldn't be made");
    finish(folder.command("new").arg("term/two\nlines")).status(2).says("can't be the name");
    assert!(!folder.path("term").exists());
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_in_the_scene_and_in_the_advice() {
    for name in ["my first scene", "化学 实验", r#"a "b" {c} \n $HOME it's"#, "-x", "v1.2"] {
        let folder = Folder::with("");
        let out = finish(folder.command("new --").arg(name)).status(0).out;
        let scene = format!("{name}/{name}.vrflow");
        folder.write(&scene, fs::read_to_string(folder.path(&scene)).unwrap() + "enter { print(title) }");

        let advised = out.lines().find_map(|line| line.trim().strip_prefix("vrflow run")).unwrap();
        let mut shell = folder.command_of("sh".as_ref(), "-c");
        shell.arg(format!("\"$0\" run {advised} --headless --ticks 0")).arg(env!("CARGO_BIN_EXE_vrflow"));
        finish(&mut shell).status(0).prints(&format!("{name}\n"));
    }
}
