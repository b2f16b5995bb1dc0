//! Copies of the modules of `std`, for an editor to show. They can only be read, and go when the server does.

use std::path::PathBuf;
use std::{fs, io};

use tempfile::TempDir;

#[derive(Default)]
pub struct Shelf(Option<TempDir>);

impl Shelf {
    pub fn file(&mut self, module: &str, text: &str) -> io::Result<PathBuf> {
        let folder = match &self.0 {
            Some(folder) => folder,
            None => self.0.insert(TempDir::with_prefix("vrflow-")?),
        };
        let path = folder.path().join(format!("{module}.vrflow"));
        if !path.exists() {
            fs::write(&path, text)?;
            let mut permissions = fs::metadata(&path)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
        }
        Ok(path)
    }
}
