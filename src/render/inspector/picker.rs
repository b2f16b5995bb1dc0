//! A list that opens over a panel to choose from, with a line to search it or to type something else.

use egui::text::{CCursor, CCursorRange};
use egui::{Area, Frame, Id, Key, Popup, Pos2, Rect, Response, ScrollArea, Sense, Stroke, TextEdit, Ui, vec2};

use super::look::{self, EDGE, FAINT, INK, PANEL, RAISED, SELECTION, SMALL, SOFT, pen};
use crate::tools::edit::Offer;

const WIDEST: f32 = 340.0;
const TALLEST_LIST: f32 = 270.0;
/// The height of what opens one.
const CLEARANCE: f32 = 27.0;

/// What is shown over a panel, until the user presses Escape or clicks beside it.
pub struct Flyout {
    id: Id,
    at: Pos2,
    frames: u32,
}

impl Flyout {
    pub fn new(ui: &Ui, at: Pos2) -> Self {
        // Each is measured afresh.
        Self { id: Id::unique(("flyout", ui.ctx().cumulative_pass_nr())), at, frames: 0 }
    }

    /// Nothing once it is dismissed. It stays within the panel's width, since clicks on the picture are the scene's.
    pub fn show<T>(&mut self, ui: &Ui, panel: Rect, fill: impl FnOnce(&mut Ui) -> T) -> Option<T> {
        let room = Rect::from_x_y_ranges(panel.x_range(), ui.ctx().content_rect().shrink(8.0).y_range());
        let area =
            Area::new(self.id).order(egui::Order::Foreground).fixed_pos(self.at).constrain_to(room).fade_in(false);
        let frame = Frame::popup(ui.style()).fill(PANEL).stroke(Stroke::new(1.0, FAINT.lerp_to_gamma(EDGE, 0.5)));
        let (frame, width) = (frame.inner_margin(8).corner_radius(8), panel.width().min(WIDEST) - 18.0);
        let fill = |ui: &mut Ui| {
            ui.set_width(width);
            fill(ui)
        };
        // So the keys are its own, and neither the bar's nor the scene's.
        Popup::open_id(ui.ctx(), self.id);
        let shown = area.show(ui.ctx(), |ui| frame.show(ui, fill).inner);
        // With no room below, it goes above what was clicked, where a second click would choose nothing.
        let height = shown.response.rect.height();
        if self.frames == 0 && self.at.y + height > room.bottom() && self.at.y - CLEARANCE - height > room.top() {
            self.at.y -= CLEARANCE + height;
        }
        self.frames += 1;
        let is_dismissed = ui.input(|input| {
            let is_beside = input.pointer.interact_pos().is_some_and(|at| !shown.response.rect.contains(at));
            input.key_pressed(Key::Escape) || (input.pointer.any_pressed() && is_beside)
        });
        (!is_dismissed || self.frames == 1).then_some(shown.inner)
    }

    /// In its first frame it is only measured, and can't take the keyboard.
    pub fn is_new(&self) -> bool {
        self.frames < 2
    }
}

pub struct Choice<T> {
    pub value: T,
    pub title: String,
    pub about: String,
}

impl<T> From<Offer<T>> for Choice<T> {
    fn from(Offer { value, code, about }: Offer<T>) -> Self {
        Self { value, title: code, about }
    }
}

/// What the line at the top is for.
pub enum Line<T> {
    None,
    Search,
    /// What is typed is the first choice, as this makes it.
    Name(fn(String) -> T),
    /// The same, but after the choices whose titles hold it.
    Code(fn(String) -> T),
}

pub struct Picker<T> {
    flyout: Flyout,
    title: String,
    /// Lines of the scene's text, shown below the title.
    pub code: String,
    pub typed: String,
    line: Line<T>,
    choices: Vec<Choice<T>>,
    /// Among those that show. Enter takes it.
    marked: usize,
}

pub enum Picked<T> {
    NotYet,
    Nothing,
    This(T),
}

impl<T> Picked<T> {
    /// Hands on what was picked, and says whether the list has closed.
    pub fn ends(self, take: impl FnOnce(T)) -> bool {
        match self {
            Self::NotYet => return false,
            Self::Nothing => {}
            Self::This(value) => take(value),
        }
        true
    }
}

impl<T: Clone> Picker<T> {
    pub fn new(ui: &Ui, at: Pos2, title: String, line: Line<T>, choices: Vec<Choice<T>>) -> Self {
        Self { flyout: Flyout::new(ui, at), title, code: String::new(), typed: String::new(), line, choices, marked: 0 }
    }

    /// So that Enter keeps a value as it is.
    pub fn marking(self, marked: usize) -> Self {
        Self { marked, ..self }
    }

    pub fn at(&self) -> Pos2 {
        self.flyout.at
    }

    pub fn show(&mut self, ui: &Ui, panel: Rect) -> Picked<T> {
        let (is_new, Self { flyout, title, code, typed, line, choices, marked }) = (self.flyout.is_new(), self);
        let picked = flyout.show(ui, panel, |ui| {
            look::label(ui, pen(INK).bold(), title);
            code.lines().for_each(|line| {
                let (_, cell) = ui.allocate_space(vec2(ui.available_width(), 16.0));
                pen(FAINT).size(SMALL).write(ui.painter(), cell.shrink2(vec2(2.0, 0.0)), line);
            });
            ui.add_space(5.0);
            let pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
            if !matches!(line, Line::None) {
                let hint = look::words(if matches!(line, Line::Search) { "picker_search" } else { "picker_type" });
                if type_line(ui, typed, hint, is_new).changed() {
                    *marked = 0;
                }
                ui.add_space(5.0);
            }
            let own = match *line {
                Line::Name(make) => Some((make, String::new())),
                Line::Code(make) => Some((make, look::words("picker_as_typed"))),
                _ => None,
            };
            let (text, is_name) = (typed.trim(), matches!(line, Line::Name(_)));
            let own = own.map(|(make, about)| Choice { value: make(text.into()), title: text.into(), about });
            let shown = matching(choices, text, own.as_ref(), is_name);
            let step = isize::from(pressed(ui, Key::ArrowDown)) - isize::from(pressed(ui, Key::ArrowUp));
            *marked = marked.saturating_add_signed(step).min(shown.len().saturating_sub(1));
            let mut picked = shown.get(*marked).filter(|_| pressed(ui, Key::Enter) && ui.is_visible()).copied();
            ScrollArea::vertical().max_height(TALLEST_LIST).min_scrolled_height(TALLEST_LIST).show(ui, |ui| {
                for (index, &choice) in shown.iter().enumerate() {
                    let response = row(ui, choice, index == *marked);
                    if index == *marked && step != 0 {
                        response.scroll_to_me(None);
                    }
                    picked = picked.or(response.clicked().then_some(choice));
                }
            });
            if shown.is_empty() {
                look::label(ui, pen(FAINT), &look::words("picker_nothing"));
            }
            picked.map(|choice| choice.value.clone())
        });
        picked.map_or(Picked::Nothing, |picked| picked.map_or(Picked::NotYet, Picked::This))
    }
}

/// Those with the typed text in their titles, and then those with it only in what is said of them.
fn matching<'a, T>(
    all: &'a [Choice<T>],
    typed: &str,
    own: Option<&'a Choice<T>>,
    is_first: bool,
) -> Vec<&'a Choice<T>> {
    let fits = |text: &str| text.to_lowercase().contains(&typed.to_lowercase());
    let own = own.filter(|_| !typed.is_empty() && all.iter().all(|it| it.title != typed));
    let mut shown: Vec<_> = all.iter().filter(|it| fits(&it.title) || fits(&it.about)).chain(own).collect();
    let is_own = |it: &Choice<T>| own.is_some_and(|own| std::ptr::eq(own, it));
    shown.sort_by_key(|it| (it.title != typed || (is_own(it) && !is_first), !fits(&it.title)));
    shown
}

fn row<T>(ui: &mut Ui, Choice { title, about, .. }: &Choice<T>, is_marked: bool) -> Response {
    let height = if about.is_empty() { 24.0 } else { 37.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    if is_marked || response.hovered() {
        ui.painter().rect_filled(rect, 5.0, if response.hovered() { SELECTION } else { RAISED });
    }
    let inner = rect.shrink2(vec2(7.0, 3.0));
    let (upper, lower) = inner.split_top_bottom_at_y(inner.top() + 18.0);
    let ends = [pen(INK).write(ui.painter(), upper, title), pen(SOFT).size(SMALL).write(ui.painter(), lower, about)];
    match ends.iter().any(|end| end.right() > inner.right() - 16.0) {
        true => response.on_hover_text(format!("{title}\n{about}")),
        false => response,
    }
}

/// A line that keeps the keyboard. At first, all its text is selected.
pub fn type_line(ui: &mut Ui, text: &mut String, hint: String, is_new: bool) -> Response {
    let id = ui.layer_id().id.with("line");
    if is_new {
        select_all(ui, id, text);
    }
    if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let line = TextEdit::singleline(text).id(id).hint_text(hint).char_limit(200).return_key(None);
    ui.add(line.desired_width(f32::INFINITY).margin(vec2(7.0, 4.0)))
}

pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

/// A button that opens one. Where that isn't possible it is dim, and still takes the click, to say why.
pub fn opener(ui: &mut Ui, id: &'static str, is_possible: bool) -> Response {
    let words = egui::RichText::new(look::words(id)).color(if is_possible { INK } else { FAINT });
    ui.add(egui::Button::new(words).fill(RAISED).sense(Sense::CLICK)).on_hover_text(look::tip(id))
}
