//! A bar that shows how far the reading of a scene's files has come, once that takes long enough to wonder.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::check::Progress;
use crate::diagnostic::Message;

const PATIENCE: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(100);

/// The bar is gone when the work is done.
pub fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work(&|_, _, _| {});
    }
    let style = ProgressStyle::with_template("{spinner} [{bar:24}] {pos}/{len} {wide_msg}");
    let bar = &ProgressBar::hidden().with_style(style.expect("a valid template").progress_chars("=> "));
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let show = move || {
            let mut pause = PATIENCE;
            while ended.recv_timeout(std::mem::replace(&mut pause, FRAME)) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() && bar.length().is_some() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
            bar.finish_and_clear();
        };
        // Without a thread there is no bar, and nothing else is lost.
        std::thread::Builder::new().spawn_scoped(scope, show).ok();
        let outcome = work(&|path, done, count| {
            bar.set_length(count as u64);
            bar.set_position(done as u64);
            bar.set_message(Message::new("reading-file").arg("path", path.display().to_string()).text());
        });
        drop(working);
        outcome
    })
}
