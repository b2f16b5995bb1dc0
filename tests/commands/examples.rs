//! The examples, and the scene in the README.

use super::harness::{Folder, finish};

#[test]
fn the_examples_pass_their_tests_and_have_no_warnings() {
    let (folder, examples) = (Folder::with(""), concat!(env!("CARGO_MANIFEST_DIR"), "/examples"));
    finish(folder.command("check --deny-warnings").arg(examples)).status(0);
    let out = finish(folder.command("test --coverage").arg(examples)).status(0).out;
    assert!(out.contains("  ok  ") && !out.contains("not reached"), "{out}");
}

/// Checked by their paths, the modules get the warnings that a `use std.…` leaves out.
#[test]
fn the_library_passes_its_tests_and_has_no_warnings() {
    let (folder, root) = (Folder::with(""), std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    let [library, tests] = ["stdlib", "tests/stdlib"].map(|name| root.join(name));
    finish(folder.command("check --deny-warnings").arg(library).arg(&tests)).status(0);
    assert!(finish(folder.command("test").arg(tests)).status(0).out.contains("  ok  "));
}

#[test]
fn the_scene_in_the_readme_is_a_part_of_the_example() {
    let readme = include_str!("../../README.md");
    let scene = readme.split("```vrflow").nth(1).unwrap().split("```").next().unwrap();
    let example = include_str!("../../examples/hello.vrflow");
    assert!(scene.lines().all(|line| example.lines().any(|known| known == line)));
    assert!(Folder::with(scene).run("test .").status(0).out.contains("1 passed"));
}

/// The tutorials' pieces are fenced with `~~~`, since none is a scene without those before it.
#[test]
fn each_step_of_the_tutorials_checks_and_is_in_the_example() {
    for (page, example) in [
        (include_str!("../../docs/tutorial.md"), include_str!("../../examples/tutorial.vrflow")),
        (include_str!("../../docs/tutorial.zh.md"), include_str!("../../examples/tutorial.zh.vrflow")),
    ] {
        let mut scene = String::new();
        for piece in page.split("~~~vrflow").skip(1) {
            scene += piece.split("~~~").next().unwrap();
            Folder::with(&scene).run("check --deny-warnings .").status(0);
        }
        assert!(scene.lines().skip(1).eq(example.lines().skip(1)));
    }
}
