//! The hero's powers on the Action Chart, and what follows from them.

use egui::{Ui, vec2};
use lorestone_book::Id;
use lorestone_engine::chart::{Panel, Row};
use lorestone_engine::system::{Bonus, PowerGroup, Score, System};
use lorestone_locale::{signed, tr};

use super::folds::{Part, Priority};
use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::shared::Request;
use crate::theme::{TEXT, Tone};
use crate::widgets;

/// Each opens the book's page about it.
pub fn links(ui: &mut Ui, scene: &Scene<'_>, rows: &[&Row<'_>]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 1.0);
        ui.spacing_mut().interact_size.y = 20.0;
        for row in rows {
            if let Row::Power {
                group,
                id,
                is_active,
            } = **row
            {
                link(ui, scene, group, id, is_active);
            }
        }
    });
}

fn link(ui: &mut Ui, scene: &Scene<'_>, group: &PowerGroup, id: Id, is_active: bool) {
    let mut name = scene.words.discipline_in(group.id, id);
    if !is_active {
        name = tr!(scene.lang, "chart-disabled", name = name);
    }
    let Some(power) = group.power(id) else {
        widgets::body(ui, name);
        return;
    };
    let mut link = widgets::word_link(ui, &name, is_active);
    let effect = power
        .effect
        .as_ref()
        .map(|text| text.or_english(scene.lang));
    if let Some(effect) = effect {
        link = link.on_hover_text(effect);
    }
    if link.clicked() {
        match scene.page_about(power) {
            Some(page) => scene
                .shared
                .request(Request::Consult(scene.volume.id, page.id)),
            None => scene.shared.toast(
                Tone::Neutral,
                effect.map_or_else(|| tr!(scene.lang, "consult-missing"), str::to_owned),
            ),
        }
    }
}

pub fn mastery(ui: &mut Ui, scene: &Scene<'_>, weapons: &[Id]) {
    let names: Vec<_> = weapons
        .iter()
        .map(|weapon| scene.words.object(*weapon))
        .collect();
    let line = tr!(scene.lang, "chart-skilled-with", weapons = names.join(", "));
    widgets::aside(ui, line, scene.palette.faint);
}

/// The powers of earlier series, if the panel has any.
pub fn inherited<'a>(scene: &'a Scene<'a>, panel: &'a Panel<'a>) -> Option<Part<'a>> {
    let groups = panel.rows.iter().filter_map(|row| match row {
        Row::Inherited(group) => Some(*group),
        _ => None,
    });
    let count = groups.clone().map(|group| group.powers.len()).sum();
    (count > 0).then(|| Part {
        id: egui::Id::unique("inherited"),
        title: Some(tr!(scene.lang, "chart-inherited")),
        load: None,
        count,
        lines: count as f32 * 0.6,
        priority: Priority::Low,
        contents: Box::new(move |ui| {
            for group in groups {
                let names = group
                    .ids()
                    .map(|id| scene.words.discipline_in(group.id, id));
                let names = Vec::from_iter(names).join(", ");
                widgets::aside(ui, series_name(scene, group), scene.palette.faint);
                widgets::text(ui, names, Face::Regular, TEXT - 1.0, scene.palette.ink);
            }
        }),
    })
}

/// An earlier group of powers goes by the name of the series that taught it.
fn series_name(scene: &Scene<'_>, group: &PowerGroup) -> String {
    let mut series = System::all_built_in().iter().filter(|system| {
        system.taught().map(|taught| taught.id).eq([group.id]) && system.books.next.is_some()
    });
    let name = series.next().map_or(&group.name, |system| &system.name);
    scene.words.name(name)
}

pub fn bonus(ui: &mut Ui, scene: &Scene<'_>, bonus: &Bonus) {
    let name = scene.words.name(&bonus.name);
    widgets::text(ui, name, Face::Regular, TEXT - 1.0, scene.palette.ink);
    widgets::aside(ui, bonus_effect(scene, bonus), scene.palette.faint);
}

/// Such as "+1 Combat Skill, +2 Endurance".
pub fn bonus_effect(scene: &Scene<'_>, bonus: &Bonus) -> String {
    let changes = [
        (Score::COMBAT_SKILL, &bonus.combat_skill),
        (Score::ENDURANCE, &bonus.endurance),
    ];
    let changes = changes.into_iter().filter_map(|(score, amount)| {
        let amount = signed(scene.play.integer(amount.as_ref()?));
        Some(format!("{amount}\u{a0}{}", scene.words.score(score)))
    });
    Vec::from_iter(changes).join(", ")
}
