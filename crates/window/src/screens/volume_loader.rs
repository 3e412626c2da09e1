//! Reading a book from the library off the window's thread.

use std::sync::Arc;

use egui::Ui;
use lorestone_book::BookId;
use lorestone_diagnostics::Diagnostic;
use lorestone_game::Game;
use lorestone_storage::Volume;

use crate::job::Job;
use crate::shared::Shared;
use crate::widgets;

type Loaded = Result<Arc<Volume>, Diagnostic>;

pub struct VolumeLoader {
    book: BookId,
    loading: Option<Job<Loaded>>,
    loaded: Option<Loaded>,
}

impl VolumeLoader {
    pub fn new(ui: &Ui, shared: &Shared, book: BookId) -> Self {
        let (library, lang) = (shared.library.clone(), shared.lang());
        let load = move || library.volume(book).inspect(|volume| _ = volume.book(lang));
        Self {
            book,
            loading: Some(Job::start(ui, load)),
            loaded: None,
        }
    }

    /// `None` until it has been read.
    pub fn outcome(&mut self) -> Option<&Loaded> {
        self.loaded = Job::finish(&mut self.loading).or(self.loaded.take());
        self.loaded.as_ref()
    }

    /// The game's own volume, or another loaded into `slot`. Shows why, if it cannot be had.
    pub fn volume(
        slot: &mut Option<Self>,
        ui: &mut Ui,
        shared: &Shared,
        game: &Game,
        book: BookId,
    ) -> Option<Arc<Volume>> {
        if book == game.volume().id {
            return Some(game.volume().clone());
        }
        slot.take_if(|loader| loader.book != book);
        let outcome = slot
            .get_or_insert_with(|| Self::new(ui, shared, book))
            .outcome()?;
        outcome
            .as_ref()
            .inspect_err(|problem| widgets::problem(ui, problem))
            .ok()
            .cloned()
    }
}
