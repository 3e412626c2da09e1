//! A sheet that asks where a file should go, and writes it there.

use std::path::{Path, PathBuf};

use egui::Ui;
use lorestone_locale::{save_error, tr};
use lorestone_storage::SaveError;

use super::path_picker::{Dialog, PathPicker};
use crate::job::Job;
use crate::shared::Shared;
use crate::theme::Tone;
use crate::widgets::{self, Sheet};

pub struct SaveAs {
    /// Its words are the messages `key`-title, -text, -verb and -done.
    key: &'static str,
    file_name: String,
    picker: PathPicker,
    /// A typed path at which there is a file already.
    occupied: Option<PathBuf>,
    writing: Option<Job<Result<PathBuf, SaveError>>>,
    failure: Option<SaveError>,
    pub is_written: bool,
}

impl SaveAs {
    pub fn new(key: &'static str, file_name: String) -> Self {
        Self {
            key,
            file_name,
            picker: PathPicker::default(),
            occupied: None,
            writing: None,
            failure: None,
            is_written: false,
        }
    }

    /// False once it has closed. What `prepare` gives does the writing, on another thread.
    pub fn show<W>(&mut self, ui: &Ui, shared: &Shared, prepare: impl FnOnce() -> W) -> bool
    where
        W: FnOnce(&Path) -> Result<(), SaveError> + Send + 'static,
    {
        match Job::finish(&mut self.writing) {
            Some(Ok(path)) => {
                let (done, file) = (format!("{}-done", self.key), path.display().to_string());
                shared.toast(Tone::Good, tr!(shared.lang(), &done, file = file));
                self.is_written = true;
                return false;
            }
            Some(Err(error)) => self.failure = Some(error),
            None => {}
        }
        let answer = match self.occupied.take() {
            Some(path) => Some(self.ask_to_replace(ui, shared, path)),
            None => self.ask_where(ui, shared),
        };
        let is_open = answer.is_some();
        if let Some(path) = answer.flatten() {
            let write = prepare();
            self.writing = Some(Job::start(ui, move || write(&path).map(|()| path)));
        }
        is_open || self.writing.is_some()
    }

    fn words(&self, shared: &Shared, part: &str) -> String {
        tr!(shared.lang(), &format!("{}-{part}", self.key))
    }

    fn ask_to_replace(&mut self, ui: &Ui, shared: &Shared, path: PathBuf) -> Option<PathBuf> {
        let (lang, title) = (shared.lang(), self.words(shared, "title"));
        let question = tr!(
            lang,
            "export-replace-question",
            file = path.display().to_string()
        );
        let answer = widgets::confirm(ui, &title, &question, &tr!(lang, "export-replace"));
        self.occupied = answer.is_none().then(|| path.clone());
        (answer == Some(true)).then_some(path)
    }

    /// `None` once the sheet is closed.
    fn ask_where(&mut self, ui: &Ui, shared: &Shared) -> Option<Option<PathBuf>> {
        let [title, text, verb] = ["title", "text", "verb"].map(|part| self.words(shared, part));
        let picked = Sheet::new(&title).width(560.0).show(ui, |ui| {
            widgets::prose(ui, text);
            let picked = self
                .picker
                .show(ui, &[Dialog::Save(self.file_name.clone())], verb);
            if let Some(error) = &self.failure {
                widgets::notice(ui, Tone::Danger, save_error(shared.lang(), error));
            }
            picked.and_then(|paths| paths.into_iter().next())
        })?;
        let mut path = picked.map(|path| {
            if path.is_dir() {
                path.join(&self.file_name)
            } else {
                path
            }
        });
        // A dialog has asked that question itself.
        self.occupied = path.take_if(|path| self.picker.was_typed && path.exists());
        if self.occupied.is_some() {
            ui.request_repaint();
        }
        Some(path)
    }
}
