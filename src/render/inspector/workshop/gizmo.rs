//! What pulling a handle makes of an object's `position`, `rotation` or `scale`. It knows rays, and no window.
//!
//! Each arrow and ring changes one of the three numbers. So the arrows that move lie along the parent's axes, those
//! that stretch along the object's own, and the rings sit inside each other as yaw, pitch and roll do.

use glam::{DAffine3, DMat3, DVec3};

use crate::geometry::{Ray, angle};
use crate::program::{FieldId, ObjectId};
use crate::world::World;

/// A ring that is seen flatter than this cosine is pulled along like a belt, since it has no face to circle on.
const EDGE_ON: f64 = 0.2;
/// Near the horizon, a twitch would send an object this many times as far away as it was.
const FARTHEST: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Turn,
    Scale,
}

/// The numbers are axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Along(usize),
    Ground,
    Around(usize),
    Stretch(usize),
    Evenly,
}

/// An object as it stands.
#[derive(Clone, Copy, Debug)]
pub struct Gizmo {
    /// From the parent's space to the world's.
    pub parent: DAffine3,
    pub position: DVec3,
    pub rotation: DVec3,
    pub scale: DVec3,
}

/// How a pull began.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub handle: Handle,
    pub ray: Ray,
    /// The point that is held. The ground that it slides on lies at its height.
    pub point: DVec3,
    /// The length of an arrow, in metres.
    pub size: f64,
}

impl Tool {
    pub fn property(self) -> (FieldId, &'static str) {
        match self {
            Tool::Move => (FieldId::POSITION, "position"),
            Tool::Turn => (FieldId::ROTATION, "rotation"),
            Tool::Scale => (FieldId::SCALE, "scale"),
        }
    }
}

impl Handle {
    pub fn tool(self) -> Tool {
        match self {
            Handle::Along(_) | Handle::Ground => Tool::Move,
            Handle::Around(_) => Tool::Turn,
            Handle::Stretch(_) | Handle::Evenly => Tool::Scale,
        }
    }
}

impl Gizmo {
    /// Nothing for the scene, and under a parent that is scaled flat, where no value would do.
    pub fn of(world: &World, object: ObjectId) -> Option<Self> {
        let parent = world.upward(object).nth(1).map(|parent| world.transform(parent))?;
        let [position, rotation, scale] =
            [Tool::Move, Tool::Turn, Tool::Scale].map(|tool| world.vec3(object, tool.property().0));
        parent.inverse().is_finite().then_some(Self { parent, position, rotation, scale })
    }

    pub fn origin(&self) -> DVec3 {
        self.parent.transform_point3(self.position)
    }

    pub fn value(&self, tool: Tool) -> DVec3 {
        [self.position, self.rotation, self.scale][tool as usize]
    }

    /// In the world, with length 1: the way that an arrow points, or the axle of a ring.
    pub fn direction(&self, handle: Handle) -> DVec3 {
        let way = match handle {
            Handle::Along(axis) => self.parent.matrix3.col(axis),
            Handle::Stretch(axis) => self.parent.matrix3 * angle::matrix(self.rotation).col(axis),
            Handle::Around(axis) => {
                let [from, to] = self.ring(axis).map(|spoke| self.parent.matrix3 * spoke);
                from.cross(to)
            }
            Handle::Ground | Handle::Evenly => DVec3::Y,
        };
        way.normalize_or(DVec3::Y)
    }

    /// The new value of the handle's property, with what changes on a multiple of `step`: metres, degrees or times.
    /// Nothing while the ray points where the handle can't follow.
    pub fn pull(&self, grip: &Grip, to: Ray, step: f64) -> Option<DVec3> {
        let (origin, way) = (self.origin(), self.direction(grip.handle));
        let mut value = self.value(grip.handle.tool());
        let reach = grip.ray.origin.distance(grip.point) * FARTHEST;
        let along = |way| Some([along(origin, way, grip.ray, reach)?, along(origin, way, to, reach)?]);
        match grip.handle {
            Handle::Along(axis) => {
                let ([from, to], unit) = (along(way)?, self.parent.matrix3.col(axis).length());
                value[axis] = snap(value[axis] * unit + to - from, step) / unit;
            }
            Handle::Ground => {
                let [from, to] = [grip.ray, to].map(|ray| on_plane(grip.point, way, ray, reach));
                let place = (origin + to? - from?).map(|part| snap(part, step)).with_y(origin.y);
                value = self.parent.inverse().transform_point3(place);
            }
            Handle::Around(axis) => {
                let turned = if way.dot(grip.ray.direction).abs() < EDGE_ON {
                    let [from, to] = along(grip.ray.direction.cross(way).normalize())?;
                    ((to - from) / grip.size).to_degrees()
                } else {
                    self.bearing(axis, to, reach)? - self.bearing(axis, grip.ray, reach)?
                };
                value[axis] = 180.0 - (180.0 - snap(value[axis] + turned, step)).rem_euclid(360.0);
            }
            Handle::Stretch(axis) => {
                let [from, to] = along(way)?;
                value[axis] = resized(value[axis].abs(), to / from, step).copysign(value[axis]);
            }
            Handle::Evenly => {
                // Up and to the right makes it larger.
                let right = grip.ray.direction.cross(DVec3::Y).normalize_or(DVec3::X);
                let [from, to] = along((right + right.cross(grip.ray.direction)).normalize())?;
                let largest = value.abs().max_element();
                value = value / largest * resized(largest, ((to - from) / grip.size).exp2(), step);
            }
        }
        value.is_finite().then_some(value)
    }

    /// In the parent's space, two spokes of a ring. A quarter turn takes the first to the second.
    fn ring(&self, axis: usize) -> [DVec3; 2] {
        let outer: DMat3 = angle::matrix(self.rotation * [DVec3::Y, DVec3::ZERO, DVec3::new(1.0, 1.0, 0.0)][axis]);
        [outer.col((axis + 1) % 3), outer.col((axis + 2) % 3)]
    }

    /// In degrees, where a ray points on a ring. It is measured in the parent's space, which may be squashed.
    fn bearing(&self, axis: usize, ray: Ray, reach: f64) -> Option<f64> {
        let point = on_plane(self.origin(), self.direction(Handle::Around(axis)), ray, reach)?;
        let (spoke, [from, to]) = (self.parent.inverse().transform_point3(point) - self.position, self.ring(axis));
        Some(angle::atan2(spoke.dot(to), spoke.dot(from)))
    }
}

pub fn snap(number: f64, step: f64) -> f64 {
    // Dividing by a whole number gives the very 0.3 that multiplying by 0.1 misses. Adding zero leaves no -0.
    (number / step).round() / step.recip() + 0.0
}

/// Never zero, which couldn't be pulled out again. What is smaller than a step goes by steps of its own size.
fn resized(size: f64, factor: f64, step: f64) -> f64 {
    let step = if size < step { (step * size).max(0.001) } else { step };
    snap(size * factor, step).max(step)
}

/// Where a ray meets a plane, within some metres.
pub fn on_plane(point: DVec3, normal: DVec3, ray: Ray, reach: f64) -> Option<DVec3> {
    let distance = (point - ray.origin).dot(normal) / ray.direction.dot(normal);
    (distance > 0.0 && distance < reach).then(|| ray.at(distance))
}

/// How far along a line a ray points: where it meets the plane through that line which faces the eye.
fn along(origin: DVec3, way: DVec3, ray: Ray, reach: f64) -> Option<f64> {
    let normal = (ray.origin - origin).reject_from_normalized(way).try_normalize()?;
    Some((on_plane(origin, normal, ray, reach)? - origin).dot(way))
}
