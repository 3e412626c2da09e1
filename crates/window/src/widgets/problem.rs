//! A diagnostic, as a notice.

use egui::Ui;
use lorestone_diagnostics::Diagnostic;
use lorestone_locale::tr;

use super::notice;
use crate::theme::{Look, Tone};

/// What is wrong with a file: its name, the line and the cause.
pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    let tone = if problem.is_error() {
        Tone::Danger
    } else {
        Tone::Warning
    };
    let lang = Look::of(ui).lang;
    let file = &*problem.file;
    let mut words = match problem.line {
        Some(line) => tr!(
            lang,
            "screens-file-line",
            file = file,
            line = line.to_string()
        ),
        None => file.to_owned(),
    };
    words.extend(problem.place.iter().map(|place| format!(" ({place})")));
    words.push_str(&format!(": {}", problem.message));
    words.extend(problem.hint.iter().map(|hint| format!("\n{hint}")));
    notice(ui, tone, lorestone_diagnostics::printable(&words));
}
