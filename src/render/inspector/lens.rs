//! Between the world and the scene's picture, and the boxes and tags that are drawn over that.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use glam::{DAffine3, DVec2, DVec3};

use super::look::{SMALL, WELL, pen};
use crate::geometry::{Aabb, Obb, Ray, Viewpoint};
use crate::program::ObjectId;
use crate::world::{Stage, World};

/// In metres. Lines are cut off this near to the eye.
const NEAR: f64 = 0.02;
/// The box around an object takes in this many of its pieces.
const MOST_PIECES: usize = 3000;

#[derive(Clone, Copy)]
pub struct Lens {
    /// Where the picture lies, in points.
    pub rect: Rect,
    pub viewpoint: Viewpoint,
    spread: DVec2,
}

impl Lens {
    pub fn new(rect: Rect, viewpoint: Viewpoint) -> Self {
        Self { rect, viewpoint, spread: viewpoint.spread(rect.aspect_ratio().into()) }
    }

    pub fn ray(&self, at: Pos2) -> Ray {
        let share = (at - self.rect.min) / self.rect.size();
        self.viewpoint.ray(DVec2::new(share.x.into(), share.y.into()), self.rect.aspect_ratio().into())
    }

    /// Nothing for a point behind the eye.
    pub fn project(&self, point: DVec3) -> Option<Pos2> {
        let local = self.local(point);
        (local.z < -NEAR).then(|| self.flatten(local)).filter(|at| at.is_finite())
    }

    /// How far ahead of the eye a point lies.
    pub fn depth(&self, point: DVec3) -> f64 {
        -self.local(point).z
    }

    /// How many metres a point of the picture covers at that depth.
    pub fn grain(&self, depth: f64) -> f64 {
        2.0 * self.spread.y * depth / f64::from(self.rect.height())
    }

    /// Draws a box that shows on anything. Gives the part of the picture that it covers.
    pub fn outline(&self, painter: &Painter, around: (Obb, DAffine3), color: Color32) -> Rect {
        self.draw_box(painter, around, Stroke::new(3.5, Color32::from_black_alpha(90)));
        self.draw_box(painter, around, Stroke::new(1.5, color));
        self.covered(around)
    }

    /// Writes above a part of the picture, or as near to that as can be seen.
    pub fn name(&self, painter: &Painter, covered: Rect, name: &str, color: Color32) {
        if covered.intersects(self.rect) {
            let at = (covered.center_top() - vec2(0.0, 4.0))
                .min(self.rect.max - vec2(40.0, 4.0))
                .max(self.rect.min + vec2(40.0, 24.0));
            tag(painter, at, Align2::CENTER_BOTTOM, name, color);
        }
    }

    pub fn draw_box(&self, painter: &Painter, around: (Obb, DAffine3), stroke: Stroke) {
        painter.extend(self.edges(around).map(|ends| Shape::line_segment(ends, stroke)));
    }

    /// The part of the picture, or of what lies around that, which a box covers.
    pub fn covered(&self, around: (Obb, DAffine3)) -> Rect {
        self.edges(around).fold(Rect::NOTHING, |covered, [from, to]| covered.union(Rect::from_two_pos(from, to)))
    }

    fn edges(&self, (obb, transform): (Obb, DAffine3)) -> impl Iterator<Item = [Pos2; 2]> {
        let corners = Aabb { min: -obb.half, max: obb.half }.corners();
        let corners = corners.map(|corner| self.local(transform.transform_point3(obb.center + obb.axes * corner)));
        let edges = (0..8).flat_map(|from| [1, 2, 4].map(|axis| [from, from | axis])).filter(|[from, to]| from != to);
        let ahead = edges.map(move |ends| ends.map(|end| corners[end])).filter(|[a, b]| a.z.min(b.z) < -NEAR);
        let flat = ahead.map(|[from, to]| {
            let cut = |end: DVec3| if end.z > -NEAR { from.lerp(to, (-NEAR - from.z) / (to.z - from.z)) } else { end };
            [from, to].map(|end| self.flatten(cut(end)))
        });
        flat.filter(|ends| ends.iter().all(|end| end.is_finite()))
    }

    fn local(&self, point: DVec3) -> DVec3 {
        self.viewpoint.rotation.inverse() * (point - self.viewpoint.position)
    }

    fn flatten(&self, local: DVec3) -> Pos2 {
        let across = (local.truncate() / self.spread / -local.z).as_vec2();
        self.rect.center() + vec2(across.x, -across.y) * self.rect.size() / 2.0
    }
}

/// The box around what is drawn of an object and all that it holds, turned as it is. The scene itself has none.
pub fn box_of(world: &World, stage: &Stage, blend: f64, object: ObjectId) -> Option<(Obb, DAffine3)> {
    if object == ObjectId::SCENE || !world.exists(object) {
        return None;
    }
    let item = |object: ObjectId| stage.items.get(object.slot())?.as_ref().filter(|item| item.object == object);
    if let Some(item) = item(object).filter(|_| world.children(object).next().is_none()) {
        return Some((item.model.bounds.fitted, item.transform_at(blend)));
    }
    let frame = DAffine3::from_mat3_translation(world.turn(object), world.world_position(object));
    let (inverse, pieces) = (frame.inverse(), world.descendants(object).take(MOST_PIECES).filter_map(item));
    let boxes = pieces.map(|item| item.model.bounds.aabb.transformed(inverse * item.transform_at(blend)));
    Some((boxes.reduce(Aabb::union).unwrap_or(Aabb::EMPTY.including(DVec3::ZERO)).into(), frame))
}

pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) -> Rect {
    let line = pen(WELL).bold().size(SMALL).lay_out(painter, text, 260.0);
    let rect = anchor.anchor_size(at, line.size() + vec2(12.0, 4.0));
    painter.rect_filled(rect, 4.0, color);
    painter.galley(rect.center() - line.size() / 2.0, line, WELL);
    rect
}
