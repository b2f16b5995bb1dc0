//! Blocks and values with every name resolved and every type known: what the later passes read.
//!
//! Nothing is implicit here. Defaults are filled in, `scale: 2` has its `Splat`, `none` has its type, and a name has
//! become the way to its object and its field.

use ecow::EcoString;

use crate::input::Control;
use crate::program::code::ListEdit;
use crate::program::{
    ActionId, BodyId, BuiltinId, ClassId, Edge, EventId, FieldId, FunctionId, PartId, PluginId, RecordId, Slot, Source,
    Transition, Type, Value,
};
use crate::source::Span;

/// A handler's block, a `fn`, an `action`, a test or a UI block; or a lone value, such as a starting value, a guard
/// or a timer's length, as a block that returns it.
#[derive(Clone, Debug)]
pub struct Function {
    /// A `fn`'s or `action`'s name, or a handler's heading as it is written (`on click`), for traces and coverage.
    pub name: EcoString,
    /// Names it across edits: its body's key, its name, and its number among that body's functions of that name.
    /// Timers, whose lengths get edited, go by `after` or `every` and their number alone.
    pub key: EcoString,
    /// Of its heading, or of the lone value.
    pub span: Span,
    /// Of its parameters and block, or of the lone value. A handler's heading is left out.
    pub fingerprint: u64,
    pub role: Role,
    /// The body that it is written in. `This` is an object that has that body's part.
    pub body: BodyId,
    /// How many of the first locals are parameters.
    pub parameters: usize,
    pub locals: Vec<Local>,
    pub result: Type,
    pub block: Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A starting value, a state value, a timer's length, a `for`'s list, or the way to an object.
    Value,
    /// The value of a body's `let`.
    Constant(FieldId),
    /// Of `on`, `when`, `always` or `goal`.
    Condition,
    /// `enter`, `on`, `when`, `after` or `every`.
    Handler,
    Tick,
    Exit,
    Fn,
    Action,
    Ui,
    Test,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: EcoString,
    pub span: Span,
    pub ty: Type,
}

/// An index into its function's `locals`. Each declaration has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocalId(pub u32);

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

/// A *target* is a `Local`, a `Field` or a `Builtin` property that can be set, under any number of `Index`, `Member`
/// and `Component`.
#[derive(Clone, Debug)]
pub enum StatementKind {
    Declare(LocalId, Expr),
    /// With an operator, `target += value`: the operands are those of a `Binary`, and its result is the target's type.
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    /// `list.add(x)`. The list is a target.
    Edit {
        list: Expr,
        edit: ListEdit,
        arguments: Vec<Expr>,
    },
    /// A `Call`, a `Builtin`, a `Plugin` or a `Spawn`, whose value is dropped.
    Run(Expr),
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Block,
    },
    For {
        item: LocalId,
        list: Expr,
        block: Block,
    },
    While(Expr, Block),
    Repeat(Expr, Block),
    Forever(Block),
    /// Never leaves a branch, a `start` or a button's block.
    Break,
    Continue,
    /// In a branch, a `start` or a button's block, it ends only that.
    Return(Option<Expr>),
    Wait(Expr),
    WaitUntil(Expr),
    /// The captures are the locals, declared here, that get the event's first values. The wait goes on only once
    /// `filter`, which tests their types, holds.
    WaitFor {
        signal: Signal,
        captures: Vec<LocalId>,
        filter: Option<Expr>,
    },
    /// The target is a `Field` or a `Builtin` property, or one `Component` of either. The easing is an `Easing`.
    Animate {
        target: Expr,
        value: Expr,
        duration: Expr,
        easing: Expr,
    },
    /// Each statement is a branch.
    Together(Block),
    Race(Block),
    Do(Block),
    Start(Block),
    /// The arguments are all the event's values, in order.
    Send {
        event: EventId,
        arguments: Vec<Expr>,
        to: Expr,
    },
    Broadcast {
        event: EventId,
        arguments: Vec<Expr>,
    },
    Destroy(Expr),
    Go(Transition),
    Expect {
        condition: Expr,
        within: Option<Expr>,
    },
    /// One argument for each of the widget's parameters. `ui` and `panel` are widgets too. A slider's, toggle's or
    /// field's first is a target. The block holds the widgets inside, or is what a button does.
    Widget {
        widget: BuiltinId,
        arguments: Vec<Expr>,
        block: Block,
    },
}

/// What a `wait for` waits for.
#[derive(Clone, Debug)]
pub enum Signal {
    /// The object's own event has the source `This`.
    Event(EventId, Source<Expr>),
    /// The first is an `Action` or a `Control`.
    Edge(Expr, Edge),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub ty: Type,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Also `none` (an `Object` or a `Shape`), an enum value, a colour's name, a kind passed to a built-in (its
    /// `PartId` as a `Number`), and an optional argument of a built-in that was left out (`Nothing`).
    Constant(Value),
    Local(LocalId),
    /// `self`
    This,
    Scene,
    /// The object in whose body this declared object is written.
    Owner(Box<Expr>),
    Field(Box<Expr>, FieldId),
    /// A record's field, by its index.
    Member(Box<Expr>, usize),
    /// Of a vector, or red, green, blue or alpha of a colour.
    Component(Box<Expr>, usize),
    /// A list, and an index.
    Index(Box<Expr>, Box<Expr>),
    Vector(Vec<Expr>),
    /// A number, as all three components of a `vec3`.
    Splat(Box<Expr>),
    List(Vec<Expr>),
    /// All its fields, in order.
    Record(RecordId, Vec<Expr>),
    /// Values of any type, shown as text and joined, each with its number of decimals if it has one.
    Text(Vec<(Expr, Option<u8>)>),
    /// Of a number or a vector.
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// The condition, then the two values.
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    /// Whether any of these states is active. False for `none`, and for an object that lacks a state's part.
    InState(Box<Expr>, Vec<BodyId>),
    HasPart(Box<Expr>, PartId),
    /// A `fn` or an `action`, on the object that has it, with an argument for each parameter.
    Call {
        function: FunctionId,
        on: Box<Expr>,
        arguments: Vec<Expr>,
    },
    /// A function, action or computed property, with an argument for each parameter. `on` is `This` unless another
    /// object stands before the dot.
    Builtin {
        builtin: BuiltinId,
        on: Box<Expr>,
        arguments: Vec<Expr>,
    },
    /// What a Rust program has added, with an argument for each parameter.
    Plugin(PluginId, Vec<Expr>),
    Spawn(ClassId, Vec<(Slot, Expr)>),
    /// An input action of that object. It has the type `Input`, as a `Control` has.
    Action(Box<Expr>, ActionId),
    Control(Control),
    /// Reads an `Action` or a `Control`.
    Read(Box<Expr>, Reading),
    /// Follows from a mistake that has been reported.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    /// Of two values of the same type, or two references.
    Equal,
    NotEqual,
    /// Of two numbers or two texts, as the next three are.
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// An item in a list, or a text in a text. `not in` is `Not` of this.
    In,
    /// `..`
    Through,
    /// `..<`
    UpTo,
    /// Of two numbers, vectors, texts or lists.
    Add,
    /// Of two numbers or vectors.
    Subtract,
    /// Of two numbers, or a vector and a number either way round.
    Multiply,
    /// Of a number or a vector, by a number.
    Divide,
    Remainder,
}

pub use crate::program::code::Reading;
