//! Reads small files, right and wrong.
//!
//! The files in `cases/` hold sources parted by `---`. A line with mistakes ends in `//~`, then words from the
//! message of each, parted by `~`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::tree::*;
use super::{File, MAX_DEPTH, MAX_ERRORS, Parsed, lexer};
use crate::diagnostic::Diagnostic;
use crate::source::FileId;

const CASES: [&str; 3] =
    [include_str!("cases/habits.txt"), include_str!("cases/slips.txt"), include_str!("cases/shape.txt")];
const EVERYTHING: &str = include_str!("cases/correct.txt");

fn parse(text: &str) -> Parsed {
    super::parse(FileId(0), text)
}

fn ids(text: &str) -> Vec<&'static str> {
    parse(text).diagnostics.iter().map(|error| error.message.id).collect()
}

fn words(error: &Diagnostic) -> String {
    format!("{}; {}; {}", error.title(), error.label().unwrap(), error.help().unwrap())
}

/// Each source without its marks, and the line and words of each mark.
fn cases() -> impl Iterator<Item = (String, Vec<(usize, &'static str)>)> {
    CASES.iter().flat_map(|file| file.split("---")).map(|case| {
        let lines: Vec<_> = case.trim().lines().map(|line| line.split_once(" //~ ").unwrap_or((line, ""))).collect();
        let marks =
            lines.iter().enumerate().flat_map(|(line, (_, marks))| marks.split(" ~ ").map(move |mark| (line, mark)));
        let marks = marks.filter(|(_, mark)| !mark.is_empty()).collect();
        (lines.iter().map(|(code, _)| format!("{code}\n")).collect(), marks)
    })
}

#[test]
fn each_mistake_is_reported_once_on_its_line() {
    let mut failures = String::new();
    for (source, marks) in cases() {
        let line = |error: &Diagnostic| source[..error.span.unwrap().start as usize].matches('\n').count();
        let errors = parse(&source).diagnostics;
        for (number, code) in source.lines().enumerate() {
            let found: Vec<_> = errors.iter().filter(|error| line(error) == number).map(words).collect();
            let wanted: Vec<_> = marks.iter().filter(|(line, _)| *line == number).map(|(_, mark)| *mark).collect();
            if found.len() != wanted.len() || found.iter().zip(&wanted).any(|(words, mark)| !words.contains(mark)) {
                failures += &format!("{code}\n    wanted {wanted:?}\n    found {found:?}\n");
            }
        }
        assert_eq!(ids(&source.replace('\n', "\r\n")), ids(&source), "{source}");
        assert_eq!(ids(&source.replace('\n', "\r")), ids(&source), "{source}");
        assert_eq!(ids(source.trim_end()), ids(&source), "{source}");
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn fixes_leave_only_the_mistakes_that_have_none() {
    let mut shown = Vec::new();
    for (source, _) in cases() {
        let errors = parse(&source).diagnostics;
        let mut edits: Vec<_> = errors.iter().flat_map(|error| &error.fix).collect();
        // Of two insertions at one place, the later error is the inner one.
        edits.sort_by_key(|edit| std::cmp::Reverse(edit.span));
        let mut fixed = source.clone();
        edits.iter().for_each(|edit| fixed.replace_range(edit.span.range(), &edit.replacement));
        let unfixed: Vec<_> =
            errors.iter().filter(|error| error.fix.is_empty()).map(|error| error.message.id).collect();
        assert_eq!(ids(&fixed), unfixed, "{fixed}");
        shown.extend((fixed != source).then_some(fixed));
    }
    insta::assert_snapshot!(shown.join("---\n"));
}

#[test]
fn the_whole_language_is_read_however_its_lines_end() {
    let text = EVERYTHING.replace("\r\n", "\n");
    for text in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), text.replace(' ', "\u{A0}"), text] {
        assert_eq!(ids(&text), [""; 0]);
    }
}

fn show(expr: &Expr) -> String {
    let list = |items: &mut dyn Iterator<Item = &Expr>| items.map(show).collect::<Vec<_>>().join(" ");
    match &expr.kind {
        ExprKind::Number(number) => number.to_string(),
        ExprKind::Name(name) => name.text.to_string(),
        ExprKind::Binary { operator, left, right } => format!("({} {} {})", show(left), operator.symbol(), show(right)),
        ExprKind::Negate(value) => format!("(-{})", show(value)),
        ExprKind::Not(value) => format!("(not {})", show(value)),
        ExprKind::Is { subject, negated, path } => format!("({} is {negated} {})", show(subject), path.names.len()),
        ExprKind::If { condition, then, otherwise } => {
            format!("(if {})", list(&mut [&**condition, then, otherwise].into_iter()))
        }
        ExprKind::Member { of, name } => format!("{}.{}", show(of), name.text),
        ExprKind::Call { callee, arguments } => {
            format!("{}<{}>", show(callee), list(&mut arguments.iter().map(|it| &it.value)))
        }
        ExprKind::Vector(items) => format!("<{}>", list(&mut items.iter())),
        ExprKind::Text(parts) => parts.iter().fold(String::new(), |text, part| match part {
            TextPart::Literal(letters) => format!("{text}'{letters}'"),
            TextPart::Value { value, decimals } => format!("{text}[{} {decimals:?}]", show(value)),
        }),
        other => format!("{other:?}"),
    }
}

#[test]
fn values_group_and_read_as_the_manual_says() {
    for (source, wanted) in [
        ("1 + 2 * -a.b - 3", "((1 + (2 * (-a.b))) - 3)"),
        ("not a == 1 or b and c not in 0..<n + 1", "((not (a == 1)) or (b and (c not in (0 ..< (n + 1)))))"),
        ("if a is not b.c then 1..3 else d or e", "(if (a is true 2) (1 .. 3) (d or e))"),
        ("(250ms, 1.5min, 2s,)", "<0.25 90 2>"),
        ("a--1", "(a - (-1))"),
        ("f（in： 0．5，x.if）", "f<0.5 x.if>"),
        ("gro\u{308}ße", "größe"),
        ("#f80", "Color([255, 136, 0, 255])"),
        ("#01020304", "Color([1, 2, 3, 4])"),
        (r#""a\n\{ // {f("{t:1}")}，""#, "'a\n{ // '[f<[t Some(1)]> None]'，'"),
        ("a +\n b\n .c\n or d", "((a + b.c) or d)"),
    ] {
        let parsed = parse(&format!("always {source}"));
        assert_eq!(parsed.diagnostics, [], "{source}");
        let [Declaration { kind: DeclarationKind::Always(value), span, .. }] = &parsed.body.declarations[..] else {
            panic!("{source}");
        };
        assert_eq!(show(value), wanted);
        assert_eq!((value.span.range(), span.range()), (7..7 + source.len(), 0..7 + source.len()));
    }
}

#[test]
fn docs_belong_to_the_next_declaration() {
    let text = "/// One.\n// aside\n/// Two.\nvar a = 1 // note\nvar b = 2";
    let (parsed, lexed) = (parse(text), lexer::lex(File { id: FileId(0), text }, &mut Vec::new()));
    let docs: Vec<_> = parsed.body.declarations.iter().map(|declaration| declaration.docs.as_str()).collect();
    assert_eq!((docs, lexed.comments.len()), (vec!["One.\nTwo.", ""], 4));
}

#[test]
fn a_broken_line_keeps_its_names() {
    let parsed = parse("var x = 1 +\nstate a { b ) c ; state d }\nevent hit(3)\nvar y");
    let kinds: Vec<_> = parsed.body.declarations.iter().map(|declaration| &declaration.kind).collect();
    let [
        DeclarationKind::Variable(x),
        DeclarationKind::State { body, .. },
        DeclarationKind::Error(names),
        DeclarationKind::Variable(y),
    ] = kinds[..]
    else {
        panic!("{kinds:?}");
    };
    assert_eq!([&x.name.text, &y.name.text, &names[1].text], ["x", "y", "hit"]);
    assert!(
        matches!(x.value.kind, ExprKind::Error)
            && matches!(body.declarations[0].kind, DeclarationKind::Error(_))
            && body.declarations.len() == 2
    );
}

#[test]
fn fingerprints_see_only_words_and_symbols() {
    let last = |text: &str| {
        let parsed = parse(text);
        parsed.fingerprint(parsed.body.declarations.last().unwrap().span)
    };
    let plain = last("enter { a = (1, 2); print(\"x y\") }");
    assert_eq!(last("var b = 1\nenter ｛ // why\n  a ＝ （1，2）\n  print( \"x y\" )\n｝"), plain);
    assert_ne!(last("enter { a = (2, 1); print(\"x y\") }"), plain);
    assert_ne!(last("enter { a = (1, 2); print(\"x  y\") }"), plain);
    assert_ne!(last("a: \"b\""), last("a: b"));
    assert_eq!(plain, 904_959_979_606_011_775, "saves depend on this number");
}

#[test]
fn nesting_is_refused_past_the_limit_with_one_error() {
    let nested = |open: &str, close: &str, depth| format!("var a = {}1{}", open.repeat(depth), close.repeat(depth));
    for (open, close) in
        [("(", ")"), ("[", "]"), ("\"{", "}\""), ("", " + 1"), ("not ", ""), ("", ".a"), ("if a then 1 else ", "")]
    {
        assert_eq!(ids(&nested(open, close, MAX_DEPTH)), [""; 0], "{open}{close}");
        for depth in [MAX_DEPTH + 1, 100_000] {
            assert!(
                matches!(ids(&nested(open, close, depth))[..], [id] if id.starts_with("too-deep")),
                "{open}{close}"
            );
        }
    }
    assert_eq!(ids(&"object {".repeat(100_000)), ["too-deep_brackets"]);
    assert_eq!(ids(&format!("{}a{}", "object {".repeat(MAX_DEPTH), "}".repeat(MAX_DEPTH))), ["incomplete"]);
    assert_eq!(ids(&format!("enter {{ if a {{ }}{} }}", " else if a { }".repeat(10_000))), [""; 0]);
}

#[test]
fn a_file_that_is_not_vrflow_is_refused_briefly() {
    assert_eq!(ids("v\0a\0r\0"), ["bad-character_zero"]);
    for junk in ["Dear reader, hello\n", ") ", "} ", "(] ", "'a' ", "a && ", "if a:\n b\n", "a: 1,\n", "\"{\" ", "1 "] {
        assert!((1..=MAX_ERRORS + 1).contains(&ids(&junk.repeat(20_000)).len()), "{junk}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// `parse` itself asserts that a mended file fits the grammar.
    #[test]
    fn mutated_files_give_errors_that_point_into_them(case: usize, edits in prop::collection::vec(any::<[u16; 3]>(), 1..6)) {
        let sources: Vec<_> = cases().map(|(source, _)| source).chain(EVERYTHING.split("\n\n").map(String::from)).collect();
        let pool: Vec<_> = sources.concat().chars().collect();
        let mut text: Vec<_> = sources[case % sources.len()].chars().collect();
        for [at, from, lengths] in edits.iter().map(|edit| edit.map(usize::from)) {
            let at = at % (text.len() + 1);
            let removed = at..text.len().min(at + lengths % 7);
            text.splice(removed, pool[from % pool.len()..].iter().take(lengths / 7 % 9).copied());
        }
        let text = String::from_iter(text);
        for error in parse(&text).diagnostics {
            let spans = error.span.iter().chain(error.fix.iter().map(|edit| &edit.span));
            prop_assert!(spans.into_iter().all(|span| text.get(span.range()).is_some()), "{}", words(&error));
            prop_assert!(!words(&error).is_empty());
        }
    }
}
