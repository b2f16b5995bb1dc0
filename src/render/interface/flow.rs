//! Lays widgets out in rows and columns. Each is measured before it is placed, so the first frame is as right as any.

use std::sync::Arc;

use egui::epaint::text::{FontsView, LayoutJob, VariationCoords};
use egui::{Align, Color32, FontId, Galley, Pos2, Rect, TextFormat, Vec2, pos2, vec2};

use super::{slider, theme};
use crate::geometry::Image;
use crate::render::fonts::MOST_CHARACTERS;
use crate::world::widget::{Control, ControlKind, Widget};

/// Of one group. Laying out more would only take time.
pub const MOST_WIDGETS: usize = 2000;
/// A row goes on in a new line rather than squeeze a widget below this.
const NARROWEST: f32 = 96.0;
/// Kept free for a slider's number, so that the slider stays still as that changes.
const NUMBER_WIDTH: f32 = 72.0;

/// Something to paint, and where.
pub struct Part {
    pub rect: Rect,
    pub look: Look,
}

pub enum Look {
    Text(Arc<Galley>),
    /// The name of a key, on its cap.
    Key(Arc<Galley>),
    Bar(f32, Color32),
    Image(Arc<Image>),
    /// With a button's or a toggle's label, or what a field holds.
    Control(Control, Arc<Galley>),
}

pub struct Flow<'a> {
    fonts: FontsView<'a>,
    pixels_per_point: f32,
    /// Of the widgets that don't fill their column.
    pub align: Align,
    pub parts: Vec<Part>,
}

impl<'a> Flow<'a> {
    pub fn new(fonts: &'a mut egui::epaint::Fonts, pixels_per_point: f32) -> Self {
        let fonts = fonts.with_pixels_per_point(pixels_per_point);
        Self { fonts, pixels_per_point, align: Align::Center, parts: Vec::new() }
    }

    /// How wide a column would like to be.
    pub fn column_width(&mut self, widgets: &[Widget], most: f32) -> f32 {
        widgets.iter().take(MOST_WIDGETS).map(|widget| self.width(widget, most)).fold(0.0, f32::max)
    }

    /// Adds the parts of widgets one below the other, and gives their height.
    pub fn column(&mut self, widgets: &[Widget], at: Pos2, width: f32) -> f32 {
        let mut height = 0.0;
        for (index, widget) in widgets.iter().enumerate() {
            if self.parts.len() >= MOST_WIDGETS {
                break;
            }
            height += index.checked_sub(1).map_or(0.0, |before| gap(&widgets[before], widget));
            height += self.place(widget, at + vec2(0.0, height), width);
        }
        height
    }

    fn width(&mut self, widget: &Widget, most: f32) -> f32 {
        let wanted = match widget {
            Widget::Label { text, size, .. } => self.label(text, *size, theme::INK, most).size().x.ceil() + 1.0,
            Widget::Bar { .. } => 200.0,
            Widget::Image { image, width } => picture_size(image, *width, most).x,
            Widget::Space(_) => 0.0,
            Widget::Column(widgets) => self.column_width(widgets, most),
            Widget::Row(widgets) => {
                self.widths(widgets, most).iter().map(|it| it + theme::GAP).sum::<f32>() - theme::GAP
            }
            Widget::Control(Control { label, kind, .. }) => {
                let (size, beside, least) = match kind {
                    ControlKind::Button { .. } => (theme::TEXT, 2.0 * theme::BUTTON_PADDING.x, theme::CONTROL_HEIGHT),
                    ControlKind::Toggle(_) => (theme::TEXT, theme::SWITCH.x + 2.0 * theme::GAP, 0.0),
                    ControlKind::Slider { .. } => (theme::CAPTION, NUMBER_WIDTH, 260.0),
                    ControlKind::Field(_) => (theme::CAPTION, 0.0, 260.0),
                };
                let label = self.text(label, size, weight(kind), most - beside, Align::Min);
                (label.size().x.ceil() + 1.0 + beside).max(least)
            }
        };
        wanted.min(most)
    }

    fn widths(&mut self, row: &[Widget], most: f32) -> Vec<f32> {
        let width = |widget: &Widget| match widget {
            Widget::Space(size) => size.min(most),
            _ => self.width(widget, most),
        };
        row.iter().take(MOST_WIDGETS).map(width).collect()
    }

    fn place(&mut self, widget: &Widget, at: Pos2, width: f32) -> f32 {
        match widget {
            Widget::Label { text, size, color } => {
                let label = self.label(text, *size, color.map_or(theme::INK, theme::legible), width);
                self.add(at + vec2(self.indent(label.size().x, width), 0.0), label.size(), Look::Text(label))
            }
            Widget::Bar { fraction, color } => {
                let look = Look::Bar(*fraction, color.map_or(theme::ACCENT, theme::color));
                self.add(at + vec2(0.0, 4.0), vec2(width, theme::BAR_HEIGHT), look) + 8.0
            }
            Widget::Image { image, width: asked } => {
                let size = picture_size(image, *asked, width);
                self.add(at + vec2(self.indent(size.x, width), 0.0), size, Look::Image(image.clone()))
            }
            Widget::Space(size) => *size,
            Widget::Column(widgets) => self.column(widgets, at, width),
            Widget::Row(widgets) => self.row(widgets, at, width),
            Widget::Control(control) => self.control(control, at, width),
        }
    }

    fn row(&mut self, widgets: &[Widget], at: Pos2, width: f32) -> f32 {
        let widths = self.widths(widgets, width);
        // Short texts would rather go to the next line than be broken.
        let least = |index: usize| widths[index].min(NARROWEST.max(widths[index] * 0.6).max(width / 3.0).min(200.0));
        let (mut first, mut height) = (0, 0.0);
        while first < widths.len() {
            let (mut end, mut used) = (first + 1, least(first));
            while end < widths.len() && used + theme::GAP + least(end) <= width {
                (used, end) = (used + theme::GAP + least(end), end + 1);
            }
            height += self.line(&widgets[first..end], &widths[first..end], at + vec2(0.0, height), width) + theme::GAP;
            first = end;
        }
        height - theme::GAP
    }

    fn line(&mut self, widgets: &[Widget], wanted: &[f32], at: Pos2, width: f32) -> f32 {
        let room = width - theme::GAP * (widgets.len() - 1) as f32;
        let mut widths = share(wanted, room);
        let is_button = |widget| matches!(widget, &Widget::Control(Control { kind: ControlKind::Button { .. }, .. }));
        let widest = widths.iter().copied().fold(0.0, f32::max);
        if widgets.iter().all(is_button) && widest * widths.len() as f32 <= room {
            let even = (room / widths.len() as f32).min(widest.max(200.0));
            widths.fill(even);
        }
        let spare = (room - widths.iter().sum::<f32>()) / widgets.iter().filter(|it| stretches(it)).count() as f32;
        widths.iter_mut().zip(widgets).filter(|(_, widget)| stretches(widget)).for_each(|(own, _)| *own += spare);

        let (mut x, mut placed) = (at.x + self.indent(widths.iter().sum(), room), Vec::new());
        for (widget, own) in widgets.iter().zip(widths) {
            let first = self.parts.len();
            let height = if matches!(widget, Widget::Space(_)) { 0.0 } else { self.place(widget, pos2(x, at.y), own) };
            placed.push((first..self.parts.len(), height));
            x += own + theme::GAP;
        }
        let tallest = placed.iter().map(|(_, height)| *height).fold(0.0, f32::max);
        let has_field =
            widgets.iter().any(|it| matches!(it, Widget::Control(Control { kind: ControlKind::Field(_), .. })));
        for (parts, height) in placed {
            // Beside a field, the middle is that of its box.
            let middle = if has_field { tallest - height.max(theme::CONTROL_HEIGHT) / 2.0 } else { tallest / 2.0 };
            self.parts[parts]
                .iter_mut()
                .for_each(|part| part.rect = part.rect.translate(vec2(0.0, middle - height / 2.0)));
        }
        tallest
    }

    fn control(&mut self, control: &Control, at: Pos2, width: f32) -> f32 {
        let (label, weight) = (control.label.as_str(), weight(&control.kind));
        let (top, height, text) = match &control.kind {
            ControlKind::Button { .. } => {
                let text = self.text(label, theme::TEXT, weight, width - 2.0 * theme::BUTTON_PADDING.x, Align::Center);
                (0.0, text.size().y + 2.0 * theme::BUTTON_PADDING.y, text)
            }
            ControlKind::Toggle(_) => {
                let text = self.text(label, theme::TEXT, weight, width - theme::SWITCH.x - theme::GAP, Align::Min);
                (0.0, text.size().y + 12.0, text)
            }
            &ControlKind::Slider { value, from, to } => {
                let number =
                    self.text(&slider::shown(value, from, to), theme::CAPTION, 600.0, f32::INFINITY, Align::Min);
                let top = self.caption(label, at, width - NUMBER_WIDTH).max(number.size().y);
                let corner = at + vec2(width, top) - number.size();
                self.add(corner, number.size(), Look::Text(number.clone()));
                (top, 2.0 * theme::KNOB + 10.0, number)
            }
            ControlKind::Field(held) => {
                let top = if label.is_empty() { 0.0 } else { self.caption(label, at, width) + 6.0 };
                let mut job = self.job(held, theme::TEXT, weight, theme::INK, f32::INFINITY);
                (job.break_on_newline, job.keep_trailing_whitespace) = (false, true);
                (top, theme::CONTROL_HEIGHT, self.fonts.layout_job(job))
            }
        };
        top + self.add(at + vec2(0.0, top), vec2(width, height), Look::Control(control.clone(), text))
    }

    fn caption(&mut self, text: &str, at: Pos2, width: f32) -> f32 {
        let caption = self.fonts.layout_job(self.job(text, theme::CAPTION, 400.0, theme::SOFT_INK, width));
        self.add(at, caption.size(), Look::Text(caption))
    }

    fn label(&mut self, text: &str, size: Option<f32>, color: Color32, width: f32) -> Arc<Galley> {
        let size = size.unwrap_or(theme::TEXT).clamp(1.0, 300.0);
        let job = self.job(text, size, if size >= theme::HEADING { 640.0 } else { 400.0 }, color, width);
        let plain = self.fonts.layout_job(job.clone());
        // Running text reads best with a straight left edge.
        if plain.rows.len() == 1 || (plain.rows.len() > 3 && !text.contains('\n')) {
            return plain;
        }
        self.fonts.layout_job(LayoutJob { halign: self.align, ..job })
    }

    pub fn line_of(&mut self, text: &str, size: f32, weight: f32, color: Color32) -> Arc<Galley> {
        self.fonts.layout_job(self.job(text, size, weight, color, f32::INFINITY))
    }

    /// Its colour is chosen when it is painted.
    fn text(&mut self, text: &str, size: f32, weight: f32, width: f32, halign: Align) -> Arc<Galley> {
        self.fonts.layout_job(LayoutJob { halign, ..self.job(text, size, weight, Color32::PLACEHOLDER, width) })
    }

    fn job(&self, text: &str, size: f32, weight: f32, color: Color32, width: f32) -> LayoutJob {
        // The fonts' texture has no room for larger letters.
        let size = size.min(700.0 / self.pixels_per_point);
        let format = TextFormat {
            line_height: Some((size * if size >= theme::HEADING { 1.25 } else { 1.4 }).round().max(1.0)),
            coords: VariationCoords::new([(b"wght", weight)]),
            ..TextFormat::simple(FontId::proportional(size), color)
        };
        let mut job = LayoutJob::simple_format(text.chars().take(MOST_CHARACTERS).collect(), format);
        job.wrap.max_width = width.max(1.0);
        job
    }

    fn indent(&self, used: f32, room: f32) -> f32 {
        (room - used).max(0.0) * self.align.to_factor()
    }

    pub fn add(&mut self, at: Pos2, size: Vec2, look: Look) -> f32 {
        self.parts.push(Part { rect: Rect::from_min_size(at, size), look });
        size.y
    }
}

/// Gives each what it wants, or if there isn't room for that, cuts the greediest down to the same.
pub fn share(wanted: &[f32], room: f32) -> Vec<f32> {
    let (mut sorted, mut left) = (wanted.to_vec(), room.max(0.0));
    sorted.sort_by(f32::total_cmp);
    for (index, own) in sorted.iter().enumerate() {
        let even = left / (sorted.len() - index) as f32;
        if *own > even {
            return wanted.iter().map(|own| own.min(even)).collect();
        }
        left -= own;
    }
    wanted.to_vec()
}

fn gap(above: &Widget, below: &Widget) -> f32 {
    match (above, below) {
        (_, Widget::Space(_)) => 0.0,
        (Widget::Label { .. }, Widget::Label { .. } | Widget::Bar { .. }) => theme::GAP / 3.0,
        (Widget::Label { .. }, Widget::Control(_)) => theme::GAP * 1.5,
        _ => theme::GAP,
    }
}

/// Whether it takes up the room that is left in a row.
fn stretches(widget: &Widget) -> bool {
    use ControlKind::{Field, Slider};
    matches!(widget, Widget::Bar { .. } | Widget::Control(Control { kind: Slider { .. } | Field(_), .. }))
}

fn weight(kind: &ControlKind) -> f32 {
    if matches!(kind, ControlKind::Button { .. }) { 540.0 } else { 400.0 }
}

/// With no width given, a point for each pixel, within reason.
fn picture_size(image: &Image, width: Option<f32>, most: f32) -> Vec2 {
    let own = vec2(image.width() as f32, image.height() as f32).max(Vec2::splat(1.0));
    own * (width.unwrap_or(own.x.min(320.0 * own.x / own.y)).min(most) / own.x)
}
