#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::syntax::{lexer, meaning};

#[track_caller]
fn check(before: &str, after: &str) {
    assert_eq!(format(before).unwrap(), after);
    assert_eq!(format(after).unwrap(), after);
}

#[test]
fn spaces_follow_the_role_of_each_word() {
    check("var a=-1- -b*( c [0]+f (x,y : 2) )", "var a = -1 - -b * (c[0] + f(x, y: 2))\n");
    check(
        "enter{animate p to(1,2)over 1s;x=to-1;to (2)}",
        "enter { animate p to (1, 2) over 1s; x = to - 1; to(2) }\n",
    );
    check("enter{animate a . b to- 8 over 1s}", "enter { animate a.b to -8 over 1s }\n");
    check("goal(a)or not(b in[1 .. 3])", "goal (a) or not (b in [1..3])\n");
    check("network event to (a:[ object ])", "network event to(a: [object])\n");
    check("on over (x)->a\nui (anchor:top){}", "on over(x) -> a\nui(anchor: top) { }\n");
    check("object:Tree{name : \"a  {b+ 1 :1}//\"}", "object: Tree { name: \"a  {b+ 1 :1}//\" }\n");
}

#[test]
fn full_width_punctuation_narrows_outside_texts_and_comments() {
    check(
        "object　门｛position：（1，2．5，3）；name：\"（门）\"｝//门，",
        "object 门 { position: (1, 2.5, 3); name: \"（门）\" } //门，\n",
    );
}

#[test]
fn braces_and_empty_lines_have_their_places() {
    check(
        "\n\nenter\n{\n\n\tif a { x = 1;\n y = 2 }\nelse\n{ z() };;\n\n\n\n if a { b() }\nelse { c() }\n\n}\nstate s {\n}",
        "enter {\n  if a {\n    x = 1\n    y = 2\n  } else { z() }\n\n  if a { b() }\n  else { c() }\n}\nstate s { }\n",
    );
}

#[test]
fn later_lines_and_comments_go_as_deep_as_what_they_belong_to() {
    check(
        "state s { // why\nwhen a\nand b {\n// first\nlet l = [\n1 +\n2, // two\nf(3,\n4),\n]\n// last\n}\n}\n  // end",
        "state s { // why\n  when a\n    and b {\n    // first\n    let l = [\n      1 +\n        2, // two\n      f(3,\n        \
         4),\n    ]\n    // last\n  }\n}\n// end\n",
    );
}

#[test]
fn line_ends_are_kept_and_broken_files_are_refused() {
    check("var a=1\r\n\r\n\r\nvar b=2", "var a = 1\r\n\r\nvar b = 2\r\n");
    check("var a=1\r\rvar b=2", "var a = 1\r\rvar b = 2\r");
    check(" \n", "");
    assert_eq!(format("object {"), None);
    assert_eq!(format("var a = b && c"), None);
}

fn scenes(folder: &str) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let paths = entries.sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|ending| ending == "vrflow"));
    paths.filter_map(|path| Some((path.display().to_string(), std::fs::read_to_string(path).ok()?))).collect()
}

#[test]
fn the_examples_are_formatted() {
    for (path, text) in ["examples", "stdlib"].into_iter().flat_map(scenes) {
        assert!(format(&text).unwrap() == text, "run `vrflow fmt {path}`");
    }
}

#[test]
fn any_layout_keeps_its_meaning_and_settles_at_once() {
    const GAPS: [&str; 9] = ["", " ", "\t　", "\n", "\r\n\n\n", " // a {\n", "\n/// b\n", ";", "; ;\n"];
    let texts = ["examples", "tests/conformance", "tests/cases"].into_iter().flat_map(scenes);
    let texts: Vec<_> = texts.map(|(_, text)| text).filter(|text| format(text).is_some()).collect();
    let changes = prop::collection::vec((any::<prop::sample::Index>(), 0..GAPS.len()), 0..12);
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    proptest!(config, |(text in prop::sample::select(texts), changes in changes)| {
        let mut text = text;
        for (place, gap) in changes {
            let tokens = lexer::lex(File { id: FileId::default(), text: &text }, &mut Vec::new()).tokens;
            let Some(token) = tokens.get(place.index(tokens.len().max(1))) else { continue };
            let (left, right) = text.split_at(token.start as usize);
            let changed = [left.trim_end_matches(' '), GAPS[gap], right].concat();
            if parse(FileId::default(), &changed).diagnostics.is_empty() {
                text = changed;
            }
        }
        let formatted = format(&text).unwrap();
        prop_assert_eq!(meaning(&formatted), meaning(&text));
        prop_assert_eq!(format(&formatted), Some(formatted));
    });
}
