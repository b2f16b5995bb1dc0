//! Editing in the view: a free camera, gizmos, and a library to drag from. The scene stands still meanwhile.

mod camera;
mod draft;
mod gestures;
mod gizmo;
mod handles;
mod library;
mod marks;
#[cfg(test)]
mod tests;
mod toolbar;

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Rect, Sense, Ui};
use glam::{DAffine3, DVec2, DVec3};
pub use library::Library;

use super::lens::Lens;
use super::{Desk, Subject, canvas};
use crate::geometry::{Ray, Viewpoint, angle};
use crate::program::{ObjectId, Value};
use crate::tools::edit::{Edit, Model, Offered};
use crate::world::World;
use camera::Camera;
use draft::{Draft, Ghost};
use gizmo::{Tool, snap};
use library::Carried;

/// The height of the line below the picture, which says how to get around.
const FOOT: f32 = 22.0;
/// The ground counts out to this many times as far as what is in focus.
const REACH: f64 = 8.0;

pub struct Workshop {
    pub library: Library,
    camera: Camera,
    /// The scene's own view as editing last began.
    began_at: Option<Viewpoint>,
    /// Missing once the run has changed.
    draft: Option<Draft>,
    is_trying: bool,
    tool: Tool,
    snapping: toolbar::Snapping,
    gesture: Option<gestures::Gesture>,
    ghost: Option<Ghost>,
    wants_framing: bool,
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            library: Library::default(),
            camera: Camera::over_ground(),
            began_at: None,
            draft: None,
            is_trying: false,
            tool: Tool::default(),
            snapping: Default::default(),
            gesture: None,
            ghost: None,
            wants_framing: false,
        }
    }
}

impl Workshop {
    /// Comes back to where the camera was left, unless the player has gone somewhere else since.
    pub fn begin(&mut self, world: &World) {
        let (seen, mut draft) = (world.viewpoint(), Draft::of(world));
        let is_known = self.began_at.replace(seen).is_some_and(|then| then == seen || world.is_framing());
        let bounds = world.bounds(ObjectId::SCENE);
        let is_bare = bounds.is_empty() && world.is_framing();
        if !is_known && !is_bare {
            let distance = seen.position.distance(bounds.center()).max(2.0);
            let ahead = draft.surface(seen.ray(DVec2::splat(0.5), 1.0), 2.0 * distance);
            self.camera = Camera::new(seen, ahead.map_or(distance, |point| point.distance(seen.position)));
        }
        (self.draft, self.gesture) = (Some(draft), None);
    }

    pub fn forget_draft(&mut self) {
        self.draft = None;
    }

    pub fn landing(&mut self, world: &World, ray: Ray) -> DVec3 {
        let (focus, step) = (self.camera.focus(), self.step(Tool::Move));
        self.draft.get_or_insert_with(|| Draft::of(world)).landing(ray, focus, step)
    }

    /// Gives where the picture lies. `flight` is the way that the held keys point: to the right, up and back.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: &mut Subject,
        carried: Option<Carried>,
        flight: DVec3,
    ) -> Rect {
        let room = ui.max_rect().round_to_pixels(ui.pixels_per_point());
        let rect = room.with_max_y((room.bottom() - FOOT).max(room.top() + 1.0)).round_to_pixels(ui.pixels_per_point());
        let rect = rect.with_max_x(rect.right().max(rect.left() + 1.0));
        marks::foot(ui.painter(), room.with_min_y(rect.bottom()));
        canvas::show_scene(ui.painter(), rect);

        let world = &subject.run.world;
        let draft = self.draft.take().filter(|draft| Arc::ptr_eq(&draft.world.program, &world.program));
        // A field's trial lasts no longer than its drag.
        let was_trying = std::mem::replace(&mut self.is_trying, desk.trial.is_some());
        let mut draft = draft.filter(|_| self.is_trying || !was_trying).unwrap_or_else(|| Draft::of(world));
        desk.trial.take().into_iter().for_each(|(field, value)| draft.world.set(desk.selected, field, value));
        if std::mem::take(&mut self.wants_framing) {
            let object = if world.exists(desk.selected) { desk.selected } else { ObjectId::SCENE };
            self.camera.frame(world.bounds(object).including(world.middle(object)), rect.aspect_ratio().into());
        }
        self.camera.fly(flight, ui.input(|input| input.unstable_dt).min(0.1).into());
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let pointed = self.follow_pointer(&response, desk, subject.manuscript, &mut draft);

        let lens = Lens::new(rect, self.camera.viewpoint());
        let landing = carried.and_then(|carried| self.carry(ui, desk, subject, &mut draft, &lens, carried));
        let ghost = self.ghost.as_ref().zip(landing);
        let pixels = rect.size() * ui.pixels_per_point();
        draft.show(subject.stage, lens.viewpoint, DVec2::new(pixels.x.into(), pixels.y.into()), ghost);

        let painter = ui.painter_at(rect);
        marks::bodiless(&painter, &lens, &draft.world, subject.manuscript);
        match ghost {
            Some((ghost, place)) => marks::landing(&painter, &lens, ghost.bounds, place),
            None if world.population() == 1 => marks::invitation(&painter),
            None => self.show_selection(&painter, &lens, desk, subject, &draft.world, pointed),
        }
        self.draft = Some(draft);
        rect
    }

    /// Gives where a dragged model would stand, and places it there once it is let go.
    fn carry(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        subject: &Subject,
        draft: &mut Draft,
        lens: &Lens,
        Carried { model, is_let_go }: Carried,
    ) -> Option<DAffine3> {
        let Some(at) = ui.ctx().pointer_latest_pos().filter(|&at| lens.rect.contains(at)) else {
            self.library.show_carried(ui, model);
            return None;
        };
        if let Err(reason) = subject.manuscript.may_place() {
            desk.refuse(reason);
            return None;
        }
        if self.ghost.as_ref().is_none_or(|ghost| ghost.model.name != model.name) {
            self.ghost = Some(Ghost::of(model));
        }
        let position = draft.landing(lens.ray(at), self.camera.focus(), self.step(Tool::Move));
        // It shows its front, as nearly as a quarter turn can.
        let turn = snap(angle::facing(lens.viewpoint.rotation * DVec3::Z).y, 90.0);
        let rotation = DVec3::Y * if turn == -180.0 { 180.0 } else { turn };
        if is_let_go {
            let model =
                Model::Kind(Offered { module: Some(model.module.as_str().into()), name: model.name.as_str().into() });
            let values = (turn != 0.0).then(|| ("rotation".into(), Value::Vec3(rotation)));
            desk.edits.push(Edit::Place { model, position, values: values.into_iter().collect() });
        }
        Some(DAffine3::from_mat3_translation(angle::matrix(rotation), position))
    }

    fn step(&self, tool: Tool) -> f64 {
        self.snapping.step(tool, self.camera.focus() / 1000.0)
    }
}
