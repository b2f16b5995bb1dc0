//! Addresses, the rule for tokens, and peers that take their time. `tests/commands/network.rs` has the rest.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tungstenite::{Message as Frame, WebSocket};

use super::address::{Address, token_in};
use super::door::may_listen;
use super::{Arrival, Desk, Door, Network, PATIENCE, Patience, Side};

/// Only a test that is going to fail waits this long.
const LONG: Duration = Duration::from_secs(60);

#[test]
fn addresses_are_read_as_people_type_them() {
    let read = |typed| Address::parse(typed).map_or_else(|error| error.id.to_owned(), |it| format!("{it}{}", it.path));
    for (typed, meant) in [
        ("9000", "ws://127.0.0.1:9000/"),
        (" :9000 ", "ws://127.0.0.1:9000/"),
        ("localhost:9000", "ws://localhost:9000/"),
        ("WS://room-2.example:9000/a/b?token=x", "ws://room-2.example:9000/a/b"),
        ("http://localhost:9000/", "ws://localhost:9000/"),
        ("ws://room.example", "ws://room.example:80/"),
        ("[::1]:9000", "ws://[::1]:9000/"),
        ("１２７。0。0。1：９０００", "ws://127.0.0.1:9000/"),
        ("localhost", "bad-address_no-port"),
        ("127.0.0.1", "bad-address_no-port"),
        ("[::1]", "bad-address_no-port"),
        ("", "bad-address_no-port"),
        ("localhost:70000", "bad-address_port"),
        ("localhost:http", "bad-address_port"),
        ("wss://localhost:9000", "bad-address_encrypted"),
        ("ftp://localhost:9000", "bad-address"),
        ("me:secret@localhost:9000", "bad-address"),
        ("my computer:9000", "bad-address"),
    ] {
        assert_eq!(read(typed), meant, "{typed}");
    }
    assert_eq!(token_in("room=1&token=a%20%26+b"), Some(b"a &+b".to_vec()));
    assert_eq!(token_in("not_token=a"), None);
}

#[test]
fn only_loopback_does_without_a_token() {
    let allowed = |address: &str| [false, true].map(|token| may_listen(address.parse().unwrap(), token).is_ok());
    for own in ["127.0.0.1:1", "127.8.8.8:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
        assert_eq!(allowed(own), [true, true], "{own}");
    }
    for open in ["0.0.0.0:1", "[::]:1", "192.0.2.1:1", "[2001:db8::1]:1", "[::ffff:192.0.2.1]:1"] {
        assert_eq!(allowed(open), [false, true], "{open}");
    }
}

/// It takes any JSON.
fn listen(patience: Patience) -> (Network, SocketAddr) {
    let door = Door::open("0", None).unwrap();
    let (address, judge) = (door.address, Arc::new(|json: &serde_json::Value| Ok(json.to_string())));
    (Network::with_patience(Side::Listening(door), judge, patience).unwrap(), address)
}

fn stream(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(LONG)).unwrap();
    stream
}

fn join(address: SocketAddr) -> WebSocket<TcpStream> {
    tungstenite::client(format!("ws://{address}"), stream(address)).unwrap().0
}

fn until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < LONG);
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn remarks(network: &Network) -> Vec<String> {
    let remark = |arrival| if let Arrival::Remark(remark) = arrival { Some(remark.text()) } else { None };
    network.take().into_iter().filter_map(remark).collect()
}

#[test]
fn an_unfinished_handshake_is_dropped() {
    let (network, address) = listen(Patience { greeting: Duration::from_millis(50), ..PATIENCE });
    let mut stalled = stream(address);
    stalled.write_all(b"GET / HT").unwrap();
    assert_eq!(stalled.read(&mut [0]).unwrap(), 0);
    assert!(network.take().is_empty());
}

#[test]
fn unfinished_handshakes_make_way_for_a_real_one() {
    let (_network, address) = listen(Patience { greeting: 2 * LONG, ..PATIENCE });
    let mut stalled: Vec<_> = (0..128).map(|_| stream(address)).collect();
    join(address);
    assert_eq!(stalled[0].read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_peer_that_answers_no_ping_is_dropped_and_a_quiet_one_stays() {
    let (network, address) = listen(Patience { silence: Duration::from_secs(3), ..PATIENCE });
    let (mut quiet, _silent) = (join(address), join(address));
    let mut said = Vec::new();
    for _ in 0..5 {
        assert!(quiet.read().unwrap().is_ping());
        quiet.flush().unwrap();
        said.extend(remarks(&network));
    }
    assert_eq!(said[2..], ["Peer 2 was dropped, since it no longer answers."]);
}

#[test]
fn a_scene_that_falls_behind_holds_its_peers_back_and_loses_nothing() {
    const COUNT: usize = 200;
    let (network, address) = listen(PATIENCE);
    let message = |index| serde_json::json!([index, "a".repeat(60_000)]);
    let mut peer = join(address);
    let sender = std::thread::spawn(move || {
        (0..COUNT).for_each(|index| peer.send(Frame::text(message(index).to_string())).unwrap());
        peer
    });
    until(|| !network.desk.has_room());
    std::thread::sleep(Duration::from_millis(200));
    assert!(network.desk.trays().weight < Desk::HEAVIEST + (1 << 20));
    let mut heard = Vec::new();
    until(|| {
        heard.extend(network.take().into_iter().filter_map(|arrival| match arrival {
            Arrival::Event(crate::input::NetworkEvent::Message(json)) => Some(json),
            _ => None,
        }));
        heard.len() == COUNT
    });
    assert!(heard.into_iter().eq((0..COUNT).map(message)));
    sender.join().unwrap();
}
