use glam::DVec3;

use super::*;
use crate::geometry::angle;
use crate::input::{Eyes, Hand, Tracked};
use crate::render::props::{Finish, Mould};

const HAND: DVec3 = DVec3::new(0.2, 1.3, -0.3);
const WALL: &str = r#"object wall {
  shape: box(40, 40, 1); position: (0, 0, -5.5)
  on click { print("wall") }
  on hover { print("on") }
  on hover_end { print("off") }
}
on xr.right.trigger.pressed { print("down") }
when xr.right.trigger_amount > 0 { print("pulled") }
when xr.right.stick.y != 0 { print("stick") }
"#;

impl Player {
    /// In a headset, in a room at the origin.
    pub fn wearing(scene: &str) -> Self {
        let mut player = Self::new(&format!("object: Rig\n{scene}"));
        player.take(InputEvent::Eyes(Eyes { fov: 90.0, height: 720 })).look(0.0).play();
        player
    }

    fn pose(&mut self, part: Tracked, position: DVec3, rotation: DVec3) -> &mut Self {
        self.take(InputEvent::Pose { part, position: position.into(), rotation: rotation.into(), velocity: None })
    }

    pub fn look(&mut self, yaw: f64) -> &mut Self {
        self.pose(Tracked::Head, DVec3::Y * 1.6, DVec3::Y * yaw)
    }

    pub fn point(&mut self, hand: Hand, at: DVec3) -> &mut Self {
        let position = HAND.with_x(if hand == Hand::Left { -HAND.x } else { HAND.x });
        self.pose(hand.tracked(), position, angle::facing(at - position))
    }

    /// Where a control is in the world.
    pub fn place(&self, label: &str) -> DVec3 {
        let Found { board, card, part, .. } = self.control(label);
        board.to_world(part.rect.center() - vec2(0.0, self.interface.scroll(card))).unwrap()
    }

    fn aim(&mut self, label: &str) -> &mut Self {
        self.point(Hand::Right, self.place(label))
    }

    fn number(&mut self, control: &str, value: DVec2) -> &mut Self {
        self.take(InputEvent::vec2(Key::parse(control).unwrap(), value))
    }

    fn pull(&mut self, amounts: &[f64]) -> &mut Self {
        amounts.iter().for_each(|&amount| _ = self.number("xr.right.trigger_amount", DVec2::X * amount));
        self
    }

    fn dot(&self) -> Option<DVec3> {
        let mut flat = self.interface.props.iter().filter(|prop| prop.finish != Finish::Shaded);
        flat.find(|prop| prop.mould == Mould::Ball).map(|prop| prop.transform.translation)
    }

    fn floating(&self) -> DVec3 {
        self.interface.screen.placement.unwrap().translation - self.run.world.viewpoint().position
    }
}

#[test]
fn a_ray_works_floating_ui_and_panels_before_the_scene() {
    for group in ["ui", "panel(offset: (0, 1.5, -2))"] {
        let widgets = r#"button("Go") { print("go {level}") }; slider(level, to: 10)"#;
        let mut player = Player::wearing(&format!("{WALL}var level = 0\n{group} {{ {widgets} }}"));
        assert_eq!(player.point(Hand::Right, DVec3::new(9.0, 1.0, -5.0)).play(), ["on"]);
        assert!(player.dot().unwrap().abs_diff_eq(DVec3::new(9.0, 1.0, -5.0), 1e-6));
        assert_eq!(player.aim("Go").play(), ["off"]);
        assert!(player.dot().unwrap().abs_diff_eq(player.place("Go"), 1e-3));
        assert_eq!(player.pull(&[0.3, 0.7, 0.45, 0.7, 0.2, 0.0]).play(), ["go 0"]);

        player.aim("level").set("xr.right.trigger", true).point(Hand::Right, DVec3::new(9.0, 1.0, -5.0));
        assert_eq!(player.point(Hand::Left, player.place("Go")).tap("xr.left.trigger").play(), ["go 10"]);
        assert_eq!(player.set("xr.right.trigger", false).play(), ["on"]);
        assert_eq!(player.pull(&[0.7, 0.0]).play(), ["down", "pulled", "wall"]);
    }
}

#[test]
fn a_stick_scrolls_the_card_that_it_is_first_pushed_on() {
    let mut player = Player::wearing(&format!(r#"{WALL}ui {{ for i in 1..40 {{ button("{{i}}") {{ print(i) }} }} }}"#));
    player.aim("5").number("xr.right.stick", DVec2::NEG_Y);
    assert_eq!(player.wait(4.0), NOTHING);
    assert_eq!(player.number("xr.right.stick", DVec2::ZERO).aim("40").tap("xr.right.trigger").play(), ["40"]);
    let last = player.place("40");
    assert_eq!(player.point(Hand::Right, DVec3::Z).number("xr.right.stick", DVec2::Y).aim("40").wait(0.5), ["stick"]);
    assert_eq!(player.place("40"), last);
}

#[test]
fn a_hand_that_holds_something_or_is_lost_has_no_ray() {
    let cup = r#"object { shape: sphere(0.05); position: (0.2, 1.3, -0.3); on grab { print("held") }; on activate { print("used") } }"#;
    let mut player = Player::wearing(&format!("{cup}\nui {{ button(\"Go\") {{ print(\"go\") }} }}"));
    assert_eq!(player.aim("Go").set("xr.right.grip", true).play(), ["held"]);
    assert!(!player.interface.props.is_empty() && player.interface.props.iter().all(|it| it.finish == Finish::Shaded));
    assert_eq!(player.tap("xr.right.trigger").set("xr.right.grip", false).play(), ["used"]);

    assert_eq!(
        player.set("xr.right.trigger", true).take(InputEvent::FocusLost).set("xr.right.trigger", false).play(),
        ["go"]
    );
    assert_eq!(player.set("xr.right.trigger", true).take(InputEvent::HandLost(Hand::Right)).play(), NOTHING);
    assert!(player.interface.props.is_empty() && player.interface.screen.marks.hovered.is_empty());
    assert_eq!(player.aim("Go").tap("xr.right.trigger").play(), ["go"]);
}

#[test]
fn a_hand_with_a_shape_of_its_own_keeps_only_its_ray_which_passes_that() {
    let mut player = Player::wearing(
        r#"enter { right_hand.shape = sphere(0.1); spawn Wand(parent: right_hand) }
        kind Wand { shape: box(0.1, 0.1, 0.1); position: (0, 0, -0.3) }
        panel(offset: (0, 1.5, -2)) { button("Go") { print("go") } }"#,
    );
    player.aim("Go").play();
    assert_eq!(player.tap("xr.right.trigger").play(), ["go"]);
    assert!(player.dot().is_some() && player.interface.props.iter().all(|prop| prop.finish != Finish::Shaded));
}

#[test]
fn floating_ui_stands_still_until_it_is_left_behind_and_goes_with_the_rig() {
    let mut player =
        Player::wearing("ui { label(\"Hello\") }\non key.t.pressed { rig.position.x += 20; rig.rotation.y += 90 }");
    let (first, yaw) = (player.floating(), |player: &Player| angle::facing(player.floating()).y);
    assert!((first.length() - 1.5).abs() < 1e-9 && first.y < 0.0 && yaw(&player) == 0.0);
    player.look(30.0).wait(2.0);
    player.look(80.0).wait(0.3);
    player.look(0.0).wait(1.0);
    assert_eq!(player.floating(), first, "a glance leaves it");
    player.look(-170.0).wait(0.5);
    assert!((-100.0..-1.0).contains(&yaw(&player)), "it glides");
    player.wait(3.0);
    assert!((yaw(&player) + 170.0).abs() < 3.0);
    player.tap("key.t").play();
    assert!((yaw(&player) + 80.0).abs() < 3.0 && (player.floating().length() - 1.5).abs() < 1e-9);
}

#[test]
fn new_ui_comes_up_right_ahead_and_in_front_of_a_wall() {
    let mut player = Player::wearing(
        r#"object { shape: box(9, 9, 0.1); position: (0, 0, -1) }
        state quiet { on key.m.pressed -> menu }
        state menu { ui { button("Go") { print("go") } } }"#,
    );
    player.look(20.0).tap("key.m").play();
    assert!((angle::facing(player.floating()).y - 20.0).abs() < 1e-6);
    assert!((-0.95..-0.7).contains(&player.place("Go").z));
    player.pose(Tracked::Head, DVec3::new(0.0, 1.6, -0.6), DVec3::ZERO).wait(3.0);
    assert!(player.place("Go").z < -1.05, "there is no room left");
    assert_eq!(player.aim("Go").tap("xr.right.trigger").play(), ["go"]);
}
