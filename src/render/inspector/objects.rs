//! The panel with the tree of objects. Only the rows in sight are drawn.

use egui::{Align, Rect, ScrollArea, TextEdit, Ui, Vec2, vec2};

use super::look::{self, FAINT, GREEN, INK, ROW, SMALL, SOFT, pen, words};
use super::{Desk, Subject};
use crate::program::FieldId;
use crate::sim::Run;
use crate::tools::inspect::{Branch, Tree, caption, state_names};

/// With more objects than this, the rows are made again only after a rest of this many seconds, and after a longer one
/// if nothing has come or gone.
const MANY: usize = 2000;
const REST: f64 = 0.4;
const LONG_REST: f64 = 3.0;
const INDENT: f32 = 12.0;

#[derive(Default)]
pub struct Objects {
    tree: Tree,
    /// When the rows were made. Missing once they must be made again.
    made: Option<f64>,
    /// How many objects had been made by then, and how many there were.
    counted: (u64, usize),
    /// The rows that the last frame showed.
    in_sight: std::ops::Range<usize>,
    /// Where to scroll to once more, since egui holds a list to the length that it had in the frame before.
    scroll_again: Option<f32>,
}

impl Objects {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, Subject { run, .. }: &Subject) {
        let (world, time) = (&run.world, ui.input(|input| input.time));
        look::header(ui, |ui| {
            look::label(ui, pen(INK).bold(), &words("inspector_objects"));
            look::label(ui, pen(FAINT), &look::count(world.population() - 1));
        });
        let search = TextEdit::singleline(&mut self.tree.search).hint_text(words("inspector_search")).char_limit(100);
        let is_edited = ui.add(search.desired_width(f32::INFINITY).margin(vec2(7.0, 4.0))).changed();
        ui.add_space(6.0);

        let is_new = std::mem::take(&mut desk.is_selection_new);
        if is_new {
            self.tree.reveal(world, desk.selected);
        }
        let counted = (world.made, world.population());
        let rest = if counted == self.counted && self.tree.search.is_empty() { LONG_REST } else { REST };
        if is_new || is_edited || world.population() < MANY || self.made.is_none_or(|made| time - made > rest) {
            self.tree.follow(run);
            (self.made, self.counted) = (Some(time), counted);
        }
        if self.tree.rows.is_empty() {
            return look::remark(ui, words("inspector_no_match"));
        }
        let mut list = ScrollArea::vertical().auto_shrink(false);
        let is_selected = |row: &Branch| row.object == desk.selected && row.crowd.is_none();
        let wanted = is_new.then(|| self.tree.rows.iter().position(is_selected)).flatten();
        let wanted = wanted.filter(|index| *index < self.in_sight.start || index + 2 >= self.in_sight.end);
        let offset = wanted.map(|index| (index as f32 * ROW - ui.available_height() / 2.0).max(0.0));
        if let Some(offset) = offset.or(std::mem::replace(&mut self.scroll_again, offset)) {
            list = list.vertical_scroll_offset(offset);
        }
        list.show_rows(ui, ROW, self.tree.rows.len(), |ui, range| {
            for index in range.clone() {
                let row = self.tree.rows[index];
                let (rect, response) = look::row(ui, row.object == desk.selected && row.crowd.is_none());
                let rect = rect.with_min_x(rect.left() + (row.depth as f32 * INDENT).min(rect.width() / 2.0));
                draw(ui, rect, row, run);
                let is_on_arrow = response.interact_pointer_pos().is_some_and(|at| at.x < rect.left() + 14.0);
                let folds =
                    row.crowd.is_some() || (row.is_open.is_some() && (is_on_arrow || response.double_clicked()));
                if response.clicked() && folds {
                    self.tree.toggle(world, row);
                    self.made = None;
                } else if response.clicked() {
                    desk.selected = row.object;
                }
            }
            self.in_sight = range;
        });
    }
}

fn draw(ui: &Ui, rect: Rect, row: Branch, run: &Run) {
    let (painter, world) = (ui.painter(), &run.world);
    if let Some(is_open) = row.is_open {
        let way = if is_open { Vec2::DOWN } else { Vec2::RIGHT };
        look::triangle(painter, rect.left_center() + vec2(4.0, 0.0), way, 3.6, FAINT);
    }
    if !world.exists(row.object) {
        return;
    }
    let (mut room, is_shown) =
        (rect.with_min_x(rect.left() + 14.0), world.holds_throughout(row.object, FieldId::VISIBLE));
    let name =
        pen(if is_shown || row.crowd.is_some() { INK } else { FAINT }).write(painter, room, world.name(row.object));
    room.set_left(name.right() + 6.0);
    if let Some(count) = row.crowd {
        pen(SOFT).size(SMALL).write(painter, room, &format!("× {}", look::count(count as usize)));
        return;
    }
    let states = pen(GREEN).size(SMALL).align(Align::Max).write(painter, room, &state_names(run, row.object));
    pen(FAINT).size(SMALL).write(painter, room.with_max_x(states.left() - 6.0), &caption(world, row.object));
}
