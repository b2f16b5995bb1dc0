//! State diagrams: what they show, where it goes, and the formats that they are written in.
//!
//! Each arrow stays within one machine, so none crosses a state's border. Its words name any sub-state that it starts
//! from or leads on to.

mod layout;
mod outline;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use layout::{Arrow, Diagram, HEAD, LINE, Node, Rect, SMALL, TITLE};
pub use outline::{Kind, cause};
pub use svg::svg;
pub use table::table;
pub use text::{dot, mermaid};

use crate::diagnostic::draw::harmless;

/// Longer code is cut short.
const MOST_LETTERS: usize = 160;

/// A piece of code on one line.
pub fn excerpt(code: &str) -> String {
    let line = harmless(&code.split_whitespace().take(MOST_LETTERS).collect::<Vec<_>>().join(" "));
    // XML has no way to write these two.
    let line = line.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    match line.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", line[..end].trim_end()),
        None => line,
    }
}
