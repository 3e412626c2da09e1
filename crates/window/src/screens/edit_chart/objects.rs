//! Writing objects on the chart, and striking them off.

use egui::Ui;
use lorestone_book::Id;
use lorestone_engine::rules::Object;
use lorestone_engine::system::Shown;
use lorestone_engine::{Command, Edit};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};

use crate::fonts::Face;
use crate::inventory::{self, Label};
use crate::screens::search;
use crate::shared::{Request, Shared};
use crate::theme::{SMALL, palette};
use crate::widgets::{self, Button, Icon};

const MOST_FOUND: usize = 12;

#[derive(Default)]
pub struct Objects {
    search: String,
    /// The search and the game's revision that `found` answers.
    searched: (String, u64),
    found: Vec<(String, Id)>,
}

impl Objects {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let width = (ui.available_width() * 0.44).round();
        widgets::beside(
            ui,
            width,
            |ui| carried(ui, shared, game),
            |ui| self.catalogue(ui, shared, game),
        );
    }

    fn catalogue(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let (words, play) = (Words::new(game.volume(), shared.lang()), game.play());
        let (lang, on_paper) = (words.lang, play.adventure.on_paper);
        widgets::rubric(ui, tr!(lang, "edit-add"));
        let name = tr!(
            lang,
            if on_paper {
                "edit-search-or-write"
            } else {
                "edit-search"
            }
        );
        widgets::text_field(ui, &name, &mut self.search, ui.available_width());
        let search = self.search.trim();
        if search.is_empty() {
            // A list of everything would give the books away.
            widgets::note(ui, tr!(lang, "edit-search-note"));
            return;
        }
        if self.searched != (search.to_owned(), game.revision()) {
            self.searched = (search.to_owned(), game.revision());
            let known = play
                .adventure
                .objects
                .by_id
                .keys()
                .filter(|id| !play.object(**id).is_pile);
            self.found = known
                .map(|id| (words.object(*id), *id))
                .filter(|(name, _)| search::Query::new(search).matches(name))
                .collect();
            self.found
                .sort_by_key(|(name, id)| (name.len(), name.clone(), *id));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, id) in self.found.iter().take(MOST_FOUND) {
            line(ui, shared, game, name, Edit::Add { object: *id });
        }
        let written = Id::new(search);
        let is_known = self
            .found
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case(search));
        match () {
            () if self.found.len() > MOST_FOUND => {
                _ = widgets::note(
                    ui,
                    tr!(lang, "edit-more", count = self.found.len() - MOST_FOUND),
                )
            }
            () if self.found.is_empty() && !on_paper => {
                _ = widgets::note(ui, tr!(lang, "store-no-match"))
            }
            () => {}
        }
        if on_paper && !is_known {
            if written == search {
                line(ui, shared, game, search, Edit::Add { object: written });
            } else {
                widgets::note(ui, tr!(lang, "edit-too-long"));
            }
        }
    }
}

/// Counters and coins are changed among the figures.
fn carried(ui: &mut Ui, shared: &Shared, game: &Game) {
    let (words, play) = (Words::new(game.volume(), shared.lang()), game.play());
    widgets::rubric(ui, tr!(words.lang, "store-carried"));
    ui.spacing_mut().item_spacing.y = 2.0;
    let strike_off =
        |ui: &mut Ui, name: String, object| line(ui, shared, game, &name, Edit::Remove { object });
    for panel in play.chart() {
        let items: Vec<_> = panel
            .holdings()
            .filter(|holding| holding.item.is_some())
            .collect();
        let has_backpack = panel.subject == play.home_of(Object::BACKPACK) && !panel.is_missing;
        if !items.is_empty() || has_backpack {
            inventory::heading(ui, &panel);
        }
        for holding in items {
            strike_off(
                ui,
                Label::of(play, words, holding).to_string(),
                holding.thing.object,
            );
        }
        if has_backpack {
            let name = tr!(
                words.lang,
                "edit-container-itself",
                name = words.object(Object::BACKPACK)
            );
            strike_off(ui, name, Object::BACKPACK);
        }
    }
}

fn line(ui: &mut Ui, shared: &Shared, game: &Game, name: &str, edit: Edit) {
    let (words, command) = (
        Words::new(game.volume(), shared.lang()),
        Command::Edit(edit),
    );
    let refusal = game.play().permits(&command).err();
    let (icon, key) = match edit {
        Edit::Add { .. } => (Icon::Plus, "edit-add-object"),
        _ => (Icon::Trash, "edit-remove-object"),
    };
    let button = Button::icon(icon, tr!(words.lang, key, name = name))
        .small()
        .enabled(refusal.is_none());
    if widgets::row(
        ui,
        28.0,
        |ui| widgets::body(ui, name),
        |ui| button.clicked(ui),
    )
    .1
    {
        shared.request(Request::Command(command));
    }
    if let Edit::Add { object } = edit {
        // Several objects may share a name.
        let home = match game.play().home_of(object) {
            Shown::Container(container) => Some(words.container(container)),
            _ => None,
        };
        let remarks = home.into_iter().chain(words.description(object));
        widgets::text(
            ui,
            widgets::joined(remarks),
            Face::Italic,
            SMALL,
            palette(ui).faint,
        );
    }
    if let Some(refusal) = refusal {
        widgets::text(
            ui,
            words.refusal(&refusal),
            Face::Regular,
            SMALL,
            palette(ui).warning,
        );
    }
    if matches!(edit, Edit::Add { .. }) {
        ui.add_space(2.0);
        widgets::hairline(ui);
    }
}
