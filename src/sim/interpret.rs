//! The interpreter's inner loop: everything that needs only the frame, the world and the queue.
//!
//! A call is a call of the loop itself, and a frame is written to the stack only if its block has to stop. The loop
//! keeps little alive and leaves the rest to functions of their own, so that what it does keep stays in registers.

use triomphe::Arc;

use super::activity::is_in;
use super::birth::Births;
use super::fault::{self, MAX_CALLS};
use super::queue::Queue;
use super::stack::{Frame, WINDOW};
use super::{Run, boxes};
use crate::diagnostic::Message;
use crate::program::code::{Act, At, Function, Op};
use crate::program::{Binary, FieldId, Flat, ObjectId, PartId, Program, RouteId, Value, pick, word};
use crate::world::{Allowance, World};

pub(super) enum Stop<'a> {
    /// The block's frames are gone, and its result is in its first registers.
    Returned,
    /// The block's frames are gone.
    Go(RouteId),
    Act(&'a Act),
    Fault(Box<Message>),
    /// The next instruction reads a starting value that hasn't been computed yet.
    Needs(ObjectId, FieldId),
    /// The allowance for lists and texts is spent.
    Count,
}

/// What the loop works on, apart from the words.
struct Machine<'a, 'run> {
    program: &'a Program,
    world: &'run mut World,
    queue: &'run mut Queue,
    births: &'run Births,
    boxes: &'run mut [Value],
    /// The frames that have stopped are added here, the innermost first.
    frames: &'run mut Vec<Frame>,
    steps: i64,
    /// How many more calls may be made inside each other.
    calls_left: usize,
    /// The object whose block this is.
    runner: ObjectId,
    /// That of the events which it sends.
    depth: u32,
    /// Why it stopped. Missing if it was for room to make a call in.
    stop: Option<Stop<'a>>,
}

#[derive(Clone, Copy)]
enum Exit {
    Returned,
    Go(RouteId),
    Stopped,
}

impl Run {
    /// Runs a frame that isn't on the stack, and then those below it down to `floor`.
    #[inline(always)]
    pub(super) fn interpret<'a>(
        &mut self,
        program: &'a Program,
        mut frame: Frame,
        floor: usize,
        runner: ObjectId,
    ) -> Stop<'a> {
        loop {
            let (stack, is_lazy) = (&mut self.stack, !self.births.is_idle());
            let below = stack.frames.len();
            let mut machine = Machine {
                program,
                world: &mut self.world,
                queue: &mut self.queue,
                births: &self.births,
                boxes: &mut stack.boxes,
                frames: &mut stack.frames,
                steps: stack.steps,
                calls_left: MAX_CALLS.saturating_sub(below - floor),
                runner,
                depth: self.depth + 1,
                stop: None,
            };
            let (function, words) = (&program.functions[frame.function], &mut stack.words[frame.words as usize..]);
            let exit = if is_lazy {
                execute::<true>(&mut machine, function, &frame, words)
            } else {
                execute::<false>(&mut machine, function, &frame, words)
            };
            stack.steps = machine.steps;
            match (exit, machine.stop) {
                (Exit::Go(route), _) => return Stop::Go(route),
                (Exit::Returned, _) if below == floor => return Stop::Returned,
                (Exit::Returned, _) => {}
                (Exit::Stopped, stop) => {
                    stack.frames[below..].reverse();
                    match stop {
                        Some(stop) => return stop,
                        None => stack.grow(),
                    }
                }
            }
            frame = stack.frames.pop().expect("there is a frame above the floor");
        }
    }
}

/// `LAZY` while starting values are being computed, so that other code never pays for asking.
fn execute<'a, const LAZY: bool>(
    machine: &mut Machine<'a, '_>,
    function: &'a Function,
    frame: &Frame,
    words: &mut [f64],
) -> Exit {
    let mut ops = function.ops[frame.address as usize..].iter();
    assert!(words.len() >= WINDOW, "room was made for the frame");

    macro_rules! reg {
        ($index:expr) => {
            words[usize::from($index)]
        };
    }
    macro_rules! boxed {
        ($index:expr) => {
            machine.boxes[frame.boxes as usize + usize::from($index)]
        };
    }
    macro_rules! stop {
        ($stop:expr) => {
            return machine.stop(function, frame, ops.len(), Some($stop))
        };
    }
    macro_rules! attempt {
        ($result:expr) => {
            match $result {
                Ok(value) => value,
                Err(message) => stop!(Stop::Fault(message)),
            }
        };
    }
    macro_rules! arithmetic {
        ($operation:expr, $to:expr, $a:expr, $b:expr) => {{
            let (a, b) = ($a, $b);
            let result = $operation.apply(a, b);
            if !is_finite(result) {
                stop!(Stop::Fault(fault::binary($operation, a, b)));
            }
            reg!($to) = result;
        }};
    }
    macro_rules! jump_if {
        ($test:expr, $target:expr) => {
            if $test {
                ops = function.ops[$target as usize..].iter();
            }
        };
    }
    macro_rules! spend {
        ($count:expr) => {
            machine.steps -= $count as i64;
            if machine.steps < 0 {
                stop!(Stop::Fault(fault::runaway()));
            }
        };
    }
    macro_rules! row {
        ($at:expr, $part:expr) => {
            attempt!(row_at(machine.world, $at, frame, words, || $part))
        };
    }

    while let Some(op) = ops.next() {
        if LAZY && let Some((object, field)) = machine.births.needed_by(machine.world, op, frame, words) {
            return machine.stop(function, frame, ops.len() + 1, Some(Stop::Needs(object, field)));
        }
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
                    stop!(Stop::Fault(fault::unary(operation, reg!(a))));
                }
                reg!(to) = result;
            }
            Op::Select { to, test, yes, no } => reg!(to) = pick(reg!(test) != 0.0, reg!(yes), reg!(no)),

            Op::Jump { target } => jump_if!(true, target),
            Op::JumpIf { test, when, target } => jump_if!((reg!(test).to_bits() << 1 != 0) == when, target),
            Op::JumpIfLess { a, b, when, target } => jump_if!((reg!(a) < reg!(b)) == when, target),
            Op::JumpIfEqual { a, b, when, target } => jump_if!((reg!(a) == reg!(b)) == when, target),
            Op::JumpIfLessConst { a, b, when, target } => jump_if!((reg!(a) < b) == when, target),
            Op::JumpIfGreaterConst { a, b, when, target } => jump_if!((reg!(a) > b) == when, target),
            Op::JumpIfEqualConst { a, b, when, target } => jump_if!((reg!(a) == b) == when, target),
            Op::Loop { target, steps } => {
                spend!(steps);
                jump_if!(true, target);
            }
            Op::Count { counter, limit, included, target, steps } => {
                let count = reg!(counter) + 1.0;
                reg!(counter) = count;
                if count < reg!(limit) || (included && count <= reg!(limit)) {
                    spend!(steps);
                    jump_if!(true, target);
                }
            }
            Op::Call { function: id, at, words: first_word, boxes: first_box } => {
                let callee = &machine.program.functions[id];
                let (row, this) = (row!(at, callee.part) as u32, object_at(at, frame, words));
                let (first_word, boxes) = (usize::from(first_word), frame.boxes + u32::from(first_box));
                if words.len() < first_word + WINDOW || machine.boxes.len() < boxes as usize + usize::from(callee.boxes)
                {
                    return machine.stop(function, frame, ops.len() + 1, None);
                }
                if machine.calls_left == 0 {
                    stop!(Stop::Fault(fault::recursion(callee)));
                }
                spend!(callee.ops.len());
                let inner =
                    Frame { function: id, address: 0, this, row, words: frame.words + first_word as u32, boxes };
                machine.calls_left -= 1;
                if !matches!(execute::<LAZY>(machine, callee, &inner, &mut words[first_word..]), Exit::Returned) {
                    return machine.keep(function, frame, ops.len());
                }
                machine.calls_left += 1;
            }
            Op::Return { from, width } => {
                words[0] = reg!(from);
                (1..u16::from(width)).for_each(|offset| reg!(offset) = reg!(from.wrapping_add(offset)));
                break;
            }
            Op::ReturnBox { from } => {
                let result = std::mem::take(&mut boxed!(from));
                machine.empty_boxes(function, frame);
                boxed!(0u16) = result;
                return Exit::Returned;
            }
            Op::Go(route) => {
                machine.empty_boxes(function, frame);
                return Exit::Go(route);
            }

            Op::Load { to, width, at, column } => {
                let row = row!(at, machine.program.layout.columns[column].part);
                reg!(to) = machine.world.columns[column].values[row];
                for offset in 1..u16::from(width) {
                    reg!(to.wrapping_add(offset)) = machine.world.columns[column.plus(offset.into())].values[row];
                }
            }
            Op::Store { from, width, at, column } => {
                let row = row!(at, machine.program.layout.columns[column].part);
                machine.world.write(column, row, reg!(from));
                for offset in 1..u16::from(width) {
                    machine.world.write(column.plus(offset.into()), row, reg!(from.wrapping_add(offset)));
                }
            }
            Op::Increase { by, at, column } => {
                let row = row!(at, machine.program.layout.columns[column].part);
                let sum = machine.world.columns[column].values[row] + reg!(by);
                if !is_finite(sum) {
                    stop!(Stop::Fault(fault::binary(Binary::Add, sum, reg!(by))));
                }
                machine.world.write(column, row, sum);
            }
            Op::LoadItem { to, index, at, column } => {
                let row = row!(at, machine.program.layout.box_columns[column].part);
                let items = machine.world.box_columns[column][row].items();
                unpack(&items[attempt!(boxes::index(reg!(index), items.len()))], words, to);
            }
            Op::Item { to, list, index } => {
                let items = boxed!(list).items();
                unpack(&items[attempt!(boxes::index(reg!(index), items.len()))], words, to);
            }
            Op::SetItem { list, index, from, flat } => {
                let items = own_items(&mut boxed!(list), &mut machine.steps, &mut machine.world.allowance);
                let index = attempt!(boxes::index(reg!(index), items.len()));
                match &mut items[index] {
                    Value::Number(number) => *number = reg!(from),
                    Value::Bool(truth) => *truth = reg!(from) != 0.0,
                    item => *item = Value::from_words(flat, &words[from.into()..]),
                }
            }
            Op::Push { list, from, flat } => {
                let items = own_items(&mut boxed!(list), &mut machine.steps, &mut machine.world.allowance);
                attempt!(boxes::fits_list(items.len() + 1));
                // Where there is known to be room, an item is written in place rather than built and then copied.
                match flat {
                    Flat::Number if items.len() != items.capacity() => items.push(Value::Number(reg!(from))),
                    Flat::Bool if items.len() != items.capacity() => items.push(Value::Bool(reg!(from) != 0.0)),
                    _ => {
                        let room = items.capacity();
                        items.push(Value::from_words(flat, &words[from.into()..]));
                        machine.world.allowance.spend(items.capacity() - room);
                    }
                }
            }
            Op::Send { event, to, words: first_word, boxes: first_box } => {
                let target = object_at(to, frame, words);
                if machine.world.exists(target) {
                    let boxes = (&mut *machine.boxes, frame.boxes as usize + usize::from(first_box));
                    attempt!(machine.queue.send(
                        machine.program,
                        event,
                        target,
                        machine.depth,
                        &words[first_word.into()..],
                        boxes
                    ));
                }
            }
            Op::This { to } => reg!(to) = word::from_object(frame.this),
            Op::Random { to }
            | Op::Owner { to, .. }
            | Op::Same { to, .. }
            | Op::InState { to, .. }
            | Op::HasPart { to, .. } => {
                reg!(to) = machine.ask_world(op, frame, words);
            }
            Op::Boxed(ref op) => {
                let own = &mut machine.boxes[frame.boxes as usize..];
                let items = attempt!(boxes::execute(op, machine.world, frame, words, own));
                machine.world.allowance.spend(items + 1);
                spend!(items / 16);
                if machine.world.allowance.is_spent() {
                    stop!(Stop::Count);
                }
            }
            Op::Act(ref act) => stop!(Stop::Act(act)),
        }
    }
    machine.empty_boxes(function, frame);
    Exit::Returned
}

impl<'a> Machine<'a, '_> {
    /// `left` is how many of the function's instructions lie from the one that is to run next.
    #[cold]
    fn stop(&mut self, function: &Function, frame: &Frame, left: usize, stop: Option<Stop<'a>>) -> Exit {
        self.stop = stop;
        self.keep(function, frame, left)
    }

    #[cold]
    fn keep(&mut self, function: &Function, frame: &Frame, left: usize) -> Exit {
        self.frames.push(Frame { address: (function.ops.len() - left) as u32, ..*frame });
        Exit::Stopped
    }

    #[inline(always)]
    fn empty_boxes(&mut self, function: &Function, frame: &Frame) {
        if function.boxes > 0 {
            self.boxes[frame.boxes as usize..][..function.boxes.into()].fill(Value::Nothing);
        }
    }

    #[inline(never)]
    fn ask_world(&mut self, op: &Op, frame: &Frame, words: &[f64]) -> f64 {
        let (world, program, object) =
            (&mut *self.world, self.program, |reg: u16| word::to_object(words[usize::from(reg)]));
        match *op {
            Op::Owner { of, .. } => word::from_object(world.keeper(object(of))),
            Op::Same { a, b, .. } => world.same(object(a), object(b)).into(),
            Op::HasPart { object: reg, part, .. } => world.row(object(reg), part).is_some().into(),
            Op::InState { at, state, .. } => {
                let row = world.row(object_at(at, frame, words), program.bodies[state].part);
                row.is_some_and(|row| is_in(world, program, row, state)).into()
            }
            _ => world.random(self.runner),
        }
    }
}

#[inline(always)]
fn is_finite(number: f64) -> bool {
    // Quicker than looking at its bits: only infinity and NaN give NaN here.
    !(number * 0.0).is_nan()
}

#[inline(always)]
fn unpack(item: &Value, words: &mut [f64], to: u16) {
    match *item {
        Value::Number(number) => words[usize::from(to)] = number,
        Value::Bool(truth) => words[usize::from(to)] = truth.into(),
        _ => drop(item.write_words(&mut words[to.into()..])),
    }
}

/// A list's items to change, copied first if another value shares them.
#[inline(always)]
fn own_items<'a>(list: &'a mut Value, steps: &mut i64, allowance: &mut Allowance) -> &'a mut Vec<Value> {
    #[cold]
    fn copy(items: &mut Arc<Vec<Value>>, steps: &mut i64, allowance: &mut Allowance) {
        allowance.spend(items.len());
        *steps -= (items.len() / 16) as i64;
        Arc::make_mut(items);
    }
    let Value::List(items) = list else { unreachable!("the checker has proved that it is a list") };
    if !items.is_unique() {
        copy(items, steps, allowance);
    }
    Arc::get_mut(items).expect("it is its own now")
}

#[inline(always)]
pub(super) fn object_at(at: At, frame: &Frame, words: &[f64]) -> ObjectId {
    if let At::Object(reg) = at {
        word::to_object(words[usize::from(reg)])
    } else if at == At::Scene {
        ObjectId::SCENE
    } else {
        frame.this
    }
}

#[inline(always)]
pub(super) fn row_at(
    world: &World,
    at: At,
    frame: &Frame,
    words: &[f64],
    part: impl FnOnce() -> PartId,
) -> Result<usize, Box<Message>> {
    #[inline(never)]
    fn look_up(world: &World, object: ObjectId, part: PartId) -> Result<usize, Box<Message>> {
        world.row(object, part).ok_or_else(fault::none)
    }
    // A table, since a `match` here becomes a second jump for each instruction.
    let way = match at {
        At::Own => 0,
        At::Base => 1,
        At::Scene => 2,
        At::Part => 3,
        At::Object(_) => 4,
    };
    match [frame.row, frame.this.slot() as u32, 0].get(way) {
        Some(&row) => Ok(row as usize),
        None => look_up(world, object_at(at, frame, words), part()),
    }
}
