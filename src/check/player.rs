//! A player's bindings file: an `input` block whose lines replace those of the scene's actions.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::context::Checker;
use super::load::Unit;
use super::resolve::refusal;
use super::suggest::offer;
use crate::diagnostic::Diagnostic;
use crate::input::{Action, Bindings};
use crate::program::Program;
use crate::source::{Files, Sources};
use crate::syntax::parse;
use crate::syntax::tree::DeclarationKind;

/// Gives all of the file's bindings, or else its errors with the text that they point into.
pub fn check_bindings(
    files: &dyn Files,
    path: &Path,
    text: String,
    scene: &Program,
) -> Result<Bindings, (Vec<Diagnostic>, Sources)> {
    let mut sources = Sources::default();
    let file = sources.add(path.to_owned(), text);
    let mut parsed = parse(file, &sources.file(file).text);
    let mut errors = std::mem::take(&mut parsed.diagnostics);
    for declaration in std::mem::take(&mut parsed.body.declarations) {
        match declaration.kind {
            DeclarationKind::Input(_) => parsed.body.declarations.push(declaration),
            DeclarationKind::Error(_) => {}
            _ => errors.push(Diagnostic::error("wrong-binding_file", declaration.span)),
        }
    }
    let units = [Unit { place: "".into(), is_standard: false, parsed, uses: FxHashMap::default() }];
    let mut checker = super::with_room(|| super::analyse(files, &units, &sources, &Default::default()));
    let bindings = fit(&mut checker, scene);
    errors.append(&mut checker.diagnostics);
    errors.retain(Diagnostic::is_error);
    errors.sort_by_key(|error| error.span);
    if errors.is_empty() { Ok(bindings) } else { Err((errors, sources)) }
}

/// Each line must suit at least one of the scene's actions of its name.
fn fit(checker: &mut Checker, scene: &Program) -> Bindings {
    let mut named: FxHashMap<&str, Vec<&Action>> = FxHashMap::default();
    scene.actions.values().for_each(|own| named.entry(&own.name).or_default().push(&own.action));
    let mut bindings = Bindings::default();
    for id in checker.actions.ids() {
        let (written, chosen) = (checker.actions[id].written, checker.program.actions[id].action.bindings.clone());
        let Some(actions) = named.get(written.name.text.as_str()) else {
            let near = checker.nearest(&written.name.text, || scene.actions.values().map(|own| own.name.as_str()));
            checker.report(offer(Diagnostic::error("wrong-binding_action", written.name.span), &written.name, near));
            continue;
        };
        let fits = actions.iter().map(|own| Action { signal: own.signal, bindings: chosen.clone() }.validate());
        match fits.reduce(Result::or) {
            Some(Err((_, error))) => checker.report(refusal(error, written.binding.span)),
            _ => drop(bindings.0.insert(written.name.text.clone(), chosen)),
        }
    }
    bindings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::MemoryFiles;

    fn read(text: &str) -> Result<Bindings, Vec<&'static str>> {
        let scene = "input { jump = key.space; 走 = wasd }\nkind Radio { input { volume = axis(key.q, key.e) } }";
        let files = MemoryFiles::default().with("main.vrflow", scene);
        let scene = crate::check::check(&files, Path::new("main.vrflow")).program.unwrap();
        check_bindings(&files, Path::new("bindings.vrflow"), text.into(), &scene)
            .map_err(|(errors, _)| errors.iter().inspect(|it| drop(it.help())).map(|it| it.message.id).collect())
    }

    #[test]
    fn bindings_are_written_as_they_are_read() {
        let text = "input {
  jump = key.ctrl and (key.a or key.b) or (key.c or pad2.south).hold(0.25s) or xr.left.a.double_tap()
  volume = axis(key.q or key.w, key.e) or mouse.wheel.y.scale(-0.0000001) or pad.left_trigger.curve(2).invert()
  走 = arrows or directions(up: key.i, down: key.k, left: key.j, right: key.l) or pad.left_stick.dead_zone(0.1, 1).invert_y().per_second()
}
";
        assert_eq!(read(text).unwrap().to_string(), text);
        assert_eq!(read(&Bindings::default().to_string()), Ok(Bindings::default()));
    }

    #[test]
    fn each_mistake_is_reported_and_nothing_is_taken() {
        for (text, id) in [
            ("input { jmup = key.j }", "wrong-binding_action"),
            ("input { jump = pad.left_stick }", "wrong-binding_mixed"),
            ("input { jump = key.spcae; 走 = arrows }", "unknown-control_key"),
            ("use \"main.vrflow\"\ninput { jump = key.j }", "wrong-binding_file"),
        ] {
            assert_eq!(read(text), Err(vec![id]), "{text}");
        }
        assert!(read("input { jump = ").is_err());
    }
}
