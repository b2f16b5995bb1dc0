//! Seeded runs of edits on the examples, in several layouts.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::program::BodyId;
use crate::syntax::pieces::{Piece, pieces};
use crate::syntax::{format, parse};
use crate::tools::inspect::values;
use crate::tools::wording::read_all;

const EDITS: usize = 12;

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    fn number(&mut self) -> f64 {
        self.below(4000) as f64 / 777.0 - 2.0
    }

    fn like(&mut self, value: &Value) -> Value {
        match *value {
            Value::Number(_) => Value::Number(self.number()),
            Value::Vec3(_) => vec3(self.number(), self.number(), self.number()),
            Value::Color(_) => Value::color([self.below(2) as u8 * 255, 0, self.below(256) as u8, 255]),
            Value::Bool(truth) => Value::Bool(!truth),
            Value::Text(_) => Value::Text("“{\\\"\n门".into()),
            _ => value.clone(),
        }
    }

    /// With the object whose declaration must hold the change.
    fn edit(&mut self, scene: &mut Scene) -> Option<(Edit, ObjectId)> {
        let (program, manuscript) = (scene.run.world.program.clone(), Manuscript::default());
        let world = &scene.run.world;
        let objects: Vec<_> = world.all(PartId::OBJECT).filter(|&it| manuscript.own_root(world, it).is_ok()).collect();
        let object = self.pick(&objects)?;
        let own = program.bodies[manuscript.own_root(world, object).ok()?].part;
        let states: Vec<BodyId> = program
            .bodies
            .ids()
            .filter(|&it| program.bodies[it].is_state() && program.bodies[it].part == own)
            .collect();
        let (state, key) = (self.pick(&states), |state: BodyId| program.bodies[state].key.clone());
        let name = EcoString::from(format!("s{}", self.below(50)));
        let edit = match self.below(12) {
            0 => place("std.interaction", "Lever"),
            1 => Edit::Duplicate { object, values: vec![("position".into(), vec3(self.number(), 0.0, 1.0))] },
            2 => Edit::Delete { object },
            3 => Edit::AddBehavior { object, behavior: self.pick(&manuscript.behaviors(world, object))?.value },
            4 | 5 => Edit::AddState { object, inside: state.filter(|_| self.below(3) == 0).map(key), name },
            6 => Edit::RenameState { state: key(state?), name },
            7 => {
                let heading = self.pick(&manuscript.events(&scene.run, object, state?))?.value;
                Edit::AddTransition { from: key(state?), to: key(self.pick(&states)?), heading }
            }
            8 => Edit::AddAction {
                state: key(state?),
                step: self.pick(&manuscript.actions(&scene.run, object, state?))?.value,
            },
            _ => {
                let values = values(&mut scene.run, object, true);
                let rows: Vec<_> = values.variables.iter().chain(&values.properties).collect();
                let row = self.pick(&rows)?;
                Edit::Set { object, values: vec![(row.name.clone(), self.like(&row.value))] }
            }
        };
        Some((edit, object))
    }
}

fn comments(text: &str) -> Vec<&str> {
    pieces(text).into_iter().filter(|(piece, _)| *piece == Piece::Comment).map(|(_, range)| &text[range]).collect()
}

/// Whether the one is the other with some items left out.
fn is_among<T: PartialEq>(few: impl IntoIterator<Item = T>, many: impl IntoIterator<Item = T>) -> bool {
    let mut many = many.into_iter();
    few.into_iter().all(|item| many.any(|other| other == item))
}

#[test]
fn random_edits_touch_only_their_own_spans_and_can_all_be_undone() {
    let layouts: [fn(&str) -> String; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n"),
        |text| text.trim_end().replace("  ", "\t").replace('\n', "\r"),
        |text| text.replace("\n}", "\r\n｝").replace("{\n", "｛ // Mine.\n"),
    ];
    let examples = read_all("examples", "vrflow").into_values();
    let mut texts: Vec<String> =
        examples.filter(|text| !text.contains(".vrflow\"") && !text.contains("model(")).collect();
    texts.retain(|text| {
        check_files(&MemoryFiles::default().with(MAIN, text.as_str()), Path::new(MAIN)).program.is_some()
    });
    let (mut tried, mut made) = (0, 0);
    for (seed, example) in [String::new()].iter().chain(&texts).enumerate() {
        let (first, is_tidy) = (layouts[seed % 4](example), seed % 4 < 2);
        let (mut scene, mut dice) =
            (Scene::new(first.as_str()), Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32])));
        for _ in 0..EDITS {
            scene.run.tick();
            let Some((edit, object)) = dice.edit(&mut scene) else { continue };
            let (before, program) = (scene.text(MAIN).to_owned(), scene.run.world.program.clone());
            let place = program.classes[scene.run.world.object(object).class].span;
            tried += 1;
            if let Err(refusal) = scene.make(&edit) {
                assert_eq!(scene.text(MAIN), before);
                let is_sure = matches!(edit, Edit::Place { .. } | Edit::AddState { .. });
                assert!(refusal.id != "edit_mistake" || !is_sure, "{edit:?}: {}", refusal.text());
                continue;
            }
            made += 1;
            let after = scene.text(MAIN);
            assert!(
                !is_tidy || format(after).unwrap() == after || format(&before).unwrap() != before,
                "{edit:?}\n{after}"
            );
            match edit {
                Edit::Delete { .. } => assert!(is_among(after.chars(), before.chars())),
                Edit::Place { .. } | Edit::Duplicate { .. } if is_tidy => assert!(is_among(
                    before.split_whitespace().map(|it| it.trim_end_matches(';')),
                    after.split_whitespace().map(|it| it.trim_end_matches(';'))
                )),
                _ => assert!(is_among(comments(&before), comments(after)), "{edit:?}"),
            }
            if object != ObjectId::SCENE
                && !matches!(edit, Edit::Place { .. } | Edit::RenameState { .. } | Edit::Delete { .. })
            {
                let declarations = parse(FileId(0), &before).body.declarations;
                let own =
                    declarations.iter().find(|it| it.span.range().contains(&place.range().start)).unwrap().span.range();
                let below = before[own.end..].find(['\r', '\n']).map_or("", |end| &before[own.end + end..]);
                let is_using = matches!(edit, Edit::AddBehavior { .. });
                assert!(after.ends_with(below) && (is_using || after.starts_with(&before[..own.start])), "{edit:?}");
            }
        }
        let last = scene.text(MAIN).to_owned();
        for (edit, expected) in [(Edit::Undo, &first), (Edit::Redo, &last)] {
            while scene.make(&edit).is_ok() {}
            assert_eq!(scene.text(MAIN), expected);
        }
    }
    assert!(texts.len() >= 5 && made * 2 > tried, "{made} of {tried}");
}
