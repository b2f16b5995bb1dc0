//! Who gets each of the devices' events: the panels, or the scene. Whoever gets a press gets its release.

use egui::{Event, Key, Modifiers, OutputCommand, PlatformOutput, PointerButton, Pos2, Rect, pos2, vec2};
use glam::{DVec2, DVec3};

use super::backlog::Backlog;
use super::{Inspector, Order};
use crate::input::{Control, Device, InputEvent, Signal};
use crate::render::Typist;

/// A key that steps begins to repeat after this many seconds.
const REPEAT_AFTER: f64 = 0.5;
/// The keys that fly the camera of whoever edits.
const FLIGHT: [(&[&str], DVec3); 6] = [
    (&["w", "up"], DVec3::NEG_Z),
    (&["s", "down"], DVec3::Z),
    (&["a", "left"], DVec3::NEG_X),
    (&["d", "right"], DVec3::X),
    (&["e", "page_up"], DVec3::Y),
    (&["q", "page_down"], DVec3::NEG_Y),
];

pub struct Route {
    /// Where the scene is shown, in points, as of the last frame.
    pub view: Rect,
    /// Whether a click there selects, in place of reaching the scene.
    pub picks: bool,
    /// Whether the scene would have the mouse to itself, and so looks around with it.
    pub is_locked: bool,
    /// Whether all the keys are the panels'.
    pub is_editing: bool,
    screen: Rect,
    /// From 0 to 1 from the window's top left.
    mouse: DVec2,
    /// Whether the scene has been told that the mouse isn't its own.
    is_covered: bool,
    /// The buttons that went down while the inspector was open, each with whether that took it.
    down: Vec<(Control, bool)>,
    /// The same for fingers.
    fingers: Vec<(u64, bool)>,
    /// A key that steps, with when a frame first found it down.
    stepping: Option<(Control, Order, Option<f64>)>,
    /// The keys that went down to fly.
    flying: Vec<Control>,
    events: Backlog,
    /// In pixels, while the search field has the keyboard.
    caret: Option<Rect>,
    /// Whether an open list has the keyboard, or a field that has yet to show its caret.
    pub is_asking: bool,
    copied: Option<String>,
}

impl Default for Route {
    fn default() -> Self {
        Self {
            view: Rect::NOTHING,
            picks: false,
            is_locked: false,
            is_editing: false,
            screen: Rect::ZERO,
            mouse: DVec2::splat(0.5),
            is_covered: false,
            down: Vec::new(),
            fingers: Vec::new(),
            stepping: None,
            flying: Vec::new(),
            events: Backlog::default(),
            caret: None,
            is_asking: false,
            copied: None,
        }
    }
}

impl Inspector {
    /// Takes a device's event, or gives what the scene is to hear of it. Places become those in the scene's picture.
    pub fn take(&mut self, event: InputEvent) -> Vec<InputEvent> {
        let route = &mut self.route;
        let passed = match event {
            InputEvent::Set { control: Control::MOUSE_POSITION, value } => {
                route.mouse = value.into();
                route.events.push(Event::PointerMoved(flat(route.mouse)));
                route.has_mouse().then(|| InputEvent::vec2(Control::MOUSE_POSITION, route.in_view(route.mouse)))
            }
            InputEvent::Set { control: Control::MOUSE_MOTION, .. } => route.has_mouse().then_some(event),
            InputEvent::Set { control: Control::MOUSE_WHEEL, value: [x, y] } if !route.has_mouse() => {
                route.events.push(Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Line,
                    delta: vec2(-x as f32, y as f32),
                    phase: egui::TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                    modifiers: Modifiers::NONE,
                });
                None
            }
            InputEvent::Set { control, value }
                if control.signal() == Signal::Button && matches!(control.device(), Device::Key | Device::Mouse) =>
            {
                let is_taken =
                    if value[0] < 0.5 { route.release(control) } else { route.press(control, &mut self.desk.orders) };
                (!is_taken).then_some(event)
            }
            InputEvent::Finger { id, position } => route.touch(id, position.into()),
            InputEvent::FingerLifted { id } => {
                let is_taken = route.fingers.extract_if(.., |(own, _)| *own == id).any(|(_, is_taken)| is_taken);
                if is_taken {
                    route.click(PointerButton::Primary, false);
                }
                (!is_taken).then_some(event)
            }
            InputEvent::FocusLost => {
                route.let_go();
                Some(event)
            }
            _ => Some(event),
        };
        let is_covered = !route.has_mouse();
        let news = std::mem::replace(&mut route.is_covered, is_covered) != is_covered;
        news.then_some(InputEvent::Covered(is_covered)).into_iter().chain(passed).collect()
    }

    /// Gives what the scene is to hear, now that it has the whole window again.
    pub fn close(&mut self) -> Vec<InputEvent> {
        self.route.let_go();
        self.context.memory_mut(|memory| memory.stop_text_input());
        (self.route.caret, self.route.is_asking, self.desk.is_picking) = (None, false, false);
        std::mem::take(&mut self.route.is_covered).then_some(InputEvent::Covered(false)).into_iter().collect()
    }
}

impl Typist for Inspector {
    fn is_typing(&self) -> bool {
        self.route.is_typing()
    }

    fn wants_keys(&self) -> bool {
        self.route.is_typing() || self.route.is_editing
    }

    /// What was copied comes with the event after, since a frame lies between.
    fn type_in(&mut self, event: Event) -> Option<String> {
        self.route.events.push(event);
        self.route.copied.take()
    }

    fn caret_box(&self) -> Option<Rect> {
        self.route.caret
    }
}

impl Route {
    /// Gives the events for egui.
    pub fn begin_frame(&mut self, screen: Rect, time: f64, orders: &mut Vec<Order>) -> Vec<Event> {
        self.screen = screen;
        if let Some((_, order, since)) = &mut self.stepping
            && time - *since.get_or_insert(time) > REPEAT_AFTER
        {
            orders.push(*order);
        }
        self.events.take(screen.size())
    }

    pub fn has_backlog(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        self.caret.is_some() || self.is_asking
    }

    pub fn pointer(&self) -> Pos2 {
        self.in_points(self.mouse)
    }

    /// The way that the held keys point, to the right, up and back. Shift makes it longer.
    pub fn flight(&self) -> DVec3 {
        let held = FLIGHT.iter().filter(|(names, _)| self.flying.iter().any(|key| names.contains(&key.name())));
        held.map(|(_, way)| way).sum::<DVec3>().normalize_or_zero() * if self.holds("_shift") { 3.0 } else { 1.0 }
    }

    /// Whether a key is down on either side.
    fn holds(&self, ending: &str) -> bool {
        self.down.iter().any(|(down, _)| down.name().ends_with(ending))
    }

    pub fn end_frame(&mut self, output: &PlatformOutput, scale: f32) {
        self.caret = output.ime.as_ref().map(|ime| ime.cursor_rect * scale);
        for command in &output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = Some(text.clone());
            }
        }
    }

    /// Whether the mouse is the scene's. A drag stays with whoever it began with.
    fn has_mouse(&self) -> bool {
        let held = self.down.iter().find(|(control, _)| control.device() == Device::Mouse);
        held.map_or_else(|| self.is_scenes(self.mouse), |(_, is_taken)| !is_taken)
    }

    fn is_scenes(&self, place: DVec2) -> bool {
        !self.picks && self.view.shrink(3.0).contains(self.in_points(place))
    }

    fn in_points(&self, place: DVec2) -> Pos2 {
        (flat(place).to_vec2() * self.screen.size()).to_pos2()
    }

    fn in_view(&self, place: DVec2) -> DVec2 {
        let share = (self.in_points(place) - self.view.min) / self.view.size();
        DVec2::new(share.x.into(), share.y.into()).clamp(DVec2::ZERO, DVec2::ONE)
    }

    fn press(&mut self, control: Control, orders: &mut Vec<Order>) -> bool {
        let step = if self.holds("_shift") { Order::StepSeconds } else { Order::Step };
        let order = match control.name() {
            "f9" => Some(Order::PauseOrGoOn),
            _ if self.is_editing => None,
            "f10" => Some(step(-1)),
            "f11" => Some(step(1)),
            _ => None,
        };
        orders.extend(order);
        if let Some(order @ Order::Step(_)) = order {
            self.stepping = Some((control, order, None));
        }
        let is_taken = match control.device() {
            Device::Mouse => !self.has_mouse(),
            _ => order.is_some() || self.is_typing() || self.is_editing,
        };
        let is_plain = !(self.is_typing() || self.holds("_ctrl") || self.holds("_meta"));
        self.flying.extend((control.device() == Device::Key && is_plain).then_some(control));
        // Even a click that is the scene's takes the keyboard from the search field.
        button_of(control).into_iter().for_each(|button| self.click(button, true));
        self.down.push((control, is_taken));
        is_taken
    }

    fn release(&mut self, control: Control) -> bool {
        self.stepping.take_if(|(key, ..)| *key == control);
        self.flying.retain(|&key| key != control);
        button_of(control).into_iter().for_each(|button| self.click(button, false));
        self.down.extract_if(.., |(down, _)| *down == control).any(|(_, is_taken)| is_taken)
    }

    /// A finger that lands on a panel works it as the mouse would.
    fn touch(&mut self, id: u64, place: DVec2) -> Option<InputEvent> {
        let known = self.fingers.iter().find(|(own, _)| *own == id).map(|&(_, is_taken)| is_taken);
        let is_taken = known.unwrap_or_else(|| !self.is_scenes(place));
        self.fingers.extend(known.is_none().then_some((id, is_taken)));
        if !is_taken {
            return Some(InputEvent::Finger { id, position: self.in_view(place).into() });
        }
        self.mouse = place;
        self.events.push(Event::PointerMoved(flat(place)));
        if known.is_none() {
            self.click(PointerButton::Primary, true);
        }
        None
    }

    fn click(&mut self, button: PointerButton, pressed: bool) {
        let pos = flat(self.mouse);
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn let_go(&mut self) {
        let modifiers = Modifiers::NONE;
        // A drag that is cut short is called off.
        if self.down.iter().any(|&(control, is_taken)| is_taken && control.device() == Device::Mouse) {
            for pressed in [true, false] {
                self.events.push(Event::Key {
                    key: Key::Escape,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                });
            }
        }
        self.events.push(Event::ModifiersChanged(modifiers));
        while let Some(&(control, _)) = self.down.last() {
            self.release(control);
        }
        self.fingers.clear();
    }
}

fn flat(place: DVec2) -> Pos2 {
    pos2(place.x as f32, place.y as f32)
}

fn button_of(control: Control) -> Option<PointerButton> {
    match control {
        Control::MOUSE_LEFT => Some(PointerButton::Primary),
        Control::MOUSE_RIGHT => Some(PointerButton::Secondary),
        Control::MOUSE_MIDDLE => Some(PointerButton::Middle),
        _ => None,
    }
}
