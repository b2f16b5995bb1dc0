//! The Rust examples, of which one is the whole command with plugins.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::harness::{Folder, Running, finish, skip};

const SCALE: &str = include_str!("../../docs/scale.vrflow");

/// `cargo test` builds the examples, unless it is told which targets to build.
fn example(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_BIN_EXE_vrflow")).with_file_name("examples");
    let program = Some(folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)).filter(|it| it.exists());
    if program.is_none() {
        skip("the examples aren't built");
    }
    program
}

#[test]
fn the_embedding_example_turns_the_ring() {
    let Some(embed) = example("embed") else { return };
    let ended = finish(Folder::with("").command_of(&embed, "").current_dir(env!("CARGO_MANIFEST_DIR")));
    ended.status(0).prints("ring is dancing\nring is resting\nIt has turned to 385 degrees\n");
}

#[test]
fn the_manual_shows_parts_of_the_examples() {
    let examples = [include_str!("../../examples/rust/embed.rs"), include_str!("../../examples/rust/plugin.rs"), SCALE];
    let snippets: Vec<_> = include_str!("../../docs/rust.md").split("```").skip(1).step_by(2).collect();
    assert_eq!(snippets.len(), examples.len());
    for (snippet, example) in snippets.into_iter().zip(examples) {
        assert!(example.contains(snippet.split_once('\n').unwrap().1), "{snippet}");
    }
}

#[test]
fn the_commands_know_the_plugins_and_the_plain_program_does_not() {
    let (Some(plugin), folder) = (example("plugin"), Folder::with(SCALE)) else { return };
    let run = |arguments| finish(&mut folder.command_of(&plugin, arguments));
    folder.run("check .").status(1).says("error[unknown-function]");
    run("check --deny-warnings .").status(0);
    run("fmt --check .").status(0);
    assert!(run("test .").status(0).out.contains("1 passed"));
    assert!(run("graph scene.vrflow --format table").status(0).out.contains("settled"));
    let rows = "| `action empty_scale()` | Takes everything off the scale. |\n| `event settled(grams: number)` | The";
    assert!(run("reference").status(0).out.contains(rows));

    folder.write("scene.vrflow", "enter { pour(); print(weight()) }\nafter 0.01s { pour(600) }");
    let ended = run("run scene.vrflow --headless --ticks 2").status(1).prints("50\n");
    ended.says("`pour` failed: the scale holds only 500 g").says("scene.vrflow:2:15");
}

#[test]
fn a_replay_calls_the_plugins_again() {
    let (Some(plugin), folder) = (example("plugin"), Folder::with("every 0.5s { pour() }\non settled(n) { print(n) }"))
    else {
        return;
    };
    for arguments in ["--ticks 70 --record tape.jsonl", "--replay tape.jsonl"] {
        let mut command = folder.command_of(&plugin, &format!("run scene.vrflow --headless {arguments}"));
        finish(&mut command).status(0).prints("50\n100\n");
    }
}

#[test]
fn a_reload_keeps_the_plugins_and_their_state() {
    let (Some(plugin), folder) = (example("plugin"), Folder::with("enter { pour(); print(\"ready\") }")) else {
        return;
    };
    let mut running = Running::start(&mut folder.command_of(&plugin, "run scene.vrflow --headless"));
    running.wait_for("ready");
    folder.save("scene.vrflow", "on reloaded { pour(1) }\non settled(grams) { print(\"{grams} g\") }");
    running.wait_for("51 g");
}

#[test]
fn an_editor_gets_hover_completion_and_signatures() {
    let (Some(plugin), folder) = (example("plugin"), Folder::with("")) else { return };
    let path = folder.path("scene.vrflow").display().to_string().replace('\\', "/").replace(' ', "%20");
    let uri = format!("file:///{}", path.trim_start_matches('/'));
    let mut child = folder.command_of(&plugin, "lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        std::iter::from_fn(|| Message::read(&mut output).unwrap()).try_for_each(|it| sender.send(it))
    });
    let mut exchange = |message: Message| {
        message.write(&mut input).unwrap();
        json!(messages.recv_timeout(Duration::from_secs(60)).unwrap())
    };
    exchange(Request::new(1.into(), "initialize".into(), json!({ "capabilities": {} })).into());
    let text = "on settled { pour(grams: weight()) }\nvar idle = 0";
    let document = json!({ "textDocument": { "uri": uri, "languageId": "vrflow", "version": 1, "text": text } });
    let published = exchange(Notification::new("textDocument/didOpen".into(), document).into());
    assert_eq!(published["params"]["diagnostics"].as_array().unwrap().len(), 1, "{published}");

    let mut ask = |method: &str, word: &str| -> Value {
        let position = json!({ "line": 0, "character": text.find(word).unwrap() + 1 });
        let at = json!({ "textDocument": { "uri": uri }, "position": position });
        exchange(Request::new(1.into(), format!("textDocument/{method}"), at).into())["result"].take()
    };
    for (method, word, parts) in [
        ("hover", "pour", ["action pour(grams: number = 50)", "Adds salt to the scale."]),
        ("hover", "weight", ["fn weight(): number", "The grams on the scale."]),
        ("hover", "settled", ["event settled(grams: number)", "The scale has come to rest."]),
        ("hover", "grams", ["grams: number = 50", ""]),
        ("signatureHelp", "grams", ["pour(grams: number = 50)", "Adds salt to the scale."]),
    ] {
        let answer = ask(method, word).to_string();
        assert!(parts.iter().all(|part| answer.contains(part)), "{method} of {word}: {answer}");
    }
    for (word, offered) in [("settled", "settled"), ("pour", "empty_scale pour"), ("weight", "weight")] {
        let items = ask("completion", word);
        let is_offered = |name: &&str| items.as_array().unwrap().iter().any(|item| item["label"] == *name);
        let names: Vec<_> = ["empty_scale", "pour", "settled", "weight"].into_iter().filter(is_offered).collect();
        assert_eq!(names.join(" "), offered);
    }
    drop(input);
    child.wait().unwrap();
}
