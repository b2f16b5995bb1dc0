//! The smallest ball around some points.

use glam::{DMat3, DVec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub center: DVec3,
    pub radius: f64,
}

impl Ball {
    /// At most four points hold the smallest ball in place. Each round swaps the farthest point in among them.
    pub(super) fn around(points: &[DVec3]) -> Ball {
        const MOST_ROUNDS: usize = 100;
        let Some(&first) = points.first() else { return Ball { center: DVec3::ZERO, radius: 0.0 } };
        let (mut ball, mut props) = (Ball { center: first, radius: 0.0 }, vec![first]);
        for _ in 0..MOST_ROUNDS {
            let (point, distance) = farthest(points, ball.center);
            if distance <= ball.radius * (1.0 + 1e-7) {
                return Ball { radius: distance, ..ball };
            }
            (ball, props) = through(point, &props);
        }
        Ball { radius: farthest(points, ball.center).1, ..ball }
    }

    pub fn volume(self) -> f64 {
        4.0 / 3.0 * std::f64::consts::PI * self.radius * self.radius * self.radius
    }
}

fn farthest(points: &[DVec3], from: DVec3) -> (DVec3, f64) {
    let (mut found, mut square) = (from, 0.0);
    for &point in points {
        if point.distance_squared(from) > square {
            (found, square) = (point, point.distance_squared(from));
        }
    }
    (found, square.sqrt())
}

/// The smallest ball around `others` that has `point` on its surface, and the points that hold it in place.
fn through(point: DVec3, others: &[DVec3]) -> (Ball, Vec<DVec3>) {
    let mut best = (Ball { center: point, radius: f64::INFINITY }, Vec::new());
    for choice in 1..1u32 << others.len() {
        let mut props: Vec<_> = (0..others.len()).filter(|it| choice >> it & 1 == 1).map(|it| others[it]).collect();
        let spokes: Vec<_> = props.iter().map(|&prop| prop - point).collect();
        // The centre is as far from each spoke's end as from its start, and lies in the space that they span.
        let center = point
            + match spokes[..] {
                [a] => a / 2.0,
                [a, b] => meeting([a, b, a.cross(b)], DVec3::new(a.length_squared(), b.length_squared(), 0.0)),
                [a, b, c] => meeting([a, b, c], DVec3::new(a.length_squared(), b.length_squared(), c.length_squared())),
                _ => continue,
            };
        let radius = farthest(others, center).1.max(center.distance(point));
        if center.is_finite() && radius < best.0.radius * (1.0 - 1e-14) {
            props.push(point);
            best = (Ball { center, radius }, props);
        }
    }
    best
}

/// The point whose dot product with each row is half of that row's number.
fn meeting([a, b, c]: [DVec3; 3], doubled: DVec3) -> DVec3 {
    DMat3::from_cols(b.cross(c), c.cross(a), a.cross(b)) * doubled / (2.0 * a.dot(b.cross(c)))
}
