//! From the paths on the command line to scenes that can run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::Status;
use super::progress::with_progress;
use crate::check::{Cache, Checked, check_with};
use crate::diagnostic::{Argument, Diagnostic, Message};
use crate::platform::pack::SceneFiles;
use crate::program::Plugins;

/// Each file once, in the order given. A folder stands for the `.vrflow` files anywhere in it, by name.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() { files.extend(inside(path)?) } else { files.push(path.clone()) }
    }
    let mut seen = FxHashSet::default();
    files.retain(|file| seen.insert(identity(file)));
    Ok(files)
}

/// The one spelling that all paths to a file share.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

pub fn check(path: &Path, plugins: &Arc<Plugins>, cache: &mut Cache) -> Checked {
    with_progress(|progress| check_with(&SceneFiles::of(path), path, plugins, cache, progress))
}

pub fn load(path: &Path, plugins: &Arc<Plugins>) -> Checked {
    check(path, plugins, &mut Cache::default())
}

/// Naming a file that can't be opened is a wrong call, not an error in a scene.
pub fn status(checked: &Checked) -> Status {
    let status = |diagnostic: &Diagnostic| match diagnostic.span {
        _ if !diagnostic.is_error() => Status::Success,
        None if diagnostic.message.id != "unreadable-file_large" => Status::Refused,
        _ => Status::Failed,
    };
    checked.diagnostics.iter().map(status).max().unwrap_or(Status::Success)
}

fn inside(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    // Editors keep their locks and drafts in hidden files, and the bindings in a data folder are no scene.
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        entry.depth() == 0 || !(name.starts_with(b".") || name.ends_with(b".data"))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            Message::new("unreadable-file_folder")
                .arg("path", error.path().unwrap_or(folder).display().to_string())
                .arg("cause", error.io_error().map_or("".into(), Argument::from))
        })?;
        let path = entry.path();
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("vrflow")) && !path.is_dir() {
            files.push(path.strip_prefix(".").unwrap_or(path).to_owned());
        }
    }
    if files.is_empty() {
        return Err(Message::new("missing-file_none").arg("path", folder.display().to_string()));
    }
    Ok(files)
}
