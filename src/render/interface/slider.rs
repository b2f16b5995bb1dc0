//! A slider's numbers: round ones, as a person would choose them.

use egui::{Rangef, Rect};

use super::theme;
use crate::world::number_text;

/// Where the middle of the knob can be.
pub fn travel(track: Rect) -> Rangef {
    track.x_range().shrink(theme::KNOB.min(track.width() / 2.0))
}

pub fn fraction(value: f64, from: f64, to: f64) -> f32 {
    let fraction = (value - from) / (to - from);
    if fraction.is_nan() { 0.0 } else { fraction.clamp(0.0, 1.0) as f32 }
}

/// The value that a drag gives. There are from 100 to 1,000 of them.
pub fn at(fraction: f32, from: f64, to: f64) -> f64 {
    match f64::from(fraction) {
        ..=0.0 => from,
        1.0.. => to,
        fraction => settle(from * (1.0 - fraction) + to * fraction, from, to),
    }
}

/// The value after a press of a key, towards `to` for a `way` of 1. It takes from 10 to 25 to go all the way.
pub fn stepped(value: f64, way: f64, from: f64, to: f64) -> f64 {
    let (tenth, unit) = ((to - from).abs() / 10.0, 10f64.powi(1 - decimals(from, to)));
    let step = [5.0, 2.0].into_iter().map(|times| times * unit).find(|step| *step <= tenth).unwrap_or(unit);
    settle(value + way * step.copysign(to - from), from, to)
}

pub fn shown(value: f64, from: f64, to: f64) -> String {
    number_text(round(value, decimals(from, to).max(0))).into()
}

fn settle(value: f64, from: f64, to: f64) -> f64 {
    round(value, decimals(from, to)).clamp(from.min(to), from.max(to))
}

fn decimals(from: f64, to: f64) -> i32 {
    2 - ((to - from).abs().log10() + 1e-9).floor().clamp(-12.0, 300.0) as i32
}

fn round(value: f64, decimals: i32) -> f64 {
    let power = 10f64.powi(decimals.abs());
    let rounded = if decimals < 0 { (value / power).round() * power } else { (value * power).round() / power };
    if rounded.is_finite() { rounded } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_round_and_reach_both_ends() {
        assert_eq!([-0.2, 0.3012, 1.0].map(|fraction| at(fraction, 0.0, 1.0)), [0.0, 0.3, 1.0]);
        assert_eq!([0.0, 0.333, 1.0].map(|fraction| at(fraction, 360.5, 0.25)), [360.5, 241.0, 0.25]);
        assert_eq!([stepped(0.2, 1.0, 0.0, 1.0), stepped(0.05, -1.0, 0.0, 1.0)], [0.3, 0.0]);
        assert_eq!([stepped(40.0, 1.0, 0.0, 90.0), stepped(40.0, 1.0, 90.0, 0.0)], [45.0, 35.0]);
        assert_eq!([shown(1.0 / 3.0, 0.0, 1.0), shown(1234.4, 0.0, 5000.0)], ["0.33", "1234"]);
    }

    #[test]
    fn odd_ranges_give_finite_values() {
        for (from, to) in [(2.0, 2.0), (f64::MIN, f64::MAX), (0.0, 1e-300)] {
            assert!(at(0.4, from, to).is_finite() && stepped(from, 1.0, from, to).is_finite());
            assert!((0.0..=1.0).contains(&fraction(to, from, to)));
        }
    }
}
