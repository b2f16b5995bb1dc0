//! Messages to and from other programs, over WebSocket. A thread does all the waiting, so that a tick never does.

mod address;
mod dialer;
mod door;
mod hub;
mod link;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

pub use dialer::Dialer;
pub use door::Door;
use hub::Hub;

use crate::diagnostic::Message;
use crate::input::NetworkEvent;

/// Gives the text in which a peer's message is passed on, or why it is refused.
pub type Judge = Arc<dyn Fn(&serde_json::Value) -> Result<String, Message> + Send + Sync>;

/// How this program comes by its peers.
pub enum Side {
    Listening(Door),
    Joining(Dialer),
}

pub enum Arrival {
    Event(NetworkEvent),
    Remark(Message),
    Warning(Message),
}

pub struct Network {
    desk: Desk,
    thread: Option<JoinHandle<()>>,
}

/// What the scene's thread and the network's leave for each other. Neither holds it for longer than that takes.
#[derive(Clone)]
struct Desk(Arc<Mutex<Trays>>);

struct Trays {
    judge: Judge,
    outgoing: Vec<String>,
    arrivals: Vec<Arrival>,
    /// Roughly, the bytes that `arrivals` came in.
    weight: usize,
    is_closing: bool,
}

/// How long a peer may take.
#[derive(Clone, Copy)]
struct Patience {
    /// To finish the handshake.
    greeting: Duration,
    /// To say anything at all. It is pinged three times meanwhile.
    silence: Duration,
    /// To take what is left for it when a connection ends.
    parting: Duration,
}

const PATIENCE: Patience =
    Patience { greeting: Duration::from_secs(5), silence: Duration::from_secs(30), parting: Duration::from_secs(2) };

impl Network {
    pub fn start(side: Side, judge: Judge) -> Result<Self, Message> {
        Self::with_patience(side, judge, PATIENCE)
    }

    fn with_patience(side: Side, judge: Judge, patience: Patience) -> Result<Self, Message> {
        let trays = Trays { judge, outgoing: Vec::new(), arrivals: Vec::new(), weight: 0, is_closing: false };
        let desk = Desk(Arc::new(Mutex::new(trays)));
        let hub = Hub::new(side, desk.clone(), patience);
        let thread = std::thread::Builder::new().name("network".into()).spawn(|| hub.run());
        let thread = thread.map_err(|error| Message::new("no-network").arg("cause", error.to_string()))?;
        Ok(Self { desk, thread: Some(thread) })
    }

    pub fn set_judge(&self, judge: Judge) {
        self.desk.trays().judge = judge;
    }

    /// To every peer.
    pub fn send(&self, text: String) {
        self.desk.trays().outgoing.push(text);
    }

    /// What has come since this was last called, in order.
    pub fn take(&self) -> Vec<Arrival> {
        let mut trays = self.desk.trays();
        trays.weight = 0;
        std::mem::take(&mut trays.arrivals)
    }

    /// Gives what was sent a moment to get out, and ends every connection.
    pub fn close(&mut self) {
        self.desk.trays().is_closing = true;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.close();
    }
}

impl Desk {
    /// With this much waiting for the scene, nothing more is read, and the peers have to wait.
    const HEAVIEST: usize = 2 << 20;

    fn trays(&self) -> MutexGuard<'_, Trays> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn put(&self, arrival: Arrival, bytes: usize) {
        let mut trays = self.trays();
        trays.weight += bytes + size_of::<Arrival>();
        trays.arrivals.push(arrival);
    }

    fn has_room(&self) -> bool {
        self.trays().weight < Self::HEAVIEST
    }
}
