//! `--lang`. It is read before the rest of the command line, whose help and errors need it.

use std::ffi::OsString;

use clap::Arg;

use crate::diagnostic::{Language, Message};

/// Chooses the language, and gives the command line without the words that chose it.
pub fn choose(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut asked = None;
    while let Some((at, count, language)) = find(&words) {
        words.drain(at..at + count);
        asked = Some(language);
    }
    let usual = || {
        let set = std::env::var("VRFLOW_LANG").ok().and_then(|tag| Language::from_tag(&tag));
        set.or_else(|| Language::from_tag(&sys_locale::get_locale()?))
    };
    asked.or_else(usual).unwrap_or_default().choose();
    words
}

/// Where the first good `--lang` starts, and how many words it has.
fn find(words: &[OsString]) -> Option<(usize, usize, Language)> {
    words.iter().take_while(|word| *word != "--").enumerate().find_map(|(at, word)| {
        let (count, tag) = match word.to_str()? {
            "--lang" => (2, words.get(at + 1)?.to_str()?),
            word => (1, word.strip_prefix("--lang=")?),
        };
        Some((at, count, Language::from_tag(tag)?))
    })
}

/// For `--help`, and to refuse a language that `choose` has left in place.
pub fn option() -> Arg {
    let option = Arg::new("lang").long("lang").value_name("LANGUAGE").global(true);
    option.value_parser(Language::TAGS).help(Message::new("help_lang").text())
}
