//! The open hero's named bookmarks.

use egui::Ui;
use lorestone_game::Bookmark;
use lorestone_locale::tr;

use super::facts;
use crate::fonts::Face;
use crate::screens::books;
use crate::screens::past::Rewind;
use crate::shared::Shared;
use crate::theme::{Tone, palette};
use crate::widgets::{self, Button, Icon};

#[derive(Default)]
pub struct Bookmarks {
    name: String,
    returning: Option<Rewind>,
    removing: Option<Bookmark>,
}

impl Bookmarks {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (lang, Some(game)) = (shared.lang(), &shared.game) else {
            return;
        };
        if game.is_iron() {
            return widgets::blank_page(ui, tr!(lang, "bookmarks-iron"));
        }
        let here = facts::place(lang, game.play().section());
        let standing = widgets::joined([books::title(shared, game.volume().id), here.clone()]);
        widgets::note(ui, tr!(lang, "bookmarks-here", place = standing));
        let adding = ui.horizontal(|ui| {
            let field =
                widgets::text_field(ui, &tr!(lang, "bookmarks-name"), &mut self.name, 380.0);
            Button::primary(tr!(lang, "bookmarks-add"))
                .with_icon(Icon::Bookmark)
                .clicked(ui)
                || widgets::submitted(ui, &field)
        });
        ui.add_space(8.0);
        for bookmark in game.bookmarks().rev() {
            widgets::card(ui, |ui| self.card(ui, shared, bookmark));
        }
        if game.bookmarks().next().is_none() {
            widgets::blank_page(ui, tr!(lang, "bookmarks-none"));
        }
        if adding.inner {
            let typed = std::mem::take(&mut self.name);
            let name = if typed.trim().is_empty() { here } else { typed };
            match shared.game.as_mut().map(|game| game.add_bookmark(&name)) {
                Some(Err(error)) => shared.toast(Tone::Warning, error.words(lang)),
                _ => shared.announce(tr!(lang, "bookmarks-added", name = name)),
            }
            ui.request_repaint();
        }
        Rewind::ask(&mut self.returning, ui, shared);
        self.ask_to_remove(ui, shared);
    }

    fn card(&mut self, ui: &mut Ui, shared: &Shared, bookmark: &Bookmark) {
        let (lang, name) = (shared.lang(), &bookmark.name);
        ui.horizontal_top(|ui| {
            Icon::Bookmark.show(ui, 24.0, palette(ui).accent);
            widgets::stack(ui, ui.available_width() - 180.0, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::text(ui, name, Face::Regular, 20.0, palette(ui).ink);
                let place = [
                    books::title(shared, bookmark.book),
                    facts::place(lang, bookmark.section),
                ];
                widgets::note(ui, widgets::joined(place));
                let scores = facts::scores(
                    shared,
                    bookmark.book,
                    bookmark.combat_skill,
                    bookmark.endurance,
                );
                let figures = scores.into_iter().chain([facts::date(lang, bookmark.made)]);
                widgets::small(ui, widgets::joined(figures));
            });
            let label = tr!(lang, "bookmarks-return");
            if Button::new(&label)
                .named(format!("{label}: {name}"))
                .min_width(128.0)
                .clicked(ui)
            {
                let place = tr!(lang, "rewind-bookmark", name = name);
                self.returning = Some(Rewind {
                    mark: bookmark.mark,
                    place,
                });
            }
            if Button::icon(
                Icon::Trash,
                format!("{}: {name}", tr!(lang, "bookmarks-remove")),
            )
            .clicked(ui)
            {
                self.removing = Some(bookmark.clone());
            }
        });
    }

    fn ask_to_remove(&mut self, ui: &Ui, shared: &mut Shared) {
        let (lang, Some(bookmark)) = (shared.lang(), &self.removing) else {
            return;
        };
        let question = tr!(lang, "bookmarks-remove-question", name = &bookmark.name);
        let answer = widgets::confirm(
            ui,
            &tr!(lang, "bookmarks-remove"),
            &question,
            &tr!(lang, "library-remove-yes"),
        );
        if let (Some(true), Some(game)) = (answer, &mut shared.game) {
            game.remove_bookmark(bookmark.id);
        }
        self.removing.take_if(|_| answer.is_some());
    }
}
