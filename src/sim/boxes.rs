//! The instructions on texts, lists and records.

use std::mem::take;

use triomphe::Arc;

use super::interpret::row_at;
use super::nesting::{fits_at, may_nest};
use super::stack::Frame;
use crate::diagnostic::Message;
use crate::program::code::{BoxOp, BoxTest, Change, ListEdit, Root, Step};
use crate::program::{BoxColumnId, Value};
use crate::world::{World, number_text};

type Result<T> = std::result::Result<T, Box<Message>>;

/// Says how many items it copied or scanned.
#[inline(never)]
pub(super) fn execute(
    op: &BoxOp,
    world: &mut World,
    frame: &Frame,
    regs: &mut [f64],
    boxes: &mut [Value],
) -> Result<usize> {
    let at = usize::from;
    let row = |world: &World, place, column: BoxColumnId| {
        row_at(world, place, frame, regs, || world.program.layout.box_columns[column].part)
    };
    match *op {
        BoxOp::Const { to, ref value } => boxes[at(to)] = value.clone(),
        BoxOp::Copy { to, from } => boxes[at(to)] = boxes[at(from)].clone(),
        BoxOp::Take { to, from } => boxes[at(to)] = take(&mut boxes[at(from)]),
        BoxOp::Clear { from, count } => boxes[at(from)..][..at(count)].fill(Value::Nothing),
        BoxOp::Pack { to, from, flat } => boxes[at(to)] = Value::from_words(flat, &regs[at(from)..]),
        BoxOp::Unpack { to, from } => drop(take(&mut boxes[at(from)]).write_words(&mut regs[at(to)..])),
        BoxOp::Load { to, at: place, column } => {
            boxes[at(to)] = world.box_columns[column][row(world, place, column)?].clone()
        }
        BoxOp::Store { from, at: place, column } => {
            let row = row(world, place, column)?;
            world.write_box(column, row, take(&mut boxes[at(from)]));
        }
        BoxOp::Item { to, list, index: number } => {
            let items = boxes[at(list)].items();
            boxes[at(to)] = items[index(regs[at(number)], items.len())?].clone();
        }
        BoxOp::Member { to, record, index } => boxes[at(to)] = boxes[at(record)].items()[index as usize].clone(),
        BoxOp::Length { to, list } => regs[at(to)] = boxes[at(list)].items().len() as f64,
        BoxOp::Range { to, first, limit, included } => {
            let (first, span) = (regs[at(first)], regs[at(limit)] - regs[at(first)]);
            let count = if included { span.floor() + 1.0 } else { span.ceil() } as usize;
            fits_list(count)?;
            boxes[at(to)] = Value::list((0..count).map(|step| Value::Number(first + step as f64)).collect());
            return Ok(count);
        }
        BoxOp::Seal { list, record } => {
            if let Value::List(fields) = take(&mut boxes[at(list)]) {
                boxes[at(list)] = Value::Record(record, fields);
            }
            if may_nest(&world.program, &boxes[at(list)]) {
                return fits_at(&world.program, &boxes[at(list)], 0);
            }
        }
        BoxOp::Show { text, from, decimals } => {
            let value = take(&mut boxes[at(from)]);
            if let Value::Text(text) = &mut boxes[at(text)] {
                let before = text.len();
                world.show(text, &value, decimals);
                fits_text(text.len())?;
                return Ok(value.cost_to_show(text.len() - before));
            }
        }
        BoxOp::Append { to, from } => {
            let more = take(&mut boxes[at(from)]);
            return append(&mut boxes[at(to)], more);
        }
        BoxOp::Test { test, to, a, b } => {
            let (a, b) = (&boxes[at(a)], &boxes[at(b)]);
            let mut cost = if matches!(test, BoxTest::Equal) { 0 } else { b.items().len() + b.as_text().len() / 16 };
            regs[at(to)] = f64::from(match (test, b) {
                (BoxTest::Equal, _) => world.compare(a, b, &mut cost),
                (BoxTest::Less, _) => a.as_text() < b.as_text(),
                (BoxTest::In, Value::Text(text)) => text.contains(a.as_text()),
                (BoxTest::In, _) => b.items().iter().any(|item| world.compare(a, item, &mut cost)),
            });
            return Ok(cost);
        }
        BoxOp::Change(ref change) => {
            let first = at(change.arguments);
            let last = first + usize::from(change.edit == Some(ListEdit::Insert));
            let arguments = (boxes[first].as_number(), take(&mut boxes[last]));
            return match change.root {
                Root::Local(local) => apply(change, world, regs, &mut boxes[at(local)], arguments),
                Root::Field(place, column) => {
                    let row = row(world, place, column)?;
                    // Taken out, so that the world can be read while it changes.
                    let mut whole = take(&mut world.box_columns[column][row]);
                    let result = apply(change, world, regs, &mut whole, arguments);
                    world.write_box(column, row, whole);
                    result
                }
            };
        }
    }
    Ok(0)
}

/// The arguments are the first as a number, and the last.
fn apply(change: &Change, world: &World, regs: &[f64], whole: &mut Value, arguments: (f64, Value)) -> Result<usize> {
    let ((number, value), mut target, mut cost) = (arguments, whole, 0);
    let mut is_measured = false;
    for step in &change.path {
        if !is_measured && may_nest(&world.program, target) {
            let is_item = matches!(change.edit, Some(ListEdit::Add | ListEdit::Insert));
            cost += fits_at(&world.program, &value, change.path.len() + usize::from(is_item))?;
            is_measured = true;
        }
        target = match *step {
            Step::Item(reg) => {
                let items = own(target, &mut cost);
                let index = index(regs[usize::from(reg)], items.len())?;
                &mut items[index]
            }
            Step::Member(member) => &mut own(target, &mut cost)[member as usize],
            Step::Component(component) => {
                let words: &mut [f64] = match target {
                    Value::Vec2(vector) => vector.as_mut(),
                    Value::Vec3(vector) => vector.as_mut(),
                    Value::Color(color) => color,
                    _ => unreachable!("only those have components"),
                };
                words[usize::from(component)] = value.as_number();
                return Ok(cost);
            }
        };
    }
    let Some(edit) = change.edit else {
        *target = value;
        return Ok(cost);
    };
    if edit == ListEdit::Append {
        return Ok(cost + append(target, value)?);
    }
    let items = own(target, &mut cost);
    match edit {
        ListEdit::Add | ListEdit::Insert => {
            fits_list(items.len() + 1)?;
            let at = if edit == ListEdit::Add || number == items.len() as f64 {
                items.len()
            } else {
                index(number, items.len())?
            };
            cost += items.len() - at;
            items.insert(at, value);
        }
        ListEdit::Remove => {
            cost += items.len();
            items.iter().position(|item| world.compare(item, &value, &mut cost)).map(|at| items.remove(at));
        }
        ListEdit::RemoveAt => {
            let at = index(number, items.len())?;
            cost += items.len() - at;
            items.remove(at);
        }
        ListEdit::Clear | ListEdit::Append => items.clear(),
    }
    Ok(cost)
}

fn append(whole: &mut Value, more: Value) -> Result<usize> {
    if let Value::Text(text) = whole {
        fits_text(text.len() + more.as_text().len())?;
        text.push_str(more.as_text());
        // If another value shares the text it is copied, but bytes copy many times faster than items.
        return Ok(more.as_text().len() + text.len() / 32);
    }
    let mut cost = more.items().len();
    fits_list(whole.items().len() + cost)?;
    own(whole, &mut cost).extend_from_slice(more.items());
    Ok(cost)
}

/// A list's items or a record's fields to change, copied first if another value shares them.
fn own<'a>(value: &'a mut Value, cost: &mut usize) -> &'a mut Vec<Value> {
    let (Value::List(items) | Value::Record(_, items)) = value else { unreachable!("only those have items") };
    if !items.is_unique() {
        *cost += items.len();
    }
    Arc::make_mut(items)
}

#[inline(always)]
pub(super) fn index(number: f64, count: usize) -> Result<usize> {
    whole_index(number, count).ok_or_else(|| bad_index(number, count))
}

#[inline(always)]
pub(super) fn whole_index(number: f64, count: usize) -> Option<usize> {
    // Adding 2^52 leaves a whole number in the lowest bits, which is quicker than converting it both ways.
    const SHIFT: f64 = (1u64 << 52) as f64;
    let index = (number + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits());
    (index < count as u64 && number + SHIFT - SHIFT == number).then_some(index as usize)
}

#[cold]
fn bad_index(number: f64, count: usize) -> Box<Message> {
    let message = match count {
        _ if number.fract() != 0.0 => Message::new("index_fraction"),
        0 => Message::new("index_empty"),
        _ => Message::new("index_range").arg("count", count).arg("last", count - 1),
    };
    Box::new(message.arg("index", number_text(number)))
}

#[inline(always)]
pub(super) fn fits_list(count: usize) -> Result<()> {
    if count <= Value::MAX_ITEMS { Ok(()) } else { Err(Box::new(Message::new("limit_list"))) }
}

pub(super) fn fits_text(bytes: usize) -> Result<()> {
    if bytes <= Value::MAX_TEXT { Ok(()) } else { Err(Box::new(Message::new("limit_text"))) }
}
