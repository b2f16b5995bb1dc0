//! A source file, through the checker and the formatter.

use std::path::Path;

use super::play::show;
use crate::check::{Checked, check};
use crate::diagnostic::Diagnostic;
use crate::source::{MemoryFiles, read_text};
use crate::syntax::{format, meaning};

const PATH: &str = "main.vrflow";

pub fn take(bytes: &[u8]) {
    let files = MemoryFiles::default().with(PATH, bytes);
    let checked = check(&files, Path::new(PATH));
    assert_eq!(checked.program.is_none(), checked.diagnostics.iter().any(Diagnostic::is_error));
    checked.diagnostics.iter().for_each(|diagnostic| show(diagnostic, &checked.sources));

    let Ok(text) = read_text(&files, Path::new(PATH)) else { return };
    let Some(formatted) = format(&text).filter(|formatted| *formatted != text) else { return };
    assert_eq!(format(&formatted).as_ref(), Some(&formatted), "formatting doesn't settle");
    assert_eq!(meaning(&formatted), meaning(&text), "formatting changes the words");
    let again = check(&files.with(PATH, formatted), Path::new(PATH));
    assert_eq!(codes(&again), codes(&checked), "formatting changes what the checker says");
}

fn codes(checked: &Checked) -> Vec<&'static str> {
    checked.diagnostics.iter().map(Diagnostic::code).collect()
}
