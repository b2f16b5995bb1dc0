//! Lowers values.

use super::emit::{Emitter, registers};
use crate::builtins::{Code, LIBRARY, Maths, Words};
use crate::check::typed::{Expr, ExprKind, Operator, Role};
use crate::program::code::{Act, At, BoxOp, BoxReg, Input, Op, Operand, Reg};
use crate::program::{
    Binary, BoxColumnId, BuiltinId, Column, FieldId, Flat, FunctionId, Id, ObjectId, PartId, PluginId, Type, Unary,
    Value, word,
};

impl Emitter<'_> {
    /// Works out a value of a flat type.
    pub fn words(&mut self, expr: &Expr) -> Words {
        let outer = std::mem::replace(&mut self.span, expr.span);
        let words = self.flat_value(expr);
        self.span = outer;
        words
    }

    pub fn in_reg(&mut self, expr: &Expr) -> Reg {
        let words = self.words(expr);
        self.contiguous(&words)
    }

    /// Works out a value into the words, or the box, that its type calls for.
    pub fn value_into(&mut self, expr: &Expr, to: u16) {
        if expr.ty.flat().is_none() {
            return self.box_into(expr, to);
        }
        self.scoped(|this| {
            let fresh = this.top.words;
            let words = this.words(expr);
            this.put(&words, to, fresh);
        });
    }

    /// Works out a value of any type into a box that the value doesn't read.
    pub fn box_into(&mut self, expr: &Expr, to: BoxReg) {
        let outer = std::mem::replace(&mut self.span, expr.span);
        self.scoped(|this| this.boxed_value(expr, to));
        self.span = outer;
    }

    pub fn in_new_box(&mut self, expr: &Expr) -> BoxReg {
        let to = self.new_box();
        self.box_into(expr, to);
        to
    }

    /// Puts values in boxes that follow each other, and gives the first. There is one even for no values.
    pub fn in_new_boxes<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) -> BoxReg {
        let first = values.into_iter().map(|value| self.in_new_box(value)).min();
        first.unwrap_or_else(|| self.new_box())
    }

    /// Lets `read` use a value in a box, without copying a local's.
    pub fn borrowing<T>(&mut self, expr: &Expr, read: impl FnOnce(&mut Self, BoxReg) -> T) -> T {
        if let (ExprKind::Local(local), None) = (&expr.kind, expr.ty.flat()) {
            return read(self, self.homes[local.0 as usize]);
        }
        let from = self.in_new_box(expr);
        let result = read(self, from);
        self.boxes(BoxOp::Clear { from, count: 1 });
        result
    }

    /// Puts the values of a call or an event at the top of the frame, and gives where they start.
    pub fn arguments(&mut self, arguments: &[Expr]) -> (Reg, BoxReg) {
        let start = (self.new_words(0), self.top.boxes as BoxReg);
        for argument in arguments {
            let home = self.reserve(&argument.ty);
            self.value_into(argument, home);
        }
        start
    }

    fn flat_value(&mut self, expr: &Expr) -> Words {
        let width = expr.ty.flat().map_or(0, Flat::width);
        let one = |word: Operand| Words::from_slice(&[word]);
        match &expr.kind {
            ExprKind::Constant(value) => {
                let mut words = [0.0; Flat::WIDEST];
                value.write_words(&mut words);
                words[..width].iter().map(|&word| Operand::Const(word)).collect()
            }
            ExprKind::Local(local) => registers(self.homes[local.0 as usize], width),
            ExprKind::This => one(self.word(|to| Op::This { to })),
            ExprKind::Scene => one(Operand::Const(word::from_object(ObjectId::SCENE))),
            ExprKind::Owner(object) => {
                let of = self.in_reg(object);
                one(self.word(|to| Op::Owner { to, of }))
            }
            ExprKind::Field(object, field) => self.load(object, *field, 0, width),
            ExprKind::Component(vector, index) => match &vector.kind {
                ExprKind::Field(object, field) => self.load(object, *field, *index, 1),
                _ => one(self.words(vector)[*index]),
            },
            ExprKind::Index(list, index) => self.item(list, index, width),
            ExprKind::Vector(components) => components.iter().map(|component| self.words(component)[0]).collect(),
            ExprKind::Splat(number) => Words::from_elem(self.words(number)[0], 3),
            ExprKind::Negate(value) => {
                let words = self.words(value);
                self.maths().each(Unary::Negate, &words)
            }
            ExprKind::Not(value) => {
                let truth = self.words(value)[0];
                one(self.unary(Unary::Not, truth))
            }
            ExprKind::Binary(operator, left, right) => match arithmetic(*operator) {
                Some(operation) => {
                    let (left, right) = (self.words(left), self.words(right));
                    self.maths().pairwise(operation, &left, &right)
                }
                None => one(self.truth(expr, *operator, left, right)),
            },
            ExprKind::If(condition, yes, no) => {
                let to = self.new_words(width);
                self.either(condition, |this| this.value_into(yes, to), |this| this.value_into(no, to));
                registers(to, width)
            }
            ExprKind::InState(object, states) => {
                let object = self.pinned(object);
                let each = states.iter().map(|&state| {
                    let at = self.at(&object, self.program.bodies[state].part);
                    self.word(|to| Op::InState { to, at, state })
                });
                let tests: Words = each.collect();
                one(self.maths().fold(Binary::Max, &tests))
            }
            ExprKind::HasPart(object, part) => {
                let object = self.in_reg(object);
                one(self.word(|to| Op::HasPart { to, object, part: *part }))
            }
            ExprKind::Call { function, on, arguments } => registers(self.call(*function, on, arguments), width),
            ExprKind::Builtin { builtin, on, arguments } => match LIBRARY[*builtin].code {
                Code::Formula(formula) => {
                    let arguments: Vec<Words> = arguments.iter().map(|argument| self.words(argument)).collect();
                    formula(self, &arguments)
                }
                Code::Instruction => {
                    let to = self.new_words(1);
                    self.borrowing(&arguments[0], |this, list| this.boxes(BoxOp::Length { to, list }));
                    registers(to, 1)
                }
                _ => {
                    let from = self.native(*builtin, on, arguments);
                    self.unpack(from, width)
                }
            },
            ExprKind::Plugin(plugin, arguments) => {
                let from = self.plugin(*plugin, arguments);
                self.unpack(from, width)
            }
            ExprKind::Spawn(class, settings) => {
                let (to, arguments) = (self.new_words(1), self.in_new_boxes(settings.iter().map(|(_, value)| value)));
                let slots = settings.iter().map(|(slot, _)| *slot).collect();
                self.act(Act::Spawn { to, class: *class, slots, arguments });
                registers(to, 1)
            }
            ExprKind::Read(input, reading) => {
                let (input, to) = (self.input(input), self.new_words(width));
                self.act(Act::Read { to, input, reading: *reading });
                registers(to, width)
            }
            ExprKind::Member(record, index) => {
                let to = self.new_box();
                self.member(record, *index, to);
                self.unpack(to, width)
            }
            other => unreachable!("{other:?} has no flat type"),
        }
    }

    fn boxed_value(&mut self, expr: &Expr, to: BoxReg) {
        if let ExprKind::Constant(value) = &expr.kind {
            return self.boxes(BoxOp::Const { to, value: value.clone() });
        }
        if let Some(flat) = expr.ty.flat() {
            let from = self.in_reg(expr);
            return self.boxes(BoxOp::Pack { to, from, flat });
        }
        match &expr.kind {
            ExprKind::Local(local) => self.boxes(BoxOp::Copy { to, from: self.homes[local.0 as usize] }),
            ExprKind::Field(object, field) => {
                let (at, column) = self.box_field(object, *field);
                self.boxes(BoxOp::Load { to, at, column });
            }
            ExprKind::Member(record, index) => self.member(record, *index, to),
            ExprKind::Index(list, index) => {
                let index = self.in_reg(index);
                self.borrowing(list, |this, list| this.boxes(BoxOp::Item { to, list, index }));
            }
            ExprKind::List(items) => self.list(items, to),
            ExprKind::Record(record, fields) => {
                self.list(fields, to);
                self.boxes(BoxOp::Seal { list: to, record: *record });
            }
            ExprKind::Text(parts) => {
                self.boxes(BoxOp::Const { to, value: Value::Text("".into()) });
                let from = self.new_box();
                for (part, decimals) in parts {
                    self.box_into(part, from);
                    self.boxes(BoxOp::Show { text: to, from, decimals: *decimals });
                }
            }
            ExprKind::Binary(Operator::Add, left, right) => {
                self.box_into(left, to);
                let from = self.in_new_box(right);
                self.boxes(BoxOp::Append { to, from });
            }
            ExprKind::Binary(operator, first, limit) => {
                let (first, limit) = (self.in_reg(first), self.in_reg(limit));
                self.boxes(BoxOp::Range { to, first, limit, included: *operator == Operator::Through });
            }
            ExprKind::If(condition, yes, no) => {
                self.either(condition, |this| this.box_into(yes, to), |this| this.box_into(no, to));
            }
            ExprKind::Call { function, on, arguments } => {
                let from = self.call(*function, on, arguments);
                self.boxes(BoxOp::Take { to, from });
            }
            ExprKind::Builtin { builtin, on, arguments } => {
                let from = self.native(*builtin, on, arguments);
                self.boxes(BoxOp::Take { to, from });
            }
            ExprKind::Plugin(plugin, arguments) => {
                let from = self.plugin(*plugin, arguments);
                self.boxes(BoxOp::Take { to, from });
            }
            _ => {
                let input = self.input(expr);
                self.act(Act::Refer { to, input });
            }
        }
    }

    pub fn maths(&mut self) -> &mut dyn Maths {
        self
    }

    pub fn field_part(&self, field: FieldId) -> PartId {
        self.program.bodies[self.program.fields[field].body].part
    }

    pub fn box_field(&mut self, object: &Expr, field: FieldId) -> (At, BoxColumnId) {
        let Column::Boxed(column) = self.program.layout.fields[field] else { unreachable!("its type is boxed") };
        (self.at(object, self.field_part(field)), column)
    }

    fn load(&mut self, object: &Expr, field: FieldId, offset: usize, width: usize) -> Words {
        let (at, to) = (self.at(object, self.field_part(field)), self.new_words(width));
        self.emit(Op::Load { to, width: width as u8, at, column: self.program.layout.column(field).plus(offset) });
        registers(to, width)
    }

    fn item(&mut self, list: &Expr, index: &Expr, width: usize) -> Words {
        let (index, to) = (self.in_reg(index), self.new_words(width));
        if let ExprKind::Field(object, field) = &list.kind {
            let (at, column) = self.box_field(object, *field);
            self.emit(Op::LoadItem { to, index, at, column });
        } else {
            self.borrowing(list, |this, list| this.emit(Op::Item { to, list, index }));
        }
        registers(to, width)
    }

    fn member(&mut self, record: &Expr, index: usize, to: BoxReg) {
        self.borrowing(record, |this, record| this.boxes(BoxOp::Member { to, record, index: index as u32 }));
    }

    fn unpack(&mut self, from: BoxReg, width: usize) -> Words {
        let to = self.new_words(width);
        self.boxes(BoxOp::Unpack { to, from });
        registers(to, width)
    }

    fn list(&mut self, items: &[Expr], to: BoxReg) {
        let constant =
            |item: &Expr| if let ExprKind::Constant(value) = &item.kind { Some(value.clone()) } else { None };
        let known: Vec<Value> = items.iter().map_while(constant).collect();
        let rest = &items[known.len()..];
        self.boxes(BoxOp::Const { to, value: Value::list(known) });
        rest.iter().for_each(|item| self.push(to, item));
    }

    /// Gives the word, or the box, where the result is.
    pub fn call(&mut self, id: FunctionId, on: &Expr, arguments: &[Expr]) -> u16 {
        let callee = &self.functions[id];
        let at = self.at(on, self.program.bodies[callee.body].part);
        let top = self.top;
        let (words, boxes) = self.arguments(arguments);
        let is_action = callee.role == Role::Action;
        let function = if is_action && self.in_test { self.test_copy(id) } else { id };
        self.emit(Op::Call { function, at, words, boxes });
        if is_action {
            self.rest();
        }
        self.top = top;
        if callee.result == Type::Nothing { 0 } else { self.reserve(&callee.result) }
    }

    fn test_copy(&mut self, action: FunctionId) -> FunctionId {
        *self.shared.test_copies.entry(action).or_insert_with(|| {
            self.shared.to_copy.push(action);
            FunctionId::from_index(self.functions.next_id().index() + self.shared.to_copy.len() - 1)
        })
    }

    /// Gives the box where the result is.
    pub fn native(&mut self, builtin: BuiltinId, on: &Expr, arguments: &[Expr]) -> BoxReg {
        let (at, first) = (self.at(on, PartId::OBJECT), self.in_new_boxes(arguments));
        self.act(Act::Native { builtin, at, arguments: first, count: arguments.len() as u16 });
        first
    }

    /// Gives the box where the result is.
    pub fn plugin(&mut self, plugin: PluginId, arguments: &[Expr]) -> BoxReg {
        let first = self.in_new_boxes(arguments);
        self.act(Act::Plugin { plugin, arguments: first, count: arguments.len() as u16 });
        first
    }

    pub fn input(&mut self, input: &Expr) -> Input {
        match &input.kind {
            ExprKind::Control(control) => Input::Control(*control),
            ExprKind::Action(object, action) => Input::Action(self.at(object, PartId::OBJECT), *action),
            other => unreachable!("{other:?} is no input"),
        }
    }

    /// Works a value out now, and gives what reads it again at no cost.
    pub fn pinned(&mut self, expr: &Expr) -> Expr {
        if matches!(expr.kind, ExprKind::Constant(_) | ExprKind::Local(_) | ExprKind::This | ExprKind::Scene) {
            return expr.clone();
        }
        let home = if expr.ty.flat().is_some() { self.in_reg(expr) } else { self.in_new_box(expr) };
        Expr { span: expr.span, ..self.alias(&expr.ty, home) }
    }
}

fn arithmetic(operator: Operator) -> Option<Binary> {
    Some(match operator {
        Operator::Add => Binary::Add,
        Operator::Subtract => Binary::Subtract,
        Operator::Multiply => Binary::Multiply,
        Operator::Divide => Binary::Divide,
        Operator::Remainder => Binary::Remainder,
        _ => return None,
    })
}
