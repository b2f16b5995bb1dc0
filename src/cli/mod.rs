//! The commands. Results go to standard output, diagnostics and progress to standard error.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod arguments;
mod bindings;
mod check;
mod console;
mod data;
#[cfg(feature = "graphics")]
mod dropped;
#[cfg(feature = "graphics")]
mod edit;
mod explain;
mod explore;
mod folders;
mod follow;
mod format;
mod formats;
mod graph;
mod help;
#[cfg(feature = "graphics")]
mod inspect;
mod language;
mod library;
mod live;
mod logs;
mod model;
mod new;
mod pack;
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
use pack::start::Packed;

use crate::diagnostic::Message;
use crate::program::Plugins;

/// Does what the command line asks for.
pub fn main(plugins: &Arc<Plugins>) -> ExitCode {
    let packed = Packed::find();
    let command = arguments::parse(packed.as_ref());
    let mut console = Console::new();
    let outcome = command.and_then(|command| obey(command, plugins, &mut console));
    let outcome = console.finish().and(outcome);
    let status = outcome.clone().unwrap_or_else(|message| {
        console.error(message);
        Status::Refused
    });
    if let Some(packed) = packed.filter(|_| status != Status::Success && std::env::args_os().len() == 1) {
        packed.show_trouble(&outcome.err().unwrap_or_else(|| Message::new("packed_broken"))).ok();
    }
    ExitCode::from(status as u8)
}

fn obey(command: Command, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    spare_scenes(&command)?;
    match command {
        Command::New { name, template } => new::new(&name, template, console),
        Command::Pack { file, out } => pack::pack(&file, &out, plugins, console),
        Command::Library { words, json: false, sheet: None } => library::library(&words, console),
        Command::Library { words, json, sheet } => library::models(&words, json, sheet.as_deref(), console),
        Command::Run(arguments) => run::run(&arguments, plugins, console),
        Command::Check(arguments) => check::check(&arguments, plugins, console),
        Command::Test(arguments) => test::test(&arguments, plugins, console),
        Command::Explore(arguments) => explore::explore(&arguments, plugins, console),
        Command::Fmt { paths, check } => format::format(&paths, check, plugins, console),
        Command::Graph { file, format } => graph::graph(&file, format, plugins, console),
        Command::Model { file, json } => model::model(&file, json, console),
        Command::Explain { code } => explain::explain(code.as_deref(), console),
        Command::Lsp { .. } => Ok(if crate::lsp::serve(plugins) { Status::Success } else { Status::Failed }),
        Command::Reference => explain::reference(plugins, console),
        Command::Completions { shell } => {
            console.result(&arguments::completions(shell));
            Ok(Status::Success)
        }
    }
}

/// Forgetting an output's name makes the scene's stand in its place, and the scene must not be written over.
fn spare_scenes(command: &Command) -> Result<(), Message> {
    let written = match command {
        Command::Run(run) => vec![&run.record, &run.stats, &run.screenshot],
        Command::Test(test) => vec![&test.junit],
        Command::Library { sheet, .. } => vec![sheet],
        _ => Vec::new(),
    };
    let mut written = written.into_iter().flatten();
    let scene = written.find(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("vrflow")));
    scene.map_or(Ok(()), |path| Err(Message::new("cannot-save_scene").arg("path", path.display().to_string())))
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
