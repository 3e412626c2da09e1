//! What the open hero has earned, and what can be told of the rest without spoiling a book.

use egui::Ui;
use lorestone_game::{Achievement, Earned, Game};
use lorestone_locale::tr;

use super::facts;
use crate::fonts::Face;
use crate::screens::books;
use crate::shared::Shared;
use crate::theme::{TEXT, palette};
use crate::widgets::{self, Icon};

const NARROWEST_CARD: f32 = 330.0;

pub fn show(ui: &mut Ui, shared: &Shared, game: &Game) {
    let lang = shared.lang();
    let (mut earned, rest): (Vec<_>, Vec<_>) = game
        .achievements()
        .partition(|(_, earned)| earned.is_some());
    earned.sort_by_key(|(_, earned)| std::cmp::Reverse(earned.map(|earned| earned.when)));
    let total = earned.len() + rest.len();
    let count = tr!(
        lang,
        "achievements-count",
        earned = earned.len(),
        total = total
    );
    widgets::body(ui, &count);
    widgets::bar(
        ui,
        &count,
        earned.len() as f32 / total as f32,
        palette(ui).accent,
    );
    ui.add_space(6.0);
    cards(ui, shared, &earned);
    if !rest.is_empty() {
        widgets::rubric(ui, tr!(lang, "achievements-to-earn"));
    }
    let (secret, open): (Vec<_>, Vec<_>) = rest
        .into_iter()
        .partition(|(achievement, _)| achievement.is_secret);
    cards(ui, shared, &open);
    if !secret.is_empty() {
        widgets::note(ui, tr!(lang, "achievements-secret", count = secret.len()));
    }
}

fn cards(ui: &mut Ui, shared: &Shared, listed: &[(&Achievement, Option<Earned>)]) {
    let across = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
    let gap = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + gap) / across as f32 - gap).floor();
    for row in listed.chunks(across) {
        ui.horizontal_top(|ui| {
            for (achievement, earned) in row {
                widgets::stack(ui, width, |ui| card(ui, shared, achievement, *earned));
            }
        });
    }
}

fn card(ui: &mut Ui, shared: &Shared, achievement: &Achievement, earned: Option<Earned>) {
    let (lang, palette) = (shared.lang(), palette(ui));
    let (icon, colour, ink, frame) = match earned {
        Some(_) => (
            Icon::Trophy,
            palette.accent,
            palette.ink,
            widgets::card_frame(ui),
        ),
        None => (
            Icon::Lock,
            palette.faint,
            palette.faint,
            egui::Frame::new().inner_margin(egui::Margin::symmetric(17, 4)),
        ),
    };
    let words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::text(
            ui,
            achievement.name.or_english(lang),
            Face::Regular,
            TEXT + 2.0,
            ink,
        );
        widgets::note(ui, achievement.about.or_english(lang));
        if let Some(earned) = earned {
            let place = [
                books::title(shared, earned.book),
                facts::date(lang, earned.when),
            ];
            widgets::small(ui, widgets::joined(place));
        }
    };
    let size = if earned.is_some() { 30.0 } else { 20.0 };
    frame.show(ui, |ui| {
        widgets::beside(ui, 30.0, |ui| icon.show(ui, size, colour), words)
    });
}
