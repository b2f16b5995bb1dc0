//! The instructions of the register machine.
//!
//! A frame has two banks. Words hold the flat types, a vector or colour in several that follow each other; boxes hold
//! texts, lists, records and shapes. Arithmetic faults where its result isn't finite, so no stored number ever is.

use ecow::EcoString;

use super::{
    ActionId, Binary, BodyId, BoxColumnId, BuiltinId, ClassId, ColumnId, Edge, EventId, Flat, FunctionId, PartId,
    PluginId, RecordId, RouteId, Slot, Type, Unary, Value,
};
use crate::input::Control;
use crate::source::Span;

/// A word of the frame.
pub type Reg = u16;
/// A box of the frame.
pub type BoxReg = u16;
/// An index into a function's instructions.
pub type Address = u32;

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub ops: Vec<Op>,
    /// The frame's size. Parameters come first in each bank, and the result is left there.
    pub words: u16,
    pub boxes: u16,
    pub part: PartId,
    pub body: BodyId,
    pub parameters: Vec<Type>,
    /// The result's type, unless it is boxed.
    pub result: Option<Flat>,
    pub shortcut: Shortcut,
    pub name: EcoString,
    pub key: EcoString,
    pub span: Span,
    /// The source of each instruction.
    pub spans: Vec<Span>,
    pub fingerprint: u64,
    /// Of the `let`s and `fn`s that it reads, however indirectly. Zero if there are none.
    pub sources_fingerprint: u64,
    /// Whether running it again changes nothing: it neither spawns nor uses chance.
    pub is_repeatable: bool,
    /// Whether it reads a `var`, itself or through a `let` or `fn`.
    pub reads_variable: bool,
    /// Whether it is plain arithmetic on nothing but the variables of the `for`s around its object.
    pub is_standalone: bool,
    pub is_handler: bool,
    /// Where a frame can stand while its block waits, in order.
    pub rests: Vec<Rest>,
    /// The conditions of `wait until`, each up to its `Until`. A fault in one counts as false.
    pub conditions: Vec<std::ops::Range<Address>>,
}

/// All that a very short function does, so that the simulation can do it without a frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shortcut {
    #[default]
    None,
    Constant(Value),
    /// Gives a number of its own part.
    Number(ColumnId),
    Go(RouteId),
}

/// A place to go on from, and the locals that are alive there: enough to write a frame out by name.
#[derive(Clone, Debug)]
pub struct Rest {
    pub address: Address,
    /// Each with its first word, or its box.
    pub locals: Vec<(Type, u16)>,
}

/// Which object an instruction means, and so how its row is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum At {
    /// `self`, in the part that the function is written in.
    Own,
    /// `self`, in the part that every object has.
    Base,
    Scene,
    /// `self`, in any other part.
    Part,
    Object(Reg),
}

/// Instructions empty the boxes that they are said to take, so that no stale copy makes a list look shared.
#[derive(Clone, Debug)]
#[rustfmt::skip]
pub enum Op {
    Const { to: Reg, value: f64 },
    Copy { to: Reg, from: Reg },
    Add { to: Reg, a: Reg, b: Reg },
    Subtract { to: Reg, a: Reg, b: Reg },
    Multiply { to: Reg, a: Reg, b: Reg },
    AddConst { to: Reg, a: Reg, b: f64 },
    MultiplyConst { to: Reg, a: Reg, b: f64 },
    Unary { operation: Unary, to: Reg, a: Reg },
    Binary { operation: Binary, to: Reg, a: Reg, b: Reg },
    BinaryConst { operation: Binary, to: Reg, a: Reg, b: f64 },
    Select { to: Reg, test: Reg, yes: Reg, no: Reg },
    /// From 0 up to 1, from the stream of the object whose block is running.
    Random { to: Reg },

    /// Always forwards, as the next six are.
    Jump { target: Address },
    JumpIf { test: Reg, when: bool, target: Address },
    JumpIfLess { a: Reg, b: Reg, when: bool, target: Address },
    JumpIfEqual { a: Reg, b: Reg, when: bool, target: Address },
    JumpIfLessConst { a: Reg, b: f64, when: bool, target: Address },
    JumpIfGreaterConst { a: Reg, b: f64, when: bool, target: Address },
    JumpIfEqualConst { a: Reg, b: f64, when: bool, target: Address },
    /// Jumps back over so many steps.
    Loop { target: Address, steps: u32 },
    /// Adds one to the counter, and loops while it is short of the limit, or at it if that is `included`.
    Count { counter: Reg, limit: Reg, included: bool, target: Address, steps: u32 },
    /// The arguments are in place from `words` and `boxes` on, where the callee's frame starts.
    Call { function: FunctionId, at: At, words: Reg, boxes: BoxReg },
    Return { from: Reg, width: u8 },
    ReturnBox { from: BoxReg },

    Load { to: Reg, width: u8, at: At, column: ColumnId },
    Store { from: Reg, width: u8, at: At, column: ColumnId },
    /// `+=` on a number.
    Increase { by: Reg, at: At, column: ColumnId },
    /// An item, of a flat type, of the list in a field.
    LoadItem { to: Reg, index: Reg, at: At, column: BoxColumnId },
    This { to: Reg },
    Owner { to: Reg, of: Reg },
    /// Whether two references are to one object, or both to none.
    Same { to: Reg, a: Reg, b: Reg },
    InState { to: Reg, at: At, state: BodyId },
    HasPart { to: Reg, object: Reg, part: PartId },

    /// An item of a flat type.
    Item { to: Reg, list: BoxReg, index: Reg },
    SetItem { list: BoxReg, index: Reg, from: Reg, flat: Flat },
    Push { list: BoxReg, from: Reg, flat: Flat },
    /// The event's values are in place from `words` and `boxes` on.
    Send { event: EventId, to: At, words: Reg, boxes: BoxReg },
    Go(RouteId),

    Boxed(Box<BoxOp>),
    /// Needs more of the simulation than the world and the frame.
    Act(Box<Act>),
}

/// What is done with boxes, apart from the quick cases above.
#[derive(Clone, Debug)]
#[rustfmt::skip]
pub enum BoxOp {
    Const { to: BoxReg, value: Value },
    Copy { to: BoxReg, from: BoxReg },
    Take { to: BoxReg, from: BoxReg },
    Clear { from: BoxReg, count: u16 },
    Pack { to: BoxReg, from: Reg, flat: Flat },
    /// Takes a value of a flat type.
    Unpack { to: Reg, from: BoxReg },
    Load { to: BoxReg, at: At, column: BoxColumnId },
    /// Takes the value.
    Store { from: BoxReg, at: At, column: BoxColumnId },
    Item { to: BoxReg, list: BoxReg, index: Reg },
    Member { to: BoxReg, record: BoxReg, index: u32 },
    Length { to: Reg, list: BoxReg },
    Range { to: BoxReg, first: Reg, limit: Reg, included: bool },
    /// Makes the list of a record's fields that record.
    Seal { list: BoxReg, record: RecordId },
    /// Takes a value, and adds it to a text as it is shown.
    Show { text: BoxReg, from: BoxReg, decimals: Option<u8> },
    /// Takes a list or a text, and joins it to the end of another.
    Append { to: BoxReg, from: BoxReg },
    Test { test: BoxTest, to: Reg, a: BoxReg, b: BoxReg },
    Change(Change),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxTest {
    Equal,
    Less,
    In,
}

/// A change deep inside a list or record, made in place.
#[derive(Clone, Debug)]
pub struct Change {
    pub root: Root,
    pub path: Vec<Step>,
    /// Without one, what the path leads to is replaced.
    pub edit: Option<ListEdit>,
    /// Takes the new value, or the edit's arguments.
    pub arguments: BoxReg,
}

#[derive(Clone, Copy, Debug)]
pub enum Root {
    Local(BoxReg),
    Field(At, BoxColumnId),
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Item(Reg),
    Member(u32),
    /// Always the last.
    Component(u8),
}

/// A change to a list in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListEdit {
    Add,
    /// `+=`, which a text has too.
    Append,
    Insert,
    Remove,
    RemoveAt,
    Clear,
}

#[derive(Clone, Debug)]
#[rustfmt::skip]
pub enum Act {
    /// Takes `count` arguments, and leaves the result in the first one's box.
    Native { builtin: BuiltinId, at: At, arguments: BoxReg, count: u16 },
    /// The same, for what a Rust program has added.
    Plugin { plugin: PluginId, arguments: BoxReg, count: u16 },
    /// Takes the value.
    SetProperty { builtin: BuiltinId, at: At, from: BoxReg },
    Broadcast { event: EventId, words: Reg, boxes: BoxReg },
    /// Takes an argument for each slot.
    Spawn { to: Reg, class: ClassId, slots: std::sync::Arc<[Slot]>, arguments: BoxReg },
    Destroy { object: Reg },
    /// Makes an `Input` value.
    Refer { to: BoxReg, input: Input },
    Read { to: Reg, input: Input, reading: Reading },

    Wait { seconds: Reg },
    /// Waits for the next round of conditions.
    Until,
    /// The condition of a `wait until` holds.
    Proceed,
    /// The event's values come as a list.
    WaitForEvent { event: EventId, of: At, values: BoxReg },
    WaitForAny { event: EventId, part: PartId, values: BoxReg },
    WaitForEdge { input: Input, edge: Edge },
    Animate { at: At, slot: Slot, component: Option<u8>, to: Reg, flat: Flat, seconds: Reg, easing: Reg },
    /// Runs each branch on a frame of its own, which shares the first `words` and `boxes` with this one.
    Fork { branches: Vec<Address>, is_race: bool, words: u16, boxes: u16 },
    /// Runs the code at `block` on a copy of the frame.
    Start { block: Address },
    /// Ends a branch, a started block or a button's block.
    End,

    /// Takes `count` arguments, the last of which are the items of the `for`s around a widget that has a `block`. A
    /// press, or a new value in the first argument's box, runs that.
    Widget { widget: BuiltinId, arguments: BoxReg, count: u16, depth: u16, block: Option<Address> },

    /// Between a test's statements: lets events and conditions run, with no time passing.
    Settle,
    /// Turns seconds into whole ticks.
    Ticks { seconds: Reg },
    WaitTicks { ticks: Reg },
    /// Keeps a value, or an object's states, to show if the `expect` fails. Takes the value.
    Note { from: BoxReg, states: bool },
    ForgetNotes,
    Fail { timed: bool },
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Control(Control),
    Action(At, ActionId),
}

/// What is read of an input action or a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Number,
    Vec2,
    /// A `ButtonState`.
    State,
    Down,
    Pressed,
    Released,
}

/// A word while code is being made: in a register, or known already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Reg(Reg),
    Const(f64),
}

impl Op {
    /// Where it may jump to.
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfLess { target, .. }
            | Self::JumpIfEqual { target, .. }
            | Self::JumpIfLessConst { target, .. }
            | Self::JumpIfGreaterConst { target, .. }
            | Self::JumpIfEqualConst { target, .. }
            | Self::Loop { target, .. }
            | Self::Count { target, .. } => Some(target),
            _ => None,
        }
    }
}

// The interpreter's speed rests on this.
const _: () = assert!(size_of::<Op>() <= 16);
