//! What a diagram shows, before it has any places.

use rustc_hash::FxHashMap;

use super::excerpt;
use crate::diagnostic::Message;
use crate::program::{BodyId, BodyKind, FunctionId, MachineId, Move, PartId, PartKind, Program, Step, Transition};
use crate::source::Span;

/// How many of the handlers that change no state are named in a box.
const MOST_NOTES: usize = 4;
/// In columns.
const WIDEST: usize = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The frame around a whole object, kind, behavior or file.
    Part,
    Machine,
    State,
    FinalState,
    /// The dot from which a machine starts.
    Start,
    /// Stands for whichever state is active, or for a target that has no box here.
    Marker,
}

pub struct Shape {
    pub kind: Kind,
    /// Missing for a dot or a marker.
    pub body: Option<BodyId>,
    pub title: String,
    pub notes: Vec<String>,
    pub regions: Vec<Region>,
}

/// One machine.
#[derive(Default)]
pub struct Region {
    pub shapes: Vec<Shape>,
    pub links: Vec<Link>,
}

/// All the ways from one shape of a region to another.
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub lines: Vec<String>,
    /// Of each `->`.
    pub spans: Vec<Span>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum End {
    State(BodyId),
    Marker(String),
}

/// A program's moves and handlers, sorted by where they are drawn.
pub struct Outliner<'a> {
    program: &'a Program,
    links: FxHashMap<MachineId, Vec<(End, End, String, Span)>>,
    notes: FxHashMap<BodyId, Vec<String>>,
}

impl<'a> Outliner<'a> {
    pub fn new(program: &'a Program, is_wanted: impl Fn(PartId) -> bool) -> Self {
        let mut outliner = Self { program, links: FxHashMap::default(), notes: FxHashMap::default() };
        let moves = || program.chart.moves.iter().filter(|it| is_wanted(program.bodies[it.body].part));
        moves().for_each(|it| outliner.add(it));
        let moving: rustc_hash::FxHashSet<FunctionId> = moves().map(|it| it.handler).collect();
        let mut still: Vec<_> =
            program.functions.iter().filter(|(id, it)| it.is_handler && !moving.contains(id)).collect();
        still.sort_by_key(|(_, handler)| handler.span);
        for (_, handler) in still.into_iter().filter(|(_, handler)| is_wanted(handler.part)) {
            outliner.notes.entry(handler.body).or_default().push(excerpt(program.sources.text(handler.span)));
        }
        outliner
    }

    pub fn part(&self, part: PartId) -> Shape {
        Shape { title: title(self.program, part), ..self.shape(self.program.parts[part].root) }
    }

    fn shape(&self, id: BodyId) -> Shape {
        let body = &self.program.bodies[id];
        let (kind, title) = match body.kind {
            BodyKind::Root => (Kind::Part, String::new()),
            BodyKind::Machine => (Kind::Machine, format!("machine {}", excerpt(&body.name))),
            BodyKind::State => (Kind::State, excerpt(&body.name)),
            BodyKind::FinalState => (Kind::FinalState, excerpt(&body.name)),
        };
        let mut notes = self.notes.get(&id).cloned().unwrap_or_default();
        if notes.len() > MOST_NOTES {
            notes.splice(MOST_NOTES - 1.., ["…".into()]);
        }
        let notes = notes.iter().flat_map(|note| wrapped(note)).collect();
        Shape { kind, body: Some(id), title, notes, regions: body.machines.iter().map(|&it| self.region(it)).collect() }
    }

    fn region(&self, machine: MachineId) -> Region {
        let states = &self.program.machines[machine].states;
        let mut region = Region { shapes: states.iter().map(|&state| self.shape(state)).collect(), links: Vec::new() };
        let plain = |kind, title| Shape { kind, body: None, title, notes: Vec::new(), regions: Vec::new() };
        if self.program.bodies[states[0]].is_state() {
            region.shapes.insert(0, plain(Kind::Start, String::new()));
            region.links.push(Link { from: 0, to: 1, lines: Vec::new(), spans: Vec::new() });
        }
        let bodies =
            region.shapes.iter().enumerate().filter_map(|(index, shape)| Some((End::State(shape.body?), index)));
        let (mut places, mut known): (FxHashMap<_, _>, _) = (bodies.collect(), FxHashMap::default());
        for (from, to, line, span) in self.links.get(&machine).into_iter().flatten() {
            let [from, to] = [from, to].map(|end| {
                *places.entry(end.clone()).or_insert_with(|| {
                    let End::Marker(title) = end else { unreachable!("an arrow joins the states of one machine") };
                    region.shapes.push(plain(Kind::Marker, title.clone()));
                    region.shapes.len() - 1
                })
            });
            let index = *known.entry((from, to)).or_insert_with(|| {
                region.links.push(Link { from, to, lines: Vec::new(), spans: Vec::new() });
                region.links.len() - 1
            });
            region.links[index].lines.extend(wrapped(line));
            region.links[index].spans.push(*span);
        }
        region
    }

    fn add(&mut self, step: &Move) {
        let program = self.program;
        let (bodies, mut words) = (&program.bodies, cause(program, step));
        let (machine, to) = match step.transition {
            Transition::Back(machine) if bodies[program.machines[machine].states[0]].part == bodies[step.body].part => {
                (machine, End::Marker("back".into()))
            }
            Transition::To(target) | Transition::Recall(target) if bodies[target].part == bodies[step.body].part => {
                // The outermost state that the transition enters.
                let mut entered = target;
                for body in program.outward(target) {
                    entered = if bodies[body].is_state() { body } else { entered };
                    if bodies[body].parent.is_some_and(|parent| program.encloses(parent, step.body)) {
                        break;
                    }
                }
                if entered != target || step.transition != Transition::To(target) {
                    words = format!("{words} -> {}", excerpt(&target_name(program, step)));
                }
                (bodies[entered].machine, End::State(entered))
            }
            // The target is a base kind's, which has a diagram of its own.
            _ => {
                let state = program.outward(step.body).find(|&body| bodies[body].is_state());
                let own = state.map(|state| bodies[state].machine).or(bodies[step.body].machines.first().copied());
                let Some(machine) = own else { return };
                (machine, End::Marker(excerpt(&target_name(program, step))))
            }
        };
        let from = program.outward(step.body).find(|&body| bodies[body].machine == machine);
        if from.is_some_and(|from| from != step.body) {
            words = format!("{}: {words}", excerpt(&bodies[step.body].name));
        }
        let from = from.map_or_else(|| End::Marker(Message::new("diagram_any").text()), End::State);
        self.links.entry(machine).or_default().push((from, to, words, step.span));
    }
}

fn wrapped(words: &str) -> impl Iterator<Item = String> {
    let options = textwrap::Options::new(WIDEST).word_separator(textwrap::WordSeparator::AsciiSpace);
    textwrap::wrap(words, options).into_iter().map(String::from)
}

/// As it is declared.
pub fn title(program: &Program, part: PartId) -> String {
    let part = &program.parts[part];
    let name = excerpt(&part.name);
    match part.kind {
        PartKind::Kind => format!("kind {name}"),
        PartKind::Behavior => format!("behavior {name}"),
        PartKind::Object if name != "object" => format!("object {name}"),
        PartKind::Object | PartKind::Base => name,
        PartKind::Scene => {
            let path = &program.sources.file(program.bodies[part.root].span.file).path;
            format!("scene ({})", excerpt(&path.file_name().unwrap_or_default().to_string_lossy()))
        }
    }
}

/// The handler's heading or the button, and the innermost condition within that.
pub fn cause(program: &Program, step: &Move) -> String {
    let (heading, condition) = heading_and_condition(program, step);
    condition.map_or(heading.clone(), |condition| format!("{heading}, {condition}"))
}

pub fn heading_and_condition(program: &Program, step: &Move) -> (String, Option<String>) {
    let code = |span| excerpt(program.sources.text(span));
    let button = step.steps.iter().find_map(|step| if let Step::Button(text) = step { Some(*text) } else { None });
    let heading =
        button.map_or_else(|| code(program.functions[step.handler].span), |it| format!("button({})", code(it)));
    let condition = match step.steps.last() {
        Some(&Step::If(condition)) => Some(format!("if {}", code(condition))),
        Some(Step::Else) => Some("else".into()),
        _ => None,
    };
    (heading, condition)
}

/// What follows the arrow, with the whole path.
pub fn target_name(program: &Program, step: &Move) -> String {
    let path = |target| match program.bodies[target].part {
        part if part == program.bodies[step.body].part => program.state_path(target),
        part => format!("{}.{}", program.parts[part].name, program.state_path(target)),
    };
    match step.transition {
        Transition::To(target) => path(target),
        Transition::Recall(target) => format!("recall {}", path(target)),
        Transition::Back(_) => "back".into(),
    }
}
