use super::*;

#[test]
fn cards_lie_at_their_anchors_and_stack_from_the_first_frame() {
    let player = Player::new(
        r#"ui { row { button("Yes") { quit() }; button("Not today") { quit() } }; label("A longer line than that row is wide") }
        ui(anchor: bottom_right) { button("One") { quit() } }
        ui(anchor: bottom_right) { button("Two") { quit() } }"#,
    );
    let (cards, [yes, no]) = (player.cards(), ["Yes", "Not today"].map(|label| player.rect(label)));
    assert!(cards[0].center().distance(Pos2::new(640.0, 360.0)) < 1.0);
    assert!((yes.union(no).center().x - 640.0).abs() < 1.0 && yes.size() == no.size());
    assert_eq!((cards[1].right(), cards[2].right_bottom()), (1260.0, Pos2::new(1260.0, 700.0)));
    assert_eq!(cards[1].bottom() + theme::GAP, cards[2].top());
}

#[test]
fn cards_stay_in_the_window_and_apart_however_much_they_hold() {
    let anchors = "center top bottom left right top_left top_right bottom_left bottom_right".split(' ');
    let content = r#"label(words); row { for i in 1..12 { button("Number {i}") { quit() } } }; field(words)"#;
    let groups: String = anchors.map(|anchor| format!("ui(anchor: {anchor}) {{ {content} }}\n")).collect();
    let mut player = Player::new(&format!("var words = \"{}\"\n{groups}", "many words ".repeat(30)));
    for size in [(1280, 720), (400, 900), (3840, 2160)] {
        player.sight.size = size;
        player.frame();
        let (plan, cards) = (&player.interface.screen.plan, player.cards());
        for (index, card) in plan.cards.iter().enumerate() {
            assert!(Rect::from_min_size(Pos2::ZERO, plan.size).contains_rect(card.rect));
            assert!(cards[..index].iter().all(|other| !other.intersects(card.rect)), "{size:?}");
            let fits = |part: &Part| part.rect.left() >= card.rect.left() && part.rect.right() <= card.rect.right();
            assert!(card.parts.iter().all(fits), "{size:?}");
        }
    }
}

#[test]
fn a_panel_has_its_size_or_that_of_its_content_from_near_and_far() {
    let mut player = Player::new(
        r#"panel { label("Name") }
        panel(size: (0.3, 0.2)) { for i in 1..4 { button("{i}") { quit() } } }
        on key.n.pressed { eye.position.z = 0.4 }"#,
    );
    let measure = |player: &Player, index: usize| {
        let Board { placement, plan, .. } = &player.interface.panels[index];
        (placement.unwrap().to_scale_rotation_translation().0.truncate(), plan.pixels_per_point, plan.cards[0].overflow)
    };
    let (tag, fixed) = (measure(&player, 0), measure(&player, 1));
    assert!(fixed.0.abs_diff_eq(DVec2::new(0.3, 0.2), 1e-9) && fixed.2 == 0.0);
    assert!((0.2..0.4).contains(&tag.0.x) && (0.1..0.2).contains(&tag.0.y));
    player.tap("key.n").play();
    assert_eq!((measure(&player, 0).0, tag.1, measure(&player, 0).1), (tag.0, 1.0, 8.0));
}

#[test]
fn a_scale_changes_how_large_a_panel_is_drawn() {
    let player = Player::new(r#"panel { label("Name") }; panel(scale: 0.5) { label("Name") }"#);
    let size = |index: usize| player.interface.panels[index].placement.unwrap().to_scale_rotation_translation().0;
    assert!(size(1).truncate().abs_diff_eq(size(0).truncate() / 2.0, 1e-9));
}

#[test]
fn panels_are_painted_only_when_they_change_and_take_turns() {
    let mut player = Player::new(
        r#"var round = 0
        kind Tag { velocity: (0.1, 0, 0); panel(face_viewer: true) { label("Round {round}") } }
        for i in 1..200 { object: Tag { position: (i / 50, 0, -10) } }
        object: Tag { position: (0, 0, 50) }
        on key.n.pressed { round += 1 }"#,
    );
    let painted = |player: &Player, since| player.interface.panels.iter().filter(|it| it.changed > since).count();
    assert_eq!((painted(&player, 0), player.interface.panels.len()), (200, 200));
    player.play();
    assert_eq!(painted(&player, 1), 0);
    player.tap("key.n").pass_on();
    player.run.tick();
    player.frame();
    assert_eq!(painted(&player, 1), MOST_CHANGES);
    (0..8).for_each(|_| player.frame());
    assert_eq!(painted(&player, 1), 200);
}

#[test]
fn a_ui_covers_its_board_and_is_on_the_screen_without_one() {
    let mut player = Player::new(
        r#"object sign { shape: box(1, 0.25, 0.1); position: (0, 1, -2); scale: 2 }
        ui(board: sign) { button("Remove") { quit() } }
        on key.n.pressed { destroy sign }"#,
    );
    let (size, _, place) = player.interface.panels[0].placement.unwrap().to_scale_rotation_translation();
    assert!(size.truncate().abs_diff_eq(DVec2::new(2.0, 0.5), 1e-9) && (place.z + 1.89).abs() < 1e-9);
    player.tap("key.n").play();
    player.frame();
    assert_eq!((player.interface.panels.len(), player.interface.controls().count()), (0, 1));
}

#[test]
fn a_panel_moves_between_ticks_as_its_object_does() {
    let mut player = Player::new(r#"object { velocity: (6, 0, 0); panel { label("Tag") } }"#);
    (0..2).for_each(|_| player.run.tick());
    player.sight.blend = 0.5;
    player.frame();
    assert!((player.interface.panels[0].placement.unwrap().translation.x - 0.15).abs() < 1e-9);
}

#[test]
fn drawing_changes_nothing_in_the_run() {
    let scene = r#"var luck = 0
    every tick { luck += random(0, 1) }
    object { shape: sphere(1); spin: (0, 9, 0) }
    ui { label(raycast((0, 0, 5), (0, 0, -1), 9).distance); button("Go") { luck = 0 }; label(1 / (luck - luck)) }"#;
    let mut drawn = Player::new(scene);
    let mut unseen = Run::start(drawn.run.world.program.clone(), Default::default());
    for _ in 0..5 {
        [&mut drawn.run, &mut unseen].into_iter().for_each(Run::tick);
        drawn.frame();
    }
    assert_eq!(drawn.run.digest(), unseen.digest());
    assert_eq!((drawn.run.take_effects().count(), drawn.interface.controls().count()), (1, 1), "one fault");
}

#[test]
fn two_groups_on_one_board_stack_and_both_work() {
    let mut player = Player::new(
        r#"object: Camera { position: (0, 0, 2) }
        object sign { shape: box(1.2, 0.8, 0.05) }
        ui(board: sign) { button("One") { print(1) } }
        ui(board: sign) { button("Two") { print(2) } }"#,
    );
    assert!(player.rect("One").bottom() < player.rect("Two").top());
    assert_eq!([player.click("Two").play(), player.click("One").play()], [["2"], ["1"]]);
}
