//! A scene inside a program.

use vrflow::{Error, Happening, Loader, Object, Scene, Value};

const HOUSE: &str = r#"
enum Mood { calm, angry }
record Letter { from: text; pages: number = 1 }
event knock(times: number, mood: Mood = calm)
event post(letter: Letter, to: Guest)

var score = 0
var letters: [Letter] = []
var owner: Guest = none

kind Guest {
  var hp = 3
  state waiting { on knock -> leaving }
  state leaving { enter { destroy self } }
}

object door {
  position: (1, 2, 3)
  var mood = Mood.calm
  object handle { position: (0, 1, 0); shape: sphere(1) }
  state closed { on knock(times, how) { score += times; mood = how; -> open.wide } }
  state open {
    var hidden = 1
    enter { print("creak") }
    state ajar
    state wide
    on click { quit() }
  }
}

enter { print("ready"); spawn Guest(hp: 5); owner = spawn Guest() }
on post(letter, to) { letters.add(letter); score = to.hp }
"#;

fn house() -> (Scene, Object) {
    let mut scene = Scene::load_text("house.vrflow", HOUSE).unwrap();
    let door = scene.get("door").unwrap();
    (scene, door)
}

#[track_caller]
pub fn refusal<T: std::fmt::Debug>(outcome: Result<T, Error>) -> String {
    let error = outcome.unwrap_err();
    format!("{}: {}", error.diagnostics()[0].code(), error.diagnostics()[0].title())
}

/// Each happening of the next tick, in a few words.
pub fn tick(scene: &mut Scene) -> Vec<String> {
    let words = |happening| match happening {
        Happening::Transition { object, from, to, .. } => format!("{}: {} -> {to}", object.name(), from.unwrap()),
        Happening::Print(text) => text,
        Happening::Fault(fault) => format!("{} at {:?}: {}", fault.code(), fault.line(), fault.title()),
        other => format!("{other:?}"),
    };
    scene.tick().into_iter().map(words).collect()
}

#[test]
fn events_arrive_with_the_next_tick_which_tells_what_happened_in_order() {
    let (mut scene, door) = house();
    scene.send(&door, "knock", &[2.into(), "angry".into()]).unwrap();
    assert!(scene.is_in(&door, "closed").unwrap());
    assert_eq!(tick(&mut scene), ["ready", "door: closed -> open.wide", "creak"]);
    assert_eq!(
        ["open", "wide", "open.wide", "ajar"].map(|it| scene.is_in(&door, it).unwrap()),
        [true, true, true, false]
    );
    assert_eq!((scene.get("score"), scene.get("door.mood")), (Ok(2.0), Ok("angry".to_owned())));
    assert_eq!(tick(&mut scene), [""; 0]);

    scene.send(&door, "click", &[]).unwrap();
    assert_eq!(tick(&mut scene), ["Quit"]);
    assert!((scene.get::<f64>("time").unwrap() - 3.0 / scene.tick_rate()).abs() < 1e-6);
}

#[test]
fn paths_lead_through_children_properties_and_components() {
    let (mut scene, door) = house();
    assert_eq!(scene.get("door.handle.world_position"), Ok([1.0, 3.0, 3.0]));
    assert_eq!(scene.get_from(&door, "handle.bounds.size.x"), Ok(2.0));
    assert_eq!(scene.get("door.color"), Ok([1.0; 4]));
    assert_eq!(scene.get("door.handle.parent"), Ok(door));
    assert_eq!(scene.get("scene.score"), Ok(0.0));
    assert_eq!(scene.get("door.mood"), Ok(Value::Choice("calm".into())));
    assert_eq!(scene.get::<Option<Object>>("camera"), Ok(None));

    assert_eq!(refusal(scene.get::<Value>("door.hidden")), "unknown-name: `door` has nothing called `hidden`");
    assert_eq!(refusal(scene.get::<Value>("position")), "unknown-name: `scene` has nothing called `position`");
    assert_eq!(refusal(scene.get::<Value>("camera.fov")), "none: `camera` is `none`");
    assert!(refusal(scene.get::<bool>("score")).ends_with("is a `Value::Number`, which can't be read as `bool`"));
    assert!(refusal(scene.get::<Value>("door.handle.shape")).contains("holds a shape"));
    assert!(refusal(scene.get::<Value>("")).starts_with("unknown-name"));
}

#[test]
fn a_spawned_object_is_known_by_its_handle_until_it_is_gone() {
    let (mut scene, _) = house();
    let mut children: Vec<Object> = scene.get("children").unwrap();
    children.retain(|child| child.name() == "Guest");
    let [first, second] = &children[..] else { panic!("{children:?}") };
    assert_eq!((scene.get_from(first, "hp"), scene.get_from(second, "hp")), (Ok(5.0), Ok(3.0)));

    scene.send(second, "knock", &[1.into()]).unwrap();
    assert!(matches!(&scene.tick()[1], Happening::Transition { object, .. } if object == second));
    assert_eq!((scene.is_in(first, "waiting"), scene.is_in(second, "leaving")), (Ok(true), Ok(false)));
    assert_eq!(scene.get("owner"), Ok(Value::None));
    assert!(refusal(scene.get_from::<f64>(second, "hp")).starts_with("none"));
    scene.send(second, "knock", &[1.into()]).unwrap();
    assert_eq!(tick(&mut scene), [""; 0]);
}

#[test]
fn what_is_sent_is_held_to_the_events_types() {
    let (mut scene, door) = house();
    let (whole, owner): (Object, Value) = (scene.get("scene").unwrap(), scene.get("owner").unwrap());
    let letter = |field: &str| Value::Record(vec![(field.into(), "Ada".into())]);
    for (event, values, words) in [
        ("nock", vec![], "unknown-event: There is no event `nock`"),
        ("finished", vec![], "unknown-event"),
        ("knock", vec![], "`knock(times: number, mood: Mood)` can't be sent with 0 values"),
        ("knock", vec![1.into(), "calm".into(), 2.into()], "with 3 values"),
        ("knock", vec!["two".into()], "`times` needs the type `number`, but got `Value::Text`"),
        ("knock", vec![f64::NAN.into()], "isn't finite"),
        ("knock", vec![1.into(), "sad".into()], "`sad` isn't a value of `Mood`"),
        ("post", vec![letter("form"), owner.clone()], "`form` is missing or isn't one of them"),
        ("post", vec![Value::Record(vec![]), owner.clone()], "`from` is missing"),
        ("post", vec![letter("from"), door.clone().into()], "needs the type `Guest`, but got `door`"),
    ] {
        let said = refusal(scene.broadcast(event, &values));
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(tick(&mut scene), ["ready"]);
    assert_eq!(refusal(scene.is_in(&door, "closed.wide")), "unknown-state: `door` has no state `closed.wide`");

    scene.send(&whole, "post", &[letter("from"), owner]).unwrap();
    scene.tick();
    let fields = vec![("from".into(), "Ada".into()), ("pages".into(), 1.into())];
    assert_eq!((scene.get("letters"), scene.get("score")), (Ok(vec![Value::Record(fields)]), Ok(3.0)));
}

#[test]
fn errors_display_as_the_command_shows_them() {
    let error = Scene::load_text("broken.vrflow", "var score = 0\nenter { scor += 1 }\nvar b: bool = 2").unwrap_err();
    let places: Vec<_> =
        error.diagnostics().iter().map(|it| (it.code(), it.file().unwrap().to_str(), it.line())).collect();
    assert_eq!(
        places,
        [("unknown-name", Some("broken.vrflow"), Some(2)), ("wrong-type", Some("broken.vrflow"), Some(3))]
    );
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(error.to_string().starts_with("error[unknown-name]") && error.to_string().contains("enter { scor += 1 }"));
    assert!(refusal(Scene::load("no/such.vrflow")).starts_with("missing-file"));
}

#[test]
fn warnings_and_faults_stop_nothing() {
    let text = "var idle = 0\nvar n = 0\nevery tick { n += 1 }\nevery tick { print([1][n]) }";
    let mut scene = Scene::load_text("a.vrflow", text).unwrap();
    assert_eq!(scene.warnings().iter().map(|it| it.line()).collect::<Vec<_>>(), [Some(1)]);
    assert_eq!(tick(&mut scene), ["index at Some(4): The list has no item 1"]);
    let scene = std::thread::spawn(move || (tick(&mut scene), scene.get("n")));
    assert_eq!(scene.join().unwrap(), (vec![], Ok(2.0)));
}

#[test]
fn a_text_uses_the_files_beside_its_path_and_its_own_names_hide_theirs() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.vrflow"), "var size = 1\nvar twice = 1\nvar größe = 4").unwrap();
    std::fs::write(folder.path().join("b.vrflow"), "var twice = 2").unwrap();
    let text = "use \"a.vrflow\"\nuse \"b.vrflow\"\nvar size = 3\nevent click(n: number)\non click(n) { size = n }";
    let mut scene = Scene::load_text(folder.path().join("main.vrflow"), text).unwrap();
    assert_eq!((scene.get("size"), scene.get("gro\u{308}ße")), (Ok(3.0), Ok(4.0)));
    assert!(refusal(scene.get::<f64>("twice")).starts_with("ambiguous-name"));
    scene.broadcast("click", &[9.into()]).unwrap();
    scene.tick();
    assert_eq!(scene.get("size"), Ok(9.0));
}

#[test]
fn saves_stay_in_memory_and_transitions_are_told_after_a_load_or_restart() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"
        stored var visits = 0
        event ask(deed: text)
        state early { on click -> late }
        state late { enter { visits += 1; log("visits.csv", count: visits) } }
        on ask(deed) { if deed == "save" { save("a") } else if deed == "load" { load("a") } else { restart() } }"#;
    let mut scene = Scene::load_text(folder.path().join("main.vrflow"), text).unwrap();
    for deed in ["save", "load", "restart"] {
        scene.broadcast("ask", &[deed.into()]).unwrap();
        scene.tick();
        scene.broadcast("click", &[]).unwrap();
        assert_eq!(tick(&mut scene), ["scene: early -> late"], "after {deed}");
    }
    assert_eq!(scene.get("visits"), Ok(3.0));
    drop(scene);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_seed_decides_chance() {
    let roll = |seed| Loader::new().seed(seed).load_text("a", "var n = random(0, 1)").unwrap().get::<f64>("n").unwrap();
    assert!(roll(1) == roll(1) && roll(1) != roll(2));
}

#[test]
fn the_deepest_value_of_a_scene_goes_out_and_in_again_but_no_deeper_one() {
    let text = "record Box { inner: [Box] }\nvar all = Box([])\nenter { repeat 127 { all = Box([all]) } }\n\
                event packed(boxes: Box)\non packed(boxes) { all = boxes }";
    let mut scene = Scene::load_text("a", text).unwrap();
    let deepest = scene.get::<Value>("all").unwrap();
    scene.broadcast("packed", std::slice::from_ref(&deepest)).unwrap();
    let deeper = Value::Record(vec![("inner".into(), Value::List(vec![deepest]))]);
    assert!(refusal(scene.broadcast("packed", &[deeper])).contains("more than 256 deep"));
}

#[test]
fn a_value_that_is_too_large_to_copy_is_refused() {
    let text = "let long = pad_left(\"\", 10000000)\nvar all: [text] = []\nenter { repeat 200 { all.add(long) } }";
    assert!(refusal(Scene::load_text("a", text).unwrap().get::<Value>("all")).contains("over 1 GiB"));
}
