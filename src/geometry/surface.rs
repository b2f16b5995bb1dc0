//! What a piece of a model looks like, in glTF's terms.

use std::sync::Arc;

use super::Image;

/// Colours are amounts of light, not sRGB. Each texture multiplies its factor.
#[derive(Clone, Debug)]
pub struct Surface {
    pub color: [f32; 4],
    pub metal: f32,
    pub rough: f32,
    pub emission: [f32; 3],
    /// sRGB.
    pub color_texture: Option<Texture>,
    /// Roughness in green, and metal in blue.
    pub metal_rough_texture: Option<Texture>,
    /// In tangent space, with green towards the top of the picture.
    pub normal_texture: Option<Texture>,
    /// In red.
    pub occlusion_texture: Option<Texture>,
    /// sRGB.
    pub emission_texture: Option<Texture>,
    pub alpha: Alpha,
    pub is_double_sided: bool,
    pub is_unlit: bool,
}

#[derive(Clone, Debug)]
pub struct Texture {
    pub image: Arc<Image>,
    /// Across and down.
    pub wrap: [Wrap; 2],
    /// Whether its pixels show as squares from close by.
    pub is_pixelated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    Ignored,
    /// What has less is a hole.
    Cut(f32),
    Blended,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            color: [1.0; 4],
            metal: 0.0,
            rough: 0.5,
            emission: [0.0; 3],
            color_texture: None,
            metal_rough_texture: None,
            normal_texture: None,
            occlusion_texture: None,
            emission_texture: None,
            alpha: Alpha::Ignored,
            is_double_sided: false,
            is_unlit: false,
        }
    }
}
