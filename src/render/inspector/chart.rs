//! The panel with the selected object's state diagram: active states lit, and the last transition marked.

mod sheet;
mod sketch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ecow::EcoString;
use egui::{Align, FontId, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};
use glam::DVec2;
use sheet::Sheet;
use sketch::Sketch;

use super::look::{self, AMBER, FAINT, INK, SOFT, WELL, pen, words};
use super::picker::opener;
use super::{Desk, Subject};
use crate::diagnostic::Message;
use crate::program::{PartId, Program};
use crate::tools::diagram::{Arrow, Diagram, Kind, Node};
use crate::tools::inspect::{Line, parts_with_states};

/// A diagram that would have to be smaller than this to fit is shown in part, around its active state.
const LEAST_LEGIBLE: f32 = 0.62;
const LARGEST_FIT: f32 = 1.0;
/// The height of the words below it.
const FOOT: f32 = 52.0;

#[derive(Default)]
pub struct Chart {
    /// The key of one of the selected object's parts.
    chosen: Option<EcoString>,
    sketch: Sketch,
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
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject) {
        let (world, object, panel) = (&subject.run.world, desk.selected, ui.max_rect());
        let (program, with_states) = (&world.program, parts_with_states(world, object));
        let own = subject.manuscript.own_root(world, object).map(|root| program.bodies[root].part);
        let is_editable =
            |part: PartId| subject.manuscript.may_change_states(world, object, program.parts[part].root).is_ok();
        // Whoever edits is shown where new states go, rather than those of the library.
        let bare = own.clone().ok().filter(|own| !with_states.contains(own) && desk.is_editing);
        let parts: Vec<PartId> = bare.into_iter().chain(with_states.iter().copied()).collect();
        let chosen = parts.iter().find(|&&part| Some(&program.parts[part].key) == self.chosen.as_ref());
        let likeliest = with_states.iter().find(|&&part| is_editable(part)).or(parts.first());
        let part = chosen.or(likeliest).copied();

        let mut wants_all = false;
        look::header(ui, |ui| {
            look::label(ui, pen(INK).bold(), &words("inspector_states"));
            look::label(ui, pen(SOFT), if world.exists(object) { world.name(object) } else { "" });
            look::at_right(ui, |ui| {
                let button = opener(ui, "sketch_add", own.is_ok());
                match part.filter(|&part| is_editable(part)).map_or(own.clone(), Ok) {
                    _ if !button.clicked() => {}
                    Ok(part) => {
                        self.chosen = Some(program.parts[part].key.clone());
                        self.sketch.begin_state(
                            ui,
                            button.rect.left_bottom() + vec2(0.0, 4.0),
                            object,
                            program,
                            program.parts[part].root,
                        );
                    }
                    Err(reason) => desk.refuse(reason),
                }
                if part.is_some_and(|part| with_states.contains(&part)) {
                    look::switch(ui, &mut wants_all, "inspector_fit");
                }
            });
        });
        if parts.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for &other in &parts {
                    if look::tab(ui, program.parts[other].name.trim_start_matches('_'), part == Some(other)).clicked() {
                        self.chosen = Some(program.parts[other].key.clone());
                    }
                }
            });
            ui.add_space(5.0);
        }
        match part.filter(|part| with_states.contains(part)) {
            Some(part) => self.show_part(ui, desk, subject, part, wants_all, is_editable(part)),
            None if !world.exists(object) => look::remark(ui, words("inspector_gone")),
            None => {
                let id = if own.is_ok() { "sketch_no_states" } else { "inspector_no_states" };
                look::remark(ui, Message::new(id).arg("name", world.name(object)).text());
            }
        }
        self.sketch.ask(ui, desk, subject, panel);
    }

    fn show_part(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: &Subject,
        part: PartId,
        wants_all: bool,
        is_editable: bool,
    ) {
        let (Subject { run, history, .. }, object) = (subject, desk.selected);
        let program = &run.world.program;
        let latest = history.log.latest_transitions(history.now(), program, part);
        if self.laid_out.as_ref().is_none_or(|(old, own, _)| !Arc::ptr_eq(old, program) || *own != part) {
            let is_other =
                self.laid_out.as_ref().is_some_and(|(old, own, _)| old.parts[*own].key != program.parts[part].key);
            self.camera.take_if(|_| is_other);
            self.laid_out = Some((program.clone(), part, Diagram::of(program, part)));
        }
        let Some((.., Some(diagram))) = &self.laid_out else { return look::remark(ui, words("inspector_many_states")) };

        let (rect, response) = ui.allocate_exact_size(
            (ui.available_size() - vec2(0.0, FOOT)).max(vec2(30.0, 30.0)),
            Sense::CLICK | Sense::DRAG,
        );
        let lines: Vec<Line> = latest.iter().map(|entry| entry.line()).collect();
        let (_, foot) = ui.allocate_space(vec2(rect.width(), FOOT));
        ui.painter().rect_filled(rect.union(foot), 6.0, WELL);
        match latest.first().zip(lines.first()).filter(|_| !(is_editable && desk.is_editing)) {
            Some((entry, line)) => describe(ui.painter(), foot, line, run.time() - entry.seconds, program),
            None if is_editable => {
                let hint = ui.painter().layout(
                    words("sketch_hint"),
                    FontId::proportional(look::SMALL),
                    FAINT,
                    foot.width() - 20.0,
                );
                ui.painter().galley(foot.center() - hint.size() / 2.0, hint, FAINT);
            }
            None => {}
        }
        let is_active = |node: &Node| node.body.is_some_and(|body| run.is_in(object, body));
        let camera = self.camera.unwrap_or_else(|| Camera::around(diagram, rect.size(), is_active));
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

        let is_sketching = self.sketch.follow(ui, desk, subject, &response, &sheet, diagram);
        let wheel = ui.input(|input| input.smooth_scroll_delta().y);
        if let Some(at) = response.hover_pos().filter(|_| wheel != 0.0) {
            let (zoom, offset) = ((camera.zoom * (wheel / 250.0).exp()).clamp(0.1, 3.0), at - rect.center());
            self.camera = Some(Camera { middle: camera.middle + offset / camera.zoom - offset / zoom, zoom });
        } else if response.dragged() && !is_sketching {
            self.camera = Some(Camera { middle: camera.middle - response.drag_delta() / camera.zoom, ..camera });
        } else if wants_all {
            let whole = Camera::whole(diagram, rect.size());
            self.camera = Some(whole).filter(|_| whole.zoom < LEAST_LEGIBLE);
        }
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
