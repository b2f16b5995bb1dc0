//! Runs a function on guesses. A jump that depends on something unknown goes both ways.

use std::collections::BTreeSet;

use super::guess::{Guess, Who};
use super::{MOST_STEPS, Outlook};
use crate::builtins::LIBRARY;
use crate::program::code::{Act, At, BoxOp, BoxTest, Function, Op, Root};
use crate::program::{Binary, BoxColumnId, Column, ColumnId, FieldId, Flat, FunctionId, Slot, Value};
use crate::tools::explore::cone::{shared_registers, successors, target, touches};

/// Below so many calls, nothing is known of the arguments, which ends a recursion.
const DEEPEST: usize = 12;

#[derive(Clone, Default)]
pub struct Answer {
    /// Its words, or its box. Missing if it never returns one.
    result: Option<Vec<Guess>>,
    /// Whether it met nothing unknown, and so no fault.
    is_sure: bool,
}

impl Answer {
    /// A condition that faults counts as false.
    pub fn may_hold(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result[0].number() != Some(0.0))
    }

    pub fn surely_holds(&self) -> bool {
        self.is_sure && self.may_hold()
    }

    pub fn object(&self) -> Who {
        self.result.as_ref().map_or(Who::NONE, |result| result[0].object())
    }

    fn give(&mut self, result: &[Guess]) {
        let before = self.result.take().unwrap_or_else(|| result.to_vec());
        self.result = Some(before.iter().zip(result).map(|(before, now)| before.join(now)).collect());
    }
}

/// A function's registers at one instruction: its words, and then its boxes.
struct Frame<'a> {
    function: &'a Function,
    this: Who,
    registers: Vec<Guess>,
    before: Vec<Guess>,
}

impl Frame<'_> {
    fn word(&self, register: u16) -> &Guess {
        &self.before[usize::from(register)]
    }

    fn number(&self, register: u16) -> Option<f64> {
        self.word(register).number()
    }

    fn boxed(&self, register: u16) -> &Guess {
        &self.before[usize::from(self.function.words) + usize::from(register)]
    }

    fn at(&self, at: At) -> Who {
        match at {
            At::Object(register) => self.word(register).object(),
            At::Scene => Who::SCENE,
            _ => self.this,
        }
    }

    fn set(&mut self, register: u16, guess: Guess) {
        self.registers[usize::from(register)] = guess;
    }

    fn set_box(&mut self, register: u16, guess: Guess) {
        self.registers[usize::from(self.function.words) + usize::from(register)] = guess;
    }

    fn compute(&mut self, to: u16, operation: Binary, a: u16, b: Option<f64>) {
        self.set(to, Guess::computed(self.number(a).zip(b).map(|(a, b)| operation.apply(a, b))));
    }

    fn pack(&self, first: u16, flat: Flat) -> Guess {
        let words = &self.before[usize::from(first)..][..flat.width()];
        let numbers: Option<Vec<_>> = words.iter().map(Guess::number).collect();
        let unknown = if words == [Guess::New] { Guess::New } else { Guess::Any };
        numbers.map_or(unknown, |numbers| Guess::Value(Value::from_words(flat, &numbers)))
    }

    /// Takes `count` of a value's words, from the one at `skip` on.
    fn unpack(&mut self, to: u16, guess: &Guess, skip: usize, count: usize) {
        let mut words = [0.0; Flat::WIDEST];
        match guess {
            Guess::Value(value) => {
                let width = value.write_words(&mut words);
                let words = words[..width].iter().skip(skip).take(count);
                (to..).zip(words).for_each(|(to, word)| self.set(to, Guess::Word(word.to_bits())));
            }
            unknown => self.set(to, unknown.clone()),
        }
    }
}

impl Outlook<'_> {
    /// Of the arguments, the first words are given.
    pub(super) fn call(&mut self, function: FunctionId, this: Who, mut arguments: Vec<Guess>) -> Answer {
        arguments.truncate(if self.depth < DEEPEST { usize::MAX } else { 0 });
        let bits = |guess: &Guess| match guess {
            Guess::Word(bits) => Some(*bits),
            // No number or reference has these.
            Guess::New => Some(u64::MAX),
            _ => None,
        };
        let key = (function, this, arguments.iter().map(bits).collect());
        if let Some(known) = self.answers.get(&key) {
            let unknown = || Answer { result: Some(vec![Guess::Any; Flat::WIDEST]), is_sure: false };
            return known.clone().unwrap_or_else(unknown);
        }
        self.answers.insert(key.clone(), None);
        self.depth += 1;
        let answer = stacker::maybe_grow(64 << 10, 1 << 20, || self.follow(function, this, 0, arguments));
        self.depth -= 1;
        self.answers.insert(key, Some(answer.clone()));
        answer
    }

    pub(super) fn follow(&mut self, id: FunctionId, this: Who, start: usize, mut first: Vec<Guess>) -> Answer {
        let function = &self.program.functions[id];
        let (words, shared) = (usize::from(function.words), shared_registers(function));
        first.truncate(words);
        // An instruction may name a few registers more than it uses.
        first.resize(words + usize::from(function.boxes) + Flat::WIDEST, Guess::Any);
        let (mut states, mut open) = (vec![None; function.ops.len() + 1], BTreeSet::from([start]));
        let mut answer = Answer { result: None, is_sure: true };
        states[start] = Some(first);
        while let Some(address) = open.pop_first().filter(|_| self.steps <= MOST_STEPS) {
            let (Some(op), Some(before)) = (function.ops.get(address), states[address].clone()) else { continue };
            self.steps += 1 + before.len() / 32;
            let mut frame = Frame { function, this, registers: Vec::clone(&before), before };
            let touches = touches(self.program, function, op);
            frame.registers[touches.writes].fill(Guess::Any);
            frame.registers[touches.replaces.clone()].fill(Guess::Any);
            let goes_on = self.step(&mut frame, op, &mut answer);
            let used = touches.reads.into_iter().flatten().map(|register| &frame.before[register]);
            let mut used = used.chain(&frame.registers[touches.replaces]);
            answer.is_sure &= goes_on && used.all(|guess| matches!(guess, Guess::Word(_) | Guess::Value(_)));
            // A branch beside this one may write these at any moment.
            frame.registers[..shared.0].fill(Guess::Any);
            frame.registers[shared.1.clone()].fill(Guess::Any);
            let only = jumps(&frame, op).map(|jumps| target(op).filter(|_| jumps).unwrap_or(address + 1));
            for next in successors(function, address) {
                if goes_on && only.is_none_or(|only| only == next) && merge(&mut states[next], &frame.registers) {
                    open.insert(next);
                }
            }
        }
        answer
    }

    /// What an instruction writes is unknown unless it is set here. Says whether the block can go on.
    fn step(&mut self, frame: &mut Frame, op: &Op, answer: &mut Answer) -> bool {
        match *op {
            Op::Const { to, value } => frame.set(to, Guess::Word(value.to_bits())),
            Op::Copy { to, from } => frame.set(to, frame.word(from).clone()),
            Op::Add { to, a, b } => frame.compute(to, Binary::Add, a, frame.number(b)),
            Op::Subtract { to, a, b } => frame.compute(to, Binary::Subtract, a, frame.number(b)),
            Op::Multiply { to, a, b } => frame.compute(to, Binary::Multiply, a, frame.number(b)),
            Op::Binary { operation, to, a, b } => frame.compute(to, operation, a, frame.number(b)),
            Op::AddConst { to, a, b } => frame.compute(to, Binary::Add, a, Some(b)),
            Op::MultiplyConst { to, a, b } => frame.compute(to, Binary::Multiply, a, Some(b)),
            Op::BinaryConst { operation, to, a, b } => frame.compute(to, operation, a, Some(b)),
            Op::Unary { operation, to, a } => {
                frame.set(to, Guess::computed(frame.number(a).map(|a| operation.apply(a))))
            }
            Op::Select { to, test, yes, no } => {
                let chosen = frame.number(test).map(|test| frame.word(if test != 0.0 { yes } else { no }).clone());
                frame.set(to, chosen.unwrap_or_else(|| frame.word(yes).join(frame.word(no))));
            }
            Op::Call { function, at, words, boxes } => {
                return self.step_into(frame, function, at, (words, boxes), answer);
            }
            Op::Return { from, width } if width > 0 => answer.give(&frame.before[from.into()..][..width.into()]),
            Op::ReturnBox { from } => answer.give(std::slice::from_ref(frame.boxed(from))),
            Op::Load { to, width, at, column } => {
                let Some(who) = self.reach(frame, at, answer) else { return false };
                if let Some((field, skip, _)) = self.place_of(column) {
                    frame.unpack(to, &self.read(who, field), skip, width.into());
                }
            }
            Op::Store { from, width, at, column } => {
                if let Some((field, _, flat)) = self.place_of(column) {
                    let is_whole = usize::from(width) == flat.width();
                    self.write(frame.at(at), field, if is_whole { frame.pack(from, flat) } else { Guess::Any });
                }
            }
            Op::Increase { at, column, .. } => {
                self.place_of(column).into_iter().for_each(|(field, ..)| self.write(frame.at(at), field, Guess::Any));
            }
            Op::This { to } => frame.set(to, frame.this.into()),
            Op::Owner { to, of } => {
                // An object runs no code once its keeper is gone.
                if let who @ Who::Object(object) = frame.word(of).object()
                    && (who == frame.this || !self.may_go(who))
                {
                    frame.set(to, Who::Object(self.world.keeper(object)).into());
                }
            }
            Op::Same { to, a, b } => {
                let is_same = match (frame.word(a).object(), frame.word(b).object()) {
                    (Who::Object(a), Who::Object(b)) if self.world.same(a, b) => Some(true),
                    (a @ Who::Object(_), b @ Who::Object(_)) if !self.may_go(a) && !self.may_go(b) => Some(false),
                    _ => None,
                };
                frame.set(to, Guess::truth(is_same));
            }
            Op::InState { to, at, state } => frame.set(to, Guess::truth(self.is_in(frame.at(at), state))),
            Op::HasPart { to, object, part } => {
                if let who @ Who::Object(object) = frame.word(object).object() {
                    let has_it = self.world.row(object, part).is_some();
                    frame.set(to, Guess::truth((!has_it || !self.may_go(who)).then_some(has_it)));
                }
            }
            Op::Send { event, to, .. } => self.send(frame.at(to), event),
            Op::Go(route) => self.go(frame.this, route),
            Op::Boxed(ref op) => return self.step_with_boxes(frame, op, answer),
            Op::Act(ref act) => return self.act(frame, act),
            _ => {}
        }
        true
    }

    fn step_into(&mut self, frame: &mut Frame, id: FunctionId, at: At, first: (u16, u16), answer: &mut Answer) -> bool {
        let Some(who) = self.reach(frame, at, answer) else { return false };
        let (callee, words) = (&self.program.functions[id], usize::from(frame.function.words));
        let count: usize = callee.parameters.iter().filter_map(|ty| ty.flat()).map(Flat::width).sum();
        let called = self.call(id, who, frame.before[first.0.into()..][..count].to_vec());
        answer.is_sure &= called.is_sure;
        // The callee's frame lies over the rest of this one.
        frame.registers[usize::from(first.0).min(words)..words].fill(Guess::Any);
        frame.registers[words + usize::from(first.1)..].fill(Guess::Any);
        match (callee.result, called.result) {
            (Some(flat), Some(result)) => {
                (first.0..).zip(result).take(flat.width()).for_each(|(to, it)| frame.set(to, it))
            }
            (None, Some(mut result)) => frame.set_box(first.1, result.swap_remove(0)),
            (_, None) => {}
        }
        true
    }

    fn step_with_boxes(&mut self, frame: &mut Frame, op: &BoxOp, answer: &mut Answer) -> bool {
        let field = |column: BoxColumnId| self.program.layout.box_columns[column].field;
        match *op {
            BoxOp::Const { to, ref value } => frame.set_box(to, Guess::of(self.world, value.clone())),
            BoxOp::Copy { to, from } | BoxOp::Take { to, from } => frame.set_box(to, frame.boxed(from).clone()),
            BoxOp::Pack { to, from, flat } => frame.set_box(to, frame.pack(from, flat)),
            BoxOp::Unpack { to, from } => frame.unpack(to, &frame.boxed(from).clone(), 0, Flat::WIDEST),
            BoxOp::Load { to, at, column } => {
                let Some(who) = self.reach(frame, at, answer) else { return false };
                frame.set_box(to, field(column).map_or(Guess::Any, |field| self.read(who, field)));
            }
            BoxOp::Store { from, at, column } => {
                field(column).into_iter().for_each(|field| self.write(frame.at(at), field, frame.boxed(from).clone()));
            }
            BoxOp::Change(ref change) => {
                if let Root::Field(at, column) = change.root {
                    field(column).into_iter().for_each(|field| self.write(frame.at(at), field, Guess::Any));
                }
            }
            BoxOp::Length { to, list } => {
                let list = frame.boxed(list).value().filter(|list| matches!(list, Value::List(_)));
                frame.set(to, Guess::computed(list.map(|list| list.items().len() as f64)));
            }
            BoxOp::Test { test, to, a, b } => {
                let holds = match (test, frame.boxed(a).value(), frame.boxed(b).value()) {
                    (BoxTest::In, _, Some(Value::List(items))) if items.is_empty() => Some(false),
                    (_, Some(Value::Object(_)), _) => None,
                    (BoxTest::Equal, Some(a), Some(b)) => Some(self.world.equal(a, b)),
                    (BoxTest::In, Some(a), Some(Value::List(items))) => {
                        Some(items.iter().any(|it| self.world.equal(a, it)))
                    }
                    _ => None,
                };
                frame.set(to, Guess::truth(holds));
            }
            _ => {}
        }
        true
    }

    fn act(&mut self, frame: &mut Frame, act: &Act) -> bool {
        match *act {
            Act::Native { builtin, at, .. } if matches!(LIBRARY[builtin].signature.name, "attach" | "detach") => {
                self.reparent(frame.at(at));
            }
            // It may do anything.
            Act::Plugin { .. } => self.steps = MOST_STEPS + 1,
            Act::SetProperty { builtin, at, .. } => self.write_slot(frame.at(at), Slot::Computed(builtin)),
            Act::Animate { at, slot, .. } => self.write_slot(frame.at(at), slot),
            Act::Broadcast { event, .. } => self.send(Who::Any, event),
            Act::Spawn { to, class, .. } => {
                self.make(class);
                frame.set(to, Guess::New);
            }
            Act::Destroy { object } => self.destroy(frame.word(object).object()),
            Act::WaitForEvent { event, of, .. } => return self.may_get(frame.at(of), event),
            Act::WaitForAny { event, part, .. } => return !self.getters(part, event).is_empty(),
            _ => {}
        }
        true
    }

    /// The object that is read through. Nothing if that is sure to be a fault.
    fn reach(&self, frame: &Frame, at: At, answer: &mut Answer) -> Option<Who> {
        let who = frame.at(at);
        answer.is_sure &= who == frame.this || !self.may_go(who);
        (who != Who::NONE).then_some(who)
    }

    /// A column's field, which of that field's words it is, and its type.
    fn place_of(&self, column: ColumnId) -> Option<(FieldId, usize, Flat)> {
        let field = self.program.layout.columns[column].field?;
        let Column::Words(first, flat) = self.program.layout.fields[field] else { return None };
        Some((field, (column.0 - first.0) as usize, flat))
    }
}

/// Whether it jumps, if it may and that is known.
fn jumps(frame: &Frame, op: &Op) -> Option<bool> {
    let number = |register| frame.number(register);
    Some(match *op {
        Op::JumpIf { test, when, .. } => (number(test)? != 0.0) == when,
        Op::JumpIfLess { a, b, when, .. } => (number(a)? < number(b)?) == when,
        Op::JumpIfEqual { a, b, when, .. } => (number(a)? == number(b)?) == when,
        Op::JumpIfLessConst { a, b, when, .. } => (number(a)? < b) == when,
        Op::JumpIfGreaterConst { a, b, when, .. } => (number(a)? > b) == when,
        Op::JumpIfEqualConst { a, b, when, .. } => (number(a)? == b) == when,
        _ => return None,
    })
}

/// Says whether less is known there than before.
fn merge(state: &mut Option<Vec<Guess>>, registers: &[Guess]) -> bool {
    let Some(known) = state else { return state.replace(registers.to_vec()).is_none() };
    let mut has_changed = false;
    for (known, new) in known.iter_mut().zip(registers).filter(|(known, new)| known != new) {
        let joined = known.join(new);
        has_changed |= std::mem::replace(known, joined) != *known;
    }
    has_changed
}
