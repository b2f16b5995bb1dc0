//! What goes back to the editor.

use std::io::{self, Write};

use lsp_server::{Message, RequestId};
use serde::Serialize;
use serde_json::value::RawValue;

/// An answer as JSON text. The `Value` that `lsp_server` wants would allocate for each field of a whole outline.
pub type Answer = Box<RawValue>;

pub enum Reply {
    Answer(RequestId, Answer),
    Other(Message),
}

impl Reply {
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Answer(id, answer) => {
                let text = format!(r#"{{"jsonrpc":"2.0","id":{},"result":{answer}}}"#, json(id));
                write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
                output.flush()
            }
            Self::Other(message) => message.write(output),
        }
    }
}

pub fn json(answer: impl Serialize) -> Answer {
    serde_json::value::to_raw_value(&answer).expect("all keys are text")
}
