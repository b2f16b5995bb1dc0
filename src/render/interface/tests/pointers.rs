use super::*;

const WALL: &str = r#"object wall {
  shape: box(40, 40, 1); position: (0, 0, -3)
  on click { print("wall") }
  on hover { print("on") }
  on hover_end { print("off") }
}
on mouse.left.pressed { print("down") }
on mouse.left.released { print("up") }
"#;

#[test]
fn a_press_and_its_release_go_to_one_taker() {
    let mut player = Player::new(&format!(
        r#"{WALL}ui {{ label("Title"); button("Go") {{ print("go") }}; button("No", enabled: false) {{ print("no") }} }}"#
    ));
    assert_eq!(player.click("Go").play(), ["go"]);
    assert_eq!(player.click("No").tap("mouse.right").play(), NOTHING);
    let title = player.in_view(player.interface.screen.plan.cards[0].parts[0].rect.center());
    assert_eq!(player.move_to(title).play(), ["on"]);
    assert_eq!(player.tap("mouse.left").play(), ["down", "up", "wall"]);

    assert_eq!(player.hover("Go").set("mouse.left", true).play(), ["off"]);
    assert_eq!(player.move_to(title).set("mouse.left", false).play(), ["on"], "sliding off calls it off");
    let printed = player.set("mouse.left", true).hover("Go").set("mouse.left", false).play();
    assert!(printed.contains(&"up".into()) && !printed.contains(&"go".into()), "{printed:?}");
}

#[test]
fn a_button_that_goes_uncovers_the_scene_but_keeps_its_release() {
    let scene = r#"state menu { ui { button("Go") { print("go") } }; on key.x.pressed -> game }; state game"#;
    let mut player = Player::new(&format!("{WALL}{scene}"));
    assert_eq!(player.hover("Go").set("mouse.left", true).tap("key.x").play(), NOTHING);
    assert_eq!(player.set("mouse.left", false).play(), ["on"]);
}

#[test]
fn a_late_press_never_works_another_widget() {
    let mut player = Player::new(
        r#"var tools = ["saw", "axe", "axe"]; var left = 1
        ui {
          for tool in tools { button("{tool} {time}") { tools.remove(tool); print(tool) } }
          button("Once", enabled: left > 0) { left -= 1; print("once") }
        }"#,
    );
    assert_eq!(player.click("saw 0").click("saw 0").click("Once").click("Once").play(), ["saw", "once"]);
    let axes: Vec<_> = player.interface.controls().map(|found| found.control.clone()).collect();
    assert_ne!(axes[0].id, axes[1].id);
    player.hover(&axes[0].label).set("mouse.left", true).play();
    assert_eq!(player.set("mouse.left", false).play(), ["axe"], "its text has changed meanwhile");
}

#[test]
fn a_dragged_slider_is_ahead_of_a_scene_that_stands_still() {
    let mut player = Player::new(
        r#"paused: true; time_scale: 0
        var level = 0; var lit = false
        ui { slider(level, to: 10); toggle(lit); button("Say") { print("{level} {lit}") } }"#,
    );
    player.hover("level").set("mouse.left", true).frame();
    assert_eq!(player.control("level").control.kind, ControlKind::Slider { value: 5.0, from: 0.0, to: 10.0 });
    player.move_to(DVec2::X).set("mouse.left", false).hover("level");
    assert_eq!(player.click("lit").click("lit").click("lit").click("Say").play(), ["10 true"]);
}

#[test]
fn a_tall_card_scrolls_by_wheel_bar_and_finger() {
    let mut player = Player::new(
        r#"ui { for i in 1..40 { button("{i}") { print(i) } } }
        when mouse.wheel.y != 0 { print("wheel") }
        on touch.down.pressed { print("touch") }"#,
    );
    let (wheel, card) = (InputEvent::vec2(Key::MOUSE_WHEEL, DVec2::new(0.0, -100.0)), player.cards()[0]);
    assert_eq!(player.move_to(DVec2::ZERO).take(wheel).play(), ["wheel"]);
    assert_eq!(player.hover("1").take(wheel).play(), NOTHING);
    assert_eq!(player.click("40").play(), ["40"]);
    let bar = player.in_view(card.right_bottom() - vec2(8.0, 30.0));
    player.move_to(bar).set("mouse.left", true).move_to(bar.with_y(0.0)).set("mouse.left", false);
    assert_eq!(player.click("1").play(), ["1"]);

    let (finger, lift) =
        (|at: DVec2| InputEvent::Finger { id: 7, position: at.into() }, InputEvent::FingerLifted { id: 7 });
    let start = player.spot("9");
    assert_eq!(player.take(finger(start)).take(lift).play(), ["9"]);
    assert_eq!(
        player.take(finger(start)).take(finger(start.with_y(0.6))).take(finger(start.with_y(0.1))).take(lift).play(),
        NOTHING
    );
    assert!((start.y - player.spot("9").y - 0.5).abs() < 0.01);
    assert_eq!(player.take(finger(DVec2::ZERO)).take(finger(start)).take(lift).play(), ["touch"]);
}

#[test]
fn a_panel_is_worked_from_the_front_unless_something_hides_it() {
    let mut player = Player::new(
        r#"object sign { position: (0.5, 0.2, 0); rotation: (0, -30, 0); panel { button("Go") { print("go") } } }
        object lid { shape: box(4, 4, 0.1); position: (0, 0, 1); visible: false; on click { print("lid") } }
        on key.l.pressed { lid.visible = not lid.visible }
        on key.t.pressed { sign.rotation.y += 180 }"#,
    );
    assert_eq!(player.click("Go").play(), ["go"]);
    player.tap("key.l").play();
    assert_eq!(player.click("Go").tap("key.tab key.enter").play(), ["lid"]);
    player.tap("key.l key.t").play();
    assert_eq!(player.click("Go").play(), NOTHING);
}

#[test]
fn a_panel_on_a_shape_lies_on_its_front() {
    let mut player =
        Player::new(r#"object { shape: box(1, 1, 1); scale: (1, 1, 2); panel { button("Go") { print("go") } } }"#);
    assert!((player.interface.panels[0].placement.unwrap().translation.z - 1.01).abs() < 1e-9);
    assert_eq!(player.click("Go").play(), ["go"]);
}

#[test]
fn a_locked_mouse_points_at_panels_through_the_middle() {
    let mut player = Player::new(
        r#"cursor: locked
        ui { button("Screen") { print("screen") } }
        panel { button("Panel") { print("panel") } }"#,
    );
    assert_eq!(player.move_to(DVec2::ZERO).tap("mouse.left").play(), ["panel"]);
}
