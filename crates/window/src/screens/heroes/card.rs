//! One hero in the list.

use egui::Ui;
use lorestone_locale::{save_error, tr};
use lorestone_storage::{ListedHero, SaveError, Summary};

use super::facts;
use crate::fonts::Face;
use crate::screens::{books, cover};
use crate::shared::Shared;
use crate::theme::{TEXT, Tone, palette};
use crate::widgets::{self, Button, Icon};

const COVER_WIDTH: f32 = 75.0;
const BUTTONS_WIDTH: f32 = 142.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeroAction {
    Open,
    Rename,
    Copy,
    Export,
    Delete,
    Restore,
    Erase,
}

pub fn show(ui: &mut Ui, shared: &Shared, hero: &ListedHero, is_open: bool) -> Option<HeroAction> {
    let name = facts::name(shared.lang(), hero);
    if hero.deleted {
        return widgets::card(ui, |ui| deleted(ui, shared, hero, &name)).inner;
    }
    let card = widgets::card(ui, |ui| {
        let row = ui.horizontal_top(|ui| {
            if let Ok(summary) = &hero.summary {
                cover::show(ui, shared, summary.book, COVER_WIDTH);
                ui.add_space(8.0);
            }
            widgets::stack(
                ui,
                ui.available_width() - BUTTONS_WIDTH - 8.0,
                |ui| match &hero.summary {
                    Ok(summary) => particulars(ui, shared, &name, summary),
                    Err(error) => {
                        widgets::heading(ui, &name);
                        widgets::notice(ui, Tone::Danger, save_error(shared.lang(), error));
                    }
                },
            );
            widgets::stack(ui, BUTTONS_WIDTH, |ui| {
                buttons(ui, shared, hero, &name, is_open)
            })
        });
        if hero.label_damaged {
            widgets::notice(
                ui,
                Tone::Warning,
                tr!(shared.lang(), "saving-label-damaged"),
            );
        }
        row.inner
    });
    card.inner
}

fn particulars(ui: &mut Ui, shared: &Shared, name: &str, summary: &Summary) {
    let lang = shared.lang();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal_wrapped(|ui| {
        widgets::heading(ui, name);
        let is_missing = shared
            .library
            .books()
            .iter()
            .all(|entry| entry.id != summary.book);
        for (holds, tone, key) in [
            (summary.iron, Tone::Neutral, "heroes-iron"),
            (summary.dead, Tone::Danger, "heroes-dead"),
            (summary.won, Tone::Good, "heroes-won"),
            (is_missing, Tone::Warning, "heroes-book-missing"),
        ] {
            if holds {
                widgets::chip(ui, tone, &tr!(lang, key));
            }
        }
    });
    let title = books::numbered(shared, summary.book);
    widgets::text(ui, title, Face::Italic, TEXT + 1.0, palette(ui).ink);
    widgets::body(ui, facts::standing(shared, summary));
    let finished = (summary.books_finished > 0)
        .then(|| tr!(lang, "heroes-finished", count = summary.books_finished));
    widgets::small(
        ui,
        widgets::joined(
            [facts::date(lang, summary.saved)]
                .into_iter()
                .chain(finished),
        ),
    );
}

fn buttons(
    ui: &mut Ui,
    shared: &Shared,
    hero: &ListedHero,
    name: &str,
    is_open: bool,
) -> Option<HeroAction> {
    let (lang, is_sound) = (shared.lang(), hero.summary.is_ok());
    ui.add_space(12.0);
    let label = tr!(
        lang,
        if is_open {
            "heroes-continue"
        } else {
            "heroes-open"
        }
    );
    let open = if is_open {
        Button::primary(&label)
    } else {
        Button::new(&label)
    };
    let open = open
        .named(format!("{label}: {name}"))
        .min_width(BUTTONS_WIDTH)
        // With no sound head, the history may still open.
        .enabled(!matches!(hero.summary, Err(SaveError::Newer { .. })));
    let mut asked = open.clicked(ui).then_some(HeroAction::Open);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (action, icon, key) in [
            (HeroAction::Rename, Icon::Pencil, "heroes-rename"),
            (HeroAction::Copy, Icon::Copy, "heroes-copy"),
            (HeroAction::Export, Icon::Upload, "export-title"),
            (HeroAction::Delete, Icon::Trash, "heroes-delete"),
        ] {
            let button = Button::icon(icon, format!("{}: {name}", tr!(lang, key)));
            if button
                .enabled(is_sound || action == HeroAction::Delete)
                .clicked(ui)
            {
                asked = Some(action);
            }
        }
    });
    asked
}

fn deleted(ui: &mut Ui, shared: &Shared, hero: &ListedHero, name: &str) -> Option<HeroAction> {
    let lang = shared.lang();
    let mut words = vec![tr!(lang, "heroes-was-deleted", name = name)];
    if let Ok(summary) = &hero.summary {
        words.extend([
            books::title(shared, summary.book),
            facts::place(lang, summary.section),
        ]);
    }
    let buttons = |ui: &mut Ui| {
        let named = |button: fn(String) -> Button, key| {
            button(tr!(lang, key)).named(format!("{}: {name}", tr!(lang, key)))
        };
        let restores = named(Button::new, "heroes-restore")
            .with_icon(Icon::Undo)
            .clicked(ui);
        let erases = named(Button::quiet, "heroes-erase").clicked(ui);
        restores
            .then_some(HeroAction::Restore)
            .or(erases.then_some(HeroAction::Erase))
    };
    widgets::row(
        ui,
        34.0,
        |ui| widgets::note(ui, widgets::joined(words)),
        buttons,
    )
    .1
}
