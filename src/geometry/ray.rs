//! Where a ray meets a shape.

use glam::{DAffine3, DVec2, DVec3};

use super::{Pose, Shape, rounded};

/// The direction may have any length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    /// In lengths of the ray's direction, so it stays the same when ray and shape are scaled together.
    pub distance: f64,
    /// Of length 1, and facing the ray.
    pub normal: DVec3,
}

impl Ray {
    pub fn at(self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }
}

impl Shape {
    /// Where a ray in the shape's own space first enters it. Leaving a shape is no hit: its inside isn't drawn either.
    /// The pose is that of a model which a clip has moved.
    pub fn raycast_posed(&self, ray: Ray, pose: Option<&Pose>) -> Option<RayHit> {
        let shape = self.finest()?;
        let Shape::Model(form) = shape else { return shape.raycast(ray) };
        let inverse = Some(form.placement.inverse()).filter(DAffine3::is_finite)?;
        let (origin, direction) = (inverse.transform_point3(ray.origin), inverse.transform_vector3(ray.direction));
        let hit = form.model.raycast(Ray { origin, direction }, pose)?;
        Some(RayHit { normal: (inverse.matrix3.transpose() * hit.normal).try_normalize()?, ..hit })
    }

    /// As [`Shape::raycast_posed`], at rest.
    pub fn raycast(&self, ray: Ray) -> Option<RayHit> {
        if let Shape::Model(_) | Shape::Levels(_) = self {
            return self.raycast_posed(ray, None);
        }
        // Work from the ray's point nearest to the centre, so that small shapes far away lose no precision.
        let speed = ray.direction.length();
        let direction = ray.direction.try_normalize()?;
        let nearest = -ray.origin.dot(direction);
        let line = Ray { origin: ray.origin + direction * nearest, direction };
        let half = self.bounds().max;
        if line.origin.length_squared() > half.length_squared() * 1.01 {
            return None;
        }
        let first = |entries: &[Option<RayHit>]| {
            let ahead =
                entries.iter().flatten().filter(|hit| hit.distance >= -nearest && hit.normal.dot(direction) < 0.0);
            let hit = ahead.min_by(|a, b| a.distance.total_cmp(&b.distance))?;
            Some(RayHit { distance: (hit.distance + nearest) / speed, normal: hit.normal.normalize_or(-direction) })
        };
        match self.normalized() {
            Shape::Box { .. } | Shape::Plane { .. } => first(&[block(line, half)]),
            Shape::Rounded { radius, .. } => {
                first(&[block(line, half).and_then(|sharp| rounded::entry(line, sharp, half, radius))])
            }
            Shape::Sphere { radius } => first(&[ball(line, 0.0, radius)]),
            Shape::Cylinder { radius, .. } => first(&[
                side(line, half.y, radius, 0.0),
                disc(line, half.y, radius, DVec3::Y),
                disc(line, -half.y, radius, DVec3::NEG_Y),
            ]),
            Shape::Cone { radius, height: 0.0 } => {
                first(&[disc(line, 0.0, radius, DVec3::Y), disc(line, 0.0, radius, DVec3::NEG_Y)])
            }
            Shape::Cone { radius, height } => {
                first(&[side(line, half.y, radius / 2.0, -radius / height), disc(line, -half.y, radius, DVec3::NEG_Y)])
            }
            Shape::Capsule { radius, .. } => {
                let top = half.y - radius;
                first(&[
                    side(line, top, radius, 0.0),
                    ball(line, top, radius).filter(|hit| hit.normal.y >= 0.0),
                    ball(line, -top, radius).filter(|hit| hit.normal.y <= 0.0),
                ])
            }
            Shape::Torus { radius, thickness } => first(&ring(line, radius, thickness / 2.0)),
            Shape::Model(_) | Shape::Levels(_) => None,
        }
    }
}

// Each of these finds where an endless line, with a direction of length 1, enters a surface.

fn block(line: Ray, half: DVec3) -> Option<RayHit> {
    let mut entry = RayHit { distance: f64::NEG_INFINITY, normal: DVec3::ZERO };
    let mut exit = f64::INFINITY;
    for (axis, unit) in DVec3::AXES.into_iter().enumerate() {
        let (origin, direction) = (line.origin[axis], line.direction[axis]);
        if direction == 0.0 {
            if origin.abs() > half[axis] {
                return None;
            }
            continue;
        }
        let far_side = half[axis].copysign(direction);
        let distance = (-far_side - origin) / direction;
        if distance > entry.distance {
            entry = RayHit { distance, normal: unit * -direction.signum() };
        }
        exit = exit.min((far_side - origin) / direction);
    }
    (entry.distance <= exit).then_some(entry)
}

fn ball(line: Ray, y: f64, radius: f64) -> Option<RayHit> {
    let from = line.origin - DVec3::Y * y;
    let distance = falling_root(1.0, from.dot(line.direction), from.length_squared() - radius * radius)?;
    Some(RayHit { distance, normal: from + line.direction * distance })
}

fn disc(line: Ray, y: f64, radius: f64, normal: DVec3) -> Option<RayHit> {
    let distance = (y - line.origin.y) / line.direction.y;
    let inside = flat(line.at(distance)).length_squared() <= radius * radius;
    inside.then_some(RayHit { distance, normal })
}

/// The wall of a cylinder or cone, whose radius is `radius + slope * y`.
fn side(line: Ray, half_height: f64, radius: f64, slope: f64) -> Option<RayHit> {
    let (from, along) = (flat(line.origin), flat(line.direction));
    let (width, growth) = (radius + slope * line.origin.y, slope * line.direction.y);
    let distance = falling_root(
        along.length_squared() - growth * growth,
        from.dot(along) - width * growth,
        from.length_squared() - width * width,
    )?;
    let point = line.at(distance);
    let outward = flat(point).normalize_or_zero();
    let within = point.y.abs() <= half_height * (1.0 + 1e-9);
    within.then_some(RayHit { distance, normal: DVec3::new(outward.x, -slope, outward.y) })
}

/// The line's origin must be its point nearest to the centre. The torus is then `t⁴ + 2p t² + 4q t + c = 0`, whose
/// closed solution is unsteady. But it crosses zero at most once between two turning points, where halving finds it.
fn ring(line: Ray, radius: f64, tube: f64) -> [Option<RayHit>; 4] {
    let (from, along, square) = (flat(line.origin), flat(line.direction), radius * radius);
    let p = line.origin.length_squared() + square - tube * tube - 2.0 * square * along.length_squared();
    let q = -2.0 * square * from.dot(along);
    let reach = 2.0 * (radius + tube);
    let bend = (-p / 3.0).max(0.0).sqrt();
    let rising = |t: f64| t * t * t + p * t + q > 0.0;
    let turn = |low: f64, high: f64| if rising(low) == rising(high) { low } else { change(low, high, rising) };
    let stops = [-reach, turn(-reach, -bend), turn(-bend, bend), turn(bend, reach), reach];

    let from_core = |t: f64| {
        let point = line.at(t);
        let core = flat(point).normalize_or(DVec2::X) * radius;
        point - DVec3::new(core.x, 0.0, core.y)
    };
    let inside = |t: f64| from_core(t).length_squared() < tube * tube;
    std::array::from_fn(|i| {
        (!inside(stops[i]) && inside(stops[i + 1])).then(|| {
            let distance = change(stops[i], stops[i + 1], inside);
            RayHit { distance, normal: from_core(distance) }
        })
    })
}

/// Where the answer of `test` changes between two numbers.
fn change(mut low: f64, mut high: f64, test: impl Fn(f64) -> bool) -> f64 {
    let at_low = test(low);
    for _ in 0..48 {
        let middle = (low + high) / 2.0;
        if test(middle) == at_low { low = middle } else { high = middle }
    }
    high
}

/// Where `a t² + 2b t + c` falls through zero.
fn falling_root(a: f64, b: f64, c: f64) -> Option<f64> {
    // A line through the very tip of a cone may miss it by rounding alone.
    let square = b * b - a * c;
    let root = if square >= -1e-14 * b * b { square.max(0.0).sqrt() } else { return None };
    // Two forms of one root: each avoids the subtraction that would ruin the other.
    Some(if b < 0.0 { c / (root - b) } else { -(b + root) / a }).filter(|t| t.is_finite())
}

fn flat(point: DVec3) -> DVec2 {
    DVec2::new(point.x, point.z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(shape: &Shape, origin: [f64; 3], direction: [f64; 3], expected: Option<(f64, [f64; 3])>) {
        let hit = shape.raycast(Ray { origin: origin.into(), direction: direction.into() });
        let same = match (hit, expected) {
            (Some(hit), Some((distance, normal))) => {
                (hit.distance - distance).abs() < 1e-7 && hit.normal.abs_diff_eq(normal.into(), 1e-6)
            }
            (hit, expected) => hit.is_none() && expected.is_none(),
        };
        assert!(same, "{shape:?}: {hit:?}");
    }

    #[test]
    fn distance_counts_lengths_of_the_direction() {
        let wall = Shape::Box { size: DVec3::new(20.0, 20.0, 0.1) };
        check(&wall, [5.0, 5.0, 5.0], [0.0, 0.0, -1.0], Some((4.95, [0.0, 0.0, 1.0])));
        check(&wall, [5.0, 5.0, 5.0], [0.0, 0.0, -5.0], Some((0.99, [0.0, 0.0, 1.0])));
        check(&wall, [5.0, 5.0, 5.0], [0.0, 0.0, 1.0], None);
        check(&wall, [5.0, 5.0, 5.0], [0.0, 0.0, 0.0], None);
        check(&wall, [11.0, 0.0, 5.0], [0.0, 0.0, -1.0], None);
    }

    #[test]
    fn a_ray_passes_through_the_hole_of_a_torus() {
        let ring = Shape::Torus { radius: 1.0, thickness: 0.1 };
        check(&ring, [0.0, 10.0, 0.0], [0.0, -1.0, 0.0], None);
        check(&ring, [0.94, 10.0, 0.0], [0.0, -1.0, 0.0], None);
        check(&ring, [1.0, 10.0, 0.0], [0.0, -1.0, 0.0], Some((9.95, [0.0, 1.0, 0.0])));
        check(&ring, [1e6, 0.0, 0.0], [-1.0, 0.0, 0.0], Some((1e6 - 1.05, [1.0, 0.0, 0.0])));
        check(&ring, [1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], Some((1.95, [1.0, 0.0, 0.0])));
        let closed = Shape::Torus { radius: 0.0, thickness: 2.0 };
        check(&closed, [5.0, 0.0, 0.0], [-1.0, 0.0, 0.0], Some((4.0, [1.0, 0.0, 0.0])));
    }

    #[test]
    fn a_plane_is_hit_from_both_sides() {
        let plane = Shape::Plane { size: DVec2::new(2.0, 4.0) };
        check(&plane, [0.0, 1.0, 0.5], [0.0, -1.0, 1.0], Some((1.0, [0.0, 1.0, 0.0])));
        check(&plane, [0.0, -1.0, 0.5], [0.0, 1.0, 1.0], Some((1.0, [0.0, -1.0, 0.0])));
        check(&plane, [1.5, 1.0, 0.0], [0.0, -1.0, 0.0], None);
    }

    #[test]
    fn rays_along_the_axis_hit_the_top_and_the_bottom() {
        for shape in Shape::samples(0.7, 3.1).iter().filter(|shape| !matches!(shape, Shape::Torus { .. })) {
            let distance = 5.0 - shape.bounds().max.y;
            check(shape, [0.0, 5.0, 0.0], [0.0, -1.0, 0.0], Some((distance, [0.0, 1.0, 0.0])));
            check(shape, [0.0, -5.0, 0.0], [0.0, 1.0, 0.0], Some((distance, [0.0, -1.0, 0.0])));
        }
    }

    #[test]
    fn nothing_is_hit_from_inside() {
        for shape in &Shape::samples(0.5, 3.0)[..5] {
            for direction in [[0.0, 1.0, 0.0], [0.0, -1.0, 0.0], [1.0, 0.2, 0.3]] {
                check(shape, [0.0, 0.1, 0.0], direction, None);
            }
        }
    }

    #[test]
    fn odd_sizes_give_a_miss_or_a_sound_hit() {
        let sizes = [0.0, -1.0, 1e-300, 1e300, f64::NAN];
        for shape in sizes.into_iter().flat_map(|a| sizes.map(|b| Shape::samples(a, b))).flatten() {
            for origin in [DVec3::Y, DVec3::splat(3.0)] {
                let hit = shape.raycast(Ray { origin, direction: -origin });
                assert!(hit.is_none_or(|hit| hit.distance.is_finite() && hit.normal.is_normalized()), "{shape:?}");
            }
        }
    }
}
