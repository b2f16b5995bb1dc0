//! The scene's picture, what is drawn over it, and selecting by a click in it.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use glam::{DAffine3, DVec2, DVec3};

use super::look::{self, AMBER, BLUE, GREEN, INK, RED, SMALL, WELL, pen, words};
use super::{Desk, Pace, Subject, canvas};
use crate::diagnostic::Message;
use crate::geometry::{Aabb, Obb, Viewpoint};
use crate::program::ObjectId;
use crate::tools::inspect::holder_of_states;
use crate::world::Item;

// The nearest get these. More would hide the scene.
const MOST_BOXES: usize = 300;
const MOST_DOTS: usize = 3000;
/// By level.
const LEVELS: [(Color32, &str); 3] = [(GREEN, "inspector_high"), (AMBER, "inspector_medium"), (RED, "inspector_low")];
/// In metres. Lines are cut off this near to the eye.
const NEAR: f64 = 0.02;

/// Gives where the picture lies. With `picks`, a click in it selects.
pub fn show(ui: &mut Ui, desk: &mut Desk, subject: &mut Subject, aspect: f32, picks: bool) -> Rect {
    let room = ui.max_rect();
    let height = room.height().min(room.width() / aspect).max(1.0);
    let rect =
        Rect::from_center_size(room.center(), vec2(height * aspect, height)).round_to_pixels(ui.pixels_per_point());
    let (painter, viewpoint) = (ui.painter_at(rect), subject.stage.viewpoint_at(subject.blend));
    painter.image(canvas::SCENE, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    let lens =
        Lens { painter: &painter, rect, viewpoint, spread: viewpoint.spread(aspect.into()), blend: subject.blend };

    let response = ui.allocate_rect(rect, Sense::CLICK);
    if let Some(at) = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| picks) {
        let share = (at - rect.min) / rect.size();
        let (ray, world) =
            (viewpoint.ray(DVec2::new(share.x.into(), share.y.into()), aspect.into()), &mut subject.run.world);
        let object = world.raycast(ray, f64::INFINITY, ObjectId::NONE).map(|hit| holder_of_states(world, hit.object));
        if response.clicked() {
            desk.select(object.unwrap_or(ObjectId::SCENE));
            desk.is_picking = false;
        }
        object.filter(|&it| it != desk.selected).into_iter().for_each(|object| lens.outline(subject, object, INK));
    }
    if desk.shows_bounds || desk.shows_levels {
        lens.survey(desk, subject);
    }
    lens.outline(subject, desk.selected, BLUE);

    let id = match subject.pace {
        Pace::Playing => return rect,
        Pace::Watching => "inspector_watching",
        Pace::Paused if subject.history.is_in_past() => "inspector_past",
        Pace::Paused => "inspector_paused",
    };
    let color = if subject.history.is_in_past() { AMBER } else { BLUE };
    painter.rect_stroke(rect, 0.0, Stroke::new(2.0, color), StrokeKind::Inside);
    tag(&painter, rect.right_top() + vec2(-8.0, 8.0), Align2::RIGHT_TOP, &words(id), color);
    rect
}

struct Lens<'a> {
    painter: &'a Painter,
    rect: Rect,
    viewpoint: Viewpoint,
    spread: DVec2,
    blend: f64,
}

impl Lens<'_> {
    /// Every object's box, or its level.
    fn survey(&self, desk: &Desk, Subject { stage, times, .. }: &Subject) {
        let seen = stage.items.iter().flatten().filter_map(|item| {
            let middle = self.local(item.transform_at(self.blend).transform_point3(item.model.bounds.fitted.center));
            let at =
                (middle.z < -NEAR).then(|| self.project(middle)).filter(|&at| self.rect.expand(40.0).contains(at))?;
            Some((middle.length_squared(), at, item))
        });
        let mut seen: Vec<_> = seen.collect();
        let mut keep_nearest = |most: usize| {
            if seen.len() > most {
                seen.select_nth_unstable_by(most, |a, b| a.0.total_cmp(&b.0));
                seen.truncate(most);
            }
            seen.clone()
        };
        let color = |item: &Item| if desk.shows_levels { LEVELS[item.detail as usize].0 } else { AMBER };
        let dots = if desk.shows_levels { keep_nearest(MOST_DOTS) } else { Vec::new() };
        for (.., item) in if desk.shows_bounds { keep_nearest(MOST_BOXES) } else { Vec::new() } {
            self.draw_box(item.model.bounds.fitted, item.transform_at(self.blend), Stroke::new(1.0, color(item)));
        }
        for &(_, at, item) in &dots {
            self.painter.circle(at, if dots.len() > 300 { 2.0 } else { 3.5 }, color(item), Stroke::new(1.0, WELL));
        }
        let mut corner = self.rect.left_bottom() + vec2(8.0, -8.0);
        for ((color, id), count) in LEVELS.into_iter().zip(times.counts.levels).filter(|_| desk.shows_levels) {
            let text = Message::new(id).arg("count", look::count(count)).text();
            corner.x = tag(self.painter, corner, Align2::LEFT_BOTTOM, &text, color).right() + 4.0;
        }
    }

    /// An object's box, or the one around all that it holds, with its name.
    fn outline(&self, Subject { run, stage, .. }: &Subject, object: ObjectId, color: Color32) {
        let world = &run.world;
        if object == ObjectId::SCENE || !world.exists(object) {
            return;
        }
        let item = |object: ObjectId| stage.items.get(object.slot())?.as_ref().filter(|item| item.object == object);
        let (obb, transform) =
            item(object).map(|it| (it.model.bounds.fitted, it.transform_at(self.blend))).unwrap_or_else(|| {
                let boxes = world.descendants(object).take(MOST_DOTS).filter_map(item);
                let boxes = boxes.map(|item| item.model.bounds.aabb.transformed(item.transform_at(self.blend)));
                let around =
                    boxes.reduce(Aabb::union).unwrap_or_else(|| Aabb::EMPTY.including(world.world_position(object)));
                (around.into(), DAffine3::IDENTITY)
            });
        self.draw_box(obb, transform, Stroke::new(3.5, Color32::from_black_alpha(90)));
        let covered = self.draw_box(obb, transform, Stroke::new(1.5, color));
        if covered.intersects(self.rect) {
            let at = (covered.center_top() - vec2(0.0, 4.0))
                .min(self.rect.max - vec2(40.0, 4.0))
                .max(self.rect.min + vec2(40.0, 24.0));
            tag(self.painter, at, Align2::CENTER_BOTTOM, world.name(object), color);
        }
    }

    /// Gives the part of the picture that it covers.
    fn draw_box(&self, obb: Obb, transform: DAffine3, stroke: Stroke) -> Rect {
        let corners = Aabb { min: -obb.half, max: obb.half }.corners();
        let corners = corners.map(|corner| self.local(transform.transform_point3(obb.center + obb.axes * corner)));
        let edges = (0..8).flat_map(|from| [1, 2, 4].map(|axis| [from, from | axis])).filter(|[from, to]| from != to);
        let mut covered = Rect::NOTHING;
        for [from, to] in edges.map(|ends| ends.map(|end| corners[end])).filter(|[a, b]| a.z.min(b.z) < -NEAR) {
            let cut = |end: DVec3| if end.z > -NEAR { from.lerp(to, (-NEAR - from.z) / (to.z - from.z)) } else { end };
            let ends = [from, to].map(|end| self.project(cut(end)));
            if ends.iter().all(|end| end.is_finite()) {
                self.painter.line_segment(ends, stroke);
                covered = covered.union(Rect::from_two_pos(ends[0], ends[1]));
            }
        }
        covered
    }

    fn local(&self, point: DVec3) -> DVec3 {
        self.viewpoint.rotation.inverse() * (point - self.viewpoint.position)
    }

    fn project(&self, local: DVec3) -> Pos2 {
        let across = (local.truncate() / self.spread / -local.z).as_vec2();
        self.rect.center() + vec2(across.x, -across.y) * self.rect.size() / 2.0
    }
}

fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) -> Rect {
    let line = pen(WELL).bold().size(SMALL).lay_out(painter, text, 200.0);
    let rect = anchor.anchor_size(at, line.size() + vec2(12.0, 4.0));
    painter.rect_filled(rect, 4.0, color);
    painter.galley(rect.center() - line.size() / 2.0, line, WELL);
    rect
}
