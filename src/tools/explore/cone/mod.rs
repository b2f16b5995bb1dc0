//! What can make a difference: to one goal, or to anything that the scene's author has written.
//!
//! A clock that is only shown, or a lamp that blinks by itself, never repeats or multiplies the places. So the cone is
//! grown backwards from what is asked, through each instruction that feeds it, and all else is left out of a place.
//! Where the text leaves a doubt, a thing is taken in.

mod bodies;
mod effects;
mod flow;
mod possible;
mod registers;

use ecow::EcoString;
use rustc_hash::FxHashSet;

pub use possible::{Possible, active};
pub use registers::{shared_registers, successors, target, touches};

use crate::input::Control;
use crate::program::code::Function;
use crate::program::{BodyId, FieldId, FunctionId, Id, PartId, Program, Slot, Table, Type};
use crate::sim::Run;
use crate::source::Span;
use crate::world::Bits;

/// These decide what a player can do, whether or not the scene reads them.
const GATES: [FieldId; 6] =
    [FieldId::VISIBLE, FieldId::PICKABLE, FieldId::PAUSED, FieldId::DEVICES, FieldId::TIME_SCALE, FieldId::TICK_RATE];

#[derive(Default)]
pub struct Cone {
    pub fields: Bits,
    pub machines: Bits,
    /// Only their objects count.
    pub classes: Bits,
    pub actions: Bits,
    pub controls: Vec<Control>,
    /// The buttons, sliders, toggles and fields.
    pub widgets: FxHashSet<Span>,
    /// The functions that change something in the cone.
    pub acting: Bits,
    /// Those of which it matters when they end.
    pub timed: Bits,
    /// The fields that may change on every tick.
    pub drifting: Bits,
    /// Whether it matters where things are.
    pub has_space: bool,
    pub has_chance: bool,
    pub has_saves: bool,
    /// Whether it matters how long a button is down.
    pub has_holding: bool,
    /// The handlers that read what a player can do in countless ways, such as where they drag to.
    pub freehand: Bits,
    /// The bodies that watch for such things, or for what no move brings about, such as a peer's event.
    pub unsure: Bits,
    /// The constants that it is compared with, as values to try in widgets.
    pub numbers: Vec<f64>,
    pub texts: Vec<EcoString>,
}

impl Cone {
    /// With no goal, it is that of all the goals, the `always` rules, and whatever the scene's own text decides on.
    pub fn new(run: &Run, possible: &Possible, goal: Option<FunctionId>) -> Self {
        let program = &*run.world.program;
        let mut growth = Growth {
            program,
            possible,
            is_wide: goal.is_none(),
            has_physics: run.world.physics.is_needed,
            cone: Cone::default(),
            parts: Bits::default(),
            events: Bits::default(),
            asked: Bits::default(),
            in_play: possible.in_play(program),
            flows: program.functions.map(|_| flow::Flow::default()),
        };
        let goals = goal.map_or(program.goals.clone(), |goal| vec![goal]);
        let mut functions = possible.functions.clone();
        for &goal in &goals {
            flow::add_callees(program, goal, &mut growth.in_play);
            growth.asked.insert(goal.index());
        }
        functions.include(&growth.in_play);
        GATES.into_iter().for_each(|field| growth.field(field));
        growth.part(PartId::SCENE);
        let mut size = 0;
        while std::mem::replace(&mut size, growth.size()) != size {
            functions.iter().for_each(|function| growth.follow(FunctionId::from_index(function)));
            growth.follow_bodies();
        }
        growth.find_doubts(&goals);
        growth.find_drift();
        growth.cone
    }

    pub fn has(&self, slot: Slot) -> bool {
        if let Slot::Field(field) = slot { self.fields.contains(field.index()) } else { self.has_space }
    }

    pub fn runs(&self, function: FunctionId) -> bool {
        self.acting.contains(function.index()) || self.timed.contains(function.index())
    }
}

/// A cone while it grows. Nothing is ever taken out, so it is whole once a pass adds nothing.
struct Growth<'a> {
    program: &'a Program,
    possible: &'a Possible,
    is_wide: bool,
    has_physics: bool,
    cone: Cone,
    parts: Bits,
    events: Bits,
    /// The functions whose result matters.
    asked: Bits,
    in_play: Bits,
    flows: Table<FunctionId, flow::Flow>,
}

impl Growth<'_> {
    fn size(&self) -> usize {
        let Cone { fields, machines, classes, actions, acting, timed, freehand, has_space, has_saves, .. } = &self.cone;
        let sets =
            [fields, machines, classes, actions, acting, timed, freehand, &self.parts, &self.events, &self.asked];
        let parameters = self.flows.values().map(|flow| flow.parameters.len());
        sets.into_iter().map(Bits::len).chain(parameters).sum::<usize>()
            + usize::from(*has_space)
            + usize::from(*has_saves)
    }

    /// Whether all of a function's decisions count, since a fault may lie behind any of them.
    fn is_watched(&self, function: &Function) -> bool {
        self.is_wide && !self.program.sources.is_standard(function.span)
    }

    fn field(&mut self, id: FieldId) {
        if self.cone.fields.contains(id.index()) {
            return;
        }
        self.cone.fields.insert(id.index());
        let field = &self.program.fields[id];
        if self.program.bodies[field.body].part != PartId::OBJECT {
            self.body(field.body);
        }
        let mut types = vec![&field.ty];
        let mut records = Bits::default();
        while let Some(ty) = types.pop() {
            match ty {
                Type::Object(part) => self.part(*part),
                Type::List(item) => types.push(item),
                Type::Record(record) if !records.contains(record.index()) => {
                    records.insert(record.index());
                    types.extend(self.program.records[*record].members.iter().map(|member| &member.ty));
                }
                _ => {}
            }
        }
    }

    /// It matters whether this body is active.
    fn body(&mut self, body: BodyId) {
        let program = self.program;
        program.outward(body).for_each(|outer| self.cone.machines.insert(program.bodies[outer].machine.index()));
        self.part(program.bodies[body].part);
    }

    fn part(&mut self, part: PartId) {
        if !self.parts.contains(part.index()) {
            self.parts.insert(part.index());
            classes_with(self.program, part).for_each(|class| self.cone.classes.insert(class));
        }
    }

    /// Whether an object with this part may be one that counts.
    fn overlaps(&self, part: PartId) -> bool {
        classes_with(self.program, part).any(|class| self.cone.classes.contains(class))
    }

    /// It matters where the objects with this part are.
    fn space(&mut self, part: PartId) {
        use FieldId as F;
        self.cone.has_space = true;
        [F::POSITION, F::ROTATION, F::SCALE, F::VELOCITY, F::SPIN, F::SHAPE, F::BODY]
            .into_iter()
            .for_each(|field| self.field(field));
        self.part(part);
        if self.has_physics {
            [F::COLLIDER, F::MASS, F::BOUNCE, F::FRICTION, F::GRAVITY].into_iter().for_each(|field| self.field(field));
            self.part(PartId::OBJECT);
        }
    }
}

fn classes_with(program: &Program, part: PartId) -> impl Iterator<Item = usize> {
    let classes =
        program.classes.iter().filter(move |(_, class)| part == PartId::OBJECT || class.parts.contains(&part));
    classes.map(|(id, _)| id.index())
}
