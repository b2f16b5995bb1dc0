//! The shapes that a scene can name.

use glam::{DVec2, DVec3};

/// Sizes are metres. The primitives are centred on the origin, with their axis along Y.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        size: DVec3,
    },
    Sphere {
        radius: f64,
    },
    Cylinder {
        radius: f64,
        height: f64,
    },
    Cone {
        radius: f64,
        height: f64,
    },
    /// The height includes the caps.
    Capsule {
        radius: f64,
        height: f64,
    },
    /// The radius reaches the middle of the tube.
    Torus {
        radius: f64,
        thickness: f64,
    },
    Plane {
        size: DVec2,
    },
}
