//! Where the screen floats in a headset. It stands still in the player's room, and follows only once it is left behind.

use egui::{Rect, Vec2, vec2};
use glam::{DAffine3, DQuat, DVec3};

use super::Interface;
use crate::geometry::{Ray, angle};
use crate::input::Tracked;
use crate::world::World;

/// In points. Plain text is then over a degree high.
pub const SIZE: Vec2 = vec2(880.0, 640.0);
pub const PIXELS_A_POINT: f32 = 2.0;
/// Over its distance: 56 degrees.
const WIDTH: f64 = 1.06;
/// Eyes rest a little below the level. In degrees.
const DIP: f64 = 7.0;
/// In metres: where it floats if there is room, and the nearest that it comes if not.
const DISTANCE: f64 = 1.5;
const NEAREST: f64 = 0.6;
const CLEARANCE: f64 = 0.06;
/// It is left behind once the head has been this many degrees or metres away for so many seconds.
const TURNED: f64 = 35.0;
const MOVED: f64 = 0.4;
const PATIENCE: f64 = 0.4;
/// The seconds in which it goes about two thirds of its way.
const GLIDE: f64 = 0.3;

/// In the rig's own space, so that it goes along with a teleport.
#[derive(Clone, Copy)]
pub struct Float {
    /// The place and the yaw of the head that it is laid out for.
    eye: DVec3,
    yaw: f64,
    distance: f64,
    /// For how long it has been left behind.
    behind: f64,
}

impl Interface {
    /// From a unit square to the world. What has just come up does so right before the viewer.
    pub(super) fn float(&mut self, world: &mut World, rig: DAffine3, is_new: bool, seconds: f64) -> DAffine3 {
        let head = match world.tracked(Tracked::Head) {
            Some(head) => world.local_transform(head),
            None => DAffine3::from_rotation_translation(world.viewpoint().rotation, world.viewpoint().position),
        };
        // For a head that looks straight down or up, its top says which way it is turned.
        let (eye, yaw) = (head.translation, angle::facing(head.y_axis * head.z_axis.y - head.z_axis).y);
        let kept = self.float.filter(|_| !is_new);
        let mut float = kept.unwrap_or(Float { eye, yaw, distance: DISTANCE, behind: 0.0 });
        let share = if kept.is_some() { 1.0 - (-seconds / GLIDE).exp() } else { 1.0 };
        // It never slides from under a ray that is working it.
        if !self.pointers.iter().any(|pointer| pointer.held().is_some()) {
            float.follow(eye, yaw, seconds, share);
            float.distance +=
                (float.room(world, rig, self.screen.plan.cards.iter().map(|it| it.rect)) - float.distance) * share;
        }
        self.float = Some(float);
        rig * float.placement(float.distance)
    }
}

impl Float {
    fn follow(&mut self, eye: DVec3, yaw: f64, seconds: f64, share: f64) {
        let turn = angle::shortest(DVec3::Y * (yaw - self.yaw)).y;
        let away = (turn.abs() / TURNED).max(eye.distance(self.eye) / MOVED);
        // Once on its way, it goes all of it.
        self.behind = if away > if self.behind > PATIENCE { 0.05 } else { 1.0 } { self.behind + seconds } else { 0.0 };
        if self.behind > PATIENCE {
            (self.eye, self.yaw) = (self.eye.lerp(eye, share), self.yaw + turn * share);
        }
    }

    /// How far away it can be with nothing before its cards. They would show all the same, but the eyes would argue.
    fn room(&self, world: &mut World, rig: DAffine3, cards: impl Iterator<Item = Rect>) -> f64 {
        let (origin, placement) = (rig.transform_point3(self.eye), rig * self.placement(DISTANCE + CLEARANCE));
        let corners =
            cards.flat_map(|it| [it.left_top(), it.right_top(), it.left_bottom(), it.right_bottom(), it.center()]);
        let own = world.rig().unwrap_or_default();
        let free = corners.chain([(SIZE / 2.0).to_pos2()]).filter_map(|corner| {
            let part = corner.to_vec2() / SIZE;
            let way =
                placement.transform_point3(DVec3::new(f64::from(part.x) - 0.5, 0.5 - f64::from(part.y), 0.0)) - origin;
            let ray = Ray { origin, direction: way.try_normalize()? };
            let hit = world.raycast_among(ray, way.length(), |world, object| !world.is_within(object, own))?;
            Some(hit.distance / way.length() * (DISTANCE + CLEARANCE) - CLEARANCE)
        });
        free.fold(DISTANCE, f64::min).max(NEAREST)
    }

    /// It looks as large at any distance.
    fn placement(&self, distance: f64) -> DAffine3 {
        let rotation = DQuat::from_mat3(&angle::matrix(DVec3::new(-DIP, self.yaw, 0.0)));
        let size = DVec3::new(WIDTH * distance, WIDTH * distance * f64::from(SIZE.y / SIZE.x), 1.0);
        DAffine3::from_scale_rotation_translation(size, rotation, self.eye + rotation * DVec3::NEG_Z * distance)
    }
}
