//! A run written out by name, and taken up again by a program that may have been edited meanwhile.
//!
//! Nothing in a snapshot is an index into a program. Objects keep their ids, so references need no mending.

mod align;
mod blocks;
mod named;
mod objects;
mod restore;
mod states;
mod take;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ecow::EcoString;
use glam::DVec3;
use named::Named;

use super::tick::Clock;
use super::{Fed, Run};
use crate::builtins::Work;
use crate::diagnostic::{Argument, Message};
use crate::input::Control;
use crate::program::code::Function;
use crate::program::{EventId, ObjectId, Program};
use crate::world::Sounds;

/// A program's name for one of its classes, bodies, fields or functions.
type Key = EcoString;

struct Snapshot {
    made: u64,
    ticks: u64,
    moment: u64,
    clock: Clock,
    /// Of each slot.
    generations: Vec<u32>,
    /// In order of creation.
    objects: Vec<SavedObject>,
    overrides: Vec<SavedOverride>,
    /// In the order that they began to wait.
    blocks: Vec<SavedBlock>,
    /// The class of each object declaration, with the fingerprint of the `for`s around it.
    declarations: Vec<(Key, u64)>,
}

struct SavedObject {
    id: ObjectId,
    class: Key,
    name: EcoString,
    serial: u64,
    keeper: ObjectId,
    kept_in: Key,
    parent: ObjectId,
    former_parent: ObjectId,
    /// Its place and turn in the world, if its parent could go without it.
    pose: Option<[DVec3; 2]>,
    /// What its `spawn` set.
    given: Vec<Key>,
    stream: u64,
    /// Leaves out the properties that have no starting value and were never changed.
    values: Vec<SavedValue>,
    /// The active ones, outer first.
    bodies: Vec<SavedBody>,
    /// The last state of each machine that isn't active, for `recall`.
    recalled: Vec<Key>,
    /// For each machine that has any, its states before this one, for `back`.
    histories: Vec<Vec<Key>>,
}

/// A field without its state values, or a computed property that has a starting value.
struct SavedValue {
    slot: Key,
    value: Named,
    source: Option<Source>,
    /// Whether it is still what its starting value gives. Only asked where that could change with the text around it.
    is_untouched: bool,
}

/// What tells whether a value's text, or that of a `let` or `fn` which it is made from, was edited.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Source {
    own: u64,
    others: u64,
}

impl Source {
    fn of(function: &Function) -> Self {
        Self { own: function.fingerprint, others: function.sources_fingerprint }
    }
}

struct SavedBody {
    key: Key,
    /// As in `open.wide`. Empty for a body that is no state.
    path: String,
    entered: u64,
    progress: Option<f64>,
    /// Each with the fingerprint of its condition, and whether that held.
    whens: Vec<(u64, bool)>,
    timers: Vec<SavedTimer>,
    values: Vec<SavedStateValue>,
}

struct SavedTimer {
    repeats: bool,
    length: Source,
    block: u64,
    /// Missing once an `after` has fired.
    pending: Option<Pending>,
}

/// In flicks.
#[derive(Clone, Copy)]
struct Pending {
    left: i64,
    length: i64,
    moment: u64,
}

struct SavedStateValue {
    slot: Key,
    /// The fingerprint of the way to its object.
    path: Option<u64>,
    source: Source,
    /// The object that it was written to, and the value. Missing if it was skipped.
    written: Option<(ObjectId, Named)>,
}

struct SavedOverride {
    target: ObjectId,
    slot: Key,
    base: Named,
    current: Named,
    /// The object and body of the state that set it last.
    latest: (ObjectId, Key),
}

struct SavedBlock {
    moment: u64,
    object: ObjectId,
    body: Key,
    run: u64,
    /// For a branch, the moment of the block that waits for it.
    parent: Option<u64>,
    is_main: bool,
    frames: Vec<SavedFrame>,
    wait: SavedWait,
}

struct SavedFrame {
    function: Key,
    /// With the body, this finds a handler whose number among its like has changed.
    name: EcoString,
    body: Key,
    fingerprint: u64,
    /// Which of its function's waits it stands at, and how many those are.
    rest: (usize, usize),
    this: ObjectId,
    locals: Vec<Named>,
}

/// What the instruction that it stands at doesn't tell.
enum SavedWait {
    Timer(Pending),
    /// An animation's slot is that of its instruction.
    Task {
        object: ObjectId,
        work: Work,
        is_interrupted: bool,
    },
    Until,
    /// The object whose event or action it waits for, if it is one object's.
    Signal(ObjectId),
    /// The action's object, body and name, and what has been pressed so far.
    Rebind(ObjectId, Key, EcoString, Vec<Control>),
    Branches(usize),
}

impl Run {
    /// Goes on with an edited program, from where the run is. Says what had to be reset.
    pub fn reload(&mut self, program: Arc<Program>) -> Message {
        self.as_one(Fed::Reload(program.clone()), |run| run.go_on_with(program))
    }

    fn go_on_with(&mut self, program: Arc<Program>) -> Message {
        if let Some(aligned) = align::align(&self.world.program, &program) {
            self.world.program = Arc::new(aligned);
        }
        let snapshot = self.snapshot();
        let old = std::mem::replace(self, Self::empty(program.clone(), self.options()));
        // These belong to the player rather than to the scene.
        (self.world.view, self.world.effects, self.pointers) = (old.world.view, old.world.effects, old.pointers);
        self.world.playbacks = old.world.playbacks;
        self.world.inherit_contacts(old.world.physics);
        self.world.sounds = Sounds { narrator: None, ..old.world.sounds };
        self.hands = old.hands;
        let restored = self.restore_all(&program, &snapshot);
        self.inherit_controls(&program, old.controls, &old.world.program);
        self.world.keep_close_ups(|world, object, key| {
            let body = restored.bodies.get(key).map(|&body| (body, world.row(object, program.bodies[body].part)));
            matches!(body, Some((body, Some(row))) if super::activity::is_in(world, &program, row, body))
        });
        if program.needs_stand_in() {
            self.need_rig(&program);
        }
        let reset = self.catch_up(&program, restored);
        self.empty_queue(&program);
        self.announce(&program, EventId::RELOADED, ObjectId::SCENE, &[]);
        self.react(&program);
        summary(reset)
    }
}

fn summary(names: Vec<String>) -> Message {
    const SHOWN: usize = 6;
    let listed = Argument::list(names.iter().take(SHOWN).map(|name| format!("`{name}`")));
    match names.len() {
        0 => Message::new("reloaded"),
        1..=SHOWN => Message::new("reloaded_reset").arg("names", listed),
        count => Message::new("reloaded_reset_many").arg("names", listed).arg("more", count - SHOWN),
    }
}

/// Finds each thing's counterpart among the others: by the strictest likeness that leaves one, and among equals in order.
fn pair<'a, N, O>(
    new: &[N],
    old: &'a [O],
    likenesses: &[fn(&N, &O) -> bool],
) -> impl Iterator<Item = Option<&'a O>> + use<'a, N, O> {
    let mut free: Vec<&O> = old.iter().collect();
    let mut paired = vec![None; new.len()];
    for is_like in likenesses {
        for (new, partner) in new.iter().zip(&mut paired).filter(|(_, partner)| partner.is_none()) {
            *partner = free.iter().position(|old| is_like(new, old)).map(|index| free.remove(index));
        }
    }
    paired.into_iter()
}
