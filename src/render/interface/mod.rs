//! `ui` and `panel` as the player sees and works them.
//!
//! An [`Interface`] needs no GPU. It lays out what a run shows, stands between the devices and that run, and turns
//! hits into events. Each event is judged at once by the frame last shown. A [`Painter`] draws it with egui.
//!
//! Tracked hands are pointers like any other, whether a headset moves them or the simulator does.

mod board;
mod editor;
mod float;
mod flow;
mod focus;
mod gear;
mod hands;
mod paint;
mod painter;
mod plan;
mod pointers;
mod route;
mod simulator;
mod slider;
#[cfg(test)]
mod tests;
mod theme;
mod trail;
mod welcome;

use egui::{Pos2, Vec2, pos2, vec2};
use glam::{DAffine3, DVec2};
use rustc_hash::FxHashMap;

pub use focus::Typist;
pub use painter::{Painter, Show};

use super::fonts::Typefaces;
use super::props::Prop;
use crate::diagnostic::Message;
use crate::geometry::Viewpoint;
use crate::input::{Deed, InputEvent, WidgetEvent, WidgetId};
use crate::sim::Run;
use crate::world::widget::{Control, ControlKind, Group, Panel, Place, Widget};
use board::Board;
use editor::Editor;
use flow::{Look, Part};
use paint::Marks;
use plan::{Card, Plan};

/// The nearest are shown.
const MOST_PANELS: usize = 1000;
/// How many panels that only show things may change in one frame. The others wait for their turn.
const MOST_CHANGES: usize = 24;
/// A frame that takes longer than this many seconds has stalled, and moves things no further.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Default)]
pub struct Interface {
    pub occasion: Occasion,
    typefaces: Typefaces,
    screen: Board,
    /// What the screen's plan was made of.
    content: Option<Content>,
    /// In a headset.
    float: Option<float::Float>,
    /// In the order that they are written.
    panels: Vec<Board>,
    /// Missing before the first frame.
    sight: Option<Sight>,
    frame: u64,
    /// Values that the player has set, and that show while the run has yet to take them.
    ahead: FxHashMap<WidgetId, ControlKind>,
    scrolls: FxHashMap<WidgetId, f32>,
    pointers: Vec<pointers::Pointing>,
    focus: focus::Focus,
    editor: Option<Editor>,
    route: route::Route,
    hands: hands::Hands,
    /// What there is to draw of those.
    props: Vec<Prop>,
    simulator: Option<simulator::Simulator>,
    outbox: Vec<Passed>,
}

/// What the picture is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    Playing,
    /// The scene is empty, so the screen says how to begin.
    Welcome,
    /// The ground shows, and nothing lies on the screen.
    Editing,
}

#[derive(PartialEq)]
struct Content {
    groups: Vec<Group>,
    hint: Vec<(String, String)>,
    size: Vec2,
    scale: f32,
}

/// How one frame sees the scene.
#[derive(Clone, Copy)]
pub struct Sight {
    /// In pixels.
    pub size: (u32, u32),
    /// The screen's own pixels a point.
    pub density: f32,
    pub viewpoint: Viewpoint,
    /// The part of a tick that has passed since the last one.
    pub blend: f64,
    /// A clock, in seconds.
    pub time: f64,
}

/// What is to be fed to the run.
#[derive(Debug, PartialEq)]
pub enum Passed {
    Input(InputEvent),
    Widget(WidgetEvent),
}

/// Where a control lies.
#[derive(Clone, Copy)]
struct Found<'a> {
    board: &'a Board,
    card: &'a Card,
    part: &'a Part,
    control: &'a Control,
}

impl Interface {
    /// Lays out what the run shows now. Call it for each frame.
    pub fn update(&mut self, run: &mut Run, sight: Sight) {
        let seconds = self.sight.map_or(0.0, |last| (sight.time - last.time).clamp(0.0, LONGEST_FRAME));
        (self.sight, self.frame) = (Some(sight), self.frame + 1);
        if self.occasion != Occasion::Editing {
            self.follow_simulator(run, seconds);
        }
        let mut groups = run.interface();
        match self.occasion {
            Occasion::Playing => {}
            Occasion::Welcome => groups.push(welcome::card()),
            Occasion::Editing => groups.retain(|group| matches!(group.place, Place::World(_))),
        }
        self.show_ahead(&mut groups, run.has_widgets_waiting() || !self.outbox.is_empty());
        if self.typefaces.begin_frame() {
            self.panels.iter_mut().for_each(|panel| panel.plan.cards.clear());
            self.content = None;
        }
        self.scrolls.retain(|id, _| groups.iter().any(|group| group.id == *id));

        let rig = self.rig(run, sight.blend);
        let (floats, was_blank) = (run.world.view.eyes.is_some(), self.screen.is_blank());
        self.lay_out_screen(&groups, &sight, floats);
        let is_new = was_blank && !self.screen.is_blank();
        self.screen.placement = floats.then(|| self.float(&mut run.world, rig, is_new, seconds));
        self.place_panels(&groups, run.ticks, &sight);

        self.keep_focus(run);
        self.follow_pointers(run, seconds);
        self.show_hands(run, rig, &sight);
        let marks: Vec<Marks> = self.boards().map(|board| self.marks(board)).collect();
        let boards = std::iter::once(&mut self.screen).chain(self.panels.iter_mut().filter(|it| it.is_in_view));
        for (board, marks) in boards.zip(marks).filter(|(board, marks)| board.marks != *marks) {
            (board.marks, board.changed) = (marks, self.frame);
        }
    }

    /// Where the rig is drawn, and so the hands, what floats, and a headset's eyes.
    pub fn rig(&mut self, run: &Run, blend: f64) -> DAffine3 {
        let rig = run.world.rig().map_or(DAffine3::IDENTITY, |rig| run.world.transform(rig));
        self.hands.rig.follow(rig, run.ticks, blend)
    }

    /// What has come of the events and frames since this was last called, in order.
    pub fn take_passed(&mut self) -> Vec<Passed> {
        std::mem::take(&mut self.outbox)
    }

    /// That some text can't be shown for want of a font. Each is given once.
    pub fn take_warning(&mut self) -> Option<Message> {
        self.typefaces.take_warning()
    }

    /// Another [`Painter`] takes over, which has none of the letters that the last one was given.
    pub fn change_painter(&mut self) {
        (self.typefaces, self.content) = (Typefaces::default(), None);
        self.panels.clear();
    }

    fn show_ahead(&mut self, groups: &mut [Group], is_run_behind: bool) {
        let Self { ahead, pointers, editor, .. } = self;
        ahead.retain(|&id, _| is_run_behind || pointers.iter().any(|pointer| pointer.held() == Some(id)));
        if ahead.is_empty() && editor.is_none() {
            return;
        }
        let mut show = |control: &mut Control| match (editor.as_mut().filter(|it| it.id == control.id), &control.kind) {
            // The scene has changed the text by itself.
            (Some(editor), ControlKind::Field(text)) if !is_run_behind && !editor.caret.is_composing => {
                text.as_str().clone_into(&mut editor.text);
            }
            (Some(editor), _) => control.kind = ControlKind::Field(editor.text.as_str().into()),
            (None, own) => control.kind = ahead.get(&control.id).unwrap_or(own).clone(),
        };
        groups.iter_mut().for_each(|group| each_control(&mut group.widgets, &mut show));
    }

    fn lay_out_screen(&mut self, groups: &[Group], sight: &Sight, floats: bool) {
        let scale = if floats { float::PIXELS_A_POINT } else { sight.pixels_per_point() };
        let size = if floats { float::SIZE } else { vec2(sight.size.0 as f32, sight.size.1 as f32) / scale };
        let groups = groups.iter().filter(|group| matches!(group.place, Place::Screen(..))).cloned().collect();
        let simulator = self.simulator.as_ref().filter(|_| self.occasion != Occasion::Editing);
        let hint = simulator.map_or(Vec::new(), |simulator| simulator.hint.entries.clone());
        let content = Content { groups, hint, size, scale };
        if self.content.as_ref() != Some(&content) {
            let foot = simulator::hint::card(&mut self.typefaces.fonts, &content.hint, size, scale);
            self.screen.plan = Plan::screen(&mut self.typefaces.fonts, &content.groups, foot, size, scale);
            (self.content, self.screen.changed, self.screen.is_in_view) = (Some(content), self.frame, true);
        }
    }

    fn place_panels(&mut self, groups: &[Group], tick: u64, sight: &Sight) {
        let mut old: FxHashMap<_, _> = self.panels.drain(..).map(|board| (board.id, board)).collect();
        let mut kept = Vec::new();
        for (order, group) in groups.iter().enumerate() {
            let Place::World(panel) = group.place else { continue };
            let is_in_view = Board::may_be_seen(&panel, sight);
            // Small textures are kept for when the view turns back.
            if is_in_view || old.get(&group.id).is_some_and(|board| board.plan.pixels_per_point <= 2.0) {
                kept.push((order, panel, is_in_view));
            }
        }
        if kept.len() > MOST_PANELS {
            let far = |&(_, panel, is_in_view): &(_, Panel, bool)| {
                (!is_in_view, panel.position.distance(sight.viewpoint.position).to_bits())
            };
            kept.select_nth_unstable_by_key(MOST_PANELS, far);
            kept.truncate(MOST_PANELS);
            kept.sort_by_key(|&(order, ..)| order);
        }

        let mut stale = Vec::new();
        for (index, &(order, panel, is_in_view)) in kept.iter().enumerate() {
            let group = &groups[order];
            let mut board = old.remove(&group.id).unwrap_or_else(|| Board::new(group.id));
            board.is_in_view = is_in_view;
            if is_in_view && board.is_stale(group, &panel, sight) {
                stale.push((!board.is_blank() && !board.has_controls(), board.changed, index));
            }
            self.panels.push(board);
        }
        stale.sort_unstable();
        let urgent = stale.partition_point(|&(can_wait, ..)| !can_wait);
        for &(.., index) in stale.iter().take(urgent + MOST_CHANGES) {
            self.panels[index].lay_out(&mut self.typefaces.fonts, &groups[kept[index].0], sight);
            self.panels[index].changed = self.frame;
        }
        self.panels.iter_mut().zip(kept).for_each(|(board, (_, panel, _))| board.follow(panel, tick, sight));
    }

    fn marks(&self, board: &Board) -> Marks {
        let is_here = |id: &WidgetId| board.plan.cards.iter().flat_map(Card::controls).any(|(it, _)| it.id == *id);
        let focused = self.focus.on.filter(is_here);
        let pressed = self.pointers.iter().filter_map(pointers::Pointing::pressed).chain(self.focus.pressed());
        Marks {
            hovered: self.pointers.iter().filter_map(pointers::Pointing::hovered).filter(is_here).collect(),
            pressed: pressed.filter(is_here).collect(),
            focused,
            caret: focused.and(self.editor.as_ref()).map(|editor| editor.caret),
            scrolls: board.plan.cards.iter().map(|card| self.scroll(card)).collect(),
        }
    }

    fn boards(&self) -> impl Iterator<Item = &Board> {
        std::iter::once(&self.screen).chain(self.panels.iter().filter(|panel| panel.is_in_view))
    }

    fn controls(&self) -> impl Iterator<Item = Found<'_>> {
        let cards = self.boards().flat_map(|board| board.plan.cards.iter().map(move |card| (board, card)));
        cards.flat_map(|(board, card)| card.controls().map(move |(control, part)| Found { board, card, part, control }))
    }

    fn find(&self, id: WidgetId) -> Option<Found<'_>> {
        self.controls().find(|found| found.control.id == id)
    }

    /// A control as the player has left it, even since the last frame.
    fn kind(&self, id: WidgetId) -> Option<ControlKind> {
        let shown = &self.find(id)?.control.kind;
        Some(self.ahead.get(&id).unwrap_or(shown).clone())
    }

    fn scroll(&self, card: &Card) -> f32 {
        self.scrolls.get(&card.id).map_or(0.0, |scroll| scroll.clamp(0.0, card.overflow))
    }

    /// Tells the run of a new value, or of a button's press.
    fn work(&mut self, id: WidgetId, kind: ControlKind) {
        let deed = match &kind {
            ControlKind::Button { is_enabled: true } => {
                return self.outbox.push(Passed::Widget(WidgetEvent { id, deed: Deed::Press }));
            }
            _ if self.kind(id).as_ref() == Some(&kind) => return,
            ControlKind::Button { .. } => return,
            ControlKind::Slider { value, .. } => Deed::Slide(*value),
            ControlKind::Toggle(is_on) => Deed::Switch(*is_on),
            ControlKind::Field(text) => Deed::Write(text.into()),
        };
        self.ahead.insert(id, kind);
        self.outbox.push(Passed::Widget(WidgetEvent { id, deed }));
    }

    /// What a click or Enter does to a button or a toggle.
    fn click(&mut self, id: WidgetId) {
        match self.kind(id) {
            Some(ControlKind::Toggle(is_on)) => self.work(id, ControlKind::Toggle(!is_on)),
            Some(button @ ControlKind::Button { .. }) => self.work(id, button),
            _ => {}
        }
    }
}

impl Sight {
    /// The interface grows with the window, but stays legible in a small one.
    fn pixels_per_point(&self) -> f32 {
        let fitting = (self.size.1 as f32 / 720.0).min(self.size.0 as f32 / 560.0);
        (fitting.max(0.6 * self.density) * 20.0).round().max(1.0) / 20.0
    }

    /// Where a place on a board is seen.
    fn to_pixels(self, board: &Board, at: Pos2) -> Pos2 {
        let Some(point) = board.to_world(at) else { return at * board.plan.pixels_per_point };
        let local = self.viewpoint.rotation.inverse() * (point - self.viewpoint.position);
        let across = (local.truncate() / self.spread() / (-local.z).max(1e-3)).as_vec2();
        pos2((1.0 + across.x) * self.size.0 as f32, (1.0 - across.y) * self.size.1 as f32) / 2.0
    }

    fn aspect(&self) -> f64 {
        f64::from(self.size.0.max(1)) / f64::from(self.size.1.max(1))
    }

    fn spread(&self) -> DVec2 {
        self.viewpoint.spread(self.aspect())
    }
}

impl<'a> Found<'a> {
    fn text(&self) -> Option<&'a egui::Galley> {
        if let Look::Control(_, text) = &self.part.look { Some(text) } else { None }
    }
}

fn each_control(widgets: &mut [Widget], visit: &mut impl FnMut(&mut Control)) {
    for widget in widgets {
        match widget {
            Widget::Control(control) => visit(control),
            Widget::Row(inner) | Widget::Column(inner) => each_control(inner, visit),
            _ => {}
        }
    }
}
