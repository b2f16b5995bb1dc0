//! What the operations on words mean. Constant folding, the interpreter and batches all use these.

use crate::geometry::angle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
}

/// Comparisons give 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Atan2,
    Less,
    LessOrEqual,
    Equal,
}

impl Unary {
    #[inline(always)]
    pub fn apply(self, a: f64) -> f64 {
        match self {
            Self::Negate => -a,
            Self::Not => f64::from(a == 0.0),
            Self::Abs => a.abs(),
            Self::Sign => f64::from(a > 0.0) - f64::from(a < 0.0),
            Self::Floor => a.floor(),
            Self::Ceil => a.ceil(),
            Self::Round => a.round(),
            Self::Sqrt => a.sqrt(),
            Self::Sin => angle::sin(a),
            Self::Cos => angle::cos(a),
            Self::Tan => angle::sin(a) / angle::cos(a),
            Self::Asin => libm::asin(a).to_degrees(),
            Self::Acos => libm::acos(a).to_degrees(),
        }
    }
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => remainder(a, b),
            Self::Power => libm::pow(a, b),
            // Not `f64::min`, which may give either zero when they differ only in sign.
            Self::Min => pick(b < a, b, a),
            Self::Max => pick(b > a, b, a),
            Self::Atan2 => angle::atan2(a, b),
            Self::Less => f64::from(a < b),
            Self::LessOrEqual => f64::from(a <= b),
            Self::Equal => f64::from(a == b),
        }
    }
}

#[inline(always)]
pub fn pick(test: bool, yes: f64, no: f64) -> f64 {
    if test { yes } else { no }
}

/// Past this, not every whole number can be told from the next.
pub const LARGEST_WHOLE: f64 = (1u64 << 53) as f64;

/// Takes the sign of the divisor.
#[inline(always)]
fn remainder(a: f64, b: f64) -> f64 {
    small_remainder(if a.abs() < LARGEST_WHOLE { a } else { libm::fmod(a, b) }, b)
}

/// For an `a` within [`LARGEST_WHOLE`]. This form, unlike the C library's, runs on many numbers at once.
#[inline(always)]
pub fn small_remainder(a: f64, b: f64) -> f64 {
    let rest = a - (a / b).floor() * b;
    // Rounding can land just outside the range, where the result is as good as zero.
    pick(rest.abs() >= b.abs() || rest * b < 0.0, 0.0, rest)
}

/// Moves an object's stream of random numbers on, and gives the next, from 0 up to 1. This is SplitMix64.
#[inline(always)]
pub fn next_random(stream: &mut u64) -> f64 {
    *stream = stream.wrapping_add(0x9E37_79B9_7F4A_7C15);
    random_at(*stream)
}

/// The number that a stream gave last.
#[inline(always)]
pub fn random_at(stream: u64) -> f64 {
    // Fills the fraction of a number from 1 up to 2.
    f64::from_bits(1f64.to_bits() | scramble(stream) >> 12) - 1.0
}

#[inline(always)]
pub fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
