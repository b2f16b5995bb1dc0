//! Plain text on a dark panel over the picture, for faults and the errors of a broken save.

use egui::epaint::{ClippedShape, Fonts, FontsView};
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, vec2};

use textwrap::core::display_width;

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
    let text: String = text.trim_end().chars().take(MOST_CHARACTERS).collect();
    let mut job = in_columns(&mut fonts, &text, font);
    job.wrap.max_width = room.width().max(1.0);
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

/// In a line of source, a Chinese character takes two columns, as in a terminal, so that the marks below it line up.
fn in_columns(fonts: &mut FontsView, text: &str, font: FontId) -> LayoutJob {
    let (mut job, column) = (LayoutJob::default(), fonts.glyph_width(&font, '0'));
    for line in text.split_inclusive('\n') {
        let is_source = line.contains('│');
        let is_wide = |letter: char| is_source && display_width(letter.encode_utf8(&mut [0; 4])) == 2;
        let mut gap = 0.0;
        for piece in line.split_inclusive(is_wide) {
            job.append(piece, gap, TextFormat::simple(font.clone(), INK));
            let last = piece.chars().next_back().filter(|&letter| is_wide(letter));
            gap = last.map_or(0.0, |letter| 2.0 * column - fonts.glyph_width(&font, letter));
        }
    }
    job
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::fonts::Typefaces;

    #[test]
    fn marks_line_up_under_chinese() {
        let mut typefaces = Typefaces::default();
        let mut fonts = typefaces.fonts.with_pixels_per_point(1.0);
        let job = in_columns(&mut fonts, "│ 开门次数很多 x\n·              x", FontId::monospace(14.0));
        let lines = fonts.layout_job(job);
        if typefaces.take_warning().is_some() {
            return crate::testing::skip("no Chinese font");
        }
        let [above, below] = [0, 1].map(|row| lines.rows[row].glyphs.iter().find(|it| it.chr == 'x').unwrap().pos.x);
        assert!((above - below).abs() < 4.0, "{above} and {below}");
    }
}
