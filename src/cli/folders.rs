//! What the commands that make a folder share.

use std::path::Path;
use std::{fs, io};

/// Makes a folder, with those on the way to it, and fills it. If that fails, the new ones that are empty go again.
pub fn filling(folder: &Path, fill: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let new: Vec<_> = folder.ancestors().filter(|step| step.file_name().is_some() && !step.exists()).collect();
    let filled = fs::create_dir_all(folder).and_then(|()| fill());
    filled.inspect_err(|_| new.iter().for_each(|step| drop(fs::remove_dir(step))))
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// A path as it must be typed in a terminal.
pub fn typed(path: &Path) -> String {
    let path = if shown(path).starts_with('-') { shown(&Path::new(".").join(path)) } else { shown(path) };
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "._-/".contains(letter) || std::path::is_separator(letter);
    if path.chars().all(is_plain) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
