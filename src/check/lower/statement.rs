//! Lowers blocks, and the statements that don't wait.

use super::emit::Emitter;
use crate::builtins::{Code, LIBRARY};
use crate::check::typed::{Block, Expr, ExprKind, LocalId, Operator, Statement, StatementKind};
use crate::program::code::{Act, BoxOp, Op, Reg};
use crate::program::{BodyId, BodyKind, PartId, Route, Transition, Type};

impl Emitter<'_> {
    pub fn block(&mut self, block: &[Statement]) {
        self.scoped(|this| {
            let from = this.top.boxes;
            block.iter().for_each(|statement| this.statement(statement));
            this.clear_boxes(from);
        });
    }

    /// Empties the boxes of the locals that are going out of scope.
    fn clear_boxes(&mut self, from: usize) {
        if self.top.boxes > from {
            self.boxes(BoxOp::Clear { from: from as u16, count: (self.top.boxes - from) as u16 });
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let outer = std::mem::replace(&mut self.span, statement.span);
        match &statement.kind {
            StatementKind::Declare(local, value) => {
                let home = self.reserve(&self.source.locals[local.0 as usize].ty);
                self.value_into(value, home);
                self.bind(*local, home);
            }
            StatementKind::WaitFor { signal, captures, filter } => self.wait_for(signal, captures, filter.as_ref()),
            kind => self.scoped(|this| this.lone_statement(kind)),
        }
        // An action of `std` is one step of a test, as a built-in is.
        if self.in_test && may_touch_scene(statement) && !self.program.sources.is_standard(statement.span) {
            self.act(Act::Settle);
            self.rest();
        }
        self.span = outer;
    }

    /// One that declares nothing for those after it.
    fn lone_statement(&mut self, kind: &StatementKind) {
        match kind {
            StatementKind::Declare(..) | StatementKind::WaitFor { .. } => unreachable!("they declare locals"),
            StatementKind::Assign { target, operator, value } => self.assign(target, *operator, value),
            StatementKind::Edit { list, edit, arguments } => self.edit(list, *edit, arguments),
            StatementKind::Run(expr) => self.run(expr),
            StatementKind::If { branches, otherwise } => self.branches(branches, otherwise),
            StatementKind::For { item, list, block } => {
                self.items.push(*item);
                self.each(*item, list, block);
                self.items.pop();
            }
            StatementKind::While(condition, block) => self.repeating(Some(condition), block),
            StatementKind::Forever(block) => self.repeating(None, block),
            StatementKind::Repeat(count, block) => {
                let (counter, limit) = (self.unnamed_number(None), self.unnamed_number(Some(count)));
                self.emit(Op::Const { to: counter, value: 1.0 });
                self.counting(counter, limit, true, |this| this.block(block));
            }
            StatementKind::Break | StatementKind::Continue => {
                let &(next, end) = self.loops.last().expect("the checker has found its loop");
                self.emit(Op::Jump { target: if matches!(kind, StatementKind::Break) { end } else { next } });
            }
            StatementKind::Return(_) if self.is_aside => self.act(Act::End),
            StatementKind::Return(None) => self.emit(Op::Return { from: 0, width: 0 }),
            StatementKind::Return(Some(value)) => self.give(value),
            StatementKind::Do(block) => self.block(block),
            StatementKind::Send { event, arguments, to } => {
                let to = self.at(to, PartId::OBJECT);
                let (words, boxes) = self.arguments(arguments);
                self.emit(Op::Send { event: *event, to, words, boxes });
            }
            StatementKind::Broadcast { event, arguments } => {
                let (words, boxes) = self.arguments(arguments);
                self.act(Act::Broadcast { event: *event, words, boxes });
            }
            StatementKind::Destroy(object) => {
                let object = self.in_reg(object);
                self.act(Act::Destroy { object });
            }
            StatementKind::Go(transition) => {
                let route = self.route(*transition);
                let route = self.shared.routes.push(route);
                self.emit(Op::Go(route));
            }
            StatementKind::Wait(seconds) => self.wait(seconds),
            StatementKind::WaitUntil(condition) => self.wait_until(condition),
            StatementKind::Animate { target, value, duration, easing } => self.animate(target, value, duration, easing),
            StatementKind::Together(branches) => self.fork(branches, false),
            StatementKind::Race(branches) => self.fork(branches, true),
            StatementKind::Start(block) => self.start(block),
            StatementKind::Expect { condition, within } => self.expect(condition, within.as_ref()),
            StatementKind::Widget { widget, arguments, block } => self.widget(*widget, arguments, block),
        }
    }

    fn run(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Call { function, on, arguments } if expr.ty == Type::Nothing => {
                self.call(*function, on, arguments);
            }
            ExprKind::Builtin { builtin, on, arguments }
                if expr.ty == Type::Nothing && !matches!(LIBRARY[*builtin].code, Code::Formula(_)) =>
            {
                self.native(*builtin, on, arguments);
                if LIBRARY[*builtin].takes_time || self.in_test {
                    self.rest();
                }
            }
            ExprKind::Plugin(plugin, arguments) if expr.ty == Type::Nothing => drop(self.plugin(*plugin, arguments)),
            _ if expr.ty.flat().is_some() => drop(self.words(expr)),
            _ => self.borrowing(expr, |_, _| {}),
        }
    }

    fn give(&mut self, value: &Expr) {
        match (&value.kind, value.ty.flat()) {
            (ExprKind::If(condition, yes, no), _) => {
                let otherwise = self.label();
                self.jump_if(condition, false, otherwise);
                self.scoped(|this| this.give(yes));
                self.place(otherwise);
                self.give(no);
            }
            (_, Some(flat)) => {
                let from = self.in_reg(value);
                self.emit(Op::Return { from, width: flat.width() as u8 });
            }
            (_, None) => {
                let from = self.in_new_box(value);
                self.emit(Op::ReturnBox { from });
            }
        }
    }

    fn branches(&mut self, branches: &[(Expr, Block)], otherwise: &Block) {
        let end = self.label();
        for (index, (condition, block)) in branches.iter().enumerate() {
            let next = self.label();
            match (&block[..], self.loops.last()) {
                ([Statement { kind: StatementKind::Break, .. }], Some(&(_, end))) => self.jump_if(condition, true, end),
                ([Statement { kind: StatementKind::Continue, .. }], Some(&(next, _))) => {
                    self.jump_if(condition, true, next)
                }
                _ => {
                    self.jump_if(condition, false, next);
                    self.block(block);
                    if index + 1 < branches.len() || !otherwise.is_empty() {
                        self.emit(Op::Jump { target: end });
                    }
                }
            }
            self.place(next);
        }
        self.block(otherwise);
        self.place(end);
    }

    fn repeating(&mut self, condition: Option<&Expr>, block: &Block) {
        let (start, next, end) = (self.label_here(), self.label(), self.label());
        condition.into_iter().for_each(|condition| self.jump_if(condition, false, end));
        self.loops.push((next, end));
        self.block(block);
        self.loops.pop();
        self.place(next);
        self.emit(Op::Loop { target: start, steps: 0 });
        self.place(end);
    }

    fn each(&mut self, item: LocalId, list: &Expr, block: &Block) {
        // A range is counted through, and never made.
        if let ExprKind::Binary(operator @ (Operator::Through | Operator::UpTo), first, limit) = &list.kind {
            let (counter, limit) = (self.unnamed_number(Some(first)), self.unnamed_number(Some(limit)));
            self.homes[item.0 as usize] = counter;
            return self.counting(counter, limit, *operator == Operator::Through, |this| this.block(block));
        }
        let first_box = self.top.boxes;
        let (items, counter, limit) = (self.in_new_box(list), self.unnamed_number(None), self.unnamed_number(None));
        self.alive.push((list.ty.clone(), items));
        self.emit(Op::Const { to: counter, value: 0.0 });
        self.boxes(BoxOp::Length { to: limit, list: items });
        let ty = &self.source.locals[item.0 as usize].ty;
        let to = self.reserve(ty);
        self.counting(counter, limit, false, |this| {
            match ty.flat() {
                Some(_) => this.emit(Op::Item { to, list: items, index: counter }),
                None => this.boxes(BoxOp::Item { to, list: items, index: counter }),
            }
            this.bind(item, to);
            this.block(block);
        });
        self.clear_boxes(first_box);
    }

    /// A number that a loop keeps, also while it waits.
    pub fn unnamed_number(&mut self, value: Option<&Expr>) -> Reg {
        let home = self.new_words(1);
        value.into_iter().for_each(|value| self.value_into(value, home));
        self.alive.push((Type::Number, home));
        home
    }

    fn counting(&mut self, counter: Reg, limit: Reg, included: bool, inside: impl FnOnce(&mut Self)) {
        let (next, end) = (self.label(), self.label());
        let (a, b) = if included { (limit, counter) } else { (counter, limit) };
        self.emit(Op::JumpIfLess { a, b, when: included, target: end });
        let target = self.label_here();
        self.loops.push((next, end));
        inside(self);
        self.loops.pop();
        self.place(next);
        self.emit(Op::Count { counter, limit, included, target, steps: 0 });
        self.place(end);
    }

    /// Starts at the first state on the way down to the target that the `->` isn't written in.
    fn route(&self, transition: Transition) -> Route {
        let route = Route {
            span: self.span,
            from: self.source.body,
            path: Vec::new(),
            recalls: true,
            back: None,
            is_swap: false,
        };
        let target = match transition {
            Transition::To(target) | Transition::Recall(target) => target,
            Transition::Back(machine) => return Route { back: Some(machine), ..route },
        };
        let (program, from) = (self.program, self.source.body);
        let is_new = |&body: &BodyId| body == target || !program.encloses(body, from);
        let mut path: Vec<BodyId> = program.outward(target).take_while(is_new).collect();
        // A root and a named machine have no other state to leave.
        while path.last().is_some_and(|&body| matches!(program.bodies[body].kind, BodyKind::Root | BodyKind::Machine)) {
            path.pop();
        }
        path.reverse();
        let (left, entered, body) =
            (&program.layout.bodies[from], &program.layout.bodies[target], &program.bodies[target]);
        let is_swap = program.bodies[from].machine == body.machine
            && left.is_bare
            && left.machine.history.is_none()
            && !(entered.holds_things || entered.finishes || body.enter.is_some())
            && body.machines.is_empty();
        Route { path, recalls: transition == Transition::Recall(target), is_swap, ..route }
    }
}

/// Whether a test's statement can leave something for the scene to react to, other than through those inside it.
fn may_touch_scene(statement: &Statement) -> bool {
    let (values, blocks) = statement.contents();
    let mut spawns = false;
    values.iter().for_each(|value| value.each(&mut |inner| spawns |= matches!(inner.kind, ExprKind::Spawn(..))));
    match &statement.kind {
        StatementKind::Assign { target, .. } | StatementKind::Edit { list: target, .. } => {
            let mut is_local = true;
            target.each(&mut |inner| is_local &= !matches!(inner.kind, ExprKind::Field(..) | ExprKind::Builtin { .. }));
            spawns || !is_local
        }
        StatementKind::Declare(..) | StatementKind::Expect { .. } => spawns,
        StatementKind::Break | StatementKind::Continue | StatementKind::Return(_) => false,
        _ => spawns || blocks.is_empty(),
    }
}
