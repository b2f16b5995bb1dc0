//! Objects that can't get the events that are waited for, or that won't follow a variable.

use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::{Hearer, Survey, lone_value, surroundings};
use crate::builtins::LIBRARY;
use crate::check::context::{Checker, Makeup, Origin};
use crate::check::standard::is_helper;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::Diagnostic;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyKind, ClassId, EventId, Field, FieldId, Id, PartId, PartKind, Setting, Slot};

pub fn untouchable(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let program = &checker.program;
    let mut classes: FxHashMap<PartId, Vec<ClassId>> = FxHashMap::default();
    for (part, makeup) in checker.parts.iter() {
        let is_made = |class: &ClassId| program.parts[part].kind == PartKind::Object || survey.spawned.contains(class);
        let Some(id) = makeup.class.filter(is_made) else { continue };
        program.classes[id]
            .parts
            .iter()
            .chain([&PartId::OBJECT])
            .for_each(|&part| classes.entry(part).or_default().push(id));
    }
    let [with_body, with_shape] = [FieldId::BODY, FieldId::SHAPE].map(|it| may_have(checker, survey, &classes, it));

    let warn = |&Hearer { event, of, span }: &Hearer| {
        let (name, part) = (&program.events[event].name, &program.parts[of]);
        let is_contact = matches!(event, EventId::CONTACT | EventId::CONTACT_END);
        // A hand grabs what is near it, whether or not that has a shape.
        let is_pointer = program.events[event].bubbles && !matches!(name.as_str(), "grab" | "let_go" | "activate");
        let is_in_scene = classes.contains_key(&of) && (part.kind == PartKind::Object || !survey.is_offered(span));
        let warning = match of {
            _ if checker.sent.contains(&event) => return None,
            PartId::SCENE if is_contact => Diagnostic::warning("no-body_scene", span),
            PartId::SCENE if is_pointer => Diagnostic::warning("no-shape_scene", span),
            PartId::OBJECT => return None,
            _ if !is_in_scene => return None,
            _ if is_contact && !with_body.contains(&of) => Diagnostic::warning("no-body", span),
            _ if is_pointer && !with_shape.contains(&of) => Diagnostic::warning("no-shape", span),
            _ => return None,
        };
        Some(warning.arg("name", &part.name).arg("event", name))
    };
    // One warning an object is enough, since one line mends them all.
    let mut seen = FxHashSet::default();
    let warnings = survey.hearers.iter().filter_map(|hearer| Some((hearer.of, warn(hearer)?)));
    warnings.filter(|(of, it)| *of == PartId::SCENE || seen.insert((*of, it.code()))).map(|(_, it)| it).collect()
}

pub fn named_as_kinds(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let warn = |(part, makeup): (PartId, &Makeup)| {
        let class = &checker.program.classes[makeup.class?];
        let is_bare = makeup.holds.is_empty() && class.settings.iter().all(|it| it.slot != Slot::Field(FieldId::SHAPE));
        let span = checker.fields[makeup.field.filter(|_| is_bare && checker.is_named_as_kind(part))?].span;
        Some(Diagnostic::warning("no-shape_colon", span).arg("kind", &class.name))
    };
    checker.parts.iter().filter_map(warn).collect()
}

/// A child with the name of one that the object has from its kind, which it doesn't replace.
pub fn second_children(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let program = &checker.program;
    let children = program.fields.iter().filter(|&(id, _)| matches!(checker.fields[id].origin, Origin::Child));
    let children: Vec<_> = children.filter(|(_, field)| program.bodies[field.body].parent.is_none()).collect();
    let named: FxHashSet<_> = children.iter().map(|(_, it)| (program.bodies[it.body].part, &it.name)).collect();
    let warn = |(id, field): (FieldId, &Field)| {
        let own = &program.parts[program.bodies[field.body].part];
        let is_giver =
            |&&part: &&PartId| program.parts[part].kind == PartKind::Kind && named.contains(&(part, &field.name));
        own.includes.iter().find(is_giver).filter(|_| !is_helper(&field.name))?;
        Some(
            Diagnostic::warning("second-child", checker.fields[id].span)
                .arg("name", &field.name)
                .arg("owner", &own.name),
        )
    };
    children.into_iter().filter_map(warn).collect()
}

/// The parts of each object that may ever have a `body`, or a `shape` in it or below it.
fn may_have(
    checker: &Checker,
    survey: &Survey,
    classes: &FxHashMap<PartId, Vec<ClassId>>,
    property: FieldId,
) -> FxHashSet<PartId> {
    let (program, slot, is_shape) = (&checker.program, Slot::Field(property), property == FieldId::SHAPE);
    let gives_one = |setting: &Setting| {
        let value = lone_value(checker, setting.value).map(|value| &value.kind);
        let is_default = matches!(value, Some(ExprKind::Constant(it)) if *it == PROPERTIES[property.index()].default);
        setting.slot == slot && !is_default
    };
    let declared = program.classes.iter().filter(|(_, class)| class.settings.iter().any(gives_one));
    let mut pending: Vec<ClassId> = declared.map(|(id, _)| id).collect();
    let mut givers = FxHashSet::default();
    let mut give = |part, pending: &mut Vec<ClassId>| {
        pending.extend(classes.get(&part).filter(|_| givers.insert(part)).into_iter().flatten());
    };
    let written = survey.written.iter().filter(|(_, written)| *written == slot).map(|(part, _)| part);
    written.chain(survey.pointed_at.iter().filter(|_| is_shape)).for_each(|&part| give(part, &mut pending));

    let (mut done, mut parts) = (FxHashSet::default(), FxHashSet::default());
    while let Some(class) = pending.pop() {
        if !done.insert(class) {
            continue;
        }
        for &part in &program.classes[class].parts {
            parts.insert(part);
            if let Some(outer) = checker.parts[part].outer
                && is_shape
                && program.parts[part].kind == PartKind::Object
            {
                give(checker.part_of(outer), &mut pending);
            }
        }
    }
    parts
}

pub fn computed_once(checker: &Checker, survey: &Survey) -> Vec<Diagnostic> {
    let program = &checker.program;
    let mut warnings = Vec::new();
    for (id, part) in program.parts.iter().filter(|(_, part)| part.kind == PartKind::Object) {
        // What makes the object anew, if anything does: a state, or a kind. Changes before that are followed.
        let maker = surroundings(checker, part.root).find(|&body| match &program.bodies[body] {
            root if root.kind == BodyKind::Root => {
                matches!(program.parts[root.part].kind, PartKind::Kind | PartKind::Behavior)
            }
            other => other.is_state(),
        });
        let changes_later = |field: FieldId| {
            let home = program.fields[field].body;
            maker.is_none_or(|maker| {
                survey.changed_within.contains(&(field, maker)) || surroundings(checker, home).any(|it| it == maker)
            })
        };
        for &Setting { slot, value } in &checker.parts[id].settings {
            let property = match slot {
                Slot::Field(field) if matches!(checker.fields[field].origin, Origin::Property) => {
                    program.fields[field].name.as_str()
                }
                Slot::Field(_) => continue,
                Slot::Computed(builtin) => LIBRARY[builtin].signature.name,
            };
            let is_kept_up = [id].iter().chain(&part.includes).any(|&part| survey.written.contains(&(part, slot)));
            let Some(value) = lone_value(checker, value).filter(|_| !is_kept_up) else { continue };
            let mut stale = None;
            value.each(&mut |Expr { span, kind, .. }| {
                if let ExprKind::Field(object, field) = kind
                    && !matches!(object.kind, ExprKind::This)
                    && matches!(checker.fields[*field].origin, Origin::Variable(..))
                    && let Some(&change) = survey.changes.get(field).filter(|_| changes_later(*field))
                {
                    stale.get_or_insert((*span, change));
                }
            });
            if let Some((span, change)) = stale {
                let warning = Diagnostic::warning("computed-once", span).related(change, "changed");
                let warning = warning.arg("name", checker.text(span)).arg("property", property);
                warnings.push(warning.arg("value", checker.text(value.span)));
            }
        }
    }
    warnings
}
