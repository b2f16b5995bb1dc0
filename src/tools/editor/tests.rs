//! Runs the cases in `cases/`.
//!
//! A case starts at a line `== QUERY`. Its text follows, with `$0` for the cursor; a line `//- PATH` starts another
//! file. Places that the query must find are marked `«so»`. Any other answer stands below a line `--`. For a list of
//! completions, that is lines which start with `only`, `first`, `has` or `lacks`.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::source::{Files, MemoryFiles, SourceFile};

#[test]
fn each_case_gets_its_answer_with_either_line_ending() {
    let (mut failures, mut count) = (Vec::new(), 0);
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tools/editor/cases")).unwrap() {
        let cases = std::fs::read_to_string(entry.unwrap().path()).unwrap().replace("\r\n", "\n");
        for case in cases.split("\n== ").skip(1) {
            let (query, rest) = case.split_once('\n').unwrap();
            let (text, expected) = rest.split_once("\n--\n").unwrap_or((rest, ""));
            let failure =
                ["\n", "\r\n"].iter().find_map(|end| check(query, &text.replace('\n', end), expected.trim()).err());
            failures.extend(failure.map(|found| format!("== {}\n-- but found\n{found}\n", case.trim_end())));
            count += 1;
        }
    }
    assert!(count > 100 && failures.is_empty(), "\n{}", failures.join("\n"));
}

/// The file with the cursor is open and was never saved. The others are on the disk.
fn check(query: &str, text: &str, expected: &str) -> Result<(), String> {
    let (mut disk, mut marked, mut open) = (MemoryFiles::default(), Vec::new(), None);
    let named = if text.starts_with("//- ") { text.to_owned() } else { format!("//- main.vrflow\n{text}") };
    for file in named.split("//- ").skip(1) {
        let (name, written) = file.split_once('\n').unwrap_or((file, ""));
        let (path, mut text, mut cursor) = (Path::new("/scene").join(name.trim()), String::new(), None);
        for letter in written.replace("$0", "\0").chars() {
            match letter {
                '\0' => cursor = Some(text.len()),
                '«' => marked.push(Location { path: path.clone(), start: text.len(), end: 0 }),
                '»' => marked.last_mut().unwrap().end = text.len(),
                _ => text.push(letter),
            }
        }
        match cursor {
            Some(offset) => open = Some((SourceFile::new(path, text), offset)),
            None => disk = disk.with(path.to_str().unwrap(), text),
        }
    }
    let (file, offset) = open.expect("a cursor");
    let workspace = &mut Workspace::new(&disk, vec!["/scene".into()]);
    workspace.set_text(&file.path, Some(file.clone()));

    let (words, mut places) = ask(workspace, query, &file, offset);
    marked.sort();
    places.sort();
    let is_right = if query.starts_with("complete") { lists(&words, expected) } else { words.trim() == expected };
    if is_right && places == marked { Ok(()) } else { Err(format!("{words}\n{places:?}")) }
}

fn ask(workspace: &mut Workspace, query: &str, file: &SourceFile, offset: usize) -> (String, Vec<Location>) {
    let (path, text) = (&file.path, &file.text);
    let mut places = Vec::new();
    let mut here =
        |range: Range<usize>| places.push(Location { path: path.clone(), start: range.start, end: range.end });
    let lines: Vec<String> = match query.split_whitespace().collect::<Vec<_>>()[..] {
        ["complete", ref how @ ..] => {
            let found = complete(workspace, path, offset, how != ["unasked"]);
            let ending = |insert| ["", ":", "()", "(…)"][insert as usize];
            found.into_iter().flat_map(|found| found.items).map(|item| item.name + ending(item.insert)).collect()
        }
        ["hover"] => hover(workspace, path, offset).into_iter().flat_map(|it| [it.code, it.docs]).collect(),
        ["signature"] => {
            let signatures = signatures(workspace, path, offset).unwrap_or_default().into_iter();
            let shown = signatures.map(|mut signature| {
                if let Some(range) = signature.active.map(|active| signature.parameters[active].range.clone()) {
                    signature.label.replace_range(range.clone(), &format!("<{}>", &signature.label[range]));
                }
                signature.label
            });
            shown.collect()
        }
        ["definition"] => {
            let written = |found| if let Definition::Written(place) = found { Some(place) } else { None };
            return (
                String::new(),
                definition(workspace, path, offset).unwrap().into_iter().filter_map(written).collect(),
            );
        }
        ["formatting"] => formatting(text)
            .into_iter()
            .inspect(|(range, _)| here(range.clone()))
            .map(|(_, new)| new.replace('\r', ""))
            .collect(),
        ["references"] => return (String::new(), references(workspace, path, offset, true).unwrap()),
        ["rename", name] => match rename(workspace, path, offset, name) {
            Ok(places) => return (String::new(), places),
            Err(refusal) => vec![refusal.text()],
        },
        ["problems"] => {
            let all = problems(workspace)
                .into_iter()
                .flat_map(|(path, all)| all.into_iter().map(move |it| (path.clone(), it)));
            let (places, codes): (Vec<_>, Vec<_>) =
                all.map(|(path, it)| (Location { path, start: it.range.start, end: it.range.end }, it.code)).unzip();
            return (codes.join(" "), places);
        }
        ["fixes"] => {
            let applied = |fix: problems::Fix| {
                let mut text = text.clone();
                fix.edits.iter().rev().for_each(|(place, new)| text.replace_range(place.range(), new));
                [fix.title, text.replace('\r', "")]
            };
            fixes(workspace, path, offset..offset).unwrap().into_iter().flat_map(applied).collect()
        }
        ["outline"] => outlined(outline(workspace, path).unwrap(), ""),
        ["paint"] => {
            let shown = |it: Painted| {
                let marks = [(it.is_declaration, " declared"), (it.is_built_in, " built in")];
                let marks: String = marks.iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| *mark).collect();
                format!("{} {:?}{marks}", &text[it.range], it.sort)
            };
            paint(workspace, path).unwrap().into_iter().map(shown).collect()
        }
        ["colors"] => {
            let colors = colors(workspace, path).unwrap().into_iter();
            colors.inspect(|(range, _)| here(range.clone())).map(|(_, color)| spell_color(color)).collect()
        }
        _ => panic!("`{query}` is no query"),
    };
    (lines.join("\n"), places)
}

fn outlined(headings: Vec<Heading>, indent: &str) -> Vec<String> {
    let lines = |it: Heading| {
        let own = format!("{indent}{:?} {} {}", it.sort, it.name, it.detail).trim_end().to_owned();
        [vec![own], outlined(it.inner, &format!("{indent}  "))].concat()
    };
    headings.into_iter().flat_map(lines).collect()
}

fn lists(found: &str, expected: &str) -> bool {
    let found: Vec<&str> = found.lines().collect();
    let holds = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["only", ref names @ ..] => found == names,
        ["first", ref names @ ..] => found.starts_with(names),
        ["has", ref names @ ..] => names.iter().all(|name| found.contains(name)),
        ["lacks", ref names @ ..] => !names.iter().any(|name| found.contains(name)),
        _ => panic!("`{line}` says nothing of a list"),
    };
    !expected.is_empty() && expected.lines().all(holds)
}

#[test]
fn a_model_is_read_again_only_after_the_disk_may_have_changed() {
    struct Counting(MemoryFiles, AtomicUsize);
    impl Files for Counting {
        fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
            self.1.fetch_add(usize::from(path.ends_with("a.obj")), Ordering::Relaxed);
            self.0.read(path, limit)
        }
        fn identify(&self, path: &Path) -> io::Result<PathBuf> {
            self.0.identify(path)
        }
    }
    let disk = Counting(MemoryFiles::default().with("/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"), 0.into());
    let (mut workspace, path) = (Workspace::new(&disk, Vec::new()), Path::new("/main.vrflow"));
    let reads_after = |workspace: &mut Workspace, more: &str| {
        let text = format!("object a {{ shape: model(\"a.obj\") }}\n{more}");
        workspace.set_text(path, Some(SourceFile::new(path.into(), text)));
        problems(workspace);
        workspace.tidy();
        disk.1.swap(0, Ordering::Relaxed)
    };
    assert!(reads_after(&mut workspace, "") > 0);
    assert_eq!(["v", "var x", "var x = 1"].map(|more| reads_after(&mut workspace, more)), [0; 3]);
    workspace.refresh();
    assert!(reads_after(&mut workspace, "") > 0);
}

/// What the checker looks up without noting it would be missed by a renaming.
#[test]
fn every_name_in_a_correct_scene_is_known() {
    use crate::check::index::{Reach, index};
    use crate::platform::Disk;
    use crate::syntax::pieces::{Piece, pieces};

    let folders =
        ["examples", "tests/conformance", "tests/cases"].map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it));
    let entries = folders.iter().flat_map(walkdir::WalkDir::new).map(|entry| entry.unwrap().into_path());
    let (mut unknown, mut count) = (Vec::new(), 0);
    for path in entries.filter(|path| path.extension().is_some_and(|ending| ending == "vrflow")) {
        let scene = index(&Disk, &path, &Default::default(), Reach::Names);
        for file in scene.files().take(1).filter(|_| scene.diagnostics.iter().all(|it| !it.is_error())) {
            let source = scene.sources.file(file);
            let is_in_log = |at: usize| {
                let call = source.text[..at].rsplit_once("log(").map_or(")", |(_, call)| call);
                call.matches('(').count() >= call.matches(')').count()
            };
            for (_, range) in pieces(&source.text).into_iter().filter(|(piece, _)| *piece == Piece::Name) {
                let line = &source.text[source.line_range(source.line(range.start as u32))];
                // The names of a log's columns stand for nothing.
                let is_free = matches!(&source.text[range.clone()], "tick" | "back") || is_in_log(range.start);
                if !is_free && scene.mentions_at(file, range.start + 1).is_empty() {
                    unknown.push(format!("{}: `{}` in {line}", path.display(), &source.text[range]));
                }
                count += 1;
            }
        }
    }
    assert!(count > 1000 && unknown.is_empty(), "\n{}", unknown.join("\n"));
}
