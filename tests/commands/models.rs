//! Saving a model, or a file that belongs to it, while a scene runs.

use super::harness::{Folder, Running};

fn triangle(side: u32) -> String {
    format!("mtllib looks/a.mtl\nv 0 0 0\nv {side} 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n")
}

#[test]
fn a_saved_model_shows_and_a_damaged_one_leaves_the_last_good_one() {
    let folder = Folder::with(
        "object sign { shape: model(\"a.obj\") }\n\
         every 0.05s { print(\"width {sign.bounds.size.x}\") }\non reloaded { print(\"again\") }\n",
    );
    folder.write("a.obj", triangle(1));
    let mut running = Running::start(&mut folder.command("run scene.vrflow --headless"));
    running.wait_for("width 1");
    folder.save("a.obj", &triangle(2));
    running.wait_for("width 2");
    running.wait_for("again");

    folder.save("a.obj", triangle(3).trim_end_matches(" 3\n"));
    running.wait_for("The model `a.obj` is damaged");
    running.wait_for("scene.vrflow:1");
    running.wait_for("the last good version goes on");
    folder.save("a.obj", &triangle(4));
    running.wait_for("width 4");
    assert!(!running.heard.iter().any(|line| line == "width 3"));

    // Neither side file was there at the start.
    folder.write("looks/a.mtl", "newmtl m\nmap_Kd wood.png\n");
    running.wait_for("warning[missing-file]");
    folder.save("looks/wood.png", "not a picture");
    running.wait_for("wood.png` isn't a picture");
}

#[test]
fn a_huge_model_is_refused_at_its_line() {
    let folder = Folder::with("\nobject { shape: model(\"huge.glb\") }\n");
    std::fs::File::create(folder.path("huge.glb")).unwrap().set_len((1 << 30) + 1).unwrap();
    folder.run("check scene.vrflow").status(1).says("scene.vrflow:2").says("1 GiB");
}
