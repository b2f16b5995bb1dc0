//! Who gets the devices' events, and what clicks on the panels do. These need no GPU.

use egui::Event;
use glam::DVec2;

use super::*;
use crate::input::{Control, InputEvent};
use crate::render::Typist;
use crate::testing::start;

const SCENE: &str = "object: Camera { position: (0, 0, 4) }
object lamp { state off { on click -> on }; state on { on click -> off } }
object crate { shape: box(1, 1, 1) }
";

pub struct User {
    pub run: Run,
    pub stage: Stage,
    history: History,
    pub inspector: Inspector,
    pub pace: Pace,
    pub size: (u32, u32),
    time: f64,
}

impl User {
    pub fn new(scene: &str) -> Self {
        let (mut run, mut stage) = (start(scene), Stage::default());
        stage.follow(&mut run.world);
        let (mut history, inspector) = (History::new(&mut run), Inspector::new(&run));
        for _ in 0..100 {
            run.tick();
            history.ticked(&mut run);
        }
        let mut user = Self { run, stage, history, inspector, pace: Pace::Playing, size: (1280, 720), time: 0.0 };
        user.frame();
        user.frame();
        user
    }

    pub fn frame(&mut self) -> (u32, u32) {
        let Self { run, stage, history, pace, .. } = self;
        self.time += 0.02;
        let (manuscript, times) = (&Manuscript::default(), &Times::default());
        let subject = Subject { run, stage, history, manuscript, times, pace: *pace, blend: 1.0 };
        self.inspector.update(subject, self.size, 1.0, self.time)
    }

    /// Gives what the scene hears.
    pub fn act(&mut self, events: impl IntoIterator<Item = InputEvent>) -> Vec<InputEvent> {
        let one = |event| {
            let passed = self.inspector.take(event);
            self.frame();
            passed
        };
        events.into_iter().flat_map(one).collect()
    }

    /// Types a text, and then presses a key.
    pub fn write(&mut self, text: &str, key: egui::Key) {
        let modifiers = egui::Modifiers::NONE;
        let keys =
            [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        for event in [Event::Text(text.into())].into_iter().chain(keys) {
            self.inspector.type_in(event);
            self.frame();
        }
    }

    pub fn click(&mut self, at: Pos2) -> Vec<InputEvent> {
        self.act([to(at), button("mouse.left", true), button("mouse.left", false)])
    }
}

pub fn to(at: Pos2) -> InputEvent {
    InputEvent::vec2(Control::MOUSE_POSITION, DVec2::new(f64::from(at.x) / 1280.0, f64::from(at.y) / 720.0))
}

pub fn button(name: &str, is_down: bool) -> InputEvent {
    InputEvent::button(Control::parse(name).unwrap(), is_down)
}

#[test]
fn the_panels_keep_their_input_and_the_view_passes_it_on() {
    let mut user = User::new(SCENE);
    assert_eq!(user.click(egui::pos2(60.0, 22.0)), [InputEvent::Covered(true)]);
    let wheel = InputEvent::vec2(Control::MOUSE_WHEEL, DVec2::Y);
    assert_eq!(user.act([wheel, button("key.f10", true), button("key.f10", false)]), []);
    assert_eq!(user.inspector.take_orders(), [Order::PauseOrGoOn, Order::Step(-1)]);

    let middle = InputEvent::vec2(Control::MOUSE_POSITION, DVec2::splat(0.5));
    let heard = user.click(user.inspector.route.view.center());
    assert_eq!(heard, [InputEvent::Covered(false), middle, button("mouse.left", true), button("mouse.left", false)]);
    // A drag that began in the view stays the scene's.
    let heard = user.act([button("mouse.left", true), to(egui::pos2(60.0, 22.0)), button("mouse.left", false)]);
    assert!(heard.contains(&button("mouse.left", false)) && user.inspector.take_orders().is_empty());
}

#[test]
fn the_search_field_takes_the_keyboard_but_not_a_release_that_the_scene_is_owed() {
    let mut user = User::new(SCENE);
    assert!(user.act([button("key.w", true)]).contains(&button("key.w", true)));
    user.click(egui::pos2(100.0, 92.0));
    user.frame();
    assert!(user.inspector.is_typing());
    assert_eq!(
        user.act([button("key.c", true), button("key.c", false), button("key.w", false)]),
        [button("key.w", false)]
    );
    user.inspector.type_in(Event::Text("cr".into()));
    user.click(egui::pos2(100.0, 120.0));
    assert_eq!(user.run.world.name(user.inspector.selected()), "crate");
    assert!(!user.inspector.is_typing());
}

#[test]
fn a_click_in_the_view_selects_while_the_scene_is_paused_or_its_cursor_locked() {
    for (pace, more) in [(Pace::Paused, ""), (Pace::Playing, "cursor: locked")] {
        let mut user = User::new(&format!("{SCENE}{more}"));
        assert_eq!(user.run.world.name(user.inspector.selected()), "lamp");
        user.pace = pace;
        user.frame();
        assert_eq!(user.click(user.inspector.route.view.center()), [InputEvent::Covered(true)]);
        assert_eq!(user.act([InputEvent::vec2(Control::MOUSE_MOTION, DVec2::X)]), []);
        assert_eq!(user.run.world.name(user.inspector.selected()), "crate");
    }
}

#[test]
fn dragging_along_the_timeline_goes_back_and_no_further_than_the_start() {
    let mut user = User::new(SCENE);
    user.act([to(egui::pos2(560.0, 22.0)), button("mouse.left", true), to(egui::pos2(5.0, 300.0))]);
    let orders = user.inspector.take_orders();
    assert!(matches!(orders[..], [Order::GoTo(30..=70), .., Order::GoTo(0)]), "{orders:?}");
}

#[test]
fn the_view_keeps_the_shape_of_any_window() {
    let mut user = User::new(SCENE);
    for size in [(1280, 720), (3840, 2160), (600, 900), (320, 240), (2000, 300), (1, 1)] {
        user.size = size;
        user.frame();
        let (width, height) = user.frame();
        let error = (f64::from(width) * f64::from(size.1) - f64::from(height) * f64::from(size.0)).abs();
        assert!(
            width <= size.0 && height <= size.1 && error <= f64::from(size.0 + size.1),
            "{size:?}: {width}, {height}"
        );
    }
}
