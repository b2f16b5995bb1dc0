//! Draws a diagram's boxes and arrows.

use egui::epaint::QuadraticBezierShape;
use egui::{Align, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use glam::DVec2;

use super::super::look::{self, AMBER, EDGE, FAINT, GREEN, INK, PANEL, RAISED, SOFT, WELL, pen};
use super::flat;
use crate::tools::diagram::{self, Arrow, HEAD, Kind, LINE, Node, SMALL, TITLE};

pub struct Sheet<'a> {
    pub painter: &'a Painter,
    pub origin: Pos2,
    pub zoom: f32,
}

impl Sheet<'_> {
    pub fn node(&self, node: &Node, is_active: bool) {
        let (rect, radius) = (self.rect(node.rect), 8.0 * self.zoom);
        let (fill, edge, ink) = match node.kind {
            Kind::Part => return,
            Kind::Start => {
                self.painter.circle_filled(rect.center(), rect.width() / 2.4, SOFT);
                return;
            }
            Kind::Marker | Kind::Machine => (WELL, EDGE, SOFT),
            _ if is_active => (WELL.lerp_to_gamma(GREEN, if node.is_outer { 0.07 } else { 0.3 }), GREEN, INK),
            _ => (if node.is_outer { PANEL } else { RAISED }, FAINT.lerp_to_gamma(EDGE, 0.6), SOFT),
        };
        let stroke = Stroke::new(if edge == GREEN { 2.0 } else { 1.0 }, edge);
        self.painter.rect(rect, radius, fill, stroke, StrokeKind::Middle);
        if node.kind == Kind::FinalState {
            self.painter.rect_stroke(
                rect.shrink(3.5 * self.zoom),
                radius * 0.6,
                Stroke::new(1.0, edge),
                StrokeKind::Middle,
            );
        }
        if node.kind == Kind::Marker {
            return self.text(pen(ink), SMALL, node.rect, node.rect.size.y / 2.0, &node.title);
        }
        self.text(pen(ink).bold(), TITLE, node.rect, HEAD / 2.0, &node.title);
        for (index, note) in node.notes.iter().enumerate() {
            let ink = if is_active { SOFT } else { FAINT };
            self.text(pen(ink), SMALL, node.rect, HEAD + (index as f64 + 0.3) * LINE, note);
        }
    }

    pub fn line(&self, arrow: &Arrow, stroke: Stroke) {
        let corners: Vec<Pos2> = arrow.points.iter().map(|&point| self.point(point)).collect();
        let [first, .., last] = corners[..] else { return };
        let mut path = vec![first];
        for corner in corners.windows(3) {
            let points = [corner[0].lerp(corner[1], 0.5), corner[1], corner[1].lerp(corner[2], 0.5)];
            let curve = QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
            path.extend((0..=8).map(|step| curve.sample(step as f32 / 8.0)));
        }
        let (way, size) = ((last - corners[corners.len() - 2]).normalized(), 4.6 * self.zoom.max(0.7));
        path.push(last - way * size);
        path.dedup_by(|a, b| a.distance(*b) < 0.3);
        self.painter.add(Shape::line(path, stroke));
        look::triangle(self.painter, last - way * size, way, size, stroke.color);
    }

    /// `taken` says which of its `->`s was its machine's last transition, and the cause, which may take several lines.
    pub fn label(&self, Arrow { lines, label, spans, .. }: &Arrow, taken: Option<(usize, &str)>) {
        for (index, line) in lines.iter().enumerate() {
            let is_its = |(taken, cause): (usize, &str)| {
                if lines.len() == spans.len() { taken == index } else { spans.len() == 1 || cause.contains(line) }
            };
            let ink = pen(if taken.is_some_and(is_its) { AMBER } else { SOFT });
            let width = self.sized(ink, SMALL).lay_out(self.painter, line, f32::INFINITY).size().x + 8.0 * self.zoom;
            let middle = self.point(DVec2::new(label.middle().x, label.min.y + (index as f64 + 0.5) * LINE));
            self.painter.rect_filled(Rect::from_center_size(middle, vec2(width, LINE as f32 * self.zoom)), 3.0, WELL);
            self.text(ink, SMALL, *label, (index as f64 + 0.5) * LINE, line);
        }
    }

    /// In the middle of a box, this far below its top.
    fn text(&self, pen: look::Pen, size: f64, within: diagram::Rect, down: f64, text: &str) {
        let middle = self.point(DVec2::new(within.middle().x, within.min.y + down));
        let cell = Rect::from_center_size(middle, vec2(self.rect(within).width() + 12.0, 20.0));
        if cell.intersects(self.painter.clip_rect()) {
            self.sized(pen, size).align(Align::Center).write(self.painter, cell, text);
        }
    }

    /// Inter is narrower than the letters that the places allow for, so it can be larger. Each size costs room in the
    /// letters' texture, so there are few.
    fn sized(&self, pen: look::Pen, size: f64) -> look::Pen {
        pen.size((size as f32 * self.zoom * 2.2).round().max(2.0) / 2.0)
    }

    fn point(&self, point: DVec2) -> Pos2 {
        self.origin + flat(point) * self.zoom
    }

    pub fn rect(&self, rect: diagram::Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.min + rect.size))
    }
}
