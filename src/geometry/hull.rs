//! Convex hulls. In space they are found on a fine grid of whole numbers, where no rounding can tear one.

use std::collections::BinaryHeap;

use glam::{DVec2, DVec3, I64Vec3};
use rustc_hash::FxHashMap;

use super::Aabb;

/// The grid's steps along the longest side: as many as leave room for a cross product.
const STEPS: f64 = (1 << 30) as f64;

/// In places of the list of points that it was made of. That of a flat set of points has corners but no faces.
pub(super) struct Hull {
    pub corners: Vec<usize>,
    pub faces: Vec<[usize; 3]>,
}

struct Face {
    corners: [usize; 3],
    normal: I64Vec3,
    /// The face across the edge that starts at each corner.
    neighbours: [usize; 3],
    /// The points in front of it that are no other face's concern.
    outside: Vec<usize>,
    is_gone: bool,
}

struct Growth {
    points: Vec<I64Vec3>,
    faces: Vec<Face>,
    /// How far out a face's farthest point is, the face, and the point.
    waiting: BinaryHeap<(u64, usize, usize)>,
}

impl Hull {
    /// Takes in the points that stand out farthest first (quickhull), so a hull that stops at `most` corners is close.
    pub fn of(points: &[DVec3], most: usize) -> Hull {
        if points.is_empty() {
            return Hull { corners: Vec::new(), faces: Vec::new() };
        }
        let aabb = Aabb::around(points.iter().copied());
        let scale = STEPS / aabb.size().max_element().max(1e-200);
        let grid: Vec<_> = points.iter().map(|&point| ((point - aabb.min) * scale).as_i64vec3()).collect();
        let best = |score: &dyn Fn(I64Vec3) -> i128| (0..grid.len()).max_by_key(|&it| score(grid[it])).unwrap_or(0);
        let square = |vector| dot(vector, vector);
        let a = best(&|point| square(point - grid[0]));
        let b = best(&|point| square(point - grid[a]));
        let c = best(&|point| square((grid[b] - grid[a]).cross(point - grid[a])));
        let normal = (grid[b] - grid[a]).cross(grid[c] - grid[a]);
        let d = best(&|point| dot(normal, point - grid[a]).abs());
        let [b, c] = match dot(normal, grid[d] - grid[a]) {
            0 if normal == I64Vec3::ZERO => return Hull { corners: vec![a, b], faces: Vec::new() },
            0 => {
                let (across, up) = normal.as_dvec3().normalize().any_orthonormal_pair();
                let flat: Vec<_> = points.iter().map(|point| DVec2::new(point.dot(across), point.dot(up))).collect();
                return Hull { corners: flat_hull(&flat), faces: Vec::new() };
            }
            ..0 => [b, c],
            1.. => [c, b],
        };

        let mut growth = Growth { points: grid, faces: Vec::new(), waiting: BinaryHeap::new() };
        growth.add([a, b, c], [1, 2, 3]);
        growth.add([b, a, d], [0, 3, 2]);
        growth.add([c, b, d], [0, 1, 3]);
        growth.add([a, c, d], [0, 2, 1]);
        growth.share_out((0..points.len()).collect(), 0);
        let mut count = 4;
        while let Some((_, face, point)) = growth.waiting.pop().filter(|_| count < most) {
            if !growth.faces[face].is_gone {
                growth.take_in(point, face);
                count += 1;
            }
        }
        let faces: Vec<_> = growth.faces.iter().filter(|face| !face.is_gone).map(|face| face.corners).collect();
        let mut corners = faces.concat();
        corners.sort_unstable();
        corners.dedup();
        Hull { corners, faces }
    }
}

impl Growth {
    /// Replaces the faces that a point can see, of which `seen` is one, with a tent from their rim to the point.
    fn take_in(&mut self, point: usize, seen: usize) {
        let (mut open, mut rim, mut orphans) = (vec![seen], Vec::new(), Vec::new());
        self.faces[seen].is_gone = true;
        while let Some(face) = open.pop() {
            orphans.extend(std::mem::take(&mut self.faces[face].outside));
            let Face { corners, neighbours, .. } = self.faces[face];
            for (edge, neighbour) in neighbours.into_iter().enumerate() {
                if self.height(neighbour, point) <= 0 {
                    rim.push((corners[edge], corners[(edge + 1) % 3], neighbour));
                } else if !std::mem::replace(&mut self.faces[neighbour].is_gone, true) {
                    open.push(neighbour);
                }
            }
        }
        let first = self.faces.len();
        let starting_at: FxHashMap<_, _> = rim.iter().map(|edge| edge.0).zip(first..).collect();
        for (face, &(from, to, outer)) in (first..).zip(&rim) {
            self.add([from, to, point], [outer, starting_at[&to], face]);
            let Face { corners, neighbours, .. } = &mut self.faces[outer];
            neighbours[corners.iter().position(|&corner| corner == to).unwrap_or(0)] = face;
        }
        for face in first..self.faces.len() {
            let next = self.faces[face].neighbours[1];
            self.faces[next].neighbours[2] = face;
        }
        self.share_out(orphans, first);
    }

    fn add(&mut self, corners: [usize; 3], neighbours: [usize; 3]) {
        let [a, b, c] = corners.map(|corner| self.points[corner]);
        let normal = (b - a).cross(c - a);
        self.faces.push(Face { corners, normal, neighbours, outside: Vec::new(), is_gone: false });
    }

    /// Gives each point to one of the faces from `first` on that it is in front of, if there is one.
    fn share_out(&mut self, mut points: Vec<usize>, first: usize) {
        for face in first..self.faces.len() {
            let (mut outside, mut farthest) = (Vec::new(), (0, 0));
            points.retain(|&point| {
                let height = self.height(face, point);
                if height > 0 {
                    outside.push(point);
                    farthest = farthest.max((height, point));
                }
                height <= 0
            });
            if !outside.is_empty() {
                let distance = farthest.0 as f64 / self.faces[face].normal.as_dvec3().length();
                self.waiting.push((distance as u64, face, farthest.1));
            }
            self.faces[face].outside = outside;
        }
    }

    fn height(&self, face: usize, point: usize) -> i128 {
        let face = &self.faces[face];
        dot(face.normal, self.points[point] - self.points[face.corners[0]])
    }
}

fn dot(a: I64Vec3, b: I64Vec3) -> i128 {
    i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y) + i128::from(a.z) * i128::from(b.z)
}

/// The places of the corners, anticlockwise.
pub(super) fn flat_hull(points: &[DVec2]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by(|&a, &b| points[a].x.total_cmp(&points[b].x).then(points[a].y.total_cmp(&points[b].y)));
    let mut corners: Vec<usize> = Vec::new();
    for _half in 0..2 {
        let start = corners.len();
        for &next in &order {
            while let [.., a, b] = corners[start..]
                && (points[b] - points[a]).perp_dot(points[next] - points[a]) <= 0.0
            {
                corners.pop();
            }
            corners.push(next);
        }
        corners.pop();
        order.reverse();
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hull_reaches_as_far_as_its_points_every_way() {
        let lattice = |[x, y, z]: [u32; 3]| {
            (0..x * y * z).map(|i| DVec3::new((i % x).into(), (i / x % y).into(), (i / x / y).into())).collect()
        };
        let wavy = |i: u32| DVec3::new(1.0, 1.7, 2.9).map(|rate| libm::sin(f64::from(i) * rate));
        let sets: [Vec<DVec3>; 6] = [
            lattice([6, 5, 4]),
            lattice([6, 5, 1]),
            lattice([1, 5, 1]),
            lattice([1, 1, 1]),
            (0..2000).map(wavy).collect(),
            (1..2000).map(|i| wavy(i).normalize()).collect(),
        ];
        for points in sets {
            let hull = Hull::of(&points, usize::MAX);
            for direction in (5000..5200).map(wavy) {
                let reach = hull.corners.iter().map(|&it| points[it].dot(direction)).fold(f64::MIN, f64::max);
                assert!(points.iter().all(|point| point.dot(direction) <= reach + 1e-7));
            }
            assert!(hull.faces.is_empty() || hull.faces.len() == 2 * hull.corners.len() - 4);
        }
    }
}
