//! The mouse as a pointer: hovering and clicking through a ray cast, and orbiting the framing camera.

use glam::DVec2;

use super::Run;
use crate::input::{Change, Control, DeviceSet, InputEvent};
use crate::program::{Edge, EventId, ObjectId, Program, Value};
use crate::world::Hit;

/// A press that moves further than this many pixels is a drag.
const STEADY: f64 = 6.0;

#[derive(Clone, Default)]
pub(super) struct Pointer {
    /// From 0 to 1 from the top left. Missing until the mouse has moved.
    position: Option<DVec2>,
    hovered: ObjectId,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    position: DVec2,
    hit: Option<Hit>,
    has_moved: bool,
}

impl Run {
    pub(super) fn work_pointer(&mut self, program: &Program, change: &Change) {
        match change.event {
            InputEvent::Set { control: Control::MOUSE_POSITION, value } => self.move_pointer(value.into()),
            InputEvent::Set { control: Control::MOUSE_WHEEL, value } => self.world.view.orbit.zoom(value[1]),
            _ => {}
        }
        match self.controls.devices.edge(change, Control::MOUSE_LEFT, DeviceSet::ALL) {
            Some(Edge::Pressed) => self.press_pointer(program),
            Some(Edge::Released) => self.release_pointer(program),
            None => {}
        }
    }

    fn move_pointer(&mut self, position: DVec2) {
        let Some(before) = self.pointer.position.replace(position) else { return };
        if let Some(press) = &mut self.pointer.press {
            press.has_moved |= ((position - press.position) * self.world.view.size).length() > STEADY;
        }
        let is_down = |control| self.controls.devices.button(control, DeviceSet::ALL).is_down();
        if self.pointer.press.is_some_and(|press| press.has_moved)
            || is_down(Control::MOUSE_RIGHT)
            || is_down(Control::MOUSE_MIDDLE)
        {
            self.world.view.orbit.turn(position - before);
        }
    }

    fn press_pointer(&mut self, program: &Program) {
        let Some(position) = self.pointer.position else { return };
        self.follow_pointer(program);
        let hit = self.pointed_at();
        self.pointer.press = Some(Press { position, hit, has_moved: false });
        if let Some(hit) = hit {
            self.announce(program, EventId::POINTER_DOWN, hit.object, &[Value::Vec3(hit.point)]);
        }
    }

    /// A steady press is a click even if its object has moved away. One that moved is if it is still on its object,
    /// unless it turned the view.
    fn release_pointer(&mut self, program: &Program) {
        let Some(Press { hit: Some(pressed), has_moved, .. }) = self.pointer.press.take() else { return };
        let still_on_it = self.pointed_at().filter(|hit| hit.object == pressed.object);
        self.announce(program, EventId::POINTER_UP, pressed.object, &[]);
        if !has_moved || (still_on_it.is_some() && self.world.camera().is_some()) {
            self.announce(
                program,
                EventId::CLICK,
                pressed.object,
                &[Value::Vec3(still_on_it.unwrap_or(pressed).point)],
            );
        }
    }

    /// Ends a press with no click.
    pub(super) fn drop_pointer(&mut self, program: &Program) {
        if let Some(Press { hit: Some(pressed), .. }) = self.pointer.press.take() {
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
        let object = self.pointed_at().map_or(ObjectId::NONE, |hit| hit.object);
        let before = std::mem::replace(&mut self.pointer.hovered, object);
        if before != object {
            self.announce(program, EventId::HOVER_END, before, &[]);
            self.announce(program, EventId::HOVER, object, &[]);
        }
    }

    fn pointed_at(&self) -> Option<Hit> {
        self.world.raycast(self.world.view_ray(self.pointer.position?), f64::INFINITY, ObjectId::NONE)
    }
}
