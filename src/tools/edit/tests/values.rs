//! Setting properties and variables.

use super::*;
use crate::program::{EnumId, FieldId};

#[test]
fn only_the_numbers_that_differ_are_written() {
    check(
        set("position", vec3(0.123_456, 0.1 + 0.2, -3.0)),
        &[
            ("object a { position: (0.123456,  0, 3) } // Hi.", "object a { position: (0.123456,  0.3, -3) } // Hi."),
            ("object a ｛position：（1，-2，3）｝", "object a ｛position：（0.123，0.3，-3）｝"),
            ("object a { position: (\n1, // x\n2, 3,\n) }", "object a { position: (\n0.123, // x\n0.3, -3,\n) }"),
            ("object a { position: (0.123, 0.30, -3) }", "object a { position: (0.123, 0.30, -3) }"),
        ],
    );
    check(
        set("rest", Value::Number(1.5)),
        &[
            ("object a { var rest = 2s }", "object a { var rest = 1.5s }"),
            ("object a { let rest: number = -250ms }", "object a { let rest: number = 1500ms }"),
            ("object a { var rest = 1min }", "object a { var rest = 1.5s }"),
        ],
    );
    check(
        set("scale", vec3(2.0, 2.0, 2.0)),
        &[("object a { }", "object a { scale: 2 }"), ("object a { scale: 3 }", "object a { scale: 2 }")],
    );
    check(set("scale", vec3(1.0, 2.0, 1.0)), &[("object a { scale: 3 }", "object a { scale: (1, 2, 1) }")]);
}

#[test]
fn a_new_setting_follows_the_layout_around_it() {
    let long = format!("object a {{ var note = \"{}\" }}", "x".repeat(90));
    check(
        set("mass", Value::Number(2.0)),
        &[
            ("object a {}", "object a { mass: 2 }"),
            ("object a ｛｝", "object a ｛ mass: 2 ｝"),
            ("object a: Lamp // Hi.", "object a: Lamp { mass: 2 } // Hi."),
            ("object a { rough: 1; state s; }", "object a { rough: 1; mass: 2; state s; }"),
            ("object a { state s }", "object a { mass: 2; state s }"),
            (
                "object a {\r\n\trough: 1; // Hi.\r\n\r\n\tstate s\n}",
                "object a {\r\n\trough: 1; // Hi.\r\n\tmass: 2\r\n\r\n\tstate s\n}",
            ),
            (
                "object a { // Hi.\r    /// Its.\r    var n = 1\r}",
                "object a { // Hi.\r    mass: 2\r    /// Its.\r    var n = 1\r}",
            ),
            ("object b {\n   object a {\n   }\n}", "object b {\n   object a {\n      mass: 2\n   }\n}"),
            ("object a {\n  rough: 1 }", "object a {\n  rough: 1; mass: 2 }"),
            (&long, &long.replace("{ ", "{\n  mass: 2\n  ").replace(" }", "\n}")),
        ],
    );
}

#[test]
fn colours_texts_and_choices_are_spelt_as_a_person_would() {
    let gray = || set("color", Value::color([128, 128, 128, 255]));
    check(
        gray(),
        &[
            ("object a { color: #f00 }", "object a { color: gray }"),
            ("object a { color: grey }", "object a { color: grey }"),
        ],
    );
    check(gray(), &[("var gray = 1; object a { color: red }", "var gray = 1; object a { color: #808080 }")]);
    check(set("color", Value::Color([1.0, 0.5, 0.0, 0.5])), &[("object a { }", "object a { color: #ff800080 }")]);
    let odd = set("note", Value::Text("a \"b\" {c}\\\r\n门\t//".into()));
    check(odd, &[("object a { var note = \"\" }", "object a { var note = \"a \\\"b\\\" \\{c\\}\\\\\\n门\t//\" }")]);
    check(set("visible", Value::Bool(false)), &[("object a { visible: true }", "object a { visible: false }")]);
    check(
        set("body", Value::Enum(EnumId::BODY, 2)),
        &[
            ("object a { body: ghost }", "object a { body: solid }"),
            ("object a { body: Body.ghost }", "object a { body: Body.solid }"),
        ],
    );
}

#[test]
fn what_a_kind_or_a_behavior_gives_is_set_in_the_objects_own_body() {
    let spin = "behavior Spin { var speed = 1 + 1 }; behavior Run { var speed = 1 }; kind K { with Spin(speed: pi) }\n";
    let cases = [
        ("object a: K", "object a: K { speed: 3 }"),
        ("object a { with Spin(speed: 2) }", "object a { with Spin(speed: 3) }"),
        ("object a: K { with Run }", "object a: K { with Run; Spin.speed: 3 }"),
    ];
    for (before, after) in cases {
        check(set("speed", Value::Number(3.0)), &[(&format!("{spin}{before}"), &format!("{spin}{after}"))]);
    }
    check(
        set("scale", Value::Number(3.0)),
        &[("object a { var scale = \"C\" }", "object a { builtin.scale: 3; var scale = \"C\" }")],
    );
}

#[test]
fn what_an_active_state_of_its_own_sets_is_changed_in_that_state() {
    check(
        set("mass", Value::Number(3.0)),
        &[
            (
                "object a { mass: 1; state s { mass: 2 }; state t { mass: 4 } }",
                "object a { mass: 1; state s { mass: 3 }; state t { mass: 4 } }",
            ),
            ("object a { state s { mass: pi } }", "!edit_computed"),
        ],
    );
    check(
        set("n", Value::Number(3.0)),
        &[("object a { state s { var n = 1 } }", "object a { state s { var n = 3 } }")],
    );
}

#[test]
fn what_is_computed_or_shared_is_left_alone() {
    let computed = |text| (text, "!edit_computed");
    check(
        set("rotation", vec3(0.0, 1.0, 0.0)),
        &["object a { rotation: (0, 2 * 45, 0) }", "object a { facing: (1, 0, 0) }"].map(computed),
    );
    check(set("color", Value::color([1; 4])), &[computed("let red = #f10; object a { color: red }")]);
    check(
        set("n", Value::Text("".into())),
        &[
            computed("object a { var n = \"{time}\" }"),
            ("kind K { let n = \"x\" }; object a: K", "!edit_shared"),
            ("kind K { state s { var n = \"x\" } }; object a: K", "!edit_shared"),
            ("object a { var n = [1] }", "!edit_intricate"),
            ("object a { var n = 1 }", "!edit_unfit"),
            ("object a { }", "!edit_no_value"),
        ],
    );
    check(set("mass", Value::Number(f64::INFINITY)), &[("object a { }", "!edit_unfit")]);
    check(set("texture", Value::Text("gone.png".into())), &[("object a { }", "!edit_mistake")]);
}

#[test]
fn the_scenes_values_are_changed_in_the_file_that_has_them() {
    let mut scene =
        Scene::of(MemoryFiles::default().with(MAIN, "use \"b.vrflow\"\n").with("b.vrflow", "var lives = 3"));
    let mut set = |name: &str| {
        scene.make(&Edit::Set { object: ObjectId::SCENE, values: vec![(name.into(), Value::Number(5.0))] })
    };
    assert!(set("lives").is_ok() && set("fog").is_ok());
    assert_eq!(["time", "mass"].map(|it| set(it).unwrap_err().id), ["edit_fixed"; 2]);
    assert_eq!([MAIN, "b.vrflow"].map(|it| scene.text(it)), ["use \"b.vrflow\"\nfog: 5\n", "var lives = 5"]);
}

#[test]
fn the_running_object_shows_the_value_whatever_play_had_made_of_it() {
    let texts = [
        "object a { position: (1, 0, 0); velocity: (0, 9, 0) }",
        "object a { position: (2, 0, 0); enter { animate position to (9, 9, 9) over 1s } }",
        "kind K { position: (1, 0, 0); every tick { position.z += 1 } }; object a: K",
        "object a { }; state s { a.position: (7, 7, 7) }",
    ];
    for text in texts {
        let mut scene = Scene::new(text);
        (0..5).for_each(|_| scene.run.tick());
        scene.make(&set("position", vec3(1.0, 0.0, 0.0))(&scene)).unwrap();
        assert_eq!(scene.value(scene.object("a"), "position"), "(1, 0, 0)", "{text}");
        scene.run.tick();
        assert_eq!(scene.run.world.vec3(scene.object("a"), FieldId::POSITION).x, 1.0, "{text}");
    }
}

#[test]
fn of_two_objects_with_one_text_only_one_moves() {
    let mut scene = Scene::new("object: Lamp\nobject: Lamp");
    let edit = Edit::Set { object: scene.object("Lamp"), values: vec![("position".into(), vec3(1.0, 0.0, 0.0))] };
    let moved = scene.make(&edit).unwrap().unwrap();
    let others = scene.run.world.all(PartId::LAMP).filter(|&it| it != moved);
    assert_eq!(
        [moved].into_iter().chain(others).map(|it| scene.value(it, "position")).collect::<Vec<_>>(),
        ["(1, 0, 0)", "(0, 0, 0)"]
    );
}
