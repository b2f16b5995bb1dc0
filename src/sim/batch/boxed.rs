//! Traces what a batch can do with boxes: read lists and records in fields, and call the built-ins about places.
//!
//! No lane ever holds a box. The trace only remembers where each box's value would have come from.

use super::plan::{Input, Path, Step, Value};
use super::steps::Steps;
use super::trace::{Tracer, Way};
use crate::builtins::{LIBRARY, Maths, Receiver, Words};
use crate::program::code::{BoxOp, BoxReg, Operand, Reg};
use crate::program::{self, Binary, BuiltinId, FieldId, Flat, PartId, Type, Unary};

#[derive(Clone, PartialEq)]
pub(super) enum Held {
    Words(Flat, Vec<Value>),
    Stored(Path, Type),
}

impl Tracer<'_> {
    /// Gives the words that the instruction writes, and where. `object` is the one that it names, if any.
    pub fn boxed(&mut self, op: &BoxOp, object: Option<Value>, way: &mut Way) -> Option<(Reg, Vec<Value>)> {
        let held = |reg: BoxReg| way.boxes.get(&reg).cloned();
        let (to, held) = match *op {
            BoxOp::Const { to, value: program::Value::Vec3(point) } => {
                (to, Held::Words(Flat::Vec3, point.to_array().map(|word| self.out.number(word)).into()))
            }
            BoxOp::Copy { to, from } | BoxOp::Take { to, from } => (to, held(from)?),
            BoxOp::Pack { to, from, flat } => {
                let words = (from..).take(flat.width()).map(|reg| way.regs.get(&reg).copied());
                (to, Held::Words(flat, words.collect::<Option<_>>()?))
            }
            BoxOp::Load { to, column, .. } => (to, self.stored(object?, column, way.mask)?),
            BoxOp::Item { to, list, index } => (to, self.item(held(list)?, *way.regs.get(&index)?, way.mask)?),
            BoxOp::Member { to, record, index } => {
                let Held::Stored(path @ Path { member: None, .. }, Type::Record(id)) = held(record)? else {
                    return None;
                };
                let ty = self.program.records[id].members[index as usize].ty.clone();
                (to, Held::Stored(Path { member: Some(index), ..path }, ty))
            }
            BoxOp::Unpack { to, from } => return Some((to, self.unpacked(held(from)?)?)),
            BoxOp::Length { to, list } => {
                let Held::Stored(path, _) = held(list)? else { return None };
                return Some((to, vec![self.out.input(Input::Boxed { path, word: None })]));
            }
            BoxOp::Clear { .. } => return Some((0, Vec::new())),
            _ => return None,
        };
        way.boxes.insert(to, held);
        Some((0, Vec::new()))
    }

    pub fn stored(&mut self, object: Value, column: program::BoxColumnId, mask: Value) -> Option<Held> {
        let layout = &self.program.layout.box_columns[column];
        let path = Path { row: self.out.row(object, layout.part, mask), column, index: None, member: None };
        Some(Held::Stored(path, self.program.fields[layout.field?].ty.clone()))
    }

    /// The lanes of the mask drop out if there is no such item.
    pub fn item(&mut self, list: Held, index: Value, mask: Value) -> Option<Held> {
        let Held::Stored(path @ Path { index: None, member: None, .. }, Type::List(item)) = list else { return None };
        let path = Path { index: Some(index), ..path };
        let value = self.out.input(Input::Boxed { path, word: item.flat().map(|_| 0) });
        self.out.add(Step::DropUnlessFinite { value, mask, is_shared: self.out.is_shared(value) });
        Some(Held::Stored(path, (*item).clone()))
    }

    pub fn unpacked(&mut self, held: Held) -> Option<Vec<Value>> {
        Some(match held {
            Held::Words(_, words) => words,
            Held::Stored(path, ty) => {
                (0..ty.flat()?.width()).map(|word| self.out.input(Input::Boxed { path, word: Some(word) })).collect()
            }
        })
    }

    /// A built-in that has a formula for the scene's own children. A lane that names another object drops out.
    pub fn native(
        &mut self,
        builtin: BuiltinId,
        this: Value,
        (first, count): (BoxReg, u16),
        way: &mut Way,
    ) -> Option<()> {
        let (builtin, mut arguments) = (&LIBRARY[builtin], Vec::new());
        let (property, formula) = builtin.unnested?;
        let receiver =
            (builtin.signature.receiver != Receiver::Nothing).then(|| Some(Held::Words(Flat::Object, vec![this])));
        for held in receiver.into_iter().chain((first..first + count).map(|reg| way.boxes.get(&reg).cloned())) {
            let words = match held? {
                Held::Words(Flat::Object, words) => self.of_unnested(words[0], property, way),
                Held::Words(_, words) => words,
                Held::Stored(..) => return None,
            };
            arguments.push(words.into_iter().map(operand).collect::<Words>());
        }
        let mut maths = Masked { out: &mut self.out, mask: way.mask };
        let words: Vec<Value> = formula(&mut maths, &arguments).into_iter().map(|word| maths.value(word)).collect();
        way.boxes.insert(first, Held::Words(if words.len() == 1 { Flat::Number } else { Flat::Vec3 }, words));
        Some(())
    }

    fn of_unnested(&mut self, object: Value, property: FieldId, way: &Way) -> Vec<Value> {
        self.out.row(object, PartId::OBJECT, way.mask);
        let value = self.out.input(Input::IsUnnested(object));
        self.out.add(Step::DropIfZero { value, mask: way.mask, is_shared: self.out.is_shared(value) });
        (0..3).map(|axis| self.load(way, object, self.program.layout.column(property).plus(axis))).collect()
    }
}

/// Lets a formula write steps. Its registers are the steps' indices, of which a trace has few enough.
struct Masked<'a> {
    out: &'a mut Steps,
    mask: Value,
}

impl Masked<'_> {
    fn value(&mut self, word: Operand) -> Value {
        match word {
            Operand::Reg(index) => index.into(),
            Operand::Const(number) => self.out.number(number),
        }
    }
}

fn operand(value: Value) -> Operand {
    Operand::Reg(value as Reg)
}

impl Maths for Masked<'_> {
    fn unary(&mut self, operation: Unary, a: Operand) -> Operand {
        let a = self.value(a);
        operand(self.out.unary(operation, a, self.mask))
    }

    fn binary(&mut self, operation: Binary, a: Operand, b: Operand) -> Operand {
        let (a, b) = (self.value(a), self.value(b));
        operand(self.out.binary(operation, a, b, self.mask))
    }

    fn select(&mut self, test: Operand, yes: Operand, no: Operand) -> Operand {
        let [test, yes, no] = [test, yes, no].map(|word| self.value(word));
        operand(self.out.select(test, yes, no))
    }

    fn random(&mut self) -> Operand {
        unreachable!("no built-in about places uses chance")
    }
}
