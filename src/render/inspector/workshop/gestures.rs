//! What clicks, drags and the wheel do in the view while the scene is edited.

use egui::{Key, PointerButton, Pos2, Response, Vec2};
use glam::{DVec2, DVec3};

use super::draft::Draft;
use super::gizmo::{Gizmo, Grip, Handle};
use super::handles::{self, Handles};
use super::{REACH, Workshop, marks};
use crate::program::{ObjectId, Value};
use crate::render::inspector::Desk;
use crate::render::inspector::lens::Lens;
use crate::tools::edit::{Edit, Manuscript};

/// For each point that the pointer moves.
const ORBIT_DEGREES: f64 = 0.4;
/// The wheel's points that change the distance by a factor of e.
const ZOOM_POINTS: f64 = 300.0;

pub enum Gesture {
    Orbit,
    Look,
    Pan,
    Pull(Box<Pull>),
}

pub struct Pull {
    object: ObjectId,
    /// As it was at the start.
    gizmo: Gizmo,
    pub grip: Grip,
    pub value: DVec3,
}

/// What is under the pointer.
#[derive(Clone, Copy)]
pub enum Pointed {
    Handle(Handle),
    /// The one that a click selects.
    Object(ObjectId),
}

impl Workshop {
    pub(super) fn follow_pointer(
        &mut self,
        response: &Response,
        desk: &mut Desk,
        manuscript: &Manuscript,
        draft: &mut Draft,
    ) -> Option<Pointed> {
        let lens = Lens::new(response.rect, self.camera.viewpoint());
        let (pointer, wheel) = response.ctx.input(|input| (input.pointer.clone(), input.smooth_scroll_delta().y));
        let at = pointer.latest_pos()?;
        let mut moved = pointer.delta();
        if let Some(from) = pointer.press_origin().filter(|_| response.drag_started()) {
            (self.gesture, moved) = (self.begin_gesture(response, &lens, from, desk, manuscript, draft), at - from);
        }
        if response.dragged() {
            self.go_on(&lens, at, moved, draft);
            return None;
        }
        if let Some(Gesture::Pull(pull)) = self.gesture.take() {
            pull.end(response.ctx.input(|input| input.key_pressed(Key::Escape)), desk, draft);
        }
        if !response.hovered() {
            return None;
        }
        if wheel != 0.0 {
            self.focus_on(&lens, at, draft);
            self.camera.zoom(lens.ray(at).direction, (-f64::from(wheel) / ZOOM_POINTS).exp());
        }
        let pointed = self.pointed(&lens, at, desk.selected, manuscript, draft);
        match pointed {
            Some(Pointed::Object(object)) if response.clicked() => desk.select(object),
            None if response.clicked() => desk.select(ObjectId::SCENE),
            _ => {}
        }
        pointed
    }

    fn pointed(
        &self,
        lens: &Lens,
        at: Pos2,
        selected: ObjectId,
        manuscript: &Manuscript,
        draft: &mut Draft,
    ) -> Option<Pointed> {
        let handles = Gizmo::of(&draft.world, selected).and_then(|gizmo| Handles::new(&gizmo, self.tool, lens));
        if let Some(handle) = handles.and_then(|handles| handles.at(at)) {
            return Some(Pointed::Handle(handle));
        }
        if let Some(object) = marks::bodiless_at(lens, &draft.world, manuscript, at) {
            return Some(Pointed::Object(object));
        }
        let hit = draft.hit(lens.ray(at))?;
        let whole = manuscript.whole(&draft.world, draft.world.whole_of(hit.object));
        Some(Pointed::Object(draft.chosen(whole, selected)))
    }

    fn begin_gesture(
        &mut self,
        response: &Response,
        lens: &Lens,
        from: Pos2,
        desk: &mut Desk,
        manuscript: &Manuscript,
        draft: &mut Draft,
    ) -> Option<Gesture> {
        let modifiers = response.ctx.input(|input| input.modifiers);
        if response.dragged_by(PointerButton::Secondary) {
            return Some(Gesture::Look);
        }
        if response.dragged_by(PointerButton::Middle) || modifiers.shift {
            self.focus_on(lens, from, draft);
            return Some(Gesture::Pan);
        }
        let (object, ray) = (desk.selected, lens.ray(from));
        if let Some(gizmo) = Gizmo::of(&draft.world, object).filter(|_| !modifiers.alt) {
            let held = match self.pointed(lens, from, object, manuscript, draft) {
                Some(Pointed::Handle(handle)) => Some((handle, gizmo.origin())),
                _ => (draft.hit(ray).filter(|hit| draft.world.is_within(hit.object, object)))
                    .map(|hit| (Handle::Ground, hit.point)),
            };
            if let Some((handle, point)) = held {
                manuscript
                    .may_set(&draft.world, object, handle.tool().property().1)
                    .map_err(|it| desk.refuse(it))
                    .ok()?;
                let grip = Grip { handle, ray, point, size: handles::SIZE * lens.grain(lens.depth(point)) };
                return Some(Gesture::Pull(Box::new(Pull { object, gizmo, grip, value: gizmo.value(handle.tool()) })));
            }
        }
        self.focus_on(lens, lens.rect.center(), draft);
        Some(Gesture::Orbit)
    }

    fn go_on(&mut self, lens: &Lens, at: Pos2, moved: Vec2, draft: &mut Draft) {
        let moved = DVec2::new(moved.x.into(), moved.y.into());
        match &mut self.gesture {
            Some(Gesture::Orbit) => self.camera.orbit(moved * ORBIT_DEGREES),
            Some(Gesture::Look) => self.camera.look(moved * (2.0 * lens.grain(1.0)).to_degrees()),
            Some(Gesture::Pan) => self.camera.pan(moved * lens.grain(self.camera.focus())),
            Some(Gesture::Pull(pull)) => {
                let tool = pull.grip.handle.tool();
                let step = self.snapping.step(tool, pull.grip.size / handles::SIZE);
                pull.value = pull.gizmo.pull(&pull.grip, lens.ray(at), step).unwrap_or(pull.value);
                draft.world.set(pull.object, tool.property().0, Value::Vec3(pull.value));
            }
            None => {}
        }
    }

    /// So that what lies at a place in the picture is what the camera circles, draws along or comes closer to.
    fn focus_on(&mut self, lens: &Lens, at: Pos2, draft: &mut Draft) {
        let reach = self.camera.focus() * REACH;
        let depth = draft.surface(lens.ray(at), reach).map(|point| lens.depth(point));
        depth.into_iter().for_each(|depth| self.camera.focus_at(depth.min(reach)));
    }
}

impl Pull {
    /// An edit leaves the draft as it is, so that the object doesn't jump back until the scene has reloaded.
    fn end(&self, is_cancelled: bool, desk: &mut Desk, draft: &mut Draft) {
        let tool = self.grip.handle.tool();
        let ((field, name), before) = (tool.property(), self.gizmo.value(tool));
        if is_cancelled || self.value.abs_diff_eq(before, 1e-6) {
            draft.world.set(self.object, field, Value::Vec3(before));
        } else {
            desk.edits.push(Edit::Set { object: self.object, values: vec![(name.into(), Value::Vec3(self.value))] });
        }
    }
}
