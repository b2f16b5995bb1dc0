//! Restores the blocks that wait.

use rustc_hash::{FxHashMap, FxHashSet};

use super::restore::{Rerun, Restoring};
use super::{Named, SavedBlock, SavedFrame, SavedWait, SavedWork};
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
    /// A block that wasn't edited goes on. For one that was, its state is noted to be entered afresh, or outside any
    /// state, its handler to run again.
    pub(super) fn restore_blocks(&mut self, program: &Program, restoring: &mut Restoring) {
        let mut functions = Functions::default();
        for (id, function) in program.functions.iter().filter(|(_, function)| !function.rests.is_empty()) {
            functions.entry((&program.bodies[function.body].key, function.fingerprint)).or_default().push(id);
        }
        let (mut ids, mut edited) = (FxHashMap::<u64, WaitId>::default(), FxHashSet::default());
        let blocks = &restoring.snapshot.blocks;
        let firsts: FxHashMap<u64, &SavedBlock> =
            blocks.iter().rev().filter(|it| it.run != 0).map(|it| (it.run, it)).collect();
        for saved in blocks {
            let Some(&body) = restoring.bodies.get(&*saved.body) else { continue };
            let stay = Stay { object: saved.object, body, moment: saved.moment };
            let parent = saved.parent.map(|parent| ids.get(&parent).copied());
            if self.row_during(program, stay).is_none() || parent == Some(None) {
                continue;
            }
            let block = Block { run: saved.run, parent: parent.flatten(), is_main: saved.is_main, ..Block::new(stay) };
            if let Some(id) = self.restore_block(program, restoring, &functions, saved, block) {
                ids.insert(saved.moment, id);
                continue;
            }
            self.waits.cancel_ancestors(block);
            self.waits.ended_runs.extend(Some(block.run).filter(|&run| run != 0));
            if program.bodies[body].is_state() {
                restoring.afresh.push(stay);
            } else if block.run == 0 || edited.insert(block.run) {
                // The oldest block of a run is the nearest to its handler.
                let first = firsts.get(&block.run).copied().unwrap_or(saved);
                restoring.reset(self, stay.object, &first.frames[0].name);
                restoring.reruns.extend(self.rerun(program, stay, &first.frames[0]));
            }
        }
    }

    /// The edited handler that a frame was running, with the values of the event that set it off.
    fn rerun(&self, program: &Program, stay: Stay, frame: &SavedFrame) -> Option<Rerun> {
        let body = &program.bodies[stay.body];
        let handlers = body.ons.iter().map(|on| on.run).chain(body.whens.iter().map(|when| when.run));
        let mut handlers = handlers.chain(body.timers.iter().map(|timer| timer.run)).chain(body.enter);
        let function = handlers.find(|&handler| program.functions[handler].key == frame.function)?;
        let parameters = program.functions[function].parameters.iter().enumerate();
        let arguments = parameters.map(|(index, ty)| frame.locals.get(index)?.adopt(&self.world, ty));
        Some(Rerun { stay, function, arguments: arguments.collect::<Option<_>>()? })
    }

    fn restore_block(
        &mut self,
        program: &Program,
        restoring: &Restoring,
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
            self.fits_parent(&waiting).then_some(())?;
        }
        let Op::Act(act) = last? else { return None };
        waiting.wait = match (&saved.wait, &**act) {
            (SavedWait::Timer(timer), Act::Wait { .. } | Act::Animate { .. } | Act::Native { .. }) => {
                return Some(self.keep_until(program, saved.moment, waiting, timer.left, timer.length));
            }
            (&SavedWait::Task { object, ref work, is_interrupted }, Act::Animate { .. } | Act::Native { .. }) => {
                let task = Task { object, id: saved.moment, work: restored_work(work, act)? };
                if !is_interrupted && self.world.exists(object) {
                    task.claim(&mut self.world);
                }
                let id = self.keep(program, saved.moment, waiting);
                self.waits.tasks.push((id, task));
                return Some(id);
            }
            (SavedWait::Rebind(rebound, pressed), Act::Native { .. }) => {
                let action = restoring.action(program, rebound)?;
                let wait = self.keep(program, saved.moment, waiting);
                self.controls.rebinds.push(Rebind { wait, object: rebound.object, action, pressed: pressed.clone() });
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

    /// A branch shares the registers of the frame that forked it. Only a damaged save puts it under another.
    fn fits_parent(&self, branch: &Waiting) -> bool {
        let parent = branch.block.parent.and_then(|parent| self.waits.get(parent));
        let fork = parent.filter(|it| matches!(it.wait, Wait::Branches { .. })).and_then(|it| it.frames.last());
        fork.is_none_or(|frame| frame.function == branch.frames[0].function)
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
                let alike = functions.get(&(&*saved.body, saved.fingerprint.0))?;
                let by_key = alike.iter().find(|&&id| program.functions[id].key == saved.function);
                (*by_key.or_else(|| alike.iter().find(|&&id| program.functions[id].name == saved.name))?, 0, 0)
            }
            _ => return None,
        };
        let function = &program.functions[id];
        let rest = function.rests.get(saved.rest.0).filter(|rest| rest.locals.len() == saved.locals.len())?;
        if function.fingerprint != saved.fingerprint.0 || function.rests.len() != saved.rest.1 {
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

fn restored_work(saved: &SavedWork, act: &Act) -> Option<Work> {
    Some(match (saved, act) {
        (
            &SavedWork::Animate { ref from, ref to, elapsed, seconds, easing },
            &Act::Animate { slot, component, flat, .. },
        ) => {
            let fitting = |end: &Named| end.plain().filter(|end| end.write_words(&mut [0.0; 4]) == flat.width());
            Work::Animate { slot, component, from: fitting(from)?, to: fitting(to)?, elapsed, seconds, easing }
        }
        (&SavedWork::Move { ref place, speed }, _) if speed > 0.0 => Work::Move { place: place.plain()?, speed },
        (&SavedWork::Turn { ref place, speed }, _) if speed > 0.0 => Work::Turn { place: place.plain()?, speed },
        (&SavedWork::Clip { serial }, _) => Work::Clip { serial },
        (SavedWork::Fly(flight), _) => Work::Fly(flight.clone()),
        (&SavedWork::Narrate { ref file, elapsed }, _) => Work::Narrate { file: file.clone(), elapsed },
        _ => return None,
    })
}
