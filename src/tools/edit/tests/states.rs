//! Adding and renaming states, and adding transitions and steps.

use super::*;
use crate::tools::inspect::state_names;

fn add(name: &'static str) -> impl Fn(&Scene) -> Edit {
    move |scene| Edit::AddState { object: scene.object("a"), inside: None, name: name.into() }
}

fn join(from: &'static str, to: &'static str, heading: &'static str) -> impl Fn(&Scene) -> Edit {
    move |scene| Edit::AddTransition { from: scene.state(from), to: scene.state(to), heading: heading.into() }
}

fn step(step: &'static str) -> impl Fn(&Scene) -> Edit {
    move |scene| Edit::AddAction { state: scene.state("s"), step: step.into() }
}

#[test]
fn a_new_state_comes_last_and_on_a_line_of_its_own_unless_the_writer_likes_one_line() {
    check(
        add("t"),
        &[
            ("object a: Lamp\r\n", "object a: Lamp {\r\n  state t\r\n}\r\n"),
            ("object a { mass: 2; rough: 1 } // Hi.", "object a {\n  mass: 2\n  rough: 1\n\n  state t\n} // Hi."),
            ("object a {\n\tstate s\n\ton click { }\n}", "object a {\n\tstate s\n\tstate t\n\ton click { }\n}"),
            ("object a {\n  state s {\n  }\n}", "object a {\n  state s {\n  }\n\n  state t\n}"),
            ("object a { state r; state s }", "object a { state r; state s; state t }"),
            ("object b { object a { } }", "object b { object a { state t } }"),
            ("object a { machine m { state t } }", "!edit_state_twice"),
            ("kind K { state s; state t }; object a: K { on click -> t }", "!edit_state_hides"),
            ("for i in 1..2 { object { object a { } } }", "!edit_looped"),
        ],
    );
    for name in ["", "two words", "1st", "if", "back", "t }"] {
        check(add(name), &[("object a { }", "!editor_rename_spelling")]);
    }
    let inner =
        |scene: &Scene| Edit::AddState { object: ObjectId::SCENE, inside: Some(scene.state("s")), name: "开".into() };
    check(inner, &[("state s\n", "state s {\n  state 开\n}\n")]);
}

#[test]
fn a_transition_names_its_target_by_the_shortest_way_and_takes_over_its_event() {
    check(
        join("s", "t", "on click"),
        &[
            ("object a { state s; state t }", "object a { state s { on click -> t }; state t }"),
            ("state s { after 1s -> t }\nstate t", "state s {\n  after 1s -> t\n  on click -> t\n}\nstate t"),
            ("state s { on  click -> s }\nstate t", "state s { on  click -> t }\nstate t"),
            ("state s { on click(p) { print(p) } }\nstate t", "state s { on click(p) { print(p); -> t } }\nstate t"),
            (
                "state s { on click if true -> s; fog: 1 }\nstate t",
                "state s { on click if true -> s; on click -> t; fog: 1 }\nstate t",
            ),
            ("state s { state t }\nstate t", "!edit_out_of_reach"),
            ("machine m { state s }; machine n { state t }", "!edit_mistake"),
        ],
    );
    check(
        join("s.u", "t.u", "after 2s"),
        &[("state s { state u }; state t { state u }", "state s { state u { after 2s -> t.u } }; state t { state u }")],
    );
    for heading in ["", "click", "enter", "on click -> s; on hover", "on click //", "on\nclick"] {
        check(join("s", "s", heading), &[("state s", "!edit_no_event")]);
    }
    check(join("s", "s", "on nothing"), &[("state s", "!edit_mistake")]);
}

#[test]
fn a_step_goes_to_the_end_of_enter_but_before_it_leaves() {
    check(
        step("beep()"),
        &[
            ("state s", "state s { enter { beep() } }"),
            ("state s {\n  fog: 1\n  on click -> s\n}", "state s {\n  fog: 1\n  enter { beep() }\n  on click -> s\n}"),
            ("state s {\n  enter { wait 1s }\n}", "state s {\n  enter {\n    wait 1s\n    beep()\n  }\n}"),
            ("state s { enter { wait 1s; -> s } }", "state s { enter { wait 1s; beep(); -> s } }"),
        ],
    );
    for code in ["", "beep() } exit { beep()", "beep(); beep()", "beep() //"] {
        check(step(code), &[("state s", "!edit_no_step")]);
    }
}

#[test]
fn renaming_a_state_renames_its_uses_in_every_file_and_is_undone_as_one() {
    let (main, door) = (
        "use \"door.vrflow\"\nstate shut\ngoal door is shut",
        "object door { state open { on click -> shut }; state shut }",
    );
    let mut scene = Scene::of(MemoryFiles::default().with(MAIN, main).with("door.vrflow", door));
    let rename =
        |name: &str| Edit::RenameState { state: "file:door.vrflow/object:door/state:shut".into(), name: name.into() };
    assert_eq!(scene.make(&rename("open")).unwrap_err().id, "edit_state_twice");
    scene.make(&rename("closed")).unwrap();
    assert_eq!(scene.text(MAIN), main.replace("is shut", "is closed"));
    assert_eq!(scene.text("door.vrflow"), door.replace("shut", "closed"));
    scene.make(&Edit::Undo).unwrap();
    assert_eq!([scene.text(MAIN), scene.text("door.vrflow")], [main, door]);
}

#[test]
fn an_object_of_a_library_kind_gets_states_beside_the_kinds() {
    let mut scene = Scene::new("use std.interaction\nobject a: Door { position: (1, 0, 2) }\n");
    let rename = Edit::RenameState { state: scene.state("open"), name: "wide".into() };
    assert_eq!(scene.make(&rename).unwrap_err().id, "edit_standard_state");
    for name in ["idle", "open"] {
        scene.make(&add(name)(&scene)).unwrap();
    }
    scene.make(&join("idle", "open", "after 2s")(&scene)).unwrap();
    let body = "{\n  position: (1, 0, 2)\n\n  state idle { after 2s -> open }\n  state open\n}";
    assert_eq!(scene.text(MAIN), format!("use std.interaction\nobject a: Door {body}\n"));
    assert!(state_names(&scene.run, scene.object("a")).contains("idle"));
    (0..121).for_each(|_| scene.run.tick());
    assert!(state_names(&scene.run, scene.object("a")).contains("open"));
}

#[test]
fn every_event_and_step_that_is_offered_passes_the_check() {
    let mut scene = Scene::new(
        "use std.interaction; use std.play
         input { jump = key.j; move = wasd }; event alarm(level: number); action greet(who: text, loud: bool = true) { }
         kind Flap { action lift() { } }; object other { }; object: Camera; state whole; action try() { click(other) }
         object a: Door { position: (1, 0.5, 0); with Health; object lid: Flap; state s { enter { beep() } } }",
    );
    let mut all = Vec::new();
    for (object, path) in [("a", "s"), ("scene", "whole")] {
        let (object, key, manuscript) = (scene.object(object), scene.state(path), Manuscript::default());
        let (state, _) = scene.run.world.program.bodies.iter().find(|(_, body)| body.key == key).unwrap();
        let [events, actions] =
            [Manuscript::events, Manuscript::actions].map(|list| list(&manuscript, &scene.run, object, state));
        all.extend(events.iter().chain(&actions).map(|offer| offer.code.clone()));
        let joins =
            events.into_iter().map(|it| Edit::AddTransition { from: key.clone(), to: key.clone(), heading: it.value });
        for edit in joins.chain(actions.into_iter().map(|it| Edit::AddAction { state: key.clone(), step: it.value })) {
            let check = &mut |files: &dyn Files| check_files(files, Path::new(MAIN));
            let revision = scene.steps.revise(&scene.files, &scene.run, &edit, check);
            assert_eq!(revision.err().map(|refusal| refusal.text()), None, "{edit:?}");
        }
    }
    for code in [
        "on click",
        "on jump.pressed",
        "on alarm",
        "on died",
        "on other.click",
        "lid.lift()",
        "move_to((4, 0.5, 0), speed: 2)",
        "greet(who: \"Hello\")",
    ] {
        assert!(all.iter().any(|it| it == code), "{code} isn't in {all:?}");
    }
    scene.make(&step("lid.lift()")(&scene)).unwrap();
}
