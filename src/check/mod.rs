//! Gives a scene's files their meaning: from text to a checked program, or to diagnostics.
//!
//! Every pass runs on broken input too. A mistake is reported once, and leaves `Type::Error` behind, about which
//! nothing more is said.

mod assemble;
mod assets;
mod chart;
mod context;
mod declare;
mod graph;
pub mod index;
mod link;
mod lint;
mod load;
mod lower;
mod order;
mod player;
mod plugin;
mod prune;
mod resolve;
mod restrict;
mod standard;
mod suggest;
#[cfg(test)]
mod tests;
mod typed;
mod walk;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::program::{Plugins, Program};
use crate::source::{Files, Sources};
pub use assets::{Cache, Progress};
pub use context::Callee;
use context::Checker;
use load::Models;
pub use load::beside;
pub use player::check_bindings;
pub use plugin::check_signature;
pub use resolve::{Nature, binding_parameters};
pub use standard::{is_helper, modules as standard_modules};

/// As [`check_with`], from nothing and in silence.
pub fn check(files: &dyn Files, path: &Path) -> Checked {
    check_with(files, path, &Arc::default(), &mut Cache::default(), &|_, _, _| {})
}

/// Checks a file and those that it uses, and reads the models, pictures and sounds that they name.
pub fn check_with(
    files: &dyn Files,
    path: &Path,
    plugins: &Arc<Plugins>,
    cache: &mut Cache,
    progress: Progress,
) -> Checked {
    with_room(|| {
        let checked = run_passes(files, path, Models::Named, plugins, cache, progress);
        match may_mean_a_model(&checked.diagnostics, &checked.sources) {
            true => run_passes(files, path, Models::All, plugins, cache, progress),
            false => checked,
        }
    })
}

/// Whether a name that isn't known could be a slip for a model that was left out, which the message should offer.
fn may_mean_a_model(diagnostics: &[Diagnostic], sources: &Sources) -> bool {
    diagnostics.iter().any(|it| it.code().starts_with("unknown"))
        && sources.files().iter().any(|file| file.path.to_str().is_some_and(|name| name.starts_with(prune::PREFIX)))
}

/// The passes recurse as deeply as a scene nests, and some threads have small stacks.
fn with_room<T>(passes: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(6 << 20, 8 << 20, passes)
}

fn run_passes(
    files: &dyn Files,
    path: &Path,
    models: Models,
    plugins: &Arc<Plugins>,
    cache: &mut Cache,
    progress: Progress,
) -> Checked {
    let (units, mut checked) = load::load(files, path, models);
    if !units.is_empty() {
        let mut checker = analyse(files, &units, &checked.sources, plugins);
        examine(&mut checker, &checked.diagnostics, cache, progress);
        checker.program.chart = chart::chart(&checker);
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
    checked.tidy();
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

impl Checked {
    fn tidy(&mut self) {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        self.diagnostics.dedup_by(|a, b| a.span == b.span && a.code() == b.code());
        self.watched.sort();
        self.watched.dedup();
    }
}

fn analyse<'a>(
    files: &'a dyn Files,
    units: &'a [load::Unit],
    sources: &'a Sources,
    plugins: &Arc<Plugins>,
) -> Checker<'a> {
    let mut checker = Checker::new(files, units, sources, plugins);
    find_names(&mut checker);
    assemble(&mut checker);
    checker
}

fn find_names(checker: &mut Checker) {
    declare::declare(checker);
    link::link(checker);
    resolve::resolve(checker);
}

fn assemble(checker: &mut Checker) {
    assemble::assemble(checker);
    order::order(checker);
    restrict::restrict(checker);
    assemble::assemble_spares(checker);
}

/// Reads the files that the scene names, and warns unless it has errors, among them those from reading its text.
fn examine(checker: &mut Checker, earlier: &[Diagnostic], cache: &mut Cache, progress: Progress) {
    assets::assets(checker, cache, progress, !earlier.iter().any(Diagnostic::is_error));
    if !earlier.iter().chain(&checker.diagnostics).any(Diagnostic::is_error) {
        checker.diagnostics.extend(lint::lint(checker));
    }
}
