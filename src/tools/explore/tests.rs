//! Explores the scenes of `cases.txt` and the examples, each for a number of moves, and replays what is found.
#![allow(clippy::disallowed_methods, reason = "the examples are files")]

use std::path::Path;
use std::sync::Arc;

use super::{Report, Search, Standing};
use crate::check::check;
use crate::program::Program;
use crate::source::MemoryFiles;
use crate::tools::test;
use crate::tools::wording::read_all;

fn program(files: &MemoryFiles, path: &str) -> Result<Program, String> {
    let checked = check(files, Path::new(path));
    let errors = checked.diagnostics.iter().filter(|it| it.is_error());
    let errors: Vec<_> =
        errors.map(|it| format!("{} {:?}", it.title(), it.span.map(|it| checked.sources.describe(it)))).collect();
    checked.program.ok_or_else(|| errors.join("; "))
}

/// Goes on for so many moves, or until it is enough.
fn explore(program: Program, most_moves: u64, is_enough: impl Fn(&Search) -> bool) -> Report {
    let mut search = Search::new(program, 0, 2);
    while search.progress().moves < most_moves && !is_enough(&search) && search.round(&|| false) {}
    search.report(&|| false)
}

/// A fault's test must fail with that fault, and a dead end's must pass.
fn replay(report: &Report, files: MemoryFiles) -> Result<(), String> {
    let text = report.tests(|path| path.display().to_string());
    let program = Arc::new(program(&files.with("found.vrflow", text.as_str()), "found.vrflow")?);
    assert_eq!(program.tests.len(), report.findings.len());
    for (finding, case) in report.findings.iter().zip(&program.tests) {
        let told = |fault: &crate::diagnostic::Diagnostic, program: &Program| {
            let notes: Vec<_> = fault.notes.iter().map(|note| note.text()).collect();
            (fault.title(), fault.span.map(|span| program.sources.describe(span)), notes)
        };
        let failure = test::run(&program, case).failure.map(|fault| told(&fault, &program));
        if failure != finding.is_fault.then(|| told(&finding.diagnostic, &report.program)) {
            return Err(format!("its test gives {failure:?}:\n{text}"));
        }
    }
    Ok(())
}

fn judge(scene: &str, expected: &str) -> Result<(), String> {
    let files = MemoryFiles::default().with("scene.vrflow", scene);
    let words: Vec<_> = expected.split_whitespace().collect();
    let findings = words.iter().filter(|word| word.parse::<usize>().is_ok()).count();
    let is_enough = |search: &Search| findings > 0 && search.progress().findings >= findings;
    let report = explore(program(&files, "scene.vrflow")?, if findings > 0 { 100_000 } else { 5000 }, is_enough);
    let (mut found, mut most_steps) = (Vec::new(), words.iter().filter_map(|word| word.parse::<usize>().ok()));
    for finding in &report.findings {
        let steps = finding.script.lines.len().max(most_steps.next().unwrap_or(0));
        found.push(format!("{} {steps}", finding.diagnostic.code()));
    }
    // A scene whose places never run out leaves the last of them in doubt.
    found.extend(report.goals.iter().map(|(_, standing)| match standing {
        Standing::InReach | Standing::Undecided(..) => "reached".to_owned(),
        Standing::NeverReached => "undecided".to_owned(),
    }));
    if found.join(" ") != words.join(" ") {
        return Err(format!("it gives `{}`:\n{}", found.join(" "), report.tests(|_| String::new())));
    }
    replay(&report, files)
}

/// Each with its title, its scene and what is to be found.
pub fn cases() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("cases.txt").split("\n=== ").skip(1).map(|case| {
        let (heading, scene) = case.split_once('\n').unwrap();
        let (title, expected) = heading.rsplit_once(':').unwrap();
        (title, scene, expected)
    })
}

#[test]
fn each_case_gives_its_findings_and_their_tests_replay() {
    let problem = |(title, scene, expected)| judge(scene, expected).err().map(|problem| format!("{title}: {problem}"));
    let problems: Vec<_> = cases().filter_map(problem).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n\n"));
}

#[test]
fn a_proof_that_is_cut_short_claims_nothing() {
    let scene = "var n = 0\nui { button(\"More\") { n = (n + 2) % 1000 } }\ngoal n == 1";
    let program = || program(&MemoryFiles::default().with("scene.vrflow", scene), "scene.vrflow").unwrap();
    let short = explore(program(), 200, |_| false);
    assert!(short.findings.is_empty() && matches!(short.goals[..], [(_, Standing::NeverReached)]));
    let whole = explore(program(), u64::MAX, |search| search.progress().findings > 0);
    assert_eq!(whole.findings[0].diagnostic.message.id, "dead-end_start");
}

/// By their paths from the folder of the examples.
fn examples() -> MemoryFiles {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let files = ["vrflow", "obj"].into_iter().flat_map(|ending| read_all("examples", ending));
    MemoryFiles(files.map(|(path, text)| (path.strip_prefix(&folder).unwrap().to_owned(), text.into_bytes())).collect())
}

#[test]
fn nothing_is_found_in_the_examples() {
    let files = examples();
    for path in files.0.keys().filter_map(|path| path.to_str()).filter(|path| path.ends_with(".vrflow")) {
        let report = explore(program(&files, path).unwrap(), 150, |_| false);
        assert!(report.findings.is_empty(), "{}", report.tests(|path| path.display().to_string()));
    }
}

/// `./dev bench explore` searches for them all. Those that take few moves are found here too.
#[test]
fn the_planted_mistakes_still_fit_the_examples() {
    for mistake in include_str!("../../../benches/compare/planted.txt").split("\n\n").skip(1) {
        let [title, example, right, wrong, code] = mistake.trim_end().lines().collect::<Vec<_>>()[..] else {
            panic!("five lines are needed: {mistake}")
        };
        let files = examples();
        let text = String::from_utf8(files.0[Path::new(example)].clone()).unwrap();
        assert_eq!(text.matches(&right[2..]).count(), 1, "{title}");
        let files = files.with(example, text.replace(&right[2..], wrong[1..].trim_start()));
        let program = program(&files, example).unwrap_or_else(|errors| panic!("{title}: {errors}"));
        if let Some(code) = code.strip_suffix(", quickly") {
            let report = explore(program, 5000, |search| search.progress().findings > 0);
            assert_eq!(report.findings.first().map(|finding| finding.diagnostic.code()), Some(code), "{title}");
            replay(&report, files).unwrap_or_else(|problem| panic!("{title}: {problem}"));
        }
    }
}
