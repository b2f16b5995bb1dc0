//! From bytes to the protocol's lines and UTF-16 columns, and from our sorts to its kinds.

use std::ops::Range;

use lsp_types as lsp;
use lsp_types::{
    CompletionItemKind as Icon, SemanticTokenModifier as Modifier, SemanticTokenType as Token, SymbolKind,
};

use crate::source::SourceFile;
use crate::tools::editor::{Painted, Sort};

/// A position beyond the end of its line or of the file means that end, and one inside a character means its start.
pub fn offset(file: &SourceFile, position: lsp::Position) -> usize {
    if position.line as usize >= file.line_count() {
        return file.text.len();
    }
    let line = file.line_range(position.line as usize + 1);
    let mut units = 0;
    let beyond = file.text[line.clone()].char_indices().find(|(_, letter)| {
        units += letter.len_utf16();
        units > position.character as usize
    });
    beyond.map_or(line.end, |(at, _)| line.start + at)
}

pub fn bytes(file: &SourceFile, range: lsp::Range) -> Range<usize> {
    let (start, end) = (offset(file, range.start), offset(file, range.end));
    start.min(end)..start.max(end)
}

pub fn position(file: &SourceFile, offset: usize) -> lsp::Position {
    let offset = file.text.floor_char_boundary(offset);
    let line = file.line(offset as u32);
    lsp::Position::new(line as u32 - 1, width(&file.text[file.line_range(line).start..offset]))
}

pub fn range(file: &SourceFile, range: Range<usize>) -> lsp::Range {
    lsp::Range::new(position(file, range.start), position(file, range.end))
}

pub fn width(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

pub fn markdown(value: String) -> lsp::MarkupContent {
    lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
}

pub fn documentation(docs: String) -> Option<lsp::Documentation> {
    (!docs.is_empty()).then(|| lsp::Documentation::MarkupContent(markdown(docs)))
}

/// Only the protocol's own types, which every theme has colours for.
pub const TOKEN_TYPES: [Token; 17] = [
    Token::VARIABLE,
    Token::PARAMETER,
    Token::PROPERTY,
    Token::CLASS,
    Token::INTERFACE,
    Token::TYPE,
    Token::ENUM,
    Token::ENUM_MEMBER,
    Token::STRUCT,
    Token::FUNCTION,
    Token::METHOD,
    Token::EVENT,
    Token::NAMESPACE,
    Token::KEYWORD,
    Token::NUMBER,
    Token::STRING,
    Token::COMMENT,
];

pub const TOKEN_MODIFIERS: [Modifier; 3] = [Modifier::DECLARATION, Modifier::READONLY, Modifier::DEFAULT_LIBRARY];

/// How a sort shows in a list of completions, in the outline, and in the text.
pub fn looks(sort: Sort) -> (Icon, SymbolKind, Token) {
    match sort {
        Sort::Variable => (Icon::VARIABLE, SymbolKind::VARIABLE, Token::VARIABLE),
        Sort::Constant => (Icon::CONSTANT, SymbolKind::CONSTANT, Token::VARIABLE),
        Sort::Parameter => (Icon::VARIABLE, SymbolKind::VARIABLE, Token::PARAMETER),
        Sort::Property => (Icon::PROPERTY, SymbolKind::FIELD, Token::PROPERTY),
        Sort::Object => (Icon::VALUE, SymbolKind::OBJECT, Token::VARIABLE),
        Sort::Kind => (Icon::CLASS, SymbolKind::CLASS, Token::CLASS),
        Sort::Behavior => (Icon::INTERFACE, SymbolKind::INTERFACE, Token::INTERFACE),
        Sort::Type => (Icon::STRUCT, SymbolKind::STRUCT, Token::TYPE),
        Sort::Enum => (Icon::ENUM, SymbolKind::ENUM, Token::ENUM),
        Sort::Choice | Sort::State => (Icon::ENUM_MEMBER, SymbolKind::ENUM_MEMBER, Token::ENUM_MEMBER),
        Sort::Record => (Icon::STRUCT, SymbolKind::STRUCT, Token::STRUCT),
        Sort::Function | Sort::Test => (Icon::FUNCTION, SymbolKind::FUNCTION, Token::FUNCTION),
        Sort::Action | Sort::Handler => (Icon::METHOD, SymbolKind::METHOD, Token::METHOD),
        Sort::Event => (Icon::EVENT, SymbolKind::EVENT, Token::EVENT),
        Sort::Machine => (Icon::ENUM, SymbolKind::ENUM, Token::ENUM),
        Sort::Input => (Icon::FIELD, SymbolKind::KEY, Token::PROPERTY),
        Sort::Module => (Icon::MODULE, SymbolKind::NAMESPACE, Token::NAMESPACE),
        Sort::Color => (Icon::COLOR, SymbolKind::CONSTANT, Token::ENUM_MEMBER),
        Sort::Word => (Icon::KEYWORD, SymbolKind::KEY, Token::KEYWORD),
        Sort::File => (Icon::FILE, SymbolKind::FILE, Token::STRING),
        Sort::Folder => (Icon::FOLDER, SymbolKind::PACKAGE, Token::STRING),
        Sort::Number => (Icon::VALUE, SymbolKind::NUMBER, Token::NUMBER),
        Sort::Text => (Icon::TEXT, SymbolKind::STRING, Token::STRING),
        Sort::Comment => (Icon::TEXT, SymbolKind::STRING, Token::COMMENT),
    }
}

/// Each is placed from the one before it, so a long line is gone through once.
pub fn tokens(file: &SourceFile, painted: Vec<Painted>) -> Vec<lsp::SemanticToken> {
    let (mut last_line, mut last_start) = (1, 0);
    let token = |Painted { range, sort, is_declaration, is_built_in }| {
        let line = file.line(range.start as u32);
        let from = if line == last_line { last_start } else { file.line_range(line).start };
        let (_, _, kind) = looks(sort);
        let modifiers = [is_declaration, matches!(sort, Sort::Constant | Sort::Object), is_built_in];
        let token = lsp::SemanticToken {
            delta_line: (line - last_line) as u32,
            delta_start: width(file.text.get(from..range.start)?),
            length: width(file.text.get(range.clone())?),
            token_type: TOKEN_TYPES.iter().position(|known| *known == kind)? as u32,
            token_modifiers_bitset: (0..).zip(modifiers).map(|(bit, is_set)| u32::from(is_set) << bit).sum(),
        };
        (last_line, last_start) = (line, range.start);
        Some(token)
    };
    painted.into_iter().filter_map(token).collect()
}
