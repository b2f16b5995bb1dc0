//! Turns typed blocks into instructions, and decides where data lies.

mod arrange;
mod assign;
mod condition;
mod emit;
mod statement;
mod value;
mod wait;

use rustc_hash::{FxHashMap, FxHashSet};

use super::typed::{self, ExprKind, Role};
use super::{graph, walk};
use crate::builtins::LIBRARY;
use crate::diagnostic::Diagnostic;
use crate::program::code::{At, Op};
use crate::program::schema::PROPERTIES;
use crate::program::{FieldId, FunctionId, Id, Program, Route, RouteId, Table, scramble};

type Functions = Table<FunctionId, typed::Function>;

/// Fills in the program's functions and layout. It must have checked without errors.
pub fn lower(program: &mut Program, functions: &Functions) -> Result<(), Diagnostic> {
    program.layout = arrange::arrange(program, functions);
    let mut shared = Shared { routes: Table::default(), test_copies: FxHashMap::default(), to_copy: Vec::new() };
    let mut lowered: Table<FunctionId, _> = Table::default();
    for function in functions.values() {
        lowered.push(emit::function(program, functions, &mut shared, function, function.role == Role::Test)?);
    }
    while let Some(&action) = shared.to_copy.get(lowered.next_id().index() - functions.next_id().index()) {
        lowered.push(emit::function(program, functions, &mut shared, &functions[action], true)?);
    }
    program.functions = lowered;
    program.layout.routes = shared.routes;
    trace_sources(program, functions);
    find_standalone(program);
    Ok(())
}

/// What lowering one function adds to the program.
struct Shared {
    routes: Table<RouteId, Route>,
    /// A test pauses after each statement, also in the actions that it calls. So each of those is lowered once more,
    /// and the scene's own calls pay nothing for it.
    test_copies: FxHashMap<FunctionId, FunctionId>,
    to_copy: Vec<FunctionId>,
}

/// Works out what each value follows from, so that editing a `let` or a `fn` shows in the values made from it.
fn trace_sources(program: &mut Program, functions: &Functions) {
    let constant = |(id, function): (_, &typed::Function)| match function.role {
        Role::Constant(field) => Some((field, id)),
        _ => None,
    };
    let constants: FxHashMap<_, _> = functions.iter().filter_map(constant).collect();
    let mut sources = functions.map(|_| Vec::new());
    for (id, function) in functions.iter() {
        let (mut is_repeatable, mut reads_variable) = (true, false);
        walk::each_expr(&function.block, &mut |expr| match &expr.kind {
            ExprKind::Field(_, field) => match constants.get(field) {
                Some(&constant) => sources[id].push(constant),
                None => reads_variable |= field.index() >= PROPERTIES.len(),
            },
            ExprKind::Call { function, .. } => sources[id].push(*function),
            ExprKind::Builtin { builtin, .. } => is_repeatable &= !LIBRARY[*builtin].uses_chance,
            ExprKind::Spawn(..) | ExprKind::Plugin(..) => is_repeatable = false,
            _ => {}
        });
        (program.functions[id].is_repeatable, program.functions[id].reads_variable) = (is_repeatable, reads_variable);
    }
    for group in graph::groups(functions.ids(), |id| sources[id].clone()) {
        let (mut fingerprint, mut is_repeatable, mut reads_variable) = (0u64, true, false);
        for &source in group.iter().flat_map(|&id| &sources[id]) {
            let lowered = &program.functions[source];
            // A sum, so that moving declarations around changes nothing.
            fingerprint =
                fingerprint.wrapping_add(scramble(lowered.fingerprint ^ scramble(lowered.sources_fingerprint)));
            reads_variable |= lowered.reads_variable;
            // A `let` is only read again, not computed again.
            is_repeatable &= lowered.is_repeatable || matches!(functions[source].role, Role::Constant(_));
        }
        for id in group {
            program.functions[id].sources_fingerprint = fingerprint;
            program.functions[id].is_repeatable &= is_repeatable;
            program.functions[id].reads_variable |= reads_variable;
        }
    }
}

fn find_standalone(program: &mut Program) {
    let loop_fields: FxHashSet<FieldId> =
        program.classes.values().flat_map(|class| &class.loop_fields).copied().collect();
    let is_standalone = |op: &Op| match *op {
        Op::Load { at: At::Own, column, .. } => {
            program.layout.columns[column].field.is_some_and(|field| loop_fields.contains(&field))
        }
        Op::Const { .. } | Op::Copy { .. } | Op::Select { .. } | Op::Unary { .. } | Op::Return { .. } => true,
        Op::Add { .. } | Op::Subtract { .. } | Op::Multiply { .. } | Op::Binary { .. } => true,
        Op::AddConst { .. } | Op::MultiplyConst { .. } | Op::BinaryConst { .. } => true,
        _ => false,
    };
    program.functions.values_mut().for_each(|function| function.is_standalone = function.ops.iter().all(is_standalone));
}
