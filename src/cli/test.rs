//! `vrflow test`.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anstyle::{AnsiColor, Style};

use super::arguments::Test;
use super::console::Console;
use super::report::Report;
use super::{Outcome, Status, scenes};
use crate::check::Checked;
use crate::diagnostic::draw::harmless;
use crate::diagnostic::{Argument, Message};
use crate::program::{Plugins, Program};
use crate::tools::coverage::{Spot, coverage};
use crate::tools::junit::{Case, Failure, Suite, junit};
use crate::tools::test;

pub fn test(arguments: &Test, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let (mut report, mut suites, mut status) = (Report::default(), Vec::new(), Status::Success);
    for file in scenes::find(&arguments.paths)? {
        let mut checked = scenes::load(&file, plugins);
        status = status.max(scenes::status(&checked));
        let program = checked.program.take();
        if program.as_ref().is_some_and(|program| chosen(program, arguments).next().is_none()) {
            continue;
        }
        report.draw(&checked, console);
        let name = file.display().to_string();
        console.result(&console.results_look.paint(Style::new().bold(), &harmless(&name)));
        let cases = match program {
            Some(program) => run_tests(&Arc::new(program), arguments, console),
            None => vec![broken(&checked, console)],
        };
        suites.push(Suite { name, cases });
    }
    report.close(console);
    if suites.is_empty() {
        console.remark(&match &arguments.filter {
            Some(filter) => Message::new("tested_no_match").arg("filter", filter.as_str()),
            None => Message::new("tested_nothing"),
        });
    }
    let cases = || suites.iter().flat_map(|suite| &suite.cases);
    let failed = cases().filter(|case| case.failure.is_some()).count();
    let counts = Message::new("tested").arg("passed", cases().count() - failed).arg("failed", failed);
    console.result(&counts.text());
    if let Some(path) = &arguments.junit {
        write_report(path, &suites)?;
    }
    Ok(if failed > 0 { status.max(Status::Failed) } else { status })
}

fn chosen<'a>(program: &'a Program, arguments: &Test) -> impl Iterator<Item = &'a crate::program::Test> {
    let filter = arguments.filter.as_deref().unwrap_or_default().to_lowercase();
    program.tests.iter().filter(move |test| test.title.to_lowercase().contains(&filter))
}

fn run_tests(program: &Arc<Program>, arguments: &Test, console: &mut Console) -> Vec<Case> {
    let (mut cases, mut journals) = (Vec::new(), Vec::new());
    for test in chosen(program, arguments) {
        let start = Instant::now();
        let test::Outcome { failure, printed, reached } = test::run(program, test);
        let case = Case {
            title: test.title.to_string(),
            time: start.elapsed(),
            failure: failure.as_ref().map(|fault| Failure::new(std::slice::from_ref(fault), &program.sources)),
            printed,
        };
        show_case(&case, console);
        if let Some(fault) = &failure {
            console.diagnostic(fault, &program.sources);
        }
        cases.push(case);
        journals.push(reached);
    }
    if arguments.coverage {
        let reached = coverage(program, &journals);
        show_coverage(Message::new("covered_states"), &reached.states, program, console);
        show_coverage(Message::new("covered_handlers"), &reached.handlers, program, console);
    }
    cases
}

/// A scene that can't run counts as one failed test, so that the last line never looks like success.
fn broken(checked: &Checked, console: &mut Console) -> Case {
    let failure = Some(Failure::new(&checked.diagnostics, &checked.sources));
    let case = Case { title: Message::new("tested_broken").text(), failure, ..Case::default() };
    show_case(&case, console);
    case
}

fn show_case(case: &Case, console: &mut Console) {
    let (word, style) = match case.failure {
        Some(_) => (Message::new("tested_fail"), AnsiColor::Red.on_default().bold()),
        None => (Message::new("tested_ok"), AnsiColor::Green.on_default()),
    };
    let word = word.text();
    let gap = " ".repeat(4_usize.saturating_sub(textwrap::core::display_width(&word)));
    let word = console.results_look.paint(style, &(word + &gap));
    console.result(&format!("  {word}  {}", harmless(&case.title)));
    for line in case.printed.iter().flat_map(|text| text.split('\n')) {
        console.print(&format!("        {line}"));
    }
    console.flush();
}

pub fn show_coverage(heading: Message, spots: &[Spot], program: &Program, console: &mut Console) {
    let missed: Vec<_> = spots.iter().filter(|spot| !spot.is_reached).collect();
    let heading = heading.arg("reached", spots.len() - missed.len()).arg("all", spots.len());
    console.result(&format!("  {}", heading.text()));
    for spot in missed {
        let line = Message::new("covered_missed").arg("name", spot.name.as_str());
        console.result(&format!("    {}", harmless(&line.arg("place", program.sources.describe(spot.span)).text())));
    }
}

fn write_report(path: &Path, suites: &[Suite]) -> Result<(), Message> {
    let written = junit(suites)
        .map_err(Argument::from)
        .and_then(|xml| std::fs::write(path, xml).map_err(|error| (&error).into()));
    written
        .map_err(|cause| Message::new("cannot-save_report").arg("path", path.display().to_string()).arg("cause", cause))
}
