//! Where a program's data lies, and the order in which its handlers run.

use std::ops::Range;

use super::{
    BodyId, BoxColumnId, ColumnId, EventId, FieldId, Flat, FunctionId, MachineId, On, PartId, Program, RouteId, Table,
    Timer, Value,
};
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub fields: Table<FieldId, Column>,
    pub columns: Table<ColumnId, ColumnLayout<f64>>,
    pub box_columns: Table<BoxColumnId, ColumnLayout<Value>>,
    /// Each object's stream of random numbers.
    pub random: ColumnId,
    pub parts: Table<PartId, PartLayout>,
    pub machines: Table<MachineId, MachineLayout>,
    pub bodies: Table<BodyId, BodyLayout>,
    pub events: Table<EventId, EventLayout>,
    pub routes: Table<RouteId, Route>,
    /// Every body's timers.
    pub timers: Vec<(BodyId, Timer)>,
    /// The bodies whose active objects are kept as a set, in the order that their handlers run.
    pub tracked: Vec<BodyId>,
    /// The `every tick` blocks in order, each with its index into `tracked`.
    pub ticks: Vec<(u32, FunctionId)>,
    /// Indices into `tracked`, of the bodies with each of these.
    pub whens: Vec<u32>,
    pub always: Vec<u32>,
    pub ui: Vec<u32>,
    pub actions: Vec<u32>,
    /// The parts with a handler for a button's edge.
    pub edge_handlers: Vec<PartId>,
}

/// Where a field lies. A flat one takes a column for each word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Words(ColumnId, Flat),
    Boxed(BoxColumnId),
}

#[derive(Clone, Debug)]
pub struct ColumnLayout<T> {
    pub part: PartId,
    /// Missing for the simulation's own columns.
    pub field: Option<FieldId>,
    /// What a new row holds.
    pub blank: T,
}

#[derive(Clone, Debug, Default)]
pub struct PartLayout {
    pub columns: Range<u32>,
    pub box_columns: Range<u32>,
    pub fields: Vec<FieldId>,
    pub machines: Vec<MachineId>,
    /// Its `on`s, by what they answer to, in order of that.
    pub handlers: Vec<(Cue, Vec<Takers>)>,
    /// Its bodies, as indices into the layout's `tracked`.
    pub tracked: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MachineLayout {
    /// The bits of the id of the state that is active, or that last was. Zero before the first.
    pub state: ColumnId,
    /// The bits of the moment when that state was entered. Zero once it is left.
    pub entered: ColumnId,
    /// How far the state is on its way to `finished`, if any of the machine's states needs that.
    pub progress: Option<ColumnId>,
    /// The states before this one, if a `-> back` needs them.
    pub history: Option<BoxColumnId>,
}

#[derive(Clone, Debug, Default)]
pub struct BodyLayout {
    /// Its machine's, kept here too since every transition reads both.
    pub machine: MachineLayout,
    /// Its place in the order that handlers run in.
    pub order: u32,
    /// Its index into the layout's `tracked`.
    pub tracked: Option<u32>,
    /// Its part of the layout's `timers`.
    pub timers: Range<u32>,
    /// The first of the columns that hold whether each `when` held when it was last checked.
    pub whens: ColumnId,
    /// The first of the columns that hold the object that each state value was written to.
    pub values: ColumnId,
    /// Whether anything depends on its `finished`.
    pub finishes: bool,
    /// Whether it has variables, objects or state values to set up and take away.
    pub holds_things: bool,
    /// Whether leaving it takes nothing but saying so: it holds no things, machines, `exit` or spawned objects.
    pub is_bare: bool,
}

#[derive(Clone, Debug, Default)]
pub struct EventLayout {
    /// How many words and boxes its values take.
    pub words: u16,
    pub boxes: u16,
    /// The parts with a handler for it as their own object's event.
    pub handlers: Vec<PartId>,
    pub listeners: Vec<PartId>,
    /// Whether some `wait for` names it.
    pub is_awaited: bool,
}

/// The way that a `->` goes.
#[derive(Clone, Debug)]
pub struct Route {
    pub span: Span,
    /// The body that it is written in.
    pub from: BodyId,
    /// The states to enter, down to the target. The first one's machine leaves its active state. Empty for `back`.
    pub path: Vec<BodyId>,
    pub recalls: bool,
    pub back: Option<MachineId>,
    /// Whether it only swaps the bare state that it is written in for a sibling with nothing to set up but timers.
    pub is_swap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// The object's own event.
    Event(EventId),
    /// Another's, for listeners.
    Heard(EventId),
    Edge,
}

/// One machine's handlers for a cue. The machines come in the order that they are offered it: each after those inside
/// it.
#[derive(Clone, Debug)]
pub struct Takers {
    pub machine: MachineLayout,
    /// Higher than that of each machine around it, and of each before it.
    pub rank: u32,
    /// By state, and then in the order written.
    pub handlers: Vec<(BodyId, On)>,
}

impl Route {
    /// Those on its path, and all that it may recall.
    pub fn states<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = BodyId> + 'a {
        let recalled = match (self.back, self.path.last()) {
            (Some(machine), _) => &program.machines[machine].states[..],
            (None, Some(target)) if self.recalls => std::slice::from_ref(target),
            _ => &[],
        };
        let inside = move |&outer| program.bodies.ids().filter(move |&body| program.encloses(outer, body));
        self.path.iter().copied().chain(recalled.iter().flat_map(inside))
    }
}

impl ColumnId {
    /// The column this many after.
    #[inline]
    pub fn plus(self, offset: usize) -> Self {
        Self(self.0 + offset as u32)
    }
}

impl Layout {
    /// The first column of a built-in property of a flat type.
    #[inline]
    pub fn column(&self, field: FieldId) -> ColumnId {
        match self.fields[field] {
            Column::Words(column, _) => column,
            Column::Boxed(_) => unreachable!("the property isn't flat"),
        }
    }
}
