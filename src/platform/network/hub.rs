//! The network's thread: it goes round all connections, and passes messages between them and the scene.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use tungstenite::Message as Frame;
use tungstenite::protocol::frame::coding::CloseCode;

use super::door::MOST_PEERS;
use super::link::{End, Link, MOST_OFTEN};
use super::{Arrival, Desk, Patience, Side};
use crate::diagnostic::{Language, Message};
use crate::input::NetworkEvent;

/// Between rounds. What gathers meanwhile goes to each peer in one write, which is what makes many peers cheap.
const REST: Duration = Duration::from_millis(3);
/// Bytes of broadcasts that are kept while a client first tries to join.
const MOST_HELD: usize = 1 << 20;
/// Each warning is given once, and only this many between one peer's coming and the next.
const MOST_WARNINGS: usize = 20;

pub struct Hub {
    side: Side,
    desk: Desk,
    patience: Patience,
    links: VecDeque<Link>,
    /// Those that have ended, and since when.
    parting: VecDeque<(Link, Instant)>,
    held: (Vec<String>, usize),
    warned: Vec<Message>,
}

impl Hub {
    pub fn new(side: Side, desk: Desk, patience: Patience) -> Self {
        let (links, parting) = (VecDeque::new(), VecDeque::new());
        Self { side, desk, patience, links, parting, held: (Vec::new(), 0), warned: Vec::new() }
    }

    pub fn run(mut self) {
        while !self.desk.trays().is_closing {
            self.round();
        }
        // A scene may quit before it has had the time to join.
        let closed = Instant::now();
        while self.is_first_try() && closed.elapsed() < self.patience.parting {
            self.round();
        }
        self.send_outgoing();
        for mut link in std::mem::take(&mut self.links) {
            link.end.get_or_insert(End::Closing(CloseCode::Normal));
            self.parting.push_back((link, Instant::now()));
        }
        while !self.parting.is_empty() {
            self.see_off();
            std::thread::sleep(REST);
        }
    }

    fn round(&mut self) {
        self.send_outgoing();
        for index in 0..self.links.len() {
            let has_room = self.desk.has_room();
            self.links[index].begin_turn(has_room);
            while has_room && let Some(read) = self.links[index].read() {
                // Some editors save a message that is tried from a file with a byte order mark.
                let text = read.as_ref().map(|text| text.trim_start_matches('\u{feff}'));
                let not_json = |error: serde_json::Error| Message::new("refused_json").arg("cause", error.to_string());
                self.hear(
                    index,
                    text.map_err(Message::clone).and_then(|it| serde_json::from_str(it).map_err(not_json)),
                );
            }
        }
        for mut link in std::mem::take(&mut self.links) {
            link.end_turn(self.patience.silence);
            if link.end.is_some() { self.lose(link) } else { self.links.push_back(link) }
        }
        // When there is room for only some to be heard, it isn't always the same ones.
        self.links.rotate_left(self.links.len().min(1));
        self.see_off();
        if self.desk.has_room() {
            self.welcome();
        }
        std::thread::sleep(REST);
    }

    fn is_first_try(&self) -> bool {
        matches!(&self.side, Side::Joining(dialer) if !dialer.has_tried())
    }

    fn send_outgoing(&mut self) {
        let outgoing = std::mem::take(&mut self.desk.trays().outgoing);
        if self.is_first_try() {
            let (held, bytes) = &mut self.held;
            return held.extend(outgoing.into_iter().take_while(|text| {
                *bytes += text.len();
                *bytes <= MOST_HELD
            }));
        }
        for frame in std::mem::take(&mut self.held.0).into_iter().chain(outgoing).map(Frame::text) {
            self.links.iter_mut().for_each(|link| link.send(frame.clone()));
        }
    }

    fn hear(&mut self, from: usize, message: Result<Json, Message>) {
        let is_listening = matches!(self.side, Side::Listening(_));
        let is_too_often = is_listening && !self.links[from].spend();
        let judge = self.desk.trays().judge.clone();
        let verdict = match message {
            // Answering an error could go on for ever.
            Ok(ref message) if let Some(error) = message.get("error") => {
                let cause: String = error.as_str().unwrap_or_default().chars().take(300).collect();
                if !is_listening {
                    self.warn(Message::new("refused-message").arg("cause", cause));
                }
                return;
            }
            _ if is_too_often => Err(Message::new("refused_often").arg("most", MOST_OFTEN)),
            message => message.and_then(|message| Ok((judge(&message)?, message))),
        };
        match verdict {
            Ok((text, message)) => {
                self.desk.put(Arrival::Event(NetworkEvent::Message(message)), text.len());
                let (frame, sender) = (Frame::text(text), self.links[from].id);
                self.links.iter_mut().filter(|link| link.id != sender).for_each(|link| link.send(frame.clone()));
            }
            Err(why) if is_listening => {
                // A program may read the answer.
                let words = Language::English.during(|| why.text());
                self.links[from].send(Frame::text(json!({ "error": words }).to_string()));
            }
            Err(why) => self.warn(Message::new("refused-message_here").arg("cause", why)),
        }
    }

    fn welcome(&mut self) {
        let outcomes = match &mut self.side {
            Side::Listening(door) => door.admit(self.links.len(), self.patience.greeting),
            Side::Joining(dialer) if self.links.is_empty() => Vec::from_iter(dialer.dial(self.patience.greeting)),
            Side::Joining(_) => return,
        };
        for outcome in outcomes {
            match outcome {
                Ok(link) => {
                    let remark = match &self.side {
                        Side::Listening(_) => Message::new("peer_came").arg("id", link.id.to_string()),
                        Side::Joining(dialer) => {
                            Message::new("peer_reached").arg("address", dialer.address.to_string())
                        }
                    };
                    self.desk.put(Arrival::Remark(remark), 0);
                    self.desk.put(Arrival::Event(NetworkEvent::Joined(link.id)), 0);
                    self.links.push_back(link);
                    self.warned.clear();
                }
                Err(warning) => self.warn(warning),
            }
        }
    }

    fn lose(&mut self, link: Link) {
        let remark = match (&self.side, link.end) {
            (Side::Joining(dialer), _) => Message::new("peer_lost").arg("address", dialer.address.to_string()),
            (_, Some(End::Slow)) => Message::new("peer_slow"),
            (_, Some(End::Silent)) => Message::new("peer_silent"),
            (_, Some(End::Closing(_))) => Message::new("peer_unreadable"),
            _ => Message::new("peer_went"),
        };
        self.desk.put(Arrival::Remark(remark.arg("id", link.id.to_string())), 0);
        self.desk.put(Arrival::Event(NetworkEvent::Left(link.id)), 0);
        if self.parting.len() == MOST_PEERS {
            self.parting.pop_front();
        }
        self.parting.push_back((link, Instant::now()));
    }

    fn see_off(&mut self) {
        self.parting.retain_mut(|(link, since)| link.part() && since.elapsed() < self.patience.parting);
    }

    fn warn(&mut self, warning: Message) {
        if self.warned.len() < MOST_WARNINGS && !self.warned.contains(&warning) {
            self.warned.push(warning.clone());
            self.desk.put(Arrival::Warning(warning), 0);
        }
    }
}
