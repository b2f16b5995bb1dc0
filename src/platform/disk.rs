//! The files on the disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::source::Files;

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        // Asked before opening, since opening a pipe or reading a terminal may wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(
                if metadata.is_dir() { io::ErrorKind::IsADirectory } else { io::ErrorKind::InvalidInput }.into()
            );
        }
        let mut bytes = Vec::with_capacity(metadata.len().min(limit as u64) as usize);
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn size(&self, path: &Path) -> Option<u64> {
        fs::metadata(path).ok().map(|metadata| metadata.len())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        // The folder of a file that is named without one is empty.
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_up_to_the_limit_and_knows_a_file_by_any_path() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.vrflow");
        assert_eq!(Disk.identify(&path).unwrap_err().kind(), io::ErrorKind::NotFound);
        fs::write(&path, "hello").unwrap();
        fs::create_dir(folder.path().join("parts")).unwrap();
        assert_eq!(Disk.read(&path, 4).unwrap(), b"hell");
        assert_eq!(Disk.identify(&folder.path().join("parts/../a.vrflow")).unwrap(), Disk.identify(&path).unwrap());
    }

    #[test]
    fn a_folder_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(Disk.read(folder.path(), 10).unwrap_err().kind(), io::ErrorKind::IsADirectory);
    }

    #[test]
    #[cfg(unix)]
    fn a_pipe_is_refused_without_waiting_for_a_writer() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert_eq!(Disk.read(&pipe, 10).unwrap_err().kind(), io::ErrorKind::InvalidInput);
    }
}
