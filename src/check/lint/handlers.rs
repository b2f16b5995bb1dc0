//! Handlers whose event is always taken by another.

use rustc_hash::FxHashMap;

use super::survey::Survey;
use crate::check::context::Checker;
use crate::check::typed::ExprKind;
use crate::check::walk::each_expr;
use crate::diagnostic::Diagnostic;
use crate::input::Control;
use crate::program::{ActionId, BodyId, BuiltinId, Edge, EventId, FieldId, FunctionId, PartId, Source, Table, Trigger};
use crate::source::Span;

/// Equal for two triggers of one part that are set off by the same thing.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cause {
    Own(EventId),
    OfAny(EventId, PartId),
    Of(EventId, Way),
    Action(ActionId, Way, bool),
    Control(Control, bool),
}

type Way = Vec<Step>;

/// One step on the way to an object.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Scene,
    Owner,
    Field(FieldId),
    Builtin(BuiltinId),
    Member(usize),
}

/// What a body is sure to take, each with a handler that does so.
type Taken = FxHashMap<Cause, Span>;

pub fn overridden(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let mut taken: Table<BodyId, Taken> = checker.program.bodies.map(|_| Taken::default());
    let mut warnings = Vec::new();
    // A body comes after the one around it, so the inner ones are settled first.
    for (id, body) in checker.program.bodies.iter().rev() {
        let mut inside = Taken::default();
        for &machine in &body.machines {
            let states = checker.program.machines[machine].states.iter();
            let by_all = states.map(|&state| std::mem::take(&mut taken[state])).reduce(|mut by_all, by_one| {
                by_all.retain(|cause, _| by_one.contains_key(cause));
                by_all.shrink_to_fit();
                by_all
            });
            inside.extend(by_all.into_iter().flatten());
        }
        inside.remove(&Cause::Own(EventId::FINISHED));

        let mut own = Taken::default();
        for on in &body.ons {
            let (cause, span) = (cause(checker, on.trigger), checker.functions[on.run].span);
            if let Some(&first) = own.get(&cause) {
                warnings.push(Diagnostic::warning("overridden-handler", span).related(first, "taker"));
                continue;
            }
            if let Some(&inner) = inside.get(&cause) {
                warnings.push(Diagnostic::warning("overridden-handler_states", span).related(inner, "taker"));
            }
            if on.guard.is_none() {
                own.insert(cause, span);
            }
        }
        inside.extend(own);
        taken[id] = inside;
    }
    warnings
}

fn cause(checker: &Checker, trigger: Trigger) -> Cause {
    match trigger {
        Trigger::Event(event) => Cause::Own(event),
        Trigger::Listener(event, Source::Part(part)) => Cause::OfAny(event, part),
        Trigger::Listener(event, Source::Object(object)) => Cause::Of(event, way(checker, object)),
        Trigger::Action(object, action, edge) => Cause::Action(action, way(checker, object), edge == Edge::Pressed),
        Trigger::Control(control, edge) => Cause::Control(control, edge == Edge::Pressed),
    }
}

fn way(checker: &Checker, object: FunctionId) -> Way {
    let mut way = Way::new();
    each_expr(&checker.functions[object].block, &mut |expr| match expr.kind {
        ExprKind::Scene => way.push(Step::Scene),
        ExprKind::Owner(_) => way.push(Step::Owner),
        ExprKind::Field(_, field) => way.push(Step::Field(field)),
        ExprKind::Builtin { builtin, .. } => way.push(Step::Builtin(builtin)),
        ExprKind::Member(_, index) => way.push(Step::Member(index)),
        _ => {}
    });
    way
}
