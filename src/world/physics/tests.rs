//! What a scene's own tests can't see: clones, replays and reloads, and that bodies at rest cost nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::input::{Control, InputEvent};
use crate::sim::{Beginning, Ending, Options, Recorder, Replay, Run};
use crate::testing::{program, start};
use crate::world::Effect;

/// Does everything to its bodies that a scene can. Each faults unless it has heard of just the contacts that it has.
const TURMOIL: &str = "
    object ground { shape: plane(40, 40); body: solid }
    let forms = [
      box(1, 1, 1), box(2, 0, 1), box(0, 0, 0), sphere(0.5), sphere(0), cone(0.5, 1), cylinder(0.5, 1), cylinder(1, 0),
      capsule(0.3, 1.5), torus(0.6, 0.2), plane(2, 2), extrude([(0, 0), (1, 0), (0, 1)], 0), lod(none, none, none),
    ]
    let sizes = [1, 1, 1, 1, 1, 1, 2, 0.5, -1, 0, 0.000001, 1000000000000]
    let sorts = [Body.ghost, Body.trigger, Body.solid, Body.dynamic, Body.dynamic, Body.dynamic, Body.character]
    let fits = [Collider.fitted, Collider.aligned, Collider.ball, Collider.hull, Collider.exact, Collider.nothing]
    kind Thing {
      var touched: [object] = []
      shape: pick(forms)
      body: pick(sorts)
      position: (random(-2, 2), random(0, 4), random(-2, 2))
      on contact(other: Thing) { touched.add(other); if chance(0.01) { destroy other } }
      on contact_end(other: Thing) { touched.remove(other) }
      fn has_heard_all(): bool {
        var found = 0
        for other in all(Thing) { if touching(self, other) { found += if other in touched then 1 else 1000 } }
        return found == count(touched)
      }
      always has_heard_all()
    }
    for i in 1..30 { object: Thing }
    fn holds(outer: object, inner: object): bool { return inner != scene and (inner == outer or holds(outer, inner.parent)) }
    on key.space.pressed { for thing in all(Thing) { thing.velocity = (random(-3, 3), 4, 0) } }
    every tick {
      if count(all(Thing)) < 30 { spawn Thing() }
      let thing = pick(all(Thing))
      let other = pick(all(Thing))
      let roll = random_int(1, 20)
      if roll == 1 { thing.body = pick(sorts) }
      if roll == 2 { thing.shape = pick(forms) }
      if roll == 3 { thing.collider = pick(fits) }
      if roll == 4 { thing.scale = (pick(sizes), pick(sizes), pick(sizes)) }
      if roll == 5 { thing.position = (random(-2, 2), 2 * pick(sizes), 0) }
      if roll == 6 { thing.rotation = (random(0, 360), random(0, 360), 90 * pick(sizes)) }
      if roll == 7 { thing.velocity = (random(-5, 5), 0, 3 * pick(sizes)); other.spin = (0, 90 * pick(sizes), 20) }
      if roll == 8 and not holds(thing, other) { thing.parent = other }
      if roll == 9 and not holds(thing, other) { thing.attach(other) }
      if roll == 10 { thing.detach(); other.parent = scene }
      if roll == 11 { destroy thing }
      if roll == 12 { thing.paused = chance(0.5) }
      if roll == 13 { thing.mass = pick(sizes); other.bounce = pick(sizes); thing.friction = pick(sizes) }
      if roll == 14 { time_scale = pick([1, 1, 1, 0.01, 3]) }
      if roll == 15 { gravity = (0, -9.81 * pick(sizes), 0) }
      if roll == 16 { start { thing.move_to((0, 1, 0), speed: 3) } }
      if roll == 17 { thing.parent.body = pick(sorts) }
    }
";

fn play(run: &mut Run, ticks: usize) -> Vec<String> {
    (0..ticks).for_each(|_| run.tick());
    let line = |effect| match effect {
        Effect::Print(line) => line.to_string(),
        other => panic!("{other:?}"),
    };
    run.take_effects().map(line).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_clone_goes_on_the_same_and_events_tell_every_contact(seed: u64) {
        let mut run = Run::start(program(TURMOIL), Options { seed, ..Options::default() });
        for _ in 0..6 {
            let mut twin = run.clone();
            prop_assert_eq!(play(&mut run, 40), [""; 0]);
            play(&mut twin, 40);
            prop_assert_eq!(run.digest(), twin.digest());
        }
    }

    #[test]
    fn events_tell_every_contact_across_reloads(seed: u64) {
        let versions = [program(&format!("object {{ }}{TURMOIL}")), program(TURMOIL)];
        let mut run = Run::start(versions[1].clone(), Options { seed, ..Options::default() });
        for version in versions.iter().cycle().take(6) {
            prop_assert_eq!(play(&mut run, 20), [""; 0]);
            run.reload(version.clone());
        }
    }
}

#[test]
fn shapes_that_parry_gives_up_on_are_a_fault() {
    let scene = program(&TURMOIL.replace("always has_heard_all()", ""));
    let mut run = Run::start(scene, Options { seed: 17, ..Options::default() });
    (0..240).for_each(|_| run.tick());
    let effects: Vec<_> = run.take_effects().collect();
    assert!(matches!(&effects[..], [Effect::Fault(fault)] if fault.message.id == "limit_physics"), "{effects:?}");
}

#[test]
fn a_recording_replays() {
    let (mut run, mut recording) = (start(TURMOIL), Vec::new());
    let beginning = Beginning { seed: 0, size: (1280, 720), ..Beginning::default() };
    let mut recorder = Recorder::new(&mut recording, &beginning, &run).unwrap();
    for tick in 0..180 {
        if tick % 25 == 0 {
            let event = InputEvent::number(Control::parse("key.space").unwrap(), f64::from(tick % 2));
            recorder.input(event).unwrap();
            run.feed(event);
        }
        run.tick();
        recorder.ticked(&run).unwrap();
    }
    recorder.end(&run).unwrap();

    let (mut replay, mut again) = (Replay::open(&recording[..]).unwrap().0, start(TURMOIL));
    let ending = (0..).find_map(|tick| replay.follow(&mut again, tick).map(|_| again.tick()).err());
    assert_eq!((ending, again.digest()), (Some(Ending::Complete), run.digest()));
}

/// Everything in it comes to rest.
const STILL_LIFE: &str = r#"
    kind Thing {
      shape: box(1, 1, 1)
      on contact(other) { print("{name}+{other.name}") }
      on contact_end(other) { print("{name}-{other.name}") }
    }
    object ground: Thing { shape: plane(40, 40); body: solid }
    object lower: Thing { position: (0, 0.5, 0); body: dynamic }
    object upper: Thing { position: (0, 2, 0); rotation: (0, 30, 0); body: dynamic }
    object walker: Thing { position: (3, 2, 0); body: character }
    object zone: Thing { position: (3, 1, 0); body: trigger }
    fn report(): text { return "{upper.position.y:2} {upper.rotation.y:0} {upper.grounded} {walker.grounded}" }
    on reloaded { print(report()); wait 1s; print(report()) }
"#;

#[test]
fn a_reload_keeps_poses_and_contacts() {
    let mut run = start(STILL_LIFE);
    play(&mut run, 180);
    run.reload(program(&format!("object added {{ shape: sphere(1) }}{STILL_LIFE}")));
    assert_eq!(play(&mut run, 90), ["1.50 30 true true"; 2]);
}

#[test]
fn a_reload_ends_the_contacts_of_what_is_a_body_no_longer() {
    let mut run = start(STILL_LIFE);
    play(&mut run, 180);
    run.reload(program(&STILL_LIFE.replace("body: trigger", "")));
    assert_eq!(play(&mut run, 30)[1..], ["walker-zone", "zone-walker"]);
}

#[test]
fn a_reload_leaves_a_body_in_flight_on_its_way() {
    let scene = "object ball { shape: sphere(1); body: dynamic; velocity: (2, 5, 0); spin: (0, 90, 0) }
        after 1s { print(\"{ball.position.x:3} {ball.position.y:3} {ball.rotation.y:1}\") }";
    let (mut plain, mut reloaded) = (start(scene), start(scene));
    play(&mut reloaded, 30);
    reloaded.reload(program(&format!("var added = 0\n{scene}")));
    assert_eq!(play(&mut reloaded, 30), play(&mut plain, 60));
}

#[test]
fn a_scene_with_no_bodies_has_no_solver() {
    let mut run = start("object { shape: box(1, 1, 1); velocity: (1, 0, 0); mass: 2; body: ghost }");
    play(&mut run, 5);
    assert!(run.world.physics.space.is_none());
}

#[test]
fn bodies_at_rest_are_left_alone() {
    let mut run = start(STILL_LIFE);
    play(&mut run, 240);
    assert_eq!(allocation_counter::measure(|| (0..60).for_each(|_| run.tick())).count_total, 0);
    assert!(!run.world.physics.space.as_ref().unwrap().engine.has_work());
}
