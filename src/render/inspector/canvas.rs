//! Draws the scene to a texture, and then the panels with that among them.

use egui::{ClippedPrimitive, Color32, FullOutput, Painter, Pos2, Rect, TextureId, TexturesDelta, pos2};

use super::Inspector;
use crate::render::{Gpu, Target};

/// The first texture that is registered gets this id, and the scene's is the only one.
const SCENE: TextureId = TextureId::User(0);

#[derive(Default)]
pub struct Canvas {
    /// Made for the first frame, with the scene's texture.
    gpu: Option<(egui_wgpu::Renderer, wgpu::TextureView)>,
    meshes: Vec<ClippedPrimitive>,
    /// These add up, since a frame that was laid out may never be drawn.
    letters: TexturesDelta,
    pixels_per_point: f32,
    view: (u32, u32),
}

pub fn show_scene(painter: &Painter, rect: Rect) {
    painter.image(SCENE, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

impl Canvas {
    pub fn prepare(&mut self, context: &egui::Context, output: FullOutput, view: (u32, u32)) {
        self.letters.append(output.textures_delta);
        self.meshes = context.tessellate(output.shapes, output.pixels_per_point);
        (self.pixels_per_point, self.view) = (output.pixels_per_point, view);
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.letters.clear();
    }
}

impl Inspector {
    /// Draws the frame that was last laid out. `scene` draws the scene to the target that it is given.
    pub fn draw<T>(
        &mut self,
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        target: Target,
        scene: impl FnOnce(Target) -> T,
    ) -> T {
        self.workshop.library.develop(gpu, &self.context);
        let Canvas { gpu: kept, meshes, letters, pixels_per_point, view: size } = &mut self.canvas;
        let texture = || gpu.layered(*size, 1, format, 1, wgpu::TextureUsages::TEXTURE_BINDING);
        let (egui, view) = kept.get_or_insert_with(|| {
            let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
            let (mut egui, view) = (egui_wgpu::Renderer::new(&gpu.device, format, options), texture());
            let id = egui.register_native_texture(&gpu.device, &view, wgpu::FilterMode::Linear);
            debug_assert_eq!(id, SCENE);
            (egui, view)
        });
        if (view.texture().width(), view.texture().height()) != *size {
            *view = texture();
            egui.update_egui_texture_from_wgpu_texture(&gpu.device, view, wgpu::FilterMode::Linear, SCENE);
        }
        let outcome = scene(Target { view, size: *size, scale: *pixels_per_point * 0.8, eyes: None });

        for (id, changes) in letters.set.drain() {
            changes.iter().for_each(|change| egui.update_texture(&gpu.device, &gpu.queue, id, change));
        }
        let screen =
            egui_wgpu::ScreenDescriptor { size_in_pixels: target.size.into(), pixels_per_point: *pixels_per_point };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        egui.update_buffers(&gpu.device, &gpu.queue, &mut encoder, meshes, &screen);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let color = wgpu::RenderPassColorAttachment { view: target.view, depth_slice: None, resolve_target: None, ops };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() };
        egui.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), meshes, &screen);
        gpu.queue.submit([encoder.finish()]);
        letters.free.drain().for_each(|id| egui.free_texture(&id));
        outcome
    }
}
