//! `--listen`: who may come in, and the handshakes under way.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use subtle::ConstantTimeEq;
use tungstenite::handshake::server::{Callback, ErrorResponse, Request, Response};
use tungstenite::handshake::{HandshakeError, MidHandshake};
use tungstenite::http::{StatusCode, header};
use tungstenite::{Error, ServerHandshake};

use super::address::{Address, token_in};
use super::link::{self, Link, Metered};
use crate::diagnostic::{Language, Message};

pub const MOST_PEERS: usize = 64;
/// One more pushes the oldest out, so that those who never finish can't keep others from starting.
const MOST_GREETINGS: usize = 2 * MOST_PEERS;

pub struct Door {
    listener: TcpListener,
    /// With the port that the system chose, if it was left to.
    pub address: SocketAddr,
    guard: Guard,
    /// Oldest first.
    greetings: VecDeque<(Instant, MidHandshake<ServerHandshake<Metered, Guard>>)>,
    admitted: u64,
}

#[derive(Clone)]
struct Guard {
    token: Option<Arc<[u8]>>,
    is_full: Arc<AtomicBool>,
}

impl Door {
    pub fn open(typed: &str, token: Option<&str>) -> Result<Self, Message> {
        let written = Address::parse(typed)?;
        let token = token.map(Vec::from).or_else(|| token_in(&written.query)).filter(|token| !token.is_empty());
        let named = |message: Message| message.arg("address", written.to_string());
        let found = written.resolve().ok().and_then(|found| found.into_iter().next());
        let address = found.ok_or_else(|| named(Message::new("cannot-listen_foreign")))?;
        may_listen(address, token.is_some()).map_err(named)?;
        let bound = TcpListener::bind(address).and_then(|it| it.set_nonblocking(true).map(|()| it));
        let (address, listener) = bound.and_then(|it| Ok((it.local_addr()?, it))).map_err(|error| {
            named(match error.kind() {
                ErrorKind::AddrInUse => Message::new("cannot-listen_taken"),
                ErrorKind::AddrNotAvailable => Message::new("cannot-listen_foreign"),
                _ => Message::new("cannot-listen").arg("cause", error.to_string()),
            })
        })?;
        let guard = Guard { token: token.map(Arc::from), is_full: Arc::default() };
        Ok(Self { listener, address, guard, greetings: VecDeque::new(), admitted: 0 })
    }

    /// Takes each handshake as far as it will go. Gives the new peers, and why others were turned away.
    pub(super) fn admit(&mut self, mut peers: usize, patience: Duration) -> Vec<Result<Link, Message>> {
        for (stream, _) in std::iter::from_fn(|| self.listener.accept().ok()).take(MOST_PEERS) {
            let Ok(stream) = Metered::new(stream).and_then(Metered::without_waiting) else { continue };
            if self.greetings.len() == MOST_GREETINGS {
                self.greetings.pop_front();
            }
            let handshake = ServerHandshake::start(stream, self.guard.clone(), Some(link::config()));
            self.greetings.push_back((Instant::now(), handshake));
        }
        let mut outcomes = Vec::new();
        for (since, handshake) in std::mem::take(&mut self.greetings) {
            self.guard.is_full.store(peers >= MOST_PEERS, Ordering::Relaxed);
            match handshake.handshake() {
                Ok(socket) if peers < MOST_PEERS => {
                    (peers, self.admitted) = (peers + 1, self.admitted + 1);
                    outcomes.push(Ok(Link::new(self.admitted, socket)));
                }
                Err(HandshakeError::Interrupted(rest)) if since.elapsed() < patience => {
                    self.greetings.push_back((since, rest));
                }
                Err(HandshakeError::Failure(Error::Http(response))) => {
                    outcomes.push(Err(Message::new("turned-away").arg("cause", refusal(response.status()))));
                }
                _ => {}
            }
        }
        outcomes
    }
}

/// What other computers can reach needs a token.
pub(super) fn may_listen(address: SocketAddr, has_token: bool) -> Result<(), Message> {
    let is_own = address.ip().to_canonical().is_loopback();
    if is_own || has_token { Ok(()) } else { Err(Message::new("cannot-listen_open")) }
}

impl Callback for Guard {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        let given = request.uri().query().and_then(token_in).unwrap_or_default();
        let status = match &self.token {
            Some(token) if !bool::from(token.ct_eq(&given)) => StatusCode::UNAUTHORIZED,
            // Any page that is open in a browser could knock, and a browser always says which.
            None if request.headers().contains_key(header::ORIGIN) => StatusCode::FORBIDDEN,
            _ if self.is_full.load(Ordering::Relaxed) => StatusCode::SERVICE_UNAVAILABLE,
            _ => return Ok(response),
        };
        let words = Language::English.during(|| refusal(status).text());
        let length = words.len();
        let mut refused = ErrorResponse::new(Some(words));
        *refused.status_mut() = status;
        refused.headers_mut().insert(header::CONTENT_LENGTH, length.into());
        Err(refused)
    }
}

/// What the answer to a handshake means.
pub(super) fn refusal(status: StatusCode) -> Message {
    match status {
        StatusCode::UNAUTHORIZED => Message::new("cause_password"),
        StatusCode::FORBIDDEN => Message::new("cause_page"),
        StatusCode::SERVICE_UNAVAILABLE => Message::new("cause_full").arg("most", MOST_PEERS),
        _ => Message::new("cause_stranger"),
    }
}
