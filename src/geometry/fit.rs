//! The search for the smallest box around some points.
//!
//! It works on a few of them that stand out. Boxes that lie against the faces of their hull compete with the given
//! ones, and the best are turned little by little while they shrink. The points that stick out of a winner join the
//! few, and it is turned again.

use glam::{DMat3, DQuat, DVec2, DVec3};

use super::Obb;
use super::hull::{Hull, flat_hull};

/// How many of the hull's corners the search starts with.
const CORNERS: usize = 96;
/// How many boxes are refined roughly, and how many of those to the end.
const RIVALS: usize = 16;
const FINALISTS: usize = 3;
/// How often a finalist is held against all of the points, at most.
const ROUNDS: usize = 4;

/// It is never larger than the two boxes that it starts from, which hold the points.
pub(super) fn fit(points: &[DVec3], aligned: Obb, covariance: Obb) -> Obb {
    let longest = covariance.half.max_element();
    if longest == 0.0 {
        return aligned;
    }
    let (few, normals) = outstanding(points, covariance);
    let mut search = Search { few, padding: longest * 1e-5 };

    let mut rivals = search.best(normals.into_iter().map(|normal| search.against(normal)), RIVALS);
    rivals.extend([aligned.axes, covariance.axes]);
    let finalists = search.best(rivals.into_iter().map(|axes| search.refine(axes, 0.1, 150)), FINALISTS);

    let mut best = aligned;
    let mut offer = |search: &Search, found: Obb| {
        // Where turning gains only what rounding does, the box stays as the model was made.
        if search.bulk(found.half) < search.bulk(best.half) * (1.0 - 1e-6) {
            best = found;
        }
        search.bulk(best.half)
    };
    let mut least = offer(&search, covariance);
    for mut axes in finalists {
        for _ in 0..ROUNDS {
            axes = upright(search.refine(axes, 0.02, 300));
            let hoped = search.cost(axes);
            if hoped >= least * (1.0 - 1e-6) {
                break;
            }
            let (found, touching) = enclose(points, axes);
            least = offer(&search, found);
            search.few.extend(touching);
            if search.bulk(found.half) <= hoped * (1.0 + 1e-6) {
                break;
            }
        }
    }
    best
}

/// The corners that stand out most, and the normals of their hull.
fn outstanding(points: &[DVec3], frame: Obb) -> (Vec<DVec3>, Vec<DVec3>) {
    // Stretched to a cube, so that a thin model's thin side counts as much as its length.
    let stretch = frame.half.max(DVec3::splat(frame.half.max_element() * 1e-3)).recip();
    let to_cube = DMat3::from_diagonal(stretch) * frame.axes.transpose();

    // Seen from the middle, the farthest point behind each cell of a grid on that cube.
    const CELLS: usize = 16;
    let mut cells = vec![(0.0, DVec3::ZERO); 6 * CELLS * CELLS];
    for &point in points {
        let spoke = to_cube * (point - frame.center);
        let (parts, axis) = (spoke.to_array(), spoke.abs().max_position());
        let scale = 0.499 * CELLS as f64 / parts[axis].abs();
        let [row, column] = [1, 2].map(|on| (parts[(axis + on) % 3] * scale + CELLS as f64 / 2.0) as u32 as usize);
        let side = 2 * axis + usize::from(parts[axis] < 0.0);
        let cell = &mut cells[(side * CELLS + row.min(CELLS - 1)) * CELLS + column.min(CELLS - 1)];
        if spoke.length_squared() > cell.0 {
            *cell = (spoke.length_squared(), point);
        }
    }
    let picked: Vec<_> = cells.into_iter().filter(|cell| cell.0 > 0.0).map(|cell| cell.1).collect();
    let stretched: Vec<_> = picked.iter().map(|&point| to_cube * (point - frame.center)).collect();
    let hull = Hull::of(&stretched, CORNERS);
    let normal = |&[a, b, c]: &[usize; 3]| (picked[b] - picked[a]).cross(picked[c] - picked[a]).try_normalize();
    let normals = hull.faces.iter().filter_map(normal).chain([0, 1, 2].map(|axis| frame.axes.col(axis)));
    (hull.corners.iter().map(|&corner| picked[corner]).collect(), normals.collect())
}

struct Search {
    few: Vec<DVec3>,
    /// Added to each side, so that flat boxes are compared by area, and not all tied at no volume.
    padding: f64,
}

impl Search {
    fn bulk(&self, half: DVec3) -> f64 {
        (half + self.padding).element_product()
    }

    fn cost(&self, axes: DMat3) -> f64 {
        self.bulk(Obb::around(&self.few, axes).half)
    }

    /// The axes of the smallest boxes, leaving out those that are turned almost as a smaller one is.
    fn best(&self, all: impl Iterator<Item = DMat3>, count: usize) -> Vec<DMat3> {
        let mut all: Vec<_> = all.map(|axes| (self.cost(axes), axes)).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best: Vec<DMat3> = Vec::new();
        for (_, axes) in all {
            let is_like = |other: &DMat3| {
                let between = other.transpose() * axes;
                (0..3).all(|axis| between.col(axis).abs().max_element() > 0.998)
            };
            if best.len() < count && !best.iter().any(is_like) {
                best.push(axes);
            }
        }
        best
    }

    /// The smallest box that has this axis. Seen along it, one side lies against an edge of the outline.
    fn against(&self, normal: DVec3) -> DMat3 {
        let (across, up) = normal.any_orthonormal_pair();
        let flat: Vec<_> = self.few.iter().map(|point| DVec2::new(point.dot(across), point.dot(up))).collect();
        let outline: Vec<_> = flat_hull(&flat).into_iter().map(|corner| flat[corner]).collect();
        let (mut least, mut best) = (f64::INFINITY, DVec2::X);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let Some(edge) = (to - from).try_normalize() else { continue };
            let turned = outline.iter().map(|&point| DVec2::new(edge.dot(point), edge.perp_dot(point)));
            let (low, high) = turned.fold((DVec2::MAX, DVec2::MIN), |(low, high), it| (low.min(it), high.max(it)));
            let area = (high - low + 2.0 * self.padding).element_product();
            if area < least {
                (least, best) = (area, edge);
            }
        }
        let x = across * best.x + up * best.y;
        DMat3::from_cols(x, normal.cross(x), normal)
    }

    /// Tries small turns, starting at `step` radians, and then lays each pair of sides against the outline.
    fn refine(&self, mut axes: DMat3, mut step: f64, tries: usize) -> DMat3 {
        // Steps of these sizes fill a cube evenly, so turns are tried every way, and the same ones each time.
        const STRIDE: DVec3 = DVec3::new(0.819_172_513_396, 0.671_043_606_704, 0.549_700_477_902);
        let (mut least, mut way, mut spot) = (self.cost(axes), DVec3::X, DVec3::ZERO);
        for _ in 0..tries {
            let turn = DQuat::from_vec4((way * step / 2.0).extend(1.0)).normalize();
            let turned = axes * DMat3::from_quat(turn);
            let cost = self.cost(turned);
            if cost < least {
                (least, axes, step) = (cost, turned, step * 1.5);
            } else {
                spot = (spot + STRIDE).map(|part| if part >= 1.0 { part - 1.0 } else { part });
                (way, step) = ((spot - 0.5).normalize_or(DVec3::X), step * 0.95);
            }
        }
        // Each box takes the held axis as its last, so its first is always another one.
        for axis in [2, 0, 1, 0] {
            let laid = self.against(axes.col(axis).normalize());
            let cost = self.cost(laid);
            if cost <= least * (1.0 + 1e-12) {
                (least, axes) = (cost, laid);
            }
        }
        axes
    }
}

/// The box with these axes, and a point on each of its sides.
fn enclose(points: &[DVec3], axes: DMat3) -> (Obb, Vec<DVec3>) {
    let inverse = axes.transpose();
    let (mut low, mut high, mut touching) = (DVec3::MAX, DVec3::MIN, vec![DVec3::ZERO; 6]);
    for &point in points {
        let inner = inverse * point;
        if (inner.cmplt(low) | inner.cmpgt(high)).any() {
            for axis in 0..3 {
                if inner[axis] < low[axis] {
                    (low[axis], touching[axis]) = (inner[axis], point);
                }
                if inner[axis] > high[axis] {
                    (high[axis], touching[axis + 3]) = (inner[axis], point);
                }
            }
        }
    }
    (Obb::around(&touching, axes), touching)
}

/// The same box, with its axes named so that each is near the model's axis of that name.
fn upright(axes: DMat3) -> DMat3 {
    let nearest = |ways: &[usize], axis: usize| {
        let reach = |way: &&usize| axes.col(**way)[axis].abs();
        let way = ways.iter().max_by(|a, b| reach(a).total_cmp(&reach(b))).map_or(0, |&way| way);
        (way, axes.col(way) * axes.col(way)[axis].signum())
    };
    let (taken, y) = nearest(&[0, 1, 2], 1);
    let (_, x) = nearest(&[(taken + 1) % 3, (taken + 2) % 3], 0);
    DMat3::from_cols(x, y, x.cross(y))
}
