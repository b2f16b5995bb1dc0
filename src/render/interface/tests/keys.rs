use egui::{Event, ImeEvent, Modifiers};

use super::*;

const MENU: &str = r#"var level = 0.5
state menu {
  ui {
    button("A") { print("a") }
    button("Off", enabled: false) { print("off") }
    row { button("B") { print("b") }; button("C") { print(level) } }
    slider(level)
    button("More") { -> more }
  }
}
state more { ui { button("Leave") { -> game } } }
state game
ui(anchor: top_left) { button("Quit") { print("quit") } }
"#;

const FORM: &str = r#"var word = ""
ui { field(word); button("Send") { print("<{word}>"); word = "" } }
on key.w.pressed { print("w down") }
on key.w.released { print("w up") }
on key.escape.pressed { print("escape") }
when count(word) > 20 { word = "too long" }
"#;

fn key(key: egui::Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

#[test]
fn keys_and_pads_move_the_focus_and_work_widgets() {
    let mut player = Player::new(MENU);
    assert_eq!(player.tap("key.tab key.enter key.tab key.enter").play(), ["a", "b"]);
    assert_eq!(player.tap("key.down key.right key.right key.left key.up key.right key.enter").play(), ["0.6"]);
    assert_eq!(player.set("key.left_shift", true).tap("key.tab key.tab key.tab").focused(), "Quit");
    assert_eq!(player.tap("pad1.dpad_down pad1.south").play(), ["a"]);
}

#[test]
fn the_focus_goes_on_to_a_new_menu_alone() {
    let mut player = Player::new(MENU);
    player.tap("key.down key.down key.down key.down key.enter").play();
    assert_eq!(player.focused(), "Leave");
    player.tap("key.enter").play();
    assert_eq!(player.focused(), "");
}

#[test]
fn a_held_key_repeats() {
    let mut player = Player::new(MENU);
    player.tap("key.down key.down key.down").set("key.right", true);
    for time in [0.0, 0.2, 0.5, 0.6] {
        player.sight.time = time;
        player.frame();
    }
    assert_eq!(player.set("key.right", false).click("C").play(), ["0.8"]);
}

#[test]
fn the_scene_keeps_the_keys_that_it_uses() {
    let is_taken = |uses: &str| {
        let scene =
            format!("input {{ walk = arrows; jump = pad.south }}\nui {{ button(\"A\") {{ print(1) }} }}\n{uses}");
        ["key.down", "pad2.south"].map(|key| Player::new(&scene).tap(key).focused() == "A")
    };
    assert_eq!(is_taken("test \"reads\" { expect walk.x == 0 }"), [true, true]);
    assert_eq!(is_taken("object { every tick { position.x += walk.x } }"), [false, true]);
    assert_eq!(is_taken("object { paused: true; every tick { position.x += walk.x } }"), [true, true]);
    assert_eq!(is_taken("on jump.pressed { print(1) }"), [true, false]);
    assert_eq!(is_taken("on key.down.pressed { print(1) }\nenter { wait for jump.pressed }"), [false, false]);
    assert_eq!(is_taken("enter { rebind(jump) }"), [false, false]);
    let later = "fn pace(): number { return walk.x }\nstate idle\nstate busy { every tick { print(pace()) } }";
    assert_eq!(is_taken(later), [true, true]);
    assert_eq!(is_taken(&later.replace("state idle", "")), [false, true]);
    let paused = "on jump.pressed { print(1) }\nmachine pausing { state stopped { paused: true } }";
    assert_eq!(is_taken(paused), [true, true]);
}

#[test]
fn a_field_takes_the_whole_keyboard_until_it_is_left() {
    let mut player = Player::new(FORM);
    assert_eq!(player.set("key.w", true).play(), ["w down"]);
    assert_eq!(player.click("word").play(), ["w up"]);
    assert_eq!(player.set("key.w", false).tap("key.w key.escape").play(), NOTHING);
    assert_eq!(player.tap("key.w key.escape").play(), ["w down", "w up", "escape"]);
    assert!(player.tap("key.enter").interface.is_typing() && !player.tap("key.enter").interface.is_typing());
}

#[test]
fn no_letter_is_lost_however_frames_and_ticks_fall() {
    let mut player = Player::new(FORM);
    player.tap("key.tab").write("ab").frame();
    player.write("c").run.tick();
    player.frame();
    player.write("dx").interface.type_in(key(egui::Key::Backspace, Modifiers::NONE));
    player.interface.type_in(key(egui::Key::Home, Modifiers::NONE));
    assert_eq!(player.write("{").tap("key.tab key.enter").play(), ["<{abcd>"]);

    player.click("word").write("more than twenty letters").play();
    assert_eq!(player.write("!").click("Send").play(), ["<too long!>"], "the scene has the last word");
}

#[test]
fn a_field_takes_an_input_methods_words_and_the_clipboard() {
    let mut player = Player::new(FORM);
    let draft = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    player.click("word").write("a").interface.type_in(draft("ni"));
    player.play();
    player.interface.type_in(draft("ni hao"));
    player.tap("key.enter").play();
    assert_eq!(player.control("word").control.kind, ControlKind::Field("ani hao".into()));
    assert!(player.rect("word").contains_rect(player.interface.caret_box().unwrap()));
    for event in [draft(""), Event::Ime(ImeEvent::Commit("你好".into())), Event::Paste("b\nc".into())] {
        player.interface.type_in(event);
    }
    player.interface.type_in(key(egui::Key::A, Modifiers::COMMAND));
    assert_eq!(player.interface.type_in(Event::Copy).unwrap(), "a你好b c");
    assert_eq!(player.click("Send").play(), ["<a你好b c>"]);
}
