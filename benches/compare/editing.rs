//! How long the language server takes from an edit to its answer, by the clock on the wall.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::time::Instant;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::measure::program;
use crate::scale::kinds;
use crate::verdict;

const EDITS: usize = 15;
const DIAGNOSTICS: &str = "publishDiagnostics";

/// What is asked, and the line in the middle of the scene, with `|` for the cursor. Some are only half typed.
const CASES: [(&str, &str, &str); 10] = [
    ("diagnostics", DIAGNOSTICS, "print(door7.opened)|"),
    ("diagnostics of a broken line", DIAGNOSTICS, "if door7.opened > (|"),
    ("completion of a member", "completion", "if door7.|"),
    ("completion among 1,000 names", "completion", "print(do|"),
    ("a signature", "signatureHelp", "door7.move_to(door8, |"),
    ("hover", "hover", "print(door7.ope|ned)"),
    ("references", "references", "print(door7.ope|ned)"),
    ("renaming", "rename", "print(door7.ope|ned)"),
    ("the outline", "documentSymbol", "print(door7.opened)|"),
    ("semantic tokens", "semanticTokens/full", "print(door7.opened)|"),
];

struct Editor {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
    version: usize,
    /// When the last message was all there, before it was taken apart.
    arrived: Instant,
}

pub fn editing(folder: &Path) {
    let doors = kinds(500);
    let middle = doors.find("kind Door250").expect("a middle");
    let (line, text) =
        (doors[..middle].lines().count() + 1, [&doors[..middle], &doors[middle..]].join("enter {\n\n}\n"));
    let mut child = program().arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a server");
    let mut editor = Editor {
        input: child.stdin.take().expect("its input"),
        output: BufReader::new(child.stdout.take().expect("its output")),
        uri: format!("file://{}", folder.join("edited.vrflow").display()),
        version: 0,
        arrived: Instant::now(),
    };
    editor.ask("initialize", json!({ "capabilities": {} }));
    let document = json!({ "uri": editor.uri, "languageId": "vrflow", "version": 0, "text": text });
    editor.tell("textDocument/didOpen", json!({ "textDocument": document }));
    editor.diagnostics();

    for (title, method, typed) in CASES {
        let mut times: Vec<f64> = (0..EDITS).map(|_| editor.time(method, line, typed)).collect();
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[EDITS / 2], times[EDITS - 1]);
        println!(
            "| From an edit in 5,000 lines to {title} | {median:.0} ms in the median of {EDITS}, {worst:.0} ms at worst | 50: {} |",
            verdict(worst < 50.0)
        );
    }
    child.kill().and_then(|()| child.wait()).expect("its end");
}

impl Editor {
    /// In milliseconds, from before the edit is sent until the whole answer has come.
    fn time(&mut self, method: &str, line: usize, typed: &str) -> f64 {
        self.version += 1;
        let at = |line, character| json!({ "line": line, "character": character });
        let text = format!("{} // {}\n", typed.replace('|', ""), self.version);
        let change = json!({ "range": { "start": at(line, 0), "end": at(line + 1, 0) }, "text": text });
        let document = json!({ "uri": self.uri, "version": self.version });
        let question = json!({
            "textDocument": document, "position": at(line, typed.find('|').expect("a cursor")),
            "newName": "times", "context": { "triggerKind": 1, "includeDeclaration": true },
        });

        let start = Instant::now();
        self.tell("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
        if method == DIAGNOSTICS {
            self.diagnostics();
            return (self.arrived - start).as_secs_f64() * 1e3;
        }
        let (answer, has_diagnostics) = self.ask(&format!("textDocument/{method}"), question);
        let time = (self.arrived - start).as_secs_f64() * 1e3;
        assert!(!answer.is_null() && answer != json!([]), "{method} found nothing");
        if !has_diagnostics {
            self.diagnostics();
        }
        time
    }

    fn tell(&mut self, method: &str, parameters: Value) {
        Message::from(Notification::new(method.into(), parameters)).write(&mut self.input).expect("a listener");
    }

    /// Also says whether diagnostics came first.
    fn ask(&mut self, method: &str, parameters: Value) -> (Value, bool) {
        Message::from(Request::new(1.into(), method.into(), parameters)).write(&mut self.input).expect("a listener");
        let mut has_diagnostics = false;
        loop {
            match self.next() {
                Message::Response(response) => return (response.response_result.expect("an answer"), has_diagnostics),
                _ => has_diagnostics = true,
            }
        }
    }

    fn diagnostics(&mut self) {
        let message = self.next();
        assert!(matches!(&message, Message::Notification(it) if it.params["version"] == self.version), "{message:?}");
    }

    fn next(&mut self) -> Message {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert!(self.output.read_line(&mut header).expect("a header") > 0, "the server has ended");
        }
        let length = header.trim().strip_prefix("Content-Length: ").and_then(|length| length.parse().ok());
        let mut body = vec![0; length.expect("a length")];
        self.output.read_exact(&mut body).expect("a body");
        self.arrived = Instant::now();
        serde_json::from_slice(&body).expect("a message")
    }
}
