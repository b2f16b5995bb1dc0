//! Which instructions of one function are needed: those that change the cone, and all that these depend on.

use super::Growth;
use super::registers::{governed, shared_registers, successors, target, touches};
use crate::program::code::{Act, Function, Op};
use crate::program::{FunctionId, Id, Program};
use crate::world::Bits;

#[derive(Default)]
pub struct Flow {
    pub needed: Bits,
    /// The registers whose values on entry are needed.
    pub parameters: Bits,
    /// How much it had to go on when it was last worked out.
    grounds: usize,
}

impl Growth<'_> {
    pub(super) fn follow(&mut self, id: FunctionId) {
        let (program, function) = (self.program, &self.program.functions[id]);
        let mut needed = std::mem::take(&mut self.flows[id].needed);
        let (is_watched, mut grounds) = (self.is_watched(function), 0);
        if is_watched && function.is_handler {
            self.cone.acting.insert(id.index());
        }
        for address in 0..function.ops.len() {
            if self.changes_cone(function, address) || (is_watched && self.may_go_wrong(function, address)) {
                needed.insert(address);
                self.cone.acting.insert(id.index());
            }
        }
        if !self.in_play.contains(id.index()) {
            return;
        }
        let (runs, is_asked) = (self.cone.runs(id), self.asked.contains(id.index()));
        for (address, op) in function.ops.iter().enumerate() {
            match op {
                Op::Return { .. } | Op::ReturnBox { .. } if is_asked => needed.insert(address),
                _ if runs && self.takes_time(op) => needed.insert(address),
                _ => {}
            }
            if let Op::Call { function: callee, .. } = op {
                grounds += self.flows[*callee].parameters.len();
                if needed.contains(address) && self.cone.freehand.contains(callee.index()) {
                    self.cone.freehand.insert(id.index());
                }
            }
        }
        if !needed.is_empty() && self.flows[id].grounds != grounds + needed.len() {
            self.flows[id].parameters = self.spread(function, &mut needed);
            self.flows[id].grounds = grounds + needed.len();
            for address in needed.iter() {
                self.depend_on(id, address);
                if let Op::Call { function: callee, .. } = function.ops[address]
                    && !program.functions[callee].rests.is_empty()
                {
                    self.cone.timed.insert(callee.index());
                }
            }
        }
        self.flows[id].needed = needed;
    }

    /// Goes backwards through the function with the registers whose values are needed, and gives those of its start.
    fn spread(&mut self, function: &Function, needed: &mut Bits) -> Bits {
        let (mut live, mut shared) = (vec![Bits::default(); function.ops.len()], Bits::default());
        let (shared_words, shared_boxes) = shared_registers(function);
        let mut size = usize::MAX;
        loop {
            for (address, op) in function.ops.iter().enumerate().rev() {
                let mut after = shared.clone();
                successors(function, address).into_iter().for_each(|next| after.include(&live[next]));
                let touches = touches(self.program, function, op);
                let is_read = touches.writes.clone().any(|register| after.contains(register));
                if is_read || (!needed.contains(address) && leads_to(function, address, needed)) {
                    needed.insert(address);
                }
                touches.replaces.for_each(|register| after.remove(register));
                if needed.contains(address) {
                    touches.reads.into_iter().flatten().for_each(|register| after.insert(register));
                    if let Op::Call { function: id, words, boxes, .. } = *op {
                        if is_read {
                            self.asked.insert(id.index());
                        }
                        let own_words = usize::from(self.program.functions[id].words);
                        for register in self.flows[id].parameters.iter() {
                            after.insert(match register.checked_sub(own_words) {
                                Some(index) => usize::from(function.words) + usize::from(boxes) + index,
                                None => usize::from(words) + register,
                            });
                        }
                    }
                }
                // A branch may read these at any moment of another.
                let is_shared = |register: &usize| *register < shared_words || shared_boxes.contains(register);
                after.iter().filter(is_shared).for_each(|register| shared.insert(register));
                live[address].include(&after);
            }
            if std::mem::replace(&mut size, needed.len() + live.iter().map(Bits::len).sum::<usize>()) == size {
                return live.swap_remove(0);
            }
        }
    }
}

/// Whether a jump, or a widget, decides if a needed instruction runs.
fn leads_to(function: &Function, address: usize, needed: &Bits) -> bool {
    let op = &function.ops[address];
    if let Op::Act(act) = op
        && let Act::Widget { block: Some(block), .. } = **act
    {
        let (mut seen, mut next) = (Bits::default(), vec![block as usize]);
        while let Some(at) = next.pop() {
            if !seen.contains(at) {
                seen.insert(at);
                next.extend(successors(function, at));
            }
        }
        return seen.iter().any(|at| needed.contains(at));
    }
    let decides = target(op).is_some() && !matches!(op, Op::Jump { .. } | Op::Loop { .. });
    decides && governed(function, address).any(|at| needed.contains(at))
}

/// Adds a function, and all that it calls however indirectly.
pub fn add_callees(program: &Program, function: FunctionId, functions: &mut Bits) {
    let mut next = vec![function];
    while let Some(function) = next.pop() {
        if !functions.contains(function.index()) {
            functions.insert(function.index());
            let ops = program.functions[function].ops.iter();
            next.extend(ops.filter_map(|op| if let Op::Call { function, .. } = op { Some(*function) } else { None }));
        }
    }
}
