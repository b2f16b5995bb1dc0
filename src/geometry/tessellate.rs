//! Turns shapes into triangles.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, DVec3, Vec2};

use super::{Mesh, Shape, Vertex};

/// The steps around the axis of a round shape.
const AROUND: u32 = 48;
/// The steps in a quarter of a circle in a round shape's outline.
const QUARTER: u32 = 6;

impl Shape {
    pub fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        match self.normalized() {
            Shape::Box { size } => {
                for normal in DVec3::AXES {
                    mesh.face(normal, size / 2.0);
                    mesh.face(-normal, size / 2.0);
                }
            }
            Shape::Plane { size } => {
                let half = DVec3::new(size.x, 0.0, size.y) / 2.0;
                mesh.face(DVec3::Y, half);
                mesh.face(DVec3::NEG_Y, half);
            }
            Shape::Sphere { radius } => mesh.revolve(arc(DVec2::ZERO, radius, -1, 2, 2 * QUARTER)),
            Shape::Cylinder { radius, height } => {
                let (low, high) = (-height / 2.0, height / 2.0);
                mesh.revolve(line([0.0, low], [radius, low], DVec2::NEG_Y, 1));
                mesh.revolve(line([radius, low], [radius, high], DVec2::X, 1));
                mesh.revolve(line([radius, high], [0.0, high], DVec2::Y, 1));
            }
            Shape::Cone { radius, height } => {
                let (low, high) = (-height / 2.0, height / 2.0);
                let slope = DVec2::new(height, radius).normalize_or(DVec2::Y);
                mesh.revolve(line([0.0, low], [radius, low], DVec2::NEG_Y, 1));
                // With a single row of triangles, the shading would show each of them.
                mesh.revolve(line([radius, low], [0.0, high], slope, 8));
            }
            Shape::Capsule { radius, height } => {
                let top = DVec2::new(0.0, height / 2.0 - radius);
                mesh.revolve(arc(-top, radius, -1, 1, 2 * QUARTER).chain(arc(top, radius, 0, 1, 2 * QUARTER)));
            }
            Shape::Torus { radius, thickness } => {
                mesh.revolve(arc(DVec2::new(radius, 0.0), thickness / 2.0, 0, 4, QUARTER));
            }
            Shape::Model(_) | Shape::Levels(_) => {}
        }
        mesh
    }
}

/// A point of an outline, with X away from the axis, and the way that the surface faces there.
type Outline = (DVec2, DVec2);

fn line(from: [f64; 2], to: [f64; 2], normal: DVec2, steps: u32) -> impl Iterator<Item = Outline> {
    (0..=steps).map(move |step| (DVec2::from(from).lerp(to.into(), f64::from(step) / f64::from(steps)), normal))
}

/// Some quarters of a circle, counted anticlockwise from +X.
fn arc(center: DVec2, radius: f64, first: i32, quarters: u32, steps: u32) -> impl Iterator<Item = Outline> {
    (0..=quarters * steps).map(move |step| {
        let (sin, cos) = libm::sincos((f64::from(first) + f64::from(step) / f64::from(steps)) * FRAC_PI_2);
        let normal = DVec2::new(cos, sin);
        (center + normal * radius, normal)
    })
}

impl Mesh {
    /// Adds one side of a box.
    fn face(&mut self, normal: DVec3, half: DVec3) {
        let across = DVec3::new(normal.z, normal.x, normal.y);
        let up = normal.cross(across);
        let first = self.vertices.len() as u32;
        for corner in [-across - up, across - up, across + up, up - across] {
            self.vertex((normal + corner) * half, normal);
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }

    /// Adds the smooth surface that an outline sweeps as it turns about Y.
    fn revolve(&mut self, outline: impl Iterator<Item = Outline>) {
        for (row, (point, normal)) in outline.enumerate() {
            let ring = self.vertices.len() as u32;
            for step in 0..AROUND {
                let (sin, cos) = libm::sincos(TAU * f64::from(step) / f64::from(AROUND));
                let turned = |flat: DVec2| DVec3::new(flat.x * sin, flat.y, flat.x * cos);
                self.vertex(turned(point), turned(normal));
                if row > 0 {
                    let (below, next) = (ring - AROUND, (step + 1) % AROUND);
                    self.quad([below + step, below + next, ring + next, ring + step]);
                }
            }
        }
    }

    fn vertex(&mut self, position: DVec3, normal: DVec3) {
        self.vertices.push(Vertex {
            position: position.as_vec3(),
            normal: normal.as_vec3(),
            uv: Vec2::ZERO,
            color: [255; 4],
        });
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Aabb, Ray};

    #[test]
    fn a_mesh_fills_its_bounds() {
        for shape in Shape::samples(0.5, 3.0).into_iter().chain(Shape::samples(-2.0, 1.0)) {
            let points = shape.mesh().vertices.into_iter().map(|vertex| vertex.position.as_dvec3());
            let found = points.fold(Aabb::EMPTY, Aabb::including);
            let bounds = shape.bounds();
            assert!(found.min.abs_diff_eq(bounds.min, 1e-6) && found.max.abs_diff_eq(bounds.max, 1e-6), "{shape:?}");
        }
    }

    /// What is drawn is what is hit: a ray at each triangle, from its front, meets the shape there.
    #[test]
    fn triangles_face_outward_and_lie_where_rays_hit() {
        for shape in Shape::samples(0.5, 3.0) {
            let mesh = shape.mesh();
            for triangle in mesh.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize]);
                let front = (b.position - a.position).cross(c.position - a.position).as_dvec3();
                if front.length() < 1e-9 {
                    continue;
                }
                let (front, middle) = (front.normalize(), (a.position + b.position + c.position).as_dvec3() / 3.0);
                let hit = shape.raycast(Ray { origin: middle + front, direction: -front }).expect("a hit");
                assert!((hit.distance - 1.0).abs() < 0.015, "{shape:?}: {hit:?}");
                assert!(hit.normal.dot(front) > 0.99 && a.normal.as_dvec3().dot(front) > 0.98, "{shape:?}: {hit:?}");
            }
        }
    }

    #[test]
    fn odd_sizes_give_a_whole_mesh() {
        for size in [0.0, -1.0, 1e300, f64::NAN] {
            for mesh in Shape::samples(size, size).iter().map(Shape::mesh) {
                assert!(mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len()));
                assert!(mesh.vertices.iter().all(|vertex| vertex.normal.is_normalized()));
            }
        }
    }
}
