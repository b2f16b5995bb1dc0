//! Plays a scene by itself, to find faults, broken `always` rules, and places from which a goal is out of reach.
//!
//! The [`Search`] goes through *rough* places, the most novel first. Where it knows no way on to a goal, a `Proof`
//! goes through the *exact* places from there. Only a proof that runs out of places, or an outlook in which the
//! goal can't hold, makes a dead end a finding.

mod cone;
mod map;
mod moves;
mod novelty;
mod outlook;
mod place;
mod player;
mod proof;
mod report;
mod scenery;
mod script;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub use report::{Progress, Report, Standing};
pub use search::Search;
