//! Draws a whole frame: panels to their textures, the scene with those in it, and then the screen's cards and errors.

use std::sync::Arc;

use egui::epaint::{ClippedShape, Fonts, Tessellator};
use egui::{Align2, Color32, TextureId};
use rustc_hash::FxHashMap;

use super::board::Board;
use super::paint::paint;
use super::{Interface, Occasion, float};
use crate::diagnostic::Message;
use crate::geometry::Image;
use crate::input::WidgetId;
use crate::render::picture::{FORMAT, capture};
use crate::render::{Counts, Gpu, Inspector, Renderer, Sheet, Target, overlay, textures};
use crate::world::Stage;

/// A larger picture is made smaller first. No card could show all its pixels.
const LARGEST_PICTURE: u32 = 4096;

/// The pixels a point of errors that float.
const ERRORS_SCALE: f32 = 2.25;

/// All that a frame shows.
pub struct Show<'a> {
    pub stage: &'a mut Stage,
    /// Updated for this frame.
    pub interface: &'a mut Interface,
    /// Plain text to go over everything.
    pub errors: &'a str,
    /// Laid out for this frame. The rest is then drawn among its panels.
    pub inspector: Option<&'a mut Inspector>,
}

/// It stays with one stage and one interface.
pub struct Painter {
    renderer: Renderer,
    format: wgpu::TextureFormat,
    /// Made when there is first something to paint.
    easel: Option<Easel>,
    /// Each with the frame that it shows.
    sheets: FxHashMap<WidgetId, (wgpu::TextureView, u64)>,
    /// In a headset, with the text that it shows.
    errors: Option<(wgpu::TextureView, String)>,
}

struct Easel {
    egui: egui_wgpu::Renderer,
    halver: wgpu::RenderPipeline,
    format: wgpu::TextureFormat,
    pictures: Vec<(Arc<Image>, TextureId)>,
}

impl Painter {
    /// `format` is that of the targets: eight bits a channel, with no conversion.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { renderer: Renderer::new(gpu, format), format, easel: None, sheets: FxHashMap::default(), errors: None }
    }

    /// One frame by itself, with no window.
    pub fn picture(gpu: &Gpu, show: Show, size: (u32, u32)) -> Result<image::RgbImage, Message> {
        capture(gpu, size, |target| Self::new(gpu, FORMAT).draw(gpu, show, target))
    }

    pub fn draw(&mut self, gpu: &Gpu, Show { stage, interface, errors, inspector }: Show, target: Target) -> Counts {
        if let Some(inspector) = inspector {
            let scene = Show { stage, interface, errors, inspector: None };
            return inspector.draw(gpu, self.format, target, |target| self.draw(gpu, scene, target));
        }
        let mut sheets = self.sheets(gpu, interface);
        sheets.extend(self.floating_errors(gpu, interface, errors));
        self.renderer.scene.props.all.clone_from(&interface.props);
        self.renderer.scene.has_grid = interface.occasion == Occasion::Editing;
        let counts = self.renderer.draw(gpu, stage, interface.sight.map_or(1.0, |sight| sight.blend), &sheets, target);
        let (screen, fonts) = (&interface.screen, &mut interface.typefaces.fonts);
        let is_flat = screen.placement.is_none() && target.eyes.is_none();
        if is_flat && !screen.is_blank() {
            let easel = self.easel.get_or_insert_with(|| Easel::new(gpu, self.format));
            let shapes = easel.shapes(gpu, screen);
            easel.draw(gpu, fonts, shapes, screen.plan.pixels_per_point, target.view, wgpu::LoadOp::Load);
        }
        if is_flat && !errors.is_empty() {
            let shapes = overlay::paint(fonts, errors, target.size, target.scale, Align2::LEFT_TOP);
            self.draw_over(gpu, fonts, shapes, target);
        }
        self.easel.iter_mut().for_each(Easel::drop_unused_pictures);
        counts
    }

    pub(in crate::render) fn draw_over(
        &mut self,
        gpu: &Gpu,
        fonts: &mut Fonts,
        shapes: Vec<ClippedShape>,
        target: Target,
    ) {
        let easel = self.easel.get_or_insert_with(|| Easel::new(gpu, self.format));
        easel.draw(gpu, fonts, shapes, target.scale, target.view, wgpu::LoadOp::Load);
    }

    /// Paints those that have changed.
    fn sheets(&mut self, gpu: &Gpu, interface: &mut Interface) -> Vec<Sheet> {
        let (mut old, mut sheets) = (std::mem::take(&mut self.sheets), Vec::new());
        for board in interface.panels.iter().chain([&interface.screen]) {
            let mut kept = old.remove(&board.id);
            if let Some(transform) = board.placement.filter(|_| board.is_in_view && !board.is_blank()) {
                let texture = match kept {
                    Some((texture, changed)) if changed == board.changed => texture,
                    kept => {
                        let easel = self.easel.get_or_insert_with(|| Easel::new(gpu, self.format));
                        let (shapes, plan) = (easel.shapes(gpu, board), &board.plan);
                        let (fonts, scale) = (&mut interface.typefaces.fonts, plan.pixels_per_point);
                        easel.sheet(gpu, fonts, shapes, plan.size * scale, scale, kept.map(|(texture, _)| texture))
                    }
                };
                sheets.push(Sheet { texture: texture.clone(), transform, is_on_top: board.id == interface.screen.id });
                kept = Some((texture, board.changed));
            }
            self.sheets.extend(kept.map(|kept| (board.id, kept)));
        }
        sheets
    }

    fn floating_errors(&mut self, gpu: &Gpu, interface: &mut Interface, errors: &str) -> Option<Sheet> {
        let old = self.errors.take();
        let transform = interface.screen.placement.filter(|_| !errors.is_empty())?;
        let (texture, _) = self.errors.insert(match old {
            Some(kept) if kept.1 == errors => kept,
            old => {
                let (fonts, pixels) = (&mut interface.typefaces.fonts, float::SIZE * float::PIXELS_A_POINT);
                let size = (pixels.x as u32, pixels.y as u32);
                let shapes = overlay::paint(fonts, errors, size, ERRORS_SCALE, Align2::CENTER_TOP);
                let easel = self.easel.get_or_insert_with(|| Easel::new(gpu, self.format));
                (easel.sheet(gpu, fonts, shapes, pixels, ERRORS_SCALE, old.map(|old| old.0)), errors.to_owned())
            }
        });
        Some(Sheet { texture: texture.clone(), transform, is_on_top: true })
    }
}

impl Easel {
    fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            egui: egui_wgpu::Renderer::new(&gpu.device, format, options),
            halver: textures::halver(gpu, format),
            format,
            pictures: Vec::new(),
        }
    }

    fn sheet(
        &mut self,
        gpu: &Gpu,
        fonts: &mut Fonts,
        shapes: Vec<ClippedShape>,
        pixels: egui::Vec2,
        scale: f32,
        old: Option<wgpu::TextureView>,
    ) -> wgpu::TextureView {
        let side = |pixels: f32| (pixels.round() as u32).clamp(1, gpu.longest_side());
        let size = (side(pixels.x), side(pixels.y));
        let view = old.filter(|old| (old.texture().width(), old.texture().height()) == size);
        let view = view.unwrap_or_else(|| self.texture(gpu, size));
        self.draw(gpu, fonts, shapes, scale, &finest(&view), wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        textures::fill_levels(gpu, view.texture(), &self.halver);
        view
    }

    fn shapes(&mut self, gpu: &Gpu, board: &Board) -> Vec<ClippedShape> {
        paint(&board.plan, &board.marks, board.placement.is_none(), &mut |image| self.picture(gpu, image))
    }

    /// Each call is submitted by itself, since egui has one set of buffers.
    fn draw(
        &mut self,
        gpu: &Gpu,
        fonts: &mut Fonts,
        shapes: Vec<ClippedShape>,
        pixels_per_point: f32,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) {
        if let Some(letters) = fonts.font_image_delta() {
            self.egui.update_texture(&gpu.device, &gpu.queue, TextureId::default(), &letters);
        }
        let (letters, discs) = (fonts.font_image_resolution(), fonts.texture_atlas().prepared_discs());
        let meshes = Tessellator::new(pixels_per_point, Default::default(), letters, discs).tessellate_shapes(shapes);
        let size_in_pixels = [view.texture().width(), view.texture().height()];
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point };

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.egui.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &meshes, &screen);
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() };
        self.egui.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), &meshes, &screen);
        gpu.queue.submit([encoder.finish()]);
    }

    fn picture(&mut self, gpu: &Gpu, image: &Arc<Image>) -> TextureId {
        if let Some((_, id)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, image)) {
            return *id;
        }
        let shrink = image.width().max(image.height()).div_ceil(LARGEST_PICTURE.min(gpu.longest_side())).max(1);
        let size = ((image.width() / shrink).max(1), (image.height() / shrink).max(1));
        let smaller = (shrink > 1).then(|| image::imageops::thumbnail(&**image, size.0, size.1));
        let is_swapped = self.format == wgpu::TextureFormat::Bgra8Unorm;
        let premultiplied = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
            let (first, third) = if is_swapped { (blue, red) } else { (red, blue) };
            Color32::from_rgba_unmultiplied(first, green, third, alpha).to_array()
        };
        let pixels: Vec<[u8; 4]> = smaller.as_ref().unwrap_or(image).pixels().map(premultiplied).collect();

        let view = self.texture(gpu, size);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.0 * 4), rows_per_image: None };
        gpu.queue.write_texture(view.texture().as_image_copy(), pixels.as_flattened(), layout, view.texture().size());
        textures::fill_levels(gpu, view.texture(), &self.halver);
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        };
        let id = self.egui.register_native_texture_with_sampler_options(&gpu.device, &view, smooth);
        self.pictures.push((image.clone(), id));
        id
    }

    /// Those that a reload has replaced.
    fn drop_unused_pictures(&mut self) {
        for (_, id) in self.pictures.extract_if(.., |(image, _)| Arc::strong_count(image) == 1) {
            self.egui.free_texture(&id);
        }
    }

    fn texture(&self, gpu: &Gpu, (width, height): (u32, u32)) -> wgpu::TextureView {
        use wgpu::TextureUsages as Usage;
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: width.min(height).ilog2().max(1),
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage: Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_DST,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }
}

fn finest(view: &wgpu::TextureView) -> wgpu::TextureView {
    let descriptor = wgpu::TextureViewDescriptor { mip_level_count: Some(1), ..Default::default() };
    view.texture().create_view(&descriptor)
}
