//! Writes a run out. It must be between ticks.

use rustc_hash::FxHashMap;

use super::Named;
use super::saved::*;
use crate::builtins::{LIBRARY, Work, read_slot, stored_by, write_slot};
use crate::program::schema::PROPERTIES;
use crate::program::{
    BodyId, BodyKind, ClassId, Declared, FieldId, Id, ObjectId, PartId, Program, Setting, Slot, StateValue, Timer,
    Value, When, scramble, word,
};
use crate::sim::Run;
use crate::sim::activity::last_state;
use crate::sim::birth::is_overruled;
use crate::sim::life::WHOLE;
use crate::sim::waits::{Signal, Wait, WaitId, Waiting};

/// The timers that are still to fire: by object and index, or for a block, by `none` and its index among the waits.
type Timers = FxHashMap<(ObjectId, u32), Pending>;

impl Run {
    pub(super) fn snapshot(&mut self) -> Snapshot {
        let program = &*self.world.program.clone();
        self.hold_cancelled_clips(program);
        let pending = self.timers.all(self.clock.now).filter(|&timer| self.is_pending(program, timer));
        let timers: Timers = pending
            .map(|timer| {
                ((timer.object, timer.index), Pending { left: timer.due, length: timer.length, moment: timer.moment })
            })
            .collect();
        let mut objects: Vec<ObjectId> = self.world.all(PartId::OBJECT).collect();
        objects.sort_by_key(|&object| self.world.object(object).serial);
        Snapshot {
            seed: Hex(self.world.seed),
            made: self.world.made,
            moment: self.moment,
            clock: self.clock.clone(),
            outline: Outline::of(program),
            slots: self.world.slots(),
            actions: self.saved_actions(program),
            debts: self.saved_debts(program),
            grips: self.grips(),
            scenery: self.world.scenery(),
            overrides: self.saved_overrides(program),
            blocks: self.saved_blocks(program, &timers),
            objects: objects.into_iter().map(|object| self.saved_object(program, object, &timers)).collect(),
        }
    }

    fn saved_object(&mut self, program: &Program, id: ObjectId, timers: &Timers) -> SavedObject {
        let active = self.active_bodies(program, id);
        let values = self.saved_values(program, id, &active);
        let (object, key) = (self.world.object(id), |body: BodyId| program.bodies[body].key.clone());
        let (mut recalled, mut histories) = (Vec::new(), Vec::new());
        for &(part, row) in &self.world.tenants[id.slot()].parts {
            for machine in program.layout.parts[part].machines.iter().map(|&machine| &program.layout.machines[machine])
            {
                let last = last_state(&self.world, machine, row as usize);
                recalled.extend((last != WHOLE && self.state(machine, row as usize).is_none()).then(|| key(last)));
                let states =
                    machine.history.map_or(&[][..], |history| self.world.box_columns[history][row as usize].items());
                histories.extend(
                    (!states.is_empty()).then(|| states.iter().map(|it| key(BodyId(it.as_number() as u32))).collect()),
                );
            }
        }
        let children: Vec<ObjectId> = self.world.children(id).collect();
        let is_in_order = children.is_sorted_by_key(|&child| self.world.object(child).serial);
        SavedObject {
            id,
            class: program.classes[object.class].key.clone(),
            serial: object.serial,
            keeper: object.keeper,
            kept_in: key(object.kept_in),
            parent: object.parent,
            former_parent: object.former_parent,
            pose: (object.parent != object.keeper)
                .then(|| [self.world.world_position(id), self.world.world_rotation(id)])
                .filter(|pose| pose.iter().all(|part| part.is_finite())),
            children: if is_in_order { Vec::new() } else { children },
            name: program.classes[object.class].name.clone(),
            given: object.given().iter().map(|&slot| slot_key(program, slot)).collect(),
            stream: Hex(self.world.columns[program.layout.random].values[id.slot()].to_bits()),
            values,
            bodies: active.into_iter().map(|(body, row)| self.saved_body(program, id, body, row, timers)).collect(),
            recalled,
            histories,
        }
    }

    fn saved_values(&mut self, program: &Program, object: ObjectId, active: &[(BodyId, usize)]) -> Vec<SavedValue> {
        let mut values = Vec::new();
        for (slot, setting) in self.slots(program, object, active.iter().map(|&(body, _)| body)) {
            if object == ObjectId::SCENE && matches!(slot, Slot::Field(field) if program.stored.contains(&field)) {
                continue;
            }
            let value = match self.overrides.get(&(object, slot)) {
                Some(stack) => stack.base.clone(),
                None => read_slot(&mut self.world, object, slot),
            };
            let is_default = |field: FieldId| PROPERTIES.get(field.index()).is_some_and(|it| it.default == value);
            if setting.is_none() && matches!(slot, Slot::Field(field) if is_default(field)) {
                continue;
            }
            values.push(SavedValue {
                slot: slot_key(program, slot),
                source: setting.map(|setting| Source::of(&program.functions[setting.value])),
                is_untouched: setting.is_some_and(|setting| self.is_untouched(program, object, setting, &value)),
                value: Named::new(program, &value),
            });
        }
        values
    }

    /// All that an object holds while these bodies are active, each with its starting value if it has one.
    pub(super) fn slots(
        &self,
        program: &Program,
        object: ObjectId,
        active: impl Iterator<Item = BodyId>,
    ) -> Vec<(Slot, Option<Setting>)> {
        let (own, class) = (self.world.object(object), &program.classes[self.world.object(object).class]);
        let active: Vec<BodyId> = active.collect();
        let variables = active.iter().flat_map(|&body| &program.bodies[body].variables);
        let settings = class.settings.iter().filter(|setting| !is_overruled(own, setting.slot)).chain(variables);
        let mut slots: Vec<_> = settings.map(|&setting| (setting.slot, Some(setting))).collect();
        let mut set: Vec<Slot> = slots.iter().map(|(slot, _)| *slot).collect();
        set.sort_unstable();
        let fields = class.parts.iter().chain([&PartId::OBJECT]).flat_map(|&part| &program.layout.parts[part].fields);
        let is_held = |body: BodyId| program.bodies[body].kind == BodyKind::Root || active.contains(&body);
        let held = fields.filter(|&&field| is_held(program.fields[field].body)).map(|&field| Slot::Field(field));
        slots.extend(held.filter(|slot| set.binary_search(slot).is_err()).map(|slot| (slot, None)));
        slots
    }

    /// Computes a starting value again, to see whether play has changed it.
    fn is_untouched(&mut self, program: &Program, object: ObjectId, setting: Setting, value: &Value) -> bool {
        let function = &program.functions[setting.value];
        let stored = stored_by(setting.slot);
        if !function.is_repeatable || (function.sources_fingerprint == 0 && stored.is_none()) {
            return false;
        }
        let effects = self.world.effects.len();
        let again = self.value(program, setting.value, object, &[]);
        self.world.effects.truncate(effects);
        let (Some(again), Some(field)) = (again.clone(), stored) else { return again.as_ref() == Some(value) };
        let before = self.world.vec3(object, field);
        let is_same = write_slot(&mut self.world, object, setting.slot, again).is_ok()
            && self.world.vec3(object, field) == before;
        self.world.set(object, field, Value::Vec3(before));
        is_same
    }

    fn saved_body(&self, program: &Program, object: ObjectId, id: BodyId, row: usize, timers: &Timers) -> SavedBody {
        let (body, layout) = (&program.bodies[id], &program.layout.bodies[id]);
        let (word, function) = (|column| self.world.columns[column].values[row], |id| &program.functions[id]);
        let timer = |(index, timer): (u32, &Timer)| SavedTimer {
            repeats: timer.repeats,
            length: Source::of(function(timer.length)),
            block: Hex(function(timer.run).fingerprint),
            pending: timers.get(&(object, index)).copied(),
        };
        let state_value = |(index, value): (usize, &StateValue)| {
            let target = word::to_object(word(layout.values.plus(index)));
            let stack = self.overrides.get(&(target, value.setting.slot));
            let layer = stack.and_then(|stack| stack.layers.get((object, id, index)));
            SavedStateValue {
                slot: slot_key(program, value.setting.slot),
                path: value.target.map(|target| Hex(function(target).fingerprint)),
                source: Source::of(function(value.setting.value)),
                written: layer.map(|layer| (target, Named::new(program, &layer.value))),
            }
        };
        let when = |(index, when): (usize, &When)| {
            (Hex(function(when.condition).fingerprint), word(layout.whens.plus(index)) != 0.0)
        };
        SavedBody {
            key: body.key.clone(),
            path: if body.is_state() { program.state_path(id) } else { String::new() },
            entered: word(layout.machine.entered).to_bits(),
            progress: layout.machine.progress.filter(|_| layout.finishes).map(word),
            whens: body.whens.iter().enumerate().map(when).collect(),
            timers: layout.timers.clone().zip(&body.timers).map(timer).collect(),
            values: body.values.iter().enumerate().map(state_value).collect(),
        }
    }

    fn saved_overrides(&mut self, program: &Program) -> Vec<SavedOverride> {
        let mut keys: Vec<_> =
            self.overrides.keys().copied().filter(|(target, _)| self.world.exists(*target)).collect();
        keys.sort_unstable();
        let saved = keys.into_iter().filter_map(|(target, slot)| {
            let stack = &self.overrides[&(target, slot)];
            Some(SavedOverride {
                target,
                slot: slot_key(program, slot),
                base: Named::new(program, &stack.base),
                current: Named::new(program, &read_slot(&mut self.world, target, slot)),
                latest: stack.layers.last().map(|layer| (layer.object, program.bodies[layer.body].key.clone()))?,
            })
        });
        saved.collect()
    }

    fn saved_blocks(&self, program: &Program, timers: &Timers) -> Vec<SavedBlock> {
        let tasks: FxHashMap<u64, _> = self.waits.tasks.iter().map(|(id, task)| (id.moment, task)).collect();
        let rebinds: FxHashMap<u64, _> = self.controls.rebinds.iter().map(|it| (it.wait.moment, it)).collect();
        let mut ids: Vec<WaitId> = self.waits.ids().filter(|&id| self.is_waiting(program, id)).collect();
        ids.sort_unstable();
        let saved = ids.into_iter().filter_map(|id| {
            let waiting = self.waits.get(id).filter(|waiting| !waiting.block.is_test)?;
            let wait = match (waiting.wait, tasks.get(&id.moment)) {
                (Wait::Woken, Some(task)) => SavedWait::Task {
                    object: task.object,
                    work: saved_work(task.work.clone()),
                    is_interrupted: task.is_interrupted(&self.world),
                },
                (Wait::Woken, None) if let Some(rebind) = rebinds.get(&id.moment) => {
                    SavedWait::Rebind(SavedAction::new(program, rebind.object, rebind.action), rebind.pressed.clone())
                }
                (Wait::Woken, None) => SavedWait::Timer(*timers.get(&(ObjectId::NONE, id.index))?),
                (Wait::Until, _) => SavedWait::Until,
                (Wait::Signal(Signal::Event(_, object) | Signal::Action(object, ..), _), _) => {
                    SavedWait::Signal(object)
                }
                (Wait::Signal(..), _) => SavedWait::Signal(ObjectId::NONE),
                (Wait::Branches { left, .. }, _) => SavedWait::Branches(left),
            };
            let block = waiting.block;
            Some(SavedBlock {
                moment: id.moment,
                object: block.stay.object,
                body: program.bodies[block.stay.body].key.clone(),
                run: block.run,
                parent: block.parent.map(|parent| parent.moment),
                is_main: block.is_main,
                frames: saved_frames(program, waiting)?,
                wait,
            })
        });
        saved.collect()
    }
}

fn saved_work(work: Work) -> SavedWork {
    match work {
        Work::Animate { from, to, elapsed, seconds, easing, .. } => {
            SavedWork::Animate { from: Named::Plain(from), to: Named::Plain(to), elapsed, seconds, easing }
        }
        Work::Move { place, speed } => SavedWork::Move { place: Named::Plain(place), speed },
        Work::Turn { place, speed } => SavedWork::Turn { place: Named::Plain(place), speed },
        Work::Clip { serial } => SavedWork::Clip { serial },
        Work::Fly(flight) => SavedWork::Fly(flight),
        Work::Narrate { file, elapsed } => SavedWork::Narrate { file, elapsed },
    }
}

fn saved_frames(program: &Program, waiting: &Waiting) -> Option<Vec<SavedFrame>> {
    let frames = waiting.frames.iter().map(|frame| {
        let function = &program.functions[frame.function];
        let rest = function.rests.binary_search_by_key(&frame.address, |rest| rest.address).ok()?;
        let locals = function.rests[rest].locals.iter().map(|(ty, home)| match ty.flat() {
            Some(flat) => Named::new(
                program,
                &Value::from_words(flat, &waiting.words[frame.words as usize + usize::from(*home)..]),
            ),
            None => Named::new(program, &waiting.boxes[frame.boxes as usize + usize::from(*home)]),
        });
        Some(SavedFrame {
            function: function.key.clone(),
            name: function.name.clone(),
            body: program.bodies[function.body].key.clone(),
            fingerprint: Hex(function.fingerprint),
            rest: (rest, function.rests.len()),
            this: frame.this,
            locals: locals.collect(),
        })
    });
    frames.collect()
}

pub(super) fn slot_key(program: &Program, slot: Slot) -> Key {
    match slot {
        Slot::Field(field) => program.fields[field].key.clone(),
        Slot::Computed(builtin) => LIBRARY[builtin].signature.name.into(),
    }
}

/// The class of each object declaration, with the fingerprint of the `for`s around it.
pub(super) fn declarations(program: &Program) -> impl Iterator<Item = (ClassId, u64)> + '_ {
    let mut stack: Vec<(&Declared, u64)> =
        program.bodies.values().flat_map(|body| &body.objects).map(|it| (it, 0)).collect();
    std::iter::from_fn(move || {
        loop {
            match stack.pop()? {
                (&Declared::Object { class, .. }, around) => return Some((class, around)),
                (Declared::Each { list, inside }, around) => {
                    let list = &program.functions[*list];
                    let print = scramble(scramble(around ^ list.fingerprint) ^ list.sources_fingerprint);
                    stack.extend(inside.iter().map(|declared| (declared, print)));
                }
            }
        }
    })
}
