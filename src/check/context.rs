//! What the passes learn about a scene besides the program itself.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::sync::Arc;

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::index::Notes;
use super::load::Unit;
use super::resolve::Frame;
use super::typed::{Expr, Function, Role};
use crate::diagnostic::Diagnostic;
use crate::program::{
    ActionId, BodyId, ClassId, EnumId, EventId, FieldId, FunctionId, PartId, PartKind, PluginId, Plugins, Program,
    RecordId, Setting, Table, Type, Value,
};
use crate::source::{FileId, Files, Sources, Span};
use crate::syntax::tree;

pub struct Checker<'a> {
    pub files: &'a dyn Files,
    pub units: &'a [Unit],
    pub sources: &'a Sources,
    pub program: Program,
    pub functions: Table<FunctionId, Function>,
    pub diagnostics: Vec<Diagnostic>,
    pub watched: Vec<PathBuf>,
    /// The names of files that were made to start at the main file's folder.
    pub rooted: FxHashSet<Span>,

    pub scopes: Table<BodyId, Scope<'a>>,
    pub parts: Table<PartId, Makeup<'a>>,
    pub fields: Table<FieldId, FieldNote<'a>>,
    /// Where each is declared, unless it is built in.
    pub events: Table<EventId, Option<Span>>,
    pub actions: Table<ActionId, ActionNote<'a>>,
    /// Each file's part, by `FileId`.
    pub file_parts: Vec<PartId>,
    pub loops: Vec<Loop<'a>>,
    /// Each `fn` and `action`.
    pub routines: Vec<(FunctionId, &'a tree::Function)>,
    /// All that is declared with parameters, with its name and the body that it is written in.
    pub headings: Vec<(Callee, &'a tree::Name, BodyId, &'a [tree::Parameter])>,
    pub parameters: FxHashMap<Callee, Vec<Parameter>>,

    /// The states of each name, anywhere in the scene.
    pub states_named: Names<'a, Vec<BodyId>>,
    /// The variables and children of each name, anywhere in the scene.
    pub fields_named: Names<'a, SmallVec<[FieldId; 2]>>,
    /// The enum values of each name, the built-in ones first.
    pub choices_named: Names<'a, SmallVec<[(EnumId, u32); 1]>>,
    /// Where each field stands in its record.
    pub record_fields: FxHashMap<(RecordId, EcoString), usize>,
    /// Names that something broken may have been meant to declare, so that their uses aren't mistakes of their own.
    pub lost: FxHashSet<EcoString>,
    /// The events that code sends.
    pub sent: FxHashSet<EventId>,

    /// The function that is being checked.
    pub frame: Frame,
    /// How deeply the checking of values is nested, through those of other variables too.
    pub depth: usize,
    pub was_too_deep: bool,
    /// How many more names may be compared in looking for near misses.
    pub patience: Cell<usize>,
    /// Kept only for an editor.
    pub notes: Option<RefCell<Notes>>,
    /// Where the name starts that an editor asks about.
    pub cursor: Option<Span>,
    /// How often each key has been given out.
    keys: FxHashMap<EcoString, u32>,
}

pub type Names<'a, T> = FxHashMap<&'a str, T>;

/// The names that one body declares.
#[derive(Default)]
pub struct Scope<'a> {
    pub declarations: &'a [tree::Declaration],
    pub values: Names<'a, Item>,
    /// A nameless object's copies of the variables of the `for`s around it.
    pub items: Names<'a, FieldId>,
    /// The objects that are declared in its states, at any depth.
    pub inner: Names<'a, Item>,
    pub routines: Names<'a, FunctionId>,
    pub events: Names<'a, EventId>,
    /// Its states and machines, and those of its machines.
    pub states: Names<'a, SmallVec<[BodyId; 2]>>,
    /// In `std`, the same without the helpers: all that users see of it.
    pub offered: Option<Box<Scope<'a>>>,
    /// For a module of `std`, all that `use … as` reaches: that, and what the modules that it passes on offer.
    pub aliased: Option<Box<Scope<'a>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Field(FieldId),
    /// Objects of one name in two states.
    Twins(FieldId, FieldId),
    Action(ActionId),
    Part(PartId),
    Enum(EnumId),
    Record(RecordId),
    /// `use … as name`. Holds nothing if the file couldn't be read.
    Module(Option<FileId>),
}

/// How a part is put together.
#[derive(Default)]
pub struct Makeup<'a> {
    pub file: FileId,
    /// Where names are looked up next: the body that declares this object, or the file of this kind or behavior.
    pub outer: Option<BodyId>,
    /// What follows the `:` in its heading.
    pub written_base: Option<&'a tree::Path>,
    pub base: Option<(PartId, Span)>,
    pub requires: Option<PartId>,
    /// Its `with`s.
    pub adds: Vec<(PartId, Span, &'a [tree::Argument])>,
    /// The objects that are made as soon as it is entered.
    pub holds: Vec<(PartId, Span)>,
    /// For a file, those whose names it sees: the user's, then those of `std`.
    pub used: [Vec<PartId>; 2],
    /// All its states, at any depth.
    pub states: Names<'a, SmallVec<[BodyId; 2]>>,
    /// The values of its root's own variables.
    pub defaults: Vec<Setting>,
    pub settings: Vec<Setting>,
    pub class: Option<ClassId>,
    /// The reference to this object, if it has a name.
    pub field: Option<FieldId>,
    /// Something that it builds on is unknown, so it may have any name.
    pub is_incomplete: bool,
}

pub struct FieldNote<'a> {
    /// Of its name. Empty for a property.
    pub span: Span,
    pub origin: Origin<'a>,
    /// How far the working out of its type has come.
    pub progress: Progress,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Property,
    /// A `var` or `let`, and the function that gives its value.
    Variable(&'a tree::Variable, FunctionId),
    Child,
    /// The variable of this one of `loops`.
    Item(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Waiting,
    Working,
    Done,
}

pub struct ActionNote<'a> {
    pub written: &'a tree::InputAction,
    /// False if a mistake hides whether it is a button, a number or a `vec2`.
    pub is_known: bool,
}

/// A `for` among declarations.
pub struct Loop<'a> {
    pub item: &'a tree::Name,
    pub list: &'a tree::Expr,
    pub function: FunctionId,
    /// The loops around it, outermost first.
    pub around: Vec<usize>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    Routine(FunctionId),
    Record(RecordId),
    Event(EventId),
    Plugin(PluginId),
}

#[derive(Clone)]
pub struct Parameter {
    pub name: EcoString,
    pub ty: Type,
    pub default: Option<Fallback>,
}

/// What a parameter is when no argument is given for it.
#[derive(Clone)]
pub enum Fallback {
    Constant(Value),
    Computed(FunctionId),
}

impl<'a> Checker<'a> {
    pub fn new(files: &'a dyn Files, units: &'a [Unit], sources: &'a Sources, plugins: &Arc<Plugins>) -> Self {
        let program = Program::builtin(plugins);
        let property = FieldNote { span: Span::default(), origin: Origin::Property, progress: Progress::Done };
        Self {
            files,
            units,
            sources,
            scopes: program.bodies.map(|_| Scope::default()),
            parts: program.parts.map(|_| Makeup::default()),
            fields: program.fields.map(|_| FieldNote { ..property }),
            events: program.events.map(|_| None),
            program,
            functions: Table::default(),
            diagnostics: Vec::new(),
            watched: Vec::new(),
            rooted: FxHashSet::default(),
            actions: Table::default(),
            file_parts: Vec::new(),
            loops: Vec::new(),
            routines: Vec::new(),
            headings: Vec::new(),
            parameters: FxHashMap::default(),
            states_named: Names::default(),
            fields_named: Names::default(),
            choices_named: Names::default(),
            record_fields: FxHashMap::default(),
            lost: FxHashSet::default(),
            sent: FxHashSet::default(),
            frame: Frame::new(BodyId::default(), Role::Value),
            depth: 0,
            was_too_deep: false,
            patience: Cell::new(super::suggest::PATIENCE),
            notes: None,
            cursor: None,
            keys: FxHashMap::default(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports a mistake, and gives the value that stands in its place.
    pub fn fail(&mut self, diagnostic: Diagnostic) -> Expr {
        let span = diagnostic.span.unwrap_or_default();
        self.report(diagnostic);
        Expr::error(span)
    }

    /// Adds a function whose block comes later. It is known across edits by its label; `text` is what edits change.
    pub fn reserve(&mut self, body: BodyId, role: Role, label: &str, span: Span, text: Span) -> FunctionId {
        let key = self.numbered([&self.program.bodies[body].key, "/", label].concat().into());
        self.functions.push(Function {
            name: label.into(),
            key,
            span,
            fingerprint: self.fingerprint(text),
            role,
            body,
            parameters: 0,
            locals: Vec::new(),
            result: Type::Nothing,
            block: Vec::new(),
        })
    }

    /// Makes a key unique, by its number among those that are spelt alike.
    pub fn numbered(&mut self, key: EcoString) -> EcoString {
        let count = self.keys.entry(key.clone()).or_default();
        *count += 1;
        format!("{key}#{count}").into()
    }

    pub fn fingerprint(&self, span: Span) -> u64 {
        self.units[span.file.0 as usize].parsed.fingerprint(span)
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.sources.text(span)
    }

    pub fn part_of(&self, body: BodyId) -> PartId {
        self.program.bodies[body].part
    }

    pub fn root(&self, part: PartId) -> BodyId {
        self.program.parts[part].root
    }

    pub fn file_root(&self, file: FileId) -> BodyId {
        self.root(self.file_parts[file.0 as usize])
    }

    pub fn is_scene(&self, part: PartId) -> bool {
        self.program.parts[part].kind == PartKind::Scene
    }

    /// Whether an object with this part is sure to have the other.
    pub fn has(&self, part: PartId, other: PartId) -> bool {
        part == other || other == PartId::OBJECT || self.program.parts[part].includes.contains(&other)
    }

    /// The part that stands for the whole object in types: all files are the one scene.
    pub fn whole(&self, part: PartId) -> PartId {
        if self.is_scene(part) { PartId::SCENE } else { part }
    }
}
