//! Adds and removes items between braces, in the manner of the text around them.

use std::ops::Range;

use crate::syntax::tree::{Block, Body, DeclarationKind as Written};

/// A body on one line is given several once it would be wider than this.
const WIDEST: usize = 120;
const USUAL_INDENT: &str = "  ";
const BREAKS: [char; 2] = ['\r', '\n'];

/// Puts a text in place of some bytes.
#[derive(Clone, Debug)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }
}

/// A stretch of a text after splices that lie within it and don't overlap. Those at one place keep their order.
pub fn spliced(text: &str, within: Range<usize>, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut changed, mut copied) = (String::new(), within.start);
    for Splice { range, text: new } in &splices {
        changed.extend([&text[copied..range.start], new]);
        copied = range.end;
    }
    changed + &text[copied..within.end]
}

/// What is added.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// A setting or a `with`, which shares a line with others of its sort.
    Brief,
    /// A handler or a step, which shares a line only with its braces.
    Line,
    /// An object or a state, which an empty line parts from what is longer or of another sort.
    Paragraph { follows_its_like: bool },
}

/// The declarations of a file or a body, or the steps of a block.
pub struct List<'a> {
    text: &'a str,
    /// Where the heading before the braces starts. A file has none.
    owner: Option<usize>,
    /// Empty where they are left out.
    braces: Range<usize>,
    items: Vec<Range<usize>>,
    /// Whether it holds more than settings, so that a single line was the writer's choice.
    is_dense: bool,
}

impl<'a> List<'a> {
    pub fn of_body(text: &'a str, owner: Option<usize>, body: &Body) -> Self {
        let items: Vec<_> = body.declarations.iter().map(|it| it.span.range()).collect();
        let is_brief = |kind: &Written| matches!(kind, Written::Setting { .. } | Written::With { .. });
        let is_dense = items.len() > 1 && !body.declarations.iter().all(|it| is_brief(&it.kind));
        Self { text, owner, braces: body.span.range(), items, is_dense }
    }

    pub fn of_block(text: &'a str, owner: usize, block: &Block) -> Self {
        let items: Vec<_> = block.statements.iter().map(|it| it.span.range()).collect();
        Self { text, owner: Some(owner), braces: block.span.range(), is_dense: items.len() > 1, items }
    }

    /// Adds items before the one that has this index now.
    pub fn insert(&self, index: usize, new: &[String], manner: Manner) -> Vec<Splice> {
        match self.owner {
            _ if new.is_empty() => Vec::new(),
            Some(owner) if !self.text[self.braces.clone()].contains(BREAKS) => match self.unfolds(owner, new, manner) {
                true => self.unfold(owner, index, new, manner),
                false => vec![self.insert_in_line(index, new)],
            },
            None if index == 0 => vec![self.begin_file(new)],
            _ => vec![self.insert_lines(index, new, manner)],
        }
    }

    fn unfolds(&self, owner: usize, new: &[String], manner: Manner) -> bool {
        let line = line_start(self.text, owner)..line_end(self.text, self.braces.end);
        let width = self.text[line].chars().count() + new.iter().map(|it| it.chars().count() + 2).sum::<usize>();
        let wants_lines = match manner {
            Manner::Brief => false,
            Manner::Line => !self.items.is_empty(),
            Manner::Paragraph { .. } => true,
        };
        let is_alone = starts_line(self.text, owner) && ends_line(self.text, self.braces.end);
        is_alone && (width > WIDEST || (wants_lines && !self.is_dense))
    }

    fn insert_in_line(&self, index: usize, new: &[String]) -> Splice {
        let new = new.join("; ");
        match index.checked_sub(1).map(|before| &self.items[before]) {
            Some(before) => Splice::at(before.end, format!("; {new}")),
            None if let Some(first) = self.items.first() => Splice::at(first.start, format!("{new}; ")),
            None if self.braces.is_empty() => Splice::at(self.braces.end, format!(" {{ {new} }}")),
            None => Splice::new(self.inside(), format!(" {new} ")),
        }
    }

    /// Gives each item of a body on one line a line of its own.
    fn unfold(&self, owner: usize, index: usize, new: &[String], manner: Manner) -> Vec<Splice> {
        let ending = ending_near(self.text, owner);
        let outer = format!("{ending}{}", margin(self.text, owner));
        let inner = format!("{outer}{}", indent(self.text));
        let gap = if index > 0 && manner == (Manner::Paragraph { follows_its_like: false }) { ending } else { "" };
        let added: String = new.iter().fold(gap.into(), |added, item| added + &inner + item);
        if self.braces.is_empty() {
            return vec![Splice::at(self.braces.end, format!(" {{{added}{outer}}}"))];
        }
        let starts = std::iter::once(self.inside().start).chain(self.items.iter().map(|item| item.end));
        let ends = self.items.iter().map(|item| item.start).chain([self.inside().end]);
        let between = |(place, (start, end))| {
            let (added, next) = (if place == index { &added } else { "" }, self.items.get(place));
            Splice::new(start..end, format!("{added}{}", if next.is_some() { &inner } else { &outer }))
        };
        starts.zip(ends).enumerate().map(between).collect()
    }

    fn insert_lines(&self, index: usize, new: &[String], manner: Manner) -> Splice {
        let before = index.checked_sub(1).map(|before| &self.items[before]);
        let after = before.map_or_else(|| self.inside().start, |before| before.end);
        if !ends_line(self.text, after) {
            return self.insert_in_line(index, new);
        }
        let mut siblings = self.items[..index].iter().rev().chain(&self.items[index..]);
        let margin = match (siblings.find(|item| starts_line(self.text, item.start)), self.owner) {
            (Some(sibling), _) => margin(self.text, sibling.start).to_owned(),
            (None, Some(owner)) => format!("{}{}", margin(self.text, owner), indent(self.text)),
            (None, None) => String::new(),
        };
        let is_apart = match (manner, before) {
            (Manner::Paragraph { follows_its_like }, Some(before)) => {
                !follows_its_like || self.text[before.clone()].contains(BREAKS)
            }
            _ => false,
        };
        let ending = ending_near(self.text, after);
        let gap = if is_apart { ending } else { "" };
        Splice::at(
            line_end(self.text, after),
            new.iter().fold(gap.to_owned(), |added, it| added + ending + &margin + it),
        )
    }

    /// Below the comments that open the file, unless they stand right above its first declaration.
    fn begin_file(&self, new: &[String]) -> Splice {
        let (text, ending) = (self.text, ending_near(self.text, 0));
        let new = new.join(ending);
        match self.items.first() {
            Some(first) => Splice::at(comments_above(text, first.start, "//"), format!("{new}{ending}{ending}")),
            None if text.trim().is_empty() => Splice::at(0, format!("{new}{ending}")),
            None => Splice::at(line_end(text, text.trim_end().len()), format!("{ending}{ending}{new}")),
        }
    }

    /// Takes an item's `///` lines too, which would otherwise describe the next. Other comments stay.
    pub fn remove(&self, index: usize) -> Vec<Splice> {
        let (text, item) = (self.text, self.items[index].clone());
        let shares_line = |start: usize, end: usize| !text[start..end].contains(BREAKS);
        let next = self.items.get(index + 1).filter(|next| shares_line(item.end, next.start));
        let before = self.items[..index].last().filter(|before| shares_line(before.end, item.start));
        let line = line_start(text, item.start);
        let docs = if starts_line(text, item.start) { comments_above(text, item.start, "///") } else { line };
        let rest = text[item.end..line_end(text, item.end)].trim_start_matches(is_idle);
        let inside = self.inside();
        let is_all =
            text[inside.start..docs.max(inside.start)].chars().chain(text[item.end..inside.end].chars()).all(is_idle);
        let range = match (before, next) {
            (None, None) if is_all && self.owner.is_some() => return vec![Splice::new(inside, " ")],
            (_, Some(next)) => item.start..next.start,
            (Some(before), _) => before.end..item.end,
            _ if rest.is_empty() && starts_line(text, item.start) => return vec![self.remove_lines(docs, item.end)],
            _ => item.start..line_end(text, item.end) - rest.len(),
        };
        vec![Splice::new(docs..line, ""), Splice::new(range, "")]
    }

    /// With one empty line, if the lines were set apart on both sides.
    fn remove_lines(&self, mut start: usize, last: usize) -> Splice {
        let (text, inside) = (self.text, self.inside());
        let mut end = next_line(text, last);
        let is_empty = |line: usize| line < text.len() && text[line..line_end(text, line)].trim().is_empty();
        let above = line_above(text, start).filter(|&above| is_empty(above));
        let is_blank = |range: Range<usize>| text.get(range).is_some_and(|it| it.trim().is_empty());
        match above {
            Some(above) if is_empty(end) || is_blank(end..inside.end) => start = above,
            None if is_empty(end) && is_blank(inside.start..start) => end = next_line(text, end),
            _ => {}
        }
        if end == text.len() && !text.ends_with(BREAKS) {
            start = line_above(text, start).map_or(start, |above| line_end(text, above));
        }
        Splice::new(start..end, "")
    }

    /// A brace may be a full-width one.
    fn inside(&self) -> Range<usize> {
        let (Range { start, end }, text) = (self.braces.clone(), self.text);
        if self.owner.is_none() {
            start..end
        } else {
            text.ceil_char_boundary(start + 1)..text.floor_char_boundary(end - 1)
        }
    }
}

fn is_idle(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ';' | '；')
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(BREAKS).map_or(0, |at| at + 1)
}

fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find(BREAKS).map_or(text.len(), |length| offset + length)
}

fn next_line(text: &str, offset: usize) -> usize {
    let end = line_end(text, offset);
    if end == text.len() { end } else { end + ending_near(text, end).len() }
}

/// Where the line before the one that starts here starts.
fn line_above(text: &str, start: usize) -> Option<usize> {
    let above = text[..start].strip_suffix("\r\n").or_else(|| text[..start].strip_suffix(BREAKS))?;
    Some(line_start(text, above.len()))
}

/// Where the lines start that open with these slashes and stand right above a place, or else its own line.
fn comments_above(text: &str, offset: usize, slashes: &str) -> usize {
    let is_comment = |&line: &usize| {
        let opening = text[line..line_end(text, line)].trim_start().replace('／', "/");
        opening.starts_with(slashes) && (slashes == "//" || !opening.starts_with("////"))
    };
    let lines =
        std::iter::successors(Some(line_start(text, offset)), |&line| line_above(text, line).filter(is_comment));
    lines.last().unwrap_or_default()
}

fn starts_line(text: &str, offset: usize) -> bool {
    text[line_start(text, offset)..offset].trim().is_empty()
}

/// Whether no more than a comment follows.
fn ends_line(text: &str, offset: usize) -> bool {
    let rest = text[offset..line_end(text, offset)].trim_start_matches(is_idle);
    rest.is_empty() || rest.starts_with(['/', '／'])
}

fn margin(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..line_end(text, offset)];
    &line[..line.len() - line.trim_start().len()]
}

/// One step of the file's margins: the first that follows an opening brace.
fn indent(text: &str) -> &str {
    let lines = || text.split(BREAKS).filter(|line| !line.trim().is_empty());
    let mut opened = lines().zip(lines().skip(1)).filter(|(line, _)| line.trim_end().ends_with(['{', '｛']));
    let step =
        opened.find_map(|(outer, inner)| margin(inner, 0).strip_prefix(margin(outer, 0)).filter(|it| !it.is_empty()));
    step.unwrap_or(USUAL_INDENT)
}

/// How a place's line ends, or else the line before it.
fn ending_near(text: &str, offset: usize) -> &'static str {
    let (before, after) = text.split_at(line_end(text, offset));
    let before = &before[..line_start(before, before.len())];
    let endings = ["\r\n", "\r", "\n"].into_iter();
    let own = endings.clone().find(|ending| after.starts_with(ending));
    own.or_else(|| endings.clone().find(|ending| before.ends_with(ending))).unwrap_or("\n")
}
