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
#[cfg(test)]
mod tests;
mod view;

pub use gpu::Gpu;
pub use picture::picture;

use crate::world::still::Stage;
use frame::Frame;
use halo::Halo;
use meshes::Meshes;
use overlay::Overlay;
use plan::Plan;
use scene::Scene;
use shadow::Shadows;
use view::View;

pub struct Renderer {
    format: wgpu::TextureFormat,
    meshes: Meshes,
    shadows: Shadows,
    scene: Scene,
    halo: Halo,
    overlay: Option<Overlay>,
}

/// Something to draw on: the frame of a window, or an image.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: (u32, u32),
    /// Pixels for each point of text.
    pub scale: f32,
}

impl Renderer {
    /// `format` is that of the targets. The shaders write sRGB themselves, so it mustn't be a format that converts.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shadows = Shadows::new(gpu);
        let scene = Scene::new(gpu, format, shadows.map());
        Self { format, meshes: Meshes::default(), shadows, scene, halo: Halo::new(gpu, format), overlay: None }
    }

    /// Draws the stage, and the text over it if there is any.
    pub fn draw(&mut self, gpu: &Gpu, stage: &Stage, text: Option<&str>, target: Target) {
        let view = View::new(stage.viewpoint, target.size);
        let plan = Plan::new(&stage.items, &view);
        let lights = frame::lights(stage, &view);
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
        if let Some(text) = text {
            self.overlay.get_or_insert_with(|| Overlay::new(gpu, self.format)).draw(gpu, &mut encoder, text, target);
        }
        gpu.queue.submit([encoder.finish()]);
    }
}
