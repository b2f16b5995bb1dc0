//! Reports a clip that an object's model doesn't have, where the model is known before the scene runs.

use std::sync::Arc;

use ecow::eco_format;

use super::mentions::{part_of, result, written_to};
use crate::builtins::{LIBRARY, missing_clip};
use crate::check::context::{Checker, Origin};
use crate::check::typed::{Expr, ExprKind};
use crate::check::walk::each_expr;
use crate::diagnostic::{Diagnostic, Severity};
use crate::geometry::Model;
use crate::program::{Class, FieldId, PartId, PartKind, Slot, Value};
use crate::syntax::tree::Storage;

/// How many `let`s are followed to a value.
const FURTHEST: usize = 8;

pub fn check(checker: &mut Checker) {
    let mut plays = Vec::new();
    for function in checker.functions.values() {
        each_expr(&function.block, &mut |call| {
            if let ExprKind::Builtin { builtin, on, arguments } = &call.kind
                && ["play", "loop_clip"].contains(&LIBRARY[*builtin].signature.name)
                && let Some(Expr { kind: ExprKind::Constant(Value::Text(clip)), span, .. }) = arguments.first()
            {
                plays.push((part_of(on), clip.clone(), *span));
            }
        });
    }
    if plays.is_empty() {
        return;
    }
    let reshaped: Vec<PartId> = written_to(checker, FieldId::SHAPE).iter().filter_map(|it| it.later_to).collect();
    for (part, clip, span) in plays {
        let has = |class: &Class, part: PartId| part == PartId::OBJECT || class.parts.contains(&part);
        let classes = checker.program.classes.values().filter(|class| has(class, part));
        let models = classes.map(|class| {
            (!reshaped.iter().any(|&part| has(class, part))).then_some(())?;
            match class.settings.iter().find(|setting| setting.slot == Slot::Field(FieldId::SHAPE)) {
                Some(setting) => model_of(checker, result(&checker.functions[setting.value])?),
                None => Some(None),
            }
        });
        let Some(models) = models.collect::<Option<Vec<_>>>() else { continue };
        // A kind or a behavior may be meant for objects in other files.
        if checker.program.parts[part].kind == PartKind::Object && matches!(models[..], [None]) {
            let error = Diagnostic::error("unknown-name_clip_shape", span).arg("name", &clip);
            checker.report(error.arg("object", &checker.program.parts[part].name));
        } else if let Some(Some((name, model))) = models.first()
            && models.iter().all(|it| it.as_ref().is_some_and(|(_, model)| model.skeleton.clip(&clip).is_none()))
        {
            let (message, near) = missing_clip(name, &model.skeleton, &clip);
            let error = Diagnostic::new(Severity::Error, message, Some(span));
            let error = near.into_iter().fold(error, |error, near| error.fix(span, eco_format!("\"{near}\"")));
            checker.report(error);
        }
    }
}

/// If it is known what a shape is: its model with that one's name, or nothing for a plain shape.
fn model_of(checker: &Checker, shape: &Expr) -> Option<Option<(String, Arc<Model>)>> {
    let ExprKind::Builtin { builtin, arguments, .. } = &settled(checker, shape).kind else { return None };
    let file = match LIBRARY[*builtin].signature.name {
        "model" => arguments.first()?,
        "lod" => return None,
        _ => return (LIBRARY[*builtin].topic == "Shapes").then_some(None),
    };
    let ExprKind::Constant(Value::Text(name)) = &settled(checker, file).kind else { return None };
    Some(Some((name.to_string(), checker.program.assets.model(name).ok()?)))
}

/// What a value stands for, if it is one of the scene's `let`s.
fn settled<'a>(checker: &'a Checker, value: &'a Expr) -> &'a Expr {
    let definition = |value: &&Expr| {
        let ExprKind::Field(_, field) = value.kind else { return None };
        let Origin::Variable(variable, function) = checker.fields[field].origin else { return None };
        let is_scenes = checker.is_scene(checker.part_of(checker.program.fields[field].body));
        result(&checker.functions[function]).filter(|_| is_scenes && variable.storage == Storage::Let)
    };
    std::iter::successors(Some(value), definition).take(FURTHEST).last().unwrap_or(value)
}
