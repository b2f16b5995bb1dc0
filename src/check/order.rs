//! Refuses starting values that need themselves, and puts each state's variables after those that they need.

use rustc_hash::{FxHashMap, FxHashSet};

use super::context::{Checker, Origin};
use super::graph;
use super::typed::{Expr, ExprKind, Role};
use super::walk;
use crate::diagnostic::Diagnostic;
use crate::program::{BodyKind, FieldId, FunctionId, PartId, PartKind, Setting, Slot, Table, Type};
use crate::source::Span;

/// A function, as it runs on an object that is made from that part. Settings differ from one object to the next.
type Node = (PartId, FunctionId);

struct Need {
    /// Missing for the function's own object.
    of: Option<PartId>,
    what: Needed,
}

enum Needed {
    Field(FieldId, Span),
    Call(FunctionId),
}

pub fn order(checker: &mut Checker) {
    let (roots, values) = starting_values(checker);
    let needs: Table<FunctionId, Vec<Need>> = checker.functions.ids().map(|id| needs(checker, id)).collect();
    // A call has no label, since a `fn` may call itself.
    let edges = |(own, function): Node| {
        needs[function]
            .iter()
            .filter_map(|need| {
                let part = need.of.unwrap_or(own);
                match need.what {
                    Needed::Field(field, span) => Some(((part, *values.get(&(part, field))?), Some((span, field)))),
                    Needed::Call(callee) => Some(((part, callee), None)),
                }
            })
            .collect::<Vec<_>>()
    };
    let reads = |node| edges(node).into_iter().filter_map(|(to, label)| Some((to, label?))).collect();

    let mut ranks = FxHashMap::default();
    let mut circles = FxHashSet::default();
    for (rank, group) in graph::groups(roots, |node| graph::ends(edges(node))).into_iter().enumerate() {
        ranks.extend(group.iter().map(|&(_, function)| (function, rank)));
        circles.extend(graph::inner_edge(&group, reads));
    }
    for (span, field) in circles {
        checker.report(Diagnostic::error("circular_value", span).arg("name", &checker.program.fields[field].name));
    }
    for body in checker.program.bodies.values_mut() {
        body.variables.sort_by_key(|setting| ranks.get(&setting.value).copied());
    }
}

/// Each starting value in the order written, and by the field that it sets.
fn starting_values(checker: &Checker) -> (Vec<Node>, FxHashMap<(PartId, FieldId), FunctionId>) {
    let (mut roots, mut values) = (Vec::new(), FxHashMap::default());
    let mut add = |part: PartId, settings: &[Setting]| {
        for setting in settings {
            roots.push((part, setting.value));
            if let Slot::Field(field) = setting.slot {
                values.insert((part, field), setting.value);
            }
        }
    };
    let program = &checker.program;
    let included: FxHashSet<PartId> = program.parts.values().flat_map(|part| &part.includes).copied().collect();
    add(PartId::SCENE, &checker.strongest_settings(PartId::SCENE));
    for (part, makeup) in checker.parts.iter().filter(|&(part, _)| !checker.is_scene(part)) {
        match makeup.class {
            Some(class) => add(part, &program.classes[class].settings),
            // What no object is made of yet is judged as it stands.
            None if !included.contains(&part) => add(part, &checker.strongest_settings(part)),
            None => {}
        }
    }
    for body in program.bodies.values().filter(|body| body.kind != BodyKind::Root) {
        add(checker.whole(body.part), &body.variables);
    }
    (roots, values)
}

fn needs(checker: &Checker, id: FunctionId) -> Vec<Need> {
    let function = &checker.functions[id];
    let mut needs = Vec::new();
    if matches!(function.role, Role::Value | Role::Constant(_) | Role::Fn) {
        walk::each_expr(&function.block, &mut |expr| {
            let (object, what) = match &expr.kind {
                // A circle that left a type unknown has been reported.
                _ if expr.is_error() => return,
                ExprKind::Field(object, field) => (object, Needed::Field(*field, expr.span)),
                ExprKind::Call { function, on, .. } => (on, Needed::Call(*function)),
                _ => return,
            };
            match (&object.kind, &object.ty) {
                (ExprKind::This, _) => needs.push(Need { of: None, what }),
                (_, &Type::Object(part)) if is_fixed(checker, object) => {
                    if matches!(checker.program.parts[part].kind, PartKind::Scene | PartKind::Object) {
                        needs.push(Need { of: Some(part), what });
                    }
                }
                _ => {}
            }
        });
    }
    needs
}

/// Whether the text alone says which object this is.
fn is_fixed(checker: &Checker, object: &Expr) -> bool {
    match &object.kind {
        ExprKind::This | ExprKind::Scene => true,
        ExprKind::Owner(inner) => is_fixed(checker, inner),
        ExprKind::Field(inner, field) => {
            matches!(checker.fields[*field].origin, Origin::Child) && is_fixed(checker, inner)
        }
        _ => false,
    }
}
