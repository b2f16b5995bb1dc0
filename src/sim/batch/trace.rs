//! Follows every way through a block's instructions at once, and writes down the steps.
//!
//! Calls are followed into, and loops with a known count go round. Where two ways meet, what differs between them is
//! chosen by a mask.

use std::collections::BTreeMap;

use super::plan::{Input, Outputs, Plan, Send, Step, Store, Value};
use super::steps::Steps;
use super::{Job, Purpose};
use crate::input::Device;
use crate::program::code::{self, Act, Address, At, Op, Reading, Reg};
use crate::program::{
    Binary, BodyId, ColumnId, FieldId, FunctionId, InputRef, ObjectId, PartId, Program, RouteId, Type, Unary, word,
};

/// How many instructions are followed before all the remaining ways drop out.
const MAX_INSTRUCTIONS: usize = 1500;
const MAX_DEPTH: usize = 8;
const RETURNED: Address = Address::MAX;

pub(super) fn trace(program: &Program, job: Job) -> Option<Plan> {
    let part = program.functions[job.function].part;
    let mut tracer = Tracer {
        program,
        part,
        out: Steps::default(),
        sends: Vec::new(),
        moves: Vec::new(),
        foreign: Vec::new(),
        budget: MAX_INSTRUCTIONS,
    };
    let (mask, this) = (tracer.out.add(Step::Active), tracer.out.input(Input::This));
    let mut end = tracer.function(job.function, this, Way { mask, ..Way::default() }, 0)?;
    if job.purpose != Purpose::Tick {
        let holds = *end.regs.get(&0)?;
        let attention = match job.purpose {
            Purpose::When(memory) => {
                let held = tracer.out.input(Input::Own(memory));
                end.stores.insert(memory, Store { place: Input::Own(memory), value: holds, mask: end.mask });
                tracer.out.binary(Binary::Less, held, holds, end.mask)
            }
            _ => tracer.out.unary(Unary::Not, holds, end.mask),
        };
        let (mask, _) = tracer.out.split(end.mask, attention);
        tracer.out.add(Step::Drop { mask });
    }
    for &(object, _, mask) in tracer.foreign.iter().filter(|(_, column, _)| end.stores.contains_key(column)) {
        tracer.out.add(Step::DropIfEarlier { object, mask });
    }
    let (moves, foreign) =
        (std::mem::take(&mut tracer.moves), tracer.foreign.iter().map(|read| read.1).collect::<Vec<_>>());
    let is_private = |&(route, _): &(RouteId, Value)| {
        !tracer.out.reads_states_of_others()
            && is_private(program, program.functions[job.function].body, route, &foreign)
    };
    let (moves, others): (Vec<_>, Vec<_>) = moves.into_iter().partition(is_private);
    others.into_iter().for_each(|(_, mask)| _ = tracer.out.add(Step::Drop { mask }));
    Some(Plan::new(
        tracer.out.steps,
        Outputs { stores: end.stores.into_values().collect(), sends: tracer.sends, moves },
    ))
}

/// Whether a `->` concerns only its own object: it runs no code that looks at another, or that changes what the block
/// reads of others. Then it can be carried out after all the lanes' stores, and spoils nothing for the lanes after it.
fn is_private(program: &Program, from: BodyId, route: RouteId, foreign: &[ColumnId]) -> bool {
    let [target] = program.layout.routes[route].path[..] else { return false };
    let (body, own) = (&program.bodies[target], &program.bodies[from]);
    let left = if own.machine == body.machine { &[from][..] } else { &program.machines[body.machine].states };
    let is_own = |at| matches!(at, At::Own | At::Base | At::Part);
    let is_private = |op: &Op| match *op {
        Op::Load { at, .. } | Op::LoadItem { at, .. } | Op::InState { at, .. } => is_own(at) || at == At::Scene,
        Op::Store { at, column, width, .. } => {
            let is_read = |offset| foreign.contains(&column.plus(offset));
            is_own(at)
                && program.layout.columns[column].field != Some(FieldId::PAUSED)
                && !(0..width.into()).any(is_read)
        }
        Op::Call { .. } | Op::Go(_) | Op::Send { .. } | Op::Boxed(_) | Op::Act(_) => false,
        _ => true,
    };
    let mut code = body.enter.into_iter().chain(body.timers.iter().map(|timer| timer.length));
    left.iter().all(|&state| program.layout.bodies[state].is_bare && program.bodies[state].actions.is_empty())
        && !program.layout.bodies[target].holds_things
        && body.machines.is_empty()
        && body.actions.is_empty()
        && code.all(|function| program.functions[function].ops.iter().all(is_private))
}

struct Tracer<'a> {
    program: &'a Program,
    /// The block's own.
    part: PartId,
    out: Steps,
    sends: Vec<Send>,
    /// Each `->` with the mask that comes to it.
    moves: Vec<(RouteId, Value)>,
    /// What is read of other objects: the object, the column and the mask.
    foreign: Vec<(Value, ColumnId, Value)>,
    budget: usize,
}

/// What the lanes of a mask have done so far.
#[derive(Clone, Default)]
struct Way {
    mask: Value,
    regs: BTreeMap<Reg, Value>,
    stores: BTreeMap<ColumnId, Store>,
}

/// Where a way goes after an instruction.
enum Next {
    To(Address),
    /// To the address if the value isn't zero, or else if it is; otherwise on.
    Branch(Value, bool, Address),
}

impl Tracer<'_> {
    /// Gives the way that returns, with its result in the first registers, unless every lane drops out.
    fn function(&mut self, id: FunctionId, this: Value, way: Way, depth: usize) -> Option<Way> {
        let ops = &self.program.functions[id].ops;
        let mut ways = BTreeMap::from([(0, way)]);
        loop {
            let (address, mut way) = ways.pop_first()?;
            if address == RETURNED {
                return Some(way);
            }
            let mask = way.mask;
            self.budget = self.budget.saturating_sub(1);
            let next = if self.budget == 0 {
                None
            } else {
                self.instruction(&ops[address as usize], address, this, &mut way, depth)
            };
            match next {
                None => drop(self.out.add(Step::Drop { mask })),
                Some(Next::To(address)) => self.join(&mut ways, address, way),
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
            Op::Count { counter, limit, included, target, .. } => {
                let (count, limit) = (self.out.constant(reg(counter)?)? + 1.0, self.out.constant(reg(limit)?)?);
                way.regs.insert(counter, self.out.number(count));
                return Some(Next::To(if count < limit || (included && count == limit) {
                    target
                } else {
                    address + 1
                }));
            }
            Op::Call { function, at, words, .. } if depth < MAX_DEPTH => {
                let callee = object(self, at)?;
                if callee != this && at != At::Scene || at == At::Part {
                    self.out.row(callee, self.program.functions[function].part, mask);
                }
                let arguments =
                    way.regs.split_off(&words).into_iter().map(|(reg, value)| (reg - words, value)).collect();
                let inside = Way { mask, regs: arguments, stores: std::mem::take(&mut way.stores) };
                let after = self.function(function, callee, inside, depth + 1)?;
                (way.mask, way.stores) = (after.mask, after.stores);
                (words, after.regs.into_values().collect())
            }
            Op::Go(route) => {
                self.moves.push((route, mask));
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
            Op::LoadItem { to, index, at, column } => {
                let Type::List(item) = &self.program.fields[layout.box_columns[column].field?].ty else { return None };
                let (object, index) = (object(self, at)?, reg(index)?);
                let row = self.out.row(object, layout.box_columns[column].part, mask);
                let words: Vec<_> = (0..item.flat()?.width())
                    .map(|word| self.out.input(Input::Item { row, column, index, word }))
                    .collect();
                self.out.add(Step::DropUnlessFinite { value: words[0], mask, is_shared: self.out.is_shared(words[0]) });
                (to, words)
            }
            Op::This { to } => (to, vec![this]),
            Op::Owner { to, of } => (to, vec![self.out.input(Input::Owner(reg(of)?))]),
            Op::Same { to, a, b } => (to, vec![self.out.input(Input::Same(reg(a)?, reg(b)?))]),
            Op::InState { to, at, state } => {
                let object = object(self, at)?;
                (to, vec![self.out.input(Input::InState { object, state })])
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
                self.sends.push(Send { event, target, words, mask });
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
        let Some(old) = ways.remove(&address) else { return drop(ways.insert(address, new)) };
        let mut way = Way { mask: self.out.either(old.mask, new.mask), ..Way::default() };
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
        ways.insert(address, way);
    }

    fn load(&mut self, way: &Way, object: Value, column: ColumnId) -> Value {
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
