//! How far a shape reaches: its ball, its fitted box, and its aligned box once it is moved.

use glam::{DAffine3, DVec3};

use super::{Aabb, Obb, Shape};

impl Shape {
    /// A primitive's own box, or the smallest that was found for a model.
    pub fn fitted(&self) -> Obb {
        match self.finest() {
            Some(Shape::Model(form)) => form.model.bounds.fitted.transformed(form.placement),
            other => other.map_or(Aabb::EMPTY, Shape::bounds).into(),
        }
    }

    /// The centre and radius of the smallest ball that holds it.
    pub fn sphere(&self) -> (DVec3, f64) {
        let Some(shape) = self.finest() else { return (DVec3::ZERO, 0.0) };
        if let Shape::Model(form) = shape {
            let ball = form.model.bounds.sphere;
            return (form.placement.transform_point3(ball.center), ball.radius * form.scale());
        }
        let half = shape.bounds().max;
        let (radius, height) = (half.x, 2.0 * half.y);
        match shape.normalized() {
            Shape::Rounded { radius, .. } => (DVec3::ZERO, (half - radius).length() + radius),
            Shape::Sphere { .. } | Shape::Torus { .. } => (DVec3::ZERO, radius),
            Shape::Capsule { .. } => (DVec3::ZERO, half.y),
            Shape::Cylinder { .. } => (DVec3::ZERO, half.truncate().length()),
            Shape::Cone { .. } => {
                // A squat cone fits in the ball around its base. A taller one touches its ball at the tip too.
                let reach = if height <= radius { radius } else { (height + radius * (radius / height)) / 2.0 };
                (DVec3::Y * (half.y - reach.min(height)), reach)
            }
            _ => (DVec3::ZERO, half.length()),
        }
    }

    /// The smallest aligned box that holds it once it is moved.
    pub fn bounds_at(&self, transform: DAffine3) -> Aabb {
        let rows = transform.matrix3.transpose();
        let ways = [rows.x_axis, rows.y_axis, rows.z_axis];
        if ways.iter().all(|way| way.cmpne(DVec3::ZERO).bitmask().count_ones() <= 1) && !self.is_turned() {
            return self.bounds().transformed(transform);
        }
        match self {
            Shape::Model(form) => {
                let transform = transform * form.placement;
                Aabb::around(form.model.hull.iter().map(|&corner| transform.transform_point3(corner.as_dvec3())))
            }
            Shape::Levels(shapes) => {
                shapes.iter().flatten().map(|it| it.bounds_at(transform)).fold(Aabb::EMPTY, Aabb::union)
            }
            _ => {
                let [below, above] = [-1.0, 1.0].map(|sign| DVec3::from(ways.map(|way| self.reach(way * sign))));
                Aabb { min: transform.translation - below, max: transform.translation + above }
            }
        }
    }

    /// The shape itself, or the first of its levels that draws something.
    pub(super) fn finest(&self) -> Option<&Shape> {
        match self {
            Shape::Levels(shapes) => shapes.iter().flatten().find_map(|it| it.finest()),
            _ => Some(self),
        }
    }

    /// Whether [`Shape::bounds`] may be loose.
    fn is_turned(&self) -> bool {
        match self {
            Shape::Model(form) => {
                let matrix = form.placement.matrix3;
                (0..3).any(|axis| matrix.col(axis).cmpne(DVec3::ZERO).bitmask().count_ones() > 1)
            }
            Shape::Levels(_) => true,
            _ => false,
        }
    }

    /// The greatest dot product of a point of a primitive with a direction.
    fn reach(&self, way: DVec3) -> f64 {
        let half = self.bounds().max;
        let (sideways, upwards) = (way.with_y(0.0).length(), way.y * half.y);
        match self.normalized() {
            Shape::Rounded { radius, .. } => (half - radius).dot(way.abs()) + radius * way.length(),
            Shape::Sphere { .. } => half.x * way.length(),
            Shape::Cylinder { .. } => half.x * sideways + upwards.abs(),
            Shape::Cone { .. } => upwards.max(half.x * sideways - upwards),
            Shape::Capsule { .. } => (half.y - half.x) * way.y.abs() + half.x * way.length(),
            Shape::Torus { .. } => (half.x - half.y) * sideways + half.y * way.length(),
            _ => half.dot(way.abs()),
        }
    }
}
