//! How the time of a pick grows with the number of objects.

use std::path::Path;

use glam::{DVec2, DVec3};

use super::{quickest, start, verdict};
use crate::geometry::Ray;
use crate::program::{ObjectId, next_random};

const RAYS: usize = 20_000;

pub fn run(_: Option<&Path>) {
    println!("Picking in a field of turned boxes and balls, 2 m apart: ns a ray.\n");
    println!("| Rays | 1,000 objects | 100,000 objects | Ratio | Target |\n|---|--:|--:|--:|---|");
    let [few, many] = [1000, 100_000].map(times);
    for (name, few, many) in [("Through the view", few[0], many[0]), ("Down, all over the field", few[1], many[1])] {
        println!("| {name} | {few:.0} | {many:.0} | {:.2} | 3: {} |", many / few, verdict(many <= 3.0 * few));
    }
}

fn times(count: usize) -> [f64; 2] {
    let side = (count as f64).sqrt().ceil();
    let mut run = start(&format!(
        "object: Camera {{ position: ({side}, 20, {side} + 15); facing: ({side}, 0, {side}) }}
         for i in 0..<{count} {{
           object {{
             shape: if i % 2 == 0 then box(1.2, 1, 1.2) else sphere(0.8)
             position: (i % {side} * 2, 0, floor(i / {side}) * 2)
             rotation: (0, i * 37, 0)
           }}
         }}"
    ));
    let mut stream = 1;
    let points: Vec<_> = (0..RAYS).map(|_| DVec2::new(next_random(&mut stream), next_random(&mut stream))).collect();
    let seen = points.iter().map(|&point| run.world.view_ray(point)).collect();
    let down = |point: &DVec2| Ray {
        origin: DVec3::new(point.x * 2.0 * side, 20.0, point.y * 2.0 * side),
        direction: DVec3::new(0.1, -1.0, 0.1).normalize(),
    };
    [seen, points.iter().map(down).collect()].map(|rays: Vec<Ray>| {
        let hits = || rays.iter().filter_map(|&ray| run.world.raycast(ray, f64::INFINITY, ObjectId::NONE)).count();
        quickest(7, hits) * 1e9 / RAYS as f64
    })
}
