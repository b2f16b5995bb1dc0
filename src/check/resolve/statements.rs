//! Blocks and their statements.

use super::frame::{Nature, Within};
use crate::check::context::Checker;
use crate::check::typed::{Block, Expr, Role, Statement, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::{PartId, Type};
use crate::source::Span;
use crate::syntax::tree::{self, StatementKind as Written, Storage};

impl Checker<'_> {
    pub fn block(&mut self, written: &tree::Block) -> Block {
        // Statements are large and most blocks hold one, so room to spare would be most of a scene's memory.
        let mut block = Block::with_capacity(written.statements.len());
        self.enclosed(|checker| {
            block.extend(written.statements.iter().filter_map(|written| checker.statement(written)))
        });
        block
    }

    /// Gives nothing for a statement that is a mistake.
    fn statement(&mut self, written: &tree::Statement) -> Option<Statement> {
        let span = written.span;
        self.offer_statements(span);
        if self.frame.role == Role::Ui && !self.suits_ui(written) {
            return None;
        }
        let kind = match &written.kind {
            Written::If { branches, otherwise } => self.if_statement(branches, otherwise.as_ref()),
            Written::For { item, list, block } => {
                let (list, ty) = self.list_value(list);
                self.enclosed(|checker| {
                    let item = checker.add_local(item, ty, Nature::Given);
                    StatementKind::For { item, list, block: checker.loop_block(block) }
                })
            }
            Written::While { condition, block } => {
                let condition = self.value_of(condition, &Type::Bool);
                let block = self.assuming(&condition, true, |checker| checker.loop_block(block));
                StatementKind::While(condition, block)
            }
            Written::Repeat { count, block } => {
                StatementKind::Repeat(self.value_of(count, &Type::Number), self.loop_block(block))
            }
            Written::Forever(block) => StatementKind::Forever(self.loop_block(block)),
            Written::Together(block) => StatementKind::Together(self.branches(block)),
            Written::Race(block) => StatementKind::Race(self.branches(block)),
            Written::Do(block) => StatementKind::Do(self.block(block)),
            Written::Start(block) => StatementKind::Start(self.apart(false, |checker| checker.block(block))),
            Written::Call { call, block } => self.call_statement(call, block.as_ref())?,
            Written::Group { name, block } => self.group(name, block)?,
            other => self.plain_statement(other, span)?,
        };
        Some(Statement { span, kind })
    }

    /// A statement with no block. It is kept apart so that nested blocks need little stack.
    #[inline(never)]
    fn plain_statement(&mut self, written: &Written, span: Span) -> Option<StatementKind> {
        Some(match written {
            Written::Variable(variable) => self.local_variable(variable),
            Written::Assign { target, operator, value } => self.assign(target, *operator, value),
            Written::Break => self.in_loop(span).then_some(StatementKind::Break)?,
            Written::Continue => self.in_loop(span).then_some(StatementKind::Continue)?,
            Written::Return(value) => self.return_statement(value.as_ref(), span)?,
            Written::Wait(length) => StatementKind::Wait(self.wait_length(length)),
            Written::WaitUntil(condition) => StatementKind::WaitUntil(self.value_of(condition, &Type::Bool)),
            Written::WaitFor(pattern) => self.wait_for(pattern)?,
            Written::Animate { target, value, duration, easing } => {
                self.animate(target, value, duration, easing.as_ref())
            }
            Written::Send { event, arguments, to } => {
                let to = to.as_ref().map_or(self.this(span), |to| self.value_of(to, &Type::OBJECT));
                let (event, arguments) = self.message(event, arguments)?;
                StatementKind::Send { event, arguments, to }
            }
            Written::Broadcast { event, arguments } => {
                let (event, arguments) = self.message(event, arguments)?;
                StatementKind::Broadcast { event, arguments }
            }
            Written::Destroy(object) => {
                let object = self.value_of(object, &Type::OBJECT);
                if object.ty == Type::Object(PartId::SCENE) {
                    self.report(Diagnostic::error("no-place_destroy", object.span));
                }
                StatementKind::Destroy(object)
            }
            Written::Transition(target) => StatementKind::Go(self.transition(target, span)?),
            Written::Expect { condition, within } => StatementKind::Expect {
                condition: self.value_of(condition, &Type::Bool),
                within: within.as_ref().map(|length| self.value_of(length, &Type::Number)),
            },
            Written::Error(names) => {
                self.frame.lost.extend(names.iter().map(|name| name.text.clone()));
                return None;
            }
            _ => return None,
        })
    }

    fn local_variable(&mut self, variable: &tree::Variable) -> StatementKind {
        let nature = if variable.storage == Storage::Let { Nature::Let } else { Nature::Var };
        let written = variable.ty.as_ref().map(|written| self.written_type(written));
        let value = match &written {
            Some(ty) => self.value_of(&variable.value, ty),
            None => self.value(&variable.value, None),
        };
        let ty =
            written.unwrap_or_else(|| if nature == Nature::Var { self.widened(&value.ty) } else { value.ty.clone() });
        StatementKind::Declare(self.add_local(&variable.name, ty, nature), value)
    }

    fn wait_length(&mut self, written: &tree::Expr) -> Expr {
        let length = self.value(written, Some(&Type::Number));
        if length.ty == Type::Bool {
            let error = Diagnostic::error("wrong-type_wait", length.span);
            return self.fail(error.fix(Span { end: length.span.start, ..length.span }, "until "));
        }
        self.conform(length, &Type::Number)
    }

    fn if_statement(&mut self, written: &[tree::Branch], otherwise: Option<&tree::Block>) -> StatementKind {
        let (branches, otherwise): (Vec<_>, _) = self.enclosed(|checker| {
            let branches = written.iter().map(|branch| {
                let condition = checker.value_of(&branch.condition, &Type::Bool);
                let block = checker.assuming(&condition, true, |checker| checker.block(&branch.block));
                checker.frame.assume(&condition, false);
                (condition, block)
            });
            (branches.collect(), otherwise.map(|block| checker.block(block)).unwrap_or_default())
        });
        for ((condition, _), _) in
            branches.iter().zip(written).take_while(|(_, branch)| ends_in(&branch.block, Exit::Block))
        {
            self.frame.assume(condition, false);
        }
        StatementKind::If { branches, otherwise }
    }

    fn loop_block(&mut self, written: &tree::Block) -> Block {
        let outer = self.frame.within;
        self.frame.within.is_loop = true;
        let block = self.block(written);
        self.frame.within = outer;
        block
    }

    /// Checks what runs on its own, beside the block around it.
    pub fn apart(&mut self, is_branch: bool, check: impl FnOnce(&mut Self) -> Block) -> Block {
        let outer = self.frame.within;
        self.frame.within = Within { is_loop: false, is_branch, is_far_loop: outer.is_loop || outer.is_far_loop };
        let block = check(self);
        self.frame.within = outer;
        block
    }

    fn branches(&mut self, written: &tree::Block) -> Block {
        self.apart(true, |checker| {
            let branches = written.statements.iter().filter_map(|branch| {
                if let Written::Variable(variable) = &branch.kind {
                    checker.report(Diagnostic::error("misplaced_branch", branch.span).arg("name", &variable.name.text));
                    checker.frame.lost.insert(variable.name.text.clone());
                }
                checker.enclosed(|checker| checker.statement(branch))
            });
            branches.collect()
        })
    }

    fn in_loop(&mut self, span: Span) -> bool {
        let error = match self.frame.within {
            Within { is_loop: true, .. } => return true,
            Within { is_far_loop: true, .. } => Diagnostic::error("misplaced_leave", span),
            _ => Diagnostic::error("misplaced_loop", span),
        };
        self.report(error.arg("word", self.text(span)));
        false
    }

    fn return_statement(&mut self, written: Option<&tree::Expr>, span: Span) -> Option<StatementKind> {
        let result = self.frame.result.clone();
        let error = match (written, &result) {
            _ if self.frame.within.is_branch => Diagnostic::error("misplaced_leave", span).arg("word", "return"),
            (None, Type::Nothing | Type::Error) => return Some(StatementKind::Return(None)),
            (None, _) => Diagnostic::error("wrong-return_empty", span).arg("wanted", self.describe(&result)),
            (Some(value), Type::Nothing) => Diagnostic::error("wrong-return_value", value.span),
            (Some(value), _) => return Some(StatementKind::Return(Some(self.value_of(value, &result)))),
        };
        self.report(error);
        None
    }
}

/// How far a block must be left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Block,
    Function,
}

/// Whether no way through a block reaches its end. What couldn't be read gets the benefit of the doubt.
pub fn ends_in(block: &tree::Block, exit: Exit) -> bool {
    block.statements.iter().any(|statement| match &statement.kind {
        Written::Return(_) | Written::Transition(_) | Written::Error(_) => true,
        Written::Call { call, .. } => matches!(call.kind, tree::ExprKind::Error),
        Written::Break | Written::Continue => exit == Exit::Block,
        Written::If { branches, otherwise: Some(otherwise) } => {
            ends_in(otherwise, exit) && branches.iter().all(|branch| ends_in(&branch.block, exit))
        }
        Written::Do(block) => ends_in(block, exit),
        Written::Forever(block)
        | Written::While { condition: tree::Expr { kind: tree::ExprKind::Bool(true), .. }, block } => !breaks(block),
        _ => false,
    })
}

fn breaks(block: &tree::Block) -> bool {
    block.statements.iter().any(|statement| match &statement.kind {
        Written::Break => true,
        Written::If { branches, otherwise } => branches.iter().map(|branch| &branch.block).chain(otherwise).any(breaks),
        Written::Do(block) => breaks(block),
        _ => false,
    })
}
