//! The options of play, for a hero about to be made or for the one in the book.

use egui::Ui;
use lorestone_engine::system::{Standing, System};
use lorestone_engine::{DiceKind, Options};
use lorestone_locale::tr;

use crate::theme::Look;
use crate::widgets;

/// Leaves out those that would change nothing under `system`.
pub fn show(ui: &mut Ui, options: &mut Options, is_new_hero: bool, system: Option<&System>) {
    let lang = Look::of(ui).lang;
    ui.add_enabled_ui(is_new_hero, |ui| {
        explained_switch(ui, &mut options.iron, "option-iron")
    });
    // Loyalty is also owed to a group that a later series inherits.
    let has_loyalty = |system: &System| {
        system
            .powers
            .iter()
            .any(|group| group.standing != Standing::Taught)
    };
    if system.is_none_or(has_loyalty) {
        explained_switch(ui, &mut options.loyalty, "option-loyalty");
    }
    if system.is_none_or(|system| !system.combat.extension.0.is_empty()) {
        explained_switch(ui, &mut options.extended_table, "option-extended");
    }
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
