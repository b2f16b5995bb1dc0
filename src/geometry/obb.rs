//! Boxes that may be turned, and the one that the spread of some points suggests.

use glam::{DAffine3, DMat3, DVec3};

use super::{Aabb, Ray};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obb {
    pub center: DVec3,
    /// A rotation: its columns are the directions of the box's edges.
    pub axes: DMat3,
    /// Half of its size along each of them.
    pub half: DVec3,
}

impl From<Aabb> for Obb {
    fn from(aabb: Aabb) -> Self {
        Obb { center: aabb.center(), axes: DMat3::IDENTITY, half: aabb.size() / 2.0 }
    }
}

impl Obb {
    /// The smallest with these axes that holds the points.
    pub(super) fn around(points: &[DVec3], axes: DMat3) -> Obb {
        let inverse = axes.transpose();
        let inner = Aabb::around(points.iter().map(|&point| inverse * point));
        Obb { center: axes * inner.center(), axes, half: inner.size() / 2.0 }
    }

    pub fn volume(self) -> f64 {
        8.0 * self.half.element_product()
    }

    /// A box that holds this one once it is moved. It is no looser, unless the move shears it.
    pub fn transformed(self, transform: DAffine3) -> Obb {
        let edges = transform.matrix3 * self.axes;
        let x = edges.x_axis.normalize_or(DVec3::X);
        let y = edges.y_axis.reject_from_normalized(x).normalize_or(x.any_orthonormal_vector());
        let axes = DMat3::from_cols(x, y, x.cross(y));
        let half = (axes.transpose() * edges).abs() * self.half;
        Obb { center: transform.transform_point3(self.center), axes, half }
    }

    pub fn is_met_by(self, ray: Ray) -> bool {
        let inverse = self.axes.transpose();
        let ray = Ray { origin: inverse * (ray.origin - self.center), direction: inverse * ray.direction };
        Aabb { min: -self.half, max: self.half }.entry(ray.origin, ray.direction.recip()).is_some()
    }
}

/// The eigenvectors of the points' covariance matrix, as a rotation. Jacobi's method turns the axes in pairs until
/// they are unrelated, so it leaves them alone where the points spread alike in several directions, as on a cube.
pub(super) fn covariance_axes(points: &[DVec3]) -> DMat3 {
    const MOST_SWEEPS: usize = 16;
    let mean = points.iter().sum::<DVec3>() / points.len().max(1) as f64;
    let outer = |it: DVec3| DMat3::from_cols(it * it.x, it * it.y, it * it.z);
    let sum = points.iter().fold(DMat3::ZERO, |sum, &point| sum + outer(point - mean));
    let (mut matrix, mut axes) = (sum / (points.len().max(2) - 1) as f64, DMat3::IDENTITY);
    for (p, q) in [(0, 1), (0, 2), (1, 2)].into_iter().cycle().take(3 * MOST_SWEEPS) {
        let (first, second, shared) = (matrix.col(p)[p], matrix.col(q)[q], matrix.col(p)[q]);
        // Less than this is the rounding of the vertices.
        if shared.abs() <= 1e-8 * (first * second).abs().sqrt() {
            continue;
        }
        let ratio = (second - first) / (2.0 * shared);
        let tan = ratio.signum() / (ratio.abs() + (ratio * ratio + 1.0).sqrt());
        let cos = 1.0 / (tan * tan + 1.0).sqrt();
        let mut turn = DMat3::IDENTITY;
        (turn.col_mut(p)[p], turn.col_mut(q)[q]) = (cos, cos);
        (turn.col_mut(p)[q], turn.col_mut(q)[p]) = (-tan * cos, tan * cos);
        (matrix, axes) = (turn.transpose() * matrix * turn, axes * turn);
    }
    axes
}
