//! Errors and diagnostics, already put into words.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::check::Checked;
use crate::diagnostic::draw::{Look, draw};
use crate::diagnostic::{self, Message, Severity};
use crate::source::Sources;

/// Why a scene didn't load, or why a call was refused. It displays as `vrflow check` shows errors, without colour.
#[derive(Clone, PartialEq)]
pub struct Error(Vec<Diagnostic>);

/// One error, warning or fault. It displays as `vrflow` shows it, with its lines of source and without colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    code: &'static str,
    title: String,
    place: Option<(PathBuf, usize)>,
    drawn: String,
}

impl Error {
    /// At least one, in order of place.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    pub(super) fn found(checked: &Checked) -> Self {
        let errors = checked.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        Self(errors.map(|error| Diagnostic::new(error, &checked.sources)).collect())
    }

    pub(super) fn plain(message: Message) -> Self {
        Self(vec![Diagnostic::new(&diagnostic::Diagnostic::new(Severity::Error, message, None), &Sources::default())])
    }
}

impl Diagnostic {
    /// The stable name of this sort of trouble, such as `unknown-name`.
    pub fn code(&self) -> &str {
        self.code
    }

    /// What is wrong, in one line. The wording may change between versions.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The file that it points into, if any.
    pub fn file(&self) -> Option<&Path> {
        self.place.as_ref().map(|(file, _)| file.as_path())
    }

    /// The line in that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|&(_, line)| line)
    }

    pub(super) fn new(inner: &diagnostic::Diagnostic, sources: &Sources) -> Self {
        let place = inner.span.map(|span| {
            let file = sources.file(span.file);
            (file.path.clone(), file.line(span.start))
        });
        let drawn = draw(inner, sources, Look::default()).trim_end().to_owned();
        Self { code: inner.code(), title: inner.title(), place, drawn }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.drawn)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(|error| error.drawn.as_str()).collect::<Vec<_>>().join("\n\n"))
    }
}

/// The same as `Display`, since this is what `unwrap` and a `main` that fails show.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}
