//! Placing, copying and deleting objects, and giving them behaviors.

use super::*;

#[test]
fn a_placed_kind_gets_its_use_once_and_stands_with_the_objects_before_the_tests() {
    let cases = [
        ("", "use std.interaction\n\n@\n"),
        ("// Mine.", "// Mine.\n\nuse std.interaction\n\n@"),
        ("// Mine.\r\n\r\ntitle: \"A\"\r\n", "// Mine.\r\n\r\nuse std.interaction\r\n\r\ntitle: \"A\"\r\n\r\n@\r\n"),
        ("/// Its.\robject a { }\r", "use std.interaction\r\r/// Its.\robject a { }\r@\r"),
        ("use std.motion // why\n", "use std.motion // why\nuse std.interaction\n\n@\n"),
        ("use std.interaction\nobject a {\n}\nvar n = 1", "use std.interaction\nobject a {\n}\n\n@\nvar n = 1"),
        ("use std.interaction\nobject a { }; var n = 1", "use std.interaction\nobject a { }; @; var n = 1"),
        ("// Why.\ntest \"t\" { }\n", "use std.interaction\n\n@\n\n// Why.\ntest \"t\" { }\n"),
        (
            "use std.interaction\n\ntest \"t\" { }\nobject z { }",
            "use std.interaction\n\n@\n\ntest \"t\" { }\nobject z { }",
        ),
    ];
    for (before, after) in cases {
        let after = after.replace('@', "object door: Door { position: (1, 0, 2) }");
        check(|_| place("std.interaction", "Door"), &[(before, &after)]);
    }
}

#[test]
fn a_placed_kind_is_reached_past_whatever_hides_it() {
    check(
        |_| place("std.interaction", "Door"),
        &[
            ("use std.interaction as i", "use std.interaction as i\n\nobject door: i.Door { position: (1, 0, 2) }"),
            (
                "kind Door { }",
                "use std.interaction as interaction\n\nkind Door { }\n\nobject door: interaction.Door { position: (1, 0, 2) }",
            ),
        ],
    );
    check(|_| place("std.interaction", "Nothing"), &[("", "!edit_mistake")]);
    let turned = |position| {
        let values = vec![("rotation".into(), vec3(0.0, 90.0, 0.0))];
        Edit::Place { model: Model::Kind(offered("", "Lamp")), position, values }
    };
    check(|_| turned(DVec3::Y), &[("", "object lamp: Lamp { position: (0, 1, 0); rotation: (0, 90, 0) }\n")]);
    check(|_| turned(DVec3::NAN), &[("", "!edit_unfit")]);
}

#[test]
fn a_new_name_is_readable_and_hides_nothing() {
    let names = [
        ("FireTruck", "fire_truck"),
        ("Mouse", "mouse2"),
        ("Panel", "panel2"),
        ("Orange", "orange2"),
        ("Pointer2", "pointer2"),
        ("门", "门2"),
    ];
    for (kind, name) in names {
        let mut scene = Scene::new(format!("kind {kind} {{ }}"));
        let object = scene.make(&place("", kind)).unwrap().unwrap();
        assert_eq!(scene.run.world.name(object), name);
    }
    let mut scene = Scene::new("kind Car { }");
    let made = [(); 3].map(|()| scene.make(&place("", "Car")).unwrap().unwrap());
    assert_eq!(made.map(|it| scene.run.world.name(it)), ["car", "car2", "car3"]);
}

#[test]
fn a_model_file_stands_on_the_place_and_gets_a_likely_size() {
    let model = |size: f64| format!("v 0 {0} 0\nv {size} {size} 0\nv 0 {size} {size}\nf 1 2 3\n", -size);
    let files = MemoryFiles::default().with(MAIN, "").with("art/My Rock-2.obj", model(1.0)).with("3.obj", model(100.0));
    let mut scene = Scene::of(files.with("bad.glb", "glTF").with("notes.txt", ""));
    let mut drop = |path: &str| {
        scene.make(&Edit::Place { model: Model::File(path.into()), position: DVec3::X, values: Vec::new() })
    };
    assert_eq!(
        ["bad.glb", "gone.obj", "notes.txt"].map(|it| drop(it).unwrap_err().id),
        ["edit_mistake", "edit_mistake", "edit_no_model"]
    );
    assert!(drop("art/My Rock-2.obj").is_ok() && drop("3.obj").is_ok());
    assert_eq!(
        scene.text(MAIN),
        "object my_rock { shape: model(\"art/My Rock-2.obj\"); position: (1, 1, 0) }\n\
         object thing { shape: model(\"3.obj\", size: 2); position: (1, 1, 0) }\n"
    );
    let way = |naming: &str, named: &str| names::way_to(&MemoryFiles::default(), naming.as_ref(), named.as_ref());
    assert_eq!(way("/home/a/b/s.vrflow", "/home/a/c/m.glb").unwrap(), "../c/m.glb");
    assert_eq!(way("/home/a/s.vrflow", "/media/m.glb").unwrap(), "/media/m.glb");
}

#[test]
fn a_copy_stands_below_its_original_and_names_itself() {
    let values = vec![("position".into(), vec3(5.0, 0.0, 0.0))];
    check(
        |scene| Edit::Duplicate { object: scene.object("a"), values: values.clone() },
        &[
            ("object a: Lamp // Hi.\n", "object a: Lamp // Hi.\nobject a2: Lamp { position: (5, 0, 0) }\n"),
            (
                "object b {\n\tobject a {\n\t\t// Here.\n\t\tposition: (1, 0, 0)\n\t\ton a.click { self.mass = 2 }\n\t}\n}",
                "object b {\n\tobject a {\n\t\t// Here.\n\t\tposition: (1, 0, 0)\n\t\ton a.click { self.mass = 2 }\n\t}\n\n\
                 \tobject a2 {\n\t\t// Here.\n\t\tposition: (5, 0, 0)\n\t\ton a2.click { self.mass = 2 }\n\t}\n}",
            ),
            (
                "state s { object a { position: (pi, 0, 0) } }",
                "state s {\n  object a { position: (pi, 0, 0) }\n  object a2 { position: (pi, 0, 0) }\n}",
            ),
        ],
    );
    let mut scene = Scene::new("object: Lamp\nobject: Lamp { range: 3 }");
    let original = scene.object("Lamp");
    let copy = scene.make(&Edit::Duplicate { object: original, values }).unwrap().unwrap();
    assert_eq!(scene.text(MAIN), "object: Lamp\nobject: Lamp { position: (5, 0, 0) }\nobject: Lamp { range: 3 }");
    assert_eq!([original, copy].map(|it| scene.value(it, "position")), ["(0, 0, 0)", "(5, 0, 0)"]);
    assert_eq!(scene.make(&Edit::Undo), Ok(Some(original)));
}

#[test]
fn deleting_takes_the_lines_and_their_description_and_leaves_other_comments() {
    check(
        |scene| Edit::Delete { object: scene.object("a") },
        &[
            ("object a { }\n", ""),
            ("var n = 1\r\nobject a { }", "var n = 1"),
            ("var n = 1\n\n/// Its.\nobject a {\n}\n\nvar m = 2\n", "var n = 1\n\nvar m = 2\n"),
            ("object a { }\r\rvar n = 1", "var n = 1"),
            ("// All.\nobject a { }; // Mine.\nvar n = 1", "// All.\n// Mine.\nvar n = 1"),
            ("object b {\n  mass: 2\n\n  object a { }\n}", "object b {\n  mass: 2\n}"),
            ("object b { mass: 2; object a { } }", "object b { mass: 2 }"),
            ("object b { object a { }； mass: 2 }", "object b { mass: 2 }"),
            ("object b { object a { } }", "object b { }"),
            ("object b {\n  /// Its.\n  object a { }\n}", "object b { }"),
            ("object b { // Mine.\n  object a { }\n}", "object b { // Mine.\n}"),
            ("object a { }\non a.click { }", "!edit_mistake"),
            ("for i in 1..2 { object { object a { } } }", "!edit_looped"),
            ("kind K { object a { } }; object: K", "!edit_part"),
            ("kind a { }; enter { spawn a }", "!edit_spawned"),
        ],
    );
    check(|scene| Edit::Delete { object: scene.object("head") }, &[("object: Rig", "!edit_built_in")]);
    check(|_| Edit::Delete { object: ObjectId::NONE }, &[("", "!edit_gone")]);
    let part = |scene: &Scene| Edit::Delete { object: scene.run.world.children(scene.object("a")).next().unwrap() };
    check(part, &[("use std.interaction; object a: Door", "!edit_standard")]);
}

#[test]
fn a_behavior_comes_with_its_use_in_the_file_of_the_object() {
    check(
        |scene| Edit::AddBehavior { object: scene.object("a"), behavior: offered("std.motion", "Spin") },
        &[
            ("object a { mass: 2 }", "use std.motion\n\nobject a { mass: 2; with Spin }"),
            (
                "use std.motion\nobject a {\n  with Bob\n  state s\n}",
                "use std.motion\nobject a {\n  with Bob\n  with Spin\n  state s\n}",
            ),
        ],
    );
    let files = MemoryFiles::default().with(MAIN, "use \"parts/b.vrflow\"\nbehavior Shy { }");
    let mut scene = Scene::of(files.with("parts/b.vrflow", "object a: Lamp\n"));
    scene.make(&Edit::AddBehavior { object: scene.object("a"), behavior: offered("", "Shy") }).unwrap();
    assert_eq!(scene.text("parts/b.vrflow"), "use \"../main.vrflow\"\n\nobject a: Lamp { with Shy }\n");
}

#[test]
fn every_behavior_that_is_offered_can_be_added() {
    let mut scene = Scene::new("use std.motion; behavior Shy { }; behavior Dim: Lamp { }; object a { with Bob }");
    let object = scene.object("a");
    let offers = Manuscript::default().behaviors(&scene.run.world, object);
    let has = |name: &str| offers.iter().any(|offer| offer.code == name);
    assert_eq!(
        ["Shy", "Spin", "Grabbable", "Dim", "Bob", "Teleporting"].map(has),
        [true, true, true, false, false, false]
    );
    for Offer { value: behavior, .. } in offers {
        scene.make(&Edit::AddBehavior { object, behavior }).unwrap();
        scene.make(&Edit::Undo).unwrap();
    }
}
