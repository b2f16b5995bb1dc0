//! As many peers as may join, all talking at once through the real program.

use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde::Deserialize;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};
use wait4::Wait4;

use crate::measure::program;
use crate::scale::write;
use crate::verdict;

const PEERS: usize = 64;
const RATE: usize = 100;
const SECONDS: usize = 10;
/// Once nothing has come for this long, the rest is lost.
const GRACE: Duration = Duration::from_secs(10);

/// It checks the order for itself, and reports once everyone has left.
const SCENE: &str = r#"
network event step(peer: number, index: number, sent: number)
var due: [number] = []
var heard = 0
var disordered = 0
var left = 0
on peer_joined { due.add(0) }
on step(peer, index) {
  heard += 1
  if index < due[peer] { disordered += 1 } else { due[peer] = index + 1 }
}
on peer_left {
  left += 1
  if left == count(due) { print("{heard} {disordered}"); quit() }
}
"#;

#[derive(Deserialize)]
struct Relayed {
    args: Step,
}

#[derive(Deserialize)]
struct Step {
    peer: usize,
    index: usize,
    /// In microseconds from the start.
    sent: u128,
}

struct Peer {
    socket: WebSocket<TcpStream>,
    sent: usize,
    /// The next index from each of the others.
    due: [usize; PEERS],
}

pub fn network(folder: &Path) {
    let mut command = program();
    command.arg("run").arg(write(folder, "relay", SCENE)).args(["--headless", "--listen", "127.0.0.1:0"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("a running scene");
    let mut remarks = BufReader::new(child.stderr.take().expect("its remarks")).lines().map_while(Result::ok);
    let address = remarks.find_map(|line| Some(line.split_once("ws://")?.1.to_owned())).expect("its address");
    let mut peers: Vec<Peer> = (0..PEERS).map(|_| join(&address)).collect();

    let (each, start) = (RATE * SECONDS, Instant::now());
    let (wanted, mut disordered, mut delays) = (PEERS * (PEERS - 1) * each, 0, Vec::new());
    let (mut last_sent, mut last_heard) = (start, start);
    while delays.len() < wanted && last_heard.elapsed() < GRACE {
        for (own, peer) in peers.iter_mut().enumerate() {
            // The peers' clocks are spread over the period.
            let periods = start.elapsed().as_secs_f64() * RATE as f64 + own as f64 / PEERS as f64;
            while peer.sent < each.min(periods as usize) {
                let args = format!(r#"{{"peer":{own},"index":{},"sent":{}}}"#, peer.sent, start.elapsed().as_micros());
                at_once(peer.socket.write(Message::text(format!(r#"{{"event":"step","args":{args}}}"#))));
                (peer.sent, last_sent) = (peer.sent + 1, Instant::now());
            }
            at_once(peer.socket.flush());
            // A backlog mustn't keep the others from sending on time.
            for message in std::iter::from_fn(|| at_once(peer.socket.read())).take(8 * PEERS) {
                let Message::Text(text) = message else { continue };
                let step = serde_json::from_str::<Relayed>(&text).unwrap_or_else(|_| panic!("got {text}")).args;
                disordered += usize::from(step.peer == own || step.index < peer.due[step.peer]);
                peer.due[step.peer] = peer.due[step.peer].max(step.index + 1);
                last_heard = Instant::now();
                delays.push(((last_heard - start).as_micros() - step.sent) as u32);
            }
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let (seconds, rate) = (start.elapsed().as_secs_f64(), each as f64 / (last_sent - start).as_secs_f64());
    drop(peers);

    let report = std::io::read_to_string(child.stdout.take().expect("its output")).expect("text");
    let counts: Vec<usize> = report.split_whitespace().map(|word| word.parse().expect("a count")).collect();
    let used = child.wait4().expect("its end").rusage;
    let (lost, disordered) =
        (wanted.abs_diff(delays.len()) + (PEERS * each).abs_diff(counts[0]), disordered + counts[1]);
    println!(
        "| {PEERS} peers at {rate:.0} messages a second each, for {SECONDS} s | {lost} lost and {disordered} out of order, of {} \
         delivered | none, at {RATE}: {} |",
        wanted + PEERS * each,
        verdict(lost + disordered == 0 && rate >= 0.99 * RATE as f64)
    );
    delays.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| f64::from(delays[delays.len() * percent / 100]) / 1e3);
    let (load, mebibytes) = ((used.utime + used.stime).as_secs_f64() / seconds * 100.0, used.maxrss >> 20);
    println!("| From one of them to another | {median:.0} ms in the median, {slow:.0} ms for 99% | |");
    println!("| The scene that relays them | {load:.0}% of one core, {mebibytes} MiB at its peak | |");
}

fn join(address: &str) -> Peer {
    let stream = TcpStream::connect(address).expect("a connection");
    let config = WebSocketConfig::default().read_buffer_size(8 << 10);
    let joined = tungstenite::client::client_with_config(format!("ws://{address}"), stream, Some(config));
    let (socket, _) = joined.expect("a handshake");
    socket.get_ref().set_nonblocking(true).and_then(|()| socket.get_ref().set_nodelay(true)).expect("a socket");
    Peer { socket, sent: 0, due: [0; PEERS] }
}

/// Nothing, if it would have to wait. What was written then waits in the socket's buffer.
fn at_once<T>(outcome: Result<T, Error>) -> Option<T> {
    match outcome {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => None,
        outcome => Some(outcome.expect("a connection that lasts")),
    }
}
