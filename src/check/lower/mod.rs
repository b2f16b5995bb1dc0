//! Turns typed blocks into instructions.

use super::typed;
use crate::diagnostic::Diagnostic;
use crate::program::{FunctionId, Program, Table};

/// Fills in the program's functions and layout. It must have checked without errors.
pub fn lower(_program: &mut Program, _functions: &Table<FunctionId, typed::Function>) -> Result<(), Diagnostic> {
    Ok(())
}
