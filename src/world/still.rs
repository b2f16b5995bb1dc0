//! What there is to see at one moment, as plain data for the renderer.

use glam::{DAffine3, DVec3};
use triomphe::Arc;

use super::World;
use super::sight::Seen;
use crate::geometry::{Shape, Viewpoint};
use crate::program::{FieldId, ObjectId, PartId};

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

impl World {
    pub fn stage(&self) -> Stage {
        let mut stage = Stage {
            viewpoint: self.viewpoint(),
            sky: self.color(ObjectId::SCENE, FieldId::SKY),
            ambient: self.number(ObjectId::SCENE, FieldId::AMBIENT) as f32,
            lights: Vec::new(),
            items: Vec::new(),
        };
        for seen in self.visible(ObjectId::SCENE).filter(|seen| seen.transform.is_finite()) {
            stage.lights.extend(self.still_light(seen));
            if let Some(shape) = self.shape(seen.object) {
                stage.items.push(Item {
                    shape: shape.clone(),
                    transform: seen.transform,
                    material: self.material(seen),
                });
            }
        }
        stage
    }

    fn material(&self, Seen { object, glow, .. }: Seen) -> Material {
        let fraction = |property| self.number(object, property).clamp(0.0, 1.0) as f32;
        let mut color = self.color(object, FieldId::COLOR);
        color[3] *= fraction(FieldId::OPACITY);
        Material { color, glow, metal: fraction(FieldId::METAL), rough: fraction(FieldId::ROUGH) }
    }

    fn still_light(&self, Seen { object, transform, .. }: Seen) -> Option<Light> {
        let number = |property| self.get(object, property).map(|value| value.as_number().max(0.0) as f32);
        let (brightness, range) = (number(FieldId::BRIGHTNESS)?, number(FieldId::RANGE)?);
        let (position, direction) = (transform.translation, -self.turn(object).z_axis);
        let color = self.color(object, FieldId::COLOR);
        Some(if self.row(object, PartId::SUN).is_some() {
            Light::Sun { direction, color, brightness, shadows: self.get(object, FieldId::SHADOWS)?.as_bool() }
        } else if self.row(object, PartId::SPOT).is_some() {
            Light::Spot { position, direction, color, brightness, range, angle: number(FieldId::ANGLE)? }
        } else {
            Light::Lamp { position, color, brightness, range }
        })
    }
}
