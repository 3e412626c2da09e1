//! What the journal and the route map share: the hero's earlier books, and the way back.

use std::sync::Arc;

use egui::Ui;
use lorestone_book::{Block, Book, BookId, Id};
use lorestone_diagnostics::Diagnostic;
use lorestone_game::{Game, Mark};
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::job::Job;
use crate::shared::{Request, Screen, Shared};
use crate::widgets;

const OPENING_LETTERS: usize = 260;

type Loaded = Result<Arc<Volume>, Diagnostic>;

/// One book, read from the library while the window goes on.
pub struct Loan {
    book: BookId,
    loading: Option<Job<Loaded>>,
    loaded: Option<Loaded>,
}

impl Loan {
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

    /// The game's own volume, or another borrowed into `slot`. Shows why, if it cannot be had.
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
        slot.take_if(|loan| loan.book != book);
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

/// A section's first words, by which the reader knows it again.
pub fn opening(book: &Book, section: Id) -> String {
    let blocks = book
        .section(section)
        .into_iter()
        .flat_map(|section| &section.blocks);
    let mut texts = blocks.filter_map(Block::text);
    let words = texts
        .next()
        .map(|text| text.words().replace('\n', " "))
        .unwrap_or_default();
    let mut kept: String = words.chars().take(OPENING_LETTERS).collect();
    if kept.len() < words.len() {
        kept.truncate(kept.rfind(' ').unwrap_or(kept.len()));
        kept.push('…');
    }
    kept
}

/// A return to an earlier moment that waits for the player's word.
pub struct Rewind {
    pub mark: Mark,
    pub place: String,
}

impl Rewind {
    pub fn to_section(words: Words<'_>, mark: Mark, section: Id) -> Self {
        let key = if section.section_number().is_some() {
            "rewind-section"
        } else {
            "rewind-page"
        };
        let place = tr!(words.lang, key, section = words.section(section));
        Self { mark, place }
    }

    /// Asks about the rewind in `slot`, if any, and carries it out on a yes.
    pub fn ask(slot: &mut Option<Self>, ui: &Ui, shared: &Shared) {
        let (lang, Some(rewind)) = (shared.lang(), &slot) else {
            return;
        };
        let question = tr!(lang, "rewind-question", place = &rewind.place);
        let answer = widgets::confirm(
            ui,
            &tr!(lang, "rewind-title"),
            &question,
            &tr!(lang, "rewind-yes"),
        );
        if answer == Some(true) {
            shared.request(Request::GoBack(rewind.mark));
            shared.go(Screen::Reading);
        }
        slot.take_if(|_| answer.is_some());
    }
}
