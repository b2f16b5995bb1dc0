//! Lists.

use std::ops::Range;

use super::{Builtin, Call, Code, Role, done, function};
use crate::program::Value;
use crate::program::code::ListEdit;

pub(super) fn all() -> Vec<Builtin> {
    let edit = |edit, signature, docs| Builtin::new(Role::Edit(edit), signature, docs, Code::Instruction);
    vec![
        edit(ListEdit::Add, "list.add(item: T)", "Puts an item at the end."),
        edit(ListEdit::Insert, "list.insert(index: number, item: T)", "Puts an item at that index."),
        edit(ListEdit::Remove, "list.remove(item: T)", "Takes out the first equal item, if there is one."),
        edit(ListEdit::RemoveAt, "list.remove_at(index: number)", "Takes out the item at that index."),
        edit(ListEdit::Clear, "list.clear()", "Takes out every item."),
        Builtin::new(Role::Function, "count(list: [T]): number", "How many items it has.", Code::Instruction),
        function("index_of(list: [T], item: T): number", "The index of the first equal item, or -1.", |call| {
            let items = call.arguments[0].items();
            let index = items.iter().position(|item| call.world.compare(item, &call.arguments[1], &mut call.items));
            call.items += index.unwrap_or(items.len());
            done(Value::Number(index.map_or(-1.0, |index| index as f64)))
        }),
        function(
            "slice(list: [T], from: number, to: number?): [T]",
            "The items from one index up to the other, which is left out.",
            |call| {
                let range = sliced(call, call.arguments[0].items().len());
                call.items += range.len();
                done(Value::list(call.arguments[0].items()[range].to_vec()))
            },
        ),
        function("sorted(list: [sortable]): [sortable]", "The items from smallest to largest.", |call| {
            let mut items = call.list(0).to_vec();
            call.work_on(items.len() * items.len().max(1).ilog2() as usize);
            items.sort_by(|a, b| a.as_number().total_cmp(&b.as_number()).then_with(|| a.as_text().cmp(b.as_text())));
            done(Value::list(items))
        }),
        function("reversed(list: [T]): [T]", "The items from last to first.", |call| {
            done(Value::list(call.list(0).iter().rev().cloned().collect()))
        }),
        function("sum(list: [number]): number", "All the items added up.", |call| {
            done(Value::Number(call.list(0).iter().map(Value::as_number).fold(0.0, |sum, item| sum + item)))
        }),
        function("sum(list: [vec2]): vec2", "All the items added up.", |call| {
            done(Value::Vec2(call.list(0).iter().map(Value::as_vec2).sum()))
        }),
        function("sum(list: [vec3]): vec3", "All the items added up.", |call| {
            done(Value::Vec3(call.list(0).iter().map(Value::as_vec3).sum()))
        }),
    ]
}

/// The range that a `slice` asks for, kept within the items that there are.
pub(super) fn sliced(call: &Call, length: usize) -> Range<usize> {
    let end = if let Value::Number(end) = call.arguments[2] { (end as usize).min(length) } else { length };
    (call.number(1) as usize).min(end)..end
}
