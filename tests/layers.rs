//! Holds the source to the order of the layers in `docs/architecture.md`.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn a_layer_imports_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let first_table = page.split("\n## ").next().unwrap().lines();
    let layers: Vec<&str> = first_table.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);

    let (mut imports, mut wrong) = (0, Vec::new());
    for entry in WalkDir::new(root.join("src")) {
        let path = entry.unwrap().into_path();
        let top =
            path.strip_prefix(root.join("src")).ok().and_then(|inner| Path::new(inner.iter().next()?).file_stem());
        let top = top.and_then(|top| top.to_str()).unwrap_or_default();
        // A layer's tests may read their cases from the disk.
        if path.extension().is_none_or(|ending| ending != "rs")
            || path.strip_prefix(root).unwrap().iter().any(|part| part == "tests.rs" || part == "tests")
            || ["lib", "main", "testing"].contains(&top)
        {
            continue;
        }
        let own = rank(top).unwrap_or_else(|| panic!("`{top}` isn't in the table of layers"));
        let text = fs::read_to_string(&path).unwrap();
        // One `super` too many would be a way round.
        let depth = path.strip_prefix(root.join("src")).unwrap().iter().count() - usize::from(path.ends_with("mod.rs"));
        let escape = "super::".repeat(depth);
        for rest in text.split("crate::").skip(1).chain(text.split(&escape).skip(1)) {
            let name = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            imports += 1;
            if rank(name).is_some_and(|other| other > own) || (rest.starts_with('{') && text.contains("crate::{")) {
                wrong.push(format!("{} imports `{name}`", path.display()));
            }
        }
    }
    assert!(wrong.is_empty() && imports > 100, "{wrong:#?}");
}
