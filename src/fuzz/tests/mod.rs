//! Seeded properties of scenes that chance has edited, and what the fuzzers have found.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

mod findings;
mod mutants;
mod properties;
