//! The player's bindings file: read at the start, and written by `rebind`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::arguments;
use super::console::Console;
use crate::check::check_bindings;
use crate::diagnostic::Message;
use crate::input::Bindings;
use crate::platform::{Disk, keep_copy, write_whole};
use crate::program::Program;
use crate::source::{ReadError, read_text};

pub struct BindingsFile {
    path: PathBuf,
    /// Whether it holds something that couldn't be used, and so mustn't just be written over.
    is_refused: bool,
}

impl BindingsFile {
    /// Whatever is wrong with the file is reported, and gives no bindings.
    pub fn read(arguments: &arguments::Run, program: &Program, console: &mut Console) -> (Self, Bindings) {
        let path = arguments.bindings.clone().unwrap_or_else(|| arguments.data_folder().join("bindings.vrflow"));
        let mut warn = |message: Message| console.warning(message.arg("path", path.display().to_string()));
        let bindings = match read_text(&Disk, &path) {
            Ok(text) => check(&path, text, program, console),
            Err(ReadError::Io(error)) => {
                let is_absent = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
                if !is_absent || arguments.bindings.is_some() {
                    warn(Message::new("unreadable-file_bindings").arg("cause", &error));
                }
                is_absent.then(Bindings::default)
            }
            Err(ReadError::TooLarge | ReadError::NotUnicode(_)) => {
                warn(Message::new("unreadable-file_bindings_text"));
                None
            }
        };
        (Self { path, is_refused: bindings.is_none() }, bindings.unwrap_or_default())
    }

    pub fn write(&mut self, text: &str, console: &mut Console) {
        let mut write = || {
            if self.is_refused && self.path.is_file() {
                console
                    .remark(&Message::new("bindings_kept").arg("path", keep_copy(&self.path)?.display().to_string()));
            }
            self.is_refused = false;
            write_whole(&self.path, text.as_bytes())
        };
        if let Err(error) = write() {
            let path = self.path.display().to_string();
            console.warning(Message::new("cannot-save_bindings").arg("path", path).arg("cause", &error));
        }
    }
}

/// Reports the mistakes, if there are any.
pub fn check(path: &Path, text: String, program: &Program, console: &mut Console) -> Option<Bindings> {
    const MOST_SHOWN: usize = 20;
    let refuse = |(errors, sources): (Vec<_>, _)| {
        errors.iter().take(MOST_SHOWN).for_each(|error| console.diagnostic(error, &sources));
        console.remark(&Message::new("bindings_refused").arg("path", path.display().to_string()));
    };
    check_bindings(&Disk, path, text, program).map_err(refuse).ok()
}
