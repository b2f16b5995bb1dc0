//! Waits for files to be saved. It watches their folders, since editors replace a file rather than change it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::diagnostic::Message;

/// A save is over once its file has been left alone for this long.
const QUIET: Duration = Duration::from_millis(20);
/// A file that is missing or empty is probably halfway through a save, and gets this long to come back.
const PATIENCE: Duration = Duration::from_millis(300);
/// Links may form a circle.
const MOST_LINKS: usize = 40;

pub struct Watcher {
    system: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// Each file, with the entries of folders that lead to it.
    files: Vec<(PathBuf, Vec<PathBuf>)>,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new() -> Result<Self, Message> {
        let (sender, events) = mpsc::channel();
        let system = notify::recommended_watcher(sender).map_err(cannot_watch)?;
        Ok(Self { system, events, files: Vec::new(), folders: BTreeSet::new() })
    }

    /// Replaces the set of watched files, which needn't exist. Changes to those that stay in it are never missed. If
    /// some can't be watched, the others still are.
    pub fn watch(&mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Result<(), Message> {
        self.files = paths.into_iter().map(|path| (path.into(), Vec::new())).collect();
        self.follow()
    }

    /// Blocks until a watched file, or a folder or link on the way to it, has changed and come to rest.
    pub fn wait(&mut self) {
        while !self.wait_at_most(Duration::from_secs(3600)) {}
    }

    fn wait_at_most(&mut self, limit: Duration) -> bool {
        let mut changed = BTreeSet::new();
        let mut deadline = Instant::now() + limit;
        while let Ok(event) = self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            let touched = event.map(|event| self.touched_by(&event)).unwrap_or_default();
            if touched.is_empty() {
                continue;
            }
            changed.extend(touched);
            // A folder that can't be watched now is reported by the next call of `watch`.
            self.follow().ok();
            let whole = |&file: &usize| fs::metadata(&self.files[file].0).is_ok_and(|file| file.len() > 0);
            deadline = Instant::now() + if changed.iter().all(whole) { QUIET } else { PATIENCE };
        }
        !changed.is_empty()
    }

    /// The places in `files` of those that an event may have changed.
    fn touched_by(&mut self, event: &Event) -> Vec<usize> {
        let moved = matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
        if moved {
            // A watch stays with the folder that has gone, not with its name.
            for folder in event.paths.iter().filter(|path| self.folders.remove(*path)) {
                self.system.unwatch(folder).ok();
            }
        }
        let hits = |entry: &PathBuf| event.paths.iter().any(|path| entry == path || moved && entry.starts_with(path));
        let touched =
            |&file: &usize| event.need_rescan() || !event.kind.is_access() && self.files[file].1.iter().any(hits);
        (0..self.files.len()).filter(touched).collect()
    }

    /// Watches the folders that lead to the files now.
    fn follow(&mut self) -> Result<(), Message> {
        let mut outcome = Ok(());
        // A folder that appears before its parent is watched sends no event, so look again until nothing is new.
        loop {
            let mut settled = true;
            for (path, entries) in &mut self.files {
                let found = entries_to(path);
                settled &= found == *entries;
                *entries = found;
            }
            let entries = self.files.iter().flat_map(|(_, entries)| entries);
            let wanted: BTreeSet<_> = entries.filter_map(|entry| entry.parent()).map(Path::to_owned).collect();
            for folder in self.folders.extract_if(.., |folder| !wanted.contains(folder)) {
                self.system.unwatch(&folder).ok();
            }
            for folder in &wanted - &self.folders {
                match self.system.watch(&folder, RecursiveMode::NonRecursive) {
                    Ok(()) => _ = self.folders.insert(folder),
                    Err(error) if folder.exists() => outcome = Err(cannot_watch(error)),
                    Err(_) => {}
                }
            }
            if settled {
                return outcome;
            }
        }
    }
}

/// The file, each link to it, and in place of any of those whose folder is missing, the first folder that is. They are
/// spelt as events spell them.
fn entries_to(path: &Path) -> Vec<PathBuf> {
    let entry = |path: &Path| {
        path.ancestors().find_map(|step| Some(step.parent()?.canonicalize().ok()?.join(step.file_name()?)))
    };
    let first = std::path::absolute(path).ok().and_then(|path| entry(&path));
    let target = |link: &PathBuf| entry(&link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(first, target).take(MOST_LINKS).collect()
}

fn cannot_watch(error: notify::Error) -> Message {
    Message::new("cannot-watch").arg("cause", error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that holds `a` and `b`, and a watcher of some names in it.
    fn watching(names: &[&str]) -> (tempfile::TempDir, Watcher) {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a", "b"] {
            fs::write(folder.path().join(name), "old").unwrap();
        }
        let mut watcher = Watcher::new().unwrap();
        watcher.watch(names.iter().map(|name| folder.path().join(name))).unwrap();
        // Some systems also report what happened just before.
        fires_soon(&mut watcher);
        (folder, watcher)
    }

    fn fires(watcher: &mut Watcher) -> bool {
        watcher.wait_at_most(Duration::from_secs(20))
    }

    fn fires_soon(watcher: &mut Watcher) -> bool {
        watcher.wait_at_most(Duration::from_millis(100))
    }

    #[test]
    fn every_way_of_saving_is_noticed_once() {
        let (folder, mut watcher) = watching(&["a"]);
        let (path, draft) = (folder.path().join("a"), folder.path().join("draft"));
        let saves: [&dyn Fn() -> std::io::Result<()>; 3] = [
            &|| fs::write(&draft, "new").and_then(|()| fs::rename(&draft, &path)),
            &|| fs::remove_file(&path).and_then(|()| fs::write(&path, "new")),
            &|| fs::write(&path, "").and_then(|()| fs::write(&path, "new")),
        ];
        for save in saves.iter().chain(&saves) {
            save().unwrap();
            assert!(fires(&mut watcher));
            assert!(!fires_soon(&mut watcher));
        }
    }

    #[test]
    fn reading_and_other_files_go_unnoticed() {
        let (folder, mut watcher) = watching(&["a"]);
        fs::read(folder.path().join("a")).unwrap();
        fs::write(folder.path().join("b"), "new").unwrap();
        assert!(!fires_soon(&mut watcher));
    }

    #[test]
    fn a_new_set_replaces_the_old_and_loses_no_change() {
        let (folder, mut watcher) = watching(&["a", "b"]);
        fs::write(folder.path().join("b"), "new").unwrap();
        watcher.watch([folder.path().join("b")]).unwrap();
        assert!(fires(&mut watcher));
        fs::write(folder.path().join("a"), "new").unwrap();
        assert!(!fires_soon(&mut watcher));
    }

    #[test]
    fn a_file_is_followed_as_its_folders_come_and_go() {
        let (folder, mut watcher) = watching(&["parts/doors/c"]);
        let path = folder.path().join("parts/doors/c");
        for _ in 0..2 {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, "old").unwrap();
            assert!(fires(&mut watcher));
            fs::write(&path, "new").unwrap();
            assert!(fires(&mut watcher));
            fs::remove_dir_all(folder.path().join("parts")).unwrap();
            assert!(fires(&mut watcher));
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_followed_wherever_it_points() {
        let (folder, mut watcher) = watching(&["link"]);
        let (elsewhere, _) = watching(&[]);
        let link = folder.path().join("link");
        for target in [elsewhere.path().join("a"), "b".into()] {
            fs::remove_file(&link).ok();
            std::os::unix::fs::symlink(&target, &link).unwrap();
            assert!(fires(&mut watcher));
            fs::write(folder.path().join(target), "new").unwrap();
            assert!(fires(&mut watcher));
        }
        fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink("link", &link).unwrap();
        assert!(fires(&mut watcher));
    }
}
