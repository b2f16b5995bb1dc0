//! The tree, the values and the log.

use super::super::history::Mark;
use super::*;

const DOOR: &str = r#"event ring(times: number)
var zero = 0
object bell {
  on key.b.pressed {
    wait 0.1s
    send ring(2) to door
  }
}
object door {
  var rung = ["no"]
  color: red
  object handle { shape: box(1, 2, 3); object { shape: sphere(1) } }
  state shut { on ring(times) if times > 1 -> open }
  state open {
    var since = 1 / 3
    state ajar { after 1s -> wide }
    state wide { enter { print("wide"); print(1 / zero) } }
  }
}
"#;

const CROWD: &str = "event ping
kind Dot {
  state calm { on ping -> alarmed }
  state alarmed { on ping -> calm }
  every tick { send ping }
}
object last: Dot
for i in 1..1000 { object: Dot }
";

/// Each as its object, its words, its cause and its line.
fn lines<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<String> {
    let words = |entry: &Entry| {
        let Line { object, text, cause, span } = entry.line();
        let line = span.map_or(0, |span| entry.program.sources.file(span.file).line(span.start));
        format!("{object}|{text}|{cause}|{line}")
    };
    entries.into_iter().map(words).collect()
}

#[test]
fn the_log_gives_causes_and_lines_even_of_what_happened_before_it_was_opened() {
    let (mut watched, mut late) = (Played::new(DOOR), Played::new(DOOR));
    watched.watch("door").key("key.b", true).ticks(200);
    late.key("key.b", true).ticks(200).watch("door").history.recall(1000);
    let all = lines(&watched.history.log.all);
    let expected = [
        "door|ring(2)|bell: on key.b.pressed|6",
        "door|shut → open|on ring(times) if times > 1|13",
        "door|open.ajar → open.wide|after 1s|16",
        "|wide|print|0",
    ];
    assert_eq!(all[..4], expected);
    assert!(all[4].contains("zero") && all[4].ends_with("|17") && all.len() == 5, "{all:?}");
    assert_eq!(lines(&late.history.log.all), all);
    assert_eq!(lines(&late.history.log.own), expected[..3]);

    let [Mark { moment, sort: Sort::Fault }] = late.history.marks.make_contiguous()[..] else { panic!("no mark") };
    let part = parts_with_states(&late.run.world, late.object("door"))[0];
    let last = |it: &Played| lines(it.history.log.latest_transitions(it.history.now(), &it.run.world.program, part));
    assert_eq!(last(late.go_to(moment)), [expected[2], expected[1]]);
    assert_eq!(last(late.go_to(moment - 1)), expected[1..2]);
    assert_eq!(lines(&late.go_on().history.log.all), expected[..2]);
    assert_eq!(lines(&late.ticks(5).history.log.all), all);
}

#[test]
fn a_click_that_nothing_takes_is_shown_and_hovering_is_not() {
    let mut played = Played::new("object crate { shape: box(1, 1, 1) }");
    played.watch("crate").run.feed(InputEvent::vec2(Control::MOUSE_POSITION, glam::DVec2::splat(0.5)));
    played.ticks(1).key("mouse.left", true).key("mouse.left", false).ticks(3);
    let entries: Vec<_> = played.history.log.all.iter().map(|entry| (entry.sort(), entry.line().cause)).collect();
    assert_eq!(entries, [(Sort::Unheard, "the player".to_owned())]);
}

#[test]
fn a_crowd_drowns_out_nothing_of_the_selected_object() {
    let mut played = Played::new(CROWD);
    let object = played.run.world.all(PartId::OBJECT).last().unwrap();
    played.history.watch(&mut played.run, Some(object));
    played.ticks(20);
    let own = lines(&played.history.log.own);
    assert_eq!((own.len(), played.history.log.all.len()), (40, 2000));
    assert_eq!(own[38..], ["Dot|ping|Dot: every tick|5", "Dot|alarmed → calm|on ping|4"]);
    assert_eq!(played.run.digest(), Played::new(CROWD).ticks(20).run.digest());
}

fn rows(tree: &mut Tree, run: &Run) -> Vec<String> {
    tree.follow(run);
    let words = |row: &Branch| {
        let more = row.crowd.map_or_else(|| state_names(run, row.object), |count| format!("× {count}"));
        format!("{}{} {more}", "-".repeat(row.depth as usize), run.world.name(row.object)).trim().to_owned()
    };
    tree.rows.iter().map(words).collect()
}

#[test]
fn the_tree_opens_folds_crowds_and_searches() {
    let (mut played, mut tree) = (Played::new(DOOR), Tree::default());
    assert_eq!(rows(&mut tree, &played.run), ["scene", "-bell", "-door shut"]);
    let piece = played.key("key.b", true).ticks(10).object("object");
    tree.reveal(&played.run.world, piece);
    assert_eq!(rows(&mut tree, &played.run)[2..], ["-door open.ajar", "--handle", "---object"]);
    assert_eq!(
        (caption(&played.run.world, piece), holder_of_states(&played.run.world, piece)),
        ("sphere".into(), played.object("handle"))
    );
    for (search, found) in [(" AJAR", &["door open.ajar"][..]), ("shut", &[]), ("and", &["handle"])] {
        tree.search = search.into();
        assert_eq!(rows(&mut tree, &played.run), found);
    }

    let (run, mut tree) = (start(CROWD), Tree::default());
    assert_eq!(rows(&mut tree, &run), ["scene", "-last calm", "-Dot × 1000"]);
    tree.toggle(&run.world, tree.rows[2]);
    assert_eq!(rows(&mut tree, &run)[1002..], ["--Dot calm"]);
    tree.search = "dot".into();
    assert_eq!(rows(&mut tree, &run).len(), 1001);
}

#[test]
fn std_shows_what_a_scene_can_name_and_not_its_workings() {
    let mut played = Played::new("use std.vr\nobject hatch: Door");
    let hatch = played.ticks(2).object("hatch");
    let (states, variables) = (state_names(&played.run, hatch), values(&mut played.run, hatch, false).variables);
    assert!(
        states.contains("closed") && !format!("{states}{}", caption(&played.run.world, hatch)).contains('_'),
        "{states}"
    );
    assert!(!variables.is_empty() && variables.iter().all(|row| !row.name.starts_with('_')));
}

#[test]
fn values_are_those_of_active_states_and_the_properties_that_were_set() {
    let mut played = Played::new(DOOR);
    let shown = |played: &mut Played, name: &str| {
        let object = played.object(name);
        let values = values(&mut played.run, object, false);
        let words =
            |row: &Row| format!("{} {} {}", row.state, row.name, played.run.world.brief(&row.value)).trim().to_owned();
        values.variables.iter().chain(&values.properties).chain(&values.measures).map(words).collect::<Vec<_>>()
    };
    let door =
        ["rung [\"no\"]", "position (0, 0, 0)", "rotation (0, 0, 0)", "scale (1, 1, 1)", "color #ff0000", "body ghost"];
    assert_eq!(shown(&mut played, "door"), door);
    assert_eq!(shown(played.key("key.b", true).ticks(10), "door")[1], "open since 0.333");
    assert!(shown(&mut played, "handle").contains(&"parent door".to_owned()));

    let mut long = Played::new("var all: [text] = []\nenter { repeat 100000 { all.add(\"门门门\") } }");
    let first = shown(&mut long, "scene").remove(0);
    assert!(first.len() < 300 && first.ends_with("…]"), "{first}");
}
