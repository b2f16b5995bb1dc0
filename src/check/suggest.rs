//! Finds the name that was most likely meant.

use ecow::EcoString;

use super::context::Checker;
use crate::diagnostic::{Argument, Diagnostic};
use crate::syntax::tree::Name;

/// How many names one run compares in all, so that thousands of mistakes in a large scene still check quickly.
pub const PATIENCE: usize = 400_000;

/// What each search costs besides, since it may pass over many names that it never compares.
const SEARCH_COST: usize = 1000;

/// Longer names are only ever matched by their letter case.
const LONGEST: usize = 64;

/// Words from everyday speech and from other tools, and VRFlow's words for the same.
#[rustfmt::skip]
const SYNONYMS: &[(&[&str], &str)] = &[
    (&["pos", "location", "place"], "position"), (&["rot", "rotate", "orientation"], "rotation"), (&["size"], "scale"),
    (&["mesh", "geometry", "model"], "shape"), (&["alpha", "transparency"], "opacity"), (&["background"], "sky"),
    (&["roughness"], "rough"), (&["metallic", "metalness"], "metal"), (&["intensity"], "brightness"),
    (&["this", "me", "gameobject"], "self"), (&["null", "nil", "undefined"], "none"), (&["yes"], "true"), (&["no"], "false"),
    (&["int", "integer", "float", "double"], "number"), (&["string", "str"], "text"), (&["boolean"], "bool"),
    (&["vector", "vector3"], "vec3"), (&["vector2"], "vec2"), (&["cube"], "box"), (&["ball"], "sphere"),
    (&["len", "length", "size"], "count"), (&["append", "push"], "add"), (&["say", "echo", "println"], "print"),
    (&["text"], "label"), (&["clicked", "tap", "press"], "click"), (&["collision", "collide", "touch"], "contact"),
    (&["done", "finish", "end"], "finished"), (&["esc"], "escape"), (&["return"], "enter"), (&["spacebar"], "space"),
    (&["control"], "ctrl"), (&["keyboard", "keys"], "key"), (&["gamepad", "controller"], "pad"),
    (&["delta", "deltatime", "delta_time"], "dt"), (&["duration", "time"], "over"), (&["rand"], "random"),
    (&["look_at", "lookat", "looking_at", "target"], "facing"), (&["on", "enabled", "active", "shown"], "visible"),
    (&["play_sound", "playsound", "audio"], "sound"), (&["play_music"], "music"), (&["play_animation"], "play"),
];

pub struct Near {
    pub name: EcoString,
    /// No other name is as close.
    is_sure: bool,
}

impl Checker<'_> {
    pub fn nearest<'n, I: IntoIterator<Item = &'n str>>(&self, name: &str, known: impl FnOnce() -> I) -> Option<Near> {
        if self.patience.get() == 0 {
            return None;
        }
        self.patience.set(self.patience.get().saturating_sub(SEARCH_COST));
        let lower = name.to_lowercase();
        let length = lower.chars().count();
        let allowed = if (3..=LONGEST).contains(&length) { ((length + 1) / 4).min(3) } else { 0 };
        let synonyms = SYNONYMS.iter().filter(|(words, _)| words.contains(&lower.as_str()));
        let synonyms: Vec<&str> = synonyms.map(|&(_, meant)| meant).collect();

        let mut close: Vec<(usize, &str)> = Vec::new();
        for other in known() {
            self.patience.set(self.patience.get().saturating_sub(1));
            if synonyms.contains(&other) {
                close.push((1, other));
            } else if is_inflection(name, other) || is_inflection(other, name) {
                close.push((3, other));
            } else if other != name && other.chars().count().abs_diff(length) <= allowed {
                let distance = match other.to_lowercase() {
                    other if other == lower => 0,
                    // In a short name, another capital and another letter together make another word.
                    _ if allowed == 0 || length < 5 && is_capital(other) != is_capital(name) => continue,
                    other => strsim::osa_distance(&lower, &other),
                };
                close.extend((distance <= allowed).then_some((2 * distance, other)));
            }
        }
        close.sort_unstable();
        close.dedup();
        let &(distance, best) = close.first()?;
        Some(Near { name: best.into(), is_sure: close.get(1).is_none_or(|&(next, _)| next > distance) })
    }
}

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn is_inflection(word: &str, stem: &str) -> bool {
    stem.len() > 2 && word.strip_prefix(stem).is_some_and(|ending| matches!(ending, "ed" | "ing" | "es"))
}

/// Gives a message about an unknown name its `$name`, and `$near` if `$close` is 1.
pub fn offer(error: Diagnostic, name: &Name, near: Option<Near>) -> Diagnostic {
    let error = error.arg("name", &name.text).arg("close", usize::from(near.is_some()));
    match near {
        Some(near) if near.is_sure => error.arg("near", &near.name).fix(name.span, near.name),
        Some(near) => error.arg("near", near.name),
        None => error,
    }
}

/// Names as a message lists them. A long list is cut short.
pub fn listed<'n>(names: impl IntoIterator<Item = &'n str>) -> Argument {
    const MOST: usize = 12;
    let mut shown: Vec<String> = names.into_iter().take(MOST + 1).map(|name| format!("`{name}`")).collect();
    if let Some(extra) = shown.get_mut(MOST) {
        *extra = "…".into();
    }
    Argument::List(shown)
}
