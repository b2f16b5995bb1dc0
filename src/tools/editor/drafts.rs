//! Texts that aren't saved, laid over the files beneath them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::source::{Files, SourceFile, plain};

/// By the one spelling of each path.
pub type Texts = BTreeMap<PathBuf, SourceFile>;

pub struct Drafts<'a> {
    pub texts: &'a Texts,
    pub beneath: &'a dyn Files,
}

impl Drafts<'_> {
    fn draft(&self, path: &Path) -> Option<&SourceFile> {
        self.texts.get(&self.identify(path).ok()?)
    }
}

impl Files for Drafts<'_> {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let Some(draft) = self.draft(path) else { return self.beneath.read(path, limit) };
        // Reading drops one byte order mark. If that were the text's own, every place in it would shift.
        let mut bytes = ["\u{FEFF}", &draft.text].concat().into_bytes();
        bytes.truncate(limit);
        Ok(bytes)
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        Some(plain(path)).filter(|path| self.texts.contains_key(path)).map_or_else(|| self.beneath.identify(path), Ok)
    }

    fn size(&self, path: &Path) -> Option<u64> {
        self.beneath.size(path).filter(|_| self.draft(path).is_none())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let (mut names, own) = (self.beneath.list(folder), plain(folder));
        let inside = self.texts.keys().filter(|path| path.parent() == Some(&own));
        names.extend(inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())));
        names.sort();
        names.dedup();
        names
    }
}
