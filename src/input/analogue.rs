//! The arithmetic of sticks and triggers.

use glam::DVec2;

use super::{Control, Device, Signal};

const TRIGGER_ZONE: (f64, f64) = (250.0 / 32767.0, 30000.0 / 32767.0);
const STICK_ZONE: (f64, f64) = (8000.0 / 32767.0, 30000.0 / 32767.0);
const PRESS_POINT: f64 = 0.5;
const RELEASE_POINT: f64 = 0.4;
/// Keeps a value that lies exactly on a threshold from being rounded to its other side.
const ROUNDING: f64 = 1e-12;

/// Zero up to `inner`, then rising in a straight line to length 1 at `outer`, in the same direction.
pub fn dead_zone(value: DVec2, (inner, outer): (f64, f64)) -> DVec2 {
    let size = value.length();
    if size <= inner + ROUNDING { DVec2::ZERO } else { value / size * ((size - inner) / (outer - inner)).min(1.0) }
}

/// A source's value behind the dead zone that it has unless a binding gives another.
pub fn default_dead_zone(source: Control, raw: DVec2) -> DVec2 {
    match (source.device(), source.signal()) {
        (Device::Mouse | Device::Touch, _) | (_, Signal::Button) => raw,
        (_, Signal::Number) => dead_zone(raw, TRIGGER_ZONE),
        (_, Signal::Vec2) => dead_zone(raw, STICK_ZONE),
    }
}

/// Reads an amount as a button. The gap between the two points keeps a trembling finger from chattering.
pub fn is_down(amount: f64, was_down: bool) -> bool {
    amount + ROUNDING >= if was_down { RELEASE_POINT } else { PRESS_POINT }
}

pub fn curve(value: DVec2, power: f64) -> DVec2 {
    value.normalize_or_zero() * libm::pow(value.length(), power)
}

/// The value of greater size, or the first of two alike.
pub fn greater(first: DVec2, second: DVec2) -> DVec2 {
    if second.length_squared() > first.length_squared() { second } else { first }
}
