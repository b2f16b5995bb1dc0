//! Gives a scene's files their meaning: from text to a checked program, or to diagnostics.

mod lower;
mod typed;
