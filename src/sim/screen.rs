//! The mouse and each finger as pointers, and how they turn and zoom the framing camera.

use glam::DVec2;

use super::Run;
use super::pointer::{Press, Source};
use crate::input::{Change, Control, DeviceSet, InputEvent};
use crate::program::{Edge, FieldId, ObjectId, Program};
use crate::world::Aim;

/// A press that moves further than this many pixels is a drag.
const STEADY: f64 = 6.0;
/// A finger rolls and slides more than a mouse does.
const STEADY_FINGER: f64 = 16.0;
/// The same for a ray that has no place in the picture: how far it may stray one metre out, in metres.
const STEADY_RAY: f64 = 0.03;
/// How many notches of the wheel zoom as far as a `touch.pinch` of 1.
const NOTCHES_A_PINCH: f64 = 9.5;

/// The scene's `cursor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Free,
    Hidden,
    Locked,
}

impl Run {
    pub fn cursor(&self) -> Cursor {
        [Cursor::Free, Cursor::Hidden, Cursor::Locked][self.world.number(ObjectId::SCENE, FieldId::CURSOR) as usize]
    }

    pub(super) fn work_screen(&mut self, program: &Program, change: &Change) {
        match change.event {
            InputEvent::Set { control: Control::MOUSE_POSITION, value } => self.move_mouse(program, value.into()),
            InputEvent::Set { control: Control::MOUSE_WHEEL, value } => self.world.view.orbit.zoom(value[1]),
            InputEvent::Covered(is_covered) => self.pointers.cover(Source::Mouse, is_covered),
            InputEvent::Finger { id, position } if self.pointers.get(Source::Finger(id)).is_some() => {
                self.move_pointer(program, Source::Finger(id), position.into())
            }
            InputEvent::Finger { id, position } => {
                self.pointers.aim(Source::Finger(id), Aim::Picture(position.into()));
                self.press_pointer(program, Source::Finger(id));
            }
            InputEvent::FingerLifted { id } => {
                self.release_pointer(program, Source::Finger(id));
                self.remove_pointer(program, Source::Finger(id));
            }
            _ => {}
        }
        if let Some(edge) = self.controls.devices.edge(change, Control::MOUSE_LEFT, DeviceSet::ALL) {
            self.aim_mouse();
            match edge {
                Edge::Pressed => self.press_pointer(program, Source::Mouse),
                Edge::Released => self.release_pointer(program, Source::Mouse),
            }
        }
    }

    /// A locked mouse points at the middle of the view.
    pub(super) fn aim_mouse(&mut self) {
        if self.cursor() == Cursor::Locked {
            self.pointers.aim(Source::Mouse, Aim::Ahead);
            self.use_pointer(Source::Mouse);
        } else if let Some(position) = self.pointers.mouse_position {
            self.pointers.aim(Source::Mouse, Aim::Picture(position));
        }
    }

    /// Whether a press has moved far enough to be a drag.
    pub(super) fn has_strayed(&self, source: Source, aim: Aim, press: &Press) -> bool {
        let (Aim::Picture(start), Aim::Picture(position)) = (press.start, aim) else {
            return self.world.ray(aim).at(1.0).distance(press.start_ray.at(1.0)) > STEADY_RAY;
        };
        let steady = if source == Source::Mouse { STEADY } else { STEADY_FINGER };
        ((position - start) * self.world.view.size).length() > steady
    }

    fn move_mouse(&mut self, program: &Program, position: DVec2) {
        let before = self.pointers.mouse_position.replace(position);
        if self.cursor() == Cursor::Locked {
            return;
        }
        self.move_pointer(program, Source::Mouse, position);
        let is_down = |control| self.controls.devices.button(control, DeviceSet::ALL).is_down();
        if let Some(before) = before.filter(|_| is_down(Control::MOUSE_RIGHT) || is_down(Control::MOUSE_MIDDLE))
            && self.pointers.press(Source::Mouse).is_none()
        {
            self.world.view.orbit.turn(position - before);
        }
    }

    fn move_pointer(&mut self, program: &Program, source: Source, position: DVec2) {
        let before = self.pointers.get(source).map(|pointer| pointer.aim);
        self.pointers.aim(source, Aim::Picture(position));
        self.use_pointer(source);
        self.drag(program, source);
        if let Some(Aim::Picture(before)) = before
            && self.pointers.press(source).is_some_and(|press| press.has_moved && press.dragged.is_none())
            && self.world.is_framing()
        {
            self.steer_view(source, before, position);
        }
    }

    /// Of the presses that drag no object, one alone turns the view, and the first two zoom it.
    fn steer_view(&mut self, source: Source, before: DVec2, position: DVec2) {
        let free = self.pointers.all.iter_mut().filter_map(|pointer| match (&mut pointer.press, pointer.aim) {
            (Some(press), Aim::Picture(place)) if press.dragged.is_none() => Some((pointer.source, place, press)),
            _ => None,
        });
        let (mut free, view) = (free.take(2).collect::<Vec<_>>(), &mut self.world.view);
        free.iter_mut().for_each(|(_, _, press)| (press.has_moved, press.has_turned_view) = (true, true));
        match free[..] {
            [_] => view.orbit.turn(position - before),
            [(own, ..), (_, other, _)] | [(_, other, _), (own, ..)] if own == source => {
                let gap = |from: DVec2| ((from - other) * view.size).length().max(1.0);
                view.orbit.zoom(NOTCHES_A_PINCH * libm::log(gap(position) / gap(before)));
            }
            _ => {}
        }
    }
}
