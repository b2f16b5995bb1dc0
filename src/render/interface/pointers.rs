//! Anything with a ray and a button, working the widgets that it points at.

use egui::text::CCursorRange;
use egui::{Pos2, pos2, vec2};
use glam::DVec2;

use super::board::Board;
use super::paint::text_origin;
use super::plan::Card;
use super::{Interface, slider, theme};
use crate::geometry::Ray;
use crate::input::{Hand, WidgetId};
use crate::program::ObjectId;
use crate::world::World;
use crate::world::widget::ControlKind;

/// A press that slides this many points up or down a tall card scrolls it instead.
const SLIDE: f32 = 12.0;
/// The same for a ray, which a pull of the trigger jogs.
const RAY_SLIDE: f32 = 40.0;
/// How many points a notch of the wheel scrolls.
const NOTCH: f32 = 56.0;
/// A surface this little before a panel, in metres, doesn't hide it.
const FLUSH: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
    Hand(Hand),
}

#[derive(Clone, Copy)]
pub struct Aim {
    pub ray: Ray,
    /// From 0 to 1 from the top left, for a pointer that lies on the screen.
    pub on_screen: Option<DVec2>,
    /// A hand, which points past itself and what it carries.
    pub carrier: ObjectId,
}

pub struct Pointing {
    pointer: Pointer,
    aim: Aim,
    over: Option<Over>,
    grip: Grip,
}

/// A place on a card that takes presses or scrolls.
#[derive(Clone, Copy)]
struct Over {
    board: WidgetId,
    card: WidgetId,
    control: Option<WidgetId>,
    at: Pos2,
    is_on_scroll_bar: bool,
}

#[derive(Clone, Copy)]
enum Grip {
    Open,
    /// The press began in the scene, so widgets take no notice of it.
    Scene,
    Control(Over),
    /// From this offset, by this much for each point that the pointer goes down.
    Scroll(Over, f32, f32),
}

impl Pointing {
    pub fn held(&self) -> Option<WidgetId> {
        if let Grip::Control(over) = self.grip { over.control } else { None }
    }

    pub fn hovered(&self) -> Option<WidgetId> {
        self.over?.control.filter(|&id| matches!(self.grip, Grip::Open) || self.held() == Some(id))
    }

    pub fn pressed(&self) -> Option<WidgetId> {
        self.hovered().and(self.held())
    }
}

impl Interface {
    /// Moves a pointer, or brings it in.
    pub fn point(&mut self, pointer: Pointer, aim: Aim, world: &mut World) {
        let index = self.index(pointer).unwrap_or_else(|| {
            self.pointers.push(Pointing { pointer, aim, over: None, grip: Grip::Open });
            self.pointers.len() - 1
        });
        (self.pointers[index].aim, self.pointers[index].over) = (aim, self.over(aim, world));
        self.drag(index);
    }

    /// Says whether the interface takes the press. If not, it and its release are the scene's.
    pub fn press(&mut self, pointer: Pointer) -> bool {
        let Some(index) = self.index(pointer) else { return false };
        let over = self.pointers[index].over;
        let grip = match over.and_then(|over| Some((over, self.card(over)?.1))) {
            Some((over, _)) if over.control.is_some() => Grip::Control(over),
            Some((over, card)) if over.is_on_scroll_bar => {
                let ((groove, thumb), scroll) = (card.groove(), self.scroll(card));
                let rate = card.overflow / (groove.height() - thumb).max(1.0);
                let centred = (over.at.y - groove.top() - thumb / 2.0) * rate;
                Grip::Scroll(over, if (centred - scroll).abs() < thumb / 2.0 * rate { scroll } else { centred }, rate)
            }
            // Only the mouse has a wheel.
            Some((over, card)) if pointer != Pointer::Mouse => Grip::Scroll(over, self.scroll(card), -1.0),
            _ => Grip::Scene,
        };
        self.pointers[index].grip = grip;
        let held = self.pointers[index].held();
        self.focus_on(held.filter(|&id| matches!(self.kind(id), Some(ControlKind::Field(_)))));
        self.drag(index);
        if let Some(editor) = &mut self.editor {
            editor.caret.range = CCursorRange::one(editor.caret.range.primary);
        }
        !matches!(grip, Grip::Scene)
    }

    /// Says whether the interface took the press that this ends.
    pub fn release(&mut self, pointer: Pointer) -> bool {
        let Some(index) = self.index(pointer) else { return false };
        self.pointers[index].pressed().into_iter().for_each(|id| self.click(id));
        !matches!(std::mem::replace(&mut self.pointers[index].grip, Grip::Open), Grip::Open | Grip::Scene)
    }

    /// Says whether the interface takes a turn of the wheel, which is positive for up.
    pub fn turn_wheel(&mut self, pointer: Pointer, notches: f64) -> bool {
        let Some(card) = self.card_under(pointer) else { return false };
        self.scrolls.insert(card.id, self.scroll(card) - notches as f32 * NOTCH);
        true
    }

    pub(super) fn can_scroll(&self, pointer: Pointer) -> bool {
        self.card_under(pointer).is_some_and(|card| card.overflow > 0.0)
    }

    fn card_under(&self, pointer: Pointer) -> Option<&Card> {
        let pointing = Some(&self.pointers[self.index(pointer)?]).filter(|it| !matches!(it.grip, Grip::Scene))?;
        Some(self.card(pointing.over?)?.1)
    }

    /// Whether a pointer is on something that takes presses, or holds one.
    pub fn covers(&self, pointer: Pointer) -> bool {
        self.index(pointer).map(|index| &self.pointers[index]).is_some_and(|pointing| match pointing.grip {
            Grip::Open if matches!(pointer, Pointer::Hand(_)) => pointing.over.is_some(),
            Grip::Open => pointing.over.is_some_and(|over| over.control.is_some() || over.is_on_scroll_bar),
            Grip::Scene => false,
            Grip::Control(_) | Grip::Scroll(..) => true,
        })
    }

    /// Takes a pointer away, with no click.
    pub fn withdraw(&mut self, pointer: Pointer) {
        self.pointers.retain(|pointing| pointing.pointer != pointer);
    }

    /// Takes away those that lie in the window.
    pub(super) fn withdraw_from_window(&mut self) {
        self.pointers.retain(|pointing| matches!(pointing.pointer, Pointer::Hand(_)));
    }

    pub(super) fn is_down(&self, pointer: Pointer) -> bool {
        self.index(pointer).is_some_and(|index| !matches!(self.pointers[index].grip, Grip::Open))
    }

    /// Widgets come, go and move under pointers that don't.
    pub(super) fn point_again(&mut self, world: &mut World) {
        for index in 0..self.pointers.len() {
            self.pointers[index].over = self.over(self.pointers[index].aim, world);
        }
    }

    fn index(&self, pointer: Pointer) -> Option<usize> {
        self.pointers.iter().position(|pointing| pointing.pointer == pointer)
    }

    fn card(&self, over: Over) -> Option<(&Board, &Card)> {
        let board = self.boards().find(|board| board.id == over.board)?;
        Some((board, board.plan.cards.iter().find(|card| card.id == over.card)?))
    }

    /// The screen comes first, flat or floating, and then the nearest panel.
    fn over(&self, aim: Aim, world: &mut World) -> Option<Over> {
        self.over_screen(aim).or_else(|| {
            let (board, at, _) = self.panel_ahead(aim, world)?;
            self.over_board(board, at, aim)
        })
    }

    fn over_screen(&self, aim: Aim) -> Option<Over> {
        self.over_board(&self.screen, aimed_at(&self.screen, aim)?, aim)
    }

    pub(super) fn is_on_screen_control(&self, aim: Aim) -> bool {
        self.over_screen(aim).is_some()
    }

    /// How far a ray goes to a card that can be worked, and whether that floats. It goes through those that only show.
    pub(super) fn card_ahead(&self, aim: Aim, world: &mut World) -> Option<(f64, bool)> {
        if let Some((_, distance)) = self.screen.meet(aim.ray).filter(|_| self.is_on_screen_control(aim)) {
            return Some((distance, true));
        }
        let (board, at, distance) = self.panel_ahead(aim, world)?;
        self.over_board(board, at, aim).map(|_| (distance, false))
    }

    /// The nearest, unless a nearer surface hides it.
    fn panel_ahead(&self, aim: Aim, world: &mut World) -> Option<(&Board, Pos2, f64)> {
        let met = self.boards().skip(1).filter_map(|board| Some((board, board.meet(aim.ray)?)));
        let met = met.filter(|(board, (at, _))| board.plan.cards.iter().any(|card| card.rect.contains(*at)));
        let (board, (at, distance)) = met.min_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other))?;
        is_clear(world, aim.ray, distance, aim.carrier).then_some((board, at, distance))
    }

    /// A ray is seen to end on any card that can be worked, so it does end there.
    fn over_board(&self, board: &Board, at: Pos2, aim: Aim) -> Option<Over> {
        let card = board.plan.cards.iter().rfind(|card| card.rect.contains(at))?;
        let scrolled = at + vec2(0.0, self.scroll(card));
        let control = card.controls().find(|(_, part)| part.rect.contains(scrolled)).map(|(control, _)| control.id);
        let is_on_scroll_bar = card.overflow > 0.0 && at.x > card.rect.right() - theme::GUTTER;
        let over = Over { board: board.id, card: card.id, control, at, is_on_scroll_bar };
        let stops_ray = aim.carrier != ObjectId::NONE && card.controls().next().is_some();
        (control.is_some() || card.overflow > 0.0 || stops_ray).then_some(over)
    }

    /// What a pointer holds follows it, beyond its own edge too.
    fn drag(&mut self, index: usize) -> Option<()> {
        let Pointing { pointer, aim, grip, .. } = self.pointers[index];
        let (Grip::Control(start) | Grip::Scroll(start, ..)) = grip else { return None };
        let (board, card) = self.card(start)?;
        let at = aimed_at(board, aim)?;
        if let Grip::Scroll(_, from, rate) = grip {
            self.scrolls.insert(start.card, from + (at.y - start.at.y) * rate);
            return Some(());
        }
        let (id, found) = (start.control?, self.find(start.control?)?);
        let slide = if matches!(pointer, Pointer::Hand(_)) { RAY_SLIDE } else { SLIDE };
        match found.control.kind {
            ControlKind::Slider { from, to, .. } => {
                let travel = slider::travel(found.part.rect);
                let value = slider::at((at.x - travel.min) / travel.span().max(1.0), from, to);
                self.work(id, ControlKind::Slider { value, from, to });
            }
            _ if pointer != Pointer::Mouse && card.overflow > 0.0 && (at.y - start.at.y).abs() > slide => {
                self.pointers[index].grip = Grip::Scroll(Over { at, ..start }, self.scroll(card), -1.0);
            }
            ControlKind::Field(_) => {
                let (text, shift) = (found.text()?, self.editor.as_ref().filter(|it| it.id == id)?.caret.shift);
                let across = at.x - text_origin(found.part.rect, text, shift).x;
                let cursor = text.cursor_from_pos(vec2(across, text.size().y / 2.0));
                self.editor.as_mut()?.caret.range.primary = cursor;
            }
            _ => {}
        }
        Some(())
    }
}

fn aimed_at(board: &Board, aim: Aim) -> Option<Pos2> {
    match board.placement {
        Some(_) => board.meet(aim.ray).map(|(at, _)| at),
        None => aim.on_screen.map(|at| pos2(at.x as f32 * board.plan.size.x, at.y as f32 * board.plan.size.y)),
    }
}

/// Whether a ray gets this far.
pub fn is_clear(world: &mut World, ray: Ray, distance: f64, carrier: ObjectId) -> bool {
    world.raycast_among(ray, distance - FLUSH, |world, object| !world.is_within(object, carrier)).is_none()
}
