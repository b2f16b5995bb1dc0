//! What peers send to the scene, and what its broadcasts send to them.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::{Fed, Run, queue};
use crate::diagnostic::Message;
use crate::input::{InputEvent, NetworkEvent};
use crate::program::{EventId, ObjectId, Program, Value};

#[derive(Clone, Default)]
pub(super) struct Peers {
    /// Those that the scene has been told of.
    present: Vec<u64>,
    /// One for each [`InputEvent::Network`] that waits among the devices' events.
    waiting: VecDeque<NetworkEvent>,
}

impl Peers {
    /// The events that tell a scene which starts afresh who is there, and what they have just said.
    pub fn lasting(self) -> impl Iterator<Item = NetworkEvent> {
        self.present.into_iter().map(NetworkEvent::Joined).chain(self.waiting)
    }
}

impl Run {
    /// Queues what came over the network, in its turn among the devices' events.
    pub fn feed_network(&mut self, event: NetworkEvent) {
        self.keep_fed(|| Fed::Network(event.clone()));
        self.controls.peers.waiting.push_back(event);
        self.controls.devices.feed(InputEvent::Network);
    }

    /// Whether some network event has yet to take effect.
    pub fn has_network_waiting(&self) -> bool {
        !self.controls.peers.waiting.is_empty()
    }

    pub(super) fn take_network_event(&mut self, program: &Program) {
        let peers = &mut self.controls.peers;
        let (event, id) = match peers.waiting.pop_front() {
            Some(NetworkEvent::Joined(id)) => {
                peers.present.push(id);
                (EventId::PEER_JOINED, id)
            }
            Some(NetworkEvent::Left(id)) => {
                peers.present.retain(|&present| present != id);
                (EventId::PEER_LEFT, id)
            }
            Some(NetworkEvent::Message(message)) => {
                // A reload may have changed the event since the message came.
                let Ok((event, values)) = program.read_message(&message) else { return };
                self.queue.set_values(&values);
                self.broadcast(program, event);
                return self.empty_queue(program);
            }
            None => return,
        };
        self.announce(program, event, ObjectId::SCENE, &[Value::Number(id as f64)]);
    }
}

/// What a broadcast from these registers sends to peers. It is made even with none there, so that tests and replays
/// meet the same limits.
pub(super) fn message(
    program: &Program,
    event: EventId,
    words: &[f64],
    boxes: &[Value],
) -> Result<Option<String>, Message> {
    let write = || program.write_message(event, &queue::unpack(program, event, words, boxes));
    program.events[event].is_network.then(write).transpose()
}
