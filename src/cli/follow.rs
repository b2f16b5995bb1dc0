//! Checks a scene at the start and after each save, on a thread of its own, so that the picture never stands still.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use super::scenes;
use crate::check::{Cache, Checked};
use crate::diagnostic::Message;
use crate::platform::Watcher;
use crate::program::Plugins;
use crate::source::Sources;

/// Checking walks deeply nested text, for which a new thread's usual stack is too small.
const STACK_BYTES: usize = 64 << 20;

/// The scene as it was saved, or why saves will go unnoticed.
pub type News = Result<Checked, Message>;

pub struct Following {
    pub news: Receiver<News>,
    /// Locked from the reading of the files until their news is sent, so whoever holds it has all the news there is.
    pub reader: Arc<Mutex<Reader>>,
}

/// What this thread shares with the one that edits by mouse.
#[derive(Default)]
pub struct Reader {
    pub cache: Cache,
    /// The texts that the mouse wrote last. The scene has them already, so their saving is no news.
    pub written: Option<Sources>,
}

impl Following {
    /// There will be no news.
    pub fn nothing() -> Self {
        Self { news: mpsc::channel().1, reader: Arc::default() }
    }
}

pub fn follow(path: &Path, plugins: &Arc<Plugins>) -> Following {
    let ((sender, receiver), reader) = (mpsc::channel(), Arc::default());
    let (file, plugins, news, shared) = (path.to_owned(), plugins.clone(), sender.clone(), Arc::clone(&reader));
    let work = move || watch(&file, &plugins, &shared, &news).ok();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    if let Err(error) = thread {
        sender.send(Err(Message::new("cannot-watch").arg("cause", error.to_string()))).ok();
    }
    Following { news: receiver, reader }
}

/// Ends when nobody takes the news any more.
fn watch(
    path: &Path,
    plugins: &Arc<Plugins>,
    reader: &Mutex<Reader>,
    news: &Sender<News>,
) -> Result<(), SendError<()>> {
    let send = |item| news.send(item).map_err(|_| SendError(()));
    let mut watcher = match Watcher::new() {
        Ok(watcher) => watcher,
        Err(message) => return send(Err(message)),
    };
    let mut watched: Vec<PathBuf> = vec![path.to_owned()];
    let mut trouble = None;
    loop {
        let failure = watcher.watch(&watched).err();
        if failure != trouble {
            failure.iter().try_for_each(|message| send(Err(message.clone())))?;
            trouble = failure;
        }
        let mut reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
        let misses = reader.cache.misses;
        let checked = scenes::check(path, plugins, &mut reader.cache);
        let is_same = reader.cache.misses == misses && checked.program.is_some();
        reader.written.take_if(|written| !is_same || !written.has_same_texts(&checked.sources));
        let has_new_files = checked.watched.iter().any(|file| watched.binary_search(file).is_err());
        if has_new_files {
            // They were read before they were watched, and may have been saved in between.
            watched.extend(checked.watched);
            watched.sort();
            watched.dedup();
            continue;
        }
        if checked.watched != watched {
            watched.clone_from(&checked.watched);
            watcher.watch(&watched).ok();
        }
        if reader.written.is_none() {
            send(Ok(checked))?;
        }
        drop(reader);
        watcher.wait();
    }
}
