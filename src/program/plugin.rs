//! What a Rust program has added to the built-ins. Each scene carries its own, so two hosts never see each other's.

use std::fmt;
use std::sync::Arc;

use ecow::EcoString;

use super::schema::EVENTS;
use super::{ClassId, EventId, Id, Member, ObjectId, PluginId, Program, Table, Type, Value};
use crate::diagnostic::Message;

#[derive(Clone, Debug, Default)]
pub struct Plugins {
    /// The actions and functions.
    pub routines: Table<PluginId, (Heading, PluginCode)>,
    /// Their ids follow the schema's, and so are the same in every version of a scene.
    pub events: Vec<Heading>,
    /// Each runs at the start of a tick.
    pub listeners: Vec<PluginCode>,
}

/// A signature that has been checked, with its description. All its types are built in.
#[derive(Clone, Debug)]
pub struct Heading {
    pub name: EcoString,
    pub parameters: Vec<Member>,
    /// Each parameter as it was written.
    pub written: Vec<String>,
    /// `Nothing`, unless it is a function's.
    pub result: Type,
    pub docs: String,
}

/// What it gives fits the result's type.
#[derive(Clone)]
pub struct PluginCode(pub Arc<Closure>);

type Closure = dyn Fn(PluginCall) -> Result<Value, Message> + Send + Sync;

pub struct PluginCall<'a> {
    pub scene: &'a dyn Objects,
    pub caller: ObjectId,
    pub arguments: &'a [Value],
    pub raised: &'a mut Vec<Raised>,
}

/// As much of a running scene as it takes to pass values in and out.
pub trait Objects {
    fn program(&self) -> &Program;

    /// Nothing, if the object is gone.
    fn class(&self, object: ObjectId) -> Option<ClassId>;
}

/// An event from Rust, whose values fit its parameters.
#[derive(Clone, Debug)]
pub struct Raised {
    pub event: EventId,
    /// Missing for a broadcast.
    pub target: Option<ObjectId>,
    pub values: Vec<Value>,
}

impl Plugins {
    pub fn headings(&self) -> impl Iterator<Item = (PluginId, &Heading)> {
        self.routines.iter().map(|(id, (heading, _))| (id, heading))
    }

    pub fn heading(&self, id: PluginId) -> &Heading {
        &self.routines[id].0
    }

    pub fn routine(&self, name: &str) -> Option<PluginId> {
        self.headings().find(|(_, heading)| heading.name == name).map(|(id, _)| id)
    }

    pub fn event(&self, id: EventId) -> Option<&Heading> {
        self.events.get(id.index().checked_sub(EVENTS.len())?)
    }

    /// The events that no file declares: the schema's, then the plugins'.
    pub fn built_in_events(&self) -> impl Iterator<Item = (EventId, &str)> {
        let added = self.events.iter().map(|event| event.name.as_str());
        (0..).map(EventId).zip(EVENTS.iter().map(|event| event.name).chain(added))
    }

    pub fn built_in_event(&self, name: &str) -> Option<EventId> {
        self.built_in_events().find(|&(_, known)| known == name).map(|(id, _)| id)
    }
}

impl Heading {
    pub fn is_action(&self) -> bool {
        self.result == Type::Nothing
    }
}

impl fmt::Debug for PluginCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("…")
    }
}
