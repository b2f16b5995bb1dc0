//! What the server and the editor tell each other that they can do.

use std::path::PathBuf;

use lsp_types::Uri;
use serde_json::{Value, json};

use super::convert::{TOKEN_MODIFIERS, TOKEN_TYPES};
use super::uri;

/// The answer to `initialize`.
pub fn offered() -> Value {
    json!({
        "serverInfo": { "name": "vrflow", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": {} },
            "completionProvider": { "triggerCharacters": [".", " ", "\"", "/"] },
            "signatureHelpProvider": { "triggerCharacters": ["(", ",", "（", "，"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "documentHighlightProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentSymbolProvider": true,
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "documentFormattingProvider": true,
            "colorProvider": true,
            "semanticTokensProvider": {
                "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": TOKEN_MODIFIERS },
                "full": true,
            },
        },
    })
}

#[derive(Default)]
pub struct Client {
    pub takes_snippets: bool,
    pub watches_files: bool,
}

impl Client {
    /// Reads only what it needs, so that nothing else in the parameters of `initialize` can be a reason to refuse.
    pub fn of(parameters: &Value) -> Self {
        let can = |what| parameters["capabilities"].pointer(what) == Some(&Value::Bool(true));
        Self {
            takes_snippets: can("/textDocument/completion/completionItem/snippetSupport"),
            watches_files: can("/workspace/didChangeWatchedFiles/dynamicRegistration"),
        }
    }
}

/// The folders that the editor has open.
pub fn folders(parameters: &Value) -> Vec<PathBuf> {
    let listed = parameters["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
    let uris = listed.chain([&parameters["rootUri"]]).filter_map(|uri| uri.as_str()?.parse::<Uri>().ok());
    let mut folders: Vec<PathBuf> = uris.map(|uri| uri::path(&uri)).collect();
    folders.sort();
    folders.dedup();
    folders
}

/// The parameters of the request that the editor report changes to what a scene can be made of.
pub fn watching() -> Value {
    let watchers = [json!({ "globPattern": "**/*.{vrflow,glb,gltf,bin,obj,mtl,png,jpg,jpeg,wav,ogg,mp3,flac}" })];
    let method = "workspace/didChangeWatchedFiles";
    json!({ "registrations": [{ "id": "files", "method": method, "registerOptions": { "watchers": watchers } }] })
}
