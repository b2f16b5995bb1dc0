//! Objects coming and going, and how they belong to each other.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Bits, Tenant, World};
use crate::program::{BodyId, BoxColumnId, ClassId, ColumnId, ObjectId, PartId, Slot, scramble};

/// The most objects at once.
pub const MAX_OBJECTS: usize = 2_000_000;

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub class: ClassId,
    /// Its place in the order of creation.
    pub serial: u64,
    /// The object that it lasts no longer than. For a declared object, that is the one whose body declares it.
    pub keeper: ObjectId,
    /// The keeper's body that it goes with.
    pub kept_in: BodyId,
    /// The objects that go with each of its own active bodies.
    pub kept: Vec<(BodyId, Roster)>,
    /// What it moves with.
    pub parent: ObjectId,
    /// Where `detach` returns it to.
    pub former_parent: ObjectId,
    pub children: Roster,
    /// Where it was last seen among its parent's children.
    pub place: u32,
    /// For a spawned object, what its `spawn` set.
    pub given: Option<std::sync::Arc<[Slot]>>,
}

impl Object {
    pub fn given(&self) -> &[Slot] {
        self.given.as_deref().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    /// Destroyed, with its `exit`s still to run.
    Doomed,
    /// Its `exit`s have run or are running.
    Left,
}

#[derive(Serialize, Deserialize)]
pub struct Slots {
    generations: Vec<u32>,
    /// The last is given out next.
    free: Vec<u32>,
}

impl Slots {
    /// Whether each slot is either free or has one of these objects.
    pub fn hold(&self, objects: impl Iterator<Item = ObjectId>) -> bool {
        let count = self.generations.len();
        let fitting = |object: ObjectId| match self.generations.get(object.slot()) {
            Some(&generation) if generation == object.generation() => object.slot(),
            _ => count,
        };
        let mut slots: Vec<usize> = objects.map(fitting).chain(self.free.iter().map(|&slot| slot as usize)).collect();
        slots.sort_unstable();
        count <= MAX_OBJECTS + 1 && !self.generations.contains(&0) && slots.into_iter().eq(0..count)
    }
}

/// Objects in order. Those that are gone stay listed until the list would grow, so that going costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Roster(pub Vec<ObjectId>);

impl Roster {
    fn add(&mut self, object: ObjectId, tenants: &[Tenant]) {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|listed| tenants[listed.slot()].generation == listed.generation());
            self.0.reserve(self.0.len());
        }
        self.0.push(object);
    }
}

impl World {
    /// The object must exist.
    pub fn object(&self, object: ObjectId) -> &Object {
        &self.objects[object.slot()]
    }

    pub fn object_mut(&mut self, object: ObjectId) -> &mut Object {
        &mut self.objects[object.slot()]
    }

    pub fn keeper(&self, object: ObjectId) -> ObjectId {
        if self.exists(object) { self.object(object).keeper } else { ObjectId::NONE }
    }

    pub fn name(&self, object: ObjectId) -> &str {
        if self.exists(object) { &self.program.classes[self.object(object).class].name } else { "none" }
    }

    /// How many objects there are, the scene among them.
    pub fn population(&self) -> usize {
        self.tenants.len() - self.free_slots.len()
    }

    /// How many more can be made.
    pub fn room_for_objects(&self) -> usize {
        (MAX_OBJECTS + 1).saturating_sub(self.population())
    }

    pub fn children(&self, object: ObjectId) -> impl DoubleEndedIterator<Item = ObjectId> + '_ {
        self.object(object).children.0.iter().copied().filter(|&child| self.is_alive(child))
    }

    /// Oldest first, but one that a reload has added stands where it is written among those of its body.
    pub fn children_as_written(&self, object: ObjectId) -> Vec<ObjectId> {
        let mut children: Vec<_> = self.children(object).collect();
        for (body, _) in &self.object(object).kept {
            let lines = self.program.bodies[*body].objects.iter().enumerate();
            let lines: FxHashMap<_, _> =
                lines.flat_map(|(line, it)| it.classes().into_iter().map(move |class| (class, line))).collect();
            let line = |child: ObjectId| {
                let child = self.object(child);
                lines.get(&child.class).filter(|_| child.keeper == object)
            };
            let places: Vec<_> = (0..children.len()).filter(|&place| line(children[place]).is_some()).collect();
            let mut declared: Vec<_> = places.iter().map(|&place| children[place]).collect();
            declared.sort_by_key(|&child| line(child));
            places.into_iter().zip(declared).for_each(|(place, child)| children[place] = child);
        }
        children
    }

    /// The object, and all that lives below it.
    pub fn descendants(&self, object: ObjectId) -> impl Iterator<Item = ObjectId> + '_ {
        let mut stack = vec![object];
        std::iter::from_fn(move || stack.pop().inspect(|&outer| stack.extend(self.children(outer).rev())))
    }

    /// The object, its parent, and so on up to the scene.
    pub fn upward(&self, object: ObjectId) -> impl Iterator<Item = ObjectId> + '_ {
        let existing = |object: ObjectId| self.exists(object).then_some(object);
        std::iter::successors(existing(object), move |&object| existing(self.object(object).parent))
    }

    /// Makes an object with blank values, as a child of its keeper. Gives nothing past the limit.
    pub fn create(&mut self, class: ClassId, keeper: ObjectId, kept_in: BodyId) -> Option<ObjectId> {
        if self.room_for_objects() == 0 {
            return None;
        }
        let slot = self.free_slots.pop().unwrap_or_else(|| self.add_slot());
        let id = ObjectId::new(slot, self.tenants[slot as usize].generation);
        let object = Object { class, serial: self.made, keeper, kept_in, parent: keeper, ..Object::default() };
        self.made += 1;
        self.move_in(id, object);
        self.enrol(id);
        Some(id)
    }

    fn add_slot(&mut self) -> u32 {
        self.add_row(PartId::OBJECT, ObjectId::NONE);
        self.tenants.push(Tenant { generation: 1, life: Life::Left, parts: Default::default() });
        self.objects.push(Object::default());
        self.tenants.len() as u32 - 1
    }

    pub fn slots(&self) -> Slots {
        Slots { generations: self.tenants.iter().map(|it| it.generation).collect(), free: self.free_slots.clone() }
    }

    /// Takes on another world's slots, so that the references made there mean the same here. The objects in `kept`
    /// must then each `move_in`; references to all the others come to equal `none`.
    pub fn inherit_slots(&mut self, slots: &Slots, kept: &Bits) {
        let free: Bits = slots.free.iter().map(|&slot| slot as usize).collect();
        for (slot, &generation) in slots.generations.iter().enumerate() {
            self.add_slot();
            let is_vacated = !kept.contains(slot) && !free.contains(slot);
            self.tenants[slot].generation = if is_vacated { next_generation(generation) } else { generation };
            self.free_slots.extend(is_vacated.then_some(slot as u32));
        }
        self.free_slots.reverse();
        self.free_slots.extend(&slots.free);
    }

    /// Gives an object its slot and its rows. Objects must move in in order of creation.
    pub fn move_in(&mut self, id: ObjectId, object: Object) {
        let slot = id.slot();
        for index in 0..self.program.classes[object.class].parts.len() {
            let part = self.program.classes[object.class].parts[index];
            let row = self.add_row(part, id);
            self.tenants[slot].parts.push((part, row));
        }
        let stream = scramble(scramble(self.seed) ^ object.serial);
        self.columns[self.program.layout.random].values[slot] = f64::from_bits(stream);
        self.rows[PartId::OBJECT].objects[slot] = id;
        self.tenants[slot].life = Life::Alive;
        self.objects[slot] = object;
        self.touch(slot);
    }

    /// Lists an object with its keeper and its parent.
    pub fn enrol(&mut self, id: ObjectId) {
        let Object { keeper, kept_in, parent, .. } = *self.object(id);
        if self.exists(parent) {
            self.adopt(parent, id);
        }
        if self.exists(keeper) {
            let kept = &mut self.objects[keeper.slot()].kept;
            let index = kept.iter().rposition(|(body, _)| *body == kept_in).unwrap_or_else(|| {
                kept.push((kept_in, Roster::default()));
                kept.len() - 1
            });
            kept[index].1.add(id, &self.tenants);
        }
    }

    fn adopt(&mut self, parent: ObjectId, child: ObjectId) {
        self.objects[parent.slot()].children.add(child, &self.tenants);
        self.objects[child.slot()].place = self.objects[parent.slot()].children.0.len() as u32 - 1;
        if parent == ObjectId::SCENE { self.nested.remove(child.slot()) } else { self.nested.insert(child.slot()) }
    }

    /// Leaves a gap, so that it costs the same however many children there are.
    fn disown(&mut self, parent: ObjectId, child: ObjectId) {
        let mut siblings = std::mem::take(&mut self.objects[parent.slot()].children.0);
        if siblings.get(self.object(child).place as usize) != Some(&child) {
            // The gaps have been closed since.
            for (place, &sibling) in (0..).zip(&siblings) {
                if self.exists(sibling) {
                    self.objects[sibling.slot()].place = place;
                }
            }
        }
        if let Some(listed) = siblings.get_mut(self.object(child).place as usize).filter(|listed| **listed == child) {
            *listed = ObjectId::NONE;
        }
        self.objects[parent.slot()].children.0 = siblings;
    }

    fn add_row(&mut self, part: PartId, object: ObjectId) -> u32 {
        let layout = &self.program.layout;
        for column in layout.parts[part].columns.clone().map(ColumnId) {
            self.columns[column].values.push(layout.columns[column].blank);
        }
        for column in layout.parts[part].box_columns.clone().map(BoxColumnId) {
            self.box_columns[column].push(layout.box_columns[column].blank.clone());
        }
        self.rows[part].objects.push(object);
        self.rows[part].objects.len() as u32 - 1
    }

    /// Moves an object to another parent, keeping its own values. False if that would make it its own ancestor.
    pub fn set_parent(&mut self, object: ObjectId, parent: ObjectId) -> bool {
        if self.upward(parent).any(|ancestor| ancestor == object) {
            return false;
        }
        let former = std::mem::replace(&mut self.objects[object.slot()].parent, parent);
        if former != parent {
            if self.exists(former) {
                self.disown(former, object);
            }
            self.adopt(parent, object);
            self.touch(object.slot());
            self.pauses_changed |= !self.paused.is_empty();
        }
        true
    }

    /// Frees an object's slot and rows, so that from now on it equals `none`.
    pub fn remove(&mut self, object: ObjectId) {
        let (slot, layout) = (object.slot(), &self.program.layout);
        let tenant = &mut self.tenants[slot];
        tenant.generation = next_generation(tenant.generation);
        for (part, row) in tenant.parts.drain(..).chain([(PartId::OBJECT, slot as u32)]) {
            self.rows[part].objects[row as usize] = ObjectId::NONE;
            self.rows[part].gaps += 1;
            for column in layout.parts[part].box_columns.clone().map(BoxColumnId) {
                self.box_columns[column][row as usize] = layout.box_columns[column].blank.clone();
            }
        }
        for column in layout.parts[PartId::OBJECT].columns.clone().map(ColumnId) {
            self.columns[column].values[slot] = layout.columns[column].blank;
        }
        self.objects[slot] = Object::default();
        self.moving.remove(slot);
        self.paused.remove(slot);
        self.free_slots.push(slot as u32);
        self.touch(slot);
    }

    /// Closes the gaps in a part's rows. No block may be running, since frames hold rows.
    pub fn compact(&mut self, part: PartId) {
        fn keep<T>(values: &mut Vec<T>, objects: &[ObjectId]) {
            let mut objects = objects.iter();
            values.retain(|_| objects.next() != Some(&ObjectId::NONE));
        }
        let (rows, layout) = (&mut self.rows[part], &self.program.layout.parts[part]);
        layout.columns.clone().for_each(|column| keep(&mut self.columns[ColumnId(column)].values, &rows.objects));
        layout.box_columns.clone().for_each(|column| keep(&mut self.box_columns[BoxColumnId(column)], &rows.objects));
        rows.objects.retain(|&object| object != ObjectId::NONE);
        rows.gaps = 0;
        for (row, object) in rows.objects.iter().enumerate() {
            let parts = self.tenants[object.slot()].parts.iter_mut();
            parts.filter(|(own, _)| *own == part).for_each(|(_, own_row)| *own_row = row as u32);
        }
    }
}

/// Zero is left to `none`.
fn next_generation(generation: u32) -> u32 {
    generation.checked_add(1).unwrap_or(1)
}
