//! A line of output.

use std::io;

use lorestone_analysis::advice::Advice;
use lorestone_diagnostics::printable;
use lorestone_engine::{Command, Event, Refusal};
use serde::Serialize;
use serde_json::{Map, Value};

use super::journal::Journal;
use super::view::View;

#[derive(Serialize)]
pub struct Reply {
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Fault>,
    pub state: Option<View>,
    #[serde(flatten)]
    pub outcome: Option<Outcome>,
    pub actions: Vec<Action>,
}

/// What a command that succeeded has to tell.
#[derive(Default, Serialize)]
pub struct Outcome {
    pub events: Vec<Event>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Told>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journal: Option<Journal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
}

#[derive(Serialize)]
pub struct Told {
    pub code: &'static str,
    pub message: String,
}

#[derive(Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Action {
    NextBook,
    #[serde(untagged)]
    Play(Command),
}

/// `code`, `message`, and whatever else a refusal carries.
#[derive(Debug, Serialize)]
pub struct Fault(Map<String, Value>);

impl Fault {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self(Map::from_iter([("code".into(), code.into())])).saying(message.into())
    }

    pub fn bad_command(message: impl Into<String>) -> Self {
        Self::new("badCommand", message)
    }

    pub fn refused(refusal: Refusal, message: String) -> Self {
        let fields = serde_json::to_value(refusal).and_then(serde_json::from_value);
        Self(fields.unwrap_or_default()).saying(message)
    }

    fn saying(mut self, message: String) -> Self {
        self.0.insert("message".into(), message.into());
        self
    }
}

impl From<Vec<Event>> for Outcome {
    fn from(events: Vec<Event>) -> Self {
        Self {
            events,
            ..Self::default()
        }
    }
}

impl Reply {
    pub fn line(&self) -> io::Result<Vec<u8>> {
        let json = serde_json::to_string(self)?;
        // JSON escapes only the ASCII controls, and a terminal obeys others too.
        let is_plain = json.is_ascii() && !json.contains('\u{7f}');
        let mut line = if is_plain { json } else { printable(&json) }.into_bytes();
        line.push(b'\n');
        Ok(line)
    }
}
