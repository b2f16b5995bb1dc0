//! Tests that the Chinese is whole, and was made from today's English.
#![allow(clippy::disallowed_methods, reason = "the catalogue is files")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use textwrap::core::display_width;

use super::descriptions::{STANDARD, Subject};
use super::wording::{entries, read_all};
use super::{explain, manual};
use crate::builtins::LIBRARY;
use crate::check::check;
use crate::diagnostic::Language::{Chinese, English};
use crate::diagnostic::draw::{Look, draw};
use crate::diagnostic::translation;
use crate::program::schema::{EVENTS, KINDS, PROPERTIES, RECORDS};
use crate::source::MemoryFiles;

/// All that is to be translated, by key.
fn english() -> BTreeMap<String, String> {
    let mut subjects: Vec<_> = KINDS.iter().map(Subject::Kind).collect();
    subjects.extend(PROPERTIES.iter().map(Subject::Property));
    subjects.extend(EVENTS.iter().map(Subject::Event).chain(RECORDS.iter().map(Subject::Record)));
    subjects.extend(LIBRARY.values().map(Subject::Builtin));
    let keys: BTreeSet<_> = subjects.iter().map(|subject| subject.key()).collect();
    assert_eq!(keys.len(), subjects.len(), "two built-ins share a key");
    subjects.extend(LIBRARY.values().map(|builtin| Subject::Topic(builtin.topic)));

    let descriptions = subjects.into_iter().map(|subject| (subject.key(), subject.english().to_owned()));
    let descriptions = descriptions.chain(STANDARD.iter().cloned());
    let pages = explain::pages(English).map(|(code, text)| (format!("explain:{code}"), text.to_owned()));
    entries("en").into_iter().map(|(_, id, words)| (id, words)).chain(descriptions).chain(pages).collect()
}

fn chinese() -> BTreeMap<String, String> {
    let pages = explain::pages(Chinese).map(|(code, text)| (format!("explain:{code}"), text.to_owned()));
    entries("zh").into_iter().map(|(_, id, words)| (id, words)).chain(pages).collect()
}

fn is_han(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

fn outside_code(text: &str) -> String {
    text.split('`').step_by(2).collect::<Vec<_>>().join("`")
}

#[test]
fn everything_is_translated_and_nothing_else() {
    let (english, chinese) = (english(), chinese());
    let missing: Vec<_> = english.keys().filter(|key| !chinese.contains_key(*key)).collect();
    let left_over: Vec<_> = chinese.keys().filter(|key| !english.contains_key(*key)).collect();
    assert!(
        missing.is_empty() && left_over.is_empty(),
        "locales/zh lacks {missing:?}, and has no use for {left_over:?}"
    );

    let is_loaded = |id: &str| Chinese.during(|| translation(id)).is_some();
    let files: BTreeSet<_> = entries("zh").into_iter().map(|(file, ..)| file).collect();
    let loaded = entries("zh").into_iter().filter(|(_, id, words)| !words.contains('$') && is_loaded(id));
    assert_eq!(loaded.map(|(file, ..)| file).collect::<BTreeSet<_>>(), files, "each file must be loaded");
}

#[test]
fn a_translation_has_the_same_attributes_gaps_and_choices() {
    let parts = |words: &str| -> BTreeSet<String> {
        let (mut parts, mut attribute) = (BTreeSet::new(), "");
        for line in words.lines().map(str::trim) {
            if let Some((name, _)) = line.strip_prefix('.').and_then(|line| line.split_once(" =")) {
                attribute = name;
                parts.insert(format!(".{name}"));
            }
            // Chinese has no plural, and so no need to choose by a count.
            let choice = line.trim_start_matches('*').strip_prefix('[').and_then(|line| line.split_once(']'));
            let choice = choice.filter(|(key, _)| !["one", "other"].contains(key));
            parts.extend(choice.map(|(key, _)| format!(".{attribute} [{key}]")));
            for rest in line.split('$').skip(1) {
                parts.insert(format!(".{attribute} ${}", rest.split(' ').next().unwrap()));
            }
        }
        parts
    };
    let (english, mut problems) = (english(), Vec::new());
    for (_, id, words) in entries("zh") {
        let Some(original) = english.get(&id) else { continue };
        let (original, translated) = (parts(original), parts(&words));
        problems.extend(original.symmetric_difference(&translated).map(|part| format!("{id}: {part}")));
    }
    assert!(problems.is_empty(), "only one language has:\n{}", problems.join("\n"));
}

#[test]
fn no_translation_is_older_than_its_english() {
    let fingerprint = |text: &str| {
        let bytes = text.split_whitespace().flat_map(|word| word.bytes().chain([b' ']));
        bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    let lines: Vec<_> = english().iter().map(|(key, text)| format!("{key} {:08x}", fingerprint(text))).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/zh/translated-from.txt");
    if std::env::var_os("TRANSLATED").is_some() {
        let opening = "# Fingerprints of the English that was translated, written by src/tools/translations.rs.";
        std::fs::write(&path, format!("{opening}\n{}\n", lines.join("\n"))).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    let kept: BTreeSet<&str> = kept.lines().collect();
    let changed = lines.iter().filter(|line| !kept.contains(line.as_str()));
    let changed: Vec<_> = changed.filter_map(|line| line.split(' ').next()).collect();
    assert!(
        changed.is_empty(),
        "the English of {changed:?} is new. Revise locales/zh, then run `TRANSLATED=1 cargo test translations`"
    );
}

#[test]
fn chinese_has_its_own_punctuation() {
    for (key, text) in chinese() {
        let letters: Vec<char> = outside_code(&text).chars().collect();
        let wrong = letters.windows(2).find(|pair| is_han(pair[0]) && ",.;:?!()".contains(pair[1]));
        assert_eq!(wrong, None, "in `{key}`");
    }
}

#[test]
fn chinese_pages_show_the_examples_that_are_tested() {
    for (code, text) in explain::pages(Chinese) {
        let paragraphs: Vec<_> = text.trim().split("\n\n").collect();
        let [.., wrong, right] = paragraphs[..] else { panic!("`{code}` is too short") };
        assert!(wrong.starts_with("错误写法") && right.starts_with("正确写法"), "{code}");

        let (original, page) = (explain::page(code).unwrap(), Chinese.during(|| explain::page(code)).unwrap());
        let examples = |page: &str| page.split("```").skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(examples(&page), examples(&original), "{code}");
        for line in page.split("```").step_by(2).flat_map(str::lines) {
            assert!(display_width(line) <= 80 && !line.starts_with(['，', '。', '、', '：', '；', '）']), "{line}");
        }
    }
}

#[test]
fn the_chinese_reference_has_every_row_in_chinese() {
    let reference = || manual::reference(&Default::default());
    let (original, page) = (reference(), Chinese.during(reference));
    let rows = |page: &str| page.lines().filter(|line| line.starts_with('|')).count();
    assert_eq!(rows(&page), rows(&original));
    assert!(page.contains("| `min(list: [number]): number` | 列表中最小的一项。 |"));
    let prose = page.lines().filter(|line| !line.starts_with("<!--")).map(outside_code);
    assert_eq!(prose.filter(|line| has_english(line)).collect::<Vec<_>>(), [""; 0]);
}

/// Two words in small letters, side by side.
fn has_english(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').collect();
    let is_small = |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    words.windows(2).any(|pair| pair.iter().all(is_small))
}

#[test]
fn beginners_mistakes_are_answered_in_chinese_alone() {
    for (path, text) in read_all("tests/mistakes", "vrflow") {
        let checked = check(&MemoryFiles::default().with("scene.vrflow", text.as_str()), Path::new("scene.vrflow"));
        for found in &checked.diagnostics {
            let words = Chinese.during(|| [Some(found.title()), found.label(), found.help()]);
            for words in words.iter().flatten() {
                let prose = outside_code(words);
                assert!(prose.contains(is_han) && !has_english(&prose), "{}: {words}", path.display());
            }
        }
    }
}

#[test]
fn carets_and_wrapped_lines_line_up_under_wide_characters() {
    let files = MemoryFiles::default().with("门.vrflow", "enter { print(\"你好，世界\"); 开门次数 += 1 }");
    let checked = check(&files, Path::new("门.vrflow"));
    let look = Look { has_color: false, width: Some(50) };
    let drawn = Chinese.during(|| draw(&checked.diagnostics[0], &checked.sources, look));
    let column = |sign: &str| drawn.lines().skip(1).find_map(|line| Some(display_width(line.split_once(sign)?.0)));
    assert_eq!(column("────┬───"), column("开门次数 +="), "\n{drawn}");

    let help: Vec<_> = drawn.lines().skip_while(|line| !line.starts_with("  提示：")).collect();
    assert!(help.len() > 1 && help[1..].iter().all(|line| line.len() - line.trim_start().len() == 8), "\n{drawn}");
    assert!(help.iter().all(|line| display_width(line) <= 50), "\n{drawn}");
}
