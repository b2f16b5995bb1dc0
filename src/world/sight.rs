//! The view, and the room that objects take up in it.

use glam::{DAffine3, DQuat, DVec2, DVec3};
use smallvec::{SmallVec, smallvec};
use triomphe::Arc;

use super::closeup::CloseUps;
use super::transform::largest_scale;
use super::{Hit, World};
use crate::geometry::{Aabb, Orbit, Ray, Shape, Viewpoint};
use crate::input::{Eyes, Tracked};
use crate::program::{FieldId, ObjectId, PartId, Value, word};

/// That of the view from the head, on a screen.
const HEAD_FOV: f64 = 70.0;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// In pixels.
    pub size: DVec2,
    /// The eye of a scene that has no `Camera`.
    pub orbit: Orbit,
    /// What that eye frames.
    pub framed: Aabb,
    pub close_ups: CloseUps,
    /// That of the pointer which was used last.
    pub pointer: Aim,
    /// What that pointer drags. It is worked out afresh on each tick.
    pub dragged: ObjectId,
    /// Those of the headset, if the view is through one.
    pub eyes: Option<Eyes>,
    /// Whether each hand is being tracked.
    pub has_hand: [bool; 2],
    /// How dark a close-up has made the view, from 0 to 1.
    pub fade: f64,
    /// Takes the place of any other view. Only a copy of the world that never runs has one.
    pub roaming: Option<Viewpoint>,
}

/// Where a pointer points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// At the middle of the view.
    Ahead,
    /// At a point from 0 to 1 from the top left.
    Picture(DVec2),
    /// At the middle of an object, as a test's `click` does.
    At(ObjectId),
    /// Along the `forward` of a hand or the head.
    From(ObjectId),
}

impl View {
    pub fn aspect(&self) -> f64 {
        self.size.x / self.size.y
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            size: DVec2::new(1280.0, 720.0),
            orbit: Orbit::framing(Aabb::EMPTY),
            framed: Aabb::EMPTY,
            close_ups: CloseUps::default(),
            pointer: Aim::Ahead,
            dragged: ObjectId::NONE,
            eyes: None,
            has_hand: [false; 2],
            fade: 0.0,
            roaming: None,
        }
    }
}

/// A visible object, and its place in the world.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub object: ObjectId,
    pub transform: DAffine3,
}

impl World {
    /// The camera in use, if there is any.
    pub fn camera(&self) -> Option<ObjectId> {
        let chosen = word::to_object(self.number(ObjectId::SCENE, FieldId::CAMERA));
        if self.is_alive(chosen) { Some(chosen) } else { self.all(PartId::CAMERA).next() }
    }

    /// From the head in a headset, or where there is a `Rig` and no `Camera`.
    pub fn viewpoint(&self) -> Viewpoint {
        if let Some(roaming) = self.view.roaming {
            return roaming;
        }
        let Some(head) = self.tracked(Tracked::Head).filter(|_| self.is_first_person()) else {
            return self.camera_viewpoint();
        };
        let fov = self.view.eyes.map_or(HEAD_FOV, |eyes| eyes.fov);
        Viewpoint { position: self.world_position(head), rotation: DQuat::from_mat3(&self.turn(head)), fov }
    }

    pub fn is_first_person(&self) -> bool {
        self.view.eyes.is_some() || (self.own_rig().is_some() && self.camera().is_none())
    }

    /// Whether the view is that of the camera which frames the scene.
    pub fn is_framing(&self) -> bool {
        self.camera().is_none() && !self.is_first_person()
    }

    pub(super) fn camera_viewpoint(&self) -> Viewpoint {
        let Some(camera) = self.camera() else {
            let mut orbit = self.view.orbit;
            self.view.close_ups.focus.into_iter().for_each(|focus| orbit.reframe(focus));
            return orbit.viewpoint(self.view.aspect());
        };
        let rotation = DQuat::from_mat3(&self.turn(camera));
        Viewpoint { position: self.world_position(camera), rotation, fov: self.fov(camera) }
    }

    pub(super) fn fov(&self, camera: ObjectId) -> f64 {
        self.get(camera, FieldId::FOV).unwrap_or_default().as_number().clamp(1.0, 170.0)
    }

    /// The ray through a point of the view, from 0 to 1 from its top left.
    pub fn view_ray(&self, point: DVec2) -> Ray {
        self.viewpoint().ray(point, self.view.aspect())
    }

    pub fn ray(&self, aim: Aim) -> Ray {
        let ray = self.view_ray(if let Aim::Picture(point) = aim { point } else { DVec2::splat(0.5) });
        match aim {
            Aim::At(object) if self.exists(object) => {
                Ray { direction: (self.middle(object) - ray.origin).normalize_or(ray.direction), ..ray }
            }
            Aim::From(object) if self.exists(object) => self.ray_from(object),
            _ => ray,
        }
    }

    /// A hand points past what it carries.
    pub fn pointed_at(&mut self, aim: Aim) -> Option<Hit> {
        let carrier = if let Aim::From(object) = aim { object } else { ObjectId::NONE };
        self.raycast_among(self.ray(aim), f64::INFINITY, |world, object| !world.is_within(object, carrier))
    }

    /// Widens the framing camera's view to take in everything.
    pub fn frame_all(&mut self) {
        if self.camera().is_none() {
            self.view.framed = self.view.framed.union(self.bounds(ObjectId::SCENE));
            self.view.orbit.reframe(self.view.framed);
        }
    }

    /// Fits the framing camera's view to what there is now.
    pub fn frame_afresh(&mut self) {
        self.view.framed = Aabb::EMPTY;
        self.frame_all();
    }

    /// The aligned box around what is visible of an object and its descendants.
    pub fn bounds(&self, object: ObjectId) -> Aabb {
        let boxes = self.visible(object).filter_map(|seen| Some(self.shape(seen.object)?.bounds_at(seen.transform)));
        boxes.filter(|bounds| bounds.size().is_finite()).fold(Aabb::EMPTY, Aabb::union)
    }

    /// The centre of an object's bounds, or its place if there is nothing to see of it.
    pub fn middle(&self, object: ObjectId) -> DVec3 {
        let bounds = self.bounds(object);
        if bounds.is_empty() { self.world_position(object) } else { bounds.center() }
    }

    /// The radius of a ball around what is visible of an object and its descendants. For one shape that is scaled
    /// evenly, it is the smallest.
    pub fn radius(&self, object: ObjectId) -> f64 {
        let balls = self.visible(object).filter_map(|Seen { object, transform }| {
            let shape = self.shape(object)?;
            let ((center, radius), bounds) = (shape.sphere(), shape.bounds());
            let corners = bounds.corners().map(|corner| transform.transform_vector3(corner - center).length());
            let radius = (radius * largest_scale(transform)).min(corners.into_iter().fold(0.0, f64::max));
            Some((transform.transform_point3(center), radius)).filter(|_| radius.is_finite())
        });
        let (balls, bounds) = (balls.collect::<Vec<_>>(), self.bounds(object));
        let around = |middle: DVec3| balls.iter().map(|(at, radius)| at.distance(middle) + radius).fold(0.0, f64::max);
        let largest = balls.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(DVec3::ZERO, |ball| ball.0);
        around(largest).min(around(bounds.center())).min(bounds.size().length() / 2.0)
    }

    /// Whether a property that reaches down to children, such as `visible`, is true here and all the way up.
    pub fn holds_throughout(&self, object: ObjectId, property: FieldId) -> bool {
        self.upward(object).all(|outer| self.flag(outer, property))
    }

    /// Whether an object has a shape, or children that may have.
    pub fn may_show(&self, object: ObjectId) -> bool {
        self.shape(object).is_some() || self.children(object).next().is_some()
    }

    pub fn shape(&self, object: ObjectId) -> Option<&Arc<Shape>> {
        if let Value::Shape(shape) = self.boxed(object, FieldId::SHAPE) { shape.as_ref() } else { None }
    }

    /// An object and its visible descendants, parents first.
    pub(super) fn visible(&self, object: ObjectId) -> impl Iterator<Item = Seen> + '_ {
        let first = Seen { object, transform: self.transform(object) };
        // Each with the children that are still to come, so that a million of them take no memory here.
        let mut stack: SmallVec<[_; 4]> = smallvec![(first, self.children(object))];
        std::iter::once(first).chain(std::iter::from_fn(move || {
            loop {
                let (outer, children) = stack.last_mut()?;
                let Some(child) = children.find(|&child| self.flag(child, FieldId::VISIBLE)) else {
                    stack.pop();
                    continue;
                };
                let seen = Seen { object: child, transform: outer.transform * self.local_transform(child) };
                stack.push((seen, self.children(child)));
                return Some(seen);
            }
        }))
    }
}
