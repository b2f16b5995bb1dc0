//! Reads files on worker threads, and remembers them, so that a reload reads only those that changed.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::diagnostic::Message;
use crate::geometry::import;
use crate::program::{Asset, AssetKind, Sound};
use crate::source::{Digest, Files};

/// Is told each file as its reading begins, how many are done, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(&Path, usize, usize) + Sync);

type Outcomes = BTreeMap<(AssetKind, PathBuf), Arc<Loaded>>;

/// What earlier checks have read.
#[derive(Default)]
pub struct Cache {
    known: Outcomes,
    /// No file has changed since the last check, so none is read again to compare it.
    pub is_trusted: bool,
    /// How many times it has had to read a file afresh.
    pub misses: usize,
}

pub struct Loaded {
    pub asset: Result<Asset, Message>,
    /// All that was asked of the files on the way. While the answers stay the same, so does the asset.
    answers: BTreeMap<PathBuf, Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Exists(bool),
    Size(Option<u64>),
    Read { limit: usize, outcome: Result<Digest, io::ErrorKind> },
}

fn read(files: &dyn Files, kind: AssetKind, path: &Path) -> Result<Asset, Message> {
    match kind {
        AssetKind::Model => import::model(files, path).map(|model| Asset::Model(Arc::new(model))),
        AssetKind::Image => import::image(files, path).map(Asset::Image),
        AssetKind::Sound => Sound::load(files, path).map(Asset::Sound),
    }
}

impl Cache {
    pub(super) fn load(
        &mut self,
        files: &dyn Files,
        wanted: impl Iterator<Item = (AssetKind, PathBuf)>,
        progress: Progress,
    ) -> Outcomes {
        let wanted = Vec::from_iter(BTreeSet::from_iter(wanted));
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            let mut outcomes = Outcomes::new();
            while let Some(key @ (kind, path)) = wanted.get(next.fetch_add(1, Ordering::Relaxed)) {
                progress(path, done.load(Ordering::Relaxed), wanted.len());
                let known = self.known.get(key).filter(|known| self.is_trusted || known.is_current(files)).cloned();
                outcomes.insert(key.clone(), known.unwrap_or_else(|| Arc::new(Loaded::new(files, *kind, path))));
                done.fetch_add(1, Ordering::Relaxed);
            }
            outcomes
        };
        let outcomes = std::thread::scope(|scope| {
            let workers = (1..wanted.len()).take_while(|&count| count < cores());
            // With no thread to be had, this one does it all.
            let workers: Vec<_> = workers.flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, work)).collect();
            let mut outcomes = work();
            for worker in workers {
                outcomes.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            outcomes
        });
        let is_new =
            |(key, loaded): &(_, &Arc<Loaded>)| self.known.get(*key).is_none_or(|old| !Arc::ptr_eq(old, loaded));
        self.misses += outcomes.iter().filter(is_new).count();
        self.known.extend(outcomes.clone());
        outcomes
    }

    pub(super) fn keep_only(&mut self, outcomes: Outcomes) {
        self.known = outcomes;
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Loaded {
    fn new(files: &dyn Files, kind: AssetKind, path: &Path) -> Self {
        let recorder = Recorder { files, answers: Mutex::default() };
        let asset = read(&recorder, kind, path);
        Self { asset, answers: recorder.answers.into_inner().unwrap_or_else(PoisonError::into_inner) }
    }

    /// Every file that was read or looked for.
    pub fn looked_at(&self) -> impl Iterator<Item = &PathBuf> {
        self.answers.keys()
    }

    /// The pictures that it had to do without.
    pub fn lost_pictures(&self) -> impl Iterator<Item = &PathBuf> {
        let lost = self.answers.iter().filter(|(_, answer)| matches!(answer, Answer::Read { outcome: Err(_), .. }));
        lost.map(|(path, _)| path).filter(|path| !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("mtl")))
    }

    /// Goes by contents, since two saves can have the same time and length.
    fn is_current(&self, files: &dyn Files) -> bool {
        self.answers.iter().all(|(path, answer)| match *answer {
            Answer::Exists(exists) => files.identify(path).is_ok() == exists,
            Answer::Size(size) => files.size(path) == size,
            Answer::Read { limit, outcome } => {
                files.size(path).is_none_or(|size| size < limit as u64) && summary(&files.read(path, limit)) == outcome
            }
        })
    }
}

fn summary(read: &io::Result<Vec<u8>>) -> Result<Digest, io::ErrorKind> {
    read.as_deref().map(Digest::of).map_err(io::Error::kind)
}

struct Recorder<'a> {
    files: &'a dyn Files,
    answers: Mutex<BTreeMap<PathBuf, Answer>>,
}

impl Recorder<'_> {
    /// What was read first tells most, and a save that came later must still count as a change.
    fn note(&self, path: &Path, answer: Answer) {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if !matches!(answers.get(path), Some(Answer::Read { .. })) {
            answers.insert(path.to_owned(), answer);
        }
    }
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let read = self.files.read(path, limit);
        self.note(path, Answer::Read { limit, outcome: summary(&read) });
        read
    }

    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        let identity = self.files.identify(path);
        self.note(path, Answer::Exists(identity.is_ok()));
        identity
    }

    fn size(&self, path: &Path) -> Option<u64> {
        let size = self.files.size(path);
        self.note(path, Answer::Size(size));
        size
    }
}
