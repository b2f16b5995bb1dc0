//! Follows every way through a block's instructions at once, and writes down the steps.
//!
//! Calls are followed into, and loops go round. Where two ways meet, what differs between them is
//! chosen by a mask.

use std::collections::BTreeMap;

use super::boxed::Held;
use super::plan::{Input, Outputs, Send, Step, Store, Sum, Value};
use super::steps::Steps;
use crate::input::Device;
use crate::program::code::{self, Act, Address, At, BoxOp, BoxReg, Op, Reading, Reg};
use crate::program::{Binary, BodyId, ColumnId, FieldId, FunctionId, InputRef, ObjectId, PartId, Program, word};

/// How many instructions are followed before all the remaining ways drop out.
const MAX_INSTRUCTIONS: usize = 1500;
/// How many steps a plan may have.
const MAX_STEPS: usize = 4000;
/// How often a loop whose count isn't known goes round before the lanes that are still in it drop out.
const MAX_ROUNDS: usize = 8;
const MAX_DEPTH: usize = 8;
const RETURNED: Address = Address::MAX;

pub(super) struct Tracer<'a> {
    pub program: &'a Program,
    /// The block's own.
    part: PartId,
    pub out: Steps,
    /// All but the stores, which each way keeps for itself.
    pub outputs: Outputs,
    /// What is read of other objects: the object, the column and the mask.
    pub foreign: Vec<(Value, ColumnId, Value)>,
    budget: usize,
}

/// What the lanes of a mask have done so far.
#[derive(Clone, Default)]
pub(super) struct Way {
    pub mask: Value,
    pub regs: BTreeMap<Reg, Value>,
    pub boxes: BTreeMap<BoxReg, Held>,
    pub stores: BTreeMap<ColumnId, Store>,
}

/// Where a way goes after an instruction.
enum Next {
    To(Address),
    /// To the address if the value isn't zero, or else if it is; otherwise on.
    Branch(Value, bool, Address),
    /// Back to the address, unless there is a value and it is zero.
    Round(Option<Value>, Address),
}

impl<'a> Tracer<'a> {
    pub fn new(program: &'a Program, part: PartId) -> Self {
        Self {
            program,
            part,
            out: Steps::default(),
            outputs: Outputs::default(),
            foreign: Vec::new(),
            budget: MAX_INSTRUCTIONS,
        }
    }

    /// Gives the way that returns, with its result in the first registers, unless every lane drops out.
    pub fn function(&mut self, id: FunctionId, this: Value, way: Way, depth: usize) -> Option<Way> {
        let ops = &self.program.functions[id].ops;
        let (mut ways, mut rounds) = (BTreeMap::from([(0, way)]), 0);
        loop {
            let (address, mut way) = ways.pop_first()?;
            if address == RETURNED {
                return Some(way);
            }
            let mask = way.mask;
            self.budget = self.budget.saturating_sub(1);
            let next = if self.budget == 0 || self.out.steps.len() > MAX_STEPS {
                None
            } else {
                self.instruction(&ops[address as usize], address, this, &mut way, depth)
            };
            match next {
                None => drop(self.out.add(Step::Drop { mask })),
                Some(Next::To(address)) => self.join(&mut ways, address, way),
                Some(Next::Round(test, target)) => {
                    let (again, done) = test.map_or((mask, None), |test| {
                        let (again, done) = self.out.split(mask, test);
                        (again, Some(done))
                    });
                    done.into_iter().for_each(|mask| self.join(&mut ways, address + 1, Way { mask, ..way.clone() }));
                    rounds = (rounds + 1) % (MAX_ROUNDS + 1);
                    match rounds {
                        0 => drop(self.out.add(Step::Drop { mask: again })),
                        _ => self.join(&mut ways, target, Way { mask: again, ..way }),
                    }
                }
                Some(Next::Branch(test, when, target)) => match self.out.constant(test) {
                    Some(test) => self.join(&mut ways, if (test != 0.0) == when { target } else { address + 1 }, way),
                    None => {
                        let (yes, no) = self.out.split(mask, test);
                        self.join(&mut ways, target, Way { mask: if when { yes } else { no }, ..way.clone() });
                        self.join(&mut ways, address + 1, Way { mask: if when { no } else { yes }, ..way });
                    }
                },
            }
        }
    }

    /// Nothing for one that only the interpreter can run.
    fn instruction(&mut self, op: &Op, address: Address, this: Value, way: &mut Way, depth: usize) -> Option<Next> {
        let (mask, layout) = (way.mask, &self.program.layout);
        let regs = way.regs.clone();
        let reg = |reg: Reg| regs.get(&reg).copied();
        let object = |tracer: &mut Self, at: At| match at {
            At::Scene => Some(tracer.out.number(word::from_object(ObjectId::SCENE))),
            At::Object(object) => reg(object),
            _ => Some(this),
        };
        let (to, values): (Reg, Vec<Value>) = match *op {
            Op::Const { to, value } => (to, vec![self.out.number(value)]),
            Op::Copy { to, from } => (to, vec![reg(from)?]),
            Op::Add { to, a, b } => (to, vec![self.out.binary(Binary::Add, reg(a)?, reg(b)?, mask)]),
            Op::Subtract { to, a, b } => (to, vec![self.out.binary(Binary::Subtract, reg(a)?, reg(b)?, mask)]),
            Op::Multiply { to, a, b } => (to, vec![self.out.binary(Binary::Multiply, reg(a)?, reg(b)?, mask)]),
            Op::Binary { operation, to, a, b } => (to, vec![self.out.binary(operation, reg(a)?, reg(b)?, mask)]),
            Op::AddConst { to, a, b } => (to, vec![self.out.with_number(Binary::Add, reg(a)?, b, mask)]),
            Op::MultiplyConst { to, a, b } => (to, vec![self.out.with_number(Binary::Multiply, reg(a)?, b, mask)]),
            Op::BinaryConst { operation, to, a, b } => (to, vec![self.out.with_number(operation, reg(a)?, b, mask)]),
            Op::Unary { operation, to, a } => (to, vec![self.out.unary(operation, reg(a)?, mask)]),
            Op::Select { to, test, yes, no } => (to, vec![self.out.select(reg(test)?, reg(yes)?, reg(no)?)]),
            Op::Random { to } => {
                let stream = self.own(way, Input::Base(layout.random));
                let value = self.out.add(Step::Advance(stream));
                self.store(way, Input::Base(layout.random), value);
                (to, vec![self.out.add(Step::Roll(value))])
            }

            Op::Jump { target } => return Some(Next::To(target)),
            Op::JumpIf { test, when, target } => return Some(Next::Branch(reg(test)?, when, target)),
            Op::JumpIfLess { a, b, when, target } => {
                return Some(Next::Branch(self.out.binary(Binary::Less, reg(a)?, reg(b)?, mask), when, target));
            }
            Op::JumpIfEqual { a, b, when, target } => {
                return Some(Next::Branch(self.out.binary(Binary::Equal, reg(a)?, reg(b)?, mask), when, target));
            }
            Op::JumpIfLessConst { a, b, when, target } => {
                return Some(Next::Branch(self.out.with_number(Binary::Less, reg(a)?, b, mask), when, target));
            }
            Op::JumpIfGreaterConst { a, b, when, target } => {
                return Some(Next::Branch(self.out.with_number(Binary::LessOrEqual, reg(a)?, b, mask), !when, target));
            }
            Op::JumpIfEqualConst { a, b, when, target } => {
                return Some(Next::Branch(self.out.with_number(Binary::Equal, reg(a)?, b, mask), when, target));
            }
            Op::Loop { target, .. } => return Some(Next::Round(None, target)),
            Op::Count { counter, limit, included, target, .. } => {
                let count = self.out.with_number(Binary::Add, reg(counter)?, 1.0, mask);
                let goes_on = self.out.binary(
                    if included { Binary::LessOrEqual } else { Binary::Less },
                    count,
                    reg(limit)?,
                    mask,
                );
                way.regs.insert(counter, count);
                let is_known = self.out.constant(goes_on).is_some();
                return Some(if is_known {
                    Next::Branch(goes_on, true, target)
                } else {
                    Next::Round(Some(goes_on), target)
                });
            }
            Op::Call { function, at, words, boxes } if depth < MAX_DEPTH => {
                let callee = object(self, at)?;
                if callee != this && at != At::Scene || at == At::Part {
                    self.out.row(callee, self.program.functions[function].part, mask);
                }
                let arguments =
                    way.regs.split_off(&words).into_iter().map(|(reg, value)| (reg - words, value)).collect();
                let boxes = way.boxes.split_off(&boxes).into_iter().map(|(reg, held)| (reg - boxes, held)).collect();
                let inside = Way { mask, regs: arguments, boxes, stores: std::mem::take(&mut way.stores) };
                let after = self.function(function, callee, inside, depth + 1)?;
                (way.mask, way.stores) = (after.mask, after.stores);
                (words, after.regs.into_values().collect())
            }
            Op::Go(route) => {
                self.outputs.moves.push((route, mask));
                return Some(Next::To(RETURNED));
            }
            Op::Return { from, width } => {
                way.regs = (0..width.into()).map(|at| Some((at, reg(from + at)?))).collect::<Option<_>>()?;
                return Some(Next::To(RETURNED));
            }

            Op::Load { to, width, at, column } => {
                let object = object(self, at)?;
                (to, (0..width.into()).map(|offset| self.load(way, object, column.plus(offset))).collect())
            }
            Op::Store { from, width, at, column } => {
                let object = object(self, at)?;
                // A pause reaches other objects.
                if !self.out.is_own(object) || layout.columns[column].field == Some(FieldId::PAUSED) {
                    return None;
                }
                for offset in 0..width {
                    let place = self.place(column.plus(offset.into()), mask);
                    self.store(way, place, reg(from + u16::from(offset))?);
                }
                (0, Vec::new())
            }
            Op::Increase { by, at: At::Scene, column } => {
                // Drops a lane whose part is so large that the sum might not be finite.
                self.out.with_number(Binary::Multiply, reg(by)?, 1e18, mask);
                self.outputs.sums.push(Sum { column, value: reg(by)?, mask });
                (0, Vec::new())
            }
            Op::Increase { by, at, column } => {
                let object = object(self, at).filter(|&object| self.out.is_own(object))?;
                let (old, place) = (self.load(way, object, column), self.place(column, mask));
                let value = self.out.binary(Binary::Add, old, reg(by)?, mask);
                self.store(way, place, value);
                (0, Vec::new())
            }
            Op::LoadItem { to, index, at, column } => {
                let list = object(self, at).and_then(|object| self.stored(object, column, mask))?;
                (to, self.item(list, reg(index)?, mask).and_then(|item| self.unpacked(item))?)
            }
            Op::Item { to, list, index } => {
                (to, self.item(way.boxes.get(&list)?.clone(), reg(index)?, mask).and_then(|item| self.unpacked(item))?)
            }
            Op::Boxed(ref op) => {
                let object = if let BoxOp::Load { at, .. } = **op { object(self, at) } else { None };
                self.boxed(op, object, way)?
            }
            Op::Act(ref act) if let Act::Native { builtin, at, arguments, count } = **act => {
                let object = object(self, at)?;
                self.native(builtin, object, (arguments, count), way).map(|()| (0, Vec::new()))?
            }
            Op::This { to } => (to, vec![this]),
            Op::Owner { to, of } => (to, vec![self.out.input(Input::Owner(reg(of)?))]),
            Op::Same { to, a, b } => (to, vec![self.out.input(Input::Same(reg(a)?, reg(b)?))]),
            Op::InState { to, at, state } => {
                let object = object(self, at)?;
                let is_own = self.out.is_own(object) && self.program.bodies[state].part == self.part;
                (
                    to,
                    vec![if is_own {
                        self.in_own_state(state, mask)
                    } else {
                        self.out.input(Input::InState { object, state })
                    }],
                )
            }
            Op::HasPart { to, object, part } => {
                let (row, yes, no) = (
                    self.out.input(Input::Row { object: reg(object)?, part }),
                    self.out.number(1.0),
                    self.out.number(0.0),
                );
                (to, vec![self.out.select(row, yes, no)])
            }
            Op::Send { event, to, words, .. } if layout.events[event].boxes == 0 => {
                let words = (words..words + layout.events[event].words).map(reg).collect::<Option<_>>()?;
                let target = object(self, to)?;
                self.outputs.sends.push(Send { event, target, words, mask });
                (0, Vec::new())
            }
            Op::Act(ref act) if let Act::Read { to, input, reading } = **act => {
                let (object, input) = match input {
                    code::Input::Action(at, action) => (object(self, at)?, InputRef::Action(ObjectId::NONE, action)),
                    code::Input::Control(control) if control.device() == Device::AnyPad => {
                        (this, InputRef::Control(control))
                    }
                    code::Input::Control(control) => (object(self, At::Scene)?, InputRef::Control(control)),
                };
                self.out.row(object, PartId::OBJECT, mask);
                let words = 0..if reading == Reading::Vec2 { 2 } else { 1 };
                (to, words.map(|word| self.out.input(Input::Read { object, input, reading, word })).collect())
            }
            _ => return None,
        };
        way.regs.extend((to..).zip(values));
        Some(Next::To(address + 1))
    }

    fn join(&mut self, ways: &mut BTreeMap<Address, Way>, address: Address, new: Way) {
        let way = match ways.remove(&address) {
            Some(old) => self.merge(old, new),
            None => new,
        };
        ways.insert(address, way);
    }

    pub fn merge(&mut self, old: Way, new: Way) -> Way {
        let mut way = Way { mask: self.out.either(old.mask, new.mask), ..Way::default() };
        way.boxes = new
            .boxes
            .iter()
            .filter(|(reg, held)| old.boxes.get(reg) == Some(held))
            .map(|(reg, held)| (*reg, held.clone()))
            .collect();
        for (reg, &value) in &new.regs {
            way.regs.extend(old.regs.get(reg).map(|&other| (*reg, self.out.select(new.mask, value, other))));
        }
        for (&column, &store) in old.stores.iter().chain(&new.stores) {
            if way.stores.contains_key(&column) {
                continue;
            }
            let (yes, no) = (self.own(&new, store.place), self.own(&old, store.place));
            let mask = match (old.stores.get(&column), new.stores.get(&column)) {
                (Some(old), Some(new)) => self.out.either(old.mask, new.mask),
                _ => store.mask,
            };
            way.stores.insert(column, Store { value: self.out.select(new.mask, yes, no), mask, ..store });
        }
        way
    }

    /// Whether a state of the block's own part is active, read straight from its machine's columns.
    pub fn in_own_state(&mut self, state: BodyId, mask: Value) -> Value {
        let machine = self.program.layout.bodies[state].machine;
        let (last, entered) = (self.out.input(Input::Own(machine.state)), self.out.input(Input::Own(machine.entered)));
        let (is_last, no) =
            (self.out.with_number(Binary::Equal, last, f64::from_bits(state.0.into()), mask), self.out.number(0.0));
        self.out.select(entered, is_last, no)
    }

    pub fn load(&mut self, way: &Way, object: Value, column: ColumnId) -> Value {
        if self.out.is_own(object) {
            let place = self.place(column, way.mask);
            return self.own(way, place);
        }
        let row = self.out.row(object, self.program.layout.columns[column].part, way.mask);
        if !self.foreign.contains(&(object, column, way.mask)) {
            self.foreign.push((object, column, way.mask));
        }
        self.out.input(Input::Field { row, column })
    }

    /// What a lane's own object holds, after what the way has stored.
    fn own(&mut self, way: &Way, place: Input) -> Value {
        place
            .column()
            .and_then(|column| way.stores.get(&column))
            .map_or_else(|| self.out.input(place), |store| store.value)
    }

    fn store(&mut self, way: &mut Way, place: Input, value: Value) {
        let Some(column) = place.column() else { return };
        let mask = way.stores.get(&column).map_or(way.mask, |earlier| self.out.either(earlier.mask, way.mask));
        way.stores.insert(column, Store { place, value, mask });
    }

    fn place(&mut self, column: ColumnId, mask: Value) -> Input {
        match self.program.layout.columns[column].part {
            PartId::OBJECT => Input::Base(column),
            part if part == self.part => Input::Own(column),
            part => {
                let this = self.out.input(Input::This);
                Input::Field { row: self.out.row(this, part, mask), column }
            }
        }
    }
}
