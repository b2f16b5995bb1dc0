//! Changes the diagram with the mouse: adds and renames states, joins them, and adds steps to them.

use std::convert::identity;

use ecow::EcoString;
use egui::{Key, Pos2, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use super::super::look::{self, BLUE, words};
use super::super::picker::{Choice, Line, Picker};
use super::super::{Desk, Subject};
use super::sheet::Sheet;
use crate::diagnostic::Message;
use crate::program::{BodyId, ObjectId, Program};
use crate::tools::diagram::{Diagram, HEAD, Kind, Node};
use crate::tools::edit::Edit;

/// Offered for a new state, so that one can be added without the keyboard.
const LIKELY_NAMES: [&str; 10] =
    ["idle", "active", "waiting", "moving", "closed", "open", "off", "on", "hidden", "done"];

/// States are known by their keys, which last through a reload.
#[derive(Default)]
pub struct Sketch {
    /// The state that an arrow is being drawn from, and whether the mouse has been outside it.
    arrow: Option<(EcoString, bool)>,
    /// With the object that it is for.
    asking: Option<(ObjectId, Asking)>,
}

enum Asking {
    What(EcoString, Picker<Deed>),
    Words(Gap, Picker<String>),
}

#[derive(Clone, Copy)]
enum Deed {
    Act,
    Rename,
    Nest,
}

/// An edit that lacks only some words.
enum Gap {
    NewState { inside: EcoString },
    NewName { state: EcoString },
    Event { from: EcoString, to: EcoString },
    Step { state: EcoString },
}

impl Sketch {
    /// Asks for the name of a new state in a body.
    pub fn begin_state(&mut self, ui: &Ui, at: Pos2, object: ObjectId, program: &Program, holder: BodyId) {
        let states =
            program.bodies.values().filter(|body| body.parent.is_some() && body.part == program.bodies[holder].part);
        let taken: Vec<&str> = states.map(|state| state.name.as_str()).collect();
        let free = LIKELY_NAMES.iter().filter(|name| !taken.contains(name));
        let choices =
            free.map(|&name| Choice { value: name.into(), title: name.into(), about: String::new() }).collect();
        let picker = Picker::new(ui, at, words("sketch_name"), Line::Name(identity), choices);
        self.asking =
            Some((object, Asking::Words(Gap::NewState { inside: program.bodies[holder].key.clone() }, picker)));
    }

    /// Follows the mouse over the diagram, and draws on it. Says whether it has the drag, which else moves the diagram.
    pub fn follow(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        subject: &Subject,
        response: &Response,
        sheet: &Sheet,
        diagram: &Diagram,
    ) -> bool {
        let (program, object) = (&*subject.run.world.program, desk.selected);
        let under = |at: Option<Pos2>| state_at(sheet, diagram, at.filter(|&at| response.rect.contains(at))?);
        let leave = |state| subject.manuscript.may_change_states(&subject.run.world, object, state);
        let (at, pressed) = ui.input(|input| (input.pointer.latest_pos(), input.pointer.press_origin()));
        let key = |state: BodyId| program.bodies[state].key.clone();

        if response.drag_started_by(egui::PointerButton::Primary) {
            self.arrow =
                under(pressed).filter(|&(state, _)| leave(state).is_ok()).map(|(state, _)| (key(state), false));
        }
        let from = self.arrow.as_ref().and_then(|(from, _)| states(diagram).find(|&(state, _)| key(state) == *from));
        let (Some((from, node)), Some((_, has_left)), Some(at)) = (from, &mut self.arrow, at) else {
            self.arrow = None;
            if let Some((state, node)) = under(at).filter(|_| response.hovered() && !response.dragged()) {
                match leave(state) {
                    Ok(()) if response.clicked() => {
                        self.ask_what(ui, subject, object, state, sheet.rect(node.rect).left_bottom())
                    }
                    Ok(()) => ring(sheet, node),
                    Err(reason) if response.clicked() => desk.refuse(reason),
                    Err(_) => {}
                }
            }
            return false;
        };
        *has_left |= !handle(sheet, node).contains(at);
        let to = under(Some(at)).filter(|_| *has_left);
        [Some((from, node)), to].into_iter().flatten().for_each(|(_, node)| ring(sheet, node));
        draw_arrow(sheet, handle(sheet, node), at);
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.arrow = None;
        } else if !response.dragged() {
            self.arrow = None;
            if let Some((to, _)) = to {
                let [first, second] = [from, to].map(|state| &program.bodies[state].name);
                let title = Message::new("sketch_event").arg("from", first).arg("to", second).text();
                let choices =
                    subject.manuscript.events(subject.run, object, from).into_iter().map(Choice::from).collect();
                let picker = Picker::new(ui, at, title, Line::Code(identity), choices);
                self.asking = Some((object, Asking::Words(Gap::Event { from: key(from), to: key(to) }, picker)));
            }
        }
        true
    }

    fn ask_what(
        &mut self,
        ui: &Ui,
        Subject { run, manuscript, .. }: &Subject,
        object: ObjectId,
        state: BodyId,
        at: Pos2,
    ) {
        let deeds = [(Deed::Act, "sketch_act"), (Deed::Rename, "sketch_rename"), (Deed::Nest, "sketch_nest")];
        let choices = deeds.map(|(value, id)| Choice { value, title: words(id), about: look::tip(id) });
        let body = &run.world.program.bodies[state];
        let mut picker = Picker::new(ui, at + vec2(0.0, 6.0), body.name.to_string(), Line::None, choices.into());
        picker.code = manuscript.excerpt(&run.world, state);
        self.asking = Some((object, Asking::What(body.key.clone(), picker)));
    }

    /// Shows the list that is open, if one is.
    pub fn ask(&mut self, ui: &Ui, desk: &mut Desk, subject: &Subject, panel: Rect) {
        let Some((object, mut asking)) = self.asking.take().filter(|(object, _)| *object == desk.selected) else {
            return;
        };
        let is_over = match &mut asking {
            Asking::What(key, picker) => {
                let at = picker.at();
                picker.show(ui, panel).ends(|deed| self.begin(ui, at, subject, object, key, deed))
            }
            Asking::Words(gap, picker) => picker.show(ui, panel).ends(|text| desk.edits.push(gap.filled(object, text))),
        };
        match is_over {
            // One list may have led to another.
            true => self.ask(ui, desk, subject, panel),
            false => self.asking = Some((object, asking)),
        }
    }

    fn begin(
        &mut self,
        ui: &Ui,
        at: Pos2,
        Subject { run, manuscript, .. }: &Subject,
        object: ObjectId,
        key: &EcoString,
        deed: Deed,
    ) {
        let program = &*run.world.program;
        let Some((id, body)) = program.bodies.iter().find(|(_, body)| body.key == *key) else { return };
        let (state, title) = (key.clone(), |id| Message::new(id).arg("state", &body.name).text());
        let asking = match deed {
            Deed::Nest => return self.begin_state(ui, at, object, program, id),
            Deed::Act => {
                let choices = manuscript.actions(run, object, id).into_iter().map(Choice::from).collect();
                let line = Line::Code(identity);
                Asking::Words(Gap::Step { state }, Picker::new(ui, at, title("sketch_step"), line, choices))
            }
            Deed::Rename => {
                let mut picker = Picker::new(ui, at, title("sketch_new_name"), Line::Name(identity), Vec::new());
                picker.typed = body.name.to_string();
                Asking::Words(Gap::NewName { state }, picker)
            }
        };
        self.asking = Some((object, asking));
    }
}

impl Gap {
    fn filled(&self, object: ObjectId, text: String) -> Edit {
        // A name has no spaces, though people type them.
        let name = text.split_whitespace().collect::<Vec<_>>().join("_").into();
        match self {
            Self::NewState { inside } => Edit::AddState { object, inside: Some(inside.clone()), name },
            Self::NewName { state } => Edit::RenameState { state: state.clone(), name },
            Self::Event { from, to } => Edit::AddTransition { from: from.clone(), to: to.clone(), heading: text },
            Self::Step { state } => Edit::AddAction { state: state.clone(), step: text },
        }
    }
}

fn states(diagram: &Diagram) -> impl DoubleEndedIterator<Item = (BodyId, &Node)> {
    let states = diagram.nodes.iter().filter(|node| matches!(node.kind, Kind::State | Kind::FinalState));
    states.filter_map(|node| Some((node.body?, node)))
}

fn state_at<'a>(sheet: &Sheet, diagram: &'a Diagram, at: Pos2) -> Option<(BodyId, &'a Node)> {
    states(diagram).rfind(|(_, node)| handle(sheet, node).expand(3.0).contains(at))
}

/// Of a state that holds others, only the title counts. The rest is ground to move the diagram by.
fn handle(sheet: &Sheet, node: &Node) -> Rect {
    let rect = sheet.rect(node.rect);
    if node.is_outer { rect.with_max_y(rect.top() + HEAD as f32 * sheet.zoom) } else { rect }
}

fn ring(sheet: &Sheet, node: &Node) {
    sheet.painter.rect_stroke(
        sheet.rect(node.rect).expand(2.5),
        10.0 * sheet.zoom,
        Stroke::new(1.5, BLUE),
        StrokeKind::Outside,
    );
}

fn draw_arrow(sheet: &Sheet, from: Rect, to: Pos2) {
    if !from.expand(8.0).contains(to) {
        let (start, way) =
            (from.intersects_ray_from_center((to - from.center()).normalized()), (to - from.center()).normalized());
        sheet.painter.line_segment([start, to - way * 6.0], Stroke::new(2.0, BLUE));
        look::triangle(sheet.painter, to - way * 6.0, way, 6.0, BLUE);
    }
}
