//! Checks a scene at the start and after each save, on a thread of its own, so that the picture never stands still.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SendError, Sender};

use super::scenes;
use crate::check::{Cache, Checked};
use crate::diagnostic::Message;
use crate::platform::Watcher;
use crate::program::Plugins;

/// Checking walks deeply nested text, for which a new thread's usual stack is too small.
const STACK_BYTES: usize = 64 << 20;

/// The scene as it was saved, or why saves will go unnoticed.
pub type News = Result<Checked, Message>;

pub fn follow(path: &Path, plugins: &Arc<Plugins>) -> Receiver<News> {
    let (sender, receiver) = mpsc::channel();
    let (file, plugins, news) = (path.to_owned(), plugins.clone(), sender.clone());
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || watch(&file, &plugins, &news).ok());
    if let Err(error) = thread {
        sender.send(Err(Message::new("cannot-watch").arg("cause", error.to_string()))).ok();
    }
    receiver
}

/// Ends when nobody takes the news any more.
fn watch(path: &Path, plugins: &Arc<Plugins>, news: &Sender<News>) -> Result<(), SendError<()>> {
    let send = |item| news.send(item).map_err(|_| SendError(()));
    let mut watcher = match Watcher::new() {
        Ok(watcher) => watcher,
        Err(message) => return send(Err(message)),
    };
    let mut watched: Vec<PathBuf> = vec![path.to_owned()];
    let (mut trouble, mut cache) = (None, Cache::default());
    loop {
        let failure = watcher.watch(&watched).err();
        if failure != trouble {
            failure.iter().try_for_each(|message| send(Err(message.clone())))?;
            trouble = failure;
        }
        let checked = scenes::check(path, plugins, &mut cache);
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
        send(Ok(checked))?;
        watcher.wait();
    }
}
