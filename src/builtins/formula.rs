//! The arithmetic that formulas are written in. Lowering implements it by making instructions.

use smallvec::SmallVec;

use crate::program::code::Operand;
use crate::program::{Binary, Unary};

/// The words of one value.
pub type Words = SmallVec<[Operand; 4]>;

pub trait Maths {
    fn unary(&mut self, operation: Unary, a: Operand) -> Operand;
    fn binary(&mut self, operation: Binary, a: Operand, b: Operand) -> Operand;
    /// Both values are worked out first, so neither may fault.
    fn select(&mut self, test: Operand, yes: Operand, no: Operand) -> Operand;
    /// From 0 up to 1.
    fn random(&mut self) -> Operand;
}

impl dyn Maths + '_ {
    pub fn each(&mut self, operation: Unary, a: &[Operand]) -> Words {
        a.iter().map(|&a| self.unary(operation, a)).collect()
    }

    /// Component by component. A lone number goes with every component of the other side.
    pub fn pairwise(&mut self, operation: Binary, a: &[Operand], b: &[Operand]) -> Words {
        (0..a.len().max(b.len())).map(|at| self.binary(operation, a[at % a.len()], b[at % b.len()])).collect()
    }

    pub fn add(&mut self, a: &[Operand], b: &[Operand]) -> Words {
        self.pairwise(Binary::Add, a, b)
    }

    pub fn subtract(&mut self, a: &[Operand], b: &[Operand]) -> Words {
        self.pairwise(Binary::Subtract, a, b)
    }

    pub fn multiply(&mut self, a: &[Operand], b: &[Operand]) -> Words {
        self.pairwise(Binary::Multiply, a, b)
    }

    pub fn fold(&mut self, operation: Binary, words: &[Operand]) -> Operand {
        words[1..].iter().fold(words[0], |result, &word| self.binary(operation, result, word))
    }

    pub fn dot(&mut self, a: &[Operand], b: &[Operand]) -> Operand {
        let products = self.multiply(a, b);
        self.fold(Binary::Add, &products)
    }

    pub fn length(&mut self, a: &[Operand]) -> Operand {
        if let [number] = a {
            return self.unary(Unary::Abs, *number);
        }
        let square = self.dot(a, a);
        self.unary(Unary::Sqrt, square)
    }

    /// Divides by a length, and leaves zero as it is.
    pub fn over_length(&mut self, a: &[Operand], length: Operand) -> Words {
        let divisor = self.select(length, length, Operand::Const(1.0));
        self.pairwise(Binary::Divide, a, &[divisor])
    }

    pub fn normalize(&mut self, a: &[Operand]) -> Words {
        let length = self.length(a);
        self.over_length(a, length)
    }

    pub fn clamp(&mut self, a: &[Operand], low: &[Operand], high: &[Operand]) -> Words {
        let raised = self.pairwise(Binary::Max, a, low);
        self.pairwise(Binary::Min, &raised, high)
    }

    pub fn lerp(&mut self, from: &[Operand], to: &[Operand], fraction: &[Operand]) -> Words {
        let way = self.subtract(to, from);
        let gone = self.multiply(&way, fraction);
        self.add(from, &gone)
    }
}

pub(super) fn one(word: Operand) -> Words {
    [word].into_iter().collect()
}
