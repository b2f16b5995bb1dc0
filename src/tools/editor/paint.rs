//! The colours of the text, and the colours that it names.

use std::ops::Range;
use std::path::Path;

use super::describe::sort;
use super::{Sort, Workspace};
use crate::check::index::Symbol;
use crate::syntax::pieces::{Piece, pieces};

pub struct Painted {
    /// Within one line.
    pub range: Range<usize>,
    pub sort: Sort,
    pub is_declaration: bool,
    pub is_built_in: bool,
}

/// In order. A name that means nothing is left plain.
pub fn paint(workspace: &mut Workspace, path: &Path) -> Option<Vec<Painted>> {
    let document = workspace.document(path)?;
    let (index, text) = (&*document.index, document.text());
    let mut mentions = index.mentions_in(document.file).iter().peekable();
    let painted = pieces(text).into_iter().filter_map(|(piece, range)| {
        while mentions.next_if(|mention| mention.span.end as usize <= range.start).is_some() {}
        let mention = mentions.peek().filter(|it| it.span.start as usize <= range.start);
        let mention = mention.filter(|_| matches!(piece, Piece::Name | Piece::Word));
        let sort = match piece {
            _ if let Some(mention) = mention => sort(index, mention.symbol),
            Piece::Name if matches!(&text[range.clone()], "tick" | "back") => Sort::Word,
            Piece::Name => return None,
            Piece::Word => Sort::Word,
            Piece::Number | Piece::Color(_) => Sort::Number,
            Piece::Text => Sort::Text,
            Piece::Comment => Sort::Comment,
        };
        let declared = mention.map(|mention| index.declaration(mention.symbol));
        let is_declaration = mention.is_some_and(|mention| declared == Some(Some(mention.span)));
        let end = text[range.clone()].find(['\r', '\n']).map_or(range.end, |length| range.start + length);
        Some(Painted { range: range.start..end, sort, is_declaration, is_built_in: declared == Some(None) })
    });
    Some(painted.collect())
}

/// Each colour that is written with `#` or by its name, in order: red, green, blue and alpha.
pub fn colors(workspace: &mut Workspace, path: &Path) -> Option<Vec<(Range<usize>, [u8; 4])>> {
    let document = workspace.document(path)?;
    let named = document.index.mentions_in(document.file).iter().filter_map(|mention| match mention.symbol {
        Symbol::Color(color) => Some((mention.span.range(), color)),
        _ => None,
    });
    let spelt = pieces(document.text()).into_iter().filter_map(|(piece, range)| match piece {
        Piece::Color(color) => Some((range, color)),
        _ => None,
    });
    let mut colors: Vec<_> = named.chain(spelt).collect();
    colors.sort_by_key(|(range, _)| range.start);
    Some(colors)
}

pub fn spell_color([red, green, blue, alpha]: [u8; 4]) -> String {
    let alpha = if alpha == u8::MAX { String::new() } else { format!("{alpha:02x}") };
    format!("#{red:02x}{green:02x}{blue:02x}{alpha}")
}
