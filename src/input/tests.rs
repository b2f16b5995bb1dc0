//! Whole ticks of input, driven as the simulation drives them.

use glam::DVec2;

use super::ButtonState::{Held, Pressed, Released, Up};
use super::*;

const TICK: f64 = 1.0 / 60.0;

#[derive(Default)]
pub struct Scene {
    pub devices: Devices,
    pub actions: Vec<Slot>,
    pub changes: Vec<InputEvent>,
    /// The direct edges, for a reader with every device.
    pub edges: Vec<(Control, Edge)>,
}

pub struct Slot {
    pub action: Action,
    pub devices: DeviceSet,
    pub taken: Vec<Control>,
    pub state: ActionState,
    pub edges: Vec<Edge>,
}

impl Scene {
    pub fn new(bindings: impl IntoIterator<Item = Binding>) -> Self {
        let mut scene = Self::default();
        bindings.into_iter().for_each(|binding| scene.add(binding.signal(), binding));
        scene
    }

    pub fn add(&mut self, signal: Signal, binding: Binding) {
        let action = Action { signal, bindings: binding.alternatives() };
        assert_eq!(action.validate(), Ok(()));
        let (devices, state) = Default::default();
        self.actions.push(Slot { action, devices, taken: Vec::new(), state, edges: Vec::new() });
    }

    pub fn tick(&mut self, events: impl IntoIterator<Item = InputEvent>) {
        events.into_iter().for_each(|event| self.devices.feed(event));
        self.devices.begin_tick(TICK, TICK);
        self.each(|state, reader, devices| state.begin_tick(reader, devices));
        loop {
            let change = self.devices.next_change(|_| false);
            self.each(|state, reader, devices| {
                state.claim(reader, devices, change.as_ref());
                None
            });
            self.each(|state, reader, devices| state.update(reader, devices, change.as_ref()));
            let Some(change) = change else { break };
            for control in change.buttons() {
                self.edges.extend(self.devices.edge(&change, control, DeviceSet::ALL).map(|edge| (control, edge)));
            }
            self.changes.push(change.event);
        }
    }

    fn each(&mut self, step: impl Fn(&mut ActionState, Reader, &mut Devices) -> Option<Edge>) {
        for Slot { action, devices, taken, state, edges } in &mut self.actions {
            edges.extend(step(state, Reader { action, devices: *devices, taken }, &mut self.devices));
        }
    }

    /// One tick for each word: `+key.a` presses, `-key.a` releases, and a bare name does one after the other.
    fn play(&mut self, script: &str) {
        for word in script.split(' ') {
            match word.split_at(1) {
                ("+", path) => self.tick([down(path)]),
                ("-", path) => self.tick([up(path)]),
                _ => self.play(&format!("+{word} -{word}")),
            }
        }
    }

    fn push(&mut self, path: &str, x: f64, y: f64) {
        self.tick([set(path, x, y)]);
    }

    pub fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.tick([]));
    }

    fn button(&self, action: usize) -> ButtonState {
        self.actions[action].state.button()
    }

    fn value(&self, action: usize) -> DVec2 {
        self.actions[action].state.value()
    }

    fn read(&self, path: &str) -> DVec2 {
        self.devices.value(control(path), DeviceSet::ALL)
    }

    /// Each action's edges so far, as `+` and `-`.
    fn history(&self) -> Vec<String> {
        let sign = |edge: &Edge| if *edge == Edge::Pressed { '+' } else { '-' };
        self.actions.iter().map(|slot| slot.edges.iter().map(sign).collect()).collect()
    }
}

pub fn control(path: &str) -> Control {
    Control::parse(path).unwrap()
}

/// Controls joined by `or` and `and`.
pub fn bind(text: &str) -> Binding {
    let chord = |text: &str| text.split(" and ").map(|path| Binding::Control(control(path))).reduce(Binding::and);
    text.split(" or ").filter_map(chord).reduce(Binding::or).unwrap()
}

fn set(path: &str, x: f64, y: f64) -> InputEvent {
    InputEvent::vec2(control(path), DVec2::new(x, y))
}

fn down(path: &str) -> InputEvent {
    InputEvent::button(control(path), true)
}

fn up(path: &str) -> InputEvent {
    InputEvent::button(control(path), false)
}

#[track_caller]
fn assert_near(value: DVec2, x: f64, y: f64) {
    assert!(value.abs_diff_eq(DVec2::new(x, y), 1e-8), "{value} is not ({x}, {y})");
}

const NO_DEAD_ZONE: Modifier = Modifier::DeadZone { inner: 0.0, outer: 1.0 };

#[test]
fn a_button_goes_through_four_states() {
    let mut scene = Scene::new([bind("key.space")]);
    let repeat = Some(down("key.space"));
    for (event, state) in [(None, Up), (repeat, Pressed), (repeat, Held), (Some(up("key.space")), Released), (None, Up)]
    {
        scene.tick(event);
        assert_eq!((scene.button(0), scene.devices.button(control("key.space"), DeviceSet::NONE)), (state, state));
    }
    assert_eq!(scene.history(), ["+-"]);
}

#[test]
fn a_second_change_waits_with_all_behind_it() {
    let mut scene = Scene::new([bind("key.a"), bind("key.b")]);
    scene.tick([down("key.a"), up("key.a"), down("key.b")]);
    assert_eq!(scene.history(), ["+", ""]);
    scene.wait(1);
    assert_eq!(scene.history(), ["+-", "+"]);
}

#[test]
fn an_action_is_down_while_any_binding_is_and_changes_once_a_tick() {
    let mut scene = Scene::new([bind("key.space or pad.south")]);
    scene.play("+key.space +pad.south -key.space");
    assert_eq!(scene.history(), ["+"]);
    scene.tick([up("pad.south"), down("key.space")]);
    assert_eq!(scene.button(0), Released);
    scene.wait(1);
    assert_eq!(scene.history(), ["+-+"]);
}

#[test]
fn either_side_makes_one_control() {
    let mut scene = Scene::default();
    scene.play("+key.left_shift +key.right_shift -key.left_shift");
    scene.tick([up("key.right_shift"), down("key.shift")]);
    assert_eq!(scene.devices.button(control("key.shift"), DeviceSet::ALL), Released);
    scene.wait(1);
    let edges = scene.edges.iter().filter(|edge| edge.0 == control("key.shift")).map(|edge| edge.1);
    assert_eq!(edges.collect::<Vec<_>>(), [Edge::Pressed, Edge::Released, Edge::Pressed]);
}

#[test]
fn a_diagonal_is_no_faster_and_opposites_cancel() {
    let half = 0.5_f64.sqrt();
    let mut scene = Scene::new([Binding::wasd().or(Binding::arrows()), bind("pad.dpad")]);
    scene.play("+key.w +key.d +pad.dpad_down +pad.dpad_left");
    assert_near(scene.value(0), half, half);
    assert_near(scene.value(1), -half, -half);
    scene.play("+key.a");
    scene.push("pad.dpad", 1.0, 0.0);
    assert_eq!((scene.value(0), scene.value(1), scene.read("pad.dpad_right")), (DVec2::Y, DVec2::X, DVec2::X));
}

#[test]
fn the_longest_chord_wins() {
    let bindings = ["key.s", "key.ctrl and key.s", "key.ctrl and key.shift and key.s", "key.ctrl"];
    for (script, history) in [
        ("+key.left_ctrl key.s -key.left_ctrl key.s", ["+-", "+-", "", "+-"]),
        ("+key.ctrl +key.s -key.ctrl -key.s", ["", "+-", "", "+-"]),
        ("+key.ctrl +key.shift +key.s -key.shift", ["", "", "+-", "+"]),
        ("+key.s +key.ctrl -key.ctrl", ["+-", "+-", "", ""]),
    ] {
        let mut scene = Scene::new(bindings.map(bind));
        scene.play(script);
        assert_eq!(scene.history(), history, "{script}");
    }
}

#[test]
fn a_chord_can_carry_motion() {
    let mut scene = Scene::new([bind("mouse.motion"), bind("mouse.right and mouse.motion")]);
    scene.push("mouse.motion", 3.0, 0.0);
    assert_eq!((scene.value(0).x, scene.value(1).x), (3.0, 0.0));
    scene.tick([down("mouse.right"), set("mouse.motion", 4.0, 0.0)]);
    assert_eq!((scene.value(0).x, scene.value(1).x), (0.0, 4.0));
}

#[test]
fn a_hold_takes_its_time_afresh_on_each_press() {
    let mut scene = Scene::new([bind("key.f").modified(Modifier::Hold(0.5))]);
    scene.play("+key.f");
    scene.wait(20);
    scene.play("-key.f +key.f");
    scene.wait(29);
    assert_eq!(scene.history(), [""]);
    scene.wait(1);
    assert_eq!(scene.button(0), Pressed);
}

#[test]
fn a_double_tap_needs_two_presses_close_together() {
    for (gap, history) in [(16, "+-"), (17, "")] {
        let mut scene = Scene::new([bind("key.w").modified(Modifier::DoubleTap)]);
        scene.play("key.w");
        scene.wait(gap);
        scene.play("key.w");
        assert_eq!(scene.history(), [history]);
        scene.play("key.w");
        assert_eq!(scene.history(), ["+-"]);
    }
}

#[test]
fn modifiers_shape_the_value() {
    let modifiers =
        [Modifier::Scale(2.0), Modifier::PerSecond, Modifier::Invert, Modifier::InvertY, Modifier::Curve(2.0)];
    let mut scene =
        Scene::new(modifiers.map(|modifier| bind("pad.left_stick").modified(NO_DEAD_ZONE).modified(modifier)));
    scene.push("pad.left_stick", 0.3, 0.4);
    let expected = [(0.6, 0.8), (0.3 * TICK, 0.4 * TICK), (-0.3, -0.4), (0.3, -0.4), (0.15, 0.2)];
    expected.into_iter().enumerate().for_each(|(index, (x, y))| assert_near(scene.value(index), x, y));
}

#[test]
fn the_wheel_adds_up_and_lasts_one_tick() {
    let wheel = || bind("mouse.wheel").component(Component::Y);
    let mut scene = Scene::new([Binding::axis(bind("key.q"), bind("key.e")).or(wheel())]);
    scene.add(Signal::Button, wheel());
    scene.tick([set("mouse.wheel", 0.0, 2.0), down("key.q"), set("mouse.wheel", 0.0, 1.0)]);
    assert_eq!((scene.value(0).x, scene.read("mouse.wheel").y), (3.0, 3.0));
    scene.tick([down("key.z"), set("mouse.wheel", 0.0, 1.0)]);
    scene.wait(1);
    assert_eq!((scene.value(0).x, scene.read("mouse.wheel").y), (-1.0, 0.0));
    assert_eq!(scene.history(), ["", "+-"]);
}

#[test]
fn fast_devices_never_fall_behind() {
    let mut scene = Scene::default();
    let steps = || (1..=1000).map(|step| f64::from(step) / 1000.0);
    scene.tick(steps().flat_map(|x| [set("mouse.position", x, 0.5), set("mouse.motion", 1.0, 0.0)]));
    assert_eq!(scene.changes, [set("mouse.position", 1.0, 0.5), set("mouse.motion", 1000.0, 0.0)]);
    scene.tick(steps().flat_map(|x| [set("pad.left_stick", 2.0 * x - 1.0, 0.0), set("pad.left_trigger", x, 0.0)]));
    assert_eq!((scene.read("pad.left_stick"), scene.read("pad.left_trigger")), (DVec2::X, DVec2::X));
}

#[test]
fn a_click_stays_where_it_was_made() {
    let events = [set("mouse.position", 0.0, 0.0), down("mouse.left"), set("mouse.position", 0.9, 0.9)];
    let mut scene = Scene::default();
    scene.tick(events);
    assert_eq!(scene.changes, events);
}

#[test]
fn a_triggers_dead_zone() {
    let mut scene = Scene::new([bind("pad.right_trigger")]);
    let exact = [(0.0, 0.0), (250.0, 0.0), (30000.0, 1.0), (32767.0, 1.0)];
    for (raw, value) in [(251.0, 0.000033613), (1000.0, 0.025210084), (15125.0, 0.5), (29999.0, 0.999966387)] {
        scene.push("pad.right_trigger", raw / 32767.0, 0.0);
        assert_near(scene.value(0), value, 0.0);
    }
    for (raw, value) in exact {
        scene.push("pad.right_trigger", raw / 32767.0, 0.0);
        assert_eq!((scene.value(0).x, scene.read("pad1.right_trigger").x), (value, value));
    }
}

#[test]
fn a_sticks_dead_zone_is_round() {
    let mut scene = Scene::new([bind("pad.left_stick"), bind("pad.left_stick").modified(NO_DEAD_ZONE)]);
    for ((raw_x, raw_y), (x, y)) in [
        ((6000.0, 6000.0), (0.015597534, 0.015597534)),
        ((11400.0, -15200.0), (0.3, -0.4)),
        ((20000.0, 1000.0), (0.545908240, 0.027295412)),
        ((32767.0, 32767.0), (0.5_f64.sqrt(), 0.5_f64.sqrt())),
    ] {
        scene.push("pad.left_stick", raw_x / 32767.0, raw_y / 32767.0);
        assert_near(scene.value(0), x, y);
    }
    scene.push("pad.left_stick", 5656.0 / 32767.0, 5656.0 / 32767.0);
    assert_eq!(scene.value(0), DVec2::ZERO);
    assert_near(scene.value(1), 5656.0 / 32767.0, 5656.0 / 32767.0);
    scene.push("pad.left_stick", 0.0, 0.0);
    assert_eq!(scene.value(1), DVec2::ZERO);
}

#[test]
fn a_trigger_as_a_button_neither_chatters_nor_misses_a_quick_pull() {
    let mut scene = Scene::default();
    scene.add(Signal::Button, bind("pad.left_trigger").modified(NO_DEAD_ZONE));
    for (raw, state) in [(0.45, Up), (0.5, Pressed), (0.45, Held), (0.4, Held), (0.35, Released)] {
        scene.push("pad.left_trigger", raw, 0.0);
        assert_eq!(scene.button(0), state);
    }
    scene.add(Signal::Button, bind("pad.right_trigger").modified(Modifier::DeadZone { inner: 0.0, outer: 0.2 }));
    scene.tick([0.15, 0.0, 0.15, 0.0].map(|raw| set("pad.right_trigger", raw, 0.0)));
    scene.wait(3);
    assert_eq!(scene.history(), ["+-", "+-+-"]);
}

#[test]
fn a_grip_and_its_amount_are_one_control() {
    let mut scene = Scene::new([bind("xr.right.grip")]);
    scene.play("+xr.right.grip");
    assert_eq!(scene.read("xr.right.grip_amount"), DVec2::X);
    scene.push("xr.right.grip_amount", 0.2, 0.0);
    assert_eq!(scene.history(), ["+-"]);
    assert!(scene.edges.contains(&(control("xr.right.grip"), Edge::Released)));
}

#[test]
fn losing_a_device_releases_its_controls_alone() {
    let mut scene = Scene::new(["key.space", "pad.south", "xr.left.a", "pad.left_stick"].map(bind));
    scene.play("+key.space +pad.south +xr.left.a +pad.left_stick");
    scene.tick([InputEvent::FocusLost]);
    assert_eq!(scene.history(), ["+-", "+", "+", ""]);
    scene.tick([InputEvent::PadDisconnected(1), InputEvent::PadDisconnected(1)]);
    assert_eq!((scene.history()[1].as_str(), scene.button(2), scene.value(3)), ("+-", Held, DVec2::ZERO));
    scene.tick([InputEvent::HeadsetOff]);
    assert_eq!(scene.button(2), Released);
    let count = |event| scene.changes.iter().filter(|&&change| change == event).count();
    assert_eq!((count(InputEvent::PadConnected(1)), count(InputEvent::PadDisconnected(1))), (1, 1));
}

#[test]
fn a_taken_control_is_released_and_a_gained_one_ignored_while_down() {
    let mut scene = Scene::new([bind("key.space")]);
    scene.play("+key.space");
    scene.add(Signal::Button, bind("key.space"));
    scene.actions[0].taken = scene.actions[1].action.controls();
    scene.wait(1);
    assert_eq!(scene.history(), ["+-", ""]);
    scene.play("-key.space +key.space");
    assert_eq!(scene.history(), ["+-", "+"]);
    scene.actions.pop();
    scene.actions[0].taken.clear();
    scene.wait(1);
    assert_eq!(scene.history(), ["+-"]);
    scene.play("-key.space +key.space");
    assert_eq!(scene.history(), ["+-+"]);
}

#[test]
fn each_player_has_their_own_devices() {
    let mut scene = Scene::new([(); 3].map(|()| bind("key.space or pad.south")));
    let pad2 = DeviceSet::from_indices(DeviceSet::NAMES.iter().position(|&name| name == "pad2"));
    for (slot, devices) in scene.actions.iter_mut().zip([DeviceSet::KEYBOARD, pad2, DeviceSet::NONE]) {
        slot.devices = devices;
    }
    scene.play("key.space pad2.south pad2.south +pad1.south");
    assert_eq!(scene.history(), ["+-", "+-+-", ""]);
    let read = |path| scene.devices.button(control(path), pad2);
    assert_eq!((read("pad.south"), read("pad1.south")), (Up, Pressed));
}

#[test]
fn code_shows_from_the_next_tick_and_one_change_a_tick() {
    let mut scene = Scene::new([bind("key.space"), Binding::wasd()]);
    scene.actions[0].state.tap();
    scene.actions[0].state.press();
    scene.actions[0].state.press();
    scene.actions[1].state.push(DVec2::X);
    scene.actions[1].state.push(DVec2::Y);
    assert_eq!((scene.button(0), scene.value(1)), (Up, DVec2::ZERO));
    for state in [Pressed, Released, Pressed, Held, Held] {
        scene.wait(1);
        assert_eq!((scene.button(0), scene.value(1)), (state, DVec2::Y));
    }
}

#[test]
fn a_changed_binding_releases_what_it_held() {
    let mut scene = Scene::new([bind("key.a")]);
    scene.play("+key.a +key.b");
    scene.actions[0].action.bindings = bind("key.a or key.b").alternatives();
    scene.actions[0].state.rebind();
    scene.wait(3);
    assert_eq!(scene.history(), ["+-"]);
    scene.play("-key.b +key.b");
    assert_eq!(scene.button(0), Pressed);
}

#[test]
fn a_loaded_action_keeps_only_what_code_held() {
    let mut scene = Scene::new([bind("key.a"), bind("key.b")]);
    scene.actions[1].state.press();
    scene.play("+key.a");
    for slot in &mut scene.actions {
        slot.state = serde_json::from_str(&serde_json::to_string(&slot.state).unwrap()).unwrap();
    }
    scene.wait(1);
    assert_eq!(scene.history(), ["+-", "+"]);
}

#[test]
fn fingers_drive_the_touch_controls() {
    let finger = |id, x, y| InputEvent::Finger { id, position: [x, y] };
    let mut scene = Scene::new([bind("touch.down")]);
    scene.tick([InputEvent::Resized { width: 100, height: 100 }, finger(7, 0.5, 0.5), finger(7, 0.4, 0.25)]);
    assert_near(scene.read("touch.motion"), -10.0, 25.0);
    scene.tick([finger(8, 0.6, 0.25), finger(8, 0.7, 0.25), finger(8, 0.8, 0.25)]);
    assert_near(scene.read("touch.pinch"), 2.0_f64.ln(), 0.0);
    scene.tick([InputEvent::FingerLifted { id: 7 }]);
    assert_eq!((scene.read("touch.position").x, scene.read("touch.motion")), (0.8, DVec2::ZERO));
    scene.tick([InputEvent::FingerLifted { id: 8 }]);
    assert_eq!(scene.history(), ["+-"]);
}

#[test]
fn senseless_events_are_dropped_and_wild_ones_tamed() {
    let mut scene = Scene::default();
    scene.tick([set("mouse.wheel", f64::NAN, 0.0), InputEvent::PadConnected(0), InputEvent::PadDisconnected(200)]);
    scene.tick([InputEvent::FingerLifted { id: 1 }, up("key.a"), set("mouse.position", 7.0, -7.0)]);
    assert_eq!(scene.changes, [set("mouse.position", 1.0, 0.0)]);
}

#[test]
fn senseless_bindings_say_why() {
    use BindingError::*;
    for (binding, error) in [
        (Binding::wasd().or(bind("key.a")), Mismatch { expected: Signal::Vec2, found: Signal::Button }),
        (bind("pad.left_trigger").component(Component::Y), NeedsVec2 { found: Signal::Number }),
        (bind("key.a").modified(NO_DEAD_ZONE), NeedsAnalogue),
        (Binding::wasd().modified(Modifier::Hold(1.0)), NeedsButton),
        (bind("mouse.motion and mouse.wheel"), NeedsButton),
        (bind("key.a and key.b and key.a"), Repeated(control("key.a"))),
        (bind("pad.left_stick").modified(Modifier::DeadZone { inner: 0.5, outer: 0.5 }), DeadZoneRange),
        (bind("key.a").modified(Modifier::Hold(0.0)), NotPositive),
        (bind("key.a").modified(Modifier::Scale(f64::INFINITY)), NotFinite),
    ] {
        assert_eq!(binding.validate(), Err(error));
    }
}
