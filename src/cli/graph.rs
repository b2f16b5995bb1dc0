//! `vrflow graph`.

use std::path::Path;
use std::sync::Arc;

use super::arguments::GraphFormat;
use super::console::Console;
use super::{Outcome, Status, report, scenes};
use crate::check::Cache;
use crate::diagnostic::Message;
use crate::program::Plugins;
use crate::tools::diagram;

pub fn graph(file: &Path, format: GraphFormat, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    let checked = scenes::check(file, plugins, &mut Cache::default());
    let Some(program) = &checked.program else {
        report::show(&checked, console);
        return Ok(scenes::status(&checked));
    };
    if program.chart.parts.is_empty() {
        console.remark(&Message::new("diagram_none"));
    }
    console.result(&match format {
        GraphFormat::Svg => diagram::svg(program)?,
        GraphFormat::Mermaid => diagram::mermaid(program),
        GraphFormat::Dot => diagram::dot(program),
        GraphFormat::Table => diagram::table(program),
    });
    Ok(Status::Success)
}
