//! What the mouse makes of the diagram.

use egui::{Key, Pos2, pos2};

use super::super::tests::{User, button, to};
use crate::tools::edit::Edit;

const SCENE: &str = "object crate { state shut { on hover -> open }; state open }";
const KEYS: [&str; 2] = ["main/object:crate/state:shut", "main/object:crate/state:open"];
const NEW_STATE: Pos2 = pos2(1240.0, 64.0);
const SHUT: Pos2 = pos2(1082.0, 352.0);
const OPEN: Pos2 = pos2(1082.0, 438.0);
const GROUND: Pos2 = pos2(940.0, 200.0);

fn drag(user: &mut User, way: &[Pos2]) {
    user.act([to(way[0]), button("mouse.left", true)]);
    user.act(way[1..].iter().map(|&at| to(at)).chain([button("mouse.left", false)]));
}

#[test]
fn a_drag_between_states_asks_for_the_event_and_one_to_nowhere_does_nothing() {
    let mut user = User::new(SCENE);
    let joined = |from: usize, to: usize, heading: &str| Edit::AddTransition {
        from: KEYS[from].into(),
        to: KEYS[to].into(),
        heading: heading.into(),
    };
    let cases = [
        (&[OPEN, SHUT][..], "", Some(joined(1, 0, "on click"))),
        (&[SHUT, OPEN], "aft", Some(joined(0, 1, "after 2s"))),
        (&[OPEN, GROUND, OPEN], "after 5s", Some(joined(1, 1, "after 5s"))),
        (&[OPEN, GROUND], "", None),
        (&[OPEN, OPEN + egui::vec2(15.0, 0.0)], "", None),
    ];
    for (way, typed, edit) in cases {
        drag(&mut user, way);
        user.write(typed, Key::Enter);
        assert_eq!(user.inspector.take_edits().pop(), edit);
    }
}

#[test]
fn a_click_on_a_state_leads_to_its_actions_and_its_name() {
    let mut user = User::new(SCENE);
    user.click(OPEN);
    user.write("", Key::Enter);
    user.write("beep", Key::Enter);
    user.click(OPEN);
    user.write("", Key::ArrowDown);
    user.write("", Key::Enter);
    user.write("wide open", Key::Enter);
    user.click(NEW_STATE);
    user.write("id", Key::Enter);
    let (state, object) = (KEYS[1], user.inspector.selected());
    let edits = [
        Edit::AddAction { state: state.into(), step: "beep(440, 0.2s)".into() },
        Edit::RenameState { state: state.into(), name: "wide_open".into() },
        Edit::AddState { object, inside: Some("main/object:crate".into()), name: "id".into() },
    ];
    assert_eq!(user.inspector.take_edits(), edits);
}

#[test]
fn a_new_state_goes_to_the_objects_own_body_while_a_library_diagram_shows() {
    let mut user = User::new("use std.interaction; object door: Door");
    user.click(NEW_STATE);
    user.write("", Key::Enter);
    let (object, inside) = (user.inspector.selected(), Some("main/object:door".into()));
    assert_eq!(user.inspector.take_edits(), [Edit::AddState { object, inside, name: "idle".into() }]);
}

#[test]
fn an_open_list_keeps_the_keys_from_the_scene() {
    let mut user = User::new(SCENE);
    let escape = [true, false].map(|is_down| button("key.escape", is_down));
    user.click(OPEN);
    assert_eq!(user.act(escape), []);
    user.write("", Key::Escape);
    assert_eq!(user.act(escape), escape);
}
