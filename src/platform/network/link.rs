//! One connection. Nothing here waits, and what it holds for its peer is bounded.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tungstenite::{Error, Message as Frame, Utf8Bytes, WebSocket};

use crate::diagnostic::Message;
use crate::program::LONGEST_MESSAGE;

/// Messages a second.
pub const MOST_OFTEN: usize = 1000;
/// Up to this, a message that is too long is read and refused. A longer one ends the connection.
const LONGEST_READ: usize = 1 << 20;
/// What may wait for a peer, besides what the system holds for it.
const LONGEST_BACKLOG: usize = 4 << 20;
/// What is read from one peer before the others have their turn.
const SHARE: usize = 256 << 10;

pub fn config() -> WebSocketConfig {
    WebSocketConfig::default()
        // This much is cleared for each read, even one that finds nothing.
        .read_buffer_size(8 << 10)
        .max_write_buffer_size(LONGEST_BACKLOG)
        .max_message_size(Some(LONGEST_READ))
        .max_frame_size(Some(LONGEST_READ))
}

pub struct Link {
    pub id: u64,
    /// Once this is set, nothing more is read or sent.
    pub end: Option<End>,
    socket: WebSocket<Metered>,
    pinged: Instant,
    /// How many messages it could send at once, and when that was.
    credit: (f64, Instant),
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// By the peer, or on the way to it.
    Closed,
    /// By this side, with the reason that the peer is given.
    Closing(CloseCode),
    Slow,
    Silent,
}

impl Link {
    pub fn new(id: u64, socket: WebSocket<Metered>) -> Self {
        Self { id, end: None, socket, pinged: Instant::now(), credit: (MOST_OFTEN as f64, Instant::now()) }
    }

    /// Lets another share be read. A peer that isn't listened to doesn't count as silent.
    pub fn begin_turn(&mut self, is_heard: bool) {
        let metered = self.socket.get_mut();
        metered.allowance = SHARE;
        if !is_heard {
            metered.heard = Instant::now();
        }
    }

    /// The next message of this turn, or why it is none.
    pub fn read(&mut self) -> Option<Result<Utf8Bytes, Message>> {
        let too_long = || Message::new("refused_long").arg("most", LONGEST_MESSAGE >> 10);
        while self.end.is_none() {
            let (code, refusal) = match self.socket.read() {
                Ok(Frame::Text(text)) if text.len() > LONGEST_MESSAGE => return Some(Err(too_long())),
                Ok(Frame::Text(text)) => return Some(Ok(text)),
                Ok(Frame::Binary(_)) => return Some(Err(Message::new("refused_binary"))),
                Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_)) => continue,
                Err(error) if would_block(&error) => break,
                Err(Error::Capacity(_)) => (CloseCode::Size, too_long()),
                Err(Error::Utf8(_)) => (CloseCode::Invalid, Message::new("refused_binary")),
                Ok(Frame::Close(_)) | Err(_) => {
                    self.end = Some(End::Closed);
                    break;
                }
            };
            self.end = Some(End::Closing(code));
            return Some(Err(refusal));
        }
        None
    }

    /// Counts a message, and says whether it keeps within the rate.
    pub fn spend(&mut self) -> bool {
        let ((left, then), now, most) = (self.credit, Instant::now(), MOST_OFTEN as f64);
        let left = (left + (now - then).as_secs_f64() * most).min(most);
        self.credit = (if left >= 1.0 { left - 1.0 } else { left }, now);
        left >= 1.0
    }

    /// It goes out at the end of the turn.
    pub fn send(&mut self, frame: Frame) {
        // Reading finds out about a broken connection, after the peer's last words.
        if matches!(self.end, None | Some(End::Closing(_)))
            && matches!(self.socket.write(frame), Err(Error::WriteBufferFull(_)))
        {
            self.end = Some(End::Slow);
        }
    }

    pub fn end_turn(&mut self, patience: Duration) {
        if self.pinged.elapsed() > patience / 3 {
            self.pinged = Instant::now();
            self.send(Frame::Ping(Default::default()));
        }
        self.socket.flush().ok();
        if self.socket.get_ref().heard.elapsed() > patience {
            self.end.get_or_insert(End::Silent);
        }
    }

    /// Takes the goodbye a step further, and says whether there is more to do.
    pub fn part(&mut self) -> bool {
        let flushed = match self.end {
            Some(End::Closing(code)) => self.socket.close(Some(CloseFrame { code, reason: Utf8Bytes::default() })),
            Some(End::Closed) => self.socket.flush(),
            _ => return false,
        };
        let metered = self.socket.get_mut();
        if !flushed.is_err_and(|error| would_block(&error)) {
            metered.stream.shutdown(Shutdown::Write).ok();
        }
        // Closing with anything unread would reset the connection, and the peer would lose what is on its way.
        metered.allowance = SHARE;
        io::copy(metered, &mut io::sink()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}

/// A stream that has nothing more to read once its allowance is used up, however fast its peer is.
pub struct Metered {
    pub stream: TcpStream,
    allowance: usize,
    heard: Instant,
}

impl Metered {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        Ok(Self { stream, allowance: SHARE, heard: Instant::now() })
    }

    pub fn without_waiting(self) -> io::Result<Self> {
        self.stream.set_nonblocking(true).map(|()| self)
    }
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let count = self.stream.read(buffer)?;
        (self.allowance, self.heard) = (self.allowance.saturating_sub(count), Instant::now());
        Ok(count)
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
