//! Working widgets with keys or a pad: moving the focus, and typing into the field that has it.

use egui::{Rect, Vec2, vec2};

use super::editor::Editor;
use super::paint::text_origin;
use super::pointers::is_clear;
use super::{Found, Interface, slider, theme};
use crate::geometry::Ray;
use crate::input::{Control, WidgetId};
use crate::program::ObjectId;
use crate::sim::Run;
use crate::world::World;
use crate::world::widget::ControlKind;

/// Seconds until a held key repeats, and between its repeats.
const DELAY: f64 = 0.4;
const PERIOD: f64 = 0.09;
/// How far an arrow scrolls a tall card, in points.
const SCROLL: f32 = 80.0;

#[derive(Default)]
pub struct Focus {
    pub on: Option<WidgetId>,
    /// The controls of the last frame, while one of them had the focus.
    known: Vec<WidgetId>,
    pub held: Option<Held>,
}

#[derive(Clone, Copy)]
pub struct Held {
    pub key: Control,
    step: Step,
    /// What had the focus when it went down.
    on: Option<WidgetId>,
    /// Missing until a frame has seen it, so that a stall isn't taken for a long press.
    repeats_at: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Next,
    Previous,
    /// With +Y down.
    Towards(Vec2),
    Work,
}

impl Focus {
    pub fn pressed(&self) -> Option<WidgetId> {
        self.held.filter(|held| held.step == Step::Work)?.on
    }
}

/// What has fields to type in.
pub trait Typist {
    /// Whether a field has the whole keyboard.
    fn is_typing(&self) -> bool;

    /// Whether it is to be given the keys, as the keyboard's layout has them.
    fn wants_keys(&self) -> bool {
        self.is_typing()
    }

    /// Gives the field a key, some text or an input method's word. Gives back what was cut or copied.
    fn type_in(&mut self, event: egui::Event) -> Option<String>;

    /// The caret's box in pixels, for an input method to put its list beside.
    fn caret_box(&self) -> Option<Rect>;
}

impl Typist for Interface {
    fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    fn type_in(&mut self, event: egui::Event) -> Option<String> {
        let editor = self.editor.as_mut()?;
        let copied = editor.take(event, self.sight.map_or(0.0, |sight| sight.time));
        if !editor.caret.is_composing {
            let (id, text) = (editor.id, editor.text.as_str().into());
            self.work(id, ControlKind::Field(text));
        }
        copied
    }

    fn caret_box(&self) -> Option<Rect> {
        let (editor, sight) = (self.editor.as_ref()?, self.sight?);
        let found = self.find(editor.id)?;
        let origin =
            text_origin(found.part.rect, found.text()?, editor.caret.shift) - vec2(0.0, self.scroll(found.card));
        let caret = found.text()?.pos_from_cursor(editor.caret.range.primary).translate(origin.to_vec2());
        Some(Rect::from_two_pos(sight.to_pixels(found.board, caret.min), sight.to_pixels(found.board, caret.max)))
    }
}

impl Interface {
    /// Says whether there was anything for the key to do.
    pub(super) fn press_key(&mut self, key: Control, step: Step, world: &mut World) -> bool {
        let on = self.focus.on;
        let is_taken = self.step(step, world);
        self.focus.held = is_taken.then_some(Held { key, step, on, repeats_at: None });
        is_taken
    }

    /// A field takes the keyboard as it gets the focus.
    pub(super) fn focus_on(&mut self, id: Option<WidgetId>) {
        if id.is_none() || self.editor.as_ref().map(|editor| editor.id) != id {
            self.editor = id.and_then(|id| match self.kind(id)? {
                ControlKind::Field(text) => Some(Editor::new(id, &text)),
                _ => None,
            });
        }
        self.focus.on = id;
        self.focus.known = self.controls().take_while(|_| id.is_some()).map(|found| found.control.id).collect();
    }

    /// When a menu gives way to another, the focus goes on to that, but never to a control that was there all along.
    pub(super) fn keep_focus(&mut self, run: &mut Run) {
        if let Some(id) = self.focus.on {
            if self.find(id).is_none() {
                let reachable = self.reachable(&mut run.world);
                self.focus.on = reachable.into_iter().find(|id| !self.focus.known.contains(id));
                self.editor = None;
            }
            self.focus.known = self.controls().map(|found| found.control.id).collect();
        }
        if let Some(mut editor) = self.editor.take() {
            if let Some((found, text)) = self.find(editor.id).and_then(|found| Some((found, found.text()?))) {
                editor.reveal(text, found.part.rect.width() - 2.0 * theme::FIELD_PADDING);
            }
            self.editor = Some(editor);
        }
        let time = self.sight.map_or(0.0, |sight| sight.time);
        if let Some(held) = self.focus.held.as_mut().filter(|held| held.step != Step::Work)
            && *held.repeats_at.get_or_insert(time + DELAY) <= time
        {
            held.repeats_at = Some(time + PERIOD);
            let step = held.step;
            self.step(step, &mut run.world);
        }
    }

    fn step(&mut self, step: Step, world: &mut World) -> bool {
        let reachable = self.reachable(world);
        let on = self.focus.on.filter(|&id| self.is_typing() || self.controls_within(world).contains(&id));
        let Some((id, kind)) = on.and_then(|id| Some((id, self.kind(id)?))) else {
            let first = if step == Step::Previous { reachable.last() } else { reachable.first() };
            return first.map(|&id| self.move_to(id)).is_some() || self.scroll_by_key(None, step);
        };
        let next = match (step, kind) {
            (Step::Work, ControlKind::Field(_)) if self.editor.take().is_some() => None,
            (Step::Work, ControlKind::Field(_)) => Some(id),
            (Step::Work, _) => {
                self.click(id);
                None
            }
            (Step::Towards(way), ControlKind::Slider { value, from, to }) if way.x != 0.0 => {
                self.work(id, ControlKind::Slider { value: slider::stepped(value, way.x.into(), from, to), from, to });
                None
            }
            (Step::Towards(way), _) => match self.neighbour(id, way, &reachable) {
                None if self.scroll_by_key(Some(id), step) => None,
                next => next.or_else(|| self.in_order(id, way.x + way.y > 0.0, &reachable)),
            },
            _ => self.in_order(id, step == Step::Next, &reachable),
        };
        next.into_iter().for_each(|id| self.move_to(id));
        true
    }

    /// The controls that the player could point at: those on the screen, and those in plain view on panels.
    fn controls_within(&self, world: &mut World) -> Vec<WidgetId> {
        let Some(sight) = self.sight else { return Vec::new() };
        let mut is_seen = |found: &Found| {
            let point = found.board.to_world(found.card.rect.clamp(found.part.rect.center()));
            let Some(point) = point.filter(|_| found.board.id != self.screen.id) else { return true };
            let way = point - sight.viewpoint.position;
            let ray = Ray { origin: sight.viewpoint.position, direction: way.normalize_or_zero() };
            let local = sight.viewpoint.rotation.inverse() * way;
            local.truncate().abs().cmplt(sight.spread() * -local.z).all()
                && found.board.meet(ray).is_some()
                && is_clear(world, ray, way.length(), ObjectId::NONE)
        };
        self.controls().filter(|found| is_seen(found)).map(|found| found.control.id).collect()
    }

    /// Those that can get the focus, in order. A menu in the middle of the screen comes before what lies around it.
    fn reachable(&self, world: &mut World) -> Vec<WidgetId> {
        let within: rustc_hash::FxHashSet<_> = self.controls_within(world).into_iter().collect();
        let is_enabled = |found: &Found| found.control.kind != ControlKind::Button { is_enabled: false };
        let mut found: Vec<_> =
            self.controls().filter(|it| is_enabled(it) && within.contains(&it.control.id)).collect();
        let middle = (self.screen.plan.size / 2.0).to_pos2();
        found.sort_by_key(|found| found.board.id != self.screen.id || !found.card.rect.contains(middle));
        found.into_iter().map(|found| found.control.id).collect()
    }

    fn in_order(&self, id: WidgetId, goes_on: bool, reachable: &[WidgetId]) -> Option<WidgetId> {
        let Some(index) = reachable.iter().position(|&other| other == id) else { return reachable.first().copied() };
        Some(reachable[(index + if goes_on { 1 } else { reachable.len() - 1 }) % reachable.len()])
    }

    /// The nearest control that lies that way on the same card.
    fn neighbour(&self, id: WidgetId, way: Vec2, reachable: &[WidgetId]) -> Option<WidgetId> {
        let own = self.find(id)?;
        let from = own.part.rect;
        let others = own.card.controls().filter(|(control, _)| reachable.contains(&control.id));
        let costs = others.filter_map(|(control, part)| {
            let apart = part.rect.center() - from.center();
            let gaps = apart.abs() - (part.rect.size() + from.size()) / 2.0;
            let (ahead, aside) = (gaps.dot(way.abs()), gaps.dot(way.yx().abs()).max(0.0));
            let cost = ahead + 3.0 * aside + apart.dot(way.yx()).abs() / 100.0;
            (apart.dot(way) > 0.0 && ahead > -1.0).then_some((control.id, cost))
        });
        costs.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(id, _)| id)
    }

    /// Scrolls a control's card, or else any on the screen, so that text beyond the last control can be read.
    fn scroll_by_key(&mut self, id: Option<WidgetId>, step: Step) -> bool {
        let Step::Towards(way) = step else { return false };
        let card = match id {
            Some(id) => self.find(id).map(|found| found.card),
            None => self.screen.plan.cards.iter().find(|card| card.overflow > 0.0),
        };
        let Some((card, before)) = card.map(|card| (card, self.scroll(card))) else { return false };
        let after = (before + way.y * SCROLL).clamp(0.0, card.overflow);
        self.scrolls.insert(card.id, after);
        after != before
    }

    fn move_to(&mut self, id: WidgetId) {
        self.focus_on(Some(id));
        let Some(Found { card, part, .. }) = self.find(id) else { return };
        let wanted = part.rect.expand(theme::CONTROL_HEIGHT);
        let scroll = self.scroll(card).max(wanted.bottom() - card.rect.bottom()).min(wanted.top() - card.rect.top());
        self.scrolls.insert(card.id, scroll);
    }
}
