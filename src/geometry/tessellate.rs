//! Turns the primitives into triangles, at each level of detail.

use glam::{DVec2, DVec3};

use super::angle::{cos, sin};
use super::{Level, Mesh, Model, Piece, Shape, Surface, Vertex, rounded};

/// By level: the steps in a quarter of a turn about the axis, and in a quarter of the way round a torus's tube.
const QUARTER: [u32; 3] = [12, 5, 2];
const TUBE_QUARTER: [u32; 3] = [6, 3, 1];

/// A point of an outline that is turned about Y. X is away from the axis, and the outside is on the outline's right.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub point: DVec2,
    pub normal: DVec2,
}

/// How a texture lies on a turned surface.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mapping {
    /// Like a label: its middle faces +Z, and its top is at the outline's end.
    Wrapped,
    /// Like a lid.
    Flat,
}

impl Shape {
    pub(super) fn tessellated(&self) -> Model {
        let piece = Piece { levels: Level::ALL.map(|level| self.mesh(level)), surface: Surface::default() };
        Model::upright(piece, [0.0, self.error(Level::Medium), self.error(Level::Low)])
    }

    /// How far a primitive's triangles lie from its true surface, at most.
    pub(super) fn error(&self, level: Level) -> f64 {
        let half = self.bounds().max;
        match *self {
            Shape::Rounded { radius, .. } => radius.abs().min(half.min_element()) * rounded::ERRORS[level as usize],
            Shape::Cylinder { .. } | Shape::Cone { .. } => half.x * sag(level),
            Shape::Sphere { .. } | Shape::Capsule { .. } => half.x * sag(level) * (2.0 - sag(level)),
            Shape::Torus { .. } => half.x * sag(level) + half.y * sag_of(TUBE_QUARTER[level as usize]),
            _ => 0.0,
        }
    }

    pub fn mesh(&self, level: Level) -> Mesh {
        let (mut mesh, steps) = (Mesh::default(), QUARTER[level as usize]);
        let mut turn = |rings: Vec<Ring>, mapping| mesh.revolve(&rings, mapping, level);
        match self.normalized() {
            Shape::Box { size } => {
                for normal in DVec3::AXES {
                    mesh.face(normal, size / 2.0);
                    mesh.face(-normal, size / 2.0);
                }
            }
            Shape::Rounded { size, .. } => return rounded::mesh(size / 2.0, level),
            Shape::Plane { size } => {
                let half = DVec3::new(size.x, 0.0, size.y) / 2.0;
                mesh.face(DVec3::Y, half);
                mesh.face(DVec3::NEG_Y, half);
            }
            Shape::Sphere { radius } => turn(arc(DVec2::ZERO, radius, -1, 2, steps), Mapping::Wrapped),
            Shape::Cylinder { radius, height } => {
                let (low, high) = (-height / 2.0, height / 2.0);
                turn(line([0.0, low], [radius, low], DVec2::NEG_Y, 1), Mapping::Flat);
                turn(line([radius, low], [radius, high], DVec2::X, 1), Mapping::Wrapped);
                turn(line([radius, high], [0.0, high], DVec2::Y, 1), Mapping::Flat);
            }
            Shape::Cone { radius, height } => {
                let (low, high) = (-height / 2.0, height / 2.0);
                let slope = DVec2::new(height, radius).normalize_or(DVec2::Y);
                turn(line([0.0, low], [radius, low], DVec2::NEG_Y, 1), Mapping::Flat);
                // With a single row of triangles, the shading would show each of them.
                turn(line([radius, low], [0.0, high], slope, [8, 3, 1][level as usize]), Mapping::Wrapped);
            }
            Shape::Capsule { radius, height } => {
                let top = DVec2::new(0.0, height / 2.0 - radius);
                turn([arc(-top, radius, -1, 1, steps), arc(top, radius, 0, 1, steps)].concat(), Mapping::Wrapped);
            }
            Shape::Torus { radius, thickness } => {
                let steps = TUBE_QUARTER[level as usize];
                turn(arc(DVec2::new(radius, 0.0), thickness / 2.0, -2, 4, steps), Mapping::Wrapped);
            }
            Shape::Model(_) | Shape::Levels(_) => {}
        }
        mesh
    }
}

/// How far a turned surface of radius 1 falls short of its circle.
pub(super) fn sag(level: Level) -> f64 {
    sag_of(QUARTER[level as usize])
}

fn sag_of(quarter: u32) -> f64 {
    1.0 - cos(45.0 / f64::from(quarter))
}

fn line(from: [f64; 2], to: [f64; 2], normal: DVec2, steps: u32) -> Vec<Ring> {
    let point = |step| DVec2::from(from).lerp(to.into(), f64::from(step) / f64::from(steps));
    (0..=steps).map(|step| Ring { point: point(step), normal }).collect()
}

/// Some quarters of a circle, counted anticlockwise from +X.
fn arc(center: DVec2, radius: f64, first: i32, quarters: u32, steps: u32) -> Vec<Ring> {
    let ring = |step| {
        let degrees = (f64::from(first) + f64::from(step) / f64::from(steps)) * 90.0;
        let normal = DVec2::new(cos(degrees), sin(degrees));
        Ring { point: center + normal * radius, normal }
    };
    (0..=quarters * steps).map(ring).collect()
}

impl Mesh {
    /// Adds one side of a box. Its texture stands upright, and on the top it reads from the front.
    fn face(&mut self, normal: DVec3, half: DVec3) {
        let up = if normal.y == 0.0 { DVec3::Y } else { DVec3::NEG_Z * normal.y };
        let (across, first) = (up.cross(normal), self.vertices.len() as u32);
        for uv in [DVec2::Y, DVec2::ONE, DVec2::X, DVec2::ZERO] {
            self.vertex((normal + across * (2.0 * uv.x - 1.0) + up * (1.0 - 2.0 * uv.y)) * half, normal, uv);
        }
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Adds the surface that an outline sweeps as it turns about Y. Two rings at one point make a sharp edge.
    pub(super) fn revolve(&mut self, rings: &[Ring], mapping: Mapping, level: Level) {
        let around = 4 * QUARTER[level as usize];
        let length: f64 = rings.windows(2).map(|pair| pair[0].point.distance(pair[1].point)).sum();
        let widest = rings.iter().map(|ring| ring.point.x).fold(f64::MIN_POSITIVE, f64::max);
        let mut travelled = 0.0;
        for (row, &Ring { point, normal }) in rings.iter().enumerate() {
            let (before, ring) = (rings[row.saturating_sub(1)].point, self.vertices.len() as u32);
            travelled += before.distance(point);
            // The first and the last are at one place, on either side of the texture's seam.
            for step in 0..=around {
                let share = f64::from(step) / f64::from(around);
                let way = DVec2::new(sin(360.0 * share - 180.0), cos(360.0 * share - 180.0));
                let turned = |flat: DVec2| DVec3::new(flat.x * way.x, flat.y, flat.x * way.y);
                let uv = match mapping {
                    Mapping::Wrapped => DVec2::new(share, 1.0 - travelled / length.max(f64::MIN_POSITIVE)),
                    Mapping::Flat => 0.5 + way * DVec2::new(0.5, 0.5 * normal.y) * (point.x / widest),
                };
                self.vertex(turned(point), turned(normal), uv);
            }
            for above in (ring..ring + around).filter(|_| row > 0 && before != point) {
                let below = above - around - 1;
                if before.x != 0.0 {
                    self.indices.extend([below, below + 1, above + 1]);
                }
                if point.x != 0.0 {
                    self.indices.extend([below, above + 1, above]);
                }
            }
        }
    }

    pub(super) fn vertex(&mut self, position: DVec3, normal: DVec3, uv: DVec2) {
        let (position, normal, uv) = (position.as_vec3(), normal.as_vec3(), uv.as_vec2());
        self.vertices.push(Vertex { position, normal, uv, color: [255; 4] });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::triangles::{Triangle, Triangles};
    use crate::geometry::{Aabb, Ray};

    #[test]
    fn a_mesh_fills_its_bounds() {
        for shape in Shape::samples(0.5, 3.0).into_iter().chain(Shape::samples(-2.0, 1.0)) {
            let points = shape.mesh(Level::High).vertices.into_iter().map(|vertex| vertex.position.as_dvec3());
            let found = points.fold(Aabb::EMPTY, Aabb::including);
            let bounds = shape.bounds();
            assert!(found.min.abs_diff_eq(bounds.min, 1e-6) && found.max.abs_diff_eq(bounds.max, 1e-6), "{shape:?}");
        }
    }

    /// What is drawn is what is hit: a ray at each triangle, from its front, meets the shape there.
    #[test]
    fn triangles_face_outward_and_lie_where_rays_hit() {
        for shape in Shape::samples(0.5, 3.0) {
            let mesh = shape.mesh(Level::High);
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
    fn coarser_levels_are_cheaper_and_stray_no_more_than_they_say() {
        for shape in Shape::samples(0.5, 3.0).into_iter().chain(Shape::samples(1.0, 2.5)) {
            for level in [Level::Medium, Level::Low] {
                let (mesh, error) = (shape.mesh(level), shape.error(level));
                let points: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.position).collect();
                let coarse = Triangles::new(Triangle::all(&points, &mesh.indices, false).collect());
                let away = shape.mesh(Level::High).vertices.into_iter().map(|it| coarse.nearest(it.position, 0.0).1);
                let found = f64::from(away.fold(0.0, f32::max));
                assert!(found <= error + 1e-5 && found >= error / 2.0, "{shape:?} {level:?}: {found} of {error}");
            }
            assert!(shape.mesh(Level::Low).triangle_count() <= 64);
        }
    }

    #[test]
    fn no_texture_is_mirrored_or_smeared_across_a_seam() {
        for shape in Shape::samples(0.5, 3.0) {
            let mesh = shape.mesh(Level::High);
            for triangle in mesh.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize].uv);
                // A texture's Y runs down.
                assert!((b - a).perp_dot(c - a) < 0.0, "{shape:?}");
                assert!(a.min(b).min(c).min_element() >= -1e-6 && a.max(b).max(c).max_element() <= 1.0 + 1e-6);
            }
        }
    }

    #[test]
    fn odd_sizes_give_a_whole_mesh() {
        for size in [0.0, -1.0, 1e300, f64::NAN] {
            for mesh in Shape::samples(size, size).iter().map(|shape| shape.mesh(Level::Low)) {
                assert!(mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len()));
                assert!(mesh.vertices.iter().all(|vertex| vertex.normal.is_normalized()));
            }
        }
    }
}
