//! The eye of whoever edits. It is no object, and the scene never learns where it is.

use glam::{DMat3, DQuat, DVec2, DVec3};

use crate::geometry::{Aabb, Viewpoint, angle};

/// In metres.
const NEAREST: f64 = 0.05;
const FARTHEST: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    position: DVec3,
    /// In degrees, as an object's `rotation`, and never rolled.
    rotation: DVec3,
    fov: f64,
    /// How far ahead the point lies that it circles. Panning, zooming and flying all go by this.
    focus: f64,
}

impl Camera {
    pub fn new(Viewpoint { position, rotation, fov }: Viewpoint, focus: f64) -> Self {
        let rotation = angle::degrees(DMat3::from_quat(rotation)).with_z(0.0);
        Self { position, rotation, fov, focus: focus.clamp(NEAREST, FARTHEST) }
    }

    /// Over as much empty ground as a house and a few trees need.
    pub fn over_ground() -> Self {
        let mut camera = Self { position: DVec3::ZERO, rotation: DVec3::new(-24.0, 25.0, 0.0), fov: 40.0, focus: 12.0 };
        camera.aim_at(DVec3::Y);
        camera
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint { position: self.position, rotation: DQuat::from_mat3(&self.axes()), fov: self.fov }
    }

    pub fn focus(&self) -> f64 {
        self.focus
    }

    /// Leaves the picture as it is.
    pub fn focus_at(&mut self, depth: f64) {
        self.focus = depth.clamp(NEAREST, FARTHEST);
    }

    /// Turns where it stands, by degrees to the right and down.
    pub fn look(&mut self, by: DVec2) {
        self.rotation = DVec3::new((self.rotation.x - by.y).clamp(-90.0, 90.0), (self.rotation.y - by.x) % 360.0, 0.0);
    }

    pub fn orbit(&mut self, by: DVec2) {
        let pivot = self.position - self.axes().z_axis * self.focus;
        self.look(by);
        self.aim_at(pivot);
    }

    /// Draws the scene along, by metres to the right and down.
    pub fn pan(&mut self, by: DVec2) {
        self.position += self.axes() * DVec3::new(-by.x, by.y, 0.0);
    }

    /// Multiplies the distance to what lies in focus in a direction, which so stays where it is in the picture.
    pub fn zoom(&mut self, direction: DVec3, factor: f64) {
        let before = self.focus;
        self.focus_at(before * factor);
        self.position += direction * (before - self.focus) / direction.dot(-self.axes().z_axis);
    }

    /// `way` is to the right, up and back. Ahead is level, so that walking over a scene doesn't sink into it.
    pub fn fly(&mut self, way: DVec3, seconds: f64) {
        self.position += angle::matrix(self.rotation.with_x(0.0)) * way * seconds * (self.focus * 0.7).max(0.5);
    }

    /// Fills the view with a box, from the same side as before.
    pub fn frame(&mut self, bounds: Aabb, aspect: f64) {
        let radius = Some(bounds.size().length() / 2.0).filter(|&radius| radius > 0.0).unwrap_or(1.0);
        if radius.is_finite() {
            self.focus_at(1.2 * radius / self.viewpoint().spread(aspect).min_element().atan().sin());
            self.aim_at(bounds.center());
        }
    }

    fn aim_at(&mut self, pivot: DVec3) {
        self.position = pivot + self.axes().z_axis * self.focus;
    }

    fn axes(&self) -> DMat3 {
        angle::matrix(self.rotation)
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, Rect, pos2, vec2};

    use super::*;
    use crate::render::inspector::lens::Lens;

    const VIEW: Rect = Rect { min: Pos2::ZERO, max: pos2(300.0, 500.0) };

    fn lens(camera: &Camera) -> Lens {
        Lens::new(VIEW, camera.viewpoint())
    }

    #[track_caller]
    fn assert_seen(camera: &Camera, point: DVec3, at: Pos2) {
        let seen = lens(camera).project(point).unwrap();
        assert!(seen.distance(at) < 0.01, "{seen:?} isn't {at:?}");
    }

    #[test]
    fn what_is_in_focus_stays_under_the_pointer() {
        let mut camera = Camera::over_ground();
        camera.orbit(DVec2::new(130.0, 500.0));
        assert_seen(&camera, DVec3::Y, VIEW.center());
        assert!(camera.position.abs_diff_eq(DVec3::Y * 13.0, 1e-9), "it stops straight above");

        camera.pan(DVec2::new(40.0, -25.0) * lens(&camera).grain(camera.focus));
        let at = VIEW.center() + vec2(40.0, -25.0);
        assert_seen(&camera, DVec3::Y, at);

        camera.zoom(lens(&camera).ray(at).direction, 0.25);
        assert_seen(&camera, DVec3::Y, at);
        assert!((lens(&camera).depth(DVec3::Y) - 3.0).abs() < 1e-6);
    }

    #[test]
    fn it_takes_over_a_view_and_flies_level() {
        let viewpoint = Camera::over_ground().viewpoint();
        let mut camera = Camera::new(viewpoint, 3.0);
        assert!(camera.viewpoint().rotation.angle_between(viewpoint.rotation) < 1e-6);
        camera.fly(DVec3::NEG_Z, 1.0);
        assert_eq!(camera.position.y, viewpoint.position.y);
        assert!(camera.position.length() < viewpoint.position.length());
    }

    #[test]
    fn a_framed_box_is_all_in_view() {
        let (mut camera, bounds) = (Camera::over_ground(), Aabb { min: DVec3::splat(90.0), max: DVec3::splat(130.0) });
        camera.frame(bounds, VIEW.aspect_ratio().into());
        let seen = Rect::from_points(&bounds.corners().map(|corner| lens(&camera).project(corner).unwrap()));
        assert!(VIEW.contains_rect(seen) && seen.width() > VIEW.width() / 2.0, "{seen:?}");
    }
}
