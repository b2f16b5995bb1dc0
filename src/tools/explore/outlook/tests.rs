//! Holds the outlook to what really happens when the project's scenes are played by chance.
#![allow(clippy::disallowed_methods, reason = "`VRFLOW_SEEDS` asks for a longer run")]

use std::sync::Arc;

use super::{Guess, Outlook, Who};
use crate::platform::Disk;
use crate::program::{Id, PartId, Program, next_random};
use crate::source::MemoryFiles;
use crate::tools::explore::cone::{Cone, Possible};
use crate::tools::explore::moves::moves;
use crate::tools::explore::place::Lens;
use crate::tools::explore::player::{Player, Step};
use crate::tools::explore::tests::cases;
use crate::tools::wording::read_all;

/// Gives how many values were foreseen to stay, and did.
fn check(outlook: &Outlook, later: &Player, title: &str) -> usize {
    let (world, program, mut foreseen) = (&later.run.world, outlook.program, 0);
    for object in outlook.world.all(PartId::OBJECT) {
        let (who, name) = (Who::Object(object), outlook.world.name(object));
        if !world.exists(object) {
            assert!(outlook.may_go(who), "{title}: `{name}` is gone");
            continue;
        }
        for part in world.tenants[object.slot()].parts.iter().map(|&(part, _)| part).chain([PartId::OBJECT]) {
            for &field in &program.layout.parts[part].fields {
                let is_held = part == PartId::OBJECT || later.run.is_in(object, program.fields[field].body);
                if is_held && let Guess::Value(value) = outlook.read(who, field) {
                    let now = world.get(object, field).unwrap();
                    assert!(world.equal(&value, &now), "{title}: `{name}.{}` is {now:?}", program.fields[field].name);
                    foreseen += 1;
                }
            }
            let machines = program.layout.parts[part].machines.iter();
            for &state in machines.flat_map(|&machine| &program.machines[machine].states) {
                let is_foreseen = outlook.is_in(who, state).is_none_or(|is_in| is_in == later.run.is_in(object, state));
                assert!(is_foreseen || part.index() == 0, "{title}: `{name}` and `{}`", program.state_path(state));
            }
        }
    }
    foreseen
}

fn play(title: &str, program: &Arc<Program>, mut seed: u64) -> usize {
    let mut player = Player::new(program);
    player.is_relentless = true;
    let lens = Lens::new(program, Cone::new(&player.run, &Possible::from(&player.run), None), false);
    let mut places = vec![player.clone()];
    for _ in 0..24 {
        let offered = moves(&mut player, &lens);
        let all = [offered.usual, offered.rare, vec![vec![Step::Wait(30)]]].concat();
        let steps = &all[(next_random(&mut seed) * all.len() as f64) as usize];
        if player.play(steps, &|| false).is_err() || player.has_jumped() {
            break;
        }
        places.push(player.clone());
    }
    let mut foreseen = 0;
    for (index, place) in places.iter().enumerate().step_by(4) {
        if let Some(outlook) = Outlook::of(place, |_| false) {
            foreseen += places[index..].iter().map(|later| check(&outlook, later, title)).sum::<usize>();
        }
    }
    foreseen
}

#[test]
fn what_it_takes_as_known_stays_so() {
    let folders = ["examples", "tests/cases/pass", "tests/conformance/pass", "tests/stdlib"];
    let scenes = folders.into_iter().flat_map(|folder| read_all(folder, "vrflow"));
    let mut programs: Vec<_> =
        scenes.map(|(path, _)| (path.display().to_string(), crate::check::check(&Disk, &path))).collect();
    let case =
        |scene| crate::check::check(&MemoryFiles::default().with("scene.vrflow", scene), "scene.vrflow".as_ref());
    programs.extend(cases().map(|(title, scene, _)| (title.to_owned(), case(scene))));
    let (seeds, mut foreseen) = (std::env::var("VRFLOW_SEEDS").map_or(1, |count| count.parse().unwrap()), 0);
    for (title, program) in
        programs.into_iter().filter_map(|(title, checked)| Some((title, Arc::new(checked.program?))))
    {
        foreseen += (0..seeds).map(|seed| play(&title, &program, seed)).sum::<usize>();
    }
    assert!(foreseen > 10_000, "it knows next to nothing: {foreseen}");
}
