//! glTF's materials, as surfaces. What a surface can't say is shown as nearly as it can.

use std::sync::Arc;

use glam::{Affine2, Mat2, Vec2, Vec3};
use gltf::json::extensions::material::PbrSpecularGlossiness;
use gltf::json::material::AlphaMode;
use gltf::json::texture::{MagFilter, WrappingMode};
use gltf::json::validation::Checked;
use gltf::json::{self, Index, Material};
use serde::Serialize;
use serde_json::Value;

use super::data::Data;
use super::get;
use crate::diagnostic::Message;
use crate::geometry::import::assemble::{fraction, to_byte};
use crate::geometry::import::{damaged, shown};
use crate::geometry::{Alpha, Image, Surface, Texture, Wrap, image};

/// How much of what lies behind clear glass shows. With all of it, the glass itself wouldn't.
const CLEAREST: f32 = 0.75;
/// About how much of the light on a cloth comes back as its sheen.
const SHEEN: f32 = 0.2;

/// Which of a mesh's sets of texture coordinates a material uses, and how it moves them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mapping {
    pub set: u32,
    pub transform: Affine2,
}

pub fn read(data: &Data, material: &Material) -> Result<(Surface, Mapping), Message> {
    let (plain, extensions) = (&material.pbr_metallic_roughness, material.extensions.clone().unwrap_or_default());
    let older = extensions.pbr_specular_glossiness.as_ref();
    let strength = extensions.emissive_strength.map_or(1.0, |it| it.emissive_strength.0.clamp(0.0, 1e4));
    let mut textures = Textures { data, mapping: None };
    let mut surface = Surface {
        color: older.map_or(plain.base_color_factor.0, |older| older.diffuse_factor.0).map(fraction),
        metal: fraction(plain.metallic_factor.0),
        rough: fraction(plain.roughness_factor.0),
        emission: material.emissive_factor.0.map(|light| fraction(light) * strength),
        color_texture: textures.read(older.map_or(&plain.base_color_texture, |older| &older.diffuse_texture))?,
        emission_texture: textures.read(&material.emissive_texture)?,
        metal_rough_texture: textures
            .read(older.map_or(&plain.metallic_roughness_texture, |older| &older.specular_glossiness_texture))?,
        occlusion_texture: textures.read(&material.occlusion_texture)?,
        normal_texture: textures.read(&material.normal_texture)?,
        alpha: match material.alpha_mode {
            Checked::Valid(AlphaMode::Mask) => Alpha::Cut(material.alpha_cutoff.map_or(0.5, |cut| fraction(cut.0))),
            Checked::Valid(AlphaMode::Blend) => Alpha::Blended,
            _ => Alpha::Ignored,
        },
        is_double_sided: material.double_sided,
        is_unlit: extensions.unlit.is_some(),
    };
    if let Some(scale) = material.normal_texture.as_ref().map(|it| it.scale).filter(|&scale| scale != 1.0) {
        let tilt = |byte: u8| to_byte((f32::from(byte) / 255.0 - 0.5) * scale + 0.5);
        repaint(&mut surface.normal_texture, |[x, y, z, alpha]| [tilt(x), tilt(y), z, alpha]);
    }
    if let Some(strength) = material.occlusion_texture.as_ref().map(|it| it.strength.0).filter(|&it| it != 1.0) {
        repaint(&mut surface.occlusion_texture, |[open, ..]| [255 - (f32::from(255 - open) * strength) as u8; 4]);
    }
    if let Some(older) = older {
        from_glossiness(&mut surface, older);
    }
    if let Some(clear) = extensions.transmission.map(|it| fraction(it.transmission_factor.0)).filter(|&it| it > 0.0) {
        surface.color[3] *= 1.0 - CLEAREST * clear;
        surface.alpha = Alpha::Blended;
    }
    // Velvet is often nearly black, and has its hue from its sheen alone.
    if let Some(sheen) = extensions.others.get("KHR_materials_sheen").filter(|it| it["sheenColorTexture"].is_null()) {
        for (at, part) in surface.color[..3].iter_mut().enumerate() {
            *part += (1.0 - *part) * SHEEN * fraction(sheen["sheenColorFactor"][at].as_f64().unwrap_or(0.0) as f32);
        }
    }
    Ok((surface, textures.mapping.unwrap_or_default()))
}

/// A material that mirrors more than it scatters is taken for a metal of the colour that it mirrors.
fn from_glossiness(surface: &mut Surface, older: &PbrSpecularGlossiness) {
    let (specular, gloss) = (older.specular_factor.0.map(fraction), fraction(older.glossiness_factor.0));
    (surface.metal, surface.rough) = (0.0, 1.0 - gloss);
    if surface.metal_rough_texture.is_some() {
        surface.rough = 1.0;
        repaint(&mut surface.metal_rough_texture, |[.., own]| [0, 255 - (f32::from(own) * gloss) as u8, 0, 255]);
    } else if surface.color_texture.is_none() {
        let (diffuse, specular) = (Vec3::from_slice(&surface.color), Vec3::from_array(specular));
        if specular.max_element() > diffuse.max_element().max(0.2) {
            surface.metal = 1.0;
            specular.write_to_slice(&mut surface.color);
        }
    }
}

fn repaint(texture: &mut Option<Texture>, paint: impl Fn([u8; 4]) -> [u8; 4]) {
    if let Some(texture) = texture {
        let mut image = Image::clone(&texture.image);
        image.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| *pixel = paint(*pixel));
        texture.image = Arc::new(image);
    }
}

/// Reads one material's textures. A vertex has one place on them all, so the first texture settles the mapping, and
/// those that are laid on in another way are left out.
struct Textures<'a> {
    data: &'a Data<'a>,
    mapping: Option<Mapping>,
}

impl Textures<'_> {
    /// The crate has three types for the use of a texture, which are alike only as JSON.
    fn read(&mut self, usage: &Option<impl Serialize>) -> Result<Option<Texture>, Message> {
        let usage = serde_json::to_value(usage).unwrap_or_default();
        let Some(index) = usage["index"].as_u64() else { return Ok(None) };
        let texture = get::<json::Texture>(self.data.root, Index::new(index as u32))?;
        let mapping = mapping(&usage);
        // A texture has no source if it is only there in a format of some extension.
        if texture.source.value() == u32::MAX as usize || *self.mapping.get_or_insert(mapping) != mapping {
            return Ok(None);
        }
        let sampler = texture.sampler.map(|index| get(self.data.root, index)).transpose()?.cloned().unwrap_or_default();
        let wrap = [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
            Checked::Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
            Checked::Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        let is_pixelated = sampler.mag_filter == Some(Checked::Valid(MagFilter::Nearest));
        Ok(Some(Texture { image: self.image(get(self.data.root, texture.source)?)?, wrap, is_pixelated }))
    }

    fn image(&self, source: &json::Image) -> Result<Arc<Image>, Message> {
        let (image, path) = match (&source.uri, source.buffer_view) {
            (_, Some(view)) => (image::decode(self.data.view(view)?), self.data.path.to_owned()),
            (Some(uri), _) => self.data.fetch(uri).map(|(bytes, path)| (image::decode(&bytes), path))?,
            _ => return Err(damaged("damage_reference")),
        };
        image.map_err(|message| match message.id {
            "unreadable-file_picture" | "unreadable-file_not_picture" if path == self.data.path => {
                damaged("damage_picture")
            }
            _ => message.arg("path", shown(&path)),
        })
    }
}

fn mapping(usage: &Value) -> Mapping {
    let moved = &usage["extensions"]["KHR_texture_transform"];
    let number = |value: &Value, usual: f32| value.as_f64().map_or(usual, |number| number as f32);
    let pair = |name: &str, usual| Vec2::new(number(&moved[name][0], usual), number(&moved[name][1], usual));
    let (sin, cos) = libm::sincosf(number(&moved["rotation"], 0.0));
    let matrix = Mat2::from_cols_array(&[cos, -sin, sin, cos]) * Mat2::from_diagonal(pair("scale", 1.0));
    Mapping {
        set: moved["texCoord"].as_u64().or(usage["texCoord"].as_u64()).unwrap_or(0) as u32,
        transform: Affine2::from_mat2_translation(matrix, pair("offset", 0.0)),
    }
}
