//! Chance, from the running object's own stream.

use super::formula::one;
use super::{Builtin, Call, Maths, Words, done, formula, function};
use crate::diagnostic::Message;
use crate::program::code::Operand::Const;
use crate::program::{Binary, Unary, Value};

pub(super) fn all() -> Vec<Builtin> {
    let all = [
        formula("random(low: number = 0, high: number = 1): number", "Any number between the two.", random),
        formula("random(low: vector, high: vector): vector", "Any point in the box between two corners.", random),
        formula("random_int(low: number, high: number): number", "A whole number, with both ends included.", whole),
        formula("chance(probability: number): bool", "True this often: `chance(0.25)` one time in four.", |m, a| {
            let roll = m.random();
            one(m.binary(Binary::Less, roll, a[0][0]))
        }),
        function("pick(list: [T]): T", "One of the items.", |call| {
            let index = below(call, call.arguments[0].items().len());
            done(call.arguments[0].items().get(index).ok_or_else(|| Message::new("index_empty"))?.clone())
        }),
        function("shuffled(list: [T]): [T]", "The items in a random order.", |call| {
            let mut items = call.list(0).to_vec();
            call.work_on(items.len());
            for last in (1..items.len()).rev() {
                items.swap(last, below(call, last + 1));
            }
            done(Value::list(items))
        }),
    ];
    all.map(|builtin| Builtin { uses_chance: true, ..builtin }).into()
}

fn random(m: &mut dyn Maths, a: &[Words]) -> Words {
    let rolls: Words = a[0].iter().map(|_| m.random()).collect();
    m.lerp(&a[0], &a[1], &rolls)
}

fn whole(m: &mut dyn Maths, a: &[Words]) -> Words {
    let (low, high) = (m.binary(Binary::Min, a[0][0], a[1][0]), m.binary(Binary::Max, a[0][0], a[1][0]));
    let (first, last) = (m.unary(Unary::Ceil, low), m.unary(Unary::Floor, high));
    let (end, roll) = (m.binary(Binary::Add, last, Const(1.0)), m.random());
    let spread = m.lerp(&[first], &[end], &[roll]);
    let rounded = m.each(Unary::Floor, &spread);
    m.pairwise(Binary::Min, &rounded, &[last])
}

fn below(call: &mut Call, count: usize) -> usize {
    (call.world.random(call.runner) * count as f64) as usize
}
