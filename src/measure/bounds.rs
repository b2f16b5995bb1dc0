//! The four kinds of bounds side by side: how tight they are, how fast they pick, and how long they take to make.

use std::path::Path;

use glam::{DMat3, DQuat, DVec3};

use super::{quickest, verdict};
use crate::geometry::{Bounds, Model, Ray, import};
use crate::platform::Disk;

const KINDS: [&str; 4] = ["aligned box", "sphere", "covariance box", "fitted box"];
const TURNS: usize = 20;
const RAYS: usize = 2000;

pub fn run(models: Option<&Path>) {
    let mut dice = Dice(1);
    match models {
        Some(folder) => compare(folder, &mut dice),
        None => println!("Tightness and picking are skipped: VRFLOW_MODELS names no folder of models."),
    }
    println!("\n| All four bounds of 100,000 vertices | ms; the aim is about 20 |\n|---|--:|");
    type Place = fn(DVec3) -> DVec3;
    let clouds: [(&str, Place); 4] = [
        ("Throughout an egg", |point| point * DVec3::new(1.0, 2.0, 3.0)),
        ("On a sphere", DVec3::normalize),
        ("On the rims of a cylinder", |point| point.with_y(0.0).normalize().with_y(2.0 * point.y.signum())),
        ("In a plane", |point| point.with_y(0.0)),
    ];
    for (name, place) in clouds {
        let turn = dice.turn();
        let points: Vec<_> = (0..100_000).map(|_| (turn * place(dice.in_ball())).as_vec3().as_dvec3()).collect();
        println!("| {name} | {:.1} |", 1e3 * quickest(10, || Bounds::around(&points, points.len())));
    }
}

fn compare(folder: &Path, dice: &mut Dice) {
    let table = std::fs::read_to_string(folder.join("bounds.csv")).expect("the folder has a table of bounds");
    let (mut authored, mut turned, mut picks) = (Vec::new(), Vec::new(), [Picks::default(); 4]);
    let mut outside = 0;
    for cells in table.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let model = import::model(&Disk, &folder.join(cells[0])).unwrap_or_else(|error| panic!("{}", error.text()));
        let smallest: f64 = cells[5].parse().expect("the smallest box's volume");
        let ratios = |it: &Bounds| {
            [it.aabb.size().element_product(), it.sphere.volume(), it.covariance.volume(), it.fitted.volume()]
                .map(|volume| volume / smallest)
        };
        authored.push(ratios(&model.bounds));
        let points: Vec<_> = model.pieces.iter().flat_map(|it| it.levels[0].positions(&model.skeleton.rest)).collect();
        outside += count_outside(points.iter().map(|point| point.as_dvec3()), &model.bounds);
        for _ in 0..TURNS {
            let turn = dice.turn();
            let points: Vec<_> = points.iter().map(|point| turn * point.as_dvec3()).collect();
            let bounds = Bounds::around(&points, points.len());
            turned.push(ratios(&bounds));
            outside += count_outside(points.into_iter(), &bounds);
            pick(&model, &bounds, turn, dice, &mut picks);
        }
    }

    println!("Volume over the smallest box's, for {} models: geometric mean, and worst.\n", authored.len());
    println!(
        "| Bounds | As authored | Turned | ns a ray | Rays let through | Of those, false |\n|---|---|---|---|---|---|"
    );
    let rays = (turned.len() * RAYS) as f64;
    for (kind, name) in KINDS.into_iter().enumerate() {
        let [authored, turned] =
            [&authored, &turned].map(|all| spread(all, kind)).map(|(mean, worst)| format!("{mean:.4}, {worst:.4}"));
        let Picks { seconds, passed, hits } = picks[kind];
        let (time, through) = (1e9 * seconds / rays, 100.0 * passed as f64 / rays);
        let wrong = 100.0 * (passed - hits) as f64 / passed as f64;
        println!("| {name} | {authored} | {turned} | {time:.0} | {through:.0}% | {wrong:.0}% |");
    }
    let is_tight = [&authored, &turned].map(|all| spread(all, 3)).iter().all(|it| it.0 <= 1.01 && it.1 <= 1.08);
    println!("\nTarget for the fitted box, 1.01 and at worst 1.08: {}.", verdict(is_tight));
    println!("Vertices outside it: {outside}. Target, none: {}.", verdict(outside == 0));
}

/// The geometric mean of one kind's ratios, and the worst.
fn spread(all: &[[f64; 4]], kind: usize) -> (f64, f64) {
    let ratios = || all.iter().map(|ratios| ratios[kind]);
    ((ratios().map(f64::ln).sum::<f64>() / all.len() as f64).exp(), ratios().fold(0.0, f64::max))
}

/// Of the fitted box, by more than rounding.
fn count_outside(points: impl Iterator<Item = DVec3>, Bounds { fitted, sphere, .. }: &Bounds) -> usize {
    let excess = |point: DVec3| ((fitted.axes.transpose() * (point - fitted.center)).abs() - fitted.half).max_element();
    points.filter(|&point| excess(point) > sphere.radius * 1e-9).count()
}

#[derive(Clone, Copy, Default)]
struct Picks {
    seconds: f64,
    passed: usize,
    hits: usize,
}

/// Casts rays from all sides at and around a turned model, with each kind of bounds in front of its triangles.
fn pick(model: &Model, bounds: &Bounds, turn: DMat3, dice: &mut Dice, picks: &mut [Picks; 4]) {
    let ray = |_| {
        let (direction, ball) = (dice.in_ball().normalize(), bounds.sphere);
        Ray { origin: ball.center + (dice.in_ball() * 1.5 - direction * 5.0) * ball.radius, direction }
    };
    let (rays, back) = ((0..RAYS).map(ray).collect::<Vec<_>>(), turn.transpose());
    let lets_through = |kind, ray: Ray| match kind {
        0 => bounds.aabb.entry(ray.origin, ray.direction.recip()).is_some(),
        1 => (bounds.sphere.center - ray.origin).cross(ray.direction).length_squared() <= bounds.sphere.radius.powi(2),
        2 => bounds.covariance.is_met_by(ray),
        _ => bounds.fitted.is_met_by(ray),
    };
    let is_hit = |ray: &&Ray| {
        model.raycast_triangles(Ray { origin: back * ray.origin, direction: back * ray.direction }).is_some()
    };
    for (kind, picks) in picks.iter_mut().enumerate() {
        let passing = || rays.iter().filter(|&&ray| lets_through(kind, ray));
        picks.passed += passing().count();
        picks.hits += passing().filter(is_hit).count();
        picks.seconds += quickest(3, || passing().filter(is_hit).count());
    }
}

/// The same numbers on every run.
struct Dice(u64);

impl Dice {
    /// From -1 to 1.
    fn next(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }

    fn in_ball(&mut self) -> DVec3 {
        let point = DVec3::new(self.next(), self.next(), self.next());
        if point.length() <= 1.0 { point } else { self.in_ball() }
    }

    fn turn(&mut self) -> DMat3 {
        let turn = DQuat::from_xyzw(self.next(), self.next(), self.next(), self.next());
        if turn.length() <= 1.0 { DMat3::from_quat(turn.normalize()) } else { self.turn() }
    }
}
