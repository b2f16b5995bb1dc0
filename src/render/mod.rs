//! Draws a [`Stage`] to any target, with wgpu. Reads the world and never changes it.
//!
//! Places reach the GPU relative to the eye, so that `f32` is precise enough however far the eye travels.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod batch;
mod cascade;
mod fonts;
mod frame;
mod gpu;
mod halo;
mod meshes;
mod overlay;
mod picture;
mod pipeline;
mod plan;
mod scene;
mod shadow;
mod sheet;
#[cfg(test)]
mod tests;
mod view;

pub use gpu::Gpu;
pub use overlay::Overlay;
pub use picture::picture;
pub use plan::Counts;
pub use sheet::Sheet;
pub use view::Eye;

use crate::world::Stage;
use frame::Frame;
use halo::Halo;
use meshes::Meshes;
use plan::Plan;
use scene::Scene;
use shadow::Shadows;
use view::View;

pub struct Renderer {
    meshes: Meshes,
    shadows: Shadows,
    scene: Scene,
    halo: Halo,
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
        let shadows = Shadows::new(gpu);
        let scene = Scene::new(gpu, format, shadows.map());
        Self { meshes: Meshes::default(), shadows, scene, halo: Halo::new(gpu, format) }
    }

    /// `blend` is the part of a tick that has passed since the last one. A renderer stays with one stage.
    pub fn draw(&mut self, gpu: &Gpu, stage: &mut Stage, blend: f64, sheets: &[Sheet], target: Target) -> Counts {
        if !std::mem::take(&mut stage.changed).is_empty() {
            self.meshes.0.clear();
        }
        let view = View::new(stage.viewpoint_at(blend), target.size);
        let plan = Plan::new(stage, blend, &view);
        let lights = frame::lights(stage, blend, &view);
        self.scene.load_sheets(gpu, sheets, view.eye);
        let cascades = frame::shadow_direction(&lights).map(|sun| cascade::fit(&plan, &view, sun)).unwrap_or_default();
        let frame = Frame::new(stage, &view, &lights, &cascades);
        self.meshes.keep_only(gpu, &plan.shapes);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.shadows.draw(gpu, &mut encoder, &self.meshes, &plan, &cascades);
        self.scene.prepare(gpu, &plan, &frame, target.size);
        if plan.glows() {
            self.scene.draw(&mut encoder, &self.meshes, self.halo.source(gpu, target.size));
            self.halo.draw(&mut encoder, target.view);
        } else {
            self.scene.draw(&mut encoder, &self.meshes, target.view);
        }
        gpu.queue.submit([encoder.finish()]);
        plan.counts()
    }
}

/// What a picture of the stage would take. Needs no GPU.
pub fn count(stage: &Stage, size: (u32, u32)) -> Counts {
    Plan::new(stage, 1.0, &View::new(stage.viewpoint, size)).counts()
}
