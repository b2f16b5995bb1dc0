//! Shapes that are made from an outline: turned on a lathe, or given depth.

use glam::{DAffine3, DVec2, DVec3};

use super::form::{Origin, Shared};
use super::tessellate::{Mapping, Ring, sag};
use super::{Form, Level, Mesh, Model, Piece, Shape, Skeleton, Surface};

/// The most points in an outline.
pub const MOST_POINTS: usize = 2000;
/// The most metres from the origin.
const FARTHEST: f64 = 1e9;
/// The cosine of 35 degrees. An outline that bends less than this is shaded as a curve.
const GENTLE: f64 = 0.819;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutlineError {
    TooMany,
    TooLarge,
    /// A lathe's outline sweeps nothing.
    NoWall,
    /// A lathe's outline has this point on the far side of the axis from others.
    AcrossAxis(DVec2),
    NoArea,
    /// The edge from this point crosses another.
    Crossing(DVec2),
}

impl Shape {
    /// X is the radius and Y the height.
    pub fn lathe(outline: &[DVec2]) -> Result<Shape, OutlineError> {
        shared(outline, None, || turned(outline))
    }

    /// The outline lies in X and Y, and is closed by an edge from its last point to its first.
    pub fn extrusion(outline: &[DVec2], depth: f64) -> Result<Shape, OutlineError> {
        shared(outline, Some(depth.abs()), || extruded(outline, depth.abs()))
    }
}

fn shared(
    outline: &[DVec2],
    depth: Option<f64>,
    make: impl FnOnce() -> Result<Model, OutlineError>,
) -> Result<Shape, OutlineError> {
    static MODELS: Shared<Vec<u64>> = Shared::new();
    if outline.len() > MOST_POINTS {
        return Err(OutlineError::TooMany);
    }
    // Only an extrusion has an odd count of them.
    let numbers = outline.iter().flat_map(DVec2::to_array).chain(depth);
    if numbers.clone().any(|number| number.abs() > FARTHEST) {
        return Err(OutlineError::TooLarge);
    }
    let model = MODELS.get_or_make(numbers.map(f64::to_bits).collect(), make)?;
    let origin = Some(Origin::Outline(outline.to_vec(), depth).into());
    Ok(Shape::Model(Form { model, placement: DAffine3::IDENTITY, origin }))
}

fn turned(outline: &[DVec2]) -> Result<Model, OutlineError> {
    let tiny = tiny(outline);
    if outline.iter().any(|point| point.x > tiny)
        && let Some(&point) = outline.iter().find(|point| point.x < -tiny)
    {
        return Err(OutlineError::AcrossAxis(point));
    }
    let radius = |point: &DVec2| if point.x.abs() > tiny { point.x.abs() } else { 0.0 };
    let mut points: Vec<_> = outline.iter().map(|point| point.with_x(radius(point))).collect();
    points.dedup_by(|a, b| a.distance(*b) <= tiny);
    let widest = points.iter().map(|point| point.x).fold(0.0, f64::max);
    let (&[first, .., last], true) = (&points[..], widest > 0.0) else { return Err(OutlineError::NoWall) };
    if points.windows(2).map(|edge| (edge[0].x + edge[1].x) * (edge[1].y - edge[0].y)).sum::<f64>() < 0.0 {
        points.reverse();
    }
    let is_loop = first.distance(last) <= tiny;
    let surface = Surface { is_double_sided: !is_loop && (first.x > 0.0 || last.x > 0.0), ..Surface::default() };

    let rings = rings(&points, is_loop);
    let slack = |level| if level == Level::High { 0.0 } else { widest * sag(level) / 2.0 };
    let levels = Level::ALL.map(|level| {
        let mut mesh = Mesh::default();
        mesh.revolve(&thinned(&rings, slack(level)), Mapping::Wrapped, level);
        mesh
    });
    Ok(Model::upright(Piece { levels, surface }, Level::ALL.map(|level| 3.0 * slack(level))))
}

/// The points with their normals. A sharp corner comes twice.
fn rings(points: &[DVec2], is_loop: bool) -> Vec<Ring> {
    let edges: Vec<_> = points.windows(2).map(|edge| edge[1] - edge[0]).collect();
    let outward = |edge: DVec2| -edge.perp().normalize();
    let mut rings = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let before = edges[..index].last().or(edges.last().filter(|_| is_loop)).copied();
        let after = edges.get(index).or(edges.first().filter(|_| is_loop)).copied();
        let mut add = |normal| rings.push(Ring { point, normal });
        match (before, after) {
            // The longer edge counts for more, so that a flat wall stays flat up to its rounded corner.
            (Some(before), Some(after)) if outward(before).dot(outward(after)) > GENTLE => add(outward(before + after)),
            (Some(before), Some(after)) => [before, after].map(outward).into_iter().for_each(add),
            // On the axis, an outline meets its own mirror image.
            (Some(edge), None) | (None, Some(edge)) => match outward(edge) {
                normal if point.x == 0.0 && normal.dot(normal.with_x(-normal.x)) > GENTLE => {
                    add(DVec2::Y * normal.y.signum());
                }
                normal => add(normal),
            },
            (None, None) => {}
        }
    }
    rings
}

/// Without the points that lie within `slack` of the line between those that are kept (Douglas and Peucker's way).
fn thinned(rings: &[Ring], slack: f64) -> Vec<Ring> {
    let mut spans = vec![(0, rings.len() - 1)];
    let mut is_kept = vec![slack == 0.0; rings.len()];
    (is_kept[0], is_kept[rings.len() - 1]) = (true, true);
    while let Some((first, last)) = spans.pop().filter(|_| slack > 0.0) {
        let (from, along) = (rings[first].point, rings[last].point - rings[first].point);
        let away = |index: usize| {
            let spoke = rings[index].point - from;
            spoke.distance(along * (spoke.dot(along) / along.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
        };
        if let Some(farthest) = (first + 1..last).max_by(|&a, &b| away(a).total_cmp(&away(b)))
            && away(farthest) > slack
        {
            is_kept[farthest] = true;
            spans.extend([(first, farthest), (farthest, last)]);
        }
    }
    // Both halves of a sharp corner stay.
    let stays = |index: usize| {
        let near = index.saturating_sub(1)..rings.len().min(index + 2);
        near.into_iter().any(|other| is_kept[other] && rings[other].point == rings[index].point)
    };
    (0..rings.len()).filter(|&index| stays(index)).map(|index| rings[index]).collect()
}

fn extruded(outline: &[DVec2], depth: f64) -> Result<Model, OutlineError> {
    let (tiny, mut points) = (tiny(outline), outline.to_vec());
    // Closed, with the first point again at the end.
    points.extend(outline.first());
    points.dedup_by(|a, b| a.distance(*b) <= tiny);
    if points.len() < 4 {
        return Err(OutlineError::NoArea);
    }
    if let Some(point) = crossing(&points, tiny) {
        return Err(OutlineError::Crossing(point));
    }
    if points.windows(2).map(|edge| turn(points[0], edge[0], edge[1])).sum::<f64>() < 0.0 {
        points.reverse();
    }
    let triangles = fill(&points[1..], tiny)?;
    if triangles.is_empty() {
        return Err(OutlineError::NoArea);
    }

    let mut mesh = Mesh::default();
    let (low, high) = points.iter().fold((DVec2::MAX, DVec2::MIN), |(low, high), &it| (low.min(it), high.max(it)));
    for side in [1.0, -1.0] {
        let first = mesh.vertices.len();
        for &point in &points[1..] {
            let uv = 0.5 + ((point - low) / (high - low) - 0.5) * DVec2::new(side, -1.0);
            mesh.vertex(point.extend(side * depth / 2.0), DVec3::Z * side, uv);
        }
        let corners = triangles.iter().flat_map(|&[a, b, c]| if side > 0.0 { [a, b, c] } else { [a, c, b] });
        mesh.indices.extend(corners.map(|corner| (first + corner) as u32));
    }
    let rings = if depth > 0.0 { rings(&points, true) } else { Vec::new() };
    let (length, mut travelled) = (points.windows(2).map(|edge| edge[0].distance(edge[1])).sum::<f64>(), 0.0);
    for (index, &Ring { point, normal }) in rings.iter().enumerate() {
        let (step, front) = (rings[index.saturating_sub(1)].point.distance(point), mesh.vertices.len() as u32);
        travelled += step;
        for v in [0.0, 1.0] {
            mesh.vertex(point.extend((0.5 - v) * depth), normal.extend(0.0), DVec2::new(travelled / length, v));
        }
        if step > 0.0 {
            mesh.indices.extend([front - 2, front - 1, front + 1, front - 2, front + 1, front]);
        }
    }
    Ok(Model::new(vec![(mesh, Surface::default())], Skeleton::default()))
}

/// The start of an edge that passes right through another. Edges may touch, so that a slit can lead to a hole.
fn crossing(points: &[DVec2], tiny: f64) -> Option<DVec2> {
    let straddles = |edge: &[DVec2], other: &[DVec2]| {
        let [a, b] = [other[0], other[1]].map(|end| turn(edge[0], edge[1], end));
        a * b < 0.0 && a.abs().min(b.abs()) > tiny * edge[0].distance(edge[1])
    };
    let crosses = |&(index, edge): &(usize, &[DVec2])| {
        points[index + 1..].windows(2).any(|other| straddles(edge, other) && straddles(other, edge))
    };
    points.windows(2).enumerate().find(crosses).map(|(_, edge)| edge[0])
}

/// Triangles that cover an anticlockwise outline. Each is a corner with no other point in it, which is then cut off.
fn fill(points: &[DVec2], tiny: f64) -> Result<Vec<[usize; 3]>, OutlineError> {
    let (mut left, mut triangles) = ((0..points.len()).collect::<Vec<_>>(), Vec::new());
    let (mut at, mut misses) = (0, 0);
    while left.len() > 2 {
        at %= left.len();
        let corners = [left.len() - 1, 0, 1].map(|on| left[(at + on) % left.len()]);
        let [a, b, c] = corners.map(|corner| points[corner]);
        let side = |from: DVec2, to: DVec2, point| turn(from, to, point) >= -tiny * from.distance(to);
        let is_inside = |it: DVec2| ![a, b, c].contains(&it) && side(c, a, it) && side(a, b, it) && side(b, c, it);
        let is_straight = turn(a, b, c).abs() <= tiny * (a.distance(b) + b.distance(c));
        let is_ear = !is_straight && turn(a, b, c) > 0.0 && !left.iter().any(|&other| is_inside(points[other]));
        // A point on a straight stretch is the corner of a triangle if it can be, so that the cap meets the wall there.
        if is_ear || is_straight && ((b - a).dot(c - b) <= 0.0 || misses >= left.len()) {
            triangles.extend(is_ear.then_some(corners));
            left.remove(at);
            (at, misses) = (at + left.len() - 1, 0);
        } else if misses > 2 * left.len() {
            return Err(OutlineError::Crossing(b));
        } else {
            (at, misses) = (at + 1, misses + 1);
        }
    }
    Ok(triangles)
}

/// Twice the area of a triangle, which is above zero if it runs anticlockwise.
fn turn(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    (b - a).perp_dot(c - a)
}

/// A length that is only rounding, among these points.
fn tiny(points: &[DVec2]) -> f64 {
    points.iter().map(|point| point.abs().max_element() * 1e-9).fold(1e-30, f64::max)
}
