//! The command line. The words of `--help` come from the catalogue.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::pack::start::Packed;
use super::{help, language};
use crate::diagnostic::Message;
use crate::platform::data_folder;

/// The longest side of a view, in pixels.
const LONGEST_SIDE: u32 = 16_384;

/// Ends the program after `--help`, `--version` or a wrong call.
pub fn parse(packed: Option<&Packed>) -> Result<Command, Message> {
    let mut words = language::choose(std::env::args_os().collect());
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-") && word != "--version" && word != "-V";
    if let Some(packed) = packed.filter(|_| words.get(1).is_none_or(is_option)) {
        let options = words.split_off(words.len().min(1));
        words = ["vrflow".into()].into_iter().chain(packed.call(&options)?).collect();
    }
    let parsed = program().try_get_matches_from(&words).and_then(|matches| Command::from_arg_matches(&matches));
    Ok(parsed.unwrap_or_else(|error| std::process::exit(help::answer(&error, program(), &words) as i32)))
}

/// A script that lets a shell complete commands and options.
pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program(), "vrflow", &mut script);
    String::from_utf8_lossy(&script).trim_end().to_owned()
}

fn program() -> clap::Command {
    Command::command().arg(language::option())
}

#[derive(Parser)]
#[command(name = "vrflow", version, about = Message::new("help_vrflow").text())]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Command {
    #[command(about = Message::new("help_new").text())]
    New {
        #[arg(help = Message::new("help_new_name").text())]
        name: PathBuf,
        #[arg(long, value_enum, default_value = "desktop", help = Message::new("help_template").text())]
        template: Template,
    },
    #[command(about = Message::new("help_run").text())]
    Run(Run),
    #[command(about = Message::new("help_check").text())]
    Check(Check),
    #[command(about = Message::new("help_test").text())]
    Test(Test),
    #[command(about = Message::new("help_explore").text())]
    Explore(Explore),
    #[command(about = Message::new("help_fmt").text())]
    Fmt {
        #[arg(required = true, value_name = "PATH", help = Message::new("help_paths").text())]
        paths: Vec<PathBuf>,
        #[arg(long, help = Message::new("help_fmt_check").text())]
        check: bool,
    },
    #[command(about = Message::new("help_pack").text())]
    Pack {
        #[arg(help = Message::new("help_file").text())]
        file: PathBuf,
        #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, help = Message::new("help_out").text())]
        out: PathBuf,
    },
    #[command(about = Message::new("help_library").text())]
    Library {
        #[arg(value_name = "WORD", help = Message::new("help_library_word").text())]
        words: Vec<String>,
        #[arg(long, help = Message::new("help_library_json").text())]
        json: bool,
        #[arg(long, value_name = "FILE.png", help = Message::new("help_library_sheet").text())]
        sheet: Option<PathBuf>,
    },
    #[command(about = Message::new("help_graph").text())]
    Graph {
        #[arg(help = Message::new("help_file").text())]
        file: PathBuf,
        #[arg(long, value_enum, default_value = "svg", help = Message::new("help_graph_format").text())]
        format: GraphFormat,
    },
    #[command(about = Message::new("help_model").text())]
    Model {
        #[arg(help = Message::new("help_model_file").text())]
        file: PathBuf,
        #[arg(long, help = Message::new("help_model_json").text())]
        json: bool,
    },
    #[command(about = Message::new("help_explain").text())]
    Explain {
        #[arg(help = Message::new("help_code").text())]
        code: Option<String>,
    },
    #[command(about = Message::new("help_reference").text())]
    Reference,
    #[command(about = Message::new("help_lsp").text())]
    Lsp {
        #[arg(long, help = Message::new("help_lsp_stdio").text())]
        stdio: bool,
    },
    #[command(about = Message::new("help_completions").text())]
    Completions {
        #[arg(help = Message::new("help_shell").text())]
        shell: Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Template {
    Desktop,
    Vr,
    Lesson,
}

#[derive(Args)]
pub struct Run {
    #[arg(help = Message::new("help_file").text())]
    pub file: PathBuf,
    #[arg(long, help = Message::new("help_headless").text())]
    pub headless: bool,
    #[arg(long, conflicts_with_all = ["headless", "replay"], help = Message::new("help_xr").text())]
    pub xr: bool,
    #[arg(long, value_name = "N", value_parser = whole, allow_negative_numbers = true)]
    #[arg(help = Message::new("help_ticks").text())]
    pub ticks: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole, allow_negative_numbers = true, default_value = "0")]
    #[arg(help = Message::new("help_seed").text())]
    pub seed: u64,
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    #[arg(help = Message::new("help_size").text())]
    pub size: (u32, u32),
    #[arg(long, value_name = "FILE.png", help = Message::new("help_screenshot").text())]
    pub screenshot: Option<PathBuf>,
    #[arg(long, help = Message::new("help_trace").text())]
    pub trace: bool,
    #[arg(long, value_name = "FILE.json", help = Message::new("help_stats").text())]
    pub stats: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = Message::new("help_record").text())]
    pub record: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "seed", "bindings"])]
    #[arg(help = Message::new("help_replay").text())]
    pub replay: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = Message::new("help_bindings").text())]
    pub bindings: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", help = Message::new("help_data_dir").text())]
    pub data_dir: Option<PathBuf>,
    #[arg(long, value_name = "SLOT", conflicts_with = "replay", help = Message::new("help_load").text())]
    pub load: Option<String>,
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["connect", "replay"])]
    #[arg(help = Message::new("help_listen").text())]
    pub listen: Option<String>,
    #[arg(long, value_name = "ADDRESS", conflicts_with = "replay", help = Message::new("help_connect").text())]
    pub connect: Option<String>,
    #[arg(long, value_name = "PASSWORD", allow_hyphen_values = true, help = Message::new("help_password").text())]
    pub token: Option<String>,
}

impl Run {
    pub fn data_folder(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(|| data_folder(&self.file))
    }
}

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "PATH", help = Message::new("help_paths").text())]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "human", help = Message::new("help_format").text())]
    pub format: Format,
    #[arg(long, help = Message::new("help_deny_warnings").text())]
    pub deny_warnings: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Human,
    Short,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GraphFormat {
    Svg,
    Mermaid,
    Dot,
    Table,
}

#[derive(Args)]
pub struct Test {
    #[arg(required = true, value_name = "PATH", help = Message::new("help_paths").text())]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "TEXT", help = Message::new("help_filter").text())]
    pub filter: Option<String>,
    #[arg(long, help = Message::new("help_coverage").text())]
    pub coverage: bool,
    #[arg(long, value_name = "FILE.xml", help = Message::new("help_junit").text())]
    pub junit: Option<PathBuf>,
}

#[derive(Args)]
pub struct Explore {
    #[arg(help = Message::new("help_file").text())]
    pub file: PathBuf,
    #[arg(long, value_name = "N", value_parser = seconds, allow_negative_numbers = true, default_value = "10")]
    #[arg(help = Message::new("help_explore_seconds").text())]
    pub seconds: f64,
    #[arg(long, value_name = "N", value_parser = whole, allow_negative_numbers = true, default_value = "0")]
    #[arg(help = Message::new("help_explore_seed").text())]
    pub seed: u64,
    #[arg(long, value_name = "FILE.vrflow", help = Message::new("help_explore_out").text())]
    pub out: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or_else(|| Message::new("option_seconds").text())
}

fn whole(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| Message::new("option_whole").text())
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| Message::new("option_size").arg("most", LONGEST_SIDE as usize).text())
}
