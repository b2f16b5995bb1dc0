//! The language server: the Language Server Protocol on standard input and output. `tools::editor` has the answers.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod capabilities;
mod convert;
mod reply;
mod requests;
mod server;
mod shelf;
#[cfg(test)]
mod tests;
mod uri;

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use lsp_server::Message;

use self::reply::Reply;
use self::server::{Server, Stage};
use crate::platform::Disk;
use crate::program::Plugins;

/// How long diagnostics wait after an edit. A request for completions comes on its heels, and goes first.
const PAUSE: Duration = Duration::from_millis(3);

/// Serves until the editor says so or goes away. Says whether the editor ended it in the proper way.
pub fn serve(plugins: &Arc<Plugins>) -> bool {
    let (sender, messages) = mpsc::channel();
    // The transport of `lsp_server` would stop at the first message that isn't valid JSON.
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            match Message::read(&mut input) {
                Ok(Some(message)) => drop(sender.send(message)),
                Err(error) if error.kind() == ErrorKind::InvalidData => {}
                Ok(None) | Err(_) => break,
            }
        }
    });

    let (mut server, mut output) = (Server::new(&Disk), io::stdout().lock());
    server.workspace.plugins = plugins.clone();
    loop {
        let replies = match messages.recv_timeout(if server.owes_diagnostics() { PAUSE } else { Duration::MAX }) {
            Ok(message) => Vec::from_iter(server.receive(message)),
            Err(RecvTimeoutError::Timeout) => server.diagnose().into_iter().map(Reply::Other).collect(),
            Err(RecvTimeoutError::Disconnected) => return server.stage == Stage::ShutDown,
        };
        if replies.iter().try_for_each(|reply| reply.write(&mut output)).is_err() {
            return false;
        }
        match server.stage {
            Stage::Ended { was_shut_down } => return was_shut_down,
            _ if !replies.is_empty() => server.workspace.tidy(),
            _ => {}
        }
    }
}
