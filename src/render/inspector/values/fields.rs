//! The boxes in which a value is typed, dragged or switched. Each finished change gives one new value.

use egui::{Align, Align2, CursorIcon, EventFilter, Id, Key, Rect, Response, Sense, Shape, Stroke, TextEdit, Ui, vec2};

use super::super::look::{BLUE, EDGE, FAINT, GREEN, INK, RED, SELECTION, WELL, pen};
use super::super::picker::select_all;
use crate::diagnostic::Message;
use crate::program::schema::PROPERTIES;
use crate::program::{FieldId, Id as _};
use crate::world::number_text;

/// The box that is being changed.
#[derive(Default)]
pub struct Fields {
    typing: Option<Typing>,
    /// With the number that the drag began at, and the one that it has come to.
    dragging: Option<(Id, f64, f64)>,
    /// The box that Tab has led to.
    next: Option<Id>,
}

struct Typing {
    id: Id,
    text: String,
    first: String,
    /// The pass in which it was last shown. It is dropped once its box has gone.
    shown: u64,
}

/// How a number follows the mouse.
#[derive(Clone, Copy)]
pub struct Scrub {
    /// For each point that the mouse moves.
    speed: f64,
    step: f64,
    least: f64,
    most: f64,
}

impl Scrub {
    pub fn of(field: FieldId, numbers: &[f64]) -> Self {
        let any = |speed, step| Self { speed, step, least: f64::MIN, most: f64::MAX };
        match field {
            FieldId::ROTATION | FieldId::SPIN => any(0.5, 1.0),
            FieldId::FOV | FieldId::ANGLE => Self { least: 1.0, most: 179.0, ..any(0.5, 1.0) },
            FieldId::TICK_RATE => Self { least: 1.0, most: 1000.0, ..any(0.5, 1.0) },
            FieldId::POSITION | FieldId::VELOCITY | FieldId::GRAVITY => any(0.02, 0.01),
            FieldId::METAL | FieldId::ROUGH | FieldId::OPACITY | FieldId::BOUNCE | FieldId::FADE | FieldId::FOG => {
                Self { least: 0.0, most: 1.0, ..any(0.005, 0.01) }
            }
            _ if field.index() < PROPERTIES.len() => Self { least: 0.0, ..any(0.01, 0.01) },
            // A whole number may well be a count, though a small one is as likely a length.
            _ if matches!(*numbers, [only] if only.fract() == 0.0 && only.abs() > 2.0) => any(0.2, 1.0),
            _ if matches!(*numbers, [only] if only.fract() == 0.0) => any(0.02, 0.1),
            _ => any(0.01, 0.01),
        }
    }

    fn moved(self, start: f64, points: f32) -> f64 {
        let steps = ((start + f64::from(points) * self.speed) / self.step).round();
        (steps / self.step.recip()).clamp(self.least.min(start), self.most.max(start))
    }
}

pub enum Change<T> {
    None,
    /// The mouse is still down.
    Trial(T),
    Done(T),
    /// Why what was typed is no value.
    Nonsense(Message),
}

impl<T> Change<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Change<U> {
        match self {
            Self::None => Change::None,
            Self::Trial(value) => Change::Trial(convert(value)),
            Self::Done(value) => Change::Done(convert(value)),
            Self::Nonsense(reason) => Change::Nonsense(reason),
        }
    }
}

impl Fields {
    /// The number in each box of a row. `id` is the row's.
    pub fn numbers(&mut self, ui: &mut Ui, id: Id, cell: Rect, numbers: &[f64], scrub: Scrub) -> Change<(usize, f64)> {
        let (width, mut change) = ((cell.width() + 3.0) / numbers.len() as f32, Change::None);
        for (index, &number) in numbers.iter().enumerate() {
            let left = cell.left() + width * index as f32;
            let (rect, own) = (Rect::from_x_y_ranges(left..=left + width - 3.0, cell.y_range()), id.with(index));
            match self.number(ui, own, rect, number, scrub) {
                Change::None => {}
                changed => change = changed.map(|new| (index, new)),
            }
            if numbers.len() > 1 {
                // The colours of the axes.
                let mark = Rect::from_min_size(rect.left_center() - vec2(0.0, 5.0), vec2(2.0, 10.0));
                ui.painter().rect_filled(mark, 1.0, [RED, GREEN, BLUE][index].gamma_multiply(0.8));
            }
            if self.next == Some(own.with("next")) {
                self.next = (index + 1 < numbers.len()).then(|| id.with(index + 1));
            }
        }
        change
    }

    fn number(&mut self, ui: &mut Ui, id: Id, rect: Rect, number: f64, scrub: Scrub) -> Change<f64> {
        if self.is_typing(ui, id) {
            return match self.type_in(ui, rect) {
                Some(text) => read_number(&text)
                    .map_or(Change::Nonsense(Message::new("fields_no_number").arg("text", text)), Change::Done),
                None => Change::None,
            };
        }
        let response = well(ui, id, rect, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::ResizeHorizontal);
        if response.drag_started() {
            self.dragging = Some((id, number, number));
        }
        self.dragging.take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)));
        let change = match (&mut self.dragging, response.total_drag_delta()) {
            (Some((own, start, reached)), Some(moved)) if *own == id => {
                *reached = scrub.moved(*start, moved.x);
                Change::Trial(*reached)
            }
            _ => self
                .dragging
                .take_if(|(own, ..)| *own == id)
                .map_or(Change::None, |(.., reached)| Change::Done(reached)),
        };
        let shown = if let Change::Trial(new) | Change::Done(new) = change { new } else { number };
        let fits = |text: &String| pen(INK).lay_out(ui.painter(), text, f32::INFINITY).size().x < rect.width() - 7.0;
        let text = [1e3, 1e2, 1e1, 1.0].map(|steps| number_text((shown * steps).round() / steps).to_string());
        let text = text.iter().find(|text| fits(text)).unwrap_or(&text[3]);
        pen(INK).align(Align::Center).write(ui.painter(), rect.shrink2(vec2(2.0, 0.0)), text);
        if response.clicked() || self.next.take_if(|next| *next == id).is_some() {
            self.begin(ui, id, number_text(number).into());
        }
        change
    }

    pub fn text(&mut self, ui: &mut Ui, id: Id, rect: Rect, text: &str) -> Option<String> {
        // A line break is typed as it is written in a scene, unless the text has those two letters for themselves.
        let line_break = if text.contains("\\n") { "\n" } else { "\\n" };
        if self.is_typing(ui, id) {
            return self.type_in(ui, rect).map(|text| text.replace(line_break, "\n"));
        }
        let (response, text) = (well(ui, id, rect, Sense::CLICK), text.replace('\n', line_break));
        pen(INK).write(ui.painter(), rect.shrink2(vec2(5.0, 0.0)), &text);
        if response.on_hover_cursor(CursorIcon::Text).clicked() || self.next.take_if(|next| *next == id).is_some() {
            self.begin(ui, id, text);
        }
        None
    }

    fn is_typing(&mut self, ui: &Ui, id: Id) -> bool {
        self.typing.take_if(|typing| typing.shown + 1 < ui.ctx().cumulative_pass_nr());
        self.typing.as_ref().is_some_and(|typing| typing.id == id)
    }

    fn begin(&mut self, ui: &Ui, id: Id, text: String) {
        if self.typing.is_some() {
            // A box further down has yet to hand in its text.
            self.next = Some(id);
            return;
        }
        select_all(ui, id.with("line"), &text);
        ui.memory_mut(|memory| memory.request_focus(id.with("line")));
        self.typing = Some(Typing { id, first: text.clone(), text, shown: ui.ctx().cumulative_pass_nr() });
    }

    /// Gives the text once the typing has ended, unless it is as it was or Escape ended it.
    fn type_in(&mut self, ui: &mut Ui, rect: Rect) -> Option<String> {
        let response = self.typing.as_mut()?.show(ui, rect);
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        // A press elsewhere ends it before that selects another object.
        let is_left = ui.input(|input| input.pointer.any_pressed()) && !response.contains_pointer();
        if response.has_focus() && !is_left && !pressed(Key::Tab) {
            return None;
        }
        response.surrender_focus();
        let Typing { id, text, first, .. } = self.typing.take()?;
        if pressed(Key::Tab) {
            self.next = Some(id.with("next"));
        }
        (text != first && !pressed(Key::Escape)).then_some(text)
    }
}

impl Typing {
    fn show(&mut self, ui: &mut Ui, rect: Rect) -> Response {
        self.shown = ui.ctx().cumulative_pass_nr();
        // Tab leads to the vector's next number, and not to wherever egui would take it.
        let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        let line = TextEdit::singleline(&mut self.text).id(self.id.with("line")).event_filter(keys);
        let line = line.margin(vec2(4.0, 1.0)).align(Align2::LEFT_CENTER).min_size(rect.size());
        ui.place(rect, line.desired_width(rect.width() - 8.0))
    }
}

/// Also with a decimal comma, or in full-width digits.
fn read_number(text: &str) -> Option<f64> {
    let plain = |letter: char| match letter {
        ',' | '，' | '。' | '．' => '.',
        '−' | '－' => '-',
        '０'..='９' => char::from(b'0' + (letter as u32 - '０' as u32) as u8),
        _ => letter,
    };
    text.trim().chars().map(plain).collect::<String>().parse().ok().filter(|number: &f64| number.is_finite())
}

/// The ground of a box.
pub fn well(ui: &Ui, id: Id, rect: Rect, sense: Sense) -> Response {
    let response = ui.interact(rect, id, sense);
    let edge = if response.hovered() || response.dragged() { FAINT } else { EDGE.gamma_multiply(0.7) };
    ui.painter().rect(rect, 4.0, WELL, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    response
}

/// Says whether it was clicked.
pub fn tick_box(ui: &Ui, id: Id, cell: Rect, is_on: bool) -> bool {
    let rect = cell.with_max_x(cell.left() + cell.height());
    let (response, at) = (well(ui, id, rect, Sense::CLICK), rect.center());
    if is_on {
        ui.painter().rect_filled(rect.shrink(1.0), 3.0, SELECTION);
        ui.painter().add(Shape::line(
            vec![at + vec2(-4.0, 0.0), at + vec2(-1.0, 3.0), at + vec2(4.0, -3.5)],
            Stroke::new(1.7, INK),
        ));
    }
    response.clicked()
}
