use glam::DVec3;

use super::*;
use crate::input::Tracked;

const ROOM: &str = r#"object: Rig { position: (3, 0, 2); rotation: (0, 90, 0) }
object table { shape: box(2, 0.1, 2); position: (1, 0.85, 2) }
object cup {
  shape: cylinder(0.05, 0.1); position: (1.5, 0.95, 2)
  on grab(hand) { attach(hand); print("{hand} takes") }
  on let_go(hand) { if parent == hand { detach() }; print("{hand} leaves {round(hand.velocity.x)} {round(hand.velocity.y)}") }
  on activate { print("used") }
  on click { print("clicked") }
}
"#;
const CUP: DVec3 = DVec3::new(1.5, 0.95, 2.0);

impl Player {
    /// With no camera but the scene's own.
    pub fn simulated(scene: &str) -> Self {
        let mut player = Self::start(MemoryFiles::default(), scene, Interface::simulating());
        player.wait(0.1);
        player
    }

    pub fn mouse_on(&mut self, point: DVec3) -> &mut Self {
        let local = self.sight.viewpoint.rotation.inverse() * (point - self.sight.viewpoint.position);
        self.move_to((local.truncate() / self.sight.spread() / -local.z * DVec2::new(1.0, -1.0) + 1.0) / 2.0)
    }

    fn wheel(&mut self, notches: f64) -> &mut Self {
        self.take(InputEvent::vec2(Key::MOUSE_WHEEL, DVec2::Y * notches))
    }

    fn part(&self, part: Tracked) -> DVec3 {
        self.run.world.world_position(self.run.world.tracked(part).unwrap())
    }

    fn cup(&self) -> DVec3 {
        let world = &self.run.world;
        world.middle(world.children(world.tracked(Tracked::RightHand).unwrap()).next().unwrap())
    }

    fn hint(&self) -> Vec<String> {
        let entries = &self.interface.simulator.as_ref().unwrap().hint.entries;
        entries.iter().map(|(keys, words)| format!("{keys}: {words}")).collect()
    }
}

#[test]
fn a_cup_is_grabbed_carried_put_down_and_thrown_from_the_head_or_a_camera() {
    for camera in ["", "object: Camera { position: (4, 2, 2); rotation: (-20, 90, 0) }"] {
        let mut player = Player::simulated(&format!("{ROOM}{camera}"));
        assert_eq!(player.mouse_on(CUP).set("key.space", true).wait(0.5), ["right_hand takes"]);
        assert!(player.cup().abs_diff_eq(CUP, 0.01), "it stays where it stood: {}", player.cup());
        assert!(player.hint().contains(&"Z X: twist".into()));
        let lifted = CUP + DVec3::new(0.0, 0.1, -0.5);
        assert_eq!(player.mouse_on(lifted).tap("key.t").wait(0.5), ["used"]);
        assert!(player.cup().abs_diff_eq(lifted, 0.06), "{}", player.cup());

        player.wheel(100.0).wait(0.5);
        assert!(player.cup().x < 1.4 && (player.cup().y - 0.95).abs() < 0.01, "the table stops it: {}", player.cup());
        let there = player.cup();
        assert_eq!(player.set("key.space", false).wait(0.5), ["right_hand leaves 0 0"]);

        assert_eq!(player.mouse_on(there).set("key.space", true).wait(0.5), ["right_hand takes"]);
        for step in 1..=12 {
            player.mouse_on(there + DVec3::Y * 0.05 * f64::from(step)).wait(1.0 / 60.0);
        }
        let thrown = player.set("key.space", false).wait(0.1).remove(0);
        let speeds: Vec<f64> = thrown.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!(speeds[0] <= -2.0 && speeds[1] >= 2.0, "{thrown}");
    }
}

#[test]
fn a_quick_tap_is_a_whole_grip_that_throws_nothing_and_the_mouse_still_clicks() {
    let mut player =
        Player::simulated(&format!("{ROOM}ui(anchor: bottom_left) {{ button(\"Go\") {{ print(\"go\") }} }}"));
    let printed = player.mouse_on(CUP).tap("key.space").move_to(DVec2::ZERO).wait(0.5);
    assert_eq!(printed, ["right_hand takes", "right_hand leaves 0 0"]);
    assert_eq!(player.mouse_on(CUP).tap("mouse.left").wait(0.1), ["clicked"]);
    assert_eq!(player.move_to(DVec2::ZERO).wait(0.1), NOTHING);
    assert_eq!(player.mouse_on(CUP).tap("key.t").wait(0.1), ["clicked"]);
    assert_eq!(player.click("Go").wait(0.1), ["go"]);
    assert!(player.cards()[0].bottom() < player.cards()[1].top(), "the hint covers none of it");
}

#[test]
fn one_hand_keeps_its_hold_while_the_other_takes_over() {
    let mut player = Player::simulated(ROOM);
    player.mouse_on(CUP).set("key.space", true).wait(0.5);
    assert_eq!(player.tap("key.h").set("key.space", false).move_to(DVec2::ZERO).wait(0.5), NOTHING);
    assert_eq!(player.hint()[0], ": Left hand");
    assert_eq!(player.mouse_on(player.cup()).set("key.space", true).wait(0.5), ["left_hand takes"]);
    assert_eq!(player.take(InputEvent::FocusLost).wait(0.1), ["left_hand leaves 0 0"]);
    assert_eq!(player.tap("key.h key.space").wait(0.1), ["right_hand leaves 0 0"]);
}

#[test]
fn the_head_walks_and_looks_in_the_rigs_space_and_goes_back_on_a_restart() {
    let mut player = Player::simulated(ROOM);
    player.set("key.w", true).wait(0.5);
    player.set("key.w", false).move_to(DVec2::splat(0.5)).set("mouse.right", true).move_to(DVec2::new(0.6, 0.7));
    player.set("mouse.right", false).move_to(DVec2::ZERO).wait(0.5);
    assert!(player.part(Tracked::Head).abs_diff_eq(DVec3::new(2.2, 1.6, 2.0), 1e-6));
    let ahead = player.sight.viewpoint.rotation * DVec3::NEG_Z;
    assert!(ahead.y < -0.3 && ahead.z < -0.2, "down and to the right");
    assert!(player.part(Tracked::LeftHand).distance(player.part(Tracked::Head)) < 0.7);
    player.frame();
    assert_eq!(player.interface.take_passed(), [], "a player at rest makes no events");

    player.run.restart();
    player.interface.restart();
    player.wait(0.1);
    assert!(player.part(Tracked::Head).abs_diff_eq(DVec3::new(3.0, 1.6, 2.0), 1e-6));
}

#[test]
fn the_stick_and_the_buttons_are_those_of_the_hand_in_use() {
    let mut player = Player::simulated(
        r#"object: Rig
        on xr.right.a.pressed { print("a {xr.right.stick}") }
        on xr.left.menu.pressed { print("menu {xr.right.stick} {xr.left.stick}") }"#,
    );
    assert!(player.hint().contains(&"I J K L: stick".into()));
    assert_eq!(player.set("key.i", true).tap("key.digit1").wait(0.1), ["a (0, 1)"]);
    assert_eq!(player.tap("key.h").set("key.j", true).tap("key.digit3").wait(0.1), ["menu (0, 0) (-1, 0)"]);
}

#[test]
fn the_scene_and_a_field_keep_their_keys_and_the_hint_says_what_is_left() {
    let scene = "var word = \"\"\nui(anchor: top) { field(word) }\non key.space.pressed { print(\"jump\") }";
    let mut player = Player::simulated(&format!("{ROOM}{scene}"));
    assert_eq!(player.hint()[1], "G: hold to grab");
    assert_eq!(player.mouse_on(CUP).tap("key.space").wait(0.5), ["jump"]);
    assert_eq!(player.tap("key.g").wait(0.5)[0], "right_hand takes");
    player.click("word").set("key.w", true).wait(0.5);
    assert_eq!(player.part(Tracked::Head), DVec3::new(3.0, 1.6, 2.0));

    let brief = player.hint().len();
    player.tap("key.escape key.f1").wait(0.1);
    assert!(player.hint().len() > brief);
    player.tap("key.f1").wait(0.1);
    assert_eq!(player.cards().len(), 1);
}

#[test]
fn a_scene_with_no_rig_has_no_simulator() {
    let mut player = Player::simulated("object { shape: box(1, 1, 1) }");
    player.move_to(DVec2::splat(0.5)).tap("key.space key.w").wait(0.5);
    assert!(player.run.world.rig().is_none() && player.cards().is_empty() && player.interface.props.is_empty());
}
