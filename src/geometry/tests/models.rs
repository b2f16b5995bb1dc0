//! Bounds and levels of the public test models.
#![allow(clippy::disallowed_methods, reason = "the models are files")]

use std::path::Path;

use super::*;
use crate::platform::Disk;
use crate::testing::models;

fn load(folder: &Path, name: &str) -> Model {
    import::model(&Disk, &folder.join(name)).unwrap_or_else(|error| panic!("{}", error.text()))
}

fn vertices(model: &Model, pose: &Pose) -> Vec<DVec3> {
    model.pieces.iter().flat_map(|piece| piece.levels[0].positions(pose)).map(|point| point.as_dvec3()).collect()
}

#[test]
fn bounds_match_the_table_and_every_model_simplifies() {
    let Some(folder) = models() else { return };
    let (table, mut authored, mut turned) =
        (std::fs::read_to_string(folder.join("bounds.csv")).unwrap(), vec![], vec![]);
    for (name, cells) in table.lines().skip(1).filter_map(|line| line.split_once(',')) {
        let cells: Vec<f64> = cells.split(',').map(|cell| cell.parse().unwrap()).collect();
        let model = load(&folder, name);
        let (bounds, counts) = (model.bounds, Level::ALL.map(|level| model.triangle_count(level) as f64));
        let found =
            [counts[0], bounds.aabb.size().element_product(), bounds.sphere.volume(), bounds.covariance.volume()];
        // The covariance box of a round cake has no one right pair of level axes.
        let is_near = |(index, slack): (usize, f64)| (found[index] / cells[index] - 1.0).abs() <= slack;
        assert!([0.0, 1e-4, 1e-4, 0.02].into_iter().enumerate().all(is_near), "{name}: {found:?}");

        let points = vertices(&model, &model.skeleton.rest);
        assert_holds(&bounds, &points);
        authored.push(bounds.fitted.volume() / cells[4]);
        for turn in turns().skip(1).take(3) {
            let points: Vec<_> = points.iter().map(|&point| turn * point).collect();
            let bounds = Bounds::around(&points, points.len());
            assert_holds(&bounds, &points);
            turned.push(bounds.fitted.volume() / cells[4]);
        }

        assert!(counts[1] <= counts[0] && counts[2] <= counts[1] && model.errors.is_sorted(), "{name}");
        assert!(counts[0] <= 12.0 || counts[2] <= counts[0] * 0.6, "{name}: {counts:?}");
    }
    for ratios in [authored, turned] {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        assert!(mean <= 1.01 && ratios.iter().all(|ratio| (0.999..=1.08).contains(ratio)), "{ratios:?}");
    }
}

#[test]
fn the_bounds_of_an_animated_model_hold_its_poses_and_its_levels_follow_them() {
    let Some(folder) = models() else { return };
    for name in ["Fox", "RiggedFigure", "BoxAnimated", "AnimatedMorphCube"] {
        let model = load(&folder, &format!("animated/{name}.glb"));
        let poses = model.skeleton.samples();
        assert!(!poses.is_empty(), "{name}");
        for pose in poses.iter().step_by(7) {
            let points = vertices(&model, pose);
            assert_holds(&model.bounds, &points);
            for level in [Level::Medium, Level::Low] {
                let allowed = 2.0 * model.errors[level as usize] + 1e-5 * model.bounds.sphere.radius;
                let found = distance_in(&model, level, pose);
                assert!(found <= allowed, "{name} at {level:?}: {found} of {allowed}");
            }
        }
    }
}

#[test]
fn suzanne_needs_a_quarter_of_her_triangles_from_twenty_metres() {
    let Some(folder) = models() else { return };
    let model = load(&folder, "static/Suzanne-geom.glb");
    let magnification = 360.0 * cos(30.0) / sin(30.0) / 20.0;
    assert!(model.errors[1] * magnification < 1.0 && distance_to(&model, Level::Medium) <= model.errors[1] * 1.001);
    assert!(4 * model.triangle_count(Level::Medium) <= model.triangle_count(Level::High));
}
