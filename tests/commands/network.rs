//! Scenes that talk to each other, and to other programs, on loopback.

use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::harness::{Folder, Running, finish, skip};

const SCENE: &str = r#"
network event ask(n: number)
network event answer(n: number)
network event note(words: text)
network event stop
var asked = 0
on ask(n) { asked += 1; broadcast answer(2 * n) }
on note(words) { print("note of {count(words)}") }
on peer_joined(id) { print("hello {id}") }
on peer_left(id) { print("bye {id}") }
on stop { print("asked {asked} times"); broadcast note("last"); quit() }
"#;
const STOP: &str = r#"{"event":"stop","args":{}}"#;
const LAST: &str = r#"{"event":"note","args":{"words":"last"}}"#;

fn event(name: &str, n: usize) -> String {
    format!(r#"{{"event":"{name}","args":{{"n":{n}}}}}"#)
}

/// With its address, as in `127.0.0.1:9000`.
fn listen(folder: &Folder, more: &str) -> (Running, String) {
    let command = format!("run scene.vrflow --headless --listen 127.0.0.1:0 {more}");
    let mut running = Running::start(&mut folder.command(&command));
    let address = running.wait_for("Listening on ws://").split_once("ws://").unwrap().1.to_owned();
    (running, address)
}

struct Peer(WebSocket<TcpStream>);

impl Peer {
    fn join(address: &str) -> Self {
        Self::knock(address, "", None).unwrap()
    }

    /// Or the status of the refusal.
    fn knock(address: &str, query: &str, origin: Option<&str>) -> Result<Self, u16> {
        let mut request = format!("ws://{address}/{query}").into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())));
        match tungstenite::client(request, patient(TcpStream::connect(address).unwrap())) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn send(&mut self, message: impl Into<Message>) {
        self.0.send(message.into()).unwrap();
    }

    fn next(&mut self) -> Option<String> {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return Some(text.to_string()),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    /// All until the other side closes.
    fn rest(mut self) -> Vec<String> {
        std::iter::from_fn(|| self.next()).collect()
    }
}

fn patient(stream: TcpStream) -> TcpStream {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

#[test]
fn two_scenes_exchange_events_and_each_replays_with_no_network() {
    let folder = Folder::with(SCENE);
    let handlers = "on peer_joined(id) { print(\"joined {id}\"); broadcast ask(1) }\non note(words) { print(words) }\n\
                    on answer(n) { print(n); if n < 8 { broadcast ask(n) } else { broadcast stop } }\non peer_left { quit() }";
    folder.write("guest.vrflow", SCENE.split("var").next().unwrap().to_owned() + handlers);
    let (mut host, address) = listen(&folder, "--token 密&=%20 --record host.jsonl");
    let localhost = address.replace("127.0.0.1", "localhost");
    let command = format!("run guest.vrflow --headless --connect {localhost} --token 密&=%20 --record guest.jsonl");
    let mut guest = Running::start(&mut folder.command(&command));
    assert_eq!((guest.status(), host.status()), (Some(0), Some(0)));
    for (running, replay, printed) in [
        (host, "scene.vrflow --replay host.jsonl", "hello 1\nasked 3 times\nnote of 4\n"),
        (guest, "guest.vrflow --replay guest.jsonl", "joined 0\n2\n4\n8\nlast\n"),
    ] {
        assert!(printed.lines().all(|line| running.heard.iter().any(|heard| heard == line)), "{:?}", running.heard);
        assert!(!running.heard.concat().contains('密'));
        folder.run(&format!("run {replay} --headless")).status(0).prints(printed);
    }
}

#[test]
fn a_client_from_another_library_takes_part() {
    let has_library = |python: &&str| {
        Command::new(python).args(["-c", "import websockets"]).output().is_ok_and(|it| it.status.success())
    };
    // Debian's packages are for Debian's own Python, which may not be the first on the path.
    let Some(python) = ["/usr/bin/python3", "python3"].into_iter().find(has_library) else {
        return skip("there is no Python with `websockets`");
    };
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "--token sesame");
    let script = include_str!("network/client.py");
    let mut client = Command::new(python);
    finish(client.args(["-c", script, &format!("ws://{address}/?token=sesame")]).env("no_proxy", "*"))
        .status(0)
        .prints(
            "In `ask`, `n` must be a number\n{'event': 'answer', 'args': {'n': 6}}\n\
         {'event': 'note', 'args': {'words': 'last'}}\n1000\n",
        );
    assert_eq!(host.status(), Some(0));
}

#[test]
fn an_event_reaches_every_other_peer_once() {
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "");
    let [mut sender, second, third] = [(); 3].map(|()| Peer::join(&address));
    sender.send("\u{feff}{ \"args\": {\"n\": 1.0}, \"event\": \"ask\" }\r\n");
    assert_eq!(sender.next(), Some(event("answer", 2)));
    sender.send(STOP);
    assert_eq!(sender.rest(), [LAST]);
    for other in [second, third] {
        assert_eq!(other.rest(), [&event("ask", 1), &event("answer", 2), STOP, LAST]);
    }
    host.wait_for("asked 1 times");
}

#[test]
fn a_bad_message_gets_an_error_and_changes_nothing() {
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "");
    let [mut peer, witness] = [(); 2].map(|()| Peer::join(&address));
    let padded = |length: usize| event("ask", 1) + &" ".repeat(length - event("ask", 1).len());
    for (message, words) in [
        (Message::text("hello"), "isn't JSON"),
        (Message::text(""), "isn't JSON"),
        (Message::text("[".repeat(60_000)), "isn't JSON"),
        (Message::text(r#"{"event":"ask","args":{"n":1e999}}"#), "isn't JSON"),
        (Message::text("[1]"), "looks like this"),
        (Message::text(event("aks", 1)), "no network event `aks`"),
        (Message::text(r#"{"event":"ask","args":{"n":"1"}}"#), "must be a number"),
        (Message::binary(event("ask", 1)), "must be text"),
        (Message::text(padded((64 << 10) + 1)), "at most 64 KiB"),
    ] {
        peer.send(r#"{"error":"this is never answered"}"#);
        peer.send(message);
        let reply = peer.next().unwrap();
        assert!(reply.starts_with(r#"{"error":""#) && reply.contains(words), "{reply}");
    }
    let mut huge = Peer::join(&address);
    huge.send(padded(3 << 20));
    assert_eq!(huge.rest(), [r#"{"error":"A message can have at most 64 KiB"}"#]);
    peer.send(padded(64 << 10));
    assert_eq!(peer.next(), Some(event("answer", 2)));
    peer.send(STOP);
    assert_eq!(witness.rest(), [&event("ask", 1), &event("answer", 2), STOP, LAST]);
    host.wait_for("asked 1 times");
}

#[test]
fn messages_past_the_rate_are_refused() {
    const SENT: usize = 20_000;
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "");
    let mut peer = Peer::join(&address);
    (0..SENT).for_each(|n| peer.0.write(event("ask", n).into()).unwrap());
    peer.0.flush().unwrap();
    let (refused, answered): (Vec<_>, Vec<_>) =
        (0..SENT).map(|_| peer.next().unwrap()).partition(|reply| reply.contains("at most 1000 messages a second"));
    assert!(!refused.is_empty() && answered[..1000].iter().cloned().eq((0..1000).map(|n| event("answer", 2 * n))));
    Peer::join(&address).send(STOP);
    host.wait_for(&format!("asked {} times", answered.len()));
}

#[test]
fn a_wrong_or_missing_token_is_refused() {
    let (folder, page) = (Folder::with(SCENE), Some("http://localhost"));
    let (mut host, address) = listen(&folder, "--token sesame");
    for query in ["", "?token=", "?token=sesam", "?token=sesamf", "?token=sesame2"] {
        assert_eq!([None, page].map(|origin| Peer::knock(&address, query, origin).err()), [Some(401); 2]);
    }
    let mut guest =
        Running::start(&mut folder.command(&format!("run scene.vrflow --headless --connect {address}?token=sesamf")));
    guest.wait_for("the password is wrong");
    Peer::knock(&address, "?room=1&token=%73esame", page).unwrap().send(STOP);
    host.wait_for("hello 1");
    assert_eq!(host.status(), Some(0));
    assert!(![host.heard.concat(), guest.heard.concat()].concat().contains("sesam"));

    let (mut host, address) = listen(&folder, "");
    assert_eq!(["", "?token="].map(|query| Peer::knock(&address, query, page).err()), [Some(403); 2]);
    host.wait_for("a web page needs a password");
}

#[test]
fn one_peer_too_many_is_refused_until_another_leaves() {
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "");
    let mut peers: Vec<_> = (0..64).map(|_| Peer::join(&address)).collect();
    assert_eq!(Peer::knock(&address, "", None).err(), Some(503));
    peers.pop();
    host.wait_for("bye 64");
    peers.push(Peer::join(&address));
    host.wait_for("hello 65");
}

#[test]
fn a_peer_that_takes_nothing_is_dropped_while_the_others_are_served() {
    let folder = Folder::with(format!("{SCENE}on answer {{ broadcast note(\"{}\") }}", "a".repeat(60_000)));
    let (mut host, address) = listen(&folder, "");
    let (_unfinished, _slow, mut peer) =
        (TcpStream::connect(&address).unwrap(), Peer::join(&address), Peer::join(&address));
    for batch in 0..40 {
        (0..10).for_each(|_| peer.send(event("ask", batch)));
        for _ in 0..10 {
            assert_eq!(peer.next(), Some(event("answer", 2 * batch)));
            assert!(peer.next().unwrap().len() > 60_000);
        }
    }
    host.wait_for("Peer 1 was dropped, since it didn't keep up");
    host.wait_for("bye 1");
}

#[test]
fn a_reload_changes_which_events_are_declared() {
    let folder = Folder::with(SCENE);
    let (mut host, address) = listen(&folder, "");
    let mut peer = Peer::join(&address);
    folder.save("scene.vrflow", &SCENE.replace("ask(", "query("));
    host.wait_for("Reloaded.");
    peer.send(event("ask", 1));
    assert!(peer.next().unwrap().contains("no network event `ask`"));
    peer.send(event("query", 2));
    assert_eq!(peer.next(), Some(event("answer", 4)));
}

#[test]
fn a_client_runs_on_without_its_server_and_joins_again() {
    let (folder, server) = (Folder::with(SCENE), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = server.local_addr().unwrap().port();
    let mut guest = Running::start(&mut folder.command(&format!("run scene.vrflow --headless --connect {port}")));
    for round in 0..2 {
        drop(server.accept().unwrap());
        guest.wait_for("warning[not-joined]");
        let mut host = Peer(tungstenite::accept(patient(server.accept().unwrap().0)).unwrap());
        guest.wait_for("hello 0");
        // A client neither answers what it can't take, nor limits the rate.
        host.send(event("aks", 1));
        host.send(r#"{"error":"no such luck"}"#);
        (0..3000).for_each(|_| host.send(event("ask", round)));
        (0..3000).for_each(|_| assert_eq!(host.next(), Some(event("answer", 2 * round))));
        guest.wait_for("no network event `aks`");
        guest.wait_for("no such luck");
        drop(host);
        guest.wait_for("bye 0");
    }
}

#[test]
fn what_a_client_broadcasts_as_it_starts_and_quits_gets_out() {
    let folder = Folder::with(SCENE);
    folder.write("brief.vrflow", "network event note(words: text)\nenter { broadcast note(\"hi\"); quit() }");
    let (mut host, address) = listen(&folder, "");
    for more in ["", "--ticks 0"] {
        folder.run(&format!("run brief.vrflow --headless --connect ws://{address} {more}")).status(0);
        host.wait_for("note of 2");
    }
}

#[test]
fn a_wrong_call_names_its_cause() {
    let (folder, taken) = (Folder::with(SCENE), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    for (flags, words) in [
        (format!("--listen {address}"), "another program is using that port"),
        (format!("--connect wss://{address}/?token=sesame"), "can't encrypt"),
        (format!("--listen 0 --connect {address}"), "cannot be used with"),
        ("--listen localhost".into(), "has no port"),
        ("--listen 0 --token=".into(), "is empty"),
        ("--token sesame".into(), "does nothing by itself"),
    ] {
        let ended = folder.run(&format!("run scene.vrflow --headless --ticks 1 {flags}")).status(2).says(words);
        assert!(!ended.err.contains("sesame"));
    }
}

#[test]
fn a_peer_is_answered_in_english_whatever_the_language() {
    let folder = Folder::with(SCENE);
    let mut running = Running::start(&mut folder.command("run scene.vrflow --headless --listen 127.0.0.1:0 --lang zh"));
    let line = running.wait_for("等待连接");
    let mut peer = Peer::join(line.split(' ').find_map(|word| word.strip_prefix("ws://")).unwrap());
    peer.send(event("nothing", 1));
    assert_eq!(peer.0.read().unwrap().to_text().unwrap(), r#"{"error":"The scene has no network event `nothing`"}"#);
}
