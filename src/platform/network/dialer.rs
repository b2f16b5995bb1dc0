//! `--connect`: tries to reach the listening side, again and again.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use tungstenite::Error;
use tungstenite::handshake::HandshakeError;
use tungstenite::http::Uri;

use super::address::{Address, token_in};
use super::door::refusal;
use super::link::{self, Link, Metered};
use crate::diagnostic::Message;

/// The listening side's id. Its clients' count from 1.
const HOST: u64 = 0;
const PAUSE: Duration = Duration::from_millis(500);

pub struct Dialer {
    pub(super) address: Arc<Address>,
    /// With the token.
    uri: Uri,
    /// Looking a name up can't be done without waiting, so each try has a thread.
    attempt: Option<JoinHandle<Result<Link, Message>>>,
    /// When the last try ended.
    tried: Option<Instant>,
}

impl Dialer {
    pub fn new(typed: &str, token: Option<&str>) -> Result<Self, Message> {
        let address = Address::parse(typed)?;
        if address.port == 0 {
            return Err(Message::new("bad-address_port"));
        }
        let token = token.map(Vec::from).or_else(|| token_in(&address.query));
        let token = token.map(|token| format!("token={}", percent_encode(&token, NON_ALPHANUMERIC)));
        let others = address.query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("token="));
        let query = others.chain(token.as_deref()).collect::<Vec<_>>().join("&");
        let uri = format!("{address}{}{}{query}", address.path, if query.is_empty() { "" } else { "?" });
        let uri = uri.parse().map_err(|_| Message::new("bad-address"))?;
        Ok(Self { address: Arc::new(address), uri, attempt: None, tried: None })
    }

    /// Whether the first try is over.
    pub(super) fn has_tried(&self) -> bool {
        self.tried.is_some()
    }

    /// Call this while there is no connection. Says how a try went, once it is over.
    pub(super) fn dial(&mut self, patience: Duration) -> Option<Result<Link, Message>> {
        if self.attempt.is_none() && self.tried.is_none_or(|tried| tried.elapsed() > PAUSE) {
            let (address, uri) = (self.address.clone(), self.uri.clone());
            self.attempt = std::thread::Builder::new().spawn(move || connect(&address, uri, patience)).ok();
        }
        let outcome = self.attempt.take_if(|attempt| attempt.is_finished())?.join();
        self.tried = Some(Instant::now());
        let failure = |cause| Message::new("not-joined").arg("address", self.address.to_string()).arg("cause", cause);
        Some(outcome.ok()?.map_err(failure))
    }
}

fn connect(address: &Address, uri: Uri, patience: Duration) -> Result<Link, Message> {
    let mut outcome = Err(Message::new("cause_name"));
    for found in address.resolve().unwrap_or_default() {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&found, patience).map_err(cause));
    }
    let stream = outcome?;
    let stream = stream.set_read_timeout(Some(patience)).and_then(|()| Metered::new(stream)).map_err(cause)?;
    match tungstenite::client::client_with_config(uri, stream, Some(link::config())) {
        Ok((socket, _)) => {
            socket.get_ref().stream.set_nonblocking(true).map_err(cause)?;
            Ok(Link::new(HOST, socket))
        }
        Err(HandshakeError::Failure(Error::Http(response))) => Err(refusal(response.status())),
        Err(HandshakeError::Failure(Error::Io(error))) => Err(cause(error)),
        Err(HandshakeError::Failure(_)) => Err(Message::new("cause_stranger")),
        Err(HandshakeError::Interrupted(_)) => Err(Message::new("cause_silent")),
    }
}

fn cause(error: io::Error) -> Message {
    match error.kind() {
        ErrorKind::ConnectionRefused => Message::new("cause_nobody"),
        ErrorKind::TimedOut => Message::new("cause_silent"),
        _ => Message::new("cause_system").arg("cause", error.to_string()),
    }
}
