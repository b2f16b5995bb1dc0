//! Which edits the mouse and the keys ask for. These need no GPU.

mod pulls;

use egui::{Event, Key, Modifiers, Pos2, pos2};
use glam::{DVec2, DVec3};

use crate::input::{Control, InputEvent};
use crate::program::{ObjectId, PartId, Value};
use crate::render::Typist;
use crate::render::inspector::lens::Lens;
use crate::render::inspector::tests::{User, button, to};
use crate::render::inspector::{Order, Pace};
use crate::tools::edit::{Edit, Model};
use crate::tools::models::models;

const SCENE: &str = "object: Camera { position: (0, 5, 8); facing: (0, 0, 0) }
object table {
  shape: box(2, 1, 2); position: (-3, 0.5, 0); pickable: false
  object cup { shape: sphere(0.3); position: (0, 0.8, -0.5) }
}
object crate { shape: box(1, 1, 1); position: (1, 0.5, 0) }
object ball { shape: sphere(0.5); position: (2 + 2, 0.5, 0) }
";
const ON_CRATE: DVec3 = DVec3::new(0.6, 0.1, 0.5);
const FIRST_CARD: Pos2 = pos2(335.0, 600.0);

impl User {
    fn editing(scene: &str) -> Self {
        let mut user = Self::new(scene);
        user.inspector.begin_editing(&user.run.world);
        user.pace = Pace::Paused;
        user.catch_up();
        user
    }

    fn catch_up(&mut self) {
        (0..8).for_each(|_| _ = self.frame());
    }

    fn at(&self, point: DVec3) -> Pos2 {
        Lens::new(self.inspector.route.view, self.stage.viewpoint).project(point).unwrap()
    }

    fn click_on(&mut self, point: DVec3) -> &str {
        self.click(self.at(point));
        self.run.world.name(self.inspector.selected())
    }

    /// It all comes before the next frame, as on a slow machine.
    fn hold(&mut self, from: Pos2, end: Pos2) {
        [to(from), button("mouse.left", true), to(end)].into_iter().for_each(|event| _ = self.inspector.take(event));
        self.catch_up();
    }

    fn let_go(&mut self) -> Vec<Edit> {
        self.act([button("mouse.left", false)]);
        self.catch_up();
        self.inspector.take_edits()
    }

    fn press(&mut self, key: Key, modifiers: Modifiers) -> Vec<Edit> {
        for pressed in [true, false] {
            self.inspector.type_in(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers });
        }
        self.frame();
        self.inspector.take_edits()
    }

    fn object(&self, name: &str) -> ObjectId {
        self.run.world.all(PartId::OBJECT).find(|&it| self.run.world.name(it) == name).unwrap()
    }

    fn drawn_at(&self, name: &str) -> DVec3 {
        self.stage.items[self.object(name).slot()].as_ref().unwrap().transform.translation
    }
}

#[test]
fn a_click_selects_from_the_outside_in_and_nothing_reaches_the_scene() {
    let (mut user, cup) = (User::editing(SCENE), DVec3::new(-3.0, 1.5, -0.5));
    assert_eq!(user.click(user.at(ON_CRATE)), [InputEvent::Covered(true)]);
    assert_eq!(user.act([button("key.space", true), button("key.space", false), button("key.f10", true)]), []);
    assert_eq!(user.click_on(cup), "table");
    user.press(Key::Num2, Modifiers::NONE);
    user.press(Key::Num3, Modifiers::NONE);
    assert_eq!(user.click_on(cup + DVec3::X * 0.25), "cup");
    user.press(Key::Escape, Modifiers::NONE);
    assert_eq!(user.inspector.selected(), user.object("table"));
    assert_eq!(user.click_on(DVec3::new(0.0, 0.0, 3.0)), "scene");
    user.act([button("key.f9", true)]);
    assert_eq!(user.inspector.take_orders(), [Order::PauseOrGoOn]);
}

#[test]
fn a_dragged_object_follows_and_makes_one_edit_unless_it_is_called_off() {
    let mut user = User::editing(SCENE);
    let (before, way, object) = (user.run.digest(), DVec3::new(1.0, 0.0, 2.0), user.object("crate"));
    assert_eq!(user.click_on(ON_CRATE), "crate");
    for call_off in [
        |user: &mut User| _ = user.press(Key::Escape, Modifiers::NONE),
        |user: &mut User| _ = user.act([InputEvent::FocusLost]),
    ] {
        user.hold(user.at(ON_CRATE), user.at(ON_CRATE + way));
        assert_eq!(user.drawn_at("crate"), DVec3::new(2.0, 0.5, 2.0));
        call_off(&mut user);
        assert_eq!((user.let_go(), user.drawn_at("crate")), (vec![], DVec3::new(1.0, 0.5, 0.0)));
    }

    user.hold(user.at(ON_CRATE), user.at(ON_CRATE + way));
    assert_eq!(user.inspector.take_edits(), []);
    let values = vec![("position".into(), Value::Vec3(DVec3::new(2.0, 0.5, 2.0)))];
    assert_eq!(user.let_go(), [Edit::Set { object, values }]);
    assert_eq!(user.run.digest(), before);
}

#[test]
fn a_computed_position_stays_and_says_why() {
    let (mut user, on_ball) = (User::editing(SCENE), DVec3::new(4.0, 0.5, 0.0));
    assert_eq!(user.click_on(on_ball), "ball");
    user.hold(user.at(on_ball), user.at(DVec3::ZERO));
    assert_eq!((user.drawn_at("ball"), user.let_go()), (on_ball, vec![]));
    assert!(user.inspector.desk.notice.text().is_some_and(|text| text.contains("2 + 2")));
}

#[test]
fn the_camera_starts_from_the_scenes_and_leaves_that_alone() {
    let mut user = User::editing(SCENE);
    let (digest, own) = (user.run.digest(), user.run.world.viewpoint());
    assert!(
        user.stage.viewpoint.position == own.position && user.stage.viewpoint.rotation.abs_diff_eq(own.rotation, 1e-9)
    );
    let (sky, wheel) = (user.at(DVec3::new(0.0, 3.0, -3.0)), InputEvent::vec2(Control::MOUSE_WHEEL, DVec2::Y));
    let moves: [&dyn Fn(&mut User); 4] = [
        &|user| user.hold(sky, sky + egui::vec2(50.0, 10.0)),
        &|user| _ = user.act([wheel]),
        &|user| _ = user.act([button("key.w", true), button("key.w", false)]),
        &|user| _ = user.press(Key::F, Modifiers::NONE),
    ];
    for go in moves {
        let before = user.stage.viewpoint.position;
        go(&mut user);
        assert_eq!(user.let_go(), []);
        assert_ne!(user.stage.viewpoint.position, before);
    }
    assert_eq!((user.run.digest(), user.run.world.viewpoint()), (digest, own));
}

#[test]
fn a_model_shows_where_it_will_stand_and_is_placed_there() {
    let mut user = User::editing(SCENE);
    let drawn = |user: &User| user.stage.items.iter().flatten().count();
    let before = drawn(&user);
    // On the ground, on a table that the player can't click, and down the side of the crate.
    for (point, below) in [([2.0, 0.0, 3.0], 0.0), ([-2.5, 1.0, 0.5], 1.0), ([1.0, 0.7, 0.5], 0.0)] {
        user.hold(FIRST_CARD, user.at(point.into()));
        assert!(drawn(&user) > before);
        let edits = user.let_go();
        let [Edit::Place { model: Model::Kind(kind), position, .. }] = &edits[..] else { panic!("{edits:?}") };
        assert!(position.abs_diff_eq(DVec3::from(point).with_y(below), 0.02), "{position}");
        assert_eq!((kind.name.as_str(), drawn(&user)), (models()[0].name.as_str(), before));
    }
    user.hold(FIRST_CARD, pos2(100.0, 300.0));
    assert_eq!(user.let_go(), []);
}

#[test]
fn keys_duplicate_delete_undo_and_redo_unless_a_field_has_them() {
    let mut user = User::editing(SCENE);
    let (object, command) = (user.object("crate"), Modifiers::COMMAND);
    assert_eq!(user.press(Key::Delete, Modifiers::NONE), []);
    user.click_on(ON_CRATE);
    let values = vec![("position".into(), Value::Vec3(DVec3::new(2.2, 0.5, 0.0)))];
    assert_eq!(user.press(Key::D, command), [Edit::Duplicate { object, values }]);
    assert_eq!(user.press(Key::Delete, Modifiers::NONE), [Edit::Delete { object }]);
    let keys = [(Key::Z, command), (Key::Y, command), (Key::Z, command | Modifiers::SHIFT)];
    assert_eq!(keys.map(|(key, modifiers)| user.press(key, modifiers)), [[Edit::Undo], [Edit::Redo], [Edit::Redo]]);

    user.click(pos2(100.0, 92.0));
    user.frame();
    assert_eq!((user.press(Key::Delete, Modifiers::NONE), user.press(Key::Z, command)), (vec![], vec![]));
}

#[test]
fn any_window_has_room_for_a_picture() {
    let mut user = User::editing(SCENE);
    user.click_on(ON_CRATE);
    for size in [(3840, 2160), (600, 900), (320, 240), (2000, 30), (1, 1)] {
        user.size = size;
        user.press(Key::F, Modifiers::NONE);
        let (width, height) = user.frame();
        assert!((1..=size.0).contains(&width) && (1..=size.1).contains(&height), "{size:?}: {width}, {height}");
        assert!(user.stage.viewpoint.position.is_finite());
    }
}
