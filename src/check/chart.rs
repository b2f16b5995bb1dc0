//! Notes each `->` with what leads to it, for the state diagrams.

use super::context::Checker;
use super::typed::{Block, StatementKind};
use crate::builtins::LIBRARY;
use crate::program::{Chart, Move, Step, Transition};
use crate::source::Span;

pub fn chart(checker: &Checker) -> Chart {
    let mut moves = Vec::new();
    for (handler, function) in checker.functions.iter() {
        find(&function.block, &mut Vec::new(), &mut |transition, span, steps| {
            moves.push(Move { body: function.body, handler, steps: steps.to_vec(), transition, span });
        });
    }
    moves.sort_by_key(|it| it.span);
    let states = checker.program.bodies.values().filter(|body| body.is_state());
    let mut own: Vec<_> = states.filter(|state| !checker.units[state.span.file.0 as usize].is_standard).collect();
    own.sort_by_key(|state| state.span);
    let mut seen = rustc_hash::FxHashSet::default();
    Chart { moves, parts: own.iter().map(|state| state.part).filter(|&part| seen.insert(part)).collect() }
}

fn find(block: &Block, steps: &mut Vec<Step>, found: &mut impl FnMut(Transition, Span, &[Step])) {
    for statement in block {
        let (exprs, blocks) = statement.contents();
        if let StatementKind::Go(transition) = statement.kind {
            found(transition, statement.span, steps);
        }
        for (index, inner) in blocks.into_iter().enumerate() {
            let step = match (&statement.kind, exprs.get(index)) {
                (StatementKind::If { .. }, Some(condition)) => Some(Step::If(condition.span)),
                (StatementKind::If { .. }, None) => Some(Step::Else),
                (StatementKind::Widget { widget, .. }, Some(text)) if LIBRARY[*widget].signature.name == "button" => {
                    Some(Step::Button(text.span))
                }
                _ => None,
            };
            let depth = steps.len();
            steps.extend(step);
            find(inner, steps, found);
            steps.truncate(depth);
        }
    }
}
