//! What is wrong with a file, where, and what to do about it.

pub mod encoding;

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: Box<str>,
    /// Counted from 1.
    pub line: Option<u32>,
    /// A section id or a JSON path.
    pub place: Option<Box<str>>,
    pub message: String,
    pub hint: Option<Box<str>>,
}

impl Diagnostic {
    pub fn error(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            file: file.to_string().into(),
            line: None,
            place: None,
            message: message.to_string(),
            hint: None,
        }
    }

    pub fn warning(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(file, message)
        }
    }

    pub fn at_line(mut self, line: u32) -> Self {
        self.line = Some(line);
        self
    }

    pub fn in_place(mut self, place: impl fmt::Display) -> Self {
        self.place = Some(place.to_string().into());
        self
    }

    pub fn with_hint(mut self, hint: impl fmt::Display) -> Self {
        self.hint = Some(hint.to_string().into());
        self
    }

    /// Hints at the known name nearest to a misspelt one, if any is near.
    pub fn suggesting<'a>(self, wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let lower = wrong.to_lowercase();
        let nearest = known
            .into_iter()
            .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
            .filter(|(distance, _)| *distance <= (wrong.len() / 3).max(1))
            .min();
        match nearest {
            Some((_, name)) => self.with_hint(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}"));
        let place = self.place.as_ref().map(|place| format!(" ({place})"));
        let hint = self.hint.as_ref().map(|hint| format!("\n  hint: {hint}"));
        let [line, place, hint] = [line, place, hint].map(Option::unwrap_or_default);
        let text = format!("{}{line}{place}: {}{hint}", self.file, self.message);
        formatter.write_str(&printable(&text))
    }
}

impl std::error::Error for Diagnostic {}

/// Text from a file, made safe for a terminal: it cannot move the cursor or reorder a line.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        (letter.is_control() && !matches!(letter, '\n' | '\t'))
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_names_file_line_place_cause_and_hint() {
        let diagnostic = Diagnostic::error("rules.xml", "unknown object `swrod`")
            .at_line(12)
            .in_place("sect4")
            .suggesting("swrod", ["axe", "sword"]);
        assert_eq!(
            diagnostic.to_string(),
            "rules.xml:12 (sect4): unknown object `swrod`\n  hint: did you mean `sword`?"
        );
    }

    #[test]
    fn escape_sequences_do_not_reach_the_terminal() {
        assert_eq!(printable("a\u{1b}[2J\nb"), "a\u{fffd}[2J\nb");
    }
}
