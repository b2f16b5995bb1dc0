//! What each name in a scene stands for, as an editor wants to know it. None of this is recorded unless one asks.

mod declared;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ecow::EcoString;
use rustc_hash::FxHashMap;

use super::context::Checker;
use super::load::{self, Unit};
use super::typed::Function;
use super::{Cache, Callee, Models, Nature};
use crate::diagnostic::Diagnostic;
use crate::input::Control;
use crate::program::{
    ActionId, BodyId, BuiltinId, EnumId, EventId, FieldId, FunctionId, PartId, PluginId, Plugins, Program, RecordId,
    Table, Type,
};
use crate::source::{FileId, Files, Sources, Span};
use crate::syntax::tree;

/// Checks a scene as far as `reach` says, and keeps what it finds. Nothing is lowered.
pub fn index(files: &dyn Files, path: &Path, plugins: &Arc<Plugins>, mut reach: Reach) -> Index {
    let models = if matches!(reach, Reach::Cursor(..)) { Models::All } else { Models::Named };
    super::with_room(|| {
        let index = run_passes(files, path, models, plugins, &mut reach);
        match models == Models::Named && super::may_mean_a_model(&index.diagnostics, &index.sources) {
            true => run_passes(files, path, Models::All, plugins, &mut reach),
            false => index,
        }
    })
}

fn run_passes(files: &dyn Files, path: &Path, models: Models, plugins: &Arc<Plugins>, reach: &mut Reach) -> Index {
    let (units, mut checked) = load::load(files, path, models);
    let identity = |(file, unit): (u32, &Unit)| {
        (!unit.is_standard).then(|| files.identify(&checked.sources.file(FileId(file)).path).ok())?
    };
    let mut index = Index { paths: (0..).zip(&units).map(identity).collect(), ..Index::default() };
    if !units.is_empty() {
        let mut checker = Checker::new(files, &units, &checked.sources, plugins);
        checker.notes = Some(RefCell::default());
        if let Reach::Cursor(path, offset) = *reach {
            checker.cursor = Some(Span::new(index.file(path).unwrap_or(FileId(u32::MAX)), offset, offset));
            checker.patience.set(0);
        }
        super::find_names(&mut checker);
        if let Reach::Whole(cache) = reach {
            super::assemble(&mut checker);
            super::examine(&mut checker, &checked.diagnostics, cache, &|_, _, _| {});
        }
        checker.resolve_unrun_tests();
        declared::finish(&mut checker, &mut index);
        checked.diagnostics.append(&mut checker.diagnostics);
        (index.program, index.functions) = (checker.program, checker.functions);
    }
    checked.tidy();
    Index { sources: checked.sources, diagnostics: checked.diagnostics, units, ..index }
}

pub enum Reach<'a> {
    /// With the warnings, and the mistakes in models and sounds.
    Whole(&'a mut Cache),
    /// Only names and types.
    Names,
    /// Only the declaration that holds this place in this file, and what may stand for the name that starts there.
    Cursor(&'a Path, usize),
}

#[derive(Default)]
pub struct Index {
    pub sources: Sources,
    /// In order of place.
    pub diagnostics: Vec<Diagnostic>,
    /// Its tables, which the symbols point into. It can't run.
    pub program: Program,
    /// In order of place. A name that stands for several things, as after `is`, has one for each.
    pub mentions: Vec<Mention>,
    /// Where the name of each thing is that isn't built in.
    pub declared: FxHashMap<Symbol, Span>,
    pub locals: FxHashMap<Span, (Type, Nature)>,
    pub answer: Option<Answer>,
    /// The one spelling of each file's path. Those of `std` have none.
    paths: Vec<Option<PathBuf>>,
    units: Vec<Unit>,
    functions: Table<FunctionId, Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    pub span: Span,
    pub symbol: Symbol,
}

/// Whatever a name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Property(FieldId),
    Variable(FieldId),
    Constant(FieldId),
    Child(FieldId),
    /// By where it is declared. The variable of a `for` among declarations is one too.
    Local(Span),
    Action(ActionId),
    /// A kind, a behavior, or `scene`.
    Part(PartId),
    Enum(EnumId),
    Choice(EnumId, u32),
    Record(RecordId),
    Routine(FunctionId),
    Event(EventId),
    /// A record's field, an event's value, or a routine's parameter as a call names it.
    Member(Callee, usize),
    /// A state or a machine.
    State(BodyId),
    /// The name after `use … as`, by where it is declared.
    Alias(Span),
    File(FileId),
    Builtin(BuiltinId),
    Argument(BuiltinId, usize),
    Plugin(PluginId),
    Control(Control),
    Color([u8; 4]),
    Word(Vocabulary, &'static str),
}

/// The built-in words that no table declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vocabulary {
    Language,
    Type,
    Device,
    Binding,
    /// Of a binding such as `directions(up: …)`.
    Parameter,
    /// Of a button.
    Reading,
    /// Of a vector or a colour.
    Component,
}

/// What may stand at the cursor.
#[derive(Default)]
pub struct Answer {
    /// The nearest first, so that of two with one name the first is meant.
    pub offers: Vec<Offer>,
    pub expected: Option<Type>,
}

pub struct Offer {
    pub name: EcoString,
    pub symbol: Symbol,
    /// A `:` and a value would follow it.
    pub is_label: bool,
}

/// What the passes write down on their way.
#[derive(Default)]
pub struct Notes {
    pub mentions: Vec<Mention>,
    pub locals: FxHashMap<Span, (Type, Nature)>,
    pub answer: Option<Answer>,
}

impl Index {
    /// By the one spelling of its path.
    pub fn file(&self, path: &Path) -> Option<FileId> {
        self.paths.iter().position(|known| known.as_deref() == Some(path)).map(|index| FileId(index as u32))
    }

    pub fn path(&self, file: FileId) -> Option<&Path> {
        self.paths.get(file.0 as usize)?.as_deref()
    }

    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.units.len() as u32).map(FileId)
    }

    pub fn tree(&self, file: FileId) -> &tree::Body {
        &self.units[file.0 as usize].parsed.body
    }

    pub fn mentions_in(&self, file: FileId) -> &[Mention] {
        let first = self.mentions.partition_point(|mention| mention.span.file < file);
        &self.mentions[first..self.mentions.partition_point(|mention| mention.span.file <= file)]
    }

    /// Those of the name that holds a place, or ends at it.
    pub fn mentions_at(&self, file: FileId, offset: usize) -> &[Mention] {
        let mentions = self.mentions_in(file);
        let earlier = &mentions[..mentions.partition_point(|mention| mention.span.start as usize <= offset)];
        let last = earlier.chunk_by(|a, b| a.span == b.span).next_back();
        last.filter(|last| offset <= last[0].span.end as usize).unwrap_or_default()
    }

    /// Where a symbol's name is declared, unless it is built in.
    pub fn declaration(&self, symbol: Symbol) -> Option<Span> {
        match symbol {
            Symbol::Local(span) | Symbol::Alias(span) => Some(span),
            Symbol::File(file) => Some(Span::new(file, 0, 0)),
            _ => self.declared.get(&symbol).copied(),
        }
    }

    /// What a routine gives: `Nothing` for an action.
    pub fn result(&self, routine: FunctionId) -> &Type {
        &self.functions[routine].result
    }
}
