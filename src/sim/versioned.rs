//! JSON that users keep: an object that names its format and version, beside what that version holds.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Message;

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub name: &'static str,
    pub version: u64,
}

#[derive(Serialize)]
struct Written<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    rest: T,
}

#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u64>,
}

impl Format {
    pub fn write(self, rest: &impl Serialize) -> String {
        let written = Written { format: self.name, version: self.version, rest };
        serde_json::to_string(&written).expect("every key is a text") + "\n"
    }

    /// A refusal is the reason, to go into a message about the file.
    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Message> {
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => Message::new("data_cut_off"),
            false => {
                Message::new("data_damaged").arg("line", error.line().to_string()).arg("at", error.column().to_string())
            }
        };
        let heading: Heading = serde_json::from_str(text).map_err(damaged)?;
        match heading.version.filter(|_| heading.format.as_deref() == Some(self.name)) {
            None | Some(0) => Err(Message::new("data_foreign")),
            Some(version) if version > self.version => Err(Message::new("data_newer")
                .arg("version", version.to_string())
                .arg("known", self.version.to_string())),
            Some(_) => serde_json::from_str(text).map_err(damaged),
        }
    }
}
