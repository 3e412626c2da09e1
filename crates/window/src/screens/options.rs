//! The options of play, for a hero about to be made or for the one in the book.

use egui::Ui;
use lorestone_engine::{DiceKind, Options};
use lorestone_locale::tr;

use crate::theme::Look;
use crate::widgets;

pub fn show(ui: &mut Ui, options: &mut Options, is_new_hero: bool) {
    let lang = Look::of(ui).lang;
    ui.add_enabled_ui(is_new_hero, |ui| {
        explained_switch(ui, &mut options.iron, "option-iron")
    });
    explained_switch(ui, &mut options.loyalty, "option-loyalty");
    explained_switch(ui, &mut options.extended_table, "option-extended");
    ui.add_space(6.0);
    let kinds = [
        (DiceKind::Fair, "option-dice-fair"),
        (DiceKind::Printed, "option-dice-printed"),
        (DiceKind::Typed, "option-dice-typed"),
    ];
    widgets::segmented(
        ui,
        &mut options.dice,
        kinds.map(|(kind, key)| (kind, tr!(lang, key))),
    );
    for (_, key) in kinds.iter().filter(|(kind, _)| *kind == options.dice) {
        widgets::note(ui, tr!(lang, &format!("{key}-note")));
    }
}

/// A switch labelled by the message `key`, over the message `key`-note.
pub fn explained_switch(ui: &mut Ui, on: &mut bool, key: &str) {
    let lang = Look::of(ui).lang;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        widgets::switch(ui, on, &tr!(lang, key));
        ui.horizontal_top(|ui| {
            ui.add_space(42.0);
            widgets::note(ui, tr!(lang, &format!("{key}-note")));
        });
    });
}
