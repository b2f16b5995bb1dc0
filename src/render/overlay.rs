//! Plain text on a dark panel over the picture, for the errors of a broken save.

use egui::{Color32, FontId, Rect, pos2, vec2};

use super::{Gpu, Target, fonts, pipeline};

const MARGIN: f32 = 16.0;
const PADDING: f32 = 18.0;
/// More than any screen shows. Laying out the rest would only take time.
const MOST_CHARACTERS: usize = 20_000;

pub struct Overlay {
    context: egui::Context,
    painter: egui_wgpu::Renderer,
}

impl Overlay {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let context = egui::Context::default();
        context.add_font_provider(std::sync::Arc::new(fonts::SystemFonts::default()));
        Self { context, painter: egui_wgpu::Renderer::new(&gpu.device, format, Default::default()) }
    }

    pub fn draw(&mut self, gpu: &Gpu, text: &str, target: Target) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let (width, height) = target.size;
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(width as f32, height as f32) / target.scale);
        let max_texture_side = Some(gpu.longest_side() as usize);
        let mut input = egui::RawInput { screen_rect: Some(screen), max_texture_side, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(target.scale);
        let mut output = self.context.run_ui(input, |ui| paint(ui.painter(), screen, text));

        for (id, changes) in output.textures_delta.set.drain() {
            for change in &changes {
                self.painter.update_texture(&gpu.device, &gpu.queue, id, change);
            }
        }
        let jobs = self.context.tessellate(output.shapes, output.pixels_per_point);
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels: [width, height], pixels_per_point: target.scale };
        self.painter.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &jobs, &screen);
        let mut pass = pipeline::flat_pass(&mut encoder, target.view, wgpu::LoadOp::Load).forget_lifetime();
        self.painter.render(&mut pass, &jobs, &screen);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        for id in output.textures_delta.free.drain() {
            self.painter.free_texture(&id);
        }
    }
}

fn paint(painter: &egui::Painter, screen: Rect, text: &str) {
    const INK: Color32 = Color32::from_rgb(240, 240, 244);
    const ACCENT: Color32 = Color32::from_rgb(255, 105, 97);

    let room = screen.shrink(MARGIN + PADDING);
    let font = FontId::monospace(14.0);
    let line_height = painter.fonts_mut(|fonts| fonts.row_height(&font));
    let text = text.trim_end().chars().take(MOST_CHARACTERS).collect();
    let mut job = egui::text::LayoutJob::simple(text, font, INK, room.width().max(1.0));
    job.wrap.max_rows = ((room.height() / line_height.ceil()) as usize).max(1);
    let lines = painter.layout_job(job);

    let panel = Rect::from_min_size(room.min, lines.size()).expand(PADDING);
    painter.rect_filled(panel, 8.0, Color32::from_rgba_unmultiplied(18, 18, 24, 225));
    painter.with_clip_rect(panel.with_max_x(panel.min.x + 4.0)).rect_filled(panel, 8.0, ACCENT);
    painter.galley(room.min, lines, INK);
}

#[cfg(test)]
mod tests {
    use image::RgbImage;

    use super::*;
    use crate::render::picture::{FORMAT, capture};
    use crate::render::tests::differences;

    fn show(gpu: &Gpu, text: &str) -> RgbImage {
        capture(gpu, (300, 200), |target| {
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            pipeline::flat_pass(&mut encoder, target.view, wgpu::LoadOp::Clear(wgpu::Color::WHITE));
            gpu.queue.submit([encoder.finish()]);
            Overlay::new(gpu, FORMAT).draw(gpu, text, target);
        })
        .unwrap()
    }

    #[test]
    fn text_shows_on_a_panel_over_the_picture() {
        let Some(gpu) = Gpu::for_test() else { return };
        let image = show(&gpu, "error: no door");
        assert!((20..70).contains(&image.get_pixel(28, 28)[0]) && image.get_pixel(250, 150)[0] > 220);
        assert!(differences(&image, &show(&gpu, "error: no lamp")) > 50);
    }

    #[test]
    fn chinese_text_comes_from_a_font_of_the_machine() {
        let Some(gpu) = Gpu::for_test() else { return };
        let request = egui::FallbackRequest { cluster: "门", family: &egui::FontFamily::Monospace };
        if egui::FontProvider::font_for(&fonts::SystemFonts::default(), &request).is_none() {
            return crate::testing::skip("no Chinese font");
        }
        // With no font, both would be rows of the same box.
        assert!(differences(&show(&gpu, "门铃"), &show(&gpu, "开关")) > 50);
    }
}
