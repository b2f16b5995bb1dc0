//! What a run knows of its data folder, and what it has asked to have done at the end of the tick.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ecow::{EcoString, eco_format};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Message;

const MOST_SLOTS: usize = 10_000;
/// In bytes. File systems allow 255, and drafts and copies have longer endings.
const LONGEST_NAME: usize = 200;

/// The default has no folder behind it, and keeps its saves in memory.
#[derive(Clone, Debug, Default)]
pub struct Data {
    has_folder: bool,
    /// Each with its text, if that is at hand. With a folder, only that of the slot last used is.
    saves: Arc<BTreeMap<Slot, Option<Arc<str>>>>,
    pub to_save: BTreeSet<Slot>,
    /// The last that was asked for.
    pub jump: Option<Jump>,
    /// Each row with its log's name. Only a test keeps them.
    pub logged: Option<Vec<(EcoString, Row)>>,
}

#[derive(Clone, Debug)]
pub enum Jump {
    Load(Slot),
    Restart,
}

/// The name of a save. Letter case doesn't count, since some systems ignore it in the names of files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(EcoString);

/// Each cell with the name of its column.
pub type Row = Vec<(EcoString, Cell)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: EcoString,
    pub is_number: bool,
}

impl Data {
    /// For a run whose folder holds these saves.
    pub fn of_folder(slots: impl Iterator<Item = Slot>) -> Self {
        Self { has_folder: true, saves: Arc::new(slots.map(|slot| (slot, None)).collect()), ..Self::default() }
    }

    pub fn has_save(&self, slot: &Slot) -> bool {
        self.saves.contains_key(slot) || self.to_save.contains(slot)
    }

    pub fn ask_to_save(&mut self, slot: Slot) -> Result<(), Message> {
        if !self.has_save(&slot) && self.saves.len() + self.to_save.len() >= MOST_SLOTS {
            return Err(Message::new("limit_slots"));
        }
        self.to_save.insert(slot);
        Ok(())
    }

    pub fn text(&self, slot: &Slot) -> Option<Arc<str>> {
        self.saves.get(slot)?.clone()
    }

    pub fn keep(&mut self, slot: Slot, text: Arc<str>) {
        let saves = Arc::make_mut(&mut self.saves);
        if self.has_folder {
            saves.values_mut().for_each(|text| *text = None);
        }
        saves.insert(slot, Some(text));
    }
}

impl Slot {
    pub fn new(name: &str) -> Result<Self, Message> {
        let name: String = name.trim().to_lowercase().nfc().collect();
        file_stem(&name).map(|_| Self(name.into()))
    }

    pub fn of_file_stem(stem: &str) -> Option<Self> {
        Self::new(&percent_decode_str(stem).decode_utf8().ok()?).ok()
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn file_stem(&self) -> EcoString {
        file_stem(&self.0).unwrap_or_default()
    }
}

/// The name of a log's file. It always ends in `.csv`, so that it can't be any other file of the data folder.
pub fn log_name(name: &str) -> Result<EcoString, Message> {
    let name: String = name.trim().nfc().collect();
    let stem = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("csv")).map(|(stem, _)| stem);
    Ok(eco_format!("{}.csv", file_stem(stem.unwrap_or(&name))?))
}

/// A name as every system allows it, and can't take for a path or a device.
fn file_stem(name: &str) -> Result<EcoString, Message> {
    const FORBIDDEN: &AsciiSet =
        &CONTROLS.add(b'%').add(b':').add(b'*').add(b'?').add(b'"').add(b'<').add(b'>').add(b'|');
    if name.contains(['/', '\\']) || matches!(name, "." | "..") {
        return Err(Message::new("bad-argument_name_path").arg("name", name));
    }
    let mut stem = EcoString::new();
    for (at, letter) in name.char_indices().take(LONGEST_NAME + 1) {
        match letter {
            _ if at == 0 && (letter == '.' || is_device(name)) => stem.push_str(&format!("%{:02X}", letter as u8)),
            _ if letter.is_ascii() => utf8_percent_encode(&name[at..=at], FORBIDDEN).for_each(|it| stem.push_str(it)),
            _ => stem.push(letter),
        }
    }
    match stem.len() {
        0 => Err(Message::new("bad-argument_name_empty")),
        1..=LONGEST_NAME => Ok(stem),
        _ => Err(Message::new("bad-argument_name_long").arg("most", LONGEST_NAME)),
    }
}

/// Windows takes these names for devices, whatever their ending.
fn is_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    match (first.get(..3), first.chars().count()) {
        (Some("con" | "prn" | "aux" | "nul"), 3) => true,
        (Some("com" | "lpt"), 4) => first.ends_with(char::is_numeric),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_but_a_path_gives_a_file_that_every_system_allows() {
        let stems = [
            (" Li Ming ", "li ming"),
            ("存档 1", "存档 1"),
            ("12:30?", "12%3A30%3F"),
            ("100%", "100%25"),
            ("NUL", "%6Eul"),
            ("com1.old", "%63om1.old"),
            ("console", "console"),
            (".git", "%2Egit"),
            ("a\nb", "a%0Ab"),
        ];
        for (name, stem) in stems {
            let slot = Slot::new(name).unwrap();
            assert_eq!(slot.file_stem(), stem);
            assert_eq!(Slot::of_file_stem(stem), Some(slot));
        }
        for name in ["../up", "/etc/x", "a\\b", "C:\\x", "..", "", " ", &"长".repeat(67)] {
            assert!(Slot::new(name).is_err() && log_name(name).is_err(), "{name}");
        }
        let logs = ["Results.CSV", "Results", "bindings.vrflow"].map(|name| log_name(name).unwrap());
        assert_eq!(logs, ["Results.csv", "Results.csv", "bindings.vrflow.csv"]);
    }
}
