//! Takes a snapshot up in a new run: first what is unchanged, and then what the edit calls for.

use rustc_hash::{FxHashMap, FxHashSet};

use super::take::slot_key;
use super::{Key, Snapshot};
use crate::builtins::LIBRARY;
use crate::check::is_helper;
use crate::program::{BodyId, ClassId, FunctionId, ObjectId, PartId, Program, Slot, Value};
use crate::sim::Run;
use crate::sim::activity::Stay;
use crate::sim::block::Block;
use crate::sim::machine::Way;

pub(super) struct Restoring<'a> {
    pub snapshot: &'a Snapshot,
    pub classes: FxHashMap<&'a str, ClassId>,
    pub bodies: FxHashMap<&'a str, BodyId>,
    pub slots: FxHashMap<Key, Slot>,
    /// The objects of a `for` whose list no longer calls for them.
    pub surplus: Vec<ObjectId>,
    /// The states to enter afresh, since a block of theirs was edited while it waited.
    pub afresh: Vec<Stay>,
    /// The same, for the handlers of a body that is no state.
    pub reruns: Vec<Rerun>,
    /// Whether objects have come, gone or been given another place, which the framing camera then follows.
    pub has_moved: bool,
    reset: Vec<String>,
    is_listed: FxHashSet<String>,
}

pub(super) struct Rerun {
    pub stay: Stay,
    pub function: FunctionId,
    pub arguments: Vec<Value>,
}

impl Restoring<'_> {
    /// Notes something of an object's for the line that says what was reset.
    pub fn reset(&mut self, run: &Run, object: ObjectId, what: &str) {
        let name =
            if object == ObjectId::SCENE { what.to_owned() } else { format!("{}.{what}", run.world.name(object)) };
        if !is_helper(what) && self.is_listed.insert(name.clone()) {
            self.reset.push(name);
        }
    }
}

impl Run {
    /// Fills an empty run. No handler runs yet.
    pub(super) fn restore_all<'a>(&mut self, program: &'a Program, snapshot: &'a Snapshot) -> Restoring<'a> {
        let computed = LIBRARY.iter().filter(|(_, builtin)| builtin.setter.is_some()).map(|(id, _)| Slot::Computed(id));
        let slots = program.fields.ids().map(Slot::Field).chain(computed);
        let mut restoring = Restoring {
            snapshot,
            classes: program.classes.iter().map(|(id, class)| (class.key.as_str(), id)).collect(),
            bodies: program.bodies.iter().map(|(id, body)| (body.key.as_str(), id)).collect(),
            slots: slots.map(|slot| (slot_key(program, slot), slot)).collect(),
            surplus: Vec::new(),
            afresh: Vec::new(),
            reruns: Vec::new(),
            has_moved: false,
            reset: Vec::new(),
            is_listed: FxHashSet::default(),
        };
        (self.moment, self.clock) = (snapshot.moment, snapshot.clock.clone());
        (self.world.seed, self.world.made) = (snapshot.seed.0, snapshot.made);

        let objects = self.restore_objects(program, &mut restoring);
        self.world.restore_scenery(&snapshot.scenery);
        let stays = self.restore_states(program, &mut restoring, &objects);
        self.restore_values(program, &mut restoring, &objects);
        self.watch_stored(program);
        self.restore_state_values(program, &restoring, &stays);
        self.restore_timers(program, &stays);
        self.restore_blocks(program, &mut restoring);
        self.restore_input(program, &restoring);
        self.restore_progress(program, &stays);
        self.measure_tick();
        restoring
    }

    /// Enters what is new or must start afresh, and gives the names of all that was reset.
    pub(super) fn catch_up(&mut self, program: &Program, mut restoring: Restoring) -> Vec<String> {
        for &object in &restoring.surplus {
            // Only the scene can't be destroyed.
            let _ = self.destroy(object);
        }
        self.settle(program, 0);
        restoring.afresh.sort_by_key(|stay| program.layout.bodies[stay.body].order);
        for stay in std::mem::take(&mut restoring.afresh) {
            if let Some(row) = self.row_during(program, stay) {
                restoring.reset(self, stay.object, &program.state_path(stay.body));
                self.moving(program, |run| {
                    run.switch(program, stay.object, Some(stay.body), stay.body, row, Way::default())
                });
            }
        }
        let mut objects: Vec<ObjectId> = self.world.all(PartId::OBJECT).collect();
        objects.sort_by_key(|&object| self.world.object(object).serial);
        for object in objects {
            self.start_idle_machines(program, object);
            self.admit(program, object);
        }
        for Rerun { stay, function, arguments } in std::mem::take(&mut restoring.reruns) {
            if let Some(row) = self.row_during(program, stay) {
                let block = Block { is_main: program.bodies[stay.body].enter == Some(function), ..Block::new(stay) };
                let go = self.run_block(program, function, block, row, |run, frame| run.stack.pass(frame, &arguments));
                go.into_iter().for_each(|go| self.go(program, go, row));
            }
        }
        if restoring.has_moved {
            self.world.frame_afresh();
        }
        restoring.reset
    }

    /// Enters the first state of each machine that is new, or whose active state is gone.
    fn start_idle_machines(&mut self, program: &Program, object: ObjectId) {
        for (body, row) in self.active_bodies(program, object) {
            let stay = Stay { object, body, moment: self.moment };
            for &machine in &program.bodies[body].machines {
                if self.lasts(program, stay, row) && self.state(&program.layout.machines[machine], row).is_none() {
                    let first = program.machines[machine].states[0];
                    self.moving(program, |run| run.enter(program, object, first, row, Way::default()));
                }
            }
        }
    }
}
