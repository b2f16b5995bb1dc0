//! A `spawn` or a `close_up` whose state is left before anyone could see it.

use super::flow::leaves;
use super::survey::{Survey, each_statement};
use crate::builtins::LIBRARY;
use crate::check::context::Checker;
use crate::check::typed::{Block, Expr, ExprKind, Role, Statement, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::{Body, BodyId, EventId, Slot, Transition, Trigger};
use crate::source::Span;

pub fn undone(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (id, function) in checker.functions.iter() {
        if !matches!(function.role, Role::Handler | Role::Tick | Role::Ui) {
            continue;
        }
        let mut blocks = vec![&function.block];
        each_statement(&function.block, &mut |statement| match statement.kind {
            StatementKind::Together(_) | StatementKind::Race(_) => {}
            _ => blocks.extend(statement.contents().1),
        });
        let body = &checker.program.bodies[function.body];
        let on_finishing = (body.enter == Some(id)).then(|| move_on_finishing(checker, survey, body)).flatten();
        for (index, block) in blocks.into_iter().enumerate() {
            let Some(leaving) = closing_move(block).or(on_finishing.filter(|_| index == 0)) else { continue };
            let mut deeds = Vec::new();
            last_deeds(survey, block, &mut deeds);
            warnings.extend(deeds.into_iter().filter_map(|deed| warn(checker, function.body, deed, leaving)));
        }
    }
    warnings
}

fn warn(checker: &Checker, body: BodyId, deed: &Expr, (transition, span): (Transition, Span)) -> Option<Diagnostic> {
    let program = &checker.program;
    let mut states = program.outward(body).filter(|&body| program.bodies[body].is_state());
    let (state, warning) = match &deed.kind {
        ExprKind::Spawn(class, settings) => {
            let slots = settings.iter().map(|(slot, _)| *slot);
            let has_parent = slots
                .chain(program.classes[*class].settings.iter().map(|it| it.slot))
                .any(|slot| matches!(slot, Slot::Computed(builtin) if LIBRARY[builtin].signature.name == "parent"));
            let home = states.last().filter(|_| checker.is_scene(checker.part_of(body)) && !has_parent)?;
            (home, Diagnostic::warning("undone_spawn", deed.span).arg("name", &program.classes[*class].name))
        }
        _ => (states.next()?, Diagnostic::warning("undone_close-up", deed.span)),
    };
    leaves(program, state, transition).then(|| warning.arg("state", &program.bodies[state].name).related(span, "left"))
}

fn closing_move(block: &Block) -> Option<(Transition, Span)> {
    let last = block.last()?;
    if let StatementKind::Go(transition) = last.kind { Some((transition, last.span)) } else { None }
}

/// The `->` that follows the end of a body's `enter` with no time passing.
fn move_on_finishing(checker: &Checker, survey: &Survey, body: &Body) -> Option<(Transition, Span)> {
    let on = body.ons.iter().find(|on| on.trigger == Trigger::Event(EventId::FINISHED))?;
    let block = &checker.functions[on.run].block;
    let is_at_once = body.machines.is_empty() && on.guard.is_none() && !block.iter().any(|it| survey.may_wait(it));
    closing_move(block).filter(|_| is_at_once)
}

/// Finds each `spawn` and `close_up` after which no more time passes in a block.
fn last_deeds<'a>(survey: &Survey, block: &'a [Statement], deeds: &mut Vec<&'a Expr>) {
    use StatementKind::*;
    for statement in block.iter().rev() {
        let waits = survey.may_wait(statement);
        match &statement.kind {
            Run(value) | Declare(_, value) | Assign { value, .. } => match value.kind {
                ExprKind::Spawn(..) => deeds.push(value),
                ExprKind::Builtin { builtin, .. } if LIBRARY[builtin].signature.name == "close_up" => deeds.push(value),
                _ => {}
            },
            Together(_) | Race(_) if waits => {}
            Start(_) | Widget { .. } | Forever(_) => {}
            _ => {
                // One that ends in a `->` of its own is looked at by itself.
                let inside = statement.contents().1.into_iter().filter(|inner| closing_move(inner).is_none());
                inside.for_each(|inner| last_deeds(survey, inner, deeds));
            }
        }
        if waits {
            return;
        }
    }
}
