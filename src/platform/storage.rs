//! A scene's data folder, and writing so that a crash or a full disk leaves the last good file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// `NAME.data` beside `NAME.vrflow`. It is made when something is first written there.
pub fn data_folder(scene: &Path) -> PathBuf {
    scene.with_extension("data")
}

/// Writes beside the file, and then takes its place in one step.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(path) {
        Ok(there) if !there.is_file() => return Err(io::ErrorKind::InvalidInput.into()),
        // Renaming would replace it all the same.
        Ok(there) if there.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        there => there.ok().map(|there| there.permissions()),
    };
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_added_extension(format!("{}.new", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Whether a file is marked as one that nobody may write.
pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|there| there.permissions().readonly())
}

/// Fails if this user may not write a file, which [`write_whole`] would replace all the same if its folder allows.
pub fn try_writing(path: &Path) -> io::Result<()> {
    if is_read_only(path) {
        Err(io::ErrorKind::PermissionDenied.into())
    } else {
        File::options().append(true).open(path).map(drop)
    }
}

/// Copies a file to a name beside it that nothing has yet, and gives that.
pub fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    while path.with_added_extension(format!("old{number}")).exists() {
        number += 1;
    }
    let copy = path.with_added_extension(format!("old{number}"));
    fs::copy(path, &copy).inspect_err(|_| drop(fs::remove_file(&copy))).map(|_| copy)
}

/// A name beside a file that nothing has yet, as `results.old1.csv`. It keeps the ending, so it opens as the file does.
pub fn free_name(path: &Path, word: &str) -> PathBuf {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| path.with_extension(format!("{word}{number}.{ending}")));
    names.find(|name| !name.exists()).expect("a folder has an end")
}

/// Those that a killed program has left in a folder. A young one may be that of a program which is writing now.
pub fn remove_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let process = name.strip_suffix(".new").and_then(|name| name.rsplit_once('.')?.1.parse::<u32>().ok());
        let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|then| then.elapsed().ok());
        if process.is_some() && age.is_some_and(|age| age.as_secs() > 3600) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let data = data_folder(&folder.path().join("game.vrflow"));
        let path = data.join("a.txt");
        write_whole(&path, b"the first").unwrap();
        assert_eq!(keep_copy(&path).unwrap(), folder.path().join("game.data/a.txt.old1"));
        write_whole(&path, b"second").unwrap();
        assert_eq!(fs::read(keep_copy(&path).unwrap()).unwrap(), b"second");
        assert_eq!(fs::read(data.join("a.txt.old1")).unwrap(), b"the first");
        assert_eq!(fs::read_dir(&data).unwrap().count(), 3);
        assert!(write_whole(&data, b"").is_err() && write_whole(&path.join("below"), b"").is_err());
    }
}
