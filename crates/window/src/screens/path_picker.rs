//! Asking for a file or a folder: by the system's dialog, which may be absent, or by typing.

use std::path::PathBuf;

use egui::Ui;
use lorestone_locale::tr;
use rfd::FileDialog;

use crate::desktop::Desktop;
use crate::job::Job;
use crate::theme::Look;
use crate::widgets::{self, Button, Icon};

#[derive(Clone)]
pub enum Dialog {
    Files,
    Folder,
    /// With the file name to suggest.
    Save(String),
}

#[derive(Default)]
pub struct PathPicker {
    typed: String,
    /// Whether the last paths came from the field.
    pub was_typed: bool,
    dialog: Option<Job<Vec<PathBuf>>>,
    /// A system without dialogs answers just as if the reader had cancelled.
    came_back_empty: bool,
}

impl PathPicker {
    /// The paths that the reader has just settled on. `verb` labels the button beside the field.
    pub fn show(&mut self, ui: &mut Ui, dialogs: &[Dialog], verb: String) -> Option<Vec<PathBuf>> {
        let lang = Look::of(ui).lang;
        let mut picked = Job::finish(&mut self.dialog);
        self.came_back_empty |= picked.take_if(|paths| paths.is_empty()).is_some();
        ui.horizontal_wrapped(|ui| {
            for dialog in dialogs {
                let (key, icon) = match dialog {
                    Dialog::Files => ("path-choose-files", Icon::Book),
                    Dialog::Folder => ("path-choose-folder", Icon::Folder),
                    Dialog::Save(_) => ("path-choose-place", Icon::Folder),
                };
                let button = Button::new(tr!(lang, key)).with_icon(icon);
                if button.enabled(self.dialog.is_none()).clicked(ui) {
                    let (dialog, asker) =
                        (dialog.clone(), Desktop::of(ui).file_dialog.set_title(&verb));
                    self.was_typed = false;
                    self.dialog = Some(Job::start(ui, move || dialog.ask(asker)));
                }
            }
        });
        let other_ways = match dialogs {
            _ if self.came_back_empty => "path-no-dialog",
            [.., Dialog::Files] if Desktop::of(ui).drops_files => "path-or-drop",
            _ => "path-or-type",
        };
        widgets::note(ui, tr!(lang, other_ways));
        ui.horizontal(|ui| {
            let width = ui.available_width() - 118.0;
            let field = widgets::text_field(ui, &tr!(lang, "path-field"), &mut self.typed, width);
            let path = typed_path(&self.typed);
            let button = Button::primary(verb)
                .min_width(110.0)
                .enabled(path.is_some());
            if button.clicked(ui) || widgets::submitted(ui, &field) {
                self.was_typed = true;
                picked = path.map(|path| vec![path]);
            }
        });
        picked
    }
}

impl Dialog {
    fn ask(self, dialog: FileDialog) -> Vec<PathBuf> {
        match self {
            Self::Files => dialog.pick_files().unwrap_or_default(),
            Self::Folder => Vec::from_iter(dialog.pick_folder()),
            Self::Save(name) => Vec::from_iter(dialog.set_file_name(name).save_file()),
        }
    }
}

/// Takes a path as file managers and shells write it.
fn typed_path(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['"', '\'']);
    let text = text.strip_prefix("file://").unwrap_or(text);
    let in_home = text.strip_prefix("~/").or((text == "~").then_some(""));
    let expanded = in_home.and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    expanded.or_else(|| (!text.is_empty()).then(|| text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_path_loses_its_quotes_and_scheme() {
        for text in [" \"/my books/a.xml\"\n", "file:///my books/a.xml"] {
            assert_eq!(typed_path(text), Some("/my books/a.xml".into()));
        }
        assert_eq!(typed_path("  "), None);
        assert_eq!(
            typed_path("~/books"),
            std::env::home_dir().map(|home| home.join("books"))
        );
    }
}
