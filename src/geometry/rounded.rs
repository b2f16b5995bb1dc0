//! A box with rounded edges. All of them share one mesh, whatever their proportions, and so are drawn together.
//!
//! Each vertex of that mesh lies on a corner of the box, and has the normal of the point that it stands for. The vertex
//! shader moves it there, by the instance's size and radius.

use glam::{DVec2, DVec3};

use super::angle::{cos, sin};
use super::{Level, Mesh, Ray, RayHit, Shape};

/// By level: the steps from the flat of a side to the middle of its edge. The low level is a plain box.
const STEPS: [u32; 3] = [3, 1, 0];
/// By level, in radii.
pub(super) const ERRORS: [f64; 3] = [0.025, 0.14, 0.74];

impl Shape {
    /// The radius of a rounded box's edges, from 0 to 1 for half its shortest side.
    pub fn rounding(&self, level: Level) -> f64 {
        match *self {
            Shape::Rounded { size, radius } if level != Level::Low && radius != 0.0 => {
                (2.0 * radius / size.abs().min_element()).abs().min(1.0)
            }
            Shape::Levels(ref shapes) => shapes[level as usize].as_ref().map_or(0.0, |it| it.rounding(Level::High)),
            _ => 0.0,
        }
    }
}

pub(super) fn mesh(half: DVec3, level: Level) -> Mesh {
    let (mut mesh, steps) = (Mesh { is_rounded: true, ..Mesh::default() }, STEPS[level as usize]);
    // Across one side: which end of it a vertex is at, and how far its normal leans that way.
    let lean = |step: u32| {
        let degrees = 45.0 * f64::from(step) / f64::from(steps.max(1));
        sin(degrees) / cos(degrees)
    };
    let stops: Vec<_> =
        (0..=steps).rev().map(|step| (-1.0, lean(step))).chain((0..=steps).map(|step| (1.0, lean(step)))).collect();
    let count = stops.len() as u32;
    for normal in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let up = if normal.y == 0.0 { DVec3::Y } else { DVec3::NEG_Z * normal.y };
        let (across, first) = (up.cross(normal), mesh.vertices.len() as u32);
        for (&(y, rise), &(x, slant)) in stops.iter().flat_map(|row| stops.iter().map(move |column| (row, column))) {
            let leaning = (normal + across * x * slant + up * y * rise).normalize();
            mesh.vertex((normal + across * x + up * y) * half, leaning, (DVec2::new(x, -y) + 1.0) / 2.0);
        }
        for corner in (0..count - 1).flat_map(|row| (0..count - 1).map(move |column| first + row * count + column)) {
            mesh.indices.extend([0, 1, count + 1, 0, count + 1, count].map(|step| corner + step));
        }
    }
    mesh
}

/// Goes on from where a line, with a direction of length 1, enters the sharp box.
pub(super) fn entry(line: Ray, sharp: RayHit, half: DVec3, radius: f64) -> Option<RayHit> {
    let (core, mut distance) = (half - radius, sharp.distance);
    // The shape is convex, so a step to the plane that touches it never goes too far.
    for _ in 0..32 {
        let point = line.at(distance);
        let outward = point - point.clamp(-core, core);
        let (gap, normal) = (outward.length() - radius, outward.normalize_or(sharp.normal));
        if gap <= half.length() * 1e-9 {
            return Some(RayHit { distance, normal });
        }
        distance += gap / Some(-normal.dot(line.direction)).filter(|&closing| closing > 0.0)?;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPE: Shape = Shape::Rounded { size: DVec3::new(4.0, 1.0, 2.0), radius: 0.25 };

    #[test]
    fn each_level_lies_within_its_error_of_where_rays_hit() {
        for level in Level::ALL {
            let (mesh, radius) = (SHAPE.mesh(level), SHAPE.rounding(level) as f32 / 2.0);
            for triangle in mesh.indices.chunks(3) {
                let corners = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize]);
                let [a, b, c] = corners.map(|it| it.position + (it.normal - it.position.signum()) * radius);
                let (front, middle) = ((b - a).cross(c - a).as_dvec3().normalize(), (a + b + c).as_dvec3() / 3.0);
                let hit = SHAPE.raycast(Ray { origin: middle + front, direction: -front }).expect("a hit");
                assert!((hit.distance - 1.0).abs() <= SHAPE.error(level) && hit.normal.dot(front) > 0.95, "{hit:?}");
            }
        }
        assert_eq!(Level::ALL.map(|level| SHAPE.mesh(level).triangle_count()), [588, 108, 12]);
    }

    #[test]
    fn a_ray_passes_a_rounded_corner() {
        let down = |x, z| SHAPE.raycast(Ray { origin: DVec3::new(x, 5.0, z), direction: DVec3::NEG_Y });
        assert_eq!(down(1.97, 0.97), None);
        assert!((down(1.9, 0.0).unwrap().distance - 4.55).abs() < 1e-6);
    }
}
