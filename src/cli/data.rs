//! A playing scene's data folder: its saves and its stored variables. Whatever goes wrong here, the scene goes on.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::logs::Logs;
use crate::diagnostic::{Argument, Message};
use crate::platform::{Disk, keep_copy, remove_stale_drafts, write_whole};
use crate::sim::{Beginning, LARGEST_SAVE, Run, Save, Stored};
use crate::source::Files;
use crate::world::{DataEffect, SaveSlot};

/// A stored variable may change on every tick, and each write waits for the disk.
const BETWEEN_WRITES: Duration = Duration::from_millis(500);

pub struct DataFolder {
    path: PathBuf,
    saves: BTreeMap<SaveSlot, PathBuf>,
    /// The files that this run has written, which are therefore good to write over.
    own: BTreeSet<PathBuf>,
    /// Those whose last write failed. It is said once.
    failing: BTreeSet<PathBuf>,
    has_stored_changed: bool,
    stored_at: Option<Instant>,
    logs: Logs,
    /// For the caller to take and show.
    pub warnings: Vec<Message>,
}

impl DataFolder {
    /// Adds to a run's beginning what the folder holds. Fails only if the slot to load has no save.
    pub fn open(path: PathBuf, load: Option<&str>, beginning: &mut Beginning) -> Result<Self, Message> {
        let folder = path.join("saves");
        [&path, &folder].into_iter().for_each(|folder| remove_stale_drafts(folder));
        let save = |name: String| Some((SaveSlot::of_file_stem(name.strip_suffix(".json")?)?, folder.join(name)));
        let mut data = Self {
            saves: Disk.list(&folder).into_iter().filter_map(save).collect(),
            own: BTreeSet::new(),
            failing: BTreeSet::new(),
            has_stored_changed: false,
            stored_at: None,
            logs: Logs::new(path.clone()),
            warnings: Vec::new(),
            path,
        };
        beginning.saves = data.saves.keys().map(|slot| slot.name().to_owned()).collect();
        beginning.stored = data.read_stored();
        if let Some(name) = load {
            let slot = SaveSlot::new(name).ok().filter(|slot| data.saves.contains_key(slot));
            let slot = slot.ok_or_else(|| {
                Message::new("no-save")
                    .arg("name", name)
                    .arg("path", shown(&folder))
                    .arg("count", beginning.saves.len())
                    .arg("known", Argument::list(beginning.saves.iter().map(|name| format!("`{name}`"))))
            })?;
            beginning.loaded = data.fetch(&slot).map(|text| text.to_string());
        }
        Ok(data)
    }

    /// Gives the answer to a fetch.
    pub fn carry_out(&mut self, effect: DataEffect) -> Option<(SaveSlot, Arc<str>)> {
        match effect {
            DataEffect::Save(slot, text) => {
                let path = self.save_path(&slot);
                self.write(&path, &text, |old| Save::read(old).is_ok());
            }
            DataEffect::Fetch(slot) => return self.fetch(&slot).map(|text| (slot, text)),
            DataEffect::Refused(slot, reason) => self.refuse(&slot, reason),
            DataEffect::Log(name, row) => self.logs.add(name, row),
            DataEffect::Stored => self.has_stored_changed = true,
            DataEffect::Misfit(name) => {
                let path = self.stored_path();
                self.warnings.push(Message::new("bad-stored_type").arg("name", name).arg("path", shown(&path)));
                self.own.remove(&path);
            }
            DataEffect::Reset(_) => {}
        }
        None
    }

    /// Writes the logs' new rows, and the stored variables if it is time.
    pub fn flush(&mut self, run: &Run) {
        self.logs.flush(&mut self.warnings);
        if self.has_stored_changed && self.stored_at.is_none_or(|then| then.elapsed() >= BETWEEN_WRITES) {
            self.write_stored(run);
        }
    }

    /// Gives the text of any rows that could be written nowhere.
    pub fn close(&mut self, run: &Run) -> String {
        if self.has_stored_changed {
            self.write_stored(run);
        }
        self.logs.close(&mut self.warnings)
    }

    fn stored_path(&self) -> PathBuf {
        self.path.join("stored.json")
    }

    fn read_stored(&mut self) -> Option<String> {
        let path = self.stored_path();
        let text = match read(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return None,
            text => text.map_err(unreadable).and_then(|text| Stored::read(&text).map(|_| text)),
        };
        match &text {
            Ok(_) => drop(self.own.insert(path)),
            Err(reason) => {
                self.warnings.push(Message::new("bad-stored").arg("path", shown(&path)).arg("reason", reason.clone()))
            }
        }
        text.ok()
    }

    fn write_stored(&mut self, run: &Run) {
        let path = self.stored_path();
        self.has_stored_changed = match run.stored().write() {
            Ok(text) => !self.write(&path, &text, |_| false),
            Err(reason) => {
                self.fail(&path, reason.into());
                false
            }
        };
        self.stored_at = Some(Instant::now());
    }

    fn save_path(&mut self, slot: &SaveSlot) -> PathBuf {
        let new = || self.path.join("saves").join(format!("{}.json", slot.file_stem()));
        self.saves.entry(slot.clone()).or_insert_with(new).clone()
    }

    /// Only a save that can be read.
    fn fetch(&mut self, slot: &SaveSlot) -> Option<Arc<str>> {
        let text = read(&self.save_path(slot)).map_err(unreadable).and_then(|text| Save::read(&text).map(|_| text));
        text.map_err(|reason| self.refuse(slot, reason)).ok().map(Arc::from)
    }

    fn refuse(&mut self, slot: &SaveSlot, reason: Message) {
        let path = self.save_path(slot);
        self.warnings.push(Message::new("bad-save").arg("path", shown(&path)).arg("reason", reason));
        self.own.remove(&path);
    }

    /// A file that isn't good is copied first, since someone may yet mend it, or open it with a newer VRFlow.
    fn write(&mut self, path: &Path, text: &str, is_good: impl Fn(&str) -> bool) -> bool {
        let mut write = || {
            if !self.own.contains(path) && path.is_file() && !read(path).is_ok_and(|old| is_good(&old)) {
                let copy = keep_copy(path)?;
                self.warnings.push(Message::new("data_kept").arg("path", shown(path)).arg("copy", shown(&copy)));
            }
            self.own.insert(path.to_owned());
            write_whole(path, text.as_bytes())
        };
        let written = write();
        match &written {
            Ok(()) => drop(self.failing.remove(path)),
            Err(error) => self.fail(path, error.into()),
        }
        written.is_ok()
    }

    fn fail(&mut self, path: &Path, cause: Argument) {
        if self.failing.insert(path.to_owned()) {
            self.warnings.push(Message::new("cannot-save_data").arg("path", shown(path)).arg("cause", cause));
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    if Disk.size(path).is_some_and(|size| size > LARGEST_SAVE as u64) {
        return Err(ErrorKind::FileTooLarge.into());
    }
    match encoding_rs::UTF_8.decode(&Disk.read(path, LARGEST_SAVE)?) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(ErrorKind::InvalidData.into()),
    }
}

fn unreadable(error: io::Error) -> Message {
    match error.kind() {
        ErrorKind::FileTooLarge => Message::new("data_large"),
        ErrorKind::InvalidData => Message::new("data_not_text"),
        _ => Message::new("data_unreadable").arg("cause", &error),
    }
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}
