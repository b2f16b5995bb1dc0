//! The longer explanation of each diagnostic's code, with a wrong and a right example.

use crate::diagnostic::Language;
use crate::diagnostic::draw::wrapped;

/// Markdown, in which each page starts at a heading `## its-code`.
const ENGLISH: [&str; 4] = [
    include_str!("../../locales/en/explain/syntax.md"),
    include_str!("../../locales/en/explain/check.md"),
    include_str!("../../locales/en/explain/warnings.md"),
    include_str!("../../locales/en/explain/faults.md"),
];

/// The same pages without their examples, each paragraph on one line. The last two lead up to the examples.
const CHINESE: [&str; 4] = [
    include_str!("../../locales/zh/explain/syntax.md"),
    include_str!("../../locales/zh/explain/check.md"),
    include_str!("../../locales/zh/explain/warnings.md"),
    include_str!("../../locales/zh/explain/faults.md"),
];

/// That of the English pages.
const WIDTH: usize = 80;

/// The page for a code such as `unknown-name`, as Markdown under that heading.
pub fn page(code: &str) -> Option<String> {
    let find = |language| pages(language).find(|&(heading, _)| heading == code).map(|(_, text)| text.trim());
    let english = find(Language::English)?;
    let translated = find(Language::current()).filter(|_| Language::current() != Language::English);
    Some(format!("# {code}\n\n{}\n", translated.map_or(english.to_owned(), |text| with_examples(text, english))))
}

fn with_examples(translated: &str, english: &str) -> String {
    let lines = translated.lines().filter(|line| !line.is_empty());
    let mut paragraphs: Vec<_> = lines.map(|line| wrapped(line, Some(WIDTH), "", "")).collect();
    let examples: Vec<_> = english.split("```").skip(1).step_by(2).collect();
    for (paragraph, example) in paragraphs.iter_mut().rev().zip(examples.iter().rev()) {
        *paragraph += &format!("\n\n```{example}```");
    }
    paragraphs.join("\n\n")
}

/// Every code that has a page, in alphabetical order.
pub fn codes() -> Vec<&'static str> {
    let mut codes: Vec<_> = pages(Language::English).map(|(code, _)| code).collect();
    codes.sort_unstable();
    codes
}

pub(super) fn pages(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let chapters = match language {
        Language::English => ENGLISH,
        Language::Chinese => CHINESE,
    };
    let pages = chapters.into_iter().flat_map(|chapter| chapter.split("\n## ").skip(1));
    pages.filter_map(|page| page.split_once('\n')).map(|(code, text)| (code.trim(), text))
}
