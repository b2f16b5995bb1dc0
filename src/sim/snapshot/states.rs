//! Restores the active states, with their conditions, timers and state values.

use rustc_hash::FxHashSet;

use super::restore::Restoring;
use super::take::slot_key;
use super::{Hex, Key, SavedBody, SavedObject, Source, pair};
use crate::program::{BodyId, BodyLayout, ObjectId, Program, Slot, Value};
use crate::sim::Run;
use crate::sim::activity::{Stay, is_in};
use crate::sim::machine::ENTER_ENDED;
use crate::sim::timers::Timer;

/// A body that is active again, with its row.
pub(super) type Resumed<'a> = (Stay, usize, &'a SavedBody);

impl Run {
    /// Gives the stays in order of entry.
    pub(super) fn restore_states<'a>(
        &mut self,
        program: &Program,
        restoring: &mut Restoring,
        objects: &[&'a SavedObject],
    ) -> Vec<Resumed<'a>> {
        let mut stays = Vec::new();
        for saved in objects {
            let object = saved.id;
            let mut gone = None;
            let find = |run: &Run, key: &Key| {
                let body = *restoring.bodies.get(&**key)?;
                Some((body, &program.layout.bodies[body], run.world.row(object, program.bodies[body].part)?))
            };
            for key in &saved.recalled {
                if let Some((state, layout, row)) = find(self, key) {
                    self.world.columns[layout.machine.state].values[row] = f64::from_bits(state.0.into());
                }
            }
            for history in &saved.histories {
                let states: Vec<_> = history.iter().filter_map(|key| find(self, key)).collect();
                if let Some((column, row)) =
                    states.first().and_then(|(_, layout, row)| Some((layout.machine.history?, *row)))
                {
                    // Only a damaged save mixes those of several machines.
                    let states = states.iter().filter(|(_, layout, _)| layout.machine.history == Some(column));
                    let states = states.map(|(state, ..)| Value::Number(state.0.into()));
                    self.world.box_columns[column][row] = Value::list(states.collect());
                }
            }
            for saved in &saved.bodies {
                // Only a damaged save has a body twice, or without the one around it.
                let has_place = |&(body, layout, row): &(BodyId, &BodyLayout, usize)| {
                    self.state(&layout.machine, row).is_none()
                        && program.bodies[body].parent.is_none_or(|outer| is_in(&self.world, program, row, outer))
                };
                let Some((body, layout, row)) = find(self, &saved.key).filter(has_place) else {
                    gone = gone.or(Some(&saved.path).filter(|path| !path.is_empty()));
                    continue;
                };
                let stay = Stay { object, body, moment: saved.entered };
                self.activate(program, stay, row);
                let conditions: Vec<_> = program.bodies[body]
                    .whens
                    .iter()
                    .map(|it| Hex(program.functions[it.condition].fingerprint))
                    .collect();
                for (index, old) in
                    pair(&conditions, &saved.whens, &[|new, old| *new == old.0, |_, _| true]).enumerate()
                {
                    self.world.columns[layout.whens.plus(index)].values[row] = old.is_some_and(|old| old.1).into();
                }
                stays.push((stay, row, saved));
            }
            gone.into_iter().for_each(|state| restoring.reset(self, object, state));
        }
        stays.sort_by_key(|(stay, ..)| stay.moment);
        stays
    }

    /// A timer keeps the time that has passed, and a new one starts now.
    pub(super) fn restore_timers(&mut self, program: &Program, stays: &[Resumed]) {
        for &(stay, row, saved) in stays {
            let describe = |timer: &crate::program::Timer| {
                (
                    timer.repeats,
                    Source::of(&program.functions[timer.length]),
                    Hex(program.functions[timer.run].fingerprint),
                )
            };
            let timers: Vec<_> = program.bodies[stay.body].timers.iter().map(describe).collect();
            let paired = pair(
                &timers,
                &saved.timers,
                &[
                    |new, old| (new.0, new.1.own, new.2) == (old.repeats, old.length.own, old.block),
                    |new, old| new.0 == old.repeats && (new.1.own == old.length.own || new.2 == old.block),
                    |new, old| new.0 == old.repeats,
                ],
            );
            for ((index, new), old) in program.layout.bodies[stay.body].timers.clone().zip(&timers).zip(paired) {
                let (pending, is_edited) = (old.and_then(|old| old.pending), old.is_none_or(|old| old.length != new.1));
                let length = match pending {
                    Some(pending) if !is_edited => Some(pending.length),
                    // An `after` that has fired stays so. An `every` that stopped at a fault gets another try.
                    None if old.is_some() && !(new.0 && is_edited) => None,
                    _ => self.timer_length(program, index, stay.object, row),
                };
                let Some(length) = length else { continue };
                let (due, moment) = match pending {
                    Some(pending) if is_edited => ((pending.left + length - pending.length).max(0), pending.moment),
                    Some(pending) => (pending.left, pending.moment),
                    None => (length, self.next_moment()),
                };
                self.set_timer(program, Timer { due, moment, length, object: stay.object, index });
            }
        }
    }

    /// The fields hold what they did before any state set them. Each state value goes back on top, or is written anew
    /// if it was edited.
    pub(super) fn restore_state_values(&mut self, program: &Program, restoring: &Restoring, stays: &[Resumed]) {
        let mut rewritten: FxHashSet<(ObjectId, Slot)> = FxHashSet::default();
        for &(stay, row, saved) in stays {
            for (index, value) in program.bodies[stay.body].values.iter().enumerate() {
                let (slot, path) =
                    (value.setting.slot, value.target.map(|target| Hex(program.functions[target].fingerprint)));
                let (key, source) = (slot_key(program, slot), Source::of(&program.functions[value.setting.value]));
                let old = saved.values.iter().find(|old| (&old.slot, old.path, old.source) == (&key, path, source));
                let kept = match old.map(|old| &old.written) {
                    Some(None) => continue,
                    Some(Some((target, _))) if !self.world.exists(*target) => continue,
                    Some(Some((target, value))) => self.adopt(program, slot, value).map(|value| (*target, value)),
                    None => None,
                };
                match kept {
                    Some((target, value)) => {
                        self.add_layer(program, stay, row, index, target, value.clone());
                        rewritten.remove(&(target, slot));
                        if let Slot::Field(field) = slot {
                            self.world.set(target, field, value);
                        }
                    }
                    None => {
                        rewritten.extend(self.write_state_value(program, stay, row, index).map(|target| (target, slot)))
                    }
                }
            }
        }
        for saved in &restoring.snapshot.overrides {
            let Some(&slot) = restoring.slots.get(&saved.slot) else { continue };
            let (base, current) = (saved.base.plain(), self.adopt(program, slot, &saved.current));
            let Some(stack) = self.overrides.get_mut(&(saved.target, slot)) else { continue };
            let latest = stack.layers.last().map(|layer| (layer.object, program.bodies[layer.body].key.clone()));
            match (slot, base, current) {
                (Slot::Computed(_), Some(base), _) => stack.base = base,
                // Code may have changed it since the state set it.
                (Slot::Field(field), _, Some(current))
                    if latest.as_ref() == Some(&saved.latest) && !rewritten.contains(&(saved.target, slot)) =>
                {
                    self.world.set(saved.target, field, current);
                }
                _ => {}
            }
        }
    }

    fn adopt(&self, program: &Program, slot: Slot, value: &super::Named) -> Option<Value> {
        match slot {
            Slot::Field(field) => value.adopt(&self.world, &program.fields[field].ty),
            Slot::Computed(_) => value.plain(),
        }
    }

    /// Notes how far each body is on its way to `finished`. For one that nothing waited on before, that shows in
    /// whether its `enter` still waits.
    pub(super) fn restore_progress(&mut self, program: &Program, stays: &[Resumed]) {
        let blocks = self.waits.ids().filter_map(|id| Some(self.waits.get(id)?.block));
        let entering: FxHashSet<(ObjectId, BodyId)> =
            blocks.filter(|it| it.is_main).map(|it| (it.stay.object, it.stay.body)).collect();
        for &(stay, row, saved) in stays.iter().rev() {
            if let Some(column) = program.layout.bodies[stay.body].machine.progress {
                let derived = if entering.contains(&(stay.object, stay.body)) { 0.0 } else { ENTER_ENDED };
                self.world.columns[column].values[row] = saved.progress.unwrap_or(derived);
                self.finish_if_done(program, stay, row);
            }
        }
    }
}
