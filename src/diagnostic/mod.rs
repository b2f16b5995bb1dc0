//! Errors, warnings and faults as plain data. Their words live in the catalogue, under `locales/`.

mod catalogue;
mod contain;
pub mod draw;
mod language;

pub use catalogue::translation;
pub use contain::contain;
pub use language::Language;

use std::io;

use ecow::{EcoString, eco_format};

use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Its value is the title; its attributes `.label` and `.help` stand at the place and below it.
    pub message: Message,
    /// Missing when the cause isn't in a source file, as with a file that can't be read.
    pub span: Option<Span>,
    /// Other places that explain it, each with the attribute of `message` that labels it.
    pub related: Vec<(Span, &'static str)>,
    /// Edits that mend it when applied together. Empty unless they are surely what was meant.
    pub fix: Vec<Edit>,
    /// Further lines below the help.
    pub notes: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Error,
    /// An error that showed while the scene ran.
    Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub span: Span,
    pub replacement: EcoString,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: Message, span: Option<Span>) -> Self {
        Self { severity, message, span, related: Vec::new(), fix: Vec::new(), notes: Vec::new() }
    }

    pub fn error(id: &'static str, span: Span) -> Self {
        Self::new(Severity::Error, Message::new(id), Some(span))
    }

    pub fn warning(id: &'static str, span: Span) -> Self {
        Self::new(Severity::Warning, Message::new(id), Some(span))
    }

    pub fn arg(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.message = self.message.arg(name, value);
        self
    }

    pub fn related(mut self, span: Span, attribute: &'static str) -> Self {
        self.related.push((span, attribute));
        self
    }

    pub fn fix(mut self, span: Span, replacement: impl Into<EcoString>) -> Self {
        self.fix.push(Edit { span, replacement: replacement.into() });
        self
    }

    pub fn note(mut self, note: Message) -> Self {
        self.notes.push(note);
        self
    }

    /// The stable code: the message's id up to its first `_`, so that one code can have several wordings.
    pub fn code(&self) -> &'static str {
        self.message.id.split('_').next().unwrap_or_default()
    }

    pub fn is_error(&self) -> bool {
        self.severity != Severity::Warning
    }

    pub fn title(&self) -> String {
        self.message.text()
    }

    pub fn label(&self) -> Option<String> {
        self.message.attribute("label")
    }

    pub fn help(&self) -> Option<String> {
        self.message.attribute("help")
    }
}

/// An entry of the catalogue with the values for its gaps. It becomes words only when shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(EcoString),
    /// Can choose between singular and plural.
    Count(usize),
    /// Words that need translating too, such as "a list of numbers".
    Words(Message),
    /// Names, with the language's own comma between them.
    List(Vec<String>),
}

impl Argument {
    pub fn list(items: impl IntoIterator<Item = String>) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, args: Vec::new() }
    }

    pub fn arg(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn text(&self) -> String {
        catalogue::format(self, None).unwrap_or_else(|| self.id.to_owned())
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        catalogue::format(self, Some(name))
    }
}

/// So that a huge name or value can't bury the message.
fn shortened(text: &str) -> EcoString {
    const MOST_CHARACTERS: usize = 300;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => eco_format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(shortened(text))
    }
}

impl From<&io::Error> for Argument {
    /// The system's own words are English, so the common troubles have ours.
    fn from(error: &io::Error) -> Self {
        Self::Words(Message::new(match error.kind() {
            _ if error.get_ref().is_some() => return error.to_string().into(),
            io::ErrorKind::NotFound => "system_not_found",
            io::ErrorKind::PermissionDenied => "system_denied",
            io::ErrorKind::IsADirectory => "system_folder",
            io::ErrorKind::NotADirectory => "system_not_folder",
            io::ErrorKind::StorageFull => "system_full",
            io::ErrorKind::ReadOnlyFilesystem => "system_read_only",
            _ => return error.to_string().into(),
        }))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<EcoString> for Argument {
    fn from(text: EcoString) -> Self {
        text.as_str().into()
    }
}

impl From<&EcoString> for Argument {
    fn from(text: &EcoString) -> Self {
        text.as_str().into()
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Argument {
    fn from(words: Message) -> Self {
        Self::Words(words)
    }
}
