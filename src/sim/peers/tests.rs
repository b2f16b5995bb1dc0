//! Network events in a run, and the form in which they travel.

use serde_json::{Value as Json, json};

use crate::input::NetworkEvent;
use crate::sim::Run;
use crate::testing::{program, start};
use crate::world::Effect;

const EVERYTHING: &str = r#"
    enum Mood { calm, 生气 }
    record Question { prompt: text; points: number = 1; more: [Question] = [] }
    event private
    network event ready
    network event scored(points: number, größe: number = 2)
    network event all(n: number, b: bool, t: text, flat: vec2, at: vec3, c: color, m: Mood, q: Question, l: [[color]])
"#;

/// As released. No edit may change what this means, or how it is written.
const SAMPLE: &str = concat!(
    r##"{"event":"all","args":{"n":0.1,"b":true,"t":"a\"\n门","flat":[1,-2],"at":[0,1.5,3],"c":"#ff8800","##,
    r##""m":"生气","q":{"prompt":"Why?","points":1,"more":[]},"l":[["#00000080","#0000ff"],[]]}}"##
);

/// Prints, messages for peers, and the ids of faults.
fn effects(run: &mut Run) -> Vec<String> {
    let line = |effect| match effect {
        Effect::Print(line) => Some(line.to_string()),
        Effect::Broadcast(text) => Some(text),
        Effect::Fault(fault) => Some(fault.message.id.to_owned()),
        _ => None,
    };
    run.take_effects().filter_map(line).collect()
}

fn after(run: &mut Run, events: impl IntoIterator<Item = NetworkEvent>) -> Vec<String> {
    events.into_iter().for_each(|event| run.feed_network(event));
    run.tick();
    effects(run)
}

/// As it is passed on, or why not.
fn judged(message: &Json) -> String {
    let program = program(EVERYTHING);
    let written = program.read_message(message).and_then(|(event, values)| program.write_message(event, &values));
    written.unwrap_or_else(|refusal| refusal.text())
}

#[test]
fn every_type_has_its_form_and_arrives_as_it_was_sent() {
    let values = r#"0.1, true, "a\"\n门", (1, -2), (0, 1.5, 3), #f80, 生气, Question("Why?"), [[#00000080, blue], []]"#;
    let hear = r#"on all(n, b, t, flat, at, c, m, q, l) { print("{n} {b} {t} {flat} {at} {c} {m} {q} {l}") }"#;
    let sent = effects(&mut start(&format!("{EVERYTHING}\n{hear}\nenter {{ broadcast all({values}) }}")));
    assert_eq!(sent[0], SAMPLE);
    let message = NetworkEvent::Message(serde_json::from_str(SAMPLE).unwrap());
    // Nothing goes back out.
    assert_eq!(after(&mut start(&format!("{EVERYTHING}\n{hear}")), [message]), sent[1..]);
}

#[test]
fn numbers_keep_every_bit() {
    for number in [0.1 + 0.2, 1e300, -5e-324, 9_007_199_254_740_992.0, 1e19, f64::MAX] {
        let passed: Json = judged(&json!({"event": "scored", "args": {"points": number}})).parse().unwrap();
        assert_eq!(passed["args"]["points"].as_f64(), Some(number));
    }
}

#[test]
fn defaults_and_other_spellings_are_taken() {
    assert_eq!(judged(&json!({"event": "ready"})), r#"{"event":"ready","args":{}}"#);
    let scored = |args| judged(&json!({"event": "scored", "args": args}));
    assert_eq!(scored(json!({"points": 3.0})), r#"{"event":"scored","args":{"points":3,"größe":2}}"#);
    assert_eq!(scored(json!({"gro\u{308}ße": 5, "points": 3})), r#"{"event":"scored","args":{"points":3,"größe":5}}"#);
    let loose = SAMPLE.replace("#ff8800", "#F80").replace("#0000ff", "blue").replace(r#","points":1,"more":[]"#, "");
    assert_eq!(judged(&loose.parse().unwrap()), SAMPLE);
}

#[test]
fn a_refusal_names_the_value_and_what_it_should_be() {
    let deep = format!("{}{}", r#"[{"prompt":"","more":"#.repeat(50), "[]".to_owned() + &"}]".repeat(50));
    let changes = [
        ("0.1", "\"1\"", "In `all`, `n` must be a number"),
        ("0.1", "null", "`n` must be a number"),
        ("true", "1", "`b` must be true or false"),
        ("\"Why?\"", "7", "`q.prompt` must be a text"),
        ("[1,-2]", "[1,2,3]", "`flat` must be two numbers"),
        ("1.5", "true", "`at` must be three numbers"),
        ("#ff8800", "#ff88门", "`c` must be a colour"),
        ("#0000ff", "bleu", "`l[0][1]` must be a colour"),
        ("生气", "sad", r#"`m` must be one of "calm", "生气""#),
        ("\"more\":[]", "\"more\":{}", "`q.more` must be a list"),
        ("\"more\":[]", "\"more\":[[]]", "`q.more[0]` must be the fields of a `Question`"),
        ("\"more\":[]", &format!("\"more\":{deep}"), "at most 100 deep"),
        ("\"b\":true,", "", "`all` needs a value for `b`"),
        ("\"points\"", "\"pints\"", "`all` has no value `q.pints`"),
        ("\"all\"", "\"private\"", "no network event `private`"),
        ("\"all\"", "\"peer_left\"", "no network event `peer_left`"),
        ("\"args\"", "\"arg\"", r#"A message looks like this: {"event": "scored", "args": {"points": 3}}"#),
    ];
    for (old, new, words) in changes {
        let refusal = judged(&SAMPLE.replace(old, new).parse().unwrap());
        assert!(refusal.contains(words), "{refusal}");
    }
    for message in [json!([]), json!(null), json!({}), json!({"event": 1}), json!({"event": "ready", "args": []})] {
        assert!(judged(&message).starts_with("A message looks"), "{message}");
    }
}

#[test]
fn only_a_broadcast_of_a_network_event_travels() {
    let scene = "event own\nnetwork event far\nenter { broadcast own; send far; broadcast far }\non far { print(1) }";
    assert_eq!(effects(&mut start(scene)), [r#"{"event":"far","args":{}}"#, "1", "1"]);
}

#[test]
fn a_broadcast_past_the_limit_is_a_fault_and_reaches_nobody() {
    let say = |length: usize| {
        let scene = format!("network event say(t: text)\nenter {{ broadcast say(\"{}\") }}", "a".repeat(length));
        effects(&mut start(&(scene + "\non say { print(1) }")))
    };
    let room = (64 << 10) - r#"{"event":"say","args":{"t":""}}"#.len();
    assert_eq!(say(room).iter().map(String::len).collect::<Vec<_>>(), [64 << 10, 1]);
    assert_eq!(say(room + 1), ["limit_message"]);
}

const LISTENER: &str = r#"
    network event said(word: text)
    on peer_joined(id) { print("+{id}") }
    on peer_left(id) { print("-{id}") }
    object ear { paused: true; on said(word) { print(word) } }
"#;

fn said(word: impl Into<Json>) -> NetworkEvent {
    NetworkEvent::Message(json!({"event": "said", "args": {"word": word.into()}}))
}

#[test]
fn a_restart_is_told_who_is_there_and_loses_nothing() {
    let mut run = start(LISTENER);
    let events = [NetworkEvent::Joined(1), said("a"), NetworkEvent::Joined(2), NetworkEvent::Left(1)];
    assert_eq!(after(&mut run, events), ["+1", "a", "+2", "-1"]);
    run.feed_network(said("b"));
    run.restart();
    assert_eq!(after(&mut run, []), ["+2", "b"]);
}

#[test]
fn what_waits_over_a_reload_means_what_the_new_text_declares() {
    let mut run = start(LISTENER);
    [said("a"), said(2)].into_iter().for_each(|event| run.feed_network(event));
    run.reload(program(&format!("network event first\n{}", LISTENER.replace("word: text", "word: number"))));
    assert_eq!(after(&mut run, []), ["2"]);
}
