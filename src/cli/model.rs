//! `vrflow model`.

use std::path::Path;

use anstyle::Style;
use textwrap::core::display_width;

use super::console::Console;
use super::{Outcome, Status};
use crate::diagnostic::Message;
use crate::diagnostic::draw::harmless;
use crate::geometry::import;
use crate::platform::Disk;
use crate::source::Files;
use crate::tools::model::{Block, Summary, summary};

/// In metres. A model outside these was probably made in other units.
const USUAL_SIZES: std::ops::Range<f64> = 0.02..20.0;

pub fn model(file: &Path, as_json: bool, console: &mut Console) -> Outcome {
    let summary = match import::model(&Disk, file) {
        Ok(model) => summary(&model),
        // Naming a file that can't be opened is a wrong call, not an error in a model.
        Err(message) if Disk.read(file, 0).is_err() => return Err(message),
        Err(message) => {
            console.error(message);
            return Ok(Status::Failed);
        }
    };
    if as_json {
        console.result(&serde_json::to_string_pretty(&summary).expect("all keys are text"));
    } else {
        show(&summary, console);
    }
    Ok(Status::Success)
}

fn show(summary: &Summary, console: &mut Console) {
    let words = |id| Message::new(id).text();
    if summary.clips.is_empty() {
        console.result(&words("model_no_clips"));
    } else {
        let clip = |(name, &seconds): (&String, _)| [harmless(name), short(seconds)];
        table(["model_clip", "model_seconds"], summary.clips.iter().zip(&summary.clip_seconds).map(clip), console);
    }

    console.result("");
    let (bounds, diameter) = (&summary.bounds, 2.0 * summary.bounds.sphere.radius);
    let block = |id, block: &Block| [words(id), block.size.map(short).join(" × "), short(block.volume)];
    let across = Message::new("model_across").arg("length", short(diameter)).text();
    let rows = [
        block("model_aligned", &bounds.aabb),
        [words("model_sphere"), across, short(bounds.sphere.volume)],
        block("model_covariance", &bounds.covariance),
        block("model_fitted", &bounds.fitted),
    ];
    table(["model_bounds", "model_size", "model_volume"], rows.into_iter(), console);

    console.result("");
    let row = |(level, name): (usize, &str)| {
        let error = summary.levels[level].error;
        let is_outdone = summary.levels.get(level + 1).is_some_and(|next| next.error == error);
        let used = match is_outdone {
            true => words("model_never"),
            false if error == 0.0 => words(if level == 2 { "model_always" } else { "model_larger" }),
            false => Message::new("model_up_to").arg("pixels", format!("{:.0}", diameter / error)).text(),
        };
        [name.to_owned(), summary.levels[level].triangles.to_string(), short(error), used]
    };
    let rows = ["high", "medium", "low"].into_iter().enumerate().map(row);
    table(["model_level", "model_triangles", "model_error", "model_used"], rows, console);

    let longest = bounds.aabb.size.into_iter().fold(0.0, f64::max);
    if !USUAL_SIZES.contains(&longest) {
        console.result(&format!("\n{}", Message::new("model_odd_size").arg("length", short(longest)).text()));
    }
}

fn table<const N: usize>(headings: [&'static str; N], rows: impl Iterator<Item = [String; N]>, console: &mut Console) {
    let rows: Vec<_> = [headings.map(|id| Message::new(id).text())].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    for (index, row) in rows.iter().enumerate() {
        let padded = |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 3 - display_width(cell));
        let line: String = row.iter().zip(widths).map(padded).collect();
        let style = if index == 0 { Style::new().bold() } else { Style::new() };
        console.result(&console.results_look.paint(style, line.trim_end()));
    }
}

/// To four digits.
fn short(number: f64) -> String {
    let rounded = format!("{number:.3e}").parse().unwrap_or(number);
    if rounded == 0.0 || (1e-9..1e12).contains(&rounded) { rounded.to_string() } else { format!("{rounded:e}") }
}
