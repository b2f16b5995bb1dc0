//! Formatting, as the one edit that does it.

use std::ops::Range;

use crate::syntax::format;

/// The lines from the first that changes to the last, and what takes their place. Gives nothing if the text is in
/// good form, or has a mistake that keeps it from being read.
pub fn formatting(text: &str) -> Option<(Range<usize>, String)> {
    fn shared<'a>(old: impl Iterator<Item = &'a str>, new: impl Iterator<Item = &'a str>) -> usize {
        old.zip(new).take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
    }
    let formatted = format(text).filter(|formatted| formatted != text)?;
    let start = shared(text.split_inclusive('\n'), formatted.split_inclusive('\n'));
    let end = shared(text[start..].split_inclusive('\n').rev(), formatted[start..].split_inclusive('\n').rev());
    Some((start..text.len() - end, formatted[start..formatted.len() - end].to_owned()))
}
