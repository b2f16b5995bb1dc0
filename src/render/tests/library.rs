//! What must hold for every model of `std`. Needs no GPU.

use std::collections::BTreeMap;

use glam::{DAffine3, DVec3};

use crate::diagnostic::Language::Chinese;
use crate::geometry::{Level, Ray};
use crate::program::ObjectId;
use crate::render::count;
use crate::sim::Run;
use crate::testing::start;
use crate::tools::models::{Model, models, search, town};
use crate::world::{Effect, Stage};

const VIEW: (u32, u32) = (1280, 720);

fn stage_of(run: &mut Run) -> Stage {
    let mut stage = Stage::default();
    stage.follow(&mut run.world);
    stage
}

/// Runs a check on each model in a scene of its own, and lists all that fail. `more` goes into the scene.
fn check_each(wanted: &[&Model], more: &str, check: impl Fn(&mut Run, ObjectId) -> Result<(), String>) {
    assert!(!wanted.is_empty());
    let failure = |Model { name, module, .. }: &Model| {
        let mut run = start(&format!("use {module}\nobject shown: {name}\n{more}"));
        let shown = run.world.children(ObjectId::SCENE).find(|&it| run.world.name(it) == "shown").unwrap();
        let fault = |run: &mut Run| run.take_effects().find(|it| matches!(it, Effect::Fault(_)));
        let problem = check(&mut run, shown).err().or_else(|| fault(&mut run).map(|it| format!("{it:?}")));
        problem.map(|problem| format!("{name}: {problem}"))
    };
    let failures: Vec<_> = wanted.iter().copied().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn require(holds: bool, problem: String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem) }
}

/// Where each of a model's parts is in the model, after some more ticks.
fn pose_after(run: &mut Run, model: ObjectId, ticks: usize) -> Vec<DAffine3> {
    (0..ticks).for_each(|_| run.tick());
    let inverse = run.world.transform(model).inverse();
    run.world.descendants(model).map(|part| inverse * run.world.transform(part)).collect()
}

/// The most that any part has moved or turned.
fn motion(before: &[DAffine3], after: &[DAffine3]) -> f64 {
    let words = |pose: &[DAffine3]| pose.iter().flat_map(DAffine3::to_cols_array).collect::<Vec<_>>();
    words(before).iter().zip(words(after)).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

#[test]
fn there_are_fifteen_or_more_in_each_category_with_titles_in_both_languages() {
    let mut counts = BTreeMap::new();
    for model in models() {
        *counts.entry(model.category.as_str()).or_insert(0) += 1;
        let title = Chinese.during(|| model.title());
        assert!(!title.is_ascii() && search(&title).iter().any(|it| it.name == model.name), "{}", model.name);
        assert!(model.description().starts_with(&format!("{}: ", model.title())), "{}", model.name);
    }
    let categories = ["animals", "animation", "buildings", "equipment", "people", "plants", "traffic"];
    assert!(counts.keys().eq(&categories) && counts.values().all(|&count| count >= 15), "{counts:?}");
}

#[test]
fn each_stands_on_the_ground_and_stays_above_it() {
    check_each(&search(""), "", |run, model| {
        for round in 0..8 {
            let bounds = run.world.bounds(model);
            let slack = 0.02_f64.min(0.04 * bounds.size().y);
            let is_down = bounds.min.y > -slack && (round > 0 || bounds.min.y < slack);
            require(is_down, format!("its foot is at {} after {} s", bounds.min.y, run.time()))?;
            let is_over_origin =
                (bounds.min.x..bounds.max.x).contains(&0.0) && (bounds.min.z..bounds.max.z).contains(&0.0);
            require(is_over_origin && (0.1..100.0).contains(&bounds.size().max_element()), format!("{bounds:?}"))?;
            (0..23).for_each(|_| run.tick());
        }
        Ok(())
    });
}

#[test]
fn each_has_three_levels_and_far_away_fewer_parts_and_half_its_triangles() {
    let camera = "object: Camera { every tick { position = shown.bounds.center + (0, 0, shown.bounds.radius * pow(1.5, time * 60)) } }";
    check_each(&search(""), camera, |run, model| {
        let mut seen = Vec::new();
        for _ in 0..18 {
            run.tick();
            let stage = stage_of(run);
            run.world.restage();
            seen.push((run.world.detail(model), count(&stage, VIEW).triangles, stage.items.iter().flatten().count()));
        }
        // From 2.25 radii, and from 58, where it is some twenty pixels across.
        let [(_, triangles, parts), (_, far_triangles, far_parts)] = [seen[1], seen[9]];
        let has_levels = Level::ALL.iter().all(|level| seen.iter().any(|it| it.0 == *level));
        require(has_levels && far_parts < parts && (1..=triangles / 2).contains(&far_triangles), format!("{seen:?}"))
    });
}

#[test]
fn a_ray_at_any_part_meets_the_model() {
    check_each(&search(""), "", |run, model| {
        for part in run.world.descendants(model).collect::<Vec<_>>() {
            let ray = Ray { origin: run.world.middle(part) + DVec3::Y * 200.0, direction: DVec3::NEG_Y };
            let hit = run.world.raycast(ray, 1000.0, ObjectId::NONE).map(|hit| run.world.whole_of(hit.object));
            require(hit.is_none_or(|hit| hit == model), format!("`{}` is apart", run.world.name(part)))?;
        }
        Ok(())
    });
}

#[test]
fn people_animals_and_moving_things_move_by_themselves() {
    check_each(&["people", "animals", "animation"].map(search).concat(), "", |run, model| {
        let first = pose_after(run, model, 5);
        require((0..3).any(|_| motion(&first, &pose_after(run, model, 17)) > 1e-4), "it stands still".into())
    });
}

#[test]
fn people_and_animals_move_more_when_they_are_moved() {
    let walk = "after 1s { shown.velocity = (0, 0, -1) }";
    check_each(&["people", "animals"].map(search).concat(), walk, |run, model| {
        let mut liveliness = |ticks| {
            let poses: Vec<_> = (0..ticks).map(|_| pose_after(run, model, 1)).collect();
            poses.windows(2).skip(1).map(|pair| motion(&pair[0], &pair[1])).sum::<f64>()
        };
        let (idle, walking) = (liveliness(58), liveliness(58));
        require(walking > 1.1 * idle, format!("{walking} when walking, and {idle} when idle"))
    });
}

#[test]
fn a_models_opacity_and_metal_reach_its_parts_alone() {
    let scene = "use std.models.equipment\nobject: Table { opacity: 0.5; metal: 1; object { shape: box(1, 1, 1) } }";
    let stage = stage_of(&mut start(scene));
    let looks: Vec<_> = stage.items.iter().flatten().map(|it| (it.material.color[3], it.material.metal)).collect();
    let (cup, parts) = looks.split_last().unwrap();
    assert!(*cup == (1.0, None) && parts.len() > 4 && parts.iter().all(|it| *it == (0.5, Some(1.0))), "{looks:?}");
}

#[test]
fn a_town_of_five_thousand_takes_under_a_hundred_draw_calls() {
    let stage = stage_of(&mut start(&town(5000)));
    let counts = count(&stage, VIEW);
    assert!(counts.draw_calls < 100 && counts.levels.iter().all(|&parts| parts > 0), "{counts:?}");

    // From any other place too, since each mesh takes at most a call for each level.
    let stage = stage_of(&mut start(&format!("lod_bias: 1000000\n{}", town(models().len()))));
    let items = || stage.items.iter().flatten();
    let meshes: std::collections::BTreeSet<_> = items().map(|item| std::sync::Arc::as_ptr(&item.model)).collect();
    let is_plain = items().all(|item| item.material.color[3] == 1.0 && item.transform.matrix3.determinant() > 0.0);
    assert!(meshes.len() * 3 < 100 && is_plain, "{} meshes", meshes.len());
}
