//! What the inspector shows of a run, as plain data, and the history in which it goes back.

mod history;
mod log;
mod outside;
#[cfg(test)]
mod tests;
mod tree;
mod values;

pub use history::History;
pub use log::{Entry, Line, Sort};
pub use tree::{Branch, Tree, caption, holder_of_states, parts_with_states, state_names};
pub use values::{Row, values};
