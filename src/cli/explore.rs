//! `vrflow explore`.

use std::io::IsTerminal;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Explore;
use super::console::Console;
use super::test::show_coverage;
use super::{Outcome, Status, report, scenes};
use crate::diagnostic::Message;
use crate::diagnostic::draw::harmless;
use crate::program::{Plugins, Program};
use crate::tools::explore::{Progress, Report, Search, Standing};

/// How long the findings may take to shrink, beyond the time for the search.
const SHRINKING: Duration = Duration::from_secs(5);
/// How often the progress is drawn in a terminal, and how often a line of it goes anywhere else.
const FRAME: Duration = Duration::from_millis(100);
const LINE: Duration = Duration::from_secs(2);
/// Of the steps to a place that is only in doubt, no more than these are shown.
const MOST_STEPS: usize = 12;

pub fn explore(arguments: &Explore, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let mut checked = scenes::load(&arguments.file, plugins);
    report::show(&checked, console);
    let Some(program) = checked.program.take() else { return Ok(scenes::status(&checked)) };
    if let Some(out) = &arguments.out {
        check_out(out, &program)?;
    }
    let (start, limit) = (Instant::now(), Duration::from_secs_f64(arguments.seconds.min(1e9)));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut search = Search::new(program, arguments.seed, threads);
    let is_complete = within(limit, |stop| run(&mut search, (start, limit), stop, console));
    let seconds = format!("{:.1}", start.elapsed().as_secs_f64());
    let report = within(SHRINKING, |stop| search.report(stop));

    show(&report, console);
    let id = if is_complete { "explored_all" } else { "explored_some" };
    console.result(&counted(Message::new(id), report.progress).arg("seconds", seconds).text());
    console.result(&Message::new("explored").arg("findings", report.findings.len()).text());
    if let Some(out) = arguments.out.as_ref().filter(|_| !report.findings.is_empty()) {
        let path = out.display().to_string();
        std::fs::write(out, report.tests(|file| path_between(out, file)))
            .map_err(|error| Message::new("cannot-save_findings").arg("path", path.as_str()).arg("cause", &error))?;
        console.remark(&Message::new("explored_written").arg("path", path));
    }
    Ok(if report.findings.is_empty() { Status::Success } else { Status::Failed })
}

/// Gives the work a way to ask whether its time is up, which costs less than reading the clock on every tick.
fn within<T>(limit: Duration, work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T) -> T {
    let (is_up, (working, ended)) = (&AtomicBool::new(false), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope
            .spawn(move || is_up.store(ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout), Ordering::Relaxed));
        let outcome = work(&|| is_up.load(Ordering::Relaxed));
        drop(working);
        outcome
    })
}

/// Says whether the search ran out of things to try.
fn run(
    search: &mut Search,
    (start, limit): (Instant, Duration),
    stop: &(dyn Fn() -> bool + Sync),
    console: &mut Console,
) -> bool {
    let style = ProgressStyle::with_template("[{bar:24}] {wide_msg}").expect("a valid template").progress_chars("=> ");
    let bar = std::io::stderr().is_terminal().then(|| ProgressBar::new(limit.as_millis() as u64).with_style(style));
    let (pause, mut shown) = (if bar.is_some() { FRAME } else { LINE }, start);
    let (mut findings, mut has_more) = (0, true);
    while has_more && !stop() {
        has_more = search.round(stop);
        let progress = search.progress();
        if shown.elapsed() >= pause || progress.findings > findings {
            (shown, findings) = (Instant::now(), progress.findings);
            let message = counted(Message::new("exploring"), progress).arg("findings", progress.findings);
            match &bar {
                Some(bar) => {
                    bar.set_position(start.elapsed().as_millis() as u64);
                    bar.set_message(message.text());
                }
                None => console.remark(&message),
            }
        }
    }
    bar.iter().for_each(ProgressBar::finish_and_clear);
    !stop()
}

fn counted(message: Message, progress: Progress) -> Message {
    message.arg("places", progress.places).arg("moves", progress.moves as usize)
}

fn show(report: &Report, console: &mut Console) {
    let sources = &report.program.sources;
    let heading = |console: &mut Console, style: Style, message: Message| {
        console.result(&console.results_look.paint(style, &harmless(&message.text())));
    };
    let steps = |console: &mut Console, lines: &[String]| {
        lines.iter().for_each(|line| console.result(&format!("    {}", harmless(line))));
    };
    for (number, finding) in (1_usize..).zip(&report.findings) {
        let (diagnostic, lines) = (&finding.diagnostic, &finding.script.lines);
        let place =
            diagnostic.span.map_or_else(|| sources.files()[0].path.display().to_string(), |it| sources.describe(it));
        let title = Message::new("explored_finding").arg("number", number).arg("title", diagnostic.title());
        heading(console, AnsiColor::Red.on_default().bold(), title.arg("place", place));
        let lead = if lines.is_empty() { Message::new("explored_at_once") } else { Message::new("explored_steps") };
        console.result(&format!("  {}", lead.text()));
        steps(console, lines);
        console.diagnostic(diagnostic, sources);
    }
    for (span, standing) in &report.goals {
        let (message, color) = match standing {
            Standing::InReach => (Message::new("explored_reached"), AnsiColor::Green),
            Standing::NeverReached => (Message::new("explored_never"), AnsiColor::Yellow),
            Standing::Undecided(count, _) => {
                (Message::new("explored_undecided").arg("count", *count), AnsiColor::Yellow)
            }
        };
        heading(console, color.on_default(), message.arg("goal", sources.text(*span)));
        if let Standing::Undecided(_, Some(script)) = standing {
            console.result(&format!("  {}", Message::new("explored_suspect").text()));
            steps(console, &script.lines[..script.lines.len().min(MOST_STEPS)]);
            if let Some(count @ 1..) = script.lines.len().checked_sub(MOST_STEPS) {
                console.result(&format!("    {}", Message::new("explored_more").arg("count", count).text()));
            }
        }
    }
    if report.program.goals.is_empty() {
        console.result(&Message::new("explored_no_goal").text());
    }
    show_coverage(Message::new("covered_states"), &report.coverage.states, &report.program, console);
    show_coverage(Message::new("covered_handlers"), &report.coverage.handlers, &report.program, console);
}

/// Refuses before the search what would fail, or lose the user's text, after it.
fn check_out(out: &Path, program: &Program) -> Result<(), Message> {
    let path = out.display().to_string();
    if program.sources.own().any(|file| scenes::identity(&file.path) == scenes::identity(out)) {
        return Err(Message::new("cannot-save_over_scene").arg("path", path));
    }
    let cause = match folder_of(out).canonicalize() {
        _ if out.is_dir() => std::io::ErrorKind::IsADirectory.into(),
        Ok(_) => return Ok(()),
        Err(error) => error,
    };
    Err(Message::new("cannot-save_findings").arg("path", path).arg("cause", &cause))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// What one file must write to `use` another.
fn path_between(user: &Path, used: &Path) -> String {
    let from = scenes::identity(folder_of(user));
    let to = scenes::identity(folder_of(used)).join(used.file_name().unwrap_or_default());
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    // On another drive, only the whole path leads there.
    let ups = from.components().skip(shared).filter(|_| shared > 0).map(|_| Component::ParentDir);
    let path: PathBuf = ups.chain(to.components().skip(shared)).collect();
    let path = path.to_string_lossy();
    if shared == 0 { path.into_owned() } else { path.replace(std::path::MAIN_SEPARATOR, "/") }
}
