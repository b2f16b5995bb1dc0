//! Input actions of one body that one control sets off together.

use rustc_hash::FxHashMap;

use super::survey::Survey;
use crate::check::context::Checker;
use crate::diagnostic::Diagnostic;
use crate::input::{Binding, Component, Control, Modifier};

/// What a player does: the controls that are used at once, and which direction of them if only one counts.
type Gesture = (Vec<Control>, Option<bool>);

pub fn shared(checker: &Checker, _: &Survey) -> Vec<Diagnostic> {
    let mut owners = FxHashMap::default();
    let mut warnings = Vec::new();
    for (id, action) in checker.program.actions.iter() {
        let mut all = Vec::new();
        action.action.bindings.iter().for_each(|binding| gestures(binding, &mut all));
        let mut clash = None;
        for gesture in all {
            let owner = *owners.entry((action.body, gesture.clone())).or_insert(id);
            if owner != id {
                clash.get_or_insert((&checker.program.actions[owner], gesture.0));
            }
        }
        if let Some((first, controls)) = clash {
            let control = controls.iter().map(Control::to_string).collect::<Vec<_>>().join(" and ");
            let warning = Diagnostic::warning("shared-control", action.span).related(first.span, "other");
            warnings.push(warning.arg("control", control).arg("name", &action.name).arg("first", &first.name));
        }
    }
    warnings
}

fn gestures(binding: &Binding, found: &mut Vec<Gesture>) {
    let mut each = |parts: &[Binding]| parts.iter().for_each(|part| gestures(part, found));
    match binding {
        Binding::Either(parts) => each(parts),
        Binding::Axis(parts) => each(&parts[..]),
        Binding::Directions(parts) => each(&parts[..]),
        // Holding or tapping twice is the usual way to give a control a second use.
        Binding::Modified(_, Modifier::Hold(_) | Modifier::DoubleTap) => {}
        Binding::Modified(inner, _) => gestures(inner, found),
        Binding::Control(control) => found.push((vec![*control], None)),
        Binding::Component(inner, component) => {
            if let Binding::Control(control) = **inner {
                found.push((vec![control], Some(*component == Component::X)));
            }
        }
        Binding::Chord(parts) if parts.iter().all(|part| matches!(part, Binding::Control(_))) => {
            let mut controls = binding.controls();
            controls.sort_unstable();
            found.push((controls, None));
        }
        Binding::Chord(_) => {}
    }
}
