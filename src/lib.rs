//! Interactive 3D and VR scenes, written as plain text.
//!
//! [`Scene`] plays one inside your program. [`Plugins`] adds actions, functions and events to the language, and
//! [`main_with`] is the `vrflow` command with them. `docs/rust.md` has examples, and `docs/architecture.md` describes
//! the layers.
#![warn(missing_docs)]
// What only the renderer and the window use is left over without them. The default build finds what is really unused.
#![cfg_attr(not(feature = "graphics"), allow(unused_imports, dead_code))]

mod api;
mod builtins;
mod check;
mod cli;
mod diagnostic;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod geometry;
mod input;
mod lsp;
#[cfg(feature = "measure")]
#[doc(hidden)]
pub mod measure;
mod platform;
mod program;
#[cfg(feature = "graphics")]
mod render;
mod sim;
mod source;
mod syntax;
#[cfg(test)]
mod testing;
mod tools;
mod world;

pub use api::{Call, Diagnostic, Error, FromValue, Happening, Loader, Object, Plugins, Scene, Value, main, main_with};
