//! Running blocks: starting one, following it to its end or its next wait, and what comes of that.

use super::Run;
use super::activity::Stay;
use super::fault::MAX_STEPS;
use super::interpret::Stop;
use super::machine::Go;
use super::stack::Frame;
use super::waits::WaitId;
use crate::diagnostic::Message;
use crate::program::code::Shortcut;
use crate::program::{FunctionId, ObjectId, Program, RouteId, Value};
use crate::source::Span;

/// A handler's run, a branch of it, or a block that it started.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    /// It is cancelled when this ends.
    pub stay: Stay,
    /// Shared by all the blocks of one run of a handler, once that has started any. Else zero.
    pub run: u64,
    /// For a branch, the block that waits for it.
    pub parent: Option<WaitId>,
    /// Whether it is a whole `enter` or a whole test, whose end is noticed.
    pub is_main: bool,
    pub is_test: bool,
}

impl Block {
    #[inline(always)]
    pub fn new(stay: Stay) -> Self {
        Self { stay, run: 0, parent: None, is_main: false, is_test: false }
    }
}

/// How a block came to stop. Its frames are off the stack.
pub(super) enum Halt {
    Ended,
    Waiting,
    Go(RouteId),
    Faulted,
}

impl Run {
    /// Runs a handler that takes nothing, and carries out its `->`.
    #[inline(always)]
    pub(super) fn run_handler(&mut self, program: &Program, function: FunctionId, stay: Stay, row: usize) {
        if let Some(go) = self.run_block(program, function, Block::new(stay), row, |_, _| {}) {
            self.go(program, go, row);
        }
    }

    /// Runs a block until it ends or waits, and gives the `->` that it came to. `pass` fills in its arguments.
    #[inline(always)]
    pub(super) fn run_block(
        &mut self,
        program: &Program,
        id: FunctionId,
        block: Block,
        row: usize,
        pass: impl FnOnce(&mut Self, Frame),
    ) -> Option<Go> {
        if self.journal.is_some() {
            self.note_block(program, id, block.stay.object);
        }
        let function = &program.functions[id];
        let go = |run: &Self, route| Some(Go { stay: block.stay, route, depth: run.depth });
        if let Shortcut::Go(route) = function.shortcut {
            return go(self, route);
        }
        if self.is_off(id) {
            return None;
        }
        let (floor, frame) = (self.stack.frames.len(), self.stack.new_frame(program, id, block.stay.object, row));
        pass(self, frame);
        self.stack.steps = MAX_STEPS;
        // Most blocks come to their end at once, having spawned and started nothing.
        match self.interpret(program, frame, floor, block.stay.object) {
            Stop::Returned if !block.is_test => {
                if block.is_main {
                    self.end_enter(program, block.stay);
                }
                None
            }
            Stop::Go(route) if !block.is_main => go(self, route),
            stop => self.drive(program, block, floor, stop),
        }
    }

    /// Takes a block on from where it has stopped, with any branches and started blocks, until all have ended or wait.
    #[inline(never)]
    pub(super) fn drive<'a>(
        &mut self,
        program: &'a Program,
        mut block: Block,
        floor: usize,
        mut stop: Stop<'a>,
    ) -> Option<Go> {
        let (ready, unsettled) = (self.waits.ready.len(), self.lives.unsettled.len());
        let mut go = None;
        loop {
            match self.follow(program, &mut block, floor, stop) {
                Halt::Ended if block.is_main && block.is_test => self.test.is_running = false,
                Halt::Ended if block.is_main => self.end_enter(program, block.stay),
                Halt::Ended | Halt::Waiting => {}
                Halt::Go(route) => {
                    go = Some(Go { stay: block.stay, route, depth: self.depth });
                    if block.run != 0 || block.parent.is_some() || block.is_main {
                        self.end_run(program, block, go);
                    }
                }
                Halt::Faulted => drop(self.waits.cancel_ancestors(block)),
            }
            if self.waits.ready.len() == ready {
                break;
            }
            let Some(next) = self.next_ready(program, ready) else { break };
            block = next;
            stop = self.resume(program, floor, block.stay.object);
        }
        if self.lives.unsettled.len() > unsettled {
            self.settle(program, unsettled);
        }
        go
    }

    /// A `->` ends its whole run. If that run was an `enter` whose state goes on, the `enter` has ended.
    #[inline]
    fn end_run(&mut self, program: &Program, block: Block, go: Option<Go>) {
        let first = self.waits.cancel_ancestors(block);
        if block.run != 0 {
            self.waits.ended_runs.insert(block.run);
        }
        if first.is_main && go.is_some_and(|go| !self.would_leave(program, go)) {
            self.end_enter(program, first.stay);
        }
    }

    /// Runs the frames that are on the stack from `floor` up.
    #[inline(never)]
    pub(super) fn resume<'a>(&mut self, program: &'a Program, floor: usize, runner: ObjectId) -> Stop<'a> {
        let frame = self.stack.frames.pop().expect("a block is running");
        self.interpret(program, frame, floor, runner)
    }

    /// Does what a block stops for, until it ends or waits.
    #[inline(always)]
    fn follow<'a>(&mut self, program: &'a Program, block: &mut Block, floor: usize, mut stop: Stop<'a>) -> Halt {
        loop {
            let result = match stop {
                Stop::Returned => return self.end(program, block, floor),
                Stop::Go(route) => return Halt::Go(route),
                Stop::Act(act) => self.act(program, act, block, floor),
                Stop::Needs(object, field) => self.compute(program, object, field).map(|()| None),
                Stop::Count => self.count_memory().map(|()| None),
                Stop::Fault(message) => Err(*message),
            };
            match result {
                Ok(Some(halt)) => return halt,
                Ok(None) => {}
                Err(message) => {
                    if !self.recover(program, message, block, floor) {
                        return Halt::Faulted;
                    }
                }
            }
            stop = self.resume(program, floor, block.stay.object);
        }
    }

    /// Reports a fault. If it was in the condition of a `wait until`, that counts as false and the block goes on.
    #[cold]
    fn recover(&mut self, program: &Program, message: Message, block: &Block, floor: usize) -> bool {
        let ran_away = self.stack.steps < 0;
        if ran_away {
            self.faults.runaways.insert(self.stack.frames[floor].function);
        }
        self.fault(self.span(program), self.stack.frame().this, message);
        let condition = |(depth, frame): (usize, &Frame)| {
            let conditions = &program.functions[frame.function].conditions;
            conditions
                .iter()
                .find(|range| range.contains(&frame.address.saturating_sub(1)))
                .map(|range| (depth, range.end))
        };
        let waiting = self.stack.frames.iter().enumerate().skip(floor).find_map(condition).filter(|_| !ran_away);
        self.stack.unwind(program, waiting.map_or(floor, |(depth, _)| depth + 1));
        if let Some((depth, until)) = waiting {
            self.stack.frames[depth].address = until;
        }
        if block.is_test {
            self.test.is_running = false;
        }
        waiting.is_some()
    }

    /// The source of the instruction that has just run.
    #[inline(always)]
    pub(super) fn span(&self, program: &Program) -> Span {
        let frame = self.stack.frame();
        program.functions[frame.function].spans[frame.address.saturating_sub(1) as usize]
    }

    /// Runs a function that doesn't wait, and says where its result lies: nowhere, if it faults.
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        program: &Program,
        function: FunctionId,
        object: ObjectId,
        row: usize,
        pass: impl FnOnce(&mut Self, Frame),
    ) -> Option<Frame> {
        if self.is_off(function) {
            return None;
        }
        let (floor, steps) = (self.stack.frames.len(), std::mem::replace(&mut self.stack.steps, MAX_STEPS));
        let frame = self.stack.new_frame(program, function, object, row);
        pass(self, frame);
        let has_ended = match self.interpret(program, frame, floor, object) {
            Stop::Returned => true,
            stop => self.finish_call(program, frame, floor, stop),
        };
        self.stack.steps = steps;
        has_ended.then_some(frame)
    }

    #[inline(never)]
    fn finish_call<'a>(&mut self, program: &'a Program, frame: Frame, floor: usize, stop: Stop<'a>) -> bool {
        let stay = Stay { object: frame.this, body: program.functions[frame.function].body, moment: self.moment };
        matches!(self.follow(program, &mut Block::new(stay), floor, stop), Halt::Ended)
    }

    /// The value of a function that gives a number or a bool.
    #[inline(always)]
    pub(super) fn word(
        &mut self,
        program: &Program,
        function: FunctionId,
        object: ObjectId,
        row: usize,
    ) -> Option<f64> {
        match program.functions[function].shortcut {
            Shortcut::Constant(Value::Number(number)) => Some(number),
            Shortcut::Number(column) => Some(self.world.columns[column].values[row]),
            _ => {
                self.call(program, function, object, row, |_, _| {}).map(|frame| self.stack.words[frame.words as usize])
            }
        }
    }

    /// The value of any function, on an object that has its part. Nothing if it faults.
    pub(super) fn value(
        &mut self,
        program: &Program,
        id: FunctionId,
        object: ObjectId,
        arguments: &[Value],
    ) -> Option<Value> {
        let function = &program.functions[id];
        if let Shortcut::Constant(value) = &function.shortcut {
            return Some(value.clone());
        }
        let row = self.world.row(object, function.part)?;
        let frame = self.call(program, id, object, row, |run, frame| run.stack.pass(frame, arguments))?;
        Some(match function.result {
            Some(flat) => Value::from_words(flat, &self.stack.words[frame.words as usize..]),
            None => self.stack.boxes.get_mut(frame.boxes as usize).map(std::mem::take).unwrap_or_default(),
        })
    }
}
