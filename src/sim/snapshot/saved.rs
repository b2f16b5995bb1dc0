//! What a snapshot holds. Saves are this as JSON, so a name here is kept for good, and a new field needs a default.

use ecow::EcoString;
use glam::DVec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Named;
use crate::input::{ActionState, Control, Edge};
use crate::program::ObjectId;
use crate::program::code::Function;
use crate::sim::grips::Grips;
use crate::sim::tick::Clock;
use crate::world::{Flight, Scenery, Slots};

/// A program's name for one of its classes, bodies, fields or functions.
pub type Key = EcoString;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub seed: Hex,
    pub made: u64,
    pub moment: u64,
    pub clock: Clock,
    pub outline: Outline,
    pub slots: Slots,
    /// In order of creation.
    pub objects: Vec<SavedObject>,
    pub overrides: Vec<SavedOverride>,
    /// In the order that they began to wait.
    pub blocks: Vec<SavedBlock>,
    pub actions: Vec<(SavedAction, ActionState)>,
    pub debts: SavedDebts,
    pub grips: Grips,
    pub scenery: Scenery,
}

/// What tells where the things of one program have gone in an edited one.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    /// The kinds, behaviors and variables at the top of a file.
    pub movable: Vec<Key>,
    /// In the order written.
    pub declarations: Vec<Declaration>,
}

/// Of an object.
#[derive(Serialize, Deserialize)]
pub struct Declaration {
    pub class: Key,
    pub text: Hex,
    /// The fingerprint of the `for`s around it, and how many those are.
    pub loops: (Hex, usize),
}

#[derive(Serialize, Deserialize)]
pub struct SavedObject {
    pub id: ObjectId,
    pub class: Key,
    pub name: EcoString,
    pub serial: u64,
    pub keeper: ObjectId,
    pub kept_in: Key,
    pub parent: ObjectId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_parent: ObjectId,
    /// Its place and turn in the world, if its parent could go without it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pose: Option<[DVec3; 2]>,
    /// Only if they aren't in order of creation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub children: Vec<ObjectId>,
    /// What its `spawn` set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given: Vec<Key>,
    pub stream: Hex,
    /// Leaves out stored variables, and the properties that have no starting value and were never changed.
    pub values: Vec<SavedValue>,
    /// The active ones, outer first.
    pub bodies: Vec<SavedBody>,
    /// The last state of each machine that isn't active, for `recall`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recalled: Vec<Key>,
    /// For each machine that has any, its states before this one, for `back`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub histories: Vec<Vec<Key>>,
}

/// A field without its state values, or a computed property that has a starting value.
#[derive(Serialize, Deserialize)]
pub struct SavedValue {
    pub slot: Key,
    pub value: Named,
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Option<Source>,
    /// Whether it is still what its starting value gives. Only asked where that could change with the text around it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_untouched: bool,
}

/// What tells whether a value's text, or that of a `let` or `fn` which it is made from, was edited.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub own: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: Hex,
}

impl Source {
    pub fn of(function: &Function) -> Self {
        Self { own: Hex(function.fingerprint), others: Hex(function.sources_fingerprint) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedBody {
    pub key: Key,
    /// As in `open.wide`. Empty for a body that is no state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: String,
    pub entered: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Option<f64>,
    /// Each with the fingerprint of its condition, and whether that held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whens: Vec<(Hex, bool)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub timers: Vec<SavedTimer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<SavedStateValue>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedTimer {
    pub repeats: bool,
    pub length: Source,
    pub block: Hex,
    /// Missing once an `after` has fired.
    pub pending: Option<Pending>,
}

/// In flicks.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pending {
    pub left: i64,
    pub length: i64,
    pub moment: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedStateValue {
    pub slot: Key,
    /// The fingerprint of the way to its object.
    pub path: Option<Hex>,
    pub source: Source,
    /// The object that it was written to, and the value. Missing if it was skipped.
    pub written: Option<(ObjectId, Named)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedOverride {
    pub target: ObjectId,
    pub slot: Key,
    pub base: Named,
    pub current: Named,
    /// The object and body of the state that set it last.
    pub latest: (ObjectId, Key),
}

#[derive(Serialize, Deserialize)]
pub struct SavedBlock {
    pub moment: u64,
    pub object: ObjectId,
    pub body: Key,
    pub run: u64,
    /// For a branch, the moment of the block that waits for it.
    pub parent: Option<u64>,
    pub is_main: bool,
    pub frames: Vec<SavedFrame>,
    pub wait: SavedWait,
}

#[derive(Serialize, Deserialize)]
pub struct SavedFrame {
    pub function: Key,
    /// With the body, this finds a handler whose number among its like has changed.
    pub name: EcoString,
    pub body: Key,
    pub fingerprint: Hex,
    /// Which of its function's waits it stands at, and how many those are.
    pub rest: (usize, usize),
    pub this: ObjectId,
    pub locals: Vec<Named>,
}

/// What the instruction that it stands at doesn't tell.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedWait {
    Timer(Pending),
    Task {
        object: ObjectId,
        work: SavedWork,
        is_interrupted: bool,
    },
    Until,
    /// The object whose event or action it waits for, if it is one object's.
    Signal(ObjectId),
    /// With what has been pressed so far.
    Rebind(SavedAction, Vec<Control>),
    Branches(usize),
}

/// What an animation moves is told by its instruction.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedWork {
    Animate { from: Named, to: Named, elapsed: f64, seconds: f64, easing: u32 },
    Move { place: Named, speed: f64 },
    Turn { place: Named, speed: f64 },
    Clip { serial: u64 },
    Fly(Box<Flight>),
    Narrate { file: EcoString, elapsed: f64 },
}

/// One object's input action.
#[derive(Serialize, Deserialize)]
pub struct SavedAction {
    pub object: ObjectId,
    pub body: Key,
    pub name: EcoString,
}

/// The edges of buttons that pauses have held back.
#[derive(Serialize, Deserialize)]
pub struct SavedDebts {
    pub missed: Vec<SavedRelease>,
    /// Each with a moment of its stay.
    pub owed: Vec<(SavedRelease, u64)>,
    /// By the moment of the block that waits.
    pub waits: Vec<(u64, Edge)>,
}

/// A button's release, for one object's body.
#[derive(Serialize, Deserialize)]
pub struct SavedRelease {
    pub object: ObjectId,
    pub body: Key,
    pub button: SavedButton,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedButton {
    Action(SavedAction),
    Control(Control),
}

/// Written as text, since many readers of JSON round a number of 64 bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hex(pub u64);

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::from_str_radix(&EcoString::deserialize(deserializer)?, 16).map(Self).map_err(de::Error::custom)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
