//! Where the scene is seen from.

use glam::{DQuat, DVec2, DVec3};

use super::Ray;

/// An eye that looks along its -Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: DVec3,
    pub rotation: DQuat,
    /// Vertical, in degrees.
    pub fov: f64,
}

impl Viewpoint {
    /// The ray through a point of the picture, which runs from 0 to 1 from the top left. `aspect` is the picture's
    /// width over its height. The ray's direction has length 1.
    pub fn ray(&self, point: DVec2, aspect: f64) -> Ray {
        let across = (point * 2.0 - 1.0) * self.spread(aspect);
        Ray { origin: self.position, direction: self.rotation * DVec3::new(across.x, -across.y, -1.0).normalize() }
    }

    /// Half the width and height of what is in view one metre ahead.
    pub fn spread(&self, aspect: f64) -> DVec2 {
        let half_height = libm::tan(self.fov.clamp(0.1, 179.0).to_radians() / 2.0);
        DVec2::new(half_height * aspect, half_height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rays_run_from_the_top_left() {
        let eye = Viewpoint { position: DVec3::Z, rotation: DQuat::IDENTITY, fov: 90.0 };
        assert_eq!(eye.ray(DVec2::splat(0.5), 2.0), Ray { origin: DVec3::Z, direction: DVec3::NEG_Z });
        let corner = eye.ray(DVec2::ZERO, 2.0).direction;
        assert!(corner.abs_diff_eq(DVec3::new(-2.0, 1.0, -1.0).normalize(), 1e-12));
    }
}
