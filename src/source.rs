//! Source files, places in them, and the one trait through which files are read.

use std::hash::BuildHasher;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

/// The largest source file, in bytes.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// Where the files of a scene come from: the disk, an editor's buffers, or a test.
pub trait Files: Sync {
    /// Reads at most `limit` bytes, so that a huge file is refused quickly.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// The one spelling that all paths to this file share. Fails if there is no such file.
    fn identify(&self, path: &Path) -> io::Result<PathBuf>;

    /// How many bytes a file has, if that can be told without reading it.
    fn size(&self, _path: &Path) -> Option<u64> {
        None
    }

    /// The names of the files and folders in a folder, in order.
    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }
}

/// Tells whether two files hold the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(usize, u64);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(bytes.len(), FxBuildHasher.hash_one(bytes))
    }
}

/// Why a source file has no text.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    TooLarge,
    /// Holds the text with U+FFFD in place of the bytes that didn't decode.
    NotUnicode(String),
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(files: &dyn Files, path: &Path) -> Result<String, ReadError> {
    read_encoded(files, path).map(|(text, _)| text)
}

/// The same, with how to write it back as it was.
pub fn read_encoded(files: &dyn Files, path: &Path) -> Result<(String, Encoding), ReadError> {
    let bytes = files.read(path, MAX_SOURCE_BYTES + 1).map_err(ReadError::Io)?;
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(ReadError::TooLarge);
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok((text.into_owned(), Encoding(encoding_rs::Encoding::for_bom(&bytes).map(|(it, _)| it)))),
        (text, _, true) => Err(ReadError::NotUnicode(text.into_owned())),
    }
}

/// What a file's byte order mark said, if it had one.
#[derive(Clone, Copy)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.0 else { return text.into() };
        let marked = format!("\u{FEFF}{text}");
        // encoding_rs reads UTF-16, but doesn't write it.
        match encoding.name() {
            "UTF-16LE" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => marked.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// A range of bytes in one file's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, start: usize, end: usize) -> Self {
        Self { file, start: start as u32, end: end as u32 }
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, later: Span) -> Self {
        Self { end: later.end, ..self }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// All the files of one scene. The file that the user named is the first.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add(&mut self, path: PathBuf, text: String) -> FileId {
        self.files.push(SourceFile::new(path, text));
        FileId(self.files.len() as u32 - 1)
    }

    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn mark_standard(&mut self, id: FileId) {
        self.files[id.0 as usize].is_standard = true;
    }

    /// Whether a place lies in `std`, which users didn't write and can't change.
    pub fn is_standard(&self, span: Span) -> bool {
        self.file(span.file).is_standard
    }

    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }

    /// The files that aren't a part of `std`.
    pub fn own(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(|file| !file.is_standard)
    }

    pub fn has_same_texts(&self, other: &Self) -> bool {
        self.own().map(|file| &file.text).eq(other.own().map(|file| &file.text))
    }

    pub fn text(&self, span: Span) -> &str {
        &self.file(span.file).text[span.range()]
    }

    /// As [`Self::describe`], without the folders.
    pub fn place(&self, span: Span) -> String {
        let file = self.file(span.file);
        format!("{}:{}", file_name(&file.path), file.line(span.start))
    }

    /// Where a span starts, as `file:line`.
    pub fn describe(&self, span: Span) -> String {
        let file = self.file(span.file);
        format!("{}:{}", file.path.display(), file.line(span.start))
    }
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// As the user would write it, for messages.
    pub path: PathBuf,
    /// With its line endings as they were saved.
    pub text: String,
    pub is_standard: bool,
    line_starts: Vec<u32>,
}

/// Counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl SourceFile {
    pub fn new(path: PathBuf, text: String) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |at: &usize| bytes[*at] == b'\n' || (bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        let later_starts = (0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(later_starts).collect();
        Self { path, text, is_standard: false, line_starts }
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The line that holds a byte, counted from 1.
    pub fn line(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The bytes of a line, without its ending.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let start = self.line_starts[line - 1] as usize;
        let end = self.line_starts.get(line).map_or(self.text.len(), |&next| next as usize);
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.line(offset);
        let before = &self.text[self.line_starts[line - 1] as usize..offset as usize];
        Position { line, column: before.chars().count() + 1 }
    }
}

/// Files held in memory.
#[derive(Clone, Default)]
pub struct MemoryFiles(pub std::collections::BTreeMap<PathBuf, Vec<u8>>);

impl MemoryFiles {
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), bytes.into());
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.0[&self.identify(path)?].iter().take(limit).copied().collect())
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        Some(plain(path)).filter(|plain| self.0.contains_key(plain)).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let inside = self.0.keys().filter_map(|path| path.strip_prefix(plain(folder)).ok()?.iter().next());
        let mut names: Vec<String> = inside.map(|name| name.to_string_lossy().into()).collect();
        names.dedup();
        names
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// A path without its `.` and `..`.
pub fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            std::path::Component::CurDir => {}
            std::path::Component::ParentDir => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once_and_columns_are_characters() {
        let file = SourceFile::new(PathBuf::new(), "a\r\nb\rc\n门铃x".into());
        assert_eq!(file.position(file.text.find('x').unwrap() as u32), Position { line: 4, column: 3 });
    }

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        let read = |bytes: &[u8]| read_text(&MemoryFiles::default().with("a", bytes), Path::new("a"));
        assert_eq!(read(b"\xEF\xBB\xBFhi").unwrap(), "hi");
        assert_eq!(read(b"\xFF\xFEh\0i\0").unwrap(), "hi");
        assert_eq!(read(b"\xFE\xFF\0h\0i").unwrap(), "hi");
        assert!(matches!(read(b"gr\xF6\xDFe"), Err(ReadError::NotUnicode(_))));
    }
}
