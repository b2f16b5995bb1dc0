//! The shapes that a scene can name.

use glam::{DVec2, DVec3};

use super::{Aabb, Form};

/// Sizes are metres, and a negative one counts as positive. The primitives are centred on the origin, with their axis
/// along Y. They are seen and hit from outside only.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        size: DVec3,
    },
    /// A box with rounded edges.
    Rounded {
        size: DVec3,
        radius: f64,
    },
    Sphere {
        radius: f64,
    },
    Cylinder {
        radius: f64,
        height: f64,
    },
    /// The tip points up.
    Cone {
        radius: f64,
        height: f64,
    },
    /// The height includes the caps, so a capsule that is too short for them is a sphere.
    Capsule {
        radius: f64,
        height: f64,
    },
    /// The radius reaches the middle of the tube. The thickness is the tube's whole width: its diameter.
    Torus {
        radius: f64,
        thickness: f64,
    },
    /// Lies flat, and is seen and hit from both sides.
    Plane {
        size: DVec2,
    },
    /// From a file, or from an outline.
    Model(Form),
    /// Levels of detail that were made by hand, by [`super::Level`].
    Levels([Option<triomphe::Arc<Shape>>; 3]),
}

impl Shape {
    /// The smallest aligned box that holds the shape, in the shape's own space.
    pub fn bounds(&self) -> Aabb {
        let half = match self.normalized() {
            Shape::Box { size } | Shape::Rounded { size, .. } => size / 2.0,
            Shape::Sphere { radius } => DVec3::splat(radius),
            Shape::Cylinder { radius, height } | Shape::Cone { radius, height } | Shape::Capsule { radius, height } => {
                DVec3::new(radius, height / 2.0, radius)
            }
            Shape::Torus { radius, thickness } => {
                let tube = thickness / 2.0;
                DVec3::new(radius + tube, tube, radius + tube)
            }
            Shape::Plane { size } => DVec3::new(size.x / 2.0, 0.0, size.y / 2.0),
            Shape::Model(form) => return form.model.bounds.aabb.transformed(form.placement),
            Shape::Levels(shapes) => {
                return shapes.iter().flatten().map(|it| it.bounds()).fold(Aabb::EMPTY, Aabb::union);
            }
        };
        Aabb { min: -half, max: half }
    }

    /// A shape of standard size and the scale that makes it this one, so that shapes can share a mesh.
    pub fn standard(&self) -> (Shape, DVec3) {
        match self.normalized() {
            Shape::Box { size } => (Shape::Box { size: DVec3::ONE }, size),
            Shape::Rounded { size, .. } => (Shape::Rounded { size: DVec3::ONE, radius: 0.5 }, size),
            Shape::Sphere { radius } => (Shape::Sphere { radius: 1.0 }, DVec3::splat(radius)),
            Shape::Cylinder { radius, height } => {
                (Shape::Cylinder { radius: 1.0, height: 1.0 }, DVec3::new(radius, height, radius))
            }
            Shape::Cone { radius, height } => {
                (Shape::Cone { radius: 1.0, height: 1.0 }, DVec3::new(radius, height, radius))
            }
            // Stretching would bend the round parts of these two, so they keep their proportions, or very nearly.
            Shape::Capsule { radius, height } => {
                let share = coarse_share(2.0 * radius, height) / 2.0;
                (Shape::Capsule { radius: share, height: 1.0 }, DVec3::new(radius / share, height, radius / share))
            }
            Shape::Torus { radius, thickness } => {
                let outer = radius + thickness / 2.0;
                let tube = coarse_share(thickness / 2.0, outer);
                let scale = DVec3::new(outer, thickness / 2.0 / tube, outer);
                (Shape::Torus { radius: 1.0 - tube, thickness: 2.0 * tube }, scale)
            }
            Shape::Plane { size } => (Shape::Plane { size: DVec2::ONE }, DVec3::new(size.x, 1.0, size.y)),
            other => (other, DVec3::ONE),
        }
    }

    /// The same shape with no negative size, and with room for its round parts.
    pub(super) fn normalized(&self) -> Shape {
        match *self {
            Shape::Box { size } => Shape::Box { size: size.abs() },
            Shape::Rounded { size, radius } => {
                Shape::Rounded { size: size.abs(), radius: radius.abs().min(size.abs().min_element() / 2.0) }
            }
            Shape::Sphere { radius } => Shape::Sphere { radius: radius.abs() },
            Shape::Cylinder { radius, height } => Shape::Cylinder { radius: radius.abs(), height: height.abs() },
            Shape::Cone { radius, height } => Shape::Cone { radius: radius.abs(), height: height.abs() },
            Shape::Capsule { radius, height } => {
                Shape::Capsule { radius: radius.abs(), height: height.abs().max(2.0 * radius.abs()) }
            }
            Shape::Torus { radius, thickness } => Shape::Torus { radius: radius.abs(), thickness: thickness.abs() },
            Shape::Plane { size } => Shape::Plane { size: size.abs() },
            Shape::Model(_) | Shape::Levels(_) => self.clone(),
        }
    }

    /// One of each shape, made of the two sizes.
    #[cfg(test)]
    pub fn samples(a: f64, b: f64) -> [Shape; 7] {
        [
            Shape::Box { size: DVec3::new(a, b, a) },
            Shape::Sphere { radius: a },
            Shape::Cylinder { radius: a, height: b },
            Shape::Cone { radius: a, height: b },
            Shape::Capsule { radius: a, height: b },
            Shape::Torus { radius: b, thickness: a },
            Shape::Plane { size: DVec2::new(a, b) },
        ]
    }
}

/// A share of a whole, rounded to one of 64 steps between a power of two and the next, and never zero.
fn coarse_share(part: f64, whole: f64) -> f64 {
    const STEP: u64 = 1 << 46;
    let share = if part < whole { (part / whole).max(1.0 / 65536.0) } else { 1.0 };
    f64::from_bits((share.to_bits() + STEP / 2) / STEP * STEP)
}

#[cfg(test)]
mod tests {
    use glam::DAffine3;

    use super::*;

    #[test]
    fn the_thickness_of_a_torus_is_its_height() {
        assert_eq!(Shape::Torus { radius: 1.0, thickness: 0.5 }.bounds().size(), DVec3::new(2.5, 0.5, 2.5));
    }

    #[test]
    fn a_scaled_standard_shape_has_the_same_bounds() {
        for shape in
            [(0.5, 3.0), (3.0, 0.5), (-2.0, 0.0), (0.0, 0.0)].into_iter().flat_map(|(a, b)| Shape::samples(a, b))
        {
            let (standard, scale) = shape.standard();
            let scaled = standard.bounds().transformed(DAffine3::from_scale(scale));
            assert!(scaled.size().abs_diff_eq(shape.bounds().size(), 1e-12), "{shape:?}");
        }
    }
}
