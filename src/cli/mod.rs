//! The commands. Results go to standard output, diagnostics and progress to standard error.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod arguments;
mod bindings;
mod check;
mod console;
mod explain;
mod follow;
mod format;
mod formats;
mod graph;
mod help;
#[cfg(feature = "graphics")]
mod inspect;
mod language;
mod live;
mod model;
mod peers;
mod play;
mod progress;
mod report;
mod run;
mod scenes;
mod stats;
mod tape;
mod test;
#[cfg(feature = "graphics")]
mod view;

use std::process::ExitCode;
use std::sync::Arc;

use arguments::Command;
use console::Console;

use crate::diagnostic::Message;
use crate::program::Plugins;

/// Does what the command line asks for.
pub fn main(plugins: &Arc<Plugins>) -> ExitCode {
    let command = arguments::parse();
    let mut console = Console::new();
    let outcome = match command {
        Command::Run(arguments) => run::run(&arguments, plugins, &mut console),
        Command::Check(arguments) => check::check(&arguments, plugins, &mut console),
        Command::Test(arguments) => test::test(&arguments, plugins, &mut console),
        Command::Fmt { paths, check } => format::format(&paths, check, plugins, &mut console),
        Command::Graph { file, format } => graph::graph(&file, format, plugins, &mut console),
        Command::Model { file, json } => model::model(&file, json, &mut console),
        Command::Explain { code } => explain::explain(code.as_deref(), &mut console),
        Command::Lsp { .. } => Ok(if crate::lsp::serve(plugins) { Status::Success } else { Status::Failed }),
        Command::Reference => explain::reference(plugins, &mut console),
    };
    let status = console.finish().and(outcome).unwrap_or_else(|message| {
        console.error(message);
        Status::Refused
    });
    ExitCode::from(status as u8)
}

/// An error is a wrong call or something missing on the machine.
type Outcome = Result<Status, Message>;

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// An error in the scene, a failed test, or a fault in a headless run.
    Failed = 1,
    /// A wrong call, or something missing on the machine.
    Refused = 2,
}
