//! What must hold of every scene that passes the check. `VRFLOW_CASES=100..5000` tries other seeds.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::mutants::{Dice, Mutant};
use crate::fuzz::play::{look, save, say, settle};
use crate::input::{Control, InputEvent};
use crate::program::schema::PROPERTIES;
use crate::program::{FieldId, Id, PartId, Program};
use crate::sim::{Options, Run, Save};
use crate::world::Stage;

/// A scene that is past this many bytes is growing without end, and isn't played on.
const HEAVIEST: usize = 2 << 20;
const EDITS: usize = 6;

fn seeds(usual: u64) -> Range<u64> {
    let Ok(chosen) = std::env::var("VRFLOW_CASES") else { return 0..usual };
    let (first, end) = chosen.split_once("..").expect("VRFLOW_CASES is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Tries every seed, even after a failure. Each says whether it put the property to the test, as most must.
fn for_seeds(usual: u64, property: impl Fn(&mut Dice) -> bool) {
    let (mut telling, mut failed) = (0, Vec::new());
    for seed in seeds(usual) {
        match catch_unwind(AssertUnwindSafe(|| property(&mut Dice::new(seed)))) {
            Ok(is_telling) => telling += usize::from(is_telling),
            Err(_) => {
                eprintln!("That was seed {seed}.");
                failed.push(seed);
            }
        }
    }
    let count = seeds(usual).count();
    eprintln!("{telling} of {count} scenes put it to the test.");
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    assert!(2 * telling >= count);
}

/// Nothing if every edit was refused.
fn edited(mutant: &mut Mutant, dice: &mut Dice) -> Option<Arc<Program>> {
    (0..EDITS).filter_map(|_| mutant.edit(dice)).last()
}

/// The scene's own test, if it has one, makes things happen that chance seldom would.
fn start(program: Arc<Program>, dice: &mut Dice) -> Run {
    let mut run = Run::start(program.clone(), Options { seed: dice.below(9) as u64, ..Options::default() });
    dice.pick(&program.tests).into_iter().for_each(|test| run.start_test(test.run));
    run
}

/// Plays with the mouse and the buttons that the text names. False if the scene has grown too large.
fn play(run: &mut Run, stage: &mut Stage, text: &str, dice: &mut Dice, ticks: usize) -> bool {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
    let paths = words.map(|word| word.trim_end_matches(".pressed").trim_end_matches(".released"));
    let controls: Vec<_> = paths.filter_map(Control::parse).chain([Control::MOUSE_LEFT]).collect();
    for _ in 0..ticks {
        if run.weight(HEAVIEST) > HEAVIEST {
            return false;
        }
        let place = [dice.below(9), dice.below(9)].map(|step| 0.3 + step as f64 / 20.0);
        match dice.below(8) {
            0 => run.feed(InputEvent::vec2(Control::MOUSE_POSITION, place.into())),
            1 | 2 => run.feed(InputEvent::button(*dice.pick(&controls).unwrap(), dice.below(2) == 0)),
            3 => look(run, stage),
            _ => {}
        }
        run.tick();
    }
    look(run, stage);
    run.weight(HEAVIEST) <= HEAVIEST
}

/// Each object's states and values in words, so that a difference names itself. `dt` is measured anew at a reload.
fn values(run: &Run) -> BTreeSet<String> {
    let (world, program, mut lines) = (&run.world, &run.world.program, BTreeSet::new());
    for object in world.all(PartId::OBJECT) {
        let (name, active) = (format!("{} {object:?}", world.name(object)), run.bodies_of(object));
        lines.insert(format!("{name} is in {active:?}, under {:?}", world.object(object).parent));
        for (id, field) in program.fields.iter().filter(|(id, _)| *id != FieldId::DT) {
            let is_held = id.index() < PROPERTIES.len() || active.contains(&field.body);
            let value = world.get(object, id).filter(|_| is_held);
            lines.extend(value.map(|value| format!("{name}.{} = {}", field.name, world.shown(&value))));
        }
    }
    lines
}

fn differences(one: &Run, other: &Run) -> Vec<String> {
    values(one).symmetric_difference(&values(other)).cloned().collect()
}

#[test]
fn a_scene_that_passes_the_check_plays_and_can_be_saved_and_loaded() {
    for_seeds(40, |dice| {
        let mut mutant = Mutant::new(dice);
        let Some(program) = edited(&mut mutant, dice) else { return false };
        let mut run = start(program.clone(), dice);
        if !play(&mut run, &mut Stage::default(), &mutant.text, dice, 60) {
            return false;
        }
        let save = Save::read(&save(&mut run).expect("so small a scene can be saved")).unwrap();
        let mut loaded = Run::start_from(program, Options::default(), save);
        play(&mut loaded, &mut Stage::default(), &mutant.text, dice, 10)
    });
}

#[test]
fn any_edit_reloads_safely() {
    for_seeds(25, |dice| {
        let mut mutant = Mutant::new(dice);
        let first = mutant.program();
        let (mut run, mut stage, mut reloads) = (start(first.clone(), dice), Stage::default(), 0);
        for _ in 0..2 * EDITS {
            let Some(program) = mutant.edit(dice) else { continue };
            let ticks = dice.below(20);
            if !play(&mut run, &mut stage, &mutant.text, dice, ticks) {
                return false;
            }
            say(&run.reload(program));
            reloads += 1;
        }
        // All of it undone at once, and then a scene that has nothing to do with it.
        for program in [first, Mutant::new(dice).program()] {
            say(&run.reload(program));
            play(&mut run, &mut stage, &mutant.text, dice, 5);
            save(&mut run).expect("what a reload leaves can be saved");
        }
        reloads >= 3
    });
}

#[test]
fn reloading_unchanged_text_changes_nothing_but_sends_reloaded() {
    for_seeds(50, |dice| {
        let mut mutant = Mutant::new(dice);
        let Some(program) = edited(&mut mutant, dice) else { return false };
        let (mut unbroken, ticks) = (start(program.clone(), dice), dice.below(60));
        if !play(&mut unbroken, &mut Stage::default(), &mutant.text, dice, ticks) {
            return false;
        }
        // A stand-in for the rig that play has destroyed is made again.
        if program.needs_stand_in() && unbroken.world.rig().is_none() {
            return false;
        }
        let mut reloaded = unbroken.clone();
        assert_eq!(reloaded.reload(mutant.program()).text(), "Reloaded. Nothing was reset.");
        unbroken.announce_reload(&program);
        assert_eq!(settle(&mut reloaded), settle(&mut unbroken));
        assert_eq!(differences(&unbroken, &reloaded), [""; 0]);
        // A reload ends a test with what it has started, and builds the physics again, which then goes on nearly the same.
        let test_starts = mutant.text.split_once("\ntest ").is_some_and(|(_, test)| test.contains("start {"));
        for tick in 0..30 {
            if test_starts || unbroken.is_testing() || unbroken.world.physics.body_count() > 0 {
                return true;
            }
            [&mut unbroken, &mut reloaded].into_iter().for_each(Run::tick);
            assert_eq!(settle(&mut reloaded), settle(&mut unbroken), "{tick} ticks after the reload");
        }
        assert_eq!(differences(&unbroken, &reloaded), [""; 0], "half a second after the reload");
        true
    });
}
