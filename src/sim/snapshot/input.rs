//! Writes out and restores the input actions, and the edges that pauses have held back.

use rustc_hash::FxHashMap;

use super::restore::Restoring;
use super::saved::{SavedAction, SavedButton, SavedDebts, SavedRelease};
use crate::input::ActionState;
use crate::program::{ActionId, BodyId, Edge, ObjectId, Program};
use crate::sim::Run;
use crate::sim::activity::Stay;
use crate::sim::edges::Debts;
use crate::sim::waits::Signal;

impl SavedAction {
    pub(super) fn new(program: &Program, object: ObjectId, id: ActionId) -> Self {
        let action = &program.actions[id];
        Self { object, body: program.bodies[action.body].key.clone(), name: action.name.clone() }
    }
}

impl Restoring<'_> {
    pub fn action(&self, program: &Program, saved: &SavedAction) -> Option<ActionId> {
        let actions = &program.bodies[*self.bodies.get(&*saved.body)?].actions;
        actions.iter().copied().find(|&id| program.actions[id].name == saved.name)
    }
}

impl Run {
    pub(super) fn saved_actions(&self, program: &Program) -> Vec<(SavedAction, ActionState)> {
        let actions = self.controls.actions.iter();
        actions.map(|(&(_, id), (object, state))| (SavedAction::new(program, *object, id), state.clone())).collect()
    }

    pub(super) fn saved_debts(&self, program: &Program) -> SavedDebts {
        let Debts { missed, owed, waits } = &self.controls.debts;
        let release = |object, body: BodyId, signal| {
            let button = match signal {
                Signal::Action(owner, id, _) => SavedButton::Action(SavedAction::new(program, owner, id)),
                Signal::Control(control, _) => SavedButton::Control(control),
                Signal::Event(..) | Signal::Any(..) => return None,
            };
            Some(SavedRelease { object, body: program.bodies[body].key.clone(), button })
        };
        let owed = owed.iter().filter_map(|&(stay, it)| Some((release(stay.object, stay.body, it)?, stay.moment)));
        SavedDebts {
            missed: missed.iter().filter_map(|&(object, body, signal)| release(object, body, signal)).collect(),
            owed: owed.collect(),
            waits: waits.iter().map(|(id, &edge)| (id.moment, edge)).collect(),
        }
    }

    /// The states and the waiting blocks must have been restored.
    pub(super) fn restore_input(&mut self, program: &Program, restoring: &Restoring) {
        for (saved, state) in &restoring.snapshot.actions {
            let id = restoring.action(program, saved).filter(|_| self.world.exists(saved.object));
            if let Some(fresh) = id.and_then(|id| self.action_state(saved.object, id)) {
                *fresh = state.clone();
            }
        }
        let release = |saved: &SavedRelease| {
            let signal = match &saved.button {
                SavedButton::Action(it) => Signal::Action(it.object, restoring.action(program, it)?, Edge::Released),
                SavedButton::Control(control) => Signal::Control(*control, Edge::Released),
            };
            Some((saved.object, *restoring.bodies.get(&*saved.body)?, signal))
        };
        let SavedDebts { missed, owed, waits } = &restoring.snapshot.debts;
        let owed = owed.iter().filter_map(|&(ref saved, moment)| {
            release(saved).map(|(object, body, signal)| (Stay { object, body, moment }, signal))
        });
        let edges: FxHashMap<u64, Edge> = waits.iter().copied().collect();
        self.controls.debts = Debts {
            missed: missed.iter().filter_map(release).collect(),
            owed: owed.collect(),
            waits: self.waits.ids().filter_map(|id| Some((id, *edges.get(&id.moment)?))).collect(),
        };
    }
}
