//! Draws a [`Stage`] to any target, with wgpu. Reads the world and never changes it.
//!
//! Meshes, textures and instances stay on the GPU. A frame writes the items that have changed, and the lists of those to
//! draw. The shaders make places relative to the eye, so that `f32` is precise enough however far the eye travels.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod cascade;
mod cast;
pub mod fonts;
mod frame;
mod gpu;
mod halo;
mod inspector;
mod instances;
mod interface;
mod kit;
mod meshes;
mod mirror;
mod models;
mod overlay;
pub mod picture;
mod pipeline;
mod plan;
mod portraits;
mod props;
mod roster;
mod scene;
mod shadow;
mod shared;
mod sheet;
#[cfg(any(test, feature = "measure"))]
pub mod soak;
#[cfg(test)]
mod tests;
mod textures;
mod view;

pub use gpu::Gpu;
pub use inspector::{Inspector, Order, Pace, Subject, Times};
pub use interface::{Interface, Occasion, Painter, Passed, Show, Sight, Typist};
pub use plan::{Counts, Savings};
pub use portraits::Portraits;
pub use sheet::Sheet;
pub use view::Eye;

use crate::world::{Bits, Stage};
use cast::Cast;
use frame::Frame;
use halo::Halo;
use plan::{Outlook, Plan};
use roster::Roster;
use scene::Scene;
use shadow::Shadows;
use view::View;

pub struct Renderer {
    pub savings: Savings,
    format: wgpu::TextureFormat,
    roster: Roster,
    /// That of the last frame.
    outlook: Option<Outlook>,
    cast: Cast,
    shadows: Shadows,
    scene: Scene,
    halo: Option<Halo>,
}

/// Something to draw on: the frame of a window, or an image.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: (u32, u32),
    /// Pixels for each point of text.
    pub scale: f32,
    /// For a view with two layers, left and right. They take the place of the stage's viewpoint.
    pub eyes: Option<[Eye; 2]>,
}

impl Renderer {
    /// `format` is that of the targets. The shaders write sRGB themselves, so it mustn't be a format that converts.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cast = Cast::new(gpu);
        let shadows = Shadows::new(gpu, &cast);
        let scene = Scene::new(gpu, format, &cast, &shadows.maps);
        Self {
            savings: Savings::ALL,
            format,
            roster: Roster::default(),
            outlook: None,
            cast,
            shadows,
            scene,
            halo: None,
        }
    }

    /// `blend` is the part of a tick that has passed since the last one. A renderer stays with one stage.
    pub fn draw(&mut self, gpu: &Gpu, stage: &mut Stage, blend: f64, sheets: &[Sheet], target: Target) -> Counts {
        let encoder = self.record(gpu, stage, blend, sheets, target);
        gpu.queue.submit([encoder.finish()]);
        self.counts()
    }

    /// Those of the last frame.
    pub fn counts(&self) -> Counts {
        self.cast.plan.counts
    }

    /// All of a frame's work but the GPU's.
    pub fn record(
        &mut self,
        gpu: &Gpu,
        stage: &mut Stage,
        blend: f64,
        sheets: &[Sheet],
        target: Target,
    ) -> wgpu::CommandEncoder {
        let has_changed = self.follow(gpu, stage, blend);
        let view = match target.eyes {
            Some(eyes) => View::of(&eyes),
            None => View::new(stage.viewpoint_at(blend), target.size),
        };
        let lights = frame::lights(stage, blend, &view);
        let outlook = Outlook {
            view: view.clone(),
            sun: frame::shadow_direction(&lights),
            map_side: self.shadows.side(),
            sheets: sheets
                .iter()
                .take_while(|sheet| !sheet.is_on_top)
                .map(|sheet| sheet.transform.translation)
                .collect(),
            savings: self.savings,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        if has_changed || self.outlook.as_ref() != Some(&outlook) {
            self.cast.adopt(gpu, Plan::new(&self.roster, &stage.items, &outlook));
            self.shadows.draw(gpu, &mut encoder, &self.cast, view.origin);
            self.outlook = Some(outlook);
        }

        let frame = Frame::new(stage, &view, target.size, &lights, &self.cast.plan.cascades);
        self.scene.prepare(gpu, frame, target.size, view.eyes.len());
        self.scene.sheets.load(gpu, sheets, view.origin);
        self.scene.props.load(gpu, view.origin);
        if self.cast.plan.glows {
            let halo = self.halo.get_or_insert_with(|| Halo::new(gpu, self.format));
            self.scene.draw(gpu, &mut encoder, &self.cast, halo.source(gpu, target.size, view.eyes.len()));
            halo.draw(&mut encoder, target.view);
        } else {
            self.scene.draw(gpu, &mut encoder, &self.cast, target.view);
        }
        encoder
    }

    /// Takes in the items that have changed, and gives whether there were any.
    fn follow(&mut self, gpu: &Gpu, stage: &mut Stage, blend: f64) -> bool {
        let mut stale = std::mem::take(&mut stage.changed);
        stale.include(&stage.moving);
        // All are new to a new renderer, whatever another has been told.
        let (known, count) = (self.roster.slots(), stage.items.len());
        stale.include(&(known..count).collect::<Bits>());
        for slot in stale.iter() {
            let shown = stage.items.get(slot).and_then(Option::as_ref).map(|item| (item, item.transform_at(blend)));
            self.roster.set(slot, shown);
            self.cast.instances.set(slot, shown, blend);
        }
        self.roster.settle();
        self.cast.instances.write(gpu);
        self.cast.models.follow(gpu, &self.roster.kits);
        !stale.is_empty()
    }
}

/// What a picture of the stage would take. Needs no GPU.
pub fn count(stage: &Stage, size: (u32, u32)) -> Counts {
    let view = View::new(stage.viewpoint, size);
    let outlook = Outlook { view, sun: None, map_side: 0, sheets: Vec::new(), savings: Savings::ALL };
    Plan::new(&Roster::of(&stage.items), &stage.items, &outlook).counts
}
