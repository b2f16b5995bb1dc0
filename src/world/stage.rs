//! What there is to see at one moment, as plain data for the renderer.

use glam::{DAffine3, DVec3};
use triomphe::Arc;

use crate::geometry::{Shape, Viewpoint};

/// Colours are sRGB with alpha, from 0 to 1. Places and directions are in world space.
#[derive(Clone, Debug)]
pub struct Stage {
    pub viewpoint: Viewpoint,
    pub sky: [f32; 4],
    /// Scales the light that comes from the sky. Usually 1.
    pub ambient: f32,
    /// With none, the stage gets daylight.
    pub lights: Vec<Light>,
    /// The visible objects that have a shape.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub shape: Arc<Shape>,
    pub transform: DAffine3,
    pub material: Material,
}

#[derive(Clone, Copy, Debug)]
pub struct Material {
    /// Its alpha includes the object's `opacity`.
    pub color: [f32; 4],
    /// Black for none.
    pub glow: [f32; 4],
    pub metal: f32,
    pub rough: f32,
}

/// A brightness of 1 is the usual strength of each kind.
#[derive(Clone, Copy, Debug)]
pub enum Light {
    Sun {
        direction: DVec3,
        color: [f32; 4],
        brightness: f32,
        shadows: bool,
    },
    Lamp {
        position: DVec3,
        color: [f32; 4],
        brightness: f32,
        range: f32,
    },
    /// The angle is the cone's full width in degrees.
    Spot {
        position: DVec3,
        direction: DVec3,
        color: [f32; 4],
        brightness: f32,
        range: f32,
        angle: f32,
    },
}
