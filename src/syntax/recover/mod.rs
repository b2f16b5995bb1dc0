//! Explains a file that the grammar refuses.

use super::File;
use super::token::Token;
use crate::diagnostic::Diagnostic;

pub(super) fn foreign_values(_: File, _: &mut [Token], _: &mut Vec<Diagnostic>) {}
