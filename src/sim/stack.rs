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

    /// A frame above the others, with room for its registers.
    #[inline(always)]
    pub fn new_frame(&mut self, program: &Program, function: FunctionId, this: ObjectId, row: usize) -> Frame {
        let (words, boxes) = self.top(program);
        let frame = Frame { function, address: 0, this, row: row as u32, words, boxes };
        self.make_room(frame, &program.functions[function]);
        frame
    }

    #[inline(always)]
    pub fn make_room(&mut self, frame: Frame, function: &Function) {
        while self.words.len() < frame.words as usize + WINDOW || self.boxes.len() < frame.end(function).1 as usize {
            self.grow();
        }
    }

    #[cold]
    pub fn grow(&mut self) {
        if self.words.is_empty() {
            // Zeroed memory comes from the system untouched, so the unused part of the window costs nothing.
            self.words = vec![0.0; WINDOW + 1024];
        } else {
            self.words.resize(2 * self.words.len() - WINDOW, 0.0);
        }
        self.boxes.resize((self.words.len() - WINDOW) / 4, Value::Nothing);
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
