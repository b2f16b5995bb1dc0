//! Where a block can go on to: steps that are never reached, and loops that never let time pass.

use super::survey::{Survey, each_statement};
use crate::check::context::Checker;
use crate::check::typed::{Block, ExprKind, Function, Statement, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::{BodyId, Program, Transition, Value};

/// The ways in which a statement may end, as bits.
type Ends = u8;
const GOES_ON: Ends = 1;
const BREAKS: Ends = 2;
const RETURNS: Ends = 4;
/// By a `->` that leaves the state that it is written in.
const LEAVES: Ends = 8;

pub fn dead_ends(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for function in checker.functions.values() {
        let mut walk =
            Walk { program: &checker.program, body: function.body, cut_off: Vec::new(), endless: Vec::new() };
        walk.block(&function.block);
        for (last, next) in walk.cut_off {
            let warning = match last.kind {
                StatementKind::Go(_) => Diagnostic::warning("unreachable-step_move", next.span),
                _ if is_unconditional(last) => Diagnostic::warning("unreachable-step_forever", next.span),
                _ => Diagnostic::warning("unreachable-step", next.span),
            };
            warnings.push(warning.related(checker.first_word(last.span), "last"));
        }
        for stuck in walk.endless.into_iter().filter(|endless| !survey.may_wait(endless)) {
            // A `->` in a started block would end the loop too.
            let mut moves = false;
            for inside in stuck.contents().1 {
                each_statement(inside, &mut |inner| moves |= matches!(inner.kind, StatementKind::Go(_)));
            }
            warnings.extend((!moves).then(|| Diagnostic::warning("endless-loop", checker.first_word(stuck.span))));
        }
    }
    warnings
}

/// Whether a handler may come to its end with its state still active.
pub fn can_end(program: &Program, handler: &Function) -> bool {
    let mut walk = Walk { program, body: handler.body, cut_off: Vec::new(), endless: Vec::new() };
    walk.block(&handler.block) & (GOES_ON | RETURNS) != 0
}

/// Whether a `->` that is written in this state, at any depth, is sure to leave it.
pub fn leaves(program: &Program, state: BodyId, transition: Transition) -> bool {
    let (Transition::To(target) | Transition::Recall(target)) = transition else { return false };
    program.bodies[target].part == program.bodies[state].part && (target == state || !program.encloses(state, target))
}

struct Walk<'a> {
    program: &'a Program,
    body: BodyId,
    /// Each statement that never goes on, with the one after it.
    cut_off: Vec<(&'a Statement, &'a Statement)>,
    endless: Vec<&'a Statement>,
}

impl<'a> Walk<'a> {
    fn block(&mut self, block: &'a Block) -> Ends {
        let mut ends = 0;
        for (index, statement) in block.iter().enumerate() {
            let own = self.statement(statement);
            ends |= own & !GOES_ON;
            if own & GOES_ON == 0 {
                self.cut_off.extend(block.get(index + 1).map(|next| (statement, next)));
                return ends;
            }
        }
        ends | GOES_ON
    }

    fn statement(&mut self, statement: &'a Statement) -> Ends {
        use StatementKind::*;
        match &statement.kind {
            Break => BREAKS,
            Continue => 0,
            Return(_) => RETURNS,
            Go(transition) if leaves(self.program, self.body, *transition) => LEAVES,
            Go(_) => RETURNS,
            Do(block) => self.block(block),
            If { .. } => statement.contents().1.into_iter().fold(0, |ends, block| ends | self.block(block)),
            Forever(block) | While(_, block) if is_unconditional(statement) => {
                let inside = self.block(block);
                if inside & !GOES_ON == 0 {
                    self.endless.push(statement);
                }
                inside & (RETURNS | LEAVES) | if inside & BREAKS == 0 { 0 } else { GOES_ON }
            }
            For { block, .. } | While(_, block) | Repeat(_, block) => self.block(block) & !BREAKS | GOES_ON,
            Together(branches) | Race(branches) => {
                branches.iter().for_each(|branch| _ = self.statement(branch));
                GOES_ON
            }
            _ => {
                statement.contents().1.into_iter().for_each(|block| _ = self.block(block));
                GOES_ON
            }
        }
    }
}

/// `forever`, or `while true`.
fn is_unconditional(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::While(condition, _) => matches!(condition.kind, ExprKind::Constant(Value::Bool(true))),
        other => matches!(other, StatementKind::Forever(_)),
    }
}
