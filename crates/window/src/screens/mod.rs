//! Every screen but the book itself.

mod books;
mod cover;
mod edit_chart;
mod get_books;
mod heroes;
mod journal;
mod library;
mod library_job;
mod options;
pub mod past;
mod path_picker;
mod printing;
mod recap;
mod route;
mod save_as;
mod search;
mod settings;
mod store;
mod story;
#[cfg(test)]
mod tests;
mod volume_loader;

use std::path::PathBuf;

use egui::{Align2, LayerId, Order, Stroke, StrokeKind, Ui};
use lorestone_game::Game;
use lorestone_locale::tr;

pub use heroes::UnsavedMoves;
pub use heroes::facts::place as place_name;

use super::aloud::Subject;
use super::fonts::Face;
use super::job::Job;
use super::shared::{Screen, Shared};
use super::theme::Look;

#[derive(Default)]
pub struct Screens {
    /// What was drawn in this frame, and in the one before. `None` for the book.
    drawn: Option<Screen>,
    drawn_before: Option<Screen>,
    library: library::LibraryScreen,
    get_books: get_books::GetBooks,
    heroes: heroes::HeroesScreen,
    settings: settings::SettingsScreen,
    of_game: OfGame,
    pub story: story::Story,
    recap: Option<recap::Recap>,
    printing: Option<printing::Printing>,
    dropped: Vec<PathBuf>,
    /// Into saved games and the rest, which takes a look inside each ZIP.
    sorting: Option<Job<(Vec<PathBuf>, Vec<PathBuf>)>>,
}

/// These start afresh at each visit.
#[derive(Default)]
struct OfGame {
    store: store::Store,
    journal: journal::Journal,
    route: route::RouteMap,
    search: search::Search,
    edit_chart: edit_chart::EditChart,
}

impl Screens {
    pub fn show(&mut self, ui: &mut Ui, screen: Screen, shared: &mut Shared) {
        self.drawn = Some(screen);
        if self.drawn != self.drawn_before {
            self.of_game = OfGame::default();
            self.heroes.arrive();
            self.library.arrive();
        }
        self.get_books.job.poll(shared, screen == Screen::GetBooks);
        let of_game = &mut self.of_game;
        match (screen, &shared.game) {
            (Screen::GetBooks, _) => self.get_books.show(ui, shared),
            (Screen::Heroes, _) => self.heroes.show(ui, shared),
            (Screen::Settings, _) => self.settings.show(ui, shared),
            (Screen::Store, Some(game)) => of_game.store.show(ui, shared, game),
            (Screen::Journal, Some(_)) => of_game.journal.show(ui, shared),
            (Screen::RouteMap, Some(game)) => of_game.route.show(ui, shared, game),
            (Screen::Search, Some(game)) => of_game.search.show(ui, shared, game),
            (Screen::EditChart, Some(game)) => of_game.edit_chart.show(ui, shared, game),
            _ => self.library.show(ui, shared, &self.get_books.job),
        }
    }

    /// Due when a game is opened, before it is saved again.
    pub fn greet(&mut self, shared: &Shared, game: &Game) {
        self.story = story::Story::default();
        self.recap = recap::Recap::if_due(shared, game);
    }

    pub fn begin_printing(&mut self, shared: &Shared) {
        self.printing = shared
            .game
            .as_ref()
            .map(|game| printing::Printing::new(shared, game));
    }

    /// What is on the screen that could be read aloud.
    pub fn subject(&self, shared: &Shared, screen: Screen) -> Option<Subject<'_>> {
        let game = shared.game.as_ref().filter(|_| screen == Screen::Reading)?;
        Some(match &self.recap {
            Some(recap) => Subject::Recap(&recap.spoken),
            None if self.story.is_due(shared, game) => Subject::Story,
            None => Subject::Page,
        })
    }

    /// Due in every frame, after the screen: takes dropped files and follows work in hand.
    pub fn overlay(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.drawn_before = self.drawn.take();
        self.recap.take_if(|recap| !recap.show(ui, shared));
        self.printing.take_if(|sheet| !sheet.show(ui, shared));
        if shared.is_authoring {
            return;
        }
        self.take_dropped_files(ui);
        if self.drawn_before.is_none() {
            self.get_books.job.poll(shared, false);
        }
        self.library.adding.show(ui, shared);
        self.heroes.overlay(ui, shared);
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            invite_drop(ui);
        }
    }

    fn take_dropped_files(&mut self, ui: &Ui) {
        if let Some((saves, books)) = Job::finish(&mut self.sorting) {
            self.heroes.import(saves);
            self.library.adding.add(books);
        }
        ui.input(|input| {
            self.dropped.extend(
                input
                    .raw
                    .dropped_files
                    .iter()
                    .map(|file| file.path().to_owned()),
            )
        });
        if !self.dropped.is_empty() && self.sorting.is_none() {
            let paths = std::mem::take(&mut self.dropped).into_iter();
            self.sorting = Some(Job::start(ui, || {
                paths.partition(|path| heroes::holds_saves(path))
            }));
        }
    }
}

fn invite_drop(ui: &Ui) {
    let (look, window) = (Look::of(ui), ui.content_rect());
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, egui::Id::unique("drop")));
    painter.rect_filled(window, 0, look.palette.page.gamma_multiply(0.93));
    painter.rect_stroke(
        window.shrink(24.0),
        9,
        Stroke::new(2.0, look.palette.accent),
        StrokeKind::Inside,
    );
    let (words, font) = (
        tr!(look.lang, "screens-drop"),
        look.font(Face::Italic, 26.0),
    );
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        words,
        font,
        look.palette.ink,
    );
}
