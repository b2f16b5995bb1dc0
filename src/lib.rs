//! Interactive 3D and VR scenes, written as plain text. `docs/architecture.md` describes the layers.
#![allow(dead_code, unused_imports)]

mod builtins;
mod check;
mod cli;
mod diagnostic;
mod geometry;
mod input;
mod platform;
mod program;

#[cfg(feature = "graphics")]
mod render;

mod sim;
mod source;
mod syntax;
mod tools;
mod world;

pub use cli::main;
