//! The panel with the selected object's state diagram: active states lit, and the last transition marked.

use std::sync::Arc;

use egui::epaint::QuadraticBezierShape;
use egui::{Align, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use glam::DVec2;

use super::look::{self, AMBER, EDGE, FAINT, GREEN, INK, PANEL, RAISED, SOFT, WELL, pen, words};
use super::{Desk, Subject};
use crate::diagnostic::Message;
use crate::program::{PartId, Program};
use crate::tools::diagram::{self, Arrow, Diagram, HEAD, Kind, LINE, Node, SMALL, TITLE};
use crate::tools::inspect::{Line, parts_with_states};

/// A diagram that would have to be smaller than this to fit is shown in part, around its active state.
const LEAST_LEGIBLE: f32 = 0.62;
const LARGEST_FIT: f32 = 1.0;
/// The height of the words below it.
const FOOT: f32 = 52.0;

#[derive(Default)]
pub struct Chart {
    /// Among the selected object's parts that have states.
    chosen: Option<PartId>,
    /// The diagram is missing if it is too large.
    laid_out: Option<(Arc<Program>, PartId, Option<Diagram>)>,
    /// Missing until the user moves it.
    camera: Option<Camera>,
}

#[derive(Clone, Copy)]
struct Camera {
    /// The point of the diagram that lies in the panel's middle.
    middle: Vec2,
    zoom: f32,
}

impl Chart {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, Subject { run, history, .. }: &Subject) {
        let (object, program) = (desk.selected, &run.world.program);
        let parts = parts_with_states(&run.world, object);
        let part = self.chosen.filter(|part| parts.contains(part)).or(parts.first().copied());
        let latest = part.map(|part| history.log.latest_transitions(history.now(), program, part)).unwrap_or_default();
        let mut wants_all = false;
        look::header(ui, |ui| {
            look::label(ui, pen(INK).bold(), &words("inspector_states"));
            look::label(ui, pen(SOFT), if run.world.exists(object) { run.world.name(object) } else { "" });
            if part.is_some() {
                look::at_right(ui, |ui| look::switch(ui, &mut wants_all, "inspector_fit"));
            }
        });
        if parts.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                let clicked = |other: &&PartId| {
                    look::tab(ui, program.parts[**other].name.trim_start_matches('_'), part == Some(**other)).clicked()
                };
                self.chosen = parts.iter().filter(clicked).fold(self.chosen, |_, &other| Some(other));
            });
            ui.add_space(5.0);
        }
        let Some(part) = part else {
            let none = Message::new("inspector_no_states").arg("name", run.world.name(object));
            return look::remark(ui, if run.world.exists(object) { none.text() } else { words("inspector_gone") });
        };
        if self.laid_out.as_ref().is_none_or(|(old, own, _)| !Arc::ptr_eq(old, program) || *own != part) {
            self.camera.take_if(|_| self.laid_out.as_ref().is_some_and(|(_, own, _)| *own != part));
            self.laid_out = Some((program.clone(), part, Diagram::of(program, part)));
        }
        let Some((.., Some(diagram))) = &self.laid_out else { return look::remark(ui, words("inspector_many_states")) };

        let (rect, response) =
            ui.allocate_exact_size((ui.available_size() - vec2(0.0, FOOT)).max(vec2(30.0, 30.0)), Sense::DRAG);
        let lines: Vec<Line> = latest.iter().map(|entry| entry.line()).collect();
        let (_, foot) = ui.allocate_space(vec2(rect.width(), FOOT));
        ui.painter().rect_filled(rect.union(foot), 6.0, WELL);
        if let Some((entry, line)) = latest.first().zip(lines.first()) {
            describe(ui.painter(), foot, line, run.time() - entry.seconds, program);
        }
        let is_active = |node: &Node| node.body.is_some_and(|body| run.is_in(object, body));
        let mut camera = self.camera.unwrap_or_else(|| Camera::around(diagram, rect.size(), is_active));
        let wheel = ui.input(|input| input.smooth_scroll_delta().y);
        if let Some(at) = response.hover_pos().filter(|_| wheel != 0.0) {
            let (zoom, offset) = ((camera.zoom * (wheel / 250.0).exp()).clamp(0.1, 3.0), at - rect.center());
            camera = Camera { middle: camera.middle + offset / camera.zoom - offset / zoom, zoom };
            self.camera = Some(camera);
        } else if response.dragged() {
            camera.middle -= response.drag_delta() / camera.zoom;
            self.camera = Some(camera);
        } else if wants_all {
            let whole = Camera::whole(diagram, rect.size());
            self.camera = Some(whole).filter(|_| whole.zoom < LEAST_LEGIBLE);
        }

        let painter = ui.painter_at(rect);
        let sheet = Sheet { painter: &painter, origin: rect.center() - camera.middle * camera.zoom, zoom: camera.zoom };
        diagram.nodes.iter().for_each(|node| sheet.node(node, is_active(node)));
        let taken = |arrow: &Arrow| {
            lines
                .iter()
                .find_map(|line| Some((arrow.spans.iter().position(|&own| Some(own) == line.span)?, &*line.cause)))
        };
        for arrow in &diagram.arrows {
            let stroke = match arrow.ends[0] {
                _ if taken(arrow).is_some() => Stroke::new(2.2, AMBER),
                Some(from) if run.is_in(object, from) => Stroke::new(1.5, INK),
                _ => Stroke::new(1.2, FAINT),
            };
            sheet.line(arrow, stroke);
        }
        diagram.arrows.iter().for_each(|arrow| sheet.label(arrow, taken(arrow)));
    }
}

/// The last transition, in words.
fn describe(painter: &Painter, foot: Rect, line: &Line, age: f64, program: &Program) {
    let (upper, lower) = foot.shrink2(vec2(10.0, 6.0)).split_top_bottom_at_fraction(0.5);
    let note = pen(FAINT).size(look::SMALL).align(Align::Max);
    let age = note.write(
        painter,
        upper,
        &Message::new("inspector_age").arg("seconds", format!("{:.1}", age.max(0.0))).text(),
    );
    pen(AMBER).write(painter, upper.with_max_x(age.left() - 8.0), &line.text);
    let place = note.write(painter, lower, &line.span.map(|span| look::place(program, span)).unwrap_or_default());
    pen(SOFT).write(painter, lower.with_max_x(place.left() - 8.0), &line.cause);
}

impl Camera {
    /// Without the frame around the part, which the panel stands for.
    fn whole(diagram: &Diagram, room: Vec2) -> Self {
        let bounds = content(diagram);
        let zoom = ((room - vec2(20.0, 16.0)) / bounds.size()).min_elem().clamp(0.1, LARGEST_FIT);
        Self { middle: bounds.center().to_vec2(), zoom }
    }

    fn around(diagram: &Diagram, room: Vec2, is_active: impl Fn(&Node) -> bool) -> Self {
        let whole = Self::whole(diagram, room);
        let active = diagram.nodes.iter().find(|node| !node.is_outer && is_active(node));
        let Some(node) = active.filter(|_| whole.zoom < LEAST_LEGIBLE) else { return whole };
        let slack = ((content(diagram).size() - room / LEAST_LEGIBLE) / 2.0 + vec2(12.0, 12.0)).max(Vec2::ZERO);
        Self { middle: flat(node.rect.middle()).clamp(whole.middle - slack, whole.middle + slack), zoom: LEAST_LEGIBLE }
    }
}

fn content(diagram: &Diagram) -> Rect {
    let nodes = diagram.nodes.iter().filter(|node| node.kind != Kind::Part).map(|node| node.rect);
    let labels = diagram.arrows.iter().filter(|arrow| !arrow.lines.is_empty()).map(|arrow| arrow.label);
    let corners = nodes.chain(labels).flat_map(|rect| [rect.min, rect.min + rect.size]);
    let points = corners.chain(diagram.arrows.iter().flat_map(|arrow| arrow.points.iter().copied()));
    Rect::from_points(&points.map(|point| flat(point).to_pos2()).collect::<Vec<_>>())
}

fn flat(point: DVec2) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

struct Sheet<'a> {
    painter: &'a Painter,
    origin: Pos2,
    zoom: f32,
}

impl Sheet<'_> {
    fn node(&self, node: &Node, is_active: bool) {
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

    fn line(&self, arrow: &Arrow, stroke: Stroke) {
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
    fn label(&self, Arrow { lines, label, spans, .. }: &Arrow, taken: Option<(usize, &str)>) {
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

    fn rect(&self, rect: diagram::Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.min + rect.size))
    }
}
