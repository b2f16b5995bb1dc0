//! What the fuzzers in `fuzz/` do with their bytes. Each `take` panics if a reader does, or breaks one of its rules.

pub mod messages;
mod play;
pub mod recordings;
pub mod saves;
pub mod source;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::check::check;
use crate::program::Program;
use crate::source::MemoryFiles;

fn scene() -> Arc<Program> {
    static SCENE: LazyLock<Arc<Program>> = LazyLock::new(|| {
        let files = MemoryFiles::default().with("scene.vrflow", include_str!("scene.vrflow"));
        Arc::new(check(&files, Path::new("scene.vrflow")).program.expect("the scene has no errors"))
    });
    SCENE.clone()
}
