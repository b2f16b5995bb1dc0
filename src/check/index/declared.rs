//! Adds the declarations to what the passes noted, and puts it all in order.

use super::{Index, Mention, Symbol};
use crate::check::context::{Callee, Checker, Item};
use crate::check::resolve::Nature;
use crate::program::{BodyKind, PartKind, Type};
use crate::source::Span;
use crate::syntax::tree::{DeclarationKind, UseSource};

pub fn finish(checker: &mut Checker, index: &mut Index) {
    let mut notes = checker.notes.take().unwrap_or_default().into_inner();
    for each in &checker.loops {
        let ty = match &checker.functions[each.function].result {
            Type::List(item) => Type::clone(item),
            _ => Type::Error,
        };
        notes.locals.insert(each.item.span, (ty, Nature::Given));
        notes.mentions.push(Mention { span: each.item.span, symbol: Symbol::Local(each.item.span) });
    }
    let mut declare = |symbol, span: Span| {
        if span.start < span.end {
            index.declared.insert(symbol, span);
            // A routine's parameter has been noted as a local.
            if !matches!(symbol, Symbol::Member(Callee::Routine(_), _)) {
                notes.mentions.push(Mention { span, symbol });
            }
        }
    };
    from_tables(checker, &mut declare);
    from_files(checker, &mut declare);

    notes.mentions.sort_by_key(|mention| mention.span);
    // A call is noted as the first built-in of its name, and again once its arguments have chosen one.
    notes.mentions.dedup_by(|later, earlier| {
        let is_choice = matches!((earlier.symbol, later.symbol), (Symbol::Builtin(_), Symbol::Builtin(_)));
        if is_choice && later.span == earlier.span {
            *earlier = *later;
        }
        later == earlier
    });
    (index.mentions, index.locals, index.answer) = (notes.mentions, notes.locals, notes.answer);
}

fn from_tables(checker: &Checker, declare: &mut impl FnMut(Symbol, Span)) {
    let program = &checker.program;
    checker.fields.iter().for_each(|(field, note)| declare(checker.field_symbol(field), note.span));
    program.actions.iter().for_each(|(id, action)| declare(Symbol::Action(id), action.span));
    for (id, body) in program.bodies.iter() {
        match (body.kind, program.parts[body.part].kind) {
            (BodyKind::Root, PartKind::Kind | PartKind::Behavior) => declare(Symbol::Part(body.part), body.span),
            (BodyKind::Root, _) => {}
            _ => declare(Symbol::State(id), body.span),
        }
    }
    for &(callee, name, _, parameters) in &checker.headings {
        declare(callee.into(), name.span);
        for (index, parameter) in parameters.iter().enumerate() {
            declare(Symbol::Member(callee, index), parameter.name.span);
        }
    }
}

/// What no table keeps a place for.
fn from_files(checker: &Checker, declare: &mut impl FnMut(Symbol, Span)) {
    for (unit, &part) in checker.units.iter().zip(&checker.file_parts) {
        let scope = &checker.scopes[checker.root(part)];
        for declaration in scope.declarations {
            match &declaration.kind {
                DeclarationKind::Enum { name, values } => {
                    let Some(&Item::Enum(id)) = scope.values.get(name.text.as_str()) else { continue };
                    declare(Symbol::Enum(id), name.span);
                    // A second enum of the same name has other values.
                    let known = values.iter().zip(&checker.program.enums[id].values);
                    (0..).zip(known).for_each(|(index, (value, _))| declare(Symbol::Choice(id, index), value.span));
                }
                DeclarationKind::Use { source, alias } => {
                    let span = match source {
                        UseSource::Module(path) => path.span,
                        UseSource::File(name) => name.span,
                    };
                    unit.uses.get(&declaration.span).into_iter().for_each(|&file| declare(Symbol::File(file), span));
                    alias.iter().for_each(|alias| declare(Symbol::Alias(alias.span), alias.span));
                }
                _ => {}
            }
        }
    }
}

impl From<Callee> for Symbol {
    fn from(callee: Callee) -> Self {
        match callee {
            Callee::Routine(id) => Self::Routine(id),
            Callee::Record(id) => Self::Record(id),
            Callee::Event(id) => Self::Event(id),
            Callee::Plugin(id) => Self::Plugin(id),
        }
    }
}
