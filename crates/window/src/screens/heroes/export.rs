//! Writing a hero to one file.

use std::path::PathBuf;

use egui::Ui;
use lorestone_book::slug;
use lorestone_game::Game;
use lorestone_locale::{save_error, tr};
use lorestone_storage::{SAVE_EXTENSION, SaveError};

use crate::job::Job;
use crate::screens::path_picker::{Dialog, PathPicker};
use crate::shared::Shared;
use crate::theme::Tone;
use crate::widgets::{self, Sheet};

pub struct Exporting {
    hero: String,
    file_name: String,
    picker: PathPicker,
    /// A typed path at which there is a file already.
    occupied: Option<PathBuf>,
    writing: Option<Job<Result<PathBuf, SaveError>>>,
    failure: Option<SaveError>,
}

impl Exporting {
    pub fn new(hero: String, name: &str) -> Self {
        let stem = Some(slug(name))
            .filter(|stem| !stem.is_empty())
            .unwrap_or_else(|| hero.clone());
        Self {
            hero,
            file_name: format!("{stem}.{SAVE_EXTENSION}"),
            picker: PathPicker::default(),
            occupied: None,
            writing: None,
            failure: None,
        }
    }

    /// False once it has closed.
    pub fn show(&mut self, ui: &Ui, shared: &Shared) -> bool {
        let lang = shared.lang();
        match Job::finish(&mut self.writing) {
            Some(Ok(path)) => {
                shared.toast(
                    Tone::Good,
                    tr!(lang, "export-done", file = path.display().to_string()),
                );
                return false;
            }
            Some(Err(error)) => self.failure = Some(error),
            None => {}
        }
        if let Some(path) = self.occupied.take() {
            let question = tr!(
                lang,
                "export-replace-question",
                file = path.display().to_string()
            );
            match widgets::confirm(
                ui,
                &tr!(lang, "export-title"),
                &question,
                &tr!(lang, "export-replace"),
            ) {
                Some(true) => self.write(ui, shared, path),
                Some(false) => {}
                None => self.occupied = Some(path),
            }
            return true;
        }
        let shown = Sheet::new(&tr!(lang, "export-title"))
            .width(560.0)
            .show(ui, |ui| {
                widgets::prose(ui, tr!(lang, "export-text"));
                let picked = self.picker.show(
                    ui,
                    &[Dialog::Save(self.file_name.clone())],
                    tr!(lang, "export-verb"),
                );
                if let Some(error) = &self.failure {
                    widgets::notice(ui, Tone::Danger, save_error(lang, error));
                }
                picked.and_then(|paths| paths.into_iter().next())
            });
        if let Some(Some(path)) = &shown {
            let path = if path.is_dir() {
                path.join(&self.file_name)
            } else {
                path.clone()
            };
            // A dialog has asked that question itself.
            if self.picker.was_typed && path.exists() {
                self.occupied = Some(path);
                ui.request_repaint();
            } else {
                self.write(ui, shared, path);
            }
        }
        shown.is_some() || self.writing.is_some()
    }

    fn write(&mut self, ui: &Ui, shared: &Shared, path: PathBuf) {
        shared.game.iter().for_each(Game::flush);
        let (saves, hero) = (shared.saves.clone(), self.hero.clone());
        self.writing = Some(Job::start(ui, move || {
            saves.export(&hero, &path).map(|()| path)
        }));
    }
}
