//! The checked program: what the checker makes and the simulation runs. It never changes while a scene runs.

mod arithmetic;
mod assets;
mod body;
mod chart;
pub mod code;
mod handler;
mod id;
mod layout;
mod part;
mod plugin;
pub mod schema;
mod sound;
mod types;
mod value;
mod wire;

use std::sync::Arc;

use ecow::EcoString;

pub use arithmetic::{Binary, LARGEST_WHOLE, Unary, next_random, pick, random_at, scramble, small_remainder};
pub use assets::{Asset, AssetKind, Assets};
pub use body::{Body, BodyKind, Declared, Machine, Setting, Slot, StateValue};
pub use chart::{Chart, Move, Step};
pub use handler::{Always, On, Source, Timer, Transition, Trigger, When};
pub use id::*;
pub use layout::{
    BodyLayout, Column, ColumnLayout, Cue, EventLayout, Layout, MachineLayout, PartLayout, Route, Takers,
};
pub use part::{Class, Field, Part, PartKind};
pub use plugin::{Heading, Objects, PluginCall, PluginCode, Plugins, Raised};
pub use sound::{Samples, Sound, Stream};
pub use types::{Enum, Flat, Member, Record, Type};
pub use value::{InputRef, ObjectId, Value, word};
pub use wire::LONGEST_MESSAGE;

use crate::input;
pub use crate::input::Edge;
use crate::source::{Sources, Span};

/// Start from [`Program::builtin`], which puts the schema's entries at their fixed ids.
///
/// A `key` names a thing across edits, for reloading: it is made of names, never of positions in the text, and is
/// unique in its table. A `fingerprint` is a hash of source text, to tell whether that text was edited.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub sources: Sources,
    pub assets: Assets,
    pub plugins: Arc<Plugins>,
    pub enums: Table<EnumId, Enum>,
    pub records: Table<RecordId, Record>,
    pub events: Table<EventId, Event>,
    pub parts: Table<PartId, Part>,
    pub fields: Table<FieldId, Field>,
    pub classes: Table<ClassId, Class>,
    pub bodies: Table<BodyId, Body>,
    pub machines: Table<MachineId, Machine>,
    pub actions: Table<ActionId, InputAction>,
    /// Only those of the file that the user named.
    pub tests: Vec<Test>,
    pub chart: Chart,
    /// Their conditions.
    pub goals: Vec<FunctionId>,
    /// The scene's `stored var`s.
    pub stored: Vec<FieldId>,
    /// Whether levels of detail matter even when nothing is drawn.
    pub reads_detail: bool,
    /// Whether it names the rig, the head or a hand.
    pub reads_rig: bool,
    /// Whether it declares or spawns a `Rig`.
    pub has_rigs: bool,
    /// Whether leaving a state may have a close-up to undo.
    pub has_close_ups: bool,
    /// Whether it has any use for speakers.
    pub has_sound: bool,
    /// Filled in by lowering.
    pub functions: Table<FunctionId, code::Function>,
    /// Filled in by lowering.
    pub layout: Layout,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub name: EcoString,
    pub parameters: Vec<Member>,
    /// Goes on to the parent when nothing takes or hears it, as pointer events do.
    pub bubbles: bool,
    pub is_network: bool,
    /// Whether `std` declares it.
    pub is_standard: bool,
}

/// One line of an `input` block.
#[derive(Clone, Debug)]
pub struct InputAction {
    pub name: EcoString,
    pub span: Span,
    pub body: BodyId,
    pub action: input::Action,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub title: EcoString,
    pub span: Span,
    pub run: FunctionId,
}

impl Program {
    pub fn needs_stand_in(&self) -> bool {
        self.reads_rig && !self.has_rigs
    }

    /// A body, then each body around it, up to the root of its part.
    pub fn outward(&self, body: BodyId) -> impl Iterator<Item = BodyId> + '_ {
        std::iter::successors(Some(body), |&body| self.bodies[body].parent)
    }

    pub fn encloses(&self, outer: BodyId, inner: BodyId) -> bool {
        self.outward(inner).any(|body| body == outer)
    }

    /// The states down to this one, as in `open.wide`.
    pub fn state_path(&self, state: BodyId) -> String {
        let states = self.outward(state).map(|body| &self.bodies[body]).filter(|body| body.is_state());
        let mut names: Vec<&str> = states.map(|body| body.name.as_str()).collect();
        names.reverse();
        names.join(".")
    }
}
