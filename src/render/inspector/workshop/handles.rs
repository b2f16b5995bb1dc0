//! A gizmo's arrows and rings in the picture: drawing them, and finding the one under the pointer.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};
use glam::DVec3;

use super::gizmo::{Gizmo, Handle, Tool};
use crate::geometry::angle;
use crate::render::inspector::lens::Lens;
use crate::render::inspector::look;

/// In points: the length of an arrow, and how near to a handle the pointer must come.
pub const SIZE: f64 = 84.0;
const NEAR: f32 = 9.0;
/// The radius of the disc that slides along the ground, in arrows.
const DISC: f64 = 0.26;
/// By axis. They differ so that two rings which lie in one plane can both be held.
const RADII: [f64; 3] = [0.86, 1.0, 0.72];
const COLORS: [Color32; 3] =
    [Color32::from_rgb(244, 82, 86), Color32::from_rgb(72, 204, 104), Color32::from_rgb(62, 134, 255)];
const HELD: Color32 = Color32::from_rgb(255, 214, 64);
const GREY: Color32 = Color32::from_rgb(150, 155, 166);
const SHADE: Color32 = Color32::from_black_alpha(110);

pub struct Handles {
    middle: Pos2,
    /// Each with its line in the picture. The later lie on top.
    figures: Vec<(Handle, Vec<Pos2>)>,
}

impl Handles {
    /// Nothing if the object is behind the eye.
    pub fn new(gizmo: &Gizmo, tool: Tool, lens: &Lens) -> Option<Self> {
        let origin = gizmo.origin();
        let (middle, size) = (lens.project(origin)?, SIZE * lens.grain(lens.depth(origin)));
        let arrow = |handle| {
            let ends = [DISC, 1.0].map(|share| lens.project(origin + gizmo.direction(handle) * size * share));
            // One that points at the eye can't be pulled along.
            Some((handle, vec![ends[0]?, ends[1].filter(|tip| tip.distance(middle) > 2.0 * NEAR)?]))
        };
        let ring = |handle, radius: f64| {
            let (x, y) = gizmo.direction(handle).any_orthonormal_pair();
            let spoke = |degrees: f64| -> DVec3 { x * angle::cos(degrees) + y * angle::sin(degrees) };
            let points = (0..60).map(|step| lens.project(origin + spoke(f64::from(step) * 6.0) * size * radius));
            Some((handle, points.collect::<Option<_>>()?))
        };
        let axes = [2, 0, 1].into_iter();
        let figures = match tool {
            Tool::Move => {
                ring(Handle::Ground, DISC).into_iter().chain(axes.map(Handle::Along).filter_map(arrow)).collect()
            }
            Tool::Turn => axes.filter_map(|axis| ring(Handle::Around(axis), RADII[axis])).collect(),
            Tool::Scale => {
                axes.map(Handle::Stretch).filter_map(arrow).chain([(Handle::Evenly, vec![middle])]).collect()
            }
        };
        Some(Self { middle, figures })
    }

    pub fn top(&self) -> f32 {
        self.figures.iter().flat_map(|(_, points)| points).fold(self.middle.y, |top, point| top.min(point.y))
    }

    pub fn at(&self, pointer: Pos2) -> Option<Handle> {
        let gap = |(handle, points): &(Handle, Vec<Pos2>)| {
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            let to_line = sides.map(|(&from, &to)| gap(pointer, from, to)).fold(f32::INFINITY, f32::min);
            let is_inside = match handle {
                Handle::Ground => Rect::from_points(points).shrink(2.0).contains(pointer),
                Handle::Evenly => pointer.distance(self.middle) < 1.5 * NEAR,
                _ => false,
            };
            (*handle, if is_inside { 0.0 } else { to_line })
        };
        let near = self.figures.iter().rev().map(gap).filter(|&(_, gap)| gap < NEAR);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(handle, _)| handle)
    }

    pub fn draw(&self, painter: &Painter, held: Option<Handle>, is_usable: bool) {
        for (handle, points) in &self.figures {
            let color = match *handle {
                _ if !is_usable => GREY,
                _ if held == Some(*handle) => HELD,
                Handle::Along(axis) | Handle::Around(axis) | Handle::Stretch(axis) => COLORS[axis],
                Handle::Ground | Handle::Evenly => Color32::WHITE,
            };
            // A dark rim first, so that it shows on anything.
            for (color, rim) in [(SHADE, 1.0), (color, 0.0)] {
                draw(painter, *handle, points, color, rim);
            }
        }
    }
}

fn draw(painter: &Painter, handle: Handle, points: &[Pos2], color: Color32, rim: f32) {
    let stroke = Stroke::new(3.0 + 2.0 * rim, color);
    let knob = |at, side: f32| {
        let rect = Rect::from_center_size(at, Vec2::splat(side));
        painter.rect(rect, 2.5, color, Stroke::new(rim, color), StrokeKind::Outside);
    };
    match (handle, points) {
        (Handle::Along(_), &[from, tip]) => {
            let way = (tip - from).normalized();
            painter.line_segment([from, tip - way * 4.0], stroke);
            look::triangle(painter, tip - way * 2.0, way, 7.5 + 1.6 * rim, color);
        }
        (Handle::Stretch(_), &[from, tip]) => {
            painter.line_segment([from, tip], stroke);
            knob(tip, 11.0);
        }
        (Handle::Evenly, &[middle]) => knob(middle, 15.0),
        (Handle::Ground, _) => {
            let stroke = Stroke { width: stroke.width - 1.0, ..stroke };
            painter.add(Shape::convex_polygon(points.to_vec(), color.gamma_multiply(0.3), stroke));
        }
        _ => drop(painter.add(Shape::closed_line(points.to_vec(), stroke))),
    }
}

/// From a point to the nearest of a line between two others.
fn gap(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let share = (point - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}
