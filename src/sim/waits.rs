//! Blocks that wait. Their frames are taken off the stack and kept as plain data.
//!
//! What a block waits for holds its [`WaitId`], which stops matching once the block goes on or is cancelled.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Run;
use super::block::{Block, Halt};
use super::fault::{MAX_STEPS, MAX_WAITING};
use super::stack::Frame;
use crate::builtins::Task;
use crate::diagnostic::Message;
use crate::input::Control;
use crate::program::code::{Address, BoxReg};
use crate::program::{ActionId, Edge, EventId, ObjectId, PartId, Program, Value};
use crate::world::Life;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct WaitId {
    /// When it began to wait.
    pub moment: u64,
    pub index: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub block: Block,
    /// The first one's registers start at zero.
    pub frames: Vec<Frame>,
    pub words: Vec<f64>,
    pub boxes: Vec<Value>,
    pub wait: Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wait {
    /// For a timer, a task or its turn.
    Woken,
    Until,
    /// The event's values go into that box.
    Signal(Signal, Option<BoxReg>),
    /// For this many more of its branches, which share its first words and boxes.
    Branches {
        left: usize,
        words: u16,
        boxes: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Signal {
    Event(EventId, ObjectId),
    Any(EventId, PartId),
    Action(ObjectId, ActionId, Edge),
    Control(Control, Edge),
}

#[derive(Clone, Default)]
pub(super) struct Waits {
    slots: Vec<(u64, Option<Waiting>)>,
    free: Vec<u32>,
    /// Emptied ones, whose memory the next to wait uses again.
    spare: Vec<Waiting>,
    /// How many there must be before it is worth looking for the cancelled ones.
    sweep_at: usize,
    /// Branches and started blocks' callers, to run before anything else. The last is next.
    pub ready: Vec<WaitId>,
    /// The runs that came to a `->`, whose started blocks are cancelled.
    pub ended_runs: FxHashSet<u64>,
    pub tasks: Vec<(WaitId, Task)>,
    /// The `wait until`s, by their body's order, their object's, and their own.
    pub until: BTreeMap<(u32, u64, u64), WaitId>,
    pub signals: FxHashMap<Signal, Vec<WaitId>>,
    /// The blocks that wait inside each object's actions, other than its own blocks.
    pub visitors: FxHashMap<ObjectId, Vec<WaitId>>,
}

impl Waits {
    /// For how many blocks it has memory.
    pub fn room(&self) -> usize {
        self.slots.len()
    }

    pub fn get(&self, id: WaitId) -> Option<&Waiting> {
        let (moment, waiting) = &self.slots[id.index as usize];
        waiting.as_ref().filter(|_| *moment == id.moment)
    }

    pub fn get_mut(&mut self, id: WaitId) -> Option<&mut Waiting> {
        let (moment, waiting) = &mut self.slots[id.index as usize];
        waiting.as_mut().filter(|_| *moment == id.moment)
    }

    /// The block that waits for a branch.
    pub fn parent(&self, branch: &Block) -> Option<&Waiting> {
        self.get(branch.parent?)
    }

    pub fn ids(&self) -> impl Iterator<Item = WaitId> + '_ {
        (0..)
            .zip(&self.slots)
            .filter(|(_, slot)| slot.1.is_some())
            .map(|(index, slot)| WaitId { moment: slot.0, index })
    }

    /// The texts, lists and records that the waiting blocks hold.
    pub fn boxes(&self) -> impl Iterator<Item = &Value> {
        self.slots.iter().flat_map(|(_, waiting)| waiting).flat_map(|waiting| &waiting.boxes)
    }

    pub fn take(&mut self, id: WaitId) -> Option<Waiting> {
        self.get(id)?;
        self.free.push(id.index);
        self.slots[id.index as usize].1.take()
    }

    pub fn insert(&mut self, moment: u64, waiting: Waiting) -> WaitId {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push((0, None));
            self.slots.len() as u32 - 1
        });
        self.slots[index as usize] = (moment, Some(waiting));
        WaitId { moment, index }
    }

    fn count(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// Cancels the blocks that a branch belongs to, and with them its sibling branches. Gives the outermost.
    pub fn cancel_ancestors(&mut self, mut block: Block) -> Block {
        while let Some(parent) = block.parent.and_then(|parent| self.take(parent)) {
            block = parent.block;
        }
        block
    }

    /// Brings the registers that a branch shares with the blocks above it in step: theirs with its own, or its own with
    /// theirs.
    fn share(&mut self, mut block: Block, words: &mut [f64], boxes: &mut [Value], gives: bool) {
        while let Some(parent) = block.parent.and_then(|parent| self.get_mut(parent)) {
            let (Wait::Branches { words: word_count, boxes: box_count, .. }, Some(frame)) =
                (parent.wait, parent.frames.last())
            else {
                return;
            };
            let (own_words, own_boxes) = (&mut words[..word_count.into()], &mut boxes[..box_count.into()]);
            let their_words = &mut parent.words[frame.words as usize..][..word_count.into()];
            let their_boxes = &mut parent.boxes[frame.boxes as usize..][..box_count.into()];
            if gives {
                their_words.copy_from_slice(own_words);
                their_boxes.clone_from_slice(own_boxes);
            } else {
                own_words.copy_from_slice(their_words);
                own_boxes.clone_from_slice(their_boxes);
            }
            if parent.frames.len() > 1 {
                return;
            }
            block = parent.block;
        }
    }
}

impl Run {
    /// Takes a block's frames off the stack, to go on later.
    pub(super) fn suspend(
        &mut self,
        program: &Program,
        block: Block,
        floor: usize,
        wait: Wait,
    ) -> Result<WaitId, Message> {
        self.make_room_to_wait(program)?;
        if block.is_test {
            self.test.place = Some(self.span(program));
        }
        let mut waiting = self.waits.spare.pop().unwrap_or_else(|| Waiting::empty(block));
        let (first, (words_end, boxes_end)) = (self.stack.frames[floor], self.stack.top(program));
        let rebased =
            |frame: Frame| Frame { words: frame.words - first.words, boxes: frame.boxes - first.boxes, ..frame };
        waiting.frames.extend(self.stack.frames.drain(floor..).map(rebased));
        waiting.words.extend_from_slice(&self.stack.words[first.words as usize..words_end as usize]);
        waiting.boxes.extend(self.stack.boxes[first.boxes as usize..boxes_end as usize].iter_mut().map(std::mem::take));
        self.waits.share(block, &mut waiting.words, &mut waiting.boxes, true);
        let moment = self.next_moment();
        Ok(self.keep(program, moment, Waiting { block, wait, ..waiting }))
    }

    /// Keeps a block until what it waits for comes, if that is a condition or a signal. Others are woken by id.
    pub(super) fn keep(&mut self, program: &Program, moment: u64, waiting: Waiting) -> WaitId {
        let (stay, wait) = (waiting.block.stay, waiting.wait);
        let is_host = |object: &ObjectId| *object != stay.object && *object != ObjectId::SCENE;
        let hosts: Vec<ObjectId> = waiting.frames.iter().map(|frame| frame.this).filter(is_host).collect();
        let id = self.waits.insert(moment, waiting);
        let slots = &self.waits.slots;
        hosts.into_iter().for_each(|host| enlist(self.waits.visitors.entry(host).or_default(), id, slots));
        match wait {
            Wait::Until => {
                let order = program.layout.bodies[stay.body].order;
                self.waits.until.insert((order, self.world.object(stay.object).serial, moment), id);
            }
            Wait::Signal(signal, _) => enlist(self.waits.signals.entry(signal).or_default(), id, slots),
            Wait::Woken | Wait::Branches { .. } => {}
        }
        id
    }

    /// A copy of the last frame, to start at an address as a block of its own.
    pub(super) fn copy_frame(&mut self, program: &Program, block: Block, address: Address) -> Waiting {
        let (frame, (words_end, boxes_end)) = (self.stack.frame(), self.stack.top(program));
        let mut copy = self.waits.spare.pop().unwrap_or_else(|| Waiting::empty(block));
        copy.frames.push(Frame { address, words: 0, boxes: 0, ..frame });
        copy.words.extend_from_slice(&self.stack.words[frame.words as usize..words_end as usize]);
        copy.boxes.extend_from_slice(&self.stack.boxes[frame.boxes as usize..boxes_end as usize]);
        Waiting { block, wait: Wait::Woken, ..copy }
    }

    /// Whether a waiting block is still to go on.
    pub(super) fn is_waiting(&self, program: &Program, id: WaitId) -> bool {
        let Some(mut block) = self.waits.get(id).map(|waiting| waiting.block) else { return false };
        if self.row_during(program, block.stay).is_none()
            || (block.run != 0 && self.waits.ended_runs.contains(&block.run))
        {
            return false;
        }
        while let Some(parent) = block.parent {
            let Some(parent) = self.waits.get(parent) else { return false };
            block = parent.block;
        }
        true
    }

    /// Lets a waiting block go on, unless it has been cancelled, or another run of it has run away.
    pub(super) fn wake(&mut self, program: &Program, id: WaitId) {
        let is_waiting = self.is_waiting(program, id);
        if let Some(waiting) = self.waits.take(id).filter(|it| is_waiting && !self.is_off(it.frames[0].function)) {
            self.go_on(program, waiting);
        }
    }

    pub(super) fn go_on(&mut self, program: &Program, waiting: Waiting) {
        if self.journal.is_some() {
            self.note_block(program, waiting.frames[0].function, waiting.block.stay.object);
        }
        let floor = self.stack.frames.len();
        let block = self.restore(program, waiting);
        self.stack.steps = MAX_STEPS;
        let stop = self.resume(program, floor, block.stay.object);
        if let Some(go) = self.drive(program, block, floor, stop)
            && let Some(row) = self.row_during(program, go.stay)
        {
            self.go(program, go, row);
        }
    }

    /// Puts the next of the blocks that are ready above `floor` on the stack.
    pub(super) fn next_ready(&mut self, program: &Program, floor: usize) -> Option<Block> {
        while self.waits.ready.len() > floor {
            let id = self.waits.ready.pop()?;
            let is_waiting = self.is_waiting(program, id);
            if let Some(waiting) = self.waits.take(id).filter(|_| is_waiting) {
                return Some(self.restore(program, waiting));
            }
        }
        None
    }

    /// Puts a block's frames back on the stack. An action whose object has gone returns at once.
    fn restore(&mut self, program: &Program, mut waiting: Waiting) -> Block {
        self.waits.share(waiting.block, &mut waiting.words, &mut waiting.boxes, false);
        let (words, boxes) = self.stack.top(program);
        for (depth, frame) in waiting.frames.drain(..).enumerate() {
            let function = &program.functions[frame.function];
            let mut placed = Frame { words: words + frame.words, boxes: boxes + frame.boxes, ..frame };
            let is_there = self.world.tenant(frame.this).is_some_and(|tenant| tenant.life != Life::Left);
            match self.world.row(frame.this, function.part).filter(|_| is_there) {
                Some(row) => placed.row = row as u32,
                // Every function ends with a `Return`.
                None if depth == 0 => placed.address = function.ops.len() as Address - 1,
                None => break,
            }
            self.stack.make_room(placed, function);
            self.stack.frames.push(placed);
            if !is_there {
                break;
            }
        }
        let (words_end, boxes_end) = self.stack.top(program);
        let own_words = &mut self.stack.words[words as usize..words_end as usize];
        own_words.iter_mut().zip(waiting.words.drain(..)).for_each(|(word, kept)| *word = kept);
        let own_boxes = &mut self.stack.boxes[boxes as usize..boxes_end as usize];
        own_boxes.iter_mut().zip(waiting.boxes.drain(..)).for_each(|(value, kept)| *value = kept);
        let block = waiting.block;
        if self.waits.spare.len() < 64 {
            self.waits.spare.push(waiting);
        }
        block
    }

    /// Ends a block. If it is the branch that its parent waits for, that goes on next.
    pub(super) fn end(&mut self, program: &Program, block: &Block, floor: usize) -> Halt {
        if let Some(&frame) = self.stack.frames.get(floor) {
            let (words, boxes) =
                (&mut self.stack.words[frame.words as usize..], &mut self.stack.boxes[frame.boxes as usize..]);
            self.waits.share(*block, words, boxes, true);
            self.stack.unwind(program, floor);
        }
        if let Some(id) = block.parent
            && let Some(Waiting { wait: Wait::Branches { left, .. }, .. }) = self.waits.get_mut(id)
        {
            *left = left.saturating_sub(1);
            if *left == 0 {
                self.waits.ready.push(id);
            }
        }
        Halt::Ended
    }

    /// Drops the cancelled blocks once there may be as many of them as of the others, so that each costs its share.
    pub(super) fn make_room_to_wait(&mut self, program: &Program) -> Result<(), Message> {
        if self.waits.count() + self.waits.ended_runs.len() + self.waits.signals.len() / 2 >= self.waits.sweep_at {
            self.sweep(program);
        }
        if self.waits.count() < MAX_WAITING { Ok(()) } else { Err(Message::new("limit_waiting")) }
    }

    fn sweep(&mut self, program: &Program) {
        let cancelled: Vec<WaitId> = self.waits.ids().filter(|&id| !self.is_waiting(program, id)).collect();
        cancelled.into_iter().for_each(|id| drop(self.waits.take(id)));
        let Waits { slots, signals, ended_runs, .. } = &mut self.waits;
        signals.retain(|_, ids| ids.iter().any(|&id| holds(slots, id)));
        ended_runs.clear();
        self.waits.sweep_at = 3 * self.waits.count() + 1024;
    }
}

impl Waiting {
    pub fn empty(block: Block) -> Self {
        Self { block, frames: Vec::new(), words: Vec::new(), boxes: Vec::new(), wait: Wait::Woken }
    }
}

fn holds(slots: &[(u64, Option<Waiting>)], id: WaitId) -> bool {
    matches!(slots[id.index as usize], (moment, Some(_)) if moment == id.moment)
}

/// Adds to a list of waits, which sheds its stale ones whenever it would grow.
fn enlist(ids: &mut Vec<WaitId>, id: WaitId, slots: &[(u64, Option<Waiting>)]) {
    if ids.len() == ids.capacity() {
        ids.retain(|&id| holds(slots, id));
        ids.reserve(ids.len());
    }
    ids.push(id);
}
