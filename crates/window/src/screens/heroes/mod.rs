//! Heroes and saves: every hero, and the open one's bookmarks, history and achievements.

mod achievements;
mod bookmarks;
mod card;
mod export;
pub mod facts;
mod history;
mod import;
mod roster;
mod unsaved;

use egui::Ui;

use import::Importing;
pub use import::holds_saves;
pub use unsaved::UnsavedMoves;

use lorestone_locale::tr;

use crate::shared::{Screen, Shared};
use crate::widgets::{self, Button, Icon};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Heroes,
    Bookmarks,
    History,
    Achievements,
}

#[derive(Default)]
pub struct HeroesScreen {
    tab: Tab,
    roster: roster::Roster,
    bookmarks: bookmarks::Bookmarks,
    history: history::History,
    importing: Importing,
}

impl HeroesScreen {
    pub fn arrive(&mut self) {
        self.tab = Tab::Heroes;
        self.roster.arrive();
    }

    pub fn import(&mut self, paths: Vec<std::path::PathBuf>) {
        self.importing.add(paths);
    }

    /// Due in every frame, whatever the screen.
    pub fn overlay(&mut self, ui: &Ui, shared: &Shared) {
        let outcome = self.importing.show(ui, shared);
        if outcome.has_new_heroes {
            self.roster.reread(ui);
        }
        if let Some(hero) = outcome.open {
            self.roster.open(ui, shared, hero);
        }
        self.roster.follow_work(shared);
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let lang = shared.lang();
        widgets::scrolling_column(ui, "heroes", 860.0, |ui| {
            widgets::masthead(ui, tr!(lang, "heroes-title"), |ui| {
                if Button::quiet(tr!(lang, "import-title"))
                    .with_icon(Icon::Download)
                    .clicked(ui)
                {
                    self.importing.open();
                }
                if Button::quiet(tr!(lang, "heroes-new"))
                    .with_icon(Icon::Plus)
                    .clicked(ui)
                {
                    shared.go(Screen::Library);
                }
            });
            if shared.game.is_some() {
                let tabs = [
                    (Tab::Heroes, "heroes-all"),
                    (Tab::Bookmarks, "bookmarks-title"),
                    (Tab::History, "history-title"),
                    (Tab::Achievements, "achievements-title"),
                ];
                widgets::tabs(
                    ui,
                    &mut self.tab,
                    tabs.map(|(tab, key)| (tab, tr!(lang, key))),
                );
            }
            ui.add_space(6.0);
            match (self.tab, &shared.game) {
                (Tab::Bookmarks, Some(_)) => self.bookmarks.show(ui, shared),
                (Tab::History, Some(game)) => self.history.show(ui, shared, game),
                (Tab::Achievements, Some(game)) => achievements::show(ui, shared, game),
                _ => self.roster.show(ui, shared),
            }
        });
    }
}
