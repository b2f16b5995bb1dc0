//! `--help`, and the answers to wrong calls. clap finds what to say, but has only English, and can't wrap Chinese.

use std::error::Error as _;
use std::ffi::OsString;

use anstyle::Style;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command};
use textwrap::core::display_width;

use super::Status;
use super::console::Console;
use crate::diagnostic::draw::{Look, wrapped};
use crate::diagnostic::{Argument, Diagnostic, Message, Severity};
use crate::source::Sources;

/// With less room than this beside its name, a description goes below it.
const NARROWEST: usize = 30;

/// Answers a command line that runs no command.
pub fn answer(error: &clap::Error, mut program: Command, words: &[OsString]) -> Status {
    program.build();
    let named = words.iter().skip(1).find(|word| *word != "help").and_then(|word| program.find_subcommand(word));
    let (command, mut console) = (named.unwrap_or(&program), Console::new());
    let width = console.remarks_look.width;
    match error.kind() {
        ErrorKind::DisplayVersion => console.result(program.render_version().trim_end()),
        ErrorKind::DisplayHelp => console.result(&help(command, Look { width, ..console.results_look })),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console.remarks(&(help(command, console.remarks_look) + "\n"));
        }
        _ => {
            let message = mistake(error, &program, command).arg("command", full_name(command));
            let usage = Message::new("wrong-call_usage").arg("usage", usage(command));
            let diagnostic = Diagnostic::new(Severity::Error, message, None).note(usage);
            console.diagnostic(&diagnostic, &Sources::default());
        }
    }
    console.flush();
    if error.use_stderr() { Status::Refused } else { Status::Success }
}

fn help(command: &Command, look: Look) -> String {
    let heading = |id| look.paint(Style::new().bold().underline(), &Message::new(id).text());
    let about = |command: &Command| match command.get_name() {
        "help" => Message::new("help_help_command").text(),
        _ => command.get_about().map(ToString::to_string).unwrap_or_default(),
    };
    let rows = |is_positional| {
        let arguments = command.get_arguments().filter(|it| it.is_positional() == is_positional && !it.is_hide_set());
        arguments.map(|argument| (spelling(argument), meaning(argument))).collect::<Vec<_>>()
    };
    let commands = command.get_subcommands().map(|it| (it.get_name().to_owned(), about(it))).collect();
    let sections =
        [("heading_commands", commands), ("heading_arguments", rows(true)), ("heading_options", rows(false))];

    let mut text = wrapped(&about(command), look.width, "", "");
    text += &format!("\n\n{}{}", heading("heading_usage"), usage(command));
    for (id, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &format!("\n\n{}{}", heading(id), table(rows, look));
    }
    text
}

/// Names with their meanings in a column beside them. Each row starts with a line break.
pub fn table(rows: &[(String, String)], look: Look) -> String {
    let column = rows.iter().map(|(name, _)| display_width(name)).max().unwrap_or(0) + 4;
    let row = |(name, meaning): &(String, String)| {
        let name = format!("  {}", look.paint(Style::new().bold(), name));
        let row = if look.width.is_some_and(|width| width < column + NARROWEST) {
            format!("{name}\n{}", wrapped(meaning, look.width, "        ", "        "))
        } else {
            let first = format!("{name}{}", " ".repeat(column - display_width(&name)));
            wrapped(meaning, look.width, &first, &" ".repeat(column))
        };
        format!("\n{}", row.trim_end())
    };
    rows.iter().map(row).collect()
}

fn full_name(command: &Command) -> &str {
    command.get_bin_name().unwrap_or(command.get_name())
}

/// Such as `vrflow check [OPTIONS] <PATH>...`.
fn usage(command: &Command) -> String {
    let mut words = vec![full_name(command).to_owned(), format!("[{}]", value_name("OPTIONS"))];
    words.extend(needed(command));
    words.extend(command.get_positionals().filter(|it| !it.is_required_set()).map(spelling));
    words.extend(command.has_subcommands().then(|| format!("<{}>", value_name("COMMAND"))));
    words.join(" ")
}

/// What a command can't do without.
fn needed(command: &Command) -> impl Iterator<Item = String> {
    let arguments = command.get_positionals().chain(command.get_opts()).filter(|it| it.is_required_set());
    arguments.map(|argument| spelling(argument).trim_start().to_owned())
}

fn spelling(argument: &Arg) -> String {
    let value = value_name(argument.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str()));
    let Some(long) = argument.get_long() else {
        let more = if matches!(argument.get_action(), ArgAction::Append) { "..." } else { "" };
        return if argument.is_required_set() { format!("<{value}>{more}") } else { format!("[{value}]{more}") };
    };
    let short = argument.get_short().map_or("    ".into(), |letter| format!("-{letter}, "));
    if argument.get_action().takes_values() { format!("{short}--{long} <{value}>") } else { format!("{short}--{long}") }
}

/// From `FILE`, or `FILE.png`.
fn value_name(name: &str) -> String {
    let (name, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    Message::new("help_value").arg("name", name).text() + ending
}

fn meaning(argument: &Arg) -> String {
    let mut text = match argument.get_action() {
        ArgAction::Help => Message::new("help_help").text(),
        ArgAction::Version => Message::new("help_version").text(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if argument.get_action().takes_values() {
        let choices = argument.get_possible_values();
        if !choices.is_empty() {
            let choices = Argument::list(choices.iter().map(|choice| choice.get_name().to_owned()));
            text += &Message::new("help_choices").arg("values", choices).text();
        }
        if let Some(value) = argument.get_default_values().first() {
            text += &Message::new("help_default").arg("value", &*value.to_string_lossy()).text();
        }
    }
    text
}

fn mistake(error: &clap::Error, program: &Command, command: &Command) -> Message {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => std::slice::from_ref(one),
        Some(ContextValue::Strings(several)) => several.as_slice(),
        _ => &[],
    };
    // The best of several suggestions comes last.
    let one = |kind| all(kind).last().map_or("", String::as_str);
    // From `--ticks <N>`.
    let option = |kind| one(kind).split(' ').next().unwrap_or_default();
    let code = |name: &str| format!("`{name}`");
    let offer = |message: Message, near: &str| message.arg("close", usize::from(!near.is_empty())).arg("near", near);
    let (name, value) = (option(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand if one(ContextKind::InvalidSubcommand).ends_with(".vrflow") => {
            return Message::new("wrong-call_scene").arg("name", one(ContextKind::InvalidSubcommand));
        }
        ErrorKind::InvalidSubcommand => {
            let known = Argument::list(program.get_subcommands().map(|it| code(it.get_name())));
            let message = Message::new("wrong-call_command").arg("name", one(ContextKind::InvalidSubcommand));
            return offer(message.arg("known", known), one(ContextKind::SuggestedSubcommand));
        }
        ErrorKind::UnknownArgument if command.get_name() == "graph" && ["-o", "--out", "--output"].contains(&name) => {
            Message::new("wrong-call_output")
        }
        ErrorKind::UnknownArgument if name.starts_with('-') => {
            offer(Message::new("wrong-call_option"), one(ContextKind::SuggestedArg))
        }
        ErrorKind::UnknownArgument => {
            return Message::new("wrong-call_extra").arg("name", one(ContextKind::InvalidArg));
        }
        ErrorKind::MissingRequiredArgument if name.starts_with('-') => Message::new("wrong-call_needed"),
        ErrorKind::MissingRequiredArgument => {
            return Message::new("wrong-call_needed").arg("name", Argument::list(needed(command)));
        }
        ErrorKind::InvalidValue if !all(ContextKind::ValidValue).is_empty() => Message::new("wrong-call_choice")
            .arg("values", Argument::list(all(ContextKind::ValidValue).iter().map(|it| code(it)))),
        ErrorKind::InvalidValue => Message::new("wrong-call_no_value"),
        ErrorKind::ValueValidation => {
            Message::new("wrong-call_value").arg("advice", error.source().map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::TooManyValues => Message::new("wrong-call_flag"),
        ErrorKind::ArgumentConflict if option(ContextKind::PriorArg) == name => Message::new("wrong-call_twice"),
        ErrorKind::ArgumentConflict => Message::new("wrong-call_conflict").arg("other", option(ContextKind::PriorArg)),
        ErrorKind::InvalidUtf8 => Message::new("wrong-call_encoding"),
        _ => Message::new("wrong-call"),
    };
    message.arg("name", name).arg("value", value)
}
