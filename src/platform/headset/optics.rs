//! Where the head and the eyes are, and what they see, in the project's own terms.

use glam::{DAffine3, DMat3, DQuat, DVec2, DVec3};
use openxr as xr;

use crate::geometry::{Viewpoint, angle};
use crate::input::{Eyes, InputEvent, Tracked};
use crate::render::Eye;

/// The tangent of 80 degrees. A flat view can't reach as far to the side as the widest headsets.
const WIDEST: f64 = 5.67;

/// For one frame, in the rig's own space.
#[derive(Clone, Copy)]
pub struct Optics {
    pub head: Pose,
    pub eyes: [Eye; 2],
    /// The eyes as the headset gave them, and wants them back with their pictures.
    pub views: [xr::View; 2],
}

/// In the rig's own space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: DVec3,
    pub rotation: DQuat,
    pub velocity: Option<DVec3>,
}

/// One view from between the eyes that holds what both see, as finely as they do. Levels of detail, panels and the
/// mouse go by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Vertical, in degrees.
    pub fov: f64,
    pub size: (u32, u32),
}

impl Optics {
    /// The views are relative to an origin that is `height` above the floor.
    pub fn new(head: Pose, views: [xr::View; 2], height: f64) -> Self {
        let eyes = views.map(|xr::View { pose, fov }| {
            let Pose { position, rotation, .. } = Pose::new(pose, None, height);
            let corner = |x: f32, y: f32| DVec2::new(x.tan().into(), y.tan().into());
            let corners = [corner(fov.angle_left, fov.angle_down), corner(fov.angle_right, fov.angle_up)];
            Eye { position, rotation, corners }
        });
        Self { head, eyes, views }
    }

    /// `size` is that of one eye's picture.
    pub fn view(&self, size: (u32, u32)) -> View {
        let corners = self.eyes.iter().flat_map(|eye| {
            let [low, high] = eye.corners;
            [low, high, low.with_x(high.x), low.with_y(high.y)].map(|corner| self.for_head(eye, corner).abs())
        });
        let spread = corners.fold(DVec2::splat(0.1), DVec2::max).min(DVec2::splat(WIDEST));
        let [low, high] = self.eyes[0].corners;
        let pixels = (spread * 2.0 * f64::from(size.1) / (high.y - low.y).abs().max(0.1)).round();
        View { fov: spread.y.atan().to_degrees() * 2.0, size: pixels.as_uvec2().into() }
    }

    /// Where in the view, from 0 to 1 from its top left, the left eye's point one metre ahead lies.
    pub fn in_view(&self, view: View, point: DVec2) -> DVec2 {
        let spread =
            DVec2::new(f64::from(view.size.0) / f64::from(view.size.1), -1.0) * (view.fov / 2.0).to_radians().tan();
        (self.for_head(&self.eyes[0], point) / spread + 1.0) / 2.0
    }

    /// A rig that is scaled makes a giant or a dwarf of the player, eyes and all.
    pub fn in_world(&self, rig: DAffine3, view: View) -> (Viewpoint, [Eye; 2]) {
        let turn = Some(rig.to_scale_rotation_translation().1.normalize()).filter(|turn| turn.is_finite());
        let place = |position, rotation| (rig.transform_point3(position), turn.unwrap_or_default() * rotation);
        let eyes = self.eyes.map(|eye| {
            let (position, rotation) = place(eye.position, eye.rotation);
            Eye { position, rotation, ..eye }
        });
        let (position, rotation) = place(self.head.position, self.head.rotation);
        (Viewpoint { position, rotation, fov: view.fov }, eyes)
    }

    /// In some headsets the eyes are turned outward.
    fn for_head(&self, eye: &Eye, point: DVec2) -> DVec2 {
        let ray = self.head.rotation.inverse() * eye.rotation * point.extend(-1.0);
        ray.truncate() / (-ray.z).max(1e-3)
    }
}

impl Pose {
    /// From one relative to an origin that is `height` above the floor.
    pub fn new(pose: xr::Posef, velocity: Option<xr::Vector3f>, height: f64) -> Self {
        let vector = |xr::Vector3f { x, y, z }| DVec3::new(x.into(), y.into(), z.into());
        let xr::Quaternionf { x, y, z, w } = pose.orientation;
        let rotation = DQuat::from_xyzw(x.into(), y.into(), z.into(), w.into()).normalize();
        Self { position: vector(pose.position) + DVec3::Y * height, rotation, velocity: velocity.map(vector) }
    }

    /// Rounded far below what is tracked, which halves the size of a recording.
    pub fn event(self, part: Tracked) -> InputEvent {
        let round = |value: DVec3, steps: f64| ((value * steps).round() / steps + 0.0).to_array();
        InputEvent::Pose {
            part,
            position: round(self.position, 1e5),
            rotation: round(angle::degrees(DMat3::from_quat(self.rotation)), 1e3),
            velocity: self.velocity.map(|velocity| round(velocity, 1e3)),
        }
    }
}

impl View {
    pub fn events(self) -> [InputEvent; 2] {
        let (width, height) = self.size;
        [InputEvent::Resized { width, height }, InputEvent::Eyes(Eyes { fov: self.fov, height })]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each eye sees further outward than inward, and further down than up.
    fn optics() -> Optics {
        let eye = |x: f32, left: f32, right: f32| xr::View {
            pose: xr::Posef { position: xr::Vector3f { x, y: 0.0, z: 0.0 }, ..xr::Posef::IDENTITY },
            fov: xr::Fovf {
                angle_left: left.atan(),
                angle_right: right.atan(),
                angle_up: 0.6f32.atan(),
                angle_down: -1f32.atan(),
            },
        };
        Optics::new(Pose::new(xr::Posef::IDENTITY, None, 1.5), [eye(-0.03, -1.2, 0.8), eye(0.03, -0.8, 1.2)], 1.5)
    }

    #[test]
    fn the_view_holds_both_eyes_as_finely_as_they_see() {
        let view = optics().view((1000, 800));
        assert_eq!(view.size, (1200, 1000));
        assert!((view.fov - 90.0).abs() < 1e-4);
        assert!(optics().in_view(view, DVec2::new(-1.2, 0.5)).abs_diff_eq(DVec2::new(0.0, 0.25), 1e-5));
    }

    #[test]
    fn the_eyes_go_with_the_rig() {
        let (view, turn) = (optics().view((1000, 800)), DQuat::from_rotation_y(90f64.to_radians()));
        let rig = DAffine3::from_scale_rotation_translation(DVec3::splat(2.0), turn, DVec3::X * 10.0);
        let (head, [left, _]) = optics().in_world(rig, view);
        assert!(head.position.abs_diff_eq(DVec3::new(10.0, 3.0, 0.0), 1e-6));
        assert!(left.position.abs_diff_eq(DVec3::new(10.0, 3.0, 0.06), 1e-6));
        assert!((left.rotation * DVec3::NEG_Z).abs_diff_eq(DVec3::NEG_X, 1e-6));
        assert!(optics().in_world(DAffine3::ZERO, view).0.rotation.is_normalized());
    }
}
