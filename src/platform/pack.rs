//! A packed scene: the list of what its folder holds, and where its files are found.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Disk;
use crate::diagnostic::Message;
use crate::source::Files;

/// `docs/sharing.md` describes the format.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Manifest {
    pub version: u32,
    /// The name of the scene's file.
    pub scene: PathBuf,
    /// The files that don't lie where the scene looks for them, by that [`place`].
    pub moved: BTreeMap<PathBuf, PathBuf>,
    /// All that `pack` wrote, and so may replace.
    pub files: BTreeSet<Written>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Written {
    pub path: PathBuf,
    pub crc32: u32,
}

impl Manifest {
    pub const NAME: &str = "vrflow-pack.json";
    pub const VERSION: u32 = 1;
    const MOST_BYTES: usize = 256 << 20;

    /// Nothing, if no scene was packed into this folder.
    pub fn read(folder: &Path) -> Result<Option<Self>, Message> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let path = folder.join(Self::NAME);
        let message = match Disk.read(&path, Self::MOST_BYTES) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            Err(error) => Message::new("unreadable-file").arg("cause", &error),
            Ok(bytes) if serde_json::from_slice(&bytes).is_ok_and(|it: Versioned| it.version > Self::VERSION) => {
                Message::new("unreadable-file_pack_newer")
            }
            Ok(bytes) => match serde_json::from_slice(&bytes) {
                Ok(manifest) => return Ok(Some(manifest)),
                Err(_) => Message::new("unreadable-file_pack"),
            },
        };
        Err(message.arg("path", path.display().to_string()))
    }
}

/// The one spelling of a path from a scene's folder. A `..` stays only where it leads out of that.
pub fn place(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if place.file_name().is_some() => drop(place.pop()),
            other => place.push(other),
        }
    }
    place
}

/// The disk, as one scene sees it. A packed scene's text is as it was written, so the files that it names outside its
/// folder are found by the manifest.
pub struct SceneFiles<'a> {
    folder: &'a Path,
    /// Missing unless the scene is packed.
    moved: Option<BTreeMap<PathBuf, PathBuf>>,
}

impl<'a> SceneFiles<'a> {
    pub fn of(scene: &'a Path) -> Self {
        let folder = scene.parent().unwrap_or(Path::new(""));
        let manifest = Manifest::read(folder).ok().flatten();
        let manifest = manifest.filter(|manifest| scene.file_name() == Some(manifest.scene.as_os_str()));
        Self { folder, moved: manifest.map(|manifest| manifest.moved) }
    }

    pub fn is_packed(&self) -> bool {
        self.moved.is_some()
    }

    fn place(&self, path: &Path) -> PathBuf {
        place(path.strip_prefix(self.folder).unwrap_or(path))
    }

    fn real(&self, path: &Path) -> PathBuf {
        let Some(moved) = &self.moved else { return path.to_owned() };
        let own = self.place(path);
        // The folder may have been put on the way to a file that the scene names in full.
        let full = || moved.get(&place(path)).filter(|_| path.has_root());
        self.folder.join(moved.get(&own).or_else(full).unwrap_or(&own))
    }
}

impl Files for SceneFiles<'_> {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Disk.read(&self.real(path), limit)
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        Disk.identify(&self.real(path))
    }

    fn size(&self, path: &Path) -> Option<u64> {
        Disk.size(&self.real(path))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Some(moved) = &self.moved else { return Disk.list(folder) };
        let own = self.place(folder);
        let inside = moved.keys().filter_map(|file| match file.strip_prefix(&own).ok()?.components().next()? {
            Component::Normal(name) => Some(name.to_str()?.to_owned()),
            _ => None,
        });
        Vec::from_iter(inside.chain(Disk.list(&self.real(folder))).collect::<BTreeSet<_>>())
    }
}
