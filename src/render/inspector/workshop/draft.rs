//! A copy of the world, which the picture shows while the scene is edited. So looking around and dragging never touch
//! the run.

use glam::{DAffine3, DVec2, DVec3};

use super::REACH;
use super::gizmo::{on_plane, snap};
use crate::geometry::{Aabb, Ray, Viewpoint};
use crate::program::{FieldId, ObjectId, PartId, Value};
use crate::tools::models::Model;
use crate::world::{Hit, Item, Stage, World};

/// What is clearer than this lets clicks through.
const LEAST_OPACITY: f64 = 0.1;

pub struct Draft {
    pub world: World,
}

/// A model that is on its way into the scene.
pub struct Ghost {
    pub model: &'static Model,
    /// In the model's own space.
    pub bounds: Aabb,
    items: Vec<Item>,
}

impl Draft {
    pub fn of(world: &World) -> Self {
        let mut world = world.clone();
        // A floor that the player can't click is still there to move, and to stand things on.
        let shy: Vec<_> = world.all(PartId::OBJECT).filter(|&it| !world.flag(it, FieldId::PICKABLE)).collect();
        shy.into_iter().for_each(|object| world.set(object, FieldId::PICKABLE, Value::Bool(true)));
        world.restage();
        Self { world }
    }

    /// Makes the stage show it in a picture of this many pixels, with the levels of detail that suit that view.
    pub fn show(&mut self, stage: &mut Stage, from: Viewpoint, size: DVec2, ghost: Option<(&Ghost, DAffine3)>) {
        (self.world.view.roaming, self.world.view.size) = (Some(from), size);
        self.world.choose_levels();
        stage.follow(&mut self.world);
        stage.fade = 0.0;

        // A ghost takes the slots after the world's own.
        let pieces = ghost.into_iter().flat_map(|(ghost, place)| {
            ghost.items.iter().map(move |item| Item { transform: place * item.transform, ..item.clone() })
        });
        let (first, mut pieces) = (self.world.tenants.len(), pieces.collect::<Vec<_>>().into_iter());
        stage.items.resize(stage.items.len().max(first + pieces.len()), None);
        for (slot, item) in stage.items.iter_mut().enumerate().skip(first) {
            if std::mem::replace(item, pieces.next()).is_some() || item.is_some() {
                stage.changed.insert(slot);
            }
        }
    }

    pub fn hit(&mut self, ray: Ray) -> Option<Hit> {
        self.world.raycast_among(ray, f64::INFINITY, |world, it| world.number(it, FieldId::OPACITY) >= LEAST_OPACITY)
    }

    /// The surface that a ray meets, or else the ground within some metres.
    pub fn surface(&mut self, ray: Ray, reach: f64) -> Option<DVec3> {
        self.hit(ray).map(|hit| hit.point).or_else(|| on_plane(DVec3::ZERO, DVec3::Y, ray, reach))
    }

    /// Where something stands that is let go along a ray, on a multiple of `step` if the surface reaches that far.
    /// What is let go on a wall slides down it, and what is let go on the sky falls from beyond what is in `focus`.
    pub fn landing(&mut self, ray: Ray, focus: f64, step: f64) -> DVec3 {
        let point = match self.hit(ray) {
            Some(hit) if hit.normal.y > 0.5 => hit.point,
            Some(hit) => self.below(hit.point + hit.normal * 0.01),
            None => {
                (on_plane(DVec3::ZERO, DVec3::Y, ray, focus * REACH)).unwrap_or_else(|| self.below(ray.at(focus * 2.0)))
            }
        };
        let snapped = self.below(DVec3::new(snap(point.x, step), point.y + step.min(0.1), snap(point.z, step)));
        if (snapped.y - point.y).abs() < step.min(0.1) { snapped } else { point }
    }

    fn below(&mut self, point: DVec3) -> DVec3 {
        point.with_y(self.hit(Ray { origin: point, direction: DVec3::NEG_Y }).map_or(0.0, |hit| hit.point.y))
    }

    /// What a click on an object selects: at first the outermost around it, and with each further click the next
    /// inside. Whoever has come inside stays there.
    pub fn chosen(&self, clicked: ObjectId, selected: ObjectId) -> ObjectId {
        let is_entered = |outer: ObjectId| self.world.is_within(selected, outer) || outer == ObjectId::SCENE;
        let around = self.world.upward(clicked).take_while(|&it| !is_entered(it));
        around.last().unwrap_or(clicked)
    }
}

impl Ghost {
    pub fn of(model: &'static Model) -> Self {
        let (mut world, mut stage) = (model.posed((1000, 1000)).world, Stage::default());
        world.choose_levels();
        stage.follow(&mut world);
        let root = world.children(ObjectId::SCENE).find(|&it| world.name(it) == model.name).unwrap_or_default();
        let inward = world.transform(root).inverse();
        let own = stage.items.into_iter().flatten().filter(|item| world.is_within(item.object, root));
        let items: Vec<_> =
            own.map(|item| Item { object: ObjectId::NONE, transform: inward * item.transform, ..item }).collect();
        let boxes = items.iter().map(|item| item.model.bounds.aabb.transformed(item.transform));
        Self { model, bounds: boxes.fold(Aabb::EMPTY.including(DVec3::ZERO), Aabb::union), items }
    }
}
