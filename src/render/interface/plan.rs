//! Puts each group on a card, and the cards at their anchors or on their panel.

use egui::epaint::Fonts;
use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};
use glam::DVec2;

use super::flow::{Flow, Look, Part, share};
use super::theme;
use crate::input::WidgetId;
use crate::world::widget::{Control, ControlKind, Group, Place, Widget};

/// On a panel, so that plain text is 6 cm high.
pub const METRES_A_POINT: f64 = 0.003;
/// Left clear around a panel's card, so that its edge is smooth at any angle.
const RIM: f32 = 2.0;
const WIDEST: f32 = 640.0;
const WIDEST_AT_A_SIDE: f32 = 420.0;
const LARGEST_PANEL: Vec2 = vec2(520.0, 640.0);
/// A menu of short words still looks like one.
const NARROWEST_MENU: f32 = 240.0;

/// All that lies on the screen, or on one panel.
#[derive(Default)]
pub struct Plan {
    pub size: Vec2,
    pub pixels_per_point: f32,
    pub cards: Vec<Card>,
}

pub struct Card {
    pub id: WidgetId,
    pub rect: Rect,
    /// Where they lie before any scrolling.
    pub parts: Vec<Part>,
    /// How far it can scroll.
    pub overflow: f32,
}

impl Plan {
    /// The groups keep above `foot`, a card that is already in its place.
    pub fn screen(fonts: &mut Fonts, groups: &[Group], foot: Option<Card>, size: Vec2, pixels_per_point: f32) -> Self {
        let mut room = Rect::from_min_size(Pos2::ZERO, size).shrink(theme::MARGIN.min(size.min_elem() / 16.0));
        foot.iter().for_each(|foot| room.max.y = foot.rect.top() - theme::GAP);
        let mut flow = Flow::new(fonts, pixels_per_point);
        let mut stacks: [[Vec<Card>; 3]; 3] = Default::default();
        for row in [0, 1, 2] {
            let at = |column| groups.iter().filter(move |group| group.place == Place::Screen(column, row));
            let shares = match [0, 1, 2].map(|column| at(column).next().is_some()) {
                [_, true, _] => 3.5,
                [true, _, true] => 2.0,
                _ => 1.0,
            };
            let mut middle = room.width();
            for column in [0, 2, 1] {
                let most = match column {
                    1 => middle.min(WIDEST),
                    _ => ((room.width() - theme::GAP) / shares).min(WIDEST_AT_A_SIDE),
                };
                flow.align = [Align::Min, Align::Center, Align::Max][column];
                stacks[column][row] = at(column).map(|group| Card::new(&mut flow, group, most, false)).collect();
                for card in &stacks[column][row] {
                    middle = middle.min(room.width() - 2.0 * (card.rect.width() + theme::GAP));
                }
            }
        }
        let cards = stacks.into_iter().zip([0.0, 0.5, 1.0]).flat_map(|(stacks, across)| stack(stacks, across, room));
        Self { size, pixels_per_point, cards: cards.chain(foot).collect() }
    }

    /// With its size in metres.
    pub fn panel(fonts: &mut Fonts, group: &Group, metres: Option<DVec2>, pixels_per_point: f32) -> (Self, DVec2) {
        let mut flow = Flow::new(fonts, pixels_per_point);
        let (mut card, size) = match metres {
            Some(metres) => fitted(&mut flow, group, metres),
            None => {
                let card = Card::new(&mut flow, group, LARGEST_PANEL.x, false);
                let size = card.rect.size().min(LARGEST_PANEL).ceil();
                (card, size)
            }
        };
        card.settle(pos2(RIM, RIM), size.y);
        let size = size + Vec2::splat(2.0 * RIM);
        let metres = metres.unwrap_or(DVec2::new(size.x.into(), size.y.into()) * METRES_A_POINT);
        (Self { size, pixels_per_point, cards: vec![card] }, metres)
    }
}

/// A large panel enlarges what it shows, and a small one shrinks that until it fits or is better scrolled.
fn fitted(flow: &mut Flow, group: &Group, metres: DVec2) -> (Card, Vec2) {
    let enlarged = (metres / DVec2::new(480.0, 240.0)).min_element().max(METRES_A_POINT);
    let mut metres_a_point = enlarged.min(metres.x / 200.0).max(metres.max_element() / 2000.0);
    loop {
        let size = (metres / metres_a_point).round().max(DVec2::ONE);
        let size = vec2(size.x as f32, size.y as f32);
        let card = Card::new(flow, group, size.x, true);
        if card.rect.height() <= size.y || size.y > 560.0 || size.x > 1700.0 {
            return (card, size);
        }
        metres_a_point /= 1.15;
    }
}

/// Places the top, middle and bottom stacks of one side. Where they would overlap, the tallest scroll instead.
fn stack(mut stacks: [Vec<Card>; 3], across: f32, room: Rect) -> impl Iterator<Item = Card> {
    let wanted: Vec<f32> = stacks.iter().flatten().map(|card| card.rect.height() + theme::GAP).collect();
    let mut heights = share(&wanted, room.height() + theme::GAP).into_iter();
    let heights = stacks.each_ref().map(|cards| heights.by_ref().take(cards.len()).collect::<Vec<_>>());
    let [top, middle, bottom] = heights.each_ref().map(|heights| heights.iter().sum::<f32>());
    let end = room.bottom() + theme::GAP;
    let centred = ((room.top() + end - middle) / 2.0).min(end - bottom - middle).max(room.top() + top);
    for ((cards, heights), mut y) in stacks.iter_mut().zip(heights).zip([room.top(), centred, end - bottom]) {
        for (card, height) in cards.iter_mut().zip(heights) {
            let x = room.left() + (room.width() - card.rect.width()) * across;
            card.settle(pos2(x, y).round(), (height - theme::GAP).max(0.0));
            y += height;
        }
    }
    stacks.into_iter().flatten()
}

impl Card {
    /// At the origin, and as tall as it likes.
    fn new(flow: &mut Flow, group: &Group, most: f32, fills: bool) -> Self {
        let controls = group.widgets.iter().filter(|widget| matches!(widget, Widget::Control(_))).count();
        let is_menu = controls > 0 && group.widgets.len() > 1;
        let has_rows = group.widgets.iter().any(|widget| matches!(widget, Widget::Row(_) | Widget::Image { .. }));
        let is_roomy = flow.align == Align::Center && (is_menu || (has_rows && group.widgets.len() > 1));
        let is_lone_button =
            matches!(group.widgets[..], [Widget::Control(Control { kind: ControlKind::Button { .. }, .. })]);
        let padding = match controls {
            _ if is_roomy => theme::ROOMY,
            0 => theme::SNUG,
            _ if is_lone_button => Vec2::splat(theme::CARD_RADIUS - theme::RADIUS),
            _ => Vec2::splat(theme::SNUG.x),
        };
        let room = (most - 2.0 * padding.x).max(1.0);
        let least = if is_menu && is_roomy { NARROWEST_MENU } else { 0.0 };
        // In steps, so that a card doesn't tremble as a number in it changes.
        let mut wanted = || (flow.column_width(&group.widgets, room).max(least) / 8.0).ceil() * 8.0;
        let width = if fills { room } else { wanted().min(room) };
        let height = flow.column(&group.widgets, padding.to_pos2(), width);
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(width, height) + 2.0 * padding);
        Self { id: group.id, rect, parts: std::mem::take(&mut flow.parts), overflow: 0.0 }
    }

    /// Moves it, and gives it a height in which its parts are centred or scroll.
    fn settle(&mut self, at: Pos2, height: f32) {
        let spare = height - self.rect.height();
        let shift = at.to_vec2() + vec2(0.0, (spare.max(0.0) / 2.0).round());
        self.parts.iter_mut().for_each(|part| part.rect = part.rect.translate(shift));
        self.overflow = if spare < -1.0 { -spare } else { 0.0 };
        self.rect = Rect::from_min_size(at, vec2(self.rect.width(), height));
    }

    pub fn controls(&self) -> impl Iterator<Item = (&Control, &Part)> {
        self.parts
            .iter()
            .filter_map(|part| if let Look::Control(control, _) = &part.look { Some((control, part)) } else { None })
    }

    /// The scroll bar's groove, and the length of its thumb.
    pub fn groove(&self) -> (Rect, f32) {
        let strip = self.rect.with_min_x(self.rect.right() - theme::GUTTER);
        let groove = strip.shrink2(vec2(theme::GUTTER / 2.0 - 2.5, theme::CARD_RADIUS.min(strip.height() / 4.0)));
        let seen = self.rect.height() / (self.rect.height() + self.overflow);
        (groove, (groove.height() * seen).max(28.0).min(groove.height() * 0.9))
    }
}
