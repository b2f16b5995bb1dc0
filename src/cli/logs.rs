//! A playing scene's logs. Rows that can't be written wait, as they must while a spreadsheet has the file open.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ecow::EcoString;

use super::data::shown;
use crate::diagnostic::Message;
use crate::platform::{Logbook, free_name};
use crate::world::Row;

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

pub struct Logs {
    folder: PathBuf,
    /// Each with the time of its last try, if that failed.
    books: BTreeMap<EcoString, (Logbook, Option<Instant>)>,
}

impl Logs {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, books: BTreeMap::new() }
    }

    pub fn add(&mut self, name: EcoString, row: Row) {
        let entry = self.books.entry(name).or_insert_with_key(|name| (Logbook::new(self.folder.join(&**name)), None));
        entry.0.rows.push(row);
    }

    pub fn flush(&mut self, warnings: &mut Vec<Message>) {
        for (book, failed_at) in self.books.values_mut() {
            if !book.rows.is_empty() && failed_at.is_none_or(|then| then.elapsed() >= BETWEEN_TRIES) {
                let failure = write(book, warnings).err();
                let is_news = std::mem::replace(failed_at, failure.as_ref().map(|_| Instant::now())).is_none();
                warnings.extend(failure.filter(|_| is_news));
            }
        }
    }

    /// What still can't be written goes to a file beside the log. Gives the text of the rows for which that fails too.
    pub fn close(&mut self, warnings: &mut Vec<Message>) -> String {
        let mut lost = String::new();
        for (book, _) in self.books.values_mut().filter(|(book, _)| !book.rows.is_empty()) {
            if write(book, warnings).is_ok() {
                continue;
            }
            let mut spare = Logbook::new(free_name(&book.path, "more"));
            spare.rows = std::mem::take(&mut book.rows);
            let message = match spare.write() {
                Ok(_) => Message::new("data_log_beside").arg("spare", shown(&spare.path)),
                Err(error) => {
                    lost += &spare.unwritten();
                    Message::new("cannot-save_rows").arg("cause", &error)
                }
            };
            warnings.push(message.arg("path", shown(&book.path)));
        }
        lost
    }
}

fn write(book: &mut Logbook, warnings: &mut Vec<Message>) -> Result<(), Message> {
    let written = book.write();
    let about = |message: Message| message.arg("path", shown(&book.path));
    let set_aside = written.map_err(|error| about(Message::new("cannot-save_log").arg("cause", &error)))?;
    warnings.extend(set_aside.map(|old| about(Message::new("data_log_set_aside").arg("old", shown(&old)))));
    Ok(())
}
