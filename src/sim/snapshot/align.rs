//! Follows what an edit has moved, by giving the old program the new one's keys before its run is written out.

use ecow::eco_format;
use rustc_hash::{FxHashMap, FxHashSet};

use super::take::declarations;
use super::{Key, pair};
use crate::program::{Class, ClassId, PartKind, Program};

/// From an old key to a new one. It holds for the keys below that one too.
#[derive(Default)]
struct Renames(FxHashMap<Key, Key>);

/// Nothing if no key has changed.
pub(super) fn align(old: &Program, new: &Program) -> Option<Program> {
    let mut renames = Renames::default();
    follow_files(old, new, &mut renames);
    follow_nameless(old, new, &mut renames);
    if renames.0.is_empty() {
        return None;
    }
    let mut program = old.clone();
    let Program { classes, bodies, fields, functions, enums, records, .. } = &mut program;
    (classes.values_mut().map(|it| &mut it.key))
        .chain(bodies.values_mut().map(|it| &mut it.key))
        .chain(fields.values_mut().map(|it| &mut it.key))
        .chain(functions.values_mut().map(|it| &mut it.key))
        .chain(enums.values_mut().map(|it| &mut it.key))
        .chain(records.values_mut().map(|it| &mut it.key))
        .for_each(|key| *key = renames.apply(key));
    Some(program)
}

impl Renames {
    fn apply(&self, key: &Key) -> Key {
        let mut ends = [key.len()].into_iter().chain(key.rmatch_indices('/').map(|(at, _)| at));
        ends.find_map(|end| Some(eco_format!("{}{}", self.0.get(&key[..end])?, &key[end..])))
            .unwrap_or_else(|| key.clone())
    }
}

/// A kind, behavior, enum, record or variable that has gone from one file and come to another is the same one.
fn follow_files(old: &Program, new: &Program, renames: &mut Renames) {
    fn movable(program: &Program) -> impl Iterator<Item = &Key> {
        let is_file = |body| program.classes[ClassId::SCENE].parts.iter().any(|&part| program.parts[part].root == body);
        let variables = program
            .fields
            .values()
            .filter(move |field| is_file(field.body) && !last(&field.key).starts_with("object:"));
        let parts = program.parts.values().filter(|part| matches!(part.kind, PartKind::Kind | PartKind::Behavior));
        let types = program.enums.values().map(|it| &it.key).chain(program.records.values().map(|it| &it.key));
        parts.map(|part| &part.key).chain(types).chain(variables.map(|field| &field.key))
    }
    let (before, after): (FxHashSet<_>, FxHashSet<_>) = (movable(old).collect(), movable(new).collect());
    let come: FxHashMap<&str, &Key> =
        movable(new).filter(|key| !before.contains(key)).map(|key| (last(key), key)).collect();
    for key in movable(old).filter(|key| !after.contains(key)) {
        renames.0.extend(come.get(last(key)).map(|&new| (key.clone(), new.clone())));
    }
}

/// Nameless objects are numbered, so adding a line moves those after it. Each is known by its text if that wasn't
/// edited, and else by its order among the edited ones.
fn follow_nameless<'a>(old: &'a Program, new: &'a Program, renames: &mut Renames) {
    let after = siblings(new);
    let mut before: Vec<_> = siblings(old).into_iter().collect();
    // Outer ones first, since the keys inside follow theirs.
    before.sort_unstable_by_key(|(stem, _)| (stem.len(), *stem));
    for (stem, classes) in before {
        let candidates = after.get(&*renames.apply(&stem.into())).map_or(&[][..], Vec::as_slice);
        let likenesses: [fn(&Nameless<'a>, &Nameless<'a>) -> bool; 4] = [
            |old, new| old.0.fingerprint == new.0.fingerprint && old.1 == new.1,
            |old, new| old.0.fingerprint == new.0.fingerprint,
            |old, new| old.1 == new.1,
            |old, new| old.0.loop_fields.len() == new.0.loop_fields.len(),
        ];
        for ((class, _), partner) in classes.iter().zip(pair(&classes, candidates, &likenesses)) {
            let key = partner.map_or_else(|| eco_format!("{}#gone", class.key), |partner| partner.0.key.clone());
            if key != renames.apply(&class.key) {
                renames.0.insert(class.key.clone(), key);
            }
        }
    }
}

/// With the fingerprint of the `for`s around it.
type Nameless<'a> = (&'a Class, u64);

/// The nameless objects of each kind in each body, in the order written.
fn siblings(program: &Program) -> FxHashMap<&str, Vec<Nameless<'_>>> {
    let (mut declared, mut groups): (Vec<_>, FxHashMap<_, Vec<_>>) =
        (declarations(program).collect(), FxHashMap::default());
    declared.sort_unstable();
    for (class, around) in declared.into_iter().map(|(class, around)| (&program.classes[class], around)) {
        if let Some((stem, _)) = class.key.rsplit_once('#').filter(|_| last(&class.key).contains('#')) {
            groups.entry(stem).or_default().push((class, around));
        }
    }
    groups
}

fn last(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}
