//! The playing scene's picture, what is drawn over it, and selecting by a click in it.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::lens::{Lens, box_of, tag};
use super::look::{self, AMBER, BLUE, GREEN, INK, RED, WELL, words};
use super::{Desk, Pace, Subject, canvas};
use crate::diagnostic::Message;
use crate::program::ObjectId;
use crate::tools::inspect::holder_of_states;
use crate::world::Item;

// The nearest get these. More would hide the scene.
const MOST_BOXES: usize = 300;
const MOST_DOTS: usize = 3000;
/// By level.
const LEVELS: [(Color32, &str); 3] = [(GREEN, "inspector_high"), (AMBER, "inspector_medium"), (RED, "inspector_low")];

/// Gives where the picture lies. With `picks`, a click in it selects.
pub fn show(ui: &mut Ui, desk: &mut Desk, subject: &mut Subject, aspect: f32, picks: bool) -> Rect {
    let room = ui.max_rect();
    let height = room.height().min(room.width() / aspect).max(1.0);
    let rect =
        Rect::from_center_size(room.center(), vec2(height * aspect, height)).round_to_pixels(ui.pixels_per_point());
    let (painter, lens) = (ui.painter_at(rect), Lens::new(rect, subject.stage.viewpoint_at(subject.blend)));
    canvas::show_scene(&painter, rect);
    let outline = |Subject { run, stage, blend, .. }: &Subject, object, color| {
        if let Some(around) = box_of(&run.world, stage, *blend, object) {
            lens.name(&painter, lens.outline(&painter, around, color), run.world.name(object), color);
        }
    };

    let response = ui.allocate_rect(rect, Sense::CLICK);
    if let Some(at) = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| picks) {
        let world = &mut subject.run.world;
        let hit = world.raycast(lens.ray(at), f64::INFINITY, ObjectId::NONE);
        let object = hit.map(|hit| holder_of_states(world, hit.object));
        if response.clicked() {
            desk.select(object.unwrap_or(ObjectId::SCENE));
            desk.is_picking = false;
        }
        object.filter(|&it| it != desk.selected).into_iter().for_each(|object| outline(subject, object, INK));
    }
    if desk.shows_bounds || desk.shows_levels {
        survey(&painter, &lens, desk, subject);
    }
    outline(subject, desk.selected, BLUE);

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

/// Every object's box, or its level.
fn survey(painter: &Painter, lens: &Lens, desk: &Desk, Subject { stage, times, blend, .. }: &Subject) {
    let seen = stage.items.iter().flatten().filter_map(|item| {
        let middle = item.transform_at(*blend).transform_point3(item.model.bounds.fitted.center);
        let at = lens.project(middle).filter(|&at| lens.rect.expand(40.0).contains(at))?;
        Some((middle.distance_squared(lens.viewpoint.position), at, item))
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
        lens.draw_box(painter, (item.model.bounds.fitted, item.transform_at(*blend)), Stroke::new(1.0, color(item)));
    }
    for &(_, at, item) in &dots {
        painter.circle(at, if dots.len() > 300 { 2.0 } else { 3.5 }, color(item), Stroke::new(1.0, WELL));
    }
    let mut corner = lens.rect.left_bottom() + vec2(8.0, -8.0);
    for ((color, id), count) in LEVELS.into_iter().zip(times.counts.levels).filter(|_| desk.shows_levels) {
        let text = Message::new(id).arg("count", look::count(count)).text();
        corner.x = tag(painter, corner, Align2::LEFT_BOTTOM, &text, color).right() + 4.0;
    }
}
