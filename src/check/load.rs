//! Reads and parses a file and all that it uses, each once.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ecow::{EcoString, eco_format};
use rustc_hash::FxHashMap;

use super::prune::{PREFIX, prune};
use super::suggest::listed;
use super::{Checked, standard};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::source::{FileId, Files, MAX_SOURCE_BYTES, ReadError, Span, read_text};
use crate::syntax::tree::{self, DeclarationKind, Quoted, UseSource};
use crate::syntax::{Parsed, parse};

/// One file. Its index is its `FileId`.
pub struct Unit {
    /// Its path from the main file's folder, with `/`. Empty for the main file.
    pub place: EcoString,
    pub is_standard: bool,
    pub parsed: Parsed,
    /// The file that each `use` names, by the declaration's span. One that failed is left out.
    pub uses: FxHashMap<Span, FileId>,
}

/// Which of the models in the modules that a scene uses are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Models {
    Named,
    All,
}

/// Gives no units if the first file can't be read.
pub fn load(files: &dyn Files, path: &Path, models: Models) -> (Vec<Unit>, Checked) {
    let (units, known, checked) = Default::default();
    let mut loader = Loader { files, models, units, known, checked };
    loader.open(path.to_owned(), EcoString::new(), None);
    let mut next = 0;
    while let Some(unit) = loader.units.get(next) {
        let sources = unit.parsed.body.declarations.iter().filter_map(|declaration| match &declaration.kind {
            DeclarationKind::Use { source, .. } => Some((declaration.span, source.clone())),
            _ => None,
        });
        for (span, source) in sources.collect::<Vec<_>>() {
            let used = match &source {
                UseSource::File(name) => loader.open_used(name),
                UseSource::Module(path) => loader.open_module(path),
            };
            loader.units[next].uses.extend(used.map(|file| (span, file)));
        }
        next += 1;
    }
    loader.parse_named_models();
    (loader.units, loader.checked)
}

/// Where a file lies that another names.
pub fn beside(naming: &Path, name: &str) -> PathBuf {
    naming.parent().unwrap_or(Path::new("")).join(name)
}

struct Loader<'a> {
    files: &'a dyn Files,
    models: Models,
    units: Vec<Unit>,
    /// By each file's one spelling. Holds nothing for a file that couldn't be read.
    known: FxHashMap<PathBuf, Option<FileId>>,
    checked: Checked,
}

impl Loader<'_> {
    fn open_used(&mut self, name: &Quoted) -> Option<FileId> {
        let naming = name.span.file;
        let path = beside(&self.checked.sources.file(naming).path, &name.text);
        let place = joined(&self.units[naming.0 as usize].place, &name.text);
        self.open(path, place, Some(name))
    }

    fn open_module(&mut self, path: &tree::Path) -> Option<FileId> {
        let name = path.names.iter().map(|name| name.text.as_str()).collect::<Vec<_>>().join(".");
        let Some(text) = standard::text(&name) else {
            self.checked.diagnostics.push(match path.names[0].text.as_str() {
                "std" => {
                    let modules = standard::modules();
                    let known = listed(modules.iter().map(|(name, _)| name.as_str()));
                    Diagnostic::error("missing-file_module", path.span).arg("name", name).arg("known", known)
                }
                _ => Diagnostic::error("missing-file_unquoted", path.span)
                    .arg("name", name.trim_end_matches(".vrflow").replace('.', "/")),
            });
            return None;
        };
        let identity = PathBuf::from(&name);
        if !self.known.contains_key(&identity) {
            let file = self.add(identity.clone(), name.into(), text.to_owned(), true);
            self.known.insert(identity.clone(), Some(file));
        }
        self.known[&identity]
    }

    fn open(&mut self, path: PathBuf, place: EcoString, named: Option<&Quoted>) -> Option<FileId> {
        self.checked.watched.push(path.clone());
        let identity = self.files.identify(&path).ok();
        if let Some(&file) = identity.as_ref().and_then(|identity| self.known.get(identity)) {
            return file;
        }
        let file = match read_text(self.files, &path) {
            Ok(text) => Some(self.add(path, place, text, false)),
            Err(error) => {
                self.refuse(path, error, named);
                None
            }
        };
        self.known.extend(identity.map(|identity| (identity, file)));
        file
    }

    fn add(&mut self, path: PathBuf, place: EcoString, text: String, is_standard: bool) -> FileId {
        let file = self.checked.sources.add(path, text);
        if is_standard {
            self.checked.sources.mark_standard(file);
        }
        let text = &self.checked.sources.file(file).text;
        // For now only its `use` lines, since the files that name its models may be still to come.
        let mut parsed = match self.is_pruned(&place, is_standard) {
            true => parse(file, &prune(&[text], std::iter::empty())[0]),
            false => parse(file, text),
        };
        self.checked.diagnostics.append(&mut parsed.diagnostics);
        self.units.push(Unit { place, is_standard, parsed, uses: FxHashMap::default() });
        file
    }

    fn is_pruned(&self, place: &str, is_standard: bool) -> bool {
        self.models == Models::Named && is_standard && place.starts_with(PREFIX)
    }

    fn parse_named_models(&mut self) {
        let files = (0..self.units.len() as u32).map(FileId).zip(&self.units);
        let (modules, others): (Vec<_>, Vec<_>) =
            files.partition(|(_, unit)| self.is_pruned(&unit.place, unit.is_standard));
        let text = |&(file, _): &(FileId, &Unit)| &*self.checked.sources.file(file).text;
        let texts = prune(&Vec::from_iter(modules.iter().map(text)), others.iter().map(text));
        for (file, text) in Vec::from_iter(modules.iter().map(|(file, _)| *file)).into_iter().zip(texts) {
            self.units[file.0 as usize].parsed = parse(file, &text);
        }
    }

    fn refuse(&mut self, path: PathBuf, error: ReadError, named: Option<&Quoted>) {
        let shown = path.display().to_string();
        let mut span = named.map(|name| name.span);
        let message = match error {
            ReadError::Io(error) if error.kind() == ErrorKind::NotFound => match named {
                Some(name) if self.files.identify(Path::new(&format!("{shown}.vrflow"))).is_ok() => {
                    let error = Diagnostic::error("missing-file_ending", name.span).arg("name", &name.text);
                    return self
                        .checked
                        .diagnostics
                        .push(error.fix(name.span, eco_format!("\"{}.vrflow\"", name.text)));
                }
                Some(name) => Message::new("missing-file").arg("name", &name.text),
                None if self.files.identify(Path::new(&format!("{shown}.vrflow"))).is_ok() => {
                    Message::new("missing-file_main_ending")
                }
                None => Message::new("missing-file_main"),
            },
            ReadError::Io(error) => Message::new("unreadable-file").arg("cause", &error),
            ReadError::TooLarge => Message::new("unreadable-file_large").arg("limit", MAX_SOURCE_BYTES >> 20),
            ReadError::NotUnicode(text) => {
                let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
                let end = text.ceil_char_boundary(at + 1);
                // The text is kept to show the place, with a unit that declares nothing so that ids stay indices.
                let file = self.checked.sources.add(path, text);
                if named.is_some() {
                    let (place, parsed) = (shown.as_str().into(), parse(file, ""));
                    self.units.push(Unit { place, is_standard: false, parsed, uses: FxHashMap::default() });
                }
                span = Some(Span::new(file, at, end));
                Message::new("unreadable-file_encoding")
            }
        };
        self.checked.diagnostics.push(Diagnostic::new(Severity::Error, message.arg("path", shown), span));
    }
}

/// The place of a file that the file at `naming` names.
fn joined(naming: &str, name: &str) -> EcoString {
    let mut steps: Vec<&str> = naming.split('/').collect();
    steps.pop();
    for step in name.split('/') {
        match step {
            "" | "." => {}
            ".." if steps.last().is_some_and(|last| *last != "..") => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/").into()
}
