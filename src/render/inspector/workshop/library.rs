//! The panel with the library's models, each a picture to drag into the view.

use std::time::{Duration, Instant};

use egui::{Align, Color32, ColorImage, Context, Id, LayerId, Order, Painter, PointerButton, Rect, ScrollArea, Sense};
use egui::{TextEdit, TextureHandle, TextureOptions, Ui, Vec2, epaint::RectShape, pos2, vec2};
use rustc_hash::FxHashMap;

use crate::diagnostic::Message;
use crate::render::inspector::Desk;
use crate::render::inspector::look::{self, EDGE, INK, RAISED, SMALL, SOFT, pen, words};
use crate::render::{Gpu, Portraits};
use crate::tools::models::{Model, models};

/// In points: a picture, the strip for its name, and the gap between two cards.
const PICTURE: Vec2 = vec2(92.0, 74.0);
const STRIP: f32 = 21.0;
const GAP: f32 = 6.0;
/// A frame gives pictures as long as its other work took, within these bounds, so that the window stays alive.
const LEAST_DRAWING: Duration = Duration::from_millis(8);
const MOST_DRAWING: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Library {
    search: String,
    /// All, if it is missing.
    category: Option<&'static str>,
    /// Those that fit both. Missing once either has changed.
    found: Option<Vec<&'static Model>>,
    /// By name. Missing for one that the GPU failed to draw.
    pictures: FxHashMap<&'static str, Option<TextureHandle>>,
    /// Those in sight that have no picture yet.
    wanted: Vec<&'static Model>,
    portraits: Option<Portraits>,
    /// When the last frame was done with them.
    rests_since: Option<Instant>,
}

/// A model that is being dragged.
#[derive(Clone, Copy)]
pub struct Carried {
    pub model: &'static Model,
    pub is_let_go: bool,
}

impl Library {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Carried> {
        let mut list = ScrollArea::vertical().auto_shrink(false);
        look::header(ui, |ui| self.header(ui));
        ui.add_space(3.0);
        if self.found.is_none() {
            list = list.vertical_scroll_offset(0.0);
        }
        let found = self.found.take().unwrap_or_else(|| find(self.category, &self.search));
        let mut carried = None;
        self.wanted.clear();
        if found.is_empty() {
            look::remark(ui, words("workshop_no_model"));
        } else {
            // The cards grow or shrink a little, to fill the rows.
            let width = ui.available_width() - GAP;
            let columns = (width / (PICTURE.x + GAP)).round().max(1.0);
            let step = (PICTURE * (width / columns - GAP).max(1.0) / PICTURE.x).round() + vec2(GAP, STRIP + GAP);
            let rows: Vec<_> = found.chunks(columns as usize).collect();
            list.show_rows(ui, step.y, rows.len(), |ui, range| {
                for row in &rows[range] {
                    let (_, strip) = ui.allocate_space(vec2(width, step.y));
                    for (place, model) in row.iter().enumerate() {
                        let corner = strip.min + vec2(step.x * place as f32, 0.0);
                        let rect = Rect::from_min_size(corner, step - Vec2::splat(GAP));
                        carried = self.card(ui, desk, rect, model).or(carried);
                    }
                }
            });
        }
        self.found = Some(found);
        // A drag must stay smooth.
        self.wanted.retain(|_| ui.ctx().dragged_id().is_none());
        carried
    }

    /// A model's picture at the pointer, on its way to the view.
    pub fn show_carried(&self, ui: &Ui, model: &Model) {
        let Some(at) = ui.ctx().pointer_latest_pos() else { return };
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried")));
        self.picture(&painter, Rect::from_center_size(at, PICTURE * 0.8), model);
    }

    /// Draws a few of the pictures that are wanted.
    pub fn develop(&mut self, gpu: &Gpu, context: &Context) {
        let (start, pixels) = (Instant::now(), PICTURE * context.pixels_per_point().max(2.0));
        let allowed = self.rests_since.map_or(Duration::ZERO, |since| start - since).clamp(LEAST_DRAWING, MOST_DRAWING);
        for model in self.wanted.drain(..).take_while(|_| start.elapsed() < allowed) {
            let portraits = self.portraits.get_or_insert_with(|| Portraits::new(gpu));
            let picture = portraits.draw(gpu, model, (pixels.x as u32, pixels.y as u32)).ok().map(|picture| {
                let picture = ColorImage::from_rgb([picture.width() as usize, picture.height() as usize], &picture);
                context.load_texture(&model.name, picture, TextureOptions::LINEAR)
            });
            self.pictures.insert(&model.name, picture);
        }
        self.rests_since = Some(Instant::now());
    }

    fn header(&mut self, ui: &mut Ui) {
        let search = TextEdit::singleline(&mut self.search).hint_text(words("workshop_search")).char_limit(100);
        if ui.add(search.desired_width(176.0).margin(vec2(7.0, 4.0))).changed() {
            (self.category, self.found) = (None, None);
        }
        ui.add_space(8.0);
        let firsts = models().chunk_by(|a, b| a.category == b.category).map(|models| Some(&models[0]));
        for first in [None].into_iter().chain(firsts) {
            let category = first.map(|model| model.category.as_str());
            let title = first.map_or_else(|| words("workshop_all"), Model::category_title);
            if look::tab(ui, &title, self.category == category).clicked() {
                (self.search, self.category, self.found) = (String::new(), category, None);
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, model: &'static Model) -> Option<Carried> {
        let response = ui.interact(rect, Id::unique(("model", &model.name)), Sense::CLICK | Sense::DRAG);
        let (picture, strip) = rect.split_top_bottom_at_y(rect.bottom() - STRIP);
        let (fill, ink) = if response.hovered() { (EDGE, INK) } else { (RAISED, SOFT) };
        ui.painter().rect_filled(rect, 6.0, fill);
        self.picture(ui.painter(), picture.shrink(2.0), model);
        pen(ink).size(SMALL).align(Align::Center).write(ui.painter(), strip.shrink(3.0), &model.title());
        if ui.is_rect_visible(picture) && !self.pictures.contains_key(model.name.as_str()) {
            self.wanted.push(model);
        }
        if response.clicked() {
            desk.tell(Message::new("workshop_drag_it").arg("name", model.title()));
        }
        let is_let_go = response.drag_stopped_by(PointerButton::Primary);
        let is_carried = is_let_go || response.dragged_by(PointerButton::Primary);
        response.on_hover_ui(|ui| drop(ui.label(format!("{}\n{}", model.name, model.description()))));
        is_carried.then_some(Carried { model, is_let_go })
    }

    fn picture(&self, painter: &Painter, rect: Rect, model: &Model) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.add(match self.pictures.get(model.name.as_str()) {
            Some(Some(picture)) => RectShape::filled(rect, 4.5, Color32::WHITE).with_texture(picture.id(), whole),
            _ => RectShape::filled(rect, 4.5, EDGE.lerp_to_gamma(INK, 0.1)),
        });
    }
}

/// Those whose names end in the words come first, so that `car` finds the cars before the carousel.
fn find(category: Option<&str>, words: &str) -> Vec<&'static Model> {
    let fits = |it: &&Model| category.is_none_or(|own| own == it.category) && it.mentions(words);
    let (mut found, words): (Vec<_>, _) = (models().iter().filter(fits).collect(), words.trim().to_lowercase());
    found.sort_by_cached_key(|model| {
        let names = [model.name.to_lowercase(), model.title().to_lowercase()];
        let likenesses: [fn(&str, &str) -> bool; 3] =
            [str::eq, |name, words| name.ends_with(words), |name, words| name.contains(words)];
        likenesses.map(|is_like| !names.iter().any(|name| is_like(name, &words)))
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_puts_the_name_first_and_a_category_keeps_its_order() {
        let names = |found: Vec<&'static Model>| found.iter().map(|it| it.name.as_str()).collect::<Vec<_>>();
        assert_eq!(names(find(None, " Car"))[..3], ["Car", "PoliceCar", "Carousel"]);
        let plants = models().iter().filter(|it| it.category == "plants");
        assert_eq!(names(find(Some("plants"), "")), names(plants.collect()));
    }
}
