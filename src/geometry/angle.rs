//! Trigonometry in degrees, with the same bits on every machine, and exact at the right angles.

use glam::{DMat3, DVec3};

/// Adding and then subtracting this rounds to a whole number, which is left in the sum's lowest bits.
const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;

#[inline(always)]
pub fn sin(degrees: f64) -> f64 {
    wave(degrees, 0)
}

#[inline(always)]
pub fn cos(degrees: f64) -> f64 {
    wave(degrees, 1)
}

pub fn atan2(y: f64, x: f64) -> f64 {
    // Adding zero makes -0 plain 0, which users can't tell apart.
    libm::atan2(y + 0.0, x + 0.0).to_degrees()
}

/// The sine, some quarter turns on. It has no branches, so that a loop over many angles is vectorised.
#[inline(always)]
fn wave(degrees: f64, quarters_on: u64) -> f64 {
    let rounded = degrees * (1.0 / 90.0) + ROUNDER;
    let quarter = rounded.to_bits().wrapping_add(quarters_on);
    // Past 10^17 degrees, numbers are too coarse to mean an angle, and any value in range will do.
    let x = (degrees - (rounded - ROUNDER) * 90.0).clamp(-46.0, 46.0).to_radians();
    // Taylor's series, nested: within 45 degrees of zero, eight terms reach the last bit.
    let series = |first: f64| {
        let steps = [14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0, 0.0].map(|n: f64| 1.0 / ((first + n) * (first + n + 1.0)));
        steps.iter().fold(1.0, |rest, step| 1.0 - x * x * step * rest)
    };
    let value = if quarter & 1 == 0 { x * series(2.0) } else { series(1.0) };
    if quarter & 2 == 0 { value } else { 0.0 - value }
}

/// The same turns, each the short way round.
pub fn shortest(turns: DVec3) -> DVec3 {
    turns.map(|turn| (turn + 180.0).rem_euclid(360.0) - 180.0)
}

/// The turn that `rotation` describes: yaw about Y, then pitch about X, then roll about Z.
pub fn matrix(degrees: DVec3) -> DMat3 {
    if degrees == DVec3::ZERO {
        return DMat3::IDENTITY;
    }
    let (s, c) = (degrees.map(sin), degrees.map(cos));
    let yaw = DMat3::from_cols_array(&[c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y]);
    let pitch = DMat3::from_cols_array(&[1.0, 0.0, 0.0, 0.0, c.x, s.x, 0.0, -s.x, c.x]);
    let roll = DMat3::from_cols_array(&[c.z, s.z, 0.0, -s.z, c.z, 0.0, 0.0, 0.0, 1.0]);
    yaw * pitch * roll
}

/// The reverse of [`matrix`], with a pitch between -90 and 90.
pub fn degrees(turn: DMat3) -> DVec3 {
    let back = turn.z_axis;
    let level = (back.x * back.x + back.z * back.z).sqrt();
    let pitch = atan2(-back.y, level);
    if level < 1e-9 {
        // Looking straight up or down, yaw and roll are the same turn.
        return DVec3::new(pitch, atan2(-turn.x_axis.z, turn.x_axis.x), 0.0);
    }
    DVec3::new(pitch, atan2(back.x, back.z), atan2(turn.x_axis.y, turn.y_axis.y))
}

/// The rotation, with no roll, whose -Z points along a direction.
pub fn facing(direction: DVec3) -> DVec3 {
    let level = (direction.x * direction.x + direction.z * direction.z).sqrt();
    DVec3::new(atan2(direction.y, level), atan2(-direction.x, -direction.z), 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_match_the_library_and_right_angles_are_exact() {
        for tenth in -7200..7200 {
            let degrees = f64::from(tenth) / 10.0;
            assert!((sin(degrees) - degrees.to_radians().sin()).abs() < 4e-15, "{degrees}");
            assert!((cos(degrees) - degrees.to_radians().cos()).abs() < 4e-15, "{degrees}");
        }
        assert_eq!([sin(180.0), cos(90.0), sin(-90.0), cos(360_000.0)], [0.0, 0.0, -1.0, 1.0]);
        assert!(sin(1e300).abs() <= 1.0);
    }

    #[test]
    fn a_rotation_survives_its_matrix() {
        for rotation in [DVec3::new(20.0, -130.0, 75.0), DVec3::new(90.0, 30.0, 0.0), DVec3::new(-90.0, 170.0, 0.0)] {
            assert!(degrees(matrix(rotation)).abs_diff_eq(rotation, 1e-9), "{rotation}");
        }
        let direction = DVec3::new(1.0, 2.0, 3.0).normalize();
        assert!((matrix(facing(direction)) * DVec3::NEG_Z).abs_diff_eq(direction, 1e-12));
    }
}
