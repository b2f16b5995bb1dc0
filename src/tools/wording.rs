//! Tests of what users read: the catalogue, the pages of `explain`, and the messages for beginners' mistakes.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{explain, test};
use crate::check::check;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::draw::{Look, draw};
use crate::source::MemoryFiles;

/// Each file below a folder of the project that has this ending, with its text.
pub(super) fn read_all(folder: &str, ending: &str) -> BTreeMap<PathBuf, String> {
    let (mut files, mut pending) = (BTreeMap::new(), vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(std::fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|own| own == ending) {
            files.insert(path.clone(), std::fs::read_to_string(path).unwrap());
        }
    }
    files
}

/// Each entry of a language's catalogue: the name of its file, its id, and all its words.
pub(super) fn entries(language: &str) -> Vec<(String, String, String)> {
    let mut entries = Vec::new();
    for (path, text) in read_all(&format!("locales/{language}"), "ftl") {
        let file = path.file_stem().unwrap().to_str().unwrap();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
                Some((id, words)) => entries.push((file.to_owned(), id.to_owned(), words.to_owned())),
                None => entries.last_mut().unwrap().2 += &format!("\n{line}"),
            }
        }
    }
    entries
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let code: String =
        read_all("src", "rs").into_values().chain(read_all("grammar", "lalrpop").into_values()).collect();
    let entries = entries("en");
    let ids: BTreeSet<&str> = entries.iter().map(|(_, id, _)| id.as_str()).collect();

    let calls = ["Diagnostic::error", "Diagnostic::warning", "Message::new"].map(|name| format!("{name}("));
    let after_calls = calls.iter().flat_map(|call| code.split(call.as_str()).skip(1));
    let written = after_calls.filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0));
    assert_eq!(written.filter(|id| !ids.contains(id)).collect::<Vec<_>>(), [""; 0], "not in the catalogue");

    let quoted: BTreeSet<&str> = code.split('"').collect();
    let is_included = |id: &str| entries.iter().any(|(_, _, words)| words.contains(&format!("{{ {id} }}")));
    let unused = ids.into_iter().filter(|id| !quoted.contains(id) && !is_included(id));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0], "never used");
}

#[test]
fn no_message_or_page_holds_jargon() {
    const JARGON: &str = "token expression identifier eof scope parse parser lexer literal operand syntax statement \
                          keyword delimiter runtime boolean";
    let pages = explain::codes().into_iter().map(|code| (code.to_owned(), explain::page(code).unwrap()));
    for (id, text) in entries("en").into_iter().map(|(_, id, words)| (id, words)).chain(pages) {
        // A word after `$` names a gap, and isn't shown. An option goes by its name.
        let text = text.replace("--token", "").replace("?token=", "");
        for word in text.to_lowercase().split(|letter: char| !letter.is_alphabetic() && letter != '$') {
            let is_jargon = JARGON.split(' ').any(|jargon| jargon == word.strip_suffix('s').unwrap_or(word));
            assert!(!is_jargon, "`{id}` says \"{word}\"");
        }
    }
}

#[test]
fn every_code_has_one_page_and_every_page_a_code() {
    let entries = entries("en");
    let diagnostics = entries.iter().filter(|(file, _, words)| {
        ["syntax", "check", "warnings", "run"].contains(&file.as_str())
            && (words.contains(".label =") || words.contains(".help ="))
    });
    let codes: BTreeSet<&str> = diagnostics.filter_map(|(_, id, _)| id.split('_').next()).collect();
    assert_eq!(explain::codes(), Vec::from_iter(codes));
    assert_eq!(explain::page("no-such-code"), None);
}

#[test]
fn wrong_examples_give_their_code_and_right_ones_give_nothing() {
    let mut problems = Vec::new();
    for code in explain::codes() {
        let page = explain::page(code).unwrap();
        let examples: Vec<&str> =
            page.split("```").skip(1).step_by(2).filter_map(|it| it.strip_prefix("vrflow")).collect();
        let [wrong, right] = examples[..] else { panic!("`{code}` needs a wrong example and a right one") };
        let (wrong, right) = (outcome(wrong), outcome(right));
        let own = wrong.iter().filter(|found| found.code() == code).count();
        if own == 0 || (own < wrong.len() && code != "too-many-mistakes") {
            let found: BTreeSet<_> = wrong.iter().map(|found| found.message.id).collect();
            problems.push(format!("{code}: the wrong example gives {found:?}"));
        }
        problems.extend(right.iter().map(|found| format!("{code}: the right example gives: {}", found.title())));
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

/// What checking an example reports, or else running it. A comment may say how it is set up.
fn outcome(example: &str) -> Vec<Diagnostic> {
    let text: String = example.lines().map(spelt_out).collect();
    let bytes = match text.contains("// saved as Latin-1") {
        true => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        false => text.into_bytes(),
    };
    let files = MemoryFiles::default().with("main.vrflow", bytes).with("parts/door.vrflow", "kind Door { }");
    let checked = check(&files, Path::new("main.vrflow"));
    let Some(program) = checked.program.filter(|_| checked.diagnostics.is_empty()).map(Arc::new) else {
        return checked.diagnostics;
    };
    program.tests.iter().filter_map(|case| test::run(&program, case).failure).collect()
}

/// Repeats a line that ends as in `// 300 lines like this`.
fn spelt_out(line: &str) -> String {
    let repeated = line.strip_suffix(" lines like this").and_then(|line| line.rsplit_once("// "));
    let (line, count) = repeated.map_or((line, 1), |(line, count)| (line, count.parse().unwrap()));
    format!("{line}\n").repeat(count)
}

#[test]
fn beginners_mistakes() {
    let mistakes = read_all("tests/mistakes", "vrflow");
    assert!(mistakes.len() >= 30);
    for (path, text) in mistakes {
        let checked = check(&MemoryFiles::default().with("scene.vrflow", text.as_str()), Path::new("scene.vrflow"));
        assert!(!checked.diagnostics.is_empty(), "{} gets no message", path.display());
        let drawn = checked.diagnostics.iter().map(|found| draw(found, &checked.sources, Look::default()));
        let shown = format!("{text}\n{}\n\n{}", "-".repeat(40), drawn.collect::<Vec<_>>().join("\n"));
        let (folder, name) = (path.parent().unwrap(), path.file_stem().unwrap().to_str().unwrap());
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, shown);
        });
    }
}
