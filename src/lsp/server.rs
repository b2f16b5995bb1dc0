//! The conversation with an editor: its stages, the open documents, and the diagnostics that it has been sent.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types as lsp;
use serde_json::{Value, from_value};

use super::capabilities::{self, Client};
use super::reply::{Answer, Reply, json};
use super::requests::{self, Refusal};
use super::shelf::Shelf;
use super::{convert, uri};
use crate::diagnostic::Message as Words;
use crate::source::{Files, SourceFile};
use crate::tools::editor::{self, Location, Problem, Workspace};

pub struct Server<'a> {
    pub stage: Stage,
    pub client: Client,
    pub workspace: Workspace<'a>,
    pub shelf: Shelf,
    disk: &'a dyn Files,
    documents: BTreeMap<PathBuf, Document>,
    /// What the editor shows, by each file's URI.
    published: BTreeMap<String, lsp::PublishDiagnosticsParams>,
    is_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    New,
    Serving,
    ShutDown,
    Ended { was_shut_down: bool },
}

struct Document {
    /// As the editor spells it.
    uri: lsp::Uri,
    version: i32,
}

impl<'a> Server<'a> {
    pub fn new(disk: &'a dyn Files) -> Self {
        let (client, workspace) = (Client::default(), Workspace::new(disk, Vec::new()));
        let (shelf, documents, published) = Default::default();
        Self { stage: Stage::New, client, workspace, shelf, disk, documents, published, is_stale: false }
    }

    /// Gives what is to be sent back. A bug that panics costs only this one answer.
    pub fn receive(&mut self, message: Message) -> Option<Reply> {
        match message {
            Message::Request(Request { id, method, params }) => {
                let answer = catch_unwind(AssertUnwindSafe(|| self.answer(&method, params)));
                let failure = |_| Err(Refusal(ErrorCode::InternalError, Words::new("editor_request_failed")));
                Some(match answer.unwrap_or_else(failure) {
                    Ok(answer) => Reply::Answer(id, answer),
                    Err(Refusal(code, words)) => Reply::Other(Response::new_err(id, code as i32, words.text()).into()),
                })
            }
            Message::Notification(notice) if notice.method == "exit" => {
                self.stage = Stage::Ended { was_shut_down: self.stage == Stage::ShutDown };
                None
            }
            Message::Notification(notice) if notice.method == "initialized" && self.client.watches_files => {
                let request = Request::new(0.into(), "client/registerCapability".into(), capabilities::watching());
                Some(Reply::Other(request.into()))
            }
            Message::Notification(notice) if self.stage == Stage::Serving => {
                self.is_stale |= self.notice(&notice.method, notice.params).is_some();
                None
            }
            Message::Notification(_) | Message::Response(_) => None,
        }
    }

    fn answer(&mut self, method: &str, parameters: Value) -> Result<Answer, Refusal> {
        match (self.stage, method) {
            (Stage::New, "initialize") => {
                let mut workspace = Workspace::new(self.disk, capabilities::folders(&parameters));
                workspace.plugins = self.workspace.plugins.clone();
                self.workspace = workspace;
                (self.client, self.stage) = (Client::of(&parameters), Stage::Serving);
                Ok(json(capabilities::offered()))
            }
            (Stage::New, _) => Err(Refusal(ErrorCode::ServerNotInitialized, Words::new("editor_request_untimely"))),
            (Stage::Serving, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(json(Value::Null))
            }
            (Stage::Serving, _) if method != "initialize" => requests::answer(self, method, parameters),
            _ => Err(Refusal(ErrorCode::InvalidRequest, Words::new("editor_request_untimely"))),
        }
    }

    /// Gives nothing if it changed nothing.
    fn notice(&mut self, method: &str, parameters: Value) -> Option<()> {
        match method {
            "textDocument/didOpen" => {
                let opened = from_value::<lsp::DidOpenTextDocumentParams>(parameters).ok()?.text_document;
                let path = self.path(&opened.uri);
                self.workspace.refresh();
                self.workspace.set_text(&path, Some(SourceFile::new(path.clone(), opened.text)));
                // The editor may have forgotten what it was told while the file was closed.
                self.published.remove(opened.uri.as_str());
                self.documents.insert(path, Document { uri: opened.uri, version: opened.version });
            }
            "textDocument/didChange" => {
                let changed: lsp::DidChangeTextDocumentParams = from_value(parameters).ok()?;
                let path = self.path(&changed.text_document.uri);
                self.documents.get_mut(&path)?.version = changed.text_document.version;
                let mut file = self.workspace.text(&path)?.into_owned();
                for change in changed.content_changes {
                    let range = change.range.map_or(0..file.text.len(), |range| convert::bytes(&file, range));
                    file.text.replace_range(range, &change.text);
                    file = SourceFile::new(file.path, file.text);
                }
                self.workspace.set_text(&path, Some(file));
            }
            "textDocument/didClose" => {
                let path =
                    self.path(&from_value::<lsp::DidCloseTextDocumentParams>(parameters).ok()?.text_document.uri);
                self.documents.remove(&path)?;
                self.workspace.set_text(&path, None);
            }
            "textDocument/didSave" => self.workspace.refresh(),
            "workspace/didChangeWatchedFiles" => {
                let changes = from_value::<lsp::DidChangeWatchedFilesParams>(parameters).ok()?.changes;
                changes.iter().find(|change| !self.documents.contains_key(&self.path(&change.uri)))?;
                self.workspace.refresh();
            }
            _ => return None,
        }
        Some(())
    }

    pub fn owes_diagnostics(&self) -> bool {
        self.is_stale && self.stage == Stage::Serving
    }

    /// Those of each file that was edited or whose diagnostics have changed.
    pub fn diagnose(&mut self) -> Vec<Message> {
        self.is_stale = false;
        let Ok(problems) = catch_unwind(AssertUnwindSafe(|| editor::problems(&mut self.workspace))) else {
            return Vec::new();
        };
        let mut now = BTreeMap::new();
        for (path, problems) in problems {
            let version = self.documents.get(&path).map(|document| document.version);
            if (version.is_some() || !problems.is_empty())
                && let (Some(uri), Some(file)) = (self.uri(&path), self.workspace.text(&path))
            {
                let diagnostics = problems.into_iter().map(|problem| self.diagnostic(&file, problem)).collect();
                now.insert(uri.as_str().to_owned(), lsp::PublishDiagnosticsParams { uri, diagnostics, version });
            }
        }
        let before = std::mem::replace(&mut self.published, now);
        let gone = before.iter().filter(|&(uri, _)| !self.published.contains_key(uri));
        let gone = gone.map(|(_, shown)| lsp::PublishDiagnosticsParams::new(shown.uri.clone(), Vec::new(), None));
        let changed = self.published.iter().filter(|&(uri, shown)| before.get(uri) != Some(shown));
        let publish = |shown| Notification::new("textDocument/publishDiagnostics".into(), shown).into();
        gone.chain(changed.map(|(_, shown)| shown.clone())).map(publish).collect()
    }

    pub fn diagnostic(&self, file: &SourceFile, problem: Problem) -> lsp::Diagnostic {
        let related = problem.related.into_iter().filter_map(|(location, message)| {
            Some(lsp::DiagnosticRelatedInformation { location: self.locations(&[location]).pop()?, message })
        });
        lsp::Diagnostic {
            range: convert::range(file, problem.range),
            severity: Some(if problem.is_error {
                lsp::DiagnosticSeverity::ERROR
            } else {
                lsp::DiagnosticSeverity::WARNING
            }),
            code: Some(lsp::NumberOrString::String(problem.code.into())),
            source: Some("vrflow".into()),
            message: problem.words,
            related_information: Some(related.collect::<Vec<_>>()).filter(|related| !related.is_empty()),
            ..Default::default()
        }
    }

    pub fn path(&self, uri: &lsp::Uri) -> PathBuf {
        let open = self.documents.iter().find(|(_, document)| document.uri == *uri);
        open.map_or_else(|| self.workspace.identify(&uri::path(uri)), |(path, _)| path.clone())
    }

    fn uri(&self, path: &Path) -> Option<lsp::Uri> {
        self.documents.get(path).map(|document| document.uri.clone()).or_else(|| uri::of(path))
    }

    /// Those in one file should stand together, since one that isn't open is read for them.
    pub fn locations(&self, locations: &[Location]) -> Vec<lsp::Location> {
        let mut converted = Vec::new();
        for in_file in locations.chunk_by(|a, b| a.path == b.path) {
            if let (Some(uri), Some(file)) = (self.uri(&in_file[0].path), self.workspace.text(&in_file[0].path)) {
                converted.extend(
                    in_file.iter().map(|it| lsp::Location::new(uri.clone(), convert::range(&file, it.range()))),
                );
            }
        }
        converted
    }
}
