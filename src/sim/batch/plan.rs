//! What a batch does, and the registers that it does it in.

use crate::program::code::Reading;
use crate::program::{Binary, BodyId, BoxColumnId, ColumnId, EventId, InputRef, PartId, RouteId, Unary};

/// While a block is traced, the index of the step that gives a value. In a plan, the register that holds it.
pub(super) type Value = usize;

#[derive(Debug, Default)]
pub(super) struct Plan {
    /// What is the same for every lane, and so is worked out once.
    pub shared: Vec<(Value, Step)>,
    pub steps: Vec<(Value, Step)>,
    /// The steps of each that read the world. Their registers, and those that they read, are never used again.
    pub shared_inputs: Vec<(Value, Input)>,
    pub inputs: Vec<(Value, Input)>,
    pub outputs: Outputs,
    pub registers: usize,
}

/// What a commit does. The sends, sums and moves are done lane by lane, after all the stores.
#[derive(Debug, Default)]
pub(super) struct Outputs {
    pub stores: Vec<Store>,
    pub sends: Vec<Send>,
    pub sums: Vec<Sum>,
    /// Each `->` with its mask.
    pub moves: Vec<(RouteId, Value)>,
}

/// A *mask* is 1 in the lanes that come to a step, and 0 in the others. Those hold values that mean nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Const(f64),
    /// The mask of the lanes that have an object to run for.
    Active,
    Input(Input),
    Unary {
        operation: Unary,
        a: Value,
        check: Check,
    },
    Binary {
        operation: Binary,
        a: Value,
        b: Value,
        check: Check,
    },
    Select {
        test: Value,
        yes: Value,
        no: Value,
    },
    /// A stream of random numbers, one further on; and the number that it gives there.
    Advance(Value),
    Roll(Value),
    // The rest give no value, and make lanes of a mask drop out.
    Drop {
        mask: Value,
    },
    DropUnlessFinite {
        value: Value,
        mask: Value,
        is_shared: bool,
    },
    DropIfZero {
        value: Value,
        mask: Value,
        is_shared: bool,
    },
    /// If the object is that of this lane or an earlier one of the chunk, whose writes it would have to see.
    DropIfEarlier {
        object: Value,
        mask: Value,
    },
}

/// The mask in which a result that isn't finite makes its lane drop out.
pub(super) type Check = Option<Value>;

/// A *row* is the bits of one more than a row's number, or zero if there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    This,
    /// A word of the lane's event.
    Carried(usize),
    /// A column of the block's own part, or of the base part.
    Own(ColumnId),
    Base(ColumnId),
    Row {
        object: Value,
        part: PartId,
    },
    Field {
        row: Value,
        column: ColumnId,
    },
    /// One word of a value, or else how many items it has. Not finite if the path leads nowhere.
    Boxed {
        path: Path,
        word: Option<usize>,
    },
    /// Whether its parent is the scene.
    IsUnnested(Value),
    InState {
        object: Value,
        state: BodyId,
    },
    Same(Value, Value),
    Owner(Value),
    /// The object has the action, or says which pads a control means. The one in `input` is ignored.
    Read {
        object: Value,
        input: InputRef,
        reading: Reading,
        word: usize,
    },
}

/// The way to a boxed field, then perhaps to one of its items, and then perhaps to a member of that record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Path {
    pub row: Value,
    pub column: BoxColumnId,
    pub index: Option<Value>,
    pub member: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Store {
    /// The `Own`, `Base` or `Field` that would read it.
    pub place: Input,
    pub value: Value,
    pub mask: Value,
}

/// `+=` on a variable of the scene that the block doesn't read otherwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sum {
    pub column: ColumnId,
    pub value: Value,
    pub mask: Value,
}

#[derive(Clone, Debug)]
pub(super) struct Send {
    pub event: EventId,
    pub target: Value,
    pub words: Vec<Value>,
    pub mask: Value,
}

impl Step {
    pub fn operands(&mut self) -> Vec<&mut Value> {
        match self {
            Self::Const(_) | Self::Active => Vec::new(),
            Self::Input(input) => input.operands(),
            Self::Unary { a, check, .. } => [a].into_iter().chain(check).collect(),
            Self::Binary { a, b, check, .. } => [a, b].into_iter().chain(check).collect(),
            Self::Select { test, yes, no } => vec![test, yes, no],
            Self::Advance(value) | Self::Roll(value) | Self::Drop { mask: value } => vec![value],
            Self::DropUnlessFinite { value, mask, .. } | Self::DropIfZero { value, mask, .. } => vec![value, mask],
            Self::DropIfEarlier { object, mask } => vec![object, mask],
        }
    }

    fn may_drop_lanes(&self) -> bool {
        match self {
            Self::Unary { check, .. } | Self::Binary { check, .. } => check.is_some(),
            Self::Drop { .. }
            | Self::DropUnlessFinite { .. }
            | Self::DropIfZero { .. }
            | Self::DropIfEarlier { .. } => true,
            _ => false,
        }
    }
}

impl Input {
    fn operands(&mut self) -> Vec<&mut Value> {
        match self {
            Self::This | Self::Carried(_) | Self::Own(_) | Self::Base(_) => Vec::new(),
            Self::Row { object, .. } | Self::InState { object, .. } | Self::Read { object, .. } => vec![object],
            Self::Field { row: value, .. } | Self::Owner(value) | Self::IsUnnested(value) => vec![value],
            Self::Boxed { path, .. } => [&mut path.row].into_iter().chain(&mut path.index).collect(),
            Self::Same(a, b) => vec![a, b],
        }
    }

    pub fn column(self) -> Option<ColumnId> {
        match self {
            Self::Own(column) | Self::Base(column) | Self::Field { column, .. } => Some(column),
            _ => None,
        }
    }
}

impl Plan {
    /// Takes traced steps, each with whether it is shared. Leaves out those that nothing needs, and gives the others
    /// registers, few enough to stay in the processor's nearest cache.
    pub fn new(mut steps: Vec<(Step, bool)>, mut outputs: Outputs) -> Self {
        const FOREVER: usize = usize::MAX;
        let mut last_use: Vec<Option<usize>> = vec![None; steps.len()];
        outputs.values().for_each(|value| last_use[*value] = Some(FOREVER));
        for (index, (step, is_shared)) in steps.iter_mut().enumerate().rev() {
            if last_use[index].is_some() || step.may_drop_lanes() {
                let is_input = matches!(step, Step::Input(_));
                last_use[index] = Some(if is_input || *is_shared { FOREVER } else { last_use[index].unwrap_or(index) });
                for &mut operand in step.operands() {
                    last_use[operand] = last_use[operand].max(Some(if is_input { FOREVER } else { index }));
                }
            }
        }

        let (mut plan, mut homes, mut free) = (Self::default(), vec![0; steps.len()], Vec::new());
        for (index, (mut step, is_shared)) in
            steps.into_iter().enumerate().filter(|(index, _)| last_use[*index].is_some())
        {
            homes[index] = (!is_shared).then(|| free.pop()).flatten().unwrap_or_else(|| {
                plan.registers += 1;
                plan.registers - 1
            });
            let mut done: Vec<Value> = step.operands().into_iter().map(|operand| *operand).chain([index]).collect();
            done.sort_unstable();
            done.dedup();
            free.extend(done.into_iter().filter(|&value| last_use[value] == Some(index)).map(|value| homes[value]));
            step.operands().into_iter().for_each(|operand| *operand = homes[*operand]);
            let (steps, inputs) = if is_shared {
                (&mut plan.shared, &mut plan.shared_inputs)
            } else {
                (&mut plan.steps, &mut plan.inputs)
            };
            steps.push((homes[index], step));
            if let Step::Input(input) = step {
                inputs.push((homes[index], input));
            }
        }
        outputs.values().for_each(|value| *value = homes[*value]);
        Self { outputs, ..plan }
    }
}

impl Outputs {
    fn values(&mut self) -> impl Iterator<Item = &mut Value> {
        let stored =
            self.stores.iter_mut().flat_map(|it| it.place.operands().into_iter().chain([&mut it.value, &mut it.mask]));
        let sent = self.sends.iter_mut().flat_map(|it| it.words.iter_mut().chain([&mut it.target, &mut it.mask]));
        let summed = self.sums.iter_mut().flat_map(|it| [&mut it.value, &mut it.mask]);
        stored.chain(sent).chain(summed).chain(self.moves.iter_mut().map(|(_, mask)| mask))
    }
}
