//! Bodies and machines: the tree of what can be active in one part.
//!
//! Every body is the state of some machine. A part's root, and a `machine name { … }`, are each the only state of a
//! machine of their own, so that entering, leaving and offering events treat all bodies alike.

use ecow::EcoString;

use super::{
    ActionId, Always, BodyId, BuiltinId, ClassId, FieldId, FunctionId, MachineId, On, PartId, Program, Timer, When,
};
use crate::source::Span;

/// Each list is in the order written.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// A root has its part's.
    pub name: EcoString,
    pub key: EcoString,
    /// Of its name, or else of its first word. Empty for a file.
    pub span: Span,
    pub kind: BodyKind,
    pub part: PartId,
    /// The body around it in the same part.
    pub parent: Option<BodyId>,
    /// The machine that it is a state of.
    pub machine: MachineId,
    /// The machines directly inside. That of its own states stands where the first of them is written.
    pub machines: Vec<MachineId>,
    /// Computed on each entry. A root has none: its variables are among each class's settings.
    pub variables: Vec<Setting>,
    pub objects: Vec<Declared>,
    /// Settings in a state or a `machine`.
    pub values: Vec<StateValue>,
    /// Several `enter`s become one that runs them `together`.
    pub enter: Option<FunctionId>,
    pub exits: Vec<FunctionId>,
    pub ons: Vec<On>,
    pub whens: Vec<When>,
    pub timers: Vec<Timer>,
    /// The `every tick` blocks.
    pub ticks: Vec<FunctionId>,
    pub always: Vec<Always>,
    /// Each holds one `ui` or `panel` widget.
    pub ui: Vec<FunctionId>,
    pub actions: Vec<ActionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    #[default]
    Root,
    /// `machine name { … }`
    Machine,
    State,
    FinalState,
}

#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// Never empty. It starts in the first.
    pub states: Vec<BodyId>,
}

#[derive(Clone, Debug)]
pub enum Declared {
    /// `field` holds the reference to an object that has a name.
    Object { class: ClassId, field: Option<FieldId> },
    /// `for`. The function gives the list, and takes the variables of the `for`s around it, outermost first.
    Each { list: FunctionId, inside: Vec<Declared> },
}

impl Declared {
    /// Each class that it makes objects of.
    pub fn classes(&self) -> Vec<ClassId> {
        match self {
            Self::Object { class, .. } => vec![*class],
            Self::Each { inside, .. } => inside.iter().flat_map(Self::classes).collect(),
        }
    }
}

/// `color: red`, or the value of a `var`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub slot: Slot,
    /// Takes nothing, and gives the value. Its fingerprint is that of the value's text.
    pub value: FunctionId,
}

/// What a setting sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Field(FieldId),
    /// A property that isn't stored as such, like `facing`.
    Computed(BuiltinId),
}

#[derive(Clone, Copy, Debug)]
pub struct StateValue {
    /// Gives the object to set it on, or `none` to skip it. Without one, it is the state's own object.
    pub target: Option<FunctionId>,
    pub setting: Setting,
}

impl Body {
    pub fn is_state(&self) -> bool {
        matches!(self.kind, BodyKind::State | BodyKind::FinalState)
    }
}

impl Program {
    /// Adds a root or a `machine name { … }`, with the machine that holds it alone.
    pub fn add_lone_body(&mut self, body: Body) -> BodyId {
        let machine = self.machines.push(Machine { states: vec![self.bodies.next_id()] });
        if let Some(parent) = body.parent {
            self.bodies[parent].machines.push(machine);
        }
        self.bodies.push(Body { machine, ..body })
    }
}
