//! A log on the disk: a CSV file that spreadsheets open rightly, and that never loses a row.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use csv::{ReaderBuilder, Terminator, WriterBuilder};

use super::storage::{free_name, write_whole};
use crate::world::{Cell, Row};

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Logbook {
    pub path: PathBuf,
    /// Those that are still to be written.
    pub rows: Vec<Row>,
    /// The file's columns, with its size and time as this left it. With others, someone else has changed it.
    known: Option<(Vec<String>, Stamp)>,
}

type Stamp = (u64, Option<SystemTime>);

impl Logbook {
    pub fn new(path: PathBuf) -> Self {
        Self { path, rows: Vec::new(), known: None }
    }

    /// Adds the rows, or else leaves the file as it was and keeps them. Gives the new name of a file that had to make way.
    pub fn write(&mut self) -> io::Result<Option<PathBuf>> {
        let fits = |columns: &[String]| self.rows.iter().flatten().all(|(name, _)| columns.iter().any(|it| it == name));
        let (columns, set_aside) = match self.known.take() {
            Some((columns, left)) if stamp(&self.path).ok() == Some(left) && fits(&columns) => {
                self.append(&columns)?;
                (columns, None)
            }
            _ => self.read_and_add()?,
        };
        self.rows.clear();
        self.known = stamp(&self.path).ok().map(|stamp| (columns, stamp));
        Ok(set_aside)
    }

    /// The rows that are still to be written, as a whole file's text.
    pub fn unwritten(&self) -> String {
        let columns = self.with_new_columns(Vec::new());
        lines([columns.iter().map(Cow::from).collect()].into_iter().chain(self.cells(&columns)))
    }

    fn read_and_add(&self) -> io::Result<(Vec<String>, Option<PathBuf>)> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let (mut old, set_aside) = match table(&bytes) {
            Some(old) => (old, None),
            None => {
                let name = free_name(&self.path, "old");
                fs::rename(&self.path, &name)?;
                (Vec::new(), Some(name))
            }
        };
        let before = if old.is_empty() { Vec::new() } else { old.remove(0) };
        let columns = self.with_new_columns(before.clone());
        old.iter_mut().for_each(|row| row.resize(row.len().max(columns.len()), String::new()));
        let kept = [&columns].into_iter().chain(&old).map(|row| row.iter().map(Cow::from).collect());
        let start = BYTE_ORDER_MARK.to_owned() + &lines(kept);
        if start.as_bytes() == bytes {
            self.append(&columns)?;
        } else {
            write_whole(&self.path, (start + &lines(self.cells(&columns))).as_bytes())?;
        }
        Ok((columns, set_aside))
    }

    fn append(&self, columns: &[String]) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        let length = file.metadata()?.len();
        file.write_all(lines(self.cells(columns)).as_bytes()).inspect_err(|_| drop(file.set_len(length)))
    }

    fn with_new_columns(&self, mut columns: Vec<String>) -> Vec<String> {
        for (name, _) in self.rows.iter().flatten() {
            if columns.iter().all(|column| column.trim() != name.as_str()) {
                columns.push(name.to_string());
            }
        }
        columns
    }

    fn cells<'a>(&'a self, columns: &'a [String]) -> impl Iterator<Item = Vec<Cow<'a, str>>> {
        let cell = |row: &'a Row, column: &String| {
            row.iter().find(|(name, _)| name.as_str() == column.trim()).map(|it| shown(&it.1))
        };
        self.rows.iter().map(move |row| columns.iter().map(|column| cell(row, column).unwrap_or_default()).collect())
    }
}

fn stamp(path: &Path) -> io::Result<Stamp> {
    fs::metadata(path).map(|metadata| (metadata.len(), metadata.modified().ok()))
}

/// Nothing if it is no log: a spreadsheet may have saved it in another encoding, with semicolons, or under a title.
fn table(bytes: &[u8]) -> Option<Vec<Vec<String>>> {
    let mut reader = ReaderBuilder::new().has_headers(false).flexible(true).from_reader(bytes);
    let rows = reader.records().map(|row| Some(row.ok()?.iter().map(str::to_owned).collect()));
    let rows: Vec<Vec<String>> = rows.collect::<Option<_>>()?;
    let is_name = |cell: &String| !cell.trim().is_empty() && cell.trim().chars().all(unicode_ident::is_xid_continue);
    let is_heading = |first: &Vec<String>| {
        first.iter().any(is_name) && rows.iter().all(|row| row.iter().skip(first.len()).all(String::is_empty))
    };
    rows.first().is_none_or(is_heading).then_some(rows)
}

fn lines<'a>(rows: impl Iterator<Item = Vec<Cow<'a, str>>>) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| cell.as_bytes())).expect("memory takes all");
    }
    String::from_utf8(writer.into_inner().expect("memory takes all")).expect("the cells are texts")
}

/// An apostrophe goes before a text that a spreadsheet would run as a formula, or spoil as a number or a date.
fn shown(Cell { text, is_number }: &Cell) -> Cow<'_, str> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_code = is_digits(text) && (text.len() > 11 || (text.len() > 1 && text.starts_with('0')));
    let is_pair = text.split_once(['/', '-', 'e', 'E']).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    if !is_number && (is_formula || is_code || is_pair) { format!("'{text}").into() } else { text.as_str().into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(cells: &[(&str, &str)]) -> Row {
        cells.iter().map(|&(name, text)| (name.into(), Cell { text: text.into(), is_number: name == "n" })).collect()
    }

    /// The file after a row is added to these bytes, and what was set aside.
    fn added(before: &[u8], cells: &[(&str, &str)]) -> (String, Option<Vec<u8>>) {
        let folder = tempfile::tempdir().unwrap();
        let mut log = Logbook::new(folder.path().join("r.csv"));
        fs::write(&log.path, before).unwrap();
        log.rows.push(row(cells));
        let set_aside = log.write().unwrap().map(|path| fs::read(path).unwrap());
        let text = fs::read_to_string(&log.path).unwrap();
        (text.strip_prefix(BYTE_ORDER_MARK).unwrap().replace("\r\n", "|"), set_aside)
    }

    #[test]
    fn text_stays_text() {
        let defused = ["=1+1", "+1", "-1", "@a", " =a", "＝a", "\tx", "007", "110101199003070011", "3/4", "1-2", "2e5"];
        let plain = ["李明", "a=b", "0", "12", "0.5", "2030-01-02", ""];
        for text in defused.into_iter().chain(plain) {
            let mark = if plain.contains(&text) { "" } else { "'" };
            assert_eq!(added(b"", &[("t", text), ("n", "-1")]).0, format!("t,n|{mark}{text},-1|"));
        }
        assert_eq!(added(b"", &[("t", "a,\"b\"\nc")]).0, "t|\"a,\"\"b\"\"\nc\"|");
    }

    #[test]
    fn old_rows_stay_however_the_columns_or_the_file_have_changed() {
        let new = [("n", "2"), ("who", "B")];
        let cases = [
            ("\u{feff}who,n\r\nA,1\r\n", "who,n|A,1|B,2|"),
            ("who,n\nA,1", "who,n|A,1|B,2|"),
            ("who,time\n'=A,9\n", "who,time,n|'=A,9,|B,,2|"),
            ("who,n,my note\nA,1,good\n", "who,n,my note|A,1,good|B,2,|"),
            ("who,n\n\"cut, o", "who,n|\"cut, o\",|B,2|"),
            ("who, n\nA,1\n", "who, n|A,1|B,2|"),
            ("other\nx\n", "other,n,who|x,,|,2,B|"),
        ];
        for (before, after) in cases {
            assert_eq!(added(before.as_bytes(), &new), (after.into(), None));
        }
        let utf16: Vec<u8> = "\u{feff}who,n\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for foreign in [b"who;n\nA;1\n", &b"who,n\n\xc0\xee,1\n"[..], b"Results\nwho,n\nA,1\n", &utf16] {
            assert_eq!(added(foreign, &new), ("n,who|2,B|".into(), Some(foreign.to_vec())));
        }
    }

    #[test]
    fn rows_wait_while_the_file_cannot_be_written_and_follow_what_others_wrote() {
        let folder = tempfile::tempdir().unwrap();
        let mut log = Logbook::new(folder.path().join("r.csv"));
        fs::create_dir(&log.path).unwrap();
        log.rows.push(row(&[("a", "1")]));
        assert!(log.write().is_err());
        assert_eq!(log.unwritten(), "a\r\n1\r\n");
        fs::remove_dir(&log.path).unwrap();
        log.write().unwrap();
        assert_eq!(fs::read_to_string(&log.path).unwrap(), "\u{feff}a\r\n1\r\n");
        fs::write(&log.path, "b,a\nx,1\n").unwrap();
        for number in ["2", "3"] {
            log.rows.push(row(&[("a", number)]));
            log.write().unwrap();
        }
        assert_eq!(fs::read_to_string(&log.path).unwrap(), "\u{feff}b,a\r\nx,1\r\n,2\r\n,3\r\n");
    }
}
