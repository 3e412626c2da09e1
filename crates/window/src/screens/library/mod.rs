//! The first screen: the way back into a game, and the shelves.

mod adding;
mod book_sheet;
mod frontispiece;
mod shelves;

use std::collections::BTreeSet;

use egui::Ui;

pub use adding::Adding;
use lorestone_book::BookId;
use lorestone_game::Game;
use lorestone_locale::tr;

use super::library_job::LibraryJob;
use crate::job::Job;
use crate::shared::{Screen, Shared};
use crate::widgets::{self, Button, Icon};
use book_sheet::BookSheet;

#[derive(Default)]
pub struct LibraryScreen {
    pub adding: Adding,
    opened: Option<BookSheet>,
    /// By any hero.
    won: BTreeSet<BookId>,
    is_current: bool,
    reading_saves: Option<Job<BTreeSet<BookId>>>,
}

impl LibraryScreen {
    pub fn arrive(&mut self) {
        self.is_current = false;
    }

    fn follow_victories(&mut self, ui: &Ui, shared: &Shared) {
        if !std::mem::replace(&mut self.is_current, true) {
            shared.game.iter().for_each(Game::flush);
            let saves = shared.saves.clone();
            self.reading_saves = Some(Job::start(ui, move || saves.books_won()));
        }
        if let Some(won) = Job::finish(&mut self.reading_saves) {
            self.won = won;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, download: &LibraryJob) {
        let lang = shared.lang();
        self.follow_victories(ui, shared);
        let books = shared.library.books();
        let has_lone_wolf = books
            .iter()
            .any(|entry| matches!(entry.id, BookId::LoneWolf(_)));
        let mut picked = None;
        widgets::scrolling_column(ui, "library", 1060.0, |ui| {
            widgets::masthead(ui, tr!(lang, "library-title"), |ui| {
                if Button::quiet(tr!(lang, "adding-title"))
                    .with_icon(Icon::Folder)
                    .clicked(ui)
                {
                    self.adding.open();
                }
                if Button::quiet(tr!(lang, "get-title"))
                    .with_icon(Icon::Download)
                    .clicked(ui)
                {
                    shared.go(Screen::GetBooks);
                }
            });
            if let Some(warning) = shared.library.warning() {
                widgets::problem(ui, &warning);
            }
            ui.add_space(4.0);
            if download.is_running() {
                widgets::card(ui, |ui| download.show_progress(ui));
            }
            frontispiece::show(ui, shared, has_lone_wolf);
            picked = shelves::show(ui, shared, &books, &self.won, has_lone_wolf);
        });
        if let Some(book) = picked {
            self.opened = Some(BookSheet::new(ui, shared, book));
        }
        self.opened.take_if(|sheet| !sheet.show(ui, shared));
    }
}
