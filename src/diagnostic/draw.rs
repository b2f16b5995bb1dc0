//! Draws a diagnostic for people to read. miette draws the lines of source, from excerpts that are safe to give it.

use std::fmt;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan,
    SpanContents,
};
use textwrap::core::display_width;

use super::{Diagnostic, Message, Severity};
use crate::source::{SourceFile, Sources, Span};

/// A line of more characters than this is cropped.
const LONGEST_LINE: usize = 120;
/// How many characters a cropped line keeps before its place, and from there on.
const KEPT: (usize, usize) = (30, 50);
/// Places at most this many lines apart share an excerpt.
const NEAR: usize = 3;
const MOST_FIX_LINES: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub has_color: bool,
    /// Where to wrap sentences, if anywhere.
    pub width: Option<usize>,
}

impl Look {
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// Every line ends in a line break.
pub fn draw(diagnostic: &Diagnostic, sources: &Sources, look: Look) -> String {
    let (word, color) = match diagnostic.severity {
        Severity::Warning => (Message::new("drawn_warning"), AnsiColor::Yellow),
        Severity::Error | Severity::Fault => (Message::new("drawn_error"), AnsiColor::Red),
    };
    let heading = look.paint(color.on_default().bold(), &format!("{}[{}]", word.text(), diagnostic.code()));
    let colon = Message::new("drawn_colon").text();
    let mut drawn = format!("{heading}{colon}{}\n", look.paint(Style::new().bold(), &harmless(&diagnostic.title())));
    for marks in groups(diagnostic, sources) {
        drawn += &Excerpt::new(sources.file(marks[0].span.file), &marks).draw(diagnostic.severity, look);
    }
    let notes: Vec<_> = diagnostic.notes.iter().map(|note| harmless(&note.text())).collect();
    let paragraphs = [
        (Message::new("drawn_help"), AnsiColor::Cyan, diagnostic.help().unwrap_or_default(), look.width),
        (Message::new("drawn_fix"), AnsiColor::Green, mended_lines(diagnostic, sources).join("\n"), None),
        (Message::new("drawn_note"), AnsiColor::Cyan, notes.join("\n"), look.width),
    ];
    for (word, color, text, width) in paragraphs.into_iter().filter(|(_, _, text, _)| !text.is_empty()) {
        let word = word.text();
        let indent = " ".repeat(6_usize.saturating_sub(display_width(&word)));
        let first = look.paint(color.on_default(), &format!("{indent}{word}{colon}"));
        let text = text.lines().map(harmless).collect::<Vec<_>>().join("\n");
        drawn += &(wrapped(&text, width, &first, "        ") + "\n");
    }
    drawn
}

/// Breaks lines between words, or between Chinese characters, but not inside a piece of code that fits on one.
pub fn wrapped(text: &str, width: Option<usize>, first_indent: &str, indent: &str) -> String {
    // These stand in for a space and for no gap at all, where a line mustn't break.
    const HELD_SPACE: &str = "\u{2007}";
    const JOINER: &str = "\u{2060}";
    let Some(width) = width else { return format!("{first_indent}{}", text.replace('\n', &format!("\n{indent}"))) };
    let hold = |(index, piece): (usize, &str)| match index % 2 == 1 && display_width(piece) <= width / 2 {
        true => {
            piece.chars().map(|letter| format!("{JOINER}{letter}")).collect::<String>().replace(' ', HELD_SPACE)
                + JOINER
        }
        false => piece.to_owned(),
    };
    let held = text.split('`').enumerate().map(hold).collect::<Vec<_>>().join("`");
    let options = textwrap::Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&held, options).replace(JOINER, "").replace(HELD_SPACE, " ")
}

/// One line, with a visible sign for each character that would steer a terminal.
pub fn harmless(text: &str) -> String {
    let sign = |letter: char| match letter {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(letter)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(sign).collect()
}

struct Mark {
    span: Span,
    label: Option<String>,
    is_main: bool,
}

/// The places, gathered into excerpts. The one with the main place comes first.
fn groups(diagnostic: &Diagnostic, sources: &Sources) -> Vec<Vec<Mark>> {
    let main = diagnostic.span.map(|span| Mark { span, label: diagnostic.label(), is_main: true });
    let related = diagnostic.related.iter().map(|&(span, attribute)| Mark {
        span,
        label: diagnostic.message.attribute(attribute),
        is_main: false,
    });
    let mut marks: Vec<_> = main.into_iter().chain(related).collect();
    marks.sort_by_key(|mark| mark.span);
    let belong_together = |a: Span, b: Span| {
        let file = sources.file(a.file);
        let lines = file.line(a.start)..file.line(b.start) + 1;
        let is_short = |line| file.text[file.line_range(line)].chars().nth(LONGEST_LINE).is_none();
        let overlap = lines.len() == 1 && (a.end > b.start || a.start == b.start);
        a.file == b.file && lines.len() <= NEAR + 1 && !overlap && lines.into_iter().all(is_short)
    };
    let mut groups: Vec<Vec<Mark>> = Vec::new();
    for mark in marks {
        match groups.last_mut() {
            Some(group) if group.last().is_some_and(|last| belong_together(last.span, mark.span)) => group.push(mark),
            _ => groups.push(vec![mark]),
        }
    }
    groups.sort_by_key(|group| !group.iter().any(|mark| mark.is_main));
    groups
}

/// Some lines of a file: short, with plain line ends, and with nothing that steers a terminal.
#[derive(Debug)]
struct Excerpt {
    /// `file:line:column`. miette would count the column in bytes.
    name: String,
    first_line: usize,
    text: String,
    labels: Vec<LabeledSpan>,
}

impl Excerpt {
    /// The marks are in order. One that covers several lines is drawn on its first.
    fn new(file: &SourceFile, marks: &[Mark]) -> Self {
        let line_of = |mark: &Mark| file.line(mark.span.start);
        let place = file.position(marks.iter().find(|mark| mark.is_main).unwrap_or(&marks[0]).span.start);
        let name = harmless(&format!("{}:{}:{}", file.path.display(), place.line, place.column));
        let first_line = line_of(&marks[0]);
        let (mut text, mut labels) = (String::new(), Vec::new());
        for line in first_line..=line_of(&marks[marks.len() - 1]) {
            let whole = file.line_range(line);
            let kept = cropped(&file.text, whole.clone(), marks[0].span.start as usize);
            text += if kept.start > whole.start { "…" } else { "" };
            let shown =
                |end: usize| harmless(&file.text[kept.start..end.clamp(kept.start, kept.end)].replace('\t', "    "));
            for mark in marks.iter().filter(|mark| line_of(mark) == line) {
                let (start, end) = (shown(mark.span.start as usize).len(), shown(mark.span.end as usize).len());
                // An empty place is drawn on the character after it, which at the end of a line is a space.
                let next = shown(kept.end)[start..].chars().next().map_or(1, char::len_utf8);
                let span = (text.len() + start, (end - start).max(next));
                let label = mark.label.as_deref().map(harmless);
                labels.push(match mark.is_main {
                    true => LabeledSpan::new_primary_with_span(label, span),
                    false => LabeledSpan::new_with_span(label, span),
                });
            }
            text += &shown(kept.end);
            text += if kept.end < whole.end { "…\n" } else { " \n" };
        }
        Self { name, first_line, text, labels }
    }

    fn draw(&self, severity: Severity, look: Look) -> String {
        let mut theme = GraphicalTheme::unicode_nocolor();
        if look.has_color {
            theme.styles = miette::ThemeStyles::ansi();
            let main = if severity == Severity::Warning { theme.styles.warning } else { theme.styles.error };
            let style = |label: &LabeledSpan| if label.primary() { main } else { theme.styles.advice };
            theme.styles.highlights = self.labels.iter().map(style).collect();
            theme.styles.link = theme.styles.advice;
        }
        let mut drawn = String::new();
        let handler = GraphicalReportHandler::new_themed(theme).without_primary_span_start();
        handler.render_report(&mut drawn, self).ok();
        // The first line is miette's own title.
        drawn.lines().skip(1).map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

/// The part of a line to show, around a place in it.
fn cropped(text: &str, line: Range<usize>, place: usize) -> Range<usize> {
    if text[line.clone()].chars().nth(LONGEST_LINE).is_none() {
        return line;
    }
    let place = place.clamp(line.start, line.end);
    let before = text[line.start..place].char_indices().nth_back(KEPT.0).map_or(0, |(at, _)| at);
    let after = text[place..line.end].char_indices().nth(KEPT.1).map_or(line.end, |(at, _)| place + at);
    line.start + before..after
}

/// The lines that the fix changes, as they will be. Nothing if they are too many or too long to take in.
fn mended_lines(diagnostic: &Diagnostic, sources: &Sources) -> Vec<String> {
    let mut edits: Vec<_> = diagnostic.fix.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let line = |span: Span, offset| (span.file, sources.file(span.file).line(offset));
    let mut lines = Vec::new();
    for edits in edits.chunk_by(|a, b| line(a.span, a.span.end) == line(b.span, b.span.start)) {
        let file = sources.file(edits[0].span.file);
        let (mut mended, mut done) = (String::new(), file.line_range(file.line(edits[0].span.start)).start);
        for edit in edits {
            mended.extend([file.text.get(done..edit.span.start as usize).unwrap_or_default(), &edit.replacement]);
            done = edit.span.end as usize;
        }
        mended += file.text.get(done..file.line_range(file.line(done as u32)).end).unwrap_or_default();
        lines.extend(mended.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned));
    }
    let fits = lines.len() <= MOST_FIX_LINES && lines.iter().all(|line| line.chars().nth(LONGEST_LINE).is_none());
    if fits { lines } else { Vec::new() }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let (span, lines) = ((0, self.text.len()).into(), self.text.lines().count());
        let (name, bytes) = (self.name.clone(), self.text.as_bytes());
        Ok(Box::new(MietteSpanContents::new_named(name, bytes, span, self.first_line - 1, 0, lines)))
    }
}

impl miette::Diagnostic for Excerpt {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}

impl std::error::Error for Excerpt {}

impl fmt::Display for Excerpt {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}
