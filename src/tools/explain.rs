//! The longer explanation of each diagnostic's code, with a wrong and a right example.

/// Markdown, in which each page starts at a heading `## its-code`.
const CHAPTERS: [&str; 4] = [
    include_str!("../../locales/en/explain/syntax.md"),
    include_str!("../../locales/en/explain/check.md"),
    include_str!("../../locales/en/explain/warnings.md"),
    include_str!("../../locales/en/explain/faults.md"),
];

/// The page for a code such as `unknown-name`, as Markdown under that heading.
pub fn page(code: &str) -> Option<String> {
    let (_, text) = pages().find(|&(heading, _)| heading == code)?;
    Some(format!("# {code}\n\n{}\n", text.trim()))
}

/// Every code that has a page, in alphabetical order.
pub fn codes() -> Vec<&'static str> {
    let mut codes: Vec<_> = pages().map(|(code, _)| code).collect();
    codes.sort_unstable();
    codes
}

fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    let pages = CHAPTERS.iter().flat_map(|chapter| chapter.split("\n## ").skip(1));
    pages.filter_map(|page| page.split_once('\n')).map(|(code, text)| (code.trim(), text))
}
