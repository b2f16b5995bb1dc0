//! Which bodies are active, for which objects, and since when.

use super::Run;
use crate::program::{BodyId, MachineLayout, ObjectId, PartId, Program};
use crate::world::{Bits, World};

/// In place of the moment of entry, while a state's `exit`s run. It is still active, but holds nothing any more.
const LEAVING: u64 = 1 << 62;

/// One stay of one object in one body. What a body holds names it, and is dropped once it is found to be over, so that
/// leaving a state needn't look for its timers and blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stay {
    pub object: ObjectId,
    pub body: BodyId,
    /// Any moment during the stay.
    pub moment: u64,
}

/// By the layout's `tracked`.
#[derive(Clone, Default)]
pub(super) struct Activity {
    /// The rows in which each body is active.
    pub members: Vec<Bits>,
    /// Those of them that have been since this tick's `every tick` blocks began.
    pub ticking: Vec<Bits>,
}

impl Activity {
    pub fn new(program: &Program) -> Self {
        let sets = vec![Bits::default(); program.layout.tracked.len()];
        Self { members: sets.clone(), ticking: sets }
    }
}

/// The state that a machine has been in since that moment or before.
#[inline(always)]
pub(super) fn state_since(world: &World, machine: &MachineLayout, row: usize, moment: u64) -> Option<BodyId> {
    let entered = world.columns[machine.entered].values[row].to_bits();
    (entered.wrapping_sub(1) < moment).then(|| last_state(world, machine, row))
}

/// The state that a machine is in, or last was in. Before its first, that is a body of no machine.
#[inline(always)]
pub(super) fn last_state(world: &World, machine: &MachineLayout, row: usize) -> BodyId {
    BodyId(world.columns[machine.state].values[row].to_bits() as u32)
}

/// What `is` gives.
#[inline]
pub(super) fn is_in(world: &World, program: &Program, row: usize, state: BodyId) -> bool {
    state_since(world, &program.layout.bodies[state].machine, row, LEAVING) == Some(state)
}

impl Run {
    /// The object's row in the body's part, while the stay lasts.
    #[inline(always)]
    pub(super) fn row_during(&self, program: &Program, stay: Stay) -> Option<usize> {
        let row = self.world.row(stay.object, program.bodies[stay.body].part)?;
        self.lasts(program, stay, row).then_some(row)
    }

    #[inline(always)]
    pub(super) fn lasts(&self, program: &Program, stay: Stay, row: usize) -> bool {
        state_since(&self.world, &program.layout.bodies[stay.body].machine, row, stay.moment) == Some(stay.body)
    }

    /// The state that a machine is in, unless that is being left.
    #[inline(always)]
    pub(super) fn state(&self, machine: &MachineLayout, row: usize) -> Option<BodyId> {
        state_since(&self.world, machine, row, self.moment)
    }

    /// The present stay of a row's object in a body that is active there.
    #[inline]
    pub(super) fn stay(&self, program: &Program, body: BodyId, row: usize) -> Stay {
        Stay { object: self.world.rows[program.bodies[body].part].objects[row], body, moment: self.moment }
    }

    /// Makes a body its machine's state, and does nothing else.
    #[inline(always)]
    pub(super) fn activate(&mut self, program: &Program, stay: Stay, row: usize) {
        let (layout, columns) = (&program.layout.bodies[stay.body], &mut self.world.columns);
        columns[layout.machine.state].values[row] = f64::from_bits(stay.body.0.into());
        columns[layout.machine.entered].values[row] = f64::from_bits(stay.moment);
        if let Some(progress) = layout.machine.progress {
            columns[progress].values[row] = 0.0;
        }
        if let Some(tracked) = layout.tracked {
            self.activity.members[tracked as usize].insert(row);
            let body = &program.bodies[stay.body];
            (0..body.whens.len()).for_each(|index| columns[layout.whens.plus(index)].values[row] = 0.0);
            if !body.actions.is_empty() {
                self.add_actions(program, stay);
            }
        }
    }

    #[inline(always)]
    pub(super) fn begin_leaving(&mut self, machine: &MachineLayout, row: usize) {
        self.world.columns[machine.entered].values[row] = f64::from_bits(LEAVING);
    }

    #[inline(always)]
    pub(super) fn deactivate(&mut self, program: &Program, object: ObjectId, body: BodyId, row: usize) {
        let layout = &program.layout.bodies[body];
        self.world.columns[layout.machine.entered].values[row] = 0.0;
        if let Some(tracked) = layout.tracked {
            self.activity.members[tracked as usize].remove(row);
            self.activity.ticking[tracked as usize].remove(row);
            if !program.bodies[body].actions.is_empty() {
                self.remove_actions(program, object, body);
            }
        }
    }

    /// An object's active bodies, outer ones first, each with its row.
    pub(super) fn active_bodies(&self, program: &Program, object: ObjectId) -> Vec<(BodyId, usize)> {
        let parts = self.world.tenant(object).into_iter().flat_map(|tenant| &tenant.parts).rev();
        let root_machine = |part: PartId| program.bodies[program.parts[part].root].machine;
        let mut machines: Vec<_> = parts.map(|&(part, row)| (root_machine(part), row as usize)).collect();
        let mut bodies = Vec::new();
        while let Some((machine, row)) = machines.pop() {
            if let Some(body) = self.state(&program.layout.machines[machine], row) {
                bodies.push((body, row));
                machines.extend(program.bodies[body].machines.iter().rev().map(|&inner| (inner, row)));
            }
        }
        bodies
    }

    /// Closes the gaps that destroyed objects left in a part's rows.
    pub(super) fn compact(&mut self, program: &Program, part: PartId) {
        self.world.compact(part);
        for &tracked in &program.layout.parts[part].tracked {
            let (body, rows) = (program.layout.tracked[tracked as usize], self.world.rows[part].objects.len());
            self.activity.members[tracked as usize] =
                (0..rows).filter(|&row| is_in(&self.world, program, row, body)).collect();
            self.activity.ticking[tracked as usize] = Bits::default();
        }
    }
}
