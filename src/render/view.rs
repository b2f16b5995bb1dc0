//! What an eye sees of the world, in a picture of some size.

use glam::{DMat3, DMat4, DQuat, DVec2, DVec3, DVec4};

use crate::geometry::{Aabb, Viewpoint};

/// Nothing closer than this, in metres, is drawn. There is no far limit.
const NEAR: f64 = 0.01;

/// One of a headset's eyes, in world space. It looks along its -Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub position: DVec3,
    pub rotation: DQuat,
    /// The bottom left and top right corners of what is in view one metre ahead.
    pub corners: [DVec2; 2],
}

pub struct View {
    pub eye: DVec3,
    /// Its columns point right, up and back.
    pub axes: DMat3,
    /// Half the width and height of what is in view one metre ahead.
    pub spread: DVec2,
    /// They point out of the four sides of the view.
    sides: [DVec3; 4],
}

impl View {
    pub fn new(viewpoint: Viewpoint, (width, height): (u32, u32)) -> Self {
        let axes = DMat3::from_quat(viewpoint.rotation);
        let spread = viewpoint.spread(f64::from(width) / f64::from(height));
        let sides =
            [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|way| axes * way.extend(way.abs().dot(spread)));
        Self { eye: viewpoint.position, axes, spread, sides }
    }

    /// From places relative to the eye to clip space. Depth falls from 1 to 0 with distance, which suits floats best.
    pub fn projection(&self) -> DMat4 {
        let lens = DMat4::from_cols(DVec4::X / self.spread.x, DVec4::Y / self.spread.y, DVec4::NEG_W, DVec4::Z * NEAR);
        lens * DMat4::from_mat3(self.axes.transpose())
    }

    /// False only if none of the box, which is relative to the eye, is in view.
    pub fn may_see(&self, bounds: Aabb) -> bool {
        let (center, half) = (bounds.center(), bounds.size() / 2.0);
        self.depths(bounds).1 >= 0.0 && self.sides.iter().all(|side| side.dot(center) <= side.abs().dot(half))
    }

    /// How far ahead the box starts and ends.
    pub fn depths(&self, bounds: Aabb) -> (f64, f64) {
        let (middle, half) = (-self.axes.z_axis.dot(bounds.center()), self.axes.z_axis.abs().dot(bounds.size() / 2.0));
        (middle - half, middle + half)
    }

    /// The corners of the view at some depth, relative to the eye.
    pub fn corners(&self, depth: f64) -> [DVec3; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|corner| self.axes * (DVec2::from(corner) * self.spread).extend(-1.0) * depth)
    }
}
