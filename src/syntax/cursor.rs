//! What stands around an editor's cursor, in a line that is only half typed.
//!
//! A stand-in takes the place of the word at the cursor, and the line is finished with whatever the grammar still
//! wants. The checker can then say what might stand in that place.

use std::ops::Range;

use ecow::EcoString;
use unicode_ident::is_xid_continue;

use super::recover::{Place, pair_brackets};
use super::token::{Kind, Token};
use super::{File, MAX_DEPTH, breaks, lexer, nodes, within_depth};
use crate::source::FileId;

const STAND_IN: &str = "__cursor__";

/// What finishes a line, as the grammar calls it and as it is written. The first that the grammar wants is taken.
const ENDINGS: [(&str, Kind, &str); 16] = [
    ("gap end", Kind::GapEnd, "}"),
    ("text end", Kind::TextEnd, "\""),
    (")", Kind::CloseRound, ")"),
    ("]", Kind::CloseSquare, "]"),
    ("}", Kind::CloseBrace, "}"),
    ("number", Kind::Number, " 0"),
    ("name", Kind::Name, " _"),
    ("then", Kind::Then, " then"),
    ("else", Kind::Else, " else"),
    ("to", Kind::To, " to"),
    ("over", Kind::Over, " over"),
    ("{", Kind::Braces, " {}"),
    ("=", Kind::Assign, " ="),
    (":", Kind::Colon, ":"),
    ("in", Kind::In, " in"),
    ("(", Kind::OpenRound, "("),
];

/// A longer line is left as it is, since each ending that is tried reads all of it again.
const MOST_TOKENS: usize = 2000;

/// Gives nothing in a comment, or if the file is past reading.
pub fn cursor(text: &str, offset: usize) -> Option<Cursor> {
    let start = text[..offset].trim_end_matches(is_xid_continue).len();
    let end = text.len() - text[offset..].trim_start_matches(is_xid_continue).len();
    let is_literal = text[start..offset].starts_with(char::is_numeric) || text[..start].ends_with(['#', '＃']);
    let mut mended = if is_literal { text.to_owned() } else { [&text[..start], STAND_IN, &text[end..]].concat() };
    let file = File { id: FileId::default(), text: &mended };

    let lexed = Some(lexer::lex(file, &mut Vec::new())).filter(|lexed| lexed.is_complete)?;
    let tokens = breaks::filter(&pair_brackets(file, lexed.tokens, &mut Vec::new())?);
    within_depth(file, &tokens, &mut Vec::new())?;
    let (place, around, line) = line_at(&tokens, start as u32);
    let at = line.iter().position(|token| file.of(*token).range().contains(&start))?;
    let (before, token) = (&line[..at], line[at]);

    let is_name = file.spelling(token) == STAND_IN;
    let spot = match before.first().map(|first| first.kind) {
        _ if matches!(token.kind, Kind::Text | Kind::Broken) && file.spelling(token).starts_with('"') => {
            Spot::Text { start: token.start as usize + 1, first_word: file.spelling(line[0]).into() }
        }
        _ if !is_name => Spot::Other,
        Some(Kind::Use) if place == Place::Body && (at == 1 || before[at - 1].kind == Kind::Dot) => {
            Spot::Module { start: line[1].start as usize }
        }
        _ => Spot::Name,
    };
    let words = match spot {
        Spot::Name if at == 0 && (place, around) == (Place::Body, Some(Kind::For)) => {
            vec!["object".into(), "for".into()]
        }
        Spot::Name => words(file, place, before),
        _ => Vec::new(),
    };
    let (call, is_invited) = (call(file, &line, at), is_invited(before));
    if let Some((kept, ending)) = finish(file, place, &line, at) {
        mended.replace_range(kept..line[line.len() - 1].end as usize, &ending);
    }
    Some(Cursor { word: start..end, spot, mended, words, call, is_invited })
}

pub struct Cursor {
    /// The word at the cursor, which may be empty. The stand-in starts where it does.
    pub word: Range<usize>,
    pub spot: Spot,
    /// The whole file with the stand-in, and with its line finished.
    pub mended: String,
    /// The words of the language that can carry the line on. Those that begin one are the checker's to know.
    pub words: Vec<EcoString>,
    pub call: Option<Call>,
    /// Whether it follows a dot or a word such as `on`, after which only a few names can come.
    pub is_invited: bool,
}

#[derive(PartialEq)]
pub enum Spot {
    Name,
    /// In the path after `use`, which starts there.
    Module {
        start: usize,
    },
    /// In quotes, with where their inside starts and the first word of the line.
    Text {
        start: usize,
        first_word: EcoString,
    },
    Other,
}

/// The innermost brackets around the cursor that follow a name.
pub struct Call {
    /// Where that name starts.
    pub name: usize,
    /// The name of each argument that has one.
    pub labels: Vec<Option<EcoString>>,
    /// The argument that holds the cursor.
    pub argument: usize,
    /// Whether nothing of that argument stands before the cursor's word.
    pub is_at_start: bool,
}

/// The declaration or statement that holds a place, with one token for each of its blocks; and before it, what it
/// stands in and the first word of that.
fn line_at(tokens: &[Token], offset: u32) -> (Place, Option<Kind>, Vec<Token>) {
    let is_list = |first: usize| matches!(tokens[first].kind, Kind::Enum | Kind::Record);
    let (mut place, mut first, mut outer, mut in_list) = (Place::Body, 0, Vec::new(), false);
    for (index, token) in tokens.iter().enumerate().take_while(|(_, token)| token.end <= offset) {
        match token.kind {
            Kind::OpenBrace | Kind::CloseBrace if is_list(first) => in_list = token.kind == Kind::OpenBrace,
            Kind::OpenBrace => {
                outer.push((place, first));
                (place, first) = (place.inside(tokens[first].kind), index + 1);
            }
            Kind::CloseBrace => (place, first) = outer.pop().unwrap_or((place, first)),
            Kind::Semicolon if !in_list => first = index + 1,
            _ => {}
        }
    }
    let (mut line, mut depth) = (Vec::<Token>::new(), 0);
    for &token in &tokens[first..] {
        match (token.kind, line.last_mut()) {
            (Kind::Semicolon | Kind::CloseBrace, _) if depth == 0 => break,
            _ if is_list(first) => line.push(token),
            (_, Some(braces)) if depth > 0 => braces.end = token.end,
            (Kind::OpenBrace, _) => line.push(Token { kind: Kind::Braces, ..token }),
            _ => line.push(token),
        }
        depth += i32::from(token.kind == Kind::OpenBrace) - i32::from(token.kind == Kind::CloseBrace);
    }
    (place, outer.last().map(|&(_, first)| tokens[first].kind), line)
}

/// For a line that the grammar refuses: where to cut it, and what to end it with.
fn finish(file: File, place: Place, line: &[Token], at: usize) -> Option<(usize, String)> {
    // A closing bracket that wasn't written would send the whole file the slow way, through `recover`.
    let unwritten = line.iter().position(|token| token.start == token.end);
    let stuck = place.fits(file, line).err().map(|stuck| stuck.at).or(unwritten);
    let mut tokens = line[..stuck.filter(|&stuck| stuck >= at && at <= MOST_TOKENS)?.min(at + 1)].to_vec();
    let (end, mut ending) = (tokens.last()?.end, String::new());
    for _ in 0..MAX_DEPTH {
        let Err(stuck) = place.fits(file, &tokens) else { return Some((end as usize, ending)) };
        let &(_, kind, spelling) = ENDINGS.iter().find(|(terminal, ..)| stuck.wants(terminal))?;
        tokens.push(kind.at(end, end));
        ending.push_str(spelling);
    }
    None
}

fn words(file: File, place: Place, before: &[Token]) -> Vec<EcoString> {
    let Some(last) = before.last() else { return Vec::new() };
    let tokens = [before, &[Kind::Unknown.at(last.end, last.end)]].concat();
    let Some(stuck) = place.fits(file, &tokens).err().filter(|stuck| stuck.at == before.len()) else {
        return Vec::new();
    };
    // Where a name can stand, so can the words that aren't reserved, but only as names.
    let suits = |kind: Kind| kind.is_reserved() || kind.is_word() && kind != Kind::Name && !stuck.wants("name");
    let words = stuck.wanted().filter(|word| Kind::of(word).is_some_and(suits) && place != Place::Inputs);
    let joining = ["or", "and"].into_iter().filter(|word| place == Place::Inputs && stuck.wants(word));
    words.chain(joining).chain((last.kind == Kind::Every).then_some("tick")).map(EcoString::from).collect()
}

fn call(file: File, line: &[Token], at: usize) -> Option<Call> {
    let mut open = Vec::new();
    for (index, token) in line[..at].iter().enumerate() {
        open.pop_if(|_| token.kind.is_closer());
        open.extend(token.kind.is_opener().then_some(index));
    }
    let is_call = |&index: &usize| line[index].kind == Kind::OpenRound && index > 0 && line[index - 1].kind.is_name();
    let opener = open.into_iter().rfind(is_call)?;
    let (mut starts, mut depth) = (vec![opener + 1], 0);
    for (index, token) in line.iter().enumerate().skip(opener + 1) {
        depth += i32::from(token.kind.is_opener()) - i32::from(token.kind.is_closer());
        match token.kind {
            _ if depth < 0 => break,
            Kind::Comma if depth == 0 => starts.push(index + 1),
            _ => {}
        }
    }
    let label = |&start: &usize| match line[start..] {
        [name, colon, ..] if colon.kind == Kind::Colon => Some(nodes::normal_name(file.spelling(name))),
        _ => None,
    };
    let argument = starts.partition_point(|&start| start <= at) - 1;
    let (name, labels) = (line[opener - 1].start as usize, starts.iter().map(label).collect());
    Some(Call { name, labels, argument, is_at_start: starts[argument] == at })
}

fn is_invited(before: &[Token]) -> bool {
    use Kind::*;
    match before {
        [only] if matches!(only.kind, On | Use) => true,
        [wait, word] if (wait.kind, word.kind) == (Wait, For) => true,
        [.., last] => matches!(last.kind, Dot | Arrow | Recall | Send | Broadcast | With | Spawn | Is | Using),
        [] => false,
    }
}
