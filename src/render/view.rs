//! What one eye or two see of the world.

use glam::{DMat3, DMat4, DQuat, DVec2, DVec3, DVec4, Vec3A, Vec4};
use smallvec::SmallVec;

use crate::geometry::Viewpoint;

/// Nothing closer than this, in metres, is drawn. There is no far limit.
const NEAR: f64 = 0.01;

#[derive(Clone, PartialEq)]
pub struct View {
    /// Between the eyes. A frame's places are relative to it.
    pub origin: DVec3,
    pub forward: DVec3,
    pub eyes: SmallVec<[Eye; 2]>,
    frusta: SmallVec<[Frustum; 2]>,
}

/// In world space. It looks along its -Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub position: DVec3,
    pub rotation: DQuat,
    /// The bottom left and top right corners of what is in view one metre ahead.
    pub corners: [DVec2; 2],
}

#[derive(Clone, Copy, PartialEq)]
struct Frustum {
    apex: Vec3A,
    forward: Vec3A,
    /// The X, the Y and the Z of the four normals that point out of its sides.
    sides: [Vec4; 3],
}

impl View {
    pub fn new(viewpoint: Viewpoint, (width, height): (u32, u32)) -> Self {
        let spread = viewpoint.spread(f64::from(width) / f64::from(height));
        Self::of(&[Eye { position: viewpoint.position, rotation: viewpoint.rotation, corners: [-spread, spread] }])
    }

    pub fn of(eyes: &[Eye]) -> Self {
        let origin = eyes.iter().map(|eye| eye.position).sum::<DVec3>() / eyes.len() as f64;
        let forward = eyes.iter().map(|eye| eye.rotation * DVec3::NEG_Z).sum::<DVec3>().normalize_or(DVec3::NEG_Z);
        Self { origin, forward, eyes: eyes.into(), frusta: eyes.iter().map(|eye| Frustum::new(eye, origin)).collect() }
    }

    #[inline]
    pub fn relative(&self, place: DVec3) -> Vec3A {
        (place - self.origin).as_vec3a()
    }

    /// False only if no eye sees any of an aligned box.
    #[inline]
    pub fn may_see(&self, center: Vec3A, half: Vec3A) -> bool {
        self.frusta.iter().any(|&Frustum { apex, forward, sides: [x, y, z] }| {
            let center = center - apex;
            let outside = x * center.x + y * center.y + z * center.z;
            let reach = x.abs() * half.x + y.abs() * half.y + z.abs() * half.z;
            outside.cmple(reach).all() && forward.dot(center) + forward.abs().dot(half) >= 0.0
        })
    }

    /// The corners of what the eyes see at some depth.
    pub fn corners(&self, depth: f64) -> impl Iterator<Item = DVec3> {
        self.eyes.iter().flat_map(move |eye| {
            let (apex, [right, up, middle]) = (eye.position - self.origin, eye.rays());
            [right + up, right - up, up - right, -right - up].map(|corner| {
                let ray = middle + corner;
                apex + ray * (depth - apex.dot(self.forward)).max(0.0) / ray.dot(self.forward).max(0.1)
            })
        })
    }
}

impl Eye {
    /// From places relative to `origin` to clip space. Depth falls from 1 to 0 with distance, which suits floats best.
    pub fn projection(&self, origin: DVec3) -> DMat4 {
        let (middle, half) = self.window();
        let slant = (middle / half).extend(0.0).extend(-1.0);
        DMat4::from_cols(DVec4::X / half.x, DVec4::Y / half.y, slant, DVec4::Z * NEAR)
            * DMat4::from_quat(self.rotation.inverse())
            * DMat4::from_translation(origin - self.position)
    }

    /// One metre ahead: the steps from the middle of the picture to its right and its top, and the ray to its middle.
    pub fn rays(&self) -> [DVec3; 3] {
        let ((middle, half), axes) = (self.window(), DMat3::from_quat(self.rotation));
        [axes.x_axis * half.x, axes.y_axis * half.y, axes * middle.extend(-1.0)]
    }

    fn window(&self) -> (DVec2, DVec2) {
        let [low, high] = self.corners;
        ((low + high) / 2.0, (high - low) / 2.0)
    }
}

impl Frustum {
    fn new(eye: &Eye, origin: DVec3) -> Self {
        let [low, high] = eye.corners;
        let sides = [(DVec2::X, high), (DVec2::NEG_X, low), (DVec2::Y, high), (DVec2::NEG_Y, low)];
        let sides = sides.map(|(way, corner)| (eye.rotation * way.extend(way.dot(corner))).as_vec3());
        Self {
            apex: (eye.position - origin).as_vec3a(),
            forward: (eye.rotation * DVec3::NEG_Z).as_vec3a(),
            sides: [0, 1, 2].map(|axis| Vec4::from_array(sides.map(|side| side[axis]))),
        }
    }
}
