//! The built-in functions, actions, computed properties and widgets. One declaration gives each its signature, its
//! description and its code, and the checker, the simulation and the manual all read that.
//!
//! A built-in never calls the simulation: it gives a value, a task to wait on, or a request.

mod bodies;
mod camera;
mod chance;
mod clips;
mod controls;
mod data;
mod formula;
mod lists;
mod motion;
mod numbers;
mod rig;
mod scene;
mod shapes;
mod sight;
mod signature;
mod sound;
mod task;
mod text;
mod widgets;

use std::sync::LazyLock;

pub use clips::missing_clip;
use ecow::EcoString;
pub use formula::{Maths, Words};
use glam::DVec2;
pub use signature::{Family, Parameter, Pattern, Receiver, Signature};
pub use task::{Task, Work, read_slot, stored_by, write_slot};

use crate::diagnostic::Message;
use crate::input::InputEvent;
use crate::program::code::ListEdit;
use crate::program::{ActionId, BodyId, BuiltinId, FieldId, InputRef, ObjectId, Table, Value};
use crate::world::World;

/// Several may share a name and a role: the first whose parameters fit is meant.
pub static LIBRARY: LazyLock<Table<BuiltinId, Builtin>> = LazyLock::new(|| {
    let topics = [
        ("Shapes", shapes::all()),
        ("Places and motion", motion::all()),
        ("The scene", scene::all()),
        ("Saves and logs", data::all()),
        ("Numbers, vectors and colours", numbers::all()),
        ("Chance", chance::all()),
        ("Lists", lists::all()),
        ("Text", text::all()),
        ("Input", controls::all()),
        ("VR", rig::all()),
        ("Widgets", widgets::all()),
        ("Rays, bounds and detail", sight::all()),
        ("The camera", camera::all()),
        ("Models", clips::all()),
        ("Sound", sound::all()),
        ("Physics", bodies::all()),
        ("In tests", controls::for_tests().into_iter().chain([data::logged()]).collect()),
    ];
    topics
        .into_iter()
        .flat_map(|(topic, all)| all.into_iter().map(move |builtin| Builtin { topic, ..builtin }))
        .collect()
});

pub struct Builtin {
    pub signature: Signature,
    pub docs: &'static str,
    /// The heading that it stands under in the manual.
    pub topic: &'static str,
    pub role: Role,
    /// What may be assigned to a property that isn't read only.
    pub accepts: Option<Pattern>,
    pub takes_time: bool,
    pub uses_chance: bool,
    /// For tests, and for the actions that only tests call.
    pub tests_only: bool,
    /// Whether the scene can be its receiver, though the scene has no place or shape.
    pub for_scene_too: bool,
    pub code: Code,
    pub setter: Option<Setter>,
    /// The same result, to the bit, if each object is a child of the scene and stands for this property of its own.
    /// That lets it run in batches.
    pub unnested: Option<(FieldId, Formula)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Gives a value and changes nothing.
    Function,
    /// Changes the scene, and stands only as a statement.
    Action,
    /// A name with no brackets: a computed property if it has a receiver, else a value such as `pi`.
    Value,
    Edit(ListEdit),
    Widget(Content),
}

/// What a widget's block holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// It has no block.
    Nothing,
    Widgets,
    /// What a press does.
    Handler,
}

#[derive(Clone, Copy)]
pub enum Code {
    /// Arithmetic on words, which becomes part of the caller's code and so runs in batches too.
    Formula(Formula),
    Native(Native),
    /// List edits, widgets and a list's `count` have instructions of their own.
    Instruction,
}

type Formula = fn(&mut dyn Maths, &[Words]) -> Words;
type Native = fn(&mut Call) -> Result<Outcome, Message>;

#[derive(Clone, Copy)]
pub struct Setter {
    /// The stored property that it changes, if it is one.
    pub stores: Option<FieldId>,
    pub write: fn(&mut World, ObjectId, &Value) -> Result<(), Message>,
}

pub struct Call<'a> {
    pub world: &'a mut World,
    /// The receiver, or else the caller. It exists.
    pub this: ObjectId,
    /// The object whose block is running, and whose stream of random numbers is used.
    pub runner: ObjectId,
    /// The runner's body that the block belongs to.
    pub body: BodyId,
    pub arguments: &'a mut [Value],
    /// How many items it has copied or scanned, which counts towards a runaway.
    pub items: usize,
}

pub enum Outcome {
    Done(Value),
    Wait(Work),
    Request(Request),
}

/// What only the simulation can do.
pub enum Request {
    Press(InputRef),
    Release(InputRef),
    Tap(InputRef),
    Push(InputRef, DVec2),
    Rebind(ObjectId, ActionId),
    Prompt(ObjectId, ActionId),
    Rumble {
        object: ObjectId,
        strength: f64,
        seconds: f64,
    },
    Feed(InputEvent),
    Click(ObjectId),
    /// Each with its index among those that have this text, if that is given.
    ClickButton(EcoString, Option<usize>),
    SetWidget(EcoString, Option<usize>, Value),
    Shows(EcoString),
}

impl Builtin {
    fn new(role: Role, signature: &'static str, docs: &'static str, code: Code) -> Self {
        Self {
            signature: Signature::parse(signature),
            docs,
            topic: "",
            role,
            accepts: None,
            takes_time: false,
            uses_chance: false,
            tests_only: false,
            for_scene_too: false,
            code,
            setter: None,
            unnested: None,
        }
    }

    fn takes_time(self) -> Self {
        Self { takes_time: true, ..self }
    }

    fn for_scene_too(self) -> Self {
        Self { for_scene_too: true, ..self }
    }

    fn unnested(self, property: FieldId, formula: Formula) -> Self {
        Self { unnested: Some((property, formula)), ..self }
    }

    fn settable(self, accepts: &str, setter: Setter) -> Self {
        Self { accepts: Some(signature::pattern(accepts)), setter: Some(setter), ..self }
    }
}

fn formula(signature: &'static str, docs: &'static str, formula: Formula) -> Builtin {
    Builtin::new(Role::Function, signature, docs, Code::Formula(formula))
}

fn function(signature: &'static str, docs: &'static str, native: Native) -> Builtin {
    Builtin::new(Role::Function, signature, docs, Code::Native(native))
}

fn action(signature: &'static str, docs: &'static str, native: Native) -> Builtin {
    Builtin::new(Role::Action, signature, docs, Code::Native(native))
}

fn property(signature: &'static str, docs: &'static str, native: Native) -> Builtin {
    Builtin::new(Role::Value, signature, docs, Code::Native(native))
}

fn done(value: Value) -> Result<Outcome, Message> {
    Ok(Outcome::Done(value))
}

impl Call<'_> {
    /// Counts items that take several times as long as a copy does, so that a loop of them is stopped as soon.
    fn work_on(&mut self, items: usize) {
        self.items += 4 * items;
    }

    fn number(&self, index: usize) -> f64 {
        self.arguments[index].as_number()
    }

    /// A text that it goes through.
    fn text(&mut self, index: usize) -> EcoString {
        let Value::Text(text) = &self.arguments[index] else { return EcoString::new() };
        self.items += text.len();
        text.clone()
    }

    /// A list that it goes through.
    fn list(&mut self, index: usize) -> &[Value] {
        self.items += self.arguments[index].items().len();
        self.arguments[index].items()
    }

    fn place(&self, index: usize) -> Result<glam::DVec3, Message> {
        self.world.place(&self.arguments[index]).ok_or_else(|| Message::new("none_place"))
    }

    fn object(&self, index: usize) -> Result<ObjectId, Message> {
        Some(self.arguments[index].as_object())
            .filter(|&it| self.world.exists(it))
            .ok_or_else(|| Message::new("none_argument"))
    }

    fn positive(&self, index: usize, name: &str) -> Result<f64, Message> {
        let number = self.number(index);
        if number > 0.0 {
            return Ok(number);
        }
        Err(Message::new("bad-argument_positive")
            .arg("name", name)
            .arg("value", self.world.shown(&self.arguments[index])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_signature_reads_and_has_a_description() {
        for builtin in LIBRARY.values() {
            let signature = &builtin.signature;
            assert!(builtin.docs.ends_with('.'), "{}", signature.text);
            assert_eq!(builtin.role == Role::Value, !signature.text.contains('('), "{}", signature.text);
        }
    }
}
