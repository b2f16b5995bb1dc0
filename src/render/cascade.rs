//! Fits the sun's shadow maps to what is in view: a small one close by, larger ones farther off. Needs no GPU.

use glam::{DAffine3, DMat3, DVec2, DVec3};

use super::plan::{Part, Plan};
use super::view::View;
use crate::geometry::Aabb;

pub const MOST_CASCADES: usize = 4;
/// The side of each map, in texels.
pub const MAP_SIDE: u32 = 1024;
/// The share of a cascade's depth over which it fades into the next. The shader's `FADE` is the same.
const FADE: f64 = 0.15;
/// The first cascade ends at least this many metres ahead, and each ends `GROWTH` times as far as the last.
const FIRST_END: f64 = 8.0;
const GROWTH: f64 = 2.5;

#[derive(Default)]
pub struct Cascades {
    /// From space around the eye to the sun's, where X and Y are metres and Z runs from 0 to 1 along the light.
    pub to_sun: DAffine3,
    pub squares: Vec<Cascade>,
}

/// A square in the sun's space.
pub struct Cascade {
    pub center: DVec2,
    pub side: f64,
    /// The depth in the view up to which it is used.
    pub end: f64,
    /// The places in the plan of the parts that cast a shadow in it.
    pub casters: Vec<usize>,
}

/// `direction` is the way that the light travels.
pub fn fit(plan: &Plan, view: &View, direction: DVec3) -> Cascades {
    let (x, y) = direction.any_orthonormal_pair();
    // Mirrored, as clip space is: Z leads away from the sun.
    let turn = DAffine3::from_mat3(DMat3::from_cols(y, x, direction).transpose());
    let slant = view.spread.extend(1.0).length();
    let (mut near, mut far, mut receivers) = (f64::INFINITY, 0.0_f64, Aabb::EMPTY);
    for part in plan.opaque().chain(plan.clear()) {
        let (start, end) = view.depths(part.bounds);
        // A wide ground reaches behind the eye, but what is seen of it is at least as far off as the eye is high.
        let gap = part.bounds.min.max(-part.bounds.max).max(DVec3::ZERO).length() / slant;
        (near, far) = (near.min(start.max(gap)), far.max(end));
        receivers = receivers.union(part.bounds.transformed(turn));
    }
    let casts = |(_, part): &(usize, &Part)| part.material.color[3] >= 0.5;
    let casters: Vec<_> =
        plan.parts.iter().enumerate().filter(casts).map(|(i, p)| (i, p.bounds.transformed(turn))).collect();

    let mut squares = Vec::new();
    let (mut top, mut bottom) = (f64::INFINITY, f64::NEG_INFINITY);
    let (mut start, mut end) = (near, rounded_up(near * 2.0, 1.0).max(FIRST_END));
    while start < far && squares.len() < MOST_CASCADES {
        let corners = [start, end.min(far)].into_iter().flat_map(|depth| view.corners(depth));
        let slice = corners.map(|corner| turn.transform_point3(corner)).fold(Aabb::EMPTY, Aabb::including);
        let lit = Aabb { min: slice.min.max(receivers.min), max: slice.max.min(receivers.max) };
        let (center, side) = square(lit, turn.transform_point3(view.eye).truncate());
        let over = |bounds: Aabb| (bounds.center().truncate() - center).abs() - bounds.size().truncate() / 2.0;
        let inside = casters.iter().filter(|(_, it)| over(*it).max_element() <= side / 2.0 && it.min.z <= lit.max.z);
        // Leaving out what is very far towards the sun keeps the depths precise.
        top = inside.clone().fold(top.min(lit.min.z), |top, (_, it)| top.min(it.min.z.max(lit.min.z - 100.0 * end)));
        bottom = bottom.max(lit.max.z);
        squares.push(Cascade { center, side, end, casters: inside.map(|&(part, _)| part).collect() });
        (start, end) = (end * (1.0 - FADE), end * GROWTH);
    }

    let margin = squares.last().map_or(1.0, |cascade| cascade.side * 0.05);
    let to_unit = DAffine3::from_scale(DVec3::new(1.0, 1.0, 1.0 / (bottom - top + 2.0 * margin)));
    Cascades { to_sun: to_unit * DAffine3::from_translation(DVec3::Z * (margin - top)) * turn, squares }
}

/// A square around the bounds. Its size goes in steps and its texels keep their places in the world, so that the
/// edges of shadows don't crawl as things move.
fn square(bounds: Aabb, eye: DVec2) -> (DVec2, f64) {
    let side = rounded_up(bounds.size().truncate().max_element().max(1e-3) * 1.02, 2.0);
    let texel = side / f64::from(MAP_SIDE);
    (((bounds.center().truncate() + eye) / texel).round() * texel - eye, side)
}

/// To the next of `steps` values between one power of two and the next.
fn rounded_up(length: f64, steps: f64) -> f64 {
    ((length.log2() * steps).ceil() / steps).exp2()
}
