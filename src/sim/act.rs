//! The instructions that need more than the frame and the world.

use std::mem::take;

use super::block::{Block, Halt};
use super::interpret::object_at;
use super::timers::to_flicks;
use super::ui::Widget;
use super::waits::{Signal, Wait};
use super::{Run, boxes, fault, peers};
use crate::builtins::{Call, Code, LIBRARY, Outcome, Task, Work, read_slot, write_slot};
use crate::diagnostic::Message;
use crate::program::code::{Act, Address, At, BoxReg, Input};
use crate::program::{BuiltinId, Flat, InputRef, ObjectId, Program, Slot, Value, word};
use crate::world::Effect;

/// What making a block or an object counts as, in steps.
const HEAVY: i64 = 32;

/// How the block halts, unless it goes on.
pub(super) type Acted = Result<Option<Halt>, Message>;

impl Run {
    pub(super) fn act(&mut self, program: &Program, act: &Act, block: &mut Block, floor: usize) -> Acted {
        let at = usize::from;
        let (words, boxes) = self.stack.registers();
        match *act {
            Act::Native { builtin, at, arguments, count } => {
                return self.native(program, (builtin, at), (arguments, count), block, floor);
            }
            Act::Plugin { plugin, arguments, count } => {
                self.stack.steps -= HEAVY;
                self.call_plugin(program, plugin, (at(arguments), at(count)))?;
            }
            Act::SetProperty { builtin, at: place, from } => {
                let value = take(&mut boxes[at(from)]);
                let object = self.existing(place)?;
                write_slot(&mut self.world, object, Slot::Computed(builtin), value)?;
            }
            Act::Broadcast { event, words: first_word, boxes: first_box } => {
                let (words, boxes) = (&words[at(first_word)..], (boxes, at(first_box)));
                let message = peers::message(program, event, words, &boxes.0[boxes.1..])?;
                self.queue.send(program, event, ObjectId::NONE, self.depth + 1, words, boxes).map_err(|it| *it)?;
                if let Some(message) = message {
                    self.stack.steps -= HEAVY + message.len() as i64;
                    self.world.effects.push(Effect::Broadcast(message));
                }
            }
            Act::Spawn { to, class, ref slots, arguments } => {
                let settings = slots.iter().copied().zip(boxes[at(arguments)..].iter_mut().map(take)).collect();
                self.stack.steps -= HEAVY;
                let object = self.spawn(program, class, slots, settings, block.stay)?;
                self.stack.registers().0[at(to)] = word::from_object(object);
            }
            Act::Destroy { object } => {
                let object = word::to_object(words[at(object)]);
                self.destroy(object)?;
            }
            Act::Refer { to, input } => self.stack.registers().1[at(to)] = Value::Input(self.input(input)?),
            Act::Read { to, input, reading } => {
                let input = self.input(input)?;
                let value = self.read_input(input, self.stack.frame().this, reading);
                value.write_words(&mut self.stack.registers().0[at(to)..]);
            }

            Act::Wait { seconds } => {
                let length = to_flicks(words[at(seconds)]);
                let id = self.suspend(program, *block, floor, Wait::Woken)?;
                self.wake_after(program, id, length);
                return Ok(Some(Halt::Waiting));
            }
            Act::Until => return self.wait(program, block, floor, Wait::Until),
            Act::Proceed => self.clock.has_fired = true,
            Act::WaitForEvent { event, of, values } => {
                let signal = Signal::Event(event, self.existing(of)?);
                return self.wait(program, block, floor, Wait::Signal(signal, Some(values)));
            }
            Act::WaitForAny { event, part, values } => {
                return self.wait(program, block, floor, Wait::Signal(Signal::Any(event, part), Some(values)));
            }
            Act::WaitForEdge { input, edge } => {
                let signal = match self.input(input)? {
                    InputRef::Control(control) => Signal::Control(control, edge),
                    InputRef::Action(object, action) => Signal::Action(object, action, edge),
                };
                return self.wait(program, block, floor, Wait::Signal(signal, None));
            }
            Act::Animate { at: place, slot, component, to, flat, seconds, easing } => {
                let (to, seconds, easing) =
                    (Value::from_words(flat, &words[at(to)..]), words[at(seconds)], words[at(easing)] as u32);
                let object = self.existing(place)?;
                let mut from = read_slot(&mut self.world, object, slot);
                if let Some(component) = component {
                    let mut words = [0.0; Flat::WIDEST];
                    from.write_words(&mut words);
                    from = Value::Number(words[usize::from(component)]);
                }
                let work = Work::Animate { slot, component, from, to, elapsed: 0.0, seconds, easing };
                return self.wait_for_task(program, block, floor, object, work);
            }
            Act::Fork { ref branches, is_race, words, boxes } => {
                let wait = Wait::Branches { left: if is_race { 1 } else { branches.len() }, words, boxes };
                return self.fork(program, block, floor, branches, wait);
            }
            Act::Start { block: address } => return self.start_block(program, block, floor, address),
            Act::End => return Ok(Some(self.end(program, block, floor))),

            Act::Widget { widget, arguments, count, depth, block: address } => {
                let values = boxes[at(arguments)..][..at(count)].iter_mut().map(take).collect();
                self.stack.steps -= HEAVY * 4;
                let block = address.map(|address| self.copy_frame(program, *block, address));
                self.widgets.push(Widget {
                    builtin: widget,
                    span: self.span(program),
                    arguments: values,
                    depth,
                    block,
                    value_box: arguments,
                    object: ObjectId::NONE,
                    id: Default::default(),
                });
            }
            Act::Settle
            | Act::Ticks { .. }
            | Act::WaitTicks { .. }
            | Act::Note { .. }
            | Act::ForgetNotes
            | Act::Fail { .. } => {
                return self.act_in_test(program, act, block, floor);
            }
        }
        Ok(None)
    }

    fn native(
        &mut self,
        program: &Program,
        (builtin, at): (BuiltinId, At),
        (first, count): (BoxReg, u16),
        block: &mut Block,
        floor: usize,
    ) -> Acted {
        let Code::Native(native) = LIBRARY[builtin].code else { unreachable!("the others have no call") };
        let (this, first, count) = (self.existing(at)?, usize::from(first), usize::from(count));
        if !self.births.is_idle() {
            let objects: Vec<_> = self.stack.registers().1[first..][..count].iter().map(Value::as_object).collect();
            self.compute_places(program, builtin, this, &objects);
        }
        let arguments = &mut self.stack.registers().1[first..][..count];
        let mut call = Call {
            world: &mut self.world,
            this,
            runner: block.stay.object,
            body: block.stay.body,
            arguments,
            items: 0,
        };
        let (outcome, items) = (native(&mut call), call.items);
        call.arguments.fill(Value::Nothing);
        self.stack.steps -= (items / 16) as i64;
        self.world.allowance.spend(items);
        if self.stack.steps < 0 {
            return Err(*fault::runaway());
        }
        match outcome? {
            Outcome::Done(value) => {
                check(&value)?;
                self.stack.registers().1[first] = value;
                if self.world.allowance.is_spent() {
                    self.count_memory()?;
                }
                Ok(None)
            }
            Outcome::Wait(work) => self.wait_for_task(program, block, floor, this, work),
            Outcome::Request(request) => self.grant(program, request, first, block, floor),
        }
    }

    fn wait(&mut self, program: &Program, block: &Block, floor: usize, wait: Wait) -> Acted {
        self.suspend(program, *block, floor, wait)?;
        Ok(Some(Halt::Waiting))
    }

    fn wait_for_task(&mut self, program: &Program, block: &Block, floor: usize, object: ObjectId, work: Work) -> Acted {
        let id = self.suspend(program, *block, floor, Wait::Woken)?;
        let object = if let Work::Fly(flight) = &work { flight.camera() } else { object };
        let task = Task { object, id: id.moment, work };
        task.claim(&mut self.world);
        self.waits.tasks.push((id, task));
        Ok(Some(Halt::Waiting))
    }

    fn fork(&mut self, program: &Program, block: &mut Block, floor: usize, branches: &[Address], wait: Wait) -> Acted {
        // An action that calls itself from a branch leaves no frame on the stack, but deepens this chain.
        let above = std::iter::successors(self.waits.parent(block), |outer| self.waits.parent(&outer.block));
        let depth: usize = above.map(|outer| outer.frames.len() - 1).sum();
        if depth + self.stack.frames.len() - floor > fault::MAX_CALLS {
            return Err(*fault::recursion(&program.functions[self.stack.frame().function]));
        }
        self.spend_on_blocks(block, branches.len() + depth)?;
        let branch = Block { is_main: false, ..*block };
        let copies: Vec<_> = branches.iter().map(|&address| self.copy_frame(program, branch, address)).collect();
        let parent = self.suspend(program, *block, floor, wait)?;
        for mut copy in copies.into_iter().rev() {
            copy.block.parent = Some(parent);
            let moment = self.next_moment();
            let id = self.waits.insert(moment, copy);
            self.waits.ready.push(id);
        }
        Ok(Some(Halt::Waiting))
    }

    /// The caller steps aside, and is next once the started block ends or waits.
    fn start_block(&mut self, program: &Program, block: &mut Block, floor: usize, address: Address) -> Acted {
        self.spend_on_blocks(block, 2)?;
        let started = self.copy_frame(program, Block { parent: None, is_main: false, ..*block }, address);
        let caller = self.suspend(program, *block, floor, Wait::Woken)?;
        let moment = self.next_moment();
        let started = self.waits.insert(moment, started);
        self.waits.ready.extend([caller, started]);
        Ok(Some(Halt::Waiting))
    }

    fn spend_on_blocks(&mut self, block: &mut Block, count: usize) -> Result<(), Message> {
        if block.run == 0 {
            block.run = self.next_moment();
        }
        self.stack.steps -= HEAVY * count as i64;
        if self.stack.steps < 0 { Err(*fault::runaway()) } else { Ok(()) }
    }

    fn existing(&mut self, at: At) -> Result<ObjectId, Message> {
        let object = object_at(at, &self.stack.frame(), self.stack.registers().0);
        if self.world.exists(object) { Ok(object) } else { Err(*fault::none()) }
    }

    fn input(&mut self, input: Input) -> Result<InputRef, Message> {
        Ok(match input {
            Input::Control(control) => InputRef::Control(control),
            Input::Action(at, action) => InputRef::Action(self.existing(at)?, action),
        })
    }
}

/// Holds what a built-in gives to the same limits as what code makes.
fn check(value: &Value) -> Result<(), Message> {
    let mut words = [0.0; Flat::WIDEST];
    match value {
        Value::Text(text) => boxes::fits_text(text.len()).map_err(|message| *message),
        Value::List(items) => boxes::fits_list(items.len()).map_err(|message| *message),
        Value::Record(_, fields) => fields.iter().try_for_each(check),
        Value::Object(_) => Ok(()),
        _ => {
            value.write_words(&mut words);
            words.iter().all(|word| word.is_finite()).then_some(()).ok_or_else(|| Message::new("not-a-number_huge"))
        }
    }
}
