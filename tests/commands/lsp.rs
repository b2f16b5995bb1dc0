//! `vrflow lsp`, as an editor starts it.

use std::io::{BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::harness::Folder;

#[test]
fn it_serves_an_unsaved_part_of_a_scene_and_ends_when_told() {
    let folder = Folder::with("use \"parts/door.vrflow\"\nvar score = 0\nobject door: Door\n");
    folder.write("parts/door.vrflow", "");
    let path = folder.path("parts/door.vrflow").display().to_string().replace('\\', "/").replace(' ', "%20");
    let uri = format!("file:///{}", path.trim_start_matches('/'));
    let mut child = folder.command("lsp --stdio").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        std::iter::from_fn(|| Message::read(&mut output).unwrap()).try_for_each(|it| sender.send(it))
    });
    let next = || json!(messages.recv_timeout(Duration::from_secs(60)).unwrap());
    let request = |method: &str, parameters: Value| Message::from(Request::new(1.into(), method.into(), parameters));
    let notice = |method: &str, parameters: Value| Message::from(Notification::new(method.into(), parameters));

    request("initialize", json!({ "capabilities": {} })).write(&mut input).unwrap();
    assert_eq!(next()["result"]["serverInfo"]["name"], "vrflow");
    notice("initialized", json!({})).write(&mut input).unwrap();
    input.write_all(b"Content-Length: 8\r\n\r\nnot JSON").unwrap();

    let text = "kind Door { on click { scene.scor += 1 } }";
    let document = json!({ "uri": uri, "languageId": "vrflow", "version": 1, "text": text });
    notice("textDocument/didOpen", json!({ "textDocument": document })).write(&mut input).unwrap();
    let published = next();
    assert_eq!(published["params"]["uri"], uri);
    assert!(published["params"]["diagnostics"][0]["message"].as_str().unwrap().contains("`score`"), "{published}");

    let at = json!({ "textDocument": { "uri": uri }, "position": { "line": 0, "character": 33 } });
    request("textDocument/completion", at).write(&mut input).unwrap();
    assert!(next()["result"].as_array().unwrap().iter().any(|item| item["label"] == "score"));

    request("shutdown", Value::Null).write(&mut input).unwrap();
    assert_eq!(next(), json!({ "id": 1, "result": null }));
    notice("exit", Value::Null).write(&mut input).unwrap();
    assert!(child.wait().unwrap().success());
}
