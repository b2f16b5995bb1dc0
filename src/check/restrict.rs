//! Works out what each function does, through all that it calls, and refuses that where it isn't allowed.

use super::context::Checker;
use super::typed::{Block, Expr, ExprKind, Role, StatementKind};
use crate::builtins::{self, Content, LIBRARY};
use crate::diagnostic::Diagnostic;
use crate::program::{FunctionId, Table, Type};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    TestsOnly,
    Waits,
    Changes,
    Chance,
}

const EFFECTS: [Effect; 4] = [Effect::TestsOnly, Effect::Waits, Effect::Changes, Effect::Chance];

/// For each effect that a function has, a place that causes it.
type Causes = [Option<Span>; EFFECTS.len()];

/// Something that a function does.
struct Deed {
    span: Span,
    what: What,
    place: Place,
}

enum What {
    Direct(Effect),
    Call(FunctionId),
}

#[derive(Clone, Copy)]
struct Place {
    /// The function's own role, except in a button's block and in the condition of `wait until`.
    role: Role,
    /// Inside `start`, whose waits hold nothing up.
    is_started: bool,
}

pub fn restrict(checker: &mut Checker) {
    let deeds = checker.functions.map(|function| {
        let mut deeds = Vec::new();
        note_block(&function.block, Place { role: function.role, is_started: false }, &mut deeds);
        deeds
    });
    let causes = spread(checker, &deeds);
    for (id, deeds) in deeds.iter() {
        let mut last = None;
        for deed in deeds {
            let refusal = EFFECTS.into_iter().find_map(|effect| {
                let cause = match deed.what {
                    What::Direct(own) => (own == effect).then_some(None),
                    What::Call(callee) => causes[callee][effect as usize].map(Some),
                }?;
                let error = refuse(effect, deed, checker.functions[id].role)?;
                Some(cause.into_iter().fold(error, |error, cause| error.related(cause, "cause")))
            });
            if let Some(error) = refusal.filter(|_| last != Some(deed.span)) {
                last = Some(deed.span);
                checker.report(error.arg("name", &checker.functions[id].name));
            }
        }
    }
}

fn refuse(effect: Effect, deed: &Deed, function: Role) -> Option<Diagnostic> {
    let span = deed.span;
    Some(match (effect, deed.place.role) {
        (Effect::TestsOnly, _) if matches!(function, Role::Test | Role::Action | Role::Fn) => return None,
        (Effect::TestsOnly, _) => Diagnostic::error("tests-only", span),
        (Effect::Waits, _) if deed.place.is_started => return None,
        (Effect::Waits, Role::Tick) => Diagnostic::error("cannot-wait_tick", span),
        (Effect::Waits, Role::Exit) => Diagnostic::error("cannot-wait_exit", span),
        (Effect::Waits, Role::Fn) => Diagnostic::error("cannot-wait_fn", span),
        (Effect::Changes, Role::Fn) if !deed.place.is_started => Diagnostic::error("cannot-change_fn", span),
        (Effect::Changes, Role::Condition | Role::Ui) => Diagnostic::error("cannot-change_reading", span),
        (Effect::Chance, Role::Condition) => Diagnostic::error("no-chance_condition", span),
        (Effect::Chance, Role::Ui) => Diagnostic::error("no-chance_ui", span),
        _ => return None,
    })
}

/// Passes each effect on from callee to caller, until nothing changes.
fn spread(checker: &Checker, deeds: &Table<FunctionId, Vec<Deed>>) -> Table<FunctionId, Causes> {
    let mut callers: Table<FunctionId, Vec<(FunctionId, Place)>> = deeds.map(|_| Vec::new());
    let mut pending = Vec::new();
    for (id, deeds) in deeds.iter() {
        for deed in deeds {
            match deed.what {
                What::Direct(effect) => pending.push((id, deed.place, effect, deed.span)),
                What::Call(callee) => callers[callee].push((id, deed.place)),
            }
        }
        if checker.functions[id].role == Role::Action {
            pending.push((
                id,
                Place { role: Role::Action, is_started: false },
                Effect::Changes,
                checker.functions[id].span,
            ));
        }
    }
    pending.reverse();
    let mut causes = deeds.map(|_| Causes::default());
    while let Some((id, place, effect, span)) = pending.pop() {
        // A `fn` that waits or changes the scene is the one mistake, not each call of it.
        let is_refused = checker.functions[id].role == Role::Fn && matches!(effect, Effect::Waits | Effect::Changes);
        let cause = &mut causes[id][effect as usize];
        if cause.is_none() && !is_refused && !(effect == Effect::Waits && place.is_started) {
            *cause = Some(span);
            pending.extend(callers[id].iter().map(|&(caller, place)| (caller, place, effect, span)));
        }
    }
    causes
}

fn note_block(block: &Block, place: Place, deeds: &mut Vec<Deed>) {
    use StatementKind::*;
    for statement in block {
        let (mut for_values, mut for_blocks) = (place, place);
        let effects: &[Effect] = match &statement.kind {
            Assign { target, .. } | Edit { list: target, .. } if !is_local(target) => &[Effect::Changes],
            Send { .. } | Broadcast { .. } | Destroy(_) | Together(_) | Race(_) => &[Effect::Changes],
            Wait(_) | WaitFor { .. } | Animate { .. } => &[Effect::Waits],
            WaitUntil(_) => {
                for_values.role = Role::Condition;
                &[Effect::Waits]
            }
            Start(_) => {
                for_blocks.is_started = true;
                &[Effect::Changes]
            }
            Expect { within: Some(_), .. } => &[Effect::TestsOnly, Effect::Waits],
            Expect { .. } => &[Effect::TestsOnly, Effect::Changes],
            Widget { widget, .. } if LIBRARY[*widget].role == builtins::Role::Widget(Content::Handler) => {
                for_blocks.role = Role::Handler;
                &[]
            }
            _ => &[],
        };
        deeds.extend(effects.iter().map(|&effect| Deed { span: statement.span, what: What::Direct(effect), place }));
        let (exprs, blocks) = statement.contents();
        exprs.into_iter().for_each(|expr| expr.each(&mut |expr| note_expr(expr, for_values, deeds)));
        blocks.into_iter().for_each(|block| note_block(block, for_blocks, deeds));
    }
}

fn note_expr(expr: &Expr, place: Place, deeds: &mut Vec<Deed>) {
    let mut note = |what| deeds.push(Deed { span: expr.span, what, place });
    match &expr.kind {
        ExprKind::Call { function, .. } => note(What::Call(*function)),
        ExprKind::Spawn(..) => note(What::Direct(Effect::Changes)),
        ExprKind::Plugin(..) if expr.ty == Type::Nothing => note(What::Direct(Effect::Changes)),
        ExprKind::Builtin { builtin, arguments, .. } => {
            let builtin = &LIBRARY[*builtin];
            let is_action = builtin.role == builtins::Role::Action;
            let works_device = is_action && arguments.iter().any(|given| matches!(given.kind, ExprKind::Control(_)));
            let has = [builtin.tests_only || works_device, builtin.takes_time, is_action, builtin.uses_chance];
            EFFECTS.into_iter().filter(|&effect| has[effect as usize]).for_each(|effect| note(What::Direct(effect)));
        }
        _ => {}
    }
}

/// Whether a target lies in the function's own locals, or is a mistake already.
fn is_local(target: &Expr) -> bool {
    match &target.kind {
        ExprKind::Index(inner, _) | ExprKind::Member(inner, _) | ExprKind::Component(inner, _) => is_local(inner),
        other => matches!(other, ExprKind::Local(_) | ExprKind::Error),
    }
}
