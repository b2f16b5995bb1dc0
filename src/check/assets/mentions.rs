//! The texts in a scene that name files, or may come to.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::pattern::Pattern;
use crate::builtins::{self, LIBRARY};
use crate::check::context::{Checker, Origin};
use crate::check::typed::{Block, Expr, ExprKind, Function, StatementKind};
use crate::check::walk::each_expr;
use crate::program::{AssetKind, BuiltinId, FieldId, PartId, Slot, Type};
use crate::source::Span;
use crate::syntax::tree::Storage;

pub struct Mention {
    pub span: Span,
    pub pattern: Pattern,
    /// Missing for a file that only has to be there.
    pub kind: Option<AssetKind>,
    /// False for a text that only looks like a file's name, and may be meant for something else.
    pub is_sure: bool,
}

struct Search<'a> {
    checker: &'a Checker<'a>,
    found: BTreeMap<(Span, Option<AssetKind>), Mention>,
    /// The kinds whose names may come from anywhere: through a parameter, say, or a variable that changes.
    open: BTreeSet<AssetKind>,
    followed: FxHashSet<(FieldId, Option<AssetKind>)>,
}

/// In order of place.
pub fn mentions(checker: &Checker) -> Vec<Mention> {
    let mut search = Search { checker, found: BTreeMap::new(), open: BTreeSet::new(), followed: FxHashSet::default() };
    for value in written_to(checker, FieldId::TEXTURE) {
        search.name(value.value, Some(AssetKind::Image), true);
    }
    each_value(checker, &mut |value| {
        if let ExprKind::Builtin { builtin, arguments, .. } = &value.kind {
            search.call(*builtin, arguments);
        }
        if let Some(voice) = voice_for_library(checker, value) {
            search.name(voice, Some(AssetKind::Sound), true);
        }
    });
    checker.functions.values().for_each(|function| search.widgets(&function.block));
    let mut folders = BTreeSet::new();
    if !search.open.is_empty() {
        each_value(checker, &mut |value| {
            folders.extend(Pattern::of(value).and_then(|text| text.folder()));
            if let Some(pattern) = Pattern::of(value)
                && let Some(kind) = pattern.kind().filter(|kind| search.open.contains(kind))
            {
                let mention = Mention { span: value.span, pattern, kind: Some(kind), is_sure: false };
                search.found.entry((value.span, Some(kind))).or_insert(mention);
            }
        });
    }
    // A gap may be filled with any of the folders that the scene speaks of.
    let with_folders = |mention: Mention| {
        let deeper = folders.iter().filter_map(|folder| mention.pattern.inside(folder));
        let deeper: Vec<_> = deeper.map(|pattern| Mention { pattern, ..mention }).collect();
        std::iter::once(mention).chain(deeper)
    };
    search.found.into_values().flat_map(with_folders).collect()
}

impl Search<'_> {
    fn call(&mut self, builtin: BuiltinId, arguments: &[Expr]) {
        let signature = &LIBRARY[builtin].signature;
        for (parameter, argument) in signature.parameters.iter().zip(arguments) {
            if parameter.pattern == builtins::Pattern::File {
                self.name(argument, AssetKind::taken_by(signature.name), true);
            }
        }
    }

    fn widgets(&mut self, block: &Block) {
        for statement in block {
            if let StatementKind::Widget { widget, arguments, .. } = &statement.kind {
                self.call(*widget, arguments);
            }
            statement.contents().1.into_iter().for_each(|block| self.widgets(block));
        }
    }

    /// Follows a value that names a file back to the texts that it comes from.
    fn name(&mut self, value: &Expr, kind: Option<AssetKind>, is_direct: bool) {
        if let Some(pattern) = Pattern::of(value) {
            // A gap may hold a whole name, with folders in it.
            self.open.extend(kind.filter(|_| pattern.whole().is_none()));
            // A variable may start as something that isn't a name yet.
            let is_sure = is_direct || kind.is_some() && pattern.kind() == kind;
            if pattern.whole().is_none_or(|name| is_sure && !name.is_empty()) {
                self.found.insert((value.span, kind), Mention { span: value.span, pattern, kind, is_sure });
            }
            return;
        }
        match &value.kind {
            ExprKind::If(_, then, otherwise) => [then, otherwise].iter().for_each(|it| self.name(it, kind, is_direct)),
            ExprKind::List(items) => items.iter().for_each(|item| self.name(item, kind, is_direct)),
            ExprKind::Index(list, _) => self.name(list, kind, is_direct),
            ExprKind::Builtin { builtin, arguments, .. }
                if ["pick", "image_file"].contains(&LIBRARY[*builtin].signature.name) =>
            {
                arguments.iter().for_each(|argument| self.name(argument, kind, is_direct));
            }
            &ExprKind::Field(_, field) if self.followed.insert((field, kind)) => {
                self.open.extend(kind);
                let start = match self.checker.fields[field].origin {
                    Origin::Variable(_, function) if self.is_constant(field) => Some(function),
                    Origin::Item(index) => Some(self.checker.loops[index].function),
                    _ => None,
                };
                let start = start.and_then(|function| result(&self.checker.functions[function]));
                start.into_iter().for_each(|start| self.name(start, kind, false));
            }
            _ => self.open.extend(kind),
        }
    }

    /// The starting value of a variable that is set elsewhere may never be used.
    fn is_constant(&self, field: FieldId) -> bool {
        matches!(self.checker.fields[field].origin, Origin::Variable(it, _) if it.storage == Storage::Let)
    }
}

/// What an action or a record of `std` is given as its `voice`, which is always a sound file.
fn voice_for_library<'a>(checker: &Checker, value: &'a Expr) -> Option<&'a Expr> {
    let (key, index, arguments) = match &value.kind {
        ExprKind::Call { function, arguments, .. } => {
            let function = &checker.functions[*function];
            (&function.key, function.locals.iter().position(|it| it.name == "voice")?, arguments)
        }
        ExprKind::Record(record, arguments) => {
            let record = &checker.program.records[*record];
            (&record.key, record.members.iter().position(|it| it.name == "voice")?, arguments)
        }
        _ => return None,
    };
    arguments.get(index).filter(|_| key.starts_with("file:std."))
}

fn each_value<'a>(checker: &'a Checker, visit: &mut impl FnMut(&'a Expr)) {
    checker.functions.values().for_each(|function| each_expr(&function.block, visit));
}

/// The value of a function that is a lone value.
pub fn result(function: &Function) -> Option<&Expr> {
    if let StatementKind::Return(value) = &function.block.first()?.kind { value.as_ref() } else { None }
}

/// A value that is given to a property.
pub struct Write<'a> {
    pub value: &'a Expr,
    /// The part that the object is sure to have. Missing for a starting value.
    pub later_to: Option<PartId>,
}

pub fn written_to<'a>(checker: &'a Checker, property: FieldId) -> Vec<Write<'a>> {
    fn assigned<'a>(block: &'a Block, property: FieldId, writes: &mut Vec<Write<'a>>) {
        for statement in block {
            if let StatementKind::Assign { target, operator: None, value } = &statement.kind
                && let ExprKind::Field(object, field) = &target.kind
                && *field == property
            {
                writes.push(Write { value, later_to: Some(part_of(object)) });
            }
            statement.contents().1.into_iter().for_each(|block| assigned(block, property, writes));
        }
    }
    let (slot, mut writes) = (Slot::Field(property), Vec::new());
    let value = |function| result(&checker.functions[function]);
    let starting = checker.parts.values().flat_map(|part| &part.settings).filter(|setting| setting.slot == slot);
    writes.extend(starting.filter_map(|setting| Some(Write { value: value(setting.value)?, later_to: None })));
    for body in checker.program.bodies.values() {
        for state_value in body.values.iter().filter(|it| it.setting.slot == slot) {
            let later_to = Some(state_value.target.and_then(value).map_or(body.part, part_of));
            writes.extend(value(state_value.setting.value).map(|value| Write { value, later_to }));
        }
    }
    checker.functions.values().for_each(|function| assigned(&function.block, property, &mut writes));
    each_value(checker, &mut |spawn| {
        if let ExprKind::Spawn(_, settings) = &spawn.kind {
            let given = settings.iter().filter(|(own, _)| *own == slot);
            writes.extend(given.map(|(_, value)| Write { value, later_to: Some(part_of(spawn)) }));
        }
    });
    writes
}

pub fn part_of(object: &Expr) -> PartId {
    if let Type::Object(part) = object.ty { part } else { PartId::OBJECT }
}
