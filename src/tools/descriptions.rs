//! What each built-in and each part of `std` is for, in the user's language. The English stands beside its code, and other languages find it
//! by a key in their `builtins.ftl` or `std-….ftl`.

use std::sync::LazyLock;

use crate::builtins::{Builtin, LIBRARY};
use crate::check::{is_helper, standard_modules};
use crate::diagnostic::translation;
use crate::program::schema::{Bundle, Kind, Property};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Kind(&'a Kind),
    Property(&'a Property),
    Event(&'a Bundle),
    Record(&'a Bundle),
    Builtin(&'a Builtin),
    /// A heading of the reference.
    Topic(&'static str),
}

impl Subject<'_> {
    pub fn description(self) -> String {
        translation(&self.key()).unwrap_or_else(|| self.english().to_owned())
    }

    pub fn english(self) -> &'static str {
        match self {
            Self::Kind(kind) => kind.docs,
            Self::Property(property) => property.docs,
            Self::Event(bundle) | Self::Record(bundle) => bundle.docs,
            Self::Builtin(builtin) => builtin.docs,
            Self::Topic(title) => title,
        }
    }

    /// Such as `event-click` or `builtin-min`. The second built-in of that name is `builtin-min-2`.
    pub fn key(self) -> String {
        match self {
            Self::Kind(kind) => format!("kind-{}", kind.name),
            Self::Property(property) => format!("property-{}", property.name),
            Self::Event(event) => format!("event-{}", event.name),
            Self::Record(record) => format!("record-{}", record.name),
            Self::Builtin(Builtin { signature, .. }) => {
                let mut namesakes = LIBRARY.values().filter(|other| other.signature.name == signature.name);
                match namesakes.position(|other| other.signature.text == signature.text) {
                    Some(before @ 1..) => format!("builtin-{}-{}", signature.name, before + 1),
                    _ => format!("builtin-{}", signature.name),
                }
            }
            Self::Topic(title) => format!("topic-{}", title.to_lowercase().replace(',', "").replace(' ', "-")),
        }
    }
}

/// A comment in the user's language if it is one of `std`'s, and else as it is.
pub fn comment(written: String) -> String {
    let found = STANDARD.iter().find(|(_, english)| english.split_whitespace().eq(written.split_whitespace()));
    found.and_then(|(key, _)| translation(key)).unwrap_or(written)
}

/// The comments that describe `std` to its users, with keys such as `std-vr` and `std-vr-Socket-item`.
pub static STANDARD: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut comments = Vec::new();
    for (module, text) in standard_modules() {
        let module = module.replace('.', "-");
        let opening: Vec<_> = text.lines().map_while(|line| line.strip_prefix("//")).collect();
        comments.extend((!opening.is_empty()).then(|| (module.clone(), opening.concat())));
        let (mut outer, mut above) = ("", String::new());
        for line in text.lines() {
            if let Some(words) = line.trim_start().strip_prefix("///") {
                above += words;
                continue;
            }
            let name = line.trim_start().split([' ', ':', '(']).nth(1).unwrap_or_default();
            let is_inner = line.starts_with(' ');
            if !is_inner && !name.is_empty() {
                outer = name;
            }
            let english = std::mem::take(&mut above);
            if !english.is_empty() && !is_helper(name) {
                let path = if is_inner { format!("{outer}-{name}") } else { name.to_owned() };
                comments.push((format!("{module}-{path}"), english));
            }
        }
    }
    comments
});
