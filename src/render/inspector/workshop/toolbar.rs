//! The bar at the top while the scene is edited, and the keys that do the same as its buttons.

use egui::{Align, Event, Key, Layout, Modifiers, Popup, Ui};
use glam::DVec3;

use super::Workshop;
use super::gizmo::{Gizmo, Tool, snap};
use crate::diagnostic::Message;
use crate::program::{ObjectId, Value};
use crate::render::inspector::button::{self, Button, Icon};
use crate::render::inspector::{Desk, Order, Subject, bar, look};
use crate::tools::edit::Edit;

/// By tool: the steps to choose from, and how one is written.
const STEPS: [(&[f64], &str); 3] = [
    (&[0.01, 0.05, 0.1, 0.25, 0.5, 1.0], "workshop_metres"),
    (&[1.0, 5.0, 15.0, 45.0, 90.0], "workshop_degrees"),
    (&[0.05, 0.1, 0.25, 0.5, 1.0], "workshop_times"),
];

/// In groups.
const BUTTONS: [&[(Command, &str, Icon)]; 3] = [
    &[
        (Command::Take(Tool::Move), "workshop_move", button::MOVE),
        (Command::Take(Tool::Turn), "workshop_turn", button::TURN),
        (Command::Take(Tool::Scale), "workshop_scale", button::SCALE),
    ],
    &[
        (Command::Frame, "workshop_frame", button::FRAME),
        (Command::Duplicate, "workshop_duplicate", button::DUPLICATE),
        (Command::Delete, "workshop_delete", button::DELETE),
    ],
    &[(Command::Undo, "workshop_undo", button::UNDO), (Command::Redo, "workshop_redo", button::REDO)],
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Take(Tool),
    Frame,
    Duplicate,
    Delete,
    Undo,
    Redo,
    /// Selects what holds the selected object.
    Leave,
}

pub struct Snapping {
    pub is_on: bool,
    /// By tool.
    pub steps: [f64; 3],
}

impl Default for Snapping {
    fn default() -> Self {
        Self { is_on: true, steps: [0.1, 15.0, 0.1] }
    }
}

impl Snapping {
    /// Without snapping, a length has no more digits than a pointer can tell. `grain` is the metres that one point covers.
    pub fn step(&self, tool: Tool, grain: f64) -> f64 {
        match tool {
            _ if self.is_on => self.steps[tool as usize],
            Tool::Move => [1.0, 0.1, 0.01].into_iter().find(|&step| step <= 2.0 * grain).unwrap_or(0.001),
            Tool::Turn => 1.0,
            Tool::Scale => 0.01,
        }
    }
}

impl Workshop {
    pub fn show_bar(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject, is_typing: bool) {
        // Escape, above all, means something else to a field, a menu or a drag.
        let layers = ui.ctx().memory(|memory| memory.areas().visible_layer_ids());
        let has_menu = layers.iter().any(|layer| layer.order == egui::Order::Foreground);
        let is_busy = is_typing || has_menu || ui.input(|input| input.pointer.any_down());
        let mut commands: Vec<_> = ui.input(|input| input.events.iter().filter_map(command).collect());
        commands.retain(|_| !is_busy);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            for (place, group) in BUTTONS.into_iter().enumerate() {
                for &(command, id, icon) in group {
                    let fill = if command == Command::Take(self.tool) { look::SELECTION } else { look::RAISED };
                    let button = Button { id, icon, fill, is_possible: is_possible(command, desk, subject) };
                    commands.extend(button.show(ui).then_some(command));
                }
                if place == 0 {
                    self.show_snapping(ui);
                }
                ui.add_space(12.0);
            }
            look::at_right(ui, |ui| bar::ending(ui, desk, ("workshop_play", button::PLAY), Order::PauseOrGoOn));
        });
        commands.into_iter().for_each(|command| self.obey(command, desk, subject));
    }

    fn show_snapping(&mut self, ui: &mut Ui) {
        ui.add_space(12.0);
        let fill = if self.snapping.is_on { look::SELECTION } else { look::RAISED };
        self.snapping.is_on ^= Button { id: "workshop_snap", icon: button::SNAP, fill, is_possible: true }.show(ui);
        let ((steps, id), Snapping { is_on, steps: chosen }) = (STEPS[self.tool as usize], &mut self.snapping);
        let words = |step: f64| Message::new(id).arg("step", step.to_string()).text();
        let opener = button::opener(ui, &words(chosen[self.tool as usize]), *is_on);
        Popup::menu(&opener.on_hover_text(look::words("workshop_step"))).show(|ui| {
            for &step in steps {
                *is_on |= ui.selectable_value(&mut chosen[self.tool as usize], step, words(step)).clicked();
            }
        });
    }

    fn obey(&mut self, command: Command, desk: &mut Desk, subject: &Subject) {
        let (world, object) = (&subject.run.world, desk.selected);
        match command {
            Command::Take(tool) => self.tool = tool,
            Command::Frame => self.wants_framing = true,
            Command::Leave => desk.select(world.upward(object).nth(1).unwrap_or(ObjectId::SCENE)),
            Command::Undo => desk.edits.push(Edit::Undo),
            Command::Redo => desk.edits.push(Edit::Redo),
            _ if object == ObjectId::SCENE || !world.exists(object) => {
                desk.refuse(Message::new("workshop_no_selection"))
            }
            Command::Delete => desk.edits.push(Edit::Delete { object }),
            Command::Duplicate => {
                let values = self.beside(subject, object).map(|position| ("position".into(), Value::Vec3(position)));
                desk.edits.push(Edit::Duplicate { object, values: values.into_iter().collect() });
            }
        }
    }

    /// The `position` that puts a copy next to an object, to its right in the picture.
    fn beside(&self, Subject { run, manuscript, .. }: &Subject, object: ObjectId) -> Option<DVec3> {
        manuscript.may_set(&run.world, object, "position").ok()?;
        let (gizmo, right) = (Gizmo::of(&run.world, object)?, self.camera.viewpoint().rotation * DVec3::X);
        let way = if right.x.abs() > right.z.abs() { DVec3::X * right.x.signum() } else { DVec3::Z * right.z.signum() };
        let (width, step) = (run.world.bounds(object).size().dot(way.abs()), self.snapping.step(Tool::Move, 0.01));
        let gap = if width > 0.0 { snap(width * 1.2, step).max(step) } else { 1.0 };
        Some(gizmo.parent.inverse().transform_point3(gizmo.origin() + way * gap))
    }
}

/// A button that isn't can still be pressed, and then says why.
fn is_possible(command: Command, desk: &Desk, Subject { run, manuscript, .. }: &Subject) -> bool {
    match command {
        Command::Duplicate | Command::Delete => manuscript.may_change(&run.world, desk.selected).is_ok(),
        Command::Undo => manuscript.can_undo,
        Command::Redo => manuscript.can_redo,
        Command::Take(_) | Command::Frame | Command::Leave => true,
    }
}

/// Letters go by what is printed on the key, as in other programs. Digits go by its place, since some need Shift.
fn command(event: &Event) -> Option<Command> {
    let &Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = event else { return None };
    let Modifiers { command: has_command, shift, .. } = modifiers;
    Some(match (has_command, key, physical_key) {
        (true, Key::Z, _) if shift => Command::Redo,
        (true, Key::Z, _) => Command::Undo,
        (true, Key::Y, _) => Command::Redo,
        (true, Key::D, _) => Command::Duplicate,
        (_, Key::Delete, _) => Command::Delete,
        (_, Key::Backspace, _) if cfg!(target_os = "macos") => Command::Delete,
        (false, Key::F, _) => Command::Frame,
        (false, Key::Escape, _) => Command::Leave,
        (false, _, Some(Key::Num1)) => Command::Take(Tool::Move),
        (false, _, Some(Key::Num2)) => Command::Take(Tool::Turn),
        (false, _, Some(Key::Num3)) => Command::Take(Tool::Scale),
        _ => return None,
    })
}
