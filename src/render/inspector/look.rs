//! The inspector's colours and fonts, and the small widgets that its panels share.

use std::sync::Arc;

use egui::epaint::text::{TextWrapping, VariationCoords};
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, FontId, Galley, Layout, Painter, Rect, Response, Sense, Stroke, TextStyle, Ui, pos2, vec2};

use crate::diagnostic::Message;
use crate::program::Program;
use crate::render::fonts;
use crate::source::Span;

pub const PANEL: Color32 = Color32::from_rgb(24, 28, 37);
pub const WELL: Color32 = Color32::from_rgb(14, 17, 23);
pub const RAISED: Color32 = Color32::from_rgb(41, 48, 62);
pub const EDGE: Color32 = Color32::from_rgb(52, 60, 76);
pub const INK: Color32 = Color32::from_rgb(232, 236, 244);
pub const SOFT: Color32 = Color32::from_rgb(172, 182, 199);
pub const FAINT: Color32 = Color32::from_rgb(124, 134, 152);
pub const BLUE: Color32 = Color32::from_rgb(104, 170, 255);
pub const SELECTION: Color32 = Color32::from_rgb(36, 76, 140);
/// What is active.
pub const GREEN: Color32 = Color32::from_rgb(92, 214, 150);
/// The last transition, and the past.
pub const AMBER: Color32 = Color32::from_rgb(255, 196, 87);
pub const RED: Color32 = Color32::from_rgb(255, 112, 104);

pub const TEXT: f32 = 13.0;
pub const SMALL: f32 = 11.5;
pub const ROW: f32 = 21.0;

pub fn context() -> egui::Context {
    let context = egui::Context::default();
    fonts::install(&context);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new()));
    // A slow frame between a press and its release mustn't lose the click.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    context.all_styles_mut(|style| {
        for kind in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(kind, FontId::proportional(TEXT));
        }
        (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(6.0, 0.0), vec2(9.0, 3.0));
        (style.interaction.selectable_labels, style.spacing.tooltip_width) = (false, 420.0);
        // A list that is scrolled to a row that has just come would bounce away from it.
        style.spacing.scroll.kinetic.rubber_band = false;
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, RAISED, WELL);
        (visuals.selection.bg_fill, visuals.selection.stroke) = (SELECTION, Stroke::new(1.0, INK));
        (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, EDGE), Some(FAINT));
        let widgets = &mut visuals.widgets;
        let (noninteractive, inactive) = (&mut widgets.noninteractive, &mut widgets.inactive);
        let fills = [
            (noninteractive, PANEL),
            (inactive, RAISED),
            (&mut widgets.hovered, EDGE),
            (&mut widgets.active, SELECTION),
        ];
        for (widget, fill) in fills {
            (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (fill, fill, 5.into());
            (widget.fg_stroke.color, widget.bg_stroke, widget.expansion) = (INK, Stroke::NONE, 0.0);
        }
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, EDGE);
    });
    context
}

pub fn words(id: &'static str) -> String {
    Message::new(id).text()
}

pub fn tip(id: &'static str) -> String {
    Message::new(id).attribute("tip").unwrap_or_default()
}

/// With a thin space between thousands.
pub fn count(count: usize) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    if count < 10_000 { digits.clone() } else { groups.join("\u{202f}") }
}

/// As `file:line`, without the folders.
pub fn place(program: &Program, span: Span) -> String {
    program.sources.place(span)
}

/// How a piece of text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub color: Color32,
    pub size: f32,
    pub weight: f32,
    pub align: Align,
}

pub fn pen(color: Color32) -> Pen {
    Pen { color, size: TEXT, weight: 400.0, align: Align::Min }
}

impl Pen {
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self { weight: 620.0, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// One line, cut short at a width.
    pub fn lay_out(self, painter: &Painter, text: &str, width: f32) -> Arc<Galley> {
        let plain = TextFormat::simple(FontId::proportional(self.size), self.color);
        let format = TextFormat { coords: VariationCoords::new([(b"wght", self.weight)]), ..plain };
        let mut job = LayoutJob::simple_format(text.chars().take(300).collect(), format);
        job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
        painter.layout_job(job)
    }

    /// Writes one line in a cell, and gives the part of the cell that it took.
    pub fn write(self, painter: &Painter, cell: Rect, text: &str) -> Rect {
        if text.is_empty() || cell.width() < self.size {
            return egui::Align2([self.align, Align::Center]).align_size_within_rect(vec2(0.0, 0.0), cell);
        }
        let line = self.lay_out(painter, text, cell.width());
        let taken = egui::Align2([self.align, Align::Center]).align_size_within_rect(line.size(), cell);
        painter.galley(taken.min, line, self.color);
        taken
    }
}

/// A row as wide as its panel, which lights up under the mouse.
pub fn row(ui: &mut Ui, is_selected: bool) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, 4.0, if is_selected { SELECTION } else { RAISED });
    }
    (rect.shrink2(vec2(6.0, 0.0)), response)
}

/// Divides a row by these shares.
pub fn cells<const N: usize>(row: Rect, shares: [f32; N]) -> [Rect; N] {
    let (unit, mut left) = (row.width() / shares.iter().sum::<f32>(), row.left());
    shares.map(|share| {
        left += share * unit;
        Rect::from_x_y_ranges(left - share * unit..=left - 8.0, row.y_range())
    })
}

pub fn column_heads<const N: usize>(ui: &mut Ui, shares: [f32; N], ids: [&'static str; N]) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    for (cell, id) in cells(rect.shrink2(vec2(6.0, 0.0)), shares).into_iter().zip(ids) {
        pen(FAINT).size(SMALL).write(ui.painter(), cell, &words(id));
    }
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(1.0, EDGE));
}

/// The line at the top of a panel.
pub fn header(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::left_to_right(Align::Center), fill);
    ui.add_space(5.0);
}

pub fn at_right(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), fill);
}

pub fn label(ui: &mut Ui, pen: Pen, text: &str) -> Response {
    let line = pen.lay_out(ui.painter(), text, ui.available_width() - 4.0);
    let (rect, response) = ui.allocate_exact_size(vec2(line.size().x + 4.0, 24.0), Sense::CLICK);
    ui.painter().galley(rect.center() - line.size() / 2.0, line, pen.color);
    response
}

pub fn tab(ui: &mut Ui, text: &str, is_open: bool) -> Response {
    let response = label(ui, pen(if is_open { INK } else { FAINT }).bold(), text);
    if is_open || response.hovered() {
        let color = if is_open { BLUE } else { EDGE };
        ui.painter().hline(response.rect.x_range(), response.rect.bottom(), Stroke::new(2.0, color));
    }
    ui.add_space(6.0);
    response
}

/// A button that stays down.
pub fn switch(ui: &mut Ui, is_on: &mut bool, id: &'static str) {
    let button = egui::Button::new(words(id)).fill(if *is_on { SELECTION } else { RAISED }).sense(Sense::CLICK);
    *is_on ^= ui.add(button).on_hover_text(tip(id)).clicked();
}

/// Says why the rest of a panel is empty.
pub fn remark(ui: &mut Ui, text: String) {
    let room = ui.available_rect_before_wrap();
    let lines = ui.painter().layout(text, FontId::proportional(TEXT), FAINT, room.width() - 24.0);
    let middle = pos2(room.center().x, room.top() + room.height().min(200.0) / 2.0);
    ui.painter().galley(middle - lines.size() / 2.0, lines, FAINT);
    ui.take_available_space();
}

/// One that points along a way of length 1.
pub fn triangle(painter: &Painter, middle: egui::Pos2, way: egui::Vec2, size: f32, color: Color32) {
    let (ahead, aside) = (way * size, way.rot90() * size);
    let corners = vec![middle + ahead, middle - ahead * 0.7 - aside, middle - ahead * 0.7 + aside];
    painter.add(egui::Shape::convex_polygon(corners, color, Stroke::NONE));
}
