//! Calls that stand as statements, and among them the widgets of `ui` and `panel`.

use super::search::built_ins;
use crate::builtins::{self, Content, LIBRARY};
use crate::check::context::Checker;
use crate::check::suggest::{listed, offer};
use crate::check::typed::{Block, Role, Statement, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::BuiltinId;
use crate::source::Span;
use crate::syntax::tree::{self, Argument, Name, StatementKind as Written, Storage, Surface};

fn is_widget(role: builtins::Role) -> bool {
    matches!(role, builtins::Role::Widget(_))
}

/// The widgets that can stand inside another.
pub fn inner_widgets() -> impl Iterator<Item = &'static str> {
    let names = LIBRARY.values().filter(|builtin| is_widget(builtin.role)).map(|builtin| builtin.signature.name);
    names.filter(|name| !matches!(*name, "ui" | "panel"))
}

impl Checker<'_> {
    /// A whole `ui` or `panel`.
    pub fn surface(&mut self, surface: Surface, keyword: Span, arguments: &[Argument], block: &tree::Block) {
        let name = Name { span: keyword, text: if surface == Surface::Screen { "ui" } else { "panel" }.into() };
        let (body, span) = (self.frame.body, keyword.to(block.span));
        let id = self.reserve(body, Role::Ui, &name.text, keyword, span);
        self.define(id, |checker| {
            checker.widget(&name, arguments, Some(block)).map(|kind| Statement { span, kind }).into_iter().collect()
        });
        self.program.bodies[body].ui.push(id);
    }

    /// Reports a statement that does something, since UI only shows things.
    pub fn suits_ui(&mut self, statement: &tree::Statement) -> bool {
        match &statement.kind {
            Written::Variable(variable) if variable.storage != Storage::Let => {
                self.frame.lost.insert(variable.name.text.clone());
            }
            Written::Variable(_) | Written::If { .. } | Written::For { .. } | Written::Repeat { .. } => return true,
            Written::Break | Written::Continue | Written::Call { .. } | Written::Group { .. } | Written::Error(_) => {
                return true;
            }
            _ => {}
        }
        self.report(Diagnostic::error("misplaced_in-ui", self.first_word(statement.span)));
        false
    }

    pub fn call_statement(&mut self, call: &tree::Expr, block: Option<&tree::Block>) -> Option<StatementKind> {
        let parts = match &call.kind {
            tree::ExprKind::Call { callee, arguments } => Some((callee, arguments)),
            tree::ExprKind::Error => return None,
            _ => None,
        };
        if self.frame.role == Role::Ui {
            if let Some((callee, arguments)) = parts
                && let tree::ExprKind::Name(name) = &callee.kind
            {
                return self.inner_widget(name, arguments, block);
            }
            self.report(Diagnostic::error("misplaced_in-ui", call.span));
            return None;
        }
        let kind = match parts {
            Some((callee, arguments)) => self.call(callee, arguments, None, call.span),
            None => StatementKind::Run(self.compound(call, None)),
        };
        if let Some(block) = block.filter(|_| !matches!(&kind, StatementKind::Run(call) if call.is_error())) {
            self.report(Diagnostic::error("misplaced_block", block.span));
        }
        Some(kind)
    }

    /// `row { … }`
    pub fn group(&mut self, name: &Name, block: &tree::Block) -> Option<StatementKind> {
        if self.frame.role == Role::Ui {
            return self.inner_widget(name, &[], Some(block));
        }
        let error = match name.text.as_str() {
            "ui" | "panel" | "enter" | "exit" | "input" => {
                Diagnostic::error("misplaced_declaration", name.span).arg("name", &name.text)
            }
            text if inner_widgets().any(|widget| widget == text) => {
                Diagnostic::error("misplaced_widget", name.span).arg("name", text)
            }
            text => {
                let near = self.nearest(text, || ["together", "race", "start", "do", "forever"]);
                offer(Diagnostic::error("unknown-function_block", name.span), name, near)
            }
        };
        self.report(error);
        None
    }

    fn inner_widget(
        &mut self,
        name: &Name,
        arguments: &[Argument],
        block: Option<&tree::Block>,
    ) -> Option<StatementKind> {
        let text = name.text.as_str();
        if inner_widgets().any(|widget| widget == text) {
            return self.widget(name, arguments, block);
        }
        let is_routine = self.search(|scope| scope.routines.get(text).copied()).is_some()
            || self.program.plugins.routine(text).is_some();
        let error = if matches!(text, "ui" | "panel") {
            Diagnostic::error("misplaced_declaration", name.span).arg("name", text)
        } else if is_routine || built_ins(text, |role| role == builtins::Role::Action).next().is_some() {
            Diagnostic::error("misplaced_in-ui", name.span)
        } else {
            let error = Diagnostic::error("unknown-function_widget", name.span).arg("known", listed(inner_widgets()));
            offer(error, name, self.nearest(text, inner_widgets))
        };
        self.report(error);
        self.skim_arguments(arguments);
        None
    }

    fn widget(&mut self, name: &Name, arguments: &[Argument], written: Option<&tree::Block>) -> Option<StatementKind> {
        let candidates: Vec<BuiltinId> = built_ins(&name.text, is_widget).collect();
        let builtins::Role::Widget(content) = LIBRARY[*candidates.first()?].role else { return None };
        let bound = self.bind(candidates, name, arguments, None, None);
        let block = match (content, written) {
            (_, None) => Block::new(),
            (Content::Nothing, Some(written)) => {
                self.report(Diagnostic::error("misplaced_block", written.span));
                Block::new()
            }
            (Content::Widgets, Some(written)) => self.apart(false, |checker| checker.block(written)),
            (Content::Handler, Some(written)) => {
                self.frame.role = Role::Handler;
                let block = self.apart(false, |checker| checker.block(written));
                self.frame.role = Role::Ui;
                block
            }
        };
        bound.map(|bound| StatementKind::Widget { widget: bound.builtin, arguments: bound.arguments, block })
    }
}
