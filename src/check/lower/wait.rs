//! Lowers the statements that wait, or whose blocks run at another time.

use super::assign::without_component;
use super::emit::{Emitter, Label};
use crate::builtins::{Content, LIBRARY, Pattern, Role};
use crate::check::typed::{Block, Expr, ExprKind, LocalId, Signal};
use crate::program::code::{Act, Address, BoxOp, Op, Operand};
use crate::program::{BuiltinId, PartId, Slot, Source, Type, Value};

impl Emitter<'_> {
    pub fn wait(&mut self, seconds: &Expr) {
        let time = self.new_words(1);
        self.value_into(seconds, time);
        if self.in_test {
            self.act(Act::Ticks { seconds: time });
        }
        self.act(if self.in_test { Act::WaitTicks { ticks: time } } else { Act::Wait { seconds: time } });
        self.rest();
    }

    pub fn wait_until(&mut self, condition: &Expr) {
        let (first, again, end) = (self.out.ops.len() as Address, self.label_here(), self.label());
        self.jump_if(condition, true, end);
        if self.in_test {
            self.wait_a_tick();
        } else {
            self.out.conditions.push(first..self.out.ops.len() as Address);
            self.act(Act::Until);
            self.rest();
        }
        self.emit(Op::Loop { target: again, steps: 0 });
        self.place(end);
        self.act(Act::Proceed);
    }

    pub fn wait_for(&mut self, signal: &Signal, captures: &[LocalId], filter: Option<&Expr>) {
        let locals = &self.source.locals;
        let homes: Vec<u16> = captures.iter().map(|capture| self.reserve(&locals[capture.0 as usize].ty)).collect();
        let again = self.label_here();
        self.scoped(|this| {
            let (values, spare) = (this.new_box(), this.new_box());
            let act = match signal {
                Signal::Event(event, Source::Object(object)) => {
                    Act::WaitForEvent { event: *event, of: this.at(object, PartId::OBJECT), values }
                }
                Signal::Event(event, Source::Part(part)) => Act::WaitForAny { event: *event, part: *part, values },
                Signal::Edge(input, edge) => Act::WaitForEdge { input: this.input(input), edge: *edge },
            };
            this.act(act);
            this.rest();
            for (index, (capture, &home)) in (0..).zip(captures.iter().zip(&homes)) {
                let is_flat = locals[capture.0 as usize].ty.flat().is_some();
                this.boxes(BoxOp::Member { to: if is_flat { spare } else { home }, record: values, index });
                if is_flat {
                    this.boxes(BoxOp::Unpack { to: home, from: spare });
                }
            }
        });
        captures.iter().zip(homes).for_each(|(&capture, home)| self.bind(capture, home));
        if let Some(filter) = filter {
            let end = self.label();
            self.jump_if(filter, true, end);
            self.emit(Op::Loop { target: again, steps: 0 });
            self.place(end);
        }
    }

    pub fn animate(&mut self, target: &Expr, value: &Expr, duration: &Expr, easing: &Expr) {
        let (whole, component) = without_component(target);
        let (object, slot) = match &whole.kind {
            ExprKind::Field(object, field) => (object, Slot::Field(*field)),
            ExprKind::Builtin { builtin, on, .. } => (on, Slot::Computed(*builtin)),
            other => unreachable!("{other:?} can't be animated"),
        };
        let flat = value.ty.flat().expect("only flat values are animated");
        let at = self.at(object, PartId::OBJECT);
        let (to, seconds, easing) = (self.in_reg(value), self.in_reg(duration), self.in_reg(easing));
        self.act(Act::Animate { at, slot, component, to, flat, seconds, easing });
        self.rest();
    }

    pub fn fork(&mut self, statements: &Block, is_race: bool) {
        if statements.is_empty() {
            return;
        }
        let (branches, end): (Vec<Label>, _) = (statements.iter().map(|_| self.label()).collect(), self.label());
        let (words, boxes) = (self.top.words as u16, self.top.boxes as u16);
        self.act(Act::Fork { branches: branches.clone(), is_race, words, boxes });
        self.rest();
        self.emit(Op::Jump { target: end });
        for (label, statement) in branches.into_iter().zip(statements) {
            self.aside(label, |this| this.block(std::slice::from_ref(statement)));
        }
        self.place(end);
    }

    pub fn start(&mut self, block: &Block) {
        let (label, end) = (self.label(), self.label());
        self.act(Act::Start { block: label });
        self.emit(Op::Jump { target: end });
        self.aside(label, |this| this.block(block));
        self.place(end);
    }

    /// Code that is reached only from its label, and that ends its block.
    fn aside(&mut self, label: Label, inside: impl FnOnce(&mut Self)) {
        let outer = (std::mem::replace(&mut self.is_aside, true), std::mem::take(&mut self.loops));
        self.place(label);
        self.scoped(inside);
        self.act(Act::End);
        (self.is_aside, self.loops) = outer;
    }

    pub fn expect(&mut self, condition: &Expr, within: Option<&Expr>) {
        let ticks_left = within.map(|seconds| {
            let seconds = self.unnamed_number(Some(seconds));
            self.act(Act::Ticks { seconds });
            seconds
        });
        let (again, failed, end) = (self.label_here(), self.label(), self.label());
        self.act(Act::ForgetNotes);
        self.is_noting = true;
        self.jump_if(condition, false, failed);
        self.is_noting = false;
        self.emit(Op::Jump { target: end });
        self.place(failed);
        if let Some(left) = ticks_left {
            let too_late = self.label();
            self.emit(Op::JumpIfLessConst { a: left, b: 1.0, when: true, target: too_late });
            self.emit(Op::AddConst { to: left, a: left, b: -1.0 });
            self.wait_a_tick();
            self.emit(Op::Loop { target: again, steps: 0 });
            self.place(too_late);
        }
        self.span = condition.span;
        self.act(Act::Fail { timed: within.is_some() });
        self.place(end);
    }

    fn wait_a_tick(&mut self) {
        let ticks = self.reg(Operand::Const(1.0));
        self.act(Act::WaitTicks { ticks });
        self.rest();
    }

    pub fn widget(&mut self, widget: BuiltinId, arguments: &[Expr], block: &Block) {
        let builtin = &LIBRARY[widget];
        let is_tied = matches!(builtin.signature.parameters.first().map(|it| &it.pattern), Some(Pattern::Variable(_)));
        let mut arguments = arguments.to_vec();
        // Without a label, it goes by its variable.
        if let (true, [variable, .., label]) = (is_tied, &mut arguments[..])
            && matches!(label.kind, ExprKind::Constant(Value::Nothing))
        {
            *label =
                Expr::constant(label.span, Type::Text, Value::Text(self.program.sources.text(variable.span).into()));
        }
        let (span, can_be_worked) = (self.span, is_tied || builtin.role == Role::Widget(Content::Handler));
        if can_be_worked {
            let read = |&item: &LocalId| {
                Expr::new(span, self.source.locals[item.0 as usize].ty.clone(), ExprKind::Local(item))
            };
            arguments.extend(self.items.iter().map(read));
        }
        let (first, count, depth) = (self.in_new_boxes(&arguments), arguments.len() as u16, self.widget_depth);
        self.span = span;
        if !can_be_worked {
            self.act(Act::Widget { widget, arguments: first, count, depth, block: None });
            self.widget_depth += 1;
            self.block(block);
            self.widget_depth -= 1;
            return;
        }
        let (label, end) = (self.label(), self.label());
        self.act(Act::Widget { widget, arguments: first, count, depth, block: Some(label) });
        self.emit(Op::Jump { target: end });
        self.aside(label, |this| match arguments.first().filter(|_| is_tied) {
            Some(variable) => {
                let mut home = first;
                if variable.ty.flat().is_some() {
                    home = this.new_words(1);
                    this.boxes(BoxOp::Unpack { to: home, from: first });
                }
                let value = this.alias(&variable.ty, home);
                this.assign(variable, None, &value);
            }
            None => this.block(block),
        });
        self.place(end);
    }
}
