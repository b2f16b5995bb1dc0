//! What the mouse and the keys make of the fields.

use egui::{Key, Pos2, pos2};

use super::super::tests::{User, button, to};
use super::*;

const SCENE: &str = r#"object crate {
  position: (pi, 0, 0); rotation: (0, 0, 7); spin: (0, 0, 60)
  var label = "a\nb"; var count = 3; var is_full = true
  state shut
}"#;
const LABEL: Pos2 = pos2(185.0, 462.0);
const COUNT: Pos2 = pos2(185.0, 483.0);
const IS_FULL: Pos2 = pos2(118.0, 504.0);
const BEHAVIOR: Pos2 = pos2(180.0, 532.0);
const POSITION: Pos2 = pos2(133.0, 560.0);
const ROTATION: Pos2 = pos2(133.0, 581.0);
const COLOR: Pos2 = pos2(185.0, 644.0);
const BODY: Pos2 = pos2(185.0, 665.0);

/// Each value that was set since the last call.
fn asked(user: &mut User) -> Vec<String> {
    let shown = |edit: Edit| match edit {
        Edit::Set { values, .. } => {
            format!("{}: {}", values[0].0.rsplit(':').next().unwrap(), user.run.world.shown(&values[0].1))
        }
        other => format!("{other:?}"),
    };
    user.inspector.take_edits().into_iter().map(shown).collect()
}

#[test]
fn typing_ends_with_enter_tab_or_a_click_elsewhere_and_escape_calls_it_off() {
    let mut user = User::new(SCENE);
    user.click(ROTATION);
    user.write("15", Key::Tab);
    // Play has turned it about Z, which stays out of the text.
    assert_eq!(asked(&mut user), ["rotation: (15, 0, 7)"]);
    user.write("-0,5", Key::Enter);
    assert_eq!(asked(&mut user), ["rotation: (0, -0.5, 7)"]);

    user.click(COUNT);
    user.write("9", Key::End);
    user.click(LABEL);
    user.write("", Key::End);
    user.write("\\nc", Key::Enter);
    assert_eq!(asked(&mut user), ["count: 9", "label: a\nb\nc"]);

    for (text, key) in [("4", Key::Escape), ("", Key::Enter), ("1e999", Key::Enter), ("four", Key::Enter)] {
        user.click(COUNT);
        user.write(text, key);
    }
    assert_eq!(asked(&mut user), [""; 0]);
    assert!(user.inspector.desk.notice.text().unwrap().contains("`four` isn't a number"));
}

#[test]
fn a_drag_makes_one_edit_when_it_is_let_go() {
    let mut user = User::new(SCENE);
    user.act([to(COUNT), button("mouse.left", true), to(COUNT + vec2(20.0, 0.0)), to(COUNT + vec2(50.0, 9.0))]);
    assert_eq!(asked(&mut user), [""; 0]);
    user.act([button("mouse.left", false)]);
    assert_eq!(asked(&mut user), ["count: 13"]);

    user.act([to(COUNT), button("mouse.left", true), to(COUNT + vec2(20.0, 0.0))]);
    user.write("", Key::Escape);
    user.act([button("mouse.left", false)]);
    assert_eq!(asked(&mut user), [""; 0]);
}

#[test]
fn switches_choices_colours_and_behaviors_are_picked_and_a_computed_value_says_why_not() {
    let mut user = User::new(SCENE);
    user.click(IS_FULL);
    for (place, text, key) in [(BODY, "", Key::ArrowDown), (COLOR, "Sky Blue", Key::End), (COLOR, "f80", Key::End)] {
        user.click(place);
        user.write(text, key);
        user.write("", Key::Enter);
    }
    assert_eq!(asked(&mut user), ["is_full: false", "body: trigger", "color: #87ceeb", "color: #ff8800"]);

    user.click(BEHAVIOR);
    user.write("spin", Key::Enter);
    let behavior = Offered { module: Some("std.motion".into()), name: "Spin".into() };
    assert_eq!(user.inspector.take_edits(), [Edit::AddBehavior { object: user.inspector.selected(), behavior }]);

    user.click(POSITION);
    assert!(user.inspector.desk.notice.text().unwrap().contains("`(pi, 0, 0)`") && asked(&mut user).is_empty());
}
