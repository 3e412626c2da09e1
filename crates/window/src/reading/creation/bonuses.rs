//! What sets of powers give together, and how near the hero is to each.

use egui::Ui;
use lorestone_engine::system::{Bonus, PowerGroup, Shown};
use lorestone_locale::{all_of, tr};

use crate::fonts::Face;
use crate::reading::chart::bonus_effect;
use crate::reading::scene::Scene;
use crate::theme::{TEXT, Tone};
use crate::widgets;

pub fn show(ui: &mut Ui, scene: &Scene<'_>, group: &PowerGroup) {
    let system = scene.play.system();
    let is_its = |bonus: &&Bonus| bonus.group == group.id && !bonus.needs.is_empty();
    let bonuses: Vec<_> = system.bonuses.iter().filter(is_its).collect();
    if bonuses.is_empty() {
        return;
    }
    let mut panels = system.chart.panels.iter();
    let panel = panels.find(|panel| panel.shows.first() == Some(&Shown::Bonuses));
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        if let Some(name) = panel.and_then(|panel| panel.name.as_ref()) {
            widgets::overline(ui, scene.words.name(name));
        }
        for bonus in bonuses {
            widgets::hairline(ui);
            line(ui, scene, bonus);
        }
    });
}

fn line(ui: &mut Ui, scene: &Scene<'_>, bonus: &Bonus) {
    let (lang, needs) = (scene.lang, &bonus.needs);
    let has = |power: &&_| scene.play.benefits_from(bonus.group, **power);
    let (tone, standing) = match needs.iter().filter(has).count() {
        held if held == needs.len() => (Tone::Good, tr!(lang, "creation-bonus-earned")),
        held => (Tone::Neutral, format!("{held} / {}", needs.len())),
    };
    let names: Vec<_> = needs
        .iter()
        .map(|power| scene.words.discipline_in(bonus.group, *power))
        .collect();
    let about = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let (name, effect) = (scene.words.name(&bonus.name), bonus_effect(scene, bonus));
            let line = format!("{name}: {effect}");
            widgets::text(ui, line, Face::Regular, TEXT, scene.palette.ink);
            let powers = all_of(lang, &names);
            widgets::note(ui, tr!(lang, "creation-bonus-needs", powers = powers));
        })
    };
    widgets::row(ui, 42.0, about, |ui| widgets::chip(ui, tone, &standing));
}
