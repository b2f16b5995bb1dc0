//! Compiles the grammar into a parser, and marks the build's physics.

use std::hash::{DefaultHasher, Hash, Hasher};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // These are embedded folder and all, and only this makes cargo notice a new file there.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=stdlib");
    mark_physics()?;
    lalrpop::Configuration::new().emit_rerun_directives(true).process_dir("grammar")
}

/// A save holds the solver's state in whatever form this code gives it, so other code must be able to tell.
#[allow(clippy::disallowed_methods, reason = "a build reads files")]
fn mark_physics() -> std::io::Result<()> {
    const FOLDER: &str = "src/world/physics";
    let mut paths = std::fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut hasher = DefaultHasher::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "rs")) {
        std::fs::read_to_string(path)?.lines().for_each(|line| line.hash(&mut hasher));
    }
    println!("cargo::rerun-if-changed={FOLDER}");
    println!("cargo::rustc-env=VRFLOW_PHYSICS={:x}", hasher.finish());
    Ok(())
}
