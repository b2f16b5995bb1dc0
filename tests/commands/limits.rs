//! Scenes that go past the limits of `docs/limits.md`. Those of the network are in `network.rs`.
//!
//! Each runs alone, in a process whose memory and processor time are capped.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::harness::{Folder, Running, finish};

/// 6 GiB, and seconds enough that only a case with no end meets them, even with little optimisation.
const CAPS: &str = "ulimit -v 6291456 && ulimit -t 120 && ulimit -c 0 && exec \"$0\" \"$@\"";
/// In bytes, for all that one case says.
const SHORT: usize = 4000;

static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// What each is, its text, and words that its message must have.
type Case = (&'static str, String, &'static str);

fn sources() -> Vec<Case> {
    let nest = |open: &str, core: &str, close: &str, count| [&open.repeat(count), core, &close.repeat(count)].concat();
    let value = |text: String| format!("let a = {text}");
    vec![
        ("a huge file", format!("//{}", "x".repeat(16 << 20)), "16 MiB"),
        ("brackets", value(nest("(", "1", ")", 100_000)), "more than 256"),
        ("lists", value(nest("[", "1", "]", 100_000)), "more than 256"),
        ("unclosed brackets", value("(".repeat(100_000)), "more than 256"),
        ("texts in texts", value(nest("\"{", "1", "}\"", 100_000)), "more than 256"),
        ("states", nest("state a {\n", "", "}\n", 50_000), "more than 256"),
        ("operators", value(nest("", "1", " + 1", 200_000)), "more than 256"),
        ("nots", value(nest("not ", "true", "", 200_000)), "more than 256"),
        ("members", value(nest("", "self", ".parent", 200_000)), "more than 256"),
        ("a long line", value(format!("\"{}", "x".repeat(200_000))), "no closing quote"),
    ]
}

fn scenes() -> Vec<Case> {
    let chain = |count: usize, link: fn(usize, usize) -> String| (0..count).map(|i| link(i + 1, i)).collect::<String>();
    let generations = chain(60, |i, j| format!("kind K{i} {{ object a: K{j}; object: K{j} }}\n"));
    let bases = chain(300, |i, j| format!("kind K{i}: K{j} {{ }}\n"));
    let written = [
        ("a long name", format!("let a = {}", "x".repeat(200_000)), "I don't know the name"),
        ("a slip at the end of a long line", format!("let a = [{}oops]", "1, ".repeat(70_000)), "`oops`"),
        ("kinds that each hold two of the last", format!("kind K0 {{ }}\n{generations}object: K60"), "2 million"),
        ("a long line of bases", format!("kind K0 {{ }}\n{bases}"), "too many kinds"),
    ];
    written.into_iter().chain(SCENES.iter().map(|&(name, text, words)| (name, text.into(), words))).collect()
}

const SCENES: &[(&str, &str, &str)] = &[
    // Calls and steps.
    ("calls", "fn f(): number { return f() + f() }\nenter { print(f()) }", "more than 256 calls"),
    ("a loop", "enter { forever { } }", "100 million steps"),
    ("a loop in many", "kind A { every tick { forever { } } }\nfor i in 1..5000 { object: A }", "100 million steps"),
    (
        "a loop in many, after a wait",
        "kind A { enter { wait dt; forever { } } }\nfor i in 1..5000 { object: A }",
        "100 million steps",
    ),
    ("a short period with a long block", "every 0.00000001 { repeat 1000000 { } }", "100 million steps"),
    (
        "fors that make nothing",
        "for i in 1..100000 { for j in 1..100000 { for k in i..0 { object { } } } }",
        "100 million steps",
    ),
    (
        "comparing lists that share their items",
        "record R { a: [R] }\nenter { var r = R(a: []); repeat 100 { r = R(a: [r, r]) }; print(r == r) }",
        "100 million steps",
    ),
    (
        "a loop that looks for the nearest",
        "kind A { }\nfor i in 1..1000 { object: A }\nenter { forever { let a = nearest(A) } }",
        "100 million steps",
    ),
    ("a loop that writes a list out", "let a = 1..100000\nenter { forever { let b = \"{a}\" } }", "100 million steps"),
    // Events.
    ("a chain of events", "event e\non e { send e }\nenter { send e }", "1,000 events"),
    ("a chain of transitions", "state a { on finished -> b }\nstate b { on finished -> a }", "1,000 events"),
    ("a flood of events", "event e\nenter { forever { send e } }\non e { }", "10 million events"),
    (
        "a flood of broadcasts",
        "event e\nkind A { on e { } }\nfor i in 1..1000 { object: A }\nenter { repeat 1000000 { broadcast e } }",
        "10 million events",
    ),
    // Objects.
    ("a for of 100 million", "for i in 1..100000000 { object { } }", "10 million items"),
    ("a for of 5 million", "for i in 1..5000000 { object { } }", "2 million objects"),
    ("two fors of 100 million", "for i in 1..10000 { for j in 1..10000 { object { } } }", "2 million objects"),
    ("many-part models", "use std.models.people\nfor i in 1..1000000 { object: Nurse }", "2 million objects"),
    ("a kind that holds itself", "kind A { object: A }\nobject: A", "hold itself"),
    ("a state that holds its kind", "kind A { state s { object: A; object: A } }\nobject: A", "hold itself"),
    ("a kind that spawns itself", "kind A { enter { spawn A() } }\nobject: A", "spawns another"),
    ("a kind that spawns two", "kind A { enter { spawn A(); spawn A() } }\nobject: A", "spawns another"),
    ("waiting blocks", "every tick { repeat 900000 { start { wait 1000min } } }", "4 million blocks"),
    // Bodies.
    (
        "bodies spawned at one place",
        "kind B { shape: sphere(0.1); body: dynamic }\nevery 0.00001 { spawn B() }",
        "250000 pairs",
    ),
    (
        "triggers that rush to one place",
        "for i in 1..20000 { object { shape: sphere(0.1); body: trigger; position: (i, 0, 0)\n\
         after dt { animate position.x to 0 over dt } } }",
        "250000 pairs",
    ),
    // Lists and texts.
    ("a list that grows", "var a = [1]\nenter { forever { a.add(1) } }", "10 million items"),
    ("a list that is joined to", "var a = [1]\nenter { forever { a = a + [1] } }", "10 million items"),
    ("a list that doubles", "var a = [1]\nenter { forever { a += a } }", "10 million items"),
    ("a text that grows", "var a = \"x\"\nenter { forever { a += \"x\" } }", "100 million steps"),
    ("a text that doubles", "var a = \"x\"\nenter { forever { a = \"{a}{a}\" } }", "16 MiB"),
    ("a list of lists", "var a = [[1]]\nenter { forever { a.add(1..1000000) } }", "2 GiB"),
    (
        "texts in many objects",
        "let long = pad_left(\"\", 1000000, \"x\")\nkind A { var own = trim(long) }\nfor i in 1..100000 { object: A }",
        "2 GiB",
    ),
    ("records in records", "record R { a: [R] }\nvar r = R(a: [])\nenter { forever { r = R(a: [r]) } }", "256 deep"),
    ("a record put in itself", "record R { a: [R] }\nvar r = R(a: [])\nenter { forever { r.a = [r] } }", "256 deep"),
    (
        "a stored record that shares its items",
        "record R { a: [R] }\nstored var r = R(a: [])\nenter { wait dt; repeat 40 { r = R(a: [r, r]) } }",
        "too much to be stored",
    ),
    // The files that `folder` writes.
    ("a huge model", "object { shape: model(\"huge.glb\") }", "1 GiB"),
    ("a model that claims a huge buffer", "object { shape: model(\"claim.gltf\") }", "1 GiB"),
    ("a picture that claims a huge side", "object { shape: box(1, 1, 1); texture: \"claim.png\" }", "16384"),
];

#[test]
fn source_past_a_limit_is_refused_by_each_command_that_reads_it() {
    for (name, text, words) in sources() {
        let folder = Folder::with(&text);
        for command in ["check", "fmt", "graph"] {
            is_refused(&folder, &format!("{command} scene.vrflow"), name, words);
        }
        assert!(std::fs::read(folder.path("scene.vrflow")).unwrap() == text.as_bytes(), "{name} was changed");
    }
}

#[test]
fn a_scene_past_a_limit_gets_a_short_message_that_names_it() {
    let folder = folder();
    for (name, text, words) in scenes() {
        folder.write("scene.vrflow", text);
        is_refused(&folder, "run scene.vrflow --headless --ticks 6", name, words);
    }
}

#[test]
fn much_that_is_within_the_limits_is_no_fault() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    for text in [
        // A list counts once however many hold it, and not at all once it is dropped.
        "let long = 1..1000000\nkind A { var own = long }\nfor i in 1..1000 { object: A }\n\
         enter { repeat 60 { var copy = long; copy[0] = 0 } }",
        "record R { a: [R] }\nvar r = R(a: [])\nenter { repeat 127 { r = R(a: [r, r]) } }",
        "object { shape: box(200, 1, 200); body: solid }\n\
         for i in 1..2000 { object { shape: box(1, 1, 1); body: dynamic; position: (i % 50, 1, floor(i / 50)) } }",
    ] {
        finish(&mut capped(&Folder::with(text), "run scene.vrflow --headless --ticks 3")).status(0);
    }
}

#[test]
fn a_run_whose_lists_share_their_items_is_recorded_and_replayed() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = Folder::with("record R { a: [R] }\nvar r = R(a: [])\nafter dt { repeat 100 { r = R(a: [r, r]) } }");
    finish(&mut capped(&folder, "run scene.vrflow --headless --ticks 3 --record run.jsonl")).status(0);
    finish(&mut capped(&folder, "run scene.vrflow --headless --replay run.jsonl")).status(0);
}

#[test]
fn a_reload_copies_no_more_than_fits() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    for (text, words) in [
        ("let long = 1..1000000\nkind A { var own = long }\nfor i in 1..1000 { object: A }", "Nothing was reset"),
        ("record R { a: [R] }\nvar r = R(a: [])\nenter { repeat 100 { r = R(a: [r, r]) } }", "more than 2 GiB"),
    ] {
        let text = format!("{text}\nafter dt {{ print(\"begun\") }}\n");
        let folder = Folder::with(&text);
        let mut running = Running::start(&mut capped(&folder, "run scene.vrflow --headless"));
        running.wait_for("begun");
        folder.save("scene.vrflow", &format!("{text}object {{ }}"));
        running.wait_for(words);
    }
}

#[test]
fn an_editor_is_told_of_source_past_a_limit_and_still_gets_answers() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = Folder::with("");
    let uri = format!("file://{}", folder.path("scene.vrflow").display());
    for (name, text, words) in sources() {
        let mut child = capped(&folder, "lsp --stdio").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), std::io::BufReader::new(child.stdout.take().unwrap()));
        let mut ask = |method: &str, parameters: Value, is_request: bool| {
            let message: Message = match is_request {
                true => Request::new(1.into(), method.into(), parameters).into(),
                false => Notification::new(method.into(), parameters).into(),
            };
            message.write(&mut input).and_then(|()| input.flush()).unwrap();
        };
        let mut next = || json!(Message::read(&mut output).unwrap().unwrap_or_else(|| panic!("{name} ended it")));
        ask("initialize", json!({ "capabilities": {} }), true);
        next();
        ask("initialized", json!({}), false);
        let document = json!({ "uri": uri, "languageId": "vrflow", "version": 1, "text": text });
        ask("textDocument/didOpen", json!({ "textDocument": document }), false);
        let said = next()["params"]["diagnostics"].to_string();
        assert!(said.contains(words) && said.len() < SHORT, "{name}: {said:.4000}");
        for method in ["hover", "completion", "documentSymbol", "formatting", "semanticTokens/full"] {
            let (position, options) =
                (json!({ "line": 0, "character": 9 }), json!({ "tabSize": 2, "insertSpaces": true }));
            let at = json!({ "textDocument": { "uri": uri }, "position": position, "options": options });
            ask(&format!("textDocument/{method}"), at, true);
            assert_eq!(next()["id"], 1, "{name}: {method}");
        }
        ask("shutdown", Value::Null, true);
        next();
        ask("exit", Value::Null, false);
        assert!(child.wait().unwrap().success(), "{name}");
    }
}

#[track_caller]
fn is_refused(folder: &Folder, arguments: &str, name: &str, words: &str) {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let ended = finish(&mut capped(folder, arguments));
    // A message may be wrapped anywhere.
    let said = ended.err.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_right = ended.status == Some(1) && said.contains(words) && ended.err.len() + ended.out.len() < SHORT;
    assert!(is_right, "{name}: `{arguments}` ended with {:?}, and said:\n{:.4000}", ended.status, ended.err);
}

fn capped(folder: &Folder, arguments: &str) -> Command {
    let mut command = folder.command_of("sh".as_ref(), "");
    command.args(["-c", CAPS, env!("CARGO_BIN_EXE_vrflow")]).args(arguments.split(' '));
    command
}

fn folder() -> Folder {
    let folder = Folder::with("");
    // It has no contents, and so takes no room on the disk.
    std::fs::File::create(folder.path("huge.glb")).unwrap().set_len((1 << 30) + 1).unwrap();
    let buffers = json!([{ "byteLength": 1u64 << 40, "uri": "data:application/octet-stream;base64,AAAA" }]);
    folder.write("claim.gltf", json!({ "asset": { "version": "2.0" }, "buffers": buffers }).to_string());
    let chunk =
        |body: &[u8]| [&(body.len() as u32 - 4).to_be_bytes(), body, &crc32fast::hash(body).to_be_bytes()].concat();
    let side = 100_000u32.to_be_bytes();
    let header = chunk(&[b"IHDR".as_slice(), &side, &side, &[8, 6, 0, 0, 0]].concat());
    folder.write("claim.png", [b"\x89PNG\r\n\x1a\n".to_vec(), header, chunk(b"IDAT\0"), chunk(b"IEND")].concat());
    folder
}
