//! The interpreter's inner loop: everything that needs only the frame, the world and the queue.

use triomphe::Arc;

use super::activity::is_in;
use super::fault::{self, MAX_CALLS};
use super::stack::{Frame, WINDOW, make_room};
use super::{Run, boxes};
use crate::diagnostic::Message;
use crate::program::code::{Act, At, Move, Op};
use crate::program::{Binary, FieldId, ObjectId, PartId, Program, Value, next_random, pick, word};
use crate::world::World;

pub(super) enum Stop<'a> {
    /// The frame at the floor has returned, and is gone. Its result is in its first registers.
    Returned,
    Go(Move),
    Act(&'a Act),
    Fault(Box<Message>),
    /// The next instruction reads a starting value that hasn't been computed yet.
    Needs(ObjectId, FieldId),
}

impl Run {
    /// Runs the frames from `floor` up. `runner` is the object whose block they are.
    #[inline(always)]
    pub(super) fn interpret<'a>(&mut self, program: &'a Program, floor: usize, runner: ObjectId) -> Stop<'a> {
        if self.births.is_idle() {
            self.execute::<false>(program, floor, runner)
        } else {
            self.execute::<true>(program, floor, runner)
        }
    }

    /// `LAZY` while starting values are being computed, so that other code never pays for asking.
    fn execute<'a, const LAZY: bool>(&mut self, program: &'a Program, floor: usize, runner: ObjectId) -> Stop<'a> {
        let (world, stack, layout) = (&mut self.world, &mut self.stack, &program.layout);
        let mut frame = stack.frames.pop().expect("a block is running");
        let mut steps = stack.steps;
        let mut ops = &program.functions[frame.function].ops[..];
        let mut next = frame.address as usize;
        let mut regs = window(&mut stack.words, frame);

        macro_rules! reg {
            ($index:expr) => {
                regs[usize::from($index)]
            };
        }
        macro_rules! boxed {
            ($index:expr) => {
                stack.boxes[frame.boxes as usize + usize::from($index)]
            };
        }
        macro_rules! attempt {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(message) => break Stop::Fault(message),
                }
            };
        }
        macro_rules! arithmetic {
            ($operation:expr, $to:expr, $a:expr, $b:expr) => {{
                let (a, b) = ($a, $b);
                let result = $operation.apply(a, b);
                if !is_finite(result) {
                    break Stop::Fault(fault::binary($operation, a, b));
                }
                reg!($to) = result;
            }};
        }
        macro_rules! jump_if {
            ($test:expr, $target:expr) => {
                if $test {
                    // Keeps this a branch, which is predicted, rather than a move that the next fetch waits for.
                    next = std::hint::black_box($target as usize);
                }
            };
        }
        macro_rules! spend {
            ($count:expr) => {
                steps -= $count as i64;
                if steps < 0 {
                    break Stop::Fault(fault::runaway());
                }
            };
        }

        let stop = loop {
            let op = &ops[next];
            if LAZY && let Some((object, field)) = self.births.needed_by(world, op, frame, regs) {
                break Stop::Needs(object, field);
            }
            next += 1;
            match *op {
                Op::Const { to, value } => reg!(to) = value,
                Op::Copy { to, from } => reg!(to) = reg!(from),
                Op::Add { to, a, b } => arithmetic!(Binary::Add, to, reg!(a), reg!(b)),
                Op::Subtract { to, a, b } => arithmetic!(Binary::Subtract, to, reg!(a), reg!(b)),
                Op::Multiply { to, a, b } => arithmetic!(Binary::Multiply, to, reg!(a), reg!(b)),
                Op::AddConst { to, a, b } => arithmetic!(Binary::Add, to, reg!(a), b),
                Op::MultiplyConst { to, a, b } => arithmetic!(Binary::Multiply, to, reg!(a), b),
                Op::Binary { operation, to, a, b } => arithmetic!(operation, to, reg!(a), reg!(b)),
                Op::BinaryConst { operation, to, a, b } => arithmetic!(operation, to, reg!(a), b),
                Op::Unary { operation, to, a } => {
                    let result = operation.apply(reg!(a));
                    if !is_finite(result) {
                        break Stop::Fault(fault::unary(operation, reg!(a)));
                    }
                    reg!(to) = result;
                }
                Op::Select { to, test, yes, no } => reg!(to) = pick(reg!(test) != 0.0, reg!(yes), reg!(no)),
                Op::Random { to } => {
                    let word = &mut world.columns[layout.random].values[runner.slot()];
                    let mut stream = word.to_bits();
                    reg!(to) = next_random(&mut stream);
                    *word = f64::from_bits(stream);
                }

                Op::Jump { target } => next = target as usize,
                Op::JumpIf { test, when, target } => jump_if!((reg!(test) != 0.0) == when, target),
                Op::JumpIfLess { a, b, when, target } => jump_if!((reg!(a) < reg!(b)) == when, target),
                Op::JumpIfEqual { a, b, when, target } => jump_if!((reg!(a) == reg!(b)) == when, target),
                Op::JumpIfLessConst { a, b, when, target } => jump_if!((reg!(a) < b) == when, target),
                Op::JumpIfGreaterConst { a, b, when, target } => jump_if!((reg!(a) > b) == when, target),
                Op::JumpIfEqualConst { a, b, when, target } => jump_if!((reg!(a) == b) == when, target),
                Op::Loop { target } => {
                    spend!(next - target as usize);
                    next = target as usize;
                }
                Op::Count { counter, limit, included, target } => {
                    let count = reg!(counter) + 1.0;
                    reg!(counter) = count;
                    if count < reg!(limit) || (included && count == reg!(limit)) {
                        spend!(next - target as usize);
                        next = target as usize;
                    }
                }
                Op::Call { function, at, words, boxes } => {
                    let callee = &program.functions[function];
                    let row = attempt!(row_at(world, at, frame, regs, || callee.part)) as u32;
                    if stack.frames.len() - floor >= MAX_CALLS {
                        break Stop::Fault(fault::recursion(callee));
                    }
                    spend!(callee.ops.len());
                    stack.frames.push(Frame { address: next as u32, ..frame });
                    let (words, boxes) = (frame.words + u32::from(words), frame.boxes + u32::from(boxes));
                    frame = Frame { function, address: 0, this: object_at(at, frame, regs), row, words, boxes };
                    make_room(&mut stack.words, &mut stack.boxes, frame, callee);
                    (ops, next, regs) = (&callee.ops, 0, window(&mut stack.words, frame));
                }
                Op::Return { .. } | Op::ReturnBox { .. } => {
                    let mut result = None;
                    match *op {
                        Op::Return { from, width: 1 } => regs[0] = reg!(from),
                        Op::Return { from, width } => {
                            (0..width.into()).for_each(|at| reg!(at) = reg!(from.wrapping_add(at)))
                        }
                        Op::ReturnBox { from } => result = Some(from),
                        _ => {}
                    }
                    let count = program.functions[frame.function].boxes;
                    if count > 0 {
                        leave_boxes(&mut stack.boxes[frame.boxes as usize..][..count.into()], result);
                    }
                    if stack.frames.len() == floor {
                        stack.steps = steps;
                        return Stop::Returned;
                    }
                    frame = stack.frames.pop().expect("there is a frame above the floor");
                    (ops, next) = (&program.functions[frame.function].ops, frame.address as usize);
                    regs = window(&mut stack.words, frame);
                }

                Op::Load { to, width, at, column } => {
                    let row = attempt!(row_at(world, at, frame, regs, || layout.columns[column].part));
                    reg!(to) = world.columns[column].values[row];
                    for offset in 1..u16::from(width) {
                        reg!(to.wrapping_add(offset)) = world.columns[column.plus(offset.into())].values[row];
                    }
                }
                Op::Store { from, width, at, column } => {
                    let row = attempt!(row_at(world, at, frame, regs, || layout.columns[column].part));
                    world.write(column, row, reg!(from));
                    for offset in 1..u16::from(width) {
                        world.write(column.plus(offset.into()), row, reg!(from.wrapping_add(offset)));
                    }
                }
                Op::LoadItem { to, index, at, column } => {
                    let row = attempt!(row_at(world, at, frame, regs, || layout.box_columns[column].part));
                    let items = world.box_columns[column][row].items();
                    items[attempt!(boxes::index(reg!(index), items.len()))].write_words(&mut regs[to.into()..]);
                }
                Op::This { to } => reg!(to) = word::from_object(frame.this),
                Op::Owner { to, of } => reg!(to) = word::from_object(world.keeper(word::to_object(reg!(of)))),
                Op::Same { to, a, b } => {
                    reg!(to) = world.same(word::to_object(reg!(a)), word::to_object(reg!(b))).into()
                }
                Op::InState { to, at, state } => {
                    let row = world.row(object_at(at, frame, regs), program.bodies[state].part);
                    reg!(to) = row.is_some_and(|row| is_in(world, program, row, state)).into();
                }
                Op::HasPart { to, object, part } => {
                    reg!(to) = world.row(word::to_object(reg!(object)), part).is_some().into()
                }

                Op::Item { to, list, index } => {
                    let items = boxed!(list).items();
                    items[attempt!(boxes::index(reg!(index), items.len()))].write_words(&mut regs[to.into()..]);
                }
                Op::SetItem { list, index, from, flat } => {
                    let items = own_items(&mut boxed!(list), &mut steps);
                    let index = attempt!(boxes::index(reg!(index), items.len()));
                    // The old item is of the same flat type, so it holds nothing to drop.
                    std::mem::forget(std::mem::replace(
                        &mut items[index],
                        Value::from_words(flat, &regs[from.into()..]),
                    ));
                }
                Op::Push { list, from, flat } => {
                    let items = own_items(&mut boxed!(list), &mut steps);
                    attempt!(boxes::fits_list(items.len() + 1));
                    items.push(Value::from_words(flat, &regs[from.into()..]));
                }
                Op::Send { event, to, words, boxes } => {
                    let target = object_at(to, frame, regs);
                    let values = (&regs[words.into()..], &mut stack.boxes[frame.boxes as usize + usize::from(boxes)..]);
                    if world.exists(target) {
                        attempt!(self.queue.send(program, event, target, self.depth + 1, values.0, values.1));
                    }
                }
                Op::Go(to) => break Stop::Go(to),
                Op::Boxed(ref op) => {
                    let own = &mut stack.boxes[frame.boxes as usize..];
                    spend!(attempt!(boxes::execute(op, world, frame, regs, own)) / 16);
                }
                Op::Act(ref act) => break Stop::Act(act),
            }
        };
        stack.frames.push(Frame { address: next as u32, ..frame });
        stack.steps = steps;
        stop
    }
}

#[inline(always)]
fn window(words: &mut [f64], frame: Frame) -> &mut [f64; WINDOW] {
    words[frame.words as usize..].first_chunk_mut().expect("room was made for the frame")
}

#[inline(always)]
fn is_finite(number: f64) -> bool {
    // Quicker than looking at its bits: only infinity and NaN give NaN here.
    !(number * 0.0).is_nan()
}

/// Empties a returning frame's boxes, but for its result, which goes into the first.
#[inline(never)]
fn leave_boxes(boxes: &mut [Value], result: Option<u16>) {
    let result = result.map(|from| std::mem::take(&mut boxes[usize::from(from)]));
    boxes.fill(Value::Nothing);
    boxes[0] = result.unwrap_or_default();
}

/// A list's items to change, copied first if another value shares them.
#[inline(always)]
fn own_items<'a>(list: &'a mut Value, steps: &mut i64) -> &'a mut Vec<Value> {
    let Value::List(items) = list else { unreachable!("the checker has proved that it is a list") };
    if !items.is_unique() {
        *steps -= (items.len() / 16) as i64;
    }
    Arc::make_mut(items)
}

#[inline(always)]
pub(super) fn object_at(at: At, frame: Frame, regs: &[f64]) -> ObjectId {
    match at {
        At::Own | At::Base | At::Part => frame.this,
        At::Scene => ObjectId::SCENE,
        At::Object(reg) => word::to_object(regs[usize::from(reg)]),
    }
}

#[inline(always)]
pub(super) fn row_at(
    world: &World,
    at: At,
    frame: Frame,
    regs: &[f64],
    part: impl FnOnce() -> PartId,
) -> Result<usize, Box<Message>> {
    if at == At::Own {
        Ok(frame.row as usize)
    } else if at == At::Scene {
        Ok(0)
    } else if at == At::Base {
        Ok(frame.this.slot())
    } else {
        world.row(object_at(at, frame, regs), part()).ok_or_else(fault::none)
    }
}
