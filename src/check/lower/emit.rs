//! One function being lowered: its instructions, registers and labels.

use super::{Functions, Shared};
use crate::builtins::{Maths, Words};
use crate::check::typed::{self, Expr, ExprKind, LocalId, Role, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::code::{Act, Address, At, BoxOp, BoxReg, Function, Op, Operand, Reg, Rest, Shortcut};
use crate::program::{Binary, PartId, PartKind, Program, Type, Unary, Value};
use crate::source::Span;

/// Leaves room for the words of a result after the last register.
const MAX_REGISTERS: usize = 65_000;

pub(super) fn function(
    program: &Program,
    functions: &Functions,
    shared: &mut Shared,
    source: &typed::Function,
    in_test: bool,
) -> Result<Function, Diagnostic> {
    let mut emitter = Emitter {
        program,
        functions,
        shared,
        source,
        in_test,
        out: Function {
            part: program.bodies[source.body].part,
            body: source.body,
            parameters: source.locals[..source.parameters].iter().map(|local| local.ty.clone()).collect(),
            result: source.result.flat(),
            name: source.name.clone(),
            key: source.key.clone(),
            span: source.span,
            fingerprint: source.fingerprint,
            is_handler: matches!(source.role, Role::Handler | Role::Tick | Role::Exit),
            ..Function::default()
        },
        span: source.span,
        top: Mark::default(),
        most: Mark::default(),
        labels: Vec::new(),
        last_label: 0,
        homes: vec![0; source.locals.len()],
        alive: Vec::new(),
        loops: Vec::new(),
        is_aside: false,
        is_noting: false,
        widget_depth: 0,
        items: Vec::new(),
    };
    for index in 0..source.parameters {
        let home = emitter.reserve(&source.locals[index].ty);
        emitter.bind(LocalId(index as u32), home);
    }
    emitter.block(&source.block);
    emitter.emit(Op::Return { from: 0, width: 0 });
    emitter.finish()
}

pub(super) struct Emitter<'a> {
    pub program: &'a Program,
    pub functions: &'a Functions,
    pub shared: &'a mut Shared,
    pub source: &'a typed::Function,
    pub in_test: bool,
    pub out: Function,
    /// The source of what is emitted now.
    pub span: Span,
    /// The first free word and box.
    pub top: Mark,
    most: Mark,
    labels: Vec<Address>,
    last_label: usize,
    /// Each local's first word, or its box.
    pub homes: Vec<u16>,
    /// The locals in scope, the unnamed ones of loops among them.
    pub alive: Vec<(Type, u16)>,
    /// Where `continue` and `break` go.
    pub loops: Vec<(Label, Label)>,
    /// Whether this is a branch, a started block or a button's block, which ends rather than returns.
    pub is_aside: bool,
    /// Whether this is the condition of an `expect`, whose values are kept to show.
    pub is_noting: bool,
    pub widget_depth: u16,
    /// The variables of the `for`s around what is emitted now.
    pub items: Vec<LocalId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub words: usize,
    pub boxes: usize,
}

/// Stands in for an address until the function is finished.
pub(super) type Label = u32;

impl Emitter<'_> {
    pub fn emit(&mut self, op: Op) {
        self.out.ops.push(op);
        self.out.spans.push(self.span);
    }

    pub fn boxes(&mut self, op: BoxOp) {
        self.emit(Op::Boxed(Box::new(op)));
    }

    pub fn act(&mut self, act: Act) {
        self.emit(Op::Act(Box::new(act)));
    }

    /// Records that the block may wait after the last instruction.
    pub fn rest(&mut self) {
        self.out.rests.push(Rest { address: self.out.ops.len() as Address, locals: self.alive.clone() });
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.last_label = self.out.ops.len();
        self.labels[label as usize] = self.last_label as Address;
    }

    pub fn label_here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    pub fn new_words(&mut self, count: usize) -> Reg {
        self.top.words += count;
        self.most.words = self.most.words.max(self.top.words);
        // A function with too many is refused at its end; until then its registers only must not overflow.
        (self.top.words - count).min(MAX_REGISTERS) as Reg
    }

    pub fn new_box(&mut self) -> BoxReg {
        self.top.boxes += 1;
        self.most.boxes = self.most.boxes.max(self.top.boxes);
        (self.top.boxes - 1).min(MAX_REGISTERS) as BoxReg
    }

    /// Makes room for a value: its words, or its box.
    pub fn reserve(&mut self, ty: &Type) -> u16 {
        match ty.flat() {
            Some(flat) => self.new_words(flat.width()),
            None => self.new_box(),
        }
    }

    pub fn bind(&mut self, local: LocalId, home: u16) {
        self.homes[local.0 as usize] = home;
        self.alive.push((self.source.locals[local.0 as usize].ty.clone(), home));
    }

    /// Reads a value that is in registers already, as if it were a local.
    pub fn alias(&mut self, ty: &Type, home: u16) -> Expr {
        self.homes.push(home);
        Expr::new(self.span, ty.clone(), ExprKind::Local(LocalId(self.homes.len() as u32 - 1)))
    }

    /// Frees the registers that `emit` takes.
    pub fn scoped<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        let (top, alive) = (self.top, self.alive.len());
        let result = emit(self);
        self.top = top;
        self.alive.truncate(alive);
        result
    }

    pub fn reg(&mut self, operand: Operand) -> Reg {
        self.contiguous(&[operand])
    }

    /// The first of registers that hold these words in a row.
    pub fn contiguous(&mut self, words: &[Operand]) -> Reg {
        if let [Operand::Reg(first), ..] = *words
            && (first..).zip(words).all(|(reg, word)| *word == Operand::Reg(reg))
        {
            return first;
        }
        let to = self.new_words(words.len());
        (to..).zip(words).for_each(|(to, &word)| self.copy(word, to));
        to
    }

    /// Puts words that were just worked out in their place. Registers from `fresh` on aren't needed afterwards.
    pub fn put(&mut self, words: &[Operand], to: Reg, fresh: usize) {
        if self.redirect(words, to, fresh) {
            return;
        }
        // `v = (v.y, v.x)` must read both before it writes either.
        let is_overwritten =
            |(own, word): (Reg, &Operand)| matches!(word, Operand::Reg(from) if (to..own).contains(from));
        let mut words: Words = words.into();
        if (to..).zip(&words).any(is_overwritten) {
            let spare = self.new_words(words.len());
            (spare..).zip(&words).for_each(|(spare, &word)| self.copy(word, spare));
            words = registers(spare, words.len());
        }
        (to..).zip(words).for_each(|(to, word)| self.copy(word, to));
    }

    /// Makes the last instructions write straight to `to`, if each gave one of the words and none then misreads.
    fn redirect(&mut self, words: &[Operand], to: Reg, fresh: usize) -> bool {
        let Some(first) = self.out.ops.len().checked_sub(words.len()).filter(|&first| first >= self.last_label) else {
            return false;
        };
        let ops = &mut self.out.ops[first..];
        let fits = (to..).zip(ops.iter_mut()).zip(words).all(|((own, op), word)| {
            arithmetic(op).is_some_and(|(result, reads)| {
                let misreads = |&read: &Reg| (to..own).contains(&read) || words.contains(&Operand::Reg(read));
                *word == Operand::Reg(*result) && usize::from(*result) >= fresh && !reads.iter().any(misreads)
            })
        });
        if fits {
            (to..).zip(ops.iter_mut().filter_map(arithmetic)).for_each(|(to, (result, _))| *result = to);
        }
        fits
    }

    fn copy(&mut self, word: Operand, to: Reg) {
        match word {
            Operand::Const(value) => self.emit(Op::Const { to, value }),
            Operand::Reg(from) if from != to => self.emit(Op::Copy { to, from }),
            Operand::Reg(_) => {}
        }
    }

    /// Emits an instruction that gives one word.
    pub fn word(&mut self, op: impl FnOnce(Reg) -> Op) -> Operand {
        let to = self.new_words(1);
        self.emit(op(to));
        Operand::Reg(to)
    }

    /// The quickest way to an object's row in a part.
    pub fn at(&mut self, object: &Expr, part: PartId) -> At {
        let is_scene = |part: PartId| self.program.parts[part].kind == PartKind::Scene;
        let scene_has_it = part == PartId::OBJECT || is_scene(part);
        match object.kind {
            ExprKind::Scene if scene_has_it => At::Scene,
            ExprKind::This if scene_has_it && is_scene(self.out.part) => At::Scene,
            ExprKind::This if part == self.out.part => At::Own,
            ExprKind::This if part == PartId::OBJECT => At::Base,
            ExprKind::This => At::Part,
            _ => At::Object(self.in_reg(object)),
        }
    }

    fn finish(mut self) -> Result<Function, Diagnostic> {
        if self.most.words.max(self.most.boxes) > MAX_REGISTERS {
            return Err(Diagnostic::error("too-complex_block", self.source.span).arg("limit", MAX_REGISTERS));
        }
        let resolve = |label: &mut Address| *label = self.labels[*label as usize];
        for (next, op) in (1..).zip(&mut self.out.ops) {
            match op {
                Op::Loop { target, steps } | Op::Count { target, steps, .. } => {
                    resolve(target);
                    *steps = next - *target;
                }
                Op::Act(act) => match &mut **act {
                    Act::Fork { branches, .. } => branches.iter_mut().for_each(resolve),
                    Act::Start { block } | Act::Widget { block: Some(block), .. } => resolve(block),
                    _ => {}
                },
                _ => op.target_mut().into_iter().for_each(resolve),
            }
        }
        (self.out.words, self.out.boxes) = (self.most.words as u16, self.most.boxes as u16);
        self.out.shortcut = self.shortcut();
        Ok(self.out)
    }

    fn shortcut(&self) -> Shortcut {
        if let [typed::Statement { kind: StatementKind::Return(Some(value)), .. }] = &self.source.block[..]
            && let ExprKind::Constant(value) = &value.kind
        {
            return Shortcut::Constant(value.clone());
        }
        let constant = |op: &Op| if let Op::Const { value, .. } = op { Some(*value) } else { None };
        let constants: Vec<f64> = self.out.ops.iter().map_while(constant).collect();
        match (&self.out.ops[constants.len()..], self.out.result) {
            ([Op::Return { from, .. }, ..], Some(flat))
                if constants.len() == flat.width()
                    && matches!(self.out.ops[0], Op::Const { to, .. } if to == *from) =>
            {
                Shortcut::Constant(Value::from_words(flat, &constants))
            }
            ([Op::Load { to, at: At::Own, column, .. }, Op::Return { from, .. }, ..], _)
                if to == from && self.source.result == Type::Number =>
            {
                Shortcut::Number(*column)
            }
            ([Op::Go(to), ..], _) => Shortcut::Go(*to),
            _ => Shortcut::None,
        }
    }
}

pub(super) fn registers(first: Reg, count: usize) -> Words {
    (first..).take(count).map(Operand::Reg).collect()
}

/// The register that an instruction writes, and those that it reads, if it does nothing but give one word.
fn arithmetic(op: &mut Op) -> Option<(&mut Reg, smallvec::SmallVec<[Reg; 3]>)> {
    Some(match op {
        Op::Add { to, a, b } | Op::Subtract { to, a, b } | Op::Multiply { to, a, b } | Op::Binary { to, a, b, .. } => {
            (to, [*a, *b][..].into())
        }
        Op::AddConst { to, a, .. } | Op::MultiplyConst { to, a, .. } => (to, [*a][..].into()),
        Op::Unary { to, a, .. } | Op::BinaryConst { to, a, .. } => (to, [*a][..].into()),
        Op::Select { to, test, yes, no } => (to, [*test, *yes, *no].into()),
        _ => return None,
    })
}

/// Works out what it can at once. What isn't finite is left to run, and so to fault on its line.
impl Maths for Emitter<'_> {
    fn unary(&mut self, operation: Unary, a: Operand) -> Operand {
        match a {
            Operand::Const(a) if operation.apply(a).is_finite() => Operand::Const(operation.apply(a)),
            _ => {
                let a = self.reg(a);
                self.word(|to| Op::Unary { operation, to, a })
            }
        }
    }

    fn binary(&mut self, operation: Binary, a: Operand, b: Operand) -> Operand {
        use Operand::Const;
        match (operation, a, b) {
            (_, Const(a), Const(b)) if operation.apply(a, b).is_finite() => Const(operation.apply(a, b)),
            (Binary::Add | Binary::Multiply, Const(_), Operand::Reg(_)) => self.binary(operation, b, a),
            (_, _, Const(b)) => {
                let a = self.reg(a);
                self.word(|to| match operation {
                    Binary::Add => Op::AddConst { to, a, b },
                    Binary::Subtract => Op::AddConst { to, a, b: -b },
                    Binary::Multiply => Op::MultiplyConst { to, a, b },
                    _ => Op::BinaryConst { operation, to, a, b },
                })
            }
            (_, _, Operand::Reg(b)) => {
                let a = self.reg(a);
                self.word(|to| match operation {
                    Binary::Add => Op::Add { to, a, b },
                    Binary::Subtract => Op::Subtract { to, a, b },
                    Binary::Multiply => Op::Multiply { to, a, b },
                    _ => Op::Binary { operation, to, a, b },
                })
            }
        }
    }

    fn select(&mut self, test: Operand, yes: Operand, no: Operand) -> Operand {
        match test {
            Operand::Const(0.0) => no,
            Operand::Const(_) => yes,
            Operand::Reg(test) => {
                let (yes, no) = (self.reg(yes), self.reg(no));
                self.word(|to| Op::Select { to, test, yes, no })
            }
        }
    }

    fn random(&mut self) -> Operand {
        self.word(|to| Op::Random { to })
    }
}
