//! The registers of the blocks that are running just now. Between ticks it is empty.

use crate::program::code::{Address, Function};
use crate::program::{FunctionId, ObjectId, Program, Value};

/// How many words a frame can name. With that many after each frame's start, reading a register needs no check.
pub(super) const WINDOW: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub function: FunctionId,
    /// Of the next instruction.
    pub address: Address,
    pub this: ObjectId,
    /// That object's row in the function's part.
    pub row: u32,
    /// Where its registers start.
    pub words: u32,
    pub boxes: u32,
}

#[derive(Default)]
pub(super) struct Stack {
    pub frames: Vec<Frame>,
    pub words: Vec<f64>,
    /// Those above the last frame are empty.
    pub boxes: Vec<Value>,
    /// How many more steps the running block may take before it counts as a runaway.
    pub steps: i64,
}

impl Clone for Stack {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Stack {
    /// Where the next frame's words and boxes may start.
    #[inline(always)]
    pub fn top(&self, program: &Program) -> (u32, u32) {
        self.frames.last().map_or((0, 0), |frame| frame.end(&program.functions[frame.function]))
    }

    /// Starts a frame above the others, and gives it.
    #[inline(always)]
    pub fn push(&mut self, program: &Program, function: FunctionId, this: ObjectId, row: usize) -> Frame {
        let (words, boxes) = self.top(program);
        let frame = Frame { function, address: 0, this, row: row as u32, words, boxes };
        make_room(&mut self.words, &mut self.boxes, frame, &program.functions[function]);
        self.frames.push(frame);
        frame
    }

    /// Drops the frames from `floor` up, with what their boxes hold.
    pub fn unwind(&mut self, program: &Program, floor: usize) {
        for frame in self.frames.drain(floor..) {
            let count = usize::from(program.functions[frame.function].boxes);
            self.boxes[frame.boxes as usize..][..count].fill(Value::Nothing);
        }
    }

    /// Fills a new frame's first registers.
    pub fn pass(&mut self, frame: Frame, arguments: &[Value]) {
        let (mut words, mut boxes) = (frame.words as usize, frame.boxes as usize);
        for argument in arguments {
            match argument.write_words(&mut self.words[words..]) {
                0 => {
                    self.boxes[boxes] = argument.clone();
                    boxes += 1;
                }
                width => words += width,
            }
        }
    }

    pub fn frame(&self) -> Frame {
        *self.frames.last().expect("a block is running")
    }

    /// The last frame's words and boxes.
    pub fn registers(&mut self) -> (&mut [f64], &mut [Value]) {
        let frame = self.frame();
        (&mut self.words[frame.words as usize..], &mut self.boxes[frame.boxes as usize..])
    }
}

impl Frame {
    #[inline(always)]
    pub fn end(&self, function: &Function) -> (u32, u32) {
        (self.words + u32::from(function.words), self.boxes + u32::from(function.boxes))
    }
}

#[inline(always)]
pub(super) fn make_room(words: &mut Vec<f64>, boxes: &mut Vec<Value>, frame: Frame, function: &Function) {
    let needed = (frame.words as usize + WINDOW, frame.end(function).1 as usize);
    if words.len() < needed.0 || boxes.len() < needed.1 {
        grow(words, boxes, needed);
    }
}

#[cold]
fn grow(words: &mut Vec<f64>, boxes: &mut Vec<Value>, needed: (usize, usize)) {
    if words.is_empty() {
        // Zeroed memory comes from the system untouched, so the unused part of the window costs nothing.
        *words = vec![0.0; needed.0 + 4096];
    }
    words.resize(words.len().max(needed.0), 0.0);
    boxes.resize(boxes.len().max(needed.1), Value::Nothing);
}
