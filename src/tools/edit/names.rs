//! Names for new objects, and the `use` that makes a kind or a behavior known.

use std::path::{Component, Path};

use ecow::EcoString;
use rustc_hash::FxHashSet;

use super::Offered;
use super::layout::{Manner, Splice};
use super::script::Script;
use crate::builtins::{LIBRARY, Role};
use crate::check::beside;
use crate::program::schema::PROPERTIES;
use crate::program::{PartKind, Value};
use crate::source::{FileId, Files, plain};
use crate::syntax::pieces::{Piece, as_name, pieces};
use crate::syntax::quoted;
use crate::syntax::tree::{DeclarationKind as Written, UseSource};

/// What an object of one of these names would hide, beside the properties and the colours.
const BUILT_IN: [&str; 11] = ["key", "mouse", "touch", "pad", "xr", "wasd", "arrows", "scene", "it", "builtin", "std"];

/// As `fire_truck` for `FireTruck`, and then `fire_truck2`. It is no name that the user's files hold, so that none of
/// theirs comes to mean the new object.
pub fn fresh(script: &Script, like: &str) -> String {
    let mut taken = FxHashSet::<EcoString>::default();
    for text in script.own_files().map(|file| script.text(file)) {
        // What follows a dot is looked up in what comes before it.
        let names =
            pieces(text).into_iter().filter(|(piece, at)| *piece == Piece::Name && !text[..at.start].ends_with('.'));
        taken.extend(names.filter_map(|(_, range)| as_name(&text[range])));
    }
    let is_free = |name: &String| {
        matches!(pieces(name)[..], [(Piece::Name, _)])
            && as_name(name).is_some_and(|name| !taken.contains(&name))
            && !BUILT_IN.contains(&name.as_str())
            && Value::named_color(name).is_none()
            && PROPERTIES.iter().all(|property| property.name != name)
            && LIBRARY.values().all(|builtin| builtin.role != Role::Value || builtin.signature.name != name)
    };
    let stem = stem(like);
    let numbered = (2..).map(|number| format!("{stem}{number}"));
    std::iter::once(stem.clone()).chain(numbered).find(is_free).expect("the numbers don't run out")
}

/// In small letters, with `_` between its words, and no number at either end.
fn stem(like: &str) -> String {
    let (mut stem, mut before) = (String::new(), ' ');
    for letter in like.chars().take(60) {
        if !letter.is_alphanumeric() || (letter.is_uppercase() && before.is_lowercase()) {
            stem.extend((!stem.ends_with('_')).then_some('_'));
        }
        stem.extend(letter.to_lowercase().filter(|it| it.is_alphanumeric()));
        before = letter;
    }
    let stem = stem.trim_matches(|letter: char| letter == '_' || letter.is_numeric());
    if as_name(&format!("{stem}2")).is_some() { stem.into() } else { "thing".into() }
}

/// How a file names a kind or a behavior, and the line that it needs for that, if any.
pub fn reach(script: &Script, files: &dyn Files, file: FileId, offered: &Offered) -> (String, Option<String>) {
    let (program, name) = (&*script.program, &offered.name);
    let is_own = |body| !program.sources.is_standard(program.bodies[body].span);
    let parts = program.parts.values().filter(|part| matches!(part.kind, PartKind::Kind | PartKind::Behavior));
    let own = parts.filter(|part| part.name == *name && is_own(part.root)).map(|part| program.bodies[part.root].span);
    let own = own.filter(|span| !span.range().is_empty()).map(|span| span.file).min_by_key(|&home| home != file);
    let path = |file| &program.sources.file(file).path;

    let (source, alias) = match (&offered.module, own) {
        (Some(module), _) => {
            let is_hidden = own.is_some() || program.fields.values().any(|it| it.name == *name && is_own(it.body));
            (module.to_string(), is_hidden.then(|| fresh(script, module.rsplit('.').next().unwrap_or_default())))
        }
        (None, Some(home)) if home != file => {
            let way = way_to(files, path(file), path(home)).unwrap_or_default();
            (quoted(&way), None)
        }
        (None, _) => return (name.into(), None),
    };
    let home = match &offered.module {
        Some(module) => file_at(script, Path::new(module.as_str())),
        None => own,
    };
    let known_as = uses(script, file).find_map(|(used, known_as)| known_as.filter(|_| Some(used) == home));
    match (known_as, alias) {
        (_, None) if home.is_some_and(|home| brings(script, file, home)) => (name.into(), None),
        (Some(known_as), _) => (format!("{known_as}.{name}"), None),
        (None, Some(alias)) => (format!("{alias}.{name}"), Some(format!("use {source} as {alias}"))),
        (None, None) => (name.into(), Some(format!("use {source}"))),
    }
}

/// Below the file's other `use`s, or else at its top.
pub fn add_use(script: &Script, file: FileId, line: String) -> Vec<Splice> {
    let top = script.top(file);
    top.list().insert(top.after_last(|kind| matches!(kind, Written::Use { .. })).unwrap_or(0), &[line], Manner::Brief)
}

/// Whether a file knows the names at the top of another. A module of `std` passes on those that it uses.
pub fn brings(script: &Script, file: FileId, wanted: FileId) -> bool {
    let (mut brought, mut next) = (vec![file], 0);
    while let Some(&user) = brought.get(next) {
        if next == 0 || script.program.sources.file(user).is_standard {
            let new = uses(script, user).filter(|(used, alias)| alias.is_none() && !brought.contains(used));
            brought.extend(new.map(|(used, _)| used).collect::<Vec<_>>());
        }
        next += 1;
    }
    brought.contains(&wanted)
}

/// Each with the name that follows its `as`.
fn uses(script: &Script, file: FileId) -> impl Iterator<Item = (FileId, Option<&str>)> {
    script.tree(file).declarations.iter().filter_map(move |declaration| {
        let Written::Use { source, alias } = &declaration.kind else { return None };
        let path = match source {
            UseSource::Module(path) => {
                path.names.iter().map(|name| name.text.as_str()).collect::<Vec<_>>().join(".").into()
            }
            UseSource::File(name) => beside(&script.program.sources.file(file).path, &name.text),
        };
        Some((file_at(script, &path)?, alias.as_ref().map(|alias| alias.text.as_str())))
    })
}

/// A module's path is its name.
fn file_at(script: &Script, path: &Path) -> Option<FileId> {
    let files = script.program.sources.files();
    files.iter().position(|file| plain(&file.path) == plain(path)).map(|index| FileId(index as u32))
}

/// How one file names another: from its own folder, unless the two share no folder. Nothing if the way isn't Unicode.
pub fn way_to(files: &dyn Files, naming: &Path, named: &Path) -> Option<String> {
    let real = |path: &Path| files.identify(path).unwrap_or_else(|_| path.to_owned());
    // The naming file may be a link, and its names start from where the link lies.
    let folder = files.identify(&beside(naming, ".")).unwrap_or_else(|_| beside(naming, ""));
    let named = real(named);
    let shared = folder.components().zip(named.components()).take_while(|(a, b)| a == b).count();
    if named.has_root() && !named.components().take(shared).any(|step| matches!(step, Component::Normal(_))) {
        return Some(named.to_str()?.trim_start_matches(r"\\?\").replace(std::path::MAIN_SEPARATOR, "/"));
    }
    let up = folder.components().skip(shared).map(|_| Some(".."));
    let steps = up.chain(named.components().skip(shared).map(|step| step.as_os_str().to_str()));
    Some(steps.collect::<Option<Vec<_>>>()?.join("/"))
}
