//! Reloading: each case is a scene, an edit to it after a second, and what the scene prints from then on.

use std::path::Path;
use std::sync::Arc;

use crate::check::check;
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;
use crate::testing::program;
use crate::world::Effect;

fn play(run: &mut Run, ticks: usize) -> Vec<String> {
    (0..ticks).for_each(|_| run.tick());
    let line = |effect| match effect {
        Effect::Print(line) => line.to_string(),
        other => panic!("{other:?}"),
    };
    run.take_effects().map(line).collect()
}

/// In the text, `«old»‹new›` marks the edits. Checks what the second after them prints, and gives the summary.
#[track_caller]
fn check_edit(text: &str, expected: &[&str]) -> String {
    let version = |kept: [char; 2], dropped: [char; 2]| {
        let pieces = text.split(dropped).step_by(2).collect::<String>();
        program(&pieces.replace(kept, ""))
    };
    let mut run = Run::start(version(['«', '»'], ['‹', '›']), Options::default());
    play(&mut run, 60);
    let summary = run.reload(version(['‹', '›'], ['«', '»'])).text();
    assert_eq!(play(&mut run, 60), expected);
    summary
}

#[test]
fn values_stay_unless_their_own_text_or_type_is_edited() {
    let summary = check_edit(
        r#"
        var kept = 0
        var edited = «0»‹100›
        var retyped = «0»‹"text"›
        var follower = edited
        object cart { position: (0, 0, 0); color: «red»‹blue›; «scale: 3» }
        after 0.5s { kept += 1; edited += 1; cart.position.x = 7 }
        on reloaded { print("{kept} {edited} {retyped} {follower} {cart.position.x} {cart.color} {cart.scale.x}") }
        "#,
        &["1 100 text 0 7 #0000ff 1"],
    );
    assert_eq!(summary, "Reloaded. Reset `edited`, `retyped`, `cart.color`, `cart.scale`.");
}

#[test]
fn an_edited_variable_shows_in_the_parts_of_a_whole_that_read_it() {
    let summary = check_edit(
        r#"
        kind Tower {
          whole: true
          var floors = 1
          object roof { position: (0, floors, 0); object flag { scale: floors } }
          for floor in 1..floors { object { position: (0, floor, 0) } }
        }
        object tower: Tower { ‹floors: 3›; object guard { var steps = 0 } }
        object other: Tower { position: («1»‹2›, 0, 0) }
        after 0.5s { tower.guard.steps = 4; tower.roof.rotation.y = 9; other.roof.rotation.y = 9 }
        on reloaded {
          print([tower.roof.position.y, tower.roof.flag.scale.x, count(tower.children), tower.roof.rotation.y])
          print([tower.guard.steps, other.roof.rotation.y])
        }
        "#,
        &["[3, 3, 5, 9]", "[4, 9]"],
    );
    assert_eq!(summary, "Reloaded. Reset `tower.floors`, `other.position`.");
}

#[test]
fn an_edited_let_or_fn_shows_in_the_values_that_play_has_left_alone() {
    check_edit(
        r#"
        let size = «2»‹3›
        fn twice(n: number): number { return n * «2»‹20› }
        var lives = size
        object crate { scale: size; position: (twice(1), 0, 0) }
        after 0.5s { lives -= 1 }
        on reloaded { print("{crate.scale.x} {crate.position.x} {lives}") }
        "#,
        &["3 20 1"],
    );
}

#[test]
fn a_camera_that_is_moved_still_faces_its_target() {
    check_edit(
        r#"
        object eye: Camera { position: «(0, 0, 5)»‹(5, 0, 0)›; facing: (0, 0, 0) }
        object sign { «facing: (1, 0, 0)» }
        on reloaded { print("{eye.rotation} {sign.rotation}") }
        "#,
        &["(0, 90, 0) (0, 0, 0)"],
    );
}

#[test]
fn enums_and_records_go_by_name() {
    check_edit(
        r#"
        enum Mood { ‹sleepy, ›calm, angry«, gone» }
        record Card { ‹points: number = 5; ›title: text«; old: number = 0» }
        var mood = Mood.calm
        var lost = Mood.calm
        var cards: [Card] = []
        after 0.5s { mood = angry; «lost = gone;» cards.add(Card(title: "a")) }
        on reloaded { print("{mood} {lost} {cards}") }
        "#,
        &["angry calm [Card(points: 5, title: a)]"],
    );
}

#[test]
fn states_stay_and_timers_keep_their_time() {
    check_edit(
        r#"
        state first { after 0.5s -> second }
        state second {
          var n = 0
          enter { print("entered"); n = 4 }
          ‹after 0.25s { print("new {time}") }›
          after 0.1s { print("fired already") }
          after «0.75s»‹1s› { print("edited {time} {n}") }
          every 0.6s { print("every {time}") }
        }
        "#,
        &["every 1.1", "new 1.25", "edited 1.5 4", "every 1.7"],
    );
}

#[test]
fn a_machine_whose_state_is_gone_enters_its_first() {
    let summary = check_edit(
        r#"
        kind Spark { }
        object door {
          state closed { enter { print("closed") }; after 0.5s -> «open»‹ajar› }
          state «open»‹ajar› { color: red; object lamp: Spark }
        }
        on reloaded { print("{door.color} {count(all(Spark))}") }
        "#,
        &["closed", "#ffffff 0"],
    );
    assert_eq!(summary, "Reloaded. Reset `door.open`.");
}

#[test]
fn a_waiting_block_goes_on_with_its_locals() {
    check_edit(
        r#"
        ‹var added = "before"›
        event ping(n: number)
        var x = 0
        action rest(word: text) { wait 0.4s; print(word) }
        enter { for word in ["a", "b", "c"] { rest(word) } }
        state busy {
          enter {
            var total = 0
            together {
              do { animate x to 6 over 1.5s using linear; total += x }
              do { wait for ping(n); total += n }
              do { wait until time > 1.7; total += 100 }
            }
            print(total)
          }
        }
        after 1.25s { print(x); send ping(10) }
        "#,
        &["c", "5", "116"],
    );
}

#[test]
fn an_edited_waiting_block_enters_its_state_afresh() {
    let summary = check_edit(
        r#"
        var kept = 0
        action pause() { wait «5s»‹0.5s› }
        state outer {
          enter { print("outer") }
          state inner { enter { kept += 1; pause(); print("done {kept} {time}") } }
        }
        enter { forever { wait 0.75s; print(«"old"»‹"new"›) } }
        "#,
        &["done 2 1.5", "new"],
    );
    assert_eq!(summary, "Reloaded. Reset `enter`, `outer.inner`.");
}

#[test]
fn state_values_are_written_again_only_if_edited() {
    check_edit(
        r#"
        object lamp {
          color: «gray»‹black›
          state on { color: red; opacity: «0.5»‹0.25›; «metal: 1;» enter { color = green }; after 1.5s -> off }
          state off { enter { print("{color} {opacity}") } }
        }
        on reloaded { print("{lamp.color} {lamp.opacity} {lamp.metal}") }
        "#,
        &["#008000 0.25 0", "#000000 1"],
    );
}

#[test]
fn spawned_objects_stay_and_keep_what_their_spawn_gave() {
    check_edit(
        r#"
        kind Ball { var speed = «1»‹2›; ‹with Named› }
        behavior Named { enter { print("named") } }
        var balls: [Ball] = []
        «enter { balls = [spawn Ball(), spawn Ball(speed: 9)] }»
        on reloaded { print("{balls[0].speed} {balls[1].speed} {count(all(Ball))}") }
        "#,
        &["named", "named", "2 9 2"],
    );
}

#[test]
fn declared_objects_follow_the_text_but_the_destroyed_stay_gone() {
    check_edit(
        r#"
        kind Coin { var worth = 0; exit { print("exit {worth}") } }
        object taken: Coin
        «object removed: Coin»
        ‹object added: Coin { enter { print("added") } }›
        for i in 1..3 { object: Coin { worth: 10 * i } }
        for i in «[1, 2, 3]»‹[1, 5]› { object: Coin { worth: i } }
        after 0.5s { destroy taken; for coin in all(Coin) { if coin.worth == 20 { destroy coin } else { coin.worth *= 2 } } }
        on reloaded { var worths: [number] = []; for coin in all(Coin) { worths.add(coin.worth) }; print(worths) }
        "#,
        &["exit 4", "exit 6", "added", "[20, 60, 2, 0, 5]"],
    );
}

#[test]
fn conditions_and_history_are_remembered() {
    check_edit(
        r#"
        var score = 7
        when score > 1 { print("fired already") }
        when score > «10»‹5› { print("now true") }
        state a { state a1 { after 0.1s -> a2 }; state a2 { enter { print("a2") } }; after 0.5s -> b }
        state b { after 1.25s -> back; ‹on finished { print("finished") }› }
        "#,
        &["finished", "now true", "a2"],
    );
}

#[test]
fn a_pause_holds_through_a_reload() {
    check_edit(
        r#"
        after 1s { print("late {time}") }
        machine pausing {
          state running { after 0.75s -> stopped }
          state stopped { paused: true; after 0.5s -> done }
          state done { enter { print(«"old"»‹time›) } }
        }
        "#,
        &["0.75", "late 1"],
    );
}

#[test]
fn nameless_objects_are_followed_by_their_text_and_their_items() {
    let summary = check_edit(
        r#"
        kind Tree { var age = 0; after 0.5s { age = 10 * position.x } }
        ‹object: Tree { position: (9, 0, 0) }›
        «object: Tree { position: (1, 0, 0) }
        object: Tree { position: (8, 0, 0) }»
        object: Tree { position: (2, 0, 0); object { after 1.5s { print("child of {parent.position.x}") } } }
        for «i in 4..6»‹x in 3..5› { object: Tree { position: («i»‹x›, 0, 0) } }
        on reloaded { for tree in all(Tree) { print("{tree.position.x}: {tree.age}") } }
        "#,
        &["9: 10", "2: 20", "4: 40", "5: 50", "3: 0", "child of 2"],
    );
    assert_eq!(summary, "Reloaded. Reset `Tree`, `Tree.position`.");
}

#[test]
fn what_moves_to_another_file_is_kept() {
    let (moved, rest) = ("kind Ball { var n = 1 }\nvar score = 0\n", "enter { score = (spawn Ball(n: 5)).n }\n");
    let mut run = Run::start(program(&[moved, rest].concat()), Options::default());
    let main = ["use \"parts.vrflow\"\non reloaded { print([score, all(Ball)[0].n]) }\n", rest].concat();
    let files = MemoryFiles::default().with("main.vrflow", main).with("parts.vrflow", moved);
    run.reload(Arc::new(check(&files, Path::new("main.vrflow")).program.unwrap()));
    assert_eq!(play(&mut run, 0), ["[5, 5]"]);
}

#[test]
fn an_edited_handler_outside_any_state_runs_again_with_its_values() {
    let summary = check_edit(
        r#"
        event go(n: number)
        enter { send go(7) }
        on go(n) { together { wait 9s; forever { wait 0.75s; print("«old»‹new› {n}") } } }
        "#,
        &["new 7"],
    );
    assert_eq!(summary, "Reloaded. Reset `on go(n)`.");
}

#[test]
fn an_attached_object_stays_put_when_its_parent_is_renamed() {
    let summary = check_edit(
        r#"
        object «hook»‹peg› { position: (5, 0, 0) }
        object coat { position: (1, 0, 0); enter { attach(«hook»‹peg›) } }
        on reloaded { print(coat.world_position) }
        "#,
        &["(1, 0, 0)"],
    );
    assert_eq!(summary, "Reloaded. Reset `hook`.");
}
