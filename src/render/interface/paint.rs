//! What cards and widgets look like, as egui's shapes.

use std::sync::Arc;

use egui::epaint::{ClippedShape, RectShape, Shadow};
use egui::{Color32, Galley, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, Vec2, pos2, vec2};

use super::editor::Caret;
use super::flow::{Look, Part};
use super::plan::{Card, Plan};
use super::{slider, theme};
use crate::geometry::Image;
use crate::input::WidgetId;
use crate::world::widget::ControlKind;

/// How the player's doings show on one plan.
#[derive(Default, PartialEq)]
pub struct Marks {
    pub hovered: Vec<WidgetId>,
    pub pressed: Vec<WidgetId>,
    pub focused: Option<WidgetId>,
    /// In the field that has the focus, while that takes the keyboard.
    pub caret: Option<Caret>,
    /// For each card.
    pub scrolls: Vec<f32>,
}

pub fn paint(
    plan: &Plan,
    marks: &Marks,
    has_shadows: bool,
    texture: &mut dyn FnMut(&Arc<Image>) -> TextureId,
) -> Vec<ClippedShape> {
    let mut brush = Brush { shapes: Vec::new(), clip: Rect::EVERYTHING, marks };
    for card in plan.cards.iter().filter(|_| has_shadows) {
        let shadow = Shadow { offset: [0, 6], blur: 28, spread: 0, color: theme::SHADOW };
        brush.add(shadow.as_shape(card.rect, theme::CARD_RADIUS));
    }
    for (card, &scroll) in plan.cards.iter().zip(&marks.scrolls) {
        brush.clip = Rect::EVERYTHING;
        brush.card(card, scroll);
        brush.clip = card.rect.shrink2(vec2(0.0, if card.overflow > 0.0 { 6.0 } else { 0.0 }));
        for Part { rect, look } in &card.parts {
            let rect = rect.translate(vec2(0.0, -scroll));
            if rect.expand(8.0).intersects(card.rect) {
                brush.part(rect, look, texture);
            }
        }
    }
    brush.shapes
}

struct Brush<'a> {
    shapes: Vec<ClippedShape>,
    clip: Rect,
    marks: &'a Marks,
}

#[derive(Clone, Copy)]
struct State {
    is_hovered: bool,
    is_pressed: bool,
    is_focused: bool,
}

impl Brush<'_> {
    fn card(&mut self, card: &Card, scroll: f32) {
        let edge = Stroke::new(1.0, theme::EDGE);
        self.fill(card.rect, theme::CARD_RADIUS, theme::CARD);
        self.add(Shape::rect_stroke(card.rect, theme::CARD_RADIUS, edge, StrokeKind::Inside));
        if card.overflow > 0.0 {
            let (groove, length) = card.groove();
            let top = groove.top() + (groove.height() - length) * scroll / card.overflow;
            self.fill(groove, 3.0, theme::DISABLED);
            self.fill(Rect::from_x_y_ranges(groove.x_range(), top..=top + length), 3.0, theme::white(130));
        }
    }

    fn part(&mut self, rect: Rect, look: &Look, texture: &mut dyn FnMut(&Arc<Image>) -> TextureId) {
        match look {
            Look::Text(text) => self.text(rect.min, text, theme::INK),
            Look::Key(text) => {
                self.fill(rect, 5.0, theme::BUTTON);
                self.text(rect.center() - text.size() / 2.0, text, theme::INK);
            }
            Look::Bar(fraction, color) => self.bar(rect, rect.left() + rect.width() * fraction, *color),
            Look::Image(image) => {
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                let radius = (rect.size().min_elem() / 16.0).min(8.0);
                self.add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture(image), whole));
            }
            Look::Control(control, text) => {
                let state = State {
                    is_hovered: self.marks.hovered.contains(&control.id),
                    is_pressed: self.marks.pressed.contains(&control.id),
                    is_focused: self.marks.focused == Some(control.id),
                };
                match control.kind {
                    ControlKind::Button { is_enabled } => self.button(rect, text, is_enabled, state),
                    ControlKind::Slider { value, from, to } => {
                        self.slider(rect, slider::fraction(value, from, to), state)
                    }
                    ControlKind::Toggle(is_on) => self.toggle(rect, text, is_on, state),
                    ControlKind::Field(_) => self.field(rect, text, state),
                }
            }
        }
    }

    fn button(&mut self, rect: Rect, text: &Arc<Galley>, is_enabled: bool, state: State) {
        let (fill, ink, sunk) = match state {
            _ if !is_enabled => (theme::DISABLED, theme::FAINT_INK, 0.0),
            State { is_pressed: true, .. } => (theme::PRESSED, theme::INK, 1.5),
            State { is_hovered: true, .. } | State { is_focused: true, .. } => (theme::HOVERED, Color32::WHITE, 0.0),
            _ => (theme::BUTTON, theme::INK, 0.0),
        };
        self.fill(rect.shrink(sunk), theme::RADIUS, fill);
        let edge = Stroke::new(1.0, theme::white(if is_enabled { 26 } else { 10 }));
        self.add(Shape::rect_stroke(rect.shrink(sunk), theme::RADIUS, edge, StrokeKind::Inside));
        self.text(rect.center() - text.size() / 2.0, text, ink);
        self.ring(rect, theme::RADIUS, state);
    }

    fn slider(&mut self, rect: Rect, fraction: f32, state: State) {
        let knob = pos2(egui::lerp(slider::travel(rect), fraction), rect.center().y);
        self.bar(Rect::from_center_size(rect.center(), vec2(rect.width(), 8.0)), knob.x, theme::ACCENT);
        if state.is_hovered || state.is_pressed {
            let halo = theme::ACCENT.gamma_multiply(if state.is_pressed { 0.6 } else { 0.35 });
            self.add(Shape::circle_filled(knob, theme::KNOB + 6.0, halo));
        }
        self.add(Shape::circle_filled(knob + vec2(0.0, 1.5), theme::KNOB + 0.5, theme::SHADOW));
        self.add(Shape::circle_filled(knob, theme::KNOB, theme::INK));
        self.ring(Rect::from_center_size(knob, Vec2::splat(2.0 * theme::KNOB)), theme::KNOB, state);
    }

    fn toggle(&mut self, rect: Rect, text: &Arc<Galley>, is_on: bool, state: State) {
        self.text(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, theme::INK);
        let switch = Rect::from_center_size(rect.right_center() - vec2(theme::SWITCH.x / 2.0, 0.0), theme::SWITCH);
        let radius = switch.height() / 2.0;
        self.fill(switch, radius, if is_on { theme::ACCENT } else { theme::TRACK });
        if state.is_hovered {
            self.fill(switch, radius, theme::white(36));
        }
        let knob = pos2(if is_on { switch.right() - radius } else { switch.left() + radius }, switch.center().y);
        self.add(Shape::circle_filled(knob, radius - if state.is_pressed { 5.5 } else { 3.5 }, theme::INK));
        self.ring(switch, radius, state);
    }

    fn field(&mut self, rect: Rect, text: &Arc<Galley>, state: State) {
        let caret = self.marks.caret.filter(|_| state.is_focused);
        let edge = match caret {
            Some(_) => Stroke::new(2.0, theme::ACCENT),
            None => Stroke::new(1.0, theme::white(if state.is_hovered { 130 } else { 64 })),
        };
        self.add(RectShape::new(rect, theme::RADIUS, theme::WELL, edge, StrokeKind::Inside));
        self.ring(rect, theme::RADIUS, State { is_focused: state.is_focused && caret.is_none(), ..state });

        let outer = self.clip;
        self.clip = outer.intersect(rect.shrink2(vec2(theme::FIELD_PADDING - 2.0, 0.0)));
        let origin = text_origin(rect, text, caret.map_or(0.0, |caret| caret.shift));
        if let Some(Caret { range, is_composing, .. }) = caret {
            let [at, other] = [range.primary, range.secondary].map(|end| origin.x + text.pos_from_cursor(end).left());
            let rows = rect.y_range().shrink(12.0);
            let marked = Rect::from_x_y_ranges(at.min(other)..=at.max(other), rows);
            if is_composing {
                self.fill(marked.with_min_y(rows.max - 1.5), 0.0, theme::INK);
            } else if at != other {
                self.fill(marked, 3.0, theme::SELECTION);
            }
            self.fill(Rect::from_x_y_ranges(at - 1.0..=at + 1.0, rows), 1.0, theme::ACCENT);
        }
        self.text(origin, text, theme::INK);
        self.clip = outer;
    }

    /// Cut off rather than shortened, so that a little of it still has the bar's round end.
    fn bar(&mut self, rect: Rect, end: f32, color: Color32) {
        let (outer, radius) = (self.clip, rect.height() / 2.0);
        self.fill(rect, radius, theme::TRACK);
        self.clip = outer.intersect(rect.expand(1.0).with_max_x(end.ceil()));
        if end > rect.left() {
            self.fill(rect.with_max_x(end.max(rect.left() + rect.height())), radius, color);
        }
        self.clip = outer;
    }

    fn ring(&mut self, rect: Rect, radius: f32, state: State) {
        if state.is_focused {
            let ring = Stroke::new(2.5, theme::INK);
            self.add(Shape::rect_stroke(rect.expand(2.5), radius + 2.5, ring, StrokeKind::Outside));
        }
    }

    fn text(&mut self, corner: Pos2, text: &Arc<Galley>, color: Color32) {
        self.add(Shape::galley(corner - text.rect.min.to_vec2(), text.clone(), color));
    }

    fn fill(&mut self, rect: Rect, radius: f32, color: Color32) {
        self.add(Shape::rect_filled(rect, radius, color));
    }

    fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(ClippedShape::new(self.clip, shape.into()));
    }
}

/// The top left of a field's text, when `shift` of it has slid out to the left.
pub fn text_origin(field: Rect, text: &Galley, shift: f32) -> Pos2 {
    pos2(field.left() + theme::FIELD_PADDING - shift, field.center().y - text.size().y / 2.0)
}
