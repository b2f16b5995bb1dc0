//! The files that an editor has open, and the scenes that they belong to. A scene is checked when it is asked about.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::Location;
use super::atlas::Atlas;
use super::drafts::{Drafts, Texts};
use crate::check::Cache;
use crate::check::index::{Index, Reach, index};
use crate::program::Plugins;
use crate::source::{FileId, Files, SourceFile, Span, plain, read_text};

/// Every path that it takes or gives is spelt as by [`Workspace::identify`].
pub struct Workspace<'a> {
    /// Set this before anything is asked.
    pub plugins: Arc<Plugins>,
    disk: &'a dyn Files,
    texts: Texts,
    atlas: Atlas,
    /// By their main files.
    scenes: BTreeMap<PathBuf, Scene>,
    /// Freeing these takes a while, and can wait until the editor has its answer.
    spent: Vec<Rc<Index>>,
}

#[derive(Default)]
struct Scene {
    assets: Cache,
    index: Option<Rc<Index>>,
}

/// A file, as a part of its checked scene.
pub struct Document {
    pub index: Rc<Index>,
    pub file: FileId,
}

impl<'a> Workspace<'a> {
    /// `folders` are searched for the scenes that use a file.
    pub fn new(disk: &'a dyn Files, folders: Vec<PathBuf>) -> Self {
        let (plugins, texts, scenes, spent) = Default::default();
        Self { plugins, disk, texts, atlas: Atlas::new(folders), scenes, spent }
    }

    /// The one spelling of a path, also of a file that has never been saved.
    pub fn identify(&self, path: &Path) -> PathBuf {
        let in_folder = || Some(self.disk.identify(path.parent()?).ok()?.join(path.file_name()?));
        self.files().identify(path).ok().or_else(in_folder).unwrap_or_else(|| plain(path))
    }

    /// Gives a file the text that the editor has for it. With none, the disk's counts again.
    pub fn set_text(&mut self, path: &Path, text: Option<SourceFile>) {
        let was_open = match text {
            Some(text) => self.texts.insert(path.to_owned(), text).is_some(),
            None => self.texts.remove(path).is_some(),
        };
        self.atlas.forget(path);
        for scene in self.scenes.values_mut() {
            // Any scene may have been missing a file that is new.
            self.spent.extend(scene.index.take_if(|index| !was_open || index.file(path).is_some()));
        }
    }

    /// Anything on the disk may have changed.
    pub fn refresh(&mut self) {
        self.atlas.forget_all();
        for scene in self.scenes.values_mut() {
            scene.assets.is_trusted = false;
            self.spent.extend(scene.index.take());
        }
    }

    /// Frees what is out of date.
    pub fn tidy(&mut self) {
        self.spent.clear();
    }

    pub(super) fn forget_uses(&mut self) {
        self.atlas.forget_all();
    }

    /// Lets go of all other scenes, and of their models.
    pub(super) fn keep_only(&mut self, kept: &[Rc<Index>]) {
        let is_kept = |index: &Rc<Index>| kept.iter().any(|kept| Rc::ptr_eq(kept, index));
        self.scenes.retain(|_, scene| scene.index.as_ref().is_some_and(is_kept));
    }

    pub fn open_files(&self) -> Vec<PathBuf> {
        self.texts.keys().cloned().collect()
    }

    /// The editor's text, or else the disk's.
    pub fn text(&self, path: &Path) -> Option<Cow<'_, SourceFile>> {
        let saved = || Some(Cow::Owned(SourceFile::new(path.to_owned(), read_text(self.disk, path).ok()?)));
        self.texts.get(path).map(Cow::Borrowed).or_else(saved)
    }

    pub(super) fn files(&self) -> Drafts<'_> {
        Drafts { texts: &self.texts, beneath: self.disk }
    }

    /// The main file of each scene that may hold a file, and last the file itself, in case none does after all.
    pub(super) fn scenes_of(&mut self, path: &Path) -> Vec<PathBuf> {
        let files = Drafts { texts: &self.texts, beneath: self.disk };
        let mut scenes = self.atlas.scenes(&files, path, self.texts.keys().cloned());
        scenes.retain(|scene| scene != path);
        scenes.push(path.to_owned());
        scenes
    }

    /// Gives nothing if the file can't be read.
    pub(super) fn document(&mut self, path: &Path) -> Option<Document> {
        self.scenes_of(path).into_iter().find_map(|main| Document::of(self.scene(&main), path))
    }

    pub(super) fn scene(&mut self, main: &Path) -> Rc<Index> {
        let files = Drafts { texts: &self.texts, beneath: self.disk };
        let Scene { assets, index: known } = self.scenes.entry(main.to_owned()).or_default();
        let index = known.get_or_insert_with(|| Rc::new(index(&files, main, &self.plugins, Reach::Whole(assets))));
        assets.is_trusted = true;
        Rc::clone(index)
    }

    /// The file with another text, checked only around the name that starts at `offset` in that.
    pub(super) fn probe(&mut self, path: &Path, text: String, offset: usize) -> Option<Document> {
        let texts = Texts::from([(path.to_owned(), SourceFile::new(path.to_owned(), text))]);
        let document = self.scenes_of(path).into_iter().find_map(|main| {
            let files = Drafts { texts: &texts, beneath: &self.files() };
            Document::of(Rc::new(index(&files, &main, &self.plugins, Reach::Cursor(path, offset))), path)
        })?;
        self.spent.push(Rc::clone(&document.index));
        Some(document)
    }
}

impl Document {
    fn of(index: Rc<Index>, path: &Path) -> Option<Self> {
        Some(Self { file: index.file(path)?, index })
    }

    pub fn text(&self) -> &str {
        &self.index.sources.file(self.file).text
    }
}

/// Gives nothing for a place in `std`.
pub fn locate(index: &Index, span: Span) -> Option<Location> {
    Some(Location { path: index.path(span.file)?.to_owned(), start: span.start as usize, end: span.end as usize })
}
