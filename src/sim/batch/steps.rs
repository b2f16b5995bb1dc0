//! Writes down a batch's steps, leaving out what is known already.

use super::plan::{Input, Step, Value};
use crate::program::{Binary, PartId, Unary};

#[derive(Default)]
pub(super) struct Steps {
    /// Each with whether it is the same in every lane.
    pub steps: Vec<(Step, bool)>,
    /// The two halves of each branch, and the mask that they make up together.
    splits: Vec<([Value; 2], Value)>,
}

impl Steps {
    pub fn is_shared(&self, value: Value) -> bool {
        self.steps[value].1
    }

    pub fn split(&mut self, mask: Value, test: Value) -> (Value, Value) {
        let zero = self.number(0.0);
        let halves = [self.select(test, mask, zero), self.select(test, zero, mask)];
        self.splits.push((halves, mask));
        halves.into()
    }

    /// The lanes of one mask and of another.
    pub fn either(&mut self, a: Value, b: Value) -> Value {
        let is_half =
            |half: Value, whole: Value| self.splits.iter().any(|(halves, of)| *of == whole && halves.contains(&half));
        match self.splits.iter().find(|(halves, _)| *halves == [a, b] || *halves == [b, a]) {
            Some(&(_, whole)) => whole,
            None if a == b || is_half(b, a) => a,
            None if is_half(a, b) => b,
            None => self.binary(Binary::Max, a, b, a),
        }
    }

    pub fn reads_states_of_others(&self) -> bool {
        self.steps
            .iter()
            .any(|(step, _)| matches!(*step, Step::Input(Input::InState { object, .. }) if !self.is_own(object)))
    }

    pub fn is_own(&self, object: Value) -> bool {
        matches!(self.steps[object].0, Step::Input(Input::This))
    }

    /// An object's row in a part. The lanes of the mask drop out if it has none.
    pub fn row(&mut self, object: Value, part: PartId, mask: Value) -> Value {
        let value = self.input(Input::Row { object, part });
        let is_checked = |(step, _): &(Step, bool)| matches!(*step, Step::DropIfZero { value: v, mask: m, .. } if (v, m) == (value, mask));
        if !self.steps.iter().any(is_checked) {
            self.add(Step::DropIfZero { value, mask, is_shared: self.is_shared(value) });
        }
        value
    }

    pub fn input(&mut self, input: Input) -> Value {
        let known = self.steps.iter().position(|(step, _)| matches!(step, Step::Input(known) if *known == input));
        known.unwrap_or_else(|| self.add(Step::Input(input)))
    }

    pub fn number(&mut self, number: f64) -> Value {
        let known =
            self.steps.iter().position(|(step, _)| matches!(step, Step::Const(it) if it.to_bits() == number.to_bits()));
        known.unwrap_or_else(|| self.add(Step::Const(number)))
    }

    pub fn constant(&self, value: Value) -> Option<f64> {
        if let Step::Const(number) = self.steps[value].0 { Some(number) } else { None }
    }

    pub fn select(&mut self, test: Value, yes: Value, no: Value) -> Value {
        if yes == no { yes } else { self.add(Step::Select { test, yes, no }) }
    }

    pub fn unary(&mut self, operation: Unary, a: Value, mask: Value) -> Value {
        let may_fail = matches!(operation, Unary::Sqrt | Unary::Tan | Unary::Asin | Unary::Acos);
        let folded = self.constant(a).map(|a| operation.apply(a));
        self.arithmetic(
            folded,
            |check| Step::Unary { operation, a, check },
            may_fail.then_some(mask),
            self.is_shared(a),
        )
    }

    pub fn binary(&mut self, operation: Binary, a: Value, b: Value, mask: Value) -> Value {
        let is_safe =
            matches!(operation, Binary::Min | Binary::Max | Binary::Less | Binary::LessOrEqual | Binary::Equal);
        let folded = self.constant(a).zip(self.constant(b)).map(|(a, b)| operation.apply(a, b));
        let is_shared = self.is_shared(a) && self.is_shared(b);
        self.arithmetic(folded, |check| Step::Binary { operation, a, b, check }, (!is_safe).then_some(mask), is_shared)
    }

    pub fn with_number(&mut self, operation: Binary, a: Value, b: f64, mask: Value) -> Value {
        let b = self.number(b);
        self.binary(operation, a, b, mask)
    }

    fn arithmetic(
        &mut self,
        folded: Option<f64>,
        step: impl Fn(Option<Value>) -> Step,
        check: Option<Value>,
        is_shared: bool,
    ) -> Value {
        if let Some(number) = folded.filter(|number| number.is_finite()) {
            return self.number(number);
        }
        if !is_shared {
            return self.add(step(check));
        }
        let value = self.add(step(None));
        check.into_iter().for_each(|mask| _ = self.add(Step::DropUnlessFinite { value, mask, is_shared }));
        value
    }

    pub fn add(&mut self, mut step: Step) -> Value {
        let varies = matches!(
            step,
            Step::Active | Step::Input(Input::This | Input::Carried(_) | Input::Own(_) | Input::Base(_))
        );
        let is_shared = !varies && step.operands().into_iter().all(|operand| self.is_shared(*operand));
        self.steps.push((step, is_shared));
        self.steps.len() - 1
    }
}
