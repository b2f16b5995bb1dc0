//! What each instruction reads and writes of its frame, and where it goes on.
//!
//! A frame's registers are numbered in one row here: its words, and then its boxes.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::program::code::{Act, At, BoxOp, Function, Input, Op, Reading, Root, Step};
use crate::program::{EventId, Flat, Program};

#[derive(Default)]
pub struct Touches {
    pub reads: SmallVec<[Range<usize>; 3]>,
    /// Those that it may write.
    pub writes: Range<usize>,
    /// Those of them that it is sure to.
    pub replaces: Range<usize>,
}

/// A call's arguments and a returned value are left out: which of those count depends on other functions.
pub fn touches(program: &Program, function: &Function, op: &Op) -> Touches {
    let words = |first: u16, count: usize| usize::from(first)..usize::from(first) + count;
    let word = |first| words(first, 1);
    let boxes = |first: u16, count: usize| {
        let first = usize::from(function.words) + usize::from(first);
        first..first + count
    };
    let boxed = |first| boxes(first, 1);
    let of = |at| if let At::Object(register) = at { word(register) } else { 0..0 };
    let of_input = |input| if let Input::Action(at, _) = input { of(at) } else { 0..0 };
    let sets = |writes: Range<usize>, reads: &[Range<usize>]| Touches {
        reads: reads.iter().cloned().collect(),
        replaces: writes.clone(),
        writes,
    };
    let reads = |reads: &[Range<usize>]| sets(0..0, reads);
    let sets_flat = |to, reads: &[Range<usize>]| Touches { writes: words(to, Flat::WIDEST), ..sets(word(to), reads) };
    let carried = |event: EventId, first_word, first_box, to| {
        let layout = &program.layout.events[event];
        reads(&[words(first_word, layout.words.into()), boxes(first_box, layout.boxes.into()), to])
    };
    match *op {
        Op::Const { to, .. } | Op::Random { to } | Op::This { to } => sets(word(to), &[]),
        Op::Copy { to, from: a }
        | Op::AddConst { to, a, .. }
        | Op::MultiplyConst { to, a, .. }
        | Op::Unary { to, a, .. }
        | Op::BinaryConst { to, a, .. }
        | Op::Owner { to, of: a }
        | Op::HasPart { to, object: a, .. } => sets(word(to), &[word(a)]),
        Op::Add { to, a, b }
        | Op::Subtract { to, a, b }
        | Op::Multiply { to, a, b }
        | Op::Binary { to, a, b, .. }
        | Op::Same { to, a, b } => sets(word(to), &[word(a), word(b)]),
        Op::Select { to, test, yes, no } => sets(word(to), &[word(test), word(yes), word(no)]),
        Op::JumpIf { test: a, .. }
        | Op::JumpIfLessConst { a, .. }
        | Op::JumpIfGreaterConst { a, .. }
        | Op::JumpIfEqualConst { a, .. } => reads(&[word(a)]),
        Op::JumpIfLess { a, b, .. } | Op::JumpIfEqual { a, b, .. } => reads(&[word(a), word(b)]),
        Op::Count { counter, limit, .. } => sets(word(counter), &[word(counter), word(limit)]),
        Op::Jump { .. } | Op::Loop { .. } | Op::Go(_) => reads(&[]),
        Op::Return { from, width } => reads(&[words(from, width.into())]),
        Op::ReturnBox { from } => reads(&[boxed(from)]),
        Op::Call { function: callee, at, words: first_word, boxes: first_box } => {
            let callee = &program.functions[callee];
            match callee.result {
                Some(flat) => sets(words(first_word, flat.width()), &[of(at)]),
                None if callee.ops.iter().any(|op| matches!(op, Op::ReturnBox { .. })) => {
                    sets(boxed(first_box), &[of(at)])
                }
                None => reads(&[of(at)]),
            }
        }
        Op::Load { to, width, at, .. } => sets(words(to, width.into()), &[of(at)]),
        Op::Store { from, width, at, .. } => reads(&[words(from, width.into()), of(at)]),
        Op::Increase { by, at, .. } => reads(&[word(by), of(at)]),
        Op::LoadItem { to, index, at, .. } => sets_flat(to, &[word(index), of(at)]),
        Op::InState { to, at, .. } => sets(word(to), &[of(at)]),
        Op::Item { to, list, index } => sets_flat(to, &[boxed(list), word(index)]),
        Op::SetItem { list, index, from, flat } => {
            sets(boxed(list), &[boxed(list), word(index), words(from, flat.width())])
        }
        Op::Push { list, from, flat } => sets(boxed(list), &[boxed(list), words(from, flat.width())]),
        Op::Send { event, to, words, boxes } => carried(event, words, boxes, of(to)),
        Op::Boxed(ref op) => match **op {
            BoxOp::Const { to, .. } => sets(boxed(to), &[]),
            BoxOp::Copy { to, from } | BoxOp::Take { to, from } | BoxOp::Member { to, record: from, .. } => {
                sets(boxed(to), &[boxed(from)])
            }
            BoxOp::Clear { from, count } => sets(boxes(from, count.into()), &[]),
            BoxOp::Pack { to, from, flat } => sets(boxed(to), &[words(from, flat.width())]),
            BoxOp::Unpack { to, from } => sets_flat(to, &[boxed(from)]),
            BoxOp::Load { to, at, .. } => sets(boxed(to), &[of(at)]),
            BoxOp::Store { from, at, .. } => reads(&[boxed(from), of(at)]),
            BoxOp::Item { to, list, index } => sets(boxed(to), &[boxed(list), word(index)]),
            BoxOp::Length { to, list } => sets(word(to), &[boxed(list)]),
            BoxOp::Range { to, first, limit, .. } => sets(boxed(to), &[word(first), word(limit)]),
            BoxOp::Seal { list, .. } => sets(boxed(list), &[boxed(list)]),
            BoxOp::Show { text: to, from, .. } | BoxOp::Append { to, from } => {
                sets(boxed(to), &[boxed(to), boxed(from)])
            }
            BoxOp::Test { to, a, b, .. } => sets(word(to), &[boxed(a), boxed(b)]),
            BoxOp::Change(ref change) => {
                let mut touches = match change.root {
                    Root::Local(list) => sets(boxed(list), &[boxed(list)]),
                    Root::Field(at, _) => reads(&[of(at)]),
                };
                let indices =
                    change.path.iter().filter_map(|step| if let Step::Item(at) = step { Some(*at) } else { None });
                touches.reads.extend(indices.map(word).chain([boxes(change.arguments, 2)]));
                touches
            }
        },
        Op::Act(ref act) => match **act {
            Act::Native { at, arguments, count, .. } => {
                sets(boxed(arguments), &[boxes(arguments, count.into()), of(at)])
            }
            Act::Plugin { arguments, count, .. } => sets(boxed(arguments), &[boxes(arguments, count.into())]),
            Act::SetProperty { at, from, .. } => reads(&[boxed(from), of(at)]),
            Act::Broadcast { event, words, boxes } => carried(event, words, boxes, 0..0),
            Act::Spawn { to, ref slots, arguments, .. } => sets(word(to), &[boxes(arguments, slots.len())]),
            Act::Destroy { object: from } | Act::Wait { seconds: from } => reads(&[word(from)]),
            Act::Refer { to, input } => sets(boxed(to), &[of_input(input)]),
            Act::Read { to, input, reading } => {
                sets(words(to, if reading == Reading::Vec2 { 2 } else { 1 }), &[of_input(input)])
            }
            Act::WaitForEvent { of: at, values, .. } => sets(boxed(values), &[of(at)]),
            Act::WaitForAny { values, .. } => sets(boxed(values), &[]),
            Act::WaitForEdge { input, .. } => reads(&[of_input(input)]),
            Act::Animate { at, to, flat, seconds, easing, .. } => {
                reads(&[of(at), words(to, flat.width()), word(seconds), word(easing)])
            }
            // What it shows comes first, and has no say in what working it does.
            Act::Widget { arguments, count, .. } => Touches {
                replaces: boxed(arguments),
                ..reads(&[boxes(arguments + 1, usize::from(count).saturating_sub(1))])
            },
            _ => reads(&[]),
        },
    }
}

/// Where it may jump to.
pub fn target(op: &Op) -> Option<usize> {
    match op {
        Op::Boxed(_) | Op::Act(_) => None,
        _ => op.clone().target_mut().map(|target| *target as usize),
    }
}

pub fn ends_block(op: &Op) -> bool {
    matches!(op, Op::Return { .. } | Op::ReturnBox { .. } | Op::Go(_))
        || matches!(op, Op::Act(act) if matches!(**act, Act::End))
}

/// The instructions that may come next, among them the first of each block that this one sets going.
pub fn successors(function: &Function, address: usize) -> SmallVec<[usize; 2]> {
    let op = &function.ops[address];
    let falls_through = !ends_block(op) && !matches!(op, Op::Jump { .. } | Op::Loop { .. });
    let mut next: SmallVec<[usize; 2]> = if falls_through { smallvec![address + 1] } else { smallvec![] };
    next.extend(target(op));
    if let Op::Act(act) = op {
        match **act {
            Act::Fork { ref branches, .. } => next.extend(branches.iter().map(|&branch| branch as usize)),
            Act::Start { block } | Act::Widget { block: Some(block), .. } => next.push(block as usize),
            _ => {}
        }
    }
    next.retain(|next| *next < function.ops.len());
    next
}

/// The instructions whose running depends on the jump at an address.
pub fn governed(function: &Function, address: usize) -> Range<usize> {
    let (mut start, mut end, mut at) = (address, address + 1, address);
    while at < end.min(function.ops.len()) {
        let op = &function.ops[at];
        match target(op) {
            Some(target) => (start, end) = (start.min(target), end.max(target)),
            None if ends_block(op) => end = function.ops.len(),
            None => {}
        }
        at += 1;
    }
    start..end.min(function.ops.len())
}

/// The instruction that is sure to have given a register the value that it has at an address.
pub fn origin(program: &Program, function: &Function, address: usize, register: usize) -> Option<usize> {
    const FURTHEST: usize = 64;
    let writes = |&at: &usize| touches(program, function, &function.ops[at]).writes.contains(&register);
    let origin = (address.saturating_sub(FURTHEST)..address).rev().find(writes)?;
    let inside = origin + 1..=address;
    let enters = |(at, op)| !inside.contains(&at) && target(op).is_some_and(|target| inside.contains(&target));
    (!function.ops.iter().enumerate().any(enters)).then_some(origin)
}

/// The words below a number, and the boxes, that branches have in common.
pub fn shared_registers(function: &Function) -> (usize, Range<usize>) {
    let forks = function.ops.iter().filter_map(|op| match op {
        Op::Act(act) => {
            if let Act::Fork { words, boxes, .. } = **act {
                Some((words, boxes))
            } else {
                None
            }
        }
        _ => None,
    });
    let (words, boxes) = forks.fold((0, 0), |most, own| (most.0.max(own.0), most.1.max(own.1)));
    (words.into(), function.words.into()..usize::from(function.words) + usize::from(boxes))
}
