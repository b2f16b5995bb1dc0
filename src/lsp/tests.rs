//! The protocol, with a server that is handed its messages.

use lsp_server::{ErrorCode, Message, Notification, Request};
use serde_json::{Value, json};

use super::server::Server;
use crate::platform::Disk;
use crate::source::{Files, MemoryFiles};

const URI: &str = "file:///my%20%E9%97%A8/main.vrflow";

/// Every part of the grammar, with wide characters and Windows line ends.
const CROWDED: &str = "\u{FEFF}use \"门.vrflow\" as m // 🚪\r\n/// 说明\r\nenum E { a, 乙 }\r\nrecord R { n: [E] = [a]; t: text }\r\n\
    event e(n: number)\r\ninput { j: button = key.a.hold(1s) or xr.left.a }\r\nbehavior B: Lamp { var v = #f80 }\r\n\
    for i in 1..<3 { object: m.门 { with B（v： red） } }\r\nfn f(x: number): bool { return if x > 0 then true else false }\r\n\
    machine k { final state s { ui(anchor: top) { button(\"😀{f(1)}{dt:1}\") { -> recall s } } }\r\n\
    on e(n) if n not in [1] { race { wait for j.pressed; animate sky to red over 1s using linear } } }\r\n\
    test \"é\" { send e(n: 1) to scene; expect scene is not k.s within 2ms }\r\n";

struct Editor<'a>(Server<'a>);

impl<'a> Editor<'a> {
    fn opening(disk: &'a dyn Files, text: &str) -> Self {
        let mut editor = Self(Server::new(disk));
        editor.ask("initialize", json!({ "capabilities": {} })).unwrap();
        let document = json!({ "uri": URI, "languageId": "vrflow", "version": 0, "text": text });
        editor.tell("textDocument/didOpen", json!({ "textDocument": document }));
        editor
    }

    fn tell(&mut self, method: &str, parameters: Value) {
        self.0.receive(Notification::new(method.into(), parameters).into());
    }

    fn edit(&mut self, version: usize, changes: Value) {
        let document = json!({ "uri": URI, "version": version });
        self.tell("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Result<Value, i32> {
        let mut sent = Vec::new();
        self.0.receive(Request::new(1.into(), method.into(), parameters).into()).unwrap().write(&mut sent).unwrap();
        match Message::read(&mut &sent[..]).unwrap() {
            Some(Message::Response(response)) => response.response_result.map_err(|error| error.code),
            other => panic!("{method} got {other:?}"),
        }
    }

    /// With the parameters of every request at once.
    fn ask_at(&mut self, method: &str, line: usize, character: usize) -> Result<Value, i32> {
        let parameters = json!({
            "textDocument": { "uri": URI }, "position": { "line": line, "character": character },
            "range": range(line, 0, character), "newName": "新", "options": { "tabSize": 2, "insertSpaces": true },
            "context": { "triggerKind": 1, "includeDeclaration": true, "diagnostics": [] },
        });
        self.ask(&format!("textDocument/{method}"), parameters)
    }

    fn diagnostics(&mut self) -> Vec<Value> {
        let parameters = |message| match message {
            Message::Notification(notice) => notice.params,
            other => panic!("{other:?}"),
        };
        self.0.diagnose().into_iter().map(parameters).collect()
    }

    #[track_caller]
    fn survives(&mut self, methods: &str, line: usize, character: usize) {
        for method in methods.split(' ') {
            let answer = self.ask_at(method, line, character);
            let is_declined = answer == Err(ErrorCode::RequestFailed as i32);
            assert!(answer.is_ok() || is_declined, "{method} at {line}:{character} gives {answer:?}");
        }
        self.0.workspace.tidy();
    }
}

fn range(line: usize, start: usize, end: usize) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

const AT_A_PLACE: &str = "completion signatureHelp hover definition references documentHighlight rename codeAction";
const OF_THE_FILE: &str = "documentSymbol semanticTokens/full documentColor formatting";

fn disk() -> MemoryFiles {
    MemoryFiles::default().with("/my 门/门.vrflow", "kind 门: Lamp { }")
}

#[test]
fn every_prefix_of_a_scene_gets_its_answers() {
    let disk = disk();
    let methods: Vec<&str> = AT_A_PLACE.split(' ').chain(OF_THE_FILE.split(' ')).collect();
    for text in [CROWDED, include_str!("../../examples/hello.vrflow")] {
        let mut editor = Editor::opening(&disk, "");
        for (version, (end, letter)) in (1..).zip(text.char_indices()) {
            let prefix = &text[..end + letter.len_utf8()];
            editor.edit(version, json!([{ "text": prefix }]));
            assert!(editor.diagnostics().iter().any(|published| published["version"] == version), "{prefix}");
            let (line, character) = (prefix.matches('\n').count(), prefix.len());
            // In the longer text the requests take turns, to keep this to seconds.
            let asked = if text == CROWDED { &methods[..] } else { &methods[version % methods.len()..][..1] };
            asked.iter().for_each(|method| editor.survives(method, line, character));
        }
    }
}

#[test]
fn every_position_gets_every_answer_also_beyond_the_text() {
    let disk = disk();
    let mut editor = Editor::opening(&disk, CROWDED);
    let published = editor.diagnostics();
    assert!(published[0]["diagnostics"].as_array().unwrap().iter().all(|it| it["severity"] == 2), "{published:?}");
    for (line, text) in CROWDED.lines().chain(["", ""]).enumerate() {
        (0..text.encode_utf16().count() + 2).for_each(|character| editor.survives(AT_A_PLACE, line, character));
    }
    editor.survives(AT_A_PLACE, u32::MAX as usize, u32::MAX as usize);
}

#[test]
fn edits_and_answers_count_in_utf_16() {
    let disk = disk();
    let mut editor = Editor::opening(&disk, "var 分 = 0\r\nenter { print(\"😀😀\" + \"{分}\") }\r\n");
    editor.edit(1, json!([{ "range": range(1, 15, 17), "text": "" }, { "range": range(1, 23, 24), "text": "分数" }]));
    assert_eq!(editor.diagnostics()[0]["diagnostics"][0]["range"], range(1, 23, 25));
    editor.edit(2, json!([{ "range": range(0, 5, 5), "text": "数" }]));
    let edits = json!([{ "range": range(0, 4, 6), "newText": "新" }, { "range": range(1, 23, 25), "newText": "新" }]);
    assert_eq!(editor.ask_at("rename", 1, 24).unwrap()["changes"][URI], edits);

    let tokens = editor.ask_at("semanticTokens/full", 0, 0).unwrap()["data"].clone();
    let places: Vec<&[Value]> = tokens.as_array().unwrap().chunks(5).map(|token| &token[..3]).collect();
    assert_eq!(json!(places[3..8]), json!([[1, 0, 5], [0, 8, 5], [0, 6, 4], [0, 7, 1], [0, 2, 2]]));
}

#[test]
fn the_diagnostics_of_a_used_file_come_and_go_with_the_use() {
    let disk = MemoryFiles::default().with("/my 门/a b.vrflow", "var = 1");
    let mut editor = Editor::opening(&disk, "use \"a b.vrflow\"");
    let counts = |editor: &mut Editor| -> Value {
        editor.diagnostics().iter().map(|it| json!([it["uri"], it["diagnostics"].as_array().unwrap().len()])).collect()
    };
    let used = "file:///my%20%E9%97%A8/a%20b.vrflow";
    assert_eq!(counts(&mut editor), json!([[used, 1], [URI, 0]]));
    editor.edit(1, json!([{ "text": "var = 2" }]));
    assert_eq!(counts(&mut editor), json!([[used, 0], [URI, 1]]));
    editor.tell("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(counts(&mut editor), json!([[URI, 0]]));
}

#[test]
fn a_definition_in_std_is_shown_in_a_copy() {
    let mut editor = Editor::opening(&Disk, "use std.vr\nobject cup { with Grabbable }");
    let found = editor.ask_at("definition", 1, 20).unwrap()[0].take();
    let path = super::uri::path(&found["uri"].as_str().unwrap().parse().unwrap());
    let line = found["range"]["start"]["line"].as_u64().unwrap() as usize;
    assert!(std::fs::read_to_string(&path).unwrap().lines().nth(line).unwrap().starts_with("behavior Grabbable"));
    drop(editor);
    assert!(!path.exists());
}

#[test]
fn what_is_too_deep_or_too_long_gets_an_answer() {
    let disk = disk();
    for piece in ["[", "(", "f(", "{", "\"{", "a.", "1 + ", "-", "not ", "if a then ", "😀", "\0", "\r"] {
        for start in ["var x: ", "var x = "] {
            let mut editor = Editor::opening(&disk, &format!("{start}{}", piece.repeat(5000)));
            assert!(!editor.diagnostics().is_empty());
            editor.survives(AT_A_PLACE, 0, usize::from(u16::MAX) * 4);
            editor.survives(OF_THE_FILE, 0, 0);
        }
    }
}

#[test]
fn a_new_tab_is_a_scene_of_its_own() {
    let disk = disk();
    let mut editor = Editor::opening(&disk, "");
    let document = json!({ "uri": "untitled:Untitled-1", "languageId": "vrflow", "version": 1, "text": "sky: 1" });
    editor.tell("textDocument/didOpen", json!({ "textDocument": document }));
    let published = editor.diagnostics().pop().unwrap();
    assert_eq!((&published["uri"], &published["diagnostics"][0]["code"]), (&document["uri"], &json!("wrong-type")));
}

#[test]
fn a_wrong_request_gets_an_error_and_changes_nothing() {
    let disk = disk();
    assert_eq!(Editor(Server::new(&disk)).ask_at("hover", 0, 0), Err(ErrorCode::ServerNotInitialized as i32));
    let mut editor = Editor::opening(&disk, "sky: red");
    assert_eq!(editor.ask_at("moniker", 0, 0), Err(ErrorCode::MethodNotFound as i32));
    assert_eq!(editor.ask("textDocument/hover", json!([1])), Err(ErrorCode::InvalidParams as i32));
    assert_eq!(editor.ask("initialize", json!({})), Err(ErrorCode::InvalidRequest as i32));
    let gone = json!({ "textDocument": { "uri": "file:///gone.vrflow" } });
    assert_eq!(editor.ask("textDocument/documentSymbol", gone), Ok(Value::Null));
    editor.edit(1, json!("no list"));
    assert_eq!(editor.ask_at("documentColor", 0, 0).unwrap()[0]["range"], range(0, 5, 8));
}
