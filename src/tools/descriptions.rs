//! What each built-in is for, in the user's language. The English stands beside its code, and other languages find it
//! by a key in their `builtins.ftl`.

use crate::builtins::{Builtin, LIBRARY};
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
