//! The language in which messages become words. Nothing that a scene computes may ask for it.

use std::cell::Cell;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

thread_local! {
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const TAGS: [&str; 2] = ["en", "zh"];

    /// From `zh`, `zh-CN`, `zh_CN.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// English until the command line has chosen, so the library's tests don't depend on the machine.
    pub fn current() -> Self {
        FOR_NOW.get().or(CHOSEN.get().copied()).unwrap_or_default()
    }

    /// For the whole program. Only the first choice counts.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// Does some work in this language, whichever was chosen.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let result = work();
        FOR_NOW.set(before);
        result
    }
}
