//! `vrflow fmt`.

use std::path::PathBuf;
use std::sync::Arc;

use super::console::Console;
use super::report::Report;
use super::{Outcome, Status, scenes};
use crate::check::Cache;
use crate::diagnostic::{Diagnostic, Message};
use crate::platform::{Disk, write_whole};
use crate::program::Plugins;
use crate::source::read_encoded;
use crate::syntax;

pub fn format(paths: &[PathBuf], only_check: bool, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let files = scenes::find(paths)?;
    let (mut report, mut status, mut changed) = (Report::default(), Status::Success, 0_usize);
    for file in &files {
        let path = file.display().to_string();
        let read = read_encoded(&Disk, file).ok();
        let Some((formatted, (text, encoding))) = read.and_then(|read| Some((syntax::format(&read.0)?, read))) else {
            let mut checked = scenes::check(file, plugins, &mut Cache::default());
            checked.diagnostics.retain(Diagnostic::is_error);
            report.draw(&checked, console);
            console.remark(&Message::new("formatted_refused").arg("path", path));
            status = status.max(scenes::status(&checked)).max(Status::Failed);
            continue;
        };
        if formatted == text {
            continue;
        }
        if !only_check && let Err(error) = write_whole(file, &encoding.encode(&formatted)) {
            console.error(Message::new("cannot-save_formatted").arg("path", path).arg("cause", &error));
            status = Status::Refused;
            continue;
        }
        console.print(&path);
        changed += 1;
    }
    if changed > 0 || status == Status::Success {
        let summary = match (changed, only_check) {
            (0, _) => Message::new("formatted_already"),
            (_, true) => Message::new("formatted_would"),
            (_, false) => Message::new("formatted"),
        };
        console.remark(&summary.arg("count", changed));
    }
    Ok(if only_check && changed > 0 { status.max(Status::Failed) } else { status })
}
