//! The mouse and each finger as pointers: hovering and clicking through a ray cast, and orbiting the framing camera.

use glam::DVec2;

use super::Run;
use crate::input::{Change, Control, DeviceSet, InputEvent};
use crate::program::{Edge, EventId, FieldId, ObjectId, Program, Value};
use crate::world::Hit;

/// A press that moves further than this many pixels is a drag.
const STEADY: f64 = 6.0;
/// A finger rolls and slides more than a mouse does.
const STEADY_FINGER: f64 = 16.0;
/// How many notches of the wheel zoom as far as a `touch.pinch` of 1.
const NOTCHES_A_PINCH: f64 = 9.5;

/// The scene's `cursor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Free,
    Hidden,
    Locked,
}

#[derive(Clone, Default)]
pub(super) struct Pointer {
    /// The mouse's, from 0 to 1 from the top left. Missing until it has moved.
    position: Option<DVec2>,
    hovered: ObjectId,
    /// The earliest first.
    presses: Vec<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    /// Missing for the mouse.
    finger: Option<u64>,
    start: DVec2,
    position: DVec2,
    hit: Option<Hit>,
    has_moved: bool,
}

impl Run {
    pub fn cursor(&self) -> Cursor {
        [Cursor::Free, Cursor::Hidden, Cursor::Locked][self.world.number(ObjectId::SCENE, FieldId::CURSOR) as usize]
    }

    pub(super) fn work_pointer(&mut self, program: &Program, change: &Change) {
        match change.event {
            InputEvent::Set { control: Control::MOUSE_POSITION, value } => self.move_mouse(value.into()),
            InputEvent::Set { control: Control::MOUSE_WHEEL, value } => self.world.view.orbit.zoom(value[1]),
            InputEvent::Finger { id, position } if self.press_of(Some(id)).is_some() => {
                self.move_press(Some(id), position.into())
            }
            InputEvent::Finger { id, position } => self.press_pointer(program, Some(id), position.into()),
            InputEvent::FingerLifted { id } => self.release_pointer(program, Some(id)),
            _ => {}
        }
        match (self.controls.devices.edge(change, Control::MOUSE_LEFT, DeviceSet::ALL), self.mouse_position()) {
            (Some(Edge::Pressed), Some(position)) => {
                self.follow_pointer(program);
                self.press_pointer(program, None, position);
            }
            (Some(Edge::Released), _) => self.release_pointer(program, None),
            _ => {}
        }
    }

    /// A locked mouse points at the middle of the view.
    fn mouse_position(&self) -> Option<DVec2> {
        if self.cursor() == Cursor::Locked { Some(DVec2::splat(0.5)) } else { self.pointer.position }
    }

    fn press_of(&self, finger: Option<u64>) -> Option<usize> {
        self.pointer.presses.iter().position(|press| press.finger == finger)
    }

    fn move_mouse(&mut self, position: DVec2) {
        let before = self.pointer.position.replace(position);
        let Some(before) = before.filter(|_| self.cursor() != Cursor::Locked) else { return };
        let is_down = |control| self.controls.devices.button(control, DeviceSet::ALL).is_down();
        if self.press_of(None).is_some() {
            self.move_press(None, position);
        } else if is_down(Control::MOUSE_RIGHT) || is_down(Control::MOUSE_MIDDLE) {
            self.world.view.orbit.turn(position - before);
        }
    }

    /// One pointer that drags turns the view, and the first two fingers zoom it.
    fn move_press(&mut self, finger: Option<u64>, position: DVec2) {
        let Some(index) = self.press_of(finger) else { return };
        let (view, presses) = (&mut self.world.view, &mut self.pointer.presses);
        let before = std::mem::replace(&mut presses[index].position, position);
        let steady = if finger.is_some() { STEADY_FINGER } else { STEADY };
        presses[index].has_moved |= ((position - presses[index].start) * view.size).length() > steady;
        if !presses[index].has_moved {
            return;
        }
        if presses.len() == 1 {
            view.orbit.turn(position - before);
        } else if index < 2 {
            let other = &mut presses[1 - index];
            other.has_moved = true;
            let gap = |from: DVec2| ((from - other.position) * view.size).length().max(1.0);
            view.orbit.zoom(NOTCHES_A_PINCH * libm::log(gap(position) / gap(before)));
        }
    }

    fn press_pointer(&mut self, program: &Program, finger: Option<u64>, position: DVec2) {
        let hit = self.seen_at(position);
        self.pointer.presses.push(Press { finger, start: position, position, hit, has_moved: false });
        if let Some(hit) = hit {
            self.announce(program, EventId::POINTER_DOWN, hit.object, &[Value::Vec3(hit.point)]);
        }
    }

    /// A steady press is a click even if its object has moved away. One that moved is if it is still on its object,
    /// unless it turned the view.
    fn release_pointer(&mut self, program: &Program, finger: Option<u64>) {
        let press = self.press_of(finger).map(|index| self.pointer.presses.remove(index));
        let Some(Press { hit: Some(pressed), has_moved, position, .. }) = press else { return };
        let still_on_it = self.seen_at(position).filter(|hit| hit.object == pressed.object);
        self.announce(program, EventId::POINTER_UP, pressed.object, &[]);
        if !has_moved || (still_on_it.is_some() && self.world.camera().is_some()) {
            let point = Value::Vec3(still_on_it.unwrap_or(pressed).point);
            self.announce(program, EventId::CLICK, pressed.object, &[point]);
        }
    }

    /// Ends every press with no click.
    pub(super) fn drop_pointer(&mut self, program: &Program) {
        for pressed in std::mem::take(&mut self.pointer.presses).into_iter().filter_map(|press| press.hit) {
            self.announce(program, EventId::POINTER_UP, pressed.object, &[]);
        }
    }

    /// Objects move under a mouse that doesn't, so this is done on every tick, if the scene cares.
    pub(super) fn follow_pointer(&mut self, program: &Program) {
        let is_wanted = |event: EventId| {
            let layout = &program.layout.events[event];
            layout.is_awaited || !layout.handlers.is_empty() || !layout.listeners.is_empty()
        };
        if !(is_wanted(EventId::HOVER) || is_wanted(EventId::HOVER_END)) {
            return;
        }
        let object =
            self.mouse_position().and_then(|position| self.seen_at(position)).map_or(ObjectId::NONE, |hit| hit.object);
        let before = std::mem::replace(&mut self.pointer.hovered, object);
        if before != object {
            self.announce(program, EventId::HOVER_END, before, &[]);
            self.announce(program, EventId::HOVER, object, &[]);
        }
    }

    fn seen_at(&mut self, position: DVec2) -> Option<Hit> {
        self.world.raycast(self.world.view_ray(position), f64::INFINITY, ObjectId::NONE)
    }
}
