//! Restores the blocks that wait.

use rustc_hash::{FxHashMap, FxHashSet};

use super::restore::Restoring;
use super::{SavedBlock, SavedFrame, SavedWait};
use crate::builtins::{Task, Work};
use crate::program::code::{Act, Input, Op};
use crate::program::{FunctionId, ObjectId, Program, Value};
use crate::sim::Run;
use crate::sim::activity::Stay;
use crate::sim::block::Block;
use crate::sim::rebind::Rebind;
use crate::sim::stack::Frame;
use crate::sim::timers::Timer;
use crate::sim::waits::{Signal, Wait, WaitId, Waiting};

/// The functions that can wait, by their body's key and their fingerprint.
type Functions<'a> = FxHashMap<(&'a str, u64), Vec<FunctionId>>;

impl Run {
    /// A block that wasn't edited goes on. For one that was, its state is noted to be entered afresh.
    pub(super) fn restore_blocks(&mut self, program: &Program, restoring: &mut Restoring) {
        let mut functions = Functions::default();
        for (id, function) in program.functions.iter().filter(|(_, function)| !function.rests.is_empty()) {
            functions.entry((&program.bodies[function.body].key, function.fingerprint)).or_default().push(id);
        }
        let (mut ids, mut edited) = (FxHashMap::<u64, WaitId>::default(), FxHashSet::default());
        for saved in &restoring.snapshot.blocks {
            let Some(&body) = restoring.bodies.get(&*saved.body) else { continue };
            let stay = Stay { object: saved.object, body, moment: saved.moment };
            let parent = saved.parent.map(|parent| ids.get(&parent).copied());
            if self.row_during(program, stay).is_none() || parent == Some(None) {
                continue;
            }
            let block = Block { run: saved.run, parent: parent.flatten(), is_main: saved.is_main, ..Block::new(stay) };
            if let Some(id) = self.restore_block(program, &functions, saved, block) {
                ids.insert(saved.moment, id);
                continue;
            }
            let is_main = self.waits.cancel_ancestors(block).is_main;
            self.waits.ended_runs.extend(Some(block.run).filter(|&run| run != 0));
            let body = &program.bodies[body];
            let enter = body.enter.filter(|&enter| is_main || program.functions[enter].key == saved.frames[0].function);
            if body.is_state() {
                restoring.afresh.push(stay);
            } else if let Some(enter) = enter.filter(|_| edited.insert((stay.object, stay.body))) {
                restoring.enters.push((stay, enter));
            }
        }
    }

    fn restore_block(
        &mut self,
        program: &Program,
        functions: &Functions,
        saved: &SavedBlock,
        block: Block,
    ) -> Option<WaitId> {
        let mut waiting = Waiting::empty(block);
        let mut last = None;
        for frame in &saved.frames {
            // An action whose object the edit took away returns at once.
            if !self.world.exists(frame.this) && last.is_some() {
                return Some(self.keep_until(program, saved.moment, waiting, 0, 0));
            }
            last = Some(self.restore_frame(program, functions, frame, last, &mut waiting)?);
        }
        let Op::Act(act) = last? else { return None };
        waiting.wait = match (&saved.wait, &**act) {
            (SavedWait::Timer(timer), Act::Wait { .. } | Act::Animate { .. } | Act::Native { .. }) => {
                return Some(self.keep_until(program, saved.moment, waiting, timer.left, timer.length));
            }
            (&SavedWait::Task { object, ref work, is_interrupted }, Act::Animate { .. } | Act::Native { .. }) => {
                let mut task = Task { object, id: saved.moment, work: work.clone() };
                if let (Work::Animate { slot, to, .. }, Act::Animate { slot: new, flat, .. }) = (&mut task.work, &**act)
                {
                    *slot = Some(*new).filter(|_| to.write_words(&mut [0.0; 4]) == flat.width())?;
                }
                if !is_interrupted && self.world.exists(object) {
                    task.claim(&mut self.world);
                }
                let id = self.keep(program, saved.moment, waiting);
                self.waits.tasks.push((id, task));
                return Some(id);
            }
            (&SavedWait::Rebind(object, ref body, ref name, ref pressed), Act::Native { .. }) => {
                let mut actions = program.actions.iter();
                let (action, _) = actions.find(|(_, it)| it.name == *name && program.bodies[it.body].key == *body)?;
                let wait = self.keep(program, saved.moment, waiting);
                self.controls.rebinds.push(Rebind { wait, object, action, pressed: pressed.clone() });
                return Some(wait);
            }
            (SavedWait::Until, Act::Until) => Wait::Until,
            (&SavedWait::Signal(object), &Act::WaitForEvent { event, values, .. }) => {
                Wait::Signal(Signal::Event(event, object), Some(values))
            }
            (SavedWait::Signal(_), &Act::WaitForAny { event, part, values }) => {
                Wait::Signal(Signal::Any(event, part), Some(values))
            }
            (&SavedWait::Signal(object), &Act::WaitForEdge { input, edge }) => Wait::Signal(
                match input {
                    Input::Control(control) => Signal::Control(control, edge),
                    Input::Action(_, action) => Signal::Action(object, action, edge),
                },
                None,
            ),
            (&SavedWait::Branches(left), &Act::Fork { words, boxes, .. }) => Wait::Branches { left, words, boxes },
            _ => return None,
        };
        Some(self.keep(program, saved.moment, waiting))
    }

    fn keep_until(&mut self, program: &Program, moment: u64, waiting: Waiting, left: i64, length: i64) -> WaitId {
        let id = self.keep(program, moment, waiting);
        self.set_timer(program, Timer { due: left, moment, length, object: ObjectId::NONE, index: id.index });
        id
    }

    /// Adds a frame above that of the call, if any, and gives the instruction that it stands at.
    fn restore_frame<'a>(
        &self,
        program: &'a Program,
        functions: &Functions,
        saved: &SavedFrame,
        call: Option<&Op>,
        waiting: &mut Waiting,
    ) -> Option<&'a Op> {
        let (id, words, boxes) = match (call, waiting.frames.last()) {
            (Some(&Op::Call { function, words, boxes, .. }), Some(caller)) => {
                (function, caller.words + u32::from(words), caller.boxes + u32::from(boxes))
            }
            (None, _) => {
                let alike = functions.get(&(&*saved.body, saved.fingerprint))?;
                let by_key = alike.iter().find(|&&id| program.functions[id].key == saved.function);
                (*by_key.or_else(|| alike.iter().find(|&&id| program.functions[id].name == saved.name))?, 0, 0)
            }
            _ => return None,
        };
        let function = &program.functions[id];
        let rest = function.rests.get(saved.rest.0).filter(|rest| rest.locals.len() == saved.locals.len())?;
        if function.fingerprint != saved.fingerprint || function.rests.len() != saved.rest.1 {
            return None;
        }
        let frame = Frame { function: id, address: rest.address, this: saved.this, row: 0, words, boxes };
        let (words_end, boxes_end) = frame.end(function);
        waiting.words.resize(words_end as usize, 0.0);
        waiting.boxes.resize(boxes_end as usize, Value::Nothing);
        for ((ty, home), local) in rest.locals.iter().zip(&saved.locals) {
            let (value, home) = (local.adopt(&self.world, ty)?, usize::from(*home));
            match ty.flat() {
                Some(_) => drop(value.write_words(&mut waiting.words[words as usize + home..])),
                None => waiting.boxes[boxes as usize + home] = value,
            }
        }
        waiting.frames.push(frame);
        Some(&function.ops[rest.address as usize - 1])
    }
}
