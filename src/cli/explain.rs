//! `vrflow explain` and `vrflow reference`.

use std::sync::Arc;

use anstyle::Style;

use super::console::Console;
use super::{Outcome, Status};
use crate::diagnostic::{Argument, Message};
use crate::program::Plugins;
use crate::tools::explain::{codes, page};
use crate::tools::manual;

const MOST_NEAR: usize = 4;

pub fn explain(code: Option<&str>, console: &mut Console) -> Outcome {
    let Some(code) = code else {
        codes().into_iter().for_each(|code| console.result(code));
        return Ok(Status::Success);
    };
    // People paste all of `error[unknown-name]:`.
    let code = code.split_once('[').map_or(code, |(_, rest)| rest).trim_end_matches([']', ':']);
    let code = code.to_lowercase().replace(['_', ' '], "-");
    show(&page(&code).ok_or_else(|| unknown(&code))?, console)
}

pub fn reference(plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    show(&manual::reference(plugins), console)
}

fn show(markdown: &str, console: &mut Console) -> Outcome {
    for line in markdown.lines() {
        let style = if line.starts_with('#') { Style::new().bold() } else { Style::new() };
        console.result(&console.results_look.paint(style, line));
    }
    Ok(Status::Success)
}

fn unknown(code: &str) -> Message {
    let distance = |known: &str| strsim::osa_distance(code, known);
    let mut near = codes();
    near.retain(|known| distance(known) <= known.len() / 3 || code.len() > 2 && known.contains(code));
    near.sort_by_key(|known| distance(known));
    let listed = Argument::list(near.iter().take(MOST_NEAR).map(|known| format!("`{known}`")));
    let message = if near.is_empty() { Message::new("unknown-code") } else { Message::new("unknown-code_near") };
    message.arg("code", code).arg("near", listed)
}
