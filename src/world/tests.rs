//! What is kept up to date for changed objects must equal what is worked out afresh.

use glam::{DAffine3, DVec3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Stage, World};
use crate::geometry::{Level, Ray};
use crate::program::{FieldId, ObjectId, PartId, Value};
use crate::sim::{Options, Run};
use crate::testing::{program, start};

/// Changes its objects in every way that moves, shows or hides one.
const RESTLESS: &str = "
    kind Thing {
      shape: box(1, 2, 1)
      position: (random(-9, 9), random(-9, 9), random(-9, 9))
      state resting { on click -> drifting }
      state drifting { every tick { position.x += dt } }
    }
    for i in 1..150 { object: Thing }
    every tick {
      let thing = pick(all(Thing))
      let other = pick(all(Thing))
      let roll = random_int(1, 10)
      if roll == 1 { thing.visible = not thing.visible }
      if roll == 2 { thing.pickable = not thing.pickable }
      if roll == 3 { thing.shape = pick([sphere(2), torus(2, 1), cone(1, 3)]) }
      if roll == 4 and other.parent == scene and other != thing { thing.parent = other }
      if roll == 5 { destroy thing; spawn Thing() }
      if roll == 6 { thing.velocity = (1, 2, 0); other.spin = (0, 90, 20) }
      if roll == 7 { thing.scale = (random(-2, 2), 1, pick([0, 1])) }
      if roll == 8 { for each in all(Thing) { send click((0, 0, 0)) to each } }
      if roll == 9 { thing.color = red }
    }
";

fn nearest(world: &World, ray: Ray) -> Option<ObjectId> {
    let hits = world.visible(ObjectId::SCENE).filter_map(|seen| {
        let inverse = Some(seen.transform.inverse()).filter(DAffine3::is_finite)?;
        let (origin, direction) = (inverse.transform_point3(ray.origin), inverse.transform_vector3(ray.direction));
        let hit = world.shape(seen.object)?.raycast(Ray { origin, direction })?;
        world.holds_throughout(seen.object, FieldId::PICKABLE).then_some((hit.distance, seen.object))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, object)| object)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn the_tree_and_the_stage_follow_every_change(seed: u64, gap in 1..9_usize) {
        let (mut run, mut stage) = (Run::start(program(RESTLESS), Options { seed, ..Options::default() }), Stage::default());
        for step in 0..30 {
            (0..gap).for_each(|_| run.tick());
            for target in run.world.all(PartId::OBJECT).skip(step).step_by(20).collect::<Vec<_>>() {
                let origin = DVec3::new(1.0, 2.0, 40.0);
                let ray = Ray { origin, direction: (run.world.world_position(target) - origin).normalize() };
                let hit = run.world.raycast(ray, f64::INFINITY, ObjectId::NONE);
                prop_assert_eq!(hit.map(|hit| hit.object), nearest(&run.world, ray));
            }
            stage.follow(&mut run.world);
            let seen: Vec<_> = run.world.visible(ObjectId::SCENE).skip(1).collect();
            prop_assert_eq!(stage.items.iter().flatten().count(), seen.len());
            for seen in seen {
                let item = stage.items[seen.object.slot()].as_ref().unwrap();
                prop_assert!(item.transform.translation.abs_diff_eq(seen.transform.translation, 1e-9));
                prop_assert_eq!(item.material.color, run.world.color(seen.object, FieldId::COLOR));
            }
        }
    }
}

/// Gives the slots that the stage notes as changed.
fn tick(run: &mut Run, stage: &mut Stage) -> Vec<usize> {
    run.tick();
    stage.follow(&mut run.world);
    std::mem::take(&mut stage.changed).iter().collect()
}

#[test]
fn the_stage_notes_only_what_moves_and_draws_it_between_ticks() {
    let mut run =
        start("object: Camera\nobject { shape: box(1, 1, 1) }\nobject { shape: box(1, 1, 1); velocity: (6, 0, 0) }");
    let mut stage = Stage::default();
    stage.follow(&mut run.world);
    assert_eq!(tick(&mut run, &mut stage), [2, 3]);
    assert_eq!(tick(&mut run, &mut stage), [3]);
    let halfway = |stage: &Stage| stage.items[3].as_ref().unwrap().transform_at(0.5).translation.x;
    assert!((halfway(&stage) - 0.15).abs() < 1e-9);

    let mover = run.world.occupant(3);
    run.world.set(mover, FieldId::VELOCITY, Value::Vec3(DVec3::ZERO));
    run.world.set(mover, FieldId::POSITION, Value::Vec3(DVec3::X * 50.0));
    assert_eq!((tick(&mut run, &mut stage), halfway(&stage)), (vec![3], 50.0));
    assert_eq!(tick(&mut run, &mut stage), [0; 0]);
}

#[test]
fn a_camera_that_trembles_at_any_distance_changes_no_level() {
    let mut run =
        start("object: Camera\nobject { shape: torus(1, 0.4) }\nobject { shape: lod(sphere(1), box(1, 1, 1), none) }");
    let (mut stage, camera, mut levels) = (Stage::default(), run.world.occupant(1), Vec::new());
    let mut place = |distance: f64| {
        run.world.set(camera, FieldId::POSITION, Value::Vec3(DVec3::Z * distance));
        (tick(&mut run, &mut stage), [2, 3].map(|slot| run.world.detail(run.world.occupant(slot))))
    };
    for distance in (0..150).map(|step| 1.05_f64.powi(step)) {
        place(distance * 0.9);
        levels.push(place(distance * 1.1).1);
        for tremble in [0.9, 1.1, 1.0, 0.9] {
            assert_eq!(place(distance * tremble).0, [0; 0], "at {distance}");
        }
    }
    for object in 0..2 {
        assert!(Level::ALL.iter().all(|level| levels.iter().any(|both| both[object] == *level)));
    }
}

#[test]
fn a_child_that_a_reload_adds_stands_where_it_is_written() {
    let scene =
        |added| format!("object a {{}}\n{added}\nfor i in 1..2 {{ object: B; object: C }}\nkind B {{}}\nkind C {{}}");
    let mut run = start(&scene(""));
    run.reload(program(&scene("object added {}")));
    let children = run.world.children_as_written(ObjectId::SCENE);
    let names: Vec<_> = children.into_iter().map(|child| run.world.name(child)).collect();
    assert_eq!(names, ["a", "added", "B", "C", "B", "C"]);
}
