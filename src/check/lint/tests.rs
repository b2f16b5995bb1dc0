//! Runs the cases that mark their warnings, and scenes that are too large to write by hand.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::check::{Checked, check};
use crate::diagnostic::Diagnostic;
use crate::platform::Disk;
use crate::source::MemoryFiles;

fn cases() -> Vec<(PathBuf, Checked)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["tests/conformance/warnings", "tests/cases/warnings"];
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths.map(|path| (path.clone(), check(&Disk, &path))).collect()
}

fn check_text(text: &str) -> Checked {
    check(&MemoryFiles::default().with("main.vrflow", text), Path::new("main.vrflow"))
}

fn words(warning: &Diagnostic) -> String {
    warning.related.iter().for_each(|(_, label)| assert!(warning.message.attribute(label).is_some()));
    [warning.title(), warning.label().expect("a label"), warning.help().expect("a help")].join("; ")
}

#[test]
fn marked_lines_have_their_warning_and_no_other_line_has_one() {
    let mut problems = Vec::new();
    for (path, checked) in cases() {
        let text = std::fs::read_to_string(&path).unwrap();
        let marks = (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, text.split_once("//~ warning:")?.1)));
        let mut marks: Vec<_> =
            marks.map(|(line, words)| (format!("{}:{line}", path.display()), words.trim())).collect();
        for found in &checked.diagnostics {
            let place = checked.sources.describe(found.span.unwrap());
            let is_meant = |(at, wanted): &(String, &str)| *at == place && words(found).contains(wanted);
            match marks.iter().position(|mark| !found.is_error() && is_meant(mark)) {
                Some(index) => drop(marks.remove(index)),
                None => problems.push(format!("{place}: didn't expect: {}", found.title())),
            }
        }
        problems.extend(marks.iter().map(|(place, wanted)| format!("{place}: expected a warning with: {wanted}")));
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn every_wording_has_a_case() {
    let seen: BTreeSet<&str> = cases().iter().flat_map(|(_, it)| &it.diagnostics).map(|it| it.message.id).collect();
    let entries = include_str!("../../../locales/en/warnings.ftl").lines().filter_map(|line| line.split_once(" = "));
    let ids: BTreeSet<&str> = entries.map(|(id, _)| id).filter(|id| !id.starts_with([' ', '#'])).collect();
    assert_eq!(seen, ids);
}

#[test]
fn the_fix_sends_to_the_scene() {
    let mut text = "event won(by: number)\non won { }\nobject a { enter { send won(1) } }".to_owned();
    let edit = check_text(&text).diagnostics[0].fix[0].clone();
    text.replace_range(edit.span.range(), &edit.replacement);
    assert!(text.contains("send won(1) to scene }"));
    assert_eq!(check_text(&text).diagnostics, []);
}

#[test]
fn a_large_scene_gets_one_warning_for_each_mistake() {
    const KINDS: usize = 20_000;
    let kind = |n| {
        format!(
            "event e{n}\nkind K{n}: Base {{ state a {{ on click {{ send e{n}; -> b }} }}; state b {{ on e{n} -> back }}; \
             state c }}\nobject: K{n}\n"
        )
    };
    let checked = check_text(&((0..KINDS).map(kind).collect::<String>() + "kind Base { shape: sphere(1) }"));
    assert_eq!(checked.diagnostics.len(), KINDS);
    assert!(checked.diagnostics.iter().all(|warning| warning.code() == "unreachable-state"));
}
