//! Where the scene is seen from.

use glam::{DQuat, DVec3};

/// An eye that looks along its -Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: DVec3,
    pub rotation: DQuat,
    /// Vertical, in degrees.
    pub fov: f64,
}
