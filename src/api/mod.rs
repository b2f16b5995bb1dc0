//! The Rust API. Its types are its own, so that the layers above can change without breaking a host.

mod call;
mod convert;
mod error;
mod lookup;
mod plugins;
mod scene;
mod value;

use std::process::ExitCode;

pub use call::Call;
pub use error::{Diagnostic, Error};
pub use plugins::Plugins;
pub use scene::{Happening, Loader, Scene};
pub use value::{FromValue, Object, Value};

/// Is the `vrflow` command: does what the process's command line asks for.
pub fn main() -> ExitCode {
    main_with(&Plugins::new())
}

/// Is the `vrflow` command, with these plugins known to all of it: `run`, `check`, `test`, `lsp` and the rest.
///
/// Call it on the main thread, which a window needs. It ends the process itself after `--help` or a wrong call.
pub fn main_with(plugins: &Plugins) -> ExitCode {
    crate::cli::main(&plugins.0)
}
