//! The four kinds of bounds that a model has, and the simplest of them: the box that is aligned with the axes.

use glam::{BVec3, DAffine3, DVec3};
use serde::{Deserialize, Serialize};

use super::fit::fit;
use super::obb::covariance_axes;
use super::{Ball, Obb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub aabb: Aabb,
    /// The smallest there is.
    pub sphere: Ball,
    /// Its axes are the eigenvectors of the vertices' covariance matrix.
    pub covariance: Obb,
    /// The smallest box that was found.
    pub fitted: Obb,
}

impl Bounds {
    /// Each holds all of the points. The first `vertices` of them are those whose covariance counts.
    pub fn around(points: &[DVec3], vertices: usize) -> Bounds {
        let aabb = Aabb::around(points.iter().copied());
        let covariance = Obb::around(points, covariance_axes(&points[..vertices]));
        Bounds { aabb, sphere: Ball::around(points), covariance, fitted: fit(points, aabb.into(), covariance) }
    }

    /// For points that are spread evenly about the Y axis, so that no turned box need be looked for.
    pub(super) fn upright(points: &[DVec3]) -> Bounds {
        let aabb = Aabb::around(points.iter().copied());
        Bounds { aabb, sphere: Ball::around(points), covariance: aabb.into(), fitted: aabb.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<[DVec3; 2]>", into = "Option<[DVec3; 2]>")]
pub struct Aabb {
    pub min: DVec3,
    pub max: DVec3,
}

// An empty one is endless, which JSON can't say.
impl From<Aabb> for Option<[DVec3; 2]> {
    fn from(aabb: Aabb) -> Self {
        (!aabb.is_empty()).then_some([aabb.min, aabb.max])
    }
}

impl From<Option<[DVec3; 2]>> for Aabb {
    fn from(corners: Option<[DVec3; 2]>) -> Self {
        corners.map_or(Aabb::EMPTY, |[min, max]| Aabb { min, max })
    }
}

impl Aabb {
    /// Holds nothing, not even a point. Its centre and size are zero.
    pub const EMPTY: Aabb = Aabb { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    pub fn around(points: impl Iterator<Item = DVec3>) -> Aabb {
        points.fold(Aabb::EMPTY, Aabb::including)
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmple(self.max).all()
    }

    pub fn center(self) -> DVec3 {
        if self.is_empty() { DVec3::ZERO } else { self.min / 2.0 + self.max / 2.0 }
    }

    pub fn size(self) -> DVec3 {
        if self.is_empty() { DVec3::ZERO } else { self.max - self.min }
    }

    pub fn union(self, other: Aabb) -> Aabb {
        Aabb { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn including(self, point: DVec3) -> Aabb {
        self.union(Aabb { min: point, max: point })
    }

    /// The smallest aligned box around this one once it is moved.
    pub fn transformed(self, transform: DAffine3) -> Aabb {
        if self.is_empty() {
            return Aabb::EMPTY;
        }
        let center = transform.transform_point3(self.center());
        let half = transform.matrix3.abs() * (self.size() / 2.0);
        Aabb { min: center - half, max: center + half }
    }

    /// How far along a ray it begins, or 0 from inside. `slowness` is 1 over each part of the ray's direction.
    pub fn entry(self, origin: DVec3, slowness: DVec3) -> Option<f64> {
        let is_backwards = slowness.cmplt(DVec3::ZERO);
        let near = (DVec3::select(is_backwards, self.max, self.min) - origin) * slowness;
        let far = (DVec3::select(is_backwards, self.min, self.max) - origin) * slowness;
        // A ray that runs along a side gives a part that is no number, which `f64::max` and `min` pass over.
        let enters = near.x.max(near.y).max(near.z).max(0.0);
        (enters <= far.x.min(far.y).min(far.z) && enters.is_finite()).then_some(enters)
    }

    pub fn corners(self) -> [DVec3; 8] {
        std::array::from_fn(|i| DVec3::select(BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNIT: Aabb = Aabb { min: DVec3::ZERO, max: DVec3::ONE };

    #[test]
    fn the_empty_box_adds_nothing_and_stays_empty() {
        assert_eq!(Aabb::EMPTY.union(UNIT), UNIT);
        assert!(Aabb::EMPTY.transformed(DAffine3::from_translation(DVec3::X)).is_empty());
        assert_eq!((Aabb::EMPTY.center(), Aabb::EMPTY.size()), (DVec3::ZERO, DVec3::ZERO));
        assert!(!Aabb { min: DVec3::X, max: DVec3::X }.is_empty());
    }

    #[test]
    fn a_moved_box_just_holds_its_corners() {
        let transform = DAffine3::from_translation(DVec3::Y)
            * DAffine3::from_rotation_z(0.7)
            * DAffine3::from_scale(DVec3::new(-2.0, 1.0, 3.0));
        let corners = UNIT.corners().map(|corner| transform.transform_point3(corner));
        let expected = corners.into_iter().fold(Aabb::EMPTY, Aabb::including);
        let moved = UNIT.transformed(transform);
        assert!(moved.min.abs_diff_eq(expected.min, 1e-12) && moved.max.abs_diff_eq(expected.max, 1e-12));
    }
}
