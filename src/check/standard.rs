//! `std`, the library in `stdlib/`. Its text lies in the program, and is read only by a scene that uses it.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/stdlib");

/// The text of a module: `std.a.b` is `stdlib/a/b.vrflow`.
pub fn text(module: &str) -> Option<&'static str> {
    FOLDER.get_file(format!("{}.vrflow", module.strip_prefix("std.")?.replace('.', "/")))?.contents_utf8()
}

/// Each module's name and text, in the order of their names.
pub fn modules() -> Vec<(String, &'static str)> {
    let module = |file: &'static File| {
        let path = file.path().to_str()?.strip_suffix(".vrflow")?;
        Some((format!("std.{}", path.replace('/', ".")), file.contents_utf8()?))
    };
    let (mut modules, mut folders) = (Vec::new(), vec![&FOLDER]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        modules.extend(folder.files().filter_map(module));
    }
    modules.sort();
    modules
}

/// The module that offers a kind or behavior of that name.
pub fn offering(name: &str) -> Option<&'static str> {
    static HOMES: LazyLock<FxHashMap<&str, String>> = LazyLock::new(|| {
        let mut homes = FxHashMap::default();
        for (module, text) in modules() {
            let headings =
                text.lines().filter_map(|line| line.strip_prefix("kind ").or(line.strip_prefix("behavior ")));
            let names = headings.filter_map(|heading| heading.split([' ', ':']).next());
            homes.extend(names.filter(|name| !is_helper(name)).map(|name| (name, module.clone())));
        }
        homes
    });
    HOMES.get(name).map(String::as_str)
}

/// Whether a name that `std` declares is for its own use alone.
pub fn is_helper(name: &str) -> bool {
    name.starts_with('_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_modules_offer_one_name() {
        let mut homes = FxHashMap::default();
        for (module, text) in modules() {
            for line in text.lines() {
                let mut words = line.trim_start_matches("stored ").split([' ', ':', '(']);
                let space = match words.next() {
                    Some("event") => "event",
                    Some("fn" | "action") => "call",
                    Some("kind" | "behavior" | "record" | "enum" | "var" | "let" | "object") => "value",
                    _ => continue,
                };
                let Some(name) = words.next().filter(|name| !name.is_empty() && !is_helper(name)) else { continue };
                assert_eq!(homes.insert((space, name), module.clone()), None, "{module} offers `{name}` too");
            }
        }
        assert_eq!(homes[&("event", "opened")], "std.interaction");
    }
}
