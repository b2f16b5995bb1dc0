//! State values: what a state sets on entry goes back on exit, in whatever order states come and go.

use rustc_hash::FxHashMap;

use super::Run;
use super::activity::Stay;
use super::layers::{Layer, Layers};
use crate::builtins::{read_slot, stored_by, write_slot};
use crate::program::{FieldId, ObjectId, Program, Slot, StateValue, Value, word};

pub(super) type Overrides = FxHashMap<(ObjectId, Slot), Override>;

#[derive(Clone, Debug)]
pub(super) struct Override {
    /// What it was before any of the states set it.
    pub base: Value,
    pub layers: Layers,
}

impl Run {
    /// Writes one of a body's state values, and gives the object that it went to.
    pub(super) fn write_state_value(
        &mut self,
        program: &Program,
        stay: Stay,
        row: usize,
        index: usize,
    ) -> Option<ObjectId> {
        let StateValue { target, setting } = program.bodies[stay.body].values[index];
        let target = match target {
            Some(function) => Some(self.value(program, function, stay.object, &[])?.as_object())
                .filter(|&it| self.world.exists(it))?,
            None => stay.object,
        };
        let value = self.value(program, setting.value, stay.object, &[])?;
        self.add_layer(program, stay, row, index, target, value.clone());
        self.write_setting(program, target, setting.slot, value, Some(setting.value));
        Some(target)
    }

    /// Notes that a state value is about to be written.
    pub(super) fn add_layer(
        &mut self,
        program: &Program,
        stay: Stay,
        row: usize,
        index: usize,
        target: ObjectId,
        value: Value,
    ) {
        let (world, slot) = (&mut self.world, program.bodies[stay.body].values[index].setting.slot);
        world.columns[program.layout.bodies[stay.body].values.plus(index)].values[row] = word::from_object(target);
        world.pauses_changed |= slot == Slot::Field(FieldId::PAUSED);
        let entry = self.overrides.entry((target, slot));
        let stack = entry
            .or_insert_with(|| Override { base: read_slot(world, target, beneath(slot)), layers: Layers::default() });
        stack.layers.push(Layer { object: stay.object, body: stay.body, index, value });
    }

    pub(super) fn withdraw_state_value(&mut self, program: &Program, stay: Stay, row: usize, index: usize) {
        let column = program.layout.bodies[stay.body].values.plus(index);
        let target = word::to_object(std::mem::take(&mut self.world.columns[column].values[row]));
        let slot = program.bodies[stay.body].values[index].setting.slot;
        let Some(Override { base, layers }) = self.overrides.get_mut(&(target, slot)) else { return };
        self.world.pauses_changed |= slot == Slot::Field(FieldId::PAUSED);
        if !layers.remove((stay.object, stay.body, index)) {
            return;
        }
        let latest = layers.last().map(|layer| (slot, layer.value.clone()));
        let (written, value) = latest.unwrap_or_else(|| (beneath(slot), std::mem::take(base)));
        if layers.last().is_none() {
            self.overrides.remove(&(target, slot));
        }
        if self.world.exists(target) {
            // What it faced, or was the child of, may be gone. Then it stays as it is.
            let _ = write_slot(&mut self.world, target, written, value);
        }
    }
}

/// What goes back in the end. After `facing` that is the rotation, since the point ahead of it was left behind if it moved.
fn beneath(slot: Slot) -> Slot {
    stored_by(slot).filter(|&field| field == FieldId::ROTATION).map_or(slot, Slot::Field)
}
