//! Finds the models, pictures and sounds that a scene may use, and reads them before it runs.

mod clips;
mod load;
mod mentions;
mod pattern;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use ecow::{EcoString, eco_format};
use rustc_hash::FxHashSet;

use super::context::Checker;
use super::load::beside;
use super::typed::{Expr, ExprKind};
use crate::builtins::LIBRARY;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::{AssetKind, PartId, Type, Value};
use crate::source::{FileId, Span};
pub use load::{Cache, Progress};
use mentions::Mention;
use pattern::Pattern;

/// A file to read, and the text that calls for it.
struct Wanted {
    name: EcoString,
    path: PathBuf,
    kind: AssetKind,
    span: Span,
}

/// `is_whole` says whether the scene's files were read and parsed without errors.
pub fn assets(checker: &mut Checker, cache: &mut Cache, progress: Progress, is_whole: bool) {
    let mut wanted = Vec::new();
    for mention in mentions::mentions(checker) {
        wanted.extend(checker.files_for(mention));
    }
    let outcomes = cache.load(checker.files, wanted.iter().map(|it| (it.kind, it.path.clone())), progress);
    let mut reported = FxHashSet::default();
    for Wanted { name, path, kind, span } in wanted {
        let loaded = &outcomes[&(kind, path.clone())];
        if reported.insert((kind, path.clone())) {
            checker.watched.extend(loaded.looked_at().cloned());
            match &loaded.asset {
                Err(message) => checker.report(Diagnostic::new(Severity::Error, message.clone(), Some(span))),
                Ok(_) => checker.diagnostics.extend(loaded.lost_pictures().map(|picture| {
                    let warning = Diagnostic::warning("missing-file_side", span);
                    warning.arg("model", path.display().to_string()).arg("path", picture.display().to_string())
                })),
            }
        }
        loaded.asset.iter().for_each(|asset| checker.program.assets.insert(name.clone(), asset.clone()));
    }
    if is_whole && !checker.diagnostics.iter().any(Diagnostic::is_error) {
        // A line with a mistake in it may have named any of the others.
        cache.keep_only(outcomes);
    }
    clips::check(checker);
}

impl Checker<'_> {
    /// A running scene knows a file by its name alone. Where files in two folders mean different things by one name,
    /// this makes it start at the main file's folder.
    pub fn unambiguous(&mut self, mut text: Expr) -> Expr {
        let Some((folder, _)) = self.units[text.span.file.0 as usize].place.rsplit_once('/') else { return text };
        let Some(pattern) = Pattern::of(&text).filter(|pattern| pattern.kind().is_some()) else { return text };
        let found = |file: usize| -> Vec<PathBuf> {
            let naming = &self.sources.file(FileId(file as u32)).path;
            let names = pattern.names(self.files, naming).into_iter();
            names.filter_map(|name| self.files.identify(&beside(naming, &name)).ok()).collect()
        };
        let own = found(text.span.file.0 as usize);
        if own.is_empty() || (0..self.units.len()).map(found).all(|other| other.is_empty() || other == own) {
            return text;
        }
        match &mut text.kind {
            ExprKind::Constant(Value::Text(name)) => *name = eco_format!("{folder}/{name}"),
            ExprKind::Text(parts) => {
                let start = Value::Text(eco_format!("{folder}/"));
                parts.insert(0, (Expr::constant(text.span, Type::Text, start), None));
            }
            _ => {}
        }
        self.rooted.insert(text.span);
        text
    }

    /// A value for `texture`. Unless it is known now, it is looked up as it is set, so that a wrong one is a fault.
    pub fn texture_name(&self, value: Expr) -> Expr {
        let checking = LIBRARY.iter().find(|(_, builtin)| builtin.signature.name == "image_file");
        match checking.filter(|_| !matches!(value.kind, ExprKind::Constant(_) | ExprKind::Error)) {
            Some((builtin, _)) => {
                let on = Box::new(Expr::new(value.span, Type::Object(PartId::SCENE), ExprKind::Scene));
                Expr::new(value.span, value.ty.clone(), ExprKind::Builtin { builtin, on, arguments: vec![value] })
            }
            None => value,
        }
    }

    /// The files that a text may name. One that it surely names must be there.
    fn files_for(&mut self, Mention { span, pattern, kind, is_sure }: Mention) -> Vec<Wanted> {
        let is_rooted = self.rooted.iter().any(|rooted| rooted.file == span.file && rooted.start == span.start);
        let naming = &self.sources.file(if is_rooted { FileId(0) } else { span.file }).path;
        if let Some(name) = pattern.whole() {
            self.watched.push(beside(naming, name));
            if is_sure && let Some(error) = self.missing(naming, name, span) {
                self.report(error);
                return Vec::new();
            }
        }
        let names = pattern.names(self.files, naming).into_iter();
        let fitting = names.filter(|name| pattern.whole().is_some() || AssetKind::of(name) == kind);
        fitting.filter_map(|name| Some(Wanted { path: beside(naming, &name), name, kind: kind?, span })).collect()
    }

    fn missing(&self, naming: &Path, name: &str, span: Span) -> Option<Diagnostic> {
        let (path, exists) = (beside(naming, name), |name: &str| self.files.identify(&beside(naming, name)).is_ok());
        // `\n` and `\t` have become what they stand for.
        let meant = name.replace('\\', "/").replace('\n', "/n").replace('\t', "/t");
        let (id, meant) = match meant == name {
            true if exists(name) => return None,
            true => match self.near_file(naming, name) {
                Some(near) => ("missing-file_near", near),
                None => ("missing-file", meant),
            },
            false => ("missing-file_backslash", meant),
        };
        let written = name.replace('\n', "\\n").replace('\t', "\\t");
        let message = Message::new(id).arg("name", written).arg("path", path.display().to_string());
        let error = Diagnostic::new(Severity::Error, message.arg("meant", meant.as_str()), Some(span));
        Some(if exists(&meant) { error.fix(span, eco_format!("\"{meant}\"")) } else { error })
    }

    /// A file in the same folder whose name is nearly this one, or is this one with an ending.
    fn near_file(&self, naming: &Path, name: &str) -> Option<String> {
        let (folder, own) = name.split_at(name.rfind('/').map_or(0, |at| at + 1));
        let mut others = self.files.list(&beside(naming, folder));
        others.retain(|other| AssetKind::of(other).is_some());
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
        let is_kin = |other: &&String| AssetKind::of(own).is_none_or(|kind| AssetKind::of(other) == Some(kind));
        let near = others.iter().filter(is_kin).find(|other| stem(other) == stem(own)).map(EcoString::from);
        let near = near.or_else(|| Some(self.nearest(own, || others.iter().filter(is_kin).map(String::as_str))?.name));
        Some(format!("{folder}{}", near?))
    }
}
