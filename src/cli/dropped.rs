//! Brings a model that was dropped on the window into the scene's folder, so that the scene still has it once that
//! folder is moved or sent, or the downloads are cleared away.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use super::folders::{filling, shown};
use super::scenes::identity;
use crate::check::beside;
use crate::diagnostic::Message;
use crate::geometry::import;
use crate::platform::Disk;
use crate::program::AssetKind;
use crate::source::{Files, file_name, plain};

/// Beside the scene.
const FOLDER: &str = "models";

pub struct Brought {
    /// The file for the scene to name.
    pub path: PathBuf,
    /// The copies that were made for it.
    copies: Vec<PathBuf>,
}

/// Of files that were dropped together, the pictures and the like are taken to belong to the models.
pub fn models_among(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_model = |file: &PathBuf| AssetKind::of(&file_name(file)) == Some(AssetKind::Model);
    if files.iter().any(is_model) {
        files.retain(is_model);
    }
    files
}

/// A model that is there already stays where it is. No file is ever written over.
pub fn bring(model: &Path, scene: &Path) -> Result<Brought, Message> {
    let (files, model) = (Noting::default(), &plain(model));
    import::verify(&files, model)?;
    let home = identity(&beside(scene, "."));
    let is_nameable = |way: &Path| way.iter().all(|step| step.to_str() == Some(&nameable(&step.to_string_lossy())));
    if identity(model).strip_prefix(&home).is_ok_and(is_nameable) {
        return Ok(Brought { path: model.clone(), copies: Vec::new() });
    }

    let mut sides = files.0.into_inner().unwrap_or_else(PoisonError::into_inner);
    sides.remove(model);
    for number in 1.. {
        let (path, pairs) = places(model, &sides, &home.join(FOLDER), number);
        if pairs.iter().all(|(from, to)| fs::read(to).is_ok_and(|copy| fs::read(from).is_ok_and(|own| own == copy))) {
            return Ok(Brought { path, copies: Vec::new() });
        }
        if pairs.iter().all(|(_, to)| fs::symlink_metadata(to).is_err()) {
            let mut brought = Brought { path, copies: Vec::new() };
            let Err(error) = pairs.into_iter().try_for_each(|(from, to)| brought.copy(&from, to)) else {
                return Ok(brought);
            };
            brought.take_back();
            let failed = Message::new("workshop_cannot_copy").arg("file", file_name(model)).arg("cause", &error);
            return Err(failed.arg("folder", shown(&beside(scene, FOLDER))));
        }
    }
    unreachable!("a folder has an end")
}

impl Brought {
    pub fn is_copied(&self) -> bool {
        !self.copies.is_empty()
    }

    /// Removes the copies, and the folders that they leave empty.
    pub fn take_back(self) {
        for copy in self.copies.iter().filter(|copy| fs::remove_file(copy).is_ok()) {
            _ = copy.ancestors().skip(1).try_for_each(fs::remove_dir);
        }
    }

    fn copy(&mut self, from: &Path, to: PathBuf) -> io::Result<()> {
        filling(to.parent().unwrap_or(&to), || {
            let mut copy = fs::File::create_new(&to)?;
            self.copies.push(to.clone());
            io::copy(&mut fs::File::open(from)?, &mut copy).map(drop)
        })
    }
}

/// Where the model goes, and where each file goes. One that names other files gets a folder of its own.
fn places(model: &Path, sides: &BTreeSet<PathBuf>, folder: &Path, number: u32) -> (PathBuf, Vec<(PathBuf, PathBuf)>) {
    let [stem, ending] =
        [model.file_stem(), model.extension()].map(|it| nameable(&it.unwrap_or_default().to_string_lossy()));
    let numbered = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
    let path = match sides.is_empty() {
        true => folder.join(format!("{numbered}.{ending}")),
        false => folder.join(numbered).join(format!("{stem}.{ending}")),
    };
    // A file that isn't where a model says is looked for right beside it.
    let place = |side: &PathBuf| {
        let way = model.parent().and_then(|own| side.strip_prefix(own).ok());
        (side.clone(), path.with_file_name(way.unwrap_or(side.file_name().unwrap_or_default().as_ref())))
    };
    let pairs = sides.iter().map(place).chain([(model.to_owned(), path.clone())]).collect();
    (path, pairs)
}

/// Without the letters that some system, or a text, can't hold in a name.
fn nameable(name: &str) -> String {
    name.replace(|letter: char| letter.is_control() || "\u{FFFD}\\\"*:<>?|".contains(letter), "_")
}

/// The disk, with a note of each file that was read.
#[derive(Default)]
struct Noting(Mutex<BTreeSet<PathBuf>>);

impl Files for Noting {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Disk.read(path, limit)
            .inspect(|_| _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(plain(path)))
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        Disk.identify(path)
    }

    fn size(&self, path: &Path) -> Option<u64> {
        Disk.size(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    struct Home(tempfile::TempDir);

    impl Home {
        fn with(files: &[(&str, &str)]) -> Self {
            let home = Self(tempfile::tempdir().unwrap());
            for (name, text) in files.iter().chain(&[("lab/scene.vrflow", "")]) {
                let path = home.0.path().join(name);
                filling(path.parent().unwrap(), || fs::write(&path, text)).unwrap();
            }
            home
        }

        fn bring(&self, name: &str) -> Result<Brought, Message> {
            bring(&self.0.path().join(name), &self.0.path().join("lab/scene.vrflow"))
        }

        /// All that the scene's folder holds besides the scene.
        fn files(&self) -> Vec<String> {
            let lab = self.0.path().join("lab");
            let all = walkdir::WalkDir::new(&lab).min_depth(1).sort_by_file_name().into_iter().flatten();
            let names = all.map(|entry| shown(entry.path().strip_prefix(&lab).unwrap()).replace('\\', "/"));
            names.filter(|name| name != "scene.vrflow").collect()
        }
    }

    #[test]
    fn a_model_from_elsewhere_is_copied_once_and_over_nothing() {
        let other = TRIANGLE.replace("v 1", "v 2");
        let home = Home::with(&[("a/fox.obj", TRIANGLE), ("b/fox.obj", &other), ("lab/own.obj", TRIANGLE)]);
        let names = ["a/fox.obj", "b/fox.obj", "a/fox.obj", "lab/own.obj"].map(|name| home.bring(name).unwrap());
        assert_eq!(names.each_ref().map(|it| file_name(&it.path)), ["fox.obj", "fox-2.obj", "fox.obj", "own.obj"]);
        assert_eq!(home.files(), ["models", "models/fox-2.obj", "models/fox.obj", "own.obj"]);
        assert_eq!(fs::read_to_string(&names[0].path).unwrap(), TRIANGLE);
        names.into_iter().skip(1).for_each(Brought::take_back);
        assert_eq!(home.files(), ["models", "models/fox.obj", "own.obj"]);
    }

    #[test]
    fn the_files_that_a_model_names_come_with_it() {
        let model = format!("mtllib paint/red.mtl ../blue.mtl\nusemtl red\n{TRIANGLE}");
        let home =
            Home::with(&[("a/b/car.obj", &model), ("a/b/paint/red.mtl", "newmtl red"), ("a/blue.mtl", "newmtl blue")]);
        let brought = home.bring("a/b/car.obj").unwrap();
        let files = Noting::default();
        import::verify(&files, &brought.path).unwrap();
        let read = files.0.into_inner().unwrap();
        assert!(read.len() == 3 && read.iter().all(|it| it.starts_with(brought.path.parent().unwrap())), "{read:?}");
        brought.take_back();
        assert_eq!(home.files(), [""; 0]);
    }

    #[test]
    fn what_is_no_model_or_has_no_room_is_refused_and_leaves_nothing() {
        let home =
            Home::with(&[("cut.glb", "glTF\x02"), ("notes.txt", "hello"), ("fox.obj", TRIANGLE), ("lab/models", "")]);
        let refusals = ["cut.glb", "notes.txt", "gone.obj", "fox.obj"].map(|name| home.bring(name).err().unwrap().id);
        assert_eq!(
            refusals,
            ["unreadable-file_model", "unreadable-file_not_model", "missing-file_asset", "workshop_cannot_copy"]
        );
        assert_eq!(home.files(), ["models"]);
    }

    #[test]
    #[cfg(unix)]
    fn a_name_that_other_systems_refuse_is_changed() {
        let home = Home::with(&[("lab/a\"b\\c\n.obj", TRIANGLE), ("狐狸 {1}.obj", TRIANGLE)]);
        let names = ["lab/a\"b\\c\n.obj", "狐狸 {1}.obj"].map(|name| file_name(&home.bring(name).unwrap().path));
        assert_eq!(names, ["a_b_c_.obj", "狐狸 {1}.obj"]);
    }
}
