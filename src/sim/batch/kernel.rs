//! The loops over lanes. Each is simple enough for the compiler to vectorise, with the widest vectors that the
//! processor has.

use multiversion::multiversion;

use super::chunk::Chunk;
use super::fetch::fetch;
use super::plan::{Check, Step, Value};
use crate::program::{Binary, LARGEST_WHOLE, Program, Unary, next_random, pick, random_at, small_remainder, word};
use crate::sim::Run;

pub(super) const LANES: usize = u128::BITS as usize;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f64; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);
}

/// Works out each step for `count` lanes: all of them, or one, which is then copied to the rest.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512bw", "x86_64+avx2+fma"))]
pub(super) fn run(
    run: &Run,
    program: &Program,
    steps: &[(Value, Step)],
    chunk: &mut Chunk,
    registers: &mut [Lanes],
    count: usize,
) {
    for &(to, step) in steps {
        let (before, rest) = registers.split_at_mut(to);
        let Some((Lanes(out), after)) = rest.split_first_mut() else { return };
        let lanes = |value: Value| if value < to { &before[value].0 } else { &after[value - to - 1].0 };
        let mask = |check: Check| check.map(lanes);
        match step {
            Step::Const(number) => out.fill(number),
            Step::Active => spread(chunk.active, out),
            Step::Input(input) if count == 1 => {
                fetch(run, program, input, chunk, lanes, 0..1, out);
                let first = out[0];
                out.fill(first);
            }
            // A range that is known here makes for quicker loops.
            Step::Input(input) if chunk.count == LANES => fetch(run, program, input, chunk, lanes, 0..LANES, out),
            Step::Input(input) => fetch(run, program, input, chunk, lanes, 0..chunk.count, out),
            Step::Unary { operation, a, check } => chunk.dropped |= unary(operation, out, lanes(a), mask(check)),
            Step::Binary { operation, a, b, check } => {
                chunk.dropped |= binary(operation, out, lanes(a), lanes(b), mask(check))
            }
            Step::Select { test, yes, no } => {
                let (test, yes, no) = (lanes(test), lanes(yes), lanes(no));
                each(out, |lane| pick(test[lane].to_bits() << 1 != 0, yes[lane], no[lane]));
            }
            Step::Advance(stream) => {
                let stream = lanes(stream);
                each(out, |lane| {
                    let mut bits = stream[lane].to_bits();
                    next_random(&mut bits);
                    f64::from_bits(bits)
                });
            }
            Step::Roll(stream) => {
                let stream = lanes(stream);
                each(out, |lane| random_at(stream[lane].to_bits()));
            }
            Step::Drop { mask } => chunk.dropped |= those(lanes(mask), |_| true),
            Step::DropUnlessFinite { value, mask, is_shared } => {
                let value = lanes(value);
                if !(is_shared && value[0].is_finite()) {
                    chunk.dropped |= those(lanes(mask), |lane| !value[lane].is_finite());
                }
            }
            Step::DropIfZero { value, mask, is_shared } => {
                let value = lanes(value);
                if !(is_shared && value[0].to_bits() != 0) {
                    chunk.dropped |= those(lanes(mask), |lane| value[lane].to_bits() == 0);
                }
            }
            Step::DropIfEarlier { object, mask } => {
                let (object, (lowest, spread)) = (lanes(object), chunk.slots);
                let near = those(lanes(mask), |lane| (object[lane].to_bits() as u32).wrapping_sub(lowest) <= spread);
                let is_earlier = |&lane: &usize| chunk.has_by(&run.world, word::to_object(object[lane]), lane);
                chunk.dropped |= ones(near).filter(is_earlier).fold(0, |bits, lane| bits | 1 << lane);
            }
        }
    }
}

#[inline(always)]
fn unary(operation: Unary, out: &mut [f64; LANES], a: &[f64; LANES], mask: Option<&[f64; LANES]>) -> u128 {
    macro_rules! vectorised {
        ($($name:ident)*) => {
            match operation {
                $(Unary::$name => checked(out, mask, |lane| Unary::$name.apply(a[lane])),)*
                Unary::Asin | Unary::Acos => costly(out, mask, |lane| operation.apply(a[lane])),
            }
        };
    }
    vectorised!(Negate Not Abs Sign Floor Ceil Round Sqrt Sin Cos Tan)
}

#[inline(always)]
fn binary(
    operation: Binary,
    out: &mut [f64; LANES],
    a: &[f64; LANES],
    b: &[f64; LANES],
    mask: Option<&[f64; LANES]>,
) -> u128 {
    macro_rules! vectorised {
        ($($name:ident)*) => {
            match operation {
                $(Binary::$name => checked(out, mask, |lane| Binary::$name.apply(a[lane], b[lane])),)*
                Binary::Remainder if !any(|lane| a[lane].abs() >= LARGEST_WHOLE) => {
                    checked(out, mask, |lane| small_remainder(a[lane], b[lane]))
                }
                Binary::Remainder | Binary::Power | Binary::Atan2 => costly(out, mask, |lane| operation.apply(a[lane], b[lane])),
            }
        };
    }
    vectorised!(Add Subtract Multiply Divide Min Max Less LessOrEqual Equal)
}

/// Gives the lanes of the mask whose result isn't finite.
#[inline(always)]
fn checked(out: &mut [f64; LANES], mask: Option<&[f64; LANES]>, value: impl Fn(usize) -> f64) -> u128 {
    let Some(mask) = mask else {
        each(out, value);
        return 0;
    };
    let mut flaws = 0;
    for (lane, out) in out.iter_mut().enumerate() {
        *out = value(lane);
        // Zero, but for what is infinite or NaN.
        flaws |= (*out * 0.0).to_bits();
    }
    if flaws << 1 == 0 { 0 } else { those(mask, |lane| !out[lane].is_finite()) }
}

/// For what the maths library does one number at a time: only the lanes of the mask. Without one, all are alike.
#[inline(always)]
fn costly(out: &mut [f64; LANES], mask: Option<&[f64; LANES]>, value: impl Fn(usize) -> f64) -> u128 {
    let Some(mask) = mask else {
        out.fill(value(0));
        return 0;
    };
    ones(those(mask, |_| true)).for_each(|lane| out[lane] = value(lane));
    those(mask, |lane| !out[lane].is_finite())
}

#[inline(always)]
fn each(out: &mut [f64; LANES], value: impl Fn(usize) -> f64) {
    out.iter_mut().enumerate().for_each(|(lane, out)| *out = value(lane));
}

#[inline(always)]
fn any(test: impl Fn(usize) -> bool) -> bool {
    (0..LANES).fold(0, |found, lane| found | u64::from(test(lane))) != 0
}

/// The lanes of a mask that pass a test, as bits.
#[inline(always)]
pub(super) fn those(mask: &[f64; LANES], test: impl Fn(usize) -> bool) -> u128 {
    let half = |first: usize| {
        (0..64).fold(0u64, |bits, at| bits | u64::from((mask[first + at] != 0.0) & test(first + at)) << at)
    };
    u128::from(half(0)) | u128::from(half(64)) << 64
}

#[inline(always)]
fn spread(bits: u128, out: &mut [f64; LANES]) {
    for (half, bits) in out.chunks_exact_mut(64).zip([bits as u64, (bits >> 64) as u64]) {
        half.iter_mut().enumerate().for_each(|(at, out)| *out = pick(bits >> at & 1 != 0, 1.0, 0.0));
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = bits.trailing_zeros() as usize;
        bits &= bits.wrapping_sub(1);
        (lane < LANES).then_some(lane)
    })
}
