//! What a plan must know of each item, in one flat list that is kept from frame to frame. Needs no GPU.

use glam::{DAffine3, DVec3, Vec3, Vec3A};

use super::kit::Kits;
use super::view::View;
use crate::geometry::{Aabb, Level};
use crate::world::{Bits, Item};

/// So many neighbouring slots share a box. What is made together is usually close together, and is skipped together.
const CHUNK: usize = 64;

#[derive(Default)]
pub struct Roster {
    pub kits: Kits,
    /// How many entries there are.
    pub count: usize,
    /// By slot.
    entries: Vec<Option<Entry>>,
    chunks: Vec<Aabb>,
    stale_chunks: Bits,
}

/// An item that can be drawn.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Of its aligned box in the world.
    pub center: DVec3,
    pub half: Vec3,
    /// The most that its model is stretched.
    pub scale: f32,
    pub kit: u32,
    pub level: Level,
    pub detail: Level,
    pub is_mirrored: bool,
    /// Whether its `opacity` lets something show through.
    pub is_faded: bool,
    pub casts_shadow: bool,
    pub glows: bool,
}

impl Roster {
    pub fn of(items: &[Option<Item>]) -> Self {
        let mut roster = Self::default();
        for (slot, item) in items.iter().enumerate() {
            roster.set(slot, item.as_ref().map(|item| (item, item.transform)));
        }
        roster.settle();
        roster
    }

    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    /// `shown` is the item in a slot, with its transform in this frame.
    pub fn set(&mut self, slot: usize, shown: Option<(&Item, DAffine3)>) {
        if slot >= self.entries.len() {
            self.entries.resize(slot + 1, None);
        }
        let new = shown.and_then(|(item, transform)| self.entry(item, transform));
        self.count += usize::from(new.is_some());
        if let Some(old) = std::mem::replace(&mut self.entries[slot], new) {
            self.kits.release(old.kit as usize);
            self.count -= 1;
        }
        self.stale_chunks.insert(slot / CHUNK);
    }

    /// Call this once a frame, after the calls of [`Self::set`].
    pub fn settle(&mut self) {
        self.kits.sweep();
        self.chunks.resize(self.entries.len().div_ceil(CHUNK), Aabb::EMPTY);
        for chunk in std::mem::take(&mut self.stale_chunks).iter() {
            let boxes = self.entries[chunk * CHUNK..].iter().take(CHUNK).flatten().map(|entry| {
                // A little more, so that rounding never leaves out a chunk whose entry would pass.
                let half = entry.half.as_dvec3() * 1.001;
                Aabb { min: entry.center - half, max: entry.center + half }
            });
            self.chunks[chunk] = boxes.fold(Aabb::EMPTY, Aabb::union);
        }
    }

    /// Visits the entries of the chunks whose boxes pass a test. Both get a centre in the view, and half a size.
    #[inline]
    pub fn visit(
        &self,
        view: &View,
        may_matter: impl Fn(Vec3A, Vec3A) -> bool,
        mut visit: impl FnMut(u32, &Entry, Vec3A, Vec3A),
    ) {
        for (chunk, (bounds, entries)) in self.chunks.iter().zip(self.entries.chunks(CHUNK)).enumerate() {
            let (center, half) = (view.relative(bounds.center()), (bounds.size() / 2.0).as_vec3a());
            // One far entry leaves too few digits in the box for the others.
            if bounds.is_empty() || !(half.max_element() > 1e5 || may_matter(center, half)) {
                continue;
            }
            for (slot, entry) in ((chunk * CHUNK) as u32..).zip(entries) {
                if let Some(entry) = entry {
                    visit(slot, entry, view.relative(entry.center), entry.half.into());
                }
            }
        }
    }

    fn entry(&mut self, item: &Item, transform: DAffine3) -> Option<Entry> {
        let (bounds, axes, opacity) =
            (item.model.bounds.aabb.transformed(transform), transform.matrix3, item.material.color[3]);
        let scale = axes.x_axis.length_squared().max(axes.y_axis.length_squared()).max(axes.z_axis.length_squared());
        let (scale, half) = (scale.sqrt() as f32, (bounds.size() / 2.0).as_vec3());
        let is_sound = !bounds.is_empty() && (bounds.center().as_vec3().abs() + half).is_finite();
        (is_sound && scale > 0.0 && opacity > 0.0).then(|| Entry {
            center: bounds.center(),
            half,
            scale,
            kit: self.kits.claim(item) as u32,
            level: item.level,
            detail: item.detail,
            is_mirrored: axes.determinant() < 0.0,
            is_faded: opacity < 1.0,
            casts_shadow: opacity >= 0.5,
            glows: Vec3::from_slice(&item.material.glow).max_element() * item.material.glow[3] > 0.0,
        })
    }
}
