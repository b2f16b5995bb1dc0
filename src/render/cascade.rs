//! Fits the sun's shadow maps to what is in view: a small one close by, larger ones farther off. Needs no GPU.

use glam::{DAffine3, DMat3, DVec2, DVec3, Mat3A, Vec3A, Vec4};

use super::view::View;
use crate::geometry::Aabb;

pub const MOST_CASCADES: usize = 4;
/// The share of a cascade's depth over which it fades into the next. The shader's `FADE` is the same.
const FADE: f64 = 0.15;
/// The first cascade ends at least this many metres ahead, and each ends `GROWTH` times as far as the last.
const FIRST_END: f64 = 8.0;
const GROWTH: f64 = 2.5;

/// The sun's space has the view's origin, and its Z runs along the light.
#[derive(Default)]
pub struct Cascades {
    pub squares: Vec<Cascade>,
    /// The least Z of what casts a shadow.
    pub top: f32,
    turn: DMat3,
}

/// A square in the sun's space.
pub struct Cascade {
    pub center: DVec2,
    pub side: f64,
    /// In metres.
    pub texel: f32,
    /// The depth in the view up to which it is used.
    pub end: f64,
    /// The greatest Z of what it may fall on.
    bottom: f64,
}

/// The extent of what is in view.
pub struct Receivers {
    turn: DMat3,
    turns: Turns,
    forward: Vec3A,
    /// How much longer than its depth the way to a corner of the view is.
    slant: f32,
    near: f32,
    far: f32,
    /// In the sun's space.
    min: Vec3A,
    max: Vec3A,
}

/// The cascades side by side, to test a box against all at once.
pub struct Reach {
    turns: Turns,
    x: Vec4,
    y: Vec4,
    half_side: Vec4,
    bottom: Vec4,
}

/// To the sun's space, for a box's centre and for its size.
#[derive(Clone, Copy)]
struct Turns(Mat3A, Mat3A);

impl Receivers {
    /// `direction` is the way that the light travels.
    pub fn new(view: &View, direction: DVec3) -> Self {
        let (x, y) = direction.any_orthonormal_pair();
        // Mirrored, as clip space is: Z leads away from the sun.
        let turn = DMat3::from_cols(y, x, direction).transpose();
        Self {
            turn,
            turns: Turns::new(turn),
            forward: view.forward.as_vec3a(),
            slant: view.corners(1.0).map(DVec3::length).fold(1.0, f64::max) as f32,
            near: f32::INFINITY,
            far: 0.0,
            min: Vec3A::INFINITY,
            max: Vec3A::NEG_INFINITY,
        }
    }

    #[inline]
    pub fn add(&mut self, center: Vec3A, half: Vec3A) {
        let (depth, thickness) = (self.forward.dot(center), self.forward.abs().dot(half));
        if depth - thickness < self.near {
            // A wide ground reaches behind the eye, but what is seen of it is at least as far off as the eye is high.
            let gap = (center.abs() - half).max(Vec3A::ZERO).length() / self.slant;
            self.near = self.near.min(gap.max(depth - thickness));
        }
        self.far = self.far.max(depth + thickness);
        let (center, half) = self.turns.apply(center, half);
        (self.min, self.max) = (self.min.min(center - half), self.max.max(center + half));
    }

    pub fn cascades(&self, view: &View, map_side: u32) -> Cascades {
        let (mut squares, mut top, far) = (Vec::new(), f64::INFINITY, f64::from(self.far));
        let mut start = f64::from(self.near);
        let mut end = rounded_up(start * 2.0, 1.0).max(FIRST_END);
        while start <= far && squares.len() < MOST_CASCADES {
            let corners = [start, end.min(far)].into_iter().flat_map(|depth| view.corners(depth));
            let slice = corners.map(|corner| self.turn * corner).fold(Aabb::EMPTY, Aabb::including);
            let lit = Aabb { min: slice.min.max(self.min.as_dvec3()), max: slice.max.min(self.max.as_dvec3()) };
            // Its size goes in steps and its texels keep their places in the world, so that shadows don't crawl.
            let side = rounded_up((lit.max - lit.min).truncate().max_element().max(1e-3) * 1.02, 2.0);
            let (texel, origin) = (side / f64::from(map_side), (self.turn * view.origin).truncate());
            let center = ((lit.min.midpoint(lit.max).truncate() + origin) / texel).round() * texel - origin;
            squares.push(Cascade { center, side, texel: texel as f32, end, bottom: lit.max.z });
            top = top.min(lit.min.z);
            if end >= far {
                // So that the shadows of the farthest things aren't faded out.
                squares.last_mut().into_iter().for_each(|last| last.end = end.max(far / (1.0 - FADE)));
                break;
            }
            (start, end) = (end * (1.0 - FADE), end * GROWTH);
        }
        Cascades { squares, top: top as f32, turn: self.turn }
    }
}

impl Cascades {
    /// From the view's space to one in which X and Y are the sun's, and Z runs from 0 to 1 along the light.
    pub fn to_sun(&self) -> DAffine3 {
        let Some(last) = self.squares.last() else { return DAffine3::IDENTITY };
        let bottom = self.squares.iter().map(|square| square.bottom).fold(f64::NEG_INFINITY, f64::max);
        // Leaving out what is very far towards the sun keeps the depths precise.
        let (top, margin) = (f64::from(self.top).max(bottom - 100.0 * last.end), last.side * 0.05);
        DAffine3::from_scale(DVec3::new(1.0, 1.0, 1.0 / (bottom - top + 2.0 * margin)))
            * DAffine3::from_translation(DVec3::Z * (margin - top))
            * DAffine3::from_mat3(self.turn)
    }

    pub fn reach(&self) -> Reach {
        let each = |value: fn(&Cascade) -> f64| {
            Vec4::from_array(std::array::from_fn(|index| self.squares.get(index).map_or(f64::NAN, value) as f32))
        };
        Reach {
            turns: Turns::new(self.turn),
            x: each(|square| square.center.x),
            y: each(|square| square.center.y),
            half_side: each(|square| square.side / 2.0),
            bottom: each(|square| square.bottom),
        }
    }
}

impl Reach {
    /// A bit for each cascade in which a box may cast a shadow, and the box's least Z.
    #[inline]
    pub fn of(&self, center: Vec3A, half: Vec3A) -> (u32, f32) {
        let (center, half) = self.turns.apply(center, half);
        let (across, down) = ((self.x - center.x).abs() - half.x, (self.y - center.y).abs() - half.y);
        let top = center.z - half.z;
        (
            (across.cmple(self.half_side) & down.cmple(self.half_side) & self.bottom.cmpge(Vec4::splat(top))).bitmask(),
            top,
        )
    }
}

impl Turns {
    fn new(turn: DMat3) -> Self {
        Self(turn.as_mat3().into(), turn.abs().as_mat3().into())
    }

    #[inline]
    fn apply(self, center: Vec3A, half: Vec3A) -> (Vec3A, Vec3A) {
        (self.0 * center, self.1 * half)
    }
}

/// To the next of `steps` values between one power of two and the next.
fn rounded_up(length: f64, steps: f64) -> f64 {
    ((length.log2() * steps).ceil() / steps).exp2()
}
