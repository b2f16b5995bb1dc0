//! The tree that a file is read into: what was written, with no meaning given to it yet.
//!
//! A broken file has a tree too. What couldn't be read is an `Error` node that has been reported already, so later
//! passes should say nothing about it, nor about anything that it may have declared.

use ecow::EcoString;

use crate::source::Span;

/// The declarations of a file, object, kind, behavior, machine, state or `for`.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// With its braces. Empty, at the end of the heading, where the braces were left out.
    pub span: Span,
    pub declarations: Vec<Declaration>,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub span: Span,
    /// The `///` lines above it, without the slashes and joined by line breaks. Empty if there are none.
    pub docs: EcoString,
    pub kind: DeclarationKind,
}

/// Any of these is read in any body; the checker knows which belong only at the top of a file.
#[derive(Clone, Debug)]
pub enum DeclarationKind {
    /// `color: red`, `valve.glow: gold`
    Setting { target: Path, value: Expr },
    /// `var`, `let` or `stored var`
    Variable(Variable),
    /// `object lid { … }`, `object boss: Enemy`, `object: Tree { … }`, `object { … }`
    Object { name: Option<Name>, kind: Option<Path>, body: Body },
    /// `for i in 1..10 { object: Tree }`
    For { item: Name, list: Expr, body: Body },
    /// `with Spin(speed: 30)`, `with Spin`
    With { behavior: Path, arguments: Vec<Argument> },
    /// `state open { … }`, `final state won`
    State { name: Name, is_final: bool, body: Body },
    /// `machine mood { … }`
    Machine { name: Name, body: Body },
    /// `input { … }`
    Input(Input),
    /// `ui(anchor: top) { … }`, `panel { … }`. `keyword` is the place of that first word.
    Ui { surface: Surface, keyword: Span, arguments: Vec<Argument>, block: Block },
    /// `enter`, `exit`, `on`, `when`, `after` or `every`
    Handler(Handler),
    /// `fn` or `action`
    Function(Function),
    /// `always lives >= 0`
    Always(Expr),
    /// `use std.vr as vr`, `use "parts/door.vrflow"`
    Use { source: UseSource, alias: Option<Name> },
    /// `kind Boss: Enemy { … }`
    Kind { name: Name, base: Option<Path>, body: Body },
    /// `behavior Orbit: Camera { … }`
    Behavior { name: Name, requires: Option<Path>, body: Body },
    /// `event hit(amount: number)`, `network event ready`
    Event { name: Name, is_network: bool, parameters: Vec<Parameter> },
    /// `enum Mood { calm, angry }`
    Enum { name: Name, values: Vec<Name> },
    /// `record Question { prompt: text; points: number = 1 }`
    Record { name: Name, fields: Vec<Parameter> },
    /// `test "the door opens" { … }`
    Test { title: Quoted, block: Block },
    /// `goal scene is won`
    Goal(Expr),
    /// Couldn't be read. Holds every name written in it: it may have declared or used any of them.
    Error(Vec<Name>),
}

/// `var lives = 3`, `let target: Enemy = none`; as a declaration or as a statement.
#[derive(Clone, Debug)]
pub struct Variable {
    pub storage: Storage,
    pub name: Name,
    pub ty: Option<Type>,
    /// An `Error` if it is missing or broken.
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Let,
    Var,
    /// Never in a statement.
    Stored,
}

#[derive(Clone, Debug)]
pub struct Input {
    /// Leaves out the lines that couldn't be read as far as their `=`.
    pub actions: Vec<InputAction>,
    /// The names written in those lines.
    pub lost: Vec<Name>,
}

/// `fire: button = mouse.left or pad.right_trigger`
#[derive(Clone, Debug)]
pub struct InputAction {
    pub span: Span,
    pub docs: EcoString,
    pub name: Name,
    pub ty: Option<Type>,
    pub binding: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// `ui`
    Screen,
    /// `panel`
    Panel,
}

#[derive(Clone, Debug)]
pub struct Handler {
    /// From its first word up to its block.
    pub heading: Span,
    pub trigger: Trigger,
    /// `on click -> open` has a block of that one statement, with the statement's span.
    pub block: Block,
}

#[derive(Clone, Debug)]
pub enum Trigger {
    Enter,
    Exit,
    /// `on hit(amount) if amount > 2`
    On {
        event: EventPattern,
        guard: Option<Expr>,
    },
    When(Expr),
    After(Expr),
    /// `every 2s`
    Every(Expr),
    /// `every tick`
    Tick,
}

/// What follows `on` or `wait for`: `door.click`, `contact(other: Bullet)`.
#[derive(Clone, Debug)]
pub struct EventPattern {
    pub span: Span,
    pub path: Path,
    /// Empty without brackets.
    pub captures: Vec<Capture>,
}

/// A name for one of an event's values, and the type that it must have for the event to match.
#[derive(Clone, Debug)]
pub struct Capture {
    pub name: Name,
    pub ty: Option<Type>,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// `action` rather than `fn`.
    pub is_action: bool,
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// Read after an `action` too, for the checker to refuse.
    pub returns: Option<Type>,
    pub block: Block,
}

/// `tint: color = red`: of a function, action or event, or a field of a record.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub span: Span,
    pub docs: EcoString,
    pub name: Name,
    /// An `Error` if it was left out.
    pub ty: Type,
    pub default: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum UseSource {
    Module(Path),
    File(Quoted),
}

/// A text with no `{…}` in it, its escapes resolved.
#[derive(Clone, Debug)]
pub struct Quoted {
    /// With its quotes.
    pub span: Span,
    pub text: EcoString,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    /// `number`, `Enemy`, `vr.Hand`
    Named(Path),
    /// `[T]`
    List(Box<Type>),
    /// `object`
    Object,
    Error,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// With its braces.
    pub span: Span,
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Variable(Variable),
    /// `x = 1`, or `x += 1` with the operator `Add`. The target is any expression, for the checker to judge.
    Assign {
        target: Expr,
        operator: Option<BinaryOperator>,
        value: Expr,
    },
    /// Always a `Call`, a `Spawn` or an `Error`. The block is that of `button("Go") { … }`, and is read anywhere.
    Call {
        call: Expr,
        block: Option<Block>,
    },
    /// `row { … }`: a name with a block and no brackets. Read anywhere.
    Group {
        name: Name,
        block: Block,
    },
    /// The `if` and each `else if`, in order.
    If {
        branches: Vec<Branch>,
        otherwise: Option<Block>,
    },
    For {
        item: Name,
        list: Expr,
        block: Block,
    },
    While {
        condition: Expr,
        block: Block,
    },
    Repeat {
        count: Expr,
        block: Block,
    },
    Forever(Block),
    Break,
    Continue,
    Return(Option<Expr>),
    /// `wait 2s`
    Wait(Expr),
    WaitUntil(Expr),
    WaitFor(EventPattern),
    /// `animate target to value over duration using easing`
    Animate {
        // Boxed, since the parser moves each symbol as if it were as large as the largest.
        target: Box<Expr>,
        value: Box<Expr>,
        duration: Box<Expr>,
        easing: Option<Expr>,
    },
    Together(Block),
    Race(Block),
    Do(Block),
    Start(Block),
    /// `send hit(2) to boss`
    Send {
        event: Path,
        arguments: Vec<Argument>,
        to: Option<Expr>,
    },
    Broadcast {
        event: Path,
        arguments: Vec<Argument>,
    },
    Destroy(Expr),
    /// `-> open`
    Transition(Target),
    /// `expect condition within time`
    Expect {
        condition: Expr,
        within: Option<Expr>,
    },
    /// Couldn't be read. Holds every name written in it: it may have declared or used any of them, or have waited,
    /// returned or moved to one.
    Error(Vec<Name>),
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub condition: Expr,
    pub block: Block,
}

#[derive(Clone, Debug)]
pub enum Target {
    State(Path),
    Recall(Path),
    Back,
}

#[derive(Clone, Debug)]
pub struct Expr {
    /// With any brackets around it.
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Always finite. A time suffix has been turned into seconds.
    Number(f64),
    Bool(bool),
    /// Red, green, blue and alpha, in sRGB.
    Color([u8; 4]),
    /// No parts for `""`.
    Text(Vec<TextPart>),
    None,
    /// `self`
    This,
    /// `it`, `scene` and `builtin` are ordinary names.
    Name(Name),
    /// Two or more components: the checker refuses more than three.
    Vector(Vec<Expr>),
    List(Vec<Expr>),
    Member {
        of: Box<Expr>,
        name: Name,
    },
    Index {
        of: Box<Expr>,
        index: Box<Expr>,
    },
    Call {
        callee: Box<Expr>,
        arguments: Vec<Argument>,
    },
    /// `spawn Bullet(speed: 9)`
    Spawn {
        kind: Path,
        arguments: Vec<Argument>,
    },
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary {
        operator: BinaryOperator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// `door is open.wide`, `other is not Enemy`. `x is none` is an error here, and is read as `x == none`.
    Is {
        subject: Box<Expr>,
        negated: bool,
        path: Path,
    },
    /// `if condition then a else b`
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Error,
}

#[derive(Clone, Debug)]
pub enum TextPart {
    /// With its escapes resolved.
    Literal(EcoString),
    /// `{time:1}` has one decimal.
    Value { value: Expr, decimals: Option<u8> },
}

/// `2` or `speed: 2`. Their order isn't checked here.
#[derive(Clone, Debug)]
pub struct Argument {
    pub name: Option<Name>,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    /// `..`
    Through,
    /// `..<`
    UpTo,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl BinaryOperator {
    /// As it is written.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::In => "in",
            Self::NotIn => "not in",
            Self::Through => "..",
            Self::UpTo => "..<",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }
}

/// Names joined by dots.
#[derive(Clone, Debug)]
pub struct Path {
    pub span: Span,
    /// Never empty. In a setting or an event pattern, the first may be `self`.
    pub names: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub span: Span,
    /// In NFC.
    pub text: EcoString,
}
