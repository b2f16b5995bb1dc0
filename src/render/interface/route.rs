//! Who gets each of the devices' events: the interface, or the scene. Whoever gets a press gets its release.

use egui::Vec2;
use glam::DVec2;

use super::focus::Step;
use super::hands::hand_of;
use super::pointers::{Aim, Pointer};
use super::{Interface, Passed, Typist};
use crate::input::{Control, Device, Hand, InputEvent, Signal};
use crate::program::ObjectId;
use crate::sim::{Cursor, Run};

#[derive(Default)]
pub struct Route {
    /// From 0 to 1 from the top left. Missing while it is outside the window.
    mouse: Option<DVec2>,
    /// What the run was last told.
    is_covered: bool,
    /// The buttons that are down, each with whether the interface has it.
    down: Vec<(Control, bool)>,
}

impl Interface {
    /// Takes a device's event, or passes it on.
    pub fn take(&mut self, event: InputEvent, run: &mut Run) {
        if !self.simulate(event, run) {
            self.route(event, run);
        }
    }

    pub(super) fn route(&mut self, mut event: InputEvent, run: &mut Run) {
        let is_taken = match event {
            InputEvent::Set { control: Control::MOUSE_POSITION, value } => {
                self.route.mouse = Some(value.into());
                self.aim_mouse(run);
                false
            }
            InputEvent::Set { control: Control::MOUSE_WHEEL, value } => self.turn_wheel(Pointer::Mouse, value[1]),
            InputEvent::Set { control, value } if let Some(hand) = hand_of(control.device()) => {
                // What the interface has of a controller is at rest for the scene.
                if self.take_hand_control(hand, control, value.into(), run) {
                    event = InputEvent::number(control, 0.0);
                }
                false
            }
            InputEvent::Set { control, value } if control.signal() == Signal::Button => match value[0] >= 0.5 {
                true => self.press_button(control, run),
                false => self.release_button(control),
            },
            InputEvent::Pose { part, position, rotation, .. } => {
                self.take_pose(part, position.into(), rotation.into(), run);
                false
            }
            InputEvent::HandLost(hand) => {
                self.lose_hand(hand);
                false
            }
            InputEvent::HeadsetOff => {
                Hand::BOTH.into_iter().for_each(|hand| self.lose_hand(hand));
                false
            }
            InputEvent::Finger { id, position } => {
                let finger = Pointer::Finger(id);
                if let Some(aim) = self.aim(position.into()) {
                    self.point(finger, aim, &mut run.world);
                }
                if self.is_down(finger) { self.covers(finger) } else { self.press(finger) }
            }
            InputEvent::FingerLifted { id } => {
                let is_taken = self.release(Pointer::Finger(id));
                self.withdraw(Pointer::Finger(id));
                is_taken
            }
            InputEvent::FocusLost => {
                self.withdraw_from_window();
                self.forget(|device| matches!(device, Device::Key | Device::Mouse | Device::Touch));
                false
            }
            InputEvent::PadDisconnected(pad) => {
                self.forget(|device| device == Device::Pad(pad));
                false
            }
            _ => false,
        };
        self.keep_scene_told();
        self.outbox.extend((!is_taken).then_some(Passed::Input(event)));
    }

    /// The mouse has left the window. A drag goes on all the same.
    pub fn lose_mouse(&mut self) {
        if !self.is_down(Pointer::Mouse) {
            self.route.mouse = None;
            self.withdraw(Pointer::Mouse);
            self.keep_scene_told();
        }
    }

    /// The run has started afresh.
    pub fn restart(&mut self) {
        self.focus_on(None);
        self.scrolls.clear();
        self.simulator.iter_mut().for_each(|simulator| simulator.restart());
    }

    pub(super) fn follow_pointers(&mut self, run: &mut Run, seconds: f64) {
        // A free mouse that stays still doesn't drag a slider whose card has moved.
        if run.cursor() == Cursor::Locked || !self.is_down(Pointer::Mouse) {
            self.aim_mouse(run);
        }
        self.follow_hands(run, seconds);
        self.point_again(&mut run.world);
        self.keep_scene_told();
    }

    /// From 0 to 1 from the top left, while it is in the window.
    pub(super) fn mouse(&self) -> Option<DVec2> {
        self.route.mouse
    }

    /// Whether a field or the focus has first call on a key.
    pub(super) fn claims(&self, key: Control) -> bool {
        key.device() == Device::Key && (self.is_typing() || (self.focus.on.is_some() && self.step_of(key).is_some()))
    }

    fn aim(&self, position: DVec2) -> Option<Aim> {
        let ray = self.sight.map(|sight| sight.viewpoint.ray(position, sight.aspect()))?;
        Some(Aim { ray, on_screen: Some(position), carrier: ObjectId::NONE })
    }

    /// A locked mouse points through the middle of the view, at panels alone.
    fn aim_mouse(&mut self, run: &mut Run) {
        let aim = match run.cursor() {
            Cursor::Locked => self.aim(DVec2::splat(0.5)).map(|aim| Aim { on_screen: None, ..aim }),
            _ => self.route.mouse.and_then(|position| self.aim(position)),
        };
        match aim {
            Some(aim) => self.point(Pointer::Mouse, aim, &mut run.world),
            None => self.withdraw(Pointer::Mouse),
        }
    }

    fn press_button(&mut self, control: Control, run: &mut Run) -> bool {
        if let Some(&(_, is_taken)) = self.route.down.iter().find(|(down, _)| *down == control) {
            return is_taken;
        }
        let is_taken = match (control.device(), self.step_of(control)) {
            (Device::Mouse, _) if control == Control::MOUSE_LEFT => {
                self.aim_mouse(run);
                self.press(Pointer::Mouse)
            }
            (Device::Mouse, _) => self.covers(Pointer::Mouse),
            (Device::Key, step) if self.is_typing() => {
                match step {
                    _ if self.editor.as_ref().is_some_and(|editor| editor.caret.is_composing) => {}
                    None if control.name() == "escape" => self.editor = None,
                    Some(Step::Towards(way)) if way.x != 0.0 => {}
                    step => step.into_iter().for_each(|step| _ = self.press_key(control, step, &mut run.world)),
                }
                true
            }
            (_, Some(step)) if self.boards().any(|board| !board.is_blank()) && !run.uses(control) => {
                self.press_key(control, step, &mut run.world)
            }
            _ => false,
        };
        self.route.down.push((control, is_taken));
        is_taken
    }

    fn release_button(&mut self, control: Control) -> bool {
        if control == Control::MOUSE_LEFT {
            self.release(Pointer::Mouse);
        }
        self.focus.held.take_if(|held| held.key == control);
        let index = self.route.down.iter().position(|(down, _)| *down == control);
        index.is_some_and(|index| self.route.down.remove(index).1)
    }

    fn step_of(&self, control: Control) -> Option<Step> {
        let has_shift = self.route.down.iter().any(|(down, _)| down.name().ends_with("_shift"));
        Some(match (control.device(), control.name()) {
            (Device::Mouse, _) => return None,
            (_, "tab") if has_shift => Step::Previous,
            (_, "tab") => Step::Next,
            (_, "up" | "dpad_up") => Step::Towards(Vec2::UP),
            (_, "down" | "dpad_down") => Step::Towards(Vec2::DOWN),
            (_, "left" | "dpad_left") => Step::Towards(Vec2::LEFT),
            (_, "right" | "dpad_right") => Step::Towards(Vec2::RIGHT),
            (_, "enter" | "numpad_enter" | "south") => Step::Work,
            _ => return None,
        })
    }

    /// The scene lets go of those devices' buttons by itself.
    fn forget(&mut self, is_gone: impl Fn(Device) -> bool) {
        self.route.down.retain(|(control, _)| !is_gone(control.device()));
        self.focus.held.take_if(|held| is_gone(held.key.device()));
    }

    /// Tells it which pointers are covered, and releases its keys once a field has the keyboard.
    fn keep_scene_told(&mut self) {
        let is_covered = self.covers(Pointer::Mouse);
        if std::mem::replace(&mut self.route.is_covered, is_covered) != is_covered {
            self.outbox.push(Passed::Input(InputEvent::Covered(is_covered)));
        }
        self.tell_of_hands();
        for (control, is_taken) in &mut self.route.down {
            if self.editor.is_some() && control.device() == Device::Key && !std::mem::replace(is_taken, true) {
                self.outbox.push(Passed::Input(InputEvent::button(*control, false)));
            }
        }
    }
}
