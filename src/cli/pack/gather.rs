//! Finds the files that a scene uses, by checking it as if from its own folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::{Cache, check_with};
use crate::cli::folders::shown;
use crate::cli::progress::with_progress;
use crate::cli::scenes::identity;
use crate::diagnostic::Message;
use crate::platform::data_folder;
use crate::platform::pack::{SceneFiles, place};
use crate::program::Plugins;
use crate::source::Files;

/// Where each file really is, by the place where the scene looks for it.
pub fn used_files(scene: &Path, out: &Path, plugins: &Arc<Plugins>) -> Result<BTreeMap<PathBuf, PathBuf>, Message> {
    let files = FromFolder {
        files: SceneFiles::of(scene),
        folder: scene.parent().unwrap_or(Path::new("")),
        unlisted: [identity(&data_folder(scene)), identity(out)],
    };
    let name = Path::new(scene.file_name().unwrap_or_default());
    let checked = with_progress(|progress| check_with(&files, name, plugins, &mut Cache::default(), progress));
    if checked.program.is_none() {
        return Err(Message::new("cannot-pack_changed"));
    }
    let mut used = BTreeMap::new();
    for path in &checked.watched {
        let Some(source) = files.identify(path).ok().filter(|source| source.is_file()) else { continue };
        if used.insert(place(path), source.clone()).is_some_and(|other| other != source) {
            return Err(Message::new("cannot-pack_link").arg("path", shown(&place(path))));
        }
    }
    Ok(used)
}

/// Through this, a path is absolute only if the scene names it so.
struct FromFolder<'a> {
    files: SceneFiles<'a>,
    folder: &'a Path,
    /// Folders that a gap in a file's name mustn't lead into.
    unlisted: [PathBuf; 2],
}

impl Files for FromFolder<'_> {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(&self.folder.join(path), limit)
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        self.files.identify(&self.folder.join(path))
    }

    fn size(&self, path: &Path) -> Option<u64> {
        self.files.size(&self.folder.join(path))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let mut names = self.files.list(&self.folder.join(folder));
        names.retain(|name| !self.identify(&folder.join(name)).is_ok_and(|found| self.unlisted.contains(&found)));
        names
    }
}
