//! Finds the scenes that a file is a part of.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use crate::check::beside;
use crate::source::{Files, read_text};
use crate::syntax::pieces::used_files;

/// How many names are looked at in the editor's folders, the shallowest first. One may be a whole home folder.
const MOST_ENTRIES: usize = 10_000;

/// A file's own folder and this many above it are searched too, whichever folders the editor has open.
const FOLDERS_UP: usize = 2;

/// Which files there are, and which use which. All of it is read when it is first needed.
#[derive(Default)]
pub struct Atlas {
    folders: Vec<PathBuf>,
    in_folders: Option<Vec<PathBuf>>,
    nearby: BTreeMap<PathBuf, Vec<PathBuf>>,
    uses: BTreeMap<PathBuf, Vec<PathBuf>>,
}

impl Atlas {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self { folders, ..Self::default() }
    }

    pub fn forget_all(&mut self) {
        *self = Self::new(std::mem::take(&mut self.folders));
    }

    pub fn forget(&mut self, path: &Path) {
        self.uses.remove(path);
    }

    /// The main file of each scene that holds this file, the likeliest first. One that nothing uses is its own scene.
    pub fn scenes(&mut self, files: &dyn Files, path: &Path, open: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut known: BTreeSet<PathBuf> = open.collect();
        known.extend(self.in_folders.get_or_insert_with(|| walk(files, &self.folders)).iter().cloned());
        for folder in path.ancestors().skip(1).take(1 + FOLDERS_UP) {
            let sources = || files.list(folder).into_iter().filter_map(|name| source(files, folder, &name)).collect();
            known.extend(self.nearby.entry(folder.to_owned()).or_insert_with(sources).iter().cloned());
        }
        known.insert(path.to_owned());
        if known.len() == 1 {
            return vec![path.to_owned()];
        }
        for file in &known {
            if !self.uses.contains_key(file) {
                self.uses.insert(file.clone(), uses(files, file));
            }
        }

        let mut users: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
        for (user, used) in &self.uses {
            used.iter().for_each(|used| users.entry(used).or_default().push(user));
        }
        let above = |start| reach(start, |file| users.get(file).cloned().unwrap_or_default());
        let below = |start| reach(start, |file| self.uses.get(file).into_iter().flatten().map(|it| &**it).collect());
        let mut holders = Vec::from_iter(above(path));
        holders.sort_by_key(|file| (file.iter().count(), !file.ends_with("main.vrflow")));

        // Files that use each other are one scene, and any of them can be its main file.
        let (mut scenes, mut held) = (Vec::new(), BTreeSet::new());
        for file in holders {
            if !held.contains(file) && above(file).is_subset(&below(file)) {
                held.extend(below(file));
                scenes.push(file.to_owned());
            }
        }
        scenes
    }
}

/// A file, and all that the steps lead to from it.
fn reach<'a>(start: &'a Path, step: impl Fn(&Path) -> Vec<&'a Path>) -> BTreeSet<&'a Path> {
    let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(file) = pending.pop() {
        pending.extend(step(file).into_iter().filter(|next| seen.insert(*next)));
    }
    seen
}

fn uses(files: &dyn Files, path: &Path) -> Vec<PathBuf> {
    let text = read_text(files, path).ok().filter(|text| text.contains(".vrflow")).unwrap_or_default();
    used_files(&text).iter().filter_map(|name| files.identify(&beside(path, name)).ok()).collect()
}

pub fn is_source(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("vrflow"))
}

/// Hidden files, what a scene has saved, and the huge folders of other tools.
pub fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || name.ends_with(".data") || matches!(name, "node_modules" | "target")
}

fn source(files: &dyn Files, folder: &Path, name: &str) -> Option<PathBuf> {
    (is_source(name) && !is_passed_over(name)).then(|| files.identify(&folder.join(name)).ok())?
}

fn walk(files: &dyn Files, folders: &[PathBuf]) -> Vec<PathBuf> {
    let (mut found, mut pending, mut left) = (Vec::new(), VecDeque::from(folders.to_vec()), MOST_ENTRIES);
    while let Some(folder) = pending.pop_front().filter(|_| left > 0) {
        for name in files.list(&folder).into_iter().filter(|name| !is_passed_over(name)) {
            left = left.saturating_sub(1);
            match source(files, &folder, &name) {
                Some(file) => found.push(file),
                // A file lists nothing.
                None => pending.push_back(folder.join(name)),
            }
        }
    }
    found
}
