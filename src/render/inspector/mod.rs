//! The inspector's panels, in egui, around a smaller picture of the scene.
//!
//! They read the run and never change it. What the user wants done comes out as an [`Order`] or an [`Edit`]. The
//! picture of a playing scene keeps the window's shape, so the scene can't tell that it is being inspected.

mod backlog;
mod bar;
mod button;
mod canvas;
mod chart;
mod events;
mod lens;
mod look;
mod notice;
mod objects;
mod picker;
mod readings;
mod route;
#[cfg(test)]
mod tests;
mod values;
mod view;
mod workshop;

use egui::{CentralPanel, Frame, Panel, Popup, Pos2, Rect, Ui, vec2};
use glam::DVec3;
pub use readings::Times;

use crate::diagnostic::Message;
use crate::geometry::{Ray, Viewpoint};
use crate::program::{FieldId, ObjectId, PartId, Value};
use crate::sim::{Cursor, Run};
use crate::tools::edit::{Edit, Manuscript, Outcome};
use crate::tools::inspect::{History, parts_with_states};
use crate::world::{Stage, World};

/// In points. The panels are drawn smaller in a window that is smaller than this.
const LEAST_ROOM: egui::Vec2 = vec2(1100.0, 620.0);

pub struct Inspector {
    context: egui::Context,
    route: route::Route,
    canvas: canvas::Canvas,
    desk: Desk,
    objects: objects::Objects,
    values: values::Values,
    chart: chart::Chart,
    events: events::Events,
    tab: Tab,
    workshop: workshop::Workshop,
}

/// What several panels share.
#[derive(Default)]
struct Desk {
    selected: ObjectId,
    /// Whether the tree has yet to scroll to that.
    is_selection_new: bool,
    /// Whether the next click in the view selects, though the scene plays.
    is_picking: bool,
    /// Whether the view is the workshop's. The scene is paused then, and gets neither the mouse nor the keys.
    is_editing: bool,
    shows_bounds: bool,
    shows_levels: bool,
    shows_all_properties: bool,
    orders: Vec<Order>,
    edits: Vec<Edit>,
    /// A value of the selected object that a field is being dragged through in this frame.
    trial: Option<(FieldId, Value)>,
    /// What came of the last edit, or why a panel didn't ask for one, until it is taken to be shown.
    outcome: Option<Outcome>,
    notice: notice::Notice,
}

/// What one frame of the inspector shows.
pub struct Subject<'a> {
    pub run: &'a mut Run,
    /// While the scene is edited, it is made to follow a draft in place of the run.
    pub stage: &'a mut Stage,
    pub history: &'a History,
    pub manuscript: &'a Manuscript,
    pub times: &'a Times,
    pub pace: Pace,
    /// The part of a tick that has passed since the last one.
    pub blend: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Playing,
    Paused,
    /// The past plays again as it was.
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    PauseOrGoOn,
    Watch,
    /// This many ticks on, or back.
    Step(i64),
    StepSeconds(i64),
    GoTo(u64),
    /// Going on ends it.
    Edit,
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Events,
    Input,
    Times,
}

const TABS: [(Tab, &str); 3] =
    [(Tab::Events, "inspector_events"), (Tab::Input, "inspector_input"), (Tab::Times, "inspector_times")];

impl Inspector {
    /// Selects the first object that has states.
    pub fn new(run: &Run) -> Self {
        let has_states = |&object: &ObjectId| !parts_with_states(&run.world, object).is_empty();
        let mut desk = Desk::default();
        desk.select(run.world.all(PartId::OBJECT).find(has_states).unwrap_or(ObjectId::SCENE));
        Self {
            context: look::context(),
            route: Default::default(),
            canvas: Default::default(),
            desk,
            objects: Default::default(),
            values: Default::default(),
            chart: Default::default(),
            events: Default::default(),
            tab: Tab::Events,
            workshop: Default::default(),
        }
    }

    pub fn selected(&self) -> ObjectId {
        self.desk.selected
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.desk.orders)
    }

    pub fn take_edits(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.desk.edits)
    }

    /// Comes once for each edit, before the next frame. The run has reloaded by then, unless the edit was refused.
    pub fn edited(&mut self, outcome: Outcome) {
        outcome.select.into_iter().for_each(|object| self.desk.select(object));
        self.desk.outcome = Some(outcome);
        self.workshop.forget_draft();
    }

    pub fn is_editing(&self) -> bool {
        self.desk.is_editing
    }

    /// The run must stand still until [`Self::end_editing`].
    pub fn begin_editing(&mut self, world: &World) {
        (self.desk.is_editing, self.route.is_editing, self.route.picks) = (true, true, true);
        self.desk.is_picking = false;
        self.workshop.begin(world);
    }

    /// The run has been changed all the same, as by a restart.
    pub fn forget_draft(&mut self) {
        self.workshop.forget_draft();
    }

    /// Says whether it was editing. The stage must then take in the whole run again.
    pub fn end_editing(&mut self) -> bool {
        self.workshop.forget_draft();
        self.route.is_editing = false;
        std::mem::take(&mut self.desk.is_editing)
    }

    /// The ray through the mouse in a picture with this view, or through its middle if the mouse is elsewhere.
    pub fn ray(&self, viewpoint: Viewpoint) -> Ray {
        let (lens, at) = (lens::Lens::new(self.route.view, viewpoint), self.route.pointer());
        lens.ray(if lens.rect.contains(at) { at } else { lens.rect.center() })
    }

    /// Where something stands that is let go along a ray.
    pub fn landing(&mut self, world: &World, ray: Ray) -> DVec3 {
        self.workshop.landing(world, ray)
    }

    /// Lays out a frame of this many pixels, and gives the size that is left for the scene. `time` is in seconds.
    pub fn update(&mut self, mut subject: Subject, size: (u32, u32), density: f32, time: f64) -> (u32, u32) {
        let pixels = vec2(size.0 as f32, size.1 as f32);
        let scale = density.min(((pixels / LEAST_ROOM).min_elem() * 10.0).floor() / 10.0).max(0.3);
        let screen = Rect::from_min_size(Pos2::ZERO, pixels / scale);
        self.route.is_locked = subject.run.cursor() == Cursor::Locked;
        loop {
            let mut input = egui::RawInput { screen_rect: Some(screen), time: Some(time), ..Default::default() };
            input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
            input.events = self.route.begin_frame(screen, time, &mut self.desk.orders);

            let output = self.context.clone().run_ui(input, |ui| self.lay_out(ui, &mut subject, screen));
            self.route.end_frame(&output.platform_output, scale);
            self.route.is_asking =
                Popup::is_any_open(&self.context) || self.context.memory(|it| it.focused().is_some());
            self.route.picks = self.desk.is_picking || subject.pace != Pace::Playing || self.route.is_locked;
            let view = (self.route.view.size() * scale).round().max(egui::Vec2::splat(1.0));
            self.canvas.prepare(&self.context, output, (view.x as u32, view.y as u32));
            // What follows an order or an edit must wait until that is carried out.
            if !(self.route.has_backlog() && self.desk.orders.is_empty() && self.desk.edits.is_empty()) {
                return (view.x as u32, view.y as u32);
            }
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, subject: &mut Subject, screen: Rect) {
        let (desk, frame) = (&mut self.desk, Frame::new().fill(look::PANEL).inner_margin(8));
        let (width, height) = (screen.width(), screen.height());
        Panel::top("bar").frame(frame).exact_size(44.0).resizable(false).show(ui, |ui| match desk.is_editing {
            true => self.workshop.show_bar(ui, desk, subject, self.route.is_typing()),
            false => bar::show(ui, desk, subject),
        });

        let left = Panel::left("left").frame(Frame::new()).default_size(280.0).size_range(180.0..=width * 0.35);
        left.show(ui, |ui| {
            let values = Panel::bottom("values").frame(frame).resizable(true).default_size(height * 0.46);
            values.size_range(80.0..=height * 0.7).show(ui, |ui| self.values.show(ui, desk, subject));
            CentralPanel::no_frame().frame(frame).show(ui, |ui| self.objects.show(ui, desk, subject));
        });
        let library = Panel::bottom("library").frame(frame).resizable(true).default_size(height * 0.27);
        let library = desk.is_editing.then(|| library.size_range(150.0..=height * 0.6));
        let carried = library.and_then(|panel| panel.show(ui, |ui| self.workshop.library.show(ui, desk)).inner);
        let chart = Panel::right("chart").frame(frame).default_size(width * 0.31).size_range(200.0..=width * 0.55);
        chart.show(ui, |ui| self.chart.show(ui, desk, subject));

        if !desk.is_editing {
            self.show_readings(ui, subject, frame, screen);
        }
        CentralPanel::no_frame().frame(Frame::new().fill(look::WELL)).show(ui, |ui| {
            let Self { desk, route, workshop, .. } = self;
            route.view = match desk.is_editing {
                true => workshop.show(ui, desk, subject, carried, route.flight()),
                false => view::show(ui, desk, subject, screen.aspect_ratio(), route.picks),
            };
            desk.notice.show(ui, route.view, desk.outcome.take());
        });
    }

    fn show_readings(&mut self, ui: &mut Ui, subject: &mut Subject, frame: Frame, screen: Rect) {
        let (desk, height) = (&mut self.desk, screen.height());
        // At first, the scene's picture fills what is left.
        let rest = (ui.available_height() - ui.available_width() / screen.aspect_ratio()).max(height * 0.3);
        let readings = Panel::bottom("readings").frame(frame).resizable(true).default_size(rest);
        readings.size_range(80.0..=height * 0.7).show(ui, |ui| {
            look::header(ui, |ui| {
                for (tab, id) in TABS {
                    if look::tab(ui, &look::words(id), self.tab == tab).clicked() {
                        self.tab = tab;
                    }
                }
                if self.tab == Tab::Events {
                    look::at_right(ui, |ui| look::switch(ui, &mut self.events.is_own, "inspector_only_selected"));
                }
            });
            match self.tab {
                Tab::Events => self.events.show(ui, desk, subject),
                Tab::Input => readings::actions(ui, desk, subject),
                Tab::Times => readings::times(ui, subject),
            }
            ui.take_available_space();
        });
    }
}

impl Desk {
    fn select(&mut self, object: ObjectId) {
        (self.selected, self.is_selection_new) = (object, true);
    }

    fn tell(&mut self, message: Message) {
        self.outcome = Some(Outcome { message, is_refused: false, select: None });
    }

    fn refuse(&mut self, message: Message) {
        self.outcome = Some(Outcome { message, is_refused: true, select: None });
    }
}
