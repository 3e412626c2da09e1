//! The head of the library: the hero to go on with, or an invitation to a first adventure.

use egui::{Margin, Ui};
use lorestone_book::BookId;
use lorestone_game::Game;
use lorestone_locale::tr;
use lorestone_storage::Summary;

use crate::fonts::Face;
use crate::screens::heroes::facts;
use crate::screens::{books, cover};
use crate::shared::{Request, Screen, Shared};
use crate::theme::palette;
use crate::widgets::{self, Button, Icon};

pub fn show(ui: &mut Ui, shared: &Shared, has_lone_wolf: bool) {
    if let Some(game) = &shared.game {
        return resume(ui, shared, game);
    }
    let shelved = shared.library.books();
    if let Some(first) = shelved
        .iter()
        .find(|entry| entry.built_in)
        .filter(|_| !has_lone_wolf)
    {
        welcome(ui, shared, first.id);
    }
}

fn resume(ui: &mut Ui, shared: &Shared, game: &Game) {
    let (lang, summary) = (shared.lang(), Summary::of(game.play(), 0));
    plate(
        ui,
        shared,
        summary.book,
        114.0,
        tr!(lang, "library-resume"),
        |ui| {
            widgets::body(ui, facts::standing(shared, &summary));
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                if Button::primary(tr!(lang, "heroes-continue"))
                    .with_icon(Icon::Book)
                    .clicked(ui)
                {
                    shared.go(Screen::Reading);
                }
                if Button::quiet(tr!(lang, "library-other-heroes")).clicked(ui) {
                    shared.go(Screen::Heroes);
                }
            });
        },
    );
}

fn welcome(ui: &mut Ui, shared: &Shared, book: BookId) {
    let lang = shared.lang();
    let width = (ui.content_rect().height() * 0.27)
        .clamp(150.0, 200.0)
        .round();
    plate(
        ui,
        shared,
        book,
        width,
        tr!(lang, "library-welcome"),
        |ui| {
            ui.set_max_width(ui.available_width().min(600.0));
            widgets::prose(ui, tr!(lang, "library-welcome-text"));
            ui.add_space(8.0);
            if Button::primary(tr!(lang, "library-welcome-begin"))
                .with_icon(Icon::Book)
                .clicked(ui)
            {
                shared.request(Request::NewHero(book));
            }
        },
    );
}

/// A card with a book's cover and title.
fn plate(
    ui: &mut Ui,
    shared: &Shared,
    book: BookId,
    width: f32,
    overline: String,
    rest: impl FnOnce(&mut Ui),
) {
    widgets::card_frame(ui)
        .inner_margin(Margin::same(22))
        .show(ui, |ui| {
            let words = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.add_space((width - 110.0).max(0.0) * 0.25);
                widgets::text(ui, overline, Face::SmallCapitals, 18.0, palette(ui).accent);
                widgets::text(
                    ui,
                    books::title(shared, book),
                    Face::Regular,
                    31.0,
                    palette(ui).ink,
                );
                rest(ui);
            };
            widgets::beside(ui, width, |ui| cover::show(ui, shared, book, width), words);
        });
}
