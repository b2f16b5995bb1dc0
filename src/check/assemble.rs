//! Completes each class with its parts and its strongest settings, and lists what can't run yet.

use rustc_hash::FxHashMap;

use super::context::Checker;
use super::graph;
use crate::builtins::LIBRARY;
use crate::program::{Class, ClassId, Part, PartId, PartKind, Setting, Slot};

pub fn assemble(checker: &mut Checker) {
    checker.program.classes[ClassId::SCENE].settings = checker.strongest_settings(PartId::SCENE);
    for part in checker.program.parts.ids() {
        if let Some(class) = checker.parts[part].class {
            checker.complete_class(class, part);
        }
    }
    for body in checker.program.bodies.values_mut() {
        body.values.sort_by_key(|value| stage(value.setting.slot));
    }

    let is_rig = |class: &Class| class.parts.contains(&PartId::RIG);
    checker.program.has_rigs =
        checker.program.classes.iter().any(|(id, class)| id != ClassId::STAND_IN && is_rig(class));
}

/// Gives a class to each kind that nothing spawns, since an object of it may be left from before an edit.
pub fn assemble_spares(checker: &mut Checker) {
    for part in checker.program.parts.ids() {
        if checker.program.parts[part].kind == PartKind::Kind && checker.parts[part].class.is_none() {
            let class = checker.class_of_kind(part);
            checker.complete_class(class, part);
        }
    }
}

impl Checker<'_> {
    pub fn class_of_kind(&mut self, part: PartId) -> ClassId {
        *self.parts[part].class.get_or_insert_with(|| {
            let Part { name, key, root, .. } = self.program.parts[part].clone();
            let span = self.program.bodies[root].span;
            self.program.classes.push(Class { name, key, span, ..Class::default() })
        })
    }

    fn complete_class(&mut self, class: ClassId, part: PartId) {
        self.program.classes[class].parts = self.entering_order(part);
        self.program.classes[class].settings = self.strongest_settings(part);
    }

    /// The starting values of an object that is made from this part.
    pub fn strongest_settings(&self, part: PartId) -> Vec<Setting> {
        let (entered, weakest_first) = if part == PartId::SCENE {
            let files = &self.program.classes[ClassId::SCENE].parts;
            (files.clone(), files.clone())
        } else {
            // A behavior yields to the one that adds it, and to those that are written after it.
            let added = |part: PartId| self.parts[part].adds.iter().map(|&(behavior, ..)| behavior).collect::<Vec<_>>();
            let lineage = self.lineage(part);
            let behaviors = graph::groups(lineage.iter().flat_map(|&part| added(part)), added);
            (self.entering_order(part), behaviors.into_iter().flatten().chain(lineage).collect())
        };
        let defaults = entered.iter().flat_map(|&part| &self.parts[part].defaults);
        let mut settings: Vec<Setting> = Vec::new();
        let mut places = FxHashMap::default();
        for &setting in defaults.chain(weakest_first.iter().flat_map(|&part| &self.parts[part].settings)) {
            match *places.entry(setting.slot).or_insert(settings.len()) {
                place if place == settings.len() => settings.push(setting),
                place => settings[place] = setting,
            }
        }
        settings.sort_by_key(|setting| stage(setting.slot));
        settings
    }
}

/// The order of writing doesn't matter, so an object is placed before it is turned to face something.
fn stage(slot: Slot) -> u8 {
    match slot {
        Slot::Field(_) => 0,
        Slot::Computed(builtin) => match LIBRARY[builtin].signature.name {
            "parent" => 1,
            "facing" => 3,
            _ => 2,
        },
    }
}
