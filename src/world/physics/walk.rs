//! Moves an upright shape among obstacles: a little way at a time, and then out of whatever it has entered.
//!
//! Ground lifts it straight up and walls push it back on the level, so it neither slides down a slope nor climbs a
//! wall. An edge that is low enough, with ground on top, counts as ground, and that is how it takes steps.

use glam::{Quat, Vec3};
use rapier3d::parry::query::{ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher};
use rapier3d::parry::shape::Shape;
use rapier3d::prelude::{Aabb, BoundingVolume, Collider, ColliderHandle, Pose, Ray, RigidBodyHandle};

use super::UP;
use super::engine::Engine;

/// The upward part of the normal of the steepest ground, at 50 degrees, and of that on a dynamic body.
const WALKABLE: (f32, f32) = (0.64, 0.85);
/// Surfaces whose normals point up or down by less than this are upright.
const UPRIGHT: f32 = 0.05;
/// Metres of overlap or of gap that count as none.
const SNUG: f32 = 2e-4;
/// Metres of overlap that are left where there is no room.
const SQUEEZED: f32 = 0.005;
/// Metres of overlap that are measured again, from a little aside.
const DOUBTFUL: f32 = 0.01;
const NUDGE: Vec3 = Vec3::new(3e-4, 1e-3, 2e-4);
const MOST_STRIDES: f32 = 64.0;
const MOST_PUSHES: usize = 8;

pub(super) struct Walker<'a> {
    /// Each with its pose from the character's position.
    shapes: Vec<(&'a dyn Shape, Pose)>,
    /// Around the shapes, from the character's position.
    bounds: Aabb,
    /// The highest step that it takes.
    step: f32,
    girth: f32,
    obstacles: Vec<Obstacle<'a>>,
}

pub(super) struct Obstacle<'a> {
    pub handle: ColliderHandle,
    pub collider: &'a Collider,
    /// Whether it is a dynamic body.
    pub is_loose: bool,
    /// How far a loose one has come into the walker, which is for it to give back.
    pub overlap: f32,
}

#[derive(Clone, Default)]
pub(super) struct Outcome {
    pub position: Vec3,
    pub ground: Option<ColliderHandle>,
    /// Whether it is held up between slopes that are too steep to be ground.
    pub is_wedged: bool,
    pub has_hit_ceiling: bool,
    /// The dynamic bodies that it walked into, and which way.
    pub pushed: Vec<(RigidBodyHandle, Vec3)>,
}

#[derive(Clone, Copy)]
struct Touch<'a> {
    obstacle: &'a Obstacle<'a>,
    /// On the obstacle, and away from it.
    point: Vec3,
    normal: Vec3,
    /// Negative for an overlap.
    gap: f32,
}

impl<'a> Walker<'a> {
    pub fn new(engine: &'a Engine, body: RigidBodyHandle, rotation: Quat, girth: f32) -> Self {
        let colliders = engine.rapier.bodies[body].colliders().iter().map(|&handle| &engine.rapier.colliders[handle]);
        let turned =
            |it: &Collider| Pose::from_rotation(rotation) * it.position_wrt_parent().copied().unwrap_or(Pose::IDENTITY);
        let shapes: Vec<_> = colliders.map(|collider| (collider.shape(), turned(collider))).collect();
        let bounds = shapes.iter().map(|(shape, pose)| shape.compute_aabb(pose)).reduce(|a, b| a.merged(&b));
        let bounds = bounds.unwrap_or(Aabb::new(Vec3::ZERO, Vec3::ZERO));
        let height = bounds.extents().y;
        Self { shapes, bounds, step: (height / 3.0).min(0.35).max(height / 6.0), girth, obstacles: Vec::new() }
    }

    /// A box around all that it could meet on a way.
    pub fn reach(&self, from: Vec3, way: Vec3) -> Aabb {
        let margin = self.step + way.with_y(0.0).length() * 1.2;
        self.bounds.translated(from).merged(&self.bounds.translated(from + way)).loosened(margin)
    }

    pub fn add(&mut self, mut obstacle: Obstacle<'a>, position: Vec3) {
        if obstacle.is_loose {
            let mut touches = Vec::new();
            self.touches_of(&obstacle, position, 0.0, &mut touches);
            obstacle.overlap = touches.iter().map(|touch| -touch.gap).fold(0.0, f32::max);
        }
        self.obstacles.push(obstacle);
    }

    /// With `stays_down`, it starts on the ground and follows that down slopes and steps.
    pub fn walk(&self, position: Vec3, way: Vec3, mut stays_down: bool) -> Outcome {
        if self.obstacles.is_empty() {
            return Outcome { position: position + way, ..Outcome::default() };
        }
        let longest = self.girth.max(0.02 * self.bounds.extents().y) / 2.0;
        let strides = (way.length() / longest).ceil().clamp(1.0, MOST_STRIDES);
        let mut stride = (way / strides).clamp_length_max(longest);
        let mut now = Outcome { position, ..Outcome::default() };
        for _ in 0..strides as usize {
            let freed = |to: Vec3, climbs| self.free(Outcome { position: to, ground: None, ..now.clone() }, climbs);
            let to = now.position + stride;
            now = match freed(to, stays_down).or_else(|_| freed(to, false)) {
                Ok(next) => next,
                // It stays where it is. If that has no room either, it goes wherever it is pushed.
                Err(pushed) => {
                    freed(now.position, false).map_or(pushed, |it| Outcome { is_wedged: stride.y < 0.0, ..it })
                }
            };
            if stays_down || (now.ground.is_some() && stride.y <= 0.0) {
                stays_down = self.settle(&mut now);
                stride.y = if stays_down && way.y < 0.0 { 0.0 } else { stride.y };
            }
        }
        now
    }

    /// Pushes it out of the obstacles, the deepest first. An error if there is no room.
    fn free(&self, mut now: Outcome, climbs: bool) -> Result<Outcome, Outcome> {
        let (feet, mut depth) = (now.position.y + self.bounds.mins.y, 0.0);
        for _ in 0..MOST_PUSHES {
            let touches = self.touches(now.position, 0.0);
            let depth_of = |it: &Touch| -it.gap - if self.is_ground(it) { 0.0 } else { it.obstacle.overlap };
            let deepest = touches.iter().max_by(|a, b| depth_of(a).total_cmp(&depth_of(b)));
            let Some(touch) = deepest.filter(|touch| depth_of(touch) > SNUG) else { return Ok(now) };
            let (normal, level) = (touch.normal, touch.normal.with_y(0.0));
            depth = depth_of(touch);
            let ledge = || self.ledge(touch, feet).filter(|_| climbs || normal.y > WALKABLE.0 / 2.0);
            if self.is_ground(touch) {
                now.position.y += depth / normal.y;
                now.ground = Some(touch.obstacle.handle);
            } else if let Some(top) = ledge() {
                let onto = top - (now.position.y + self.bounds.mins.y);
                now.position.y += (depth / normal.y.max(1e-6)).min(onto.max(SNUG));
                now.ground = Some(touch.obstacle.handle);
            } else {
                let is_overhead = normal.y < -UPRIGHT && !(climbs && normal.y > -WALKABLE.0);
                now.position += if is_overhead { normal * depth } else { level * depth / level.length_squared() };
                now.has_hit_ceiling |= normal.y < -WALKABLE.0;
                let body =
                    touch.obstacle.collider.parent().filter(|_| touch.obstacle.is_loose && normal.y > -WALKABLE.0);
                now.pushed
                    .extend(body.filter(|&body| now.pushed.iter().all(|it| it.0 != body)).map(|body| (body, -normal)));
            }
        }
        if depth <= SQUEEZED { Ok(now) } else { Err(now) }
    }

    /// Lowers it onto the ground, if that is within a step.
    fn settle(&self, now: &mut Outcome) -> bool {
        let mut position = now.position;
        // Each drop is exact on a plane, and falls short beside an edge.
        for _ in 0..MOST_PUSHES {
            let left = self.step - (now.position.y - position.y);
            let mut touches = self.touches(position, left.max(SNUG));
            touches.retain(|touch| touch.normal.y > UPRIGHT);
            let feet = position.y + self.bounds.mins.y;
            let resting = touches
                .iter()
                .filter(|it| it.gap <= 2.0 * SNUG && (self.is_ground(it) || self.ledge(it, feet).is_some()));
            if let Some(touch) = resting.max_by(|a, b| a.normal.y.total_cmp(&b.normal.y)) {
                (now.position, now.ground) = (position, Some(touch.obstacle.handle));
                return true;
            }
            let drop = touches.iter().map(|touch| touch.gap / touch.normal.y).fold(f32::MAX, f32::min);
            if drop > left || drop <= 0.0 {
                break;
            }
            position.y -= drop;
        }
        // Leaning on a steep slope, it may hang just above the floor. One that it lies on exactly may not be found.
        let places = [now.position, now.position + NUDGE];
        let floor = places.into_iter().flat_map(|at| self.touches(at, self.step / 10.0)).find(|it| self.is_ground(it));
        now.ground = floor.map(|touch| touch.obstacle.handle).or(now.ground);
        now.ground.is_some()
    }

    fn is_ground(&self, touch: &Touch) -> bool {
        touch.normal.y >= if touch.obstacle.is_loose { WALKABLE.1 } else { WALKABLE.0 }
    }

    /// The height of the ground just beyond a touch, if that is within a step of the feet.
    fn ledge(&self, touch: &Touch, feet: f32) -> Option<f32> {
        if touch.obstacle.is_loose || touch.normal.y < -UPRIGHT {
            return None;
        }
        let inward = -touch.normal.with_y(0.0).try_normalize()?;
        let origin = (touch.point + inward * self.step / 50.0).with_y(feet + self.step + SQUEEZED);
        let collider = touch.obstacle.collider;
        let hit = collider.shape().cast_ray_and_get_normal(
            collider.position(),
            &Ray::new(origin, -UP),
            self.step + SQUEEZED,
            true,
        )?;
        let top = origin.y - hit.time_of_impact;
        (hit.time_of_impact > 0.0 && hit.normal.y.abs() >= WALKABLE.0 && top >= touch.point.y - SQUEEZED).then_some(top)
    }

    fn touches(&self, position: Vec3, within: f32) -> Vec<Touch<'_>> {
        let (mut touches, bounds) = (Vec::new(), self.bounds.translated(position).loosened(within));
        for obstacle in self.obstacles.iter().filter(|obstacle| obstacle.collider.compute_aabb().intersects(&bounds)) {
            self.touches_of(obstacle, position, within, &mut touches);
        }
        touches
    }

    /// Where faces lie exactly on each other, parry may take the long way out. So a deep overlap is measured twice.
    fn touches_of<'b>(&self, obstacle: &'b Obstacle<'b>, position: Vec3, within: f32, touches: &mut Vec<Touch<'b>>) {
        let depth = |touches: &[Touch]| touches.iter().map(|touch| -touch.gap).fold(0.0, f32::max);
        let mut found = self.measure(obstacle, position, within);
        if depth(&found) > DOUBTFUL {
            let again = self.measure(obstacle, position + NUDGE, within + 2.0 * NUDGE.y);
            if depth(&again) < depth(&found) - DOUBTFUL {
                found = again.into_iter().map(|it| Touch { gap: it.gap - it.normal.dot(NUDGE), ..it }).collect();
            }
        }
        touches.extend(found);
    }

    fn measure<'b>(&self, obstacle: &'b Obstacle<'b>, position: Vec3, within: f32) -> Vec<Touch<'b>> {
        let mut touches = Vec::new();
        let (other, there) = (obstacle.collider.shape(), *obstacle.collider.position());
        for (shape, pose) in &self.shapes {
            let mut manifolds: Vec<ContactManifold<(), ()>> = Vec::new();
            let between = there.inv_mul(&pose.append_translation(position));
            // Every pair of the shapes that are made here is supported.
            let _ =
                DefaultQueryDispatcher.contact_manifolds(&between, other, *shape, within, &mut manifolds, &mut None);
            for manifold in &manifolds {
                let frame = manifold.subshape_pos1().map_or(there, |inner| there * *inner);
                let deepest = manifold.find_deepest_contact().filter(|contact| contact.dist <= within);
                let normal = (frame.rotation * manifold.local_n1).try_normalize();
                if let Some((contact, normal)) = deepest.zip(normal) {
                    touches.push(Touch { obstacle, point: frame * contact.local_p1, normal, gap: contact.dist });
                }
            }
        }
        touches
    }
}
