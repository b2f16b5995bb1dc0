//! Functions of numbers, vectors and colours.

use super::formula::one;
use super::{Builtin, Call, Maths, Outcome, Role, Words, done, formula, function};
use crate::diagnostic::Message;
use crate::program::code::Operand::{self, Const};
use crate::program::{Binary, FieldId, Unary, Value};

pub(super) fn all() -> Vec<Builtin> {
    vec![
        Builtin {
            role: Role::Value,
            ..formula("pi: number", "A circle's circumference over its diameter.", |_, _| {
                one(Const(std::f64::consts::PI))
            })
        },
        formula("abs(value: amount): amount", "The value without its sign.", |m, a| m.each(Unary::Abs, &a[0])),
        formula("sign(value: amount): amount", "-1, 0 or 1.", |m, a| m.each(Unary::Sign, &a[0])),
        formula("min(a: amount, b: amount): amount", "The smaller.", |m, a| m.pairwise(Binary::Min, &a[0], &a[1])),
        function("min(list: [number]): number", "The smallest item.", |call| extreme(call, Binary::Min)),
        formula("max(a: amount, b: amount): amount", "The larger.", |m, a| m.pairwise(Binary::Max, &a[0], &a[1])),
        function("max(list: [number]): number", "The largest item.", |call| extreme(call, Binary::Max)),
        formula(
            "clamp(value: amount, low: amount, high: amount): amount",
            "The value, kept within the two.",
            |m, a| m.clamp(&a[0], &a[1], &a[2]),
        ),
        formula("floor(value: amount): amount", "Rounds down.", |m, a| m.each(Unary::Floor, &a[0])),
        formula("ceil(value: amount): amount", "Rounds up.", |m, a| m.each(Unary::Ceil, &a[0])),
        formula("round(value: amount): amount", "The nearest whole number. Halves go away from zero.", |m, a| {
            m.each(Unary::Round, &a[0])
        }),
        formula("sqrt(value: number): number", "The square root.", |m, a| m.each(Unary::Sqrt, &a[0])),
        formula("pow(base: number, power: number): number", "`pow(2, 3)` is 8.", |m, a| {
            m.pairwise(Binary::Power, &a[0], &a[1])
        }),
        formula("sin(degrees: number): number", "The sine.", |m, a| m.each(Unary::Sin, &a[0])),
        formula("cos(degrees: number): number", "The cosine.", |m, a| m.each(Unary::Cos, &a[0])),
        formula("tan(degrees: number): number", "The tangent.", |m, a| m.each(Unary::Tan, &a[0])),
        formula("asin(value: number): number", "The angle that has this sine.", |m, a| m.each(Unary::Asin, &a[0])),
        formula("acos(value: number): number", "The angle that has this cosine.", |m, a| m.each(Unary::Acos, &a[0])),
        formula("atan2(y: number, x: number): number", "The angle from the X axis to the point (x, y).", |m, a| {
            m.pairwise(Binary::Atan2, &a[0], &a[1])
        }),
        formula(
            "lerp(from: blendable, to: blendable, fraction: number): blendable",
            "The value that lies this fraction of the way.",
            |m, a| m.lerp(&a[0], &a[1], &a[2]),
        ),
        formula(
            "approach(from: blendable, to: blendable, step: number): blendable",
            "Goes one step of the way, but never past the end.",
            approach,
        ),
        formula("length(value: amount): number", "How long a vector is.", |m, a| one(m.length(&a[0]))),
        formula("distance(a: amount, b: amount): number", "How far apart two points are.", |m, a| one(distance(m, a))),
        function("distance(a: place, b: place): number", "How far apart two objects or points are.", |call| {
            done(Value::Number(call.place(0)?.distance(call.place(1)?)))
        })
        .unnested(FieldId::POSITION, |m, a| one(distance(m, a))),
        formula("normalize(value: vector): vector", "The same direction, with length 1. Zero stays zero.", |m, a| {
            m.normalize(&a[0])
        }),
        formula("dot(a: vector, b: vector): number", "The dot product.", |m, a| one(m.dot(&a[0], &a[1]))),
        formula("cross(a: vec3, b: vec3): vec3", "The cross product.", |m, a| cross(m, &a[0], &a[1])),
        formula("angle_between(a: vector, b: vector): number", "In degrees, from 0 to 180.", angle_between),
        formula(
            "near(a: blendable, b: blendable, tolerance: number = 0.000001): bool",
            "Whether the two are at most that far apart.",
            |m, a| {
                let distance = distance(m, a);
                one(m.binary(Binary::LessOrEqual, distance, a[2][0]))
            },
        ),
        formula(
            "rgb(red: number, green: number, blue: number, alpha: number = 1): color",
            "A colour from its parts, each from 0 to 1.",
            |m, a| m.clamp(&a.concat(), &[Const(0.0)], &[Const(1.0)]),
        ),
        formula(
            "hsv(hue: number, saturation: number = 1, value: number = 1, alpha: number = 1): color",
            "A colour from its hue in degrees, and the rest from 0 to 1.",
            hsv,
        ),
    ]
}

fn extreme(call: &mut Call, operation: Binary) -> Result<Outcome, Message> {
    let found = call.list(0).iter().map(Value::as_number).reduce(|a, b| operation.apply(a, b));
    done(Value::Number(found.ok_or_else(|| Message::new("index_empty"))?))
}

fn distance(m: &mut dyn Maths, a: &[Words]) -> Operand {
    let way = m.subtract(&a[0], &a[1]);
    m.length(&way)
}

fn approach(m: &mut dyn Maths, a: &[Words]) -> Words {
    let (from, to, step) = (&a[0], &a[1], &a[2]);
    let way = m.subtract(to, from);
    let length = m.length(&way);
    let direction = m.over_length(&way, length);
    let stride = m.multiply(&direction, step);
    let stepped = m.add(from, &stride);
    let arrives = m.binary(Binary::LessOrEqual, length, step[0]);
    to.iter().zip(stepped).map(|(&end, stepped)| m.select(arrives, end, stepped)).collect()
}

fn cross(m: &mut dyn Maths, a: &[Operand], b: &[Operand]) -> Words {
    let left = m.multiply(&[a[1], a[2], a[0]], &[b[2], b[0], b[1]]);
    let right = m.multiply(&[a[2], a[0], a[1]], &[b[1], b[2], b[0]]);
    m.subtract(&left, &right)
}

/// Through the cross product, since an arc cosine loses its precision near 0 and 180.
fn angle_between(m: &mut dyn Maths, a: &[Words]) -> Words {
    let [first, second] = [&a[0], &a[1]].map(|vector| [vector[0], vector[1], *vector.get(2).unwrap_or(&Const(0.0))]);
    let across = cross(m, &first, &second);
    let (sine, cosine) = (m.length(&across), m.dot(&first, &second));
    one(m.binary(Binary::Atan2, sine, cosine))
}

fn hsv(m: &mut dyn Maths, a: &[Words]) -> Words {
    let (zero, unit) = (&[Const(0.0)], &[Const(1.0)]);
    let rest = m.clamp(&a[1..].concat(), zero, unit);
    // Each channel of a pure hue is the same trapezoid, a third of the circle apart.
    let shifted = m.add(&a[0], &[Const(0.0), Const(240.0), Const(120.0)]);
    let wrapped = m.pairwise(Binary::Remainder, &shifted, &[Const(360.0)]);
    let sixths = m.pairwise(Binary::Divide, &wrapped, &[Const(60.0)]);
    let centred = m.subtract(&sixths, &[Const(3.0)]);
    let peaked = m.each(Unary::Abs, &centred);
    let lowered = m.subtract(&peaked, unit);
    let pure = m.clamp(&lowered, zero, unit);
    let tinted = m.lerp(unit, &pure, &rest[..1]);
    let mut color = m.multiply(&tinted, &rest[1..2]);
    color.push(rest[2]);
    color
}
