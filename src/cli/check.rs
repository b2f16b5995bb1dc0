//! `vrflow check`.

use std::sync::Arc;

use super::arguments::{Check, Format};
use super::console::Console;
use super::report::Report;
use super::{Outcome, Status, formats, scenes};
use crate::check::Cache;
use crate::diagnostic::Message;
use crate::program::Plugins;

pub fn check(arguments: &Check, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let files = scenes::find(&arguments.paths)?;
    let (mut report, mut entries, mut status) = (Report::default(), Vec::new(), Status::Success);
    let mut cache = Cache::default();
    for file in &files {
        let checked = scenes::check(file, plugins, &mut cache);
        status = status.max(scenes::status(&checked));
        match arguments.format {
            Format::Human => report.draw(&checked, console),
            Format::Short => {
                for diagnostic in report.add(&checked) {
                    console.result(&formats::short(diagnostic, &checked.sources, file));
                }
            }
            Format::Json => {
                entries.extend(report.add(&checked).iter().map(|it| formats::entry(it, &checked.sources, file)));
            }
        }
    }
    let Report { errors, warnings, .. } = report;
    match arguments.format {
        Format::Human if errors + warnings == 0 => {
            console.remark(&Message::new("found_nothing").arg("files", files.len()));
        }
        Format::Human => report.close(console),
        Format::Short => {}
        Format::Json => {
            let document = formats::Document { version: 1, files: files.len(), errors, warnings, diagnostics: entries };
            console.result(&serde_json::to_string_pretty(&document).expect("all keys are text"));
        }
    }
    Ok(if arguments.deny_warnings && warnings > 0 { status.max(Status::Failed) } else { status })
}
