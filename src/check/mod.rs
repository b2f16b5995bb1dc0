//! Gives a scene's files their meaning: from text to a checked program, or to diagnostics.
//!
//! Every pass runs on broken input too. A mistake is reported once, and leaves `Type::Error` behind, about which
//! nothing more is said.

mod assemble;
mod assets;
mod context;
mod declare;
mod graph;
mod link;
mod lint;
mod load;
mod lower;
mod order;
mod player;
mod resolve;
mod restrict;
mod standard;
mod suggest;
#[cfg(test)]
mod tests;
mod typed;
mod walk;

use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::program::Program;
use crate::source::{Files, Sources};
pub use assets::{Cache, Progress};
use context::Checker;
pub use player::check_bindings;

/// As [`check_with`], from nothing and in silence.
#[cfg(any(test, feature = "measure"))]
pub fn check(files: &dyn Files, path: &Path) -> Checked {
    check_with(files, path, &mut Cache::default(), &|_, _, _| {})
}

/// Checks a file and those that it uses, and reads the models, pictures and sounds that they name.
pub fn check_with(files: &dyn Files, path: &Path, cache: &mut Cache, progress: Progress) -> Checked {
    let (units, mut checked) = load::load(files, path);
    if !units.is_empty() {
        let mut checker = analyse(files, &units, &checked.sources);
        assets::assets(&mut checker, cache, progress, !checked.diagnostics.iter().any(Diagnostic::is_error));
        if !checked.diagnostics.iter().chain(&checker.diagnostics).any(Diagnostic::is_error) {
            checker.diagnostics.extend(lint::lint(&checker));
        }
        let Checker { mut program, functions, diagnostics, watched, .. } = checker;
        checked.diagnostics.extend(diagnostics);
        checked.watched.extend(watched);
        if !checked.diagnostics.iter().any(Diagnostic::is_error) {
            program.sources = checked.sources.clone();
            match lower::lower(&mut program, &functions) {
                Ok(()) => checked.program = Some(program),
                Err(diagnostic) => checked.diagnostics.push(diagnostic),
            }
        }
    }
    checked.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    checked.diagnostics.dedup_by(|a, b| a.span == b.span && a.code() == b.code());
    checked.watched.sort();
    checked.watched.dedup();
    checked
}

#[derive(Debug, Default)]
pub struct Checked {
    pub sources: Sources,
    /// In order of place.
    pub diagnostics: Vec<Diagnostic>,
    /// Ready to run. Missing if there is any error.
    pub program: Option<Program>,
    /// Every file that was read or looked for, missing ones too.
    pub watched: Vec<PathBuf>,
}

fn analyse<'a>(files: &'a dyn Files, units: &'a [load::Unit], sources: &'a Sources) -> Checker<'a> {
    let mut checker = Checker::new(files, units, sources);
    declare::declare(&mut checker);
    link::link(&mut checker);
    resolve::resolve(&mut checker);
    assemble::assemble(&mut checker);
    order::order(&mut checker);
    restrict::restrict(&mut checker);
    assemble::assemble_spares(&mut checker);
    checker
}
