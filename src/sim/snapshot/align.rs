//! Follows what an edit has moved, by giving a snapshot the new program's keys.

use ecow::eco_format;
use rustc_hash::{FxHashMap, FxHashSet};

use super::pair;
use super::saved::*;
use super::take::declarations;
use crate::program::{ClassId, PartKind, Program};

/// From an old key to a new one. It holds for the keys below that one too.
#[derive(Default)]
struct Renames(FxHashMap<Key, Key>);

pub(super) fn align(snapshot: &mut Snapshot, program: &Program) {
    let (mut renames, new) = (Renames::default(), Outline::of(program));
    follow_files(&snapshot.outline, &new, &mut renames);
    follow_nameless(&snapshot.outline, &new, &mut renames);
    if !renames.0.is_empty() {
        let mut known: FxHashMap<Key, Key> = FxHashMap::default();
        each_key(snapshot, &mut |key| *key = known.entry(key.clone()).or_insert_with(|| renames.apply(key)).clone());
    }
}

impl Outline {
    pub(super) fn of(program: &Program) -> Self {
        let is_file = |body| program.classes[ClassId::SCENE].parts.iter().any(|&part| program.parts[part].root == body);
        let variables =
            program.fields.values().filter(|field| is_file(field.body) && last(&field.key).starts_with("var:"));
        let parts = program.parts.values().filter(|part| matches!(part.kind, PartKind::Kind | PartKind::Behavior));
        let mut declared: Vec<_> = declarations(program).collect();
        declared.sort_unstable();
        let declaration = |(class, around): (ClassId, u64)| {
            let class = &program.classes[class];
            let loops = (Hex(around), class.loop_fields.len());
            Declaration { class: class.key.clone(), text: Hex(class.fingerprint), loops }
        };
        Self {
            movable: parts.map(|part| &part.key).chain(variables.map(|field| &field.key)).cloned().collect(),
            declarations: declared.into_iter().map(declaration).collect(),
        }
    }
}

impl Renames {
    fn apply(&self, key: &Key) -> Key {
        let mut ends = [key.len()].into_iter().chain(key.rmatch_indices('/').map(|(at, _)| at));
        ends.find_map(|end| Some(eco_format!("{}{}", self.0.get(&key[..end])?, &key[end..])))
            .unwrap_or_else(|| key.clone())
    }
}

/// A kind, behavior or variable that has gone from one file and come to another is the same one.
fn follow_files(old: &Outline, new: &Outline, renames: &mut Renames) {
    let [before, after] = [old, new].map(|outline| outline.movable.iter().collect::<FxHashSet<_>>());
    let come: FxHashMap<&str, &Key> =
        new.movable.iter().filter(|key| !before.contains(key)).map(|key| (last(key), key)).collect();
    for key in old.movable.iter().filter(|key| !after.contains(key)) {
        renames.0.extend(come.get(last(key)).map(|&new| (key.clone(), new.clone())));
    }
}

/// Nameless objects are numbered, so adding a line moves those after it. Each is known by its text if that wasn't
/// edited, and else by its order among the edited ones.
fn follow_nameless<'a>(old: &'a Outline, new: &'a Outline, renames: &mut Renames) {
    let after = siblings(new);
    let mut before: Vec<_> = siblings(old).into_iter().collect();
    // Outer ones first, since the keys inside follow theirs.
    before.sort_unstable_by_key(|(stem, _)| (stem.len(), *stem));
    for (stem, declared) in before {
        let candidates = after.get(&*renames.apply(&stem.into())).map_or(&[][..], Vec::as_slice);
        let likenesses: [fn(&&'a Declaration, &&'a Declaration) -> bool; 4] = [
            |old, new| old.text == new.text && old.loops.0 == new.loops.0,
            |old, new| old.text == new.text,
            |old, new| old.loops.0 == new.loops.0,
            |old, new| old.loops.1 == new.loops.1,
        ];
        for (Declaration { class, .. }, partner) in declared.iter().zip(pair(&declared, candidates, &likenesses)) {
            let key = partner.map_or_else(|| eco_format!("{class}#gone"), |partner| partner.class.clone());
            if key != renames.apply(class) {
                renames.0.insert(class.clone(), key);
            }
        }
    }
}

/// The nameless objects of each kind in each body, in the order written.
fn siblings(outline: &Outline) -> FxHashMap<&str, Vec<&Declaration>> {
    let mut groups: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for declared in &outline.declarations {
        if let Some((stem, _)) = declared.class.rsplit_once('#').filter(|_| last(&declared.class).contains('#')) {
            groups.entry(stem).or_default().push(declared);
        }
    }
    groups
}

fn last(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

fn each_key(snapshot: &mut Snapshot, visit: &mut impl FnMut(&mut Key)) {
    let Snapshot { outline, objects, overrides, blocks, actions, debts, scenery, .. } = snapshot;
    outline.declarations.iter_mut().for_each(|declared| visit(&mut declared.class));
    for SavedObject { class, kept_in, given, values, bodies, recalled, histories, .. } in objects {
        let slots = values.iter_mut().map(|value| &mut value.slot);
        let states = recalled.iter_mut().chain(histories.iter_mut().flatten());
        [class, kept_in].into_iter().chain(given).chain(slots).chain(states).for_each(&mut *visit);
        for SavedBody { key, values, .. } in bodies {
            values.iter_mut().map(|value| &mut value.slot).chain([key]).for_each(&mut *visit);
        }
    }
    overrides.iter_mut().flat_map(|it| [&mut it.slot, &mut it.latest.1]).for_each(&mut *visit);
    for SavedBlock { body, frames, wait, .. } in blocks {
        let awaited = match wait {
            SavedWait::Rebind(action, _) => Some(&mut action.body),
            SavedWait::Task { work: SavedWork::Fly(flight), .. } => flight.key(),
            _ => None,
        };
        let frames = frames.iter_mut().flat_map(|frame| [&mut frame.function, &mut frame.body]);
        frames.chain([body]).chain(awaited).for_each(&mut *visit);
    }
    actions.iter_mut().for_each(|(action, _)| visit(&mut action.body));
    for release in debts.missed.iter_mut().chain(debts.owed.iter_mut().map(|(release, _)| release)) {
        visit(&mut release.body);
        if let SavedButton::Action(action) = &mut release.button {
            visit(&mut action.body);
        }
    }
    scenery.keys().for_each(visit);
}
