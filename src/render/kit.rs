//! The models in use, each with the texture that objects have given it. Needs no GPU.

use std::sync::{Arc, Weak};

use glam::DVec3;
use rustc_hash::FxHashMap;

use crate::geometry::{Aabb, Alpha, Image, Level, Model, Piece, Surface, Texture, Topology, Wrap};
use crate::world::Item;

/// How many frames a kit that nothing shows is kept for, in case it is only blinking.
pub const MOST_IDLE_FRAMES: u32 = 600;

#[derive(Default)]
pub struct Kits {
    pub all: Vec<Option<Kit>>,
    places: FxHashMap<Key, usize>,
    free: Vec<usize>,
    made: u64,
}

/// The addresses of the model and the texture, which the kit's weak references keep from being used again.
type Key = (usize, usize);

/// Objects with one kit can be drawn in one call for each piece and level.
pub struct Kit {
    /// No other kit has had it.
    pub serial: u64,
    pub model: Weak<Model>,
    pub texture: Option<Weak<Image>>,
    pub parts: Vec<Part>,
    pub errors: [f32; 3],
    pub has_blended_part: bool,
    pub has_emission: bool,
    key: Key,
    users: usize,
    idle_frames: u32,
}

/// What a plan must know of a piece.
pub struct Part {
    pub style: Style,
    /// By level. Nothing where the piece has nothing left.
    pub triangles: [Option<usize>; 3],
    /// In the model's own space.
    pub center: DVec3,
    pub casts_shadow: bool,
}

/// All that sets a piece's pipeline apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    pub holes: Holes,
    pub is_lines: bool,
    pub is_points: bool,
    /// In the order of [`textures`].
    pub has_textures: [bool; 5],
    pub is_unlit: bool,
    pub is_double_sided: bool,
    pub is_skinned: bool,
    pub is_morphed: bool,
    pub is_rounded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holes {
    #[default]
    None,
    Cut,
    Blended,
}

impl Kits {
    /// Gives the place of the item's kit, which is kept until [`Self::release`].
    pub fn claim(&mut self, item: &Item) -> usize {
        let texture = item.material.texture.as_ref().map_or(0, |image| Arc::as_ptr(image).addr());
        let key = (Arc::as_ptr(&item.model).addr(), texture);
        let place = *self.places.entry(key).or_insert_with(|| {
            let place = self.free.pop().unwrap_or(self.all.len());
            self.all.resize_with(self.all.len().max(place + 1), || None);
            self.made += 1;
            self.all[place] = Some(Kit::new(item, key, self.made));
            place
        });
        self.all[place].iter_mut().for_each(|kit| kit.users += 1);
        place
    }

    pub fn release(&mut self, place: usize) {
        self.all[place].iter_mut().for_each(|kit| kit.users -= 1);
    }

    /// Call this once a frame. It drops the kits that can't be shown again, or haven't been for long.
    pub fn sweep(&mut self) {
        let is_spent = |kit: &mut Kit| {
            kit.idle_frames = if kit.users == 0 { kit.idle_frames + 1 } else { 0 };
            let is_gone = || kit.model.strong_count() == 0 || kit.texture.iter().any(|it| it.strong_count() == 0);
            kit.users == 0 && (kit.idle_frames > MOST_IDLE_FRAMES || is_gone())
        };
        for (place, kit) in self.all.iter_mut().enumerate() {
            if let Some(kit) = kit.take_if(is_spent) {
                self.places.remove(&kit.key);
                self.free.push(place);
            }
        }
    }
}

impl std::ops::Index<usize> for Kits {
    type Output = Kit;

    #[inline]
    fn index(&self, place: usize) -> &Kit {
        self.all[place].as_ref().expect("a kit is kept while it is claimed")
    }
}

impl Kit {
    fn new(Item { model, material, .. }: &Item, key: Key, serial: u64) -> Self {
        let surfaces = surfaces(model, material.texture.as_ref());
        let parts = model.pieces.iter().zip(&surfaces).map(|(piece, surface)| Part::new(model, piece, surface));
        Self {
            serial,
            model: Arc::downgrade(model),
            texture: material.texture.as_ref().map(Arc::downgrade),
            parts: parts.collect(),
            errors: model.errors.map(|error| error as f32),
            has_blended_part: surfaces.iter().any(|surface| surface.alpha == Alpha::Blended),
            has_emission: surfaces.iter().any(|surface| surface.emission != [0.0; 3]),
            key,
            users: 0,
            idle_frames: 0,
        }
    }
}

impl Part {
    fn new(model: &Model, Piece { levels, .. }: &Piece, surface: &Surface) -> Self {
        let mesh = &levels[Level::High as usize];
        let is_solid = mesh.topology == Topology::Triangles;
        let bounds = match model.pieces.len() {
            1 => model.bounds.aabb,
            _ => mesh.positions(&model.skeleton.rest).map(|point| point.as_dvec3()).fold(Aabb::EMPTY, Aabb::including),
        };
        let style = Style {
            holes: match surface.alpha {
                Alpha::Ignored => Holes::None,
                Alpha::Cut(_) => Holes::Cut,
                Alpha::Blended => Holes::Blended,
            },
            is_lines: mesh.topology == Topology::Lines,
            is_points: mesh.topology == Topology::Points,
            has_textures: textures(surface).map(|texture| texture.is_some()),
            is_unlit: surface.is_unlit || !is_solid,
            is_double_sided: surface.is_double_sided || !is_solid,
            is_skinned: !mesh.influences.is_empty(),
            is_morphed: !mesh.morphs.is_empty(),
            is_rounded: mesh.is_rounded,
        };
        Self {
            style,
            triangles: levels.each_ref().map(|mesh| (!mesh.indices.is_empty()).then(|| mesh.triangle_count())),
            center: bounds.center(),
            casts_shadow: is_solid && (surface.alpha != Alpha::Blended || surface.color[3] >= 0.5),
        }
    }
}

/// Those of a model's pieces, once an object has covered it with a texture.
pub fn surfaces(model: &Model, texture: Option<&Arc<Image>>) -> Vec<Surface> {
    let own = model.pieces.iter().map(|piece| piece.surface.clone());
    let Some(image) = texture else { return own.collect() };
    let alpha = alpha_of(image);
    own.map(|surface| Surface {
        color: [1.0, 1.0, 1.0, surface.color[3]],
        color_texture: Some(Texture { image: image.clone(), wrap: [Wrap::Repeat; 2], is_pixelated: false }),
        alpha: if surface.alpha == Alpha::Ignored { alpha } else { surface.alpha },
        ..surface
    })
    .collect()
}

/// A picture whose only faint pixels are the rims of its holes is cut out, which needs no sorting.
fn alpha_of(image: &Image) -> Alpha {
    // A prime, so that no pattern hides between the samples.
    let step = if image.len() > 1 << 20 { 37 } else { 1 };
    let (mut holes, mut faint, mut solid) = (0, 0, 0);
    for alpha in image.as_raw().iter().skip(3).step_by(4 * step) {
        *match alpha {
            0..8 => &mut holes,
            8..248 => &mut faint,
            _ => &mut solid,
        } += 1;
    }
    match (holes, faint) {
        (0, 0) => Alpha::Ignored,
        _ if faint * 4 < solid.min(holes) => Alpha::Cut(0.5),
        _ => Alpha::Blended,
    }
}

/// In the order of their bindings.
pub fn textures(surface: &Surface) -> [Option<&Texture>; 5] {
    let Surface { color_texture, emission_texture, metal_rough_texture, normal_texture, occlusion_texture, .. } =
        surface;
    [color_texture, emission_texture, metal_rough_texture, normal_texture, occlusion_texture].map(Option::as_ref)
}
