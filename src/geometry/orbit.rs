//! The camera of a scene that has none: it frames the scene, and the user turns it.

use glam::{DQuat, DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::{Aabb, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orbit {
    bounds: Aabb,
    /// Degrees to the right of +Z, and above the horizon.
    angles: DVec2,
    /// Multiplies the distance at which the bounds fill the view.
    pub distance: f64,
}

const FOV: f64 = 40.0;
const FIRST_ANGLES: DVec2 = DVec2::new(25.0, 26.0);
/// How much of the picture's width or height the bounds take.
const FILL: f64 = 0.82;

impl Orbit {
    /// A three-quarter view from the front and a little above.
    pub fn framing(bounds: Aabb) -> Orbit {
        Orbit { bounds, angles: FIRST_ANGLES, distance: 1.0 }
    }

    /// Frames other bounds, keeping the user's turning and zooming.
    pub fn reframe(&mut self, bounds: Aabb) {
        self.bounds = bounds;
    }

    /// Follows a drag, given in parts of the picture with +Y down, as the pointer's position is.
    pub fn turn(&mut self, delta: DVec2) {
        self.angles.x = (self.angles.x - delta.x * 360.0) % 360.0;
        self.angles.y = (self.angles.y + delta.y * 180.0).clamp(-89.0, 89.0);
    }

    /// Positive notches move closer.
    pub fn zoom(&mut self, notches: f64) {
        self.distance = (self.distance * libm::pow(0.9, notches)).clamp(0.002, 50.0);
    }

    /// `aspect` is the picture's width over its height.
    pub fn viewpoint(&self, aspect: f64) -> Viewpoint {
        let reach = self.bounds.size().length();
        let has_size = reach > 0.0 && reach.is_finite();
        let half = if has_size { self.bounds.size() / 2.0 } else { DVec3::splat(0.5) };
        let center = Some(self.bounds.center()).filter(|center| center.is_finite()).unwrap_or_default();
        let mut viewpoint = Viewpoint { position: center, rotation: rotation(self.angles), fov: FOV };

        // Fitted at the first angles, so that the view doesn't move in and out while it turns.
        let spread = viewpoint.spread(aspect.max(0.01)) * FILL;
        let to_view = rotation(FIRST_ANGLES).inverse();
        let corners = Aabb { min: -half, max: half }.corners().map(|corner| to_view * corner);
        // Each side of the view moves in until it touches a corner, and the eye is where opposite sides meet.
        let touch = |way: f64| {
            let reaches = corners.map(|corner| corner.truncate() * way + spread * corner.z);
            reaches.into_iter().fold(DVec2::NEG_INFINITY, DVec2::max)
        };
        let (high, low) = (touch(1.0), touch(-1.0));
        let back = ((high + low) / 2.0 / spread).max_element().max(half.length() * 1.1);
        viewpoint.position += viewpoint.rotation * ((high - low) / 2.0).extend(back) * self.distance;
        viewpoint
    }
}

fn rotation(angles: DVec2) -> DQuat {
    let (yaw_sin, yaw_cos) = libm::sincos(angles.x.to_radians() / 2.0);
    let (pitch_sin, pitch_cos) = libm::sincos(-angles.y.to_radians() / 2.0);
    DQuat::from_xyzw(0.0, yaw_sin, 0.0, yaw_cos) * DQuat::from_xyzw(pitch_sin, 0.0, 0.0, pitch_cos)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Aabb = Aabb { min: DVec3::new(2.0, 0.0, -3.0), max: DVec3::new(10.0, 2.0, 3.0) };

    #[test]
    fn the_bounds_fill_the_view_from_the_front_and_above() {
        for aspect in [0.5, 1.0, 16.0 / 9.0] {
            let eye = Orbit::framing(ROOM).viewpoint(aspect);
            assert!(eye.position.z > ROOM.max.z && eye.position.y > ROOM.max.y);
            let seen = ROOM.corners().map(|corner| eye.rotation.inverse() * (corner - eye.position));
            let widest = seen.map(|point| (point.truncate().abs() / -point.z / eye.spread(aspect)).max_element());
            assert!((widest.into_iter().fold(0.0, f64::max) - FILL).abs() < 1e-9);
        }
    }

    #[test]
    fn bounds_with_no_usable_size_still_give_a_view() {
        let point = Aabb { min: DVec3::X, max: DVec3::X };
        let endless = Aabb { min: DVec3::NEG_INFINITY, max: DVec3::INFINITY };
        for bounds in [Aabb::EMPTY, point, endless] {
            let position = Orbit::framing(bounds).viewpoint(0.0).position;
            assert!(position.is_finite() && position.z > 1.0);
        }
    }

    #[test]
    fn the_scene_follows_a_drag_and_reframing_keeps_it() {
        let mut orbit = Orbit::framing(ROOM);
        let before = orbit.viewpoint(1.0);
        orbit.turn(DVec2::new(0.05, 0.05));
        orbit.zoom(2.0);
        let after = orbit.viewpoint(1.0);
        assert!(after.position.x < before.position.x && after.position.y > before.position.y);
        assert!(after.position.distance(ROOM.center()) < before.position.distance(ROOM.center()));

        orbit.reframe(Aabb { min: ROOM.min + DVec3::X, max: ROOM.max + DVec3::X });
        assert!(orbit.viewpoint(1.0).position.abs_diff_eq(after.position + DVec3::X, 1e-9));
    }
}
