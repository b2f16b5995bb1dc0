//! Runs the checker on the cases under `tests/`, and on scenes that are too large or too broken to write by hand.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Checked, check};
use crate::diagnostic::Diagnostic;
use crate::program::{ClassId, Slot};
use crate::source::{MAX_SOURCE_BYTES, MemoryFiles};

static CASES: LazyLock<MemoryFiles> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut files = MemoryFiles::default();
    let mut pending = vec![root.join("tests"), root.join("benches/workloads")];
    while let Some(path) = pending.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => drop(files.0.insert(path.strip_prefix(root).unwrap().into(), std::fs::read(&path).unwrap())),
        }
    }
    files
});

const WRONG: [&str; 2] = ["tests/conformance/errors", "tests/cases/errors"];
const RIGHT: [&str; 5] = [
    "tests/conformance/pass",
    "tests/conformance/faults",
    "tests/conformance/warnings",
    "tests/cases/valid",
    "benches/workloads",
];

fn cases(folders: &[&str]) -> Vec<&'static PathBuf> {
    let is_case = |path: &&PathBuf| {
        path.extension().is_some_and(|ending| ending == "vrflow")
            && folders.iter().any(|folder| path.parent() == Some(Path::new(folder)))
    };
    let cases: Vec<_> = CASES.0.keys().filter(is_case).collect();
    assert!(cases.len() >= folders.len());
    cases
}

fn text_of(path: &Path) -> &'static str {
    std::str::from_utf8(&CASES.0[path]).unwrap()
}

/// Checks a case as if it had this text.
fn check_as(path: &Path, text: &str) -> Checked {
    check(&CASES.clone().with(path.to_str().unwrap(), text), path)
}

fn check_text(text: &str) -> Checked {
    check(&MemoryFiles::default().with("main.vrflow", text), Path::new("main.vrflow"))
}

fn errors(checked: &Checked) -> impl Iterator<Item = &Diagnostic> {
    checked.diagnostics.iter().filter(|diagnostic| diagnostic.is_error())
}

fn ids(checked: &Checked) -> Vec<&'static str> {
    errors(checked).map(|error| error.message.id).collect()
}

fn line(checked: &Checked, error: &Diagnostic) -> usize {
    error.span.map_or(0, |span| checked.sources.file(span.file).line(span.start))
}

fn words(error: &Diagnostic) -> String {
    let related = error.related.iter().map(|(_, attribute)| error.message.attribute(attribute).expect("a label"));
    let lines = [error.title()].into_iter().chain(error.label()).chain(error.help()).chain(related);
    lines.chain(error.notes.iter().map(|note| note.text())).collect::<Vec<_>>().join("; ")
}

#[test]
fn marked_lines_have_their_error_and_no_other_line_has_one() {
    let mut problems = String::new();
    for path in cases(&WRONG) {
        let checked = check(&*CASES, path);
        assert!(checked.program.is_none());
        for (number, text) in (1..).zip(text_of(path).lines()) {
            let found: Vec<String> =
                errors(&checked).filter(|error| line(&checked, error) == number).map(words).collect();
            let is_right = match text.split_once("//~ error") {
                Some((_, wanted)) => found.len() == 1 && found[0].contains(wanted.trim_start_matches(':').trim()),
                None => found.is_empty(),
            };
            // A conformance case lets one line have several errors.
            let is_allowed = path.starts_with(WRONG[0])
                && text
                    .split_once("//~ error: ")
                    .is_some_and(|(_, wanted)| found.iter().any(|words| words.contains(wanted)));
            if !is_right && !is_allowed {
                writeln!(problems, "{}:{number}: {text}\n    {found:?}", path.display()).unwrap();
            }
        }
    }
    assert!(problems.is_empty(), "{problems}");
}

#[test]
fn valid_cases_have_no_errors_and_unique_keys() {
    for path in cases(&RIGHT) {
        let checked = check(&*CASES, path);
        let found: Vec<_> = errors(&checked).map(|error| (line(&checked, error), words(error))).collect();
        assert!(found.is_empty(), "{}: {found:#?}", path.display());
        let program = checked.program.unwrap();
        let tables: [Vec<_>; 4] = [
            program.fields.values().map(|field| &field.key).collect(),
            program.bodies.values().map(|body| &body.key).collect(),
            program.parts.values().map(|part| &part.key).collect(),
            program.classes.values().map(|class| &class.key).collect(),
        ];
        for keys in tables {
            assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len(), "{}", path.display());
        }
    }
}

#[test]
fn each_fix_removes_its_error_and_brings_no_other() {
    let mut problems = String::new();
    for path in cases(&WRONG) {
        let checked = check(&*CASES, path);
        for error in errors(&checked).filter(|error| !error.fix.is_empty()) {
            let mut text = text_of(path).to_owned();
            let mut edits = error.fix.clone();
            edits.sort_by_key(|edit| std::cmp::Reverse(edit.span));
            edits.iter().for_each(|edit| text.replace_range(edit.span.range(), &edit.replacement));
            if errors(&check_as(path, &text)).count() >= errors(&checked).count() {
                writeln!(problems, "{}:{}: {edits:?}", path.display(), line(&checked, error)).unwrap();
            }
        }
    }
    assert!(problems.is_empty(), "{problems}");
}

#[test]
fn every_message_has_a_case() {
    let mut seen: BTreeSet<&str> = cases(&WRONG).into_iter().flat_map(|path| ids(&check(&*CASES, path))).collect();
    for (id, checked) in generated_mistakes() {
        assert_eq!(ids(&checked), [id]);
        assert!(errors(&checked).all(|error| !words(error).is_empty()));
        seen.insert(id);
    }
    let entries = include_str!("../../locales/en/check.ftl").lines().filter_map(|line| line.split_once(" = "));
    let is_error = |id: &&str| {
        !id.starts_with([' ', '#']) && !id.starts_with("type_") && !["usage-note", "has_routines"].contains(id)
    };
    let missing: Vec<&str> = entries.map(|(id, _)| id).filter(is_error).filter(|id| !seen.contains(id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| line(index, index + 1) + "\n").collect()
}

/// The mistakes that no short text file can hold.
fn generated_mistakes() -> Vec<(&'static str, Checked)> {
    struct Locked;
    impl crate::source::Files for Locked {
        fn read(&self, _: &Path, _: usize) -> std::io::Result<Vec<u8>> {
            Err(std::io::ErrorKind::PermissionDenied.into())
        }
        fn identify(&self, path: &Path) -> std::io::Result<PathBuf> {
            Ok(path.into())
        }
    }
    let latin = MemoryFiles::default()
        .with("a", "use \"b\"\nuse \"c\"\nvar x = y + z")
        .with("b", b"var gr\xF6\xDFe = 1")
        .with("c", "var z = 1");
    vec![
        ("missing-file_main", check(&MemoryFiles::default(), Path::new("a"))),
        ("missing-file_main_ending", check(&MemoryFiles::default().with("a.vrflow", ""), Path::new("a"))),
        ("unreadable-file", check(&Locked, Path::new("a"))),
        ("unreadable-file_large", check_text(&" ".repeat(MAX_SOURCE_BYTES + 1))),
        ("unreadable-file_encoding", check(&latin, Path::new("a"))),
        ("too-complex_chain", check_text(&(lines(5000, |a, b| format!("let v{a} = v{b}")) + "let v5000 = 1"))),
        (
            "too-complex_list",
            check_text(&("let v0 = 1\n".to_owned() + &lines(5000, |a, b| format!("let v{b} = [v{a}]")))),
        ),
        ("too-complex_parts", check_text(&(lines(5000, |a, b| format!("kind K{a}: K{b} {{ }}")) + "kind K5000 { }"))),
        (
            "too-complex_path",
            check_text(&format!("kind K {{ var k: K = none\n on {}click {{ }} }}", "k.".repeat(5000))),
        ),
    ]
}

#[test]
fn long_chains_and_deep_nesting_fit_a_small_stack() {
    std::thread::Builder::new().stack_size(256 << 10).spawn(check_long_and_deep).unwrap().join().unwrap();
}

fn check_long_and_deep() {
    let typed = lines(5000, |a, b| format!("let v{a}: number = v{b}")) + "let v5000: number = v0";
    assert_eq!(ids(&check_text(&typed)), ["circular_value"]);
    let calls =
        lines(5000, |a, b| format!("action a{a}() {{ a{b}() }}")) + "action a5000() { wait 1s }\nevery tick { a0() }";
    assert_eq!(ids(&check_text(&calls)), ["cannot-wait_tick"]);

    let nested = |open: &str, inside: &str, close: &str| format!("{}{inside}{}", open.repeat(240), close.repeat(240));
    let values = lines(3, |a, b| format!("let v{a} = {}", nested("distance(1, ", &format!("v{b}"), ")")));
    assert_eq!(ids(&check_text(&(values + "let v3 = 1"))), ["too-complex_chain"]);
    assert_eq!(ids(&check_text(&format!("enter {{ {} }}", nested("if true { ", "print(x)", " }")))), ["unknown-name"]);
    assert_eq!(ids(&check_text(&nested("object a { ", "color: x", " }"))), ["unknown-name_color"]);
}

#[test]
fn the_strongest_setting_wins() {
    let text = "behavior A { var a = 1; var b = 1; color: red }\nbehavior B { with A(a: 2); color: blue }\n\
                kind K { with B; b: 3; var c = 1; var d = 1 }\nkind L: K { c: 4; d: 4 }\nobject x: L { d: 5 }";
    let (checked, files) = (check_text(text), MemoryFiles::default().with("a", text));
    let program = checked.program.unwrap();
    let class = program.classes.values().find(|class| class.name == "x").unwrap();
    let parts: Vec<&str> = class.parts.iter().map(|&part| program.parts[part].name.as_str()).collect();
    assert_eq!(parts, ["K", "L", "x", "B", "A"]);

    let (units, loaded) = super::load::load(&files, Path::new("a"), super::Models::Named);
    let checker = super::analyse(&files, &units, &loaded.sources, &Default::default());
    let shown = class.settings.iter().map(|setting| {
        let Slot::Field(field) = setting.slot else { panic!("a stored value") };
        format!("{}={}", program.fields[field].name, checker.text(checker.functions[setting.value].span))
    });
    assert_eq!(shown.collect::<Vec<_>>(), ["c=4", "d=5", "a=2", "b=3", "color=blue"]);
}

#[test]
fn files_join_once_and_are_all_watched() {
    let files = MemoryFiles::default()
        .with("app/main.vrflow", "use \"parts/a.vrflow\"\nuse \"b.vrflow\"\ntest \"mine\" { }")
        .with("app/parts/a.vrflow", "use \"../b.vrflow\"\nuse \"../main.vrflow\"\ntest \"theirs\" { }")
        .with("app/b.vrflow", "object { texture: \"wood.png\" }");
    let checked = check(&files, Path::new("app/main.vrflow"));
    assert_eq!(ids(&checked), ["missing-file"]);
    assert!(["app/wood.png", "app/b.vrflow"].iter().all(|path| checked.watched.contains(&path.into())));

    let program = check(
        &files.with("app/wood.png", crate::geometry::import::fixtures::png([0; 4])),
        Path::new("app/main.vrflow"),
    )
    .program
    .unwrap();
    let keys: Vec<&str> =
        program.classes[ClassId::SCENE].parts.iter().map(|&part| program.parts[part].key.as_str()).collect();
    assert_eq!(keys, ["scene", "file:b.vrflow", "file:parts/a.vrflow", "main"]);
    assert_eq!(program.tests.len(), 1);
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Words are copied over others, so that most mutants still parse and reach the later passes.
    #[test]
    fn mutated_cases_never_panic(case: prop::sample::Index, edits in prop::collection::vec(any::<[prop::sample::Index; 3]>(), 1..4)) {
        let path = *case.get(&cases(&[&RIGHT[..], &WRONG[..]].concat()));
        let mut pieces: Vec<&str> = text_of(path).split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.floor_char_boundary(piece.len() - 1))))
            .filter(|piece| !piece.is_empty())
            .collect();
        let words: Vec<usize> = (0..pieces.len()).filter(|&at| pieces[at].starts_with(char::is_alphanumeric)).collect();
        for [how, from, to] in edits {
            let anywhere = to.index(pieces.len());
            match how.index(8) {
                0 => pieces[anywhere] = "",
                1 => pieces[anywhere] = *from.get(&pieces),
                _ => pieces[*to.get(&words)] = pieces[*from.get(&words)],
            }
        }
        let checked = check_as(path, &pieces.concat());
        prop_assert_eq!(checked.program.is_none(), errors(&checked).map(self::words).count() > 0);
    }
}
