//! Pictures of the library's models, one by one or as a sheet with their names.

use egui::epaint::ClippedShape;
use egui::{Align2, Color32, FontId, Rect, Shape, pos2};
use image::{Rgb, RgbImage};

use super::fonts::Typefaces;
use super::picture::{FORMAT, capture};
use super::{Gpu, Interface, Painter, Show};
use crate::diagnostic::Message;
use crate::tools::models::Model;
use crate::world::Stage;

/// In pixels: a model's picture on a sheet, the strip for its name, and the gap between two.
const CELL: (u32, u32) = (300, 250);
const STRIP: u32 = 38;
const GAP: u32 = 6;
const PAPER: Rgb<u8> = Rgb([255; 3]);
const INK: Color32 = Color32::from_rgb(36, 44, 60);

pub struct Portraits {
    painter: Painter,
    stage: Stage,
    interface: Interface,
}

impl Portraits {
    pub fn new(gpu: &Gpu) -> Self {
        Self { painter: Painter::new(gpu, FORMAT), stage: Stage::default(), interface: Interface::default() }
    }

    pub fn draw(&mut self, gpu: &Gpu, model: &Model, size: (u32, u32)) -> Result<RgbImage, Message> {
        self.stage.follow(&mut model.posed(size).world);
        let show = Show { stage: &mut self.stage, interface: &mut self.interface, errors: "", inspector: None };
        capture(gpu, size, |target| self.painter.draw(gpu, show, target))
    }

    pub fn sheet(&mut self, gpu: &Gpu, models: &[&Model]) -> Result<RgbImage, Message> {
        let count = models.len() as u32;
        let columns = match count {
            ..=4 => count.max(1),
            5..=24 => [4, 5, 6].into_iter().rev().min_by_key(|&columns| count.next_multiple_of(columns)).unwrap_or(5),
            _ => 10,
        };
        let step = (CELL.0 + GAP, CELL.1 + STRIP + GAP);
        let mut sheet = RgbImage::from_pixel(columns * step.0 + GAP, count.div_ceil(columns) * step.1 + GAP, PAPER);
        let mut typefaces = Typefaces::default();
        for (index, model) in (0..).zip(models) {
            let (x, y) = (GAP + index % columns * step.0, GAP + index / columns * step.1);
            image::imageops::replace(&mut sheet, &self.draw(gpu, model, CELL)?, x.into(), y.into());
            let strip = self.strip(gpu, &mut typefaces, model)?;
            image::imageops::replace(&mut sheet, &strip, x.into(), (y + CELL.1).into());
        }
        Ok(sheet)
    }

    /// Its name, and its title too where that is in another language.
    fn strip(&mut self, gpu: &Gpu, typefaces: &mut Typefaces, model: &Model) -> Result<RgbImage, Message> {
        let words = Some(model.title()).filter(|title| !title.is_ascii());
        let words = words.map_or_else(|| model.name.clone(), |title| format!("{}  {title}", model.name));
        let room = Rect::from_min_max(pos2(0.0, 0.0), pos2(CELL.0 as f32, STRIP as f32));
        let line = typefaces.fonts.with_pixels_per_point(1.0).layout_no_wrap(words, FontId::proportional(21.0), INK);
        let corner = Align2::CENTER_CENTER.align_size_within_rect(line.size(), room).min;
        let shapes = [Shape::rect_filled(room.expand(2.0), 0.0, Color32::WHITE), Shape::galley(corner, line, INK)];
        let shapes = shapes.map(|shape| ClippedShape::new(Rect::EVERYTHING, shape)).into();
        capture(gpu, (CELL.0, STRIP), |target| self.painter.draw_over(gpu, &mut typefaces.fonts, shapes, target))
    }
}
