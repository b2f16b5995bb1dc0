//! `std`, the library in `stdlib/`. Its text lies in the program, and is read only by a scene that uses it.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use super::suggest::listed;
use crate::diagnostic::{Diagnostic, Message};
use crate::syntax::tree::Name;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/stdlib");

/// The text of a module: `std.a.b` is `stdlib/a/b.vrflow`.
pub fn text(module: &str) -> Option<&'static str> {
    FOLDER.get_file(format!("{}.vrflow", module.strip_prefix("std.")?.replace('.', "/")))?.contents_utf8()
}

/// Whether a file is where a module's text comes from.
pub fn is_source(path: &Path) -> bool {
    let folder = path.ancestors().find(|folder| folder.ends_with("stdlib"));
    let inner = folder.and_then(|folder| path.strip_prefix(folder).ok());
    inner.is_some_and(|inner| FOLDER.get_file(inner).is_some())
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

/// The modules that declare a name after one of these words, such as `kind`, in the order of their names.
fn offering(words: &[&str], name: &str) -> Vec<&'static str> {
    /// By name: the word that declares it, and the module.
    static HOMES: LazyLock<FxHashMap<&str, Vec<(&str, String)>>> = LazyLock::new(|| {
        let mut homes = FxHashMap::<_, Vec<_>>::default();
        for (module, text) in modules() {
            for (word, rest) in text.lines().filter_map(|line| line.trim_start_matches("network ").split_once(' ')) {
                let name = rest.split([' ', ':', '(']).next().filter(|name| !word.is_empty() && !is_helper(name));
                name.into_iter().for_each(|name| homes.entry(name).or_default().push((word, module.clone())));
            }
        }
        homes
    });
    let homes = HOMES.get(name).into_iter().flatten();
    homes.filter(|(word, _)| words.contains(word)).map(|(_, module)| module.as_str()).collect()
}

/// Says which `use` would make a name known, if any would.
pub fn unused(id: &'static str, words: &[&str], name: &Name) -> Option<Diagnostic> {
    let modules = offering(words, &name.text);
    let (first, others) = modules.split_first()?;
    let error = Diagnostic::error(id, name.span).arg("name", &name.text).arg("module", *first);
    let also = || Message::new("also_offered").arg("modules", listed(others.iter().copied()));
    Some(if others.is_empty() { error } else { error.note(also()) })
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
        assert_eq!(homes[&("event", "placed")], "std.interaction");
    }
}
