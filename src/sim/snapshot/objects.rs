//! Restores the objects and their values.

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::restore::Restoring;
use super::take::declarations;
use super::{SavedObject, SavedValue, Source};
use crate::builtins::{LIBRARY, stored_by};
use crate::program::schema::PROPERTIES;
use crate::program::{
    BodyId, ClassId, Declared, FieldId, Id, ObjectId, PartId, PartKind, Program, Setting, Slot, Value,
};
use crate::sim::Run;
use crate::sim::birth::Birth;
use crate::sim::life::WHOLE;
use crate::world::{Bits, Object};

/// A change to one of these moves what the framing camera frames.
const PLACE: [FieldId; 5] = [FieldId::POSITION, FieldId::ROTATION, FieldId::SCALE, FieldId::SHAPE, FieldId::VISIBLE];

impl Run {
    /// Moves in each object whose declaration or kind is still there, as is the body that it goes with.
    pub(super) fn restore_objects<'a>(
        &mut self,
        program: &Program,
        restoring: &mut Restoring<'a>,
    ) -> Vec<&'a SavedObject> {
        let snapshot = restoring.snapshot;
        let (mut slots, mut kept, mut classes) = (Bits::default(), Vec::new(), FxHashMap::default());
        for saved in &snapshot.objects {
            let class = restoring.classes.get(&*saved.class).filter(|&&class| class != ClassId::SCENE);
            let found = match saved.id {
                ObjectId::SCENE => Some((&ClassId::SCENE, &WHOLE)),
                _ => class.zip(restoring.bodies.get(&*saved.kept_in)),
            };
            // A keeper is older than what it keeps, so its fate is known.
            let has_keeper = |body: BodyId| {
                let part = program.bodies[body].part;
                let has_part =
                    |class: &ClassId| part == PartId::OBJECT || program.classes[*class].parts.contains(&part);
                saved.id == ObjectId::SCENE || classes.get(&saved.keeper).is_some_and(has_part)
            };
            match found.filter(|(_, body)| has_keeper(**body)) {
                Some((&class, &body)) => {
                    slots.insert(saved.id.slot());
                    classes.insert(saved.id, class);
                    kept.push((saved, class, body));
                }
                None => {
                    restoring.has_moved = true;
                    // One that only went with its state or its keeper isn't news.
                    if classes.contains_key(&saved.keeper) && restoring.bodies.contains_key(&*saved.kept_in) {
                        restoring.reset(self, ObjectId::SCENE, &saved.name);
                    }
                }
            }
        }
        self.world.inherit_slots(&snapshot.slots, &slots);
        for &(saved, class, kept_in) in &kept {
            let SavedObject { id, serial, keeper, former_parent, .. } = *saved;
            let parent = if classes.contains_key(&saved.parent) { saved.parent } else { keeper };
            let given = saved.given.iter().filter_map(|key| restoring.slots.get(key).copied());
            let given = (!saved.given.is_empty()).then(|| given.collect());
            self.world.move_in(
                id,
                Object { class, serial, keeper, kept_in, parent, former_parent, given, ..Object::default() },
            );
            self.world.columns[program.layout.random].values[id.slot()] = f64::from_bits(saved.stream.0);
        }
        kept.iter().for_each(|(saved, ..)| self.world.enrol(saved.id));
        for (saved, ..) in kept.iter().filter(|(saved, ..)| !saved.children.is_empty()) {
            let places: FxHashMap<ObjectId, usize> = saved.children.iter().copied().zip(0..).collect();
            self.world.object_mut(saved.id).children.0.sort_by_key(|child| places.get(child).unwrap_or(&usize::MAX));
        }
        kept.into_iter().map(|(saved, ..)| saved).collect()
    }

    /// Keeps each value that wasn't edited, makes the objects that are newly declared, and computes the rest.
    pub(super) fn restore_values(&mut self, program: &Program, restoring: &mut Restoring, objects: &[&SavedObject]) {
        let mark = self.births.mark();
        // Editing a variable of a `whole` object, such as a house's floors, makes its parts over.
        let mut made_over = FxHashSet::default();
        for saved in objects {
            let is_made_over = !made_over.is_empty() && made_over.contains(&self.world.whole_of(saved.id));
            let is_edited = self.restore_object_values(program, restoring, saved, is_made_over);
            if is_made_over || is_edited && self.world.flag(saved.id, FieldId::WHOLE) {
                made_over.insert(saved.id);
            }
        }
        let before: FxHashMap<&str, u64> =
            restoring.snapshot.outline.declarations.iter().map(|it| (&*it.class, it.loops.0.0)).collect();
        let is_edited = |&(class, print): &(ClassId, u64)| before.get(&*program.classes[class].key) != Some(&print);
        let edited: FxHashSet<ClassId> = declarations(program).filter(is_edited).map(|(class, _)| class).collect();
        let looped = program.classes.iter().filter(|(_, class)| !class.loop_fields.is_empty()).map(|(id, _)| id);
        let renewed: FxHashSet<ClassId> = looped.chain(edited.iter().copied()).collect();
        for saved in objects {
            // A part that the object didn't have has none of its objects yet.
            let active: Vec<BodyId> = self.active_bodies(program, saved.id).into_iter().map(|(body, _)| body).collect();
            let roots =
                program.classes[self.world.object(saved.id).class].parts.iter().map(|&part| program.parts[part].root);
            for root in roots.filter(|root| !active.contains(root)) {
                self.make_declared(program, saved.id, root, &program.bodies[root].objects, None);
            }
            for body in active {
                let is_of_kind = self.world.whole_of(saved.id) != saved.id
                    || program.parts[program.bodies[body].part].kind == PartKind::Kind;
                let edited = if made_over.contains(&saved.id) && is_of_kind { &renewed } else { &edited };
                self.renew_declared(program, restoring, saved.id, body, edited);
            }
        }
        restoring.has_moved |= self.world.made != restoring.snapshot.made;
        self.compute_all(program, mark);
        for saved in objects {
            if let Some([point, rotation]) = saved.pose.filter(|_| !self.world.exists(saved.parent)) {
                self.world.set_world_position(saved.id, point);
                self.world.set_world_rotation(saved.id, rotation);
            }
        }
    }

    /// Says whether a variable of one of its kinds was edited.
    fn restore_object_values(
        &mut self,
        program: &Program,
        restoring: &mut Restoring,
        saved: &SavedObject,
        is_made_over: bool,
    ) -> bool {
        let (object, mut is_edited) = (saved.id, false);
        let is_of_kind = |slot| match slot {
            Slot::Field(field) if field.index() >= PROPERTIES.len() => {
                program.parts[program.bodies[program.fields[field].body].part].kind == PartKind::Kind
            }
            _ => false,
        };
        let known = saved.values.iter().filter_map(|value| Some((*restoring.slots.get(&value.slot)?, value)));
        let mut values: FxHashMap<Slot, &SavedValue> = known.collect();
        let active = self.active_bodies(program, object).into_iter().map(|(body, _)| body);
        let slots = self.slots(program, object, active);
        // Taking `facing` out also takes away the rotation that it gave.
        let is_dropped =
            |slot: &Slot| matches!(slot, Slot::Computed(_)) && slots.iter().all(|(other, _)| other != slot);
        for dropped in values.keys().copied().filter(is_dropped).collect::<Vec<_>>() {
            match stored_by(dropped) {
                Some(field) => drop(values.remove(&Slot::Field(field))),
                None => drop(self.world.set_parent(object, saved.keeper)),
            }
        }
        for (slot, setting) in slots {
            let saved = values.get(&slot);
            // What is stored wins over a value from when the variable wasn't.
            if let (Slot::Field(field), ObjectId::SCENE, Some(_)) = (slot, object, saved)
                && self.recall_stored(program, field)
            {
                continue;
            }
            if let Some(setting) = setting.filter(|it| is_made_over && program.functions[it.value].reads_variable) {
                self.plan(program, object, setting);
                continue;
            }
            if saved.is_some_and(|saved| self.keep_value(program, object, slot, setting, saved)) {
                continue;
            }
            setting.into_iter().for_each(|setting| self.plan(program, object, setting));
            is_edited |= setting.is_some() && is_of_kind(slot);
            let is_redone =
                saved.is_some_and(|saved| saved.source == setting.map(|it| Source::of(&program.functions[it.value])));
            match slot {
                Slot::Field(field) if saved.is_some() || setting.is_some() => {
                    restoring.has_moved |= PLACE.contains(&field);
                    if saved.is_some() {
                        restoring.reset(self, object, &program.fields[field].name);
                    }
                }
                Slot::Computed(builtin) if saved.is_some() && !is_redone => {
                    restoring.reset(self, object, LIBRARY[builtin].signature.name)
                }
                _ => {}
            }
        }
        is_edited
    }

    /// False if the value is to be computed afresh.
    fn keep_value(
        &mut self,
        program: &Program,
        object: ObjectId,
        slot: Slot,
        setting: Option<Setting>,
        saved: &SavedValue,
    ) -> bool {
        let source = setting.map(|setting| Source::of(&program.functions[setting.value]));
        if saved.source.map(|it| it.own) != source.map(|it| it.own) {
            return false;
        }
        // What `facing` has stored follows the places that it was worked out from, unless play has changed it.
        let Slot::Field(field) = slot else { return !saved.is_untouched };
        if saved.is_untouched && saved.source != source {
            return false;
        }
        saved
            .value
            .adopt(&self.world, &program.fields[field].ty)
            // A picture that the scene no longer names hasn't been read.
            .filter(|it| {
                field != FieldId::TEXTURE || it.as_text().is_empty() || program.assets.image(it.as_text()).is_ok()
            })
            .map(|value| self.world.set(object, field, value))
            .is_some()
    }

    /// Makes the objects of a body's new declarations, and brings those of an edited `for` in line with its list. One
    /// that was destroyed in play stays gone otherwise.
    fn renew_declared(
        &mut self,
        program: &Program,
        restoring: &mut Restoring,
        keeper: ObjectId,
        body: BodyId,
        edited: &FxHashSet<ClassId>,
    ) {
        let declared: Vec<Declared> = program.bodies[body].objects.iter().filter_map(|it| only(it, edited)).collect();
        if declared.is_empty() {
            return;
        }
        let kept =
            self.world.object(keeper).kept.iter().filter(|(kept_in, _)| *kept_in == body).flat_map(|(_, it)| &it.0);
        // Each is known by the variables of its `for`s. Of equals, the oldest is last.
        let mut existing: FxHashMap<(ClassId, EcoString), Vec<ObjectId>> = FxHashMap::default();
        for (&id, object) in
            kept.rev().map(|id| (id, self.world.object(*id))).filter(|(_, it)| edited.contains(&it.class))
        {
            let items = program.classes[object.class].loop_fields.iter().filter_map(|&field| self.world.get(id, field));
            existing.entry((object.class, self.world.shown(&Value::list(items.collect())))).or_default().push(id);
        }
        let mut kept_items = Vec::new();
        let mut is_there = |run: &Run, birth: Birth| {
            let key = (birth.class, run.world.shown(&Value::list(birth.items.to_vec())));
            let Some(object) = existing.get_mut(&key).and_then(Vec::pop) else { return false };
            // They may differ by less than shows.
            let items = program.classes[birth.class].loop_fields.iter().zip(birth.items);
            kept_items.extend(items.map(|(&field, item)| (object, field, item.clone())));
            true
        };
        self.make_declared(program, keeper, body, &declared, Some(&mut is_there));
        kept_items.into_iter().for_each(|(object, field, item)| self.world.set(object, field, item));
        let mut surplus: Vec<ObjectId> = existing.into_values().flatten().collect();
        surplus.sort_by_key(|&object| self.world.object(object).serial);
        surplus.iter().for_each(|&object| restoring.reset(self, ObjectId::SCENE, self.world.name(object)));
        restoring.has_moved |= !surplus.is_empty();
        restoring.surplus.extend(surplus);
    }
}

/// What is left of a declaration when only these classes count.
fn only(declared: &Declared, classes: &FxHashSet<ClassId>) -> Option<Declared> {
    match declared {
        Declared::Object { class, .. } => classes.contains(class).then(|| declared.clone()),
        Declared::Each { list, inside } => {
            let inside: Vec<Declared> = inside.iter().filter_map(|declared| only(declared, classes)).collect();
            (!inside.is_empty()).then_some(Declared::Each { list: *list, inside })
        }
    }
}
