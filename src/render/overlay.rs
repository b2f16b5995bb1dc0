//! Plain text on a dark panel over the picture, for faults and the errors of a broken save.

use egui::epaint::{ClippedShape, Fonts};
use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, vec2};

use super::fonts::MOST_CHARACTERS;

const MARGIN: f32 = 16.0;
const PADDING: f32 = 18.0;
const PAPER: Color32 = Color32::from_rgb(18, 18, 24);
const INK: Color32 = Color32::from_rgb(240, 240, 244);
const ACCENT: Color32 = Color32::from_rgb(255, 105, 97);

pub fn paint(
    fonts: &mut Fonts,
    text: &str,
    (width, height): (u32, u32),
    scale: f32,
    anchor: Align2,
) -> Vec<ClippedShape> {
    let mut fonts = fonts.with_pixels_per_point(scale);
    let room = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32) / scale).shrink(MARGIN + PADDING);
    let font = FontId::monospace(14.0);
    let line_height = fonts.row_height(&font);
    let text = text.trim_end().chars().take(MOST_CHARACTERS).collect();
    let mut job = egui::text::LayoutJob::simple(text, font, INK, room.width().max(1.0));
    job.wrap.max_rows = ((room.height() / line_height.ceil()) as usize).max(1);
    let lines = fonts.layout_job(job);

    let inside = anchor.align_size_within_rect(lines.size(), room);
    let panel = inside.expand(PADDING);
    let shapes = [
        (Rect::EVERYTHING, Shape::rect_filled(panel, 8.0, PAPER)),
        (panel.with_max_x(panel.min.x + 4.0), Shape::rect_filled(panel, 8.0, ACCENT)),
        (Rect::EVERYTHING, Shape::galley(inside.min, lines, INK)),
    ];
    shapes.map(|(clip_rect, shape)| ClippedShape::new(clip_rect, shape)).into()
}
