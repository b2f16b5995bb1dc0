//! What is drawn over the picture while the scene is edited.

use egui::{Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::{DAffine3, DVec3};

use super::Workshop;
use super::gestures::{Gesture, Pointed};
use super::gizmo::{Gizmo, snap};
use super::handles::Handles;
use crate::diagnostic::Message;
use crate::geometry::Aabb;
use crate::program::{ObjectId, PartId};
use crate::render::inspector::lens::{Lens, box_of, tag};
use crate::render::inspector::look::{self, AMBER, BLUE, FAINT, GREEN, INK, PANEL, SMALL, pen, words};
use crate::render::inspector::{Desk, Subject, notice};
use crate::tools::edit::Manuscript;
use crate::world::World;

/// The radius of the badge of a camera or a light, in points, and how many get one.
const BADGE: f32 = 11.0;
const MOST_BADGES: usize = 200;
/// In points. An object that is drawn smaller than this can't be made out.
const SPECK: f32 = 16.0;

impl Workshop {
    pub(super) fn show_selection(
        &self,
        painter: &Painter,
        lens: &Lens,
        Desk { selected, notice, .. }: &Desk,
        Subject { stage, manuscript, .. }: &Subject,
        world: &World,
        pointed: Option<Pointed>,
    ) {
        // The lines around a floor or a wall would only cross the picture.
        if let Some(Pointed::Object(object)) = pointed
            && let Some(around) = box_of(world, stage, 1.0, object).filter(|_| object != *selected)
            && lens.covered(around).width() < lens.rect.width()
        {
            lens.name(painter, lens.outline(painter, around, INK), world.name(object), INK);
        }
        let Some(covered) = box_of(world, stage, 1.0, *selected).map(|it| lens.outline(painter, it, BLUE)) else {
            return;
        };
        let gizmo = Gizmo::of(world, *selected);
        let handles = gizmo.and_then(|gizmo| Handles::new(&gizmo, self.tool, lens));
        let above = handles.as_ref().map_or(covered, |it| covered.with_min_y(covered.top().min(it.top() - 8.0)));
        let refusal = match gizmo {
            Some(_) => manuscript.may_set(world, *selected, self.tool.property().1).err().map(|reason| reason.text()),
            None => Some(words("workshop_flat_parent")),
        };
        let held = match (&self.gesture, pointed) {
            (Some(Gesture::Pull(pull)), _) => {
                lens.name(painter, above, &numbers(pull.value), AMBER);
                Some(pull.grip.handle)
            }
            (_, pointed) => {
                lens.name(painter, above, world.name(*selected), BLUE);
                if let Some(Pointed::Handle(handle)) = pointed { Some(handle) } else { None }
            }
        };
        handles.into_iter().for_each(|handles| handles.draw(painter, held, refusal.is_none()));
        let is_lost =
            !covered.intersects(lens.rect) || (covered.size().max_elem() < SPECK && world.may_show(*selected));
        match refusal {
            Some(reason) if notice.text().as_ref() != Some(&reason) => note(painter, &reason, AMBER),
            None if is_lost && self.gesture.is_none() => {
                note(painter, &Message::new("workshop_lost").arg("name", world.name(*selected)).text(), BLUE)
            }
            _ => {}
        }
    }
}

/// Around a model that would stand here.
pub fn landing(painter: &Painter, lens: &Lens, bounds: Aabb, place: DAffine3) {
    let footprint = Aabb { min: bounds.min.with_y(0.0), max: bounds.max.with_y(0.0) };
    let covered = lens.outline(painter, (footprint.into(), place), GREEN);
    tag(painter, covered.center_bottom() + vec2(0.0, 6.0), Align2::CENTER_TOP, &numbers(place.translation), GREEN);
}

pub fn invitation(painter: &Painter) {
    note(painter, &words("workshop_invitation"), BLUE);
}

fn note(painter: &Painter, text: &str, color: Color32) {
    notice::card(painter, painter.clip_rect().center_top() + vec2(0.0, 10.0), Align2::CENTER_TOP, text, color);
}

pub fn foot(painter: &Painter, rect: Rect) {
    pen(FAINT).size(SMALL).align(Align::Center).write(painter, rect.shrink2(vec2(6.0, 0.0)), &words("workshop_keys"));
}

/// Cameras and lights have no shape to see or to click, so each gets a badge.
pub fn bodiless(painter: &Painter, lens: &Lens, world: &World, manuscript: &Manuscript) {
    for (part, _, at) in badges(lens, world, manuscript) {
        painter.circle(at, BADGE, PANEL.gamma_multiply(0.85), Stroke::new(1.0, Color32::from_white_alpha(90)));
        if part == PartId::CAMERA {
            painter.rect_filled(Rect::from_center_size(at - vec2(2.0, 0.0), vec2(9.0, 8.0)), 1.5, INK);
            look::triangle(painter, at + vec2(4.5, 0.0), Vec2::LEFT, 3.4, INK);
        } else {
            painter.circle_filled(at, 3.2, AMBER);
            let ways = (0..8u8).map(|eighth| Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4));
            painter.extend(ways.map(|way| Shape::line_segment([at + way * 5.0, at + way * 7.5], (1.2, AMBER))));
        }
    }
}

pub fn bodiless_at(lens: &Lens, world: &World, manuscript: &Manuscript, pointer: Pos2) -> Option<ObjectId> {
    badges(lens, world, manuscript).find(|(.., at)| at.distance(pointer) < BADGE).map(|(_, object, _)| object)
}

fn badges(lens: &Lens, world: &World, manuscript: &Manuscript) -> impl Iterator<Item = (PartId, ObjectId, Pos2)> {
    let all = [PartId::CAMERA, PartId::LIGHT].into_iter().flat_map(|part| world.all(part).map(move |it| (part, it)));
    let own = all.filter(|&(_, object)| manuscript.whole(world, object) == object).take(MOST_BADGES);
    own.filter_map(|(part, object)| Some((part, object, lens.project(world.world_position(object))?)))
}

/// As they will be written.
fn numbers(value: DVec3) -> String {
    let DVec3 { x, y, z } = value.map(|number| snap(number, 0.001));
    format!("({x}, {y}, {z})")
}
