//! Hashes any stretch of a file's words and symbols, so that a reload can tell what was edited.
//!
//! Saves hold these numbers, so the arithmetic must never change.

use super::token::{Kind, Token, narrow};
use super::{File, nodes, text};
use crate::source::Span;

const PRIME: u64 = (1 << 61) - 1;
const BASE: u64 = 0x0B50_4F33_3F9D_E649;

/// A polynomial hash of every prefix of the file: the hash of a stretch is the difference of two.
#[derive(Clone, Debug)]
pub(super) struct Fingerprints {
    starts: Vec<u32>,
    /// One longer than `starts`, beginning with the hash of nothing.
    prefixes: Vec<u64>,
}

impl Fingerprints {
    pub fn new(file: File, tokens: &[Token]) -> Self {
        let (mut starts, mut prefixes, mut prefix) = (Vec::new(), vec![0], 0);
        for token in tokens.iter().filter(|token| !matches!(token.kind, Kind::LineBreak | Kind::Semicolon)) {
            prefix = (multiply(prefix, BASE) + hash(token.kind, file.spelling(*token)) % PRIME) % PRIME;
            starts.push(token.start);
            prefixes.push(prefix);
        }
        Self { starts, prefixes }
    }

    pub fn of(&self, span: Span) -> u64 {
        let first = self.starts.partition_point(|start| *start < span.start);
        let end = self.starts.partition_point(|start| *start < span.end).max(first);
        (self.prefixes[end] + PRIME - multiply(self.prefixes[first], power(end - first))) % PRIME
    }
}

/// FNV-1a over characters. A quote goes before the letters of a text, to tell `"a"` from `a`.
fn hash(kind: Kind, spelling: &str) -> u64 {
    let add = |hash: u64, character: char| (hash ^ u64::from(character)).wrapping_mul(0x100_0000_01B3);
    let empty = 0xCBF2_9CE4_8422_2325;
    match kind {
        Kind::Text => text::unquoted(spelling).chars().fold(add(empty, '"'), add),
        Kind::Letters => spelling.chars().fold(add(empty, '"'), add),
        Kind::Name if !spelling.is_ascii() => nodes::normal_name(spelling).chars().fold(empty, add),
        _ => spelling.chars().map(narrow).fold(empty, add),
    }
}

fn power(mut exponent: usize) -> u64 {
    let (mut result, mut square) = (1, BASE);
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply(result, square);
        }
        square = multiply(square, square);
        exponent /= 2;
    }
    result
}

/// Modulo the prime, where 2^61 is 1.
fn multiply(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    ((product as u64 & PRIME) + (product >> 61) as u64) % PRIME
}
