//! The results of tests as JUnit XML, which build servers read.

use std::time::Duration;

use ecow::EcoString;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::diagnostic::Diagnostic;
use crate::diagnostic::draw::{Look, draw, harmless};
use crate::source::Sources;

/// The tests of one scene.
pub struct Suite {
    pub name: String,
    pub cases: Vec<Case>,
}

#[derive(Default)]
pub struct Case {
    pub title: String,
    pub time: Duration,
    pub failure: Option<Failure>,
    pub printed: Vec<EcoString>,
}

#[derive(Default)]
pub struct Failure {
    code: &'static str,
    title: String,
    drawn: String,
}

impl Failure {
    /// Tells of the first error among the diagnostics.
    pub fn new(diagnostics: &[Diagnostic], sources: &Sources) -> Self {
        diagnostics.iter().find(|diagnostic| diagnostic.is_error()).map_or_else(Self::default, |error| Self {
            code: error.code(),
            title: error.title(),
            drawn: draw(error, sources, Look::default()),
        })
    }
}

pub fn junit(suites: &[Suite]) -> Result<String, String> {
    let mut report = Report::new("vrflow");
    for Suite { name, cases } in suites {
        let mut suite = TestSuite::new(allowed(name));
        suite.add_test_cases(cases.iter().map(|case| test_case(name, case)));
        report.add_test_suite(suite);
    }
    report.to_string().map_err(|error| error.to_string())
}

fn test_case(suite: &str, case: &Case) -> TestCase {
    let status = case.failure.as_ref().map_or_else(TestCaseStatus::success, |failure| {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_type(failure.code).set_message(allowed(&failure.title)).set_description(allowed(&failure.drawn));
        status
    });
    let mut written = TestCase::new(allowed(&case.title), status);
    written.set_classname(allowed(suite)).set_time(case.time);
    if !case.printed.is_empty() {
        written.set_system_out(allowed(&case.printed.join("\n")));
    }
    written
}

/// XML has no way to write most control characters, nor U+FFFE and U+FFFF.
fn allowed(text: &str) -> String {
    text.split('\n').map(harmless).collect::<Vec<_>>().join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
