//! What a won book has made of the hero: a new rank, the book's figures, and achievements.

use egui::accesskit::Role;
use egui::{Align, Sense, Ui, WidgetInfo, vec2};
use lorestone_engine::system::Score;
use lorestone_game::Figures;
use lorestone_locale::tr;

use super::hero_history;
use super::scene::Scene;
use crate::fonts::Face;
use crate::theme::{SMALL, TEXT};
use crate::widgets;

const NARROWEST_FIGURE: f32 = 86.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (lang, palette) = (scene.lang, scene.palette);
    let (figures, rank) = hero_history::victory(scene);
    widgets::ornament(ui);
    if let Some(rank) = rank.and_then(|rank| scene.words.rank(rank)) {
        widgets::overline(ui, tr!(lang, "victory-rank"));
        ui.add_space(-8.0);
        widgets::text(ui, rank, Face::Regular, 32.0, palette.accent);
    }
    table(ui, scene, figures);
    let victories = &scene.volume.adventure.victories;
    if victories.len() > 1 {
        widgets::note(ui, tr!(lang, "victory-one-of", count = victories.len()));
    }
    let earned_here = scene
        .game
        .achievements()
        .filter(|(_, earned)| earned.is_some_and(|earned| earned.book == scene.volume.id))
        .map(|(achievement, _)| achievement.name.or_english(lang).replace(' ', "\u{a0}"));
    let names = widgets::joined(earned_here);
    if !names.is_empty() {
        widgets::overline(ui, tr!(lang, "achievements-title"));
        ui.add_space(-6.0);
        widgets::text(ui, names, Face::Italic, TEXT, palette.ink);
    }
    widgets::hairline(ui);
}

fn table(ui: &mut Ui, scene: &Scene<'_>, figures: Figures) {
    let endurance = scene.words.score(Score::ENDURANCE).to_uppercase();
    let all = [
        (figures.sections, "victory-sections"),
        (figures.enemies, "victory-enemies"),
        (figures.rounds, "victory-rounds"),
        (figures.wounds, "victory-wounds"),
        (figures.deaths, "victory-deaths"),
    ];
    let room = ui.available_width();
    let across = if room >= NARROWEST_FIGURE * all.len() as f32 {
        all.len()
    } else {
        3
    };
    let width = room / across as f32;
    for row in all.chunks(across) {
        let (_, rect) = ui.allocate_space(vec2(width * row.len() as f32, 74.0));
        for ((count, key), place) in row.iter().zip(0_u8..) {
            let caption = tr!(scene.lang, key, count = *count, score = &endurance);
            let cell = egui::Rect::from_min_size(
                rect.min + vec2(width * f32::from(place), 0.0),
                vec2(width, rect.height()),
            );
            let response = ui.interact(cell, ui.scope_id().with(key), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, format!("{count} {caption}"))
            });
            for (text, font, drop, ink) in [
                (
                    &count.to_string(),
                    (Face::Regular, 30.0),
                    0.0,
                    scene.palette.ink,
                ),
                (
                    &caption,
                    (Face::Italic, SMALL - 1.0),
                    36.0,
                    scene.palette.faint,
                ),
            ] {
                let galley = widgets::lines(ui, text, font, width - 2.0, 2, Align::Center);
                ui.painter()
                    .galley(cell.center_top() + vec2(0.0, drop), galley, ink);
            }
        }
    }
}
