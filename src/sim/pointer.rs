//! Pointers, whatever device moves them: hovering, clicking and dragging through a ray cast.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::Run;
use crate::geometry::Ray;
use crate::input::Hand;
use crate::program::{EventId, ObjectId, Program, Value};
use crate::world::{Aim, Hit, World};

/// The view counts as turned from this many radians.
const TURNED: f64 = 0.02;

#[derive(Clone, Default)]
pub(super) struct Pointers {
    /// The earliest first.
    pub all: Vec<Pointer>,
    /// Those that are over a widget.
    pub covered: Vec<Source>,
    /// The mouse's, from 0 to 1 from the top left. Missing until it has moved.
    pub mouse_position: Option<DVec2>,
    /// The ends of hovers, presses and grips on objects that have been paused since, with the hand if there is one.
    pub owed: Vec<(EventId, ObjectId, Option<ObjectId>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Mouse,
    Finger(u64),
    Hand(Hand),
}

#[derive(Clone)]
pub(super) struct Pointer {
    pub source: Source,
    pub aim: Aim,
    pub hovered: ObjectId,
    pub press: Option<Press>,
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    /// Where it aimed as it went down.
    pub start: Aim,
    pub start_ray: Ray,
    hit: Option<Hit>,
    /// How far ahead of the viewer that hit was.
    depth: f64,
    pub has_moved: bool,
    /// Where it last dragged to.
    point: Option<DVec3>,
    /// The object that took its drag events, if any did.
    pub dragged: Option<ObjectId>,
    pub has_turned_view: bool,
}

impl Press {
    /// The events that end it, and the object that they go to.
    pub fn ends(self) -> impl Iterator<Item = (EventId, ObjectId)> {
        let events = self.point.map(|_| EventId::DRAG_END).into_iter().chain([EventId::POINTER_UP]);
        events.filter_map(move |event| Some((event, self.hit?.object)))
    }
}

impl Pointers {
    pub fn get(&mut self, source: Source) -> Option<&mut Pointer> {
        self.all.iter_mut().find(|pointer| pointer.source == source)
    }

    pub fn press(&mut self, source: Source) -> Option<&mut Press> {
        self.get(source)?.press.as_mut()
    }

    /// Adds the pointer if it is new.
    pub fn aim(&mut self, source: Source, aim: Aim) {
        match self.get(source) {
            Some(pointer) => pointer.aim = aim,
            None => self.all.push(Pointer { source, aim, hovered: ObjectId::NONE, press: None }),
        }
    }

    pub fn cover(&mut self, source: Source, is_covered: bool) {
        self.covered.retain(|&other| other != source);
        self.covered.extend(is_covered.then_some(source));
    }

    pub fn is_hovered(&self, object: ObjectId) -> bool {
        self.all.iter().any(|pointer| pointer.hovered == object)
    }
}

impl Run {
    /// Objects and cameras move under a pointer that doesn't, so this is done on every tick.
    pub(super) fn follow_pointers(&mut self, program: &Program) {
        for (event, object, hand) in std::mem::take(&mut self.pointers.owed) {
            self.announce_end(program, event, object, hand);
        }
        self.aim_mouse();
        let mut index = 0;
        while let Some(source) = self.pointers.all.get(index).map(|pointer| pointer.source) {
            self.drag(program, source);
            self.hover(program, source);
            index += 1;
        }
        let last_used = self.pointers.all.iter().find(|pointer| pointer.aim == self.world.view.pointer);
        self.world.view.dragged = last_used.and_then(|pointer| pointer.press?.dragged).unwrap_or(ObjectId::NONE);
    }

    pub(super) fn press_pointer(&mut self, program: &Program, source: Source) {
        self.hover(program, source);
        let Some(start) = self.use_pointer(source) else { return };
        let (start_ray, hit, eye) = (self.world.ray(start), self.pointed_at(program, source), self.world.viewpoint());
        let depth = hit.map_or(0.0, |hit| (hit.point - eye.position).dot(eye.rotation * DVec3::NEG_Z));
        let press = Press {
            start,
            start_ray,
            hit,
            depth,
            has_moved: false,
            point: None,
            dragged: None,
            has_turned_view: false,
        };
        self.pointers.get(source).into_iter().for_each(|pointer| pointer.press = Some(press));
        if let Some(hit) = hit {
            self.announce(program, EventId::POINTER_DOWN, hit.object, &[Value::Vec3(hit.point)]);
        }
    }

    /// A steady press is a click even if its object has moved away. One that moved is if it is still on its object,
    /// unless it dragged that or turned the view.
    pub(super) fn release_pointer(&mut self, program: &Program, source: Source) {
        self.drag(program, source);
        let Some(aim) = self.use_pointer(source) else { return };
        let Some(press) = self.pointers.get(source).and_then(|pointer| pointer.press.take()) else { return };
        let Some(pressed) = press.hit else { return };
        let whole = self.world.whole_of(pressed.object);
        let still_on_it = self.pointed_at(program, source).filter(|hit| self.world.whole_of(hit.object) == whole);
        let dragged = press.dragged.unwrap_or(whole);
        if press.has_moved && !press.has_turned_view && is_wanted(program, EventId::DROP) {
            let is_other = |world: &World, object| !world.is_within(object, dragged);
            if let Some(below) = self.world.raycast_among(self.world.ray(aim), f64::INFINITY, is_other) {
                self.announce(program, EventId::DROP, below.object, &[Value::Object(dragged)]);
            }
        }
        // A scene's own camera can be turned by dragging too.
        let has_turned_view = press.has_turned_view
            || matches!(aim, Aim::Picture(_))
                && self.world.ray(press.start).direction.distance(press.start_ray.direction) > TURNED;
        self.end_press(program, press);
        if !press.has_moved || (still_on_it.is_some() && press.dragged.is_none() && !has_turned_view) {
            let point = Value::Vec3(still_on_it.unwrap_or(pressed).point);
            self.announce(program, EventId::CLICK, pressed.object, &[point]);
        }
    }

    /// Ends a pointer's press with no click, and its hovering.
    pub(super) fn remove_pointer(&mut self, program: &Program, source: Source) {
        let Some(index) = self.pointers.all.iter().position(|pointer| pointer.source == source) else { return };
        let pointer = self.pointers.all.remove(index);
        pointer.press.into_iter().for_each(|press| self.end_press(program, press));
        if !self.pointers.is_hovered(pointer.hovered) {
            self.announce_end(program, EventId::HOVER_END, pointer.hovered, None);
        }
    }

    /// Ends every press in the window with no click.
    pub(super) fn drop_pointers(&mut self, program: &Program) {
        for Pointer { source, press, .. } in self.pointers.all.clone() {
            if let Source::Finger(_) = source {
                self.remove_pointer(program, source);
            } else if let Some(press) = press.filter(|_| source == Source::Mouse) {
                self.pointers.get(source).into_iter().for_each(|pointer| pointer.press = None);
                self.end_press(program, press);
            }
        }
    }

    fn end_press(&mut self, program: &Program, press: Press) {
        press.ends().for_each(|(event, object)| self.announce_end(program, event, object, None));
    }

    pub(super) fn announce_end(&mut self, program: &Program, event: EventId, object: ObjectId, hand: Option<ObjectId>) {
        if self.stands_still(program, object, None) {
            self.pointers.owed.push((event, object, hand));
        } else {
            self.announce(program, event, object, hand.map(Value::Object).as_slice());
        }
    }

    /// Sends what has come of a press since the last call.
    pub(super) fn drag(&mut self, program: &Program, source: Source) {
        let Some(&mut Pointer { aim, press: Some(mut press), .. }) = self.pointers.get(source) else { return };
        press.has_moved = press.has_moved || self.has_strayed(source, aim, &press);
        if let Some(hit) = press.hit.filter(|_| press.has_moved && !press.has_turned_view) {
            let (ray, eye) = (self.world.ray(aim), self.world.viewpoint());
            let ahead = eye.rotation * DVec3::NEG_Z;
            let distance = (press.depth - (ray.origin - eye.position).dot(ahead)) / ray.direction.dot(ahead);
            let point = Some(ray.at(distance)).filter(|point| distance >= 0.0 && point.is_finite());
            let start = press.point.is_none().then_some((EventId::DRAG_START, hit.point));
            let step = point.filter(|&point| press.point != Some(point)).map(|point| (EventId::DRAG, point));
            for (event, point) in start.into_iter().chain(step) {
                self.use_pointer(source);
                press.point = Some(point);
                press.dragged = press.dragged.or(self.announce(program, event, hit.object, &[Value::Vec3(point)]));
            }
        }
        self.pointers.press(source).into_iter().for_each(|own| *own = press);
    }

    /// An object hears of the first pointer to come onto it, and of the last to leave. A hand is on what it would grab.
    fn hover(&mut self, program: &Program, source: Source) {
        if !(is_wanted(program, EventId::HOVER) || is_wanted(program, EventId::HOVER_END)) {
            return;
        }
        let near = if let Source::Hand(hand) = source { self.graspable(program, hand) } else { None };
        let object = near.or_else(|| Some(self.pointed_at(program, source)?.object)).unwrap_or(ObjectId::NONE);
        let is_new = !self.pointers.is_hovered(object);
        let Some(pointer) = self.pointers.get(source) else { return };
        let before = std::mem::replace(&mut pointer.hovered, object);
        let left = (!self.pointers.is_hovered(before)).then_some(before);
        let top = self.shared_whole(before, object);
        self.announce_move(program, [EventId::HOVER_END, EventId::HOVER], [left, is_new.then_some(object)], top);
    }

    /// The `whole` object that both are parts of, if there is one.
    pub(super) fn shared_whole(&self, a: ObjectId, b: ObjectId) -> Option<ObjectId> {
        Some(self.world.whole_of(a)).filter(|&whole| a != b && whole == self.world.whole_of(b))
    }

    /// Tells one object that it was left, and another that it was reached. A whole that holds both hears neither.
    pub(super) fn announce_move(
        &mut self,
        program: &Program,
        [end, start]: [EventId; 2],
        [left, reached]: [Option<ObjectId>; 2],
        whole: Option<ObjectId>,
    ) {
        match (left, whole) {
            (Some(left), Some(whole)) => _ = self.announce_below(program, end, left, &[], whole),
            (Some(left), None) => self.announce_end(program, end, left, None),
            (None, _) => {}
        }
        if let Some(reached) = reached {
            self.announce_below(program, start, reached, &[], whole.unwrap_or(ObjectId::SCENE));
        }
    }

    /// Makes it the scene's `pointer`.
    pub(super) fn use_pointer(&mut self, source: Source) -> Option<Aim> {
        self.world.view.pointer = self.pointers.get(source)?.aim;
        Some(self.world.view.pointer)
    }

    /// What is paused is in the way, but isn't pointed at.
    fn pointed_at(&mut self, program: &Program, source: Source) -> Option<Hit> {
        let is_covered = self.pointers.covered.contains(&source);
        let aim = self.pointers.get(source).filter(|_| !is_covered)?.aim;
        self.world.pointed_at(aim).filter(|hit| !self.stands_still(program, hit.object, None))
    }
}

pub(super) fn is_wanted(program: &Program, event: EventId) -> bool {
    let layout = &program.layout.events[event];
    layout.is_awaited || !layout.handlers.is_empty() || !layout.listeners.is_empty()
}
