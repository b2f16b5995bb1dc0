//! Each request, put to `tools::editor`, and its answer in the protocol's terms.

use std::path::PathBuf;

use lsp_server::ErrorCode;
use lsp_types as lsp;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::convert::{self, documentation, looks};
use super::reply::{Answer, json};
use super::server::Server;
use crate::diagnostic::Message;
use crate::source::SourceFile;
use crate::tools::editor::{self, Completion, Definition, Heading, Insert, Location};

pub struct Refusal(pub ErrorCode, pub Message);

pub fn answer(server: &mut Server, method: &str, parameters: Value) -> Result<Answer, Refusal> {
    Ok(match method.strip_prefix("textDocument/").unwrap_or_default() {
        "completion" => json(completion(server, read(parameters)?)),
        "signatureHelp" => json(signature_help(server, read(parameters)?)),
        "hover" => json(hover(server, read(parameters)?)),
        "definition" => json(definition(server, read(parameters)?)),
        "references" => json(references(server, read(parameters)?)),
        "documentHighlight" => json(highlights(server, read(parameters)?)),
        "prepareRename" => json(prepare_rename(server, read(parameters)?)?),
        "rename" => json(rename(server, read(parameters)?)?),
        "documentSymbol" => json(outline(server, read(parameters)?)),
        "formatting" => json(formatting(server, read(parameters)?)),
        "codeAction" => json(fixes(server, read(parameters)?)),
        "semanticTokens/full" => json(tokens(server, read(parameters)?)),
        "documentColor" => json(colors(server, read(parameters)?)),
        "colorPresentation" => json(color_spellings(read(parameters)?)),
        _ => Err(Refusal(ErrorCode::MethodNotFound, Message::new("editor_request_unknown").arg("name", method)))?,
    })
}

fn read<T: DeserializeOwned>(parameters: Value) -> Result<T, Refusal> {
    serde_json::from_value(parameters).map_err(|error| {
        Refusal(ErrorCode::InvalidParams, Message::new("editor_request_unreadable").arg("cause", error.to_string()))
    })
}

fn place(server: &Server, at: &lsp::TextDocumentPositionParams) -> Option<(PathBuf, usize)> {
    let path = server.path(&at.text_document.uri);
    let offset = convert::offset(&*server.workspace.text(&path)?, at.position);
    Some((path, offset))
}

fn completion(server: &mut Server, asked: lsp::CompletionParams) -> Option<Vec<lsp::CompletionItem>> {
    let (path, offset) = place(server, &asked.text_document_position)?;
    let is_asked = asked.context.is_none_or(|it| it.trigger_kind != lsp::CompletionTriggerKind::TRIGGER_CHARACTER);
    let found = editor::complete(&mut server.workspace, &path, offset, is_asked)?;
    let range = convert::range(&*server.workspace.text(&path)?, found.typed);
    let item = |(rank, Completion { name, sort, insert, code, docs, .. }): (usize, Completion)| {
        let is_snippet = insert == Insert::Arguments && server.client.takes_snippets;
        let ending = match insert {
            Insert::Colon => ": ",
            Insert::Brackets => "()",
            Insert::Arguments if is_snippet => "($0)",
            Insert::Arguments | Insert::Nothing => "",
        };
        lsp::CompletionItem {
            text_edit: Some(lsp::TextEdit::new(range, format!("{name}{ending}")).into()),
            insert_text_format: is_snippet.then_some(lsp::InsertTextFormat::SNIPPET),
            label: name,
            kind: Some(looks(sort).0),
            detail: Some(code).filter(|code| !code.is_empty()),
            documentation: documentation(docs),
            sort_text: Some(format!("{rank:06}")),
            ..Default::default()
        }
    };
    Some(found.items.into_iter().enumerate().map(item).collect())
}

fn signature_help(server: &mut Server, at: lsp::TextDocumentPositionParams) -> Option<lsp::SignatureHelp> {
    let (path, offset) = place(server, &at)?;
    let signatures = editor::signatures(&mut server.workspace, &path, offset)?.into_iter().map(|signature| {
        // One past the last parameter marks none.
        let active = signature.active.unwrap_or(signature.parameters.len());
        let parameters = signature.parameters.into_iter().map(|parameter| {
            let ends = [parameter.range.start, parameter.range.end].map(|end| convert::width(&signature.label[..end]));
            let label = lsp::ParameterLabel::LabelOffsets(ends);
            lsp::ParameterInformation { label, documentation: documentation(parameter.docs) }
        });
        lsp::SignatureInformation {
            parameters: Some(parameters.collect()),
            label: signature.label,
            documentation: documentation(signature.docs),
            active_parameter: Some(active as u32),
        }
    });
    let signatures: Vec<_> = signatures.collect();
    let active_parameter = signatures.first()?.active_parameter;
    Some(lsp::SignatureHelp { signatures, active_signature: Some(0), active_parameter })
}

fn hover(server: &mut Server, at: lsp::TextDocumentPositionParams) -> Option<lsp::Hover> {
    let (path, offset) = place(server, &at)?;
    let hover = editor::hover(&mut server.workspace, &path, offset)?;
    let words = format!("```vrflow\n{}\n```\n\n{}", hover.code, hover.docs).trim_end().to_owned();
    let range = Some(convert::range(&*server.workspace.text(&path)?, hover.range));
    Some(lsp::Hover { contents: lsp::HoverContents::Markup(convert::markdown(words)), range })
}

fn definition(server: &mut Server, at: lsp::TextDocumentPositionParams) -> Option<Vec<lsp::Location>> {
    let (path, offset) = place(server, &at)?;
    let found = editor::definition(&mut server.workspace, &path, offset)?.into_iter().filter_map(|found| match found {
        Definition::Written(location) => Some(location),
        Definition::Standard { module, text, range } => {
            Some(Location { path: server.shelf.file(&module, &text).ok()?, start: range.start, end: range.end })
        }
    });
    let found: Vec<Location> = found.collect();
    Some(server.locations(&found))
}

fn references(server: &mut Server, asked: lsp::ReferenceParams) -> Option<Vec<lsp::Location>> {
    let (path, offset) = place(server, &asked.text_document_position)?;
    let found = editor::references(&mut server.workspace, &path, offset, asked.context.include_declaration)?;
    Some(server.locations(&found))
}

fn highlights(server: &mut Server, at: lsp::TextDocumentPositionParams) -> Option<Vec<lsp::DocumentHighlight>> {
    let (path, offset) = place(server, &at)?;
    let found = editor::highlights(&mut server.workspace, &path, offset)?;
    let file = server.workspace.text(&path)?;
    Some(found.into_iter().map(|it| lsp::DocumentHighlight { range: convert::range(&file, it), kind: None }).collect())
}

fn prepare_rename(server: &mut Server, at: lsp::TextDocumentPositionParams) -> Result<Option<lsp::Range>, Refusal> {
    let Some((path, offset)) = place(server, &at) else { return Ok(None) };
    let name = editor::prepare_rename(&mut server.workspace, &path, offset).map_err(declined)?;
    Ok(server.workspace.text(&path).map(|file| convert::range(&file, name)))
}

fn rename(server: &mut Server, asked: lsp::RenameParams) -> Result<Option<lsp::WorkspaceEdit>, Refusal> {
    let Some((path, offset)) = place(server, &asked.text_document_position) else { return Ok(None) };
    let name = asked.new_name.trim();
    let places = editor::rename(&mut server.workspace, &path, offset, name).map_err(declined)?;
    Ok(Some(edits(server, &places, std::iter::repeat(name.to_owned()))))
}

fn declined(why: Message) -> Refusal {
    Refusal(ErrorCode::RequestFailed, why)
}

fn edits(server: &Server, places: &[Location], texts: impl IntoIterator<Item = String>) -> lsp::WorkspaceEdit {
    let mut edit = lsp::WorkspaceEdit::default();
    for (lsp::Location { uri, range }, text) in server.locations(places).into_iter().zip(texts) {
        edit.changes.get_or_insert_default().entry(uri).or_default().push(lsp::TextEdit::new(range, text));
    }
    edit
}

fn fixes(server: &mut Server, asked: lsp::CodeActionParams) -> Option<Vec<lsp::CodeAction>> {
    let path = server.path(&asked.text_document.uri);
    let range = convert::bytes(&*server.workspace.text(&path)?, asked.range);
    if asked.context.only.is_some_and(|only| !only.contains(&lsp::CodeActionKind::QUICKFIX)) {
        return None;
    }
    let fixes = editor::fixes(&mut server.workspace, &path, range)?;
    let file = server.workspace.text(&path)?;
    let actions = fixes.into_iter().map(|fix| {
        let (places, texts): (Vec<_>, Vec<_>) = fix.edits.into_iter().unzip();
        lsp::CodeAction {
            title: fix.title,
            kind: Some(lsp::CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![server.diagnostic(&file, fix.problem)]),
            edit: Some(edits(server, &places, texts)),
            is_preferred: Some(true),
            ..Default::default()
        }
    });
    Some(actions.collect())
}

fn formatting(server: &Server, asked: lsp::DocumentFormattingParams) -> Option<Vec<lsp::TextEdit>> {
    let file = server.workspace.text(&server.path(&asked.text_document.uri))?;
    let edit =
        editor::formatting(&file.text).map(|(range, text)| lsp::TextEdit::new(convert::range(&file, range), text));
    Some(Vec::from_iter(edit))
}

fn outline(server: &mut Server, asked: lsp::DocumentSymbolParams) -> Option<Vec<lsp::DocumentSymbol>> {
    let path = server.path(&asked.text_document.uri);
    let headings = editor::outline(&mut server.workspace, &path)?;
    Some(symbols(&*server.workspace.text(&path)?, headings))
}

fn symbols(file: &SourceFile, headings: Vec<Heading>) -> Vec<lsp::DocumentSymbol> {
    #[expect(deprecated, reason = "the field must be given all the same")]
    let symbol = |heading: Heading| lsp::DocumentSymbol {
        name: heading.name,
        detail: Some(heading.detail).filter(|detail| !detail.is_empty()),
        kind: looks(heading.sort).1,
        range: convert::range(file, heading.whole),
        selection_range: convert::range(file, heading.name_range),
        children: Some(symbols(file, heading.inner)).filter(|inner| !inner.is_empty()),
        tags: None,
        deprecated: None,
    };
    headings.into_iter().map(symbol).collect()
}

fn tokens(server: &mut Server, asked: lsp::SemanticTokensParams) -> Option<lsp::SemanticTokens> {
    let path = server.path(&asked.text_document.uri);
    let painted = editor::paint(&mut server.workspace, &path)?;
    Some(lsp::SemanticTokens { result_id: None, data: convert::tokens(&*server.workspace.text(&path)?, painted) })
}

fn colors(server: &mut Server, asked: lsp::DocumentColorParams) -> Option<Vec<lsp::ColorInformation>> {
    let path = server.path(&asked.text_document.uri);
    let colors = editor::colors(&mut server.workspace, &path)?;
    let file = server.workspace.text(&path)?;
    let swatch = |(range, color): (_, [u8; 4])| {
        let [red, green, blue, alpha] = color.map(|channel| f32::from(channel) / 255.0);
        lsp::ColorInformation { range: convert::range(&file, range), color: lsp::Color { red, green, blue, alpha } }
    };
    Some(colors.into_iter().map(swatch).collect())
}

fn color_spellings(asked: lsp::ColorPresentationParams) -> [lsp::ColorPresentation; 1] {
    let lsp::Color { red, green, blue, alpha } = asked.color;
    let label = editor::spell_color([red, green, blue, alpha].map(|channel| (channel * 255.0).round() as u8));
    [lsp::ColorPresentation { label, ..Default::default() }]
}
