//! Adding books and rule packs from disk.

use std::path::PathBuf;

use egui::Ui;
use lorestone_analysis::check::unknown_names;
use lorestone_locale::tr;

use crate::screens::library_job::LibraryJob;
use crate::screens::path_picker::{Dialog, PathPicker};
use crate::shared::Shared;
use crate::widgets::{self, Button, Sheet};

#[derive(Default)]
pub struct Adding {
    is_open: bool,
    picker: PathPicker,
    job: LibraryJob,
    /// Dropped while earlier files were still being read.
    waiting: Vec<PathBuf>,
}

impl Adding {
    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn add(&mut self, paths: Vec<PathBuf>) {
        self.is_open |= !paths.is_empty();
        self.waiting.extend(paths);
    }

    /// Due in every frame: the work goes on if its sheet is closed.
    pub fn show(&mut self, ui: &Ui, shared: &Shared) {
        self.job.poll(shared, self.is_open);
        if !self.waiting.is_empty() && !self.job.is_running() {
            let paths = std::mem::take(&mut self.waiting);
            self.job = LibraryJob::start(ui, shared, move |library, task| {
                library.add_checked(&paths, task, unknown_names)
            });
        }
        if !self.is_open {
            return;
        }
        let title = tr!(shared.lang(), "adding-title");
        let done = Sheet::new(&title)
            .width(560.0)
            .show(ui, |ui| self.contents(ui, shared));
        if done != Some(false) {
            self.is_open = false;
            self.job.report = None;
        }
    }

    /// True if the reader has finished.
    fn contents(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let lang = shared.lang();
        if self.job.is_running() {
            self.job.show_progress(ui);
        } else if self.job.report.is_some() {
            self.job.show_outcome(ui);
            let buttons = ui.horizontal(|ui| {
                let done = Button::primary(tr!(lang, "screens-done")).clicked(ui);
                if Button::new(tr!(lang, "adding-more")).clicked(ui) {
                    self.job.report = None;
                }
                done
            });
            self.job.show_findings(ui, shared);
            return buttons.inner;
        } else {
            widgets::prose(ui, tr!(lang, "adding-text"));
            ui.add_space(4.0);
            let picked = self.picker.show(
                ui,
                &[Dialog::Folder, Dialog::Files],
                tr!(lang, "adding-add"),
            );
            if let Some(paths) = picked {
                self.add(paths);
                ui.request_repaint();
            }
        }
        false
    }
}
